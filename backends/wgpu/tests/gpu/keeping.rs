//! What is kept from frame to frame, and what is painted again.

use multiplane::{
    Biome, Color, CoverageTile, Fingerprint, Layer, Painter, Parallax, Part, Plane, Slot, Tint,
};
use multiplane_conformance::Picture;
use multiplane_recipe::Recipe;
use multiplane_wgpu::wgpu;

use crate::rig::{
    BLACK, Gpu, PLAIN, Rig, SMALL, assert_alike, biome, flat, layers, on_cpu, showing, view, walk,
};

#[test]
fn a_still_view_paints_nothing_and_a_pan_only_its_edges() {
    let (mut rig, backdrop, start) = (Rig::new(), layers(&SMALL), view(640, 360));
    let mut painted = |x: f64| {
        let view = start.with_camera(x, 0.0).unwrap();
        rig.renderer.prepare(&backdrop, &view).unwrap();
        rig.renderer.stats().painted_pixels
    };
    assert!(painted(0.0) > 3 * 640 * 360);
    assert_eq!(painted(0.0), 0);
    // The four layers move 3.1 pixels between them for each unit, and each may be 64 ahead.
    let all: usize = (1..=300).map(|step| painted(4.0 * f64::from(step))).sum();
    assert!(all <= (3720 + 4 * 64) * 360, "{all}");
}

#[test]
fn a_still_picture_uploads_nothing() {
    let (mut rig, backdrop, view) = (Rig::new(), biome("pocket"), view(160, 144));
    for _ in 0..2 {
        rig.renderer.prepare(&backdrop, &view).unwrap();
    }
    assert_eq!(rig.renderer.stats().upload_bytes, 0);
    rig.check("a still picture", &backdrop, &view);
}

#[test]
fn its_passes_can_go_in_the_games_encoder() {
    let (mut rig, backdrop, view) = (Rig::new(), layers(&SMALL), view(200, 120));
    let mut encoder = rig.gpu.device.create_command_encoder(&Default::default());
    let recorded = (rig.renderer).record_parts(&mut encoder, |it| it.add_slots(&backdrop, &view));
    recorded.unwrap();
    let sky = on_cpu(&view, |canvas| layers(&[]).draw(canvas, &view));
    assert_alike("not yet submitted", &rig.picture(&view), &sky);
    rig.gpu.queue.submit([encoder.finish()]);
    let expected = on_cpu(&view, |canvas| backdrop.draw(canvas, &view));
    assert_alike("submitted", &rig.picture(&view), &expected);
}

#[test]
fn noise_is_the_cpus_when_hard_far_away_or_across_a_seam() {
    let (mut rig, hard) = (Rig::new(), format!("{}; softness = 0; warp = 1", SMALL[0]));
    let recipe = |wrap: u32| {
        let keys = hard.replace("; ", "\n");
        Recipe::parse(&format!(
            "id = 'noise'\nwrap = [{wrap}, 0]\n[[layer]]\nid = 'cloud'\n{keys}"
        ))
    };
    for (wrap, x) in [(0, 0.0), (0, -1e9), (1500, 0.0)] {
        let view = view(400, 200).with_camera(x, 0.0).unwrap();
        rig.check("hard noise", &showing(recipe(wrap).unwrap()), &view);
        assert!(rig.renderer.stats().upload_bytes < 400 * 200 / 4);
    }
}

#[test]
fn masks_and_images_are_uploaded_once() {
    for (id, start) in [("glen", view(240, 160)), ("forest", view(640, 360))] {
        let (mut rig, backdrop) = (Rig::new(), biome(id));
        let mut uploaded = |seed: i32| {
            let view = start.with_seed(seed);
            rig.renderer.prepare(&backdrop, &view).unwrap();
            rig.renderer.stats()
        };
        // Another seed repaints every layer.
        let [first, _, again] = [0, 1, 0].map(&mut uploaded);
        assert_eq!(again.painted_pixels, first.painted_pixels);
        assert!(again.upload_bytes < first.upload_bytes / 2, "{id}");
    }
}

#[test]
fn any_number_of_stamps_is_one_draw() {
    let dense = "kind = 'stamp'; slot = 'mid'; parallax = 1; tint = '#0008'; family = 'wedges'; \
                 tile_size = 12; density = 1; size_scale = [0.1, 0.4]";
    let mut rig = Rig::new();
    rig.check("dense stamps", &layers(&[dense]), &view(800, 600));
    // The sky, the stamps and their blit.
    assert_eq!(rig.renderer.stats().draw_calls, 3);
}

#[test]
fn steps_of_any_size_and_direction_leave_nothing_stale() {
    let (mut rig, backdrop, mut camera) = (Rig::new(), layers(&SMALL), [0.0; 2]);
    for step in 0..120 {
        let roll =
            |axis: i32| f64::from(multiplane::hash3i(step, axis, 7).to_bits() as u8) / 127.5 - 1.0;
        let reach = [2.0, 12.0, 90.0][step as usize % 3];
        camera = [camera[0] + reach * roll(0), camera[1] + reach * roll(1)];
        let view = view(150, 100).with_camera(camera[0], camera[1]).unwrap();
        rig.check("a stagger", &backdrop, &view);
    }
}

