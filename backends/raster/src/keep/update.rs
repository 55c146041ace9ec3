//! Brings a kept layer up to date: it says what to paint, and takes that in.

use multiplane::{Animation, Buffer, Rect};

use super::Full;
use super::pool::{Held, Pool};
use super::runs::{Rewrite, Runs, level};
use super::scroll::{Changes, Damage, Holding, Scroll, around};
use super::tiles::{self, Retile, Retiler};
use crate::Depth;
use crate::lanes::Vectors;
use crate::paint::Scratch;

pub(crate) enum Opened {
    /// This entry holds all that is needed.
    Ready(usize),
    Painting(Update),
    /// There is no room for the layer.
    Refused,
}

pub(crate) struct Update {
    entry: usize,
    damage: Damage,
    /// The rest of a band that is too wide for the scratch.
    beside: Option<Rect>,
    store: Store,
}

enum Store {
    Tiles(Retile, &'static Retiler),
    /// In lent storage its entry has all the free memory, until the last region is in.
    Runs(Rewrite),
}

impl Pool<'_> {
    /// Opens the `window` of a layer, which will lie within an area of `size` from frame to frame.
    pub(crate) fn open(
        &mut self,
        (buffer, animation): (&Buffer<'_>, Option<&Animation<'_>>),
        window: Rect,
        size: [usize; 2],
    ) -> Opened {
        // On the heap, even a layer that changes gains by being culled with the others.
        if buffer.content().is_none() && (self.depth == Depth::Four || self.memory.is_lent()) {
            return Opened::Refused;
        }
        let Some(entry) = self.claim(buffer) else {
            return Opened::Refused;
        };
        let retiler = self
            .retiler
            .filter(|_| self.depth == Depth::Eight || buffer.is_color());
        let kept = self.entry(entry);
        let changes = animation
            .zip(kept.time.first_mut())
            .and_then(|(animation, time)| {
                let since = core::mem::replace(time, animation.time());
                (since != *time).then_some(Changes { animation, since })
            });
        let moved = match &kept.held {
            Held::Runs(runs)
                if changes.is_none()
                    && runs.window == window
                    && kept.holding == Holding::of(buffer) =>
            {
                return Opened::Ready(entry);
            }
            _ => kept.holding.and_then(|holding| holding.moved_in(buffer)),
        };
        let scroll = |old: Rect| Scroll::between(old, moved?, window);
        // It is tried again once it shows something else.
        let never_scrolls = kept.holding.is_none() && buffer.content().is_none();
        if matches!(kept.held, Held::TooLarge(old) if never_scrolls || scroll(old).is_some()) {
            self.is_short = true;
            return Opened::Refused;
        }

        // A caller that stops short of the last region leaves nothing that could be reused.
        let held = core::mem::replace(&mut kept.held, Held::Nothing);
        kept.holding = Holding::of(buffer);
        let opened = match (retiler, held) {
            (None, Held::Runs(old)) => {
                let spare = |scroll: Scroll| changes.map_or(Some(scroll), |it| scroll.sparing(it));
                let scroll = scroll(old.window).and_then(spare);
                Ok(self.open_runs(entry, Some(old).zip(scroll), window, size))
            }
            (None, _) => Ok(self.open_runs(entry, None, window, size)),
            (Some(retiler), held) => {
                let old = if let Held::Tiles(old) = held {
                    Some((old, moved))
                } else {
                    None
                };
                let opened = (retiler.new)(
                    (&mut self.memory, entry),
                    old,
                    (buffer, changes),
                    window,
                    size,
                );
                opened.map(|(retile, damage)| (Store::Tiles(retile, retiler), damage))
            }
        };
        match opened {
            Ok((store, damage)) => Opened::Painting(Update {
                entry,
                damage,
                beside: None,
                store,
            }),
            Err(Full) => {
                self.refuse(entry, window);
                Opened::Refused
            }
        }
    }

