//! Colour profiles. As in a browser, one that cannot be used is passed over.

use std::iter::zip;

use moxcms::{ColorProfile, DataColorSpace, Layout, curve_from_gamma};

/// The profile that a file embeds, or else the one that its gamma stands for.
pub(super) fn of(icc: Option<&[u8]>, gamma: Option<f64>) -> Option<ColorProfile> {
    if let Some(icc) = icc {
        return ColorProfile::new_from_slice(icc).ok();
    }
    // Editors write 1 / 2.2 when they mean sRGB.
    let gamma = gamma.filter(|gamma| *gamma > 0.01 && (gamma * 2.2 - 1.0).abs() > 0.05)?;
    let curve = Some(curve_from_gamma(gamma.recip() as f32));
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    (profile.red_trc, profile.green_trc, profile.blue_trc) = (curve.clone(), curve.clone(), curve);
    Some(profile)
}

pub(super) fn to_srgb(pixels: &mut [[u8; 4]], profile: &ColorProfile) {
    let is_grey = profile.color_space == DataColorSpace::Gray;
    let layout = match profile.color_space {
        DataColorSpace::Gray if pixels.iter().all(|[r, g, b, _]| r == g && g == b) => {
            Layout::GrayAlpha
        }
        DataColorSpace::Rgb => Layout::Rgba,
        // The decoders have turned CMYK into RGB, and a grey profile says nothing of colours.
        _ => return,
    };
    let (srgb, options) = (ColorProfile::new_srgb(), Default::default());
    let Ok(transform) = profile.create_transform_8bit(layout, &srgb, Layout::Rgba, options) else {
        return;
    };
    let convert = |pixels: &mut [[u8; 4]]| {
        let source = match is_grey {
            true => pixels
                .iter()
                .flat_map(|&[grey, .., alpha]| [grey, alpha])
                .collect(),
            false => pixels.as_flattened().to_vec(),
        };
        // It fails only if the lengths differ.
        _ = transform.transform(&source, pixels.as_flattened_mut());
    };
    // Most files that have a profile have some version of sRGB, and must keep their exact levels.
    let cube = |at: u8| [at % 6, at / 6 % 6, at / 36].map(|step| 51 * step);
    let colors = (0..216).map(|at| if is_grey { [at; 3] } else { cube(at) });
    let before: Vec<_> = colors.map(|[r, g, b]| [r, g, b, 255]).collect();
    let mut after = before.clone();
    convert(&mut after);
    if zip(before.as_flattened(), after.as_flattened()).any(|(a, b)| a.abs_diff(*b) > 3) {
        pixels.chunks_mut(1 << 14).for_each(convert);
    }
}
