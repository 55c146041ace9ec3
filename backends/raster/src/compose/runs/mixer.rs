//! Blends one row's colour source-over.
//!
//! A gradient has a new colour on each row, so few blends repeat and caching them does not pay. For
//! RGB565 they are made cheap instead: a pixel is spread over a word, with five spare bits above each
//! channel, and one multiplication mixes all three. Other formats are unpacked and packed.

use multiplane::Color;

use super::blitters::replace_leading;
use crate::compose::row::RowPaint;
use crate::compose::solid::SolidColor;
use crate::features::keep_rolled;
use crate::lanes::gain;
use crate::{Dither, PixelFormat};

const PERIOD: usize = Dither::PERIOD;

/// Where a spread pixel has green, red and blue.
const CHANNELS: u32 = 0x07e0_f81f;
/// Green and its spare bits.
const GREEN: u32 = 0xffe0_0000;
const WEIGHT_BITS: u32 = 5;

/// What rounds each channel of a mix: on each row of the dither's pattern, and last with no dither.
/// Each is there twice over, so that it can be read from any column.
static ROUNDINGS: [[u32; 2 * PERIOD]; PERIOD + 1] = {
    let (mut table, mut at) = ([[0; _]; _], 0);
    while at < (PERIOD + 1) * 2 * PERIOD {
        let (x, y) = (at % (2 * PERIOD), at / (2 * PERIOD));
        let dither = match y {
            PERIOD => Dither::NONE,
            _ => Dither::of_layer(x as i32, y as i32),
        };
        table[y][x] = (dither.threshold() as u32 >> (8 - WEIGHT_BITS)) * 0x0020_0801;
        at += 1;
    }
    table
};

/// Full coverage, with eight bits below the point.
pub(super) const FULL_COVERAGE: u32 = 255 << 8;

/// A spread RGB565 colour, and what rounds a mix with it.
pub(super) type Spread565 = [u32; 2];

/// Its tables are indexed by a pixel's [`phase`], which saves a small CPU a register for the column.
/// They repeat, so that they can be read on from any phase.
///
/// A weight runs from 0 to 32 for RGB565, and includes the opacity. For other formats it is a byte of
/// coverage.
#[repr(C)]
pub(super) struct RowMixer<F: PixelFormat> {
    spread: [Spread565; 2 * PERIOD],
    /// A weight is coverage times the `gain`, plus the `bias`, shifted down. For RGB565 the bias varies
    /// by row, so that a fade has no bands.
    pub(super) gain: u32,
    pub(super) bias: u32,
    /// What the full weight leaves.
    opaque: [F::Pixel; 2 * PERIOD],
    paint: RowPaint,
    /// A column of the screen whose phase is 0, and the row.
    origin: [i32; 2],
}

/// A pixel's address in pixels, modulo the dither's period.
#[inline(always)]
fn phase<P>(pixel: *const P) -> usize {
    pixel.addr() / size_of::<P>().max(1) % PERIOD
}

impl<F: PixelFormat> RowMixer<F> {
    const IS_RGB565: bool = F::RGB565_IS_SWAPPED.is_some();

    pub(super) const WEIGHT_SHIFT: u32 = if Self::IS_RGB565 { 24 - WEIGHT_BITS } else { 8 };

