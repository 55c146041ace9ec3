//! From baked format 1 to format 2.

use alloc::vec::Vec;

use super::atlas::{Atlas, Entry, Header};
use super::mask::{Mask, MaskStyle};
use super::packed::{CELL_BYTES, FIRST_STORED, GROUP, SIDE, SOLID, WITHIN_GAP, WITHIN_INK};
use crate::{Error, Fingerprint};

/// The same masks, packed.
pub(super) fn atlas(plain: &Atlas<'_>) -> Result<Vec<u8>, Error> {
    let header = Header {
        style: MaskStyle::PACKED,
        key: plain.key().and(Fingerprint::of("packed")),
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
        write_mask(&Codes::new(&mask), &mut bytes)?;
    }
    Ok(bytes)
}

/// The code of each texel, in whole cells.
struct Codes {
    width: usize,
    codes: Vec<u8>,
}

impl Codes {
    fn new(mask: &Mask<'_>) -> Self {
        let size = [mask.width(), mask.height()].map(|side| side as usize);
        let level = |x: usize, y: usize| match x < size[0] && y < size[1] {
            true => ((u32::from(mask.texels()[y * size[0] + x]) * 13 + 127) / 255) as u8,
            false => 0,
        };
        let [width, height] = size.map(|side| side.next_multiple_of(SIDE));
        let code = |at: usize| {
            let (x, y) = (at % width, at / width);
            match [
                level(x, y),
                level(x + 1, y),
                level(x, y + 1),
                level(x + 1, y + 1),
            ] {
                [0, 0, 0, 0] => WITHIN_GAP,
                [13, 13, 13, 13] => WITHIN_INK,
                [own, ..] => own + 1,
            }
        };
        Self {
            width,
            codes: (0..width * height).map(code).collect(),
        }
    }

    /// For each texel, how far on both axes it is to the nearest that an edge touches.
    fn distances(&self) -> Vec<u8> {
        let is_flat = |&code| matches!(code, WITHIN_GAP | WITHIN_INK);
        let mut distances: Vec<u8> = (self.codes.iter())
            .map(|code| u8::from(is_flat(code)) * SOLID)
            .collect();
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

fn write_mask(texels: &Codes, bytes: &mut Vec<u8>) -> Result<(), Error> {
    let distances = texels.distances();
    let (mut groups, mut cells) = (Vec::new(), Vec::<[u8; CELL_BYTES]>::new());
    let mut first = 0;
    for nth in 0..texels.codes.len() / (SIDE * SIDE) {
        if nth % GROUP == 0 {
            first = cells.len();
            groups.push(first);
        }
        let codes = texels.cell(&texels.codes, nth);
        let nearest = texels.cell(&distances, nth).into_iter().min().unwrap_or(0);
        if let Some(reach) = nearest.checked_sub(1) {
            bytes.push(u8::from(codes[0] == WITHIN_INK) * SOLID + reach);
            continue;
        }
        let cell = core::array::from_fn(|at| codes[2 * at] | codes[2 * at + 1] << 4);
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
