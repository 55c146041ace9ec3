//! Families of your own, from a tiny-skia path and from a slice of coverage, saved as
//! `custom_family.png`.

use multiplane::{
    Biome, Color, Family, Layer, Parallax, Plane, Shape, Sky, Slot, StampLayer, Tint, View,
};
use multiplane_tiny_skia::tiny_skia::{Path, PathBuilder, Pixmap};
use multiplane_tiny_skia::{SkiaRenderer, segments};

/// A hot-air balloon, in a 100 x 100 box.
fn balloon(half_width: f32) -> Path {
    let (left, right) = (50.0 - half_width, 50.0 + half_width);
    let mut path = PathBuilder::new();
    path.move_to(43.0, 76.0);
    path.cubic_to(40.0, 64.0, left, 54.0, left, 32.0);
    path.cubic_to(left, -8.0, right, -8.0, right, 32.0);
    path.cubic_to(right, 54.0, 60.0, 64.0, 57.0, 76.0);
    for [x, y, width, height] in [
        [44.0, 75.0, 1.5, 12.0],
        [54.5, 75.0, 1.5, 12.0],
        [43.0, 86.0, 14.0, 11.0],
    ] {
        path.move_to(x, y);
        path.line_to(x + width, y);
        path.line_to(x + width, y + height);
        path.line_to(x, y + height);
    }
    path.finish().expect("the path is not empty")
}

/// A soft haze, as a byte for each pixel. An image's alpha channel would do as well.
fn haze(width: u32, height: u32) -> Vec<u8> {
    let coverage = |at: u32| {
        let from_middle = |at: u32, side: u32| (2.0 * at as f32 + 1.0) / side as f32 - 1.0;
        let distance = from_middle(at % width, width).hypot(from_middle(at / width, height));
        (255.0 * (1.0 - distance * distance).max(0.0).powi(2)) as u8
    };
    (0..width * height).map(coverage).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let outlines = [28.0, 32.0, 36.0].map(|half_width| segments(&balloon(half_width)));
    let shapes = outlines.each_ref().map(|outline| Shape::path(outline));
    let balloons = Family::new("balloons", 0.8, [70.0, 130.0], &shapes);

    let coverage = haze(96, 24);
    let shapes = [Shape::coverage(96, 24, &coverage)];
    let hazes = Family::new("hazes", 2.0, [200.0, 420.0], &shapes);

    let upright = |id, slot, parallax, rgb, family| {
        let plane = Plane::new(id, slot, parallax, Tint::Color(Color::hex(rgb)));
        StampLayer::new(plane, family, 320.0, 1.0).with_rotate(false)
    };
    let layers: [&dyn Layer; 3] = [
        &upright("stamp_haze", Slot::Back, 0.1, 0xf4f8fb, &hazes),
        &upright("stamp_far", Slot::Mid, 0.3, 0x86a9c9, &balloons)
            .with_size_scale([0.4, 0.5])
            .with_seed(1),
        &upright("stamp_near", Slot::Near, 0.7, 0xc4524a, &balloons).with_seed(2),
    ];
    let sky = Sky::Solid(Tint::Color(Color::hex(0xb5d7ee)));
    let biome = Biome::new("regatta", &layers).with_sky(sky);

    // The system borrows the biome, so it is declared after all of the biome's parts.
    let mut backdrop = Parallax::new();
    backdrop.register(&biome)?;
    backdrop.set_biome("regatta")?;

    let view = View::new(960, 540)?;
    let mut pixmap = Pixmap::new(960, 540).expect("the size is not zero");
    backdrop.draw(&mut SkiaRenderer::new().canvas(&mut pixmap), &view)?;
    Ok(pixmap.save_png("custom_family.png")?)
}
