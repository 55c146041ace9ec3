//! A game with a framebuffer, which the backdrop draws over.

#![no_std]
#![no_main]

use multiplane::{Error, Parallax, View};
use multiplane_embedded_graphics::{EgRenderer, Layout, Surface, format};
use multiplane_handheld::{Checksum, Meter, finish};

// From build.rs: `BIOME` with its masks, and the settings.
include!(concat!(env!("OUT_DIR"), "/biome.rs"));
include!(concat!(env!("OUT_DIR"), "/settings.rs"));

const LAYOUT: Layout = EgRenderer::layout(WIDTH, HEIGHT).with_paint_rows(ROWS);

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(run())
}

fn run() -> Result<(), Error> {
    let mut backdrop = Parallax::with_storage(&mut []);
    let mut meter = prepare(&mut backdrop)?;
    play(&backdrop, &mut meter)?;
    if STREAM {
        meter.report_stream(&backdrop)?;
    }
    Ok(())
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
fn play(backdrop: &Parallax<'_>, meter: &mut Meter) -> Result<(), Error> {
    let mut storage = [0; STORAGE];
    let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage)?;
    let mut pixels = [0; (WIDTH * HEIGHT) as usize];

    let (mut checksum, mut most) = (Checksum::default(), 0);
    meter.play(
        &mut pixels,
        |pixels, view| {
            let frame = Surface::<format::Rgb565>::new(pixels, WIDTH, HEIGHT)?;
            let outcome = backdrop.draw(&mut renderer.canvas(frame)?, view);
            most = most.max(renderer.buffer_bytes());
            outcome
        },
        // A game would start the transfer to its panel here.
        |pixels| checksum.add(pixels),
    )?;
    meter.report(most, checksum);
    Ok(())
}
