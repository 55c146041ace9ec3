//! From shapes to masks: families, baking, and the store that keeps the result.

mod artwork;
mod atlas;
mod bake;
mod family;
mod mask;
#[cfg(feature = "alloc")]
mod pack;
mod packed;
mod pixel_art;
mod quality;
mod shape;
mod store;
mod variant;

pub use artwork::Artwork;
pub(crate) use atlas::Atlas;
pub(crate) use bake::{BakeInput, BakePlan, Baker, Effort};
pub use family::Family;
pub use mask::{Fullness, Mask, MaskKey};
pub use packed::{Packed, PackedCell};
pub use quality::MaskQuality;
pub use shape::{Pen, Segment, Shape};
pub(crate) use store::{Footprint, MaskStore};
pub use variant::Variant;
