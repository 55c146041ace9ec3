//! A layer that is not kept goes from paint straight to compose, a part of the screen at a time.

use multiplane::{Buffer, Effects, Rect};

use crate::Depth;
use crate::compose::{Layer, Look, Screen, draw_layer};
use crate::features::EFFECTS;
use crate::keep::Source;
use crate::keep::runs::{level, line_bytes};
use crate::lanes::Vectors;
use crate::paint::{ColorScratch, Scratch};

/// A scratch of this many bytes holds all that any one pixel of the screen can read.
pub(crate) const LEAST_FOR_EFFECTS: usize = 1024;

pub(crate) struct Passing {
    depth: Depth,
    /// The parts of the screen that are left, the next last. With effects or colour, a part is halved until it fits.
    rest: heapless::Vec<Rect, { if EFFECTS { 32 } else { 1 } }>,
    /// The part that the scratch is being painted for.
    part: Rect,
    /// The pixels of the buffer that it reads, and those that its rim reads.
    own: Rect,
    behind: Rect,
    /// Whether the rim's are being painted. They then move to the second half of the scratch.
    is_behind: bool,
}

impl Passing {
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
    pub(crate) fn spare(&self, look: Look<'_>, bytes: usize) -> usize {
        if self.depth == Depth::Four && look.is_plain() {
            line_bytes(self.part.width() as usize)
        } else if look.effects().and_then(Effects::rim).is_some() {
            bytes / 2
        } else {
            0
        }
    }

    /// The next part of the buffer to paint in this many `bytes`.
    pub(crate) fn next_area(&mut self, bytes: usize, buffer: &Buffer<'_>) -> Option<Rect> {
        let look = Look::of(buffer);
        if look.effects().is_some() || look.is_color() {
            return self.next_by_halves(bytes / look.channels(), look, buffer.bounds());
        }
        let rest = self.rest.last_mut().filter(|rest| !rest.is_empty())?;
        let whole = look.source(*rest);
        self.own = Scratch::first_part(whole, bytes);
        self.part = Rect {
            bottom: rest.bottom - (whole.bottom - self.own.bottom),
            ..*rest
        };
        rest.top = self.part.bottom;
        Some(self.own)
    }

    fn next_by_halves(&mut self, bytes: usize, look: Look<'_>, bounds: Rect) -> Option<Rect> {
        if core::mem::take(&mut self.is_behind) {
            return Some(self.own);
        }
        loop {
            self.part = self.rest.pop()?;
            let read = |offset| reads(look, look.upright(self.part), offset).intersect(bounds);
            let Some(own) = read([0; 2]) else { continue };
            let behind = look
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
            let (part, is_turned) = (self.part, look.rotation().is_some());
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

    /// Takes in the area that was painted.
    pub(crate) fn draw(
        &self,
        scratch: &mut [u8],
        buffer: &Buffer<'_>,
        screen: &mut dyn Screen,
        vectors: Vectors,
    ) {
        let (look, is_behind) = (Look::of(buffer), EFFECTS && self.is_behind);
        if look.is_color() {
            let source = Source::PaintedColors(ColorScratch::new(self.own, scratch));
            return draw_layer(Layer::new(source, look), self.part, screen, vectors);
        }
        let (scratch, spare) =
            scratch.split_at_mut(scratch.len() - self.spare(look, scratch.len()));
        let mut painted = Scratch::new(if is_behind { self.behind } else { self.own }, scratch);
        if self.depth == Depth::Four {
            level::dither(&mut painted, buffer);
            if look.is_plain() {
                return screen.painted_runs(&painted, look.paint, bytemuck::cast_slice_mut(spare));
            }
            level::round(&mut painted);
        }
        if is_behind {
            return spare.copy_from_slice(scratch);
        }
        self.compose(painted, spare, look, screen, vectors);
    }

    #[inline(never)]
    fn compose(
        &self,
        painted: Scratch<'_>,
        behind: &mut [u8],
        look: Look<'_>,
        screen: &mut dyn Screen,
        vectors: Vectors,
    ) {
        let layer = Layer::new(Source::Painted(painted), look)
            .with_behind(Source::Painted(Scratch::new(self.behind, behind)));
        draw_layer(layer, self.part, screen, vectors);
    }
}

/// The pixels of the buffer, `offset` from its own, that an area of the upright picture reads now.
fn reads(look: Look<'_>, area: Rect, offset: [i32; 2]) -> Rect {
    let start = Rect::new(i32::MAX, i32::MAX, i32::MIN, i32::MIN);
    (area.top..area.bottom)
        .map(|y| look.place(y).moved(offset))
        .fold(start, |read, place| Rect {
            left: read.left.min(area.left + place.x),
            top: read.top.min(place.y),
            right: read.right.max(area.right + place.x + 1),
            bottom: read.bottom.max(place.y + 2),
        })
}
