//! Where a handle lives: on the heap, or at the start of memory that the caller lends.

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::ptr;

use multiplane::Error;

use crate::boundary::{bytes_mut, non_null};
use crate::error::{Failure, guard};

#[repr(C)]
struct Allocation<T> {
    /// The first field, so that a pointer to it is also a pointer to the allocation.
    handle: T,
    is_on_heap: bool,
}

/// The lent bytes that a handle needs, with room to align it.
pub(crate) const fn bytes_for<T>() -> usize {
    size_of::<Allocation<T>>() + align_of::<Allocation<T>>() - 1
}

/// Makes a handle on the heap. `out` is NULL if that fails.
#[cfg(feature = "std")]
pub(crate) fn create<T>(
    name: &'static str,
    out: Option<&mut MaybeUninit<*mut T>>,
    make: impl FnOnce() -> Result<T, Failure>,
) -> Result<(), Failure> {
    let out = non_null(name, out)?.write(ptr::null_mut());
    let allocation = Allocation {
        handle: make()?,
        is_on_heap: true,
    };
    *out = std::boxed::Box::into_raw(allocation.into()).cast();
    Ok(())
}

/// Makes a handle in lent memory. `plan` returns how many more bytes the handle needs beyond itself,
/// and `make` receives all the bytes that follow it. `out` is NULL if either fails.
pub(crate) unsafe fn create_in<T, Plan>(
    name: &'static str,
    out: Option<&mut MaybeUninit<*mut T>>,
    (memory, size): (*mut c_void, usize),
    plan: impl FnOnce() -> Result<(Plan, usize), Failure>,
    make: impl FnOnce(Plan, &'static mut [u8]) -> Result<T, Failure>,
) -> Result<(), Failure> {
    let out = non_null(name, out)?.write(ptr::null_mut());
    let (plan, least) = plan()?;
    // SAFETY: by the header's rules, the memory is the handle's alone for as long as it is used.
    let memory = unsafe { bytes_mut("memory", memory, size) }?;
    if size < bytes_for::<T>() + least {
        return Err(Error::storage(bytes_for::<T>() + least, size).into());
    }
    let (head, rest) = memory.split_at_mut(bytes_for::<T>());
    let padding = head.as_ptr().addr().wrapping_neg() % align_of::<Allocation<T>>();
    let place = head[padding..].as_mut_ptr().cast::<Allocation<T>>();
    let allocation = Allocation {
        handle: make(plan, rest)?,
        is_on_heap: false,
    };
    // SAFETY: the place is aligned, and `bytes_for` leaves room for the value after any padding.
    unsafe { place.write(allocation) };
    *out = place.cast();
    Ok(())
}

/// Destroys a handle that either function above made. NULL is ignored.
pub(crate) unsafe fn destroy<T>(handle: *mut T) {
    let allocation = handle.cast::<Allocation<T>>();
    if allocation.is_null() {
        return;
    }
    guard(None, || {
        // SAFETY: by the header's rules it is live, and is not used again.
        unsafe {
            match (*allocation).is_on_heap {
                #[cfg(feature = "std")]
                true => drop(std::boxed::Box::from_raw(allocation)),
                _ => allocation.drop_in_place(),
            }
        }
        Ok(())
    });
}
