//! Draws frames as `ImageData` wants them: red, green, blue and straight alpha.

use multiplane::{Error, Shot};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::PixmapMut;

use super::probe::Probe;
use super::{Renderer, resized};
use crate::frame::Selection;

pub(crate) struct Pixels {
    renderer: SkiaRenderer,
    rgba: Vec<[u8; 4]>,
    /// A second frame for [`merge_mattes`], if the pixels go on a canvas that shows what is behind it.
    over_white: Option<Vec<[u8; 4]>>,
}

impl Pixels {
    pub(crate) fn new(is_on_canvas: bool) -> Self {
        Self {
            renderer: SkiaRenderer::new(),
            rgba: Vec::new(),
            over_white: is_on_canvas.then(Vec::new),
        }
    }
}

impl Renderer for Pixels {
    fn draw(&mut self, shot: &Shot<'_>, parts: &[Selection]) -> Result<*const u8, Error> {
        let (width, height, part) = (shot.view().width(), shot.view().height(), &parts[0]);
        let area = width as usize * height as usize;
        let rgba = resized(&mut self.rgba, area)?;
        let mut draw_on = |pixels: &mut [[u8; 4]]| {
            let pixmap = PixmapMut::from_bytes(pixels.as_flattened_mut(), width, height);
            // An empty frame has no pixmap.
            pixmap.map_or(Ok(()), |mut it| {
                part.draw(shot, &mut self.renderer.canvas(&mut it))
            })
        };
        let probe = Probe::of(shot, part)?;
        if probe.is_opaque() {
            // Clearing and demultiplying would cost as much as drawing does.
            draw_on(rgba)?;
        } else if let Some(white) = self
            .over_white
            .as_mut()
            .filter(|_| probe.blends_with_page())
        {
            let over_white = resized(white, area)?;
            rgba.fill([0, 0, 0, u8::MAX]);
            over_white.fill([u8::MAX; 4]);
            draw_on(rgba)?;
            draw_on(over_white)?;
            merge_mattes(rgba, over_white);
            demultiply(rgba);
        } else {
            rgba.fill([0; 4]);
            draw_on(rgba)?;
            demultiply(rgba);
        }
        Ok(rgba.as_ptr().cast())
    }

    fn buffer_bytes(&self) -> usize {
        self.renderer.buffer_bytes()
    }
}

/// Turns a frame drawn over black into the premultiplied pixels that, laid over a game with
/// source-over, come nearest to what its blend modes would do to that game.
///
/// Over transparent pixels every mode acts as source-over, so a `multiply` layer would be opaque.
/// The same frame over white tells how much of the background each channel lets through. Alpha can
/// hold only their mean, so the colour makes up the rest for a background of mid grey.
fn merge_mattes(over_black: &mut [[u8; 4]], over_white: &[[u8; 4]]) {
    for (black, white) in over_black.iter_mut().zip(over_white) {
        let level = |pixel: &[u8; 4], channel: usize| i32::from(pixel[channel]);
        let gap = |channel| (level(white, channel) - level(black, channel)).abs();
        let through = (gap(0) + gap(1) + gap(2) + 1) / 3;
        let alpha = 255 - through;
        let color = |channel| {
            let over_grey = (level(black, channel) + level(white, channel) - through) / 2;
            over_grey.clamp(0, alpha) as u8
        };
        *black = [color(0), color(1), color(2), alpha as u8];
    }
}

/// 2^24 / alpha, rounded up, for each alpha. Multiplying by it is faster than dividing.
const RECIPROCALS: [u32; 256] = {
    let (mut table, mut alpha) = ([0; 256], 1);
    while alpha < 256 {
        table[alpha] = (1_u32 << 24).div_ceil(alpha as u32);
        alpha += 1;
    }
    table
};

fn demultiply(pixels: &mut [[u8; 4]]) {
    for pixel in pixels {
        if let [color @ .., alpha @ 1..=254] = pixel {
            let (half, reciprocal) = (u64::from(*alpha / 2), RECIPROCALS[usize::from(*alpha)]);
            let divide = |part: u8| ((u64::from(part) * 255 + half) * u64::from(reciprocal)) >> 24;
            *color = color.map(|part| divide(part) as u8);
        }
    }
}
