//! A game with a one-bit screen: strips of grey are dithered into its packed frame.

#![no_std]
#![no_main]

use core::convert::Infallible;

use embedded_graphics::pixelcolor::BinaryColor;
use multiplane::{Error, Parallax, View};
use multiplane_embedded_graphics::{EgRenderer, Layout, PackedFrame, Strip, StripError, format};
use multiplane_handheld::{Checksum, Meter, finish};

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
    if BIOME
        .other_palettes()
        .iter()
        .any(|&(name, _)| name == "ink")
    {
        backdrop.set_palette("ink")?;
    }
    Ok(Meter::new(View::new(WIDTH, HEIGHT)?.with_zoom(ZOOM)?))
}

#[inline(never)]
fn play(backdrop: &Parallax<'_>, meter: &mut Meter) -> Result<(), StripError<Infallible>> {
    let mut storage = [0; STORAGE];
    let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage)?;
    let mut pixels = [0; (WIDTH * ROWS) as usize];
    let mut strip = Strip::<format::Gray8>::new(&mut pixels);
    const STRIDE: usize = WIDTH.div_ceil(8) as usize;
    let mut bytes = [0; STRIDE * HEIGHT as usize];
    let mut frame = PackedFrame::<BinaryColor>::new(&mut bytes, WIDTH, HEIGHT, STRIDE)?;

    let (mut checksum, mut most) = (Checksum::default(), 0);
    meter.play(
        &mut frame,
        |frame, view| {
            let outcome =
                renderer.draw_strips(&mut strip, frame, |canvas| backdrop.draw(canvas, view));
            most = most.max(renderer.buffer_bytes());
            outcome
        },
        |frame| checksum.add(frame.bytes()),
    )?;
    meter.report(most, checksum);
    Ok(())
}
