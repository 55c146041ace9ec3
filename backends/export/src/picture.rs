//! Premultiplied pixels with a place in the view: cropping, merging and splitting them.

use std::ops::Range;

use multiplane::Blend;

/// The largest texture that phones and browsers can all be relied on to take.
pub(crate) const MAX_SIDE: u32 = 4096;
/// The pixels that pieces of a split picture share, so that no filter opens a hairline between them.
const OVERLAP: i64 = 2;

pub(crate) type Pixel = [u8; 4];

/// Most rows of a backdrop are bare sky or solid ground, and these take no memory.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Row {
    Level(Pixel),
    Varied(Vec<Pixel>),
}

impl Row {
    const CLEAR: Self = Self::Level([0; 4]);

    pub(crate) fn new(pixels: &[Pixel]) -> Self {
        match pixels[1..] == pixels[..pixels.len() - 1] {
            true => Self::Level(pixels[0]),
            false => Self::Varied(pixels.to_vec()),
        }
    }

    pub(crate) fn is_clear(&self) -> bool {
        *self == Self::CLEAR
    }

    pub(crate) fn pixel(&self, x: usize) -> Pixel {
        match self {
            Self::Level(pixel) => *pixel,
            Self::Varied(pixels) => pixels[x],
        }
    }

    /// Fills `out` with the pixels from column `first` on.
    pub(crate) fn copy_to(&self, first: usize, out: &mut [Pixel]) {
        match self {
            Self::Level(pixel) => out.fill(*pixel),
            Self::Varied(pixels) => out.copy_from_slice(&pixels[first..][..out.len()]),
        }
    }
}

pub(crate) struct RowImage {
    /// From the top left corner of the view, at camera 0, 0.
    pub(crate) corner: [i64; 2],
    pub(crate) width: usize,
    pub(crate) rows: Vec<Row>,
    pub(crate) repeats: [bool; 2],
    /// Whether the top row goes on for ever, and whether the bottom one does.
    pub(crate) extends: [bool; 2],
}

impl RowImage {
    /// One copy, at the view's corner.
    pub(crate) const fn new(width: u32, rows: Vec<Row>) -> Self {
        Self {
            corner: [0; 2],
            width: width as usize,
            rows,
            repeats: [false; 2],
            extends: [false; 2],
        }
    }

    pub(crate) fn span(&self, axis: usize) -> Range<i64> {
        self.corner[axis]..self.corner[axis] + [self.width, self.rows.len()][axis] as i64
    }

    /// The smallest span that holds this picture's and another's.
    pub(crate) fn union(&self, other: &Self, axis: usize) -> Range<i64> {
        let (own, other) = (self.span(axis), other.span(axis));
        own.start.min(other.start)..own.end.max(other.end)
    }

    /// The top row for 0, and the bottom one for 1.
    pub(crate) fn edge(&self, end: usize) -> &Row {
        &self.rows[end * (self.rows.len() - 1)]
    }

    /// Whether so many rows at that edge are all the same.
    pub(crate) fn is_settled(&self, end: usize, count: usize) -> bool {
        let count = count.min(self.rows.len());
        let rows = &self.rows[end * (self.rows.len() - count)..][..count];
        rows.iter().all(|row| *row == rows[0])
    }

    /// Whether it would look the same wherever it was moved to in x.
    pub(crate) fn is_level(&self) -> bool {
        self.repeats[0] && self.rows.iter().all(|row| matches!(row, Row::Level(_)))
    }

    /// The row that is drawn at any y.
    pub(crate) fn row(&self, y: i64) -> &Row {
        let (at, count) = (y - self.corner[1], self.rows.len() as i64);
        match self.extends {
            _ if self.repeats[1] => &self.rows[at.rem_euclid(count) as usize],
            [false, _] if at < 0 => &Row::CLEAR,
            [_, false] if at >= count => &Row::CLEAR,
            _ => &self.rows[at.clamp(0, count - 1) as usize],
        }
    }

    /// Without its clear edges, or the rows that `extends` draws anyway. `None` if nothing shows.
    pub(crate) fn cropped(mut self) -> Option<Self> {
        if self.rows.iter().all(Row::is_clear) {
            return None;
        }
        if self.repeats[1] && self.is_level() && self.rows.iter().all(|row| *row == self.rows[0]) {
            (self.repeats[1], self.extends) = (false, [true; 2]);
        }
        if !self.repeats[1] {
            self.crop_rows();
        }
        if !self.repeats[0] {
            let shows = |&x: &usize| self.rows.iter().any(|row| row.pixel(x) != [0; 4]);
            let first = (0..self.width).find(shows)?;
            self.crop_columns(first..(0..self.width).rfind(shows)? + 1);
        }
        Some(self)
    }

    fn crop_rows(&mut self) {
        self.extends = [0, 1].map(|end| self.extends[end] && !self.edge(end).is_clear());
        // The bottom first, since rows are cheap to drop from the end.
        for end in [1, 0] {
            let edge = match self.extends[end] {
                true => self.rows[self.rows.len() - 1].clone(),
                false => Row::CLEAR,
            };
            let same = self.rows.iter().rev().take_while(|row| **row == edge);
            let spare = same.count() - usize::from(self.extends[end]);
            self.rows.truncate(self.rows.len() - spare);
            self.rows.reverse();
            self.corner[1] += if end == 0 { spare as i64 } else { 0 };
        }
    }

    fn crop_columns(&mut self, columns: Range<usize>) {
        for row in &mut self.rows {
            if let Row::Varied(pixels) = row {
                *row = Row::new(&pixels[columns.clone()]);
            }
        }
        self.corner[0] += columns.start as i64;
        self.width = columns.len();
    }

