//! Stamps in several inks, and their glow.

use multiplane::{Motion, Parallax, Recorder, View};
use multiplane_conformance::Picture;
use multiplane_recipe::Recipe;
use multiplane_tests::pictures::{assert_same, pixel};
use multiplane_tests::specimens::{showing, stamps, view};
use multiplane_tests::{Rig, regions_painted};

const SIZE: [u32; 2] = [160, 120];
const PATHS: &str = "{ paths = { wall = 'M10 0H90V100H10Z', window = 'M30 20H70V60H30Z', sign = 'M50 40H100V50H50Z' } }";
const TINTS: &str = "tint = { wall = 'wall', window = 'lamp', sign = '#00f' }";
const ONE: &str = "kind = 'landmark'";
const ROW: &str = "kind = 'stamp'\ntile_size = 60\ndensity = 2\nground = 40";

fn recipe(variant: &str, keys: &[&str]) -> String {
    format!(
        "sky = '#202020'
         palette = {{ wall = '#f00', lamp = '#0f0' }}
         palettes.day = {{ lamp = '#0000' }}
         [[family]]
         id = 'towers'
         base_density = 1
         size = [100, 100]
         inks = {{ wall = '#000', window = '#ff0', sign = '#f0f' }}
         variants = [{variant}]
         [[layer]]
         id = 'stamp_towers'
         slot = 'mid'
         parallax = 1
         family = 'towers'
         {}",
        keys.join("\n")
    )
}

fn towers(keys: &[&str]) -> Parallax<'static> {
    showing(&recipe(PATHS, keys))
}

fn still() -> View {
    view(SIZE, [0.0; 2], 1.0)
}

/// The colours of a lone tower's wall and window, and of its sign over the window and over the sky.
fn samples(picture: &Picture) -> [[u8; 3]; 4] {
    [[50, 90], [40, 30], [60, 45], [95, 45]]
        .map(|[x, y]| *pixel(picture, x + 30, y + 10).first_chunk().unwrap())
}

#[test]
fn each_ink_has_its_tint_and_a_clear_one_shows_the_first() {
    let (red, green, blue) = ([255, 0, 0], [0, 255, 0], [0, 0, 255]);
    let mut backdrop = towers(&[ONE, TINTS]);
    assert_eq!(
        samples(&Rig::SKIA.draw(&backdrop, &still())),
        [red, green, blue, blue]
    );
    backdrop.set_palette("day").unwrap();
    assert_eq!(
        samples(&Rig::SKIA.draw(&backdrop, &still())),
        [red, red, blue, blue]
    );
    let plain = towers(&[ONE, "tint = 'wall'"]);
    assert_eq!(samples(&Rig::SKIA.draw(&plain, &still())), [red; 4]);
}

#[test]
fn opacity_is_applied_once() {
    let picture = Rig::SKIA.draw(&towers(&[ONE, TINTS, "opacity = 0.5"]), &still());
    let expected = [[144, 16, 16], [16, 144, 16], [16, 16, 144], [16, 16, 144]];
    let drawn = samples(&picture);
    let mut pairs = drawn.as_flattened().iter().zip(expected.as_flattened());
    assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 1), "{drawn:?}");
}

#[test]
fn a_stamp_hides_every_ink_of_those_behind_it() {
    let (backdrop, view) = (towers(&[ROW, TINTS]), view([900, 120], [0.0; 2], 1.0));
    let picture = Rig::SKIA.draw(&backdrop, &view);
    let placed = stamps(&towers(&[ROW, "tint = 'wall'"]), &view);
    let mut hidden = 0;
    for x in 0..900 {
        // This row crosses the windows above the signs.
        let from_centres: Vec<_> = placed
            .iter()
            .map(|(_, pose)| (f64::from(x) + 0.5 - pose.center[0].to_f64()).abs())
            .collect();
        if from_centres
            .iter()
            .any(|far| (far - 40.0).abs() < 1.5 || (far - 20.0).abs() < 1.5)
        {
            continue;
        }
        let is_window = from_centres
            .iter()
            .rfind(|&&far| far < 40.0)
            .is_some_and(|&far| far < 20.0);
        assert_eq!(pixel(&picture, x, 30)[1] == 255, is_window, "column {x}");
        hidden += usize::from(!is_window && from_centres.iter().any(|&far| far < 20.0));
    }
    assert!(hidden > 50, "{hidden}");
}

