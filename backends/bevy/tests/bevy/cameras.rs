//! The backdrop follows whatever a camera does.

use std::time::Duration;

use bevy::camera::{
    CompositingSpace, Hdr, ImageRenderTarget, RenderTarget, ScalingMode, SubCameraView, Viewport,
};
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::window::{WindowRef, WindowResized};
use bevy_multiplane::prelude::*;
use multiplane::{Error, MaskQuality, Parallax};
use multiplane_tiny_skia::tiny_skia::{IntRect, Pixmap};

use crate::harness::{Game, SIZE, VALLEY, assert_alike, log, rgb, system, tiny_skia, view};

fn ortho(change: impl FnOnce(&mut OrthographicProjection)) -> Projection {
    let mut projection = OrthographicProjection::default_2d();
    change(&mut projection);
    projection.into()
}

#[test]
fn it_follows_the_transform_and_the_projection() -> Result<(), Error> {
    let mut game = Game::new(&[("valley.toml", VALLEY)]);
    let (valley, reference) = (Backdrop::new(game.load("valley.toml")), system(VALLEY));
    let (camera, plain) = (game.camera(valley.clone()), view(SIZE));
    let moved = Transform::from_xyz(300.25, 20.5, 0.0);
    let there = plain.with_camera(300.25, -20.5)?;
    let turned = moved.with_rotation(Quat::from_rotation_z(20_f32.to_radians()));
    let doubled = moved.with_scale(vec3(2.0, 2.0, 1.0));
    let far = Transform::from_xyz(1e9, 0.0, 0.0);
    let tall = ScalingMode::FixedVertical {
        viewport_height: 240.0,
    };
    let usual = || ortho(|_| {});
    for (name, transform, projection, view) in [
        ("at rest", default(), usual(), plain),
        ("moved", moved, usual(), there),
        ("turned", turned, usual(), there.with_rotation(20.0)?),
        ("far", far, usual(), plain.with_camera(1e9, 0.0)?),
        ("scaled", doubled, usual(), there.with_zoom(0.5)?),
        (
            "zoomed",
            moved,
            ortho(|it| it.scale = 0.5),
            there.with_zoom(2.0)?,
        ),
        (
            "fixed height",
            moved,
            ortho(|it| it.scaling_mode = tall),
            there.with_scale(0.5)?,
        ),
        (
            "corner",
            default(),
            ortho(|it| it.viewport_origin = Vec2::ZERO),
            plain.with_camera(80.0, -60.0)?,
        ),
    ] {
        game.entity(camera).insert((transform, projection));
        game.assert_shows(name, camera, &tiny_skia(reference.shot(&view)));
    }

    game.entity(camera).insert((moved, usual()));
    let with = |change: fn(&mut Backdrop)| {
        let mut backdrop = valley.clone();
        change(&mut backdrop);
        backdrop
    };
    let halved = plain.with_camera(600.5, -41.0)?.with_scale(0.5)?;
    for (name, backdrop, view) in [
        ("unit", with(|it| it.unit = 0.5), halved),
        (
            "origin",
            with(|it| it.origin = DVec2::new(1e11, -5.0)),
            plain.with_camera(1e11 + 300.25, -15.5)?,
        ),
        ("seed", with(|it| it.seed = 7), there.with_seed(7)),
        (
            "snapped",
            with(|it| it.motion = Motion::Snapped),
            there.with_motion(Motion::Snapped),
        ),
        (
            "fitted",
            with(|it| it.fit_camera = true),
            there.with_design_height(240.0)?,
        ),
    ] {
        game.entity(camera).insert(backdrop);
        game.assert_shows(name, camera, &tiny_skia(reference.shot(&view)));
    }

    let image = game.image(2 * SIZE, TextureFormat::Rgba8UnormSrgb);
    let dense = RenderTarget::Image(ImageRenderTarget {
        handle: image.as_image().unwrap().clone(),
        scale_factor: 2.0,
    });
    game.entity(camera).insert((valley, usual(), dense));
    let mut time = game.app.world_mut().resource_mut::<Time<Virtual>>();
    time.advance_by(Duration::from_secs(3));
    let later = there.with_size(320, 240)?.with_scale(2.0)?.with_time(3.0)?;
    let expected = tiny_skia(reference.shot(&later));
    game.assert_shows("dense, and later", camera, &expected);

    // What cannot be drawn is logged, and the last view stays.
    game.entity(camera)
        .insert(moved.with_scale(vec3(-1.0, 1.0, 1.0)));
    game.assert_shows("mirrored", camera, &expected);
    assert_eq!(log().matches("not be mirrored").count(), 1);
    Ok(())
}

