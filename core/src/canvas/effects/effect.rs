use core::fmt;

use super::ripple::Ripple;
use crate::{Color, Feature, Rotation};

/// One of a blit's [`Effects`](crate::Effects). It displays as a line of a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// A stop of the gradient, at a buffer y in 1/256ths of a pixel.
    Stop(i64, Color),
    Rim(Color, [i32; 2]),
    Wave(Ripple),
    /// The first row under water, and the opacity of what is mirrored there.
    Reflection(i32, u8),
    ReflectedWave(Ripple),
    Rotation(Rotation),
}

impl Effect {
    /// What a canvas needs to draw it.
    pub const fn feature(&self) -> Feature {
        match self.0 {
            Kind::Stop(..) => Feature::Gradient,
            Kind::Rim(..) => Feature::Rim,
            Kind::Wave(_) | Kind::ReflectedWave(_) => Feature::Wave,
            Kind::Reflection(..) => Feature::Reflection,
            Kind::Rotation(_) => Feature::Rotation,
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut wave = |word, ripple: Ripple| {
            f.write_str(word)?;
            integers(f, [ripple.amplitude.to_bits()])?;
            integers(f, [ripple.phase, ripple.step])?;
            integers(f, [ripple.still.to_bits(), ripple.growth])
        };
        match self.0 {
            Kind::Wave(ripple) => wave("wave", ripple),
            Kind::ReflectedWave(ripple) => wave("ripple", ripple),
            Kind::Stop(y, color) => {
                write!(f, "stop {y}")?;
                integers(f, color.to_array())
            }
            Kind::Rim(color, offset) => {
                f.write_str("rim")?;
                integers(f, offset)?;
                integers(f, color.to_array())
            }
            Kind::Reflection(row, alpha) => write!(f, "reflect {row} {alpha}"),
            Kind::Rotation(rotation) => write!(f, "rotate {}", rotation.turn().to_bits()),
        }
    }
}

/// Writes the fields of a stream's line.
pub(crate) fn integers<const N: usize>(
    f: &mut fmt::Formatter<'_>,
    all: [impl Into<i64>; N],
) -> fmt::Result {
    all.into_iter()
        .try_for_each(|value| write!(f, " {}", value.into()))
}
