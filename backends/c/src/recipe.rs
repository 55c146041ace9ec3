//! Recipes, from files or from memory.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use std::borrow::Cow;
use std::collections::HashMap;
use std::string::ToString;
use std::sync::Arc;
use std::vec::Vec;

use ::multiplane_recipe::Recipe;
use multiplane::limits::{MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE};
use multiplane::{Biome, BiomeSource, Error};

use crate::backdrop::{multiplane_backdrop, system_mut};
use crate::boundary::{array, copy_out, growable, non_null, read_each, text};
use crate::error::{Failure, guard, multiplane_error, multiplane_status};
use crate::handle;
use crate::names::PAST_THE_END;

/// A checked biome that was read from TOML, with its art.
#[derive(Clone)]
pub struct multiplane_recipe {
    shared: Arc<Recipe>,
}

/// Art in memory, in place of a file that a recipe names.
///
/// Start from multiplane_art_file() or multiplane_art_pixels().
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_art {
    /// The size of this struct.
    pub struct_size: usize,
    /// The file's name as the recipe writes it, with "/" between folders and no "./".
    pub name: *const c_char,
    /// The bytes of an SVG, PNG, JPEG or WebP file, or else rows of RGBA with straight alpha.
    pub bytes: *const c_void,
    /// How many bytes there are.
    pub size: usize,
    /// The width of the pixels, or 0 for a file.
    pub width: u32,
    /// The height of the pixels, or 0 for a file.
    pub height: u32,
}
growable!(multiplane_art, height: u32);

enum Art<'a> {
    File(&'a [u8]),
    Pixels([u32; 2], &'a [u8]),
}

impl multiplane_art {
    unsafe fn read<'a>(self) -> Result<(&'a str, Art<'a>), Failure> {
        // SAFETY: passed on to the caller.
        let (name, bytes) = unsafe {
            (
                text("the art's name", self.name)?,
                array("the art's bytes", self.bytes.cast(), self.size)?,
            )
        };
        let size = [self.width, self.height];
        if size == [0; 2] {
            return Ok((name, Art::File(bytes)));
        }
        for side in size {
            Error::check(
                "a side of the art",
                side.into(),
                1.0..=MAX_IMAGE_SIDE.into(),
            )?;
        }
        let area = self.width * self.height;
        Error::check("the art's area", area.into(), 1.0..=MAX_IMAGE_PIXELS.into())?;
        let needed = 4 * area as usize;
        let rgba = bytes
            .get(..needed)
            .ok_or_else(|| Error::storage(needed, self.size))?;
        Ok((name, Art::Pixels(size, rgba)))
    }
}

impl Art<'_> {
    /// Pixels become a PNG, so that they are read, and limited, exactly as their file would be.
    fn file(&self) -> Cow<'_, [u8]> {
        match *self {
            Self::File(bytes) => bytes.into(),
            Self::Pixels([width, height], rgba) => {
                let mut file = Vec::new();
                let mut encoder = png::Encoder::new(&mut file, width, height);
                encoder.set_color(png::ColorType::Rgba);
                encoder.set_compression(png::Compression::Fast);
                let written = encoder
                    .write_header()
                    .and_then(|mut png| png.write_image_data(rgba));
                written.expect("the pixels were checked against their size");
                file.into()
            }
        }
    }
}

impl multiplane_recipe {
    fn new(read: Result<Recipe, ::multiplane_recipe::Error>) -> Result<Self, Failure> {
        let shared = Arc::new(read.map_err(Failure::Recipe)?);
        Ok(Self { shared })
    }
}

impl BiomeSource for multiplane_recipe {
    fn biome(&self) -> &Biome<'_> {
        self.shared.biome()
    }
}

/// Reads a recipe file and the art that it names.
///
/// @param path The file. With no `id`, the biome takes its name, less the extension.
/// @param recipe Receives the handle, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_recipe_load(
    path: *const c_char,
    recipe: Option<&mut MaybeUninit<*mut multiplane_recipe>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    // SAFETY: the header's rules.
    let make = || multiplane_recipe::new(Recipe::load(unsafe { text("path", path) }?));
    guard(error, || handle::create("recipe", recipe, make))
}

/// Reads a recipe and its art from memory. It touches no file, and keeps none of the pointers.
///
/// @param name Stands for the recipe's path, in errors and for its default id.
/// @param toml The recipe's text.
/// @param size Its length in bytes, without any NUL.
/// @param art The art that it may name. Of two with one name, the last counts.
/// @param art_count How many there are.
/// @param recipe Receives the handle, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_recipe_from_memory(
    name: *const c_char,
    toml: *const c_void,
    size: usize,
    art: *const multiplane_art,
    art_count: usize,
    recipe: Option<&mut MaybeUninit<*mut multiplane_recipe>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let make = || {
        let mut by_name = HashMap::new();
        // SAFETY: the header's rules.
        let (name, toml) = unsafe {
            read_each("art", art, art_count, |art| {
                by_name.extend([art.read()?]);
                Ok(())
            })?;
            (text("name", name)?, array::<u8>("toml", toml.cast(), size)?)
        };
        let find = |file: &str| by_name.get(file).map(Art::file);
        multiplane_recipe::new(Recipe::from_memory(name, toml, find))
    };
    guard(error, || handle::create("recipe", recipe, make))
}

/// Lets go of a recipe. A backdrop that it was registered with keeps the biome.
///
/// @param recipe The handle, or NULL for nothing to happen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_recipe_destroy(recipe: *mut multiplane_recipe) {
    // SAFETY: the header's rules.
    unsafe { handle::destroy(recipe) }
}

/// Makes a recipe's biome known by its id. It replaces any with that id, at once if that one is in
/// use, and bakes only the masks that changed.
#[unsafe(no_mangle)]
pub extern "C" fn multiplane_backdrop_register(
    backdrop: Option<&mut multiplane_backdrop>,
    recipe: Option<&multiplane_recipe>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        Ok(system_mut(backdrop)?.register_owned(non_null("recipe", recipe)?.clone())?)
    })
}

/// Copies out the id of a recipe's biome.
///
/// @param buffer Receives the id and a NUL.
/// @param size The size of `buffer`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_recipe_id(
    recipe: Option<&multiplane_recipe>,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        let id = non_null("recipe", recipe)?.biome().id();
        // SAFETY: the header's rules.
        unsafe { copy_out(id.as_bytes(), buffer, size) }
    })
}

/// Copies out a warning about a likely mistake, with its file and line.
///
/// @param index From 0. Past the last, it returns MULTIPLANE_NO_ANSWER.
/// @param buffer Receives the warning and a NUL.
/// @param size The size of `buffer`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_recipe_warning(
    recipe: Option<&multiplane_recipe>,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        let warnings = non_null("recipe", recipe)?.shared.warnings();
        let warning = warnings.get(index).ok_or(PAST_THE_END)?.to_string();
        // SAFETY: the header's rules.
        unsafe { copy_out(warning.as_bytes(), buffer, size) }
    })
}

/// Copies out the path of a file to watch for a reload: the recipe's own, then its art.
///
/// @param index From 0. Past the last, it returns MULTIPLANE_NO_ANSWER.
/// @param buffer Receives the path and a NUL.
/// @param size The size of `buffer`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_recipe_file(
    recipe: Option<&multiplane_recipe>,
    index: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        let files = non_null("recipe", recipe)?.shared.files();
        let path = files.get(index).ok_or(PAST_THE_END)?.to_string_lossy();
        // SAFETY: the header's rules.
        unsafe { copy_out(path.as_bytes(), buffer, size) }
    })
}