    fn open_runs(
        &mut self,
        entry: usize,
        old: Option<(Runs, Scroll)>,
        window: Rect,
        [width, height]: [usize; 2],
    ) -> (Store, Damage) {
        let most = if self.memory.is_lent() {
            usize::MAX
        } else {
            4 * Runs::ample_bytes(width, height)
        };
        self.memory.resize(entry, most);
        let lines = bytemuck::cast_slice_mut(self.memory.split(entry).1);
        let (rewrite, damage) = match old.filter(|(_, scroll)| Rewrite::can_follow(scroll)) {
            Some((old, scroll)) => (
                Rewrite::scrolled(&old, scroll, lines),
                around(scroll.kept, window),
            ),
            None => (Rewrite::fresh(window, lines), Damage::from_array([window])),
        };
        (Store::Runs(rewrite), damage)
    }

    fn refuse(&mut self, entry: usize, window: Rect) {
        self.memory.empty(entry);
        self.entry(entry).held = Held::TooLarge(window);
        self.is_short = true;
    }
}

impl Update {
    /// Takes as much of the damage as a scratch of this many `pixels` can hold.
    pub(crate) fn next_area(&mut self, pixels: usize) -> Option<Rect> {
        let mut beside = self.beside.take();
        let rest = beside.as_mut().or(self.damage.last_mut())?;
        let area;
        if let Store::Tiles(..) = self.store {
            (area, self.beside) = tiles::first_part(rest, pixels);
        } else {
            area = Scratch::first_part(*rest, pixels);
            rest.top = area.bottom;
        }
        if self.damage.last().is_some_and(|rest| rest.is_empty()) {
            self.damage.pop();
        }
        Some(area)
    }

    /// All that is being kept. An area may reach beyond it.
    pub(crate) const fn window(&self) -> Rect {
        match &self.store {
            Store::Tiles(retile, _) => retile.tiles.window,
            Store::Runs(rewrite) => rewrite.window,
        }
    }

    /// Takes in the area that was `painted` in the scratch, if any. Gives the entry once it is whole.
    pub(crate) fn add(
        &mut self,
        painted: Option<Rect>,
        pool: &mut Pool<'_>,
        buffer: &Buffer<'_>,
        vectors: Vectors,
    ) -> Result<Option<usize>, Full> {
        let (entry, is_last) = (self.entry, self.damage.is_empty() && self.beside.is_none());
        let held = match &mut self.store {
            Store::Runs(rewrite) => add_runs(rewrite, painted, is_last, (pool, entry), buffer),
            Store::Tiles(retile, retiler) => (retiler.add)(
                retile,
                painted.unwrap_or_default(),
                is_last,
                (&mut pool.memory, entry),
                vectors,
            )
            .map(|stale| {
                self.damage.extend(stale);
                (is_last && stale.is_none()).then_some(Held::Tiles(retile.tiles))
            }),
        };
        match held {
            Ok(held) => Ok(held.map(|held| {
                pool.entry(entry).held = held;
                entry
            })),
            Err(Full) => {
                pool.refuse(entry, self.window());
                Err(Full)
            }
        }
    }
}

fn add_runs(
    rewrite: &mut Rewrite,
    painted: Option<Rect>,
    is_last: bool,
    (pool, entry): (&mut Pool<'_>, usize),
    buffer: &Buffer<'_>,
) -> Result<Option<Held>, Full> {
    let (scratch, lines) = pool.memory.split(entry);
    let lines = bytemuck::cast_slice_mut(lines);
    match painted {
        Some(area) => {
            let mut painted = Scratch::new(area, scratch);
            level::dither(&mut painted, buffer);
            rewrite.add(lines, &painted, area)?;
        }
        None => rewrite.has_room(lines)?,
    }
    if !is_last {
        return Ok(None);
    }
    let runs = rewrite.finish(lines)?;
    pool.memory.resize(entry, size_of::<u32>() * runs.words);
    Ok(Some(Held::Runs(runs)))
}
