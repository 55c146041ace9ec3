//! A layer's gradient, rim, wave and reflection: the keys, and how they become a blit's effects.

mod keys;
mod resolve;

pub(crate) use keys::Style;
pub use keys::{GradientStop, Reflection, Rim, Wave};
pub(crate) use resolve::{EFFECT_OPS, EffectInputs, EffectOps};
