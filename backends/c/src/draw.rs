//! Drawing a frame, or a part of one.

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ops::Bound;

use multiplane::{Canvas2d, Error, Part, Slot};
use multiplane_raster::{self as raster, Compositor, PixelFormat, Surface};

use crate::backdrop::{multiplane_backdrop, system};
use crate::boundary::{self, enum_value, non_null};
use crate::error::{Failure, guard, multiplane_error, multiplane_status};
use crate::renderer::multiplane_renderer;
use crate::steering::part;
use crate::surface::{multiplane_format, multiplane_surface};
use crate::values::multiplane_slot;
use crate::view::multiplane_view;

/// Which side of a layer or a slot a cut lies on.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum multiplane_side {
    /// Just before it is drawn.
    Before = 0,
    /// Just after.
    After = 1,
}

/// A point in the order of drawing. The sky is the start of MULTIPLANE_SLOT_BACK.
///
/// Make one with multiplane_before_layer(), multiplane_after_slot() or their like.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_cut {
    /// The id of the layer that it lies beside, or NULL for `slot`.
    pub layer: *const c_char,
    /// The slot that it lies beside, if `layer` is NULL.
    pub slot: MaybeUninit<multiplane_slot>,
    /// Which side.
    pub side: MaybeUninit<multiplane_side>,
}

impl multiplane_cut {
    /// Converts the cut to one end of a range. `included` says whether the range holds the cut's
    /// layer or slot: first if the cut is before it, and then if the cut is after it.
    unsafe fn bound<'a>(self, included: [bool; 2]) -> Result<Bound<Part<'a>>, Failure> {
        // SAFETY: passed on to the caller.
        let (part, is_included) = unsafe {
            (
                part(self.layer, self.slot)?,
                enum_value("side", self.side, &included)?,
            )
        };
        Ok(if is_included {
            Bound::Included(part)
        } else {
            Bound::Excluded(part)
        })
    }
}

type Draw<'a> = &'a dyn Fn(&mut dyn Canvas2d) -> Result<(), Error>;

/// Gives `draw` a canvas over the caller's pixels.
unsafe fn with_canvas(
    renderer: &mut multiplane_renderer,
    surface: *const multiplane_surface,
    draw: Draw<'_>,
) -> Result<(), Failure> {
    use multiplane_format::*;

    // SAFETY: passed on to the caller.
    let (format, target) = unsafe { multiplane_surface::read(surface) }?;
    let compositor = &mut renderer.compositor;
    // The optimiser drops the code of each format that is off.
    Ok(match format {
        #[cfg(feature = "std")]
        Rgba8888 => draw(
            &mut compositor
                .canvas(target.surface()?)?
                .with_blender(&mut renderer.blender.0),
        ),
        #[cfg(feature = "std")]
        Bgra8888 => draw(
            &mut compositor
                .canvas(target.surface()?)?
                .with_blender(&mut renderer.blender),
        ),
        #[cfg(not(feature = "std"))]
        Rgba8888 if cfg!(feature = "rgba") => {
            draw_on::<raster::Rgba8888>(compositor, target.surface()?, draw)
        }
        #[cfg(not(feature = "std"))]
        Bgra8888 if cfg!(feature = "rgba") => {
            draw_on::<raster::Bgra8888>(compositor, target.surface()?, draw)
        }
        Rgb565 if cfg!(feature = "rgb565") => {
            draw_on::<raster::Rgb565>(compositor, target.surface()?, draw)
        }
        Rgb565Swapped if cfg!(feature = "rgb565-swapped") => {
            draw_on::<raster::Rgb565Swapped>(compositor, target.surface()?, draw)
        }
        Gray8 if cfg!(feature = "gray") => {
            draw_on::<raster::Gray8>(compositor, target.surface()?, draw)
        }
        OneBit if cfg!(feature = "gray") => renderer
            .gray_rows
            .draw(target, |grays| draw_on(compositor, grays, draw)),
        _ => {
            return Err(Failure::Unsupported(
                "the format",
                "a library built with its feature",
            ));
        }
    }?)
}

// Not inlined, so that the stack holds one format's canvas at a time.
#[inline(never)]
fn draw_on<F: PixelFormat>(
    compositor: &mut Compositor<'_>,
    surface: Surface<'_, F>,
    draw: Draw<'_>,
) -> Result<(), Error> {
    draw(&mut compositor.canvas(surface)?)
}

/// Draws the whole backdrop over your pixels. With no biome set, it draws nothing.
///
/// If the format lacks a layer's blend mode, or the build its effects, the other layers are still
/// drawn and it returns MULTIPLANE_ERROR_UNSUPPORTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_draw(
    renderer: Option<&mut multiplane_renderer>,
    surface: *const multiplane_surface,
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let [first, last] = [multiplane_slot::Back, multiplane_slot::Fg].map(MaybeUninit::new);
    // SAFETY: the header's rules.
    unsafe { multiplane_draw_slots(renderer, surface, backdrop, view, first, last, error) }
}

/// As multiplane_draw(), for a run of slots, so that the game can draw between them. One call for
/// several slots is faster than one for each.
///
/// @param first The first slot to draw.
/// @param last The last, which may be the same but not an earlier one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_draw_slots(
    renderer: Option<&mut multiplane_renderer>,
    surface: *const multiplane_surface,
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    first: MaybeUninit<multiplane_slot>,
    last: MaybeUninit<multiplane_slot>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    // SAFETY: the header's rules.
    guard(error, || unsafe {
        let (renderer, system) = (non_null("renderer", renderer)?, system(backdrop)?);
        let (first, last) = (multiplane_slot::read(first)?, multiplane_slot::read(last)?);
        if first > last {
            return Err(Error::invalid("the first slot", "not come after the last").into());
        }
        let slots = &Slot::ALL[first as usize..=last as usize];
        let view = boundary::read("view", view)?;
        if view.is_steered() {
            return view.with_shot(system, &mut |shot| {
                with_canvas(renderer, surface, &|canvas| shot.draw_slots(canvas, slots))
            });
        }
        let view = view.camera()?;
        with_canvas(renderer, surface, &|canvas| {
            system.draw_slots(canvas, slots, &view)
        })
    })
}

/// As multiplane_draw(), for what lies between two cuts, so that the game can draw between any two
/// layers. If `to` does not follow `from`, nothing is drawn.
///
/// @param from Where to start.
/// @param to Where to stop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_draw_between(
    renderer: Option<&mut multiplane_renderer>,
    surface: *const multiplane_surface,
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    from: multiplane_cut,
    to: multiplane_cut,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    // SAFETY: the header's rules.
    guard(error, || unsafe {
        let (renderer, system) = (non_null("renderer", renderer)?, system(backdrop)?);
        let range = (from.bound([true, false])?, to.bound([false, true])?);
        boundary::read("view", view)?.with_shot(system, &mut |shot| {
            with_canvas(renderer, surface, &|canvas| shot.draw_range(canvas, range))
        })
    })
}
