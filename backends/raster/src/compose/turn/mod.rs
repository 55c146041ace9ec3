//! Rotation. Layers are drawn upright as usual, into premultiplied pixels, which are then turned.
//!
//! With a heap and eight bits, a whole [batch](UprightPicture) is drawn upright and turned once.
//! Otherwise each layer is turned by itself, [a patch at a time](in_patches), since a layer that is
//! not kept can be painted only once and there is no room to collect the others. The two differ only
//! where the edges of several layers share a pixel.

mod batch;
mod outline;
mod sample;

use multiplane::{Rect, Rotation};

use super::row_blitter::RowBlitter;
use super::screen::{BlendTarget, ColorBlend};
use crate::lanes::Vectors;
use crate::paint::Rgba;
use crate::{Rgba8888, Surface};
pub(crate) use batch::{Member, UprightPicture};
pub(crate) use outline::TurnedOutline;
pub(super) use sample::TurnSampler;

/// The side of the square of the screen that one patch is turned onto. A small CPU has little stack.
const SQUARE: usize = if cfg!(feature = "simd") { 64 } else { 16 };
/// The side of a patch that holds a square at any angle.
const PATCH: usize = (2 * SQUARE * SQUARE).isqrt() + 3;
/// The most pixels of a row that are sampled at once.
pub(super) const CHUNK: usize = if cfg!(feature = "simd") { 256 } else { SQUARE };

/// How upright pixels reach the screen.
#[derive(Clone, Copy)]
pub(super) struct Turning {
    pub(super) rotation: Rotation,
    pub(super) is_nearest: bool,
    pub(super) blend: ColorBlend,
}

impl Turning {
    /// Draws an `area` of the screen, at most a [`CHUNK`] wide, from the `upright` pixels.
    fn draw(
        self,
        upright: &Surface<'_, Rgba8888>,
        area: Rect,
        screen: &mut dyn BlendTarget,
        vectors: Vectors,
    ) {
        let (mut sampler, mut colors) = (TurnSampler::new(upright, self), [[0; 4]; CHUNK]);
        let colors = &mut colors[..area.width() as usize];
        for y in area.top..area.bottom {
            if sampler.row(self.rotation.upright(area.left, y), colors, vectors) {
                let mut blitter = RowBlitter::new(screen, y, area.left..area.right, 0, vectors);
                blitter.colors(area.left, colors, self.blend);
            }
        }
    }
}

/// Draws an `area` of the screen. `draw` fills each clear patch, or returns `false` to leave it clear.
#[inline(never)]
pub(super) fn in_patches(
    turning: Turning,
    area: Rect,
    screen: &mut dyn BlendTarget,
    vectors: Vectors,
    draw: &mut dyn FnMut(Surface<'_, Rgba8888>) -> bool,
) {
    // The vector sampler always reads the row below.
    let (mut words, mut is_clear) = ([0_u32; PATCH * (PATCH + 1) + 2], true);
    for square in tiles(area, [SQUARE; 2]) {
        let patch = turning.rotation.source(square);
        let (stride, rows) = (patch.width() as usize, patch.height() as usize);
        if !is_clear {
            words.fill(0);
        }
        is_clear = !draw(patch_surface(&mut words, patch))
            || words[..stride * rows].iter().all(|&word| word == 0);
        if !is_clear {
            turning.draw(&patch_surface(&mut words, patch), square, screen, vectors);
        }
    }
}

fn patch_surface(words: &mut [u32], patch: Rect) -> Surface<'_, Rgba8888> {
    let pixels: &mut [Rgba] = bytemuck::cast_slice_mut(words);
    let first = [patch.left, patch.top];
    Surface::at(pixels, patch, patch.width() as usize, first)
}

/// Cuts an area into tiles of at most this size.
fn tiles(area: Rect, [width, height]: [usize; 2]) -> impl Iterator<Item = Rect> {
    let (mut left, mut top) = (area.left, area.top);
    core::iter::from_fn(move || {
        let tile =
            Rect::new(left, top, left + width as i32, top + height as i32).intersect(area)?;
        (left, top) = match tile.right < area.right {
            true => (tile.right, top),
            false => (area.left, tile.bottom),
        };
        Some(tile)
    })
}
