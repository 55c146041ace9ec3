//! What a backdrop knows of its biomes: names, copied out one at a time, and design heights.

use core::ffi::c_char;
use core::iter;
use core::mem::MaybeUninit;

use multiplane::{Biome, Parallax};

use crate::backdrop::{multiplane_backdrop, system};
use crate::boundary::{copy_out, non_null, text};
use crate::error::{Failure, guard, multiplane_error, multiplane_status};

pub(crate) const PAST_THE_END: Failure = Failure::NoAnswer("the index is past the end");

/// Copies out the id of the biome that shows, or shows more in a crossfade. With none, it returns
/// MULTIPLANE_NO_ANSWER.
///
/// @param buffer Receives the id and a NUL.
/// @param size The size of `buffer`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_active_biome(
    backdrop: Option<&multiplane_backdrop>,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        let id = system(backdrop)?.active_biome_id();
        let id = id.ok_or(Failure::NoAnswer("no biome is set"))?;
        // SAFETY: the header's rules.
        unsafe { copy_out(id.as_bytes(), buffer, size) }
    })
}

/// Copies out the id of a biome that the backdrop knows.
///
/// @param index From 0. Past the last, it returns MULTIPLANE_NO_ANSWER.
/// @param buffer Receives the id and a NUL.
/// @param size The size of `buffer`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_biome_id(
    backdrop: Option<&multiplane_backdrop>,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        let biome = system(backdrop)?.biomes().nth(index).ok_or(PAST_THE_END)?;
        // SAFETY: the header's rules.
        unsafe { copy_out(biome.id().as_bytes(), buffer, size) }
    })
}

/// Copies out the id of a biome's layer, in the order of its recipe.
///
/// @param biome The biome's id.
/// @param index From 0. Past the last, it returns MULTIPLANE_NO_ANSWER.
/// @param buffer Receives the id and a NUL.
/// @param size The size of `buffer`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_layer_id(
    backdrop: Option<&multiplane_backdrop>,
    biome: *const c_char,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    // SAFETY: the header's rules.
    guard(error, || unsafe {
        let layers = find(system(backdrop)?, text("biome", biome)?)?.layers();
        let layer = layers.get(index).ok_or(PAST_THE_END)?;
        copy_out(layer.plane().id().as_bytes(), buffer, size)
    })
}

/// Copies out the name of a biome's palette. The first is "default".
///
/// @param biome The biome's id.
/// @param index From 0. Past the last, it returns MULTIPLANE_NO_ANSWER.
/// @param buffer Receives the name and a NUL.
/// @param size The size of `buffer`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_palette_name(
    backdrop: Option<&multiplane_backdrop>,
    biome: *const c_char,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    // SAFETY: the header's rules.
    guard(error, || unsafe {
        let others = find(system(backdrop)?, text("biome", biome)?)?.other_palettes();
        let mut names = iter::once("default").chain(others.iter().map(|&(name, _)| name));
        copy_out(
            names.nth(index).ok_or(PAST_THE_END)?.as_bytes(),
            buffer,
            size,
        )
    })
}

/// Tells the height in units that a biome was composed for. To fit it to a window, set the view's
/// `scale` to its height divided by this. If the biome has none, it returns MULTIPLANE_NO_ANSWER.
///
/// @param biome The biome's id.
/// @param units Receives the height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_design_height(
    backdrop: Option<&multiplane_backdrop>,
    biome: *const c_char,
    units: Option<&mut MaybeUninit<f64>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let biome = find(system(backdrop)?, unsafe { text("biome", biome) }?)?;
        let none = Failure::NoAnswer("the biome has no design height");
        non_null("units", units)?.write(biome.design_height().ok_or(none)?);
        Ok(())
    })
}

fn find<'a>(system: &'a Parallax<'_>, id: &str) -> Result<&'a Biome<'a>, Failure> {
    let found = system.biomes().find(|biome| biome.id() == id);
    found.ok_or(Failure::Unknown("no biome has this id"))
}
