//! What the manual promises, checked through the public API.

mod bands;
mod biomes;
mod compositor;
mod effects;
mod fields;
mod fills;
mod heights;
mod inks;
mod kinds;
mod limits;
mod motion;
mod packed;
mod presence;
mod queries;
mod reference;
mod reloading;
mod shortfall;
mod stamps;
mod steering;
mod streams;
mod system;
mod tiers;
mod views;
mod watch;
mod wrap;
mod wrappers;
