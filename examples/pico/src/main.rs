//! A balloon over a backdrop, on a Raspberry Pi Pico with Waveshare's Pico-LCD-1.3 or another ST7789.
//! docs/pico.md has the wiring.
//!
//! There is no framebuffer. DMA sends one strip while the next is composed, and rows that have not
//! changed are not sent.

#![no_std]
#![no_main]

mod board;
mod game;
mod panel;

use core::convert::Infallible;

use cortex_m::singleton;
use embedded_graphics::prelude::Size;
use multiplane::Error;
use multiplane_embedded_graphics::format::Rgb565Swapped;
use multiplane_embedded_graphics::{EgRenderer, Layout, SentRows, Strip};

use crate::board::Board;
use crate::game::{Game, SIDE};

const LAYOUT: Layout = EgRenderer::layout(SIDE, SIDE).with_paint_rows(16);
const STORAGE: usize = 48 * 1024;

/// The pixels of a strip. Each strip places every layer again, so a few tall ones are quickest.
const STRIP: usize = 48 * SIDE as usize;

#[rp2040_hal::entry]
fn main() -> ! {
    let Err(error) = play();
    panic!("{error}")
}

fn play() -> Result<Infallible, Error> {
    // Statics, since DMA must not outlive what it reads, and so that the linker counts them.
    let storage = singleton!(: [u8; STORAGE] = [0; _]).unwrap();
    let mut pixels: &mut [u16] = singleton!(: [u16; STRIP] = [0; _]).unwrap();
    let (mut board, mut panel) = Board::take(singleton!(: [u16; STRIP] = [0; _]).unwrap());

    let mut game = Game::new()?;
    let mut renderer = EgRenderer::with_storage(LAYOUT, storage)?;
    let mut hashes = [0; SIDE as usize];
    let mut sent = SentRows::new(&mut hashes);
    loop {
        let buttons = board.next_frame();
        board.set_working(true);
        let view = game.step(buttons)?;
        let mut strips = renderer.strips(Size::new_equal(SIDE));
        while let Some(rows) = strips
            .compose(&mut Strip::<Rgb565Swapped>::new(pixels), |canvas| {
                game.draw(canvas, &view)
            })?
        {
            if let Some(changed) = sent.changed(rows) {
                let (top, rows) = (rows.area().top_left.y, changed.area().rows());
                board.set_working(false);
                (panel, pixels) = panel.send(pixels, top, rows);
                board.set_working(true);
            }
        }
        board.set_working(false);
    }
}
