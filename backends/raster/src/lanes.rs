//! Sampling and blending, written once for a single value and for vectors alike.
//!
//! Every result fits in 16 bits, so wrapping 16-bit lanes and a plain `i32` agree exactly.

use core::ops::{Add, Mul, Shl, Shr, Sub};

use multiplane::Blend;

pub(crate) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// `value` in every lane. `self` only tells a vector which CPU it is on.
    fn constant(self, value: u16) -> Self;

    fn least(self, other: Self) -> Self;
}

impl Lanes for i32 {
    #[inline(always)]
    fn constant(self, value: u16) -> Self {
        value.into()
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        self.min(other)
    }
}

#[cfg(feature = "simd")]
mod vectors {
    use fearless_simd::prelude::*;
    use fearless_simd::{u16x16, u16x32};

    macro_rules! lanes {
        ($($vector:ident),*) => {$(
            impl<S: Simd> super::Lanes for $vector<S> {
                #[inline(always)]
                fn constant(self, value: u16) -> Self {
                    Self::splat(self.simd, value)
                }

                #[inline(always)]
                fn least(self, other: Self) -> Self {
                    self.min(other)
                }
            }
        )*};
    }

    lanes!(u16x16, u16x32);
}

/// The vector instructions in use, if any.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vectors {
    #[cfg(feature = "simd")]
    pub(crate) level: Option<fearless_simd::Level>,
}

impl Vectors {
    pub(crate) fn detect() -> Self {
        // With no optimiser to merge their temporaries, the vector loops take megabytes of stack.
        if cfg!(unoptimised) {
            return Self::default();
        }
        Self {
            #[cfg(feature = "simd")]
            level: Some(fearless_simd::Level::new()).filter(|level| !level.is_fallback()),
        }
    }

    pub(crate) const fn are_used(self) -> bool {
        #[cfg(feature = "simd")]
        return self.level.is_some();
        #[cfg(not(feature = "simd"))]
        false
    }

    /// Runs a plain loop, which the compiler may vectorise with these instructions. The closure must be
    /// marked `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn widen(self, work: impl FnOnce()) {
        #[cfg(feature = "simd")]
        if let Some(level) = self.level {
            return fearless_simd::dispatch!(level, _ => work());
        }
        work();
    }
}

/// The weight that leaves nothing of the old value.
pub(crate) const FULL_WEIGHT: i32 = 256;

/// Goes `weight` 256ths of the way between two bytes.
#[inline(always)]
pub(crate) fn lerp<L: Lanes>(from: L, to: L, weight: L) -> L {
    mix(from, to, weight, 128)
}

/// As [`lerp`], in the form that is quickest where only the `weight` changes.
#[cfg(feature = "simd")]
#[inline(always)]
pub(crate) fn ramp<L: Lanes>(from: L, to: L, weight: L) -> L {
    ((to - from) * weight + ((from << 8) + from.constant(128))) >> 8
}

#[inline(always)]
fn mix<L: Lanes>(from: L, to: L, weight: L, rounding: u16) -> L {
    // In this form, all but one product is the same across a solid area.
    (from * (from.constant(256) - weight) + (to * weight + from.constant(rounding))) >> 8
}

/// Samples between the left and right bytes of two rows.
#[inline(always)]
pub(crate) fn bilinear<L: Lanes>(upper: [L; 2], lower: [L; 2], [x, y]: [L; 2]) -> L {
    // Halves round down here and up below, or faint stars would brighten between pixels.
    lerp(
        mix(upper[0], upper[1], x, 127),
        mix(lower[0], lower[1], x, 127),
        y,
    )
}

/// `a * b / 255`, rounded.
#[inline(always)]
pub(crate) fn product<L: Lanes>(a: L, b: L) -> L {
    let product = a * b + a.constant(128);
    (product + (product >> 8)) >> 8
}

/// The factor that [`weight`] takes for an opacity.
pub(crate) const fn gain(opacity: u8) -> u16 {
    opacity as u16 + (opacity >= 64) as u16 + (opacity >= 192) as u16
}

/// Coverage times opacity, from 0 to [`FULL_WEIGHT`].
#[inline(always)]
pub(crate) fn weight<L: Lanes>(coverage: L, gain: L) -> L {
    (((coverage * gain) >> 7) + coverage.constant(1)) >> 1
}

/// Blends one channel of an opaque `ink` into a premultiplied channel `under`, whose pixel has the
/// alpha `under_alpha`. Alpha is a channel like the others, with an ink of 255.
#[inline(always)]
pub(crate) fn blend<L: Lanes>(mode: Blend, under: L, under_alpha: L, ink: L, weight: L) -> L {
    let full = under.constant(255);
    let target = match mode {
        Blend::Lighter => return (under + lerp(under.constant(0), ink, weight)).least(full),
        Blend::Multiply => product(ink, (full - under_alpha + under).least(full)),
        Blend::Screen => ink + under - product(ink, under),
        _ => ink,
    };
    lerp(under, target, weight)
}

/// As [`blend`], for a channel of a premultiplied `source` whose alpha is `source_alpha`.
#[inline(always)]
pub(crate) fn over<L: Lanes>(
    mode: Blend,
    [under, under_alpha]: [L; 2],
    [source, source_alpha]: [L; 2],
) -> L {
    let full = under.constant(255);
    let rest = || product(under, full - source_alpha);
    match mode {
        Blend::Lighter => under + source,
        Blend::Multiply => product(source, (full - under_alpha + under).least(full)) + rest(),
        Blend::Screen => source + under - product(source, under),
        _ => source + rest(),
    }
    .least(full)
}

/// The weight of a rim's colour in a pixel, where the coverage toward the light is `behind`.
#[inline(always)]
pub(crate) fn light<L: Lanes>(behind: L, gain: L) -> L {
    weight(behind.constant(255) - behind, gain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_within_rounding_of_exact_and_reach_both_ends() {
        for (coverage, opacity) in (0..=255).flat_map(|c| (0..=255).map(move |o| (c, o))) {
            let exact = f64::from(coverage) * f64::from(opacity) / (255.0 * 255.0) * 256.0;
            let got = weight(coverage, gain(opacity).into());
            assert!(
                (f64::from(got) - exact).abs() <= 1.0,
                "{coverage} at {opacity}"
            );
        }
        assert_eq!(weight(255, gain(255).into()), FULL_WEIGHT);
        assert_eq!(weight(255, gain(0).into()), 0);
    }
}
