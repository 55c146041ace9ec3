//! What each fuzz target does with its bytes. The tests replay the inputs that once failed.

use multiplane::{
    Biome, Color, Family, Image, ImageLayer, LandmarkLayer, Layer, MaskQuality, Parallax, Pixels,
    Plane, Shape, Slot, StampLayer, Tint,
};
use multiplane_recipe::{Import, ImportOptions, Recipe};

use crate::random::{self, Arena, Dice};
use crate::specimens::view;
use crate::{Rig, properties};

/// Any text gives an error that can be shown, or a biome that can be drawn.
pub fn recipe(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else {
        return;
    };
    let recipe = match Recipe::parse(text) {
        Ok(recipe) => recipe,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_draws(&recipe);
}

/// Any map, sheet's list, zip file or layered file, or any names for a folder's images, give an error
/// that can be shown, or a recipe that can be drawn.
pub fn import(bytes: &[u8]) {
    const ART: [(&str, &[u8]); 2] = [
        (
            "bricks.png",
            include_bytes!("../../examples/viewer/tests/tiled/bricks.png"),
        ),
        (
            "low hills.png",
            include_bytes!("../../examples/viewer/tests/tiled/low hills.png"),
        ),
    ];
    let file = |name: &str, bytes: &[u8]| (name.into(), bytes.to_vec());
    let art = ART.iter().map(|(name, art)| file(name, art));
    let (files, source): (Vec<_>, _) = match bytes {
        [b'<' | b'{', ..] => (art.chain([file("map.tmx", bytes)]).collect(), "map.tmx"),
        [b'P', b'K', ..] | [b'8', b'B', ..] | [_, _, _, _, 0xe0, ..] => {
            (vec![file("one", bytes)], "one")
        }
        _ => {
            let names = String::from_utf8_lossy(bytes);
            let named = |name: &str| file(&format!("{name}.png"), ART[name.len() % 2].1);
            (names.split('|').take(8).map(named).collect(), "")
        }
    };
    match Import::from_memory(
        files,
        &[source.into()],
        ImportOptions::default(),
        &mut |_, _| {},
    ) {
        Ok(Import {
            text, new_files, ..
        }) => {
            let art = |name: &str| {
                new_files
                    .iter()
                    .find(|(path, _)| path == std::path::Path::new(name))
                    .map(|it| &it.1)
            };
            assert_draws(&Recipe::from_memory("fuzzed.toml", text, art).expect("an import loads"));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

fn assert_draws(recipe: &Recipe) {
    assert!(
        recipe
            .warnings()
            .iter()
            .all(|warning| !warning.to_string().is_empty())
    );
    let mut backdrop = Parallax::new();
    // Large masks would only slow the search.
    backdrop.set_mask_quality(quality(32)).unwrap();
    backdrop
        .register(recipe.biome())
        .expect("a recipe that loads is valid");
    if backdrop.set_biome(recipe.biome().id()).is_ok() {
        Rig::SKIA.draw(&backdrop, &view([24, 16], [0.0; 2], 0.5));
    }
}

/// Any outline bakes into exactly the storage that it asks for, and draws as it does from the heap.
pub fn path(bytes: &[u8]) {
    let dice = &mut Dice::scripted(bytes);
    let (side, size, segments) = (dice.int(2..=160), dice.float(1.0..=120.0), dice.int(0..=40));
    let blur = dice.number(0.0..=2.0, 0.0..=size);
    let outline = random::outline(dice, segments);
    let shapes = [Shape::path(&outline)];
    let family = Family::new("fuzzed", 1.0, [size; 2], &shapes);
    let plane = Plane::new("fuzzed", Slot::Mid, 1.0, Tint::Color(Color::hex(0xffffff)));
    let layer = LandmarkLayer::new(plane, &family).with_blur(blur);
    let layers: [&dyn Layer; 1] = [&layer];
    let biome = Biome::new("fuzzed", &layers);

    let mut storage = vec![0xa5; biome.storage_needed(quality(side)).unwrap()];
    let [lent, owned] =
        [Parallax::with_storage(&mut storage), Parallax::new()].map(|mut backdrop| {
            backdrop.set_mask_quality(quality(side)).unwrap();
            backdrop.register(&biome).unwrap();
            backdrop.set_biome("fuzzed").unwrap();
            Rig::SKIA.draw(&backdrop, &view([48, 48], [0.0; 2], 48.0 / size))
        });
    assert!(lent == owned);
}

/// Baked masks or a packed image with a few bytes changed are refused, or else drawn. Tells which.
pub fn damaged(bytes: &[u8]) -> bool {
    let (dice, arena) = (&mut Dice::scripted(bytes), &Arena::new());
    let plane = Plane::new("damaged", Slot::Mid, 1.0, Tint::Color(Color::hex(0xffffff)));
    let stamps = StampLayer::new(
        plane,
        random::family(&mut Dice::seeded(dice.bits()), arena),
        40.0,
        1.0,
    );
    let stamps = dice.maybe(2, stamps, |it, _| it.with_ground(10.0));
    let (artwork, quality) = (stamps.artwork().unwrap(), quality(dice.int(2..=48)));
    let size = [dice.int(1..=40), dice.int(1..=6)];
    let kind = dice.int(0..=3);
    let mut baked = match kind {
        0 => Pixels::new(size[0], size[1], random::pixels(dice, size).as_flattened()).pack(),
        1 => artwork.bake(quality),
        _ => artwork.bake_packed(quality),
    }
    .unwrap();
    for _ in 0..dice.int(1..=6) {
        let at = dice.int(0..=baked.len() as u32 - 1) as usize;
        baked[at] ^= dice.int(1..=255) as u8;
    }

    let (image, masks) = (ImageLayer::new(plane, Image::new(&baked)), [&baked[..]]);
    let layers: [&dyn Layer; 2] = [&image, &stamps];
    let biome = match kind {
        0 => Biome::new("damaged", &layers[..1]),
        _ => Biome::new("damaged", &layers[1..]).with_masks(&masks),
    };
    let mut backdrop = Parallax::with_storage(&mut []);
    let is_accepted = backdrop
        .register(&biome)
        .and_then(|()| backdrop.set_biome("damaged"))
        .is_ok();
    for rig in [Rig::SKIA, Rig::HANDHELD] {
        rig.draw(
            &backdrop,
            &view([64, 48], [0.0; 2], dice.float(-3.0..=2.0).exp2()),
        );
    }
    is_accepted
}

/// Every property holds for any biome, view and backend.
pub fn drawing(bytes: &[u8]) {
    let dice = &mut Dice::scripted(bytes);
    dice.pick(&properties::ALL)(dice, &Arena::new());
}

fn quality(side: u32) -> MaskQuality {
    MaskQuality::new().with_largest_side(side).unwrap()
}
