//! The real mipidsi and lcd-async drivers, over a bus whose bytes are decoded as the panel would.

use embedded_graphics::pixelcolor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_hal::spi::ErrorKind;
use mipidsi::interface::{Interface, SpiError, SpiInterface};
use mipidsi::{Builder, models::ST7789};
use multiplane_embedded_graphics::format::{self, Dither, PixelFormat, Rgb565, Rgb565Swapped};
use multiplane_embedded_graphics::{SentRows, Strip, StripError};

use crate::bus::{Bus, NoDelay, block_on};
use crate::rig::*;

/// Plays the commands so far on a blank 240 x 240 panel, which starts in its 16-bit mode.
fn take_picture(bus: &Bus) -> Vec<Option<u16>> {
    let (mut columns, mut rows, mut nibbles_per_pixel) = (0..0, 0..0, 4);
    let mut picture = vec![None; 240 * 240];
    for (command, data) in bus.commands.take() {
        let word = |at: usize| usize::from(u16::from_be_bytes([data[at], data[at + 1]]));
        match command {
            0x2a => columns = word(0)..word(2) + 1,
            0x2b => rows = word(0)..word(2) + 1,
            0x2c => {
                let nibbles: Vec<_> = data
                    .iter()
                    .flat_map(|byte| [byte >> 4, byte & 15])
                    .collect();
                let pixels = nibbles.chunks_exact(nibbles_per_pixel);
                assert!(columns.end <= 240 && pixels.len() <= columns.len() * rows.len());
                let places = rows
                    .clone()
                    .flat_map(|y| columns.clone().map(move |x| y * 240 + x));
                for (at, pixel) in places.zip(pixels) {
                    let join = |word, &nibble| word << 4 | u16::from(nibble);
                    picture[at] = Some(pixel.iter().fold(0, join));
                }
            }
            0x3a => {
                nibbles_per_pixel = match data[..] {
                    [0x55] => 4,
                    [0x53] => 3,
                    _ => panic!("the panel is set to neither 12 bits nor 16"),
                }
            }
            _ => {}
        }
    }
    picture
}

fn all_sent(pixels: Vec<u16>) -> Vec<Option<u16>> {
    pixels.into_iter().map(Some).collect()
}

/// Pans on the panel, with the bus failing at `fuse` in every other frame.
fn pan(layers: usize, fuse: Option<u32>) {
    let (bus, mut buffer) = (Bus::default(), [0; 512]);
    let interface = SpiInterface::new(&bus, &bus, &mut buffer);
    let mut display = Builder::new(ST7789, interface)
        .display_size(240, 240)
        .init(&mut NoDelay)
        .unwrap();

    let backdrop = backdrop(HANDHELD);
    let mut renderer = renderer(&view([240, 240], [0.0; 2]), layers);
    let mut pixels = [0; 240 * 14];
    let mut strip = Strip::<Rgb565>::new(&mut pixels);
    for frame in 0..4 {
        let view = view(
            [240, 240],
            [f64::from(frame) * 9.0, f64::from(frame) * -4.0],
        );
        let fuse = fuse.filter(|_| frame % 2 == 0);
        bus.fuse.set(fuse);
        let outcome = renderer.draw_strips(&mut strip, &mut display, |canvas| {
            backdrop.draw(canvas, &view)
        });
        let picture = take_picture(&bus);
        if fuse.is_some() {
            assert!(matches!(
                outcome,
                Err(StripError::Display(SpiError::Spi(ErrorKind::Overrun)))
            ));
            assert_eq!(
                picture.last(),
                Some(&None),
                "drawing went on after the error"
            );
        } else {
            outcome.unwrap();
            assert!(
                picture
                    .into_iter()
                    .eq(fresh::<Rgb565>(&backdrop, &view).into_iter().map(Some))
            );
        }
    }
}

#[test]
fn the_bytes_on_the_bus_are_the_picture() {
    pan(0, None);
    pan(3, None);
}

#[test]
fn a_bus_error_reaches_the_caller_and_the_next_frame_is_right() {
    for fuse in [0, 9, 150] {
        pan(0, Some(fuse));
        pan(3, Some(fuse));
    }
}

#[test]
fn strips_go_out_through_an_async_driver() {
    use lcd_async::{Builder, interface::SpiInterface, models::ST7789};

    let (bus, backdrop) = (Bus::default(), backdrop(HANDHELD));
    let view = view([240, 240], [31.0, 8.0]);
    let mut renderer = renderer(&view, 3);
    let ((), waits) = block_on(async {
        let builder = Builder::new(ST7789, SpiInterface::new(&bus, &bus)).display_size(240, 240);
        let mut display = builder.init(&mut NoDelay).await.unwrap();
        let mut pixels = [0; 240 * 14];
        let mut strip = Strip::<Rgb565Swapped>::new(&mut pixels);
        let mut strips = renderer.strips(Size::new(240, 240));
        while let Some(rows) = strips
            .compose(&mut strip, |canvas| backdrop.draw(canvas, &view))
            .unwrap()
        {
            let (top, height) = (
                rows.area().top_left.y as u16,
                rows.area().size.height as u16,
            );
            display
                .show_raw_data(0, top, 240, height, rows.bytes())
                .await
                .unwrap();
        }
    });
    assert!(waits >= 18);
    assert!(take_picture(&bus) == all_sent(fresh::<Rgb565>(&backdrop, &view)));
}

