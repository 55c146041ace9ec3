//! A row of stamps on a ground or a ceiling.

use super::placement::Placement;
use crate::linked::Linked;
use crate::{CoverageTile, Fixed, Painter, Rect};

pub(super) struct HorizonOps {
    pub(super) draw: fn(&Placement<'_>, &mut Painter<'_>),
}

pub(super) const HORIZON_OPS: Linked<HorizonOps> = Linked(&HorizonOps {
    draw: |placement, painter| {
        let layer = placement.layer;
        for (y, hangs) in [(layer.ground, false), (layer.ceiling, true)] {
            if let Some(y) = y {
                Horizon { y, hangs }.draw(placement, painter);
            }
        }
    },
});

#[derive(Clone, Copy)]
struct Horizon {
    y: f64,
    hangs: bool,
}

impl Horizon {
    #[inline(never)]
    fn draw(self, placement: &Placement<'_>, painter: &mut Painter<'_>) {
        let layer = placement.layer;
        let (sheet, area) = (painter.sheet(), painter.area());
        let line = sheet.buffer_y(self.y);
        let sigma = sheet.length(layer.line_blur());
        let Some(open) = self.fill(painter, line, sigma) else {
            return;
        };
        let row = Rect {
            top: line.floor(),
            bottom: line.ceil(),
            ..area
        }
        .grow(0, 2 * placement.reach);
        if row.intersect(open).is_none() || !painter.takes_stamps() {
            return;
        }

        // Blur rounds off a stamp's base, so it is sunk by two sigmas to meet the line squarely.
        let sinking = (2.0 * 65_536.0 * layer.blur_px / layer.family.size()[1]) as i64;
        let near = Rect {
            top: 0,
            bottom: 1,
            ..area
        }
        .grow(placement.reach, 0);
        let tiles = sheet.tiles(placement.tile_size, near).first_row();
        let row = Some(-i64::from(self.hangs));
        placement.visit(tiles, row, near, &mut |candidate, _, x| {
            if !candidate.is_present_at_y(line) {
                return;
            }
            let (variant, side) = (candidate.variant(), candidate.side());
            let sunk = Fixed::from_bits(((i64::from(side.to_bits()) * sinking) >> 16) as i32);
            let foot = painter.stamp_foot(layer.family.first_shape(variant), side);
            let texel = painter.stamp_texel(side);
            let mut overlap = sunk + Fixed::ONE;
            // Stored worlds hold smaller views to that one pixel, which an enlarged stamp can fall short
            // by: its foot is rounded to a texel and filtered over half of one, and it may be snapped.
            let is_coarse = texel > Fixed::ONE + Fixed::HALF;
            if texel > Fixed::ZERO && sheet.zoom() > if is_coarse { 2.0 } else { 3.0 } {
                let texel = texel.max(Fixed::ONE).to_bits();
                let snapping = Fixed::from_int(layer.snap.into());
                overlap = overlap.max(Fixed::from_bits(texel + texel / 2) + Fixed::HALF + snapping);
            }
            let rise = foot - overlap;
            let y = if self.hangs { line + rise } else { line - rise };
            let pose = candidate.pose([x, y], side);
            candidate.stamp(painter, variant, pose.flipped(pose.flip[0], self.hangs));
        });
    }

    /// Fills the far side of the line. Returns the part of the painter's area that is not solid.
    fn fill(self, painter: &mut Painter<'_>, line: Fixed, sigma: Fixed) -> Option<Rect> {
        let area = painter.area();
        // A smoothstep over 4.5 sigmas has a Gaussian's spread. The half pixel is anti-aliasing.
        let half = Fixed::from_bits(sigma.to_bits() / 4 * 9) + Fixed::HALF;
        let ramp = Rect {
            top: (line - half + Fixed::HALF).floor(),
            bottom: (line + half - Fixed::HALF).ceil(),
            ..area
        };
        painter.cover(ramp, &|tile: &mut CoverageTile<'_>| {
            let rows = tile.area();
            for y in rows.top..rows.bottom {
                let depth = Fixed::from_int(y) + Fixed::HALF - line;
                let depth = if self.hangs { -depth } else { depth };
                let t = (i64::from((depth + half).to_bits()) * 128 / i64::from(half.to_bits()))
                    .clamp(0, 256) as u32;
                let coverage = (t * t * (768 - 2 * t)) >> 16;
                tile.add_rect(
                    Rect {
                        top: y,
                        bottom: y + 1,
                        ..rows
                    },
                    coverage.min(255) as u8,
                );
            }
        });
        let (solid, open) = if self.hangs {
            (
                Rect {
                    bottom: ramp.top,
                    ..area
                },
                Rect {
                    top: ramp.top,
                    ..area
                },
            )
        } else {
            (
                Rect {
                    top: ramp.bottom,
                    ..area
                },
                Rect {
                    bottom: ramp.bottom,
                    ..area
                },
            )
        };
        painter.solid(solid);
        let open = if painter.solid_hides_stamps() {
            open
        } else {
            area
        };
        open.intersect(area)
    }
}
