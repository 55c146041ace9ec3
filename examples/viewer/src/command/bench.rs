use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::flags::{MAX_FRAMES, Point, SceneFlags, Size};
use crate::output::{Bytes, printable, progress};
use crate::scene::Scene;
use crate::screen::{Backend, Screen};
use crate::tap::{Observer, Part, Tap};

const FRAMES_A_SECOND: u16 = 60;

#[derive(Args)]
pub(crate) struct Bench {
    /// The number of frames to time, after the first
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=MAX_FRAMES))]
    frames: u32,
    /// How far the camera moves on each frame, in world units
    #[arg(
        long,
        value_name = "DX,DY",
        default_value = "4,1",
        allow_hyphen_values = true
    )]
    pan: Point,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    scene: SceneFlags,
}

impl Bench {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<()> {
        let report = self.measure()?;
        match self.json {
            true => writeln!(out, "{:#}", report.to_json())?,
            false => report.print(out)?,
        }
        Ok(())
    }

    fn measure(&self) -> Result<Report> {
        let start = Instant::now();
        let scene = Scene::open(&self.scene)?;
        let load = start.elapsed();
        scene.panned(self.pan, FRAMES_A_SECOND, self.frames)?;
        let (backdrop, biome) = (&scene.backdrop, scene.biome());

        let progress = progress(2 * (self.frames + 1));
        let (whole, buffer_bytes) = self.time_frames(&scene, &progress)?;
        let stopwatch = self.time_parts(&scene, &progress)?;

        let (mut sky, mut layers) = (None, Vec::new());
        for (part, times) in stopwatch.parts {
            match part {
                Part::Sky => sky = Some(Times::new(times)),
                Part::Layer(index) => {
                    let id = biome.layers()[index].plane().id();
                    layers.push((id.to_owned(), Times::new(times)));
                }
            }
        }
        Ok(Report {
            biome: biome.id().to_owned(),
            backend: self.scene.view.backend,
            size: Size::of(&scene.view),
            frames: self.frames,
            load_ms: milliseconds(load),
            whole: Times::new(whole),
            sky,
            layers,
            buffer_bytes,
            mask_bytes: backdrop.mask_bytes(),
        })
    }

    /// Draws as a game would. Returns the time of each frame, and the bytes in buffers at the end.
    fn time_frames(&self, scene: &Scene, progress: &ProgressBar) -> Result<(Vec<Duration>, usize)> {
        let mut screen = Screen::new(self.scene.view.backend, Size::of(&scene.view))?;
        let mut times = Vec::new();
        for frame in 0..=self.frames {
            let view = scene.panned(self.pan, FRAMES_A_SECOND, frame)?;
            screen.clear();
            let start = Instant::now();
            screen.draw(&mut |canvas| scene.backdrop.draw(canvas, &view))?;
            times.push(start.elapsed());
            progress.inc(1);
        }
        Ok((times, screen.buffer_bytes()))
    }

    /// Draws the same frames again, with each part finished before the next begins.
    fn time_parts(&self, scene: &Scene, progress: &ProgressBar) -> Result<Stopwatch> {
        let mut screen = Screen::new(self.scene.view.backend, Size::of(&scene.view))?;
        let (backdrop, biome) = (&scene.backdrop, scene.biome());
        let layers = biome.draw_order(backdrop.perf_tier()).map(Part::Layer);
        let mut stopwatch =
            Stopwatch::new(biome.sky().map(|_| Part::Sky).into_iter().chain(layers));
        for frame in 0..=self.frames {
            let view = scene.panned(self.pan, FRAMES_A_SECOND, frame)?;
            screen.clear();
            stopwatch.next_frame();
            screen
                .draw(&mut |canvas| backdrop.draw(&mut Tap::new(canvas, &mut stopwatch), &view))?;
            progress.inc(1);
        }
        Ok(stopwatch)
    }
}

/// The time that each part took on each frame, summed over the frame's strips.
struct Stopwatch {
    parts: Vec<(Part, Vec<Duration>)>,
    start: Instant,
}

