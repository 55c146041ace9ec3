//! What the firmware images in `src/bin` share. Read those first.

#![no_std]

#[cfg(target_os = "none")]
mod board;
mod checksum;
#[cfg(target_os = "none")]
mod meter;
mod panel;
pub mod walk;

#[cfg(target_os = "none")]
pub use board::finish;
pub use checksum::Checksum;
#[cfg(target_os = "none")]
pub use meter::Meter;
pub use panel::Panel;
