//! The walk over the tiles that an area touches.

use super::{Period, floor};
use crate::limits::{MAX_TILE_SIZE, MAX_ZOOM, MIN_TILE_SIZE, MIN_ZOOM};
use crate::{Fixed, Rect, Roll, TileDice};

/// Positions here have 32 bits below the point, so that a tile a billion units out is still
/// within a hundredth of a pixel of its place.
const FRACTION_BITS: u32 = 32;
const TO_FIXED: u32 = FRACTION_BITS - Fixed::FRACTION_BITS;

/// The tiles that overlap an area, row by row. Made by [`Sheet::tiles`](crate::Sheet::tiles).
///
/// ```
/// use multiplane::{Sheet, View};
///
/// let sheet = Sheet::new(&View::new(100, 40)?, [1.0, 1.0]);
/// let tiles: Vec<_> = sheet.tiles(64.0, sheet.window()).map(|tile| tile.index()).collect();
/// assert_eq!(tiles, [[-1, -1], [0, -1], [-1, 0], [0, 0]]);
/// # Ok::<(), multiplane::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tiles {
    sides: [i64; 2],
    /// The index at which each axis starts again from 0, which changes nothing if it is 0.
    counts: [i64; 2],
    /// How much longer than was asked a tile is on each axis, times 2^16.
    stretch: Option<[u32; 2]>,
    salt: i32,
    first_column: Cursor,
    column: Cursor,
    row: Cursor,
    right: i64,
    bottom: i64,
}

/// A tile's number along one axis, and where it starts in the buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cursor {
    index: i64,
    start: i64,
}

impl Cursor {
    /// The tile that holds buffer coordinate `at`.
    fn holding(at: i32, origin: i64, side: i64, per_pixel: f64) -> Self {
        let index = floor((origin + i64::from(at)) as f64 * per_pixel);
        // Both terms may wrap, but their difference is small, and so it is exact.
        let start = index
            .wrapping_mul(side)
            .wrapping_sub(origin << FRACTION_BITS);
        let mut cursor = Self { index, start };
        let at = i64::from(at) << FRACTION_BITS;
        if !(0..side).contains(&at.wrapping_sub(start)) {
            cursor.advance(at.wrapping_sub(start).div_euclid(side), side);
        }
        cursor
    }

    fn advance(&mut self, tiles: i64, side: i64) {
        self.index = self.index.wrapping_add(tiles);
        self.start = self.start.wrapping_add(tiles.wrapping_mul(side));
    }

    #[inline(always)]
    fn step(&mut self, side: i64, count: i64) {
        self.advance(1, side);
        if self.index == count {
            self.index = 0;
        }
    }
}

impl Tiles {
    /// `origin` and `salt` are the sheet's.
    pub(super) fn new((origin, salt): ([i64; 2], i32), sides_px: [f64; 2], area: Rect) -> Self {
        const ONE: f64 = (1_u64 << FRACTION_BITS) as f64;
        const SMALLEST: i64 = (MIN_TILE_SIZE * MIN_ZOOM * ONE) as i64;
        // A tile can stretch by half.
        const LARGEST: i64 = (1.5 * MAX_TILE_SIZE * MAX_ZOOM * ONE) as i64;
        const REACHABLE: Rect = Rect::new(0, 0, 0, 0).grow(1 << 30, 1 << 30);

        let area = area.intersect(REACHABLE);
        let Rect {
            left,
            top,
            right,
            bottom,
        } = area.unwrap_or_default();
        let measure = |side_px: f64| {
            let side = ((side_px * ONE) as i64).clamp(SMALLEST, LARGEST);
            (side, ONE / side as f64)
        };
        let across = measure(sides_px[0]);
        let is_square = sides_px[0].to_bits() == sides_px[1].to_bits();
        let down = if is_square {
            across
        } else {
            measure(sides_px[1])
        };
        let column = Cursor::holding(left, origin[0], across.0, across.1);
        Self {
            sides: [across.0, down.0],
            counts: [0; 2],
            stretch: None,
            salt,
            first_column: column,
            column,
            row: Cursor::holding(top, origin[1], down.0, down.1),
            right: i64::from(right) << FRACTION_BITS,
            bottom: if area.is_some() {
                i64::from(bottom) << FRACTION_BITS
            } else {
                i64::MIN
            },
        }
    }

