//! Scrolls a layer's tiles and adds what was painted, in memory that grows as they need it.

use multiplane::limits::MAX_LAYERS;
use multiplane::{Buffer, Fullness, Rect};

use super::ring::{GridSize, TileRing};
use super::ring_layout::ROWS;
use crate::features::{COLOR, EFFECTS};
use crate::keep::OutOfRoom;
use crate::keep::memory::Memory;
use crate::keep::scroll::{AnimationSince, Damage};
use crate::keep::spans::BLOCK;
use crate::lanes::Vectors;
use crate::paint::{ColorScratch, Scratch, TouchedRows};

/// A layer's buffer, and what it has changed if it is animated.
type Request<'a> = (&'a Buffer<'a>, Option<AnimationSince<'a>>);

/// The tiles that a layer on the heap starts with, if it could use as many. A view that needs no
/// more than these never allocates again.
const FIRST_TILES: usize = 512;

type EntryMemory<'a, 's> = (&'a mut Memory<'s>, usize);
/// What was held, and how far it has moved.
type Old = Option<(TileRing, Option<[i32; 2]>)>;

/// The code that keeps tiles. Firmware that never names [`Self::CODE`] links none of it.
#[allow(
    clippy::type_complexity,
    reason = "they are the signatures of the two methods"
)]
pub(crate) struct TileCode {
    pub(in crate::keep) new: fn(
        EntryMemory<'_, '_>,
        Old,
        Request<'_>,
        Rect,
        [usize; 2],
    ) -> Result<(TileUpdate, Damage), OutOfRoom>,
    pub(in crate::keep) add: fn(
        &mut TileUpdate,
        Rect,
        bool,
        EntryMemory<'_, '_>,
        Vectors,
    ) -> Result<Option<Rect>, OutOfRoom>,
}

impl TileCode {
    pub(crate) const CODE: &Self = &Self {
        new: TileUpdate::new,
        add: TileUpdate::add,
    };
}

pub(in crate::keep) struct TileUpdate {
    pub(in crate::keep) tiles: TileRing,
    grid: GridSize,
    /// The tiles to make room for, once any room must be made.
    reserve: usize,
    has_grown: bool,
    pub(in crate::keep) is_soft: bool,
    /// For a layer that is not in colour. Firmware has no room for the code, and clears every row.
    pub(in crate::keep) touched: [Option<TouchedRows>; cfg!(feature = "simd") as usize],
}

impl TileUpdate {
    /// For a `window` within an area of `size`.
    fn new(
        (memory, entry): EntryMemory<'_, '_>,
        old: Old,
        (buffer, changes): Request<'_>,
        window: Rect,
        [width, height]: [usize; 2],
    ) -> Result<(Self, Damage), OutOfRoom> {
        // On the heap, there is room for either motion.
        let spare = usize::from(buffer.shift().is_some() || !memory.is_lent());
        let (mut grid, mut reserve) = (GridSize::of(width + spare, height + spare), 0);
        if !memory.is_lent() {
            let [columns, rows] = buffer.capacity().map(|side| side as usize);
            // A further buffer holds only an ink, a glow or a ground, which has fewer edges.
            let share = if buffer.id().index() < MAX_LAYERS {
                3
            } else {
                9
            };
            let tiles = GridSize::of(columns.min(width), rows.min(height)).tiles();
            reserve = FIRST_TILES.max(tiles / share);
            grid = grid.with_slack();
        }

        let old = old.filter(|(tiles, _)| tiles.layout.is_color == buffer.is_color());
        let has_grown = old.is_none_or(|(tiles, _)| !tiles.holds(grid));
        let old = old.and_then(|(tiles, moved)| Some((widen(tiles, grid, memory, entry)?, moved)));
        let (mut tiles, moved) = old.unwrap_or_else(|| {
            let tiles = TileRing::new(grid, buffer.is_color());
            memory.resize(entry, tiles.bytes(grid.level_tiles().min(reserve)));
            (tiles, None)
        });
        let bytes = memory.split(entry).1;
        if bytes.len() < tiles.bytes(0) {
            return Err(OutOfRoom);
        }

        // A layer that changes on every frame is not worth painting ahead.
        let reach = buffer.content().map_or(window, |_| buffer.reach());
        let damage = moved
            .and_then(|moved| tiles.scroll(bytes, moved, [window, reach], grid, changes))
            .unwrap_or_else(|| tiles.clear(bytes, window, reach));
        Ok((
            Self {
                tiles,
                grid,
                reserve,
                has_grown,
                is_soft: buffer.paint().is_soft(),
                touched: core::array::from_fn(|_| (!buffer.is_color()).then(TouchedRows::default)),
            },
            damage,
        ))
    }

