//! Images, stamps in colour and pixel art, on the reference canvas.

mod support;
mod tiling;
