//! Frames as `ImageData` wants them: red, green, blue and straight alpha.

use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::prelude::RgbColor;
use multiplane::{Blend, Buffer, Canvas2d, Cover, Error, Feature, Fill, Rect, Stamp};
use multiplane_embedded_graphics::format::{self, Dither, Gray8};
use multiplane_embedded_graphics::{DisplayColor, EgRenderer, Surface};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::PixmapMut;

type Draw<'a> = &'a dyn Fn(&mut dyn Canvas2d) -> Result<(), Error>;

/// A renderer, and the last frame that it drew.
pub(crate) struct Device {
    panel: Panel,
    rgba: Vec<[u8; 4]>,
}

enum Panel {
    Rgba(SkiaRenderer),
    Rgb565(EgRenderer<'static>, Vec<u16>),
    Mono(EgRenderer<'static>, Vec<u8>),
}

impl Device {
    pub(crate) fn new(name: &str) -> Result<Self, Error> {
        let panel = match name {
            "rgba" => Panel::Rgba(SkiaRenderer::new()),
            "rgb565" => Panel::Rgb565(EgRenderer::new(), Vec::new()),
            "mono" => Panel::Mono(EgRenderer::new(), Vec::new()),
            _ => return Err(Error::invalid("device", "be rgba, rgb565 or mono")),
        };
        let rgba = Vec::new();
        Ok(Self { panel, rgba })
    }

    pub(crate) fn buffer_bytes(&self) -> usize {
        match &self.panel {
            Panel::Rgba(renderer) => renderer.buffer_bytes(),
            Panel::Rgb565(renderer, _) | Panel::Mono(renderer, _) => renderer.buffer_bytes(),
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
        match &mut self.panel {
            Panel::Rgba(renderer) => {
                // An opaque sky saves two passes over the frame, which cost as much as drawing it.
                let mut sky = SkyProbe::default();
                draw(&mut sky)?;
                let is_opaque = sky.is_opaque == Some(true);
                if !is_opaque {
                    rgba.fill([0; 4]);
                }
                let mut pixmap = PixmapMut::from_bytes(rgba.as_flattened_mut(), width, height)
                    .expect("the pixels were made for this size");
                draw(&mut renderer.canvas(&mut pixmap))?;
                if !is_opaque {
                    demultiply(rgba);
                }
            }
            Panel::Rgb565(renderer, pixels) => {
                resized(pixels, area)?.fill(0);
                let surface = Surface::<format::Rgb565>::new(pixels, width, height)?;
                draw(&mut renderer.canvas(surface)?)?;
                for (shown, &pixel) in rgba.iter_mut().zip(&*pixels) {
                    *shown = widen(Rgb565::from(RawU16::new(pixel)).into());
                }
            }
            Panel::Mono(renderer, greys) => {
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

/// For each alpha, what a channel is multiplied by in place of a division: 2^24 / alpha, rounded up.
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

/// A canvas that paints nothing, and sees whether there is a sky that hides what is under it.
#[derive(Default)]
struct SkyProbe {
    is_opaque: Option<bool>,
}

impl Canvas2d for SkyProbe {
    /// Only a sky is filled, and its fills cover the view.
    fn fill(&mut self, fill: &Fill) {
        *self.is_opaque.get_or_insert(true) &= fill.top().a.min(fill.bottom().a) == u8::MAX;
    }

    fn begin(&mut self, _: &Buffer<'_>) -> Option<Rect> {
        None
    }

    fn stamp(&mut self, _: &Stamp<'_>) {}

    fn cover(&mut self, _: &Cover<'_>) {}

    fn blit(&mut self, _: &Buffer<'_>) {}

    fn supports(&self, _: Blend) -> bool {
        true
    }

    fn can(&self, _: Feature) -> bool {
        true
    }
}
