//! Choices that a seed or a fuzzer's bytes decide.

use std::ops::RangeInclusive;

/// A source of choices. The same seed or bytes give the same ones.
#[derive(Clone, Debug)]
pub struct Dice<'a> {
    script: &'a [u8],
    state: u64,
    wild: bool,
}

impl<'a> Dice<'a> {
    /// Dice whose numbers stay where a game's would.
    pub const fn seeded(seed: u64) -> Self {
        Self {
            script: &[],
            state: seed,
            wild: false,
        }
    }

    /// Wild dice that take each choice from two bytes of `script`, for as long as it lasts.
    pub const fn scripted(script: &'a [u8]) -> Self {
        Self {
            script,
            state: 0,
            wild: true,
        }
    }

    /// Lets [`number`](Self::number) go anywhere within its limits.
    #[must_use]
    pub const fn wild(self) -> Self {
        Self { wild: true, ..self }
    }

    /// Whether numbers go anywhere within their limits.
    pub const fn is_wild(&self) -> bool {
        self.wild
    }

    /// SplitMix64, or else the script's bytes over and over.
    pub fn bits(&mut self) -> u64 {
        if let Some((bytes, rest)) = self.script.split_first_chunk() {
            self.script = rest;
            return u64::from(u16::from_be_bytes(*bytes)) * 0x0001_0001_0001_0001;
        }
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    /// A whole number in `range`.
    pub fn int(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = u64::from(range.end() - range.start()) + 1;
        range.start() + (((self.bits() >> 32) * count) >> 32) as u32
    }

    /// True once in `times`.
    pub fn one_in(&mut self, times: u32) -> bool {
        self.int(1..=times) == times
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.int(0..=choices.len() as u32 - 1) as usize]
    }

    /// A number spread evenly over `range`.
    pub fn float(&mut self, range: RangeInclusive<f64>) -> f64 {
        let share = (self.bits() >> 11) as f64 / (1_u64 << 53) as f64;
        range.start() + share * (range.end() - range.start())
    }

    /// A number from 0 to 1, which is often one of the two.
    pub fn share(&mut self) -> f64 {
        self.float(-0.05..=1.25).clamp(0.0, 1.0)
    }

    /// A `usual` number. Wild dice often give one of the `limits` instead, or any order of magnitude
    /// between them.
    pub fn number(&mut self, usual: RangeInclusive<f64>, limits: RangeInclusive<f64>) -> f64 {
        let (low, high) = limits.into_inner();
        if !(self.wild && self.one_in(4)) {
            return self.float(usual).clamp(low, high);
        }
        let limit = self.pick(&[low, high, high]);
        let shrunk = match self.int(0..=7) {
            0..=2 => limit,
            3..=5 => limit * self.float(-12.0..=0.0).exp2(),
            6 => limit * self.float(-48.0..=0.0).exp2(),
            _ => self.pick(&[0.0, f64::MIN_POSITIVE, 5e-324, 1e-40]),
        };
        shrunk.clamp(low, high)
    }

    /// As [`number`](Self::number), for ranges that are the same on both sides of zero.
    pub fn signed(&mut self, usual: f64, limit: f64) -> f64 {
        self.number(-usual..=usual, -limit..=limit)
    }

    /// Two numbers, the smaller first.
    pub fn pair(&mut self, usual: RangeInclusive<f64>, limits: RangeInclusive<f64>) -> [f64; 2] {
        let [a, b] = [(); 2].map(|()| self.number(usual.clone(), limits.clone()));
        [a.min(b), a.max(b)]
    }

    /// `value`, changed once in `times`.
    pub fn maybe<T>(&mut self, times: u32, value: T, change: impl FnOnce(T, &mut Self) -> T) -> T {
        if self.one_in(times) {
            change(value, self)
        } else {
            value
        }
    }
}
