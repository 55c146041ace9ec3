//! Preparing a biome ahead, registering one again, and unregistering.

use std::cell::Cell;

use allocation_counter::measure;
use multiplane::{
    Artwork, Biome, Buffer, BufferId, Canvas2d, Color, Cover, ErrorKind, Family, Feature, Fill,
    LandmarkLayer, Layer, MaskQuality, Painter, Parallax, Pen, Plane, Rect, Shape, Slot, Stamp,
    Tier, Tint, View, biomes,
};
use multiplane_recipe::Recipe;
use multiplane_tests::Rig;
use multiplane_tests::pictures::assert_same;
use multiplane_tests::specimens::{KINDS, commands, recipe, view};

thread_local! {
    static TRACES: Cell<u32> = const { Cell::new(0) };
    /// Calls of `Layer::prepare`, less those of `Layer::dispose`.
    static PREPARED: Cell<i32> = const { Cell::new(0) };
}

fn star(pen: &mut Pen<'_>, points: u32) {
    TRACES.set(TRACES.get() + 1);
    let corner = |index: u32| {
        let (sin, cos) = (index as f32 * std::f32::consts::PI / points as f32).sin_cos();
        let radius = [48.0, 20.0][index as usize % 2];
        [50.0 + radius * cos, 50.0 + radius * sin]
    };
    pen.polygon(&Vec::from_iter((0..2 * points).map(corner)));
}

