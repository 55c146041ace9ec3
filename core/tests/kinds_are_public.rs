//! Compiles the built-in kinds as a user's crate would, so that they can use only the public API.
//! The three helpers that come with them are generic, and name nothing private. The few hidden
//! methods that they call only save time: a kind draws the same without them.
#![allow(dead_code, unreachable_pub, reason = "this crate is not a library")]

extern crate alloc;

#[path = "../src/digest.rs"]
mod digest;
#[path = "../src/kinds/mod.rs"]
mod kinds;
#[path = "../src/linked.rs"]
mod linked;
#[path = "../src/named.rs"]
mod named;

pub use kinds::{
    Clump, DustStreaksLayer, Edge, FbmLayer, FillLayer, FineGrainLayer, Fit, ImageLayer,
    LandmarkLayer, Repeat, RidgeLayer, StampLayer, StarsLayer,
};
use multiplane::*;

#[test]
fn a_copy_of_the_kinds_draws_what_they_do() {
    const HILL: Plane = Plane::new("hill", Slot::Mid, 0.4, Tint::NONE);
    const FIRS: Plane = Plane::new("firs", Slot::Mid, 0.4, Tint::NONE);
    macro_rules! stream {
        ($module:ident) => {{
            let hill = $module::RidgeLayer::new(HILL);
            let firs = $module::StampLayer::new(FIRS, &families::CONIFERS, 90.0, 1.0);
            let layers: [&dyn Layer; 2] = [&firs.with_stand_on(&hill), &hill];
            let biome = Biome::new("wood", &layers);
            let (mut backdrop, mut writer) = (Parallax::empty(), StreamWriter::new(String::new()));
            backdrop.register(&biome).unwrap();
            backdrop.set_biome("wood").unwrap();
            backdrop
                .draw(&mut writer, &View::new(320, 400).unwrap())
                .unwrap();
            writer.finish().unwrap()
        }};
    }
    let copied = stream!(kinds);
    assert!(copied.contains("stamp") && copied.contains("cover"));
    assert_eq!(copied, stream!(multiplane));
}
