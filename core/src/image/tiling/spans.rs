//! Walking an image straight from its packed bytes, with no buffer.

use core::ops::Range;

use super::{Grid, Tiling, Whole};
use crate::image::line::{IndexRuns, Line, Piece, Run};
use crate::image::{CLEAR, Rgba};
use crate::{Rect, Texels, Texture};

/// A stretch of a row, from [`Tiling::spans`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span<'a> {
    /// Exactly those that the stretch shows.
    pub texels: Texels<'a>,
    /// Whether all are opaque. If not, some may be clear.
    pub is_opaque: bool,
    /// Whether the last of them is the leftmost, as in a mirrored copy.
    pub is_reversed: bool,
    /// The pixels of the leftmost texel that lie before the stretch. It is less than the
    /// [magnification](Tiling::magnification), and the rightmost texel may be cut short too.
    pub skipped: u32,
}

impl<'a> Tiling<'a> {
    /// Gives `visit` the stretches of some `columns` of row `y`, from the left, but for those that
    /// are clear. It gives nothing unless there is a [`magnification`](Self::magnification).
    #[inline(always)]
    pub fn spans(&self, y: i32, columns: Range<i32>, visit: impl FnMut(Range<i32>, Span<'a>)) {
        if let Some((across, line, columns)) = self.whole_line(y, columns) {
            walk(across, &line, columns, visit);
        }
    }

    /// As [`spans`](Self::spans), for culling: it says only whether each stretch is opaque, and
    /// joins neighbours that are alike. A row that is wholly opaque or clear is not walked.
    #[inline(always)]
    pub fn stretches(&self, y: i32, columns: Range<i32>, mut visit: impl FnMut(Range<i32>, bool)) {
        let Some((across, line, columns)) = self.whole_line(y, columns) else {
            return;
        };
        if line.is_opaque && across.is_joined() {
            return visit(columns, true);
        }
        let (mut open, mut was_opaque) = (columns.start..columns.start, false);
        pieces(across, &line, columns, |pixels, piece, _, _| {
            let is_opaque = piece.run.is(Run::OPAQUE);
            if (pixels.start, is_opaque) != (open.end, was_opaque) {
                if !open.is_empty() {
                    visit(open.clone(), was_opaque);
                }
                (open.start, was_opaque) = (pixels.start, is_opaque);
            }
            open.end = pixels.end;
        });
        if !open.is_empty() {
            visit(open, was_opaque);
        }
    }

    /// As [`spans`](Self::spans) for all rows of an `area`, in the form that is quickest on a small
    /// CPU: the part that each copy has of each row, and the runs from its left. It visits nothing,
    /// and gives `false`, unless the image has a palette and lies texel for pixel, unmirrored.
    #[doc(hidden)]
    #[inline(always)]
    pub fn index_runs(&self, area: Rect, mut visit: impl FnMut(Rect, IndexRuns<'a>)) -> bool {
        let (Grid::Whole([across, down]), Some(1)) = (&self.grid, self.magnification()) else {
            return false;
        };
        if self.palette().is_empty() || across.cycle() != across.pitch {
            return false;
        }
        let area = area.intersect(self.area).unwrap_or_default();
        across.cross(area.left..area.right, |start, _, own| {
            for y in area.top..area.bottom {
                let line = down.texel(y).and_then(|row| self.texture.line(row));
                if let Some(line) = line.filter(|line| !line.is_clear()) {
                    let runs = line.index_runs((own.start - start) as usize);
                    visit(Rect::new(own.start, y, own.end, y + 1), runs);
                }
            }
        });
        true
    }

    /// Some rows that are opaque across the whole area, found without reading any. There are none
    /// unless there is a [`magnification`](Self::magnification).
    pub fn opaque_rows(&self) -> Range<i32> {
        let (Grid::Whole([across, down]), []) = (&self.grid, self.fade) else {
            return 0..0;
        };
        let columns = across.showing(0..across.texels);
        let rows = down.showing(self.texture.opaque_rows());
        let rows = rows.start.max(self.area.top)..rows.end.min(self.area.bottom);
        let spans_area = columns.start <= self.area.left && self.area.right <= columns.end;
        if spans_area && !rows.is_empty() {
            rows
        } else {
            0..0
        }
    }

    /// Which of the texture's rows row `y` shows, if there is a
    /// [`magnification`](Self::magnification). Rows that show the same one have the same spans.
    #[inline]
    pub fn source_row(&self, y: i32) -> Option<usize> {
        match (&self.grid, self.fade) {
            (Grid::Whole([_, down]), []) if (self.area.top..self.area.bottom).contains(&y) => {
                down.texel(y)
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn whole_line(&self, y: i32, columns: Range<i32>) -> Option<(&Whole, Line<'a>, Range<i32>)> {
        let Grid::Whole([across, _]) = &self.grid else {
            return None;
        };
        let line = self.texture.line(self.source_row(y)?)?;
        (!line.is_clear()).then_some((across, line, self.clip(y, columns)?))
    }
}

#[inline(always)]
fn walk<'a>(
    across: &Whole,
    line: &Line<'a>,
    columns: Range<i32>,
    mut visit: impl FnMut(Range<i32>, Span<'a>),
) {
    pieces(
        across,
        line,
        columns,
        |pixels, piece, is_reversed, skipped| {
            let span = Span {
                texels: line.texels(piece),
                is_opaque: piece.run.is(Run::OPAQUE),
                is_reversed,
                skipped,
            };
            visit(pixels, span);
        },
    );
}

/// Gives `visit` each piece that is not clear: its pixels, itself, whether it is flipped, and how
/// many pixels were cut off its left.
#[inline(always)]
fn pieces(
    across: &Whole,
    line: &Line<'_>,
    columns: Range<i32>,
    mut visit: impl FnMut(Range<i32>, &Piece, bool, u32),
) {
    let width = usize::from(across.texels);
    across.cross(columns, |start, is_flipped, own| {
        let flip = |texels: Range<usize>| match is_flipped {
            true => width - texels.end..width - texels.start,
            false => texels,
        };
        let shown = across.texels_in(own.start - start)..across.texels_in(own.end - 1 - start) + 1;
        line.walk(flip(shown), is_flipped, |piece| {
            if !piece.run.is(Run::CLEAR) {
                let shown = flip(piece.columns.clone());
                let edge = |texel: usize| start + texel as i32 * across.magnification as i32;
                let pixels = edge(shown.start).max(own.start)..edge(shown.end).min(own.end);
                let skipped = (pixels.start - edge(shown.start)) as u32;
                visit(pixels, &piece, is_flipped, skipped);
            }
        });
    });
}

pub(super) fn row(texture: &Texture<'_>, axes: &[Whole; 2], [x, y]: [i32; 2], pixels: &mut [Rgba]) {
    let [across, down] = axes;
    let Some(line) = down.texel(y).and_then(|row| texture.line(row)) else {
        return pixels.fill(CLEAR);
    };
    let (palette, side) = (texture.palette(), across.magnification as usize);
    let mut done = 0;
    walk(
        across,
        &line,
        x..x + pixels.len() as i32,
        |columns, span| {
            let (start, end) = ((columns.start - x) as usize, (columns.end - x) as usize);
            pixels[done..start].fill(CLEAR);
            done = end;
            let pixels = &mut pixels[start..end];
            let look_up = |index: u8| palette[usize::from(index)];
            match span.texels {
                Texels::Index(index) => pixels.fill(look_up(index)),
                Texels::Color(color) => pixels.fill(color),
                Texels::Indices(indices) => magnify(indices, look_up, &span, side, pixels),
                Texels::Colors(colors) if side == 1 && !span.is_reversed => {
                    pixels.copy_from_slice(colors)
                }
                Texels::Colors(colors) => magnify(colors, |color| color, &span, side, pixels),
            }
        },
    );
    pixels[done..].fill(CLEAR);
}

#[inline(always)]
fn magnify<T: Copy>(
    texels: &[T],
    color: impl Fn(T) -> Rgba,
    span: &Span<'_>,
    side: usize,
    pixels: &mut [Rgba],
) {
    let colors = texels.iter().map(|&texel| color(texel));
    let first = (side - span.skipped as usize).min(pixels.len());
    match span.is_reversed {
        true => spread(colors.rev(), first, side, pixels),
        false => spread(colors, first, side, pixels),
    }
}

/// Gives the first colour `first` pixels, and each of the others `side`.
#[inline(always)]
fn spread(mut colors: impl Iterator<Item = Rgba>, first: usize, side: usize, pixels: &mut [Rgba]) {
    const SPILL: usize = 8;

    if side == 1 {
        return (pixels.iter_mut().zip(colors)).for_each(|(pixel, color)| *pixel = color);
    }
    let (first, mut rest) = pixels.split_at_mut(first);
    first.fill(colors.next().unwrap_or(CLEAR));
    // One store of a fixed size is far quicker than a loop. The next square covers what it spills.
    while side <= SPILL
        && let Some(square) = rest.first_chunk_mut::<SPILL>()
        && let Some(color) = colors.next()
    {
        *square = [color; SPILL];
        rest = &mut rest[side..];
    }
    let squares = rest.chunks_mut(side);
    squares
        .zip(colors)
        .for_each(|(square, color)| square.fill(color));
}
