//! Content hashes, which key everything that is kept between frames.

/// A 64-bit digest of the values that shape something, the same on every CPU.
///
/// Caches are keyed by content, never by address or by a counter, so that nothing stale can be
/// shown however systems and canvases are paired. It is not a cryptographic hash.
///
/// ```
/// use multiplane::Fingerprint;
///
/// let rain = |slant| Fingerprint::of("rain").float(slant).int(7);
/// assert_eq!(rain(0.25), rain(0.25));
/// assert_ne!(rain(0.25), rain(0.5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Starts a digest with the name of what it describes.
    pub fn of(name: &str) -> Self {
        Self(0x6d75_6c74_6970_6c61).bytes(name.as_bytes())
    }

    /// Adds an integer.
    #[inline(never)]
    pub const fn int(self, value: i64) -> Self {
        let mixed = (self.0 ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        Self(mixed ^ mixed >> 29)
    }

    /// Adds a number.
    pub const fn float(self, value: f64) -> Self {
        self.int(value.to_bits() as i64)
    }

    /// Adds several numbers.
    pub fn floats(self, values: &[f64]) -> Self {
        values
            .iter()
            .fold(self.int(values.len() as i64), |digest, &value| {
                digest.float(value)
            })
    }

    /// Adds a run of bytes.
    #[inline(never)]
    pub fn bytes(self, bytes: &[u8]) -> Self {
        let (words, rest) = bytes.as_chunks();
        let tail = rest
            .iter()
            .fold(0, |word, &byte| word << 8 | i64::from(byte));
        let words = words.iter().map(|&word| i64::from_le_bytes(word));
        words
            .fold(self.int(bytes.len() as i64), Self::int)
            .int(tail)
    }

    /// Adds another digest.
    pub const fn and(self, other: Self) -> Self {
        // `int` starts with an XOR, so without the rotation two equal digests would cancel.
        self.int(other.0.rotate_left(29) as i64)
    }

    /// The digest as an integer.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}
