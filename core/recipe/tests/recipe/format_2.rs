//! The keys that came after format 1, baked format 2 and stream format 2, which every later version
//! must still read. Nothing in `fixtures/format-2` may change. It came from:
//!
//! ```sh
//! multiplane bake recipe.toml --mask-size 16 --out plain.rs
//! multiplane bake recipe.toml --mask-size 16 --packed --out packed.rs
//! multiplane bake harbor --tier low --mask-size 4 --packed --out harbor.rs
//! multiplane commands recipe.toml --mask-size 16 --size 240x160 --camera=-90,4 --zoom 1.2 --time 2.5 --format 2
//! ```

use multiplane::{
    Biome, MaskQuality, Parallax, StreamDiff, StreamFormat, StreamWriter, Tier, View, biomes,
};
use multiplane_recipe::Recipe;

use crate::support::{backdrop, draw, fixture};

macro_rules! baked {
    ($($name:ident)*) => {$(
        mod $name {
            #![allow(unreachable_pub)]
            include!(concat!("../fixtures/format-2/", stringify!($name), ".rs"));
        }
    )*};
}
baked!(plain packed harbor);

fn recipe() -> Recipe {
    Recipe::load(fixture("format-2/recipe.toml")).unwrap()
}

fn showing<'a>(biome: &'a Biome<'a>, side: u32) -> Parallax<'a> {
    backdrop(biome, MaskQuality::new().with_largest_side(side).unwrap())
}

fn view() -> View {
    let view = View::new(240, 160)
        .and_then(|view| view.with_camera(-90.0, 4.0)?.with_zoom(1.2)?.with_time(2.5));
    view.unwrap()
}

fn stream(backdrop: &Parallax<'_>) -> String {
    let mut writer = StreamWriter::new(String::new()).with_format(StreamFormat::Two);
    backdrop.draw(&mut writer, &view()).unwrap();
    writer.finish().unwrap()
}

/// Packing changes each mask's checksum and rounds its texels, and does no more.
#[track_caller]
fn assert_packed_alike(plain: &Parallax<'_>, packed: &Parallax<'_>) {
    let streams = [plain, packed].map(stream);
    let [expected, actual] = streams
        .each_ref()
        .map(|stream| Vec::from_iter(stream.lines().filter(|line| !line.starts_with("mask "))));
    assert!(streams[0] != streams[1] && expected == actual);

    let [expected, actual] = [plain, packed].map(|backdrop| draw(backdrop, &view()).take());
    let worst = expected
        .iter()
        .zip(actual)
        .map(|(a, b)| a.abs_diff(b))
        .max();
    assert!(matches!(worst, Some(1..=16)), "{worst:?}");
}

#[test]
fn the_recipe_and_its_plain_baked_file_give_the_kept_stream_and_one_picture() {
    let recipe = recipe();
    let backdrops = [recipe.biome(), &plain::BIOME].map(|biome| showing(biome, 16));
    for backdrop in &backdrops {
        let kept = include_str!("../fixtures/format-2/stream.txt");
        if let Some(diff) = StreamDiff::between(kept, &stream(backdrop)) {
            panic!("{diff}");
        }
    }
    assert!(draw(&backdrops[0], &view()) == draw(&backdrops[1], &view()));
}

#[test]
fn the_packed_file_draws_the_recipe() {
    assert_packed_alike(&showing(recipe().biome(), 16), &showing(&packed::BIOME, 16));
}

#[test]
fn a_packed_built_in_biome_draws_its_tier() {
    let mut whole = showing(&biomes::HARBOR, 4);
    whole.set_perf_tier(Tier::Low);
    assert_packed_alike(&whole, &showing(&harbor::BIOME, 4));
}
