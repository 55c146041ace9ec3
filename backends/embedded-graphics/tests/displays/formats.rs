//! Ways to store pixels, a user's own among them.

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::raw::{BigEndian, LittleEndian};
use embedded_graphics::pixelcolor::{Gray4, Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use multiplane_embedded_graphics::format::{self, Dither, PixelFormat};
use multiplane_embedded_graphics::{PackedFrame, Strip};

use crate::rig::*;

/// Four bits each of alpha, red, green and blue.
struct Argb4444;

impl PixelFormat for Argb4444 {
    type Pixel = u16;

    fn pack([r, g, b, a]: [u8; 4], dither: Dither) -> u16 {
        [a, r, g, b].into_iter().fold(0, |pixel, channel| {
            pixel << 4 | u16::from(dither.quantize(channel, 4))
        })
    }

    fn unpack(pixel: u16) -> [u8; 4] {
        [8, 4, 0, 12].map(|shift| (pixel >> shift & 15) as u8 * 17)
    }
}

#[test]
fn a_users_4444_format_draws_the_same_world() {
    let (backdrop, view) = (backdrop(HANDHELD), view([240, 240], [310.0, -45.0]));
    let pixels = whole::<Argb4444>(&mut renderer(&view, 3), &backdrop, &view);
    assert!(pixels.iter().all(|pixel| pixel >> 12 == 15));
    assert!(pixels == fresh::<format::Argb4444>(&backdrop, &view));

    let shown = pixels
        .iter()
        .map(|pixel| [8, 4, 0].map(|shift| f64::from(pixel >> shift & 15) * 17.0));
    let error = mean_error(&desktop(&backdrop, &view), shown);
    assert!(error <= 17.0 / 2.0, "off by {error}");

    let sent = in_strips::<Argb4444, Rgb888>(&mut renderer(&view, 0), &backdrop, &view, 7);
    let widened = pixels
        .into_iter()
        .map(Argb4444::unpack)
        .map(|[r, g, b, _]| Rgb888::new(r, g, b));
    assert!(sent.into_iter().eq(widened));
}

#[test]
fn a_users_format_keeps_the_transparency_of_a_biome_with_no_sky() {
    let backdrop = backdrop(&format!("id = 'veiled'\n{}", veil(0, "#f00", 0.4)));
    let pixels = fresh::<Argb4444>(&backdrop, &view([4, 1], [0.0; 2]));
    assert_eq!(pixels, [0x6600; 4]);
}

#[test]
fn rgb565_is_one_picture_in_every_byte_order() {
    const BYTES: usize = buffer_size::<Rgb565>(61, 47);
    let (backdrop, view) = (backdrop(HANDHELD), view([61, 47], [20.0, 90.0]));
    let native = fresh::<format::Rgb565>(&backdrop, &view);
    let swapped = fresh::<format::Rgb565Swapped>(&backdrop, &view);
    assert!(
        swapped
            .into_iter()
            .map(u16::swap_bytes)
            .eq(native.iter().copied())
    );

    let mut renderer = renderer(&view, 3);
    let mut big = Framebuffer::<Rgb565, _, BigEndian, 61, 47, BYTES>::new();
    backdrop
        .draw(&mut renderer.canvas(&mut big).unwrap(), &view)
        .unwrap();
    assert!(
        big.data()
            .iter()
            .copied()
            .eq(native.iter().flat_map(|pixel| pixel.to_be_bytes()))
    );

    let mut little = Framebuffer::<Rgb565, _, LittleEndian, 61, 47, BYTES>::new();
    backdrop
        .draw(&mut renderer.canvas(&mut little).unwrap(), &view)
        .unwrap();
    assert!(
        little
            .data()
            .iter()
            .copied()
            .eq(native.iter().flat_map(|pixel| pixel.to_le_bytes()))
    );
}

#[test]
fn rgb888_is_within_a_level_of_the_desktop() {
    let (backdrop, view) = (backdrop(HANDHELD), view([240, 240], [0.0; 2]));
    let shown = fresh::<format::Rgb888>(&backdrop, &view)
        .into_iter()
        .map(|pixel| pixel.map(f64::from));
    assert!(mean_error(&desktop(&backdrop, &view), shown) <= 1.0);
}

#[test]
fn four_bit_grey_packs_the_desktops_luma() {
    let (backdrop, view) = (backdrop(HANDHELD), view([127, 64], [0.0; 2]));
    let (mut bytes, mut pixels) = ([0; 64 * 64], [0; 127 * 5]);
    let mut frame = PackedFrame::<Gray4>::new(&mut bytes, 127, 64, 64).unwrap();
    let mut strip = Strip::<format::Gray8>::new(&mut pixels);
    renderer(&view, 3)
        .draw_strips(&mut strip, &mut frame, |canvas| {
            backdrop.draw(canvas, &view)
        })
        .unwrap();

    for (at, [r, g, b]) in frame.bounding_box().points().zip(desktop(&backdrop, &view)) {
        let level = frame.bytes()[(at.y * 64 + at.x / 2) as usize] >> (4 - at.x % 2 * 4) & 15;
        assert_eq!(frame.pixel(at), Some(Gray4::new(level)));
        let luma = 0.299 * f64::from(r) + 0.587 * f64::from(g) + 0.114 * f64::from(b);
        // Dither moves a pixel by up to a step, and four bits of coverage an edge by a little more.
        assert!(
            (f64::from(level) * 17.0 - luma).abs() < 17.0 + 8.0,
            "at {at}"
        );
    }
}
