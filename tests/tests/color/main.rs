//! Images, stamps in colour and pixel art.

mod compositor;
mod images;
mod imports;
mod properties;
mod recipes;
mod stamps;
mod support;
mod tiling;
