//! Rows of a tiling at any scale. Each is made in chunks that lie inside one copy, so that the
//! loops over pixels only add and shift.

use core::ops::Range;

use super::fine::{BITS, Fine, ONE, Place, Taps};
use crate::Texture;
use crate::image::line::Line;
use crate::image::{CLEAR, Rgba};

/// The most texels that a chunk reads. It fits a microcontroller's stack.
const CHUNK: usize = 128;

pub(super) fn nearest(
    texture: &Texture<'_>,
    axes: &[Fine; 2],
    [x, y]: [i32; 2],
    pixels: &mut [Rgba],
) {
    let [across, down] = axes;
    let line = down.texel(down.place(y)).and_then(|row| texture.line(row));
    let Some(line) = line.filter(|line| !line.is_clear()) else {
        return pixels.fill(CLEAR);
    };
    let mut texels = [CLEAR; CHUNK];
    in_chunks(across, x, 0, pixels, |place, rest| {
        let chunk = Chunk::new(across, place, 0, rest.len());
        let pixels = &mut rest[..chunk.pixels];
        if let Some(color) = line.flat(chunk.columns.clone()) {
            pixels.fill(color);
            return chunk.pixels;
        }
        chunk.read(&line, &mut texels);
        let mut along = chunk.start;
        for pixel in pixels {
            *pixel = texels[(along >> BITS) as usize % CHUNK];
            along += across.step;
        }
        chunk.pixels
    });
}

pub(super) fn smooth(
    texture: &Texture<'_>,
    axes: &[Fine; 2],
    [x, y]: [i32; 2],
    pixels: &mut [Rgba],
) {
    let [across, down] = axes;
    let lines = CachedRows::new(texture, down.taps(down.place(y)));
    if lines.0.is_empty() {
        return pixels.fill(CLEAR);
    }
    let reach = across.footprint() / 2;
    // The last taps of a chunk have no weight, but are still read.
    let mut mixed = [Wide::default(); CHUNK + 2];
    in_chunks(across, x, reach, pixels, |place, rest| {
        if !(reach..across.size() - reach).contains(&place.along) {
            let taps = across.taps(place).into_iter().filter(|tap| tap.1 > 0);
            let mixed = Wide::mix(taps.map(|(column, weight)| (lines.at(column), weight)));
            rest[0] = mixed.narrow();
            return 1;
        }
        let chunk = Chunk::new(across, place, reach, rest.len());
        let pixels = &mut rest[..chunk.pixels];
        if let Some(color) = lines.flat(&chunk.columns) {
            pixels.fill(color.narrow());
        } else {
            lines.read(&chunk, &mut mixed);
            resample(across, chunk.start, &mixed, pixels);
        }
        chunk.pixels
    });
}

/// Clears the pixels that are farther than `reach` from a copy, and has `sample` make the others. It
/// is given the rest of the row and where that starts, and tells how many it made.
#[inline(always)]
fn in_chunks(
    across: &Fine,
    mut x: i32,
    reach: i64,
    mut pixels: &mut [Rgba],
    mut sample: impl FnMut(Place, &mut [Rgba]) -> usize,
) {
    while !pixels.is_empty() {
        let (place, most) = (across.place(x), across.even_pixels(x).min(pixels.len()));
        let mut count = across.clear_pixels(place, reach).min(most as u64) as usize;
        pixels[..count].fill(CLEAR);
        if count == 0 {
            count = sample(place, &mut pixels[..most]);
        }
        (x, pixels) = (x + count as i32, &mut pixels[count..]);
    }
}

/// Some pixels whose footprints lie in one copy, and the texels that those cover.
struct Chunk {
    pixels: usize,
    columns: Range<usize>,
    is_flipped: bool,
    /// Where the first footprint starts, from the leftmost of the texels as they are shown.
    start: i64,
}

impl Chunk {
    fn new(across: &Fine, place: Place, reach: i64, most: usize) -> Self {
        let first = (place.along - reach) >> BITS;
        let end = across.size().min((first + CHUNK as i64) << BITS) - reach;
        let pixels = across.pixels_until(place, end).min(most as u64) as usize;
        let last = (place.along + (pixels as i64 - 1) * across.step + reach) >> BITS;
        let (shown, width) = (
            first as usize..last as usize + 1,
            usize::from(across.texels),
        );
        Self {
            pixels,
            columns: match place.is_flipped {
                true => width - shown.end..width - shown.start,
                false => shown,
            },
            is_flipped: place.is_flipped,
            start: (place.along - reach) & (ONE - 1),
        }
    }

