//! One axis of a tiling at any scale: a map in integers from the sheet's pixels to texels.

use super::{Copies, Ends};

/// Places are in texels, with this many bits below the point.
pub(super) const BITS: u32 = 40;
pub(super) const ONE: i64 = 1 << BITS;
/// The longest step and gap, which keeps any sum of a few within 64 bits.
const LONGEST: i64 = ONE << 20;
/// Makes the middle of a pixel that lies on the edge between two texels take the later one, however
/// the step was rounded.
const NUDGE: i64 = ONE >> 22;
/// The map is exactly linear for this many pixels, and then makes up for the step's rounding.
const BLOCK: i64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fine {
    /// The pixels to the buffer's first, from the one in which an unflipped copy starts.
    origin: i64,
    /// The place of the middle of that one.
    phase: i64,
    /// From one pixel to the next.
    pub(super) step: i64,
    /// Its next 32 bits.
    residue: u32,
    pitch: i64,
    pub(super) texels: u16,
    ends: Ends,
}

/// A point, counted from the left or top of a copy whichever way that faces. Past the copy's end
/// lies the gap.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) along: i64,
    pub(super) is_flipped: bool,
}

/// The texels that a pixel averages, with weights that add up to 256 where it is wholly covered.
pub(super) type Taps = [(usize, u32); 3];

impl Fine {
    /// A copy starts `fraction` of a pixel after the one that is `origin` before the buffer. It is
    /// `length` pixels long, and the `gap` is a share of that.
    pub(super) fn new(
        (origin, fraction): (i64, f64),
        texels: u32,
        length: f64,
        gap: f64,
        ends: Ends,
    ) -> Self {
        let size = i64::from(texels) << BITS;
        let exact = (i128::from(size) << (BITS + 32)) / ((length * ONE as f64) as i128).max(1);
        let step = (exact >> 32).clamp(1, LONGEST.into()) as i64;
        Self {
            origin,
            phase: ((0.5 - fraction) * step as f64) as i64 + NUDGE,
            step,
            residue: exact as u32,
            pitch: size + ((size as f64 * gap + 0.5) as i64).min(LONGEST),
            texels: texels as u16,
            ends,
        }
    }

    pub(super) const fn size(&self) -> i64 {
        (self.texels as i64) << BITS
    }

    fn unbounded(&self, pixel: i32) -> i128 {
        let pixel = self.origin + i64::from(pixel);
        let made_up = (i128::from(pixel & -BLOCK) * i128::from(self.residue)) >> 32;
        i128::from(pixel) * i128::from(self.step) + i128::from(self.phase) + made_up
    }

    /// How many pixels, from this one, are exactly a step apart.
    pub(super) fn even_pixels(&self, pixel: i32) -> usize {
        (BLOCK - ((self.origin + i64::from(pixel)) & (BLOCK - 1))) as usize
    }

    const fn cycle(&self) -> i64 {
        self.pitch << self.ends.mirrors as u32
    }

    /// Where the middle of a pixel lies.
    pub(super) fn place(&self, pixel: i32) -> Place {
        const FAR: i128 = 4 * LONGEST as i128;
        let along = match self.ends.repeats {
            true => self.unbounded(pixel).rem_euclid(self.cycle().into()),
            false => self.unbounded(pixel).clamp(-FAR, FAR),
        };
        self.moved(Place::START, along as i64)
    }

    /// The place some `distance` on, which is no more than a few pitches.
    fn moved(&self, mut place: Place, distance: i64) -> Place {
        place.along += distance;
        while self.ends.repeats && !(0..self.pitch).contains(&place.along) {
            place.along -= self.pitch * place.along.signum();
            place.is_flipped ^= self.ends.mirrors;
        }
        place
    }

    /// How many pixels, from the one at `place`, lie before `end`.
    pub(super) const fn pixels_until(&self, place: Place, end: i64) -> u64 {
        (end - place.along + self.step - 1) as u64 / self.step as u64
    }

    /// How many pixels, from the one at `place`, are farther than `margin` from any copy.
    pub(super) fn clear_pixels(&self, place: Place, margin: i64) -> u64 {
        let next = match place.along {
            along if along < -margin => 0,
            along if along < self.size() + margin => return 0,
            _ if self.ends.repeats => self.pitch,
            _ => return u64::MAX,
        };
        self.pixels_until(place, (next - margin).max(place.along))
    }

    /// The texel at a place.
    pub(super) fn texel(&self, place: Place) -> Option<usize> {
        let last = usize::from(self.texels) - 1;
        match place.along {
            ..0 => self.ends.extends[0].then_some(0),
            along if along >= self.size() => self.ends.extends[1].then_some(last),
            along if place.is_flipped => Some(last - (along >> BITS) as usize),
            along => Some((along >> BITS) as usize),
        }
    }

    /// The width that a smooth pixel averages over, away from a copy's ends.
    pub(super) fn footprint(&self) -> i64 {
        self.step.clamp(ONE, 2 * ONE)
    }

    /// What the smooth pixel at a place averages. It may reach into the next copy, or into a gap.
    pub(super) fn taps(&self, place: Place) -> Taps {
        let is_joined = self.ends.repeats && self.pitch == self.size();
        let is_inside = (ONE / 2..=self.size() - ONE / 2).contains(&place.along);
        // Enlarging must not smear an edge over half a texel, or the image would have a soft rim.
        let width = match is_joined || is_inside {
            true => self.footprint(),
            false => self.step.min(2 * ONE),
        };
        let (mut taps, mut count) = (Taps::default(), 0);
        let (mut place, mut done, mut given) = (self.moved(place, -width / 2), 0, 0);
        while done < width {
            let length = match place.along {
                along @ ..0 => -along,
                along if along < self.size() => ONE - (along & (ONE - 1)),
                along if self.ends.repeats => self.pitch - along,
                _ => width,
            };
            let length = length.min(width - done);
            done += length;
            let weight = ((256 * done + width / 2) / width) as u32 - given;
            if let Some((texel, tap)) = self.texel(place).zip(taps.get_mut(count)) {
                (*tap, count) = ((texel, weight), count + 1);
            }
            (place, given) = (self.moved(place, length), given + weight);
        }
        taps
    }

    pub(super) fn copies(&self) -> Copies {
        let edge = self.unbounded(0) - i128::from(self.step / 2 + NUDGE);
        let edge = match self.ends.repeats {
            true => edge.rem_euclid(self.cycle().into()),
            false => edge,
        };
        let pixels = |texels: f64| texels / self.step as f64;
        Copies {
            start: pixels(-edge as f64),
            length: pixels(self.size() as f64),
            pitch: self.ends.repeats.then(|| pixels(self.pitch as f64)),
            mirrors: self.ends.mirrors,
            extends: self.ends.extends,
        }
    }
}

impl Place {
    const START: Self = Self {
        along: 0,
        is_flipped: false,
    };
}
