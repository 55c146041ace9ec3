//! Scenes, a display and the two ways of drawing.

use std::convert::Infallible;

use embedded_graphics::prelude::*;
use multiplane::{MaskQuality, Parallax, View};
use multiplane_embedded_graphics::format::PixelFormat;
use multiplane_embedded_graphics::{DisplayColor, EgRenderer, Layout, Strip, Surface};
use multiplane_recipe::Recipe;

pub(crate) const HANDHELD: &str = include_str!("../../../../examples/recipes/handheld.toml");

/// A system that is drawing this recipe.
pub(crate) fn backdrop(recipe: &str) -> Parallax<'static> {
    let recipe = Recipe::parse(recipe).unwrap();
    let id = recipe.biome().id().to_owned();
    let mut backdrop = Parallax::new();
    backdrop.register_owned(recipe).unwrap();
    backdrop.set_biome(&id).unwrap();
    backdrop
}

/// The handheld scene, then each built-in biome. Between them they have every kind of layer.
pub(crate) fn every_backdrop() -> impl Iterator<Item = Parallax<'static>> {
    let built_in = multiplane::biomes::ALL.iter().map(|biome| {
        let mut backdrop = Parallax::new();
        let quality = MaskQuality::new().with_largest_side(160).unwrap();
        backdrop.set_mask_quality(quality).unwrap();
        backdrop.set_biome(biome.id()).unwrap();
        backdrop
    });
    [backdrop(HANDHELD)].into_iter().chain(built_in)
}

/// A recipe's layer that covers the whole view evenly.
pub(crate) fn veil(index: usize, tint: &str, opacity: f64) -> String {
    format!(
        "[[layer]]\nid = 'veil_{index}'\nkind = 'stamp'\nslot = 'mid'\nparallax = 1\nfamily = 'buildings'\n\
         tile_size = 400\ndensity = 0\nground = -1000\ntint = '{tint}'\nopacity = {opacity}\n"
    )
}

pub(crate) fn view([width, height]: [u32; 2], [x, y]: [f64; 2]) -> View {
    View::new(width, height).unwrap().with_camera(x, y).unwrap()
}

pub(crate) fn layout(view: &View) -> Layout {
    EgRenderer::layout(view.width(), view.height())
}

/// A renderer with room for this many layers to scroll.
pub(crate) fn renderer(view: &View, layers: usize) -> EgRenderer<'static> {
    // Lent bytes hold whatever they held.
    let storage = vec![0xa5; layout(view).bytes_to_scroll(layers)].leak();
    EgRenderer::with_storage(layout(view), storage).unwrap()
}

/// One frame, over a black framebuffer.
pub(crate) fn whole<F: PixelFormat>(
    renderer: &mut EgRenderer<'_>,
    backdrop: &Parallax<'_>,
    view: &View,
) -> Vec<F::Pixel> {
    let mut pixels = vec![bytemuck::Zeroable::zeroed(); (view.width() * view.height()) as usize];
    let surface = Surface::<F>::new(&mut pixels, view.width(), view.height()).unwrap();
    backdrop
        .draw(&mut renderer.canvas(surface).unwrap(), view)
        .unwrap();
    pixels
}

/// One frame from a new renderer that keeps nothing.
pub(crate) fn fresh<F: PixelFormat>(backdrop: &Parallax<'_>, view: &View) -> Vec<F::Pixel> {
    whole::<F>(&mut renderer(view, 0), backdrop, view)
}

/// One frame, sent to a display in strips of `rows`.
pub(crate) fn in_strips<F: PixelFormat, C: DisplayColor<F>>(
    renderer: &mut EgRenderer<'_>,
    backdrop: &Parallax<'_>,
    view: &View,
    rows: u32,
) -> Vec<C> {
    let mut panel = Panel::new(view);
    let mut pixels = vec![bytemuck::Zeroable::zeroed(); (view.width() * rows) as usize];
    let mut strip = Strip::<F>::new(&mut pixels);
    renderer
        .draw_strips(&mut strip, &mut panel, |canvas| backdrop.draw(canvas, view))
        .unwrap();
    panel.colors()
}

