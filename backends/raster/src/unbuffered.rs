//! A layer that is not kept goes from paint straight to compose, a part of the screen at a time.

use multiplane::{Buffer, Effects, Rect};

use crate::Depth;
use crate::compose::{
    Background, BlitStyle, DrawQueue, LayerRows, RunBlit, Screen, TurnedOutline, single,
};
use crate::features::{EFFECTS, keep_rolled};
use crate::keep::RowSource;
use crate::keep::runs::{encode, level, line_bytes};
use crate::lanes::{Vectors, bilinear};
use crate::paint::{ColorScratch, Scratch};

/// A scratch of this many bytes holds all that any one pixel of the screen can read.
pub(crate) const LEAST_FOR_EFFECTS: usize = 1024;

pub(crate) struct Unbuffered {
    depth: Depth,
    /// A stack of the parts of the screen that are left to draw. With effects or colour, a part is halved
    /// until what it reads fits the scratch.
    rest: heapless::Vec<Rect, { if EFFECTS { 32 } else { 1 } }>,
    /// The part that the scratch is being painted for.
    part: Rect,
    /// The pixels of the buffer that it reads, and those that its rim reads.
    own: Rect,
    behind: Rect,
    /// Whether `behind` is being painted. It is then copied to the second half of the scratch.
    is_behind: bool,
}

impl Unbuffered {
    pub(crate) fn new(target: Rect, depth: Depth) -> Self {
        let nothing = Rect::default();
        Self {
            depth,
            rest: heapless::Vec::from_array([target]),
            part: target,
            own: nothing,
            behind: nothing,
            is_behind: false,
        }
    }

    /// The bytes at the end of a scratch that are not painted in: for a row as runs, or for a rim.
    pub(crate) fn spare(&self, style: BlitStyle<'_>, bytes: usize) -> usize {
        if self.is_drawn_as_runs(style) {
            line_bytes(self.part.width() as usize)
        } else if style.effects().and_then(Effects::rim).is_some() {
            bytes / 2
        } else {
            0
        }
    }

    fn is_drawn_as_runs(&self, style: BlitStyle<'_>) -> bool {
        self.depth == Depth::Four && style.is_plain() && style.shift.is_none()
    }

    /// The next part of the buffer to paint in this many `bytes`, given the buffer's bounds and the screen's outline.
    pub(crate) fn next_area(
        &mut self,
        bytes: usize,
        style: BlitStyle<'_>,
        limits: (Rect, Option<TurnedOutline>),
    ) -> Option<Rect> {
        if style.effects().is_some() || style.is_color() {
            return self.next_by_halves(bytes / style.channels(), style, limits);
        }
        let rest = self.rest.last_mut().filter(|rest| !rest.is_empty())?;
        let whole = style.source(*rest);
        self.own = Scratch::first_part(whole, bytes);
        self.part = Rect {
            bottom: rest.bottom - (whole.bottom - self.own.bottom),
            ..*rest
        };
        rest.top = self.part.bottom;
        Some(self.own)
    }

    fn next_by_halves(
        &mut self,
        bytes: usize,
        style: BlitStyle<'_>,
        (bounds, outline): (Rect, Option<TurnedOutline>),
    ) -> Option<Rect> {
        if core::mem::take(&mut self.is_behind) {
            return Some(self.own);
        }
        loop {
            let part = self.rest.pop()?;
            let Some(part) = outline.map_or(Some(part), |outline| outline.clip(part)) else {
                continue;
            };
            self.part = part;
            let read = |offset| reads(style, style.upright(self.part), offset).intersect(bounds);
            let Some(own) = read([0; 2]) else { continue };
            let behind = style
                .effects()
                .and_then(Effects::rim)
                .and_then(|(_, offset)| read(offset));
            let fits = |area: Rect| {
                Scratch::stride(area.width() as usize) * area.height() as usize <= bytes
            };
            if fits(own) && behind.is_none_or(fits) {
                (self.own, self.behind, self.is_behind) =
                    (own, behind.unwrap_or_default(), behind.is_some());
                return behind.or(Some(own));
            }
            // Upright, whole rows are placed most quickly. Turned, a square reads the least.
            let is_turned = style.rotation().is_some();
            let [x, y] = [
                part.left.midpoint(part.right),
                part.top.midpoint(part.bottom),
            ];
            if part.height() > if is_turned { part.width() } else { 1 } {
                self.rest
                    .extend([Rect { top: y, ..part }, Rect { bottom: y, ..part }]);
            } else if part.width() > 1 {
                self.rest
                    .extend([Rect { left: x, ..part }, Rect { right: x, ..part }]);
            }
        }
    }

