//! Each backend and pixel format, and a digest of what it shows.

use multiplane::{Motion, Parallax, StreamFormat, StreamWriter, View};
use multiplane_embedded_graphics::embedded_graphics::pixelcolor::{BinaryColor, Gray4};
use multiplane_embedded_graphics::{DisplayColor, EgRenderer, PackedColor, PackedFrame, Strip};
use multiplane_raster::{Bgra8888, Compositor, Gray8, PixelFormat, Rgb565, Rgb888, Surface};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;

/// Draws a frame, and gives its bytes.
type Screen = Box<dyn FnMut(&Parallax<'_>, &View) -> Vec<u8>>;

pub(crate) struct Screens {
    eight_bits: [(&'static str, Screen); 6],
    /// These are held under snapped motion only.
    four_bits: [(&'static str, Screen); 4],
}

impl Screens {
    pub(crate) fn new() -> Self {
        Self {
            eight_bits: [
                (
                    "stream",
                    Box::new(|backdrop, view| stream(backdrop, view, StreamFormat::One)),
                ),
                ("skia", skia()),
                ("bgra", raster::<Bgra8888>()),
                ("rgb", raster::<Rgb888>()),
                ("565", raster::<Rgb565>()),
                ("gray", raster::<Gray8>()),
            ],
            four_bits: [
                ("eg-565", framebuffer::<Rgb565>()),
                ("eg-gray", framebuffer::<Gray8>()),
                ("eg-gray4", strips::<Gray4>()),
                ("eg-1bit", strips::<BinaryColor>()),
            ],
        }
    }

    /// The name of each screen, with the digest of the frame on it.
    pub(crate) fn draw(&mut self, backdrop: &Parallax<'_>, view: &View) -> Vec<(&str, u32)> {
        let snapped = view.motion() == Motion::Snapped;
        let four_bits = self.four_bits.iter_mut().filter(|_| snapped);
        let screens = self.eight_bits.iter_mut().chain(four_bits);
        screens
            .map(|(name, screen)| (*name, fnv1a(&screen(backdrop, view))))
            .collect()
    }
}

pub(crate) fn fnv1a(bytes: &[u8]) -> u32 {
    let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, mix)
}

pub(crate) fn stream(backdrop: &Parallax<'_>, view: &View, format: StreamFormat) -> Vec<u8> {
    let mut writer = StreamWriter::new(String::new()).with_format(format);
    backdrop.draw(&mut writer, view).unwrap();
    writer.finish().unwrap().into_bytes()
}

fn skia() -> Screen {
    let mut renderer = SkiaRenderer::new();
    Box::new(move |backdrop, view| {
        let mut pixmap = Pixmap::new(view.width(), view.height()).unwrap();
        backdrop
            .draw(&mut renderer.canvas(&mut pixmap), view)
            .unwrap();
        pixmap.take()
    })
}

/// What `draw` makes of a surface of zeros, unpacked so that byte order makes no difference.
fn on_surface<F: PixelFormat>(view: &View, draw: impl FnOnce(Surface<'_, F>)) -> Vec<u8> {
    let mut pixels = vec![bytemuck::Zeroable::zeroed(); (view.width() * view.height()) as usize];
    draw(Surface::new(&mut pixels, view.width(), view.height()).unwrap());
    let colors: Vec<_> = pixels.into_iter().map(F::unpack).collect();
    colors.into_flattened()
}

fn raster<F: PixelFormat>() -> Screen {
    let mut compositor = Compositor::new();
    Box::new(move |backdrop, view| {
        on_surface::<F>(view, |surface| {
            backdrop
                .draw(&mut compositor.canvas(surface).unwrap(), view)
                .unwrap();
        })
    })
}

fn framebuffer<F: PixelFormat>() -> Screen {
    let mut renderer = EgRenderer::new();
    Box::new(move |backdrop, view| {
        on_surface::<F>(view, |surface| {
            backdrop
                .draw(&mut renderer.canvas(surface).unwrap(), view)
                .unwrap();
        })
    })
}

fn strips<C: PackedColor + DisplayColor<Gray8>>() -> Screen {
    let mut renderer = EgRenderer::new();
    Box::new(move |backdrop, view| {
        let (width, height) = (view.width(), view.height());
        let stride = width.div_ceil(2) as usize;
        let mut pixels = vec![0; 16 * width as usize];
        let mut bytes = vec![0; stride * height as usize];
        let mut strip = Strip::<Gray8>::new(&mut pixels);
        let mut frame = PackedFrame::<C>::new(&mut bytes, width, height, stride).unwrap();
        renderer
            .draw_strips(&mut strip, &mut frame, |canvas| backdrop.draw(canvas, view))
            .unwrap();
        bytes
    })
}
