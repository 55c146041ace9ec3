//! The four modes that mix hue, saturation and luminosity.
//!
//! tiny-skia 0.12 has them, but never pulls a channel that falls below zero back toward grey, so
//! strong colours over dark ones come out too bright.

use std::array::from_fn;

use multiplane::{Blend, Color};

type Rgb = [f32; 3];

/// Mixes the colour that is there with the layer's.
pub(crate) type ColorMix = fn(Rgb, Rgb) -> Rgb;

pub(crate) fn mix(blend: Blend) -> Option<ColorMix> {
    Some(match blend {
        Blend::Hue => |under, ink| shade(ink, chroma(under), luma(under)),
        Blend::Saturation => |under, ink| shade(under, chroma(ink), luma(under)),
        Blend::Color => |under, ink| shade(ink, chroma(ink), luma(under)),
        Blend::Luminosity => |under, ink| shade(under, chroma(under), luma(ink)),
        _ => return None,
    })
}

pub(crate) fn blend(mix: ColorMix, pixels: &mut [[u8; 4]], coverage: &[u8], color: Color) {
    let unit = |byte: u8| f32::from(byte) / 255.0;
    let ink = [color.r, color.g, color.b].map(unit);
    for (pixel, &coverage) in pixels
        .iter_mut()
        .zip(coverage)
        .filter(|(_, coverage)| **coverage > 0)
    {
        let (under, weight) = (pixel.map(unit), unit(coverage) * unit(color.a));
        let mixed = mix(
            from_fn(|c| (under[c] / under[3].max(unit(1))).min(1.0)),
            ink,
        );
        // Over a transparent pixel there is nothing to mix with, and the ink shows as it is.
        let [r, g, b] = from_fn(|c| ink[c] + (mixed[c] - ink[c]) * under[3]);
        *pixel =
            from_fn(|c| (255.0 * (under[c] + ([r, g, b, 1.0][c] - under[c]) * weight) + 0.5) as u8);
    }
}

fn luma([r, g, b]: Rgb) -> f32 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn chroma([r, g, b]: Rgb) -> f32 {
    r.max(g).max(b) - r.min(g).min(b)
}

/// The colour with this hue and luma, and as much of the `wanted` chroma as stays in range.
fn shade(hue: Rgb, wanted: f32, grey: f32) -> Rgb {
    let offsets = hue.map(|channel| channel - luma(hue));
    let room = |offset: f32| if offset < 0.0 { grey } else { 1.0 - grey } / offset.abs();
    let full = if chroma(hue) > 0.0 {
        wanted / chroma(hue)
    } else {
        0.0
    };
    let reach = offsets.into_iter().map(room).fold(full, f32::min);
    offsets.map(|offset| grey + offset * reach)
}
