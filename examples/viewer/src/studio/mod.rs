//! What `multiplane view` shows and how it answers the user, apart from any window.

mod action;
mod camera;
mod fade;
mod status;
#[cfg(test)]
mod tests;
mod watch;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use multiplane::limits::{MAX_ZOOM, MIN_ZOOM};
use multiplane::{Biome, MaskQuality, Motion, Parallax, Tier};
use multiplane_recipe::Recipe;

use crate::flags::{SceneFlags, Size};
use crate::save;
use crate::scene::{self, mask_quality, palette_names};
use crate::screen::{Backend, Screen};
use crate::setting;
use crate::tap::{Observer, Part, Tap};
pub(crate) use action::{Action, Way};
use camera::Camera;
use fade::Fade;
pub(crate) use status::Tone;
use watch::Watch;

// In seconds.
const POLL_TIME: f64 = 0.1;
const NEWS_TIME: f64 = 4.0;

pub(crate) struct Studio {
    flags: SceneFlags,
    backdrop: Parallax<'static>,
    watch: Watch,
    next_poll: f64,

    camera: Camera,
    time: f64,
    biome: Fade,
    palette: Fade,
    solo: Solo,
    backend: Backend,
    /// The zoom that the masks were last baked for.
    sharp_zoom: f64,

    screen: Screen,
    frame_ms: f64,
    screenshots: PathBuf,
    warnings: Vec<String>,
    /// Why the last save could not be loaded.
    load_error: Option<String>,
    /// Why the last frame was not drawn in full.
    draw_error: Option<String>,
    /// A passing message, and the time at which it goes.
    news: Option<(Tone, String, f64)>,
}

impl Studio {
    /// Screenshots will be saved in the folder `screenshots`.
    pub(crate) fn open(flags: SceneFlags, screenshots: &Path) -> Result<Self> {
        let view = flags.view.to_view()?;
        let recipe = Recipe::open(&flags.recipe)?;
        let id = recipe.biome().id().to_owned();
        let (watch, warnings) = (Watch::new(recipe.files()), warnings(&recipe));
        let backdrop = scene::backdrop(recipe, &flags)?;
        setting::check(&flags.view.settings, &backdrop, &view).context("--set")?;
        Ok(Self {
            watch,
            warnings,
            backdrop,
            next_poll: view.time(),
            camera: Camera::new(view.camera(), view.zoom(), flags.view.rotate),
            time: view.time(),
            biome: Fade::resting_at(&id),
            palette: Fade::resting_at(flags.view.palette()),
            solo: Solo(None),
            backend: flags.view.backend,
            sharp_zoom: flags.view.magnification()?,
            screen: Screen::new(flags.view.backend, Size::of(&view))?,
            frame_ms: 0.0,
            screenshots: screenshots.to_owned(),
            load_error: None,
            draw_error: None,
            news: None,
            flags,
        })
    }

    pub(crate) fn act(&mut self, action: Action) {
        match action {
            Action::Drag(pixels) => self.camera.drag(pixels),
            Action::Zoom(steps) => self.camera.zoom_by(steps),
            Action::Scale(steps) => self.camera.scale_by(steps),
            Action::Turn(degrees) => self.camera.angle = (self.camera.angle + degrees) % 360.0,
            Action::Seed(way) => {
                let step = if way == Way::Next { 1 } else { -1 };
                self.flags.view.seed = self.flags.view.seed.wrapping_add(step);
            }
            Action::Cruise => self.camera.is_cruising ^= true,
            Action::Reset => {
                let flags = &self.flags.view;
                self.camera = Camera::new(flags.camera.0, flags.zoom(), flags.rotate);
            }
            Action::Biome(way) => {
                let ids: Vec<_> = self.backdrop.biomes().map(Biome::id).collect();
                self.biome
                    .start(way.step(&&*self.biome.to, &ids).to_owned());
                self.solo = Solo(None);
                // Masks for a close zoom may not fit the next biome, or two at once.
                self.sharpen(1.0);
            }
            Action::Tier(way) => {
                let tiers = [Tier::High, Tier::Mid, Tier::Low];
                let tier = way.step(&self.backdrop.perf_tier(), &tiers);
                self.backdrop.set_perf_tier(tier);
                self.check_solo();
            }
            Action::Palette(way) => {
                let name = way.step(&&*self.palette.to, &palette_names(self.shown_biome()));
                self.palette.start(name.to_owned());
            }
            Action::Device(way) => {
                let backends = [Backend::Skia, Backend::Rgb565, Backend::Mono];
                self.backend = way.step(&self.backend, &backends);
            }
            Action::Solo(way) => self.solo.0 = way.step(&self.solo.0, &self.solo_choices()),
            Action::Screenshot => match self.save_screenshot() {
                Ok(path) => self.tell(Tone::Plain, format!("saved {}", path.display())),
                Err(error) => self.tell(Tone::Error, format!("{error:#}")),
            },
        }
    }

    /// Lets time pass. `steering` is -1, 0 or 1 on each axis.
    pub(crate) fn advance(&mut self, seconds: f64, steering: [f64; 2]) {
        self.time += seconds;
        self.camera.advance(seconds, steering);
        self.news.take_if(|(.., until)| *until < self.time);
        if self.time >= self.next_poll {
            self.next_poll = self.time + POLL_TIME;
            if self.watch.poll() {
                self.reload();
            }
        }

        let (from, to, amount) = self.biome.advance(seconds);
        if let Err(error) = self.backdrop.crossfade(from, to, amount) {
            self.biome = Fade::resting_at(self.backdrop.active_biome_id().unwrap_or_default());
            self.tell(Tone::Error, error.to_string());
        }
        let (from, to, amount) = self.palette.advance(seconds);
        if self.backdrop.blend_palettes(from, to, amount).is_err() {
            // A save has taken the palette away.
            self.palette = Fade::resting_at("default");
        }
        if self.biome.is_over() && !self.camera.is_zooming() {
            self.sharpen(self.camera.magnification());
        }
    }

