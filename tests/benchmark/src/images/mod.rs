//! Image layers against their peers.

mod art;
mod bands;
#[cfg(feature = "pixman")]
mod pixman;
mod skia;
mod vello;

use multiplane::{Filter, Parallax, View};

use crate::Options;
use crate::ours::Ours;
use crate::race::{Drawer, race_all};
use crate::scene::{self, Path, copy_frame, follow, full_hd, pan_along_horizon};
use crate::tables::{heading, mean_error};
use bands::Peer;

/// The mean error, in levels of 255, within which two pictures are the same.
const SAME: f64 = 1.0;

pub(crate) fn images(options: &Options) {
    let smooth: Path =
        |view, frame| pan_along_horizon(view, frame).with_motion(multiplane::Motion::Smooth);
    heading(&["Scene", "Method", "ms", "99th percentile", "Times ours"]);
    let enlarged = full_hd().with_scale(4.0).expect("within the limits");
    art::with_landscape(Filter::Nearest, |backdrop| {
        table(
            options,
            "Pixel art at 4 times",
            backdrop,
            full_hd(),
            pan_along_horizon,
        );
    });
    art::with_landscape(Filter::Smooth, |backdrop| {
        table(
            options,
            "Painted, between pixels",
            backdrop,
            full_hd(),
            smooth,
        );
    });
    let glen = scene::example("glen", |text| text);
    let across: Path = |view, frame| {
        let moved = view.with_camera(f64::from(frame), 0.0);
        moved.expect("within the limits")
    };
    table(options, "glen at 4 times", &glen, enlarged, across);
    if !cfg!(feature = "pixman") {
        println!("\nWith libpixman-1 installed, `--features pixman` adds that peer.");
    }
}

fn table(options: &Options, scene: &str, backdrop: &Parallax<'_>, view: View, path: Path) {
    let mut drawers: Vec<(&str, Box<dyn Drawer>)> = vec![
        ("multiplane", Box::new(Ours::new(&view))),
        (
            "tiny-skia",
            Box::new(Peer::<skia::Skia>::enlarged(backdrop, &view)),
        ),
        (
            "vello_cpu",
            Box::new(Peer::<vello::Vello>::enlarged(backdrop, &view)),
        ),
        #[cfg(feature = "pixman")]
        (
            "pixman",
            Box::new(Peer::<pixman::Pixman>::enlarged(backdrop, &view)),
        ),
    ];
    if bands::is_enlarged(backdrop, &view) {
        let scaling: [(_, Box<dyn Drawer>); _] = [
            (
                "vello_cpu, scaling",
                Box::new(Peer::<vello::Vello>::scaling(backdrop, &view)),
            ),
            #[cfg(feature = "pixman")]
            (
                "pixman, scaling",
                Box::new(Peer::<pixman::Pixman>::scaling(backdrop, &view)),
            ),
        ];
        drawers.extend(scaling);
    }
    for frame in [37, 321] {
        for (_, drawer) in &mut drawers {
            drawer.draw(backdrop, &path(view, frame));
        }
        for (name, drawer) in &drawers {
            let error = mean_error(drawers[0].1.pixels(), drawer.pixels());
            assert!(error <= SAME, "{name} draws another picture: {error:.2}");
        }
    }

    let names = Vec::from_iter(drawers.iter().map(|(name, _)| *name));
    let jobs = drawers
        .iter_mut()
        .map(|(_, drawer)| follow(path, view, backdrop, &mut **drawer));
    let times = race_all(
        options,
        &mut Vec::from_iter(jobs.chain([copy_frame(&view) as _])),
    );
    let ours = times[0].median();
    for (name, times) in names
        .into_iter()
        .chain(["One copy of the frame"])
        .zip(&times)
    {
        let (ms, tail) = (times.median(), times.percentile(99));
        println!(
            "| {scene} | {name} | {ms:.2} | {tail:.2} | {:.1} |",
            ms / ours
        );
    }
}
