//! Turns a [multiplane] biome into a pack for any engine: PNG sheets that repeat with no seam, a
//! list of their speeds, a Godot scene and a Tiled map. It touches no file, so it runs on the web too.
//!
//! ```
//! use multiplane_export::Export;
//!
//! let pack = Export::new(&multiplane::biomes::POCKET).with_width(512).run()?;
//! for file in pack.files() {
//!     println!("{}: {} bytes", file.name, file.bytes.len());
//! }
//! let archive: Vec<u8> = pack.to_zip();
//! # Ok::<(), multiplane::Error>(())
//! ```

#![forbid(unsafe_code)]

mod cover;
mod draw;
mod encode;
mod export;
mod formats;
mod notes;
mod pack;
mod passes;
mod picture;
mod region;
mod repeat;
mod sheet;

pub use export::Export;
pub use pack::{Pack, PackFile};
