//! The backend on the displays that users have.

mod bus;
mod colors;
mod e_paper;
mod formats;
mod indexed;
mod one_bit;
mod over;
mod rig;
mod ssd1306;
mod st7789;
mod storage;
mod strips;
