//! The blend modes, as W3C Compositing and Blending Level 1 defines them.

use std::array::from_fn;

use multiplane::Blend;

use super::shares::lerp;

type Rgb = [f64; 3];

/// Draws a straight colour over a premultiplied pixel.
pub(super) fn over(blend: Blend, behind: [f64; 4], source: Rgb, alpha: f64) -> [f64; 4] {
    let [r, g, b] = source;
    if blend == Blend::Lighter {
        return from_fn(|c| (behind[c] + [r, g, b, 1.0][c] * alpha).min(1.0));
    }
    let backdrop = from_fn(|c| (behind[c] / behind[3].max(f64::MIN_POSITIVE)).min(1.0));
    let mixed = mix(blend, backdrop, source);
    let [r, g, b] = from_fn(|c| lerp(source[c], mixed[c], behind[3]));
    from_fn(|c| lerp(behind[c], [r, g, b, 1.0][c], alpha))
}

fn mix(blend: Blend, back: Rgb, source: Rgb) -> Rgb {
    let each = |channel: fn(f64, f64) -> f64| from_fn(|c| channel(back[c], source[c]));
    match blend {
        Blend::Multiply => each(|b, s| b * s),
        Blend::Screen => each(screen),
        Blend::Overlay => each(|b, s| hard_light(s, b)),
        Blend::Darken => each(f64::min),
        Blend::Lighten => each(f64::max),
        Blend::ColorDodge => each(dodge),
        Blend::ColorBurn => each(|b, s| 1.0 - dodge(1.0 - b, 1.0 - s)),
        Blend::HardLight => each(hard_light),
        Blend::SoftLight => each(soft_light),
        Blend::Difference => each(|b, s| (b - s).abs()),
        Blend::Exclusion => each(|b, s| b + s - 2.0 * b * s),
        Blend::Hue => lit_as(saturated_as(source, back), back),
        Blend::Saturation => lit_as(saturated_as(back, source), back),
        Blend::Color => lit_as(source, back),
        Blend::Luminosity => lit_as(back, source),
        _ => source,
    }
}

fn screen(back: f64, source: f64) -> f64 {
    back + source - back * source
}

fn dodge(back: f64, source: f64) -> f64 {
    (back / (1.0 - source).max(f64::MIN_POSITIVE)).min(1.0)
}

fn hard_light(back: f64, source: f64) -> f64 {
    if source <= 0.5 {
        back * 2.0 * source
    } else {
        screen(back, 2.0 * source - 1.0)
    }
}

fn soft_light(back: f64, source: f64) -> f64 {
    let toward = match (source <= 0.5, back <= 0.25) {
        (true, _) => back * back,
        (false, true) => ((16.0 * back - 12.0) * back + 4.0) * back,
        (false, false) => back.sqrt(),
    };
    lerp(back, toward, (2.0 * source - 1.0).abs())
}

fn luminosity([r, g, b]: Rgb) -> f64 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn extremes([r, g, b]: Rgb) -> (f64, f64) {
    (r.min(g).min(b), r.max(g).max(b))
}

fn saturated_as(color: Rgb, model: Rgb) -> Rgb {
    let ((low, high), (model_low, model_high)) = (extremes(color), extremes(model));
    color.map(|part| (part - low) * (model_high - model_low) / (high - low).max(1e-9))
}

/// Gives `color` the luminosity of `model`, then draws it toward grey until it is in range.
fn lit_as(color: Rgb, model: Rgb) -> Rgb {
    let grey = luminosity(model);
    let color = color.map(|part| part + grey - luminosity(color));
    let kept = match extremes(color) {
        (low, _) if low < 0.0 => grey / (grey - low),
        (_, high) if high > 1.0 => (1.0 - grey) / (high - grey),
        _ => 1.0,
    };
    color.map(|part| lerp(grey, part, kept))
}
