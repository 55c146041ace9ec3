//! The player, as `build` compiles it against the release.

mod player;

fn main() {
    player::serve();
}
