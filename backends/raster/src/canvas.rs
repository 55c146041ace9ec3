use core::fmt;

use multiplane::{Blend, Buffer, Canvas2d, Cover, Feature, Fill, Motion, Rect, Stamp};

use crate::backlog::{Backlog, Pass, Work};
use crate::blit::{Blit, Screen};
use crate::paint::Scratch;
use crate::ring::{Held, Ring};
use crate::runs::{Ground, OpenRuns};
use crate::scroll::{Damage, Holding};
use crate::{Blender, Compositor, Depth, Layout, PixelFormat, Surface};

/// A [`Canvas2d`] that draws over a [`Surface`]. Made by [`Compositor::canvas`].
///
/// A slot is on the surface as soon as its call returns, so the host can draw between slots.
pub struct Canvas<'a, 's, F: PixelFormat> {
    compositor: &'a mut Compositor<'s>,
    screen: Screen<'a, F>,
    backlog: Backlog,
    open: Option<Open>,
    ground: Ground,
}

/// The layer being painted.
struct Open {
    store: Store,
    /// The pixels of the surface that it is blitted to.
    target: Rect,
    region: Option<Rect>,
    damage: Damage,
}

/// Where painted regions go.
enum Store {
    /// The ring of an entry of the pool. A layer with no entry passes through a ring of two lines
    /// at the start of the scratch, and is blitted as it goes.
    Ring(Option<usize>, Ring),
    Runs(OpenRuns),
}

impl Open {
    const fn new(store: Store, target: Rect, damage: Damage) -> Self {
        Self {
            store,
            target,
            region: None,
            damage,
        }
    }

