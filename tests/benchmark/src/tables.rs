//! What is measured, printed as Markdown.

use multiplane::{MaskQuality, Parallax, View};
use multiplane_tiny_skia::SkiaRenderer;

use crate::Options;
use crate::chart::chart;
use crate::ours::{Ours, draw_in_bands};
use crate::peers::{PlainSkia, Vello};
use crate::race::{Drawer, Job, Times, race};
use crate::scene::{
    self, Path, copy_frame, desktop, desktop_with, follow, full_hd, pan, pixmap, teleport,
    turning_pan,
};

/// The mean error, in levels of 255, within which two pictures of the scene are the same.
const SAME: f64 = 1.0;
/// The same for a picture that leaves out the blur.
const SAME_BUT_SHARP: f64 = 2.5;

pub(crate) fn heading(columns: &[&str]) {
    println!(
        "| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}

pub(crate) fn peers(options: &Options) {
    let (backdrop, view) = (desktop(1.0), full_hd());
    let layers = backdrop.active_biome().expect("a biome is set").layers();
    let family = layers[0]
        .artwork()
        .expect("the scene is of stamps")
        .family();
    let mut skia = PlainSkia::new(&view);
    let (mut images, mut paths) = (Vello::with_images(&view), Vello::with_paths(&view, family));
    let [
        mut snapped,
        mut smooth,
        mut zooming,
        mut teleporting,
        mut turning,
    ] = [&view; 5].map(Ours::new);
    let mut turned_images = Vello::with_images(&view);
    let mut turned_paths = Vello::with_paths(&view, family);
    let (mut scalar, mut slots) = (Ours::without_simd(&view), Ours::slot_by_slot(&view));

    let checks: [(&str, &mut dyn Drawer, f64); 4] = [
        ("plain tiny-skia", &mut skia, SAME),
        ("vello_cpu's images", &mut images, SAME),
        ("vello_cpu's paths", &mut paths, SAME_BUT_SHARP),
        ("ours without SIMD", &mut scalar, 0.0),
    ];
    for (name, drawer, most) in checks {
        for (how, path) in [("upright", pan as Path), ("turned", turning_pan)] {
            let somewhere = path(view, 321);
            turning.draw(&backdrop, &somewhere);
            drawer.draw(&backdrop, &somewhere);
            let error = mean_error(turning.pixels(), drawer.pixels());
            println!("Mean error of {name} against ours, {how}: {error:.2} levels");
            assert!(error <= most, "{name} draws another picture");
        }
    }

    let job = |path: Path, drawer| follow(path, view, &backdrop, drawer);
    let cases = [
        ("Plain tiny-skia", job(pan, &mut skia)),
        ("vello_cpu, blurred images", job(pan, &mut images)),
        ("vello_cpu, paths with no blur", job(pan, &mut paths)),
        (
            "vello_cpu, blurred images, turning",
            job(turning_pan, &mut turned_images),
        ),
        (
            "vello_cpu, paths, turning",
            job(turning_pan, &mut turned_paths),
        ),
        ("One copy of the frame", copy_frame(&view)),
        ("multiplane, snapped pan", job(pan, &mut snapped)),
        (
            "multiplane, snapped pan, a call for each slot",
            job(pan, &mut slots),
        ),
        (
            "multiplane, smooth pan",
            job(scene::smooth_pan, &mut smooth),
        ),
        ("multiplane, turning", job(turning_pan, &mut turning)),
        ("multiplane, zooming", job(scene::zoom, &mut zooming)),
        ("multiplane, teleporting", job(teleport, &mut teleporting)),
        (
            "multiplane, snapped pan without SIMD",
            job(pan, &mut scalar),
        ),
    ];
    let names = cases.each_ref().map(|(name, _)| *name);
    let times = race(options, cases.map(|(_, job)| job));
    let [skia, images, ..] = times.each_ref().map(Times::median);

    println!();
    heading(&[
        "Method",
        "ms",
        "Times plain tiny-skia",
        "Times vello_cpu's images",
        "99th percentile over median",
    ]);
    for (name, times) in names.iter().zip(&times) {
        let ms = times.median();
        let (skia, images, tail) = (skia / ms, images / ms, times.percentile(99) / ms);
        println!("| {name} | {ms:.2} | {skia:.1} | {images:.1} | {tail:.2} |");
    }
    let pixels = f64::from(view.width() * view.height()) * layers.len() as f64;
    let bytes = snapped.renderer.buffer_bytes() as f64 / pixels;
    println!("\nBuffers: {bytes:.2} bytes a pixel for each layer");
    if let Some(path) = std::env::var_os("CHART") {
        let chart = chart(names.into_iter().zip(times.iter().map(Times::median)));
        std::fs::write(path, chart).expect("the chart's folder exists");
    }
}

pub(crate) fn mean_error(ours: &[u8], theirs: &[u8]) -> f64 {
    let pixels = ours
        .as_chunks::<4>()
        .0
        .iter()
        .zip(theirs.as_chunks::<4>().0);
    let colors = pixels.flat_map(|(a, b)| (0..3).map(|channel| a[channel].abs_diff(b[channel])));
    colors.map(f64::from).sum::<f64>() / (ours.len() / 4 * 3) as f64
}

pub(crate) fn biomes(options: &Options) {
    heading(&[
        "Biome",
        "Layers",
        "Pan, ms",
        "Pan, frame copies",
        "99th percentile over median",
        "set_biome, frame copies",
        "Masks, KiB",
    ]);
    let view = full_hd();
    let quality = MaskQuality::new()
        .with_sharp_zoom(1.0)
        .expect("within the limits");
    for id in &options.biomes {
        let (mut drawn, mut baked, mut ours) = (Parallax::new(), Parallax::new(), Ours::new(&view));
        drawn.set_biome(id).expect("built in");
        baked.set_mask_quality(quality).expect("nothing to bake");
        let set_biome: Job<'_> = Box::new(|_| {
            baked.dispose();
            baked.set_biome(id).expect("built in");
        });
        let panning = follow(scene::pan_along_horizon, view, &drawn, &mut ours);
        let times = race(options, [copy_frame(&view), panning, set_biome]);
        let [copy, pan, bake] = times.each_ref().map(Times::median);
        let (layers, masks) = (drawn.active_layer_count(), baked.mask_bytes() / 1024);
        println!(
            "| {id} | {layers} | {pan:.2} | {:.1} | {:.2} | {:.0} | {masks} |",
            pan / copy,
            times[1].percentile(99) / pan,
            bake / copy
        );
    }
}

