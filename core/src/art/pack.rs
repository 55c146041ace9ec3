//! From baked format 1 to format 2.

use alloc::vec::Vec;

use super::atlas::{Atlas, Entry, Header};
use super::mask::{Mask, MaskStyle};
use super::packed::{CELL_BYTES, FIRST_STORED, GROUP, LEVEL, SIDE, SOLID};
use crate::{Error, Fingerprint};

/// The same masks, packed.
pub(super) fn atlas(plain: &Atlas<'_>) -> Result<Vec<u8>, Error> {
    let header = Header {
        style: MaskStyle::PACKED,
        key: plain.key().int(Fingerprint::of("packed").to_bits() as i64),
        ..plain.header
    };
    let (variants, levels) = (usize::from(header.variants), header.levels());
    let mut bytes = alloc::vec![0; Header::entry_offset(variants * levels)];
    header.write(&mut bytes);
    // They are measured on the plain masks, so that packing moves no stamp.
    for variant in 0..variants {
        bytes.extend(plain.sole(variant).into_iter().flat_map(i32::to_le_bytes));
    }
    for (variant, level) in (0..variants * levels).map(|at| (at / levels, at % levels)) {
        let both = plain.entry(variant, level).zip(plain.mask(variant, level));
        let (entry, mask) = both.expect("the atlas was baked here");
        let offset = bytes.len() as u32;
        Entry { offset, ..entry }
            .write(&mut bytes[Header::entry_offset(variant * levels + level)..]);
        write_mask(&Levels::new(&mask), &mut bytes)?;
    }
    Ok(bytes)
}

/// The level of each texel, in whole cells.
struct Levels {
    width: usize,
    levels: Vec<u8>,
}

impl Levels {
    fn new(mask: &Mask<'_>) -> Self {
        let size = [mask.width(), mask.height()].map(|side| side as usize);
        let [width, height] = size.map(|side| side.next_multiple_of(SIDE));
        let mut levels = alloc::vec![0; width * height];
        for (levels, texels) in levels.chunks_mut(width).zip(mask.texels().chunks(size[0])) {
            for (level, &texel) in levels.iter_mut().zip(texels) {
                *level = texel.saturating_add(LEVEL / 2) / LEVEL;
            }
        }
        Self { width, levels }
    }

    /// For each texel, how far on both axes it is to the nearest whose sample reads an edge.
    fn distances(&self) -> Vec<u8> {
        // The first and last texels of a row are empty, so it does no harm to read past its end.
        let level = |at: usize| self.levels.get(at).copied().unwrap_or(0);
        let is_flat = |at: usize| {
            let corners = [0, 1, self.width, self.width + 1].map(|on| level(at + on));
            corners == [0; 4] || corners == [15; 4]
        };
        let distances = (0..self.levels.len()).map(|at| u8::from(is_flat(at)) * SOLID);
        let mut distances: Vec<u8> = distances.collect();
        // One pass forward, and by turning the picture round, one back.
        for _ in 0..2 {
            for at in 0..distances.len() {
                let (has_left, has_right) = (at % self.width > 0, (at + 1) % self.width > 0);
                let earlier = [
                    (has_left, 1),
                    (has_right, self.width - 1),
                    (true, self.width),
                    (has_left, self.width + 1),
                ];
                for (_, back) in earlier.into_iter().filter(|&(has, back)| has && back <= at) {
                    distances[at] = distances[at].min(distances[at - back] + 1);
                }
            }
            distances.reverse();
        }
        distances
    }

    /// The part of a value for each texel that lies in the `nth` cell.
    fn cell(&self, values: &[u8], nth: usize) -> [u8; SIDE * SIDE] {
        let columns = self.width / SIDE;
        let corner = (nth / columns * self.width + nth % columns) * SIDE;
        core::array::from_fn(|at| values[corner + at / SIDE * self.width + at % SIDE])
    }
}

fn write_mask(texels: &Levels, bytes: &mut Vec<u8>) -> Result<(), Error> {
    let distances = texels.distances();
    let (mut groups, mut cells) = (Vec::new(), Vec::<[u8; CELL_BYTES]>::new());
    let mut first = 0;
    for nth in 0..texels.levels.len() / (SIDE * SIDE) {
        if nth % GROUP == 0 {
            first = cells.len();
            groups.push(first);
        }
        let levels = texels.cell(&texels.levels, nth);
        let nearest = texels.cell(&distances, nth).into_iter().min().unwrap_or(0);
        if let Some(reach) = nearest.checked_sub(1) {
            bytes.push(u8::from(levels[0] != 0) * SOLID + reach);
            continue;
        }
        let cell = core::array::from_fn(|at| levels[2 * at] | levels[2 * at + 1] << 4);
        let twin = cells[first..].iter().position(|&earlier| earlier == cell);
        bytes.push(FIRST_STORED + twin.unwrap_or(cells.len() - first) as u8);
        cells.extend(twin.is_none().then_some(cell));
    }
    let field = "the cells of 4 x 4 texels that hold an edge, in a packed mask";
    Error::check(field, cells.len() as f64, 0.0..=u16::MAX.into())?;
    groups.push(cells.len());
    bytes.extend(
        groups
            .iter()
            .flat_map(|&before| (before as u16).to_le_bytes()),
    );
    bytes.extend(cells.as_flattened());
    Ok(())
}
