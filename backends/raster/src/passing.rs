//! A layer that is not kept goes from paint straight to compose, a few rows at a time.

use multiplane::{Buffer, Rect};

use crate::Depth;
use crate::compose::{Look, Screen, draw_painted};
use crate::keep::runs::level;
use crate::lanes::Vectors;
use crate::paint::Scratch;

pub(crate) struct Passing {
    /// The pixels of the screen that are left.
    rest: Rect,
    /// Those that the scratch is being painted for.
    part: Rect,
    depth: Depth,
}

impl Passing {
    pub(crate) const fn new(target: Rect, depth: Depth) -> Self {
        Self {
            rest: target,
            part: target,
            depth,
        }
    }

    /// The bytes at the end of the scratch in which a row is turned into runs, if it is to be.
    fn spare(&self, look: Look) -> usize {
        let as_runs = self.depth == Depth::Four && look.is_plain();
        usize::from(as_runs) * self.depth.passing_bytes(self.part.width() as usize)
    }

    /// The next part of the buffer to paint in a scratch of `bytes`.
    pub(crate) fn next_area(&mut self, bytes: usize, buffer: &Buffer<'_>) -> Option<Rect> {
        let look = Look::of(buffer);
        let whole = Some(self.rest)
            .filter(|rest| !rest.is_empty())
            .map(|rest| look.source(rest))?;
        let area = Scratch::first_part(whole, bytes - self.spare(look));
        self.part = Rect {
            bottom: self.rest.bottom - (whole.bottom - area.bottom),
            ..self.rest
        };
        self.rest.top = self.part.bottom;
        Some(area)
    }

    pub(crate) fn draw(
        &self,
        scratch: &mut [u8],
        buffer: &Buffer<'_>,
        screen: &mut dyn Screen,
        vectors: Vectors,
    ) {
        let look = Look::of(buffer);
        let (scratch, spare) = scratch.split_at_mut(scratch.len() - self.spare(look));
        let mut painted = Scratch::new(look.source(self.part), scratch);
        if self.depth == Depth::Four {
            level::dither(&mut painted, buffer);
            if look.is_plain() {
                return screen.painted_runs(&painted, look.paint, bytemuck::cast_slice_mut(spare));
            }
            level::round(&mut painted);
        }
        draw_painted(painted, look, self.part, screen, vectors);
    }
}
