//! Every biome, drawn from its sheets.

use std::fs;
use std::path::Path;

use multiplane::{Biome, biomes};
use multiplane_export::Export;

use crate::support::*;

/// Small, so that all the biomes take a few seconds.
const HEIGHT: u32 = 180;

fn for_each_biome(check: impl Fn(&Biome<'_>)) {
    biomes::ALL.iter().for_each(|biome| check(biome));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/recipes");
    for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        if path.is_file() && biomes::ALL.iter().all(|biome| biome.id() != stem) {
            check(example(&format!("recipes/{stem}.toml")).biome());
        }
    }
}

/// The mean colour of each twelfth of the rows.
fn bands(bitmap: &Bitmap) -> Bitmap {
    let mean = |band: &[[u8; 4]]| {
        let sum = |at: usize| band.iter().map(|it| usize::from(it[at])).sum::<usize>();
        [0, 1, 2, 3].map(|at| (sum(at) / band.len()) as u8)
    };
    let pixels = bitmap.pixels.chunks(bitmap.pixels.len() / 12).map(mean);
    let (width, pixels) = (1, pixels.collect());
    Bitmap { width, pixels }
}

#[test]
fn every_biome_comes_out_as_it_looks_with_no_seam_or_hole() {
    for_each_biome(|biome| {
        let id = biome.id();
        let design_height = biome.design_height().unwrap_or(1080.0);
        let biome = &biome.with_design_height(design_height);
        let height = HEIGHT.min(design_height as u32);
        let scale = f64::from(height) / design_height;
        let export = Export::new(biome)
            .with_height(height)
            .with_width(4 * height);
        let pack = export.run().unwrap();
        let sheets = listed(&pack);
        sheets.iter().for_each(|sheet| assert_no_seam(id, sheet));

        // The list, the recipe and the preview are one picture.
        let preview = Bitmap::decode(file(&pack, "preview.png"));
        let home = view([preview.width as u32, height], [0.0; 2]);
        let away = view([300, 400], [-7000.0, 0.0]).with_time(20.0).unwrap();
        let [at_home, far_away] = draw_biome(recipe_of(&pack).biome(), [home, away]);
        let errors = [
            draw_list(&sheets, &home).difference(&preview),
            at_home.difference(&preview),
            draw_list(&sheets, &away).difference(&far_away),
        ];
        assert!(errors.iter().all(|&error| error < 1.0), "{id}: {errors:?}");

        // Other shapes stand in other places, but over many screens the colours are the biome's.
        let wide =
            [0.0, -0.5].map(|climb| view([12 * height, height], [0.0, climb * f64::from(height)]));
        let scaled = wide.map(|wide| {
            let camera = wide.with_camera(0.0, wide.camera()[1] / scale).unwrap();
            camera.with_scale(scale).unwrap()
        });
        for (wide, expected) in wide.iter().zip(draw_biome(biome, scaled)) {
            let error = bands(&draw_list(&sheets, wide)).difference(&bands(&expected));
            assert!(error < 6.0, "{id} is {error} off at {:?}", wide.camera());
        }

        let tall = draw_list(&sheets, &view([8, 6 * height], [0.0; 2]));
        let has_sky = preview.pixels.iter().all(|pixel| pixel[3] == 255);
        assert!(
            !has_sky || tall.pixels.iter().all(|pixel| pixel[3] == 255),
            "{id}"
        );
    });
}

/// The step from the last column or row to the first must be no greater than some step inside.
fn assert_no_seam(biome: &str, sheet: &Listed) {
    let (bitmap, size) = (&sheet.bitmap, [sheet.bitmap.width, sheet.bitmap.height()]);
    for axis in (0..2).filter(|&axis| sheet.repeats(axis)) {
        let alpha = |along: usize, across: usize| match axis {
            0 => bitmap.at(along % size[0], across)[3],
            _ => bitmap.at(across, along % size[1])[3],
        };
        let step = |along: usize| -> u32 {
            let each = |across| u32::from(alpha(along, across).abs_diff(alpha(along + 1, across)));
            (0..size[1 - axis]).map(each).sum()
        };
        let (join, inside) = (step(size[axis] - 1), (0..size[axis] - 1).map(step).max());
        let id = &sheet.keys["id"];
        assert!(
            Some(join) <= inside,
            "{biome}, {id}: {join} against {inside:?}"
        );
    }
}

#[test]
fn a_world_that_wraps_still_does() {
    let stars =
        "id = 'stars', kind = 'stars', slot = 'back', parallax = 0.5, tint = '#fff', density = 40";
    let moon = "id = 'moon', kind = 'landmark', slot = 'mid', parallax = 0.25, tint = '#f00', family = 'squares'";
    let sheets = listed(&export(&small("wrap = [5000, 600]", &[stars, moon])));
    let at = |camera| draw_list(&sheets, &view([160, 90], camera));
    assert!(at([0.0; 2]) == at([5000.0, -600.0]));
    assert!(at([0.0; 2]) != at([2500.0, 0.0]));
    assert_eq!(sheets[0].bitmap.width, 250);
}