const MARKER: &str = r##"
sky = "#000"
[[layer]]
id = "marker"
kind = "landmark"
slot = "mid"
parallax = 1
tint = "#f00"
family = "disc"
position = [5020, -10]
size = 36
"##;

/// The centre of the pixels that have any of these channels lit.
fn centre(picture: &Pixmap, weight: fn([u8; 3]) -> u8) -> Vec2 {
    let places = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
    let weighed = |(x, y)| vec3(x as f32, y as f32, 1.0) * f32::from(weight(rgb(picture, x, y)));
    let sum: Vec3 = places.map(weighed).sum();
    sum.xy() / sum.z
}

#[test]
fn parallax_1_stays_locked_to_sprites() {
    let mut game = Game::new(&[("marker.toml", MARKER)]);
    let marker = Backdrop::new(game.load("marker.toml"));
    let camera = game.camera(marker);
    let sprite = Sprite::from_color(Color::srgb(1.0, 1.0, 0.0), Vec2::splat(12.0));
    (game.app.world_mut()).spawn((sprite, Transform::from_xyz(5020.0, 10.0, 0.0)));
    let parent = game.app.world_mut().spawn(Transform::default()).id();
    game.entity(camera).insert(ChildOf(parent));

    let stretched = ScalingMode::Fixed {
        width: 110.0,
        height: 150.0,
    };
    let part = SubCameraView {
        full_size: 2 * SIZE,
        offset: vec2(120.0, 40.0),
        size: SIZE,
    };
    for (angle, scale, scaling_mode, sub_camera_view) in [
        (0.0, 1.0, ScalingMode::WindowSize, None),
        (0.7, 1.3, ScalingMode::WindowSize, None),
        (-2.4, 0.7, ScalingMode::WindowSize, None),
        (0.4, 1.0, stretched, None),
        (0.0, 2.0, ScalingMode::WindowSize, Some(part)),
    ] {
        let pose = Transform::from_xyz(5003.3 + angle, 2.7, 0.0);
        (game.entity(parent)).insert(pose.with_rotation(Quat::from_rotation_z(angle)));
        let projection = ortho(|it| (it.scale, it.scaling_mode) = (scale, scaling_mode));
        game.entity(camera).insert(projection);
        let mut entity = game.entity(camera);
        entity.get_mut::<Camera>().unwrap().sub_camera_view = sub_camera_view;

        let picture = game.screenshot(camera);
        let apart = centre(&picture, |[r, ..]| r) - centre(&picture, |[_, g, _]| g);
        println!("at {angle} and {scale}, they are {apart} pixels apart");
        assert!(apart.length() < 0.3);
    }
}

#[test]
fn every_target_gets_the_authored_picture() {
    let mut game = Game::new(&[("valley.toml", VALLEY)]);
    let valley = Backdrop::new(game.load("valley.toml"));
    let (camera, reference) = (game.camera(valley), system(VALLEY));
    let expected = tiny_skia(reference.shot(&view(SIZE)));
    for is_hdr in [false, true] {
        for (msaa, space) in [
            (Msaa::Off, CompositingSpace::Linear),
            (Msaa::Sample4, CompositingSpace::Linear),
            (Msaa::Sample4, CompositingSpace::Srgb),
        ] {
            game.entity(camera).insert((msaa, space));
            if is_hdr {
                game.entity(camera).insert(Hdr);
            }
            game.assert_shows(
                &format!("{msaa:?}, {space:?}, HDR {is_hdr}"),
                camera,
                &expected,
            );
        }
    }

    // Bevy keeps linear light in an image that is not sRGB.
    let linear = game.image(SIZE, TextureFormat::Rgba8Unorm);
    (game.entity(camera).remove::<(Hdr, CompositingSpace)>()).insert(linear);
    let mut expected = expected;
    for level in expected.data_mut() {
        *level = (255.0 * Srgba::gamma_function(f32::from(*level) / 255.0)).round() as u8;
    }
    game.assert_shows("linear image", camera, &expected);
}

