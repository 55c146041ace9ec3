//! What the built-in biomes are put together from.

use crate::{Color, Family, FbmLayer, Plane, RidgeLayer, SkyStop, Slot, StampLayer, Tier, Tint};

/// Defines `DAY` and `OTHER_PALETTES` from a table of slots, each with a colour for the day and one
/// for the night. Colours are `0xRRGGBB`, and may be followed by `/ alpha`.
macro_rules! palettes {
    (ink from $black:literal to $white:literal;
     $($slot:ident: $day:literal $(/ $day_alpha:literal)?, $night:literal $(/ $night_alpha:literal)?;)+) => {
        const DAY: crate::Palette = crate::Palette::new(&[
            $((stringify!($slot), crate::Color::hex($day)$(.with_alpha($day_alpha))?)),+
        ]);
        const OTHER_PALETTES: &[(&str, crate::Palette)] = &[
            ("night", crate::Palette::new(&[
                $((stringify!($slot), crate::Color::hex($night)$(.with_alpha($night_alpha))?)),+
            ])),
            ("ink", crate::Palette::new(&[
                $((stringify!($slot), super::kit::ink($day, $black, $white)$(.with_alpha($day_alpha))?)),+
            ])),
        ];
    };
}
pub(super) use palettes;

/// A colour's grey, stretched so that the lumas `black` and `white` become those. On one bit, a
/// silhouette reads only if it is nearly solid, and the sky behind it nearly clear.
pub(super) const fn ink(rgb: u32, black: u32, white: u32) -> Color {
    let Color { r, g, b, .. } = Color::hex(rgb);
    let luma = (77 * r as u32 + 150 * g as u32 + 29 * b as u32) >> 8;
    let grey = luma.saturating_sub(black) * 255 / (white - black);
    Color::hex(0x010101 * if grey < 255 { grey } else { 255 })
}

/// A side-on scene slides this much less up and down than sideways, so a climb keeps the horizon in
/// view.
const CLIMB: f64 = 0.35;

pub(super) const fn stop(at: f64, slot: &'static str) -> SkyStop<'static> {
    SkyStop::new(at, Tint::Named(slot))
}

/// A plane that is drawn from `tier` up, in the palette slot that has its name.
pub(super) const fn free_plane(id: &str, slot: Slot, tier: Tier, parallax: f64) -> Plane<'_> {
    Plane::new(id, slot, parallax, Tint::Named(id)).with_min_tier(tier)
}

/// A [`free_plane`] in a side-on scene.
pub(super) const fn plane(id: &str, slot: Slot, tier: Tier, parallax: f64) -> Plane<'_> {
    free_plane(id, slot, tier, parallax).with_parallax([parallax, parallax * CLIMB])
}

/// Upright stamps about `spacing` apart, facing either way.
pub(super) const fn upright<'a>(
    plane: Plane<'a>,
    family: &'a Family<'a>,
    spacing: f64,
    size_scale: [f64; 2],
) -> StampLayer<'a> {
    StampLayer::new(plane, family, spacing, 1.0)
        .with_size_scale(size_scale)
        .with_rotate(false)
        .with_mirror(true)
}

/// Low mounds in the colour of the stamps on `plane`, so that their ground is no ruled line.
pub(super) const fn mounds<'a>(
    id: &'a str,
    plane: Plane<'a>,
    ground: f64,
    height: f64,
) -> RidgeLayer<'a> {
    let plane = Plane::new(id, plane.slot(), 0.0, plane.tint())
        .with_parallax(plane.parallax())
        .with_min_tier(Tier::Mid)
        .with_band([ground - height, ground + 4.0]);
    RidgeLayer::new(plane)
        .with_ground(ground)
        .with_height(height)
        .with_wavelength(7.0 * height)
        .with_sharpness(0.0)
        .with_roughness(0.36)
        .with_seed(ground as i32)
}

/// Even haze that thickens from `top` to `thickest`, and is gone again at `bottom`. It has no
/// features, so it need not move sideways, and a pan never repaints it.
pub(super) const fn haze(plane: Plane<'_>, [top, thickest, bottom]: [f64; 3]) -> FbmLayer<'_> {
    let plane = plane.with_parallax([0.0, plane.parallax()[1]]);
    FbmLayer::new(plane.with_band([top, bottom]))
        .with_contrast(0.0)
        .with_feather([thickest - top, bottom - thickest])
}