    /// For a `row` whose first pixel lies at `[left, y]` on the screen.
    #[inline(never)]
    pub(super) fn new(paint: RowPaint, row: &[F::Pixel], [left, y]: [i32; 2]) -> Self {
        let (color, left) = (paint.paint.color(), left - phase(row.as_ptr()) as i32);
        let pattern = if paint.dithers() {
            y as usize % PERIOD
        } else {
            PERIOD
        };
        let roundings = &ROUNDINGS[pattern][left as usize % PERIOD..][..PERIOD];
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|phase| Self::rounded(Self::fine(color), roundings[phase]));
        let opaque = |phase: i32, spread: Spread565| match (Self::IS_RGB565, paint.is_graded) {
            (true, _) => Self::gather(spread[0]),
            (_, true) => F::pack(
                color.with_alpha(u8::MAX).to_array(),
                Dither::of_layer(left + phase, y),
            ),
            (_, false) => F::pack(color.with_alpha(u8::MAX).to_array(), Dither::NONE),
        };
        let (p, q, r, s) = (opaque(0, a), opaque(1, b), opaque(2, c), opaque(3, d));
        // No row's bias is so low that full coverage falls short of the full weight.
        let bias =
            (ROUNDINGS[pattern][0] % (1 << WEIGHT_BITS)) << (Self::WEIGHT_SHIFT - WEIGHT_BITS);
        Self {
            spread: [a, b, c, d, a, b, c, d],
            gain: if Self::IS_RGB565 {
                gain(color.a).into()
            } else {
                1
            },
            bias: if Self::IS_RGB565 { bias } else { 127 },
            opaque: [p, q, r, s, p, q, r, s],
            paint,
            origin: [left, y],
        }
    }

    /// As `Dither::quantize` on each channel, but keeping the bits that the dither is added to.
    #[inline(always)]
    fn fine(color: Color) -> u32 {
        let fine = |channel: u8, top: u32| {
            let scaled = u32::from(channel) * top;
            (scaled + (scaled >> 8)) >> (8 - WEIGHT_BITS)
        };
        fine(color.r, 31) << 11 | fine(color.g, 63) << 21 | fine(color.b, 31)
    }

    #[inline(always)]
    const fn rounded(fine: u32, rounding: u32) -> Spread565 {
        [(fine + rounding) >> WEIGHT_BITS & CHANNELS, rounding]
    }

    /// Between the CPU's byte order and the format's, for two pixels.
    #[inline(always)]
    const fn reorder(pair: u32) -> u32 {
        match F::RGB565_IS_SWAPPED {
            Some(true) => pair.swap_bytes().rotate_left(16),
            _ => pair,
        }
    }

    #[inline(always)]
    fn spread(pixel: F::Pixel) -> u32 {
        let bits = Self::reorder(bytemuck::cast::<_, u16>(pixel).into());
        (bits | bits << 16) & CHANNELS
    }

    #[inline(always)]
    fn gather(spread: u32) -> F::Pixel {
        bytemuck::cast(Self::reorder(spread | spread >> 16) as u16)
    }

    /// For coverage up to [`FULL_COVERAGE`].
    #[inline(always)]
    pub(super) const fn weight(&self, coverage: u32) -> u32 {
        (coverage * self.gain + self.bias) >> Self::WEIGHT_SHIFT
    }

    /// What to [`mix`](Self::mix) each of up to five pixels of the row with.
    #[inline(always)]
    pub(super) fn spreads(&self, pixels: &[F::Pixel]) -> &[Spread565] {
        &self.spread[phase(pixels.as_ptr())..][..PERIOD + 1]
    }

    #[inline(always)]
    pub(super) fn mix(&self, [color, rounding]: Spread565, weight: u32, pixel: &mut F::Pixel) {
        if !Self::IS_RGB565 {
            return self.blend_unpacked(weight, pixel);
        }
        let under = Self::spread(*pixel);
        let change = color.wrapping_sub(under).wrapping_mul(weight);
        let change = change.wrapping_add(rounding) >> WEIGHT_BITS;
        *pixel = Self::gather(under.wrapping_add(change) & CHANNELS);
    }

    /// Blends one pixel of the row.
    #[inline(always)]
    pub(super) fn dot(&self, weight: u32, pixel: &mut F::Pixel) {
        self.mix(self.spread[phase(pixel)], weight, pixel);
    }

    #[inline(always)]
    const fn hides(&self, weight: u32) -> bool {
        match Self::IS_RGB565 {
            true => weight == 1 << WEIGHT_BITS,
            false => weight as u8 & self.paint.paint.color().a == u8::MAX,
        }
    }

    #[inline(never)]
    fn blend_unpacked(&self, coverage: u32, pixel: &mut F::Pixel) {
        let ([left, y], phase) = (self.origin, phase(pixel));
        let dither = (self.paint.dithers()).then(|| Dither::of_layer(left + phase as i32, y));
        *pixel = match self.hides(coverage) {
            true => self.opaque[phase],
            false => SolidColor::of(self.paint.paint).apply::<F>(*pixel, coverage as u8, dither),
        };
    }

    /// Blends some pixels of the row.
    #[inline(always)]
    pub(super) fn span(&self, weight: u32, pixels: &mut [F::Pixel]) {
        match self.hides(weight) {
            true => self.fill(pixels),
            false => self.tint(pixels, weight),
        }
    }

    /// The same in another colour, which has the same alpha.
    #[inline(never)]
    pub(super) fn span_in(&self, color: Color, weight: u32, pixels: &mut [F::Pixel]) {
        if Self::IS_RGB565 && pixels.len() <= 2 * PERIOD {
            let fine = Self::fine(color);
            for pixel in pixels {
                self.mix(
                    Self::rounded(fine, self.spread[phase(pixel)][1]),
                    weight,
                    pixel,
                );
                keep_rolled();
            }
        } else {
            let (paint, [left, y]) = (self.paint.with_color(color), self.origin);
            let left = left + phase(pixels.as_ptr()) as i32;
            Self::new(paint, pixels, [left, y]).span(weight, pixels);
        }
    }

    #[inline(never)]
    fn fill(&self, pixels: &mut [F::Pixel]) {
        let Some(&[a, b, c, d]) = self.opaque[phase(pixels.as_ptr())..].first_chunk() else {
            return;
        };
        let (eights, mut rest) = pixels.as_chunks_mut();
        for [p, q, r, s, t, u, v, w] in eights {
            (*p, *q, *r, *s, *t, *u, *v, *w) = (a, b, c, d, a, b, c, d);
            keep_rolled();
        }
        if let [p, q, r, s, ..] = rest {
            (*p, *q, *r, *s) = (a, b, c, d);
            rest = &mut rest[4..];
        }
        match rest {
            [] => {}
            [p] => *p = a,
            [p, q] => (*p, *q) = (a, b),
            [p, q, r, ..] => (*p, *q, *r) = (a, b, c),
        }
    }

    #[inline(never)]
    fn tint(&self, pixels: &mut [F::Pixel], weight: u32) {
        if pixels.len() < 2 * PERIOD {
            return self.dots(pixels, weight);
        }
        if !Self::IS_RGB565 {
            return self.tint_unpacked(pixels, weight);
        }
        let (head, fours, tail) = bytemuck::pod_align_to_mut::<_, [u32; 2]>(pixels);
        self.dots(head, weight);
        self.tint_fours(fours, weight);
        self.dots(tail, weight);
    }

    #[inline(never)]
    fn dots(&self, pixels: &mut [F::Pixel], weight: u32) {
        for pixel in pixels {
            self.dot(weight, pixel);
            keep_rolled();
        }
    }

    /// What lies beneath mostly repeats with the dither, so a blend is reused until that changes.
    fn tint_unpacked(&self, mut pixels: &mut [F::Pixel], weight: u32) {
        while let Some(&before) = pixels.first_chunk::<PERIOD>() {
            let (four, rest) = pixels.split_at_mut(PERIOD);
            self.dots(four, weight);
            pixels = replace_leading(rest, &before, &core::array::from_fn(|nth| four[nth]));
        }
        self.dots(pixels, weight);
    }

    /// The same for RGB565, two pixels to a word. Masked, a word is one pixel's red and blue and the
    /// other's green, and with its halves swapped it is the rest.
    #[inline(never)]
    fn tint_fours(&self, fours: &mut [[u32; 2]], weight: u32) {
        let first = phase(fours.as_ptr().cast::<F::Pixel>());
        let added = |nth: usize| {
            let nth = nth ^ usize::from(cfg!(target_endian = "big"));
            let [color, rounding] = self.spread[(first + nth) % PERIOD];
            color * weight + rounding
        };
        let added = |low: usize, high: usize| added(low) & !GREEN | added(high) & GREEN;
        let (added, kept) = (
            [[added(0, 1), added(1, 0)], [added(2, 3), added(3, 2)]],
            (1 << WEIGHT_BITS) - weight,
        );
        let half =
            |word: u32, added: u32| ((word & CHANNELS) * kept + added) >> WEIGHT_BITS & CHANNELS;
        let blend = |pair: u32, added: [u32; 2]| {
            let pair = Self::reorder(pair);
            Self::reorder(
                half(pair, added[0]) | half(pair.rotate_left(16), added[1]).rotate_left(16),
            )
        };
        let mut fours = fours.iter_mut();
        let mut next = fours.next();
        while let Some(four) = next {
            let before = *four;
            let after = [blend(before[0], added[0]), blend(before[1], added[1])];
            *four = after;
            loop {
                next = fours.next();
                match &mut next {
                    Some([a, b]) if *a == before[0] && *b == before[1] => {
                        (*a, *b) = (after[0], after[1])
                    }
                    _ => break,
                }
                keep_rolled();
            }
        }
    }
}
