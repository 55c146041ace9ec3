//! Recipes and their art load and reload, and no frame waits for them.

use std::fs;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy_multiplane::RecipeSettings;
use bevy_multiplane::prelude::*;
use multiplane::{Biome, BiomeSource, MaskQuality, Parallax};
use multiplane_recipe::Recipe;

use crate::harness::{Game, SIZE, VALLEY, log, rgb, system, tiny_skia, view};

const WALL: &str = r##"sky = "#ff0000"
[[layer]]
id = "wall"
kind = "image"
slot = "mid"
parallax = 1
file = '.\art\wall #1.svg'
"##;

fn square(color: &str) -> String {
    let page = r#"xmlns="http://www.w3.org/2000/svg" width="20" height="20""#;
    format!(r#"<svg {page}><rect width="20" height="20" fill="{color}"/></svg>"#)
}

fn write(game: &Game, name: &str, text: &str) {
    fs::write(game.folder.path().join(name), text).unwrap();
}

fn sky_and_wall(game: &mut Game, camera: Entity) -> [[u8; 3]; 2] {
    let picture = game.screenshot(camera);
    [5, 60].map(|y| rgb(&picture, 80, y))
}

#[test]
fn saving_a_recipe_or_its_art_reloads_it() {
    const RED: [u8; 3] = [255, 0, 0];
    const GREEN: [u8; 3] = [0, 255, 0];
    const BLUE: [u8; 3] = [0, 0, 255];
    let (recipe, art) = ("level/wall.toml", "level/art/wall #1.svg");
    let mut game = Game::new(&[(recipe, WALL), (art, &square("blue"))]);
    let wall = Backdrop::new(game.load(recipe));
    let camera = game.camera(wall);
    assert_eq!(sky_and_wall(&mut game, camera), [RED, BLUE]);
    let shows = |colors| move |game: &mut Game| sky_and_wall(game, camera) == colors;

    write(&game, art, &square("lime"));
    game.until("the new art", shows([RED, GREEN]));

    write(&game, recipe, &WALL.replace("parallax", "paralax"));
    let message = "level/wall.toml:6: `paralax` is not a key";
    game.until(message, |_| log().contains(message));
    assert_eq!(sky_and_wall(&mut game, camera), [RED, GREEN]);

    write(&game, recipe, &WALL.replace("#ff0000", "#0000ff"));
    game.until("the mended recipe", shows([BLUE, GREEN]));

    // The recipe names art that is saved later, and broken at first.
    write(&game, recipe, &WALL.replace("wall #1", "late"));
    let message = "level/wall.toml:7: cannot use `art/late.svg`";
    game.until(message, |_| log().contains(message));
    write(&game, "level/art/late.svg", "<svg");
    game.until("a second try", |_| log().matches(message).count() > 1);
    assert_eq!(sky_and_wall(&mut game, camera), [BLUE, GREEN]);
    write(&game, "level/art/late.svg", &square("blue"));
    game.until("the mended art", shows([RED, BLUE]));
}

#[test]
fn settings_count_and_art_stays_inside_the_assets() {
    let outside = WALL.replace(r".\art\wall #1.svg", "../outside.svg");
    let mut game = Game::new(&[("valley.toml", VALLEY), ("outside.toml", &outside)]);
    let _refused = game.assets().load::<BiomeAsset>("outside.toml");
    game.until("a refusal", |_| log().contains("outside the assets folder"));

    let assets = game.assets();
    let coarse = |settings: &mut RecipeSettings| settings.largest_side = 2;
    let valley = assets
        .load_builder()
        .with_settings(coarse)
        .load("valley.toml");
    game.until("the valley", |_| assets.is_loaded(&valley));
    let (camera, mut reference) = (game.camera(Backdrop::new(valley)), system(VALLEY));
    let quality = MaskQuality::new().with_largest_side(2).unwrap();
    reference.set_mask_quality(quality).unwrap();
    game.assert_shows("coarse", camera, &tiny_skia(reference.shot(&view(SIZE))));
}

/// A biome whose baking cannot start until the gate opens.
struct Gated(Recipe, Arc<OnceLock<()>>);

impl BiomeSource for Gated {
    fn biome(&self) -> &Biome<'_> {
        self.1.wait();
        self.0.biome()
    }
}

#[allow(unreachable_pub)]
mod baked {
    include!("../../../../core/recipe/tests/fixtures/format-2/plain.rs");
}

#[test]
fn frames_go_on_while_a_biome_bakes() {
    let mut game = Game::new(&[]);
    let first = game.assets().add_biome(baked::BIOME);
    game.until("the baked file", |game| game.assets().is_loaded(&first));
    let camera = game.camera(Backdrop::new(first));
    let mut reference = Parallax::empty();
    reference.register(&baked::BIOME).unwrap();
    reference.set_biome(baked::BIOME.id()).unwrap();

    let first = tiny_skia(reference.shot(&view(SIZE)));
    game.assert_shows("a baked file", camera, &first);
    game.entity(camera).insert(Backdrop::default());
    game.assert_shows("until the next has loaded", camera, &first);

    // If a frame did the baking, or waited for it, it would never end.
    let gate = Arc::new(OnceLock::new());
    let gated = Gated(Recipe::parse(VALLEY).unwrap(), gate.clone());
    let valley = game.assets().add_biome(gated);
    game.entity(camera).insert(Backdrop::new(valley.clone()));
    (0..5).for_each(|_| game.update());
    assert!(game.assets().load_state(&valley).is_loading());
    gate.set(()).unwrap();

    game.until("the valley", |game| game.assets().is_loaded(&valley));
    let expected = tiny_skia(system(VALLEY).shot(&view(SIZE)));
    game.assert_shows("after baking", camera, &expected);
}