/// A display that can only be written, and that wants each pixel once.
pub(crate) struct Panel<C> {
    size: Size,
    pixels: Vec<Option<C>>,
}

impl<C: PixelColor> Panel<C> {
    pub(crate) fn new(view: &View) -> Self {
        Self {
            size: Size::new(view.width(), view.height()),
            pixels: vec![None; (view.width() * view.height()) as usize],
        }
    }

    pub(crate) fn colors(self) -> Vec<C> {
        self.pixels
            .into_iter()
            .map(|color| color.expect("a pixel was never sent"))
            .collect()
    }
}

impl<C> OriginDimensions for Panel<C> {
    fn size(&self) -> Size {
        self.size
    }
}

impl<C: PixelColor> DrawTarget for Panel<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            assert!(self.bounding_box().contains(at), "{at} is off the panel");
            let pixel = &mut self.pixels[(at.y * self.size.width as i32 + at.x) as usize];
            assert!(pixel.replace(color).is_none(), "{at} was sent twice");
        }
        Ok(())
    }
}

/// The desktop's picture, as red, green and blue.
pub(crate) fn desktop(backdrop: &Parallax<'_>, view: &View) -> Vec<[u8; 3]> {
    use multiplane_tiny_skia::{SkiaRenderer, tiny_skia::Pixmap};
    let mut pixmap = Pixmap::new(view.width(), view.height()).unwrap();
    backdrop
        .draw(&mut SkiaRenderer::new().canvas(&mut pixmap), view)
        .unwrap();
    pixmap
        .pixels()
        .iter()
        .map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
        .collect()
}

/// The mean difference between channels, in levels of 255.
pub(crate) fn mean_error(expected: &[[u8; 3]], actual: impl IntoIterator<Item = [f64; 3]>) -> f64 {
    let actual: Vec<_> = actual.into_iter().collect();
    assert_eq!(expected.len(), actual.len());
    let channels = expected.as_flattened().iter().zip(actual.as_flattened());
    channels
        .map(|(&a, b)| (f64::from(a) - b).abs())
        .sum::<f64>()
        / (3 * expected.len()) as f64
}

/// The light that an RGB565 pixel stands for, in levels of 255.
pub(crate) fn light(pixel: u16) -> [f64; 3] {
    [
        (pixel >> 11, 31.0),
        (pixel >> 5 & 63, 63.0),
        (pixel & 31, 31.0),
    ]
    .map(|(level, top)| f64::from(level) * 255.0 / top)
}

/// The mean difference between the channels' means over blocks of 8 x 8, in levels of 255.
pub(crate) fn block_error(expected: &[[u8; 3]], actual: &[[u8; 3]], width: usize) -> f64 {
    assert_eq!(expected.len(), actual.len());
    let mut excess = vec![[0; 3]; expected.len() / 64];
    for (at, (expected, actual)) in expected.iter().zip(actual).enumerate() {
        let block = &mut excess[at / width / 8 * (width / 8) + at % width / 8];
        (0..3).for_each(|c| block[c] += i32::from(actual[c]) - i32::from(expected[c]));
    }
    let total: i32 = excess.as_flattened().iter().map(|sum| sum.abs()).sum();
    f64::from(total) / (3 * expected.len()) as f64
}

/// Sees that blocks of dots have the desktop's tones, which are 16 levels apart in one bit.
pub(crate) fn assert_keeps_the_tone(backdrop: &Parallax<'_>, view: &View, lit: &[bool]) {
    let grey = |color: [u8; 3]| {
        let [r, g, b] = color.map(f64::from);
        [(0.299 * r + 0.587 * g + 0.114 * b).round() as u8; 3]
    };
    let greys: Vec<_> = desktop(backdrop, view).into_iter().map(grey).collect();
    let dots: Vec<_> = lit.iter().map(|&lit| [255 * u8::from(lit); 3]).collect();
    let error = block_error(&greys, &dots, view.width() as usize);
    assert!(
        error <= 8.0,
        "{:?} is off by {error}",
        backdrop.active_biome_id()
    );
}
