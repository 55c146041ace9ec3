//! Draws frames as a small display shows them, in the pixels of an `ImageData`.

use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::prelude::RgbColor;
use multiplane::{Error, Shot};
use multiplane_embedded_graphics::format::{self, Dither, Gray8};
use multiplane_embedded_graphics::{DisplayColor, EgRenderer, Surface};

use super::{Renderer, resized};
use crate::frame::Selection;

pub(crate) struct Panel {
    renderer: EgRenderer<'static>,
    own: OwnPixels,
    rgba: Vec<[u8; 4]>,
}

enum OwnPixels {
    Rgb565(Vec<u16>),
    Mono(Vec<u8>),
}

impl Panel {
    pub(crate) fn new(is_mono: bool) -> Self {
        let own = match is_mono {
            true => OwnPixels::Mono(Vec::new()),
            false => OwnPixels::Rgb565(Vec::new()),
        };
        Self {
            renderer: EgRenderer::new(),
            own,
            rgba: Vec::new(),
        }
    }
}

impl Renderer for Panel {
    fn draw(&mut self, shot: &Shot<'_>, parts: &[Selection]) -> Result<*const u8, Error> {
        let (width, height, part) = (shot.view().width(), shot.view().height(), &parts[0]);
        let area = width as usize * height as usize;
        let rgba = resized(&mut self.rgba, area)?;
        match &mut self.own {
            _ if area == 0 => {}
            OwnPixels::Rgb565(pixels) => {
                resized(pixels, area)?.fill(0);
                let surface = Surface::<format::Rgb565>::new(pixels, width, height)?;
                part.draw(shot, &mut self.renderer.canvas(surface)?)?;
                for (shown, &pixel) in rgba.iter_mut().zip(&*pixels) {
                    *shown = widen(Rgb565::from(RawU16::new(pixel)).into());
                }
            }
            OwnPixels::Mono(greys) => {
                resized(greys, area)?.fill(0);
                let surface = Surface::<Gray8>::new(greys, width, height)?;
                part.draw(shot, &mut self.renderer.canvas(surface)?)?;
                let rows = rgba.chunks_mut(width as usize);
                for (y, (shown, greys)) in (0..).zip(rows.zip(greys.chunks(width as usize))) {
                    for (x, (shown, &grey)) in (0..).zip(shown.iter_mut().zip(greys)) {
                        let bit: BinaryColor =
                            DisplayColor::<Gray8>::from_pixel(grey, Dither::at(x, y));
                        *shown = widen(bit.into());
                    }
                }
            }
        }
        Ok(rgba.as_ptr().cast())
    }

    fn buffer_bytes(&self) -> usize {
        self.renderer.buffer_bytes()
    }
}

fn widen(color: Rgb888) -> [u8; 4] {
    [color.r(), color.g(), color.b(), u8::MAX]
}
