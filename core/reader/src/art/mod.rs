//! Variants from path data and from files. A file's bytes become a picture, and its ink a silhouette.

mod edges;
mod folder;
mod ink;
mod outline;
mod paper;
mod picture;

pub use edges::Edges;
pub use folder::read as read_art;
pub(crate) use folder::{Folder, Part, Place};
pub(crate) use ink::Silhouette;
pub(crate) use outline::Outline;
pub use outline::vet_path_data;
pub(crate) use paper::Ink;
pub use picture::{Cause, Decode, Picture};
