//! The embedded-graphics backend passes the kit, on a framebuffer and in strips.

use std::convert::Infallible;

use eg::pixelcolor::{BinaryColor, Gray4, Rgb565, Rgb888};
use eg::prelude::*;
use multiplane::Error;
use multiplane_conformance::{Frame, Kit, Picture, Report};
use multiplane_embedded_graphics::format::{self, Dither, PixelFormat};
use multiplane_embedded_graphics::{
    ColorTable, Depth, DisplayColor, EgCanvas, EgRenderer, Layout, PackedFrame, Rows, Strip,
    Surface, embedded_graphics as eg,
};

use crate::assert_passed;

/// Wider and taller than any scene.
const LAYOUT: Layout = EgRenderer::layout(512, 512);

/// Four bits of coverage err by up to 8.5 levels in each layer, and five of colour by 4 more.
const RGB565: Kit = Kit::new().with_tolerance(4.0, 24.0);
const GREY4: Kit = Kit::new()
    .with_greys()
    .with_blocks(4)
    .with_tolerance(4.0, 16.0);
/// A 4 x 4 dither has 17 tones, so even a flat block can be 8 levels out.
const ONE_BIT: Kit = Kit::new()
    .with_greys()
    .with_blocks(8)
    .with_tolerance(8.0, 40.0);

fn on_framebuffer<F: PixelFormat>(kit: Kit, renderer: &mut EgRenderer<'_>) -> Report {
    kit.run(|picture, frame| {
        let pack = |&rgba| F::pack(rgba, Dither::NONE);
        let mut pixels: Vec<_> = picture.pixels().iter().map(pack).collect();
        let surface = Surface::<F>::new(&mut pixels, picture.width(), picture.height()).unwrap();
        frame.draw(&mut renderer.canvas(surface).unwrap());
        for (rgba, pixel) in picture.pixels_mut().iter_mut().zip(pixels) {
            *rgba = F::unpack(pixel);
        }
    })
}

/// A write-only display that shows on a picture.
struct Panel<'a, C>(&'a mut Picture, fn(C) -> Rgb888);

impl<C> OriginDimensions for Panel<'_, C> {
    fn size(&self) -> Size {
        Size::new(self.0.width(), self.0.height())
    }
}

impl<C: PixelColor> DrawTarget for Panel<'_, C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            let (at, color) = (y * self.0.width() as i32 + x, self.1(color));
            self.0.pixels_mut()[at as usize] = [color.r(), color.g(), color.b(), 255];
        }
        Ok(())
    }
}

fn in_strips<F, C>(kit: Kit, renderer: &mut EgRenderer<'_>, rows: usize) -> Report
where
    F: PixelFormat,
    C: DisplayColor<F> + Into<Rgb888>,
{
    kit.run(|picture, frame| {
        let (behind, width) = (picture.clone(), picture.width() as usize);
        let mut pixels = vec![F::pack([0; 4], Dither::NONE); width * rows];
        let mut strip = Strip::<F>::new(&mut pixels);
        let mut panel = Panel(picture, C::into);
        let drawn = renderer.draw_strips(&mut strip, &mut panel, over(&behind, frame));
        drawn.unwrap();
    })
}

/// Draws `frame` over a picture, in any strip.
fn over<F: PixelFormat>(
    behind: &Picture,
    frame: &Frame<'_>,
) -> impl Fn(&mut EgCanvas<'_, '_, F>) -> Result<(), Error> {
    |canvas| {
        for y in canvas.area().rows() {
            let row = canvas.surface_mut().row_mut(y).unwrap();
            let behind = &behind.pixels()[y as usize * row.len()..];
            for (pixel, &rgba) in row.iter_mut().zip(behind) {
                *pixel = F::pack(rgba, Dither::NONE);
            }
        }
        frame.draw(canvas);
        Ok(())
    }
}

/// Composes in RGB888, and shows what `show` makes of each strip.
fn dithered_once(
    kit: Kit,
    mut show: impl FnMut(Rows<'_, format::Rgb888>) -> Vec<[u8; 4]>,
) -> Report {
    let mut renderer = EgRenderer::new();
    kit.run(|picture, frame| {
        let (mut pixels, mut shown) = (vec![[0; 3]; picture.width() as usize * 16], Vec::new());
        let mut strip = Strip::new(&mut pixels);
        let mut strips = renderer.strips(Size::new(picture.width(), picture.height()));
        while let Some(rows) = strips.compose(&mut strip, over(picture, frame)).unwrap() {
            shown.extend(show(rows));
        }
        picture.pixels_mut().copy_from_slice(&shown);
    })
}

/// Shows the bytes of an inverted one-bit frame.
fn on_inverted_frame(kit: Kit, renderer: &mut EgRenderer<'_>) -> Report {
    kit.run(|picture, frame| {
        let (width, stride) = (
            picture.width() as usize,
            picture.width().div_ceil(8) as usize,
        );
        let mut bytes = vec![0; stride * picture.height() as usize];
        let packed =
            PackedFrame::<BinaryColor>::new(&mut bytes, picture.width(), picture.height(), stride);
        let mut pixels = vec![0; width * 16];
        let mut strip = Strip::<format::Gray8>::new(&mut pixels);
        renderer
            .draw_strips(
                &mut strip,
                &mut packed.unwrap().inverted(),
                over(picture, frame),
            )
            .unwrap();
        for (at, rgba) in picture.pixels_mut().iter_mut().enumerate() {
            let (x, y) = (at % width, at / width);
            let is_ink = bytes[y * stride + x / 8] << (x % 8) >= 0x80;
            *rgba = if is_ink { [0, 0, 0, 255] } else { [255; 4] };
        }
    })
}

#[test]
fn an_rgb565_framebuffer_passes_with_much_storage_and_with_little() {
    for bytes in [LAYOUT.bytes_to_scroll(8), LAYOUT.min_bytes()] {
        let mut storage = vec![0; bytes];
        let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage).unwrap();
        assert_passed(&on_framebuffer::<format::Rgb565Be>(RGB565, &mut renderer));
    }
}

#[test]
fn rgb565_strips_pass_with_much_storage_and_with_little() {
    for (bytes, rows) in [(LAYOUT.bytes_to_scroll(8), 7), (LAYOUT.min_bytes(), 16)] {
        let mut storage = vec![0; bytes];
        let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage).unwrap();
        assert_passed(&in_strips::<format::Rgb565, Rgb565>(
            RGB565,
            &mut renderer,
            rows,
        ));
    }
}

