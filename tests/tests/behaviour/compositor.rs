//! The compositor draws only what is seen, keeps only what it needs, and keeps it through changes.

use std::cell::Cell;

use multiplane::{Parallax, Slot, Tier};
use multiplane_raster::{Compositor, Depth, Dither, PixelFormat, Surface};
use multiplane_recipe::Recipe;
use multiplane_tests::specimens::{KINDS, backdrop, recipe, showing, view};

use crate::watch::watch;

thread_local!(static TOUCHED: Cell<u32> = const { Cell::new(0) });

/// Counts the pixels that are read, and the colours with any red that are written.
struct Counted;

impl PixelFormat for Counted {
    type Pixel = [u8; 4];

    fn pack(rgba: [u8; 4], _: Dither) -> [u8; 4] {
        TOUCHED.set(TOUCHED.get() + u32::from(rgba[0] > 0));
        rgba
    }

    fn unpack(pixel: [u8; 4]) -> [u8; 4] {
        TOUCHED.set(TOUCHED.get() + 1);
        pixel
    }
}

/// The work of the second frame, which is drawn in parts of `rows`, as strips or else as bands.
fn touched(backdrop: &Parallax<'_>, depth: Depth, rows: u32, as_strips: bool) -> u32 {
    let mut compositors =
        Vec::from_iter((0..64 / rows).map(|_| Compositor::on_heap(depth, 1 << 24)));
    let mut pixels = vec![[0; 4]; 200 * rows as usize];
    for camera in [0.0, 7.0] {
        TOUCHED.set(0);
        for (index, top) in (0..64).step_by(rows as usize).enumerate() {
            let surface = Surface::<Counted>::new(&mut pixels, 200, rows).unwrap();
            let (surface, index) = if as_strips {
                (surface.into_strip(top), 0)
            } else {
                (surface.into_band(top), index)
            };
            let canvas = &mut compositors[index].canvas(surface).unwrap();
            backdrop
                .draw_slots(
                    canvas,
                    &[Slot::Back, Slot::Near],
                    &view([200, 64], [camera, 0.0], 1.0),
                )
                .unwrap();
        }
    }
    TOUCHED.get()
}

#[test]
fn what_a_nearer_slot_hides_is_never_touched_the_sky_included() {
    let scene = |opacity: f64| {
        let fog = "kind = 'fbm'; slot = 'back'; scale = 30; parallax = 0.4; opacity = 0.5";
        let wall = format!(
            "kind = 'ridge'; slot = 'near'; ground = -100; height = 0; tint = '#0f0'; opacity = {opacity}"
        );
        showing(&recipe(&[fog, &wall]).replace("sky = '#000'", "sky = ['#400', '#f00']"))
    };
    for depth in [Depth::Eight, Depth::Four] {
        for (rows, as_strips) in [(64, false), (16, true), (16, false)] {
            assert_eq!(
                touched(&scene(1.0), depth, rows, as_strips),
                0,
                "{depth:?} in {rows} rows"
            );
            assert!(touched(&scene(0.9), depth, rows, as_strips) > 1000);
        }
    }
}

#[test]
fn haze_and_a_small_sun_take_a_small_part_of_a_view() {
    let view = view([1920, 1080], [0.0; 2], 1.0);
    let bytes = |layers: &[&str]| {
        let mut compositor = Compositor::new();
        watch(&mut compositor, true, &backdrop(layers), &view)
            .2
            .unwrap();
        compositor.buffer_bytes()
    };
    let share = |layer| (bytes(&[layer]) - bytes(&[])) as f64 / (1920.0 * 1080.0);
    assert!(share("kind = 'fbm'; contrast = 0; band = [-500, 500]") < 0.06);
    assert!(share("kind = 'landmark'; family = 'wedges'; size = 104") < 0.1);
    assert!(share("kind = 'fine_grain'") > 1.0);
}

#[test]
fn layers_that_stay_are_not_repainted_when_the_tier_drops_or_the_window_narrows() {
    for depth in [Depth::Eight, Depth::Four] {
        let mut backdrop = backdrop(&[KINDS[4], &format!("{}; min_tier = 'low'", KINDS[0])]);
        let mut compositor = Compositor::on_heap(depth, 1 << 24);
        let mut painted = |backdrop: &Parallax<'_>, width| {
            watch(
                &mut compositor,
                true,
                backdrop,
                &view([width, 200], [0.0; 2], 1.0),
            )
            .0
        };
        assert!(painted(&backdrop, 400) > 0);
        for tier in [Tier::Low, Tier::Low, Tier::Low, Tier::High] {
            backdrop.set_perf_tier(tier);
            assert_eq!(painted(&backdrop, 400), 0, "{depth:?} on {tier}");
        }
        assert!((300..400).rev().all(|width| painted(&backdrop, width) == 0));
    }
}

#[test]
fn a_window_that_grows_paints_only_its_new_edges() {
    let (backdrop, mut compositor) = (backdrop(&[KINDS[0]]), Compositor::new());
    let mut painted = |size| watch(&mut compositor, true, &backdrop, &view(size, [0.0; 2], 1.0)).0;
    let first = painted([200, 100]);
    let more: u32 = (1..=60)
        .map(|step| painted([200 + 40 * step, 100 + 4 * step]))
        .sum();
    assert!(first + more < 2600 * 340 * 3 / 2, "{more}");
}

#[test]
fn registering_a_changed_biome_paints_only_the_layers_that_changed() {
    let [sun, wood, fog] = [(8, "sun"), (0, "wood"), (4, "fog")]
        .map(|(kind, id)| format!("{}; id = '{id}'", KINDS[kind]));
    let view = view([400, 200], [0.0; 2], 1.0);
    let alone = watch(&mut Compositor::new(), true, &backdrop(&[&sun]), &view).0;

    let (mut backdrop, mut compositor) = (backdrop(&[&wood, &fog]), Compositor::new());
    watch(&mut compositor, true, &backdrop, &view).2.unwrap();
    let changed = recipe(&[&sun, &fog, &format!("{wood}; tint = '#f00'")]);
    backdrop
        .register_owned(Recipe::parse(&changed).unwrap())
        .unwrap();
    assert_eq!(watch(&mut compositor, true, &backdrop, &view).0, alone);
}
