//! Keeps the code of a feature out of firmware that does not use it.

use core::fmt;
use core::ops::Deref;

/// A table of the functions behind an optional key. Only the key's builder refers to the table, so the
/// linker drops all of them from a program that never calls that builder.
pub(crate) struct Linked<T: 'static>(pub(crate) &'static T);

impl<T> Deref for Linked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T> Clone for Linked<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Linked<T> {}

/// There is one table of each type.
impl<T> PartialEq for Linked<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> fmt::Debug for Linked<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