const fn plane(id: &'static str) -> Plane<'static> {
    Plane::new(id, Slot::Back, 0.5, Tint::Color(Color::hex(0xffffff)))
}

struct Counted(Plane<'static>);

impl Layer for Counted {
    fn plane(&self) -> &Plane<'_> {
        &self.0
    }
    fn draw(&self, _: &mut Painter<'_>) {}
    fn prepare(&self) {
        PREPARED.set(PREPARED.get() + 1);
    }
    fn dispose(&self) {
        PREPARED.set(PREPARED.get() - 1);
    }
}

const STARS: Family = Family::new("stars", 1.0, [400.0; 2], &[Shape::drawn(star, 300)]);
const GEM: Family = Family::new("gem", 1.0, [40.0; 2], &[Shape::drawn(star, 4)]);
const RAMP: Shape = Shape::coverage(3, 2, &[0, 90, 255, 255, 30, 200]);
const IMAGES: Family = Family::new("images", 1.0, [200.0; 2], &[RAMP]);

/// Its gem has the masks of the second biome's, but stands elsewhere, so a crossfade fades it.
static FIRST: Biome = Biome::new(
    "first",
    &[&LandmarkLayer::new(plane("gem"), &GEM).with_position([1.0, 0.0])],
);
static SECOND: Biome = Biome::new(
    "second",
    &[
        &Counted(plane("early")),
        &LandmarkLayer::new(plane("sharp"), &STARS),
        &LandmarkLayer::new(plane("soft"), &STARS).with_blur(4.0),
        &LandmarkLayer::new(plane("image"), &IMAGES).with_blur(1.0),
        &LandmarkLayer::new(plane("gem"), &GEM),
        &Counted(plane("late")),
    ],
);

fn quality() -> MaskQuality {
    MaskQuality::new().with_largest_side(256).unwrap()
}

fn on_first(mut backdrop: Parallax<'_>) -> Parallax<'_> {
    backdrop.set_mask_quality(quality()).unwrap();
    backdrop.register(&FIRST).unwrap();
    backdrop.register(&SECOND).unwrap();
    backdrop.set_biome("first").unwrap();
    backdrop
}

/// Returns the calls that it took.
fn finish(backdrop: &mut Parallax<'_>, id: &str) -> usize {
    let ready = (1..10_000).find(|_| backdrop.prepare(id).unwrap());
    ready.expect("preparing ends")
}

fn at(frame: usize) -> View {
    view([160, 128], [3.0 * frame as f64, frame as f64 % 5.0], 0.5)
}

/// Notes what a canvas that keeps buffers is sent.
#[derive(Default)]
struct Keeper {
    buffers: Vec<(String, BufferId, Rect, u8)>,
    masks: Vec<Vec<u8>>,
}

impl Keeper {
    fn sent(backdrop: &Parallax<'_>, view: &View) -> Self {
        let mut keeper = Self::default();
        backdrop.draw(&mut keeper, view).unwrap();
        keeper
    }

    fn unseen_rows(&self) -> u32 {
        let unseen = self.buffers.iter().filter(|buffer| buffer.3 == 0);
        unseen.map(|buffer| buffer.2.height()).sum()
    }
}

impl Canvas2d for Keeper {
    fn fill(&mut self, _: &Fill) {}
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let (layer, alpha) = (buffer.layer().to_owned(), buffer.paint().color().a);
        self.buffers
            .push((layer, buffer.id(), buffer.bounds(), alpha));
        Some(buffer.bounds())
    }
    fn stamp(&mut self, stamp: &Stamp<'_>) {
        self.masks.push(stamp.mask().texels().to_vec());
    }
    fn cover(&mut self, _: &Cover<'_>) {}
    fn blit(&mut self, _: &Buffer<'_>) {}
    fn can(&self, feature: Feature) -> bool {
        feature == Feature::Keeping
    }
}

#[test]
fn masks_baked_in_pieces_are_those_baked_at_once() {
    let needed = SECOND.storage_needed(quality()).unwrap();
    let mut storage = vec![0xa5; needed];
    let mut other_storage = storage.clone();
    for both in [
        [Parallax::new(), Parallax::new()],
        [&mut storage, &mut other_storage].map(|bytes| Parallax::with_storage(bytes)),
    ] {
        let [mut backdrop, mut direct] = both.map(on_first);
        direct.set_biome("second").unwrap();
        // Three large masks, each of which takes several calls, and then the warming.
        assert!(finish(&mut backdrop, "second") > 3 * 5 + 32);
        backdrop.set_biome("second").unwrap();
        assert_eq!(backdrop.mask_bytes(), direct.mask_bytes());
        for zoom in [2.0, 0.3, 0.05] {
            let view = view([160, 128], [0.0; 2], zoom);
            let [ahead, at_once] = [&backdrop, &direct].map(|it| Keeper::sent(it, &view).masks);
            assert!(ahead.len() == 4 && ahead == at_once, "at zoom {zoom}");
            let [ahead, at_once] = [&backdrop, &direct].map(|it| Rig::SKIA.draw(it, &view));
            assert_same(&at_once, &ahead, zoom);
        }
    }
}

#[test]
fn a_prepared_crossfade_reads_no_shape_and_allocates_nothing() {
    let mut backdrop = on_first(Parallax::new());
    finish(&mut backdrop, "second");
    let traces = TRACES.get();
    let heap = measure(|| {
        backdrop.crossfade("first", "second", 0.1).unwrap();
        backdrop.set_biome("first").unwrap();
        backdrop.crossfade("second", "first", 0.1).unwrap();
        backdrop.set_biome("second").unwrap();
    });
    assert_eq!((TRACES.get(), heap.count_total), (traces, 0));
    assert_eq!(PREPARED.get(), 2);
}

#[test]
fn a_keeping_canvas_gets_a_few_more_rows_on_each_frame_and_others_get_nothing() {
    let mut backdrop = on_first(Parallax::new());
    let stream = |backdrop: &Parallax<'_>| commands(backdrop, &at(0), |it| Some(it.to_string()));
    let (before, mut rows) = (stream(&backdrop), 0);
    while !backdrop.prepare("second").unwrap() {
        let now = Keeper::sent(&backdrop, &at(0)).unseen_rows();
        assert!((rows..=rows + 4 * 128 / 32).contains(&now), "{rows}, {now}");
        rows = now;
        assert_eq!(stream(&backdrop), before);
        assert_eq!(backdrop.active_biome_id(), Some("first"));
    }
    // The start of a fade hides the layers too, and must not let the canvas reclaim them.
    for amount in [0.0, 0.0001] {
        backdrop.crossfade("first", "second", amount).unwrap();
        assert_eq!(Keeper::sent(&backdrop, &at(0)).unseen_rows(), rows);
        assert_eq!(stream(&backdrop), before);
    }
    backdrop.set_biome("second").unwrap();
    let shown = Keeper::sent(&backdrop, &at(0));
    let steady = shown.buffers[1..5].iter().map(|buffer| buffer.2.height());
    assert_eq!((steady.sum::<u32>(), shown.unseen_rows()), (rows, 0));
}

#[test]
fn preparing_never_changes_the_picture() {
    for rig in [Rig::SKIA, Rig::HANDHELD] {
        let [mut ahead, mut plain] = [(); 2].map(|()| {
            let mut backdrop = on_first(Parallax::new());
            let kinds = Recipe::parse(&recipe(&KINDS)).unwrap();
            backdrop.register_owned(kinds).unwrap();
            backdrop
        });
        let (mut screen, mut amount) = (rig.screen(), 0.0);
        for frame in 0.. {
            if ahead.prepare("specimen").unwrap() {
                for backdrop in [&mut ahead, &mut plain] {
                    backdrop.crossfade("first", "specimen", amount).unwrap();
                }
                amount += 0.25;
            }
            let kept = screen.draw(&ahead, &at(frame));
            assert_same(&rig.draw(&plain, &at(frame)), &kept, frame);
            if amount > 1.0 {
                break;
            }
        }
    }
}

#[test]
fn any_call_may_interrupt_preparing() {
    type Call = fn(&mut Parallax<'_>);
    let calls: [Call; 8] = [
        |it| it.crossfade("first", "second", 0.5).unwrap(),
        |it| it.set_biome("second").unwrap(),
        |it| it.register(&SECOND).unwrap(),
        |it| it.register(&FIRST).unwrap(),
        |it| it.unregister("first").unwrap(),
        |it| {
            it.set_mask_quality(quality().with_sharp_zoom(1.0).unwrap())
                .unwrap()
        },
        |it| it.set_perf_tier(Tier::Mid),
        |it| it.dispose(),
    ];
    let mut storage = vec![0; SECOND.storage_needed(quality()).unwrap()];
    for (index, call) in calls.into_iter().enumerate() {
        let mut plain = on_first(Parallax::new());
        call(&mut plain);
        let between = Rig::SKIA.draw(&plain, &at(0));
        plain.set_biome("second").unwrap();
        let (after, bytes) = (Rig::SKIA.draw(&plain, &at(0)), plain.mask_bytes());
        drop(plain);
        for (calls, lent) in [(3, true), (20, false), (20, true), (200, false)] {
            let mut ahead = on_first(match lent {
                true => Parallax::with_storage(&mut storage),
                false => Parallax::new(),
            });
            (0..calls).for_each(|_| _ = ahead.prepare("second").unwrap());
            call(&mut ahead);
            assert_same(&between, &Rig::SKIA.draw(&ahead, &at(0)), index);
            finish(&mut ahead, "second");
            ahead.set_biome("second").unwrap();
            assert_same(&after, &Rig::SKIA.draw(&ahead, &at(0)), index);
            assert_eq!((ahead.mask_bytes(), PREPARED.get()), (bytes, 2));
        }
        assert_eq!(PREPARED.get(), 0);
    }
}

#[test]
fn naming_the_active_biome_frees_the_prepared_one_and_a_third_waits() {
    let mut backdrop = on_first(Parallax::new());
    let alone = backdrop.mask_bytes();
    finish(&mut backdrop, "second");
    backdrop.set_biome("first").unwrap();
    assert!(backdrop.mask_bytes() > alone);
    assert_eq!(backdrop.prepare("first"), Ok(true));
    assert_eq!((backdrop.mask_bytes(), PREPARED.get()), (alone, 0));

    backdrop.crossfade("first", "second", 0.5).unwrap();
    let both = backdrop.mask_bytes();
    assert_eq!(backdrop.prepare("second"), Ok(true));
    assert!((0..99).all(|_| backdrop.prepare(biomes::REEF.id()) == Ok(false)));
    assert_eq!(backdrop.mask_bytes(), both);
    assert!(backdrop.prepare("atlantis").is_err());
}

#[test]
fn too_little_storage_gives_the_error_that_a_crossfade_would() {
    let mut storage = vec![0; SECOND.storage_needed(quality()).unwrap() * 2 / 3];
    let mut backdrop = on_first(Parallax::with_storage(&mut storage));
    let (picture, bytes) = (Rig::SKIA.draw(&backdrop, &at(0)), backdrop.mask_bytes());
    let error = (0..999)
        .find_map(|_| backdrop.prepare("second").err())
        .unwrap();
    assert!(matches!(error.kind(), ErrorKind::Storage { .. }));
    assert_eq!(backdrop.crossfade("first", "second", 0.5), Err(error));
    assert_eq!((backdrop.mask_bytes(), PREPARED.get()), (bytes, 0));
    assert_same(&picture, &Rig::SKIA.draw(&backdrop, &at(0)), "after");
}

#[test]
fn a_change_of_tier_keeps_each_buffers_id() {
    let mut backdrop = on_first(Parallax::new());
    let high = Keeper::sent(&backdrop, &at(0)).buffers;
    backdrop.set_perf_tier(Tier::Mid);
    assert_eq!(Keeper::sent(&backdrop, &at(0)).buffers, high);
}

#[test]
fn registering_again_bakes_only_the_masks_that_changed() {
    static CHANGED: Biome = Biome::new(
        "second",
        &[
            &LandmarkLayer::new(plane("gem"), &GEM).with_blur(1.0),
            &LandmarkLayer::new(plane("moved"), &STARS).with_position([9.0, 9.0]),
        ],
    );
    let mut backdrop = on_first(Parallax::new());
    backdrop.set_biome("second").unwrap();
    let heap = measure(|| backdrop.register(&CHANGED).unwrap());
    let stays = Artwork::new(&STARS).bake(quality()).unwrap().len();
    assert!(
        (1..stays as u64 / 2).contains(&heap.bytes_total),
        "{heap:?}"
    );
}

#[test]
fn unregistering_gives_the_memory_back() {
    let mut backdrop = on_first(Parallax::new());
    let visit = |backdrop: &mut Parallax<'_>, calls| {
        let kinds = Recipe::parse(&recipe(&KINDS)).unwrap();
        backdrop.register_owned(kinds).unwrap();
        (0..calls).for_each(|_| _ = backdrop.prepare("specimen").unwrap());
        if calls == 0 {
            backdrop.crossfade("specimen", "first", 0.2).unwrap();
        }
        backdrop.unregister("specimen").unwrap();
    };
    // The first visit grows the system's tables.
    visit(&mut backdrop, 0);
    for calls in [0, 1, 200] {
        let heap = measure(|| visit(&mut backdrop, calls));
        assert!(
            heap.bytes_max > 10_000 && heap.bytes_current == 0,
            "{heap:?}"
        );
        assert_eq!(backdrop.active_biome_id(), Some("first"));
    }
    let error = backdrop.unregister("specimen").unwrap_err();
    assert_eq!(error.to_string(), "there is no biome `specimen`");
    backdrop.unregister("first").unwrap();
    assert_eq!(
        (backdrop.active_biome_id(), backdrop.mask_bytes()),
        (None, 0)
    );
}
