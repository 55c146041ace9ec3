//! What goes into each sheet.

use multiplane::{Biome, Color, Layer, Plane, RidgeLayer, Slot, Tint};
use multiplane_export::Export;

use crate::support::*;

fn squares(id: &str, keys: &str) -> String {
    format!("id = '{id}', kind = 'stamp', family = 'squares', tile_size = 30, density = 1, {keys}")
}

fn sheets_of(layers: &[&str]) -> Vec<Listed> {
    listed(&export(&small("", layers)))
}

#[test]
fn a_sheet_repeats_after_the_width_whatever_its_parallax() {
    for parallax in ["0", "0.0001", "-3"] {
        let layer = squares(
            "a",
            &format!("slot = 'back', tint = '#fff', parallax = {parallax}"),
        );
        let [sheet] = &sheets_of(&[&layer])[..] else {
            panic!()
        };
        assert_eq!((sheet.bitmap.width, sheet.bitmap.height()), (256, 256));
        assert_eq!(sheet.keys["repeat"], "both");
        assert_eq!(
            sheet.pair("parallax"),
            [parallax.parse::<f64>().unwrap(); 2]
        );
    }
}

#[test]
fn only_neighbours_that_move_alike_are_merged() {
    let row = |id, keys: &str| squares(id, &format!("band = [-40, 40], {keys}"));
    let layers = [
        row("a", "slot = 'back', parallax = 0.5, tint = '#f008'"),
        row("unseen", "slot = 'back', parallax = 0.7, tint = '#0000'"),
        row("with_a", "slot = 'back', parallax = 0.5, tint = '#0f08', seed = 1"),
        "id = 'haze', kind = 'fbm', slot = 'back', parallax = [0, 0.5], tint = '#88f6', contrast = 0, band = [0, 70]".into(),
        row("drifts", "slot = 'back', parallax = 0.5, tint = '#00f', seed = 2, drift = [4, 0]"),
        row("mid", "slot = 'mid', parallax = 0.5, tint = '#ff0', seed = 3, drift = [4, 0]"),
        row("adds", "slot = 'mid', parallax = 0.5, tint = '#048', seed = 4, drift = [4, 0], composite = 'lighter'"),
        row("with_adds", "slot = 'mid', parallax = 0.5, tint = '#840', seed = 4, drift = [4, 0], composite = 'lighter'"),
        row("darkens", "slot = 'fg', parallax = 1, tint = '#08fa', seed = 5, composite = 'multiply'"),
        row("with_darkens", "slot = 'fg', parallax = 1, tint = '#f80a', seed = 5, composite = 'multiply'"),
        row("screens", "slot = 'fg', parallax = 1, tint = '#08fa', seed = 6, composite = 'screen'"),
        row("with_screens", "slot = 'fg', parallax = 1, tint = '#f88a', seed = 6, composite = 'screen'"),
    ];
    let pack = export(&small(
        "sky = '#789'",
        &layers.each_ref().map(String::as_str),
    ));
    let sheets = listed(&pack);
    assert_eq!(
        ids(&sheets),
        ["sky", "a", "drifts", "mid", "adds", "darkens", "screens"]
    );
    // The preview is drawn a layer at a time.
    let preview = Bitmap::decode(file(&pack, "preview.png"));
    assert!(draw_list(&sheets, &view([160, 90], [0.0; 2])).difference(&preview) < 0.3);
}

#[test]
fn a_sheet_is_cropped_to_what_shows_and_a_ground_is_extended() {
    let moon = "id = 'moon', kind = 'landmark', slot = 'back', parallax = 0, tint = '#fff', family = 'squares', position = [9000, -500]";
    let glow = moon.replace("'moon'", "'glow'").replace("9000", "0") + ", size = 200, blur_px = 50";
    let floor = "id = 'floor', kind = 'ridge', slot = 'mid', parallax = 1, height = 0, ground = 20, gradient = [{ at = 20, tint = '#000' }, { at = 275, tint = '#fff' }]";
    let [moon, glow, floor] = &sheets_of(&[moon, &glow, floor])[..] else {
        panic!()
    };
    assert_eq!(moon.pair("position"), [8990.0, -510.0]);
    assert!(moon.bitmap.pixels == [[255; 4]; 20 * 20]);

    let middle = glow.bitmap.height() / 2;
    assert!(glow.bitmap.width > 400 && glow.bitmap.at(0, middle)[3] <= 2);

    assert!(floor.extends("bottom") && !floor.extends("top"));
    assert_eq!((floor.bitmap.width, floor.pair("position")[1]), (16, 20.0));
    assert!((254..=257).contains(&floor.bitmap.height()));
    assert_eq!(floor.bitmap.pixels.last(), Some(&[255; 4]));
}

