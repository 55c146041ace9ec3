//! The built-in biomes, whose sources are recipes. `UPDATE_GOLDEN=1` writes their Rust again.

mod source;

use std::{env, fs};

use multiplane::{Biome, MaskQuality, Parallax, Tier, biomes};
use multiplane_reader::Recipe;
use multiplane_tests::Rig;
use multiplane_tests::pictures::{assert_same, is_flat};
use multiplane_tests::specimens::view;

fn recipe(id: &str) -> Recipe {
    Recipe::load(format!("../examples/recipes/{id}.toml")).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn the_rust_is_current() {
    for file in fs::read_dir("../core/src/builtin/biomes/generated").unwrap() {
        let path = file.unwrap().path();
        let id = path.file_stem().unwrap().to_str().unwrap();
        let wanted = source::module(&recipe(id));
        if fs::read_to_string(&path).is_ok_and(|found| found == wanted) {
            continue;
        }
        assert!(
            env::var_os("UPDATE_GOLDEN").is_some(),
            "{id} is out of date: run UPDATE_GOLDEN=1 cargo test --workspace --test generated current"
        );
        fs::write(path, wanted).unwrap();
    }
}

#[test]
fn each_draws_as_its_recipe_does() {
    for id in biomes::ALL.iter().map(|biome| biome.id()) {
        let recipe = recipe(id);
        assert_eq!(recipe.warnings(), []);
        assert!(recipe.biome().design_height().is_some(), "{id}");
        let [mut built_in, mut read] = [None, Some(recipe.biome())].map(|own: Option<&Biome>| {
            let mut backdrop = Parallax::new();
            let quality = MaskQuality::new().with_sharp_zoom(0.25).unwrap();
            backdrop.set_mask_quality(quality).unwrap();
            own.into_iter()
                .for_each(|own| backdrop.register(own).unwrap());
            backdrop.set_biome(id).unwrap();
            backdrop
        });
        let others = recipe
            .biome()
            .other_palettes()
            .iter()
            .map(|&(name, _)| name);
        for (nth, palette) in (0..).zip(others.chain(["default"])) {
            let view = view([480, 270], [f64::from(nth) * 1700.0, 0.0], 0.25);
            let view = view.with_time(f64::from(nth) * 1.37).unwrap();
            let [expected, actual] = [&mut read, &mut built_in].map(|backdrop| {
                backdrop.set_palette(palette).unwrap();
                backdrop.set_perf_tier(if nth == 1 { Tier::Low } else { Tier::High });
                Rig::SKIA.draw(backdrop, &view)
            });
            assert!(!is_flat(&expected), "{id}, {palette}");
            assert_same(&expected, &actual, format!("{id}, {palette}"));
        }
    }
}
