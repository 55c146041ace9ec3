//! Runs real Bevy with no window, and holds its screenshots to tiny-skia's pictures.

mod assets;
mod cameras;
mod example;
mod harness;
mod order;
mod steering;
