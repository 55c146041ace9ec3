//! Plays the example.

#[path = "../../examples/swoop/art.rs"]
mod art;
#[path = "../../examples/swoop/game.rs"]
mod game;

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::time::TimeUpdateStrategy;
use bevy_multiplane::prelude::*;

use crate::harness::{Game, log, save};
use game::Bird;

/// A height above the ground.
const SOARING: f32 = 130.0;

fn only<C: Component>(game: &mut Game) -> Entity {
    let world = game.app.world_mut();
    world
        .query_filtered::<Entity, With<C>>()
        .single(world)
        .unwrap()
}

/// The clock runs only while the camera is idle. It still has a shot, and saves the time of drawing.
fn set_playing(game: &mut Game, camera: Entity, is_playing: bool) {
    game.entity(camera).get_mut::<Camera>().unwrap().is_active = !is_playing;
    let step = Duration::from_millis(if is_playing { 50 } else { 0 });
    (game.app).insert_resource(TimeUpdateStrategy::ManualDuration(step));
}

fn photograph(game: &mut Game, camera: Entity, name: &str) {
    set_playing(game, camera, false);
    save(name, &game.screenshot(camera));
    set_playing(game, camera, true);
}

#[test]
fn the_bird_rides_the_hills_into_the_desert() {
    let files = [
        ("meadow.toml", include_str!("../../assets/meadow.toml")),
        ("desert.toml", include_str!("../../assets/desert.toml")),
    ];
    let mut game = Game::with(&files, game::plugin);
    let _loaded = files.map(|(file, _)| game.load(file));
    let (camera, bird) = (only::<Backdrop>(&mut game), only::<Bird>(&mut game));
    let screen = game.image(uvec2(640, 360), TextureFormat::Rgba8UnormSrgb);
    game.entity(camera).insert(screen);
    game.until("the shot", |game| {
        game.entity(camera).contains::<BackdropShot>()
    });
    set_playing(&mut game, camera, true);
    let (mut position, mut highest) = (Vec3::ZERO, 0.0_f32);
    while position.x < 9000.0 {
        game.update();
        assert!(
            game.entity(bird).get::<Bird>().unwrap().is_awake(),
            "at {position}"
        );
        position = game.entity(bird).get::<Transform>().unwrap().translation;
        let entity = game.entity(camera);
        let hills = entity
            .get::<BackdropShot>()
            .unwrap()
            .layer("hills")
            .unwrap();
        let [here, ahead] = [0.0, 60.0].map(|ahead| hills.skyline(position.x + ahead).unwrap());
        assert!(
            position.y > here,
            "the bird is under the ground at {position}"
        );
        if highest <= SOARING && position.y - here > SOARING {
            photograph(&mut game, camera, "swoop, soaring");
        }
        highest = highest.max(position.y - here);

        let mut keys = game.app.world_mut().resource_mut::<ButtonInput<KeyCode>>();
        match ahead < here {
            true => keys.press(KeyCode::Space),
            false => keys.release(KeyCode::Space),
        }
    }
    photograph(&mut game, camera, "swoop, in the desert");

    let sparks = game.entity(bird).get::<Bird>().unwrap().sparks;
    println!("it caught {sparks} sparks, and flew {highest} high");
    assert!(sparks > 0 && highest > SOARING);
    let entity = game.entity(camera);
    assert!(entity.get::<BackdropShot>().unwrap().layer("cacti").is_ok());
    for (file, _) in files {
        assert!(!log().contains(file), "{}", log());
    }
}
