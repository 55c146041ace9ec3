//! Images, stamps in colour and pixel art.

mod compositor;
mod support;
mod tiling;
