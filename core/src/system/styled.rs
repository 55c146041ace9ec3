//! Draws a layer that has a style, or any layer under a rotated view.

use super::draw::{Job, Pass};
use super::sky::Gradient;
use crate::canvas::{Effect, Effects, Kind, Ripple};
use crate::color::Share;
use crate::layer::Style;
use crate::limits::{MAX_RIM_PIXELS, MAX_WAVE_PIXELS};
use crate::linked::Linked;
use crate::world::floor;
use crate::{
    Biome, Buffer, Color, Error, ErrorKind, Feature, Fill, Fixed, Plane, Rect, Sheet, Tint, Wave,
};

/// A waterline farther away than this many rows is as good as that far. Its mirror still fits a `Fixed`.
const FARTHEST: i64 = 1 << 21;

pub(crate) struct Code {
    pub(super) validate: fn(&Biome<'_>, &Plane<'_>) -> Result<(), Error>,
    pub(super) layer: fn(&mut Pass<'_>, &mut Job<'_>),
    pub(super) sky: fn(&mut Pass<'_>, &Gradient, Option<(&Gradient, Share)>),
}

pub(crate) const CODE: Linked<Code> = Linked(&Code {
    validate,
    layer,
    sky,
});

fn validate(biome: &Biome<'_>, plane: &Plane<'_>) -> Result<(), Error> {
    let style = plane.style();
    style.validate()?;
    for (key, tint) in style.tints() {
        biome
            .validate_tint(tint)
            .map_err(|error| error.with_key(key))?;
    }
    let fixed_rows = [
        style.gradient.map(|_| "gradient"),
        style.reflection.map(|_| "reflection"),
        style.wave.and_then(|wave| wave.still).map(|_| "wave"),
    ];
    let wraps = biome
        .wrapping()
        .is_some_and(|wrap| wrap.lengths[1].is_some());
    match fixed_rows.into_iter().flatten().next() {
        Some(key) if wraps && plane.parallax()[1] != 0.0 => Err(Error::invalid(
            key,
            "not name a y on a layer that wraps from bottom to top",
        )),
        _ => Ok(()),
    }
}

fn sky(pass: &mut Pass<'_>, sky: &Gradient, next: Option<(&Gradient, Share)>) {
    // A canvas that cannot turn it is told so by each layer.
    let rotation = pass
        .view
        .turned()
        .filter(|_| pass.canvas.can(Feature::Rotation));
    sky.draw(next, pass.view, &mut |fill| {
        let Some(rotation) = rotation else {
            return pass.canvas.fill(fill);
        };
        let screen = pass.view.area();
        let (
            all,
            Fill {
                area, top, bottom, ..
            },
        ) = (rotation.source(screen), *fill);
        // The colours at its ends go on into the corners.
        let parts = [
            (area.top == 0, all.top..0, [top; 2]),
            (true, area.top..area.bottom, [top, bottom]),
            (
                area.bottom == screen.bottom,
                area.bottom..all.bottom,
                [bottom; 2],
            ),
        ];
        for (_, rows, [top, bottom]) in parts
            .into_iter()
            .filter(|(is_due, rows, _)| *is_due && !rows.is_empty())
        {
            let area = Rect::new(all.left, rows.start, all.right, rows.end);
            pass.canvas.fill(&Fill {
                area,
                top,
                bottom,
                rotation: Some(rotation),
            });
        }
    });
}

fn layer(pass: &mut Pass<'_>, job: &mut Job<'_>) {
    let (view, sheet, plane) = (pass.view, job.placed.sheet, job.placed.layer.plane());
    let shift = job.placed.shift();
    let mut effects = Effects::new(
        job.color,
        shift,
        view.turned()
            .map(|rotation| Effect(Kind::Rotation(rotation)))
            .into_iter(),
    );
    let mut style = plane.style();
    if job.steering.is_tinted {
        style.gradient = None;
    }
    resolve(
        style,
        &sheet,
        job.steering.time,
        &|tint| color(pass, job, tint),
        &mut |kind| effects.add(Effect(kind)),
    );
    if let Some(feature) = effects
        .iter()
        .map(|effect| effect.feature())
        .find(|&feature| !pass.canvas.can(feature))
    {
        return pass.refuse(plane.id(), ErrorKind::UnsupportedFeature(feature));
    }
    if effects.iter().next().is_none() {
        return pass.plain(job);
    }

    let floor = effects.waterline().unwrap_or(i32::MAX);
    let above_water = |area: Rect| Rect {
        bottom: area.bottom.min(floor),
        ..area
    };
    let upright = view
        .turned()
        .map_or(view.area(), |rotation| rotation.source(view.area()));
    let window = above_water(effects.source(upright));
    if window.is_empty() || i64::from(floor) == -FARTHEST {
        return;
    }
    job.placed.sheet = sheet.with_window(window);
    let Some(part) = job.placed.confine(window) else {
        return;
    };
    let buffer = pass.buffer(job, part);
    let [width, height] = effects
        .largest_source(buffer.view_size)
        .map(|side| side as i32);
    let largest = job.placed.confine(Rect::new(
        window.left,
        window.top,
        window.left + width,
        window.top + height,
    ));
    effects.aim(buffer.bounds, buffer.view_size);
    let buffer = Buffer {
        capacity: largest.map_or(buffer.capacity, |(_, capacity)| capacity),
        reach: above_water(buffer.reach),
        effects: Some(&effects),
        ..buffer
    };
    pass.send(job, &buffer);
}

/// A tint's colour on this frame. A layer that both biomes of a crossfade have takes some of each's.
fn color(pass: &Pass<'_>, job: &Job<'_>, tint: Tint<'_>) -> Color {
    let own = pass.color(job.stage, tint);
    match pass.system.in_use() {
        [from, _] if job.steering.is_shared => pass.color(from, tint).lerp(own, pass.system.fade()),
        _ => own,
    }
}

/// Gives each of a style's effects, in the pixels of a sheet's buffer.
fn resolve(
    style: Style<'_>,
    sheet: &Sheet,
    time: f64,
    color: &dyn Fn(Tint<'_>) -> Color,
    add: &mut dyn FnMut(Kind),
) {
    for stop in style.gradient.into_iter().flatten() {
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
