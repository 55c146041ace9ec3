//! The rarer modes that treat each channel alone: the CSS compositing standard's, premultiplied.
//!
//! tiny-skia has them, but its dodge and burn use the CPU's estimate of a reciprocal, so they differ
//! between machines. Its pipeline would also be a sixth of the npm package.

use std::array::from_fn;

use multiplane::{Blend, Color};

/// The pixels that are blended together, so that each loop becomes vector code.
const LANES: usize = 16;

/// A channel of the ink and of what is under it, each premultiplied, and their alphas.
type Channels<'a> = [&'a [f32; LANES]; 4];

pub(crate) type Mode = fn(Channels<'_>) -> [f32; LANES];

pub(crate) fn mode(blend: Blend) -> Option<Mode> {
    Some(match blend {
        Blend::Overlay => |run| each(run, |s, d, sa, da| contrast(d + d <= da, s, d, sa, da)),
        Blend::HardLight => |run| each(run, |s, d, sa, da| contrast(s + s <= sa, s, d, sa, da)),
        Blend::Darken => |run| each(run, |s, d, sa, da| s + d - most(s * da, d * sa)),
        Blend::Lighten => |run| each(run, |s, d, sa, da| s + d - least(s * da, d * sa)),
        Blend::Difference => |run| each(run, |s, d, sa, da| s + d - 2.0 * least(s * da, d * sa)),
        Blend::Exclusion => |run| each(run, |s, d, _, _| s + d - 2.0 * (s * d)),
        Blend::ColorDodge => |run| each(run, dodge),
        Blend::ColorBurn => |run| each(run, burn),
        Blend::SoftLight => |run| each(run, soft_light),
        _ => return None,
    })
}

pub(crate) fn blend(mode: Mode, pixels: &mut [[u8; 4]], coverage: &[u8], color: Color) {
    let color = color.to_array().map(|level| f32::from(level) / 255.0);
    for (pixels, coverage) in pixels.chunks_mut(LANES).zip(coverage.chunks(LANES)) {
        let (mut under, mut covered) = ([[0; 4]; LANES], [0; LANES]);
        under[..pixels.len()].copy_from_slice(pixels);
        covered[..coverage.len()].copy_from_slice(coverage);
        let under = under.map(u32::from_le_bytes);
        let weight = covered.map(|level| f32::from(level) / 255.0);
        let channel =
            |at: usize| under.map(|pixel| (pixel >> (8 * at) & 255) as f32 * (1.0 / 255.0));

        let (sa, da) = (weight.map(|weight| color[3] * weight), channel(3));
        let mut blended: [u32; LANES] = from_fn(|x| level(da[x] * (1.0 - sa[x]) + sa[x]) << 24);
        for at in 0..3 {
            let ink = weight.map(|weight| color[at] * color[3] * weight);
            for (pixel, mixed) in blended.iter_mut().zip(mode([&ink, &channel(at), &sa, &da])) {
                *pixel |= level(mixed) << (8 * at);
            }
        }
        pixels.copy_from_slice(&blended.map(u32::to_le_bytes)[..pixels.len()]);
    }
}

#[inline(always)]
fn each([s, d, sa, da]: Channels<'_>, mix: impl Fn(f32, f32, f32, f32) -> f32) -> [f32; LANES] {
    from_fn(|x| mix(s[x], d[x], sa[x], da[x]))
}

/// The nearest level. Adding 2^23 leaves it in the low bits, with no conversion.
fn level(unit: f32) -> u32 {
    (least(most(unit, 0.0), 1.0) * 255.0 + 8_388_608.0).to_bits() & 255
}

// Unlike `f32::min` and `max`, each of these is one instruction.

fn least(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

fn most(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

/// The part of the source outside the destination, plus that of the destination outside the source.
fn apart(s: f32, d: f32, sa: f32, da: f32) -> f32 {
    s * (1.0 - da) + d * (1.0 - sa)
}

fn contrast(is_dark: bool, s: f32, d: f32, sa: f32, da: f32) -> f32 {
    let (multiplied, screened) = (2.0 * (s * d), sa * da - 2.0 * ((da - d) * (sa - s)));
    apart(s, d, sa, da) + if is_dark { multiplied } else { screened }
}

fn dodge(s: f32, d: f32, sa: f32, da: f32) -> f32 {
    let lit = least(d * sa / (sa - s), da);
    apart(s, d, sa, da) + if d > 0.0 { sa * lit } else { 0.0 }
}

fn burn(s: f32, d: f32, sa: f32, da: f32) -> f32 {
    let burnt = least((da - d) * sa / s, da);
    apart(s, d, sa, da) + sa * if d < da { da - burnt } else { da }
}

fn soft_light(s: f32, d: f32, sa: f32, da: f32) -> f32 {
    let straight = if da > 0.0 { d / da } else { 0.0 };
    let (push, four) = (s + s - sa, 4.0 * straight);
    let curve = (four * four + four) * (straight - 1.0) + 7.0 * straight;
    let lift = if 4.0 * d <= da {
        curve
    } else {
        straight.sqrt() - straight
    };
    let (darker, lighter) = (
        d * (sa + push * (1.0 - straight)),
        d * sa + da * push * lift,
    );
    apart(s, d, sa, da) + if s + s <= sa { darker } else { lighter }
}

#[cfg(test)]
mod tests {
    use tiny_skia::{BlendMode, Mask, Paint, PixmapMut, Rect, Transform};

    use super::*;

    /// Under each of these inks, every coverage meets premultiplied colours of many alphas.
    fn worst_difference(blend: Blend, blend_mode: BlendMode) -> u8 {
        let inks = [Color::hex(0xe0_7a_21), Color::rgba(9, 200, 128, 150)];
        let coverage: Vec<u8> = (0..=255).cycle().take(256 * 61).collect();
        let pixel = |at: u32| {
            let alpha = if at.is_multiple_of(2) {
                255
            } else {
                at * 7 % 251
            };
            [
                at * 13 % (alpha + 1),
                at / 3 % (alpha + 1),
                alpha / 2,
                alpha,
            ]
            .map(|level| level as u8)
        };
        let mut mask = Mask::new(256, 61).unwrap();
        mask.data_mut().copy_from_slice(&coverage);
        let differences = inks.map(|ink| {
            let mut ours: Vec<_> = (0..256 * 61).map(pixel).collect();
            let mut theirs = ours.concat();
            let (first, rest) = ours.split_at_mut(21);
            super::blend(mode(blend).unwrap(), first, &coverage[..21], ink);
            super::blend(mode(blend).unwrap(), rest, &coverage[21..], ink);

            let mut paint = Paint {
                blend_mode,
                anti_alias: false,
                force_hq_pipeline: true,
                ..Paint::default()
            };
            paint.set_color_rgba8(ink.r, ink.g, ink.b, ink.a);
            let all = Rect::from_xywh(0.0, 0.0, 256.0, 61.0).unwrap();
            let mut pixmap = PixmapMut::from_bytes(&mut theirs, 256, 61).unwrap();
            pixmap.fill_rect(all, &paint, Transform::identity(), Some(&mask));
            let pairs = ours.as_flattened().iter().zip(theirs);
            pairs.map(|(ours, theirs)| ours.abs_diff(theirs)).max()
        });
        differences.into_iter().flatten().max().unwrap()
    }

    #[test]
    fn each_mode_is_tiny_skia_s_but_for_its_estimates() {
        for (blend, blend_mode, allowed) in [
            (Blend::Overlay, BlendMode::Overlay, 0),
            (Blend::HardLight, BlendMode::HardLight, 0),
            (Blend::SoftLight, BlendMode::SoftLight, 0),
            (Blend::Darken, BlendMode::Darken, 0),
            (Blend::Lighten, BlendMode::Lighten, 0),
            (Blend::Difference, BlendMode::Difference, 0),
            (Blend::Exclusion, BlendMode::Exclusion, 0),
            (Blend::ColorDodge, BlendMode::ColorDodge, 1),
            (Blend::ColorBurn, BlendMode::ColorBurn, 1),
        ] {
            let worst = worst_difference(blend, blend_mode);
            assert!(worst <= allowed, "{blend} differs by {worst}");
        }
    }
}
