//! Takes each command through the stages: paint, keep and compose.

use multiplane::{Animation, Buffer, Cover, Feature, Fill, Images, Rect, Rotation, Stamp, Tiling};

use crate::Depth;
use crate::compose::{Backlog, Look, Origin, Screen};
use crate::features::{COLOR, EFFECTS};
use crate::keep::{Full, Memory, Opened, Pool, Update};
use crate::lanes::Vectors;
use crate::paint::{ColorScratch, Scratch};
use crate::passing::{LEAST_FOR_EFFECTS, Passing};

pub(crate) struct Engine<'s> {
    pub(crate) pool: Pool<'s>,
    pub(crate) depth: Depth,
    pub(crate) vectors: Vectors,
    backlog: Backlog,
    is_batching: bool,
    /// The pixels of the view that the surface holds.
    area: Rect,
    is_strip: bool,
    open: Open,
    /// The pixels of the surface that the open layer is blitted to.
    target: Rect,
    /// The part of the open layer that is in the scratch.
    painting: Option<Rect>,
    /// The bytes at the start of the scratch that it may be painted in.
    room: usize,
}

/// The layer between `begin` and `blit`.
#[allow(
    clippy::large_enum_variant,
    reason = "there is one, and there may be no heap"
)]
enum Open {
    Nothing,
    Ready(Origin),
    Updating(Update),
    Passing(Passing),
}

impl<'s> Engine<'s> {
    #[inline(always)]
    pub(crate) fn new(memory: Memory<'s>, depth: Depth) -> Self {
        Self {
            pool: Pool::new(memory, depth),
            depth,
            vectors: Vectors::detect(),
            backlog: Backlog::new(depth),
            is_batching: false,
            area: Rect::default(),
            is_strip: false,
            open: Open::Nothing,
            target: Rect::default(),
            painting: None,
            room: 0,
        }
    }

    /// Turns to a new surface, and forgets whatever was left unfinished on the last.
    pub(crate) fn start(&mut self, area: Rect, is_strip: bool) {
        if !is_strip || area.top != self.area.bottom {
            self.backlog.blends.forget();
        }
        (self.area, self.is_strip, self.is_batching) = (area, is_strip, false);
        (self.open, self.painting) = (Open::Nothing, None);
        self.backlog.clear();
    }

    pub(crate) fn can(&self, feature: Feature) -> bool {
        let has_room = || self.pool.memory.scratch_bytes() >= LEAST_FOR_EFFECTS;
        match feature {
            Feature::Keeping | Feature::PaintingAhead | Feature::PackedMasks => true,
            Feature::Gradient
            | Feature::Rim
            | Feature::Wave
            | Feature::Reflection
            | Feature::Rotation => EFFECTS && has_room(),
            Feature::Erasing => EFFECTS,
            Feature::Color | Feature::Nearest => COLOR && has_room(),
            _ => false,
        }
    }

    pub(crate) fn begin_batch(&mut self) {
        self.is_batching = true;
    }

    pub(crate) fn end_batch(&mut self, screen: &mut dyn Screen) {
        self.flush(Images::default(), screen);
        self.is_batching = false;
    }

    pub(crate) fn fill(&mut self, fill: &Fill, screen: &mut dyn Screen) {
        let rotation = fill.rotation().filter(|_| EFFECTS);
        if let Some(area) = rotation
            .map_or(fill.area(), Rotation::screen)
            .intersect(self.area)
        {
            self.put_off(rotation, Images::default(), screen, |backlog| {
                backlog.fill(area, fill)
            });
        }
    }

