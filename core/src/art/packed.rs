//! The masks of baked format 2, which are sampled where they lie.
//!
//! A mask is cut into cells of 4 x 4 texels, and only those that an edge passes through are stored.
//!
//! | Part | Holds |
//! |---|---|
//! | The map | A byte for each cell, row by row. Under [`FIRST_STORED`], the cell is flat: [`SOLID`] tells at which level, and the rest is its reach. From there on, it numbers the stored cells of its group |
//! | The groups | For each [`GROUP`] bytes of the map, and for its end, the cells stored before it, in two bytes, low first |
//! | The cells | A code of four bits for each texel, row by row, low first |
//!
//! The lowest and highest codes are for a texel that is empty or solid, as are those to its right
//! and below it, so one code settles most samples. The other fourteen are even levels.

pub(super) const SIDE: usize = Packed::CELL as usize;
pub(super) const CELL_BYTES: usize = SIDE * SIDE / 2;
pub(super) const GROUP: usize = 128;
pub(super) const SOLID: u8 = 32;
pub(super) const FIRST_STORED: u8 = 2 * SOLID;

pub(super) const WITHIN_GAP: u8 = 0;
pub(super) const WITHIN_INK: u8 = 15;
const LEVELS: [u8; 16] = [
    0, 0, 20, 39, 59, 78, 98, 118, 137, 157, 177, 196, 216, 235, 255, 255,
];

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

    /// Whether a sample at a texel of a stored `cell` is solid, if it is that or empty.
    #[inline(always)]
    pub fn flat(cell: &[u8; CELL_BYTES], [x, y]: [usize; 2]) -> Option<bool> {
        match cell[y % SIDE * 2 + x / 2 % 2] >> (x % 2 * 4) & 15 {
            WITHIN_GAP => Some(false),
            WITHIN_INK => Some(true),
            _ => None,
        }
    }

    /// A texel of a stored `cell` and the one to its right, then the two below them.
    #[inline(always)]
    pub fn corners(&self, cell: &[u8; CELL_BYTES], [x, y]: [usize; 2]) -> [[u8; 2]; 2] {
        let mut upper = row(cell, y);
        let mut lower = match y % SIDE {
            3 => self.row([x, y + 1]),
            _ => row(cell, y + 1),
        };
        if x % SIDE == 3 {
            upper |= self.row([x + 1, y]) << 16;
            lower |= self.row([x + 1, y + 1]) << 16;
        }
        [upper, lower].map(|codes| {
            let codes = codes as usize >> (x % SIDE * 4);
            [LEVELS[codes % 16], LEVELS[codes / 16 % 16]]
        })
    }

    pub(super) fn texel(&self, [x, y]: [usize; 2]) -> u8 {
        LEVELS[(self.row([x, y]) as usize >> (x % SIDE * 4)) % 16]
    }

    /// The codes of the row of a cell that holds a texel.
    #[inline(never)]
    fn row(&self, texel: [usize; 2]) -> u32 {
        match self.cell(texel) {
            PackedCell::Flat { is_solid, .. } => u32::from(is_solid) * 0xffff,
            PackedCell::Stored(cell) => row(cell, texel[1]),
        }
    }
}

#[inline(always)]
fn row(cell: &[u8; CELL_BYTES], y: usize) -> u32 {
    u16::from_le_bytes(cell.as_chunks().0[y % SIDE]).into()
}
