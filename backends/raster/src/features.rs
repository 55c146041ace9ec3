//! The crate's features, tested in place of `cfg` so that all the code is always checked. The
//! optimiser drops what is off.

pub(crate) const EFFECTS: bool = cfg!(feature = "effects");
pub(crate) const COLOR: bool = cfg!(feature = "color");

/// Keeps a firmware's compiler from unrolling the loop round it. Most loops there turn only a few
/// times, so unrolling costs both flash and time.
#[inline(always)]
pub(crate) fn keep_rolled() {
    if !cfg!(feature = "simd") {
        core::hint::black_box(());
    }
}
