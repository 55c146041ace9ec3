//! Endless parallax backdrops for 2D games.
//!
//! A [`Biome`] is a sky and a stack of [`Layer`]s: silhouettes, stars and noise, placed by a hash
//! so that the same place always looks the same. A [`Parallax`] system turns the active biome and
//! a [`View`] into commands for a [`Canvas2d`]. This crate owns no pixels, reads no clock and never
//! allocates while drawing.
//!
//! ```
//! use multiplane::{Canvas2d, Error, Parallax, Slot, View};
//!
//! fn frame(backdrop: &Parallax, canvas: &mut dyn Canvas2d, camera_x: f64) -> Result<(), Error> {
//!     let view = View::new(1280, 720)?.with_camera(camera_x, 0.0)?;
//!     backdrop.draw_slot(canvas, Slot::Back, &view)?;
//!     backdrop.draw_slot(canvas, Slot::Mid, &view)?;
//!     // The game draws its terrain here,
//!     backdrop.draw_slot(canvas, Slot::Near, &view)?;
//!     // its sprites here,
//!     backdrop.draw_slot(canvas, Slot::Fg, &view)
//!     // and its HUD here.
//! }
//! ```
//!
//! `multiplane-tiny-skia` and `multiplane-embedded-graphics` supply canvases, and
//! `multiplane-recipe` reads biomes from files.
//!
//! # Features
//!
//! `alloc` (default) lets the system own its masks and biomes. Without it, masks are baked ahead
//! of time or into storage that the caller lends.
//!
//! `simd` computes noise, grain and stars with vectors, for a canvas that
//! [allows them](CoverageTile::with_vectors), and keeps large masks
//! [sparse](Mask::texels). It needs `std`, and the desktop backends turn it on.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "simd")]
extern crate std;

mod art;
mod blend;
mod builtin;
mod canvas;
mod color;
mod digest;
mod emit;
mod error;
mod feature;
mod fingerprint;
mod image;
mod kinds;
mod layer;
pub mod limits;
mod linked;
mod named;
mod plan;
mod query;
mod record;
mod scene;
mod style;
mod view;
mod world;

pub use art::{
    Artwork, Family, Fullness, Mask, MaskKey, MaskQuality, Pen, Segment, Shape, Variant,
};
// Shared with `multiplane-raster`, and no part of this crate's API.
#[cfg(feature = "simd")]
#[doc(hidden)]
pub use art::SparseMask;
#[doc(hidden)]
pub use art::{Packed, PackedCell};
pub use blend::Blend;
pub use builtin::{biomes, families};
pub use canvas::{
    Animation, Buffer, BufferId, Canvas2d, Cover, Coverage, CoverageTile, Effect, Effects, Field,
    Fill, Images, NoiseLevels, Paint, Ripple, Rotation, ScrollPosition, Stamp, TexelMapping,
    Wrapper, unite,
};
pub use color::{Color, Palette, Sky, SkyStop, Tint};
pub use error::{Error, ErrorKind, Name};
pub use feature::Feature;
pub use fingerprint::Fingerprint;
#[cfg(feature = "alloc")]
pub use image::Pixels;
pub use image::{Arrangement, Copies, Filter, Image, Span, Texels, Texture, Tiling};
#[doc(hidden)]
pub use image::{IndexRun, IndexRuns};
pub use kinds::*;
pub use layer::{Carrier, Coloring, Extent, Glow, Layer, Painter, Plane, Presence, Slot, Tier};
pub use query::{Adjustment, LayerShot, Part, PlacedStamp, Shot};
pub use record::{Command, Recorder, Recording, StreamDiff, StreamFormat, StreamWriter};
pub use scene::{Biome, BiomeSource, PaletteChoice, Parallax};
pub use style::{GradientStop, Reflection, Rim, Wave};
pub use view::{Motion, View};
pub use world::{
    Anchor, Fixed, Pose, Rect, Roll, Seam, Sheet, Tile, TileDice, Tiles, Turn, hash3i,
};
