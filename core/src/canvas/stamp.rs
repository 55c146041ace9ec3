use crate::{Fixed, Mask, Pose, Rect, Turn};

/// One silhouette for the open buffer: a mask, sampled bilinearly under a pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp<'a> {
    mask: Mask<'a>,
    pose: Pose,
    /// The middle of the mask's bitmap, which is trimmed and so is not the box's centre.
    middle: [Fixed; 2],
    /// Half of the bitmap's width and height, before it is turned.
    half: [Fixed; 2],
    bounds: Rect,
}

impl<'a> Stamp<'a> {
    pub(crate) fn new(mask: Mask<'a>, pose: Pose) -> Self {
        // Pixels for each half texel, times 2^24.
        let half_texel = (i64::from(pose.side.to_bits()) << 31) / i64::from(mask.box_side());
        let pixels =
            |halves: i32| Fixed::from_bits(((half_texel * i64::from(halves)) >> 16) as i32);
        let size = [mask.width() as i32, mask.height() as i32];
        let half = size.map(pixels);
        let [x, y] = [0, 1].map(|axis| {
            let offset = pixels(size[axis] - 2 * mask.center()[axis]);
            if pose.flip[axis] { -offset } else { offset }
        });
        let (sin, cos) = pose.turn.sin_cos();
        let middle = [
            pose.center[0] + (x.scale(cos) - y.scale(sin)),
            pose.center[1] + (x.scale(sin) + y.scale(cos)),
        ];
        let [reach_x, reach_y] = turned_reach(half, pose.turn);
        let bounds = Rect {
            left: (middle[0] - reach_x).floor(),
            top: (middle[1] - reach_y).floor(),
            right: (middle[0] + reach_x).ceil(),
            bottom: (middle[1] + reach_y).ceil(),
        };
        Self {
            mask,
            pose,
            middle,
            half,
            bounds,
        }
    }

    /// The mask to sample.
    pub const fn mask(&self) -> &Mask<'a> {
        &self.mask
    }

    /// Whether each pixel takes the texel under its middle, with no smoothing. Only a canvas that
    /// has [`Feature::Nearest`](crate::Feature::Nearest) is sent such stamps.
    pub const fn is_nearest(&self) -> bool {
        self.mask.style.is_nearest()
    }

    /// Whether it takes coverage away, as `old * (1 - new)`. A stamp in [inks](crate::Family::with_inks)
    /// hides those behind it so. Only a canvas that has [`Feature::Erasing`](crate::Feature::Erasing) is sent any.
    pub const fn erases(&self) -> bool {
        self.mask.erases
    }

    /// Where the stamp's box lies.
    pub const fn pose(&self) -> Pose {
        self.pose
    }

    /// The pixels that the stamp can touch.
    pub const fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Where the top left, top right, bottom right and bottom left corners of the mask's bitmap
    /// land in the buffer: the quad that a GPU draws.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        let (sin, cos) = self.pose.turn.sin_cos();
        [[false, false], [true, false], [true, true], [false, true]].map(|far| {
            let [x, y] = [0, 1].map(|axis| {
                if far[axis] == self.pose.flip[axis] {
                    -self.half[axis]
                } else {
                    self.half[axis]
                }
            });
            [
                self.middle[0] + (x.scale(cos) - y.scale(sin)),
                self.middle[1] + (x.scale(sin) + y.scale(cos)),
            ]
            .map(|along| along.to_f64() as f32)
        })
    }

    /// Whether the turned bitmap overlaps `area`.
    pub(crate) fn touches(&self, area: Rect) -> bool {
        let Some(shared) = self.bounds.intersect(area) else {
            return false;
        };
        if shared.width() == self.bounds.width() || shared.height() == self.bounds.height() {
            return true;
        }
        // The bounds overlap at a corner, which the turned bitmap may miss. Look along its axes.
        let half_of = |pixels: i32| Fixed::from_bits(pixels << (Fixed::FRACTION_BITS - 1));
        let x = half_of(shared.left + shared.right) - self.middle[0];
        let y = half_of(shared.top + shared.bottom) - self.middle[1];
        let (sin, cos) = self.pose.turn.sin_cos();
        let apart = [x.scale(cos) + y.scale(sin), y.scale(cos) - x.scale(sin)];
        let half_shared = [shared.width(), shared.height()].map(|side| half_of(side as i32));
        let reach = turned_reach(half_shared, self.pose.turn);
        (0..2).all(|axis| apart[axis].max(-apart[axis]) <= self.half[axis] + reach[axis])
    }
}

/// Half of the width and height of the upright box around a turned rectangle.
fn turned_reach([x, y]: [Fixed; 2], turn: Turn) -> [Fixed; 2] {
    let (sin, cos) = turn.sin_cos();
    let (sin, cos) = (sin.abs(), cos.abs());
    [x.scale(cos) + y.scale(sin), x.scale(sin) + y.scale(cos)]
}
