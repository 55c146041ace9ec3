//! Checks that a backend draws multiplane backdrops correctly.
//!
//! A [`Kit`] draws a scene for each part of the [`Canvas2d`](multiplane::Canvas2d) contract, both
//! on your canvas and on a plain floating-point one. Its [`Report`] says which scenes differ and
//! what is likely wrong.
//!
//! ```
//! use multiplane_conformance::Kit;
//!
//! let report = Kit::new().run(|picture, frame| {
//!     // Load `picture` into your target, draw the frame on your canvas, and read the target back.
//!     picture.draw_reference(|canvas| frame.draw(canvas));
//! });
//! assert!(report.passed(), "{report}");
//! ```

mod difference;
mod inks;
mod kit;
mod picture;
mod reference;
mod report;
mod scenes;
mod session;

pub use difference::Difference;
pub use kit::Kit;
pub use picture::Picture;
pub use report::{Outcome, Report, Verdict};
pub use session::Frame;
