//! A frame's pixels, on any of the backends.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::prelude::{Point, RgbColor};
use multiplane::{Canvas2d, Error, View};
use multiplane_embedded_graphics::{EgRenderer, PackedFrame, Strip, Surface, format};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;

use crate::flags::Size;
use crate::scene::Scene;

/// The height of the strips that one-bit displays are drawn in.
pub(crate) const STRIP_ROWS: usize = 16;
/// The largest frames leave no room for buffers, so their layers are repainted.
const FRAME_AND_BUFFER_BYTES: usize = 1 << 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Backend {
    /// tiny-skia, in full colour with transparency
    #[default]
    Skia,
    /// embedded-graphics, as a 16-bit colour panel shows it
    Rgb565,
    /// embedded-graphics, as a one-bit panel shows it
    Mono,
    /// The GPU, for `render` and `bench`, in a build with the feature `wgpu`
    Wgpu,
}

impl Backend {
    pub(crate) const fn usual_size(self) -> Size {
        match self {
            Self::Skia | Self::Wgpu => Size([1280, 720]),
            Self::Rgb565 => Size([240, 240]),
            Self::Mono => Size([400, 240]),
        }
    }

    pub(crate) fn refuse_gpu(self) -> Result<()> {
        ensure!(
            self != Self::Wgpu,
            "only `render` and `bench` take --backend wgpu"
        );
        Ok(())
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.to_possible_value().expect("no backend is hidden");
        f.write_str(value.get_name())
    }
}

/// Draws a frame on a canvas. A backend that works in strips calls it once for each.
pub(crate) type Draw<'a> = &'a mut dyn FnMut(&mut dyn Canvas2d) -> Result<(), Error>;

/// What a frame asked of the GPU.
#[derive(Clone, Default)]
pub(crate) struct GpuWork {
    pub(crate) adapter: String,
    pub(crate) prepare: Duration,
    pub(crate) upload_bytes: usize,
    pub(crate) draw_calls: usize,
}

pub(crate) struct Screen {
    device: Device,
    size: Size,
    /// The last row that was read.
    row: Vec<[u8; 4]>,
}

enum Device {
    Skia {
        renderer: SkiaRenderer,
        pixmap: Pixmap,
    },
    Rgb565 {
        renderer: EgRenderer<'static>,
        pixels: Vec<u16>,
    },
    Mono {
        renderer: EgRenderer<'static>,
        strip: Vec<u8>,
        bits: Vec<u8>,
    },
    #[cfg(feature = "wgpu")]
    Wgpu(Box<crate::gpu::Gpu>),
}

impl Screen {
    pub(crate) fn new(backend: Backend, size: Size) -> Result<Self> {
        let [width, height] = size.0.map(|side| side as usize);
        ensure!(
            width * height > 0,
            "the size is {size}, but a picture needs at least 1x1"
        );
        let device = match backend {
            Backend::Skia => Device::Skia {
                renderer: SkiaRenderer::with_buffer_limit(
                    FRAME_AND_BUFFER_BYTES.saturating_sub(4 * width * height),
                ),
                pixmap: Pixmap::new(size.0[0], size.0[1]).context("the picture is too large")?,
            },
            Backend::Rgb565 => Device::Rgb565 {
                renderer: EgRenderer::new(),
                pixels: vec![0; width * height],
            },
            Backend::Mono => Device::Mono {
                renderer: EgRenderer::new(),
                strip: vec![0; width * STRIP_ROWS],
                bits: vec![0; width.div_ceil(8) * height],
            },
            #[cfg(feature = "wgpu")]
            Backend::Wgpu => Device::Wgpu(Box::new(crate::gpu::Gpu::new(size)?)),
            #[cfg(not(feature = "wgpu"))]
            Backend::Wgpu => {
                anyhow::bail!("this build has no wgpu; install it with `--features wgpu`")
            }
        };
        let row = vec![[0; 4]; width];
        Ok(Self { device, size, row })
    }

    pub(crate) fn backend(&self) -> Backend {
        match self.device {
            Device::Skia { .. } => Backend::Skia,
            Device::Rgb565 { .. } => Backend::Rgb565,
            Device::Mono { .. } => Backend::Mono,
            #[cfg(feature = "wgpu")]
            Device::Wgpu(_) => Backend::Wgpu,
        }
    }

    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    /// The bytes in use for layers' buffers and for painting.
    pub(crate) fn buffer_bytes(&self) -> usize {
        match &self.device {
            Device::Skia { renderer, .. } => renderer.buffer_bytes(),
            Device::Rgb565 { renderer, .. } | Device::Mono { renderer, .. } => {
                renderer.buffer_bytes()
            }
            #[cfg(feature = "wgpu")]
            Device::Wgpu(gpu) => gpu.buffer_bytes(),
        }
    }

