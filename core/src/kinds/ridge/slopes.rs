//! From a skyline to coverage.

#[cfg(feature = "alloc")]
use {crate::Field, alloc::vec::Vec};

use super::skyline::Skyline;
use crate::kinds::parts::middle;
use crate::kinds::parts::unit::{self, Divisor};
use crate::{Coverage, CoverageTile, Fixed, Painter, Presence, Rect, RidgeLayer};

const PIXEL: i32 = Fixed::ONE.to_bits();

/// A smoothstep over 4.5 sigmas has a Gaussian's spread. The half pixel is anti-aliasing.
pub(super) const fn half_edge(sigma: Fixed) -> i32 {
    sigma.to_bits() / 4 * 9 + PIXEL / 2
}

/// The rows that a skyline passes through.
pub(super) struct Slopes<'a> {
    skyline: Skyline<'a>,
    hangs: bool,
    /// Half of the height of the edge, where the skyline is level.
    edge: i32,
}

impl Slopes<'_> {
    pub(super) fn draw(
        layer: &RidgeLayer<'_>,
        painter: &mut Painter<'_>,
        presence: [Presence<'_>; 2],
        y: f64,
        hangs: bool,
    ) {
        let (sheet, area) = (painter.sheet(), painter.area());
        let (line, height) = (sheet.buffer_y(y), sheet.length(layer.height));
        let edge = half_edge(sheet.length(layer.blur_px));
        let margin = Fixed::from_bits(edge);
        let [top, bottom] = if hangs {
            [line, line + height]
        } else {
            [line - height, line]
        };
        let (top, bottom) = ((top - margin).floor(), (bottom + margin).ceil());

        if let Some(rows) = Rect::new(area.left, top, area.right, bottom).intersect(area) {
            let slopes = Slopes {
                skyline: Skyline::new(layer, sheet, presence, line, hangs),
                hangs,
                edge,
            };
            painter.cover(rows, &slopes);
        }
        painter.solid(if hangs {
            Rect {
                bottom: top,
                ..area
            }
        } else {
            Rect {
                top: bottom,
                ..area
            }
        });
    }

    /// Fills `columns` on the solid side of the rows from `top` to `bottom`.
    fn fill(&self, tile: &mut CoverageTile<'_>, columns: Rect, [top, bottom]: [i32; 2]) {
        let solid = if self.hangs {
            Rect {
                bottom: top,
                ..columns
            }
        } else {
            Rect {
                top: bottom,
                ..columns
            }
        };
        tile.add_rect(solid, 255);
    }

    /// Draws one column, which the skyline enters at `left` and leaves at `right`.
    fn column(&self, tile: &mut CoverageTile<'_>, x: i32, left: i32, right: i32) {
        let area = tile.area();
        let half = unit::hypot(self.edge, (right - left) / 2);
        let start = left + (right - left) / 2 - half;
        let rows = [start, start + 2 * half].map(|y| (y + PIXEL / 2) >> Fixed::FRACTION_BITS);
        if let Some(edge) = Rect::new(x, rows[0], x + 1, rows[1]).intersect(area) {
            let span = Divisor::new(2 * half);
            tile.add_with(edge, |_, y| {
                let below = span.share(middle(y).to_bits() - start);
                // Anti-aliasing is a straight ramp, and blur an eased one.
                let below = if self.edge > PIXEL {
                    unit::smoothstep(below)
                } else {
                    below
                };
                unit::to_coverage(if self.hangs { unit::ONE - below } else { below })
            });
        }
        self.fill(tile, Rect::new(x, area.top, x + 1, area.bottom), rows);
    }
}

impl Coverage for Slopes<'_> {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        let area = tile.area();
        let mut edges = self.skyline.from(area.left);
        let mut left = edges();
        for x in area.left..area.right {
            let right = edges();
            self.column(tile, x, left, right);
            left = right;
        }
    }

    #[cfg(feature = "alloc")]
    fn describe<'v>(&self, area: Rect, values: &'v mut Vec<f32>) -> Option<Field<'v>> {
        let pixels = |bits: i32| bits as f32 / PIXEL as f32;
        let mut next_height = self.skyline.from(area.left);
        values.extend((area.left..=area.right).map(|_| pixels(next_height())));
        Some(Field::Skyline {
            heights: values,
            edge: pixels(self.edge),
            hangs: self.hangs,
        })
    }
}
