//! What a game changes for one frame: adjustments and overlaid palettes.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use multiplane::{Adjustment, Color, Error, Palette, Part, Shot, Slot, Tint};

use crate::boundary::{array, enum_value, growable, optional_text, read_each, text};
use crate::error::Failure;
use crate::values::{multiplane_color, multiplane_point, multiplane_slot};

/// The most adjustments in a view. A library with no heap takes a quarter as many.
pub const MULTIPLANE_MAX_ADJUSTMENTS: usize = 64;
/// The most swatches in all of a view's overlays. A library with no heap takes a quarter as many.
pub const MULTIPLANE_MAX_SWATCHES: usize = 256;

/// Both are held on the stack, of which firmware has little.
const LIMIT_DIVISOR: usize = if cfg!(feature = "std") { 1 } else { 4 };

/// A change to a layer or a slot, which bakes and repaints nothing. Where several reach one layer,
/// opacities multiply, offsets add up, and the last tint and time count.
///
/// Start from multiplane_adjust_layer() or multiplane_adjust_slot().
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_adjustment {
    /// The size of this struct.
    pub struct_size: usize,
    /// The id of the layer to change, or NULL to change all of `slot`.
    pub layer: *const c_char,
    /// The slot to change, if `layer` is NULL.
    pub slot: MaybeUninit<multiplane_slot>,
    /// A colour in place of the tint, or NULL.
    pub tint: *const multiplane_color,
    /// The name of a palette's colour in place of the tint, or NULL.
    pub tint_name: *const c_char,
    /// Seconds in place of the view's time, or NULL. Advance it faster, and the wind picks up.
    pub time: *const f64,
    /// Adds to the offset, in world units.
    pub offset: multiplane_point,
    /// Multiplies the opacity, from 0 to 1. At 0 a layer costs nothing.
    pub opacity: f64,
}
growable!(multiplane_adjustment, opacity: f64);

/// A colour under a name that a palette gives it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_swatch {
    /// Such as "sky".
    pub name: *const c_char,
    /// The colour.
    pub color: multiplane_color,
}

/// Colours of your own, laid over the palette. Those that it lacks stay as they are.
///
/// Start from multiplane_overlay_of().
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_overlay {
    /// The size of this struct.
    pub struct_size: usize,
    /// The colours.
    pub swatches: *const multiplane_swatch,
    /// How many there are.
    pub swatch_count: usize,
    /// How far to turn toward them, from 0 to 1.
    pub amount: f64,
}
growable!(multiplane_overlay, amount: f64);

/// The layer with an id or, if that is NULL, a slot.
pub(crate) unsafe fn part<'a>(
    layer: *const c_char,
    slot: MaybeUninit<multiplane_slot>,
) -> Result<Part<'a>, Failure> {
    // SAFETY: passed on to the caller.
    unsafe {
        Ok(match optional_text("layer", layer)? {
            Some(id) => Part::Layer(id),
            None => Part::Slot(enum_value("the layer is NULL, and slot", slot, &Slot::ALL)?),
        })
    }
}

impl multiplane_adjustment {
    unsafe fn read<'a>(self) -> Result<Adjustment<'a>, Failure> {
        // SAFETY: passed on to the caller.
        let (part, color, name, time) = unsafe {
            let name = optional_text("tint_name", self.tint_name)?;
            (
                part(self.layer, self.slot)?,
                self.tint.as_ref(),
                name,
                self.time.as_ref(),
            )
        };
        let plain = Adjustment::new(part).with_opacity(self.opacity);
        let moved = plain.with_offset(self.offset.into());
        let timed = time.map_or(moved, |&time| moved.with_time(time));
        match (color, name) {
            (None, None) => Ok(timed),
            (Some(&color), None) => Ok(timed.with_tint(Tint::Color(color.into()))),
            (None, Some(name)) => Ok(timed.with_tint(Tint::Named(name))),
            _ => {
                Err(Error::invalid("an adjustment", "not have both a tint and a tint_name").into())
            }
        }
    }
}

/// Applies the adjustments and overlays to a shot, and runs `body` on it.
// Not inlined, so that a frame with no changes does not have these arrays on its stack.
#[inline(never)]
pub(crate) unsafe fn with_steering(
    shot: Shot<'_>,
    (adjustments, adjustment_count): (*const multiplane_adjustment, usize),
    (overlays, overlay_count): (*const multiplane_overlay, usize),
    body: &mut dyn FnMut(&Shot<'_>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    use multiplane::limits::MAX_OVERLAID_PALETTES;

    let mut changes = heapless::Vec::<_, { MULTIPLANE_MAX_ADJUSTMENTS / LIMIT_DIVISOR }>::new();
    let mut colors =
        heapless::Vec::<(&str, Color), { MULTIPLANE_MAX_SWATCHES / LIMIT_DIVISOR }>::new();
    let mut palettes = heapless::Vec::<_, MAX_OVERLAID_PALETTES>::new();
    let check =
        |name, count: usize, most: usize| Error::check(name, count as f64, 0.0..=most as f64);
    check("adjustment_count", adjustment_count, changes.capacity())?;
    check("overlay_count", overlay_count, palettes.capacity())?;

    // SAFETY: passed on to the caller.
    unsafe {
        read_each("adjustments", adjustments, adjustment_count, |adjustment| {
            changes.extend([adjustment.read()?]);
            Ok(())
        })?;
        read_each("overlays", overlays, overlay_count, |overlay| {
            let (start, count) = (colors.len(), overlay.swatch_count);
            check(
                "the number of swatches",
                start.saturating_add(count),
                colors.capacity(),
            )?;
            for swatch in array("swatches", overlay.swatches, count)? {
                colors.extend([(text("a swatch's name", swatch.name)?, swatch.color.into())]);
            }
            palettes.extend([(start..colors.len(), overlay.amount)]);
            Ok(())
        })?;
    }

    let mut shot = shot;
    for (swatches, amount) in palettes {
        shot = shot.with_palette(Palette::new(&colors[swatches]), amount)?;
    }
    body(&shot.with_adjustments(&changes)?)
}
