//! Draws multiplane backdrops over tiny-skia pixmaps.
//!
//! ```
//! use multiplane::{Parallax, Slot, View};
//! use multiplane_tiny_skia::SkiaRenderer;
//! use multiplane_tiny_skia::tiny_skia::{Paint, Pixmap, Rect, Transform};
//!
//! let backdrop = Parallax::new();
//! let mut renderer = SkiaRenderer::new();
//! let mut pixmap = Pixmap::new(320, 180).unwrap();
//!
//! let view = View::new(320, 180)?;
//! let mut canvas = renderer.canvas(&mut pixmap);
//! backdrop.draw_slot(&mut canvas, Slot::Back, &view)?;
//! backdrop.draw_slot(&mut canvas, Slot::Mid, &view)?;
//! let terrain = Rect::from_xywh(0.0, 160.0, 320.0, 20.0).unwrap();
//! canvas.pixmap_mut().fill_rect(terrain, &Paint::default(), Transform::identity(), None);
//! backdrop.draw_slot(&mut canvas, Slot::Near, &view)?;
//! backdrop.draw_slot(&mut canvas, Slot::Fg, &view)?;
//! # Ok::<(), multiplane::Error>(())
//! ```

#![forbid(unsafe_code)]

mod blender;
mod hsl;
mod path;
mod renderer;
mod separable;

pub use path::segments;
pub use renderer::{SkiaCanvas, SkiaRenderer, SkiaTarget};
pub use tiny_skia;

// Shared with the C library, and no part of this crate's API.
#[doc(hidden)]
pub use blender::SkiaBlender;
