//! The backend on the displays that users have.

mod colors;
mod formats;
mod one_bit;
mod rig;
mod st7789;
mod storage;
mod strips;
