//! RGB565 against the true colours.

use multiplane_embedded_graphics::format::Rgb565;

use crate::rig::*;

const PANEL: [u32; 2] = [240, 240];

#[test]
fn the_picture_is_within_four_levels_of_the_desktops() {
    for backdrop in every_backdrop() {
        for camera in [[0.0, 0.0], [800.0, 200.0]] {
            let view = view(PANEL, camera);
            let shown = fresh::<Rgb565>(&backdrop, &view).into_iter().map(light);
            let error = mean_error(&desktop(&backdrop, &view), shown);
            assert!(
                error <= 4.0,
                "{:?} is off by {error}",
                backdrop.active_biome_id()
            );
        }
    }
}

#[test]
fn a_gradient_has_no_bands() {
    let (top, bottom) = ([0x10, 0x18, 0x28], [0x30, 0x40, 0x60]);
    let backdrop = backdrop("id = 'dusk'\nsky = ['#101828', '#304060']");
    let pixels = fresh::<Rgb565>(&backdrop, &view(PANEL, [0.0; 2]));
    for (left, row) in (0..30 * 30).map(|block| (block % 30 * 8, block / 30 * 8)) {
        for (channel, step) in [255.0 / 31.0, 255.0 / 63.0, 255.0 / 31.0]
            .into_iter()
            .enumerate()
        {
            let block =
                (0..64).map(|at| light(pixels[(row + at / 8) * 240 + left + at % 8])[channel]);
            let rise = f64::from(bottom[channel] - top[channel]);
            let ideal = f64::from(top[channel]) + rise * (row + 4) as f64 / 240.0;
            let error = (block.sum::<f64>() / 64.0 - ideal).abs();
            assert!(
                error <= step / 2.0,
                "channel {channel} is off by {error} at ({left}, {row})"
            );
        }
    }
}

/// The one colour that a sky takes under some veils, whether or not they are kept.
fn veiled(sky: &str, veils: &[(&str, f64)]) -> u16 {
    let layers = veils
        .iter()
        .enumerate()
        .map(|(index, &(tint, opacity))| veil(index, tint, opacity));
    let backdrop = backdrop(&format!(
        "id = 'veiled'\nsky = '{sky}'\n{}",
        layers.collect::<String>()
    ));
    let view = view([24, 8], [0.0; 2]);
    let mut pixels = fresh::<Rgb565>(&backdrop, &view);
    pixels.extend(whole::<Rgb565>(&mut renderer(&view, 8), &backdrop, &view));
    pixels.dedup();
    assert_eq!(pixels.len(), 1, "more than one colour: {pixels:04x?}");
    pixels[0]
}

#[test]
fn grey_stays_grey_under_eight_faint_black_layers() {
    for grey in (0x18..=0xff).step_by(11) {
        let sky = format!("#{grey:02x}{grey:02x}{grey:02x}");
        let [red, green, blue] = light(veiled(&sky, &[("#000", 0.1); 8]));
        assert_eq!(red, blue);
        assert!(
            (green - red).abs() <= 255.0 / 63.0,
            "{sky} became {red}, {green}, {blue}"
        );
        // Each layer may round by half a step.
        let ideal = f64::from(grey) * 0.9_f64.powi(8);
        assert!(
            (red - ideal).abs() <= 3.0 * 255.0 / 31.0,
            "{sky} became {red}, and not {ideal}"
        );
    }
}

#[test]
fn opacity_zero_changes_nothing_and_opacity_one_is_exact() {
    assert_eq!(veiled("#847d84", &[("#f0f", 0.0)]), 16 << 11 | 31 << 5 | 16);
    assert_eq!(
        veiled("#847d84", &[("#29c75a", 1.0)]),
        5 << 11 | 49 << 5 | 11
    );
}
