//! Recipes as their authors meet them: through files, pictures and messages.

mod art;
mod bake;
mod bitmaps;
mod compatibility;
mod errors;
mod format_2;
mod formats;
mod images;
mod ink;
mod inputs;
mod keys;
mod layered;
mod limits;
mod memory;
mod reference;
mod spelling;
mod support;
mod svg;
mod typing;
mod warnings;
