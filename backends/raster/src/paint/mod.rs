//! The first stage: paints commands into a region's worth of scratch bytes.

#[cfg(feature = "simd")]
mod blocks;
mod colors;
mod coverage;
mod rows;
#[cfg(feature = "simd")]
mod sampler;
mod scratch;
mod texels;
mod touched;
#[cfg(feature = "simd")]
mod unpacked;

pub(crate) use colors::{ColorScratch, Rgba};
pub(crate) use scratch::Scratch;
pub(crate) use touched::TouchedRows;
