//! Components steer the backdrop, and its shot answers in Bevy's world.

use bevy::prelude::*;
use bevy_multiplane::prelude::*;
use multiplane::{Error, Palette, Tint};
use multiplane_recipe::Recipe;

use crate::harness::{Game, SIZE, VALLEY, log, rgb, system, tiny_skia, view};

#[test]
fn components_steer_it() -> Result<(), Error> {
    // The two files have one id, as two levels' `backdrop.toml` would.
    let other = VALLEY
        .replace("#f8c890", "#20c040")
        .replace("seed = 1", "seed = 2");
    let mut game = Game::new(&[("valley.toml", VALLEY), ("other.toml", &other)]);
    let [valley, to] = ["valley.toml", "other.toml"].map(|file| game.load(file));
    let camera = game.camera(Backdrop::new(valley.clone()));
    let (mut reference, view) = (system(VALLEY), view(SIZE));

    (game.entity(camera)).insert(BackdropPalette::blend("default", "night", 0.75));
    reference.blend_palettes("default", "night", 0.75)?;
    game.assert_shows("palette", camera, &tiny_skia(reference.shot(&view)));

    (game.entity(camera)).insert(Crossfade { to, amount: 0.25 });
    let renamed = Recipe::parse(&other.replace("\"valley\"", "\"other\""));
    reference.register_owned(renamed.unwrap())?;
    reference.crossfade("valley", "other", 0.25)?;
    game.assert_shows("crossfade", camera, &tiny_skia(reference.shot(&view)));

    let low = Backdrop {
        tier: Tier::Mid,
        ..Backdrop::new(valley.clone())
    };
    game.entity(camera).remove::<Crossfade>().insert(low);
    reference.set_biome("valley")?;
    reference.set_perf_tier(Tier::Mid);
    game.assert_shows("tier", camera, &tiny_skia(reference.shot(&view)));

    // Names that it lacks are logged once, and the rest still holds.
    let adjustments = Adjustments(vec![
        Adjustment::layer("hils"),
        Adjustment {
            offset: vec2(10.0, 20.0),
            tint: Some(Color::srgb_u8(200, 100, 0)),
            ..Adjustment::layer("hills")
        },
        Adjustment {
            time: Some(2.0),
            opacity: 0.5,
            ..Adjustment::slot(Slot::Near)
        },
    ]);
    let overlay = PaletteOverlay {
        colors: vec![("zenith".into(), Color::WHITE)],
        amount: 0.5,
    };
    let typo = BackdropPalette::new("nihgt");
    (game.entity(camera)).insert((Backdrop::new(valley), adjustments, overlay, typo));
    reference.set_perf_tier(Tier::High);
    reference.set_palette("default")?;
    let orange = Tint::Color(multiplane::Color::rgb(200, 100, 0));
    let adjustments = [
        multiplane::Adjustment::layer("hills")
            .with_offset([10.0, -20.0])
            .with_tint(orange),
        multiplane::Adjustment::slot(Slot::Near)
            .with_time(2.0)
            .with_opacity(0.5),
    ];
    let white = [("zenith", multiplane::Color::hex(0xffffff))];
    let shot = reference.shot(&view).with_adjustments(&adjustments)?;
    let shot = shot.with_palette(Palette::new(&white), 0.5)?;
    game.assert_shows("adjusted", camera, &tiny_skia(shot));
    for typo in ["`hils`", "`nihgt`"] {
        assert_eq!(log().matches(typo).count(), 1, "{}", log());
    }

    let entity = game.entity(camera);
    let found = entity.get::<BackdropShot>().unwrap();
    let zenith = found.color("zenith").unwrap().to_srgba().to_u8_array();
    assert_eq!(zenith, shot.color("zenith").unwrap().to_array());
    assert_eq!(found.layer("hills")?.color(), Color::srgb_u8(200, 100, 0));
    assert_eq!(found.layer("hils").unwrap_err().suggestion(), Some("hills"));
    Ok(())
}

const CAVE: &str = r##"
sky = "#000"
[[layer]]
id = "rock"
kind = "ridge"
slot = "back"
parallax = 0.4
zoom_influence = 0.5
tint = "#f00"
ground = 30
ceiling = -24
height = 20
wavelength = 120
octaves = 1
sharpness = 0
[[layer]]
id = "orbs"
kind = "stamp"
slot = "mid"
parallax = 0.7
tint = "#0f0"
composite = "lighter"
family = "disc"
tile_size = 50
density = 1
size_scale = [0.2, 0.3]
spacing = 1.5
"##;

#[test]
fn queries_tell_where_things_are_drawn() -> Result<(), Error> {
    let mut game = Game::new(&[("cave.toml", CAVE)]);
    let cave = Backdrop {
        unit: 2.0,
        ..Backdrop::new(game.load("cave.toml"))
    };
    let pose = Transform::from_xyz(900.0, 12.0, 0.0).with_scale(vec3(1.6, 1.6, 1.0));
    let raised = Adjustment {
        offset: vec2(0.0, 9.0),
        ..Adjustment::layer("rock")
    };
    let turned = pose.with_rotation(Quat::from_rotation_z(0.2));
    let camera = game.camera((cave, turned, Adjustments(vec![raised])));
    let picture = game.screenshot(camera);

    let entity = game.entity(camera);
    let (shot, camera, pose) = entity.components::<(&BackdropShot, &Camera, &GlobalTransform)>();
    let color_at = |position: Vec2| {
        let pixel = camera.world_to_viewport(pose, position.extend(0.0));
        let pixel = pixel.unwrap().as_uvec2();
        rgb(&picture, pixel.x, pixel.y)
    };
    let (rock, orbs) = (shot.layer("rock")?, shot.layer("orbs")?);
    for x in [860.0, 900.0, 940.0] {
        let round = |y: f32| [y + 3.0, y - 3.0].map(|y| color_at(vec2(x, y))[0] > 127);
        assert_eq!(round(rock.skyline(x).unwrap()), [false, true]);
        assert_eq!(round(rock.roofline(x).unwrap()), [true, false]);
    }
    let middle = Rect::from_center_size(vec2(900.0, 12.0), vec2(150.0, 70.0));
    let stamps = orbs.stamps(middle)?;
    assert!(!stamps.is_empty());
    for stamp in stamps {
        let inward = (middle.center() - stamp.center).normalize() * stamp.size;
        let is_lit = [0.0, 0.4, 0.6].map(|it| color_at(stamp.center + inward * it)[1] > 127);
        assert_eq!(is_lit, [true, true, false], "{stamp:?}");
        assert!(
            orbs.to_world(orbs.to_layer(stamp.center))
                .distance(stamp.center)
                < 0.001
        );
    }
    Ok(())
}
