//! Small biomes that tests share, and ways to look at their commands.

use multiplane::Segment::{Line, Move};
use multiplane::{Command, Parallax, Pose, Recorder, Shape, View};
use multiplane_recipe::Recipe;

/// The whole box.
pub const SQUARE: Shape = Shape::path(&[
    Move([0.0, 0.0]),
    Line([100.0, 0.0]),
    Line([100.0, 100.0]),
    Line([0.0, 100.0]),
]);

/// Each kind of layer, with keys that put plenty of it in a small view.
pub const KINDS: [&str; 9] = [
    "kind = 'stamp'; family = 'wedges'; tile_size = 64; density = 1; blur_px = 1",
    "kind = 'stamp'; family = 'wedges'; tile_size = 30; density = 1; ground = 20; ceiling = -40",
    "kind = 'stars'; tile_size = 40",
    "kind = 'stars'; tile_size = 40; twinkle = 0.8",
    "kind = 'fbm'; scale = 60",
    "kind = 'dust_streaks'; tile_size = 48; angle = 25",
    "kind = 'fine_grain'; strength = 0.8",
    "kind = 'ridge'; ground = 30; height = 60; wavelength = 70",
    "kind = 'landmark'; family = 'wedges'; size = 70; angle = 20",
];

const FAMILIES: &str = "
[[family]]
id = 'wedges'
base_density = 1
size = [24, 48]
variants = ['M5 100 L40 0 L95 100 Z', 'M0 20 L100 50 L30 100 Z']

[[family]]
id = 'squares'
base_density = 1
size = [40, 40]
variants = ['M0 0 H100 V100 H0 Z']
";

/// A recipe with a black sky and these layers, whose keys are parted by semicolons. Unless it says
/// otherwise, a layer is white and moves with the camera.
pub fn recipe(layers: &[&str]) -> String {
    let mut text = format!("id = 'specimen'\nsky = '#000'\n{FAMILIES}");
    for (index, keys) in layers.iter().enumerate() {
        let id = format!("id = 'layer_{index}'");
        let mut keys: Vec<_> = keys.split("; ").collect();
        for usual in [&id, "slot = 'mid'", "parallax = 1", "tint = '#fff'"] {
            if keys
                .iter()
                .all(|key| key.split(' ').next() != usual.split(' ').next())
            {
                keys.push(usual);
            }
        }
        text += &format!("\n[[layer]]\n{}\n", keys.join("\n"));
    }
    text
}

/// A system that shows a recipe.
pub fn showing(recipe: &str) -> Parallax<'static> {
    let recipe = Recipe::parse(recipe).unwrap_or_else(|error| panic!("{error}"));
    let (id, mut backdrop) = (recipe.biome().id().to_owned(), Parallax::new());
    backdrop.register_owned(recipe).unwrap();
    backdrop.set_biome(&id).unwrap();
    backdrop
}

/// A system that shows the [`recipe`] of these layers.
pub fn backdrop(layers: &[&str]) -> Parallax<'static> {
    showing(&recipe(layers))
}

/// A system that shows all [`KINDS`] at once. Each is faint and has a tint of its own, since one
/// opaque white layer would hide a fault in any other.
pub fn every_kind() -> Parallax<'static> {
    let tints = [
        "f00", "0f0", "fff", "ff0", "00f", "0ff", "f0f", "f80", "08f",
    ]
    .into_iter()
    .cycle();
    let layers = KINDS.iter().zip(tints);
    let layers = layers.map(|(kind, tint)| format!("{kind}; opacity = 0.4; tint = '#{tint}'"));
    let layers = Vec::from_iter(layers);
    backdrop(&Vec::from_iter(layers.iter().map(String::as_str)))
}

/// A system that shows a built-in biome.
pub fn built_in(id: &str) -> Parallax<'static> {
    let mut backdrop = Parallax::new();
    backdrop.set_biome(id).unwrap();
    backdrop
}

/// A view that is within the limits.
pub fn view([width, height]: [u32; 2], [x, y]: [f64; 2], zoom: f64) -> View {
    let view = View::new(width, height).and_then(|view| view.with_camera(x, y)?.with_zoom(zoom));
    view.unwrap()
}

/// What `pick` takes from the commands of one frame.
pub fn commands<T>(
    backdrop: &Parallax<'_>,
    view: &View,
    pick: impl FnMut(Command<'_>) -> Option<T>,
) -> Vec<T> {
    let mut recorder = Recorder::new().without_pixels();
    backdrop.draw(&mut recorder, view).unwrap();
    recorder
        .recording()
        .unwrap()
        .commands()
        .filter_map(pick)
        .collect()
}

/// The variant and the pose of each stamp in a frame.
pub fn stamps(backdrop: &Parallax<'_>, view: &View) -> Vec<(usize, Pose)> {
    commands(backdrop, view, |command| match command {
        Command::Stamp { variant, pose, .. } => Some((variant, pose)),
        _ => None,
    })
}