#[test]
fn cameras_share_a_target_or_have_their_own() -> Result<(), Error> {
    let mut game = Game::new(&[("valley.toml", VALLEY)]);
    let quality = MaskQuality::new().with_sharp_zoom(0.125)?;
    let forest = (game.assets()).add_async(BiomeAsset::bake(biomes::FOREST, quality));
    game.until("the forest", |game| game.assets().is_loaded(&forest));
    let valley = Backdrop::new(game.load("valley.toml"));
    let screen = game.image(uvec2(320, 130), TextureFormat::Rgba8UnormSrgb);
    let half = |order: u32| Camera {
        order: order as isize,
        viewport: Some(Viewport {
            physical_position: uvec2(160, 10) * order,
            physical_size: SIZE,
            ..default()
        }),
        ..default()
    };
    let left = game.camera((valley.clone(), half(0), screen.clone()));
    game.camera((Backdrop::fitted(forest), half(1), screen));
    let apart = game.camera((valley, Transform::from_xyz(-500.0, 0.0, 0.0)));

    let (mut woods, valley) = (Parallax::new(), system(VALLEY));
    woods.set_mask_quality(quality)?;
    woods.set_biome("forest")?;
    let both = game.screenshot(left);
    let cut = |x, y| both.clone_rect(IntRect::from_xywh(x, y, 160, 120).unwrap());
    let (plain, fitted) = (view(SIZE), view(SIZE).with_design_height(1080.0)?);
    assert_alike("left", &cut(0, 0).unwrap(), &tiny_skia(valley.shot(&plain)));
    assert_alike(
        "right",
        &cut(160, 10).unwrap(),
        &tiny_skia(woods.shot(&fitted)),
    );
    let expected = tiny_skia(valley.shot(&plain.with_camera(-500.0, 0.0)?));
    game.assert_shows("apart", apart, &expected);

    game.entity(left).despawn();
    game.entity(apart).remove::<Backdrop>();
    let bare = game.screenshot(apart);
    assert!(bare.pixels().iter().all(|&it| it == bare.pixels()[0]));
    assert!(!game.entity(apart).contains::<BackdropShot>());
    Ok(())
}

#[test]
fn a_parent_needs_no_transform() {
    let mut game = Game::new(&[("valley.toml", VALLEY)]);
    let valley = Backdrop::new(game.load("valley.toml"));
    let menu = game.app.world_mut().spawn_empty().id();
    let camera = game.camera((valley, ChildOf(menu)));
    let expected = tiny_skia(system(VALLEY).shot(&view(SIZE)));
    game.assert_shows("in a bare parent", camera, &expected);
}

/// A window that is never opened, and the target for it.
fn window(game: &mut Game) -> (Entity, RenderTarget) {
    let window = game.app.world_mut().spawn(Window::default()).id();
    (window, RenderTarget::Window(WindowRef::Entity(window)))
}

fn resize(game: &mut Game, window: Entity, width: u32, height: u32) {
    let mut entity = game.entity(window);
    (entity.get_mut::<Window>().unwrap().resolution).set_physical_resolution(width, height);
    game.app.world_mut().write_message(WindowResized {
        window,
        width: width as f32,
        height: height as f32,
    });
}

/// Where the marker is in the world.
fn marker_in_world(game: &mut Game, camera: Entity) -> Vec2 {
    let entity = game.entity(camera);
    let layer = entity.get::<BackdropShot>().unwrap().layer("marker");
    layer.unwrap().to_world(DVec2::new(5020.0, -10.0))
}

#[test]
fn queries_hold_far_out_of_view() {
    let mut game = Game::new(&[("marker.toml", MARKER)]);
    let marker = Backdrop::new(game.load("marker.toml"));
    let camera = game.camera((marker, Transform::from_xyz(-1e6, 0.0, 0.0)));
    for scale in [1.0, 1.3, 0.7] {
        game.entity(camera).insert(ortho(|it| it.scale = scale));
        game.update();
        let found = marker_in_world(&mut game, camera);
        assert!(found.distance(vec2(5020.0, 10.0)) < 0.01, "{found}");
    }
}

#[test]
fn queries_go_on_in_a_minimised_window() {
    let mut game = Game::new(&[("marker.toml", MARKER)]);
    let (marker, (window, target)) = (game.load("marker.toml"), window(&mut game));
    let camera = game.camera((Backdrop::new(marker), target));
    game.update();

    resize(&mut game, window, 0, 0);
    game.entity(camera).get_mut::<Backdrop>().unwrap().origin.x = 5000.0;
    game.update();
    let found = marker_in_world(&mut game, camera);
    assert!(found.distance(vec2(20.0, 10.0)) < 0.01, "{found}");
}

#[test]
fn fitted_pixel_art_has_a_whole_scale_on_every_frame() {
    let recipe = format!("design_height = 200{MARKER}filter = 'nearest'");
    let mut game = Game::new(&[("pixels.toml", &recipe)]);
    let (pixels, (window, target)) = (game.load("pixels.toml"), window(&mut game));
    let camera = game.camera((Backdrop::fitted(pixels), target));
    for (height, scale) in [(720, 4.0), (500, 3.0), (0, 3.0), (1080, 6.0)] {
        resize(&mut game, window, 2 * height, height);
        game.update();
        let entity = game.entity(camera);
        let view = entity.get::<BackdropShot>().unwrap().view();
        assert_eq!(view.scale(), scale, "at a height of {height}");
    }
}
