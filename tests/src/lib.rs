//! What the cross-crate tests and the fuzz targets share.

pub mod fuzz;
mod painted;
pub mod pictures;
pub mod properties;
pub mod random;
mod rig;
pub mod specimens;

pub use painted::{pixels_asked, regions_painted};
pub use rig::{Cut, Memory, Rig, Screen, Target};
