//! A game with no framebuffer: the picture goes to the panel strip by strip.

#![no_std]
#![no_main]

use core::convert::Infallible;

use multiplane::Parallax;
use multiplane_embedded_graphics::{EgRenderer, Layout, Strip, StripError, format};
use multiplane_handheld::pan::SIDE;
use multiplane_handheld::{Meter, Panel, finish};

// From build.rs: `BIOME` with its masks, and the settings `TIER`, `STORAGE` and `ROWS`.
include!(concat!(env!("OUT_DIR"), "/biome.rs"));
include!(concat!(env!("OUT_DIR"), "/settings.rs"));

const LAYOUT: Layout = EgRenderer::layout(SIDE, SIDE).with_paint_rows(ROWS);

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(run())
}

fn run() -> Result<(), StripError<Infallible>> {
    let mut backdrop = Parallax::with_storage(&mut []);
    backdrop.set_perf_tier(TIER);
    backdrop.register(&BIOME)?;
    backdrop.set_biome(BIOME.id())?;
    play(&backdrop)
}

// Not inlined, so that these arrays are not on the stack while the biome is prepared.
#[inline(never)]
fn play(backdrop: &Parallax<'_>) -> Result<(), StripError<Infallible>> {
    let mut storage = [0; STORAGE];
    let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage)?;
    let mut pixels = [0; (SIDE * ROWS) as usize];
    let mut strip = Strip::<format::Rgb565>::new(&mut pixels);
    let mut panel = Panel::default();

    let mut meter = Meter::new(SIDE, SIDE)?;
    while meter.is_running() {
        meter.frame(|view| {
            renderer.draw_strips(&mut strip, &mut panel, |canvas| backdrop.draw(canvas, view))
        })?;
    }
    Ok(meter.report(backdrop, panel.checksum)?)
}
