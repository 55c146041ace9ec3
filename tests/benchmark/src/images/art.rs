//! Five layers that fill 1080p, with grain in every pixel, so that nothing packs as flat runs.

use std::f64::consts::TAU;

use multiplane::{Biome, Filter, Image, ImageLayer, Layer, Parallax, Pixels, Plane, Slot, Tint};

/// In world units. It is taller than the view by as much as the camera bobs.
const SIZE: [u32; 2] = [1920, 1200];
/// The id, the parallax and the colour of each layer.
const LAYERS: [(&str, f64, [f64; 3]); 5] = [
    ("sky", 0.03, [130.0, 170.0, 220.0]),
    ("clouds", 0.11, [225.0, 215.0, 220.0]),
    ("peaks", 0.23, [110.0, 110.0, 170.0]),
    ("hills", 0.47, [60.0, 110.0, 110.0]),
    ("trees", 0.83, [30.0, 60.0, 60.0]),
];

/// Lends the scene, as pixel art at four units a pixel or as paint at one.
pub(super) fn with_landscape(filter: Filter, work: impl FnOnce(&Parallax<'_>)) {
    let scale = if filter == Filter::Nearest { 4 } else { 1 };
    let [width, height] = SIZE.map(|side| side / scale);
    let packed = [0, 1, 2, 3, 4].map(|layer| {
        let pixel = |at| {
            let place = [at % width, at / width].map(|along| f64::from(along * scale));
            pixel(layer, place, at, filter)
        };
        let rgba = Vec::from_iter((0..width * height).flat_map(pixel));
        let pixels = Pixels::new(width, height, &rgba).with_filter(filter);
        pixels.pack().expect("within the limits")
    });
    let layers = [0, 1, 2, 3, 4].map(|layer| {
        let (id, parallax, _) = LAYERS[layer];
        let plane = Plane::new(id, Slot::Back, parallax, Tint::NONE);
        ImageLayer::new(plane, Image::new(&packed[layer]))
            .with_filter(filter)
            .with_scale(scale.into())
    });
    let layers = layers.each_ref().map(|layer| layer as &dyn Layer);
    let (biome, mut backdrop) = (Biome::new("landscape", &layers), Parallax::new());
    backdrop.register(&biome).expect("the scene is valid");
    backdrop.set_biome("landscape").expect("just registered");
    work(&backdrop);
}

fn pixel(layer: usize, [x, y]: [f64; 2], nth: u32, filter: Filter) -> [u8; 4] {
    let grain = f64::from(nth.wrapping_mul(nth).wrapping_mul(0x9e37_79b9) >> 30);
    let (shade, alpha) = (y / 40.0 + 3.0 * grain, cover(layer, x, y).clamp(0.0, 1.0));
    // Paint also drifts in hue, so that it has too many colours for a palette.
    let (shades, alpha) = match filter {
        Filter::Nearest => ([4.0 * (shade / 4.0).round(); 3], alpha.round()),
        _ => (
            [0.0, 1.0, 2.0].map(|nth| shade + 9.0 * (TAU * x / 640.0 + 2.0 * nth).sin()),
            alpha,
        ),
    };
    let [r, g, b] = [0, 1, 2].map(|at| (LAYERS[layer].2[at] + shades[at] - 15.0) as u8);
    [r, g, b, (255.0 * alpha) as u8]
}

/// How far inside a layer's shapes a point is, in the widths of their edges.
fn cover(layer: usize, x: f64, y: f64) -> f64 {
    let turns = |count: f64| count * x / f64::from(SIZE[0]) + 0.37 * layer as f64;
    let wave = |count: f64| (TAU * turns(count)).sin();
    let teeth = |count: f64| (2.0 * turns(count).fract() - 1.0).abs();
    match layer {
        0 => 1.0,
        1 => {
            (wave(3.0) * (y / 45.0).sin() + 0.3 * wave(11.0) - ((y - 280.0) / 190.0).powi(2)) * 3.0
        }
        2 => y - (380.0 + 170.0 * teeth(3.0) + 60.0 * teeth(8.0) + 12.0 * teeth(41.0)),
        3 => y - (700.0 + 50.0 * wave(2.0) + 20.0 * wave(7.0) + 30.0 * teeth(96.0)),
        _ => {
            let boughs = 50.0 * (y / 44.0).fract();
            let trees = 520.0 + 130.0 * wave(2.0) + 900.0 * teeth(7.0) - boughs;
            y - trees.min(1010.0 + 15.0 * wave(5.0) + 14.0 * teeth(160.0))
        }
    }
}
