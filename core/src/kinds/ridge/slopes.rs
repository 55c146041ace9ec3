//! From a skyline to coverage.

#[cfg(feature = "alloc")]
use {crate::Field, alloc::vec::Vec};

use super::skyline::Skyline;
use crate::kinds::parts::unit::{self, Divisor};
use crate::kinds::parts::{middle, strips};
use crate::{Coverage, CoverageTile, Fixed, Painter, Presence, Rect, RidgeLayer};

const PIXEL: i32 = Fixed::ONE.to_bits();

/// The columns that are filled together, as far as all are solid.
const GROUP: usize = 32;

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

    /// Draws the edge in one column, which the skyline enters at `left` and leaves at `right`. Gives the y
    /// beyond which the column is solid.
    fn column(&self, tile: &mut CoverageTile<'_>, x: i32, left: i32, right: i32) -> i32 {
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
        rows[usize::from(!self.hangs)]
    }

    /// Draws some columns. `edges` has the skyline's y at the right of each, and `left` that before the first.
    fn group(
        &self,
        tile: &mut CoverageTile<'_>,
        group: Rect,
        left: &mut i32,
        edges: &mut [i32; GROUP],
    ) {
        let between = |left, right, a: i32, b: i32| Rect::new(left, a.min(b), right, a.max(b));
        let [mut deepest, far] = match self.hangs {
            true => [group.bottom, group.top],
            false => [group.top, group.bottom],
        };
        for (x, y) in (group.left..group.right).zip(&mut *edges) {
            let end = self.column(tile, x, core::mem::replace(left, *y), *y);
            *y = end.min(group.bottom).max(group.top);
            if (*y > deepest) != self.hangs {
                deepest = *y;
            }
        }
        for (x, &end) in (group.left..group.right).zip(&*edges) {
            tile.add_rect(between(x, x + 1, end, deepest), 255);
        }
        tile.add_rect(between(group.left, group.right, deepest, far), 255);
    }
}

impl Coverage for Slopes<'_> {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        let mut next = self.skyline.from(tile.area().left);
        let mut left = next();
        for group in strips::<GROUP>(tile.area()) {
            let mut edges = tile.widen(
                #[inline(always)]
                |_| self.skyline.several(group.left + 1),
                |_| {
                    core::array::from_fn(|nth| {
                        if nth < group.width() as usize {
                            next()
                        } else {
                            0
                        }
                    })
                },
            );
            self.group(tile, group, &mut left, &mut edges);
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
