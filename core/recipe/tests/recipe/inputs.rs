//! Files as editors and tracers really save them, each drawn rightly or with its fault named.

use std::fs;

use multiplane_recipe::Recipe;

use crate::art::assert_shape;
use crate::support::{doubts, fixture, load_art, picture};

pub(crate) const TRIANGLE: &str = "M50 10 90 90H10Z";

fn input(name: &str) -> Recipe {
    load_art(fs::read(fixture("inputs").join(name)).unwrap()).unwrap()
}

fn alpha(recipe: &Recipe, x: u32, y: u32) -> u8 {
    picture(recipe).pixel(x, y).unwrap().alpha()
}

#[test]
fn each_file_gives_its_drawing_and_no_warning() {
    let with_a_dot = format!("{TRIANGLE} M45 65 a5 5 0 0 0 10 0 a5 5 0 0 0 -10 0");
    let with_a_bar = format!("{TRIANGLE} M0 0 H100 V10 H0");
    for (name, path) in [
        ("paper-blue.svg", &*with_a_dot),
        ("paper-letterboxed.svg", "M50 7.5 80 67.5H20Z"),
        ("paper-traced.svg", TRIANGLE),
        ("undrawn-empty-image.svg", TRIANGLE),
        ("undrawn-filter.svg", TRIANGLE),
        ("undrawn-hidden-by-class.svg", TRIANGLE),
        ("undrawn-marker.svg", TRIANGLE),
        ("undrawn-thumbnail.svg", TRIANGLE),
        ("saved-compressed.svgz", TRIANGLE),
        ("saved-with-entities.svg", TRIANGLE),
        ("dropped-css-variable.svg", &with_a_bar),
    ] {
        println!("{name}");
        let recipe = input(name);
        assert_shape(&recipe, path);
        assert_eq!(doubts(&recipe), [""; 0]);
    }
    for name in [
        "paper-one-pixel-254.png",
        "saved-hill.webp",
        "saved-spread-shadow.svg",
    ] {
        let recipe = input(name);
        let levels = [alpha(&recipe, 3, 3), alpha(&recipe, 50, 60)];
        assert_eq!((levels, doubts(&recipe)), ([0, 255], vec![]), "{name}");
    }
}

#[test]
fn a_shadow_keeps_its_spread() {
    // The foot at 90 is spread by 2 and moved by 4, so the blur is half gone at 96.
    let level = alpha(&input("saved-spread-shadow.svg"), 50, 95);
    assert!((140..170).contains(&level), "{level}");
}

#[test]
fn what_cannot_be_drawn_is_named() {
    for (name, thing) in [
        ("dropped-css-clip.svg", "`clip-path: circle(50%)`"),
        ("dropped-foreign-object.svg", "a `foreignObject`"),
        ("dropped-non-scaling-stroke.svg", "a `non-scaling-stroke`"),
        ("dropped-outside-use.svg", "a `use` of another file"),
    ] {
        let recipe = input(name);
        let (doubts, clause) = (doubts(&recipe), format!("its line 1 has {thing}"));
        assert!(
            doubts.iter().any(|doubt| doubt.contains(&clause)),
            "{doubts:?}"
        );
    }
}
