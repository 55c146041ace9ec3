//! What the heap sees. This program counts each thread's allocations.

use allocation_counter::measure;
use multiplane::{
    Adjustment, Color, Motion, Palette, PaletteChoice, Parallax, Part, Slot, Tint, View,
};
use multiplane_embedded_graphics::{EgRenderer, Surface, format};
use multiplane_tests::specimens::{KINDS, backdrop, built_in, recipe, view};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;

/// Both backends, with a frame each.
struct Backends {
    skia: (SkiaRenderer, Pixmap),
    handheld: (EgRenderer<'static>, Vec<u16>),
    size: [u32; 2],
}

impl Backends {
    fn new(size: [u32; 2]) -> Self {
        let [width, height] = size;
        Self {
            skia: (SkiaRenderer::new(), Pixmap::new(width, height).unwrap()),
            handheld: (EgRenderer::new(), vec![0; (width * height) as usize]),
            size,
        }
    }

    fn draw_skia(&mut self, backdrop: &Parallax<'_>, view: &View) {
        let (renderer, pixmap) = &mut self.skia;
        backdrop.draw(&mut renderer.canvas(pixmap), view).unwrap();
    }

    fn draw(&mut self, backdrop: &Parallax<'_>, view: &View) {
        self.draw_skia(backdrop, view);
        let (renderer, pixels) = &mut self.handheld;
        let frame = Surface::<format::Rgb565>::new(pixels, self.size[0], self.size[1]).unwrap();
        backdrop
            .draw(&mut renderer.canvas(frame).unwrap(), view)
            .unwrap();
    }

    /// Pans, zooms on some frames, and changes the motion now and then. Frame 0 shows every layer.
    fn view(&self, frame: u32) -> View {
        let along = f64::from(frame);
        let zoom = 0.06 * 1.2_f64.powi((frame / 10 % 20) as i32);
        let view = view(self.size, [4.0 * along, 50.0 * (along / 40.0).sin()], zoom);
        let motion = [Motion::Snapped, Motion::Smooth][(frame / 75 % 2) as usize];
        view.with_time(along / 60.0).unwrap().with_motion(motion)
    }

