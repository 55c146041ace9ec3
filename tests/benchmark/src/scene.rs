//! The scene, the camera's paths through it, and the jobs made of them.

use std::hint::black_box;

use multiplane::{Motion, Parallax, View};
use multiplane_recipe::Recipe;
use tiny_skia::Pixmap;

use crate::race::{Drawer, Job};

/// Moves a view to where it is on a frame.
pub(crate) type Path = fn(View, u32) -> View;

pub(crate) fn full_hd() -> View {
    View::new(1920, 1080).expect("within the limits")
}

pub(crate) fn pixmap(view: &View) -> Pixmap {
    Pixmap::new(view.width(), view.height()).expect("the view is not empty")
}

/// (4, 1) units a frame, at 60 frames a second.
pub(crate) fn pan(view: View, frame: u32) -> View {
    let frame = f64::from(frame);
    let moved = view.with_camera(4.0 * frame, frame);
    moved
        .and_then(|view| view.with_time(frame / 60.0))
        .expect("within the limits")
}

pub(crate) fn smooth_pan(view: View, frame: u32) -> View {
    pan(view, frame).with_motion(Motion::Smooth)
}

/// The same pan, turning back every two seconds, so that a side-on world's horizon stays in view.
pub(crate) fn pan_along_horizon(view: View, frame: u32) -> View {
    let (view, y) = (pan(view, frame), (frame % 240).abs_diff(120));
    let moved = view.with_camera(view.camera()[0], f64::from(y) - 60.0);
    moved.expect("within the limits")
}

/// A pan that also swings between zooms of 0.8 and 1.25.
pub(crate) fn zoom(view: View, frame: u32) -> View {
    let zoom = 1.25_f64.powf((f64::from(frame) / 20.0).sin());
    pan(view, frame).with_zoom(zoom).expect("within the limits")
}

/// A pan whose angle swings by 15 degrees each way.
pub(crate) fn turning_pan(view: View, frame: u32) -> View {
    let degrees = 15.0 * (f64::from(frame) / 20.0 + 0.5).sin();
    pan(view, frame)
        .with_rotation(degrees)
        .expect("within the limits")
}

pub(crate) fn teleport(view: View, frame: u32) -> View {
    pan(view, frame * 5000)
}

pub(crate) fn follow<'a>(
    path: Path,
    view: View,
    backdrop: &'a Parallax<'_>,
    drawer: &'a mut dyn Drawer,
) -> Job<'a> {
    Box::new(move |frame| drawer.draw(backdrop, &path(view, frame)))
}

pub(crate) fn copy_frame(view: &View) -> Job<'static> {
    let (mut from, mut to) = (pixmap(view), pixmap(view));
    // Untouched memory is all one page, which would copy too fast.
    from.fill(tiny_skia::Color::WHITE);
    Box::new(move |_| black_box(to.data_mut()).copy_from_slice(from.data()))
}

/// examples/recipes/desktop.toml, with each layer's density multiplied.
pub(crate) fn desktop(times: f64) -> Parallax<'static> {
    desktop_with(times, "")
}

/// The same, with some more `keys` on each layer.
pub(crate) fn desktop_with(times: f64, keys: &str) -> Parallax<'static> {
    let denser = |line: &str| match line.strip_prefix("density = ") {
        Some(density) => format!(
            "density = {}\n{keys}\n",
            times * density.parse::<f64>().expect("a number")
        ),
        None => format!("{line}\n"),
    };
    let text: String = include_str!("../../../examples/recipes/desktop.toml")
        .lines()
        .map(denser)
        .collect();
    let mut backdrop = Parallax::new();
    backdrop
        .register_owned(Recipe::parse(&text).expect("the scene is valid"))
        .expect("the scene is valid");
    backdrop.set_biome("desktop").expect("just registered");
    backdrop
}

/// A recipe of examples/recipes, after an `edit` of its text.
pub(crate) fn example(name: &str, edit: impl FnOnce(String) -> String) -> Parallax<'static> {
    let file = |name: &str| {
        format!(
            "{}/../../examples/recipes/{name}",
            env!("CARGO_MANIFEST_DIR")
        )
    };
    let text = std::fs::read_to_string(file(&format!("{name}.toml"))).expect("the recipe exists");
    let recipe = Recipe::from_memory(name, edit(text), |art| std::fs::read(file(art)).ok());
    let mut backdrop = Parallax::new();
    backdrop
        .register_owned(recipe.expect("the recipe is valid"))
        .expect("the recipe is valid");
    backdrop.set_biome(name).expect("just registered");
    backdrop
}
