//! From a skyline to coverage.

use super::profile::Profile;
use crate::kinds::parts::middle;
use crate::kinds::parts::unit::{self, Span};
use crate::{Coverage, CoverageTile, Fixed, Painter, Rect, RidgeLayer};

const PIXEL: i32 = Fixed::ONE.to_bits();

/// The rows that a skyline passes through. Heights are in 1/256ths of a pixel from the line.
pub(super) struct Slopes {
    profile: Profile,
    origin_x: i64,
    line: i32,
    hangs: bool,
    /// Half of the height of the edge, where the skyline is level.
    edge: i32,
}

impl Slopes {
    pub(super) fn draw(layer: &RidgeLayer<'_>, painter: &mut Painter<'_>, y: f64, hangs: bool) {
        let (sheet, area) = (painter.sheet(), painter.area());
        let (line, height) = (sheet.buffer_y(y), sheet.length(layer.height));
        let blur = sheet.length(layer.blur_px).to_bits();
        // A smoothstep over 4.5 sigmas has a Gaussian's spread. The half pixel is anti-aliasing.
        let edge = blur / 4 * 9 + PIXEL / 2;
        let margin = Fixed::from_bits(edge);
        let [top, bottom] = if hangs {
            [line, line + height]
        } else {
            [line - height, line]
        };
        let (top, bottom) = ((top - margin).floor(), (bottom + margin).ceil());

        if let Some(rows) = Rect::new(area.left, top, area.right, bottom).intersect(area) {
            // A cave's roof must not mirror its floor.
            let seed = if hangs { !layer.seed } else { layer.seed };
            let slopes = Self {
                profile: Profile::new(layer, sheet.zoom(), height.to_bits(), blur, seed),
                origin_x: sheet.origin()[0],
                line: line.to_bits(),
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

    /// The buffer y of the skyline at the left edge of column `x`.
    fn skyline(&self, at: crate::kinds::parts::Cells) -> i32 {
        let height = self.profile.height(at);
        if self.hangs {
            self.line + height
        } else {
            self.line - height
        }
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
            let span = Span::new(2 * half);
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

impl Coverage for Slopes {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        let (area, step) = (tile.area(), self.profile.step);
        let mut at = step.times(self.origin_x + i64::from(area.left));
        let mut left = self.skyline(at);
        for x in area.left..area.right {
            at = at + step;
            let right = self.skyline(at);
            self.column(tile, x, left, right);
            left = right;
        }
        let _ = self.profile.steepest;
    }
}
