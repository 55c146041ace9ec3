//! The crate's features, tested in place of `cfg` so that all the code is always checked. The
//! optimiser drops what is off.

pub(crate) const EFFECTS: bool = cfg!(feature = "effects");
pub(crate) const COLOR: bool = cfg!(feature = "color");
/// Whether a compositor on the heap can turn a whole batch at once.
pub(crate) const TURNS_BATCHES: bool = EFFECTS && cfg!(feature = "alloc");

/// Stops the compiler from unrolling the enclosing loop in firmware. Most loops there run only a few
/// times, so unrolling costs both flash and time.
#[inline(always)]
pub(crate) fn keep_rolled() {
    if !cfg!(feature = "simd") {
        core::hint::black_box(());
    }
}
