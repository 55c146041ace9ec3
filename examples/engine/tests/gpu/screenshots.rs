//! Plays through every biome, and compares the window with the same frame from tiny-skia.

use std::fs;
use std::path::Path;

use hopper::level::{ROUTE, STRETCH};
use hopper::{Game, GpuCanvas, Input, scenery};
use macroquad::prelude::*;
use multiplane::{Slot, View};
use multiplane_conformance::{Difference, Picture};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::PixmapMut;

/// In levels of 255.
const MEAN_ALLOWED: f64 = 2.0;
const STEP: f64 = 1.0 / 60.0;

pub async fn run(canvas: &mut GpuCanvas, folder: &Path) -> bool {
    fs::create_dir_all(folder).unwrap();
    let mut game = Game::new().unwrap();
    let mut renderer = SkiaRenderer::new();
    let mut passed = true;
    for (stretch, biome) in ROUTE.into_iter().enumerate() {
        // The second stop of each stretch is in its crossfade, and at another zoom.
        let zoom = [0.15, -0.15, -0.1, 0.1][stretch % 4];
        for (place, share, zoom) in [("middle", 0.4, 0.0), ("border", 0.88, zoom)] {
            let mut input = Input {
                run: 1.0,
                jump: true,
                zoom,
                switch_light: stretch % 3 == 2,
            };
            while game.player.position[0] < (stretch as f64 + share) * STRETCH {
                game.update(input, STEP).unwrap();
                input.switch_light = false;
            }
            assert_eq!(game.backdrop.active_biome_id(), Some(biome));

            let view = game
                .view(screen_width() as u32, screen_height() as u32)
                .unwrap();
            let expected = on_tiny_skia(&game, &view, &mut renderer);
            clear_background(MAGENTA);
            game.draw(canvas, &view).unwrap();
            canvas.end_frame();
            let actual = screenshot();
            next_frame().await;

            let (name, difference) = (
                format!("{biome}_{place}"),
                Difference::between(&expected, &actual),
            );
            let is_close = difference.mean <= MEAN_ALLOWED;
            let verdict = if is_close { "ok" } else { "FAILED" };
            println!(
                "{verdict:8} {name:24} {difference}, at zoom {:.2}",
                view.zoom()
            );
            expected
                .save_png(folder.join(format!("{name}.expected.png")))
                .unwrap();
            actual
                .save_png(folder.join(format!("{name}.actual.png")))
                .unwrap();
            passed &= is_close;
        }
    }
    assert!(!game.collected.is_empty());
    passed
}

/// The frame with tiny-skia drawing every slot, and macroquad only what the game draws itself.
fn on_tiny_skia(game: &Game, view: &View, renderer: &mut SkiaRenderer) -> Picture {
    let (width, height) = (view.width(), view.height());
    let mut picture = Picture::from_fn(width, height, |_, _| [0, 0, 0, 255]);
    for slot in Slot::ALL {
        let mut pixmap = PixmapMut::from_bytes(picture.bytes_mut(), width, height).unwrap();
        let mut canvas = renderer.canvas(&mut pixmap);
        game.backdrop.draw_slot(&mut canvas, slot, view).unwrap();

        let texture = Texture2D::from_rgba8(width as u16, height as u16, picture.bytes());
        texture.set_filter(FilterMode::Nearest);
        draw_texture(&texture, 0.0, 0.0, WHITE);
        match slot {
            Slot::Back => {}
            Slot::Mid => scenery::terrain(view),
            Slot::Near => scenery::sprites(game, view),
            Slot::Fg => scenery::hud(game, view),
        }
        picture = screenshot();
    }
    picture
}

/// The window's rows run upward, and its alpha is never shown.
fn screenshot() -> Picture {
    let screen = get_screen_data();
    let (width, height) = (screen.width.into(), screen.height.into());
    Picture::from_fn(width, height, |x, y| {
        let [r, g, b, _] = screen.get_image_data()[((height - 1 - y) * width + x) as usize];
        [r, g, b, 255]
    })
}
