//! Right backends pass the kit, and wrong ones fail it.

mod backends;
mod faults;