    fn play(&mut self, backdrop: &mut Parallax<'_>, frame: u32) {
        let dusk = f64::from(frame % 100) / 100.0;
        backdrop
            .blend_palettes(PaletteChoice::Default, "night", dusk)
            .unwrap();
        self.draw(backdrop, &self.view(frame));
    }
}

#[test]
fn a_thousand_frames_allocate_nothing() {
    let built_in = multiplane::biomes::ALL
        .iter()
        .map(|biome| built_in(biome.id()));
    for mut backdrop in built_in.chain([backdrop(&KINDS)]) {
        let mut backends = Backends::new([96, 80]);
        let first = measure(|| {
            // A layer has its first draw only once it has a colour, and is within the work budget.
            for frame in [0, 50, 150] {
                backends.play(&mut backdrop, frame);
            }
            backends.draw(&backdrop, &view(backends.size, [0.0; 2], 1.0));
        });
        let rest = measure(|| (1..=1000).for_each(|frame| backends.play(&mut backdrop, frame)));
        assert!(first.count_total > 0, "the counter is not counting");
        assert_eq!(rest.count_total, 0, "{:?}", backdrop.active_biome_id());
    }
}

#[test]
fn steering_and_queries_allocate_nothing() {
    let layers = KINDS.map(|kind| format!("{kind}; presence = [[0, 1], [150, 0.4], [300, 1]]"));
    let text = format!(
        "wrap = [300, 0]\n{}",
        recipe(&layers.each_ref().map(String::as_str))
    );
    let backdrop = multiplane_tests::specimens::showing(&text);
    let (mut renderer, mut pixmap) = (SkiaRenderer::new(), Pixmap::new(96, 80).unwrap());
    let mut found = 0;
    let mut play = |frame: u32| -> Result<(), multiplane::Error> {
        let (along, color) = (f64::from(frame), Color::hex(frame * 777));
        let view = view([96, 80], [4.0 * along, 0.0], 1.0).with_seed(frame as i32 / 50);
        let view = view.with_scale(0.8)?.with_shake(along.sin(), 0.0)?;
        let adjustments = [
            Adjustment::slot(Slot::Mid)
                .with_opacity(0.9)
                .with_time(along),
            Adjustment::layer("layer_1")
                .with_tint(Tint::Color(color))
                .with_offset([along, 0.0]),
        ];
        let slots = [("sky", color)];
        let shot = backdrop
            .shot(&view)
            .with_palette(Palette::new(&slots), 0.5)?;
        let shot = shot.with_adjustments(&adjustments)?;
        let (row, canvas) = (shot.layer("layer_1")?, &mut renderer.canvas(&mut pixmap));
        row.stamps(row.visible_area(), |stamp| {
            found += u32::from(row.skyline(stamp.center[0]).is_some())
        })?;
        shot.draw_range(canvas, ..=Part::Layer("layer_1"))?;
        shot.draw_after(canvas, Part::Layer("layer_1"))
    };
    play(0).unwrap();
    let rest = measure(|| (1..200).try_for_each(&mut play).unwrap());
    assert!(rest.count_total == 0 && found > 200, "{rest:?}, {found}");
}

#[test]
fn the_rarer_blend_modes_allocate_nothing() {
    let backdrop = backdrop(&[&format!("{}; composite = 'soft-light'", KINDS[4])]);
    let mut backends = Backends::new([96, 80]);
    backends.draw_skia(&backdrop, &backends.view(0));
    let rest =
        measure(|| (1..50).for_each(|frame| backends.draw_skia(&backdrop, &backends.view(frame))));
    assert_eq!(rest.count_total, 0);
}

#[test]
fn buffers_take_at_most_a_byte_and_a_quarter_a_pixel() {
    let backdrop =
        multiplane_tests::specimens::showing(include_str!("../../examples/recipes/desktop.toml"));
    let mut backends = Backends::new([1920, 1080]);
    let heap = measure(|| backends.draw_skia(&backdrop, &view([1920, 1080], [0.0; 2], 1.0)));
    assert!(heap.bytes_max as f64 <= 1.25 * 4.0 * 1920.0 * 1080.0);
}

#[test]
fn biomes_with_large_masks_take_at_most_32_mb_at_1080p() {
    let mut pixmap = Pixmap::new(1920, 1080).unwrap();
    for id in ["alpine_lake", "canyon", "neon_city"] {
        let mut held = None;
        let heap = measure(|| {
            let (backdrop, renderer) = held.insert((built_in(id), SkiaRenderer::new()));
            let view = view([1920, 1080], [0.0; 2], 1.0);
            (backdrop.draw(&mut renderer.canvas(&mut pixmap), &view)).unwrap();
        });
        assert!(heap.bytes_current <= 32_000_000, "{id}: {heap:?}");
    }
}

#[test]
fn ten_thousand_biome_swaps_leave_memory_flat() {
    let mut backdrop = Parallax::new();
    for (id, kinds) in ["a", "b", "c"].into_iter().zip(KINDS.chunks(3)) {
        let text = recipe(kinds)
            .replace("specimen", id)
            .replace("size = [24, 48]", "size = [6, 12]");
        let text = text.replace("size = 70", "size = 12");
        backdrop
            .register_owned(multiplane_recipe::Recipe::parse(&text).unwrap())
            .unwrap();
    }
    let mut backends = Backends::new([16, 16]);
    let mut swap = |times| {
        for id in ["a", "b", "c"].into_iter().cycle().take(times) {
            backdrop.set_biome(id).unwrap();
            backends.draw(&backdrop, &view([16, 16], [0.0; 2], 1.0));
        }
    };
    // Long enough to meet the highest that memory goes, and a whole number of the pool's rounds.
    let early = measure(|| swap(300));
    let late = measure(|| swap(10_002));
    assert!(
        late.bytes_current.unsigned_abs() <= early.bytes_max / 2,
        "{late:?}"
    );
    assert!(late.bytes_max <= early.bytes_max, "{late:?}");
}

#[test]
fn a_canvas_frees_the_buffers_of_a_biome_that_has_gone() {
    let (mut backdrop, [mut used, mut fresh]) =
        (built_in("sunrise"), [[96, 80]; 2].map(Backends::new));
    used.play(&mut backdrop, 0);
    backdrop.set_biome("reef").unwrap();
    for frame in 0..4 {
        used.play(&mut backdrop, frame);
        fresh.play(&mut backdrop, frame);
    }
    assert_eq!(used.skia.0.buffer_bytes(), fresh.skia.0.buffer_bytes());
    assert_eq!(
        used.handheld.0.buffer_bytes(),
        fresh.handheld.0.buffer_bytes()
    );
}

#[test]
#[ignore = "takes minutes: run it with --release"]
fn a_million_frames_leave_memory_flat() {
    use multiplane::biomes::ALL;
    let (mut backdrop, mut backends) = (built_in("sunrise"), Backends::new([48, 32]));
    let mut held = 0;
    let laps = Vec::from_iter((0..10).map(|lap| {
        let heap = measure(|| {
            for frame in 0..100_000 {
                // Each lap visits every biome, and fades into the next.
                let [from, to] =
                    [0, 1].map(|next| ALL[(frame / 5000 + next) as usize % ALL.len()].id());
                backdrop
                    .crossfade(from, to, (f64::from(frame % 5000) / 100.0 - 49.0).max(0.0))
                    .unwrap();
                backends.play(&mut backdrop, lap * 100_000 + frame);
            }
        });
        held += heap.bytes_current;
        held
    }));
    println!("bytes gained since the start, after each 100,000 frames: {laps:?}");
    assert!(laps.iter().all(|held| held.abs_diff(laps[0]) < 64 << 10));
}

#[test]
fn a_fuzzed_game_with_thousands_of_lent_bands_gives_all_its_memory_back() {
    let script = include_bytes!("../fuzz/found/drawing-lent-bands-of-a-tall-view");
    let heap = measure(|| multiplane_tests::fuzz::drawing(script));
    assert_eq!(heap.bytes_current, 0);
    assert!(heap.bytes_max < 1 << 30, "{} bytes", heap.bytes_max);
}