    /// Keeps the `area` that was painted in the scratch. After the last, gives any stale tiles.
    fn add(
        &mut self,
        area: Rect,
        is_last: bool,
        (memory, entry): EntryMemory<'_, '_>,
        vectors: Vectors,
    ) -> Result<Option<Rect>, OutOfRoom> {
        let is_color = COLOR && self.tiles.layout.is_color;
        if is_color {
            ColorScratch::new(area, memory.scratch()).clear_outside(self.tiles.window);
        } else {
            Scratch::new(area, memory.scratch()).clear_outside(self.tiles.window);
        }
        for top in (area.top..area.bottom).step_by(ROWS) {
            let wanted = self.tiles.used() + area.width() as usize / BLOCK;
            if self.room(memory, entry) < wanted {
                self.has_grown = true;
                if self.grow(wanted, memory, entry) < wanted {
                    return Err(OutOfRoom);
                }
            }
            let (scratch, bytes) = memory.split(entry);
            if is_color {
                self.tiles
                    .store_colors(bytes, &ColorScratch::new(area, scratch), top);
                continue;
            }
            let painted = Scratch::new(area, scratch);
            match self
                .touched
                .first()
                .and_then(Option::as_ref)
                .map(|it| it.fullness(top))
            {
                Some(Fullness::Mixed) | None => self.tiles.store(bytes, &painted, top, vectors),
                Some(known) => self
                    .tiles
                    .store_uniform(bytes, area, top, known == Fullness::Solid),
            }
        }
        if EFFECTS
            && is_last
            && let Some(stale) = self.tiles.next_stale(memory.bytes(entry))
        {
            return Ok(Some(stale));
        }
        let is_haze = self.tiles.is_level() && self.grid.tiles() > FIRST_TILES;
        // Having allocated anyway, leave room for busier views, so that a pan need not allocate.
        if is_last && self.has_grown && !is_haze {
            self.grow(self.tiles.used(), memory, entry);
        }
        Ok(None)
    }

    fn room(&self, memory: &Memory<'_>, entry: usize) -> usize {
        self.tiles.room(memory.bytes(entry).len())
    }

    /// Makes room for `wanted` tiles, and on the heap for more. Gives the room that there then is.
    fn grow(&self, wanted: usize, memory: &mut Memory<'_>, entry: usize) -> usize {
        let spare = if memory.is_lent() { 0 } else { wanted / 2 };
        let count = (wanted + spare)
            .max(self.reserve)
            .min(self.grid.tiles())
            .max(wanted);
        if self.room(memory, entry) < count {
            memory.resize(entry, self.tiles.bytes(count));
        }
        self.room(memory, entry)
    }
}

/// The same tiles in a ring that holds `grid`, if theirs does or there is a heap to make one on.
fn widen(
    tiles: TileRing,
    grid: GridSize,
    memory: &mut Memory<'_>,
    entry: usize,
) -> Option<TileRing> {
    #[cfg(feature = "alloc")]
    if !tiles.holds(grid) {
        let bytes = tiles
            .widest(grid)
            .bytes(tiles.room(memory.bytes(entry).len()));
        return memory.replace(entry, bytes, |old, new| tiles.widened(old, grid, new));
    }
    let _ = (memory, entry);
    tiles.holds(grid).then_some(tiles)
}
