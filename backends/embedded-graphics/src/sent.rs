//! Which rows have changed since they were sent.

use crate::Rows;
use crate::format::PixelFormat;

/// The hash of a row that the display may not hold. A row that has it is always sent.
const UNKNOWN: u32 = 0;

/// Remembers what a display holds, so that rows which have not changed need not be sent again.
///
/// It keeps a 32-bit hash of each row's pixels, so it sees the game's own drawing too. A changed
/// row whose hash is the same, about one in four billion, is missed until it changes again.
///
/// ```
/// use multiplane_embedded_graphics::SentRows;
///
/// let mut hashes = [0; 240];
/// let mut sent = SentRows::new(&mut hashes);
/// assert!(sent.row_changed(7, &[0xaa; 50]));
/// assert!(!sent.row_changed(7, &[0xaa; 50]));
/// ```
#[derive(Debug)]
pub struct SentRows<'a> {
    hashes: &'a mut [u32],
}

impl<'a> SentRows<'a> {
    /// Knows of no row yet. Lend a word for each: rows past the last always count as changed.
    pub fn new(hashes: &'a mut [u32]) -> Self {
        hashes.fill(UNKNOWN);
        Self { hashes }
    }

    /// Makes every row count as changed. Call it if sending fails, or the display is reset or drawn
    /// on in another way.
    pub fn forget(&mut self) {
        self.hashes.fill(UNKNOWN);
    }

    /// Those of `rows` from the first that has changed to the last, which now count as sent.
    pub fn changed<'p, F: PixelFormat>(&mut self, rows: Rows<'p, F>) -> Option<Rows<'p, F>> {
        let mut changed = rows
            .lines()
            .filter_map(|(y, bytes)| self.row_changed(y as u32, bytes).then_some(y));
        let first = changed.next()?;
        let last = changed.last().unwrap_or(first);
        Some(rows.part(first..last + 1))
    }

    /// Whether row `y` held other `bytes` when it was last asked about. It now counts as sent.
    ///
    /// This serves a framebuffer, or a [`PackedFrame`](crate::PackedFrame) for a panel that takes
    /// single rows.
    pub fn row_changed(&mut self, y: u32, bytes: &[u8]) -> bool {
        let Some(kept) = self.hashes.get_mut(y as usize) else {
            return true;
        };
        let hash = hash(bytes);
        core::mem::replace(kept, hash) != hash || hash == UNKNOWN
    }
}

/// Each step is invertible, so a change within one word always changes the hash.
fn hash(bytes: &[u8]) -> u32 {
    // Without the rotation, changes to two words' top bits would cancel.
    let step = |hash: u32, word: u32| (hash.rotate_left(5) ^ word).wrapping_mul(0x9e37_79b5);
    let (words, rest) = bytes.as_chunks::<4>();
    // A small CPU loads a word at once only if it knows that the word is aligned.
    let hash = match bytemuck::try_cast_slice(words) {
        Ok(aligned) => aligned.iter().copied().fold(1, step),
        Err(_) => words.iter().copied().map(u32::from_ne_bytes).fold(1, step),
    };
    rest.iter().copied().map(u32::from).fold(hash, step)
}

#[cfg(test)]
mod tests {
    use super::hash;

    #[test]
    fn a_hash_sees_each_bit_and_each_pair_of_like_bits_but_not_alignment() {
        let bytes = [0x3c; 43];
        let plain = hash(&bytes[..39]);
        assert!((1..4).all(|start| hash(&bytes[start..][..39]) == plain));
        for (first, bit) in (0..39 * 8).map(|at| (at / 8, 1 << (at % 8))) {
            let mut one = bytes;
            one[first] ^= bit;
            assert_ne!(hash(&one[..39]), plain);
            for second in first + 1..39 {
                let mut two = one;
                two[second] ^= bit;
                assert_ne!(hash(&two[..39]), plain, "{first}, {second}, {bit}");
            }
        }
    }
}
