//! What an image's edges are like: whether they meet, and whether the art runs up to them.

use std::iter::zip;

use super::Picture;

/// The step that one pixel makes from clear to white.
const FULL_STEP: u32 = 4 * 255;
/// The most rows, or columns, that are followed across a join.
const MOST_LINES: usize = 256;

/// The edges of an image's first frame.
#[derive(Clone, Debug)]
pub struct Edges {
    seams: [bool; 2],
    /// The mean alpha of each row, rounded down.
    rows: Vec<u8>,
}

impl Edges {
    /// Looks at a picture that divides evenly into `[columns, rows]` of frames.
    pub fn of(picture: &Picture, frames: [u32; 2]) -> Self {
        let [width, height] = [0, 1].map(|axis| picture.size()[axis] / frames[axis] as usize);
        let row = |y: usize| &picture.pixels()[y * picture.size()[0]..][..width];
        let [columns_apart, rows_apart] = [width, height].map(|side| side.div_ceil(MOST_LINES));
        // Each holds the step from a column or row to the one before, which for the first is the last.
        let mut across = vec![0; width];
        for row in (0..height).step_by(rows_apart).map(row) {
            across[0] += step(&row[0], &row[width - 1]);
            for (sum, (left, right)) in zip(&mut across[1..], zip(row, &row[1..])) {
                *sum += step(left, right);
            }
        }
        let down = (0..height).map(|y| {
            let pairs = zip(row(y), row((y + height - 1) % height)).step_by(columns_apart);
            pairs.map(|(a, b)| step(a, b)).sum()
        });
        let alpha = |row: &[[u8; 4]]| {
            row.iter()
                .map(|&it| u32::from_le_bytes(it) >> 24)
                .sum::<u32>()
        };
        let rows = (0..height).map(|y| (alpha(row(y)) / width as u32) as u8);
        let seams = [
            is_seam(across, height.div_ceil(rows_apart)),
            is_seam(down.collect(), width.div_ceil(columns_apart)),
        ];
        let rows = rows.collect();
        Self { seams, rows }
    }

    /// Whether two copies show a join, side by side and one above the other.
    pub fn seams(&self) -> [bool; 2] {
        self.seams
    }

    /// Whether the top and the bottom cut through the art, which covers half of that row or more.
    pub fn cuts(&self) -> [bool; 2] {
        [0, self.rows.len() - 1].map(|y| self.rows[y] >= 127)
    }

    /// The mean alpha, from 0 to 1.
    pub fn cover(&self) -> f64 {
        let total: f64 = self.rows.iter().copied().map(f64::from).sum();
        total / (255 * self.rows.len()) as f64
    }

    /// Whether nothing shows through each row, from the top.
    pub fn opaque_rows(&self) -> impl Iterator<Item = bool> {
        self.rows.iter().map(|&alpha| alpha == 255)
    }
}

/// Whether the first step, across the join of two copies, is unlike those within one.
fn is_seam(mut steps: Vec<u32>, length: usize) -> bool {
    let join = steps.swap_remove(0);
    steps.sort_unstable();
    let Some(&usual) = steps.get(steps.len() * 9 / 10) else {
        return false;
    };
    // Bricks and stripes may start on an edge, with a step that they also make elsewhere.
    let is_in_pattern = steps.binary_search(&join).is_ok();
    let is_visible = join > FULL_STEP.max(6 * length as u32);
    is_visible && join > 2 * usual && !is_in_pattern
}

fn premultiplied(&[r, g, b, a]: &[u8; 4]) -> [u8; 4] {
    [r, g, b, 255].map(|channel| (u16::from(channel) * u16::from(a) / 255) as u8)
}

fn step(a: &[u8; 4], b: &[u8; 4]) -> u32 {
    if a == b {
        return 0;
    }
    let channels = zip(premultiplied(a), premultiplied(b));
    channels.map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}