    /// Spells out `spare` more of each extended row, and more again as far as `top` and `bottom`.
    pub(crate) fn extend_to(&mut self, [top, bottom]: [i64; 2], spare: i64) {
        let (Range { mut start, mut end }, most) = (self.span(1), i64::from(MAX_SIDE));
        if self.extends[1] {
            end = (end + spare).max(bottom.min(start + most));
        }
        if self.extends[0] {
            start = (start - spare).min(top.max(end - most));
        }
        self.grow(start..end);
    }

    /// Whether it is cut-outs in a few flat colours, with no soft pixel at any edge.
    pub(crate) fn is_pixel_art(&self) -> bool {
        const MOST_COLORS: usize = 16;
        let mut colors = Vec::new();
        for row in &self.rows {
            let Row::Varied(pixels) = row else { continue };
            for pixel in pixels.chunk_by(PartialEq::eq).map(|run| run[0]) {
                if !colors.contains(&pixel) {
                    colors.push(pixel);
                }
                if colors.len() > MOST_COLORS || !matches!(pixel[3], 0 | 255) {
                    return false;
                }
            }
        }
        colors.contains(&[0; 4])
    }

    fn grow(&mut self, rows: Range<i64>) {
        let own = self.span(1);
        let above: Vec<_> = (rows.start..own.start)
            .map(|y| self.row(y).clone())
            .collect();
        let below: Vec<_> = (own.end..rows.end).map(|y| self.row(y).clone()).collect();
        self.rows.splice(..0, above);
        self.rows.extend(below);
        self.corner[1] = rows.start;
    }

    /// Draws `near` over it. Where they repeat, their spans must be the same.
    pub(crate) fn merge(&mut self, near: &Self, blend: Blend) {
        let (columns, rows) = (self.union(near, 0), self.union(near, 1));
        if !self.repeats[1] {
            // One more row at each end, which holds only what is extended.
            self.grow(rows.start - 1..rows.end + 1);
            self.extends = [0, 1].map(|end| self.extends[end] || near.extends[end]);
        }
        let width = (columns.end - columns.start) as usize;
        let [own_left, near_left] =
            [&*self, near].map(|it| (it.corner[0] - columns.start) as usize);
        let (mut mixed, mut over) = (vec![[0; 4]; width], vec![[0; 4]; near.width]);
        for (y, row) in self.span(1).zip(&mut self.rows) {
            if near.row(y).is_clear() && width == self.width {
                continue;
            }
            mixed.fill([0; 4]);
            row.copy_to(0, &mut mixed[own_left..][..self.width]);
            near.row(y).copy_to(0, &mut over);
            mix(blend, &over, &mut mixed[near_left..]);
            *row = Row::new(&mixed);
        }
        (self.corner[0], self.width) = (columns.start, width);
        if !self.repeats[1] {
            self.crop_rows();
        }
    }

    /// Pieces of at most [`MAX_SIDE`], on each axis that it does not repeat along.
    pub(crate) fn split(self) -> Vec<Self> {
        let [columns, rows] = [0, 1].map(|axis| {
            let Range { start, end } = self.span(axis);
            let step = match self.repeats[axis] || end - start <= MAX_SIDE.into() {
                true => end - start,
                false => i64::from(MAX_SIDE) - OVERLAP,
            };
            let starts = (start..end).step_by(step as usize);
            Vec::from_iter(starts.map(|start| start..end.min(start + step)))
        });
        if columns.len() * rows.len() == 1 {
            return vec![self];
        }
        let pieces = rows
            .iter()
            .flat_map(|y| columns.iter().map(move |x| [x, y]));
        pieces.filter_map(|own| self.piece(own).cropped()).collect()
    }

    /// Only opaque pixels overlap the next piece, since others would be drawn twice.
    fn piece(&self, own: [&Range<i64>; 2]) -> Self {
        let [columns, rows] =
            [0, 1].map(|axis| own[axis].start..self.span(axis).end.min(own[axis].end + OVERLAP));
        let mut pixels = vec![[0; 4]; (columns.end - columns.start) as usize];
        let cut = |y: i64| {
            (self.row(y)).copy_to((columns.start - self.corner[0]) as usize, &mut pixels);
            for (x, pixel) in columns.clone().zip(&mut pixels) {
                if pixel[3] < 255 && !(own[0].contains(&x) && own[1].contains(&y)) {
                    *pixel = [0; 4];
                }
            }
            Row::new(&pixels)
        };
        let is_outer = [
            rows.start == self.span(1).start,
            own[1].end == self.span(1).end,
        ];
        Self {
            corner: [columns.start, rows.start],
            rows: rows.map(cut).collect(),
            width: pixels.len(),
            repeats: self.repeats,
            extends: [0, 1].map(|end| self.extends[end] && is_outer[end]),
        }
    }
}

/// Two layers in one of the four portable modes act on a backdrop as their mix in that mode does.
fn mix(blend: Blend, near: &[Pixel], far: &mut [Pixel]) {
    let times = |a: u16, b: u16| (a * b + 127) / 255;
    for (near, far) in near.iter().zip(far).filter(|(near, _)| near[3] != 0) {
        let ([.., near_alpha], [.., far_alpha]) = (near.map(u16::from), far.map(u16::from));
        for (over, under) in near.iter().zip(far) {
            let (s, d) = (u16::from(*over), u16::from(*under));
            let mixed = match blend {
                Blend::Lighter => s + d,
                Blend::Screen => s + d - times(s, d),
                Blend::Multiply => {
                    times(s, 255 - far_alpha + d.min(far_alpha)) + times(d, 255 - near_alpha)
                }
                _ => s + times(d, 255 - near_alpha),
            };
            *under = mixed.min(255) as u8;
        }
    }
}
