//! A game with no framebuffer: the picture goes to the panel strip by strip.

#![no_std]
#![no_main]

use core::convert::Infallible;

use embedded_graphics::prelude::Size;
use multiplane::{Error, Parallax, View};
use multiplane_embedded_graphics::{EgRenderer, Layout, Strip, StripError, format};
use multiplane_handheld::{Checksum, Meter, Panel, finish};

// From build.rs: `BIOME` with its masks, and the settings.
include!(concat!(env!("OUT_DIR"), "/biome.rs"));
include!(concat!(env!("OUT_DIR"), "/settings.rs"));

const LAYOUT: Layout = EgRenderer::layout(WIDTH, HEIGHT).with_paint_rows(ROWS);

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(run())
}

fn run() -> Result<(), StripError<Infallible>> {
    let mut backdrop = Parallax::with_storage(&mut []);
    let mut meter = prepare(&mut backdrop)?;
    play(&backdrop, &mut meter)
}

// Neither of these is inlined, so that neither is on the stack while the other runs.
#[inline(never)]
fn prepare(backdrop: &mut Parallax<'_>) -> Result<Meter, Error> {
    backdrop.set_perf_tier(TIER);
    backdrop.register(&BIOME)?;
    backdrop.set_biome(BIOME.id())?;
    Ok(Meter::new(View::new(WIDTH, HEIGHT)?.with_zoom(ZOOM)?))
}

#[inline(never)]
fn play(backdrop: &Parallax<'_>, meter: &mut Meter) -> Result<(), StripError<Infallible>> {
    let mut storage = [0; STORAGE];
    let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage)?;
    let mut pixels = [0; (WIDTH * ROWS) as usize];
    let mut strip = Strip::<format::Rgb565>::new(&mut pixels);
    let mut panel = Panel {
        size: Size::new(WIDTH, HEIGHT),
        checksum: Checksum::default(),
    };

    let mut most = 0;
    meter.play(
        &mut panel,
        |panel, view| {
            let outcome =
                renderer.draw_strips(&mut strip, panel, |canvas| backdrop.draw(canvas, view));
            most = most.max(renderer.buffer_bytes());
            outcome
        },
        |_| (),
    )?;
    meter.report(most, panel.checksum);
    Ok(())
}
