//! Recipes as their authors meet them: through files, pictures and messages.

mod art;
mod bake;
mod compatibility;
mod errors;
mod keys;
mod limits;
mod reference;
mod spelling;
mod support;
mod warnings;
