//! Fingerprints of whole structs.

use crate::Fingerprint;

/// Digests a struct's fields. Each must be listed, as one that shapes the sheet or as an exception,
/// so a new field does not compile until it has been thought about.
macro_rules! fingerprint {
    ($name:literal, $value:expr, { $($field:ident),* } $(except { $($ignored:ident),* })?) => {{
        let Self { $($field,)* $($($ignored: _,)*)? } = $value;
        $crate::digest::digest_all($name, &[$($field),*])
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
