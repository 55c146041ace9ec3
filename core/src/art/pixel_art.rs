//! Puts stamps of pixel art on whole pixels, at whole multiples of their size.
//!
//! Each variant's largest mask holds its art texel for pixel, in a box as large as the largest art.

use super::atlas::{Atlas, PixelArtOps};
use crate::linked::Linked;
use crate::{Fixed, Pose, Turn};

pub(super) const PIXEL_ART_OPS: Linked<PixelArtOps> = Linked(&PixelArtOps { pose, foot });

/// The pixels that each of the art's covers in an upright stamp of this side, unless it is too
/// small to be drawn at its own size.
fn multiple(art: [i32; 2], side: Fixed) -> Option<i32> {
    let (own, side) = (art[0].max(art[1]) << Fixed::FRACTION_BITS, side.to_bits());
    (side >= own / 4 * 3).then(|| side.saturating_add(own / 2) / own)
}

/// The side of the mask's box, when that of the art's is `side`.
fn box_side(atlas: &Atlas<'_>, art: [i32; 2], side: Fixed) -> Fixed {
    Fixed::saturate(
        i64::from(side.to_bits()) * i64::from(atlas.top_side()) / i64::from(art[0].max(art[1])),
    )
}

fn pose(atlas: &Atlas<'_>, variant: usize, mut pose: Pose) -> Pose {
    let art = atlas.art_size(variant);
    let Some(multiple) = multiple(art, pose.side).filter(|_| pose.turn == Turn::ZERO) else {
        pose.side = box_side(atlas, art, pose.side);
        return pose;
    };
    pose.side = Fixed::from_int(multiple.saturating_mul(atlas.top_side()));
    pose.center = [0, 1].map(|axis| {
        let off = off_centre(art[axis], multiple);
        let center = pose.center[axis] + if pose.flip[axis] { off } else { -off };
        Fixed::from_int((center + Fixed::HALF).floor())
    });
    pose
}

/// Art of an odd length lies half a texel past the middle of the box.
const fn off_centre(length: i32, multiple: i32) -> Fixed {
    Fixed::from_bits((length % 2 * Fixed::HALF.to_bits()).saturating_mul(multiple))
}

fn foot(atlas: &Atlas<'_>, variant: usize, side: Fixed) -> Fixed {
    let art = atlas.art_size(variant);
    let Some(multiple) = multiple(art, side) else {
        return atlas.foot_in_box(variant, box_side(atlas, art, side));
    };
    // A horizon sinks a stamp by a pixel to hide its soft edge, and this has none.
    let foot = Fixed::from_int(atlas.foot_texels(variant).saturating_mul(multiple));
    foot - off_centre(art[1], multiple) + Fixed::ONE
}
