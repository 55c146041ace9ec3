//! The first stage: paints commands into a region's worth of scratch bytes.

#[cfg(feature = "simd")]
mod blocks;
mod colors;
mod coverage;
mod rows;
mod scratch;
mod texels;
mod touched;

pub(crate) use colors::{ColorScratch, Rgba};
pub(crate) use scratch::Scratch;
pub(crate) use touched::TouchedRows;