#[test]
fn eight_bits_of_coverage_and_colour_pass_as_strictly_as_the_desktop() {
    let layout = LAYOUT.with_depth(Depth::Eight);
    let mut storage = vec![0; layout.bytes_to_scroll(2)];
    let mut renderer = EgRenderer::with_storage(layout, &mut storage).unwrap();
    assert_passed(&on_framebuffer::<format::Rgb888>(Kit::new(), &mut renderer));
    assert_passed(&in_strips::<format::Rgb888, Rgb888>(
        Kit::new(),
        &mut renderer,
        16,
    ));
}

#[test]
fn grey_and_one_bit_displays_pass() {
    let mut renderer = EgRenderer::new();
    assert_passed(&in_strips::<format::Gray8, Gray4>(GREY4, &mut renderer, 16));
    assert_passed(&in_strips::<format::Gray8, BinaryColor>(
        ONE_BIT,
        &mut renderer,
        16,
    ));
}

#[test]
fn an_inverted_one_bit_frame_passes() {
    assert_passed(&on_inverted_frame(ONE_BIT, &mut EgRenderer::new()));
}

#[test]
fn four_bit_framebuffers_pass() {
    // A level is 17 from the next, and each of up to five layers' blends is rounded to one.
    let kit = Kit::new().with_tolerance(8.5, 5.0 * 8.5);
    let mut renderer = EgRenderer::new();
    assert_passed(&on_framebuffer::<format::Rgb444>(kit, &mut renderer));
    assert_passed(&on_framebuffer::<format::Argb4444>(
        kit.with_transparency(),
        &mut renderer,
    ));
}

#[test]
fn an_rgb332_framebuffer_passes() {
    // A level of blue is 85 from the next.
    let kit = Kit::new().with_tolerance(28.0, 128.0);
    assert_passed(&on_framebuffer::<format::Rgb332>(
        kit,
        &mut EgRenderer::new(),
    ));
}

#[test]
fn rgb444_and_rgb332_pass_as_closely_as_rgb565_when_dithered_once() {
    fn through<G: PixelFormat>(rows: Rows<'_, format::Rgb888>) -> Vec<[u8; 4]> {
        rows.dithered::<G>().map(G::unpack).collect()
    }
    assert_passed(&dithered_once(
        RGB565.with_blocks(4),
        through::<format::Rgb444>,
    ));
    assert_passed(&dithered_once(
        RGB565.with_blocks(4),
        through::<format::Rgb332>,
    ));
}

#[test]
fn a_table_of_27_colours_passes() {
    let level = |digit: u8| [0, 128, 255][usize::from(digit % 3)];
    let colors: Vec<_> = (0..27)
        .map(|i| Rgb888::new(level(i), level(i / 3), level(i / 9)))
        .collect();
    let mut table = ColorTable::new(&colors).unwrap();
    // A mix of sixteen of these moves in steps of 8 levels, so it adds up to 4 to RGB565's errors.
    let kit = Kit::new().with_blocks(8).with_tolerance(8.0, 28.0);
    assert_passed(&dithered_once(kit, |rows| {
        let shown = rows
            .indices(&mut table)
            .map(|index| colors[usize::from(index)]);
        shown
            .map(|color| [color.r(), color.g(), color.b(), 255])
            .collect()
    }));
}
