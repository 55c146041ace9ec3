//! Which tiles a window holds, and how that changes as it moves.

use multiplane::Rect;

use super::ring_layout::{
    BandHeader, EMPTY, ROWS, RingLayout, SOLID, STALE, TileIndex, read, write,
};
use crate::features::EFFECTS;
use crate::keep::scroll::{AnimationSince, Damage, Scroll, around};
use crate::keep::spans::BLOCK;

const SIDES: [i32; 2] = [BLOCK as i32, ROWS as i32];

/// The most columns and bands of tiles that a window may touch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GridSize([usize; 2]);

impl GridSize {
    /// For a window of this size, wherever it lies.
    pub(crate) const fn of(width: usize, height: usize) -> Self {
        Self([
            (width + BLOCK - 1).div_ceil(BLOCK),
            (height + ROWS - 1).div_ceil(ROWS),
        ])
    }

    /// With room to keep what has just left, so that a shaking camera paints nothing twice.
    pub(crate) const fn with_slack(self) -> Self {
        Self([self.0[0] + 1, self.0[1] + 1])
    }

    /// The tiles of a layer that has edges everywhere.
    pub(crate) const fn tiles(self) -> usize {
        self.0[0] * self.0[1]
    }

    /// The tiles of a layer that is level along each row, with room to store one more band.
    pub(crate) const fn level_tiles(self) -> usize {
        self.0[0] + self.0[1]
    }

    /// The bytes of a layer that has edges everywhere.
    pub(crate) const fn most_bytes(self) -> usize {
        RingLayout::holding(self.0, false).bytes(self.tiles())
    }
}

/// A window on a layer's sheet. Its records and tiles lie in memory that is handed to each call.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TileRing {
    pub(super) layout: RingLayout,
    /// What has been painted, in buffer coordinates. The rest of its tiles is empty.
    pub(crate) window: Rect,
    /// Where the window's first tile starts.
    pub(super) anchor: [i32; 2],
    /// The ring's column and band for that tile.
    corner: [u16; 2],
    /// The first slot that has never been used.
    unused: TileIndex,
    /// The head of the free list, or `EMPTY`. Each free tile holds the index of the next.
    freed: TileIndex,
    used: u32,
    /// Whether it has held a band that is level along each row, and whether any other tile.
    pub(super) has_levels: bool,
    pub(super) has_edges: bool,
    /// The first row that may have stale tiles.
    pub(super) stale_from: Option<i32>,
}

impl TileRing {
    /// A ring that is yet to be [cleared](Self::clear).
    pub(crate) const fn new(grid: GridSize, is_color: bool) -> Self {
        Self {
            layout: RingLayout::holding(grid.0, is_color),
            window: Rect::new(0, 0, 0, 0),
            anchor: [0; 2],
            corner: [0; 2],
            unused: SOLID + 1,
            freed: EMPTY,
            used: 0,
            has_levels: false,
            has_edges: false,
            stale_from: None,
        }
    }

    pub(crate) const fn holds(&self, grid: GridSize) -> bool {
        self.layout.holds(grid.0)
    }

    /// The tiles that have memory of their own.
    pub(crate) const fn used(&self) -> usize {
        self.used as usize
    }

    /// Whether it looks like haze, which will never need more than a tile for each band.
    pub(crate) const fn is_level(&self) -> bool {
        self.has_levels && !self.has_edges
    }

    /// The bytes that it needs to hold this many tiles.
    pub(crate) const fn bytes(&self, tiles: usize) -> usize {
        self.layout.bytes(tiles)
    }

    /// The tiles that this many bytes hold.
    pub(crate) const fn room(&self, bytes: usize) -> usize {
        bytes.saturating_sub(self.bytes(0)) / self.layout.tile_bytes()
    }