    /// Draws the part of the screen that the scratch has just been painted for.
    pub(crate) fn draw(
        &self,
        scratch: &mut [u8],
        (buffer, style): (&Buffer<'_>, BlitStyle<'_>),
        (screen, queue): (&mut dyn Screen, &mut DrawQueue),
        vectors: Vectors,
    ) {
        let (is_behind, blocks) = (
            EFFECTS && self.is_behind,
            queue.blocks_for(self.depth, style),
        );
        if style.is_color() {
            let source = RowSource::PaintedColors(ColorScratch::new(self.own, scratch));
            let layer = LayerRows::new(source, style);
            return single::draw_layer(layer, blocks, self.part, screen, vectors);
        }
        let (scratch, spare) =
            scratch.split_at_mut(scratch.len() - self.spare(style, scratch.len()));
        let mut painted = Scratch::new(if is_behind { self.behind } else { self.own }, scratch);
        if self.depth == Depth::Four {
            level::dither(&mut painted, buffer);
            if self.is_drawn_as_runs(style) {
                return draw_as_runs(
                    &painted,
                    style,
                    bytemuck::cast_slice_mut(spare),
                    (screen, queue),
                );
            }
            level::round(&mut painted);
        }
        if is_behind {
            spare.copy_from_slice(scratch);
        } else if blocks.is_some() || style.effects().is_some() {
            let behind = RowSource::Painted(Scratch::new(self.behind, spare));
            let layer = LayerRows::new(RowSource::Painted(painted), style).with_behind(behind);
            single::draw_layer(layer, blocks, self.part, screen, vectors);
        } else {
            self.draw_by_pixels(painted, style, screen);
        }
    }

    /// Slow, but little code: for smooth motion and rare blend modes at four bits.
    #[inline(never)]
    fn draw_by_pixels(
        &self,
        mut painted: Scratch<'_>,
        style: BlitStyle<'_>,
        screen: &mut dyn Screen,
    ) {
        let width = self.part.width() as usize;
        for y in self.part.top..self.part.bottom {
            if let Some(shift) = style.shift {
                let (mut upper, mut lower) = painted.rows_mut(y);
                while let ([a, b, ..], [c, d, ..]) = (&mut *upper, lower) {
                    let pair = |left: u8, right: u8| [left.into(), right.into()];
                    *a = bilinear(pair(*a, *b), pair(*c, *d), shift.map(i32::from)) as u8;
                    (upper, lower) = (&mut upper[1..], &lower[1..]);
                    keep_rolled();
                }
            }
            screen.blend(
                [self.part.left, y],
                &painted.row(y)[..width],
                style.row_paint(y),
            );
        }
    }
}

/// Draws as many lines at a time as `spare` holds, which is at least one.
#[inline(never)]
fn draw_as_runs(
    painted: &Scratch<'_>,
    style: BlitStyle<'_>,
    spare: &mut [u32],
    (screen, queue): (&mut dyn Screen, &mut DrawQueue),
) {
    let mut area = Rect {
        bottom: painted.area().top,
        ..painted.area()
    };
    while area.bottom < painted.area().bottom {
        let mut written = 0;
        while area.bottom < painted.area().bottom
            && let Ok(length) = encode(painted.row(area.bottom), &mut spare[written..])
        {
            (written, area.bottom) = (written + length, area.bottom + 1);
        }
        let blit = RunBlit {
            area,
            skipped: 0,
            paint: style.paint,
            shift: None,
            background: Background::Unknown,
            cache: &mut queue.blends,
        };
        screen.runs(spare, blit);
        area.top = area.bottom;
    }
}

/// The pixels of the buffer, `offset` from its own, that an area of the upright picture reads now.
fn reads(style: BlitStyle<'_>, area: Rect, offset: [i32; 2]) -> Rect {
    let start = Rect::new(i32::MAX, i32::MAX, i32::MIN, i32::MIN);
    (area.top..area.bottom)
        .map(|y| style.row_offset(y).moved(offset))
        .fold(start, |read, row_offset| Rect {
            left: read.left.min(area.left + row_offset.x),
            top: read.top.min(row_offset.y),
            right: read.right.max(area.right + row_offset.x + 1),
            bottom: read.bottom.max(row_offset.y + 2),
        })
}