    /// Draws a frame for a window of this size. A device has a size of its own.
    pub(crate) fn draw(&mut self, window: Size) -> Result<&mut Screen> {
        let flags = &self.flags.view;
        let size = match self.backend {
            Backend::Skia => window,
            device if device == flags.backend => flags.size(),
            device => device.usual_size(),
        };
        if (self.screen.backend(), self.screen.size()) != (self.backend, size) {
            self.screen = Screen::new(self.backend, size)?;
        }
        let motion = match self.backend {
            Backend::Skia => Motion::Smooth,
            _ => flags.motion(),
        };
        let [x, y] = self.camera.position;
        let mut view = flags.to_view_of(size)?.with_motion(motion);
        if let Some(scale) = flags.fitted_scale(self.shown_biome(), self.backend, size) {
            view = view.with_scale(scale)?;
        }
        self.camera.scale = (view.scale() * self.camera.rescale).clamp(MIN_ZOOM, MAX_ZOOM);
        let view = view.with_zoom(1.0)?.with_scale(self.camera.scale)?;
        self.camera.limit_zoom(view.zoom_limits());
        let view = view.with_camera(x, y)?.with_zoom(self.camera.zoom)?;
        let view = view.with_rotation(self.camera.angle)?;
        let view = view.with_time(self.time)?;

        self.screen.clear();
        let start = Instant::now();
        let (backdrop, solo) = (&self.backdrop, &mut self.solo);
        let settings = &flags.settings;
        let drawn = self.screen.draw(&mut |canvas| match solo.0 {
            Some(_) => setting::draw(settings, backdrop, &mut Tap::new(canvas, solo), &view),
            None => setting::draw(settings, backdrop, canvas, &view),
        });
        // Averaged, so that it can be read.
        self.frame_ms += (start.elapsed().as_secs_f64() * 1e3 - self.frame_ms) / 10.0;
        self.draw_error = drawn.err().map(|error| error.to_string());
        Ok(&mut self.screen)
    }

    /// The biome on show, or the one being faded to.
    fn shown_biome(&self) -> &Biome<'_> {
        let mut biomes = self.backdrop.biomes();
        (biomes.find(|biome| biome.id() == self.biome.to)).expect("only known ids are shown")
    }

    fn solo_choices(&self) -> Vec<Option<usize>> {
        let layers = self.shown_biome().draw_order(self.backdrop.perf_tier());
        [None].into_iter().chain(layers.map(Some)).collect()
    }

    fn check_solo(&mut self) {
        if !self.solo_choices().contains(&self.solo.0) {
            self.solo = Solo(None);
        }
    }

    /// Bakes masks that suit `zoom`. They go by powers of two, so that few zooms need a bake.
    fn sharpen(&mut self, zoom: f64) {
        let zoom = zoom
            .log2()
            .ceil()
            .exp2()
            .max(MaskQuality::new().sharp_zoom());
        if std::mem::replace(&mut self.sharp_zoom, zoom) != zoom {
            let quality = mask_quality(self.shown_biome(), zoom, self.flags.view.mask_size);
            if let Err(error) = quality.and_then(|quality| self.backdrop.set_mask_quality(quality))
            {
                self.tell(Tone::Error, error.to_string());
            }
        }
    }

    fn reload(&mut self) {
        let recipe = Recipe::open(&self.flags.recipe);
        self.watch.follow(
            recipe
                .as_ref()
                .map_or_else(|error| error.files(), Recipe::files),
        );
        match recipe
            .map_err(Into::into)
            .and_then(|recipe| self.adopt(recipe))
        {
            Ok(()) => {
                self.load_error = None;
                self.tell(
                    Tone::Plain,
                    format!("reloaded {}", self.flags.recipe.display()),
                );
            }
            Err(error) => self.load_error = Some(format!("{error:#}")),
        }
    }

    /// Shows a recipe in place of the last, or on an error changes nothing.
    fn adopt(&mut self, recipe: Recipe) -> Result<()> {
        let mut flags = self.flags.clone();
        flags.view.tier = self.backdrop.perf_tier();
        flags.view.palette = None;
        let (id, warnings) = (recipe.biome().id().to_owned(), warnings(&recipe));
        self.backdrop = scene::backdrop(recipe, &flags)?;
        (self.biome, self.sharp_zoom) = (Fade::resting_at(&id), flags.view.magnification()?);
        self.warnings = warnings;
        self.check_solo();
        Ok(())
    }

    fn save_screenshot(&mut self) -> Result<PathBuf> {
        let name = |number| self.screenshots.join(format!("screenshot-{number}.png"));
        let path = (1..u32::MAX).map(name).find(|path| !path.exists());
        let path = path.context("there are too many screenshots")?;
        save::picture(&path, &mut self.screen, 1, 1, |_, _| Ok(()))?;
        Ok(path)
    }

    fn tell(&mut self, tone: Tone, message: String) {
        self.news = Some((tone, message, self.time + NEWS_TIME));
    }
}

fn warnings(recipe: &Recipe) -> Vec<String> {
    let first_line = |text: String| text.lines().next().unwrap_or_default().to_owned();
    let warnings = recipe.warnings().iter().map(ToString::to_string);
    warnings.map(first_line).collect()
}

/// The one layer to show over the sky, if any.
struct Solo(Option<usize>);

impl Observer for Solo {
    fn enter(&mut self, part: Part) -> bool {
        part == Part::Sky || self.0.is_none_or(|index| part == Part::Layer(index))
    }
}