    /// Forgets everything, and gives the tiles to paint for `needed`, as far as `reach` allows.
    pub(in crate::keep) fn clear(
        &mut self,
        memory: &mut [u8],
        needed: Rect,
        reach: Rect,
    ) -> Damage {
        let (records, tiles) = memory.split_at_mut(self.layout.records_bytes());
        for record in records.chunks_exact_mut(self.layout.record_bytes()) {
            BandHeader::default().write(record);
        }
        let (empty, rest) = tiles.split_at_mut(self.layout.tile_bytes());
        empty.fill(0);
        rest[..empty.len()].fill(u8::MAX);
        self.stale_from = None;
        // Blocks then line up with those of the screen, for a layer that never moves.
        self.anchor = [needed.left & -SIDES[0], needed.top];
        (self.corner, self.unused, self.freed, self.used) = ([0; 2], SOLID + 1, EMPTY, 0);
        self.window = self.outward(needed).intersect(reach).unwrap_or(needed);
        Damage::from_array([self.outward(self.window)])
    }

    /// Follows pixels that have `moved`. Gives the tiles to paint, or `None` if none were kept.
    pub(in crate::keep) fn scroll(
        &mut self,
        memory: &mut [u8],
        moved: [i32; 2],
        [needed, reach]: [Rect; 2],
        grid: GridSize,
        changes: Option<AnimationSince<'_>>,
    ) -> Option<Damage> {
        let Scroll { before, kept, .. } = Scroll::between(self.window, moved, needed)?;
        self.window = before;
        self.anchor = [self.anchor[0] + moved[0], self.anchor[1] + moved[1]];
        if let Some(AnimationSince { animation, since }) = changes.filter(|_| EFFECTS) {
            animation.changes(since, before, |area| self.mark_stale(memory, area));
        }
        // What is out of reach cannot be painted again, and so must go if any of it is stale.
        let is_sound = || self.stale_from.is_none() || before.intersect(reach) == Some(before);
        if kept == needed && (!EFFECTS || is_sound()) {
            return Some(Damage::new());
        }

        let window = with_slack(self.outward(needed), before, grid).intersect(reach)?;
        // A tile that was painted only in part is painted again if more of it is now wanted.
        let (whole, all) = (self.inward(before), self.outward(window));
        let kept = Rect {
            left: if before.left > window.left {
                whole.left
            } else {
                all.left
            },
            top: if before.top > window.top {
                whole.top
            } else {
                all.top
            },
            right: if before.right < window.right {
                whole.right
            } else {
                all.right
            },
            bottom: if before.bottom < window.bottom {
                whole.bottom
            } else {
                all.bottom
            },
        };
        let kept = kept.intersect(all)?;
        for gone in around(kept, self.outward(before)) {
            let has_left = gone.top >= kept.bottom || gone.bottom <= kept.top;
            self.free(memory, gone, has_left);
        }
        let bands = (all.top - self.anchor[1]) / SIDES[1] + i32::from(self.corner[1]);
        self.corner = [
            self.column(all.left) as u16,
            bands.rem_euclid(self.layout.bands.into()) as u16,
        ];
        (self.anchor, self.window) = ([all.left, all.top], window);
        Some(around(kept, all))
    }

    /// The same window in a larger ring, which is written to `new`.
    #[cfg(feature = "alloc")]
    pub(crate) fn widened(&self, old: &[u8], grid: GridSize, new: &mut [u8]) -> Self {
        let wider = Self {
            layout: self.widest(grid).layout,
            corner: [0; 2],
            ..*self
        };
        let (from, to) = (self.layout, wider.layout);
        let tiles = &old[from.records_bytes()..][..self.unused as usize * from.tile_bytes()];
        new[to.records_bytes()..][..tiles.len()].copy_from_slice(tiles);

        let all = self.outward(self.window);
        for y in (all.top..all.bottom).step_by(ROWS) {
            let (old, new) = (&old[self.record_at(y)..], &mut new[wider.record_at(y)..]);
            BandHeader::read(old).write(new);
            for (index, x) in (all.left..all.right).step_by(BLOCK).enumerate() {
                write(
                    new,
                    to.slot_at(index),
                    read::<TileIndex>(old, from.slot_at(self.column(x))),
                );
                for row in (0..ROWS).filter(|_| index % super::ring_layout::GROUP == 0) {
                    write(
                        new,
                        to.summary_at(row, index),
                        from.summary(old, row, self.column(x)),
                    );
                }
            }
        }
        wider
    }

