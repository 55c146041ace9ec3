//! Art that changes while its numbers stay the same.

use multiplane::{MaskQuality, Parallax};
use multiplane_recipe::Recipe;
use multiplane_tests::Rig;
use multiplane_tests::pictures::assert_same;
use multiplane_tests::specimens::{showing, view};

const SQUARE: &str = "M10 10H90V90H10Z";
const WEDGE: &str = "M10 90L50 10L90 90Z";
const KINDS: [&str; 2] = [
    "kind = 'landmark'",
    "kind = 'stamp', tile_size = 60, density = 1",
];

fn recipe(id: &str, kind: &str, shape: &str) -> String {
    format!(
        "id = '{id}'
         sky = '#000'
         family = [{{ id = 'f', base_density = 1, size = [50, 50], variants = [{{ frames = ['{shape}', '{shape}'] }}] }}]
         layer = [{{ id = 'l', slot = 'mid', parallax = 1, tint = '#fff', family = 'f', {kind} }}]"
    )
}

fn register(backdrop: &mut Parallax<'_>, text: &str) {
    backdrop
        .register_owned(Recipe::parse(text).unwrap())
        .unwrap();
}

#[test]
fn a_kept_renderer_shows_new_frames_and_new_masks() {
    let view = view([96, 64], [0.0; 2], 1.0);
    for kind in KINDS {
        let (mut backdrop, mut kept) = (showing(&recipe("a", kind, SQUARE)), Rig::SKIA.screen());
        let mut last = kept.draw(&backdrop, &view);
        for change in ["art", "quality"] {
            if change == "art" {
                register(&mut backdrop, &recipe("a", kind, WEDGE));
            } else {
                let coarse = MaskQuality::new().with_largest_side(8).unwrap();
                backdrop.set_mask_quality(coarse).unwrap();
            }
            let fresh = Rig::SKIA.draw(&backdrop, &view);
            assert!(fresh != last);
            last = kept.draw(&backdrop, &view);
            assert_same(&fresh, &last, format!("{kind}, {change}"));
        }
    }
}

#[test]
fn a_crossfade_between_frames_of_other_art_starts_at_the_first() {
    let view = view([96, 64], [0.0; 2], 1.0);
    for kind in KINDS {
        let mut backdrop = showing(&recipe("a", kind, SQUARE));
        let first = Rig::SKIA.draw(&backdrop, &view);
        register(&mut backdrop, &recipe("b", kind, WEDGE));
        backdrop.crossfade("a", "b", 0.002).unwrap();
        let begun = Rig::SKIA.draw(&backdrop, &view);
        let mut pairs = first.bytes().iter().zip(begun.bytes());
        assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 2), "{kind}");
    }
}
