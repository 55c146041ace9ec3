//! A hint to the cache.

/// Starts to load the cache line that lies `offset` bytes after `from`, if there is one.
///
/// Rings and frames are touched only where there is ink, in a pattern that the hardware cannot
/// foresee. Without the hint, a 1080p pan takes 1.4 times as long on an Intel Xeon (Ice Lake).
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn prefetch<T>(from: &[T], offset: usize) {
    let address = from.as_ptr().wrapping_byte_add(offset);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the target has SSE, and a prefetch neither reads nor faults, whatever the address.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(address.cast());
    }
    let _ = address;
}
