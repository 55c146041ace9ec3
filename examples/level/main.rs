//! A level that a game directs: a walk from forest to town as dusk falls, through a storm with
//! lightning, a shake and a tilt. It is saved as the animation `level.png`.

use std::error::Error;
use std::fs::File;

use multiplane::{Adjustment, Color, Motion, Palette, Parallax, Part, Shot, Tint, View};
use multiplane_recipe::Recipe;
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::{
    self, FillRule, Paint, PathBuilder, Pixmap, PixmapMut, Transform,
};

const SIZE: [u32; 2] = [640, 360];
const FRAMES_A_SECOND: u16 = 20;
const SECONDS: u16 = 12;
/// In units a second.
const PACE: f64 = 360.0;
/// When the lightning strikes.
const STRIKES: [f64; 3] = [5.4, 5.7, 7.3];

const LIGHTNING: Palette = Palette::new(&[
    ("zenith", Color::hex(0xb8c0f0)),
    ("sky", Color::hex(0xf0f0ff)),
    ("thunder", Color::hex(0x9098d0)),
    ("range", Color::hex(0x8088c0)),
]);

/// What the level's script makes of a moment.
struct Weather {
    /// From 0 at noon, through 1 at dusk, to 2 at night.
    hour: f64,
    storm: f64,
    flash: f64,
    rumble: f64,
}

impl Weather {
    fn at(time: f64) -> Self {
        let since_strike = STRIKES.map(|strike| time - strike).into_iter();
        let since_strike = since_strike
            .filter(|&since| since >= 0.0)
            .fold(f64::MAX, f64::min);
        Self {
            hour: ease(time, 0.5, 4.5) + ease(time, 5.0, 10.0),
            storm: ease(time, 3.5, 5.2) - ease(time, 8.0, 10.0),
            flash: (-since_strike * 9.0).exp(),
            rumble: (-since_strike * 4.0).exp(),
        }
    }
}

/// Goes smoothly from 0 to 1 between two times.
fn ease(time: f64, from: f64, to: f64) -> f64 {
    let along = ((time - from) / (to - from)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

struct Level {
    backdrop: Parallax<'static>,
    renderer: SkiaRenderer,
    /// The clock of whatever the wind carries. It runs fast in the storm, so nothing jumps.
    wind: f64,
}

impl Level {
    fn draw(&mut self, time: f64, pixmap: &mut Pixmap) -> Result<(), multiplane::Error> {
        let Weather {
            hour,
            storm,
            flash,
            rumble,
        } = Weather::at(time);
        self.wind += (1.0 + 7.0 * storm) / f64::from(FRAMES_A_SECOND);
        match hour {
            ..1.0 => self.backdrop.blend_palettes("default", "dusk", hour)?,
            _ => self.backdrop.blend_palettes("dusk", "night", hour - 1.0)?,
        }

        let view = View::new(pixmap.width(), pixmap.height())?
            .with_design_height(540.0)?
            .with_camera(PACE * time, 0.0)?
            .with_time(time)?
            .with_shake(
                6.0 * rumble * (time * 47.0).sin(),
                4.0 * rumble * (time * 39.0).cos(),
            )?
            .with_rotation(2.5 * storm * (time * 1.3).sin())?
            .with_motion(Motion::Smooth);
        let adjustments = [
            Adjustment::layer("sun").with_offset([0.0, 190.0 * hour]),
            Adjustment::layer("clouds")
                .with_time(self.wind)
                .with_opacity(1.0 - 0.7 * storm),
            Adjustment::layer("storm")
                .with_time(self.wind)
                .with_opacity(storm),
            Adjustment::layer("rain").with_opacity(storm),
            // The third strike cuts the town's power for a moment.
            match time - STRIKES[2] {
                0.0..0.7 => Adjustment::layer("windows").with_tint(Tint::Named("far")),
                _ => Adjustment::layer("windows"),
            },
        ];
        let shot = self.backdrop.shot(&view).with_palette(LIGHTNING, flash)?;
        let shot = shot.with_adjustments(&adjustments)?;

        let (canvas, town, road) = (
            &mut self.renderer.canvas(pixmap),
            Part::Layer("far_town"),
            Part::Layer("road"),
        );
        shot.draw_range(canvas, ..=town)?;
        draw_beacons(&shot, &mut canvas.pixmap_mut())?;
        shot.draw_range(canvas, Part::Layer("far_pines")..=road)?;
        draw_walker(&shot, &mut canvas.pixmap_mut())?;
        shot.draw_after(canvas, road)
    }
}

/// A red light on every third far tower, which nearer things hide.
fn draw_beacons(shot: &Shot<'_>, pixmap: &mut PixmapMut<'_>) -> Result<(), multiplane::Error> {
    let town = shot.layer("far_town")?;
    town.stamps(town.visible_area(), |tower| {
        let x = tower.center[0];
        if tower.id % 3 == 0
            && let Some(top) = town.skyline(x)
        {
            disc(
                pixmap,
                town.to_screen([x, top - 2.0]),
                2.5 * town.zoom(),
                Color::hex(0xff5040),
            );
        }
    })
}

/// The player: a ball that bounces along the road, lit by the sky.
fn draw_walker(shot: &Shot<'_>, pixmap: &mut PixmapMut<'_>) -> Result<(), multiplane::Error> {
    const RADIUS: f64 = 11.0;
    let (road, view) = (shot.layer("road")?, shot.view());
    let (x, bounce) = (
        view.camera()[0] - 160.0,
        26.0 * (view.time() * 6.0).sin().abs(),
    );
    let y = road.skyline(x).unwrap_or_default() - RADIUS - bounce;
    let color = Color::hex(0xffe8c8).mix(shot.color("sky").unwrap_or_default(), 0.35);
    disc(pixmap, road.to_screen([x, y]), RADIUS * road.zoom(), color);
    Ok(())
}

fn disc(pixmap: &mut PixmapMut<'_>, [x, y]: [f64; 2], radius: f64, Color { r, g, b, a }: Color) {
    let mut paint = Paint::default();
    paint.set_color(tiny_skia::Color::from_rgba8(r, g, b, a));
    if let Some(circle) = PathBuilder::from_circle(x as f32, y as f32, radius as f32) {
        pixmap.fill_path(
            &circle,
            &paint,
            FillRule::Winding,
            Transform::identity(),
            None,
        );
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut level = Level {
        backdrop: Parallax::new(),
        renderer: SkiaRenderer::new(),
        wind: 0.0,
    };
    level
        .backdrop
        .register_owned(Recipe::parse(include_str!("level.toml"))?)?;
    level.backdrop.set_biome("recipe")?;

    let ([width, height], frames) = (SIZE, SECONDS * FRAMES_A_SECOND);
    let mut encoder = png::Encoder::new(File::create("level.png")?, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Balanced);
    encoder.set_animated(frames.into(), 0)?;
    encoder.set_frame_delay(1, FRAMES_A_SECOND)?;
    let mut animation = encoder.write_header()?;
    let mut pixmap = Pixmap::new(width, height).expect("the size is not zero");
    for frame in 0..frames {
        level.draw(f64::from(frame) / f64::from(FRAMES_A_SECOND), &mut pixmap)?;
        animation.write_image_data(pixmap.data())?;
    }
    Ok(animation.finish()?)
}