#[test]
fn a_glow_adds_its_inks_light_moves_no_stamp_and_spares_the_ground() {
    let glow = "glow = { ink = 'window', radius = 20 }";
    let [plain, lit] = [&[ROW, TINTS][..], &[ROW, TINTS, glow]]
        .map(|keys| Rig::SKIA.draw(&towers(keys), &still()));
    let mut gained = 0;
    for (x, y) in (0..SIZE[1]).flat_map(|y| (0..SIZE[0]).map(move |x| (x, y))) {
        let [before, after] = [&plain, &lit].map(|picture| pixel(picture, x, y));
        assert_eq!([before[0], before[2]], [after[0], after[2]]);
        assert!(after[1] >= before[1] && (y < 100 || after == before));
        gained += u32::from(after[1] - before[1] > 20);
    }
    assert!(gained > 1000, "{gained}");
}

#[test]
fn kept_strip_and_replayed_pixels_are_the_same_and_a_palette_repaints_nothing() {
    let frames = format!("{{ frames = [{PATHS}, 'M10 0H90V100H10Z'], fps = 2 }}");
    let effects = "wave = { amplitude = 3, wavelength = 30, speed = 9 }\nreflection = { at = 30, opacity = 0.5 }";
    for more in [
        "",
        "opacity = 0.7",
        "rim = { tint = '#fff', offset = [2, -2] }",
        effects,
    ] {
        let glow = "glow = { ink = 'window', radius = 6 }";
        let backdrop = showing(&recipe(&frames, &[ROW, TINTS, glow, more]));
        for rig in [Rig::SKIA, Rig::HANDHELD] {
            let mut kept = rig.screen();
            for step in (0..8).map(f64::from) {
                let view = view(SIZE, [step * 7.3, step], 1.0)
                    .with_time(step / 5.0)
                    .unwrap()
                    .with_motion(Motion::Smooth);
                let fresh = rig.draw(&backdrop, &view);
                assert_same(&fresh, &kept.draw(&backdrop, &view), more);
                let mut recorder = Recorder::new();
                backdrop.draw(&mut recorder, &view).unwrap();
                let blank = multiplane_tests::pictures::flat(SIZE, [0, 0, 0, 255]);
                let replayed = rig.screen().draw_over(blank, &|canvas| {
                    recorder.recording().unwrap().replay(canvas).unwrap()
                });
                assert_same(&fresh, &replayed, more);
            }
        }
    }
    let backdrop = std::cell::RefCell::new(towers(&[ROW, TINTS]));
    let painted = regions_painted(SIZE, 2, |frame, canvas| {
        backdrop
            .borrow_mut()
            .blend_palettes("default", "day", frame as f64 / 2.0)?;
        backdrop.borrow().draw(canvas, &still())
    });
    assert!(painted[0] > 0 && painted[1] == 0, "{painted:?}");
}

#[test]
fn a_file_gives_the_same_inks_as_paths_and_another_colour_is_named() {
    let svg = |sign: &str| {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><path d='M10 0H90V100H10Z'/><path d='M30 20H70V60H30Z' fill='#ff0'/><path d='M50 40H100V50H50Z' fill='{sign}'/></svg>"
        )
    };
    let load = |sign| {
        let text = recipe("{ file = 'tower.svg' }", &[ONE, TINTS]);
        Recipe::from_memory("tower.toml", &text, |_| Some(svg(sign))).unwrap()
    };
    let (from_file, mut backdrop) = (load("#f0f"), Parallax::empty());
    assert!(from_file.warnings().is_empty());
    backdrop.register_owned(from_file).unwrap();
    backdrop.set_biome("tower").unwrap();
    let [drawn, expected] =
        [backdrop, towers(&[ONE, TINTS])].map(|it| samples(&Rig::SKIA.draw(&it, &still())));
    assert_eq!(drawn, expected);
    assert!(load("#0ff").warnings()[0].to_string().contains("#00ffff"));
}

#[test]
fn a_mistake_is_an_error_at_its_line() {
    let good = recipe(
        PATHS,
        &[ONE, TINTS, "glow = { ink = 'window', radius = 6 }"],
    );
    for (old, new, advice) in [
        (
            "window = '#ff0', sign = '#f0f'",
            "window = '#000'",
            "another colour than `wall`",
        ),
        (", window = '#ff0', sign = '#f0f'", "", "two to four inks"),
        ("sign = 'M50", "sing = 'M50", "`sign`"),
        (", sign = '#00f'", "", "`sign` a tint too"),
        ("ink = 'window'", "ink = 'widow'", "window"),
        ("radius = 6", "radius = 0", "radius"),
        ("radius = 6", "radius = 6, opacity = 2", "0 to 1"),
    ] {
        let error = Recipe::parse(&good.replace(old, new)).unwrap_err();
        let line = good.lines().position(|line| line.contains(old)).unwrap() + 1;
        assert!(
            error.line() == Some(line) && error.message().contains(advice),
            "{error}"
        );
    }
}
