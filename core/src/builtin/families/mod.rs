//! The built-in families.

use crate::Family;

/// Every built-in family.
pub static ALL: &[&Family<'static>] = &[];