pub(crate) fn growth(options: &Options) {
    heading(&[
        "Growth",
        "Pan's time",
        "Repaint's time",
        "Frame copy's time",
        "Memory",
    ]);
    let size = |width, height| View::new(width, height).expect("within the limits");
    for (name, keys, cases) in [
        (
            "Ten times the density",
            "",
            [(1.0, full_hd()), (10.0, full_hd())],
        ),
        (
            "Ten times the density, with `spacing = 0.5`",
            "spacing = 0.5",
            [(1.0, full_hd()), (10.0, full_hd())],
        ),
        (
            "Ten times the pixels, up to 1920x1080",
            "",
            [(1.0, size(607, 342)), (1.0, full_hd())],
        ),
        (
            "Ten times the pixels, from 1920x1080",
            "",
            [(1.0, full_hd()), (1.0, size(6072, 3415))],
        ),
    ] {
        let mut cases = cases
            .map(|(density, view)| (desktop_with(density, keys), view, [&view; 2].map(Ours::new)));
        let [[a, b, c], [d, e, f]] =
            cases
                .each_mut()
                .map(|(backdrop, view, [panning, teleporting])| {
                    [
                        follow(pan, *view, backdrop, panning),
                        follow(teleport, *view, backdrop, teleporting),
                        copy_frame(view),
                    ]
                });
        let times = race(options, [a, b, c, d, e, f]);
        let [pan, repaint, copy] =
            [0, 1, 2].map(|job| times[job + 3].median() / times[job].median());
        let [small, large] = cases.map(|(backdrop, _, [ours, _])| {
            (backdrop.mask_bytes() + ours.renderer.buffer_bytes()) as f64
        });
        println!(
            "| {name} | {pan:.1} | {repaint:.1} | {copy:.1} | {:.1} |",
            large / small
        );
    }
}

pub(crate) fn threads(options: &Options) {
    /// Enough that starting the threads is lost in the drawing.
    const BATCH: u32 = 32;
    heading(&["Case", "One thread, ms", "Two threads, ms", "Speed-up"]);
    let (backdrop, view) = (&desktop(1.0), full_hd());
    for (name, path) in [("Snapped pan", pan as Path), ("Teleporting", teleport)] {
        let jobs = [1, 2].map(|threads| -> Job<'_> {
            let mut renderers: Vec<_> = (0..threads).map(|_| SkiaRenderer::new()).collect();
            let mut frame = pixmap(&view);
            Box::new(move |batch| {
                let views: Vec<_> = (0..BATCH)
                    .map(|at| path(view, batch * BATCH + at))
                    .collect();
                draw_in_bands(backdrop, &mut renderers, &mut frame, &views);
            })
        });
        let [one, two] = race(options, jobs).map(|times| times.median() / f64::from(BATCH));
        println!("| {name} | {one:.2} | {two:.2} | {:.2} |", one / two);
    }
}
