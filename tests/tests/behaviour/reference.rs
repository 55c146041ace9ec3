//! Pictures against those that Chromium's Canvas 2D drew from an independent implementation.

use multiplane::{Blend, View};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{Difference, flat};
use multiplane_tests::specimens::{backdrop, showing, view};
use multiplane_tiny_skia::tiny_skia::Pixmap;

const DESKTOP: &str = include_str!("../../../examples/recipes/desktop.toml");

fn assert_matches(name: &str, recipe: &str, view: View) {
    let png = Pixmap::load_png(format!(
        "{}/reference/{name}.png",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    let mut expected = flat([png.width(), png.height()], [0; 4]);
    expected.bytes_mut().copy_from_slice(png.data());
    let difference = Difference::between(&expected, &Rig::SKIA.draw(&showing(recipe), &view));
    assert!(difference.mean <= 1.0, "{name}: {difference}");
}

#[test]
fn both_scenes() {
    assert_matches("desktop", DESKTOP, view([320, 180], [0.0, 0.0], 1.0));
    let handheld = include_str!("../../../examples/recipes/handheld.toml");
    assert_matches("handheld", handheld, view([240, 240], [77.0, -13.0], 1.0));
}

#[test]
fn a_far_camera() {
    assert_matches(
        "desktop-far",
        DESKTOP,
        view([321, 179], [-999_999_999.3, 123_456_789.7], 1.0),
    );
}

#[test]
fn zoomed_in_and_out() {
    assert_matches(
        "desktop-in",
        DESKTOP,
        view([320, 180], [300.0, -210.0], 2.5),
    );
    assert_matches(
        "desktop-out",
        DESKTOP,
        view([320, 180], [-5000.0, 800.0], 0.3),
    );
}

#[test]
fn upright_stamps_with_parallax_on_each_axis_and_negative_seeds() {
    let recipe = include_str!("../../reference/upright.toml");
    assert_matches("upright", recipe, view([240, 160], [-412.5, 930.0], 1.37));
}

#[test]
fn each_blend_mode() {
    for mode in Blend::ALL {
        let recipe = include_str!("../../reference/blend.toml").replace("source-over", mode.name());
        assert_matches(
            &format!("blend-{mode}"),
            &recipe,
            view([144, 96], [0.0, 0.0], 1.0),
        );
    }
}

#[test]
fn strong_colours_blend_over_dark_ones_as_the_standard_says() {
    for mode in Blend::ALL {
        let ink = format!("kind = 'fbm'; contrast = 0; tint = '#f10'; composite = '{mode}'");
        let backdrop = backdrop(&["kind = 'fbm'; scale = 40; tint = '#04f'", &ink]);
        let (view, mut expected) = (view([64, 64], [0.0; 2], 1.0), flat([64, 64], [0; 4]));
        expected
            .draw_reference(|canvas| backdrop.draw(canvas, &view))
            .unwrap();
        let difference = Difference::between(&expected, &Rig::SKIA.draw(&backdrop, &view));
        assert!(difference.mean <= 1.0, "{mode}: {difference}");
    }
}