    /// Of the last frame, if it was drawn on a GPU.
    pub(crate) fn gpu_work(&self) -> Option<&GpuWork> {
        match &self.device {
            #[cfg(feature = "wgpu")]
            Device::Wgpu(gpu) => Some(gpu.work()),
            _ => None,
        }
    }

    pub(crate) fn clear(&mut self) {
        match &mut self.device {
            Device::Skia { pixmap, .. } => pixmap.data_mut().fill(0),
            Device::Rgb565 { pixels, .. } => pixels.fill(0),
            // Each strip starts black.
            Device::Mono { .. } => {}
            // Its pass starts clear.
            #[cfg(feature = "wgpu")]
            Device::Wgpu(_) => {}
        }
    }

    /// Draws as a game would, which on a GPU uploads masks before they show.
    pub(crate) fn draw_scene(&mut self, scene: &Scene, view: &View) -> Result<()> {
        let draw: Draw<'_> = &mut |canvas| scene.draw(canvas, view);
        #[cfg(feature = "wgpu")]
        if let Device::Wgpu(gpu) = &mut self.device {
            return gpu.draw(draw, Some(&scene.backdrop.shot(view)));
        }
        self.draw(draw)
    }

    pub(crate) fn draw(&mut self, draw: Draw<'_>) -> Result<()> {
        let size = self.size();
        match &mut self.device {
            Device::Skia { renderer, pixmap } => draw(&mut renderer.canvas(pixmap))?,
            Device::Rgb565 { renderer, pixels } => {
                let frame = Surface::<format::Rgb565>::new(pixels, size.0[0], size.0[1])?;
                draw(&mut renderer.canvas(frame)?)?;
            }
            Device::Mono {
                renderer,
                strip,
                bits,
            } => {
                let strip = &mut Strip::<format::Gray8>::new(strip);
                renderer.draw_strips(strip, &mut one_bit(bits, size), |canvas| draw(canvas))?;
            }
            #[cfg(feature = "wgpu")]
            Device::Wgpu(gpu) => gpu.draw(draw, None)?,
        }
        Ok(())
    }

    /// A row of the frame, as red, green, blue and straight alpha.
    pub(crate) fn row(&mut self, y: usize) -> &[[u8; 4]] {
        let (width, row) = (self.row.len(), &mut self.row[..]);
        match &mut self.device {
            Device::Skia { pixmap, .. } => {
                row.copy_from_slice(&pixmap.data().as_chunks().0[y * width..][..width]);
                row.iter_mut().for_each(demultiply);
            }
            Device::Rgb565 { pixels, .. } => {
                let raw = pixels[y * width..].iter().copied().map(RawU16::new);
                widen(raw.map(Rgb565::from), row);
            }
            Device::Mono { bits, .. } => {
                let frame = one_bit(bits, self.size);
                widen(
                    (0..).map_while(|x| frame.pixel(Point::new(x, y as i32))),
                    row,
                );
            }
            #[cfg(feature = "wgpu")]
            Device::Wgpu(gpu) => {
                row.copy_from_slice(gpu.row(y as u32));
                row.iter_mut().for_each(demultiply);
            }
        }
        row
    }
}

fn one_bit(bits: &mut [u8], Size([width, height]): Size) -> PackedFrame<'_, BinaryColor> {
    PackedFrame::new(bits, width, height, width.div_ceil(8) as usize)
        .expect("the bytes were made for this size")
}

fn demultiply(pixel: &mut [u8; 4]) {
    if let [color @ .., alpha @ 1..=254] = pixel {
        let alpha = u32::from(*alpha);
        *color = color.map(|part| ((u32::from(part) * 255 + alpha / 2) / alpha).min(255) as u8);
    }
}

fn widen(colors: impl Iterator<Item: Into<Rgb888>>, rgba: &mut [[u8; 4]]) {
    for (pixel, color) in rgba.iter_mut().zip(colors.map(Into::<Rgb888>::into)) {
        *pixel = [color.r(), color.g(), color.b(), u8::MAX];
    }
}
