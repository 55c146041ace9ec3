//! The built-in kinds of layer. Each uses only what a user's layer could.

mod dust_streaks;
mod fbm;
mod fill;
mod fine_grain;
mod image;
mod landmark;
mod parts;
mod ridge;
mod stamp;
mod stars;

pub use dust_streaks::DustStreaksLayer;
pub use fbm::FbmLayer;
pub use fill::FillLayer;
pub use fine_grain::FineGrainLayer;
pub use image::{Edge, Fit, ImageLayer, Repeat};
pub use landmark::LandmarkLayer;
pub use parts::Clump;
pub use ridge::RidgeLayer;
pub use stamp::StampLayer;
pub use stars::StarsLayer;
