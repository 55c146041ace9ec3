//! Paints images and stamps in colour.

use multiplane::{Rect, Stamp, Tiling};

use super::texels::sample_colors;
use crate::lanes::product;

pub(crate) type Rgba = [u8; 4];

/// The region being painted, in premultiplied colours.
pub(crate) struct ColorScratch<'a> {
    area: Rect,
    pixels: &'a mut [Rgba],
}

impl<'a> ColorScratch<'a> {
    pub(crate) fn new(area: Rect, bytes: &'a mut [u8]) -> Self {
        Self {
            area,
            pixels: bytes.as_chunks_mut().0,
        }
    }

    pub(crate) const fn area(&self) -> Rect {
        self.area
    }

    pub(crate) fn row(&self, y: i32) -> &[Rgba] {
        let width = self.area.width() as usize;
        &self.pixels[(y - self.area.top) as usize * width..][..width]
    }

    /// The pixels of row `y` that lie in the columns of `part`, which it must hold.
    fn span(&mut self, part: Rect, y: i32) -> &mut [Rgba] {
        let row = (y - self.area.top) as usize * self.area.width() as usize;
        &mut self.pixels[row + (part.left - self.area.left) as usize..][..part.width() as usize]
    }

    /// Clears whatever lies outside `window`.
    pub(crate) fn clear_outside(&mut self, window: Rect) {
        let (area, inside) = (self.area, self.area.intersect(window).unwrap_or_default());
        for y in area.top..area.bottom {
            if (inside.top..inside.bottom).contains(&y) {
                self.span(
                    Rect {
                        right: inside.left,
                        ..area
                    },
                    y,
                )
                .fill([0; 4]);
                self.span(
                    Rect {
                        left: inside.right,
                        ..area
                    },
                    y,
                )
                .fill([0; 4]);
            } else {
                self.span(area, y).fill([0; 4]);
            }
        }
    }

    pub(crate) fn image(&mut self, tiling: &Tiling<'_>) {
        let area = tiling.area().intersect(self.area).unwrap_or_default();
        for y in area.top..area.bottom {
            tiling.row(area.left, y, self.span(area, y));
        }
    }

    /// Puts a stamp, whose mask has these `colors`, under what is there.
    pub(crate) fn stamp(&mut self, stamp: &Stamp<'_>, colors: &[Rgba]) {
        let area = stamp.bounds().intersect(self.area).unwrap_or_default();
        let (mapping, size) = (
            stamp.mapping(),
            [stamp.mask().width(), stamp.mask().height()],
        );
        for y in area.top..area.bottom {
            for (x, pixel) in (area.left..)
                .zip(self.span(area, y))
                .filter(|(_, pixel)| pixel[3] < u8::MAX)
            {
                let new = sample_colors(colors, size, mapping.at(x, y), stamp.is_nearest());
                let rest = i32::from(!pixel[3]);
                if new[3] > 0 {
                    *pixel = core::array::from_fn(|c| {
                        pixel[c].saturating_add(product(new[c].into(), rest) as u8)
                    });
                }
            }
        }
    }
}
