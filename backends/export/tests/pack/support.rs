//! Reads a pack with no help from the exporter, and draws it as the manual says.

use std::io::Cursor;
use std::path::Path;

use multiplane::{Biome, MaskQuality, Parallax, View};
use multiplane_export::{Export, Pack};
use multiplane_recipe::Recipe;
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;
use serde_json::Value;

/// RGBA, in straight alpha if it came from a file.
#[derive(Clone, PartialEq)]
pub(crate) struct Bitmap {
    pub(crate) width: usize,
    pub(crate) pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub(crate) fn decode(file: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![[0; 4]; reader.output_buffer_size().unwrap() / 4];
        let frame = reader.next_frame(pixels.as_flattened_mut()).unwrap();
        let width = frame.width as usize;
        Self { width, pixels }
    }

    pub(crate) fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub(crate) fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.pixels[y * self.width + x]
    }

    /// The mean difference of red, green and blue, in levels.
    pub(crate) fn difference(&self, other: &Self) -> f64 {
        assert_eq!((self.width, self.height()), (other.width, other.height()));
        let pairs = self.pixels.iter().zip(&other.pixels);
        let each = pairs.flat_map(|(a, b)| (0..3).map(|at| f64::from(a[at].abs_diff(b[at]))));
        each.sum::<f64>() / (3 * self.pixels.len()) as f64
    }
}

/// A layer of `backdrop.json`, with its file.
#[derive(Clone)]
pub(crate) struct Listed {
    pub(crate) keys: Value,
    pub(crate) bitmap: Bitmap,
}

impl Listed {
    pub(crate) fn pair(&self, key: &str) -> [f64; 2] {
        [0, 1].map(|axis| self.keys[key][axis].as_f64().unwrap())
    }

    pub(crate) fn repeats(&self, axis: usize) -> bool {
        self.keys["repeat"] == "both" || self.keys["repeat"] == ["x", "y"][axis]
    }

    pub(crate) fn extends(&self, edge: &str) -> bool {
        (self.keys["extend"].as_array().unwrap()).contains(&edge.into())
    }

    /// The column or row that lies `along` pixels from the corner, if one does.
    fn index(&self, axis: usize, along: i64) -> Option<usize> {
        let side = [self.bitmap.width, self.bitmap.height()][axis] as i64;
        let is_extended = axis == 1 && self.extends(if along < 0 { "top" } else { "bottom" });
        match self.repeats(axis) {
            true => Some(along.rem_euclid(side) as usize),
            false => (is_extended || (0..side).contains(&along))
                .then(|| along.clamp(0, side - 1) as usize),
        }
    }
}

pub(crate) fn file<'a>(pack: &'a Pack, name: &str) -> &'a [u8] {
    let found = pack.files().iter().find(|file| file.name == name);
    &found.unwrap_or_else(|| panic!("there is no {name}")).bytes
}

pub(crate) fn listed(pack: &Pack) -> Vec<Listed> {
    let list: Value = serde_json::from_slice(file(pack, "backdrop.json")).unwrap();
    let read = |keys: &Value| Listed {
        bitmap: Bitmap::decode(file(pack, keys["file"].as_str().unwrap())),
        keys: keys.clone(),
    };
    list["layers"]
        .as_array()
        .unwrap()
        .iter()
        .map(read)
        .collect()
}

pub(crate) fn ids(sheets: &[Listed]) -> Vec<&str> {
    Vec::from_iter(sheets.iter().map(|it| it.keys["id"].as_str().unwrap()))
}

