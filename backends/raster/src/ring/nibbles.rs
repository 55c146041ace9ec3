//! Lines of 4-bit coverage. The left pixel of a byte is its low half.

/// The pixels in a `u32`.
pub(crate) const WORD: usize = 8;
/// The levels of coverage.
pub(crate) const LEVELS: usize = 16;

#[inline(always)]
pub(crate) fn level(line: &[u8], column: usize) -> usize {
    usize::from(line[column / 2] >> (column % 2 * 4)) % LEVELS
}

#[inline(always)]
pub(crate) const fn coverage(level: usize) -> u8 {
    level as u8 * 17
}

/// Rounds each byte of a word to the nearest level.
#[inline(always)]
const fn quantize(bytes: u32) -> u32 {
    const LOW: u32 = 0x0f0f_0f0f;
    (bytes - (bytes >> 4 & LOW) + 0x0808_0808) >> 4 & LOW
}

pub(super) fn store(line: &mut [u8], column: usize, coverage: &[u8]) {
    let store_each = |line: &mut [u8], column: usize, coverage: &[u8]| {
        for (column, &pixel) in (column..).zip(coverage) {
            let (pair, shift) = (&mut line[column / 2], column % 2 * 4);
            *pair = *pair & (0xf0 >> shift) | (quantize(pixel.into()) as u8) << shift;
        }
    };
    let (head, body) = coverage.split_at((column % 2).min(coverage.len()));
    store_each(line, column, head);
    let column = column + head.len();
    let (fours, tail) = body.as_chunks();
    for (pairs, &four) in line[column / 2..].as_chunks_mut().0.iter_mut().zip(fours) {
        let levels = quantize(u32::from_le_bytes(four));
        let packed = levels | levels >> 4;
        *pairs = [packed as u8, (packed >> 16) as u8];
    }
    store_each(line, column + 4 * fours.len(), tail);
}
