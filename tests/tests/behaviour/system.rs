//! The calls of the parallax system, watched through layers that count them.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use multiplane::{
    Biome, Blend, Color, Command, ErrorKind, Layer, MaskQuality, Painter, Palette, Parallax, Plane,
    Recorder, Sky, Slot, Tier, Tint, View, biomes,
};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{Difference, assert_same, pixel};
use multiplane_tests::specimens::{built_in, commands, view};

/// A layer of a user's own.
struct Spy {
    plane: Plane<'static>,
    prepared: AtomicU32,
    disposed: AtomicU32,
}

impl Layer for Spy {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        painter.solid(painter.area());
    }

    fn prepare(&self) {
        self.prepared.fetch_add(1, Relaxed);
    }

    fn dispose(&self) {
        self.disposed.fetch_add(1, Relaxed);
    }
}

struct Watched {
    biome: &'static Biome<'static>,
    spies: &'static [Spy],
}

impl Watched {
    fn new(id: &'static str, planes: &[Plane<'static>]) -> Self {
        let spy = |&plane| Spy {
            plane,
            prepared: 0.into(),
            disposed: 0.into(),
        };
        let spies = &*Vec::from_iter(planes.iter().map(spy)).leak();
        let layers = Vec::from_iter(spies.iter().map(|spy| spy as &dyn Layer)).leak();
        Self {
            biome: Box::leak(Biome::new(id, layers).into()),
            spies,
        }
    }

    fn shown(&self) -> Parallax<'static> {
        let mut backdrop = Parallax::new();
        backdrop.register(self.biome).unwrap();
        backdrop.set_biome(self.biome.id()).unwrap();
        backdrop
    }

    /// Checks how often each layer was prepared and disposed of.
    #[track_caller]
    fn assert_calls(&self, calls: [u32; 2]) {
        for spy in self.spies {
            assert_eq!(
                [spy.prepared.load(Relaxed), spy.disposed.load(Relaxed)],
                calls
            );
        }
    }
}

