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
//!
//! The features `wgpu-29`, `wgpu-30` and `wgpu-31`, which is the default, each add a module for that
//! version of wgpu. The names at the root are those of the newest that is on.

#![forbid(unsafe_code)]
#![allow(clippy::duplicate_mod, reason = "one source serves each version")]

pub use multiplane_gpu::{Parts, Stats};

/// The driver for one version of wgpu, whose `TextureDescriptor` may have a further field.
macro_rules! driver {
    ($feature:literal, $module:ident, $wgpu:ident $(, $field:ident)?) => {
        #[doc = concat!("The driver that the feature `", $feature, "` adds.")]
        #[cfg(feature = $feature)]
        #[path = "driver"]
        pub mod $module {
            mod pipelines;
            mod renderer;
            mod target;
            mod textures;

            pub use ::$wgpu as wgpu;
            pub use renderer::WgpuRenderer;
            pub use target::Target;

            const LABEL: Option<&str> = Some("multiplane");

            /// An attachment of one pixel, to fill in other descriptors from.
            const ONE_PIXEL: wgpu::TextureDescriptor<'static> = wgpu::TextureDescriptor {
                label: LABEL,
                size: wgpu::Extent3d { width: 1, height: 1, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: wgpu::TextureFormat::R8Unorm,
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                view_formats: &[],
                $($field: None,)?
            };
        }
    };
}

driver!("wgpu-29", v29, wgpu29);
driver!("wgpu-30", v30, wgpu30);
driver!("wgpu-31", v31, wgpu, texture_binding_view_dimension);

#[cfg(all(
    feature = "wgpu-29",
    not(any(feature = "wgpu-30", feature = "wgpu-31"))
))]
pub use v29::*;
#[cfg(all(feature = "wgpu-30", not(feature = "wgpu-31")))]
pub use v30::*;
#[cfg(feature = "wgpu-31")]
pub use v31::*;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/gpu.md")]
mod manual {}
