//! How a stamp's mask lies on a buffer, and the pieces that masks are cut into.

use multiplane::{Mask, Rect, Stamp};

/// The most texels on a side of a piece. Masks can be larger than a device's textures, and a piece
/// is uploaded only when it first shows.
const PIECE: u32 = 128;

/// A part of a mask. Neighbours share a column or row, so each can be filtered alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub(super) first: [u32; 2],
    pub(super) last: [u32; 2],
}

impl Piece {
    pub(super) fn all(mask: &Mask<'_>) -> impl Iterator<Item = Self> + use<> {
        let along = |texels: u32| {
            let firsts = (0..texels.saturating_sub(1)).step_by(PIECE as usize - 1);
            firsts.map(move |first| (first, (first + PIECE).min(texels) - 1))
        };
        let columns = along(mask.width());
        along(mask.height()).flat_map(move |(top, bottom)| {
            columns.clone().map(move |(left, right)| Self {
                first: [left, top],
                last: [right, bottom],
            })
        })
    }

    pub(super) fn size(self) -> [u32; 2] {
        [0, 1].map(|axis| self.last[axis] + 1 - self.first[axis])
    }
}

/// The map between a buffer's pixels and a mask's texels. Both have their middles at whole numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mapping {
    /// The centre of the stamp's box, as a pixel and as a texel.
    pixel: [f64; 2],
    texel: [f64; 2],
    /// The texels from a pixel to the one on its right, and to the one below.
    pub(super) steps: [[f64; 2]; 2],
    texels_per_pixel: f64,
}

impl Mapping {
    pub(super) fn new(stamp: &Stamp<'_>) -> Self {
        let (mask, pose) = (stamp.mask(), stamp.pose());
        let texels_per_pixel = f64::from(mask.box_side()) / 65_536.0 / pose.side.to_f64();
        let (sin, cos) = pose.turn.to_radians().sin_cos();
        let [x, y] = (pose.flip).map(|flip| texels_per_pixel * if flip { -1.0 } else { 1.0 });
        Self {
            pixel: pose.center.map(|along| along.to_f64() - 0.5),
            texel: mask.center().map(|along| f64::from(along) - 0.5),
            steps: [[x * cos, -y * sin], [x * sin, y * cos]],
            texels_per_pixel,
        }
    }

    pub(super) fn texel(&self, x: i32, y: i32) -> [f64; 2] {
        let [x, y] = [f64::from(x) - self.pixel[0], f64::from(y) - self.pixel[1]];
        [0, 1].map(|axis| self.texel[axis] + x * self.steps[0][axis] + y * self.steps[1][axis])
    }

    /// The pixels that a piece can touch.
    pub(super) fn bounds(&self, piece: Piece) -> Rect {
        let half = piece.size().map(|side| f64::from(side) / 2.0);
        let middle = [0, 1].map(|at| f64::from(piece.first[at]) + half[at] - 0.5 - self.texel[at]);
        // A turn is undone by its transpose.
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let [u, v] = self.steps[axis].map(|step| step / self.texels_per_pixel.powi(2));
            let middle = self.pixel[axis] + middle[0] * u + middle[1] * v;
            let reach = half[0] * u.abs() + half[1] * v.abs();
            [middle - reach, middle + reach + 1.0].map(|edge| edge.ceil() as i32)
        });
        Rect::new(left.saturating_sub(1), top.saturating_sub(1), right, bottom)
    }
}