#[test]
fn clear_and_faint_pixels_have_the_colour_of_what_they_border() {
    let soft = |id, keys: &str| {
        squares(
            id,
            &format!("slot = 'back', parallax = 1, blur_px = 2, {keys}"),
        )
    };
    let layers = [
        soft("gold", "tint = '#ffc840', band = [-40, 0]"),
        soft("ice", "tint = '#60e0ff', band = [10, 50]"),
    ];
    let [sheet] = &sheets_of(&[&layers[0], &layers[1]])[..] else {
        panic!()
    };
    let (bitmap, top) = (&sheet.bitmap, sheet.pair("position")[1]);
    let mut checked = 0;
    for y in 0..bitmap.height() {
        let tint = match top + (y as f64) < 5.0 {
            true => [0xff, 0xc8, 0x40],
            false => [0x60, 0xe0, 0xff],
        };
        // A filter mixes these two. How far that is from the tint counts as much as the mix shows.
        for pair in (1..bitmap.width).map(|x| [bitmap.at(x - 1, y), bitmap.at(x, y)]) {
            let alpha = u32::from(pair[0][3].max(pair[1][3]));
            for (pixel, at) in pair
                .iter()
                .flat_map(|pixel| [0, 1, 2].map(|at| (pixel, at)))
            {
                assert!(
                    u32::from(pixel[at].abs_diff(tint[at])) * alpha <= 4 * 255,
                    "{pair:?}"
                );
                assert!(pixel[..3].iter().any(|&channel| channel > 127), "{pixel:?}");
            }
            checked += usize::from(alpha > 0 && pair.iter().any(|pixel| pixel[3] == 0));
        }
    }
    assert!(checked > 100);
}

#[test]
fn an_image_keeps_its_own_pixels_and_pixel_art_its_filter() {
    let layer = "id = 'art', kind = 'image', slot = 'mid', parallax = 0.3, file = 'tiles.png', filter = 'nearest', position = [5, 7]";
    let (recipe, art) = (small("", &[layer]), tiles());
    for (height, scale) in [(90, 1), (250, 3)] {
        let pack = Export::new(recipe.biome())
            .with_height(height)
            .run()
            .unwrap();
        let [sheet] = &listed(&pack)[..] else {
            panic!()
        };
        assert_eq!(
            sheet.pair("position"),
            [-7.0, 2.0].map(|it| it * scale as f64)
        );
        assert_eq!(
            (sheet.bitmap.width, sheet.bitmap.height()),
            (24 * scale, 10 * scale)
        );
        for (at, pixel) in sheet.bitmap.pixels.iter().enumerate() {
            let own = art.at(at % (24 * scale) / scale, at / (24 * scale) / scale);
            assert!(*pixel == own || own[3] == 0 && pixel[3] == 0);
        }
        assert_eq!(sheet.keys["filter"], "nearest");
        assert!(
            str::from_utf8(file(&pack, "backdrop.tscn"))
                .unwrap()
                .contains("texture_filter = 1")
        );
    }
}

#[test]
fn an_image_comes_out_as_it_is_drawn_with_any_of_its_keys() {
    for keys in [
        "mirror = true, gap = [3, 0], extend = ['top', 'bottom']",
        "repeat = 'both', gap = [2, 5], scale = 2, anchor = 'bottom', drift = [3, -2]",
        "repeat = 'y', position = [31, 0], tint = '#f88', opacity = 0.5",
        "repeat = 'none', extend = 'bottom', offset = [-20, 9], limit_y = [0, 0]",
        "repeat = 'both', band = [-13, 22]",
        "reflection = { at = 4, opacity = 0.5 }",
    ] {
        let layer = format!(
            "id = 'art', kind = 'image', slot = 'mid', parallax = 0.5, file = 'tiles.png', filter = 'nearest', {keys}"
        );
        let recipe = small("", &[&layer]);
        let sheets = listed(&export(&recipe));
        let views = [[0.0; 2], [-60.0, 40.0]].map(|at| view([160, 90], at).with_time(2.0).unwrap());
        for (view, expected) in views.iter().zip(draw_biome(recipe.biome(), views)) {
            assert!(draw_list(&sheets, view) == expected, "{keys}");
        }
    }
}

#[test]
fn what_is_too_tall_for_a_texture_is_split_with_no_gap_or_double() {
    let layer = "id = 'deep', kind = 'ridge', slot = 'mid', parallax = 4, height = 0, ground = 0, gradient = [{ at = 0, tint = '#f00' }, { at = 5000, tint = '#0f0' }, { at = 9000, tint = '#00f8' }]";
    let recipe = small("", &[layer]);
    let sheets = listed(&export(&recipe));
    assert_eq!(ids(&sheets), ["deep", "deep_2", "deep_3"]);
    assert!(sheets.iter().all(|sheet| sheet.bitmap.height() <= 4096));
    let tall = view([2, 12_000], [0.0, 1300.0]);
    assert!([draw_list(&sheets, &tall)] == draw_biome(recipe.biome(), [tall]));
}

