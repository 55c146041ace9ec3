mod gpu;
mod motion;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use multiplane_recipe::Recipe;
use serde_json::{Value, json};

use crate::flags::{MAX_FRAMES, Point, SceneFlags, Size};
use crate::output::{Bytes, printable, progress};
use crate::scene::Scene;
use crate::screen::{Backend, Screen};
use crate::tap::{Observer, Part, Tap};
use gpu::GpuMeans;
use motion::{Motion, Script};

#[derive(Args)]
pub(crate) struct Bench {
    /// What happens on each frame. Give several, with commas, to time each in turn
    #[arg(long, value_enum, value_delimiter = ',', default_value = "steady")]
    motion: Vec<Motion>,
    /// The recipe or built-in biome that a crossfade goes to [default: a built-in biome]
    #[arg(long, value_name = "RECIPE")]
    into: Option<PathBuf>,
    /// The number of frames to time, after the first [default: 200 if steady, or else 600]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_FRAMES))]
    frames: Option<u32>,
    /// How far the camera moves on an average frame, in world units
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
        let mut scene = Scene::open(&self.scene)?;
        let load = start.elapsed();
        let (id, into) = (
            scene.biome().id().to_owned(),
            self.register_other(&mut scene)?,
        );
        let is_steady = self.motion == [Motion::Steady];
        let frames = self.frames.unwrap_or(if is_steady { 200 } else { 600 });
        let scripts = Vec::from_iter(self.motion.iter().map(|&motion| Script {
            motion,
            frames,
            step: self.pan,
            start: &self.scene.view,
            biomes: [&id, &into],
        }));
        for script in &scripts {
            script.view(frames)?;
        }

        let progress = progress((scripts.len() as u32 + 1).saturating_mul(frames + 1));
        let stopwatch = self.time_parts(&mut scene, &scripts[0], &progress)?;
        let runs = scripts
            .iter()
            .map(|script| self.time_frames(&mut scene, script, &progress));
        let runs = runs.collect::<Result<_>>()?;
        let (backdrop, biome) = (&scene.backdrop, scene.biome());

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
            frames,
            load_ms: milliseconds(load),
            runs,
            sky,
            layers,
            mask_bytes: backdrop.mask_bytes(),
        })
    }

    /// Returns the id of the biome that a crossfade goes to.
    fn register_other(&self, scene: &mut Scene) -> Result<String> {
        let own = scene.biome().id();
        let Some(into) = &self.into else {
            return Ok(if own == "forest" { "sunrise" } else { "forest" }.to_owned());
        };
        let recipe = Recipe::open(into)?;
        let id = recipe.biome().id().to_owned();
        ensure!(
            id != own,
            "a crossfade needs two biomes, but both have the id `{}`",
            printable(own)
        );
        scene.backdrop.register_owned(recipe)?;
        Ok(id)
    }

    /// Plays a script as a game would.
    fn time_frames(
        &self,
        scene: &mut Scene,
        script: &Script<'_>,
        progress: &ProgressBar,
    ) -> Result<Run> {
        let mut screen = Screen::new(self.scene.view.backend, Size::of(&scene.view))?;
        let (mut times, mut preparing) = (Vec::new(), Vec::new());
        let mut gpu_work = Vec::new();
        let mut is_ready = script.motion != Motion::Crossfade;
        while times.len() <= script.frames as usize {
            // After the first frame, the game waits there for the next biome.
            let is_preparing = !is_ready && !times.is_empty();
            let frame = if is_preparing { 0 } else { times.len() as u32 };
            let view = script.view(frame)?;
            screen.clear();
            let start = Instant::now();
            if is_preparing {
                is_ready = scene.backdrop.prepare(script.biomes[1])?;
            }
            script.steer(&mut scene.backdrop, frame)?;
            screen.draw_scene(scene, &view)?;
            if is_preparing {
                preparing.push(start.elapsed());
            } else {
                times.push(start.elapsed());
                gpu_work.extend(screen.gpu_work().filter(|_| frame > 0).cloned());
                progress.inc(1);
            }
        }
        script.rewind(&mut scene.backdrop)?;
        Ok(Run {
            motion: script.motion,
            worst_frame: (1..times.len())
                .max_by_key(|&frame| times[frame])
                .unwrap_or(0),
            times: Times::new(times),
            preparing: preparing
                .iter()
                .max()
                .map(|&worst| (preparing.len(), milliseconds(worst))),
            buffer_bytes: screen.buffer_bytes(),
            gpu: GpuMeans::of(&gpu_work),
        })
    }

    /// Plays it with each part finished before the next begins. A crossfade's parts are those of two
    /// biomes, and are not timed.
    fn time_parts(
        &self,
        scene: &mut Scene,
        script: &Script<'_>,
        progress: &ProgressBar,
    ) -> Result<Stopwatch> {
        if script.motion == Motion::Crossfade {
            progress.inc((script.frames + 1).into());
            return Ok(Stopwatch::new(std::iter::empty()));
        }
        let mut screen = Screen::new(self.scene.view.backend, Size::of(&scene.view))?;
        script.steer(&mut scene.backdrop, 0)?;
        let (tier, biome) = (scene.backdrop.perf_tier(), scene.biome());
        let layers = biome.draw_order(tier).map(Part::Layer);
        let mut stopwatch =
            Stopwatch::new(biome.sky().map(|_| Part::Sky).into_iter().chain(layers));
        for frame in 0..=script.frames {
            let view = script.view(frame)?;
            script.steer(&mut scene.backdrop, frame)?;
            screen.clear();
            stopwatch.next_frame();
            screen.draw(&mut |canvas| scene.draw(&mut Tap::new(canvas, &mut stopwatch), &view))?;
            progress.inc(1);
        }
        script.rewind(&mut scene.backdrop)?;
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

/// The whole frames of one motion.
struct Run {
    motion: Motion,
    times: Times,
    worst_frame: usize,
    /// The frames that it took to prepare a crossfade, and the worst of their times.
    preparing: Option<(usize, f64)>,
    /// At the end.
    buffer_bytes: usize,
    gpu: Option<GpuMeans>,
}

impl Run {
    fn to_json(&self) -> Value {
        let mut run = self.times.to_json();
        run["motion"] = json!(self.motion.to_string());
        run["worst_frame"] = json!(self.worst_frame);
        run["buffer_bytes"] = json!(self.buffer_bytes);
        if let Some((frames, worst)) = self.preparing {
            run["preparing"] = json!({ "frames": frames, "worst_ms": worst });
        }
        if let Some(gpu) = &self.gpu {
            gpu.add_to(&mut run);
        }
        run
    }

    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        let (Times { median, worst, .. }, frame) = (self.times, self.worst_frame);
        writeln!(out, "{:9} {median:8.3} {worst:8.3} {frame:8}", self.motion)
    }
}

