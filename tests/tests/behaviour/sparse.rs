//! The heap keeps large masks as cells, and lent storage keeps them plain. Nothing else may differ.

use allocation_counter::measure;
use multiplane::{
    Buffer, Canvas2d, Cover, Fill, Fullness, Parallax, Recorder, Rect, Stamp, StreamFormat, View,
};
use multiplane_recipe::Recipe;
use multiplane_tests::Rig;
use multiplane_tests::pictures::assert_same;
use multiplane_tests::specimens::{recipe, view};

/// Runs `check` on the same large stamps, upright, flipped, turned and glowing, held in both ways.
fn with_both(check: impl FnOnce([&Parallax<'_>; 2])) {
    let layers = [
        "size = 300; tint = '#f00'",
        "size = 211; variant = 1; mirror = true; blur_px = 1; tint = '#0f0'",
        "size = 260; angle = 45; glow = { radius = 1.5 }; tint = '#00f'",
    ];
    let layers =
        layers.map(|keys| format!("kind = 'landmark'; family = 'wedges'; opacity = 0.6; {keys}"));
    let recipe = Recipe::parse(&recipe(&layers.each_ref().map(String::as_str))).unwrap();
    let biome = recipe.biome();
    let mut storage = vec![0; biome.storage_needed(Default::default()).unwrap()];
    let mut both = [Parallax::new(), Parallax::with_storage(&mut storage)];
    for backdrop in &mut both {
        backdrop.register(biome).unwrap();
        backdrop.set_biome(biome.id()).unwrap();
    }
    assert!(3 * both[0].mask_bytes() < both[1].mask_bytes());
    check(both.each_ref());
}

/// From a mask that is magnified to one that is twice as fine as the screen.
fn views() -> [View; 5] {
    [2.6, 2.0, 1.4, 1.001, 0.6].map(|zoom| view([640, 640], [7.0, -3.0], zoom))
}

#[test]
fn sparse_masks_draw_the_pixels_of_plain_ones_and_stay_sparse() {
    with_both(|[sparse, plain]| {
        let bytes = sparse.mask_bytes();
        for view in views() {
            let expected = Rig::SKIA.plain().draw(plain, &view);
            for rig in [Rig::SKIA, Rig::SKIA.plain()] {
                assert_same(&expected, &rig.draw(sparse, &view), view.zoom());
            }
        }
        assert_eq!(sparse.mask_bytes(), bytes);
    });
}

#[test]
fn sparse_masks_record_as_plain_ones() {
    with_both(|both| {
        let [sparse, plain] = both.map(|backdrop| {
            let mut recorder = Recorder::new().with_format(StreamFormat::Two);
            backdrop.draw(&mut recorder, &views()[1]).unwrap();
            recorder
        });
        assert_eq!(sparse.recording().unwrap(), plain.recording().unwrap());
    });
}

/// Reads each mask in every way that a backend can, and keeps its texels.
#[derive(Default)]
struct Reader(Vec<Vec<u8>>);

impl Canvas2d for Reader {
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        Some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let mask = stamp.mask();
        let [width, height] = [mask.width(), mask.height()].map(|side| side as usize);
        let mut texels = vec![0xa5; width * height];
        assert_eq!(measure(|| mask.unpack(&mut texels)).count_total, 0);
        assert!(texels == mask.texels());

        let mut seen = Vec::new();
        for y in (0..height - 5).step_by(7) {
            for x in (0..width - 45).step_by(11) {
                let [left, top, right, bottom] = [x, y, x + 45, y + 5].map(|at| at as i32);
                let mut part = (y..y + 5).flat_map(|y| &texels[y * width + x..][..45]);
                let fullness = mask.fullness(Rect::new(left, top, right, bottom));
                assert!(match fullness {
                    Fullness::Empty => part.all(|&texel| texel == 0),
                    Fullness::Solid => part.all(|&texel| texel == 255),
                    Fullness::Mixed => true,
                });
                seen.push(fullness);
            }
        }
        assert!(seen.contains(&Fullness::Empty) && seen.contains(&Fullness::Solid));
        self.0.push(texels);
    }

    fn fill(&mut self, _: &Fill) {}
    fn cover(&mut self, _: &Cover<'_>) {}
    fn blit(&mut self, _: &Buffer<'_>) {}
}

#[test]
fn any_backend_can_read_a_sparse_mask() {
    with_both(|both| {
        let [sparse, plain] = both.map(|backdrop| {
            let mut reader = Reader::default();
            backdrop.draw(&mut reader, &views()[1]).unwrap();
            reader.0
        });
        assert!(sparse.len() == 4 && sparse == plain);
    });
}
