//! Takes each command through the stages: paint, keep and compose.

use multiplane::{Animation, Buffer, Cover, Feature, Fill, Images, Rect, Stamp, Tiling};

use crate::Depth;
use crate::compose::{
    BlitSource, BlitStyle, DrawQueue, LayerRows, Member, Screen, UprightPicture, single,
};
use crate::features::{COLOR, EFFECTS, TURNS_BATCHES};
use crate::keep::{Memory, Opened, OutOfRoom, Pool, Update};
use crate::lanes::Vectors;
use crate::paint::{ColorScratch, Scratch, TouchedRows};
use crate::unbuffered::{LEAST_FOR_EFFECTS, Unbuffered};

pub(crate) struct Engine<'s> {
    pub(crate) pool: Pool<'s>,
    pub(crate) depth: Depth,
    pub(crate) vectors: Vectors,
    queue: DrawQueue,
    /// Only a build that can turn batches has one.
    pub(crate) upright: [UprightPicture; TURNS_BATCHES as usize],
    is_batching: bool,
    /// The pixels of the view that the surface holds.
    area: Rect,
    is_strip: bool,
    open: OpenLayer,
    /// The pixels of the surface that the open layer is blitted to.
    target: Rect,
    /// The part of the open layer that is in the scratch.
    painting: Option<Rect>,
    /// The bytes at the start of the scratch that it may be painted in.
    paint_bytes: usize,
}

/// The layer between `begin` and `blit`.
#[allow(
    clippy::large_enum_variant,
    reason = "there is one, and there may be no heap"
)]
enum OpenLayer {
    Nothing,
    Ready(BlitSource),
    Updating(Update),
    Unbuffered(Unbuffered),
}

impl OpenLayer {
    /// For a layer whose scratch is cleared only where it is painted.
    #[inline(always)]
    fn touched_rows(&mut self) -> Option<&mut TouchedRows> {
        match self {
            Self::Updating(update) if cfg!(feature = "simd") => update.touched_rows(),
            _ => None,
        }
    }
}

impl<'s> Engine<'s> {
    #[inline(always)]
    pub(crate) fn new(memory: Memory<'s>, depth: Depth) -> Self {
        Self {
            pool: Pool::new(memory, depth),
            depth,
            vectors: Vectors::detect(),
            queue: DrawQueue::new(depth),
            upright: Default::default(),
            is_batching: false,
            area: Rect::default(),
            is_strip: false,
            open: OpenLayer::Nothing,
            target: Rect::default(),
            painting: None,
            paint_bytes: 0,
        }
    }

    /// Starts on a new surface, and drops any work that was left unfinished on the last.
    pub(crate) fn start(&mut self, area: Rect, is_strip: bool) {
        if !is_strip || area.top != self.area.bottom {
            self.queue.blends.forget();
        }
        (self.area, self.is_strip, self.is_batching) = (area, is_strip, false);
        (self.open, self.painting) = (OpenLayer::Nothing, None);
        self.queue.clear();
        self.upright.iter_mut().for_each(UprightPicture::discard);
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
        self.present(Images::default(), screen);
        self.is_batching = false;
    }

    pub(crate) fn fill(&mut self, fill: &Fill, screen: &mut dyn Screen) {
        let (rotation, images) = (fill.rotation().filter(|_| EFFECTS), Images::default());
        let area = rotation.map_or(fill.area(), |rotation| rotation.screen());
        let area = area.intersect(self.area);
        let area = area.and_then(|area| self.join(Member::of_fill(fill), area, images, screen));
        match (area, rotation.filter(|_| !self.turns_batches())) {
            (Some(area), Some(rotation)) => {
                self.flush(images, screen);
                single::draw_turned_fill((fill, rotation), area, screen, self.vectors);
            }
            (Some(area), None) => self.queue.fill(area, fill),
            (None, _) => {}
        }
        self.end_command(images, screen);
    }

