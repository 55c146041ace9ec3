//! One axis of a tiling whose texels cover whole pixels. It needs only 32 bits, and seldom divides.

use core::ops::Range;

use super::{Copies, Ends};

/// Beyond any buffer by more than the longest copy.
const FAR: i64 = 1 << 29;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Whole {
    /// Where an unflipped copy starts in the buffer.
    start: i32,
    length: i32,
    pub(super) pitch: i32,
    pub(super) magnification: u32,
    pub(super) texels: u16,
    ends: Ends,
}

impl Whole {
    pub(super) fn new(start: i64, texels: u32, magnification: u32, gap: u32, ends: Ends) -> Self {
        let length = (texels * magnification) as i32;
        let mut axis = Self {
            start: start.clamp(-FAR, FAR) as i32,
            length,
            pitch: length + gap as i32,
            magnification,
            texels: texels as u16,
            ends,
        };
        if ends.repeats {
            axis.start = -((-start).rem_euclid(axis.cycle().into()) as i32);
        }
        axis
    }

    /// The pixels from one unflipped copy to the next.
    pub(super) const fn cycle(&self) -> i32 {
        self.pitch << self.ends.mirrors as u32
    }

    /// Whether the copies leave no pixel between or beyond them.
    pub(super) const fn is_joined(&self) -> bool {
        self.ends.repeats && self.pitch == self.length
    }

    /// Where the last copy to start at or before `pixel` does, and whether it is flipped.
    #[inline(always)]
    fn copy_at(&self, pixel: i32) -> (i32, bool) {
        if !self.ends.repeats {
            return (self.start, false);
        }
        let mut into = pixel - self.start;
        if !(0..self.cycle()).contains(&into) {
            into = into.rem_euclid(self.cycle());
        }
        let is_flipped = into >= self.pitch;
        (
            pixel - into + if is_flipped { self.pitch } else { 0 },
            is_flipped,
        )
    }

    /// The whole texels in some pixels.
    #[inline(always)]
    pub(super) const fn texels_in(&self, pixels: i32) -> usize {
        (if self.magnification.is_power_of_two() {
            pixels as u32 >> self.magnification.trailing_zeros()
        } else {
            pixels as u32 / self.magnification
        }) as usize
    }

    /// The texel that a pixel shows.
    #[inline(always)]
    pub(super) fn texel(&self, pixel: i32) -> Option<usize> {
        let (start, is_flipped) = self.copy_at(pixel);
        let last = usize::from(self.texels) - 1;
        match pixel - start {
            ..0 => self.ends.extends[0].then_some(0),
            into if into >= self.length => self.ends.extends[1].then_some(last),
            into if is_flipped => Some(last - self.texels_in(into)),
            into => Some(self.texels_in(into)),
        }
    }

    /// Gives `visit` each copy that some `pixels` cross: where it starts, whether it is flipped,
    /// and the pixels that are its.
    #[inline(always)]
    pub(super) fn cross(&self, pixels: Range<i32>, mut visit: impl FnMut(i32, bool, Range<i32>)) {
        let (mut start, mut is_flipped) = self.copy_at(pixels.start);
        while start < pixels.end {
            let own = start.max(pixels.start)..(start + self.length).min(pixels.end);
            if !own.is_empty() {
                visit(start, is_flipped, own);
            }
            if !self.ends.repeats {
                return;
            }
            (start, is_flipped) = (start + self.pitch, is_flipped ^ self.ends.mirrors);
        }
    }

    /// Pixels that show only these `texels`: all that do, unless copies repeat.
    pub(super) fn showing(&self, texels: Range<u16>) -> Range<i32> {
        let edge = |texel: u16| self.start + i32::from(texel) * self.magnification as i32;
        let reaches = [texels.start == 0, texels.end == self.texels];
        let is_endless = |end: usize| {
            reaches[end] && self.ends.extends[end] || reaches == [true; 2] && self.is_joined()
        };
        match texels.is_empty() {
            true => 0..0,
            false => {
                let start = if is_endless(0) {
                    i32::MIN
                } else {
                    edge(texels.start)
                };
                start..if is_endless(1) {
                    i32::MAX
                } else {
                    edge(texels.end)
                }
            }
        }
    }

    pub(super) fn copies(&self) -> Copies {
        Copies {
            start: self.start.into(),
            length: self.length.into(),
            pitch: self.ends.repeats.then(|| self.pitch.into()),
            mirrors: self.ends.mirrors,
            extends: self.ends.extends,
        }
    }
}
