//! A game with a framebuffer, which the backdrop draws over.

#![no_std]
#![no_main]

use multiplane::{Error, Parallax};
use multiplane_embedded_graphics::{EgRenderer, Layout, Surface, format};
use multiplane_handheld::pan::SIDE;
use multiplane_handheld::{Checksum, Meter, finish};

// From build.rs: `BIOME` with its masks, and the settings `TIER`, `STORAGE` and `ROWS`.
include!(concat!(env!("OUT_DIR"), "/biome.rs"));
include!(concat!(env!("OUT_DIR"), "/settings.rs"));

const LAYOUT: Layout = EgRenderer::layout(SIDE, SIDE).with_paint_rows(ROWS);

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(run())
}

fn run() -> Result<(), Error> {
    let mut backdrop = Parallax::with_storage(&mut []);
    backdrop.set_perf_tier(TIER);
    backdrop.register(&BIOME)?;
    backdrop.set_biome(BIOME.id())?;
    play(&backdrop)
}

// Not inlined, so that these arrays are not on the stack while the biome is prepared.
#[inline(never)]
fn play(backdrop: &Parallax<'_>) -> Result<(), Error> {
    let mut storage = [0; STORAGE];
    let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage)?;
    let mut pixels = [0; (SIDE * SIDE) as usize];

    let mut meter = Meter::new(SIDE, SIDE)?;
    let mut checksum = Checksum::default();
    while meter.is_running() {
        meter.frame(|view| {
            let frame = Surface::<format::Rgb565>::new(&mut pixels, SIDE, SIDE)?;
            backdrop.draw(&mut renderer.canvas(frame)?, view)
        })?;
        // A game would start the transfer to its panel here.
        checksum.add(&pixels);
    }
    meter.report(backdrop, checksum)
}
