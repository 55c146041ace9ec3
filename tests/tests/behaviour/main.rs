//! What the manual promises, checked through the public API.

mod biomes;
mod compositor;
mod effects;
mod kinds;
mod limits;
mod motion;
mod packed;
mod presence;
mod queries;
mod reference;
mod shortfall;
mod stamps;
mod steering;
mod streams;
mod system;
mod views;
mod watch;
mod wrap;