#[test]
fn each_layer_that_loses_something_is_named() {
    let keys = "slot = 'back', tint = '#fff', parallax = 1";
    let layers = [
        squares(
            "plain",
            &format!("{keys}, wave = {{ amplitude = 2, wavelength = 9 }}"),
        ),
        format!("id = 'twinkles', kind = 'stars', twinkle = 0.5, {keys}"),
        format!("id = 'plays', kind = 'image', file = 'tiles.png', frames = [2, 1], {keys}"),
        squares(
            "sways",
            &format!("{keys}, wave = {{ amplitude = 2, wavelength = 9, speed = 1 }}"),
        ),
        squares("stops", &format!("{keys}, limit_x = [0, 9]")),
        squares(
            "hangs",
            &format!("{keys}, anchor = 'top', zoom_influence = 0"),
        ),
        squares(
            "fades",
            "slot = 'mid', parallax = 1, gradient = [{ at = 0, tint = '#f00' }, { at = 9, tint = '#00f' }]",
        ),
        squares(
            "blows",
            "slot = 'fg', parallax = 1, tint = '#fff', drift = [1, 0], composite = 'hue'",
        ),
    ];
    let pack = export(&small(
        "sky = '#000'",
        &layers.each_ref().map(String::as_str),
    ));
    let expected = [
        ("frames", "twinkles, plays"),
        ("waves", "sways"),
        ("limits", "stops"),
        ("anchors", "hangs"),
        ("zoom_influence", "hangs"),
        ("cannot repeat in y", "fades"),
        ("drift", "blows"),
        ("extends", "sky"),
        ("blend", "blows"),
    ];
    assert_eq!(pack.notes().len(), expected.len(), "{:?}", pack.notes());
    for (note, (word, layers)) in pack.notes().iter().zip(expected) {
        assert!(
            note.contains(word) && note.ends_with(&format!(": {layers}")),
            "{note}"
        );
        assert!(
            str::from_utf8(file(&pack, "README.txt"))
                .unwrap()
                .contains(note)
        );
    }
}

#[test]
fn what_cannot_be_exported_is_an_error_that_says_why() {
    let wide = squares(
        "vast",
        "slot = 'back', parallax = 1, tint = '#fff', size_scale = [20, 20]",
    )
    .replace("30", "400");
    let recipe = small("", &[&wide]);
    let export = Export::new(recipe.biome());
    let twin = RidgeLayer::new(Plane::new(
        "twin",
        Slot::Mid,
        1.0,
        Tint::Color(Color::hex(0)),
    ));
    let twins: [&dyn Layer; 2] = [&twin, &twin];
    for (export, cause) in [
        (export.with_width(63), "width"),
        (export.with_height(0), "height"),
        (export.with_palette("dusk"), "dusk"),
        (export.with_width(64), "vast"),
        (Export::new(&Biome::new("twins", &twins)), "twin"),
    ] {
        let message = export.run().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_sparse_layer_is_never_lost_in_silence() {
    let rare = |id, keys: &str| {
        let layer = squares(
            id,
            &format!("slot = 'mid', tint = '#fff', band = [-15, 15], {keys}"),
        );
        layer.replace("density = 1", "density = 0.04")
    };
    let layers = [
        rare("alone", "parallax = 2"),
        rare("house", "parallax = 1"),
        rare("window", "parallax = 1"),
    ];
    let recipe = small("", &layers.each_ref().map(String::as_str));
    let mut lost = 0;
    for seed in 0..4 {
        let pack = Export::new(recipe.biome())
            .with_width(256)
            .with_seed(seed)
            .run()
            .unwrap();
        let is_named = pack
            .notes()
            .iter()
            .any(|note| note.ends_with(": house, window"));
        assert_eq!(
            ids(&listed(&pack)),
            ["alone", "house"][..if is_named { 1 } else { 2 }]
        );
        lost += usize::from(is_named);
    }
    assert!(lost > 0);
}

#[test]
fn a_reduced_ground_has_no_stripes() {
    let row = squares(
        "row",
        "slot = 'mid', parallax = 1, tint = '#fff', ground = 60, ceiling = -61",
    );
    let pack = export(&small("", &[&row]));
    let [far] = draw_biome(
        recipe_of(&pack).biome(),
        [view([64, 200], [0.0; 2]).with_zoom(0.1).unwrap()],
    );
    let outer = far.pixels[..64].iter().chain(&far.pixels[64 * 199..]);
    assert!(outer.into_iter().all(|pixel| *pixel == [255; 4]));
}

#[test]
fn shapes_on_the_pixel_grid_ask_for_the_nearest_filter() {
    let sheets = listed(&Export::new(&multiplane::biomes::POCKET).run().unwrap());
    assert!(
        sheets[1..]
            .iter()
            .all(|sheet| sheet.keys["filter"] == "nearest")
    );
}