fn plane(id: &'static str, slot: Slot) -> Plane<'static> {
    Plane::new(id, slot, 1.0, Tint::Color(Color::hex(0xffffff)))
}

fn pair(id: &'static str) -> Watched {
    Watched::new(
        id,
        &[
            plane("stamp_hills", Slot::Back),
            plane("fine_grain", Slot::Fg),
        ],
    )
}

fn small() -> View {
    view([96, 64], [0.0; 2], 0.2)
}

fn layer_id(command: Command<'_>) -> Option<String> {
    match command {
        Command::Buffer { layer, .. } => Some(layer.to_owned()),
        _ => None,
    }
}

fn drawn(backdrop: &Parallax<'_>) -> Vec<String> {
    commands(backdrop, &small(), layer_id)
}

#[test]
fn setting_a_biome_disposes_of_the_old_layers_and_prepares_each_new_one() {
    let (old, new) = (pair("old"), pair("new"));
    let mut backdrop = old.shown();
    backdrop.register(new.biome).unwrap();
    old.assert_calls([1, 0]);
    new.assert_calls([0, 0]);

    // Even a layer that the tier drops is prepared.
    backdrop.set_perf_tier(Tier::Low);
    backdrop.set_biome("new").unwrap();
    old.assert_calls([1, 1]);
    new.assert_calls([1, 0]);
    assert_eq!(backdrop.active_biome_id(), Some("new"));
    drop(backdrop);
    new.assert_calls([1, 1]);
}

#[test]
fn setting_the_active_biome_does_nothing() {
    let watched = pair("only");
    let mut backdrop = watched.shown();
    (0..3).for_each(|_| backdrop.set_biome("only").unwrap());
    watched.assert_calls([1, 0]);
}

#[test]
fn an_unknown_id_is_named_and_the_old_biome_goes_on() {
    let watched = pair("old");
    let mut backdrop = watched.shown();
    let error = backdrop.set_biome("atlantis").unwrap_err();
    assert_eq!(error.to_string(), "there is no biome `atlantis`");
    assert!(backdrop.crossfade("old", "atlantis", 0.5).is_err());
    watched.assert_calls([1, 0]);
    assert_eq!(drawn(&backdrop), ["stamp_hills", "fine_grain"]);
}

#[test]
fn a_bad_biome_names_its_layer_and_replaces_nothing() {
    let watched = pair("old");
    let mut backdrop = watched.shown();
    let bad = Watched::new("old", &[plane("mist", Slot::Mid).with_opacity(1.5)]);
    let error = backdrop.register(bad.biome).unwrap_err();
    assert_eq!(
        error.to_string(),
        "layer `mist`: opacity is 1.5, but the limits are 0 to 1"
    );
    watched.assert_calls([1, 0]);
    assert_eq!(drawn(&backdrop), ["stamp_hills", "fine_grain"]);
}

#[test]
fn too_little_storage_says_how_much_before_any_disposal() {
    let needed = biomes::CAVERN.storage_needed(MaskQuality::new()).unwrap();
    let (watched, mut storage) = (pair("old"), vec![0; needed]);
    let mut backdrop = Parallax::with_storage(&mut storage[1..]);
    backdrop.register(watched.biome).unwrap();
    backdrop.register(&biomes::CAVERN).unwrap();
    backdrop.set_biome("old").unwrap();
    let error = backdrop.set_biome("cavern").unwrap_err();
    assert!(matches!(*error.kind(), ErrorKind::Storage { needed: said, .. } if said == needed));
    watched.assert_calls([1, 0]);
    assert_eq!(backdrop.active_biome_id(), Some("old"));
    drop(backdrop);

    let mut backdrop = Parallax::with_storage(&mut storage);
    backdrop.register(&biomes::CAVERN).unwrap();
    backdrop.set_biome("cavern").unwrap();
    let [lent, owned] =
        [&backdrop, &built_in("cavern")].map(|backdrop| Rig::SKIA.draw(backdrop, &small()));
    assert_same(&owned, &lent, "lent storage");
}

#[test]
fn the_tier_starts_high_and_neither_prepares_nor_disposes() {
    let watched = pair("only");
    let mut backdrop = watched.shown();
    assert_eq!(
        (backdrop.perf_tier(), backdrop.active_layer_count()),
        (Tier::High, 2)
    );
    for (tier, count) in [
        (Tier::Low, 1),
        (Tier::Low, 1),
        (Tier::Mid, 1),
        (Tier::High, 2),
    ] {
        backdrop.set_perf_tier(tier);
        assert_eq!(backdrop.active_layer_count(), count);
    }
    watched.assert_calls([1, 0]);
}

#[test]
fn each_tier_keeps_its_layers() {
    let planes = [
        plane("stamp_fine_grain", Slot::Back).with_depth(-9.0),
        plane("stamp_always", Slot::Back)
            .with_depth(-8.0)
            .with_min_tier(Tier::Low),
        plane("stamp_second", Slot::Back).with_depth(1.0),
        plane("stamp_first", Slot::Back),
        plane("fbm_a", Slot::Back),
        plane("fbm_b", Slot::Back),
        plane("stars_high", Slot::Back).with_min_tier(Tier::High),
        plane("stars_a", Slot::Back),
        plane("my_stamp_", Slot::Mid),
        plane("stamp_mid", Slot::Mid),
        plane("far_dust_streaks", Slot::Fg),
        plane("dust_streaks_kept", Slot::Fg).with_min_tier(Tier::Mid),
    ];
    let mut backdrop = Watched::new("tiers", &planes).shown();
    assert_eq!(drawn(&backdrop).len(), planes.len());
    backdrop.set_perf_tier(Tier::Mid);
    assert_eq!(
        drawn(&backdrop).join(" "),
        "stamp_always stamp_first fbm_a fbm_b stars_a stamp_second my_stamp_ stamp_mid dust_streaks_kept"
    );
    backdrop.set_perf_tier(Tier::Low);
    assert_eq!(
        drawn(&backdrop).join(" "),
        "stamp_always stamp_first fbm_a stars_a stamp_mid"
    );
}

#[test]
fn the_filter_does_not_run_on_each_frame() {
    /// A layer whose id changes behind the system's back.
    struct Turncoat([Plane<'static>; 2], AtomicU32);

    impl Layer for Turncoat {
        fn plane(&self) -> &Plane<'_> {
            &self.0[self.1.load(Relaxed) as usize]
        }

        fn draw(&self, _: &mut Painter<'_>) {}
    }

    let layer = Turncoat(
        ["stamp_a", "fine_grain"].map(|id| plane(id, Slot::Mid)),
        0.into(),
    );
    let layers: [&dyn Layer; 1] = [&layer];
    let biome = Biome::new("turncoat", &layers);
    let mut backdrop = Parallax::new();
    backdrop.register(&biome).unwrap();
    backdrop.set_biome("turncoat").unwrap();
    backdrop.set_perf_tier(Tier::Low);

    layer.1.store(1, Relaxed);
    backdrop.set_perf_tier(Tier::Low);
    assert_eq!(drawn(&backdrop), ["fine_grain"]);
    backdrop.set_perf_tier(Tier::Mid);
    backdrop.set_perf_tier(Tier::Low);
    assert!(drawn(&backdrop).is_empty());
}

#[test]
fn a_slot_draws_its_own_layers_by_depth_then_in_the_biomes_order() {
    let mid = |id, depth| plane(id, Slot::Mid).with_depth(depth);
    let planes = [
        mid("last", 2.0),
        mid("tie_z", 0.0),
        plane("fg", Slot::Fg),
        mid("tie_a", -0.0),
        mid("first", -1.0),
    ];
    let backdrop = Watched::new("order", &planes).shown();
    let mut recorder = Recorder::new();
    backdrop
        .draw_slot(&mut recorder, Slot::Mid, &small())
        .unwrap();
    let ids: Vec<_> = recorder
        .recording()
        .unwrap()
        .commands()
        .filter_map(layer_id)
        .collect();
    assert_eq!(ids, ["first", "tie_z", "tie_a", "last"]);
}

#[test]
fn four_calls_draw_what_one_does() {
    let (backdrop, view) = (built_in("sunrise"), small());
    for rig in Rig::USUAL {
        let whole = rig.draw(&backdrop, &view);
        let under = multiplane_tests::pictures::flat([96, 64], [0; 4]);
        let by_slot = rig.screen().draw_over(under, &|canvas| {
            Slot::ALL
                .into_iter()
                .for_each(|slot| backdrop.draw_slot(canvas, slot, &view).unwrap());
        });
        assert_same(&whole, &by_slot, format_args!("{rig:?}"));
    }
}

#[test]
fn disposing_frees_the_masks_and_forgets_the_biome() {
    let watched = pair("only");
    let mut backdrop = watched.shown();
    backdrop.dispose();
    backdrop.dispose();
    watched.assert_calls([1, 1]);
    backdrop.set_biome("only").unwrap();
    watched.assert_calls([2, 1]);

    backdrop.set_biome("cavern").unwrap();
    assert!(backdrop.mask_bytes() > 0);
    backdrop.dispose();
    for backdrop in [backdrop, Parallax::new()] {
        assert_eq!(backdrop.active_biome_id(), None);
        assert_eq!(
            [backdrop.active_layer_count(), backdrop.mask_bytes()],
            [0, 0]
        );
        assert!(commands(&backdrop, &small(), |_| Some(())).is_empty());
    }
}

#[test]
fn systems_are_independent() {
    let (mut first, second) = (built_in("reef"), built_in("reef"));
    let before = Rig::SKIA.draw(&second, &small());
    first.set_palette("night").unwrap();
    first.set_perf_tier(Tier::Low);
    first.dispose();
    assert_same(
        &before,
        &Rig::SKIA.draw(&second, &small()),
        "the other system",
    );
}

#[test]
fn a_canvas_that_lacks_a_blend_mode_says_so_and_draws_the_rest() {
    let planes = [
        plane("wash", Slot::Back).with_composite(Blend::Overlay),
        // Faint, or it would hide the other if that were drawn.
        plane("plain", Slot::Fg).with_opacity(0.2),
    ];
    let (backdrop, view) = (Watched::new("rare", &planes).shown(), small());
    let under = multiplane_tests::pictures::flat([96, 64], [0; 4]);
    let picture = Rig::HANDHELD.screen().draw_over(under, &|canvas| {
        let error = backdrop.draw(canvas, &view).unwrap_err();
        assert_eq!(
            (error.kind(), error.layer()),
            (&ErrorKind::UnsupportedBlend(Blend::Overlay), Some("wash"))
        );
    });
    let alone = Rig::HANDHELD.draw(&Watched::new("plain", &planes[1..]).shown(), &view);
    assert_same(&alone, &picture, "the layer that can be drawn");
    assert!(pixel(&picture, 0, 0)[1].abs_diff(51) <= 4);
}

#[test]
fn palettes_swap_and_blend_on_every_tier() {
    const DAY: Palette = Palette::new(&[("sky", Color::rgb(200, 100, 0))]);
    const NIGHT: Palette = Palette::new(&[("sky", Color::rgb(0, 20, 80))]);
    static BIOME: Biome = Biome::new("sky", &[])
        .with_sky(Sky::Solid(Tint::Named("sky")))
        .with_palette(DAY)
        .with_other_palettes(&[("night", NIGHT)]);
    let mut backdrop = Parallax::new();
    backdrop.register(&BIOME).unwrap();
    backdrop.set_biome("sky").unwrap();
    let sky = |backdrop: &Parallax<'_>| pixel(&Rig::SKIA.draw(backdrop, &small()), 0, 0);

    for tier in Tier::ALL {
        backdrop.set_perf_tier(tier);
        backdrop.set_palette("default").unwrap();
        assert_eq!(sky(&backdrop), [200, 100, 0, 255]);
        backdrop.set_palette("night").unwrap();
        assert_eq!(sky(&backdrop), [0, 20, 80, 255]);
        backdrop.blend_palettes(DAY, "night", 0.25).unwrap();
        assert_eq!(sky(&backdrop), [150, 80, 20, 255]);
    }
    assert_eq!(
        backdrop.set_palette("noon").unwrap_err().to_string(),
        "there is no palette `noon`"
    );
    assert_eq!(sky(&backdrop), [150, 80, 20, 255]);
}

#[test]
fn a_crossfade_prepares_each_biome_once() {
    let (old, new) = (pair("old"), pair("new"));
    let mut backdrop = old.shown();
    backdrop.register(new.biome).unwrap();
    for step in 0..=10 {
        backdrop
            .crossfade("old", "new", f64::from(step) / 10.0)
            .unwrap();
    }
    old.assert_calls([1, 0]);
    backdrop.set_biome("new").unwrap();
    old.assert_calls([1, 1]);
    new.assert_calls([1, 0]);
}

#[test]
fn a_crossfade_has_no_pop() {
    let mut backdrop = built_in("sunrise");
    let mut screen = Rig::SKIA.screen();
    let mut last = screen.draw(&backdrop, &small());
    for step in 0..=100 {
        backdrop
            .crossfade("sunrise", "forest", f64::from(step) / 100.0)
            .unwrap();
        let next = screen.draw(&backdrop, &small());
        let change = Difference::between(&last, &next);
        assert!(
            change.worst <= if step == 0 { 0.0 } else { 16.0 },
            "step {step}: {change}"
        );
        last = next;
    }
    assert_same(
        &Rig::SKIA.draw(&built_in("forest"), &small()),
        &last,
        "the end",
    );
}
