//! Random gradients, rims, waves and reflections.

use multiplane::limits::*;
use multiplane::{GradientStop, Plane, Reflection, Rim, Tint, Wave};

use super::{Arena, Dice};

/// Gives some planes one or more effects, in the tints that `tint` rolls.
pub(super) fn styled<'a>(
    dice: &mut Dice<'_>,
    arena: &'a Arena,
    mut plane: Plane<'a>,
    tint: fn(&mut Dice<'_>) -> Tint<'static>,
    with_gradient: bool,
) -> Plane<'a> {
    if !dice.one_in(3) {
        return plane;
    }
    if with_gradient && dice.one_in(2) {
        let count = dice.pick(&[1, 2, 3, MAX_GRADIENT_STOPS]);
        let stops =
            arena.alloc_slice_fill_with(count, |_| GradientStop::new(line(dice), tint(dice)));
        stops.sort_by(|a, b| a.at().total_cmp(&b.at()));
        plane = plane.with_gradient(stops);
    }
    plane = dice.maybe(2, plane, |plane, dice| {
        let offset = [(); 2].map(|()| dice.signed(6.0, MAX_RIM_OFFSET));
        plane.with_rim(arena.alloc(Rim::new(tint(dice), offset)))
    });
    plane = dice.maybe(2, plane, |plane, dice| {
        plane.with_wave(arena.alloc(wave(dice)))
    });
    dice.maybe(2, plane, |plane, dice| {
        let water = Reflection::new(line(dice)).with_opacity(dice.share());
        plane.with_reflection(
            arena.alloc(dice.maybe(2, water, |water, dice| water.with_wave(wave(dice)))),
        )
    })
}

fn line(dice: &mut Dice<'_>) -> f64 {
    dice.signed(50.0, MAX_COORDINATE)
}

fn wave(dice: &mut Dice<'_>) -> Wave {
    let wavelength = dice.number(3.0..=60.0, 1.0..=MAX_WAVELENGTH);
    let amplitude = dice
        .number(0.0..=12.0, 0.0..=MAX_WAVE_AMPLITUDE)
        .min(4.0 * wavelength);
    let wave = Wave::new(amplitude, wavelength).with_speed(dice.signed(40.0, MAX_DRIFT));
    dice.maybe(2, wave, |wave, dice| {
        wave.with_still(line(dice))
            .with_reach(dice.number(1.0..=80.0, 1.0..=MAX_WAVELENGTH))
    })
}
