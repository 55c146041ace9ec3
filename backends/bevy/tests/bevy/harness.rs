//! A Bevy app that draws to images, and the pictures to compare them with.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, Once, mpsc};
use std::time::{Duration, Instant};

use bevy::camera::RenderTarget;
use bevy::log::{Level, LogPlugin, tracing_subscriber};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{PipelineCache, TextureFormat};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use bevy_multiplane::prelude::*;
use multiplane::{Parallax, Shot, View};
use multiplane_recipe::Recipe;
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::{IntSize, Pixmap};
use tempfile::TempDir;

pub(crate) const SIZE: UVec2 = uvec2(160, 120);
/// It has something translucent in each slot.
pub(crate) const VALLEY: &str = include_str!("valley.toml");

pub(crate) struct Game {
    pub(crate) app: App,
    pub(crate) folder: TempDir,
}

impl Game {
    /// Its assets are these files, and its clock stands still.
    pub(crate) fn new(files: &[(&str, &str)]) -> Self {
        Self::with(files, |_: &mut App| {})
    }

    pub(crate) fn with(files: &[(&str, &str)], plugin: impl Plugin) -> Self {
        static START_LOG: Once = Once::new();
        let log = tracing_subscriber::fmt().with_max_level(Level::WARN);
        START_LOG.call_once(|| log.with_writer(|| Log).init());

        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let plugins = DefaultPlugins
            .set(AssetPlugin {
                file_path: folder.path().to_str().unwrap().to_owned(),
                ..default()
            })
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
            .set(RenderPlugin {
                synchronous_pipeline_compilation: true,
                ..default()
            })
            .disable::<LogPlugin>()
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>();
        let mut app = App::new();
        app.add_plugins((plugins, MultiplanePlugin, plugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        app.finish();
        app.cleanup();
        Self { app, folder }
    }

    pub(crate) fn assets(&self) -> AssetServer {
        self.app.world().resource::<AssetServer>().clone()
    }

    pub(crate) fn load(&mut self, file: &'static str) -> Handle<BiomeAsset> {
        let (assets, handle) = (self.assets(), self.assets().load(file));
        self.until(file, |_| assets.is_loaded(&handle));
        handle
    }

    pub(crate) fn image(&mut self, size: UVec2, format: TextureFormat) -> RenderTarget {
        let image = Image::new_target_texture(size.x, size.y, format, None);
        self.app.world_mut().add_asset(image).into()
    }

    /// Spawns a camera that draws to an image of its own, unless the bundle has a target.
    pub(crate) fn camera(&mut self, bundle: impl Bundle) -> Entity {
        let target = self.image(SIZE, TextureFormat::Rgba8UnormSrgb);
        let mut camera = self.app.world_mut().spawn((Camera2d, target));
        camera.insert(bundle).id()
    }

    pub(crate) fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.app.world_mut().entity_mut(entity)
    }

    pub(crate) fn update(&mut self) {
        self.app.update();
        assert_eq!(self.app.should_exit(), None, "{}", log());
    }

    pub(crate) fn until(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(300);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "{what} never came\n{}", log());
            self.update();
        }
    }

    /// The very next frame, unless Bevy is still loading its shaders.
    pub(crate) fn screenshot(&mut self, camera: Entity) -> Pixmap {
        let target = self.entity(camera).get::<RenderTarget>().unwrap().clone();
        let (sender, receiver) = mpsc::channel();
        (self.app.world_mut().spawn(Screenshot(target)))
            .observe(move |shot: On<ScreenshotCaptured>| sender.send(shot.image.clone()).unwrap());
        self.update();
        let was_whole = self.has_its_shaders();
        let mut image = None;
        self.until("the screenshot", |_| {
            image = receiver.try_recv().ok();
            image.is_some()
        });
        if !was_whole {
            self.until("the shaders", |game| game.has_its_shaders());
            return self.screenshot(camera);
        }
        let image = image.unwrap();
        let size = IntSize::from_wh(image.width(), image.height()).unwrap();
        Pixmap::from_vec(image.data.unwrap(), size).unwrap()
    }

    fn has_its_shaders(&self) -> bool {
        let pipelines = self
            .app
            .sub_app(RenderApp)
            .world()
            .resource::<PipelineCache>();
        pipelines.waiting_pipelines().next().is_none()
    }

    #[track_caller]
    pub(crate) fn assert_shows(&mut self, name: &str, camera: Entity, expected: &Pixmap) {
        assert_alike(name, &self.screenshot(camera), expected);
    }
}

/// What every test's app has logged.
static LOG: Mutex<Vec<u8>> = Mutex::new(Vec::new());

struct Log;

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        LOG.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) fn log() -> String {
    String::from_utf8_lossy(&LOG.lock().unwrap()).into_owned()
}

/// What a camera at the origin sees.
pub(crate) fn view(size: UVec2) -> View {
    (View::new(size.x, size.y).unwrap()).with_motion(Motion::Smooth)
}

pub(crate) fn system(recipe: &str) -> Parallax<'static> {
    let (mut system, recipe) = (Parallax::empty(), Recipe::parse(recipe).unwrap());
    let id = recipe.biome().id().to_owned();
    system.register_owned(recipe).unwrap();
    system.set_biome(&id).unwrap();
    system
}

pub(crate) fn tiny_skia(shot: Shot<'_>) -> Pixmap {
    let mut pixmap = Pixmap::new(shot.view().width(), shot.view().height()).unwrap();
    let mut renderer = SkiaRenderer::new();
    shot.draw(&mut renderer.canvas(&mut pixmap)).unwrap();
    pixmap
}

/// Keeps a picture in the target folder, for a person to look at.
pub(crate) fn save(name: &str, picture: &Pixmap) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    picture.save_png(path).unwrap();
}

/// Within a mean of 1 level in 255, with under 1% of the channels more than 12 apart.
#[track_caller]
pub(crate) fn assert_alike(name: &str, found: &Pixmap, expected: &Pixmap) {
    assert_eq!(found.data().len(), expected.data().len(), "{name}");
    let pairs = found.data().iter().zip(expected.data()).enumerate();
    let colors = pairs.filter(|(index, _)| index % 4 != 3);
    let gaps = Vec::from_iter(colors.map(|(_, (a, b))| f64::from(a.abs_diff(*b))));
    let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
    let far = gaps.iter().filter(|&&gap| gap > 12.0).count() as f64 / gaps.len() as f64;
    println!("{name}: a mean of {mean:.2}, and {:.2}% far", 100.0 * far);
    save(name, found);
    save(&format!("{name}, expected"), expected);
    assert!(mean <= 1.0 && far < 0.01, "{name} differs\n{}", log());
}

pub(crate) fn rgb(picture: &Pixmap, x: u32, y: u32) -> [u8; 3] {
    let pixel = picture.pixel(x, y).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}
