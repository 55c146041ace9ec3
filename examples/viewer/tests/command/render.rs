//! `render` saves what the library draws.

use multiplane::{Motion, Parallax, Tier, View};
use multiplane_recipe::Recipe;
use multiplane_tiny_skia::{SkiaRenderer, tiny_skia::Pixmap};

use crate::support::{Folder, RECIPE};

#[test]
fn every_view_flag_reaches_the_picture() -> Result<(), Box<dyn std::error::Error>> {
    let mut backdrop = Parallax::new();
    backdrop.register_owned(Recipe::parse(RECIPE)?)?;
    backdrop.set_biome("plain")?;
    let draw = |backdrop: &Parallax<'_>, view: View| {
        let mut pixmap = Pixmap::new(view.width(), view.height()).unwrap();
        backdrop
            .draw(&mut SkiaRenderer::new().canvas(&mut pixmap), &view)
            .unwrap();
        pixmap.take()
    };
    let folder = Folder::new();
    let render = |flags: &str| folder.render(&format!("a.toml {flags}"))[0].concat();
    assert!(render("") == draw(&backdrop, View::new(1280, 720)?));

    let flags = "--size 91x50 --camera -80.5,-12 --zoom 1.5 --time -2";
    let view = View::new(91, 50)?
        .with_camera(-80.5, -12.0)?
        .with_zoom(1.5)?
        .with_time(-2.0)?;
    assert!(render(flags) == draw(&backdrop, view));

    backdrop.set_perf_tier(Tier::Mid);
    backdrop.set_palette("night")?;
    let expected = draw(&backdrop, view.with_motion(Motion::Smooth));
    assert!(render(&format!("{flags} --smooth --tier mid --palette night")) == expected);
    Ok(())
}

#[test]
fn each_frame_of_an_animation_is_the_still_of_its_place_and_time() {
    let folder = Folder::new();
    // With no sky, a frame that was not cleared would show.
    folder.write("a.toml", &RECIPE.replace("sky =", "# sky ="));
    for backend in ["skia", "rgb565", "mono"] {
        let scene = format!("a.toml --size 70x40 --backend {backend}");
        let frames = folder.render(&format!("{scene} --frames 3 --pan -16,4 --fps 4"));
        assert_eq!(frames.len(), 3);
        assert!(frames[0] != frames[1]);
        assert!(frames[..1] == folder.render(&scene));
        assert!(frames[2..] == folder.render(&format!("{scene} --camera -32,8 --time 0.5")));
    }
}

#[test]
fn an_animation_may_reach_each_limit() {
    let folder = Folder::new();
    folder.write("a.toml", "format = 1\nid = \"blank\"\n");
    for (size, frames) in [("4096x4096", 2), ("1x1", 100_000)] {
        let saved = folder.render(&format!("a.toml --size {size} --frames {frames}"));
        assert_eq!(saved.len(), frames);
    }
}

#[test]
fn transparency_is_saved_with_straight_alpha() {
    let folder = Folder::new();
    folder.write("a.toml", "sky = '#ff006633'");
    assert_eq!(
        folder.render("a.toml --size 1x1"),
        [[[0xff, 0, 0x64, 0x33]]]
    );
}

#[test]
fn devices_show_the_desktop_s_picture_in_their_own_colours() {
    let folder = Folder::new();
    let [desktop, rgb565, mono] = ["skia", "rgb565", "mono"].map(|backend| {
        folder
            .render(&format!("a.toml --size 203x120 --backend {backend}"))
            .remove(0)
    });

    let errors = desktop.as_flattened().iter().zip(rgb565.as_flattened());
    let error: usize = errors.map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!((1..=4 * 3 * desktop.len()).contains(&error));
    let reds: std::collections::HashSet<_> = rgb565.iter().map(|pixel| pixel[0]).collect();
    assert!(reds.len() <= 32);

    assert!(
        mono.iter()
            .all(|pixel| matches!(pixel, [0, 0, 0, 255] | [255, 255, 255, 255]))
    );
    let share_lit = |color: [u8; 4]| {
        let under = desktop
            .iter()
            .zip(&mono)
            .filter(|(pixel, _)| **pixel == color);
        under.clone().filter(|(_, bit)| bit[0] == 255).count() as f64 / under.count() as f64
    };
    assert!(share_lit([0xaa, 0xcc, 0xee, 255]) > 0.7);
    assert!(share_lit([0x3b, 0x2f, 0x55, 255]) < 0.3);
}

#[test]
fn masks_are_baked_to_suit_the_zoom() {
    let folder = Folder::new();
    let soft_pixels = |flags: &str| {
        let frame = &folder.render(&format!(
            "a.toml --size 900x900 --tier mid --zoom 12 {flags}"
        ))[0];
        frame
            .iter()
            .filter(|pixel| ![0xaa, 0x3b].contains(&pixel[0]))
            .count()
    };
    assert!((1..soft_pixels("--mask-size 80") / 3).contains(&soft_pixels("")));
}

#[test]
fn a_picture_is_fitted_to_the_design_height_unless_it_is_told_a_size() {
    let folder = Folder::new();
    folder.write("b.toml", &format!("design_height = 120\n{RECIPE}"));
    let same = |fitted: &str, plain: &str| {
        folder.render(&format!("b.toml --size 90x60 {fitted}"))
            == folder.render(&format!("a.toml --size 90x60 {plain}"))
    };
    assert!(same("--time 0", "--scale 0.5") && !same("--time 0", "--time 0"));
    for told in [
        "--zoom 1",
        "--scale 1",
        "--design-height 30",
        "--backend rgb565",
    ] {
        assert!(same(told, told), "{told}");
    }
    let stream = |name| folder.run(&format!("commands {name}.toml --size 90x60"));
    assert_eq!(stream("a"), stream("b"));
}

#[test]
fn pixel_art_is_fitted_by_a_whole_scale() {
    let folder = Folder::new();
    let glen = concat!(env!("CARGO_MANIFEST_DIR"), "/../recipes/glen");
    std::fs::copy(format!("{glen}/sky.png"), folder.path("sky.png")).unwrap();
    let layer = "id = 'a', kind = 'image', slot = 'back', parallax = 0, file = 'sky.png'";
    for (filter, scale) in [("nearest", 3.0), ("smooth", 2.5)] {
        let text = format!("design_height = 40\nlayer = [{{ {layer}, filter = '{filter}' }}]");
        folder.write("b.toml", &text);
        let told = folder.render(&format!("b.toml --size 60x100 --scale {scale}"));
        assert!(folder.render("b.toml --size 60x100") == told, "{filter}");
    }
}
