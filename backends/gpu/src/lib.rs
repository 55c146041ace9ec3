//! All of a GPU backend for multiplane that needs no graphics API. Games use a driver, such as
//! `multiplane-wgpu`. This crate is for those who write one.
//!
//! A [`GpuRenderer`] turns a frame into plain [`Step`]s, and into [`Draw`]s for the game's own pass.
//! Each layer is kept in a texture that scrolls, so a pan paints only its edges. Nothing passes
//! WebGL2's limits.
//!
//! ```
//! use multiplane::{Parallax, Slot, View};
//! use multiplane_gpu::{Encoding, GpuRenderer, Step};
//!
//! let mut backdrop = Parallax::new();
//! backdrop.register(&multiplane::biomes::POCKET)?;
//! backdrop.set_biome("pocket")?;
//! let view = View::new(160, 144)?;
//!
//! let mut renderer = GpuRenderer::new(2048, Encoding::Plain);
//! renderer.prepare_parts(|parts| parts.add_slots(&backdrop, &view))?;
//! // A driver executes the steps, and later draws each part among the game's sprites.
//! assert!(renderer.steps().any(|step| matches!(step, Step::Pass { .. })));
//! assert!(!renderer.draws(Slot::Back as usize).is_empty());
//! # Ok::<(), multiplane::Error>(())
//! ```

#![forbid(unsafe_code)]

mod canvas;
mod compose;
mod keep;
mod paint;
mod pipeline;
mod quads;
mod recording;
mod renderer;
mod step;

pub use pipeline::{Blending, Factor, Output, Pipeline, Shader};
pub use recording::Stats;
pub use renderer::{Encoding, GpuRenderer, Parts};
pub use step::{Draw, Step, TextureId, TextureKind};
