//! What the manual promises, checked through the public API.

mod biomes;
mod effects;
mod kinds;
mod limits;
mod motion;
mod reference;
mod stamps;
mod streams;
mod system;
mod views;
