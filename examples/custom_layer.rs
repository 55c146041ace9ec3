//! A layer kind of your own: endless strings of bunting, saved as `custom_layer.png`.
//!
//! A layer only says what it covers. The system moves, tints and fades it, on any backend.

use multiplane::{
    Biome, Color, CoverageTile, Extent, Fingerprint, Layer, Painter, Parallax, Plane, Sky, Slot,
    Tint, View,
};
use multiplane_tiny_skia::{SkiaRenderer, tiny_skia::Pixmap};

const FLAGS_IN_A_SPAN: f64 = 9.0;

/// A cord that hangs from `y = 0` once in every `span` world units, with flags along it.
struct Bunting {
    plane: Plane<'static>,
    span: f64,
}

impl Bunting {
    /// The top and bottom of the cord and its flag at `x`.
    fn edges(&self, x: f64) -> [f64; 2] {
        let along = (x / self.span).rem_euclid(1.0);
        let cord = along * (1.0 - along);
        let from_tip = (2.0 * (along * FLAGS_IN_A_SPAN).fract() - 1.0).abs();
        let flag = 0.12 * (1.0 - 1.3 * from_tip).max(0.0);
        [cord, cord + 0.008 + flag].map(|y| y * self.span)
    }
}

impl Layer for Bunting {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        // Coverage depends only on the place on the sheet, so a canvas can keep it and scroll it.
        let ([left, top], zoom) = (painter.sheet().origin(), painter.sheet().zoom());
        painter.cover(painter.area(), &|tile: &mut CoverageTile<'_>| {
            let area = tile.area();
            for x in area.left..area.right {
                // Four columns in each pixel keep the flags' steep sides smooth.
                let columns = [0.125, 0.375, 0.625, 0.875].map(|within| {
                    let x = (left + i64::from(x)) as f64 + within;
                    self.edges(x / zoom).map(|y| y * zoom)
                });
                for y in area.top..area.bottom {
                    let row = (top + i64::from(y)) as f64;
                    let share = |[from, to]: [f64; 2]| (to.min(row + 1.0) - from.max(row)).max(0.0);
                    let covered = columns.map(share).iter().sum::<f64>() / 4.0;
                    tile.add(x, y, (255.0 * covered).round() as u8);
                }
            }
        });
    }

    /// Without this the layer would be repainted on every frame.
    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(Fingerprint::of("bunting").float(self.span))
    }

    /// Without this its buffer would be as tall as the view.
    fn extent(&self) -> Extent {
        Extent::ENDLESS.with_rows(0.0, 0.38 * self.span)
    }
}

const fn bunting(id: &'static str, parallax: f64, rgb: u32, y: f64) -> Bunting {
    let plane = Plane::new(id, Slot::Mid, parallax, Tint::Color(Color::hex(rgb)));
    Bunting {
        plane: plane.with_offset([0.0, y]),
        span: 600.0 * parallax,
    }
}

static FAIR: Biome = Biome::new(
    "fair",
    &[
        &bunting("far", 0.3, 0xe9c3a4, 120.0),
        &bunting("middle", 0.55, 0xe08e6d, -60.0),
        &bunting("near", 0.9, 0x9c3848, -280.0),
    ],
)
.with_sky(Sky::Solid(Tint::Color(Color::hex(0xfbe9cf))));

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut backdrop = Parallax::new();
    backdrop.register(&FAIR)?;
    backdrop.set_biome("fair")?;

    let view = View::new(960, 540)?.with_camera(130.0, 0.0)?;
    let mut pixmap = Pixmap::new(960, 540).expect("the size is not zero");
    backdrop.draw(&mut SkiaRenderer::new().canvas(&mut pixmap), &view)?;
    Ok(pixmap.save_png("custom_layer.png")?)
}
