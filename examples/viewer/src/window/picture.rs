//! The window's pixels.

use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{self as eg, *};
use embedded_graphics::primitives::Rectangle;

use crate::flags::Size;
use crate::screen::Screen;

/// What surrounds a device's panel.
const BEZEL: u32 = 0x16_181d;

/// Pixels as `0x00rrggbb`, row by row.
#[derive(Default)]
pub(super) struct Picture {
    pixels: Vec<u32>,
    width: usize,
    height: usize,
    magnification: usize,
}

impl Picture {
    pub(super) fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The side of one of the last frame's pixels in the window.
    pub(super) fn magnification(&self) -> usize {
        self.magnification.max(1)
    }

    /// Centres a frame in a window, magnified by the largest whole number that fits.
    pub(super) fn present(&mut self, window: Size, screen: &mut Screen) {
        let size = screen.size();
        [self.width, self.height] = window.0.map(|side| side as usize);
        let [width, height] = size.0.map(|side| side as usize);
        let scale = (self.width / width).min(self.height / height).max(1);
        let left = self.width.saturating_sub(width * scale) / 2;
        let top = self.height.saturating_sub(height * scale) / 2;
        self.magnification = scale;
        self.pixels.resize(self.width * self.height, BEZEL);
        if window != size {
            self.pixels.fill(BEZEL);
        }

        let rows = self.pixels.chunks_mut(self.width).skip(top);
        for (y, row) in rows.take(height * scale).enumerate() {
            let line = screen.row(y / scale).iter().enumerate();
            let colors = line.map(|(x, &rgba)| over_chequers(rgba, x, y / scale));
            match scale {
                1 => (row[left..].iter_mut().zip(colors)).for_each(|(pixel, color)| *pixel = color),
                _ => (row[left..].chunks_mut(scale).zip(colors))
                    .for_each(|(run, color)| run.fill(color)),
            }
        }
    }

    /// Darkens an area, so that text can be read on it.
    pub(super) fn shade(&mut self, area: Rectangle) {
        let area = area.intersection(&self.bounding_box());
        for y in area.rows() {
            let start = y as usize * self.width + area.top_left.x as usize;
            for pixel in &mut self.pixels[start..][..area.size.width as usize] {
                *pixel = *pixel >> 2 & 0x3f_3f3f;
            }
        }
    }
}

/// Shows transparency as image editors do.
fn over_chequers([r, g, b, alpha]: [u8; 4], x: usize, y: usize) -> u32 {
    if alpha == u8::MAX {
        return u32::from_be_bytes([0, r, g, b]);
    }
    let (alpha, paper) = (
        u32::from(alpha),
        if (x ^ y) & 16 == 0 { 0x99 } else { 0x77 },
    );
    let mix = |part: u8| ((u32::from(part) * alpha + paper * (255 - alpha) + 127) / 255) as u8;
    u32::from_be_bytes([0, mix(r), mix(g), mix(b)])
}

impl OriginDimensions for Picture {
    fn size(&self) -> eg::Size {
        eg::Size::new(self.width as u32, self.height as u32)
    }
}

impl DrawTarget for Picture {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let bounds = self.bounding_box();
        for Pixel(point, color) in pixels {
            if bounds.contains(point) {
                self.pixels[point.y as usize * self.width + point.x as usize] =
                    color.into_storage();
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use multiplane::{Biome, Color, Parallax, Sky, Tint, View};

    use super::{BEZEL, Picture, Screen, Size};
    use crate::screen::Backend;

    /// Two pixels: one of sky, and one left transparent.
    fn presented(window: Size) -> Picture {
        let biome = Biome::new("a", &[]).with_sky(Sky::Solid(Tint::Color(Color::rgb(1, 2, 3))));
        let mut backdrop = Parallax::new();
        backdrop.register(&biome).unwrap();
        backdrop.set_biome("a").unwrap();
        let mut screen = Screen::new(Backend::Skia, Size([2, 1])).unwrap();
        (screen.draw(&mut |canvas| backdrop.draw(canvas, &View::new(1, 1)?))).unwrap();
        let mut picture = Picture::default();
        picture.present(window, &mut screen);
        picture
    }

    #[test]
    fn a_small_frame_is_magnified_and_centred_over_chequers() {
        let row = [
            BEZEL, 0x01_0203, 0x01_0203, 0x99_9999, 0x99_9999, BEZEL, BEZEL,
        ];
        assert_eq!(presented(Size([7, 2])).pixels(), [row, row].concat());
    }

    #[test]
    fn a_frame_larger_than_the_window_is_cut_off() {
        assert_eq!(presented(Size([1, 1])).pixels(), [0x01_0203]);
    }
}
