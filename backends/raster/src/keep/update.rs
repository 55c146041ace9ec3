//! Brings a kept layer up to date: it says what to paint, and takes that in.

use multiplane::{Buffer, Rect};

use super::Full;
use super::pool::{Held, Pool};
use super::runs::{Rewrite, Runs, level};
use super::scroll::{Damage, Holding, Scroll, around};
use super::spans::BLOCK;
use super::tiles::{self, ROWS, Span, Tiles};
use crate::Depth;
use crate::lanes::Vectors;
use crate::paint::Scratch;

/// The tiles that each layer on the heap starts with, if it could use as many. A view that needs no
/// more than these never allocates again.
const FIRST_TILES: usize = 512;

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
    Tiles {
        tiles: Tiles,
        span: Span,
        has_grown: bool,
    },
    /// In lent storage its entry has all the free memory, until the last region is in.
    Runs(Rewrite),
}

impl Pool<'_> {
    /// Opens the `window` of a layer, which will lie within an area of `size` from frame to frame.
    pub(crate) fn open(
        &mut self,
        buffer: &Buffer<'_>,
        depth: Depth,
        window: Rect,
        size: [usize; 2],
    ) -> Opened {
        // On the heap, even a layer that changes gains by being culled with the others.
        if buffer.content().is_none() && (depth == Depth::Four || self.memory.is_lent()) {
            return Opened::Refused;
        }
        let Some(entry) = self.claim(buffer) else {
            return Opened::Refused;
        };
        let kept = self.entry(entry);
        let moved = match &kept.held {
            Held::Runs(runs) if runs.window == window && kept.holding == Holding::of(buffer) => {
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
        let opened = match (depth, held) {
            (Depth::Four, Held::Runs(old)) => {
                Ok(self.open_runs(entry, Some(old).zip(scroll(old.window)), window, size))
            }
            (Depth::Four, _) => Ok(self.open_runs(entry, None, window, size)),
            (Depth::Eight, Held::Tiles(old)) => {
                self.open_tiles(entry, Some((old, moved)), buffer, window, size)
            }
            (Depth::Eight, _) => self.open_tiles(entry, None, buffer, window, size),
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

    #[inline(never)]
    fn open_tiles(
        &mut self,
        entry: usize,
        mut old: Option<(Tiles, Option<[i32; 2]>)>,
        buffer: &Buffer<'_>,
        window: Rect,
        [width, height]: [usize; 2],
    ) -> Result<(Store, Damage), Full> {
        // On the heap, there is room for either motion.
        let spare = usize::from(buffer.shift().is_some() || !self.memory.is_lent());
        let (mut span, mut first, mut has_grown) =
            (Span::of(width + spare, height + spare), 0, false);
        if !self.memory.is_lent() {
            let [columns, rows] = buffer.capacity().map(|side| side as usize);
            let quarter = Span::of(columns.min(width), rows.min(height)).tiles() / 4;
            span = span.with_slack();
            first = FIRST_TILES.max(quarter).min(span.tiles());
        }
        #[cfg(feature = "alloc")]
        if let Some((tiles, _)) = old.as_mut().filter(|(tiles, _)| !tiles.holds(span)) {
            let room = tiles.room(self.memory.bytes(entry).len()).max(first);
            let widen = |old: &[u8], new: &mut [u8]| tiles.widened(old, span, new);
            let wider = self
                .memory
                .replace(entry, tiles.widest(span).bytes(room), widen);
            (*tiles, has_grown) = (wider.unwrap_or(*tiles), true);
        }
        let (mut tiles, moved) = match old.take().filter(|(tiles, _)| tiles.holds(span)) {
            Some(old) => old,
            None => {
                let tiles = Tiles::new(span);
                self.memory.resize(entry, tiles.bytes(first));
                has_grown = true;
                (tiles, None)
            }
        };

        let memory = self.memory.split(entry).1;
        if memory.len() < tiles.bytes(0) {
            return Err(Full);
        }
        // What is painted for a single frame is not worth painting ahead.
        let reach = buffer.content().map_or(window, |_| buffer.reach());
        let damage = moved
            .and_then(|moved| tiles.scroll(memory, moved, [window, reach], span))
            .unwrap_or_else(|| tiles.clear(memory, window, reach));
        Ok((
            Store::Tiles {
                tiles,
                span,
                has_grown,
            },
            damage,
        ))
    }

    fn refuse(&mut self, entry: usize, window: Rect) {
        self.memory.empty(entry);
        self.entry(entry).held = Held::TooLarge(window);
        self.is_short = true;
    }
}

impl Update {
    /// Takes as much of the damage as a scratch of `bytes` can hold.
    pub(crate) fn next_area(&mut self, bytes: usize) -> Option<Rect> {
        let mut beside = self.beside.take();
        let rest = beside.as_mut().or(self.damage.last_mut())?;
        let area;
        if let Store::Tiles { .. } = self.store {
            (area, self.beside) = tiles::first_part(rest, bytes);
        } else {
            area = Scratch::first_part(*rest, bytes);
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
            Store::Tiles { tiles, .. } => tiles.window,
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
            Store::Tiles {
                tiles,
                span,
                has_grown,
            } => {
                let mut room = Room {
                    pool,
                    entry,
                    span: *span,
                    has_grown,
                };
                room.add(tiles, painted, is_last, vectors)
            }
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

/// The memory of a layer's tiles, which grows as they need it.
struct Room<'a, 's> {
    pool: &'a mut Pool<'s>,
    entry: usize,
    span: Span,
    has_grown: &'a mut bool,
}

impl Room<'_, '_> {
    #[inline(never)]
    fn add(
        &mut self,
        tiles: &mut Tiles,
        painted: Option<Rect>,
        is_last: bool,
        vectors: Vectors,
    ) -> Result<Option<Held>, Full> {
        let area = painted.unwrap_or_default();
        let window = tiles.window;
        Scratch::new(area, self.pool.memory.scratch()).clear_outside(window);
        for top in (area.top..area.bottom).step_by(ROWS) {
            let wanted = tiles.used() + area.width() as usize / BLOCK;
            if !self.holds(tiles, wanted) {
                self.grow(tiles, wanted);
                *self.has_grown = true;
            }
            self.holds(tiles, wanted).then_some(()).ok_or(Full)?;
            let (scratch, memory) = self.pool.memory.split(self.entry);
            let painted = Scratch::new(area, scratch);
            vectors.widen(
                #[inline(always)]
                || tiles.store(memory, &painted, top),
            );
        }
        // A frame that has allocated makes room for the busier ones that a pan will bring.
        if is_last && *self.has_grown {
            self.grow(tiles, tiles.used());
        }
        Ok(is_last.then_some(Held::Tiles(*tiles)))
    }

    fn holds(&self, tiles: &Tiles, count: usize) -> bool {
        tiles.room(self.pool.memory.bytes(self.entry).len()) >= count
    }

    fn grow(&mut self, tiles: &Tiles, wanted: usize) {
        let spare = if self.pool.memory.is_lent() {
            0
        } else {
            wanted / 2
        };
        let count = (wanted + spare).min(self.span.tiles()).max(wanted);
        if !self.holds(tiles, count) {
            self.pool.memory.resize(self.entry, tiles.bytes(count));
        }
    }
}
