//! Baked format 2: packed masks draw what plain ones do, to within their levels.

use multiplane::{
    Biome, Buffer, Canvas2d, Cover, ErrorKind, Feature, Fill, MaskQuality, Parallax, Recorder,
    Rect, Stamp, Tier, View, biomes,
};
use multiplane_tests::pictures::{Difference, assert_same, flat};
use multiplane_tests::random::{self, Arena, for_each_seed};
use multiplane_tests::specimens::{stamps, view};
use multiplane_tests::{Rig, fuzz};

fn quality() -> MaskQuality {
    MaskQuality::new().with_sharp_zoom(0.25).unwrap()
}

fn showing<'a>(biome: &'a Biome<'a>) -> Parallax<'a> {
    let mut backdrop = Parallax::new();
    backdrop.set_mask_quality(quality()).unwrap();
    backdrop.register(biome).unwrap();
    backdrop.set_biome(biome.id()).unwrap();
    backdrop
}

fn packed<'a>(biome: &Biome<'a>, arena: &'a Arena) -> Parallax<'a> {
    showing(random::packed(biome, quality(), arena).unwrap())
}

fn panel() -> View {
    view([240, 160], [130.0, 40.0], 0.25)
}

/// Keeps the texels of each stamp.
struct Texels {
    takes_packed: bool,
    masks: Vec<Vec<u8>>,
}

impl Texels {
    const fn new(takes_packed: bool) -> Self {
        Self {
            takes_packed,
            masks: Vec::new(),
        }
    }
}

impl Canvas2d for Texels {
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        Some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let mut texels = vec![0; (stamp.mask().width() * stamp.mask().height()) as usize];
        stamp.mask().unpack(&mut texels);
        self.masks.push(texels);
    }

    fn can(&self, feature: Feature) -> bool {
        self.takes_packed && feature == Feature::PackedMasks
    }

    fn fill(&mut self, _: &Fill) {}
    fn cover(&mut self, _: &Cover<'_>) {}
    fn blit(&mut self, _: &Buffer<'_>) {}
}

#[test]
fn each_texel_is_the_nearest_of_sixteen_levels() {
    let arena = Arena::new();
    let [plain, packed] =
        [showing(&biomes::FOREST), packed(&biomes::FOREST, &arena)].map(|backdrop| {
            let mut canvas = Texels::new(true);
            backdrop.draw(&mut canvas, &panel()).unwrap();
            canvas.masks.concat()
        });
    let nearest = plain
        .iter()
        .map(|&texel| (f32::from(texel) / 17.0).round() as u8 * 17);
    assert!(plain.len() > 100_000 && nearest.eq(packed));
}

#[test]
fn packing_moves_no_stamp_and_hardly_shows_on_a_panel() {
    for biome in biomes::ALL {
        let arena = Arena::new();
        let (plain, packed, id) = (showing(biome), packed(biome, &arena), biome.id());
        assert_eq!(stamps(&plain, &panel()), stamps(&packed, &panel()), "{id}");
        let [plain, packed] = [plain, packed].map(|it| Rig::HANDHELD.draw(&it, &panel()));
        let error = Difference::between(&plain, &packed);
        println!("{id}: {error:?}");
        assert!(error.mean > 0.0 && error.mean < 0.5, "{id}: {error:?}");
    }
}

#[test]
fn a_compositor_samples_them_as_the_reference_does_their_texels() {
    let arena = Arena::new();
    let backdrop = packed(&biomes::OLD_EARTH, &arena);
    for zoom in [0.1, 0.25, 1.3] {
        let view = view([120, 80], [130.0, 90.0], zoom);
        let mut expected = flat([120, 80], [0; 4]);
        expected
            .draw_reference(|canvas| backdrop.draw(canvas, &view))
            .unwrap();
        let error = Difference::between(&expected, &Rig::SKIA.draw(&backdrop, &view));
        assert!(error.mean < 1.0 && error.worst <= 8.0, "{zoom}: {error:?}");
    }
}

#[test]
fn a_built_in_biome_needs_no_shapes_once_it_is_packed() {
    use biomes::shapeless::*;
    let shapeless = [
        &SUNRISE,
        &OLD_EARTH,
        &DEEP_SPACE,
        &FOREST,
        &CAVERN,
        &REEF,
        &ALPINE_LAKE,
        &CANYON,
        &HARBOR,
        &POCKET,
        &NEON_CITY,
        &ASCENT,
    ];
    assert_eq!(shapeless.len(), biomes::ALL.len());
    for (biome, shapeless) in biomes::ALL.iter().zip(shapeless) {
        let arena = Arena::new();
        let masks = random::packed_masks(biome, quality(), &arena).unwrap();
        let (whole, shapeless) = (biome.with_masks(masks), shapeless.with_masks(masks));
        for tier in [Tier::Low, Tier::High] {
            let [expected, actual] = [&whole, &shapeless].map(|biome| {
                let mut backdrop = showing(biome);
                backdrop.set_perf_tier(tier);
                Rig::HANDHELD.draw(&backdrop, &panel())
            });
            assert_same(&expected, &actual, biome.id());
        }
    }
}

#[test]
fn a_canvas_that_cannot_unpack_is_sent_none() {
    let arena = Arena::new();
    let backdrop = packed(&biomes::FOREST, &arena);
    let mut recorder = Recorder::new();
    backdrop.draw(&mut recorder, &panel()).unwrap();

    let mut canvas = Texels::new(false);
    let outcomes = [
        backdrop.draw(&mut canvas, &panel()),
        recorder.recording().unwrap().replay(&mut canvas),
    ];
    for outcome in outcomes {
        assert_eq!(
            *outcome.unwrap_err().kind(),
            ErrorKind::UnsupportedFeature(Feature::PackedMasks)
        );
    }
    assert!(canvas.masks.is_empty());
}

#[test]
fn damaged_masks_and_images_are_refused_or_drawn_without_a_panic() {
    let mut drawn = 0;
    for_each_seed(400, |mut dice, _| {
        let script: Vec<_> = (0..128).flat_map(|_| dice.bits().to_le_bytes()).collect();
        drawn += u32::from(fuzz::damaged(&script));
    });
    assert!((40..360).contains(&drawn), "{drawn} were drawn");
}
