//! From a buffer's pixels to a mask's texels.

use crate::{Fixed, Stamp};

const FRACTION_BITS: u32 = TexelMapping::FRACTION_BITS;

/// Where each pixel of a buffer samples a stamp's mask. Made by [`Stamp::mapping`].
///
/// It is exactly linear, in integers, and anchored at the stamp's own centre. So a pixel samples the
/// same place however the buffer has scrolled, and whichever region it is painted in. Texels have
/// their middles at whole positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TexelMapping {
    anchor: [i32; 2],
    at_anchor: [i32; 2],
    across: [i32; 2],
    down: [i32; 2],
}

impl Stamp<'_> {
    /// Where each pixel samples the mask.
    #[inline]
    pub fn mapping(&self) -> TexelMapping {
        TexelMapping::new(self)
    }
}

impl TexelMapping {
    /// The bits below the point in a position. The others reach well past the largest mask.
    pub const FRACTION_BITS: u32 = 18;

    fn new(stamp: &Stamp<'_>) -> Self {
        let (mask, pose) = (stamp.mask(), stamp.pose());
        // Texels for each pixel, with 24 bits below the point.
        let scale = (i64::from(mask.box_side()) << 16) / i64::from(pose.side.to_bits());
        let (sin, cos) = pose.turn.sin_cos();
        let dropped = 24 + 16 - FRACTION_BITS;
        let [sin, cos] = [sin, cos]
            .map(|trig| ((scale * i64::from(trig) + (1 << (dropped - 1))) >> dropped) as i32);
        let flip = |step: [i32; 2]| {
            [0, 1].map(|axis| {
                if pose.flip[axis] {
                    -step[axis]
                } else {
                    step[axis]
                }
            })
        };
        let (across, down) = (flip([cos, -sin]), flip([sin, cos]));

        let anchor = pose.center.map(Fixed::floor);
        let half = Fixed::ONE.to_bits() / 2;
        let [x, y] = pose
            .center
            .map(|center| half - center.to_bits().rem_euclid(2 * half));
        let at_anchor = [0, 1].map(|axis| {
            let center = (2 * mask.center()[axis] - 1) << (FRACTION_BITS - 1);
            center + ((x * across[axis] + y * down[axis]) >> Fixed::FRACTION_BITS)
        });
        Self {
            anchor,
            at_anchor,
            across,
            down,
        }
    }

    /// The change in position for one pixel to the right.
    #[inline(always)]
    pub const fn across(&self) -> [i32; 2] {
        self.across
    }

    /// The change in position for one pixel down.
    #[inline(always)]
    pub const fn down(&self) -> [i32; 2] {
        self.down
    }

    /// The texel that a position lies in, for [pixel art](Stamp::is_nearest). A half rounds up.
    #[inline(always)]
    pub fn nearest(position: [i32; 2]) -> [i32; 2] {
        position.map(|along| along.wrapping_add(1 << (FRACTION_BITS - 1)) >> FRACTION_BITS)
    }

    /// The position that the middle of pixel `(x, y)` samples, if it lies in or near the stamp's bounds.
    #[inline(always)]
    pub fn at(&self, x: i32, y: i32) -> [i32; 2] {
        let (x, y) = (x - self.anchor[0], y - self.anchor[1]);
        [0, 1].map(|axis| {
            let moved = x
                .wrapping_mul(self.across[axis])
                .wrapping_add(y.wrapping_mul(self.down[axis]));
            self.at_anchor[axis].wrapping_add(moved)
        })
    }
}
