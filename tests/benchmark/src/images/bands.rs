//! What a careful game would do for any peer. Before the first frame, each image is enlarged,
//! extended and repeated, so that one blit crosses the view. Its clear rows are dropped, and the rest
//! are cut into bands that are opaque or not. On each frame, rows that a nearer band hides are skipped.

use std::ops::Range;

use multiplane::{Arrangement, Edge, Parallax, View};

use crate::race::Drawer;

/// The texels that a band has beyond its own rows, for sampling between them.
const MARGIN: i32 = 1;
/// More than the pixels by which the camera bobs.
const BOB: f64 = 64.0;

/// Premultiplied RGBA.
pub(super) struct Art {
    pub(super) size: [u32; 2],
    pub(super) pixels: Vec<[u8; 4]>,
    pub(super) is_opaque: bool,
}

/// Where some art is drawn.
pub(super) struct Blit {
    /// The place on the screen of its top left corner.
    pub(super) corner: [f64; 2],
    /// The pixels for each texel.
    pub(super) scale: f64,
    /// The rows of the screen, which are drawn from side to side.
    pub(super) rows: Range<i32>,
}

impl Blit {
    pub(super) fn is_between_pixels(&self) -> bool {
        self.corner.iter().any(|along| along.fract() != 0.0)
    }
}

/// Another library.
pub(super) trait Library {
    type Image;

    fn new(view: &View) -> Self;

    fn load(art: Art) -> Self::Image;

    /// Draws a frame, from far to near.
    fn draw(&mut self, blits: &[(&Self::Image, Blit)]);

    fn pixels(&self) -> &[u8];
}

struct Band<I> {
    layer: usize,
    image: I,
    /// Counted in texels from the top of the layer's own image.
    rows: Range<i32>,
    is_opaque: bool,
}

pub(super) struct Peer<L: Library> {
    library: L,
    bands: Vec<Band<L::Image>>,
    /// The pixels for each texel of the bands.
    scale: f64,
}

fn image_layers<'a>(backdrop: &'a Parallax<'_>) -> Vec<&'a Arrangement<'a>> {
    let layers = backdrop.active_biome().expect("a biome is set").layers();
    let images = layers.iter().map(|layer| layer.coloring()?.image());
    Option::from_iter(images).expect("the scene has only images")
}

/// The pixels for each of the art's own, which is alike for all the layers.
fn magnification(backdrop: &Parallax<'_>, view: &View) -> f64 {
    image_layers(backdrop)[0].scale * view.scale()
}

pub(super) fn is_enlarged(backdrop: &Parallax<'_>, view: &View) -> bool {
    magnification(backdrop, view) > 1.0
}

impl<L: Library> Peer<L> {
    /// With the art enlarged beforehand, so that a frame is plain blits.
    pub(super) fn enlarged(backdrop: &Parallax<'_>, view: &View) -> Self {
        Self::new(backdrop, view, 1.0)
    }

    /// With the art at its own size, so that a frame reads far less.
    pub(super) fn scaling(backdrop: &Parallax<'_>, view: &View) -> Self {
        Self::new(backdrop, view, magnification(backdrop, view))
    }

    fn new(backdrop: &Parallax<'_>, view: &View, scale: f64) -> Self {
        let times = (magnification(backdrop, view) / scale) as i32;
        let beyond = ((f64::from(view.height()) / 2.0 + BOB) / scale) as i32;
        let mut bands = Vec::new();
        for (layer, image) in image_layers(backdrop).into_iter().enumerate() {
            let [width, height] = image.image.size().map(|side| side as i32 * times);
            let width = width as usize + (f64::from(view.width()) / scale) as usize + 2;
            let row = |y| row(image, y, times, width);
            // A row is blended with its neighbours, so it is only as plain as they are.
            let kinds = Vec::from_iter((-beyond..height + beyond).map(|y| {
                let alphas = row(y).into_iter().map(|pixel| pixel[3]);
                alphas.fold((u8::MAX, 0), |(all, any), alpha| (all & alpha, any | alpha))
            }));
            let kinds = Vec::from_iter(kinds.windows(3).map(|rows| {
                let is_opaque = rows.iter().all(|&(all, _)| all == u8::MAX);
                rows.iter().any(|&(_, any)| any > 0).then_some(is_opaque)
            }));
            let mut top = 1 - beyond;
            for alike in kinds.chunk_by(|a, b| a == b) {
                let rows = top..top + alike.len() as i32;
                top = rows.end;
                let Some(is_opaque) = alike[0] else { continue };
                let held = rows.start - MARGIN..rows.end + MARGIN;
                let image = L::load(Art {
                    size: [width as u32, held.len() as u32],
                    pixels: held.flat_map(row).collect(),
                    is_opaque,
                });
                bands.push(Band {
                    layer,
                    image,
                    rows,
                    is_opaque,
                });
            }
        }
        let library = L::new(view);
        Self {
            library,
            bands,
            scale,
        }
    }
}

/// So many texels of row `y` of an image that is enlarged, repeated and extended.
fn row(layer: &Arrangement<'_>, y: i32, times: i32, width: usize) -> Vec<[u8; 4]> {
    let texture = layer.image.texture(0, 0).expect("an image has a frame");
    let [columns, rows] = texture.size();
    let y = match y.div_euclid(times) {
        ..0 if layer.extends[Edge::Top as usize] => 0,
        y if layer.extends[Edge::Bottom as usize] => y.min(rows as i32 - 1),
        y => y,
    };
    let mut own = vec![[0; 4]; columns as usize];
    texture.row(y as u32, &mut own);
    Vec::from_iter((0..width).map(|x| own[x / times as usize % own.len()]))
}

impl<L: Library> Drawer for Peer<L> {
    fn draw(&mut self, backdrop: &Parallax<'_>, view: &View) {
        let (layers, scale) = (image_layers(backdrop), self.scale);
        let (mut blits, mut floor) = (Vec::new(), view.height() as i32);
        for band in self.bands.iter().rev() {
            let layer = layers[band.layer];
            let size = layer.image.size().map(|side| f64::from(side) * layer.scale);
            let corner = [0, 1].map(|axis| layer.position[axis] - size[axis] / 2.0);
            let plane =
                backdrop.active_biome().expect("a biome is set").layers()[band.layer].plane();
            let [x, y] = plane.sheet(view).to_screen(corner);
            let on_screen = |row: i32| y + f64::from(row) * scale;
            let [top, bottom] =
                [band.rows.start, band.rows.end].map(|row| on_screen(row).ceil() as i32);
            let rows = top.max(0)..bottom.min(floor);
            if band.is_opaque && bottom >= floor {
                floor = floor.min(top);
            }
            if !rows.is_empty() {
                let left = -(-x).rem_euclid(size[0] * view.scale());
                let corner = [left, on_screen(band.rows.start - MARGIN)];
                blits.push((
                    &band.image,
                    Blit {
                        corner,
                        scale,
                        rows,
                    },
                ));
            }
        }
        blits.reverse();
        self.library.draw(&blits);
    }

    fn pixels(&self) -> &[u8] {
        self.library.pixels()
    }
}
