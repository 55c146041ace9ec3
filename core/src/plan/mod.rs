//! Resolves a scene, a view and a game's steering into a plan for each layer. Nothing here draws.

mod frame;
mod layer_plan;
mod placed;
mod steering;

pub(crate) use frame::{Frame, Planned};
pub(crate) use layer_plan::LayerPlan;
pub(crate) use placed::Placed;
pub(crate) use steering::{Steer, Steering};