/// The sheets by the manual's formula, premultiplied.
pub(crate) fn draw_list(sheets: &[Listed], view: &View) -> Bitmap {
    let size = [view.width(), view.height()].map(|side| side as usize);
    let mut frame = vec![[0.0_f64; 4]; size[0] * size[1]];
    for sheet in sheets {
        let [position, parallax, drift] =
            ["position", "parallax", "drift"].map(|it| sheet.pair(it));
        let [columns, rows] = [0, 1].map(|axis| {
            let moved = drift[axis] * view.time() - view.camera()[axis] * parallax[axis];
            let corner = (position[axis] + moved + size[axis] as f64 / 2.0).round() as i64;
            Vec::from_iter((0..size[axis] as i64).map(|at| sheet.index(axis, at - corner)))
        });
        let blend: fn([f64; 2], [f64; 2]) -> f64 = match sheet.keys["blend"].as_str().unwrap() {
            "source-over" => |[s, alpha], [d, _]| s + d * (1.0 - alpha),
            "lighter" => |[s, _], [d, _]| (s + d).min(1.0),
            "screen" => |[s, _], [d, _]| s + d - s * d,
            "multiply" => |[s, sa], [d, da]| s * d + s * (1.0 - da) + d * (1.0 - sa),
            other => panic!("{other} is not drawn here"),
        };
        for (row, y) in frame.chunks_mut(size[0]).zip(rows) {
            for (under, x) in row.iter_mut().zip(&columns) {
                let over = x.zip(y).map_or([0; 4], |(x, y)| sheet.bitmap.at(x, y));
                if over[3] > 0 {
                    let [r, g, b, alpha] = over.map(|channel| f64::from(channel) / 255.0);
                    let over = [r * alpha, g * alpha, b * alpha, alpha];
                    *under = [0, 1, 2, 3].map(|at| blend([over[at], alpha], [under[at], under[3]]));
                }
            }
        }
    }
    let bytes = |pixel: &[f64; 4]| pixel.map(|channel| (channel * 255.0).round() as u8);
    let (width, pixels) = (size[0], frame.iter().map(bytes).collect());
    Bitmap { width, pixels }
}

/// A biome under each view, premultiplied. The views must have one scale.
pub(crate) fn draw_biome<const N: usize>(biome: &Biome<'_>, views: [View; N]) -> [Bitmap; N] {
    let mut backdrop = Parallax::empty();
    let quality = MaskQuality::new().with_sharp_zoom(2.0 * views[0].scale());
    backdrop.set_mask_quality(quality.unwrap()).unwrap();
    backdrop.register(biome).unwrap();
    backdrop.set_biome(biome.id()).unwrap();
    views.map(|view| {
        let mut pixmap = Pixmap::new(view.width(), view.height()).unwrap();
        (backdrop.draw(&mut SkiaRenderer::new().canvas(&mut pixmap), &view)).unwrap();
        let (width, pixels) = (view.width() as usize, pixmap.data().as_chunks().0.to_vec());
        Bitmap { width, pixels }
    })
}

pub(crate) fn view([width, height]: [u32; 2], [x, y]: [f64; 2]) -> View {
    View::new(width, height).unwrap().with_camera(x, y).unwrap()
}

/// The pack's own `backdrop.toml`.
pub(crate) fn recipe_of(pack: &Pack) -> Recipe {
    let text = file(pack, "backdrop.toml");
    Recipe::from_memory("backdrop.toml", text, |name| Some(file(pack, name))).unwrap()
}

pub(crate) fn example(name: &str) -> Recipe {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    Recipe::load(examples.join(name)).unwrap()
}

/// A recipe for a view of 160 x 90, with a family `squares`, and with these top-level keys and layers.
/// Each layer is an inline table without its braces. It may name the image `tiles.png`.
pub(crate) fn small(keys: &str, layers: &[&str]) -> Recipe {
    let layers: String = layers.iter().map(|keys| format!("{{ {keys} }},")).collect();
    let text = format!(
        "design_height = 90\n{keys}\nlayer = [{layers}]
         family = [{{ id = 'squares', base_density = 1, size = [10, 20], variants = ['M0 0H100V100H0Z'] }}]"
    );
    Recipe::from_memory("small.toml", text, |_| Some(encode(&tiles()))).unwrap()
}

/// Pixel art of 24 x 10 with no two neighbours alike, and with holes.
pub(crate) fn tiles() -> Bitmap {
    let pixel = |at: u8| {
        [
            at,
            at.wrapping_mul(37),
            255 - at,
            if at % 7 == 3 { 0 } else { 255 },
        ]
    };
    let (width, pixels) = (24, (0..240).map(pixel).collect());
    Bitmap { width, pixels }
}

fn encode(bitmap: &Bitmap) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, bitmap.width as u32, bitmap.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    (writer.write_image_data(bitmap.pixels.as_flattened())).unwrap();
    writer.finish().unwrap();
    file
}

/// With sheets 256 pixels wide.
pub(crate) fn export(recipe: &Recipe) -> Pack {
    Export::new(recipe.biome()).with_width(256).run().unwrap()
}
