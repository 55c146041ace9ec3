//! multiplane as a C library. `include/multiplane.h` is generated from these items, which therefore
//! have their C names and comments, and `docs/c.md` is the manual.
//!
//! # Safety
//!
//! Every function relies on the rules for pointers at the top of the header. The comments call them
//! "the header's rules".

#![no_std]
#![allow(unsafe_code, reason = "this is the C boundary")]
#![allow(non_camel_case_types, reason = "the names are C's")]
#![allow(clippy::missing_safety_doc, reason = "one contract covers them all")]
#![allow(missing_debug_implementations, reason = "C cannot call it")]

#[cfg(feature = "std")]
extern crate std;

mod backdrop;
#[cfg(feature = "std")]
mod blender;
mod boundary;
mod draw;
mod error;
mod handle;
mod names;
mod one_bit;
mod query;
#[cfg(feature = "recipes")]
mod recipe;
mod renderer;
mod steering;
mod surface;
mod values;
mod view;

pub use backdrop::*;
pub use draw::*;
pub use error::*;
pub use names::*;
pub use query::*;
#[cfg(feature = "recipes")]
pub use recipe::*;
pub use renderer::*;
pub use steering::*;
pub use surface::*;
pub use values::*;
pub use view::*;

/// The version of the library that is linked, such as "0.1.0". The text is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn multiplane_version() -> *const core::ffi::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[cfg(not(any(feature = "std", test)))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    /// cbindgen:ignore
    #[allow(unused_doc_comments, reason = "it is for cbindgen")]
    unsafe extern "C" {
        safe fn multiplane_fatal() -> !;
    }
    multiplane_fatal()
}