#[test]
fn one_strip_stays_as_it_is_while_the_next_is_composed() {
    let (backdrop, view) = (backdrop(HANDHELD), view([240, 240], [31.0, 8.0]));
    let mut renderer = renderer(&view, 3);
    let (mut tall, mut short) = ([0; 240 * 16], [0; 240 * 5]);
    let (mut tall, mut short) = (
        Strip::<Rgb565>::new(&mut tall),
        Strip::<Rgb565>::new(&mut short),
    );

    // A frame that is given up half way does the next no harm.
    let elsewhere = view.with_camera(90.0, 40.0).unwrap();
    let mut strips = renderer.strips(Size::new(240, 240));
    strips
        .compose(&mut tall, |canvas| backdrop.draw(canvas, &elsewhere))
        .unwrap();

    let (mut strips, mut sent) = (renderer.strips(Size::new(240, 240)), Vec::<u16>::new());
    while let Some(first) = strips
        .compose(&mut tall, |canvas| backdrop.draw(canvas, &view))
        .unwrap()
    {
        let second = strips
            .compose(&mut short, |canvas| backdrop.draw(canvas, &view))
            .unwrap();
        sent.extend(first.pixels());
        sent.extend(second.map_or(&[][..], |rows| rows.pixels()));
    }
    assert!(sent == fresh::<Rgb565>(&backdrop, &view));
}

#[test]
fn twelve_bit_mode_takes_three_bytes_for_two_pixels() {
    // An odd width and an odd height leave each strip with half a pair.
    let (bus, backdrop, view) = (
        Bus::default(),
        backdrop(HANDHELD),
        view([135, 240], [31.0, 8.0]),
    );
    let mut buffer = [0; 512];
    let mut interface = SpiInterface::new(&bus, &bus, &mut buffer);
    interface.send_command(0x3a, &[0x53]).unwrap();
    interface.send_command(0x2a, &[0, 0, 0, 134]).unwrap();

    let (mut renderer, mut pixels) = (renderer(&view, 3), [[0; 3]; 135 * 7]);
    let mut strip = Strip::<format::Rgb888>::new(&mut pixels);
    let mut strips = renderer.strips(Size::new(135, 240));
    while let Some(rows) = strips
        .compose(&mut strip, |canvas| backdrop.draw(canvas, &view))
        .unwrap()
    {
        let lines = rows.area().rows();
        interface
            .send_command(0x2b, &[0, lines.start as u8, 0, lines.end as u8 - 1])
            .unwrap();
        interface.send_command(0x2c, &[]).unwrap();
        interface
            .send_pixels(rows.rgb444_bytes().map(|byte| [byte]))
            .unwrap();
    }

    let picture = take_picture(&bus);
    for (at, [r, g, b]) in fresh::<format::Rgb888>(&backdrop, &view)
        .into_iter()
        .enumerate()
    {
        let (x, y) = (at % 135, at / 135);
        let expected = format::Rgb444::pack([r, g, b, 255], Dither::at(x as i32, y as i32));
        assert_eq!(picture[y * 240 + x], Some(expected), "at {x}, {y}");
    }
}

#[test]
fn only_the_rows_that_changed_are_sent() {
    let (bus, mut buffer) = (Bus::default(), [0; 512]);
    let builder = Builder::new(ST7789, SpiInterface::new(&bus, &bus, &mut buffer));
    let mut display = builder.display_size(240, 240).init(&mut NoDelay).unwrap();
    let (backdrop, still) = (backdrop(HANDHELD), view([240, 240], [0.0; 2]));
    let moved = still.with_camera(9.0, 0.0).unwrap();

    let (mut renderer, mut pixels, mut hashes) = (renderer(&still, 3), [0; 240 * 14], [7; 240]);
    let (mut strip, mut sent) = (
        Strip::<Rgb565>::new(&mut pixels),
        SentRows::new(&mut hashes),
    );
    let mut shown = vec![None; 240 * 240];
    // Draws a box that is `height` tall over the view, and gives the rows that were sent.
    let mut frame = |view, height| {
        let outcome = renderer.draw_changed_strips(&mut strip, &mut sent, &mut display, |canvas| {
            backdrop.draw(canvas, view)?;
            let area = Rectangle::new(Point::new(239, 95), Size::new(1, height));
            let Ok(()) = canvas.target().fill_solid(&area, pixelcolor::Rgb565::GREEN);
            Ok(())
        });
        let is_silent = bus.commands.borrow().is_empty();
        let picture = take_picture(&bus);
        outcome.ok()?;
        shown = picture
            .iter()
            .zip(&shown)
            .map(|(new, old)| new.or(*old))
            .collect();
        let mut expected = fresh::<Rgb565>(&backdrop, view);
        (95..95 + height as usize).for_each(|y| expected[y * 240 + 239] = 0x07e0);
        assert!(shown == all_sent(expected));
        let rows: Vec<_> = (0..240).filter(|y| picture[y * 240].is_some()).collect();
        assert_eq!(is_silent, rows.is_empty());
        Some(rows)
    };

    let all = Some(Vec::from_iter(0..240));
    assert_eq!(frame(&still, 0), all);
    assert_eq!(frame(&still, 0), Some(vec![]));
    assert_eq!(frame(&still, 6), Some(Vec::from_iter(95..101)));
    assert_eq!(frame(&still, 5), Some(vec![100]));
    assert!(frame(&moved, 5).unwrap().len() > 200);
    bus.fuse.set(Some(9));
    assert_eq!(frame(&still, 5), None);
    assert_eq!(frame(&still, 5), all);
}

#[test]
fn rows_past_the_lent_hashes_always_count_as_changed() {
    let mut hashes = [0; 2];
    let mut sent = SentRows::new(&mut hashes);
    let mut black_frame = || [0, 1, 2].map(|y| sent.row_changed(y, &[0; 16]));
    assert_eq!(black_frame(), [true; 3]);
    assert_eq!(black_frame(), [false, false, true]);
}
