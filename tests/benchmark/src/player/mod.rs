//! Plays scripts as a game would, and times each frame. It is built twice, against this tree and
//! against the release, so it may use only the released API.
//!
//! It reads a line, `SCRIPT BIOME FRAMES`, and answers with a checksum of the last frame and then
//! the script's figures.

mod heap;

use std::hash::{DefaultHasher, Hasher};
use std::hint::black_box;
use std::time::Instant;

use multiplane::{Parallax, Tier, View};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::PixmapMut;

const WIDTH: u32 = 1920;
const HEIGHT: u32 = 1080;

/// The desktop biomes that both builds have.
pub(crate) const BIOMES: [&str; 9] = [
    "sunrise",
    "old_earth",
    "deep_space",
    "forest",
    "cavern",
    "reef",
    "alpine_lake",
    "canyon",
    "harbor",
];

pub(crate) fn serve() {
    let mut pixels = vec![255; (4 * WIDTH * HEIGHT) as usize];
    // Baking is slow, so one system serves the scripts that stay in their biome.
    let mut backdrop = Parallax::new();
    for line in std::io::stdin().lines() {
        let line = line.expect("the benchmark writes text");
        let [script, biome, frames] = Vec::from_iter(line.split(' '))[..] else {
            panic!("`{line}` is no request");
        };
        let mut game = Game {
            backdrop: &mut backdrop,
            renderer: SkiaRenderer::new(),
            pixels: &mut pixels,
        };
        let figures = game.play(script, biome, frames.parse().expect("a count"));
        let mut checksum = DefaultHasher::new();
        checksum.write(&pixels);
        let figures = String::from_iter(figures.iter().map(|figure| format!(" {figure}")));
        println!("{}{figures}", checksum.finish() as u32);
    }
}

/// A player who walks, runs at up to 10 units a frame, turns back and bobs.
fn walk(frame: u32, width: u32) -> View {
    let frame = f64::from(frame);
    let wave = |period: f64| (frame / period).sin();
    let x = 4.0 * frame + 240.0 * wave(61.0) + 40.0 * wave(17.0);
    let view = View::new(width, HEIGHT)
        .and_then(|view| view.with_camera(x, 40.0 * wave(37.0) + 6.0 * wave(7.0)))
        .and_then(|view| view.with_time(frame / 60.0));
    view.expect("within the limits")
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

struct Game<'a> {
    backdrop: &'a mut Parallax<'static>,
    renderer: SkiaRenderer,
    pixels: &'a mut [u8],
}

impl Game<'_> {
    /// Gives the milliseconds of each frame or, for `heap`, bytes.
    fn play(&mut self, script: &str, biome: &str, frames: u32) -> Vec<f64> {
        self.backdrop.set_perf_tier(Tier::High);
        match script {
            "copy" => self.copy(frames),
            "preparing" => self.approach(biome),
            "crossfade" => {
                self.approach(biome);
                self.crossfade(biome, frames)
            }
            "heap" => self.heap(biome, frames),
            _ => {
                self.enter(biome);
                self.timed(frames, |game, frame| game.step(script, frame, frames))
            }
        }
    }

    fn step(&mut self, script: &str, frame: u32, frames: u32) {
        let view = walk(frame, WIDTH);
        self.draw(match script {
            "pan" => view,
            // Far enough that even the slowest layer keeps nothing.
            "jump" => walk(frame * 250_000, WIDTH),
            "zoom" => {
                let swing = std::f64::consts::TAU * f64::from(frame) / f64::from(frames + 1);
                let zoomed = view.with_zoom(1.25_f64.powf(swing.sin()));
                zoomed.expect("within the limits")
            }
            "turn" => {
                let degrees = 15.0 * (f64::from(frame) / 20.0 + 0.5).sin();
                view.with_rotation(degrees).expect("within the limits")
            }
            "resize" => walk(frame, WIDTH - 13 * frame),
            "tier" => return self.lower_tier(frame > frames / 2, view),
            _ => panic!("there is no script `{script}`"),
        });
    }

    fn lower_tier(&mut self, is_late: bool, view: View) {
        let tier = if is_late { Tier::Low } else { Tier::Mid };
        self.backdrop.set_perf_tier(tier);
        self.draw(view);
    }

    fn copy(&mut self, frames: u32) -> Vec<f64> {
        // Untouched memory is all one page, which would copy too fast.
        let from = vec![1; self.pixels.len()];
        self.timed(frames, |game, _| {
            black_box(&mut *game.pixels).copy_from_slice(&from);
        })
    }

    /// Paces up and down in the biome before this one, until this one is ready.
    fn approach(&mut self, biome: &str) -> Vec<f64> {
        self.enter(before(biome));
        let (mut times, mut is_ready) = (Vec::new(), false);
        while !is_ready {
            times.extend(self.timed(16, |game, frame| {
                is_ready = game.backdrop.prepare(biome).expect("built in");
                game.draw(walk(frame.min(16 - frame), WIDTH));
            }));
        }
        times
    }

    /// The last frame ends the fade, and frees the other biome.
    fn crossfade(&mut self, biome: &str, frames: u32) -> Vec<f64> {
        self.timed(frames, |game, frame| {
            let amount = f64::from(frame) / f64::from(frames);
            let changed = match frame == frames {
                true => game.backdrop.set_biome(biome),
                false => game.backdrop.crossfade(before(biome), biome, amount),
            };
            changed.expect("built in");
            game.draw(walk(frame, WIDTH));
        })
    }

    /// The bytes that the system and the renderer hold at the end, and at their peak.
    fn heap(&mut self, biome: &str, frames: u32) -> Vec<f64> {
        self.backdrop.dispose();
        let start = heap::restart_peak();
        self.approach(biome);
        self.crossfade(biome, 8);
        (9..9 + frames).for_each(|frame| self.draw(walk(frame, WIDTH)));
        let bytes = heap::now_and_peak().map(|bytes| (bytes - start) as f64);
        bytes.into()
    }

    fn enter(&mut self, biome: &str) {
        self.backdrop.set_biome(biome).expect("built in");
        // Lets go of a biome that an earlier script prepared.
        self.backdrop.prepare(biome).expect("built in");
        (0..2).for_each(|_| self.draw(walk(0, WIDTH)));
    }

    fn timed(&mut self, frames: u32, mut step: impl FnMut(&mut Self, u32)) -> Vec<f64> {
        Vec::from_iter((1..=frames).map(|frame| milliseconds(|| step(self, frame))))
    }

    fn draw(&mut self, view: View) {
        let pixels = &mut self.pixels[..(4 * view.width() * HEIGHT) as usize];
        let mut frame = PixmapMut::from_bytes(pixels, view.width(), HEIGHT).expect("whole rows");
        let mut canvas = self.renderer.band(&mut frame, 0);
        let drawn = self.backdrop.draw(&mut canvas, &view);
        drawn.expect("every blend mode is supported");
    }
}

/// The biome that a crossfade into this one starts from.
fn before(biome: &str) -> &'static str {
    let pair = BIOMES.windows(2).find(|pair| pair[1] == biome);
    pair.map_or(BIOMES[BIOMES.len() - 1], |pair| pair[0])
}
