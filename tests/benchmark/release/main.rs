//! The player, as `build` compiles it against the release, which cannot prepare a biome.

mod player;

fn main() {
    player::serve(|_, _| true);
}
