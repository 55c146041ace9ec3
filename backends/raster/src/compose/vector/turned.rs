//! Samples a turned picture, sixteen pixels at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16, u16x32, u32x16, u64x8};
use multiplane::Rotation;

use super::Pixel;
use crate::compose::turn::{CHUNK, TurnSampler};
use crate::lanes::bilinear;
use crate::prefetch::prefetch;

const LANES: usize = 16;
const BITS: u32 = Rotation::FRACTION_BITS;

/// Fills up to a [`CHUNK`] of `colors` from a position on. Returns whether any is not clear.
pub(in crate::compose) fn sample_turned(
    level: Level,
    sampler: &mut TurnSampler<'_>,
    start: [i32; 2],
    colors: &mut [Pixel],
) -> bool {
    dispatch!(level, simd => sample(simd, sampler, start, colors))
}

#[inline(always)]
fn sample<S: Simd>(
    simd: S,
    sampler: &mut TurnSampler<'_>,
    start: [i32; 2],
    colors: &mut [Pixel],
) -> bool {
    let lane = i32x16::load_array(simd, core::array::from_fn(|lane| lane as i32));
    let (step, count) = (
        sampler.step,
        colors.len().div_ceil(LANES).min(CHUNK / LANES),
    );
    let first = [lane * step[0] + start[0], lane * step[1] + start[1]];
    let stride = step.map(|step| step * LANES as i32);

    // Three passes, since a vector that is loaded just after its lanes were stored stalls.
    let (mut indices, [mut u, mut v]) = ([[0; LANES]; CHUNK / LANES], first);
    for indices in &mut indices[..count] {
        let index = (v >> BITS) * sampler.stride as i32 + (u >> BITS) + sampler.origin as i32;
        *indices = index.to_array();
        (u, v) = (u + stride[0], v + stride[1]);
    }

    let indices = &indices.as_flattened()[..count * LANES];
    let [upper, lower] = &mut sampler.pairs;
    gather(
        sampler.pixels,
        (sampler.stride, sampler.ahead),
        indices,
        upper,
        lower,
    );
    let pairs = upper.chunks_exact(LANES).zip(lower.chunks_exact(LANES));

    let (mut any, [mut u, mut v]) = (u32x16::splat(simd, 0), first);
    for (colors, (upper, lower)) in colors.chunks_mut(LANES).zip(pairs) {
        let ([a, b], [c, d]) = (unzip(simd, upper), unzip(simd, lower));
        let (x, y) = (
            (u >> (BITS - 8)) & sampler.fraction,
            (v >> (BITS - 8)) & sampler.fraction,
        );
        let between = [(x | x << 16).bitcast(), (y | y << 16).bitcast()];
        let even = bilinear([a & 255, b & 255], [c & 255, d & 255], between);
        let odd = bilinear([a >> 8, b >> 8], [c >> 8, d >> 8], between);
        let sampled: u32x16<S> = (even | odd << 8).bitcast();
        any |= sampled;
        let sampled: [Pixel; LANES] = bytemuck::cast(sampled.to_array());
        match colors.first_chunk_mut() {
            Some(whole) => *whole = sampled,
            None => colors.copy_from_slice(&sampled[..colors.len()]),
        }
        (u, v) = (u + stride[0], v + stride[1]);
    }
    !any.simd_eq(0).all_true()
}

/// Copies the pixel at each index with the one on its right, and the two below them. It is not built
/// for the CPU's vectors, whose gather instructions take several times as long.
#[inline(never)]
fn gather(
    pixels: &[Pixel],
    (stride, ahead): (usize, usize),
    indices: &[i32],
    upper: &mut [u64],
    lower: &mut [u64],
) {
    let below = &pixels[stride..];
    let above = &pixels[..below.len()];
    // The clamp acts only on lanes that are not used.
    let last = below.len().checked_sub(2).expect("there is a spare row");
    let fours = upper
        .as_chunks_mut::<4>()
        .0
        .iter_mut()
        .zip(lower.as_chunks_mut::<4>().0);
    for ((upper, lower), indices) in fours.zip(indices.as_chunks::<4>().0) {
        prefetch(
            pixels,
            (indices[0] as usize)
                .wrapping_add(ahead)
                .wrapping_mul(size_of::<Pixel>()),
        );
        for lane in 0..4 {
            let at = (indices[lane] as u32 as usize).min(last);
            upper[lane] = bytemuck::cast([above[at], above[at + 1]]);
            lower[lane] = bytemuck::cast([below[at], below[at + 1]]);
        }
    }
}

/// The left pixels of sixteen pairs, and the right ones.
#[inline(always)]
fn unzip<S: Simd>(simd: S, pairs: &[u64]) -> [u16x32<S>; 2] {
    let low: u32x16<S> = u64x8::from_slice(simd, &pairs[..LANES / 2]).bitcast();
    let high: u32x16<S> = u64x8::from_slice(simd, &pairs[LANES / 2..]).bitcast();
    [
        low.unzip_low(high).bitcast(),
        low.unzip_high(high).bitcast(),
    ]
}
