//! The software compositor behind multiplane's CPU backends.
//!
//! A [`Compositor`] keeps each layer's coverage in a buffer that scrolls, so that a pan paints only
//! the newly exposed edge. Pair it with a [`Surface`] of your own pixels to get a [`Canvas`]:
//!
//! ```
//! use multiplane::{Parallax, View};
//! use multiplane_raster::{Bgra8888, Compositor, Surface};
//!
//! let backdrop = Parallax::new();
//! let mut compositor = Compositor::new();
//! let mut frame = vec![0; 1024 * 120];
//!
//! let surface = Surface::<Bgra8888>::from_bytes(&mut frame, 200, 120, 1024)?;
//! backdrop.draw(&mut compositor.canvas(surface)?, &View::new(200, 120)?)?;
//! # Ok::<(), multiplane::Error>(())
//! ```
//!
//! All arithmetic is in integers, so the bytes are the same on every CPU, with or without vector
//! code, and whether a layer was scrolled, painted afresh or drawn in strips.
//!
//! # Features
//!
//! - `alloc` lets a compositor own its buffers. Without it, the caller lends the storage.
//! - `effects` adds gradients, rims, waves, reflections and rotation.
//! - `color` adds those, and images, stamps in colour and pixel art.
//! - `simd` (default) adds all of these, and vector code chosen for the CPU at run time. It needs `std`.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod canvas;
mod compose;
mod compositor;
mod depth;
mod engine;
mod features;
mod keep;
mod lanes;
mod layout;
mod paint;
mod pixel;
mod prefetch;
mod unbuffered;

pub use canvas::Canvas;
pub use compose::Blender;
pub use compositor::Compositor;
pub use depth::Depth;
pub use layout::Layout;
pub use pixel::{
    Argb4444, Bgra8888, Dither, Gray8, PixelFormat, Rgb332, Rgb444, Rgb565, Rgb565Be, Rgb565Le,
    Rgb565Swapped, Rgb888, Rgba8888, Surface,
};
