//! The masks of baked format 2, which are sampled where they lie.
//!
//! A mask is cut into cells of 4 x 4 texels, and only those that an edge passes through are stored.
//!
//! | Part | Holds |
//! |---|---|
//! | The map | A byte for each cell, row by row. Under [`FIRST_STORED`], the cell is flat: [`SOLID`] tells at which level, and the rest is its reach. From there on, it numbers the stored cells of its group |
//! | The groups | For each [`GROUP`] bytes of the map, and for its end, the cells stored before it, in two bytes, low first |
//! | The cells | A level of four bits for each texel, row by row, low first |
//!
//! A sample reads the texels to the right of its own and below it, so a cell is flat only if those
//! are all empty too, or all solid.

pub(super) const SIDE: usize = Packed::CELL as usize;
pub(super) const CELL_BYTES: usize = SIDE * SIDE / 2;
pub(super) const GROUP: usize = 128;
pub(super) const SOLID: u8 = 32;
pub(super) const FIRST_STORED: u8 = 2 * SOLID;

/// The coverage of each level over the last.
pub(super) const LEVEL: u8 = 17;

/// A packed mask, for `multiplane-raster`. Other backends call [`Mask::unpack`](crate::Mask::unpack).
///
/// Damaged bytes give wrong texels, and nothing worse.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Packed<'a> {
    map: &'a [u8],
    columns: usize,
    groups: &'a [[u8; 2]],
    cells: &'a [[u8; CELL_BYTES]],
}

/// What a sample finds, by the cell of its top left texel.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum PackedCell<'a> {
    /// It is empty or solid, and so is any sample within `reach` texels on both axes.
    Flat { is_solid: bool, reach: u8 },
    /// It depends on the texel.
    Stored(&'a [u8; CELL_BYTES]),
}

impl<'a> Packed<'a> {
    /// The side of a cell, in texels.
    pub const CELL: u32 = 4;
    /// The [corners](Self::corners) of a sample that is solid.
    pub const SOLID_CORNERS: u32 = 0x00ff_00ff;

    /// Reads the start of `bytes`. `None` if they are too few.
    pub(super) fn new(bytes: &'a [u8], size: [u16; 2]) -> Option<Self> {
        let [columns, rows] = size.map(|side| usize::from(side).div_ceil(SIDE));
        let (map, rest) = bytes.split_at_checked(columns * rows)?;
        let (groups, rest) = rest.split_at_checked(2 * map.len().div_ceil(GROUP) + 2)?;
        let count = u16::from_le_bytes(*groups.last_chunk()?);
        Some(Self {
            map,
            columns,
            groups: groups.as_chunks().0,
            cells: rest.as_chunks().0.get(..count.into())?,
        })
    }

    pub(super) const fn byte_count(&self) -> usize {
        self.map.len() + size_of_val(self.groups) + size_of_val(self.cells)
    }

    /// The cell that holds a texel.
    #[inline(always)]
    pub fn cell(&self, [x, y]: [usize; 2]) -> PackedCell<'a> {
        let at = y / SIDE * self.columns + x / SIDE;
        let byte = self.map.get(at).copied().unwrap_or(0);
        let stored = byte.checked_sub(FIRST_STORED).and_then(|nth| {
            let before = u16::from_le_bytes(*self.groups.get(at / GROUP)?);
            self.cells.get(usize::from(before) + usize::from(nth))
        });
        stored.map_or(
            PackedCell::Flat {
                is_solid: byte >= SOLID,
                reach: byte % SOLID,
            },
            PackedCell::Stored,
        )
    }

    /// The levels that a sample reads at a texel of a stored `cell`: its own and the next in the
    /// low byte, and the two below them in the third.
    #[inline(always)]
    pub fn corners(&self, cell: &[u8; CELL_BYTES], [x, y]: [usize; 2]) -> u32 {
        let lower = match y % SIDE {
            3 => self.row(x, y + 1),
            _ => row(cell, y + 1),
        };
        let rows = (row(cell, y) | lower << 16) >> (x % SIDE * 4);
        match x % SIDE {
            3 => rows & 0x000f_000f | self.next_column(x, y),
            _ => rows & 0x00ff_00ff,
        }
    }

    /// The coverage of the left [corners](Self::corners), in their first and third bytes, and that of
    /// the right ones.
    #[inline(always)]
    pub fn coverage(corners: u32) -> [u32; 2] {
        [corners, corners >> 4].map(|pair| (pair & 0x000f_000f) * u32::from(LEVEL))
    }

    /// The right half of the corners at the last column of a cell.
    #[inline(never)]
    fn next_column(&self, x: usize, y: usize) -> u32 {
        let rows = match self.cell([x + 1, y]) {
            PackedCell::Flat { is_solid, .. } => u32::from(is_solid).wrapping_neg(),
            PackedCell::Stored(cell) if y % SIDE == 3 => {
                row(cell, y) | self.row(x + 1, y + 1) << 16
            }
            PackedCell::Stored(cell) => row(cell, y) | row(cell, y + 1) << 16,
        };
        (rows & 0x000f_000f) << 4
    }

    pub(super) fn texel(&self, [x, y]: [usize; 2]) -> u8 {
        (self.row(x, y) >> (x % SIDE * 4)) as u8 % 16 * LEVEL
    }

    /// The levels of the row of a cell that holds a texel.
    #[inline(never)]
    fn row(&self, x: usize, y: usize) -> u32 {
        match self.cell([x, y]) {
            PackedCell::Flat { is_solid, .. } => u32::from(is_solid) * 0xffff,
            PackedCell::Stored(cell) => row(cell, y),
        }
    }
}

#[inline(always)]
fn row(cell: &[u8; CELL_BYTES], y: usize) -> u32 {
    u16::from_le_bytes(cell.as_chunks().0[y % SIDE]).into()
}
