//! The system: its biomes, palettes and settings.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use multiplane::{Biome, MaskQuality, Parallax, Tier};

use crate::boundary::{enum_value, non_null, text};
use crate::error::{Failure, guard, multiplane_error, multiplane_status};
use crate::handle;

#[allow(unreachable_pub, reason = "a baked file makes its biome public")]
static BAKED: &[&Biome<'static>] = include!(concat!(env!("OUT_DIR"), "/baked.rs"));

/// Holds biomes and their masks. It has no loop, clock or pixels, and a game may have several.
pub struct multiplane_backdrop {
    pub(crate) system: Parallax<'static>,
}

/// How much of a biome a device draws.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum multiplane_tier {
    /// A few layers in each slot.
    Low = 0,
    /// All but dust and grain.
    Mid = 1,
    /// Every layer. This is the default.
    High = 2,
}

impl multiplane_backdrop {
    fn new(mut system: Parallax<'static>) -> Result<Self, Failure> {
        BAKED.iter().try_for_each(|biome| system.register(biome))?;
        Ok(Self { system })
    }
}

pub(crate) fn system(
    backdrop: Option<&multiplane_backdrop>,
) -> Result<&Parallax<'static>, Failure> {
    Ok(&non_null("backdrop", backdrop)?.system)
}

pub(crate) fn system_mut(
    backdrop: Option<&mut multiplane_backdrop>,
) -> Result<&mut Parallax<'static>, Failure> {
    Ok(&mut non_null("backdrop", backdrop)?.system)
}

/// Makes a backdrop on the heap. It knows the built-in biomes and any that were baked into the
/// library, and shows none until one is set.
///
/// @param backdrop Receives the handle, or NULL.
#[cfg(feature = "std")]
#[unsafe(no_mangle)]
pub extern "C" fn multiplane_backdrop_create(
    backdrop: Option<&mut MaybeUninit<*mut multiplane_backdrop>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        handle::create("backdrop", backdrop, || {
            multiplane_backdrop::new(Parallax::new())
        })
    })
}

/// Makes a backdrop in your memory. It knows only the biomes that were baked into the library.
///
/// @param memory At any alignment. It must stay in place, untouched, while the handle is used.
/// @param size MULTIPLANE_BACKDROP_BYTES is enough. The masks of a recipe go in whatever is left.
/// @param backdrop Receives the handle, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_create_in(
    memory: *mut c_void,
    size: usize,
    backdrop: Option<&mut MaybeUninit<*mut multiplane_backdrop>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let make = |(), rest: &'static mut [u8]| {
        // Without recipes there are no masks to bake. Empty storage lets the linker drop the baker.
        let storage = if cfg!(feature = "recipes") {
            rest
        } else {
            &mut []
        };
        multiplane_backdrop::new(Parallax::with_storage(storage))
    };
    // SAFETY: the header's rules.
    guard(error, || unsafe {
        handle::create_in("backdrop", backdrop, (memory, size), || Ok(((), 0)), make)
    })
}

/// Frees a backdrop and all that it holds, or gives its memory back to you.
///
/// @param backdrop The handle, or NULL for nothing to happen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_destroy(backdrop: *mut multiplane_backdrop) {
    // SAFETY: the header's rules.
    unsafe { handle::destroy(backdrop) }
}

/// Shows a biome, and ends any crossfade. It bakes the masks unless the biome is in use already, so
/// it may be called on every frame.
///
/// @param id The biome's id, such as "forest".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_set_biome(
    backdrop: Option<&mut multiplane_backdrop>,
    id: *const c_char,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let id = unsafe { text("id", id) }?;
        Ok(system_mut(backdrop)?.set_biome(id)?)
    })
}

/// Holds two biomes and mixes them. Call it on each frame of the fade, then set the biome.
///
/// @param from The id of the biome that shows at 0.
/// @param to The id of the biome that shows at 1.
/// @param amount From 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_crossfade(
    backdrop: Option<&mut multiplane_backdrop>,
    from: *const c_char,
    to: *const c_char,
    amount: f64,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let (from, to) = unsafe { (text("from", from)?, text("to", to)?) };
        Ok(system_mut(backdrop)?.crossfade(from, to, amount)?)
    })
}

/// Does a small share of the work that entering a biome takes. Call it on each frame for a few
/// seconds beforehand, and the change drops no frame.
///
/// @param id The biome to come. Naming the active one frees whatever was prepared.
/// @param is_ready Receives whether all the work is done. It may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_prepare(
    backdrop: Option<&mut multiplane_backdrop>,
    id: *const c_char,
    is_ready: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let id = unsafe { text("id", id) }?;
        let answer = system_mut(backdrop)?.prepare(id)?;
        if let Some(is_ready) = is_ready {
            is_ready.write(answer);
        }
        Ok(())
    })
}

/// Forgets a biome and frees its masks. If it was in use, the other of a crossfade shows, or none.
///
/// @param id The biome's id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_unregister(
    backdrop: Option<&mut multiplane_backdrop>,
    id: *const c_char,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let id = unsafe { text("id", id) }?;
        Ok(system_mut(backdrop)?.unregister(id)?)
    })
}

/// Swaps the palette. The choice outlasts a change of biome: one that lacks it shows its default.
///
/// @param name Such as "night", or "default".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_set_palette(
    backdrop: Option<&mut multiplane_backdrop>,
    name: *const c_char,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let name = unsafe { text("name", name) }?;
        Ok(system_mut(backdrop)?.set_palette(name)?)
    })
}

/// Mixes two palettes. It bakes and repaints nothing, so it may be called on every frame.
///
/// @param from The name of the palette that shows at 0.
/// @param to The name of the palette that shows at 1.
/// @param amount From 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_blend_palettes(
    backdrop: Option<&mut multiplane_backdrop>,
    from: *const c_char,
    to: *const c_char,
    amount: f64,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let (from, to) = unsafe { (text("from", from)?, text("to", to)?) };
        Ok(system_mut(backdrop)?.blend_palettes(from, to, amount)?)
    })
}

/// Chooses which layers are drawn. Those that stay keep their buffers.
///
/// @param tier How much to draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_backdrop_set_tier(
    backdrop: Option<&mut multiplane_backdrop>,
    tier: MaybeUninit<multiplane_tier>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let tier = unsafe { enum_value("tier", tier, &Tier::ALL) }?;
        system_mut(backdrop)?.set_perf_tier(tier);
        Ok(())
    })
}

/// Sets how large masks are baked, and bakes those in use again if that changes them.
///
/// @param sharp_zoom The zoom times scale up to which stamps stay sharp. The default is 2.
/// @param largest_side The largest side of a mask in texels, from 2 to 4096, or 0 for the default.
#[unsafe(no_mangle)]
pub extern "C" fn multiplane_backdrop_set_mask_quality(
    backdrop: Option<&mut multiplane_backdrop>,
    sharp_zoom: f64,
    largest_side: u32,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        let mut quality = MaskQuality::new().with_sharp_zoom(sharp_zoom)?;
        if largest_side != 0 {
            quality = quality.with_largest_side(largest_side)?;
        }
        Ok(system_mut(backdrop)?.set_mask_quality(quality)?)
    })
}

/// Sets how crowded a layer may grow as the view zooms out. It starts to fade at half of this.
///
/// @param budget The tiles and stamps in 1920 x 1080 pixels, from 1 to 1000000. The default is 50000.
#[unsafe(no_mangle)]
pub extern "C" fn multiplane_backdrop_set_work_budget(
    backdrop: Option<&mut multiplane_backdrop>,
    budget: u32,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || Ok(system_mut(backdrop)?.set_work_budget(budget)?))
}
