//! The crate's features, tested in place of `cfg` so that all the code is always checked. The
//! optimiser drops what is off.

pub(crate) const EFFECTS: bool = cfg!(feature = "effects");
pub(crate) const COLOR: bool = cfg!(feature = "color");
