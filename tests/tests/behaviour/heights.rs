//! Presence by y, and steps.

use multiplane::Motion;
use multiplane_tests::Rig;
use multiplane_tests::pictures::{assert_same, light};
use multiplane_tests::specimens::{backdrop, view};

const SIZE: [u32; 2] = [400, 300];

#[test]
fn a_presence_by_y_thins_each_kind_and_multiplies_that_by_x() {
    let stamps = "kind = 'stamp'; family = 'conifers'; size_scale = [0.02, 0.02]; tile_size = 10; density = 0.5";
    for kind in [
        stamps,
        "kind = 'stars'; density = 200; glow = 0; glint = 0",
        "kind = 'fbm'",
        "kind = 'fill'",
        "kind = 'fill'; parallax = 0",
    ] {
        let ramp = "presence_y = [[-3000, 0], [-2000, 0.5], [-1000, 0.5], [-500, 1]]";
        let share = |more: &str, y: f64| {
            let [thinned, whole] = [format!("{kind}; {more}"), kind.to_owned()].map(|keys| {
                light(&Rig::SKIA.draw(&backdrop(&[&keys]), &view(SIZE, [0.0, y], 1.0)))
            });
            thinned / whole
        };
        assert_eq!(
            [share(ramp, 0.0), share(ramp, -4000.0)],
            [1.0, 0.0],
            "{kind}"
        );
        let [half, quarter] = [
            share(ramp, -1500.0),
            share(&format!("{ramp}; presence = [[0, 0.5]]"), -1500.0),
        ];
        assert!(
            (half - 0.5).abs() < 0.08 && (quarter - 0.25).abs() < 0.08,
            "{kind}: {half}, {quarter}"
        );

        let (thinned, mut kept) = (backdrop(&[&format!("{kind}; {ramp}")]), Rig::SKIA.screen());
        for y in [-700.0, -733.0, -790.0] {
            let view = view(SIZE, [y / 9.0, y], 1.0);
            assert_same(
                &Rig::SKIA.draw(&thinned, &view),
                &kept.draw(&thinned, &view),
                kind,
            );
        }
    }
}

#[test]
fn a_layer_with_a_step_moves_by_its_multiples_even_under_smooth_motion() {
    let backdrop = backdrop(&["kind = 'stars'; step = 2"]);
    let places = (0..40).map(|tenths| {
        let view = view(SIZE, [f64::from(tenths) * 0.3 - 6.0; 2], 1.0).with_motion(Motion::Smooth);
        backdrop
            .shot(&view)
            .layer("layer_0")
            .unwrap()
            .to_screen([0.0; 2])
    });
    let mut places: Vec<_> = places.collect();
    places.dedup();
    assert!(
        places.len() > 4 && places.as_flattened().iter().all(|at| at % 2.0 == 0.0),
        "{places:?}"
    );
}
