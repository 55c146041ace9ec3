//! Draws multiplane backdrops on the GPU, inside your own wgpu render pass.
//!
//! ```
//! use multiplane::{Error, Parallax, Slot, View};
//! use multiplane_wgpu::{Target, WgpuRenderer, wgpu};
//!
//! fn start(device: &wgpu::Device, queue: &wgpu::Queue) -> Result<WgpuRenderer, Error> {
//!     WgpuRenderer::new(device, queue, Target::new(wgpu::TextureFormat::Bgra8Unorm))
//! }
//!
//! fn frame(
//!     renderer: &mut WgpuRenderer,
//!     backdrop: &Parallax,
//!     view: &View,
//!     pass: &mut wgpu::RenderPass,
//! ) -> Result<(), Error> {
//!     renderer.prepare(backdrop, view)?;
//!     renderer.render(pass, &[Slot::Back, Slot::Mid]);
//!     // The game draws its terrain here,
//!     renderer.render(pass, &[Slot::Near]);
//!     // and its sprites here.
//!     renderer.render(pass, &[Slot::Fg]);
//!     Ok(())
//! }
//! ```
//!
//! Each layer is kept in a texture that scrolls, so a pan paints only its edges, and masks and images
//! are uploaded once. It asks for no feature of the device, and for no more than WebGL2's limits.

#![forbid(unsafe_code)]

mod arrays;
mod canvas;
mod compose;
mod gpu;
mod keep;
mod paint;
mod renderer;
mod target;

pub use gpu::Stats;
pub use renderer::{Parts, WgpuRenderer};
pub use target::Target;
pub use wgpu;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/gpu.md")]
mod manual {}
