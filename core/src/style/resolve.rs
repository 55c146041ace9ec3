//! Turns a layer's style, and a view's rotation, into the effects of a blit.

use super::{Style, Wave};
use crate::canvas::{Effect, Effects, Kind, Ripple};
use crate::color::{Share, TintSource, Tints};
use crate::limits::{MAX_RIM_PIXELS, MAX_WAVE_PIXELS};
use crate::linked::Linked;
use crate::world::floor;
use crate::{Buffer, Error, Fill, Fixed, Rect, Rotation, Sheet, Tint, Turn};

/// A waterline is clamped to this many rows from the view, so that its mirror still fits a `Fixed`.
const FARTHEST: i64 = 1 << 21;

/// Linked by any effect's builder, and by a view's rotation.
pub(crate) struct EffectOps {
    pub(crate) validate: Validate,
    pub(crate) apply: fn(&EffectInputs<'_>, &mut Sheet, &mut Buffer<'_>) -> Option<Effects>,
    pub(crate) turn_sky: fn(&Fill, Rotation, EmitFill<'_>),
}

type Validate = fn(&Style<'_>, CheckTint<'_>, [bool; 2]) -> Result<(), Error>;
type EmitFill<'a> = &'a mut dyn FnMut(&Fill);
type CheckTint<'a> = &'a dyn Fn(Tint<'_>) -> Result<(), Error>;

pub(crate) const EFFECT_OPS: Linked<EffectOps> = Linked(&EffectOps {
    validate: |style, check_tint, layer| style.validate(check_tint, layer),
    apply,
    turn_sky,
});

/// What decides a layer's effects on one frame.
pub(crate) struct EffectInputs<'a> {
    pub(crate) style: &'a Style<'a>,
    pub(crate) turn: Turn,
    pub(crate) time: f64,
    /// The part of the buffer that the layer can touch.
    pub(crate) clip: Rect,
    pub(crate) tints: Tints<'a>,
    /// Whether an adjustment has replaced the tint, and so any gradient.
    pub(crate) is_tinted: bool,
}

/// Turns one fill of an upright sky. The sky's first and last colours go on into the corners.
fn turn_sky(fill: &Fill, rotation: Rotation, emit: EmitFill<'_>) {
    let (screen, area) = (rotation.screen(), fill.area);
    let all = rotation.source(screen);
    let (is_first, is_last) = (area.top == 0, area.bottom == screen.bottom);
    let parts = [
        (is_first, all.top..0, [fill.top; 2]),
        (true, area.top..area.bottom, [fill.top, fill.bottom]),
        (is_last, area.bottom..all.bottom, [fill.bottom; 2]),
    ];
    for (is_needed, rows, [top, bottom]) in parts {
        if is_needed && !rows.is_empty() {
            emit(&Fill {
                area: Rect::new(all.left, rows.start, all.right, rows.end),
                top,
                bottom,
                rotation: Some(rotation),
            });
        }
    }
}

/// Gives the effects, if there are any, and fits the sheet's window and the buffer to what they read.
fn apply(inputs: &EffectInputs<'_>, sheet: &mut Sheet, buffer: &mut Buffer<'_>) -> Option<Effects> {
    let rotation =
        (inputs.turn != Turn::ZERO).then(|| Rotation::new(inputs.turn, buffer.view_size));
    let turned = rotation.map(Kind::Rotation).map(Effect);
    let mut effects = Effects::new(buffer.paint.color, buffer.shift, turned.into_iter());
    resolve(inputs, sheet, &mut |kind| effects.add(Effect(kind)));
    effects.iter().next()?;

    let waterline = effects.waterline().unwrap_or(i32::MAX);
    let [width, height] = buffer.view_size.map(|side| side as i32);
    let screen = Rect::new(0, 0, width, height);
    let mut window = effects.source(rotation.map_or(screen, |it| it.source(screen)));
    window.bottom = window.bottom.min(waterline);
    *sheet = sheet.with_window(window);
    buffer.fit(window, inputs.clip);
    buffer.reach.bottom = buffer.reach.bottom.min(waterline);
    let [width, height] = effects.largest_source(buffer.view_size);
    buffer.capacity = [
        width.min(inputs.clip.width()),
        height.min(inputs.clip.height()),
    ];
    if !buffer.bounds.is_empty() && i64::from(waterline) != -FARTHEST {
        effects.aim(buffer.bounds, buffer.view_size);
    }
    Some(effects)
}

/// Gives each of a style's effects, in the pixels of a sheet's buffer.
fn resolve(inputs: &EffectInputs<'_>, sheet: &Sheet, add: &mut dyn FnMut(Kind)) {
    let (style, time) = (inputs.style, inputs.time);
    let color = |tint| inputs.tints.color(tint);
    for stop in style
        .gradient
        .filter(|_| !inputs.is_tinted)
        .into_iter()
        .flatten()
    {
        let place = sheet.wide(1, stop.at()).clamp(-1 << 61, 1 << 61);
        add(Kind::Stop(place, color(stop.tint())));
    }
    if let Some(rim) = style.rim {
        let pixels = |units| (sheet.length(units).to_bits() / 128 + 1) >> 1;
        let offset = rim.offset().map(|units| {
            pixels(units.abs()).min(MAX_RIM_PIXELS) * if units < 0.0 { -1 } else { 1 }
        });
        let color = color(rim.tint());
        if offset != [0; 2] && color.a > 0 {
            add(Kind::Rim(color, offset));
        }
    }
    if let Some(wave) = style.wave {
        add(Kind::Wave(ripple(wave, sheet, time)));
    }
    if let Some(reflection) = style.reflection {
        let line = sheet.nearest(1, reflection.at).clamp(-FARTHEST, FARTHEST) as i32;
        add(Kind::Reflection(
            line,
            Share::new(reflection.opacity).of(255) as u8,
        ));
        if let Some(wave) = &reflection.wave {
            add(Kind::ReflectedWave(ripple(wave, sheet, time)));
        }
    }
}

fn ripple(wave: &Wave, sheet: &Sheet, time: f64) -> Ripple {
    const WHOLE: f64 = (1_u64 << 32) as f64;
    let mut turns = 1.0 / (wave.wavelength * sheet.zoom());
    if let Some(period) = sheet.period()[1] {
        turns = libm::round(turns * period.get() as f64).max(1.0) / period.get() as f64;
    }
    let fraction = |turns: f64| floor((turns - floor(turns) as f64) * WHOLE) as u32;
    let step = fraction(turns);
    // Whole rows of the sheet are counted in integers, so that a scroll moves the wave exactly.
    let scrolled = (sheet.origin()[1] as u32)
        .wrapping_mul(step)
        .wrapping_add(step / 2);
    let growth = (wave.amplitude / wave.reach.unwrap_or(wave.wavelength)).min(Wave::STEEPEST);
    Ripple {
        amplitude: sheet
            .length(wave.amplitude)
            .min(Fixed::from_int(MAX_WAVE_PIXELS)),
        phase: scrolled.wrapping_sub(fraction(wave.speed * time / wave.wavelength)),
        step,
        still: wave
            .still
            .map_or(Fixed::ZERO, |y| sheet.buffer_y(y) - Fixed::HALF),
        growth: wave
            .still
            .map_or(0, |_| ((growth * 65_536.0) as i32).max(1)),
    }
}
