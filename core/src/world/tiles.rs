//! The walk over the tiles that an area touches.

use super::floor;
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
    side: i64,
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
}

impl Tiles {
    pub(super) fn new(origin: [i64; 2], side_px: f64, area: Rect) -> Self {
        const ONE: f64 = (1_u64 << FRACTION_BITS) as f64;
        const SMALLEST: i64 = (MIN_TILE_SIZE * MIN_ZOOM * ONE) as i64;
        const LARGEST: i64 = (MAX_TILE_SIZE * MAX_ZOOM * ONE) as i64;
        const REACHABLE: Rect = Rect::new(0, 0, 0, 0).grow(1 << 30, 1 << 30);

        let area = area.intersect(REACHABLE);
        let Rect {
            left,
            top,
            right,
            bottom,
        } = area.unwrap_or_default();
        let side = ((side_px * ONE) as i64).clamp(SMALLEST, LARGEST);
        let per_pixel = ONE / side as f64;
        let column = Cursor::holding(left, origin[0], side, per_pixel);
        Self {
            side,
            first_column: column,
            column,
            row: Cursor::holding(top, origin[1], side, per_pixel),
            right: i64::from(right) << FRACTION_BITS,
            bottom: if area.is_some() {
                i64::from(bottom) << FRACTION_BITS
            } else {
                i64::MIN
            },
        }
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
            side: self.side >> TO_FIXED,
        };
        self.column.advance(1, self.side);
        if self.column.start >= self.right {
            self.column = self.first_column;
            self.row.advance(1, self.side);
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
    side: i64,
}

impl Tile {
    /// The tile's column and row. Tile `[0, 0]` has its top left corner at the world's origin.
    pub const fn index(&self) -> [i64; 2] {
        [self.column.index, self.row.index]
    }

    /// The tile's rolls under `seed`.
    #[inline]
    pub const fn dice(&self, seed: i32) -> TileDice {
        TileDice::new(self.column.index, self.row.index, seed)
    }

    /// The buffer x that lies `roll` of the way across the tile.
    #[inline]
    pub fn x(&self, roll: Roll) -> Fixed {
        self.along(self.column, roll)
    }

    /// The buffer y that lies `roll` of the way down the tile.
    #[inline]
    pub fn y(&self, roll: Roll) -> Fixed {
        self.along(self.row, roll)
    }

    #[inline]
    fn along(&self, cursor: Cursor, roll: Roll) -> Fixed {
        Fixed::saturate((cursor.start + self.side * i64::from(roll.to_bits())) >> TO_FIXED)
    }
}
