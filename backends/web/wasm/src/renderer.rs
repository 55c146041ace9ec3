//! Draws frames as `ImageData` wants them: red, green, blue and straight alpha.

use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::prelude::RgbColor;
use multiplane::{Blend, Buffer, Canvas2d, Cover, Error, Feature, Fill, Rect, Stamp};
use multiplane_embedded_graphics::format::{self, Dither, Gray8};
use multiplane_embedded_graphics::{DisplayColor, EgRenderer, Surface};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::PixmapMut;

type Draw<'a> = &'a dyn Fn(&mut dyn Canvas2d) -> Result<(), Error>;

/// A backend, and the last frame that it drew.
pub(crate) struct Renderer {
    backend: Backend,
    rgba: Vec<[u8; 4]>,
    /// A second frame for [`merge_mattes`], if the pixels go on a canvas that shows what is behind it.
    over_white: Option<Vec<[u8; 4]>>,
}

enum Backend {
    Rgba(SkiaRenderer),
    Rgb565(EgRenderer<'static>, Vec<u16>),
    Mono(EgRenderer<'static>, Vec<u8>),
}

impl Renderer {
    pub(crate) fn new(device: &str, is_on_canvas: bool) -> Result<Self, Error> {
        let backend = match device {
            "rgba" => Backend::Rgba(SkiaRenderer::new()),
            "rgb565" => Backend::Rgb565(EgRenderer::new(), Vec::new()),
            "mono" => Backend::Mono(EgRenderer::new(), Vec::new()),
            _ => return Err(Error::invalid("device", "be rgba, rgb565 or mono")),
        };
        Ok(Self {
            backend,
            rgba: Vec::new(),
            over_white: is_on_canvas.then(Vec::new),
        })
    }

    pub(crate) fn buffer_bytes(&self) -> usize {
        match &self.backend {
            Backend::Rgba(renderer) => renderer.buffer_bytes(),
            Backend::Rgb565(renderer, _) | Backend::Mono(renderer, _) => renderer.buffer_bytes(),
        }
    }

    pub(crate) fn draw(
        &mut self,
        [width, height]: [u32; 2],
        draw: Draw<'_>,
    ) -> Result<&[[u8; 4]], Error> {
        let area = width as usize * height as usize;
        let rgba = resized(&mut self.rgba, area)?;
        if area == 0 {
            return Ok(rgba);
        }
        match &mut self.backend {
            Backend::Rgba(renderer) => {
                let mut draw_on = |pixels: &mut [[u8; 4]]| {
                    let mut pixmap =
                        PixmapMut::from_bytes(pixels.as_flattened_mut(), width, height)
                            .expect("the pixels were made for this size");
                    draw(&mut renderer.canvas(&mut pixmap))
                };
                let mut probe = Probe::default();
                draw(&mut probe)?;
                if probe.has_opaque_sky == Some(true) {
                    // Clearing and demultiplying would cost as much as drawing does.
                    draw_on(rgba)?;
                } else if let Some(white) = self.over_white.as_mut().filter(|_| probe.has_blend) {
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
            }
            Backend::Rgb565(renderer, pixels) => {
                resized(pixels, area)?.fill(0);
                let surface = Surface::<format::Rgb565>::new(pixels, width, height)?;
                draw(&mut renderer.canvas(surface)?)?;
                for (shown, &pixel) in rgba.iter_mut().zip(&*pixels) {
                    *shown = widen(Rgb565::from(RawU16::new(pixel)).into());
                }
            }
            Backend::Mono(renderer, greys) => {
                resized(greys, area)?.fill(0);
                draw(&mut renderer.canvas(Surface::<Gray8>::new(greys, width, height)?)?)?;
                let rows = rgba.chunks_mut(width as usize);
                for (y, (shown, greys)) in (0..).zip(rows.zip(greys.chunks(width as usize))) {
                    for (x, (shown, &grey)) in (0..).zip(shown.iter_mut().zip(greys)) {
                        let bit: BinaryColor =
                            DisplayColor::<Gray8>::from_pixel(grey, Dither::at(x, y));
                        *shown = widen(bit.into());
                    }
                }
            }
        }
        Ok(rgba)
    }
}

fn resized<T: Copy + Default>(pixels: &mut Vec<T>, area: usize) -> Result<&mut [T], Error> {
    if pixels
        .try_reserve(area.saturating_sub(pixels.len()))
        .is_err()
    {
        return Err(Error::invalid("the frame", "fit in memory"));
    }
    pixels.resize(area, T::default());
    Ok(pixels)
}

fn widen(color: Rgb888) -> [u8; 4] {
    [color.r(), color.g(), color.b(), u8::MAX]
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

/// A canvas that paints nothing, and finds out how a frame must be drawn.
#[derive(Default)]
struct Probe {
    /// `None` if there is no sky.
    has_opaque_sky: Option<bool>,
    /// Whether a layer has a blend mode other than source-over.
    has_blend: bool,
}

impl Canvas2d for Probe {
    /// Only a sky is drawn with fills, and together they cover the view.
    fn fill(&mut self, fill: &Fill) {
        *self.has_opaque_sky.get_or_insert(true) &= fill.top().a.min(fill.bottom().a) == u8::MAX;
    }

    fn begin(&mut self, _: &Buffer<'_>) -> Option<Rect> {
        None
    }

    fn stamp(&mut self, _: &Stamp<'_>) {}

    fn cover(&mut self, _: &Cover<'_>) {}

    fn blit(&mut self, buffer: &Buffer<'_>) {
        self.has_blend |= buffer.paint().blend() != Blend::SourceOver;
    }

    fn supports(&self, _: Blend) -> bool {
        true
    }

    fn can(&self, _: Feature) -> bool {
        true
    }
}
