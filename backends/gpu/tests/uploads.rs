//! What frames of 1920x1080 ask of a GPU. `-- --nocapture` prints the manual's table.

use multiplane::{Parallax, View, biomes};
use multiplane_gpu::{Encoding, GpuRenderer};

/// The mean and the worst upload in KiB, after the first frame.
fn uploads(backdrop: &Parallax<'_>, frames: u32, path: impl Fn(f64) -> View) -> [f64; 2] {
    let mut renderer = GpuRenderer::new(2048, Encoding::Plain);
    let upload = |frame: u32| {
        let view = path(frame.into())
            .with_time(f64::from(frame) / 60.0)
            .unwrap();
        (renderer.prepare_parts(|parts| parts.add_slots(backdrop, &view))).unwrap();
        let stats = renderer.stats();
        assert!(stats.draw_calls <= 8 * backdrop.active_biome().unwrap().layers().len());
        stats.upload_bytes as f64 / 1024.0
    };
    let all = Vec::from_iter((0..=frames).map(upload).skip(1));
    [
        all.iter().sum::<f64>() / f64::from(frames),
        all.into_iter().fold(0.0, f64::max),
    ]
}

#[test]
fn every_biome_keeps_to_the_budgets() {
    let mut is_over = false;
    for biome in biomes::ALL {
        let mut backdrop = Parallax::new();
        backdrop.register(biome).unwrap();
        backdrop.set_biome(biome.id()).unwrap();
        let scale = if biome.id() == "pocket" { 4.0 } else { 1.0 };
        let start = View::new(1920, 1080).unwrap().with_scale(scale).unwrap();
        // The walk and the zoom of `multiplane bench`.
        let walk = |along: f64| {
            let wave = |period: f64| (along / period).sin();
            let x = 4.0 * (along + 60.0 * wave(61.0) + 10.0 * wave(17.0));
            start
                .with_camera(x, 40.0 * wave(37.0) + 6.0 * wave(7.0))
                .unwrap()
        };
        let zoom = |along: f64| {
            walk(along)
                .with_zoom(1.25_f64.powf((along / 19.1).sin()))
                .unwrap()
        };
        let jump = |along: f64| start.with_camera(1e9 - 4_791_913.0 * along, 0.0).unwrap();
        let [pan, zoom, jump] = [
            uploads(&backdrop, 400, walk),
            uploads(&backdrop, 120, zoom),
            uploads(&backdrop, 50, jump),
        ];
        println!(
            "{:12} pan {pan:4.0?}, zoom {zoom:5.0?}, jump {jump:5.0?}",
            biome.id()
        );
        // The manual says why these two have frames that take more.
        let held = usize::from(!["neon_city", "ascent"].contains(&biome.id()));
        is_over |= pan[held] > 16.0 || zoom[0] > 512.0 || jump[0] > 512.0;
    }
    assert!(!is_over);
}

#[test]
fn a_second_biomes_masks_come_a_share_at_a_time_and_then_no_more() {
    let mut backdrop = Parallax::new();
    backdrop.register(&biomes::ALPINE_LAKE).unwrap();
    let mut renderer = GpuRenderer::new(2048, Encoding::Plain);
    let mut upload = |backdrop: &Parallax<'_>, x: u32| {
        let view = View::new(1920, 1080).unwrap().with_camera(x.into(), 0.0);
        (renderer.prepare_parts(|parts| parts.add_slots(backdrop, &view.unwrap()))).unwrap();
        renderer.stats().upload_bytes / 1024
    };
    upload(&backdrop, 0);
    backdrop.set_biome("alpine_lake").unwrap();
    upload(&backdrop, 0);
    let most = |frames: &[usize]| frames.iter().copied().max().unwrap();
    let pan = Vec::from_iter((1..400).map(|frame| upload(&backdrop, 4 * frame)));
    assert!((512..700).contains(&most(&pan[..30])), "{pan:?}");
    assert!(most(&pan[30..]) <= 16, "{pan:?}");
}

#[test]
fn twinkling_stars_keep_to_the_budget() {
    let mut backdrop = Parallax::new();
    backdrop.register(&biomes::ASCENT).unwrap();
    backdrop.set_biome("ascent").unwrap();
    let summit = View::new(1920, 1080)
        .unwrap()
        .with_camera(0.0, -20_000.0)
        .unwrap();
    let stars = uploads(&backdrop, 60, |_| summit);
    println!("the stars of ascent {stars:.0?}");
    assert!((1.0..=512.0).contains(&stars[0]));
}
