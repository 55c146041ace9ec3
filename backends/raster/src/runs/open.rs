//! The layer being painted, from `begin` to `blit`.

use multiplane::{Buffer, Rect};

use super::blends::empty_slots;
use super::brush::Brush;
use super::level::dither;
use super::line::Full;
use super::rewrite::Rewrite;
use super::{Ground, Runs};
use crate::PixelFormat;
use crate::blit::Screen;
use crate::canvas::source_of;
use crate::paint::Scratch;
use crate::ring::{Held, Pool};
use crate::scroll::{Damage, Holding, Scroll};

pub(crate) struct OpenRuns {
    /// The pixels of the surface that it is blitted to.
    target: Rect,
    state: State,
}

enum State {
    /// It is not kept, so it is blitted as it is painted.
    Passing,
    /// Its entry has all the pool's free memory, until the last region is in.
    Rewriting(usize, Holding, Rewrite),
    /// Its entry is up to date.
    Ready(usize),
}

/// The bytes at the start of the scratch that a [`Brush`] works in.
pub(crate) const fn spare_bytes(width: usize) -> usize {
    size_of::<u32>() * (width + 1)
}

impl OpenRuns {
    /// Opens a layer, and tells what to paint. It keeps `part` of the view if there is room.
    pub(crate) fn new(
        pool: &mut Pool<'_>,
        buffer: &Buffer<'_>,
        target: Rect,
        part: Option<Rect>,
    ) -> (Self, Damage) {
        let kept = part.and_then(|part| Self::keep(pool, buffer, part));
        let (state, damage) = kept.unwrap_or_else(|| Self::pass(buffer, target));
        (Self { target, state }, damage)
    }

    fn pass(buffer: &Buffer<'_>, target: Rect) -> (State, Damage) {
        (
            State::Passing,
            Damage::from_array([source_of(target, buffer)]),
        )
    }

    fn keep(pool: &mut Pool<'_>, buffer: &Buffer<'_>, part: Rect) -> Option<(State, Damage)> {
        let now = Holding::of(buffer)?;
        let window = source_of(part, buffer).intersect(buffer.bounds())?;
        let heap_bytes = 4 * Runs::ample_bytes(part.width() as usize, part.height() as usize);
        let entry = pool.claim_elastic(buffer.id(), heap_bytes)?;

        let scrolled = match *pool.held(entry) {
            Held::Runs(old, was) if (old.window, was) == (window, now) => {
                return Some((State::Ready(entry), Damage::new()));
            }
            Held::Runs(old, was) => Scroll::between((old.window, was), (window, now))
                .filter(Rewrite::can_follow)
                .map(|scroll| (old, scroll)),
            // It is tried again once it shows something else.
            Held::TooLarge(old, was) if Scroll::between((old, was), (window, now)).is_some() => {
                return None;
            }
            _ => None,
        };
        *pool.held(entry) = Held::Nothing;
        pool.resize(entry, usize::MAX);
        let lines = memory(pool, entry).1;
        let (rewrite, damage) = match scrolled {
            Some((old, scroll)) => (Rewrite::scrolled(&old, scroll, lines), scroll.exposed()),
            None => (Rewrite::fresh(window, lines), Damage::from_array([window])),
        };
        Some((State::Rewriting(entry, now, rewrite), damage))
    }

    /// Divides the scratch into the brush's spare bytes and those to paint in.
    pub(crate) fn split<'m>(&self, scratch: &'m mut [u8]) -> (&'m mut [u8], &'m mut [u8]) {
        scratch.split_at_mut(spare_bytes(self.target.width() as usize))
    }

    /// Takes in the region that was painted, if any. A layer that outgrows its room starts again as
    /// one that is not kept, with new `damage`.
    pub(crate) fn add<F: PixelFormat>(
        &mut self,
        region: Option<Rect>,
        damage: &mut Damage,
        pool: &mut Pool<'_>,
        buffer: &Buffer<'_>,
        screen: &mut Screen<'_, F>,
    ) {
        if let Some(region) = region.filter(|_| buffer.paint().is_soft()) {
            let mut painted = Scratch::new(region, self.split(pool.memory(None).0).1);
            for y in region.top..region.bottom {
                dither(painted.row_mut(y), buffer.origin()[1] + i64::from(y));
            }
        }
        if let (State::Passing, Some(region)) = (&self.state, region) {
            self.blit_painted(region, pool, buffer, screen);
        }
        let State::Rewriting(entry, holding, ref mut rewrite) = self.state else {
            return;
        };
        let (scratch, lines) = memory(pool, entry);
        let scratch = &mut scratch[spare_bytes(self.target.width() as usize)..];
        let added = match region {
            Some(region) => rewrite.add(lines, &Scratch::new(region, scratch), region),
            None => rewrite.has_room(lines),
        };
        if added.is_ok() && !damage.is_empty() {
            return;
        }
        match added.and_then(|()| rewrite.finish(lines)) {
            Ok(runs) => {
                pool.resize(entry, size_of::<u32>() * runs.words);
                *pool.held(entry) = Held::Runs(runs, holding);
                self.state = State::Ready(entry);
            }
            Err(Full) => {
                pool.resize(entry, 0);
                *pool.held(entry) = Held::TooLarge(rewrite.window, holding);
                (self.state, *damage) = Self::pass(buffer, self.target);
            }
        }
    }

    // This and `brush` are never inlined, so that their brushes are not on the stack while painting.
    #[inline(never)]
    fn blit_painted<F: PixelFormat>(
        &self,
        region: Rect,
        pool: &mut Pool<'_>,
        buffer: &Buffer<'_>,
        screen: &mut Screen<'_, F>,
    ) {
        let (spare, scratch) = self.split(pool.memory(None).0);
        let painted = Scratch::new(region, scratch);
        let slots = &mut empty_slots::<F>();
        let mut brush = Brush::new(buffer, self.target, slots);
        for y in region.top..region.bottom {
            brush.painted(y, painted.row(y), spare, screen);
        }
    }

    #[inline(never)]
    fn brush<'l, F: PixelFormat>(
        &self,
        lines: &'l [u32],
        spare: &mut [u8],
        buffer: &Buffer<'_>,
        screen: &mut Screen<'_, F>,
    ) -> &'l [u32] {
        let (rows, slots) = (source_of(self.target, buffer), &mut empty_slots::<F>());
        Brush::new(buffer, self.target, slots).lines(rows, lines, spare, screen)
    }

    /// Draws a kept layer. A caller that stopped short of the last region gets nothing.
    pub(crate) fn blit<F: PixelFormat>(
        &self,
        pool: &mut Pool<'_>,
        buffer: &Buffer<'_>,
        screen: &mut Screen<'_, F>,
        ground: Ground,
    ) {
        let State::Ready(entry) = self.state else {
            return;
        };
        let Held::Runs(mut runs, holding) = *pool.held(entry) else {
            return;
        };
        let (spare, lines) = memory(pool, entry);
        let rows = source_of(self.target, buffer);
        let first = runs.seek(lines, rows.top);
        let rest = ground
            .blit(&lines[first..], buffer, &mut screen.surface, rows)
            .unwrap_or_else(|| self.brush(&lines[first..], spare, buffer, screen));
        runs.cursor = (rows.bottom, lines.len() - rest.len());
        *pool.held(entry) = Held::Runs(runs, holding);
    }
}

/// The scratch, and the words of an entry.
fn memory<'m>(pool: &'m mut Pool<'_>, entry: usize) -> (&'m mut [u8], &'m mut [u32]) {
    let (scratch, lines) = pool.memory(Some(entry));
    (scratch, bytemuck::cast_slice_mut(lines))
}
