//! The crate that is linked. It is apart from the library since only opt-level 3 turns loops into
//! vector code at the link, and the library is smaller at its own level.

use multiplane_wasm as _;
