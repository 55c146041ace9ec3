//! Noise, grain and stars give the same bytes with vectors as without, in a tile of any shape.

use multiplane::{Buffer, Canvas2d, Cover, CoverageTile, Fill, Rect, Stamp};
use multiplane_tests::specimens::{backdrop, view};

const SIZE: [u32; 2] = [2200, 300];

const TILES: [Rect; 7] = [
    Rect::new(0, 0, 2200, 9),
    Rect::new(1001, 130, 2026, 171),
    Rect::new(7, 0, 8, 300),
    Rect::new(2191, 1, 2199, 300),
    Rect::new(63, 299, 1200, 300),
    Rect::new(500, 3, 517, 290),
    Rect::new(40, 40, 41, 41),
];

/// Counts the pixels that it compared and found inked.
struct Comparer(usize);

impl Canvas2d for Comparer {
    fn cover(&mut self, cover: &Cover<'_>) {
        for area in TILES
            .into_iter()
            .filter(|tile| tile.intersect(cover.area()).is_some())
        {
            // Bytes that are already there, and those between rows, must fare alike too.
            let stride = area.width() as usize + 3;
            let under = Vec::from_iter((0..stride * area.height() as usize).map(|at| at as u8 / 2));
            let [narrow, wide] = [false, true].map(|vectors| {
                let mut bytes = under.clone();
                let tile = CoverageTile::new(area, &mut bytes, stride).unwrap();
                cover.write(&mut tile.with_vectors(vectors));
                bytes
            });
            assert!(narrow == wide, "in {area:?}");
            self.0 += under
                .iter()
                .zip(wide)
                .filter(|&(&old, new)| old != new)
                .count();
        }
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        Some(buffer.bounds())
    }
    fn fill(&mut self, _: &Fill) {}
    fn stamp(&mut self, _: &Stamp<'_>) {}
    fn blit(&mut self, _: &Buffer<'_>) {}
}

#[test]
fn vectors_change_no_byte() {
    for keys in [
        "kind = 'fbm'; scale = 60",
        "kind = 'fbm'; scale = 9000; octaves = 10; gain = 1; warp = 1; softness = 1",
        "kind = 'fbm'; scale = [3000, 90]; octaves = 2; contrast = 0.4; band = [-140, 140]",
        "kind = 'fbm'; scale = [70, 3000]; octaves = 1; angle = 15; softness = 0",
        "kind = 'stars'; tile_size = 150; size = [2, 12]; glow = 1; glint = 1",
        "kind = 'fine_grain'; strength = 0.8",
        "kind = 'fine_grain'; size = 9; coverage = 1; band = [-140, 140]",
    ] {
        let (backdrop, mut comparer) = (backdrop(&[keys]), Comparer(0));
        for (x, zoom) in [(0.0, 1.0), (-777.0, 0.45), (9e11, 1.3), (13.0, 7.0)] {
            let view = view(SIZE, [x, 3.0], zoom);
            backdrop.draw(&mut comparer, &view).unwrap();
        }
        assert!(comparer.0 > 20_000, "{keys} inked {}", comparer.0);
    }
}
