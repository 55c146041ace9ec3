//! The backend on whatever adapter wgpu finds, with validation on and under WebGL2's limits.

mod allocations;
mod biomes;
mod conformance;
mod keeping;
mod limits;
mod rig;
mod targets;