#[test]
fn it_follows_a_resize_and_gives_the_memory_back() {
    let (mut rig, backdrop) = (Rig::new(), layers(&SMALL));
    let mut bytes = Vec::new();
    for [width, height] in [[200, 120], [201, 119], [1400, 900], [1, 1], [200, 120]] {
        rig.check("a resize", &backdrop, &view(width, height));
        bytes.push(rig.renderer.texture_bytes());
    }
    assert!(bytes[2] - bytes[4] > 3 * 1400 * 900, "{bytes:?}");

    for _ in 0..200 {
        rig.renderer.prepare(&Parallax::new(), &view(0, 0)).unwrap();
    }
    assert!(bytes[4] - rig.renderer.texture_bytes() > 3 * 200 * 120);
}

#[test]
fn it_can_be_rebuilt_after_the_device_is_lost() {
    let (backdrop, view) = (layers(&SMALL), view(200, 120));
    for _ in 0..2 {
        let mut rig = Rig::on(Gpu::new(wgpu::Limits::downlevel_webgl2_defaults()));
        rig.check("a new device", &backdrop, &view);
        rig.gpu.device.destroy();
    }
}

#[test]
fn two_views_of_one_backdrop_share_a_frame_and_both_scroll() {
    let (mut rig, backdrop) = (Rig::new(), layers(&SMALL));
    let starts = [view(160, 120), view(160, 120).with_zoom(0.6).unwrap()];
    let mut views = starts;
    for frame in 0..20 {
        views = [walk(starts[0], frame), walk(starts[1], 300 - frame)];
        rig.renderer.prepare_parts(|parts| {
            for view in &views {
                let draw = |canvas: &mut dyn multiplane::Canvas2d| backdrop.draw(canvas, view);
                parts.add(view, draw).unwrap();
            }
        });
    }
    assert!(rig.renderer.stats().painted_pixels < 2 * 160 * 120);

    let mut both = flat(&view(320, 120), BLACK);
    rig.gpu.draw_over(&mut both, PLAIN, |pass| {
        for part in 0..2 {
            pass.set_viewport(160.0 * part as f32, 0.0, 160.0, 120.0, 0.0, 1.0);
            rig.renderer.render_part(pass, part);
        }
    });
    let halves = views.map(|view| on_cpu(&view, |canvas| backdrop.draw(canvas, &view)));
    let expected = Picture::from_fn(320, 120, |x, y| {
        halves[x as usize / 160].pixels()[(y * 160 + x % 160) as usize]
    });
    assert_alike("a split screen", &both, &expected);
}

#[test]
fn slots_and_ranges_can_be_rendered_apart() {
    let (mut rig, backdrop, view) = (Rig::new(), layers(&SMALL), view(200, 120));
    let slots = [Slot::Near, Slot::Mid];
    let mut actual = flat(&view, BLACK);
    rig.renderer.prepare(&backdrop, &view).unwrap();
    (rig.gpu).draw_over(&mut actual, PLAIN, |pass| rig.renderer.render(pass, &slots));
    let expected = on_cpu(&view, |canvas| backdrop.draw_slots(canvas, &slots, &view));
    assert_alike("two slots", &actual, &expected);

    // One layer twice in a part, at two places.
    let moved = view.with_camera(70.0, 9.0).unwrap();
    let twice = |canvas: &mut dyn multiplane::Canvas2d| {
        let cut = Part::Layer("layer_2");
        backdrop.shot(&view).draw_range(canvas, ..=cut)?;
        backdrop.shot(&moved).draw_range(canvas, cut..)
    };
    let prepared = rig.renderer.prepare_parts(|parts| parts.add(&view, twice));
    prepared.unwrap();
    assert_alike("ranges", &rig.picture(&view), &on_cpu(&view, twice));
}

#[test]
fn a_prepared_crossfade_finds_its_layers_painted() {
    let (mut rig, mut backdrop) = (Rig::new(), biome("sunrise"));
    let view = view(320, 180).with_scale(0.3).unwrap();
    while !backdrop.prepare("cavern").unwrap() {
        rig.renderer.prepare(&backdrop, &view).unwrap();
    }
    rig.check("before a crossfade", &backdrop, &view);
    backdrop.crossfade("sunrise", "cavern", 0.4).unwrap();
    rig.check("a crossfade", &backdrop, &view);
    assert_eq!(rig.renderer.stats().painted_pixels, 0);
}

/// Many faint covers over all of the view, and a swarm of solid pixels.
struct Heavy(Plane<'static>);

impl Layer for Heavy {
    fn plane(&self) -> &Plane<'_> {
        &self.0
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let area = painter.area();
        for coat in 0..5 {
            painter.cover(area, &|tile: &mut CoverageTile<'_>| {
                tile.add_with(area, |x, y| ((x + coat * y) & 31) as u8);
            });
        }
        for y in (area.top..area.bottom).step_by(4) {
            for x in (area.left..area.right).step_by(4) {
                painter.solid(multiplane::Rect::new(x, y, x + 1, y + 1));
            }
        }
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        None
    }
}

#[test]
fn a_custom_layer_too_heavy_for_one_texture_of_data_is_whole() {
    let layer = Heavy(Plane::new(
        "heavy",
        Slot::Mid,
        0.0,
        Tint::Color(Color::hex(0xffffff)),
    ));
    let all = [&layer as &dyn Layer];
    let biome = Biome::new("heavy", &all);
    let mut backdrop = Parallax::new();
    backdrop.register(&biome).unwrap();
    backdrop.set_biome("heavy").unwrap();
    let mut rig = Rig::new();
    rig.check("a heavy layer", &backdrop, &view(1500, 1000));
    // One for each texture of data, and the blit.
    assert_eq!(rig.renderer.stats().draw_calls, 3);
}
