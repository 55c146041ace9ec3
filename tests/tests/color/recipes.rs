//! Colour from recipes and their files.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use multiplane::Tier;
use multiplane_conformance::Picture;
use multiplane_recipe::{BakeOptions, Baked, Error, Recipe};
use multiplane_tests::pictures::{assert_same, pixel};

use crate::support::{shoot, view, with_biome};

const PIXEL_ART: &[u8] = include_bytes!("../../../core/recipe/tests/fixtures/inputs/pixel-art.png");
const LAYER: &str = "[[layer]]\nid = 'art'\nslot = 'mid'\nparallax = 1\n";

/// Loads a recipe from a folder of this `name`, beside one file called `art`.
fn load(name: &str, recipe: &str, art: &[u8]) -> Result<Recipe, Error> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("color")
        .join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("art"), art).unwrap();
    fs::write(folder.join("recipe.toml"), recipe).unwrap();
    Recipe::load(folder.join("recipe.toml"))
}

fn image(keys: &str) -> String {
    format!("{LAYER}kind = 'image'\nfile = 'art'\n{keys}\n")
}

fn picture(recipe: &Recipe, size: [u32; 2], zoom: f64) -> Picture {
    let view = view(size[0], size[1]).with_zoom(zoom).unwrap();
    with_biome(recipe.biome(), |backdrop| shoot(backdrop, &view))
}

#[test]
fn a_file_of_pixel_art_keeps_its_two_levels_as_an_image_and_as_any_stamp() {
    let stamp = |ink: &str, tint: &str| {
        let family = "[[family]]\nid = 'f'\nbase_density = 1\nsize = [16, 16]";
        let layer = "kind = 'landmark'\nfamily = 'f'\nfilter = 'nearest'";
        format!("{family}\nvariants = [{{ file = 'art', ink = '{ink}' }}]\n{LAYER}{layer}\n{tint}")
    };
    let texts = [
        image("filter = 'nearest'\nrepeat = 'none'"),
        stamp("color", ""),
        stamp("alpha", "tint = '#fff'"),
    ];
    let recipes = texts.map(|text| load("pixel-art", &text, PIXEL_ART).unwrap());
    let own = picture(&recipes[0], [16, 16], 1.0);
    let levels: BTreeSet<_> = own.pixels().iter().map(|pixel| pixel[3]).collect();
    assert_eq!(Vec::from_iter(levels), [0, 255]);
    assert_eq!(recipes[0].warnings(), []);

    for (nth, recipe) in recipes.iter().enumerate() {
        for (side, spare) in [(1, 0), (1, 1), (4, 0), (4, 1)] {
            let size = 16 * side + spare;
            let expected = Picture::from_fn(size, size, |x, y| match x.max(y) / side {
                16.. => [0; 4],
                _ if nth == 2 => [pixel(&own, x / side, y / side)[3]; 4],
                _ => pixel(&own, x / side, y / side),
            });
            assert_same(
                &expected,
                &picture(recipe, [size; 2], side.into()),
                format_args!("{nth}: {size}"),
            );
        }
    }
}

#[test]
fn an_svg_image_has_a_unit_for_each_pixel_of_its_page() {
    let svg = r##"<svg xmlns="http://www.w3.org/2000/svg" width="30" height="10" viewBox="0 0 3 1">
        <rect width="1" height="1" fill="#2080f0"/></svg>"##;
    let recipe = load("svg", &image("extend = 'top'"), svg.as_bytes()).unwrap();
    let expected = Picture::from_fn(90, 20, |x, y| match x % 30 < 10 && y < 15 {
        true => [0x20, 0x80, 0xf0, 255],
        false => [0; 4],
    });
    assert_same(&expected, &picture(&recipe, [90, 20], 1.0), "three copies");
}

#[test]
fn a_bad_file_or_key_is_named_with_its_line() {
    let huge = br#"<svg xmlns="http://www.w3.org/2000/svg" width="19000" height="10"/>"#;
    let cases: [(_, &[u8], _, _); 9] = [
        (
            image("").replace("file = 'art'", "file = 'gone.png'"),
            b"",
            6,
            "gone.png",
        ),
        (
            image("").replace("file", "fiel"),
            b"",
            6,
            "did you mean `file`",
        ),
        (image(""), &PIXEL_ART[..60], 6, "art`"),
        (image(""), huge, 6, "19000 x 10 pixels, but the limit is"),
        (
            image("frames = [3, 1]"),
            PIXEL_ART,
            7,
            "`art` is 16 x 16 pixels",
        ),
        (image("frames = 4"), PIXEL_ART, 7, "[columns, rows]"),
        (
            image("extend = ['botom']"),
            PIXEL_ART,
            7,
            "did you mean `bottom`",
        ),
        (
            image("haze = { tint = '#fff', amount = 2 }"),
            PIXEL_ART,
            7,
            "0 to 1",
        ),
        (
            image("gradient = [{ at = 0, tint = '#fff' }]"),
            PIXEL_ART,
            7,
            "one tint",
        ),
    ];
    for (text, art, line, advice) in cases {
        let error = load("bad", &text, art).unwrap_err();
        assert!(
            error.line() == Some(line) && error.message().contains(advice),
            "{error}"
        );
    }
}

#[test]
fn an_image_is_baked_once_for_all_its_layers_and_not_for_a_tier_that_drops_it() {
    let one = image("min_tier = 'mid'");
    let two = format!("{one}{}", one.replace("id = 'art'", "id = 'twin'"));
    let bytes = |text: &str, tier| {
        let recipe = load("baked", text, PIXEL_ART).unwrap();
        Baked::new(&recipe, BakeOptions::new().with_tier(tier))
            .unwrap()
            .image_bytes()
    };
    assert_eq!(bytes(&one, Tier::High), bytes(&two, Tier::High));
    assert!(bytes(&two, Tier::Low) < 64 && bytes(&one, Tier::High) > 256);
}
