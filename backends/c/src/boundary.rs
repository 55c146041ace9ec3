//! Reading what C passes in, and writing what it asked for. These functions are sound as long as
//! the caller keeps the header's rules for pointers.

use core::ffi::{CStr, c_char, c_void};
use core::mem::{MaybeUninit, transmute_copy};
use core::{ptr, slice};

use multiplane::Error;

use crate::error::Failure;

pub(crate) fn non_null<T>(name: &'static str, pointer: Option<T>) -> Result<T, Failure> {
    pointer.ok_or(Failure::Null(name))
}

pub(crate) unsafe fn text<'a>(name: &'static str, text: *const c_char) -> Result<&'a str, Failure> {
    // SAFETY: passed on to the caller.
    non_null(name, unsafe { optional_text(name, text) }?)
}

pub(crate) unsafe fn optional_text<'a>(
    name: &'static str,
    text: *const c_char,
) -> Result<Option<&'a str>, Failure> {
    if text.is_null() {
        return Ok(None);
    }
    // SAFETY: by the header's rules, text ends with a NUL.
    let text = unsafe { CStr::from_ptr(text) }.to_str();
    Ok(Some(text.map_err(|_| Error::invalid(name, "be UTF-8"))?))
}

/// Checks an array's pointer and length for `from_raw_parts`. An empty array may be NULL.
fn checked_start<T>(name: &'static str, first: *mut T, count: usize) -> Result<*mut T, Failure> {
    match count {
        0 => Ok(ptr::dangling_mut()),
        _ if first.is_null() => Err(Failure::Null(name)),
        // A negative size in C arrives as a huge one.
        _ if count > isize::MAX as usize / size_of::<T>() => {
            Err(Error::invalid(name, "have a size that fits in memory").into())
        }
        _ => Ok(first),
    }
}

pub(crate) unsafe fn array<'a, T>(
    name: &'static str,
    first: *const T,
    count: usize,
) -> Result<&'a [T], Failure> {
    // SAFETY: by the header's rules, a count is that of the array.
    Ok(unsafe { slice::from_raw_parts(checked_start(name, first.cast_mut(), count)?, count) })
}

pub(crate) unsafe fn bytes_mut<'a>(
    name: &'static str,
    first: *mut c_void,
    size: usize,
) -> Result<&'a mut [u8], Failure> {
    // SAFETY: by the header's rules, the bytes are there and nothing else is using them.
    Ok(unsafe { slice::from_raw_parts_mut(checked_start(name, first.cast(), size)?, size) })
}

/// Copies `text` and a NUL into the caller's buffer.
pub(crate) unsafe fn copy_out(
    text: &[u8],
    buffer: *mut c_char,
    size: usize,
) -> Result<(), Failure> {
    // SAFETY: passed on to the caller.
    let buffer = unsafe { bytes_mut("buffer", buffer.cast(), size) }?;
    let Some([characters @ .., nul]) = buffer.get_mut(..=text.len()) else {
        return Err(Error::storage(text.len() + 1, size).into());
    };
    characters.copy_from_slice(text);
    *nul = 0;
    Ok(())
}

/// Converts a C enum, by using its number as an index into `values`.
///
/// C can pass any number, which a Rust enum must never hold. So enums arrive in `MaybeUninit`, of
/// which cbindgen writes only the enum.
pub(crate) unsafe fn enum_value<E, T: Copy>(
    name: &'static str,
    choice: MaybeUninit<E>,
    values: &[T],
) -> Result<T, Failure> {
    const { assert!(size_of::<E>() == size_of::<u32>()) };
    // SAFETY: by the header's rules it holds some number.
    let number: u32 = unsafe { transmute_copy(&choice) };
    Error::check(name, number.into(), 0.0..=(values.len() - 1) as f64)?;
    Ok(values[number as usize])
}

/// A struct that starts with its own size, so that a later version can add fields at its end.
///
/// Zero in a new field must mean what leaving it out did. The struct must not end in padding, which
/// an older program would leave unset, and a newer library would read.
///
/// # Safety
/// Its first field is a `usize`, and any bytes make a value of it.
pub(crate) unsafe trait Growable: Copy {
    /// Its size in the first version that had it.
    const FIRST_SIZE: usize;
}

/// Implements [`Growable`], given a struct and the last field of its first version.
macro_rules! growable {
    ($name:ident, $last:ident: $kind:ty) => {
        // SAFETY: it starts with `struct_size`, and holds only numbers and raw pointers.
        unsafe impl $crate::boundary::Growable for $name {
            const FIRST_SIZE: usize = core::mem::offset_of!($name, $last) + size_of::<$kind>();
        }
        const _: () = {
            let size = <$name as $crate::boundary::Growable>::FIRST_SIZE;
            assert!(size % align_of::<$name>() == 0, "it ends in padding");
        };
    };
}
pub(crate) use growable;

/// No struct will grow this large, so a larger size was never set.
const LARGEST_STRUCT: usize = 1024;

/// Reads a struct of any version. Fields that the caller lacks are zero, and any that the library
/// lacks must be.
pub(crate) unsafe fn read<T: Growable>(name: &'static str, from: *const T) -> Result<T, Failure> {
    // SAFETY: every version starts with its size.
    let size = *non_null(name, unsafe { from.cast::<usize>().as_ref() })?;
    if !(T::FIRST_SIZE..=LARGEST_STRUCT).contains(&size) {
        return Err(Error::invalid(name, "have its struct_size set to its sizeof").into());
    }
    let (from, known) = (from.cast::<u8>(), size.min(size_of::<T>()));
    // SAFETY: the struct is as long as it says.
    let newer = unsafe { slice::from_raw_parts(from.add(known), size - known) };
    if newer.iter().any(|&byte| byte != 0) {
        return Err(Failure::Unsupported(name, "a newer version of the library"));
    }
    let mut value = MaybeUninit::<T>::zeroed();
    // SAFETY: both hold `known` bytes, and any bytes make a `T`.
    unsafe {
        from.copy_to_nonoverlapping(value.as_mut_ptr().cast(), known);
        Ok(value.assume_init())
    }
}

/// Reads an array of such structs, whose stride is the first one's `struct_size`.
pub(crate) unsafe fn read_each<T: Growable>(
    name: &'static str,
    first: *const T,
    count: usize,
    mut visit: impl FnMut(T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut next = first;
    for _ in 0..count {
        // SAFETY: by the header's rules the array has this many, and each starts with its size.
        let (value, sizes) = unsafe {
            (
                read(name, next)?,
                [first, next].map(|at| *at.cast::<usize>()),
            )
        };
        if sizes[0] != sizes[1] {
            return Err(Error::invalid(name, "all have the same struct_size").into());
        }
        visit(value)?;
        next = next.wrapping_byte_add(sizes[0]);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[repr(C)]
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Grown {
        struct_size: usize,
        first: usize,
        added: usize,
    }
    growable!(Grown, first: usize);

    #[test]
    fn an_older_program_gets_zero_in_the_fields_that_it_lacks() {
        let (size, mut seen) = (2 * size_of::<usize>(), std::vec::Vec::new());
        let older = [[size, 7], [size, 8]];
        let visit = |grown: Grown| {
            seen.push([grown.first, grown.added]);
            Ok(())
        };
        // SAFETY: there are two, each as long as it says.
        assert!(unsafe { read_each("grown", older.as_ptr().cast(), 2, visit) }.is_ok());
        assert_eq!(seen, [[7, 0], [8, 0]]);
    }
}