    /// Writes the texels of a line, as they are shown.
    fn read(&self, line: &Line<'_>, texels: &mut [Rgba]) {
        let texels = &mut texels[..self.columns.len()];
        line.read(self.columns.start, texels);
        if self.is_flipped {
            texels.reverse();
        }
    }
}

/// The lines that a row averages, with their weights. Those that add nothing are left out.
struct CachedRows<'a>(heapless::Vec<(Line<'a>, u32), 3>);

impl<'a> CachedRows<'a> {
    fn new(texture: &Texture<'a>, taps: Taps) -> Self {
        let line = |(row, weight)| Some((texture.line(row)?, weight));
        let lines = taps.into_iter().filter(|tap| tap.1 > 0).filter_map(line);
        Self(lines.filter(|(line, _)| !line.is_clear()).collect())
    }

    fn at(&self, column: usize) -> Wide {
        Wide::mix(self.0.iter().map(|(line, weight)| {
            let mut texel = [CLEAR];
            line.read(column, &mut texel);
            (Wide::new(texel[0]), *weight)
        }))
    }

    fn flat(&self, columns: &Range<usize>) -> Option<Wide> {
        let mut sum = Wide::HALF;
        for (line, weight) in &self.0 {
            sum = sum.plus(Wide::new(line.flat(columns.clone())?), *weight);
        }
        Some(sum.scaled_down())
    }

    fn read(&self, chunk: &Chunk, mixed: &mut [Wide]) {
        let (mut texels, mixed) = ([CLEAR; CHUNK], &mut mixed[..chunk.columns.len()]);
        mixed.fill(Wide::HALF);
        for (line, weight) in &self.0 {
            chunk.read(line, &mut texels);
            for (sum, &texel) in mixed.iter_mut().zip(&texels) {
                *sum = sum.plus(Wide::new(texel), *weight);
            }
        }
        mixed.iter_mut().for_each(|sum| *sum = sum.scaled_down());
    }
}

/// Averages `texels` over each pixel's footprint, the first of which starts at `along`.
fn resample(across: &Fine, mut along: i64, texels: &[Wide; CHUNK + 2], pixels: &mut [Rgba]) {
    let mut next = || {
        let (first, fraction) = ((along >> BITS) as usize, (along >> (BITS - 16)) as u16);
        along += across.step;
        let taps: [Wide; 3] = core::array::from_fn(|tap| texels[first % CHUNK + tap]);
        (taps, u32::from(fraction))
    };
    if across.footprint() == ONE {
        for pixel in pixels {
            let ([left, right, _], fraction) = next();
            let weight = (fraction + 128) >> 8;
            *pixel = Wide::mix([(left, 256 - weight), (right, weight)]).narrow();
        }
        return;
    }
    let per_texel = ((1 << (14 + BITS)) / across.footprint()) as u32;
    let share = |length: u32| ((length * per_texel + (1 << 21)) >> 22).min(256);
    for pixel in pixels {
        let ([a, b, c], fraction) = next();
        let [one, two] = [share((1 << 16) - fraction), share((2 << 16) - fraction)];
        *pixel = Wide::mix([(a, one), (b, two - one), (c, 256 - two)]).narrow();
    }
}

/// A colour with 16 bits for each channel, so that one product weighs all four.
#[derive(Clone, Copy, Default)]
struct Wide(u64);

impl Wide {
    const HALF: Self = Self(0x0080_0080_0080_0080);
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

    #[inline(always)]
    const fn new(color: Rgba) -> Self {
        let word = u32::from_le_bytes(color) as u64;
        Self((word | word << 24) & Self::LOW_BYTES)
    }

    #[inline(always)]
    const fn narrow(self) -> Rgba {
        ((self.0 | self.0 >> 24) as u32).to_le_bytes()
    }

    #[inline(always)]
    const fn plus(self, color: Self, weight: u32) -> Self {
        Self(self.0 + color.0 * weight as u64)
    }

    #[inline(always)]
    const fn scaled_down(self) -> Self {
        Self(self.0 >> 8 & Self::LOW_BYTES)
    }

    /// The weights must add up to no more than 256.
    #[inline(always)]
    fn mix(colors: impl IntoIterator<Item = (Self, u32)>) -> Self {
        let add = |sum: Self, (color, weight)| sum.plus(color, weight);
        colors.into_iter().fold(Self::HALF, add).scaled_down()
    }
}
