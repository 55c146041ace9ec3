//! A layer that is not kept goes from paint straight to compose, a part of the screen at a time.

use multiplane::{Buffer, Effects, Rect};

use crate::Depth;
use crate::compose::{Backlog, Blit, Ground, Layer, Look, Screen};
use crate::features::{EFFECTS, keep_rolled};
use crate::keep::Source;
use crate::keep::runs::{encode, level, line_bytes};
use crate::lanes::{Vectors, bilinear};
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
        if self.is_drawn_as_runs(look) {
            line_bytes(self.part.width() as usize)
        } else if look.effects().and_then(Effects::rim).is_some() {
            bytes / 2
        } else {
            0
        }
    }

    fn is_drawn_as_runs(&self, look: Look<'_>) -> bool {
        self.depth == Depth::Four && look.is_plain() && look.shift.is_none()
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
        (screen, backlog): (&mut dyn Screen, &mut Backlog),
        vectors: Vectors,
    ) {
        let (look, is_behind) = (Look::of(buffer), EFFECTS && self.is_behind);
        if let Some(composer) = backlog.composer.filter(|_| look.is_color()) {
            let source = Source::PaintedColors(ColorScratch::new(self.own, scratch));
            return (composer.layer)(Layer::new(source, look), self.part, screen, vectors);
        }
        let (scratch, spare) =
            scratch.split_at_mut(scratch.len() - self.spare(look, scratch.len()));
        let mut painted = Scratch::new(if is_behind { self.behind } else { self.own }, scratch);
        if self.depth == Depth::Four {
            level::dither(&mut painted, buffer);
            if self.is_drawn_as_runs(look) {
                return draw_as_runs(
                    &painted,
                    look,
                    bytemuck::cast_slice_mut(spare),
                    (screen, backlog),
                );
            }
            level::round(&mut painted);
        }
        match backlog.composer {
            _ if is_behind => spare.copy_from_slice(scratch),
            Some(composer) => self.compose(painted, spare, look, |layer| {
                (composer.layer)(layer, self.part, screen, vectors);
            }),
            None => self.draw_by_pixels(painted, look, screen),
        }
    }

    #[inline(never)]
    fn compose(
        &self,
        painted: Scratch<'_>,
        behind: &mut [u8],
        look: Look<'_>,
        draw: impl FnOnce(Layer<'_>),
    ) {
        let behind = Source::Painted(Scratch::new(self.behind, behind));
        draw(Layer::new(Source::Painted(painted), look).with_behind(behind));
    }

    /// The slow way, and the small one.
    #[inline(never)]
    fn draw_by_pixels(&self, mut painted: Scratch<'_>, look: Look<'_>, screen: &mut dyn Screen) {
        let width = self.part.width() as usize;
        for y in self.part.top..self.part.bottom {
            if let Some(shift) = look.shift {
                let (mut upper, mut lower) = painted.rows_mut(y);
                while let ([a, b, ..], [c, d, ..]) = (&mut *upper, lower) {
                    let pair = |left: u8, right: u8| [left.into(), right.into()];
                    *a = bilinear(pair(*a, *b), pair(*c, *d), shift.map(i32::from)) as u8;
                    (upper, lower) = (&mut upper[1..], &lower[1..]);
                    keep_rolled();
                }
            }
            screen.blend([self.part.left, y], &painted.row(y)[..width], look.pen(y));
        }
    }
}

/// Draws as many lines at a time as `spare` holds, which is at least one.
#[inline(never)]
fn draw_as_runs(
    painted: &Scratch<'_>,
    look: Look<'_>,
    spare: &mut [u32],
    (screen, backlog): (&mut dyn Screen, &mut Backlog),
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
        let blit = Blit {
            area,
            skipped: 0,
            paint: look.paint,
            shift: None,
            ground: Ground::Unknown,
            cache: &mut backlog.blends,
        };
        screen.runs(spare, blit);
        area.top = area.bottom;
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
