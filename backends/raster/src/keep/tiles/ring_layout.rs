//! Where each thing lies in a store's memory: a record for each band of rows, and then the tiles.

use bytemuck::{Pod, pod_read_unaligned};

use crate::features::COLOR;
use crate::keep::spans::{BLOCK, Block};

/// The rows in a tile, and so in a band. A tile is one block wide.
pub(crate) const ROWS: usize = 8;
pub(super) type TileBytes = [Block; ROWS];
pub(super) const TILE_BYTES: usize = size_of::<TileBytes>();

/// A tile's place among those of its store.
pub(super) type TileIndex = u32;
/// Every empty tile is this one.
pub(super) const EMPTY: TileIndex = 0;
/// Every solid tile is this one.
pub(super) const SOLID: TileIndex = 1;
/// No slot: the tile is to be painted again before the layer is read.
pub(super) const STALE: TileIndex = TileIndex::MAX;

/// The columns that one word of a row's summary describes.
pub(super) const GROUP: usize = u64::BITS as usize;
const CACHE_LINE: usize = 64;

/// The size of a ring of tiles, which wraps round on both axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RingLayout {
    /// A power of two.
    pub(super) columns: u16,
    pub(super) bands: u16,
    /// Whether a tile has four bytes for each pixel. A block is then flat where it is opaque.
    pub(super) is_color: bool,
}

/// What the tiles of a band have in common. It is all zeros until the band is painted.
#[derive(Clone, Copy, Default)]
pub(super) struct BandHeader {
    /// The level of each row's flat blocks.
    pub(super) levels: [u8; ROWS],
    /// The tile that stands for many, where each row is level from end to end.
    pub(super) shared: TileIndex,
}

impl BandHeader {
    const BYTES: usize = 16;

    pub(super) fn read(record: &[u8]) -> Self {
        Self {
            levels: read(record, 0),
            shared: read(record, ROWS),
        }
    }

    pub(super) fn write(self, record: &mut [u8]) {
        write(record, 0, self.levels);
        write(record, ROWS, self.shared);
    }
}

impl RingLayout {
    pub(super) const fn holding([columns, bands]: [usize; 2], is_color: bool) -> Self {
        Self {
            columns: columns.next_power_of_two() as u16,
            bands: bands as u16,
            is_color,
        }
    }

    pub(super) const fn holds(self, [columns, bands]: [usize; 2]) -> bool {
        columns <= self.columns as usize && bands <= self.bands as usize
    }

    /// A power of two.
    #[inline(always)]
    const fn groups(self) -> usize {
        (self.columns as usize).div_ceil(GROUP)
    }

    #[inline(always)]
    pub(super) const fn record_bytes(self) -> usize {
        self.slots_start() + self.columns as usize * size_of::<TileIndex>()
    }

    #[inline(always)]
    pub(super) const fn tile_bytes(self) -> usize {
        if COLOR && self.is_color {
            4 * TILE_BYTES
        } else {
            TILE_BYTES
        }
    }

    /// Where the tiles start.
    #[inline(always)]
    pub(super) const fn records_bytes(self) -> usize {
        (self.bands as usize * self.record_bytes()).next_multiple_of(CACHE_LINE)
    }

    /// The bytes of a store with room for this many tiles of its own.
    pub(super) const fn bytes(self, tiles: usize) -> usize {
        self.records_bytes() + (SOLID as usize + 1 + tiles) * self.tile_bytes()
    }

    /// Where a record has the flat and the varying blocks of the group that holds `column`.
    #[inline(always)]
    pub(super) const fn summary_at(self, row: usize, column: usize) -> usize {
        let group = (column / GROUP) & (self.groups() - 1);
        BandHeader::BYTES + (row * self.groups() + group) * size_of::<[u64; 2]>()
    }

    /// The flat and the varying blocks of a row, from `column` on.
    #[inline(always)]
    pub(super) fn summary(self, record: &[u8], row: usize, column: usize) -> [u64; 2] {
        let [first, next]: [[u64; 2]; 2] = [
            read(record, self.summary_at(row, column)),
            read(record, self.summary_at(row, column.wrapping_add(GROUP))),
        ];
        let join = |kind: usize| {
            (u128::from(next[kind]) << GROUP | u128::from(first[kind])) >> (column % GROUP)
        };
        [join(0) as u64, join(1) as u64]
    }

    #[inline(always)]
    const fn slots_start(self) -> usize {
        BandHeader::BYTES + ROWS * self.groups() * size_of::<[u64; 2]>()
    }

    /// Where a record has the slot of a column's tile.
    #[inline(always)]
    pub(super) const fn slot_at(self, column: usize) -> usize {
        self.slots_start() + (column & (self.columns as usize - 1)) * size_of::<TileIndex>()
    }
}

const _: () = assert!(BLOCK.is_power_of_two() && ROWS.is_power_of_two());

#[inline(always)]
pub(super) fn read<T: Pod>(bytes: &[u8], at: usize) -> T {
    pod_read_unaligned(&bytes[at..at + size_of::<T>()])
}

#[inline(always)]
pub(super) fn write<T: Pod>(bytes: &mut [u8], at: usize, value: T) {
    bytes[at..at + size_of::<T>()].copy_from_slice(bytemuck::bytes_of(&value));
}
