//! Two players side by side in one frame, saved as `split_screen.png`.
//!
//! One system serves both, so masks are baked once. Each view has a compositor of its own, which
//! keeps that view's buffers.

use multiplane::{Parallax, View};
use multiplane_raster::{Compositor, Rgba8888, Surface};
use multiplane_tiny_skia::tiny_skia::{Color, Pixmap};

const WIDTH: u32 = 1280;
const HEIGHT: u32 = 540;
const GAP: u32 = 8;
const PANE: u32 = (WIDTH - GAP) / 2;

struct Player {
    /// The first column of the player's pane.
    left: u32,
    speed: f64,
    zoom: f64,
    compositor: Compositor<'static>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut backdrop = Parallax::new();
    backdrop.set_biome("forest")?;
    let places = [(0, 6.0, 0.8), (PANE + GAP, -40.0, 1.3)];
    let mut players = places.map(|(left, speed, zoom)| Player {
        left,
        speed,
        zoom,
        compositor: Compositor::new(),
    });

    let mut screen = Pixmap::new(WIDTH, HEIGHT).expect("the size is not zero");
    screen.fill(Color::BLACK);
    for frame in 0..30 {
        for player in &mut players {
            let view = View::new(PANE, HEIGHT)?
                .with_camera(player.speed * f64::from(frame), 0.0)?
                .with_zoom(player.zoom)?;
            // A pane starts at its own corner, and has the whole screen's stride.
            let bytes = &mut screen.data_mut()[4 * player.left as usize..];
            let pane = Surface::<Rgba8888>::from_bytes(bytes, PANE, HEIGHT, 4 * WIDTH as usize)?;
            backdrop.draw(&mut player.compositor.canvas(pane)?, &view)?;
        }
    }
    Ok(screen.save_png("split_screen.png")?)
}