    /// The bytes to paint in.
    fn scratch<'m>(&self, compositor: &'m mut Compositor<'_>) -> &'m mut [u8] {
        match &self.store {
            Store::Ring(kept, ring) => memory(compositor, *kept, ring).0,
            Store::Runs(runs) => runs.split(compositor.pool.memory(None).0).1,
        }
    }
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
            ground: Ground::Unknown,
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
        self.ground = Ground::Unknown;
        &mut self.screen.surface
    }

    /// Opens the layer in a ring of its own, if it can scroll and there is room.
    fn open_kept(&mut self, buffer: &Buffer<'_>, target: Rect) -> Option<Open> {
        let now = Holding::of(buffer)?;
        let pool = &mut self.compositor.pool;
        let part = self.screen.surface.worth_keeping(buffer.view_size())?;
        let (source, [width, height]) = (source_of(part, buffer), buffer.capacity());
        let size = [
            width.min(source.width()) as usize,
            height.min(source.height()) as usize,
        ];
        let window = source.intersect(buffer.bounds())?;
        let mut ring = Ring::new(size, window);

        // On the heap, take all that any zoom or motion could need, so as not to allocate again.
        let most = Layout::new(part.width(), part.height()).with_motion(Motion::Smooth);
        let kept = pool.claim(
            buffer.id(),
            if pool.is_lent() {
                ring.bytes()
            } else {
                most.ring_bytes()
            },
        )?;
        let scrolled = match core::mem::take(pool.held(kept)) {
            Held::Ring(old, was) => ring.scroll_from(&old, was, now),
            _ => None,
        };
        let damage = scrolled.unwrap_or(Damage::from_array([window]));
        Some(Open::new(Store::Ring(Some(kept), ring), target, damage))
    }

    fn open_passing(&mut self, buffer: &Buffer<'_>, target: Rect) -> Open {
        self.flush();
        let window = source_of(target, buffer);
        let store = Store::Ring(None, Ring::passing(window));
        Open::new(store, target, Damage::from_array([window]))
    }

    fn open_runs(&mut self, buffer: &Buffer<'_>, target: Rect) -> Open {
        self.flush();
        let part = self.screen.surface.worth_keeping(buffer.view_size());
        let (runs, damage) = OpenRuns::new(&mut self.compositor.pool, buffer, target, part);
        Open::new(Store::Runs(runs), target, damage)
    }

    /// Takes as much of the damage as the scratch can hold, and clears the scratch for it.
    fn start_region(&mut self) -> Option<Rect> {
        let open = self.open.as_mut()?;
        let scratch = open.scratch(self.compositor);
        let rest = open.damage.last_mut()?;
        let region = Scratch::first_part(*rest, scratch.len());
        Scratch::new(region, scratch).clear();
        rest.top = region.bottom;
        if rest.is_empty() {
            open.damage.pop();
        }
        open.region = Some(region);
        open.region
    }

    /// Moves the painted region from the scratch into the store.
    fn finish_region(&mut self, buffer: &Buffer<'_>) {
        let Some(open) = &mut self.open else { return };
        let (region, pool) = (open.region.take(), &mut self.compositor.pool);
        let (kept, ring, region) = match (&mut open.store, region) {
            (Store::Runs(runs), _) => {
                return runs.add(region, &mut open.damage, pool, buffer, &mut self.screen);
            }
            (Store::Ring(kept, ring), Some(region)) => (*kept, &*ring, region),
            (Store::Ring(..), None) => return,
        };
        let vectors = self.compositor.vectors;
        let passing = kept.is_none().then(|| Blit::new(buffer, vectors));
        let (scratch, lines) = memory(self.compositor, kept, ring);
        let scratch = Scratch::new(region, scratch);
        // Under smooth motion a row of the screen also needs the row below it.
        let lag = i32::from(buffer.shift().is_some());
        let mut top = region.top;
        while top < region.bottom {
            let bottom = ring.line_around(top).end.min(region.bottom);
            ring.store(lines, &scratch, top..bottom, vectors);
            let ready = Rect {
                top: top - lag,
                bottom: bottom - lag,
                ..open.target
            };
            if let Some(blit) = &passing
                && let Some(ready) = ready.intersect(open.target)
            {
                blit.draw((ring, lines), &mut self.screen, ready);
            }
            top = bottom;
        }
    }

    fn add(&mut self, area: Rect, work: Work) {
        self.backlog
            .add(Pass { area, work }, self.compositor, &mut self.screen);
    }

    fn flush(&mut self) {
        self.backlog.flush(self.compositor, &mut self.screen);
    }

    fn scratch(&mut self) -> Option<Scratch<'_>> {
        let open = self.open.as_ref()?;
        Some(Scratch::new(open.region?, open.scratch(self.compositor)))
    }
}

/// The pixels of a buffer that a blit to `target` reads.
pub(crate) fn source_of(target: Rect, buffer: &Buffer<'_>) -> Rect {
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
            self.ground = self.ground.filled(fill, area, self.screen.surface.area());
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
            .map(|target| match self.compositor.depth {
                Depth::Four => self.open_runs(buffer, target),
                Depth::Eight => self
                    .open_kept(buffer, target)
                    .unwrap_or_else(|| self.open_passing(buffer, target)),
            });
        self.next_region(buffer)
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
        let Some(open) = self.open.take() else { return };
        let Compositor { pool, vectors, .. } = self.compositor;
        let ground = core::mem::take(&mut self.ground);
        match open.store {
            Store::Runs(runs) => runs.blit(pool, buffer, &mut self.screen, ground),
            Store::Ring(None, _) => {}
            Store::Ring(Some(kept), ring) => {
                // A caller that stopped short of the last region leaves a ring that must not be reused.
                let holding = Holding::of(buffer).filter(|_| open.region.is_none());
                *pool.held(kept) =
                    holding.map_or(Held::Nothing, |holding| Held::Ring(ring, holding));
                let blit = Blit::new(buffer, *vectors);
                self.add(open.target, Work::Blit(buffer.id(), ring, blit));
            }
        }
    }

    fn can(&self, feature: Feature) -> bool {
        feature == Feature::Keeping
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
