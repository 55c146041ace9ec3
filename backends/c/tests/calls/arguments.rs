//! Arguments as C might give them: mostly right, and now and then wrong in any way that the header
//! says is an error.

use std::ffi::{CStr, c_char};
use std::mem::{MaybeUninit, transmute_copy};
use std::ops::RangeInclusive;
use std::ptr;

use multiplane_c::*;
use multiplane_tests::random::Dice;

pub(crate) const BIOMES: &[&CStr] = &[c"forest", c"cavern", c"own"];
pub(crate) const LAYERS: &[&CStr] = &[c"clouds", c"near_pines", c"crystals", c"picture"];
pub(crate) const COLORS: &[&CStr] = &[c"sky", c"haze", c"glow"];
pub(crate) const PALETTES: &[&CStr] = &[c"default", c"night", c"ink"];

fn is_wrong(dice: &mut Dice<'_>) -> bool {
    dice.one_in(60)
}

pub(crate) fn name(dice: &mut Dice<'_>, known: &[&'static CStr]) -> *const c_char {
    if is_wrong(dice) {
        return dice.pick(&[ptr::null(), c"".as_ptr(), c"\xff".as_ptr(), c"森".as_ptr()]);
    }
    dice.pick(known).as_ptr()
}

pub(crate) fn number(dice: &mut Dice<'_>, usual: RangeInclusive<f64>) -> f64 {
    if is_wrong(dice) {
        return dice.pick(&[
            f64::NAN,
            f64::INFINITY,
            -1e300,
            -1.0,
            0.0,
            5e-324,
            64.0,
            1e9,
            1e12,
        ]);
    }
    dice.float(usual)
}

pub(crate) fn point(dice: &mut Dice<'_>, reach: f64) -> multiplane_point {
    [(); 2].map(|()| number(dice, -reach..=reach)).into()
}

pub(crate) fn whole(dice: &mut Dice<'_>, usual: RangeInclusive<u32>) -> u32 {
    if is_wrong(dice) {
        return dice.pick(&[0, usual.end() + 1, 1 << 20, u32::MAX]);
    }
    dice.int(usual)
}

pub(crate) fn choice<E>(dice: &mut Dice<'_>, last: u32) -> MaybeUninit<E> {
    // SAFETY: every enum is a `u32`, and `MaybeUninit` may hold any.
    unsafe { transmute_copy(&whole(dice, 0..=last)) }
}

fn struct_size<T>(dice: &mut Dice<'_>) -> usize {
    if is_wrong(dice) {
        return dice.pick(&[0, size_of::<T>() - 1, usize::MAX]);
    }
    size_of::<T>()
}

pub(crate) fn cut(dice: &mut Dice<'_>) -> multiplane_cut {
    multiplane_cut {
        layer: dice.maybe(3, ptr::null(), |_, dice| name(dice, LAYERS)),
        slot: choice(dice, 3),
        side: choice(dice, 1),
    }
}

/// Runs `then` on a view, while the arrays that it points to last.
pub(crate) fn with_view(dice: &mut Dice<'_>, then: impl FnOnce(&mut Dice<'_>, &multiplane_view)) {
    let [r, g, b, a, ..] = dice.bits().to_le_bytes();
    let (color, time) = (multiplane_color { r, g, b, a }, number(dice, 0.0..=99.0));
    let adjustments = [(); 2].map(|()| multiplane_adjustment {
        struct_size: struct_size::<multiplane_adjustment>(dice),
        layer: cut(dice).layer,
        slot: choice(dice, 3),
        tint: dice.pick(&[ptr::null(), &color]),
        tint_name: dice.maybe(8, ptr::null(), |_, dice| name(dice, COLORS)),
        time: dice.pick(&[ptr::null(), &time]),
        offset: point(dice, 99.0),
        opacity: number(dice, 0.0..=1.0),
    });
    let swatches = [(); 2].map(|()| multiplane_swatch {
        name: name(dice, COLORS),
        color,
    });
    let overlay = multiplane_overlay {
        struct_size: struct_size::<multiplane_overlay>(dice),
        swatches: swatches.as_ptr(),
        swatch_count: dice.pick(&[0, 1, 2]),
        amount: number(dice, 0.0..=1.0),
    };
    let view = multiplane_view {
        struct_size: struct_size::<multiplane_view>(dice),
        width: whole(dice, 1..=48),
        height: whole(dice, 1..=48),
        camera: point(dice, 200.0),
        zoom: dice.maybe(4, 0.25, |_, dice| number(dice, 0.05..=2.0)),
        scale: dice.maybe(4, 1.0, |_, dice| number(dice, 0.5..=2.0)),
        time: number(dice, 0.0..=9.0),
        shake: point(dice, 4.0),
        rotation: dice.maybe(4, 0.0, |_, dice| number(dice, -180.0..=180.0)),
        seed: dice.maybe(8, 0, |_, dice| dice.bits() as i32),
        motion: choice(dice, 1),
        adjustments: adjustments.as_ptr(),
        adjustment_count: dice.pick(&[0, 0, 0, 1, 2]),
        overlays: &overlay,
        overlay_count: dice.pick(&[0, 1]),
    };
    then(dice, &view);
}

/// A surface with no pixels yet, and the bytes in each of its rows.
pub(crate) fn surface(dice: &mut Dice<'_>) -> (multiplane_surface, usize) {
    let (width, height, format) = (dice.int(0..=40), dice.int(0..=40), whole(dice, 0..=5));
    let bits = [32, 32, 16, 16, 8, 1].get(format as usize).unwrap_or(&8);
    let row = (width * bits).div_ceil(8) as usize;
    let stride = (row + dice.pick(&[0, 2, 6])).saturating_sub(is_wrong(dice).into());
    let surface = multiplane_surface {
        struct_size: struct_size::<multiplane_surface>(dice),
        pixels: ptr::null_mut(),
        size: (stride * height.saturating_sub(1) as usize + row)
            .saturating_sub(is_wrong(dice).into()),
        width,
        height,
        // SAFETY: as in `choice`.
        format: unsafe { transmute_copy(&format) },
        top: dice.maybe(3, 0, |_, dice| whole(dice, 0..=20)),
        rows: choice(dice, 1),
        stride,
    };
    (surface, row)
}

pub(crate) fn layout(dice: &mut Dice<'_>) -> multiplane_layout {
    multiplane_layout {
        struct_size: struct_size::<multiplane_layout>(dice),
        width: whole(dice, 30..=60),
        height: whole(dice, 1..=60),
        depth: MaybeUninit::new(multiplane_depth::Eight),
        motion: choice(dice, 1),
        paint_rows: whole(dice, 1..=16),
        one_bit_rows: whole(dice, 1..=16),
    }
}
