//! What it costs to steer a pan, and to pass the seam of a world that wraps.

use std::time::Instant;

use multiplane::{Adjustment, Color, Parallax, Tint, View};
use multiplane_tiny_skia::SkiaRenderer;

use crate::Options;
use crate::ours::Ours;
use crate::player::BIOMES;
use crate::race::{Drawer, Job, race};
use crate::scene::{follow, full_hd, pan_along_horizon, pixmap};
use crate::tables::heading;

/// The frames that a pan takes to go once round the world.
const LAP: u32 = 960;

pub(crate) fn steering(options: &Options) {
    heading(&[
        "Biome",
        "Pan, ms",
        "Shaken and adjusted, pans",
        "Wrapped, pans",
        "At the seam, pans",
        "The pan's slowest 1%, pans",
    ]);
    let view = full_hd();
    // The later biomes have gradients in place of tints, so `steered` could not adjust them.
    for id in options.biomes.iter().filter(|id| BIOMES[..6].contains(id)) {
        let (mut plain, mut ours) = (Parallax::new(), Ours::new(&view));
        plain.set_biome(id).expect("built in");
        let panning = follow(pan_along_horizon, view, &plain, &mut ours);
        let jobs = [panning, steered(&plain, view)];
        let [pan, steered] = race(options, jobs).map(|t| t.median());

        let biome = plain.active_biome().expect("just set");
        let biome = biome.with_wrap([f64::from(4 * LAP), 0.0]);
        let mut wrapped = Parallax::new();
        wrapped.register(&biome).expect("within the limits");
        wrapped.set_biome(id).expect("just registered");
        let [endless, round] = laps(
            [&plain, &wrapped],
            view,
            if options.is_quick { 1 } else { 5 },
        );
        let seams = round
            .iter()
            .copied()
            .skip(LAP as usize - 1)
            .step_by(LAP as usize);
        let [seam, round, slowest] = [(seams.collect(), 50), (round, 50), (endless.clone(), 99)]
            .map(|(times, percent)| percentile(times, percent) / percentile(endless.clone(), 50));
        let steered = steered / pan;
        println!("| {id} | {pan:.2} | {steered:.2} | {round:.2} | {seam:.2} | {slowest:.2} |");
    }
}

/// A pan with a shake, and each layer's opacity, tint and offset changing on every frame.
fn steered<'a>(backdrop: &'a Parallax<'_>, view: View) -> Job<'a> {
    let (mut renderer, mut picture) = (SkiaRenderer::new(), pixmap(&view));
    let layers = backdrop.active_biome().expect("a biome is set").layers();
    let mut adjustments = Vec::with_capacity(layers.len());
    Box::new(move |frame| {
        let wave = |rate: f64, phase: f64| (f64::from(frame) * rate + phase).sin();
        let view =
            pan_along_horizon(view, frame).with_shake(6.0 * wave(1.9, 0.0), 6.0 * wave(2.3, 1.0));
        let shot = backdrop.shot(&view.expect("within the limits"));
        adjustments.clear();
        for (phase, layer) in (0..).map(f64::from).zip(layers) {
            let (id, Tint::Named(slot)) = (layer.plane().id(), layer.plane().tint()) else {
                unreachable!("built-in biomes name their tints");
            };
            let own = shot.color(slot).expect("the biome is valid");
            let tint = own.mix(
                Color::hex(0xffc080).with_alpha(own.a),
                0.2 + 0.2 * wave(0.2, phase),
            );
            adjustments.push(
                Adjustment::layer(id)
                    .with_opacity(0.8 + 0.2 * wave(0.1, phase))
                    .with_tint(Tint::Color(tint))
                    .with_offset([20.0 * wave(0.05, phase), 8.0 * wave(0.07, phase)]),
            );
        }
        let drawn = shot.with_adjustments(&adjustments);
        let drawn = drawn.and_then(|shot| shot.draw(&mut renderer.canvas(&mut picture)));
        drawn.expect("the adjustments are valid");
    })
}

/// The seconds that each frame takes on each system. They take turns, and the second has its camera
/// set back to 0 on the last frame of each lap.
fn laps(systems: [&Parallax<'_>; 2], view: View, count: u32) -> [Vec<f64>; 2] {
    const TURN: u32 = 120;
    let mut times = [Vec::new(), Vec::new()];
    let mut drawers = systems.map(|system| {
        let mut ours = Ours::new(&view);
        ours.draw(system, &pan_along_horizon(view, 0));
        ours
    });
    for first in (1..=count * LAP).step_by(TURN as usize) {
        for (nth, lap) in [u32::MAX, LAP].into_iter().enumerate() {
            for frame in first..first + TURN {
                let view = pan_along_horizon(view, frame);
                let view = view.with_camera(f64::from(4 * (frame % lap)), view.camera()[1]);
                let start = Instant::now();
                drawers[nth].draw(systems[nth], &view.expect("within the limits"));
                times[nth].push(start.elapsed().as_secs_f64());
            }
        }
    }
    times
}

fn percentile(mut times: Vec<f64>, percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}
