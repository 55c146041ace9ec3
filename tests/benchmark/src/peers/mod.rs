//! Other ways to draw the scene. Each is a canvas, so it gets the very stamps that ours gets: culled,
//! with masks that are already blurred, trimmed and of the nearest size. Under a rotation, each
//! turns the stamps as it draws them, which costs it nothing more.

mod skia;
mod vello;

use multiplane::{Color, Mask, Stamp};

pub(crate) use skia::PlainSkia;
pub(crate) use vello::Vello;

/// A mask as premultiplied RGBA in a layer's colour. Peers make each once, and keep it.
fn tinted(mask: &Mask<'_>, color: Color, pixels: &mut [u8]) {
    let opaque = color.with_alpha(255).to_array().map(u16::from);
    for (pixel, &coverage) in pixels.as_chunks_mut().0.iter_mut().zip(mask.texels()) {
        *pixel = opaque.map(|channel| ((channel * u16::from(coverage) + 127) / 255) as u8);
    }
}

/// The affine map from a stamp's texels to the screen, column by column.
fn texels_to_screen(stamp: &Stamp<'_>) -> [f32; 6] {
    let [[x, y], right, _, down] = stamp.corners();
    let (width, height) = (stamp.mask().width() as f32, stamp.mask().height() as f32);
    let [a, b] = [(right[0] - x) / width, (right[1] - y) / width];
    let [c, d] = [(down[0] - x) / height, (down[1] - y) / height];
    [a, b, c, d, x, y]
}
