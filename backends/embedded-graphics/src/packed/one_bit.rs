//! From rows of grey to rows of bits, eight pixels at a time.

use crate::format::Dither;

/// Dithers row `y` of the screen into `bits`, each byte of which is XORed with `flip`. Bits past
/// the end of the row are left alone.
#[inline(never)]
pub(super) fn pack(greys: &[u8], y: i32, flip: u8, bits: &mut [u8]) {
    let thresholds = u32::from_le_bytes([0, 1, 2, 3].map(|x| Dither::at(x, y).threshold()));
    let (whole, rest) = greys.as_chunks::<8>();
    let (bits, last) = bits.split_at_mut(whole.len());
    // A small CPU loads a word at once only if it knows that the word is aligned.
    match bytemuck::try_cast_slice::<_, [u32; 2]>(whole) {
        Ok(aligned) => pack_eights(aligned, thresholds, bits),
        Err(_) => pack_eights(whole, thresholds, bits),
    }
    if flip != 0 {
        bits.iter_mut().for_each(|byte| *byte ^= flip);
    }
    if !rest.is_empty() {
        let (mut padded, mut byte, kept) = ([0; 8], [0], u8::MAX >> rest.len());
        padded[..rest.len()].copy_from_slice(rest);
        pack_eights(&[padded], thresholds, &mut byte);
        last[0] = last[0] & kept | (byte[0] ^ flip) & !kept;
    }
}

/// It has no branch, which is quicker than skipping bytes that repeat.
#[inline(never)]
fn pack_eights(eights: &[impl bytemuck::Pod], thresholds: u32, bits: &mut [u8]) {
    // If the compiler saw that these are constants, it would load them again for each use.
    let [low_bits, gather] = core::hint::black_box([0x7f7f_7f7f, 0x0804_0201]);
    // Thresholds are even. Halved, one adds to a grey within its byte, whose top bit is the carry.
    let carries =
        |greys: u32| ((u32::from_le(greys) >> 1 & low_bits) + (thresholds >> 1)) & !low_bits;
    for (&eight, byte) in eights.iter().zip(bits) {
        let [left, right] = bytemuck::cast::<_, [u32; 2]>(eight);
        // The product lines up the eight carries in its top byte, the leftmost pixel first.
        *byte = ((carries(left) >> 3 | carries(right) >> 7).wrapping_mul(gather) >> 24) as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::{Dither, pack};

    #[test]
    fn every_grey_packs_as_it_would_alone_at_any_alignment_and_width() {
        // Each grey is met in each column, both in a flat stretch and beside others.
        let greys: [u8; 256 * 32] = core::array::from_fn(|at| match at % 32 {
            ..24 => (at / 32) as u8,
            place => (at / 32 + 37 * place) as u8,
        });
        for (start, y, flip) in (0..64).map(|case| (case % 8, case as i32 / 8, [0, 255][case / 32]))
        {
            let (row, mut bits) = (&greys[start..], [0x5a; 1025]);
            pack(row, y, flip, &mut bits);
            for x in 0..8 * bits.len() {
                let expected = row.get(x).map_or(0x5a >> (7 - x % 8), |&grey| {
                    Dither::at(x as i32, y).quantize(grey, 1) ^ flip
                });
                assert_eq!(bits[x / 8] >> (7 - x % 8) & 1, expected & 1, "at {x}, {y}");
            }
        }
    }
}
