//! The canvas that defines what is right: the contract written plainly, in floating point.
//!
//! It shares no sampling or blending code with any backend.

mod blend;
mod canvas;
mod color;
mod grid;
mod sample;
mod shares;
