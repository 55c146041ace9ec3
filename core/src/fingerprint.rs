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
        self.int(other.0 as i64)
    }

    /// The digest as an integer.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

/// Digests a struct's fields. Each must be listed, as one that shapes the sheet or as an exception,
/// so a new field does not compile until it has been thought about.
macro_rules! fingerprint {
    ($name:literal, $value:expr, { $($field:ident),* } $(except { $($ignored:ident),* })?) => {{
        let Self { $($field,)* $($($ignored: _,)*)? } = $value;
        $crate::fingerprint::digest_all($name, &[$($field),*])
    }};
}
pub(crate) use fingerprint;

/// One loop for every struct, which keeps the 64-bit arithmetic out of each of them.
pub(crate) fn digest_all(name: &str, fields: &[&dyn Digest]) -> Fingerprint {
    let add = |so_far, field: &&dyn Digest| field.digest(so_far);
    fields.iter().fold(Fingerprint::of(name), add)
}

/// A value that [`fingerprint!`] can add.
pub(crate) trait Digest {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint;
}

impl Digest for i64 {
    #[inline(never)]
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        so_far.int(*self)
    }
}

macro_rules! digest_as_integer {
    ($($type:ty),*) => {$(
        impl Digest for $type {
            fn digest(&self, so_far: Fingerprint) -> Fingerprint {
                (*self as i64).digest(so_far)
            }
        }
    )*};
}

digest_as_integer!(bool, i32, u32, usize);

impl Digest for f64 {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        self.to_bits().cast_signed().digest(so_far)
    }
}

impl Digest for str {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        so_far.bytes(self.as_bytes())
    }
}

impl<T: Digest> Digest for [T] {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        let add = |so_far, item: &T| item.digest(so_far);
        self.iter().fold(self.len().digest(so_far), add)
    }
}

impl<T: Digest, const N: usize> Digest for [T; N] {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        self.as_slice().digest(so_far)
    }
}

impl<T: Digest> Digest for Option<T> {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        self.as_slice().digest(so_far)
    }
}

impl<T: Digest + ?Sized> Digest for &T {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        T::digest(self, so_far)
    }
}
