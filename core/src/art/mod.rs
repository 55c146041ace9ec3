//! From shapes to masks: families, baking, and the store that keeps the result.

mod artwork;
mod atlas;
mod bake;
mod family;
#[cfg(feature = "alloc")]
mod heap;
mod mask;
#[cfg(feature = "alloc")]
mod pack;
mod packed;
mod pixel_art;
mod quality;
mod shape;
#[cfg(feature = "simd")]
mod sparse;
#[cfg(feature = "simd")]
mod split;
mod store;
mod summary;
mod variant;

pub use artwork::Artwork;
pub(crate) use atlas::Atlas;
pub(crate) use bake::{BakeInput, BakePlan, Baker, Effort};
pub use family::Family;
pub use mask::{Mask, MaskKey};
pub use packed::{Packed, PackedCell};
pub use quality::MaskQuality;
pub use shape::{Pen, Segment, Shape};
#[cfg(feature = "simd")]
pub use sparse::SparseMask;
pub(crate) use store::{Footprint, MaskStore};
pub use summary::Fullness;
pub use variant::Variant;