#[test]
fn a_landmark_stands_on_the_ridge_that_is_exported() {
    let hill = "id = 'hill', kind = 'ridge', slot = 'mid', parallax = 0, tint = '#00f', ground = 40, height = 70, wavelength = 300, octaves = 1";
    let hut = "id = 'hut', kind = 'landmark', slot = 'near', tint = '#f00', family = 'squares', size = 4, stand_on = 'hill', position = [700, 0]";
    let sheets = listed(&export(&small("", &[hill, hut])));
    let column = |sheet: usize| {
        let drawn = draw_list(&sheets[sheet..=sheet], &view([1600, 200], [0.0; 2]));
        Vec::from_iter((0..200).filter(|&y| drawn.at(1500, y)[3] > 127))
    };
    let (skyline, foot) = (column(0)[0], column(1).pop().unwrap());
    assert!(foot.abs_diff(skyline) <= 2, "{foot} and {skyline}");
    assert_eq!(sheets[1].keys["repeat"], "none");
}

#[test]
fn presence_is_held_as_it_is_at_the_origin() {
    let fog = |id: &str, presence: &str| {
        format!(
            "id = '{id}', kind = 'fbm', slot = 'back', parallax = 1, tint = '#fff', contrast = 0, presence = {presence}"
        )
    };
    let layers = [
        fog("thin", "[[-100, 1], [100, 0]]"),
        fog("later", "[[20, 0], [90, 1]]"),
    ];
    let pack = export(&small("", &[&layers[0], &layers[1]]));
    let sheets = listed(&pack);
    assert_eq!(ids(&sheets), ["thin"]);
    assert!(
        sheets[0]
            .bitmap
            .pixels
            .iter()
            .all(|it| it[3].abs_diff(128) <= 1)
    );
    assert!(pack.notes()[0].starts_with("presence") && pack.notes()[0].ends_with(": thin, later"));
}

/// The pack must give the biome's own pixels, for layers that repeating does not rearrange.
fn assert_same_picture(layers: &[&str], cameras: &[[f64; 2]], limit: f64) -> Vec<Listed> {
    let recipe = small("sky = '#468'", layers);
    let sheets = listed(&export(&recipe));
    for &camera in cameras {
        let view = view([160, 90], camera);
        let [expected] = draw_biome(recipe.biome(), [view]);
        let error = draw_list(&sheets, &view).difference(&expected);
        assert!(error <= limit, "{error} at {camera:?}");
    }
    sheets
}

#[test]
fn a_glow_is_a_sheet_of_its_own_that_adds_light() {
    let lamp = "id = 'lamp', kind = 'landmark', slot = 'mid', parallax = 1, family = 'squares', size = 40, tint = '#f84', glow = { radius = 12 }";
    let sheets = assert_same_picture(&[lamp], &[[0.0; 2], [50.0, -20.0]], 0.3);
    assert_eq!(ids(&sheets), ["sky", "lamp", "lamp_glow"]);
    assert_eq!(sheets[2].keys["blend"], "lighter");
}

#[test]
fn what_changes_as_the_camera_climbs_is_drawn_in() {
    let air = "id = 'air', kind = 'fill', slot = 'back', parallax = 0.1, step = 2, gradient = [{ at = -200, tint = '#002' }, { at = 0, tint = '#8cf' }]";
    let cloud = "id = 'cloud', kind = 'fbm', slot = 'mid', parallax = 0.5, contrast = 0, tint = '#fff', presence_y = [[-1600, 0], [-1200, 1], [-800, 0]]";
    let cameras = [0.0, -900.0, -1200.0, -1500.0, -9000.0].map(|y| [70.0, y]);
    let sheets = assert_same_picture(&[air, cloud], &cameras, 0.6);
    assert!(
        sheets
            .iter()
            .all(|it| it.bitmap.width == 16 && it.bitmap.height() <= 400)
    );
}

#[test]
fn an_image_that_covers_the_view_leaves_no_hole_in_a_larger_one() {
    for keys in ["repeat = 'none'", "anchor = 'top'"] {
        let layer = format!(
            "id = 'art', kind = 'image', slot = 'back', parallax = 1, file = 'tiles.png', filter = 'nearest', fit = 'cover', {keys}"
        );
        let sheets = assert_same_picture(&[&layer], &[[0.0; 2], [30.0, 50.0]], 0.0);
        assert!(sheets[1].repeats(0) && sheets[1].extends("top") && sheets[1].extends("bottom"));
    }
}

#[test]
fn an_image_that_covers_the_view_keeps_its_mirror_and_its_limits() {
    for keys in ["repeat = 'both', mirror = true", "limit_x = [0, 0]"] {
        let layer = format!(
            "id = 'art', kind = 'image', slot = 'back', parallax = 1, file = 'tiles.png', filter = 'nearest', fit = 'cover', {keys}"
        );
        assert_same_picture(&[&layer], &[[0.0; 2], [27.0, 54.0]], 0.0);
    }
}

#[test]
fn a_layer_far_above_or_below_the_origin_is_kept() {
    for y in [-50_000.0, 50_000.0] {
        let [top, bottom] = [y - 30.0, y + 30.0];
        let layer = format!(
            "id = 'fog', kind = 'fill', slot = 'back', parallax = 1, tint = '#fff', band = [{top}, {bottom}]"
        );
        assert_same_picture(&[&layer], &[[0.0; 2], [0.0, y]], 0.6);
    }
}

#[test]
fn a_ground_that_no_sheet_can_reach_is_named() {
    let cave = "id = 'cave', kind = 'ridge', slot = 'mid', parallax = 1, tint = '#00f', ground = -50000, height = 70";
    let pack = export(&small("", &[cave]));
    assert!(pack.notes()[0].ends_with("above or below the view: cave"));
}