    pub(crate) fn begin(
        &mut self,
        buffer: &Buffer<'_>,
        animation: Option<&Animation<'_>>,
        screen: &mut dyn Screen,
    ) -> Option<Rect> {
        if !self.pool.mark_drawn(buffer.id()) {
            // Ending a round renumbers the pool's entries, which queued blits refer to. Fills can stay.
            if self.queue.has_blits() {
                self.flush(buffer.images(), screen);
            }
            self.pool.end_round();
            self.pool.mark_drawn(buffer.id());
        }
        (self.open, self.painting) = (OpenLayer::Nothing, None);
        self.target = buffer.target().intersect(self.area)?;
        if TURNS_BATCHES && buffer.paint().color().a > 0 {
            let member = Member::of_blit(buffer);
            self.target = self.join(member, self.target, buffer.images(), screen)?;
        }
        if COLOR && buffer.image().is_some() {
            self.open = OpenLayer::Ready(BlitSource::Image(buffer.id()));
            return None;
        }
        match self.keep(buffer, animation.filter(|_| EFFECTS)) {
            Opened::Ready(entry) => {
                if self.finish_update(entry, buffer, screen) {
                    return None;
                }
            }
            Opened::Painting(update) => self.open = OpenLayer::Updating(update),
            Opened::Refused => self.draw_unbuffered(buffer, screen),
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
        let (style, size) = (BlitStyle::of(buffer), [part.width(), part.height()]);
        let Some(window) = style.source(style.upright(part)).intersect(buffer.bounds()) else {
            return Opened::Refused;
        };
        if style.rotation().is_some() && is_sliver(part, window) {
            return Opened::Refused;
        }
        // Only the code for effects can hand runs to a blender.
        if !EFFECTS && self.depth == Depth::Four && !style.is_plain() {
            return Opened::Refused;
        }
        let size = style.effects().map_or(size, |effects| {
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

    /// Marks the open layer as ready to blit. Returns `false` if some rows did not fit its buffer, and
    /// must still be drawn as they are painted.
    #[inline(always)]
    fn finish_update(
        &mut self,
        entry: usize,
        buffer: &Buffer<'_>,
        screen: &mut dyn Screen,
    ) -> bool {
        self.open = OpenLayer::Ready(BlitSource::Entry(entry));
        let lacking = self.pool.first_lacking_row(entry);
        lacking.is_none_or(|row| self.blit_held_rows(row, buffer, screen))
    }

    /// For a buffer whose rows from `lacking` on did not fit: blits the part of the screen that does not
    /// read them, and starts to draw the rest unbuffered. Returns `true` if there is no such rest.
    #[inline(never)]
    fn blit_held_rows(
        &mut self,
        lacking: i32,
        buffer: &Buffer<'_>,
        screen: &mut dyn Screen,
    ) -> bool {
        let (style, whole) = (BlitStyle::of(buffer), self.target);
        let is_held =
            |bottom| style.source(style.upright(Rect { bottom, ..whole })).bottom <= lacking;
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
            self.target.bottom = held;
            self.blit(buffer, screen);
        }
        self.target = Rect { top: held, ..whole };
        self.draw_unbuffered(buffer, screen);
        false
    }

    /// Switches the open layer to being drawn as it is painted, with no buffer.
    fn draw_unbuffered(&mut self, buffer: &Buffer<'_>, screen: &mut dyn Screen) {
        self.open = OpenLayer::Nothing;
        if buffer.paint().color().a > 0 {
            self.flush(buffer.images(), screen);
            self.open = OpenLayer::Unbuffered(Unbuffered::new(self.target, self.depth));
        }
    }

    pub(crate) fn stamp(&mut self, stamp: &Stamp<'_>) {
        let Some(area) = self.painting else { return };
        let bytes = &mut self.pool.memory.scratch()[..self.paint_bytes];
        match stamp.mask().colors().filter(|_| COLOR) {
            Some(colors) => ColorScratch::new(area, bytes).stamp(stamp, colors),
            None => {
                let mut scratch = Scratch::new(area, bytes);
                let can_show = self.open.touched_rows().is_none_or(|touched| {
                    if stamp.erases() {
                        touched.write_solid(&mut scratch);
                    }
                    touched.prepare(&mut scratch, stamp.bounds())
                });
                if can_show {
                    scratch.stamp(stamp, self.vectors);
                }
            }
        }
    }

    pub(crate) fn image(&mut self, tiling: &Tiling<'_>) {
        if let Some(area) = self.painting.filter(|_| COLOR) {
            ColorScratch::new(area, self.pool.memory.scratch()).image(tiling);
        }
    }

    pub(crate) fn cover(&mut self, cover: &Cover<'_>) {
        if let Some(area) = self.painting {
            let mut scratch =
                Scratch::new(area, &mut self.pool.memory.scratch()[..self.paint_bytes]);
            let touched = self.open.touched_rows();
            if touched.is_none_or(|touched| touched.prepare_cover(&mut scratch, cover)) {
                scratch.cover(cover, self.vectors);
            }
        }
    }

    pub(crate) fn next_region(
        &mut self,
        buffer: &Buffer<'_>,
        screen: &mut dyn Screen,
    ) -> Option<Rect> {
        let (painted, style) = (self.painting.take(), self.style(buffer));
        match &mut self.open {
            OpenLayer::Updating(update) => {
                match update.add(painted, &mut self.pool, buffer, self.vectors) {
                    Ok(None) => {}
                    Ok(Some(entry)) => _ = self.finish_update(entry, buffer, screen),
                    Err(OutOfRoom) => self.draw_unbuffered(buffer, screen),
                }
            }
            OpenLayer::Unbuffered(unbuffered) if painted.is_some() => {
                let mut upright = self.upright.first_mut().and_then(UprightPicture::screen);
                let to = (or_screen(&mut upright, screen), &mut self.queue);
                unbuffered.draw(
                    self.pool.memory.scratch(),
                    (buffer, style),
                    to,
                    self.vectors,
                );
            }
            _ => {}
        }

        let scratch = self.pool.memory.scratch();
        self.paint_bytes = scratch.len();
        let (area, window) = match &mut self.open {
            OpenLayer::Updating(update) => (
                update.next_area(scratch.len() / style.channels())?,
                update.window(),
            ),
            OpenLayer::Unbuffered(unbuffered) => {
                self.paint_bytes -= unbuffered.spare(style, self.paint_bytes);
                let limits = (
                    buffer.bounds(),
                    self.upright.first().and_then(UprightPicture::outline),
                );
                (
                    unbuffered.next_area(self.paint_bytes, style, limits)?,
                    buffer.bounds(),
                )
            }
            OpenLayer::Nothing | OpenLayer::Ready(_) => return None,
        };
        if style.is_color() {
            ColorScratch::new(area, scratch).clear_outside(Rect::default());
        } else if let Some(touched) = self.open.touched_rows() {
            *touched = TouchedRows::default();
        } else {
            Scratch::new(area, scratch).clear();
        }
        self.painting = Some(area);
        Some(area.intersect(window).unwrap_or_default())
    }

    /// Nothing is drawn if the caller did not paint every region.
    pub(crate) fn blit(&mut self, buffer: &Buffer<'_>, screen: &mut dyn Screen) {
        if let OpenLayer::Ready(blit_source) = self.open
            && buffer.paint().color().a > 0
        {
            let style = self.style(buffer);
            match (blit_source, style.rotation()) {
                (BlitSource::Entry(entry), Some(_)) => self.blit_turned(entry, buffer, screen),
                _ => self.queue.blit(self.target, blit_source, style),
            }
        }
        (self.open, self.painting) = (OpenLayer::Nothing, None);
        self.end_command(buffer.images(), screen);
    }

    #[inline(never)]
    fn blit_turned(&mut self, entry: usize, buffer: &Buffer<'_>, screen: &mut dyn Screen) {
        self.flush(buffer.images(), screen);
        if let Some(source) = self.pool.source(entry) {
            let style = BlitStyle::of(buffer);
            let (layer, blocks) = (
                LayerRows::new(source, style),
                self.queue.blocks_for(self.depth, style),
            );
            single::draw_layer(layer, blocks, self.target, screen, self.vectors);
        }
    }

    /// Whether turned fills and blits are collected upright. If not, each is turned by itself.
    fn turns_batches(&self) -> bool {
        TURNS_BATCHES && self.depth == Depth::Eight && !self.pool.memory.is_lent()
    }

    /// Readies the upright picture for a fill or a blit of `area`, which is a `member` if it is
    /// turned. Gives the area to draw on.
    #[inline(always)]
    fn join(
        &mut self,
        member: Option<Member>,
        area: Rect,
        images: Images<'_>,
        screen: &mut dyn Screen,
    ) -> Option<Rect> {
        let Some(upright) = self.upright.first().filter(|_| self.turns_batches()) else {
            return Some(area);
        };
        // What was drawn the other way must reach the screen first.
        let is_open = upright.outline().is_some();
        if member
            .as_ref()
            .map_or(is_open, |member| !is_open || !upright.admits(member))
        {
            self.present(images, screen);
        }
        match member.zip(self.upright.first_mut()) {
            Some((member, upright)) => upright.add(&member, area),
            None => Some(area),
        }
    }

    /// The style in which the open layer is drawn.
    #[inline(always)]
    fn style<'a>(&self, buffer: &Buffer<'a>) -> BlitStyle<'a> {
        let style = BlitStyle::of(buffer);
        self.upright
            .first()
            .map_or(style, |upright| upright.style(style))
    }

    #[inline(always)]
    fn end_command(&mut self, images: Images<'_>, screen: &mut dyn Screen) {
        if !self.is_batching {
            self.present(images, screen);
        } else if self.queue.is_full() {
            self.flush(images, screen);
        }
    }

    /// Puts everything so far on the screen.
    #[inline(always)]
    fn present(&mut self, images: Images<'_>, screen: &mut dyn Screen) {
        self.flush(images, screen);
        if let Some(upright) = self.upright.first_mut() {
            upright.turn(screen, self.vectors);
        }
    }

    /// Draws the queue: on the upright picture if one is open, and otherwise on the screen.
    pub(crate) fn flush(&mut self, images: Images<'_>, screen: &mut dyn Screen) {
        if !self.queue.is_empty() {
            let mut upright = self.upright.first_mut().and_then(UprightPicture::screen);
            self.queue.flush(
                (&mut self.pool, self.depth, images),
                or_screen(&mut upright, screen),
                self.area,
                self.vectors,
            );
        }
    }
}

#[inline(always)]
fn or_screen<'a>(
    upright: &'a mut Option<impl Screen>,
    screen: &'a mut dyn Screen,
) -> &'a mut dyn Screen {
    match upright {
        Some(upright) if TURNS_BATCHES => upright,
        _ => screen,
    }
}

/// Whether a turned `part` of the screen is so long and thin that its bounding `window` is not worth keeping.
fn is_sliver(part: Rect, window: Rect) -> bool {
    window.width() * window.height() / 32 > (part.width() * part.height()).max(1 << 15)
}
