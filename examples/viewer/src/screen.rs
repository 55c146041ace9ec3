//! A frame's pixels, on any of the backends.

use anyhow::{Context, Result};
use clap::ValueEnum;
use multiplane::{Canvas2d, Error};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;

use crate::flags::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Backend {
    /// tiny-skia, in full colour with transparency
    #[default]
    Skia,
}

impl Backend {
    pub(crate) const fn usual_size(self) -> Size {
        match self {
            Self::Skia => Size([1280, 720]),
        }
    }
}

/// Draws a frame on a canvas. A backend that works in strips calls it once for each.
pub(crate) type Draw<'a> = &'a mut dyn FnMut(&mut dyn Canvas2d) -> Result<(), Error>;

pub(crate) struct Screen {
    renderer: SkiaRenderer,
    pixmap: Pixmap,
}

impl Screen {
    pub(crate) fn new(_: Backend, size: Size) -> Result<Self> {
        let Size([width, height]) = size;
        let pixmap = Pixmap::new(width, height)
            .with_context(|| format!("the size is {size}, but a picture needs at least 1x1"))?;
        let renderer = SkiaRenderer::new();
        Ok(Self { renderer, pixmap })
    }

    pub(crate) fn clear(&mut self) {
        self.pixmap.data_mut().fill(0);
    }

    pub(crate) fn draw(&mut self, draw: Draw<'_>) -> Result<(), Error> {
        draw(&mut self.renderer.canvas(&mut self.pixmap))
    }

    /// The frame as red, green, blue and straight alpha. It must be cleared before the next.
    pub(crate) fn finish(&mut self) -> &[u8] {
        for pixel in self.pixmap.data_mut().as_chunks_mut::<4>().0 {
            if let [color @ .., alpha @ 1..=254] = pixel {
                let alpha = u32::from(*alpha);
                *color = color.map(|part| ((u32::from(part) * 255 + alpha / 2) / alpha) as u8);
            }
        }
        self.pixmap.data()
    }
}