    pub(crate) fn begin(
        &mut self,
        buffer: &Buffer<'_>,
        animation: Option<&Animation<'_>>,
        screen: &mut dyn Screen,
    ) -> Option<Rect> {
        if !self.pool.note(buffer.id()) {
            // The sky waits to be culled, but a blit's entry may be about to move.
            if self.backlog.has_blits() {
                self.flush(buffer.images(), screen);
            }
            self.pool.end_round();
            self.pool.note(buffer.id());
        }
        (self.open, self.painting) = (Open::Nothing, None);
        self.target = buffer.target().intersect(self.area)?;
        if COLOR && buffer.image().is_some() {
            self.open = Open::Ready(Origin::Image(buffer.id()));
            return None;
        }
        match self.keep(buffer, animation.filter(|_| EFFECTS)) {
            Opened::Ready(entry) => {
                if self.settle(entry, buffer, screen) {
                    return None;
                }
            }
            Opened::Painting(update) => self.open = Open::Updating(update),
            Opened::Refused => self.pass(buffer, screen),
        }
        self.next_region(buffer, screen)
    }

    /// Opens in the pool the part of a layer that is worth keeping between frames.
    fn keep(&mut self, buffer: &Buffer<'_>, animation: Option<&Animation<'_>>) -> Opened {
        let [width, height] = buffer.view_size().map(|side| side as i32);
        let mut part = self.area;
        if self.is_strip && buffer.content().is_some() {
            (part.top, part.bottom) = (0, height);
        }
        let Some(part) = part.intersect(Rect::new(0, 0, width, height)) else {
            return Opened::Refused;
        };
        let (look, size) = (Look::of(buffer), [part.width(), part.height()]);
        let Some(window) = look.source(look.upright(part)).intersect(buffer.bounds()) else {
            return Opened::Refused;
        };
        if look.rotation().is_some() && is_sliver(part, window) {
            return Opened::Refused;
        }
        // Only the composer hands runs to a blender.
        if self.backlog.composer.is_none() && !look.is_plain() {
            return Opened::Refused;
        }
        let size = look.effects().map_or(size, |effects| {
            // Their margins grow with the zoom, and on the heap each step would be an allocation.
            let step = if self.pool.memory.is_lent() { 1 } else { 64 };
            let largest = effects.largest_source(size);
            [0, 1].map(|axis| {
                size[axis]
                    + largest[axis]
                        .saturating_sub(size[axis])
                        .next_multiple_of(step)
            })
        });
        self.pool
            .open((buffer, animation), window, size.map(|side| side as usize))
    }

    /// Makes the open layer ready to blit, or else tells that some rows must be drawn as they are painted.
    #[inline(always)]
    fn settle(&mut self, entry: usize, buffer: &Buffer<'_>, screen: &mut dyn Screen) -> bool {
        self.open = Open::Ready(Origin::Entry(entry));
        let lacking = self.pool.first_lacking_row(entry);
        lacking.is_none_or(|row| self.divide(row, buffer, screen))
    }

    /// Blits what needs no row of the buffer from `lacking` on, unless that is everything.
    #[inline(never)]
    fn divide(&mut self, lacking: i32, buffer: &Buffer<'_>, screen: &mut dyn Screen) -> bool {
        let (look, whole) = (Look::of(buffer), self.target);
        let is_held =
            |bottom| look.source(look.upright(Rect { bottom, ..whole })).bottom <= lacking;
        if is_held(whole.bottom) {
            return true;
        }
        let (mut held, mut too_far) = (whole.top, whole.bottom);
        while too_far - held > 1 {
            let middle = (held + too_far) / 2;
            match is_held(middle) {
                true => held = middle,
                false => too_far = middle,
            }
        }
        if held > whole.top {
            // Steps that are turned together must all have one area.
            if look.rotation().is_some() {
                self.flush(buffer.images(), screen);
            }
            self.target.bottom = held;
            self.blit(buffer, screen);
        }
        self.target = Rect { top: held, ..whole };
        self.pass(buffer, screen);
        false
    }

    /// Has the open layer drawn as it is painted.
    fn pass(&mut self, buffer: &Buffer<'_>, screen: &mut dyn Screen) {
        self.open = Open::Nothing;
        if buffer.paint().color().a > 0 {
            self.flush(buffer.images(), screen);
            self.open = Open::Passing(Passing::new(self.target, self.depth));
        }
    }

