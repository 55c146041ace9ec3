//! The hard edges of bands, under motion that is filtered.

use multiplane::{Motion, Parallax, View};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{assert_same, pixel};
use multiplane_tests::specimens::{backdrop, view};

const SIZE: [u32; 2] = [40, 80];
const FLAT: &str = "kind = 'fbm'; contrast = 0; feather = 0";
const HILL: &str = "kind = 'ridge'; ground = -900";
const GROUND: &str =
    "kind = 'stamp'; family = 'conifers'; tile_size = 90; density = 1; ground = -900";

fn smooth(y: f64) -> View {
    view(SIZE, [0.0, y], 1.0).with_motion(Motion::Smooth)
}

fn column(backdrop: &Parallax<'_>, view: &View) -> Vec<f64> {
    let picture = Rig::SKIA.draw(backdrop, view);
    let light = |y| f64::from(pixel(&picture, 20, y)[0]) / 255.0;
    (0..SIZE[1]).map(light).collect()
}

#[test]
fn no_sky_shows_between_bands_that_meet() {
    for keys in [FLAT, HILL, GROUND] {
        let [upper, lower] = ["[-30, 0]", "[0, 30]"].map(|band| format!("{keys}; band = {band}"));
        for backdrop in [backdrop(&[&upper, &lower]), backdrop(&[&lower, &upper])] {
            for eighths in 0..8 {
                let y = f64::from(eighths) / 8.0;
                let snapped = view(SIZE, [0.0, y], 1.0);
                let turned = [smooth(y), snapped].map(|view| view.with_rotation(7.0).unwrap());
                for view in [smooth(y), snapped].into_iter().chain(turned) {
                    let middle = &column(&backdrop, &view)[30..50];
                    // A backend may filter a turned layer twice, which costs a level or two.
                    assert!(middle.iter().all(|&light| light > 0.98), "{keys}, {view:?}");
                }
            }
        }
    }
}

#[test]
fn the_edges_of_a_band_glide_with_its_layer() {
    for keys in [FLAT, HILL, GROUND] {
        let backdrop = backdrop(&[&format!("{keys}; band = [-10, 20]")]);
        let mut kept = Rig::SKIA.screen();
        for y in (0..24).map(|eighths| f64::from(eighths) / 8.0) {
            let light = column(&backdrop, &smooth(y));
            let [above, below] = [&light[..40], &light[40..]].map(|it| it.iter().sum::<f64>());
            assert!((above - (10.0 + y)).abs() < 0.02, "{keys}: {above} at {y}");
            assert!((below - (20.0 - y)).abs() < 0.02, "{keys}: {below} at {y}");
            let fresh = Rig::SKIA.draw(&backdrop, &smooth(y));
            assert_same(&fresh, &kept.draw(&backdrop, &smooth(y)), keys);
        }
    }
}
