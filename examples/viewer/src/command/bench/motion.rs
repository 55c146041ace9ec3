//! What a game does on each frame of a benchmark.

use std::f64::consts::TAU;
use std::fmt;

use anyhow::{Context, Result};
use clap::ValueEnum;
use multiplane::{Parallax, Tier, View};

use crate::flags::{Point, Size, ViewFlags};

const FRAMES_A_SECOND: f64 = 60.0;
/// The frames of walking that one jump passes over: enough that even a slow layer keeps nothing.
const JUMP: f64 = 250_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Motion {
    /// The same step on each frame
    Steady,
    /// A walk that speeds up, turns back and bobs, as the others also do
    Pan,
    /// Between 0.8 and 1.25 times the zoom
    Zoom,
    /// Somewhere new on each frame
    Jump,
    /// Into another biome, which is prepared first
    Crossfade,
    /// To half of the width and back
    Resize,
    /// From the high tier down to the low
    Tier,
}

impl fmt::Display for Motion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.to_possible_value().expect("no motion is hidden");
        f.pad(value.get_name())
    }
}

/// One motion, from frame 0 to frame `frames`.
pub(super) struct Script<'a> {
    pub(super) motion: Motion,
    pub(super) frames: u32,
    pub(super) step: Point,
    pub(super) start: &'a ViewFlags,
    /// The ids of the biome that is timed, and of the one that it fades into.
    pub(super) biomes: [&'a str; 2],
}

impl Script<'_> {
    pub(super) fn view(&self, frame: u32) -> Result<View> {
        let (mut flags, along) = (self.start.clone(), f64::from(frame));
        let steps = match self.motion {
            Motion::Steady => [along; 2],
            Motion::Jump => walk(along * JUMP),
            _ => walk(along),
        };
        let camera = [0, 1].map(|axis| flags.camera.0[axis] + self.step.0[axis] * steps[axis]);
        flags.camera = Point(camera);
        flags.time += along / FRAMES_A_SECOND;
        if self.motion == Motion::Zoom {
            let swing = (TAU * along / (2.0 * FRAMES_A_SECOND)).sin();
            let (least, most) = self.start.to_view()?.zoom_limits().into_inner();
            flags.zoom = Some((flags.zoom() * 1.25_f64.powf(swing)).clamp(least, most));
        }
        if self.motion == Motion::Resize {
            let Size([width, height]) = flags.size();
            let lost = width * frame.min(self.frames - frame) / self.frames;
            flags.size = Some(Size([width - lost, height]));
        }
        flags.to_view().context("the pan leaves the world")
    }

    /// Makes the calls that come before a frame's draw.
    pub(super) fn steer(&self, backdrop: &mut Parallax<'_>, frame: u32) -> Result<()> {
        let [from, to] = self.biomes;
        match self.motion {
            Motion::Crossfade if frame == self.frames => backdrop.set_biome(to)?,
            Motion::Crossfade if frame > 0 => {
                backdrop.crossfade(from, to, f64::from(frame) / f64::from(self.frames))?;
            }
            Motion::Tier => {
                let lowered = 3 * frame / (self.frames + 1);
                backdrop.set_perf_tier([Tier::High, Tier::Mid, Tier::Low][lowered as usize]);
            }
            _ => {}
        }
        Ok(())
    }

    /// Leaves the system as the flags say.
    pub(super) fn rewind(&self, backdrop: &mut Parallax<'_>) -> Result<()> {
        backdrop.set_perf_tier(self.start.tier);
        Ok(backdrop.set_biome(self.biomes[0])?)
    }
}

/// The steps taken along each axis. It gains one a frame in x, and only bobs in y, so that a
/// horizon stays in view.
fn walk(frame: f64) -> [f64; 2] {
    let wave = |period: f64| (frame / period).sin();
    [
        frame + 60.0 * wave(61.0) + 10.0 * wave(17.0),
        40.0 * wave(37.0) + 6.0 * wave(7.0),
    ]
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;

    /// What `watch` sees on each of 600 frames.
    fn play<T>(motion: Motion, watch: impl Fn(&Parallax<'_>, View) -> T) -> Vec<T> {
        let matches = ViewFlags::augment_args(Command::new("")).get_matches_from([""]);
        let script = Script {
            motion,
            frames: 600,
            step: Point([4.0, 1.0]),
            start: &ViewFlags::from_arg_matches(&matches).unwrap(),
            biomes: ["cavern", "reef"],
        };
        let mut backdrop = Parallax::new();
        let tiny = multiplane::MaskQuality::new().with_largest_side(2).unwrap();
        backdrop.set_mask_quality(tiny).unwrap();
        script.rewind(&mut backdrop).unwrap();
        Vec::from_iter((0..=600).map(|frame| {
            script.steer(&mut backdrop, frame).unwrap();
            watch(&backdrop, script.view(frame).unwrap())
        }))
    }

    fn steps(motion: Motion) -> Vec<f64> {
        let places = play(motion, |_, view| view.camera()[0]);
        Vec::from_iter(places.windows(2).map(|pair| pair[1] - pair[0]))
    }

    #[test]
    fn each_motion_moves_what_it_names() {
        assert!(steps(Motion::Steady).iter().all(|&step| step == 4.0));
        let pan = steps(Motion::Pan);
        assert!(pan.iter().any(|&step| step < -1.0) && pan.iter().any(|&step| step > 9.0));
        assert!(steps(Motion::Jump).iter().all(|&step| step > 16_384.0));

        let zooms = play(Motion::Zoom, |_, view| view.zoom());
        assert_eq!([zooms[0], zooms[30], zooms[90]], [1.0, 1.25, 0.8]);
        let widths = play(Motion::Resize, |_, view| view.width());
        assert_eq!([widths[0], widths[300], widths[600]], [1280, 640, 1280]);
        let mut tiers = play(Motion::Tier, |backdrop, _| backdrop.perf_tier());
        tiers.dedup();
        assert_eq!(tiers, [Tier::High, Tier::Mid, Tier::Low]);
        let faded = play(Motion::Crossfade, |it, _| {
            it.active_biome_id() == Some("reef")
        });
        assert_eq!(faded.iter().position(|&faded| faded), Some(300));
    }
}
