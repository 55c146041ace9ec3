//! Swoop: a bird that cannot fly races the sunset. Hold Space to dive down the slopes, let go to soar,
//! and catch sparks to keep the sun up.
//!
//! Given a number, it ends after that many frames of play.

mod art;
mod game;

use bevy::prelude::*;
use bevy_multiplane::prelude::*;

fn main() -> AppExit {
    let mut frames_left = std::env::args().nth(1).map_or(u64::MAX, |frames| {
        frames.parse().expect("the argument is a number of frames")
    });
    let count_frames = move |_: Single<&BackdropShot>, mut exit: MessageWriter<AppExit>| {
        frames_left = frames_left.saturating_sub(1);
        if frames_left == 0 {
            exit.write(AppExit::Success);
        }
    };
    App::new()
        .add_plugins((DefaultPlugins, MultiplanePlugin, game::plugin))
        .add_systems(Update, (show_score, count_frames))
        .run()
}

fn show_score(bird: Single<&game::Bird>, mut window: Single<&mut Window>) {
    let hint = match bird.is_awake() {
        true => "hold Space to dive",
        false => "press Space to wake",
    };
    let title = format!("Swoop: {} sparks; {hint}", bird.sparks);
    if window.title != title {
        window.title = title;
    }
}
