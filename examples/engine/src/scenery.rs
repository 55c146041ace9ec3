//! What the game draws by itself, between the backdrop's slots.

use macroquad::prelude::*;
use multiplane::{Sheet, View};

use crate::Game;
use crate::level::{self, COLUMN};
use crate::player::RADIUS;

const EARTH: Color = Color::from_hex(0x14121f);
const RIM: Color = Color::from_hex(0x4b4668);
const SPARK: Color = Color::from_hex(0xffd76a);
const FUR: Color = Color::from_hex(0xfff6e8);

/// Draws the ground.
pub fn terrain(view: &View) {
    let zoom = view.zoom() as f32;
    for column in columns(view) {
        let corner = |column_edge: i32| [f64::from(column_edge) * COLUMN, level::ground(column)];
        let [left, right] = [column, column + 1].map(|edge| to_screen(view, corner(edge)));
        let width = right.x - left.x;
        draw_rectangle(left.x, left.y, width, view.height() as f32 - left.y, EARTH);
        draw_rectangle(left.x, left.y, width, 4.0 * zoom, RIM);
    }
}

/// Draws the sparks and the player.
pub fn sprites(game: &Game, view: &View) {
    let zoom = view.zoom() as f32;
    let left = columns(view).filter(|column| !game.collected.contains(column));
    for [x, y] in left.filter_map(level::spark) {
        let at = to_screen(view, [x, y + 4.0 * (3.0 * view.time() + x).sin()]);
        draw_poly(at.x, at.y, 24, 13.0 * zoom, 0.0, SPARK.with_alpha(0.25));
        draw_poly(at.x, at.y, 4, 8.0 * zoom, 0.0, SPARK);
    }

    let (radius, facing) = (RADIUS as f32 * zoom, game.player.facing as f32);
    let stretch = 1.0 + game.player.velocity[1].abs() as f32 / 3000.0;
    let body = to_screen(view, game.player.position) - vec2(0.0, radius * stretch);
    let part = |offset: Vec2, size: Vec2, lean: f32, color| {
        let (at, size) = (
            body + offset * vec2(facing, stretch) * radius,
            size * radius,
        );
        draw_ellipse(at.x, at.y, size.x, size.y, lean * facing, color);
    };
    part(vec2(-0.5, -1.2), vec2(0.24, 0.7), -25.0, FUR);
    part(vec2(0.1, -1.35), vec2(0.24, 0.7), -8.0, FUR);
    part(vec2(-1.0, 0.45), Vec2::splat(0.32), 0.0, FUR);
    part(Vec2::ZERO, vec2(1.0 / stretch, stretch), 0.0, FUR);
    part(vec2(0.45, -0.2), Vec2::splat(0.15), 0.0, EARTH);
}

/// Draws the score and the keys.
pub fn hud(game: &Game, view: &View) {
    let biome = game.backdrop.active_biome_id().unwrap_or_default();
    let status = format!("{biome}   sparks: {}", game.collected.len());
    let keys = "Left, Right: run   Space: jump   Up, Down: zoom   N: night   Esc: quit";
    for (text, baseline) in [(&*status, 26.0), (keys, view.height() as f32 - 14.0)] {
        let width = measure_text(text, None, 16, 1.0).width + 16.0;
        draw_rectangle(8.0, baseline - 16.0, width, 24.0, EARTH.with_alpha(0.7));
        draw_text(text, 16.0, baseline, 16.0, FUR);
    }
}

/// The level is one more sheet, which moves with the camera. Placing it through the backdrop's own
/// transform keeps it locked to any layer whose parallax is 1.
fn sheet(view: &View) -> Sheet {
    Sheet::new(view, [1.0, 1.0])
}

fn to_screen(view: &View, world: [f64; 2]) -> Vec2 {
    DVec2::from(sheet(view).to_screen(world)).as_vec2()
}

fn columns(view: &View) -> impl Iterator<Item = i32> {
    let column = |x: u32| level::column_at(sheet(view).to_world([x.into(), 0.0])[0]);
    column(0)..=column(view.width())
}
