use core::fmt;

use multiplane::{Blend, Buffer, Canvas2d, Cover, Fill, Motion, Rect, Stamp};

use crate::backlog::{Backlog, Pass, Work};
use crate::blit::{Blit, Screen};
use crate::paint::Scratch;
use crate::ring::{Damage, Holding, Ring};
use crate::{Blender, Compositor, Layout, PixelFormat, Surface};

/// A [`Canvas2d`] that draws over a [`Surface`]. Made by [`Compositor::canvas`].
///
/// A slot is on the surface as soon as its call returns, so the host can draw between slots.
pub struct Canvas<'a, 's, F: PixelFormat> {
    compositor: &'a mut Compositor<'s>,
    screen: Screen<'a, F>,
    backlog: Backlog<F>,
    open: Option<Open>,
}

/// The layer being painted.
struct Open {
    /// Where its ring is in the pool. A layer with none passes through a ring of two lines at the
    /// start of the scratch, and is blitted as it goes.
    kept: Option<usize>,
    ring: Ring,
    /// The pixels of the surface that it is blitted to.
    target: Rect,
    region: Option<Rect>,
    damage: Damage,
}

impl<'a, 's, F: PixelFormat> Canvas<'a, 's, F> {
    pub(crate) fn new(compositor: &'a mut Compositor<'s>, surface: Surface<'a, F>) -> Self {
        Self {
            compositor,
            screen: Screen {
                surface,
                blender: None,
            },
            backlog: Backlog::new(),
            open: None,
        }
    }

    /// Adds the blend modes that `blender` supports.
    #[must_use]
    pub fn with_blender(mut self, blender: &'a mut dyn Blender<F>) -> Self {
        self.screen.blender = Some(blender);
        self
    }

    /// The pixels being drawn over.
    pub const fn surface(&self) -> &Surface<'a, F> {
        &self.screen.surface
    }

    /// The pixels being drawn over, for the host's own drawing.
    pub const fn surface_mut(&mut self) -> &mut Surface<'a, F> {
        &mut self.screen.surface
    }

    /// Opens the layer in a ring of its own, if it can scroll and there is room.
    fn open_kept(&mut self, buffer: &Buffer<'_>, target: Rect) -> Option<Open> {
        let now = Holding {
            content: buffer.content()?,
            origin: buffer.origin(),
        };
        let Compositor { pool, depth, .. } = self.compositor;
        let part = self.screen.surface.worth_keeping(buffer.view_size())?;
        let (source, [width, height]) = (source_of(part, buffer), buffer.capacity());
        let size = [
            width.min(source.width()) as usize,
            height.min(source.height()) as usize,
        ];
        let window = source.intersect(buffer.bounds())?;
        let mut ring = Ring::new(*depth, size, window);

        // On the heap, take all that any zoom or motion could need, so as not to allocate again.
        let most = Layout::new(part.width(), part.height())
            .with_depth(*depth)
            .with_motion(Motion::Smooth);
        let kept = pool.claim(
            buffer.id(),
            if pool.is_lent() {
                ring.bytes()
            } else {
                most.ring_bytes()
            },
        )?;
        let scrolled = pool
            .painted(kept)
            .take()
            .and_then(|(old, was)| ring.scroll_from(&old, was, now));
        let damage = scrolled.unwrap_or(Damage::from_array([window]));
        Some(Open {
            kept: Some(kept),
            ring,
            target,
            region: None,
            damage,
        })
    }

    fn open_passing(&mut self, buffer: &Buffer<'_>, target: Rect) -> Open {
        self.flush();
        let window = source_of(target, buffer);
        let ring = Ring::passing(self.compositor.depth, window);
        Open {
            kept: None,
            ring,
            target,
            region: None,
            damage: Damage::from_array([window]),
        }
    }

    /// Takes as much of the damage as the scratch can hold, and clears the scratch for it.
    fn start_region(&mut self) -> Option<Rect> {
        let open = self.open.as_mut()?;
        let rest = open.damage.last_mut()?;
        let (scratch, _) = memory(self.compositor, open.kept, &open.ring);
        let region = Scratch::first_part(*rest, scratch.len());
        Scratch::new(region, scratch).clear();
        rest.top = region.bottom;
        if rest.is_empty() {
            open.damage.pop();
        }
        open.region = Some(region);
        open.region
    }

    /// Moves the painted region from the scratch into the ring.
    fn finish_region(&mut self, buffer: &Buffer<'_>) {
        let Some(open) = &mut self.open else { return };
        let Some(region) = open.region.take() else {
            return;
        };
        let mut passing = open
            .kept
            .is_none()
            .then(|| Blit::new(buffer, self.compositor.vectors));
        let (scratch, lines) = memory(self.compositor, open.kept, &open.ring);
        let scratch = Scratch::new(region, scratch);
        // Under smooth motion a row of the screen also needs the row below it.
        let lag = i32::from(buffer.shift().is_some());
        let mut top = region.top;
        while top < region.bottom {
            let bottom = open.ring.line_around(top).end.min(region.bottom);
            open.ring.store(lines, &scratch, top..bottom);
            let ready = Rect {
                top: top - lag,
                bottom: bottom - lag,
                ..open.target
            };
            if let Some(blit) = &mut passing
                && let Some(ready) = ready.intersect(open.target)
            {
                blit.draw((&open.ring, lines), &mut self.screen, ready);
            }
            top = bottom;
        }
    }

    fn add(&mut self, area: Rect, work: Work<F>) {
        self.backlog
            .add(Pass { area, work }, self.compositor, &mut self.screen);
    }

    fn flush(&mut self) {
        self.backlog.flush(self.compositor, &mut self.screen);
    }

    fn scratch(&mut self) -> Option<Scratch<'_>> {
        let open = self.open.as_ref()?;
        Some(Scratch::new(
            open.region?,
            memory(self.compositor, open.kept, &open.ring).0,
        ))
    }
}