    pub(crate) fn stamp(&mut self, stamp: &Stamp<'_>) {
        let Some(area) = self.painting else { return };
        let bytes = &mut self.pool.memory.scratch()[..self.room];
        match stamp.mask().colors().filter(|_| COLOR) {
            Some(colors) => ColorScratch::new(area, bytes).stamp(stamp, colors),
            None => Scratch::new(area, bytes).stamp(stamp, self.vectors),
        }
    }

    pub(crate) fn image(&mut self, tiling: &Tiling<'_>) {
        if let Some(area) = self.painting.filter(|_| COLOR) {
            ColorScratch::new(area, self.pool.memory.scratch()).image(tiling);
        }
    }

    pub(crate) fn cover(&mut self, cover: &Cover<'_>) {
        if let Some(area) = self.painting {
            Scratch::new(area, &mut self.pool.memory.scratch()[..self.room])
                .cover(cover, self.vectors);
        }
    }

    pub(crate) fn next_region(
        &mut self,
        buffer: &Buffer<'_>,
        screen: &mut dyn Screen,
    ) -> Option<Rect> {
        let painted = self.painting.take();
        match &mut self.open {
            Open::Updating(update) => {
                match update.add(painted, &mut self.pool, buffer, self.vectors) {
                    Ok(None) => {}
                    Ok(Some(entry)) => _ = self.settle(entry, buffer, screen),
                    Err(Full) => self.pass(buffer, screen),
                }
            }
            Open::Passing(passing) if painted.is_some() => {
                let to = (screen, &mut self.backlog);
                passing.draw(self.pool.memory.scratch(), buffer, to, self.vectors);
            }
            _ => {}
        }

        let scratch = self.pool.memory.scratch();
        let look = Look::of(buffer);
        self.room = scratch.len();
        let (area, window) = match &mut self.open {
            Open::Updating(update) => (
                update.next_area(scratch.len() / look.channels())?,
                update.window(),
            ),
            Open::Passing(passing) => {
                self.room -= passing.spare(look, self.room);
                (passing.next_area(self.room, buffer)?, buffer.bounds())
            }
            Open::Nothing | Open::Ready(_) => return None,
        };
        if look.is_color() {
            ColorScratch::new(area, scratch).clear_outside(Rect::default());
        } else {
            Scratch::new(area, scratch).clear();
        }
        self.painting = Some(area);
        Some(area.intersect(window).unwrap_or_default())
    }

    /// A caller that stopped short of the last region gets nothing.
    pub(crate) fn blit(&mut self, buffer: &Buffer<'_>, screen: &mut dyn Screen) {
        if let Open::Ready(origin) = self.open
            && buffer.paint().color().a > 0
        {
            let (look, target) = (Look::of(buffer), self.target);
            self.put_off(look.rotation(), buffer.images(), screen, |backlog| {
                backlog.blit(target, origin, look)
            });
        }
        (self.open, self.painting) = (Open::Nothing, None);
    }

    #[inline]
    fn put_off(
        &mut self,
        rotation: Option<Rotation>,
        images: Images<'_>,
        screen: &mut dyn Screen,
        add: impl FnOnce(&mut Backlog),
    ) {
        if !self.backlog.admits(rotation) {
            self.flush(images, screen);
        }
        add(&mut self.backlog);
        if !self.is_batching || self.backlog.is_full() {
            self.flush(images, screen);
        }
    }

    pub(crate) fn flush(&mut self, images: Images<'_>, screen: &mut dyn Screen) {
        if !self.backlog.is_empty() {
            self.backlog.flush(
                (&mut self.pool, self.depth, images),
                screen,
                self.area,
                self.vectors,
            );
        }
    }
}

/// Whether a turned `part` of the screen is so long and thin that it shows little of a large `window`.
fn is_sliver(part: Rect, window: Rect) -> bool {
    window.width() * window.height() / 32 > (part.width() * part.height()).max(1 << 15)
}