    /// The tiles of a sheet that repeats.
    pub(super) fn stretched(
        sheet: ([i64; 2], i32),
        periods: [Option<Period>; 2],
        zoom: f64,
        tile_size: f64,
        area: Rect,
    ) -> Self {
        let tile_size = tile_size.clamp(MIN_TILE_SIZE, MAX_TILE_SIZE);
        let [(columns, width, wider), (rows, height, taller)] = periods.map(|period| {
            period.map_or((0, tile_size * zoom, 1.0), |period| {
                let wanted = period.units / tile_size;
                let count = libm::round(wanted).max(1.0);
                (count as i64, period.pixels as f64 / count, wanted / count)
            })
        });
        let mut tiles = Self::new(sheet, [width, height], area);
        for (cursor, count) in [(&mut tiles.column, columns), (&mut tiles.row, rows)] {
            cursor.index = cursor
                .index
                .checked_rem_euclid(count)
                .unwrap_or(cursor.index);
        }
        Self {
            counts: [columns, rows],
            stretch: Some([wider, taller].map(|stretch| (stretch * 65_536.0) as u32)),
            first_column: tiles.column,
            ..tiles
        }
    }

    /// Only those of the first row, for things that stand in a line.
    #[must_use]
    pub fn first_row(mut self) -> Self {
        self.bottom = self.bottom.min(self.row.start + 1);
        self.stretch = self.stretch.map(|[wider, _]| [wider, 1 << 16]);
        self
    }

    /// If the sheet repeats on an axis (0 is x): after how many tiles, and their stretch times 2^16.
    pub fn repeat(&self, axis: usize) -> Option<(i64, u32)> {
        Some((self.counts[axis], self.stretch?[axis])).filter(|&(count, _)| count > 0)
    }

    /// What to give [`TileDice::count`] for this `mean`, so that stretched tiles keep their density.
    pub fn mean(&self, mean: u64) -> u64 {
        let stretch = self.stretch.into_iter().flatten();
        stretch.fold(mean, |mean, stretch| (mean * u64::from(stretch)) >> 16)
    }
}

impl Iterator for Tiles {
    type Item = Tile;

    #[inline]
    fn next(&mut self) -> Option<Tile> {
        if self.row.start >= self.bottom {
            return None;
        }
        let tile = Tile {
            column: self.column,
            row: self.row,
            sides: [self.sides[0] >> TO_FIXED, self.sides[1] >> TO_FIXED],
            salt: self.salt,
        };
        self.column.step(self.sides[0], self.counts[0]);
        if self.column.start >= self.right {
            self.column = self.first_column;
            self.row.step(self.sides[1], self.counts[1]);
        }
        Some(tile)
    }
}

impl core::iter::FusedIterator for Tiles {}

/// One square of a layer's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    column: Cursor,
    row: Cursor,
    sides: [i64; 2],
    salt: i32,
}

impl Tile {
    /// The tile's column and row. Tile `[0, 0]` has its top left corner at the world's origin.
    pub const fn index(&self) -> [i64; 2] {
        [self.column.index, self.row.index]
    }

    /// The tile's rolls under `seed`, in the world that the view's seed chooses.
    #[inline]
    pub const fn dice(&self, seed: i32) -> TileDice {
        TileDice::new(
            self.column.index,
            self.row.index,
            seed.wrapping_add(self.salt),
        )
    }

    /// The buffer x that lies `roll` of the way across the tile.
    #[inline]
    pub fn x(&self, roll: Roll) -> Fixed {
        along(self.column, self.sides[0], roll)
    }

    /// The buffer y that lies `roll` of the way down the tile.
    #[inline]
    pub fn y(&self, roll: Roll) -> Fixed {
        along(self.row, self.sides[1], roll)
    }
}

#[cfg_attr(target_arch = "arm", inline(never))]
fn along(cursor: Cursor, side: i64, roll: Roll) -> Fixed {
    let within = match u32::try_from(side) {
        Ok(side) => roll.times(side) as i64,
        Err(_) => side * i64::from(roll.to_bits()),
    };
    Fixed::saturate((cursor.start + within) >> TO_FIXED)
}