/// The pixels of a buffer that a blit to `target` reads.
fn source_of(target: Rect, buffer: &Buffer<'_>) -> Rect {
    let spare = i32::from(buffer.shift().is_some());
    Rect {
        right: target.right + spare,
        bottom: target.bottom + spare,
        ..target
    }
}

/// The bytes to paint in, and those of the ring.
fn memory<'m>(
    compositor: &'m mut Compositor<'_>,
    kept: Option<usize>,
    ring: &Ring,
) -> (&'m mut [u8], &'m mut [u8]) {
    let (scratch, lines) = compositor.pool.memory(kept);
    if kept.is_some() {
        return (scratch, lines);
    }
    let (lines, scratch) = scratch.split_at_mut(ring.bytes());
    (scratch, lines)
}

impl<F: PixelFormat> Canvas2d for Canvas<'_, '_, F> {
    fn fill(&mut self, fill: &Fill) {
        if let Some(area) = fill.area().intersect(self.screen.surface.area()) {
            self.add(area, Work::Fill(*fill));
        }
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        if self.compositor.pool.note(buffer.id()) {
            self.flush();
            self.compositor.pool.free_stale();
        } else if self.backlog.reads(buffer.id()) {
            self.flush();
        }
        self.open = buffer
            .target()
            .intersect(self.screen.surface.area())
            .map(|target| {
                self.open_kept(buffer, target)
                    .unwrap_or_else(|| self.open_passing(buffer, target))
            });
        self.start_region()
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let vectors = self.compositor.vectors;
        if let Some(mut scratch) = self.scratch() {
            scratch.stamp(stamp, vectors);
        }
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        if let Some(mut scratch) = self.scratch() {
            scratch.cover(cover);
        }
    }

    fn next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.finish_region(buffer);
        self.start_region()
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        let Some(Open {
            kept: Some(kept),
            ring,
            target,
            region,
            ..
        }) = self.open.take()
        else {
            return;
        };
        let Compositor { pool, vectors, .. } = self.compositor;
        // A caller that stopped short of the last region leaves a ring that must not be reused.
        let content = buffer.content().filter(|_| region.is_none());
        *pool.painted(kept) = content.map(|content| {
            (
                ring,
                Holding {
                    content,
                    origin: buffer.origin(),
                },
            )
        });

        let blit = Blit::new(buffer, *vectors);
        self.add(target, Work::Blit(buffer.id(), ring, blit));
    }

    fn begin_batch(&mut self) {
        self.backlog.is_open = true;
    }

    fn end_batch(&mut self) {
        self.flush();
        self.backlog.is_open = false;
    }

    fn supports(&self, blend: Blend) -> bool {
        blend.is_portable()
            || self
                .screen
                .blender
                .as_ref()
                .is_some_and(|blender| blender.supports(blend))
    }
}

impl<F: PixelFormat> fmt::Debug for Canvas<'_, '_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvas")
            .field("surface", &self.screen.surface)
            .finish_non_exhaustive()
    }
}