impl Stopwatch {
    fn new(parts: impl Iterator<Item = Part>) -> Self {
        Self {
            parts: parts.map(|part| (part, Vec::new())).collect(),
            start: Instant::now(),
        }
    }

    fn next_frame(&mut self) {
        for (_, times) in &mut self.parts {
            times.push(Duration::ZERO);
        }
    }
}

impl Observer for Stopwatch {
    fn enter(&mut self, _: Part) -> bool {
        self.start = Instant::now();
        true
    }

    fn leave(&mut self, part: Part) {
        let times = self.parts.iter_mut().find(|(timed, _)| *timed == part);
        if let Some(time) = times.and_then(|(_, times)| times.last_mut()) {
            *time += self.start.elapsed();
        }
    }
}

/// In milliseconds. The first frame paints every buffer, so it counts toward none of the others.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Times {
    first: f64,
    median: f64,
    p99: f64,
    worst: f64,
}

impl Times {
    fn new(mut frames: Vec<Duration>) -> Self {
        let first = milliseconds(frames.remove(0));
        frames.sort_unstable();
        let at = |percent: usize| milliseconds(frames[(frames.len() * percent).div_ceil(100) - 1]);
        Self {
            first,
            median: at(50),
            p99: at(99),
            worst: at(100),
        }
    }

    fn to_json(self) -> Value {
        json!({
            "first_ms": self.first,
            "median_ms": self.median,
            "p99_ms": self.p99,
            "worst_ms": self.worst,
        })
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

struct Report {
    biome: String,
    backend: Backend,
    size: Size,
    frames: u32,
    load_ms: f64,
    whole: Times,
    sky: Option<Times>,
    layers: Vec<(String, Times)>,
    buffer_bytes: usize,
    mask_bytes: usize,
}

impl Report {
    fn to_json(&self) -> Value {
        let layer = |(id, times): &(String, Times)| {
            let mut layer = times.to_json();
            layer["id"] = json!(id);
            layer
        };
        let mut report = self.whole.to_json();
        report["biome"] = json!(self.biome);
        report["backend"] = json!(self.backend.to_string());
        report["size"] = json!(self.size.0);
        report["frames"] = json!(self.frames);
        report["load_ms"] = json!(self.load_ms);
        report["sky"] = json!(self.sky.map(Times::to_json));
        report["layers"] = self.layers.iter().map(layer).collect();
        report["buffer_bytes"] = json!(self.buffer_bytes);
        report["mask_bytes"] = json!(self.mask_bytes);
        report
    }

    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        let (biome, size, backend) = (printable(&self.biome), self.size, self.backend);
        writeln!(
            out,
            "{biome} at {size} on {backend}, {} frames\n",
            self.frames
        )?;

        let layers = self
            .layers
            .iter()
            .map(|(id, times)| (printable(id), *times));
        let sky = self.sky.map(|times| ("sky".into(), times));
        let whole = ("whole frame".into(), self.whole);
        let rows: Vec<_> = sky.into_iter().chain(layers).chain([whole]).collect();
        let width = rows.iter().map(|(name, _)| name.chars().count()).max();
        let width = width.unwrap_or_default().min(64);
        writeln!(out, "{:width$}   median      p99    worst    first", "ms")?;
        for (name, times) in rows {
            write!(out, "{name:width$}")?;
            for time in [times.median, times.p99, times.worst, times.first] {
                write!(out, " {time:8.3}")?;
            }
            writeln!(out)?;
        }

        let [buffers, masks] = [self.buffer_bytes, self.mask_bytes].map(Bytes);
        writeln!(out, "\nLoading and baking took {:.1} ms.", self.load_ms)?;
        writeln!(out, "Buffers take {buffers} and masks {masks}.")
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Times};

    #[test]
    fn the_first_frame_is_kept_out_of_the_percentiles() {
        let frames = [900].into_iter().chain((1..=200).rev());
        let times = Times::new(frames.map(Duration::from_millis).collect());
        let Times {
            first,
            median,
            p99,
            worst,
        } = times;
        assert_eq!([first, median, p99, worst], [900.0, 100.0, 198.0, 200.0]);
    }
}