struct Report {
    biome: String,
    backend: Backend,
    size: Size,
    frames: u32,
    load_ms: f64,
    /// The sky and the layers are those of the first.
    runs: Vec<Run>,
    sky: Option<Times>,
    layers: Vec<(String, Times)>,
    mask_bytes: usize,
}

impl Report {
    fn to_json(&self) -> Value {
        let layer = |(id, times): &(String, Times)| {
            let mut layer = times.to_json();
            layer["id"] = json!(id);
            layer
        };
        let mut report = self.runs[0].to_json();
        report["motions"] = self.runs.iter().map(Run::to_json).collect();
        report["biome"] = json!(self.biome);
        report["backend"] = json!(self.backend.to_string());
        report["size"] = json!(self.size.0);
        report["frames"] = json!(self.frames);
        report["load_ms"] = json!(self.load_ms);
        report["sky"] = json!(self.sky.map(Times::to_json));
        report["layers"] = self.layers.iter().map(layer).collect();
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
        let whole = ("whole frame".into(), self.runs[0].times);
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

        if self.runs.iter().any(|run| run.motion != Motion::Steady) {
            writeln!(out, "\nms          median    worst at frame")?;
            self.runs.iter().try_for_each(|run| run.print(out))?;
        }
        if let Some((frames, worst)) = self.runs.iter().find_map(|run| run.preparing) {
            writeln!(
                out,
                "\nPreparing the crossfade took {frames} frames of at most {worst:.3} ms."
            )?;
        }

        if let Some(gpu) = &self.runs[0].gpu {
            writeln!(out, "\n{gpu}")?;
        }

        let [buffers, masks] = [self.runs[0].buffer_bytes, self.mask_bytes].map(Bytes);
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
