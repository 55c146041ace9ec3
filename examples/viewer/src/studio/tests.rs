use std::fs;

use clap::Parser;
use tempfile::TempDir;

use super::{Action, SceneFlags, Size, Studio, Tone, Way};

const RECIPE: &str = "
id = 'mine'
sky = 'day'
palette.day = '#0000ff'
palettes.night.day = '#000010'
family = [{ id = 'art', base_density = 1, size = [40, 40], variants = [{ file = 'art.svg' }] }]
layer = [
  { id = 'red', kind = 'landmark', slot = 'mid', parallax = 1, family = 'art', tint = '#f00', min_tier = 'low' },
  { id = 'green', kind = 'landmark', slot = 'fg', parallax = 1, family = 'art', tint = '#0f0', min_tier = 'high' },
]";
const BLUE: [u8; 3] = [0, 0, 255];
const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];

fn square(side: u32) -> String {
    let page = r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10""#;
    format!(r#"<svg {page}><rect width="{side}" height="{side}"/></svg>"#)
}

/// A studio on a recipe that shows a green square over a red one.
struct Desk {
    studio: Studio,
    folder: TempDir,
}

impl Desk {
    fn new() -> Self {
        #[derive(Parser)]
        struct Line {
            #[command(flatten)]
            flags: SceneFlags,
        }
        let folder = tempfile::tempdir().unwrap();
        let recipe = folder.path().join("a.toml");
        fs::write(&recipe, RECIPE).unwrap();
        fs::write(folder.path().join("art.svg"), square(10)).unwrap();
        let flags = Line::parse_from(["view", recipe.to_str().unwrap(), "--mask-size", "64"]).flags;
        let studio = Studio::open(flags, folder.path()).unwrap();
        Self { studio, folder }
    }

    /// Lets `seconds` pass, and returns the colour at the window's centre.
    fn wait(&mut self, seconds: f64) -> [u8; 3] {
        for _ in 0..(seconds * 20.0) as u32 {
            self.studio.advance(0.05, [0.0; 2]);
        }
        let screen = self.studio.draw(Size([80, 60])).unwrap();
        let [x, y] = screen.size().0.map(|side| side as usize / 2);
        *screen.row(y)[x].first_chunk().unwrap()
    }

    fn act(&mut self, action: Action) -> [u8; 3] {
        self.studio.act(action);
        self.wait(1.0)
    }

    fn save(&mut self, name: &str, text: &str) -> [u8; 3] {
        fs::write(self.folder.path().join(name), text).unwrap();
        self.wait(1.0)
    }

    fn setting(&self, name: &str) -> String {
        let mut settings = self.studio.settings().into_iter();
        settings.find(|setting| setting.1 == name).unwrap().2
    }

    fn error(&self) -> Option<String> {
        let mut messages = self.studio.messages().into_iter();
        messages.find_map(|(tone, message)| (tone == Tone::Error).then_some(message))
    }
}

#[test]
fn saving_the_recipe_or_its_art_reloads_it_in_place() {
    let mut desk = Desk::new();
    assert_eq!(desk.act(Action::Drag([-5.0, 0.0])), GREEN);
    assert_eq!(
        desk.save("a.toml", &RECIPE.replace("#0f0", "#ffff00")),
        [255, 255, 0]
    );
    assert_eq!(desk.save("art.svg", &square(2)), BLUE);
    assert_eq!(desk.setting("camera"), "5,0");
}

#[test]
fn a_broken_save_shows_its_error_over_the_last_good_picture() {
    let mut desk = Desk::new();
    assert_eq!(desk.save("a.toml", &RECIPE.replace("sky", "skies")), GREEN);
    assert!(desk.error().unwrap().contains("a.toml:3: `skies`"));
    assert_eq!(
        desk.save("a.toml", &RECIPE.replace("art.svg", "new.svg")),
        GREEN
    );
    assert!(desk.error().unwrap().contains("new.svg"));
    assert_eq!(desk.save("new.svg", &square(2)), BLUE);
    assert_eq!(desk.error(), None);
}

#[test]
fn a_save_may_take_away_the_palette_the_layer_and_the_id_on_show() {
    let mut desk = Desk::new();
    desk.act(Action::Palette(Way::Next));
    desk.act(Action::Solo(Way::Previous));
    assert_eq!(desk.save("a.toml", "sky = '#f00'"), RED);
    let shown = ["biome", "palette", "layers"].map(|name| desk.setting(name));
    assert_eq!(shown, ["a", "default", "0 of 0"]);
}

#[test]
fn keys_change_the_layers_the_palette_and_the_device() {
    let mut desk = Desk::new();
    assert_eq!(desk.act(Action::Solo(Way::Next)), RED);
    assert_eq!(desk.setting("layers"), "red alone");
    assert_eq!(desk.act(Action::Solo(Way::Previous)), GREEN);
    assert_eq!(desk.act(Action::Tier(Way::Next)), RED);
    assert_eq!(desk.setting("layers"), "1 of 2");
    assert_eq!(desk.act(Action::Device(Way::Next)), RED);
    assert_eq!(desk.setting("device"), "rgb565 240x240");
    desk.act(Action::Device(Way::Previous));
    assert_eq!(desk.act(Action::Drag([30.0, 0.0])), BLUE);
    assert_eq!(desk.act(Action::Palette(Way::Next)), [0, 0, 16]);
    assert_eq!(desk.act(Action::Reset), RED);
}

#[test]
fn another_biome_fades_in() {
    let mut desk = Desk::new();
    desk.act(Action::Biome(Way::Next));
    assert_eq!(desk.setting("biome"), "sunrise");
    desk.studio.act(Action::Biome(Way::Previous));
    let [before, between, after] = [0.0, 0.4, 0.5].map(|seconds| desk.wait(seconds));
    assert!(before != between && between != after);
    assert_eq!(after, GREEN);
}

#[test]
fn zoom_and_camera_stop_at_their_limits() {
    let mut desk = Desk::new();
    desk.act(Action::Zoom(99.0));
    assert_eq!(desk.setting("zoom"), "64.000");
    desk.act(Action::Zoom(-999.0));
    desk.wait(2.0);
    desk.act(Action::Drag([1e15, 0.0]));
    assert_eq!(
        [desk.setting("zoom"), desk.setting("camera")],
        ["0.001", "-1000000000000,0"]
    );
    assert_eq!(desk.error(), None);
}

#[test]
fn a_screenshot_replaces_no_earlier_one() {
    let mut desk = Desk::new();
    desk.save("screenshot-1.png", "old");
    desk.act(Action::Screenshot);
    let read = |name| fs::read(desk.folder.path().join(name)).unwrap();
    assert_eq!(read("screenshot-1.png"), b"old");
    let saved = multiplane_tiny_skia::tiny_skia::Pixmap::decode_png(&read("screenshot-2.png"));
    assert_eq!(saved.unwrap().pixel(40, 30).unwrap().green(), 255);
}

#[test]
fn zooming_stops_where_zoom_times_scale_meets_its_limit() {
    let mut desk = Desk::new();
    desk.act(Action::Scale(8.0));
    desk.act(Action::Zoom(99.0));
    desk.wait(3.0);
    desk.studio.draw(Size([80, 60])).unwrap();
    assert_eq!(desk.studio.camera.zoom, 16.0);
}

#[test]
fn the_scale_the_rotation_and_the_seed_can_be_steered() {
    let mut desk = Desk::new();
    // The square is 40 wide, so its edge passes the centre when it is dragged by 20 pixels.
    desk.act(Action::Scale(4.0));
    assert_eq!(desk.act(Action::Drag([30.0, 0.0])), GREEN);
    assert_eq!(desk.act(Action::Drag([20.0, 0.0])), BLUE);
    // A quarter of a turn takes it from the right of the centre to below.
    desk.act(Action::Turn(90.0));
    assert_eq!(
        desk.studio.draw(Size([80, 60])).unwrap().row(55)[5][..3],
        GREEN
    );
    assert_eq!(desk.act(Action::Drag([0.0, -20.0])), GREEN);

    desk.act(Action::Reset);
    desk.act(Action::Biome(Way::Next));
    desk.wait(3.0);
    let row = |desk: &mut Desk| {
        desk.studio
            .draw(Size([400, 400]))
            .unwrap()
            .row(330)
            .to_vec()
    };
    let first = row(&mut desk);
    desk.studio.act(Action::Seed(Way::Next));
    assert_ne!(row(&mut desk), first);
    desk.studio.act(Action::Seed(Way::Previous));
    assert_eq!(row(&mut desk), first);
}
