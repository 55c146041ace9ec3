//! From a buffer's pixels to a mask's texels.

use multiplane::{Fixed, Fullness, Mask, Packed, Rect, Rotation, Stamp};

/// The bits below the point in a texel position. The rest reach well past the largest mask.
pub(super) const FRACTION_BITS: u32 = 18;

/// An exactly linear map in integers, anchored at the stamp's own centre. So a pixel samples the
/// same place wherever the buffer's window lies, and whichever region it is painted in.
///
/// A position counts from the middle of the mask's first texel.
pub(crate) struct Mapping {
    anchor: [i32; 2],
    at_anchor: [i32; 2],
    /// The change for one pixel to the right.
    pub(super) across: [i32; 2],
    /// The change for one pixel down.
    pub(super) down: [i32; 2],
}

impl Mapping {
    pub(super) fn new(stamp: &Stamp<'_>) -> Self {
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

    /// From the pixels of `area` of the screen, to those of `patch` of the upright picture.
    pub(crate) fn rotated(rotation: Rotation, area: Rect, patch: Rect) -> Self {
        const FINER: u32 = FRACTION_BITS - Rotation::FRACTION_BITS;
        let (sin, cos) = rotation.turn().sin_cos();
        let ([u, v], corner) = (
            rotation.upright(area.left, area.top),
            [patch.left, patch.top].map(|at| at << Rotation::FRACTION_BITS),
        );
        Self {
            anchor: [area.left, area.top],
            at_anchor: [(u - corner[0]) << FINER, (v - corner[1]) << FINER],
            across: [cos << FINER, -sin << FINER],
            down: [sin << FINER, cos << FINER],
        }
    }

    /// The rows of the texels that lie nearest to pixel `(x, y)` and to each one on its right.
    #[inline(always)]
    pub(crate) fn nearest_rows(&self, x: i32, y: i32) -> impl Iterator<Item = i32> {
        let first = self.at(x, y)[1] + (1 << (FRACTION_BITS - 1));
        (0..).map(move |x| (first + x * self.across[1]) >> FRACTION_BITS)
    }

    /// The position that the middle of pixel `(x, y)` samples.
    #[inline(always)]
    pub(crate) fn at(&self, x: i32, y: i32) -> [i32; 2] {
        let (x, y) = (x - self.anchor[0], y - self.anchor[1]);
        [0, 1].map(|axis| {
            let moved = x
                .wrapping_mul(self.across[axis])
                .wrapping_add(y.wrapping_mul(self.down[axis]));
            self.at_anchor[axis].wrapping_add(moved)
        })
    }
}

/// Texels to sample, a byte each.
#[derive(Clone, Copy)]
pub(crate) struct Bitmap<'a> {
    pub(super) texels: &'a [u8],
    pub(super) size: [u32; 2],
    /// The mask that they belong to, whose summary saves sampling most of them.
    mask: Option<&'a Mask<'a>>,
}

impl<'a> Bitmap<'a> {
    pub(crate) const fn new(texels: &'a [u8], size: [u32; 2]) -> Self {
        Self {
            texels,
            size,
            mask: None,
        }
    }

    pub(super) fn of(mask: &'a Mask<'a>) -> Self {
        Self {
            texels: mask.texels(),
            size: [mask.width(), mask.height()],
            mask: Some(mask),
        }
    }

    #[inline(always)]
    pub(super) fn packed(&self) -> Option<Packed<'a>> {
        self.mask?.packed()
    }

    /// The positions below which all four texels of a sample lie in it. Past them lie only a mask's
    /// empty border and nothing.
    #[inline(always)]
    pub(super) fn limits(&self) -> [u32; 2] {
        self.size.map(|side| (side - 1) << FRACTION_BITS)
    }

    #[cfg_attr(
        not(feature = "simd"),
        expect(dead_code, reason = "a pixel at a time, it is no gain")
    )]
    #[inline(always)]
    pub(super) fn fullness(&self, texels: Rect) -> Fullness {
        match self.mask {
            Some(mask) => mask.fullness(texels),
            None => self.scan(texels).unwrap_or(Fullness::Mixed),
        }
    }

    /// With no summary, it reads a narrow rectangle of texels a row at a time.
    #[inline(always)]
    fn scan(&self, texels: Rect) -> Option<Fullness> {
        let [left, top] = [texels.left, texels.top].map(usize::try_from);
        let (stride, spare) = (self.size[0] as usize, 16_u32.checked_sub(texels.width())?);
        let (mut at, mut any, mut all) = (top.ok()? * stride + left.ok()?, 0, u128::MAX);
        let own = u128::MAX >> (8 * spare);
        for _ in 0..texels.height() {
            let row = u128::from_le_bytes(*self.texels.get(at..)?.first_chunk()?);
            (any, all, at) = (any | row & own, all & (row | !own), at + stride);
            if any != 0 && all != u128::MAX {
                return None;
            }
        }
        Some(if any == 0 {
            Fullness::Empty
        } else {
            Fullness::Solid
        })
    }
}
