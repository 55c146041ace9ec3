//! What `bake` writes compiles, keeps every name as it was, and draws the recipe.

use std::fs;

use multiplane::{MaskQuality, Parallax, Tier, View, biomes};
use multiplane_recipe::{BakeOptions, Baked, Recipe, bake};

use crate::support::{PLAIN, backdrop, draw, fixture, golden, layer, stream};

mod awkward {
    #![allow(unreachable_pub)]
    include!("../fixtures/awkward.rs");
}

fn small() -> BakeOptions {
    BakeOptions::new().with_quality(MaskQuality::new().with_largest_side(8).unwrap())
}

#[test]
fn ids_and_names_stay_text() {
    let recipe = Recipe::load(fixture("awkward.toml")).unwrap();
    let source = Baked::new(&recipe, small()).unwrap().to_string();
    assert_eq!(
        source,
        golden("awkward.rs", &source),
        "it is not the file compiled here"
    );

    let mut baked = Parallax::with_storage(&mut []);
    baked.register(&awkward::BIOME).unwrap();
    baked
        .set_biome("a\"); compile_error!(\"id\"); //\n*/ \\ {0} \u{202e} é")
        .unwrap();
    let mut loaded = backdrop(recipe.biome(), small().quality());
    let view = View::new(100, 100).unwrap();
    for palette in ["default", "night\r\n\""] {
        baked.set_palette(palette).unwrap();
        loaded.set_palette(palette).unwrap();
        assert_eq!(stream(&baked, &view), stream(&loaded, &view));
        assert!(draw(&baked, &view) == draw(&loaded, &view));
    }
}

#[test]
fn shared_masks_are_kept_once_and_dropped_layers_take_almost_none() {
    let bytes = |more: &str, tier| {
        let second = layer(
            "second",
            "stamp",
            &format!("family = 'shards'\ntile_size = 90\ndensity = 1\n{more}"),
        );
        let recipe = format!("{PLAIN}{second}").parse().unwrap();
        Baked::new(&recipe, BakeOptions::new().with_tier(tier))
            .unwrap()
            .mask_bytes()
    };
    let alone = Baked::new(&PLAIN.parse().unwrap(), BakeOptions::new())
        .unwrap()
        .mask_bytes();
    assert_eq!(bytes("seed = 1", Tier::High), alone);
    assert!(bytes("blur_px = 1", Tier::High) > alone + 1000);
    assert!(bytes("blur_px = 1", Tier::Low) < alone + 300);
}

#[test]
fn a_built_in_biome_is_baked_under_its_constant_s_name() {
    let constants = [
        ("SUNRISE", &biomes::SUNRISE),
        ("OLD_EARTH", &biomes::OLD_EARTH),
        ("DEEP_SPACE", &biomes::DEEP_SPACE),
        ("FOREST", &biomes::FOREST),
        ("CAVERN", &biomes::CAVERN),
        ("REEF", &biomes::REEF),
        ("ALPINE_LAKE", &biomes::ALPINE_LAKE),
        ("CANYON", &biomes::CANYON),
        ("HARBOR", &biomes::HARBOR),
        ("POCKET", &biomes::POCKET),
        ("NEON_CITY", &biomes::NEON_CITY),
        ("ASCENT", &biomes::ASCENT),
    ];
    assert_eq!(constants.len(), biomes::ALL.len());
    for (name, biome) in constants {
        let source = Baked::new(&Recipe::open(biome.id()).unwrap(), small())
            .unwrap()
            .to_string();
        assert!(source.contains(&format!(" biomes::{name}\n")));
    }
}

#[test]
fn a_build_script_s_failure_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let [recipe, out] = ["a.toml", "a.rs"].map(|name| folder.path().join(name));
    fs::write(&recipe, PLAIN).unwrap();
    bake(&recipe, &out, small()).unwrap();
    let first = fs::read_to_string(&out).unwrap();
    assert!(first.contains("Biome::new(\"plain\""));

    fs::write(&recipe, "sky = 3").unwrap();
    assert_eq!(bake(&recipe, &out, small()).unwrap_err().key(), Some("sky"));
    assert_eq!(fs::read_to_string(&out).unwrap(), first);
    let error = bake("reef", folder.path().join("no/a.rs"), small()).unwrap_err();
    assert!(error.to_string().contains("a.rs: cannot write"), "{error}");
}
