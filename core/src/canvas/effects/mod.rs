//! What a blit can do beyond tinting. None of it touches what the buffer holds.

mod blit;
mod effect;
mod ripple;
mod rotation;

pub use blit::Effects;
pub use effect::Effect;
pub(crate) use effect::{Kind, integers};
pub use ripple::Ripple;
pub use rotation::Rotation;
