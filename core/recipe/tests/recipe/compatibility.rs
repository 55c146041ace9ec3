//! Format 1, which every later version must still read, and draw as it does now.
//!
//! Once a version is released, nothing in `fixtures/format-1` may change. `baked.rs` came from
//! `multiplane bake recipe.toml --mask-size 16 --out baked.rs`.

use multiplane::{MaskQuality, Parallax, StreamDiff, StreamFormat, StreamWriter, Tier, View};
use multiplane_recipe::Recipe;

use crate::support::{backdrop, draw, fixture, stream};

mod baked {
    #![allow(unreachable_pub)]
    include!("../fixtures/format-1/baked.rs");
}

fn recipe() -> Recipe {
    Recipe::load(fixture("format-1/recipe.toml")).unwrap()
}

fn quality() -> MaskQuality {
    let quality = MaskQuality::new().with_sharp_zoom(1.0).unwrap();
    quality.with_largest_side(16).unwrap()
}

fn view() -> View {
    let view = View::new(300, 180)
        .unwrap()
        .with_camera(-90.0, 4.0)
        .unwrap();
    view.with_zoom(1.5).unwrap().with_time(2.5).unwrap()
}

/// A frame by day on the high tier, then one by night on the low.
fn streams(mut backdrop: Parallax<'_>) -> String {
    let day = stream(&backdrop, &view());
    backdrop.set_perf_tier(Tier::Low);
    backdrop.set_palette("night").unwrap();
    day + &stream(&backdrop, &view())
}

fn from_flash() -> Parallax<'static> {
    let mut backdrop = Parallax::with_storage(&mut []);
    backdrop.register(&baked::BIOME).unwrap();
    backdrop.set_biome("every_key").unwrap();
    backdrop
}

#[test]
fn the_recipe_and_the_baked_file_give_the_kept_stream() {
    let loaded = streams(backdrop(recipe().biome(), quality()));
    let kept = include_str!("../fixtures/format-1/stream.txt");
    for drawn in [loaded, streams(from_flash())] {
        if let Some(diff) = StreamDiff::between(kept, &drawn) {
            panic!("{diff}");
        }
    }
}

#[test]
fn baked_masks_have_the_checksums_of_the_recipe_s() {
    let with_art = |backdrop: &Parallax<'_>| {
        let mut writer = StreamWriter::new(String::new()).with_format(StreamFormat::Two);
        backdrop.draw(&mut writer, &view()).unwrap();
        writer.finish().unwrap()
    };
    let loaded = with_art(&backdrop(recipe().biome(), quality()));
    assert!(loaded.contains("\nmask "));
    assert_eq!(with_art(&from_flash()), loaded);
}

#[test]
fn the_baked_file_draws_the_recipe_s_picture() {
    let loaded = draw(&backdrop(recipe().biome(), quality()), &view());
    assert!(draw(&from_flash(), &view()) == loaded);
}
