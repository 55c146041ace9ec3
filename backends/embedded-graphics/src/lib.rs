//! Draws multiplane backdrops on embedded-graphics displays, with no heap.
//!
//! An [`EgRenderer`] draws in one of two ways. With RAM for a framebuffer, make a
//! [canvas](EgRenderer::canvas) over it:
//!
//! ```
//! use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
//! use embedded_graphics::pixelcolor::{Rgb565, raw::BigEndian};
//! use embedded_graphics::prelude::*;
//! use embedded_graphics::primitives::{Circle, PrimitiveStyle};
//! use multiplane::{Parallax, Slot, View};
//! use multiplane_embedded_graphics::{EgRenderer, Layout};
//!
//! const LAYOUT: Layout = EgRenderer::layout(160, 128);
//! let mut storage = [0; LAYOUT.bytes_to_scroll(3)];
//! let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage)?;
//! let mut frame =
//!     Framebuffer::<Rgb565, _, BigEndian, 160, 128, { buffer_size::<Rgb565>(160, 128) }>::new();
//! let backdrop = Parallax::with_storage(&mut []);
//! let ball = Circle::new(Point::new(70, 54), 20).into_styled(PrimitiveStyle::with_fill(Rgb565::RED));
//!
//! let view = View::new(160, 128)?;
//! let mut canvas = renderer.canvas(&mut frame)?;
//! backdrop.draw_slot(&mut canvas, Slot::Back, &view)?;
//! backdrop.draw_slot(&mut canvas, Slot::Mid, &view)?;
//! backdrop.draw_slot(&mut canvas, Slot::Near, &view)?;
//! let Ok(()) = ball.draw(&mut canvas.target());
//! backdrop.draw_slot(&mut canvas, Slot::Fg, &view)?;
//! # Ok::<(), multiplane::Error>(())
//! ```
//!
//! Without one, [`draw_strips`](EgRenderer::draw_strips) sends the same picture to any
//! `DrawTarget` a few rows at a time. Grey and one-bit displays are always drawn in strips, and a
//! [`PackedFrame`] receives them where a driver wants packed bytes. For an async driver, for DMA,
//! or for a panel with few colours, take each strip's [`Rows`] from [`strips`](EgRenderer::strips).
//!
//! # Features
//!
//! - `alloc` lets a renderer own its buffers. Without it, the caller lends the storage.
//! - `effects` adds gradients, rims, waves, reflections and rotation.
//! - `color` adds those, and images, stamps in colour and pixel art.

#![no_std]

mod canvas;
mod color;
mod frame;
mod indexed;
mod inverted;
mod packed;
mod renderer;
mod rows;
mod sent;
mod strips;
mod target;

pub use canvas::EgCanvas;
pub use color::DisplayColor;
pub use embedded_graphics;
pub use frame::Frame;
pub use indexed::ColorTable;
pub use inverted::Inverted;
pub use multiplane_raster::{Depth, Layout, Surface};
pub use packed::{PackedColor, PackedFrame};
pub use renderer::EgRenderer;
pub use rows::Rows;
pub use sent::SentRows;
pub use strips::{Strip, StripError, Strips};
pub use target::Target;

/// How framebuffers and strips store their pixels. Implement [`PixelFormat`](format::PixelFormat)
/// to add a way.
pub mod format {
    pub use multiplane_raster::{
        Argb4444, Dither, Gray8, PixelFormat, Rgb332, Rgb444, Rgb565, Rgb565Be, Rgb565Le,
        Rgb565Swapped, Rgb888,
    };
}