    /// An empty ring that holds both this one's windows and `grid`, with some to spare.
    #[cfg(feature = "alloc")]
    pub(crate) fn widest(&self, GridSize([columns, bands]): GridSize) -> Self {
        let columns = columns.max(self.layout.columns.into());
        Self::new(
            GridSize([columns, (bands + bands / 8).max(self.layout.bands.into())]),
            self.layout.is_color,
        )
    }

    /// The ring's column for buffer column `x`, before it wraps.
    #[inline(always)]
    pub(super) fn column(&self, x: i32) -> usize {
        (i32::from(self.corner[0]) + ((x - self.anchor[0]) >> BLOCK.ilog2())) as usize
    }

    /// Where the record for row `y`, which the window's tiles hold, starts.
    #[inline(always)]
    pub(super) fn record_at(&self, y: i32) -> usize {
        let band = usize::from(self.corner[1]) + (y - self.anchor[1]) as usize / ROWS;
        // A remainder would be a library call on a Cortex-M0.
        let wrapped = band.checked_sub(self.layout.bands.into());
        wrapped.unwrap_or(band) * self.layout.record_bytes()
    }

    /// The tiles that `area` touches.
    pub(super) fn outward(&self, area: Rect) -> Rect {
        self.inward(area.grow(SIDES[0] - 1, SIDES[1] - 1))
    }

    /// The tiles that lie wholly in `area`.
    fn inward(&self, area: Rect) -> Rect {
        let down = |axis: usize, at: i32| at - ((at - self.anchor[axis]) & (SIDES[axis] - 1));
        let up = |axis: usize, at: i32| down(axis, at + SIDES[axis] - 1);
        Rect::new(
            up(0, area.left),
            up(1, area.top),
            down(0, area.right),
            down(1, area.bottom),
        )
    }

    /// Takes a slot. There must be [room](Self::room) for one more.
    #[inline(always)]
    pub(super) fn take(&mut self, tiles: &[u8]) -> TileIndex {
        self.used += 1;
        if self.freed == EMPTY {
            self.unused += 1;
            return self.unused - 1;
        }
        let earlier = read(tiles, self.freed as usize * self.layout.tile_bytes());
        core::mem::replace(&mut self.freed, earlier)
    }

    /// Frees the tiles of `area`, and its bands too if they have left the window.
    pub(super) fn free(&mut self, memory: &mut [u8], area: Rect, bands_have_left: bool) {
        let (records, tiles) = memory.split_at_mut(self.layout.records_bytes());
        let ring = *self;
        let mut free = |slot: TileIndex| {
            write(
                tiles,
                slot as usize * ring.layout.tile_bytes(),
                core::mem::replace(&mut self.freed, slot),
            );
            self.used -= 1;
        };
        for y in (area.top..area.bottom).step_by(ROWS) {
            let record = &mut records[ring.record_at(y)..];
            let shared = BandHeader::read(record).shared;
            for x in (area.left..area.right).step_by(BLOCK) {
                let slot = read(record, ring.layout.slot_at(ring.column(x)));
                if slot > SOLID && slot != shared && !(EFFECTS && slot == STALE) {
                    free(slot);
                }
            }
            if bands_have_left {
                BandHeader::default().write(record);
                if shared > SOLID {
                    free(shared);
                }
            }
        }
    }
}

/// Adds to `window` a line of the tiles that were held `before`, where `grid` has room for it.
fn with_slack(mut window: Rect, before: Rect, GridSize(most): GridSize) -> Rect {
    let axes = [
        (
            &mut window.left,
            &mut window.right,
            before.left..before.right,
        ),
        (
            &mut window.top,
            &mut window.bottom,
            before.top..before.bottom,
        ),
    ];
    for (axis, (start, end, before)) in axes.into_iter().enumerate() {
        if *end - *start >= most[axis] as i32 * SIDES[axis] {
            continue;
        }
        if before.start <= *start - SIDES[axis] {
            *start -= SIDES[axis];
        } else if before.end >= *end + SIDES[axis] {
            *end += SIDES[axis];
        }
    }
    window
}
