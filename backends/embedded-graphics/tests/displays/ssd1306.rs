//! The real ssd1306 driver, over a bus whose bytes are decoded as the panel would.

use embedded_graphics::pixelcolor::BinaryColor;
use multiplane_embedded_graphics::{SentRows, Strip, format::Gray8};
use ssd1306::{Ssd1306, prelude::*};

use crate::bus::Bus;
use crate::rig::*;

/// Plays the commands so far on a 128 x 64 panel, and gives the count of data bytes. Each is a
/// column of eight pixels, the lowest bit at the top. A command's arguments are commands too.
fn play(bus: &Bus, lit: &mut [bool]) -> usize {
    let (mut columns, mut pages, mut count) = (0..128, 0..8, 0);
    let mut commands = bus.commands.take().into_iter();
    while let Some((command, mut data)) = commands.next() {
        let mut argument = || {
            let (byte, following) = commands.next().unwrap();
            data = following;
            usize::from(byte)
        };
        match command {
            0x20 => assert_eq!(argument(), 0, "the address does not advance along rows"),
            0x21 => columns = argument()..argument() + 1,
            0x22 => pages = argument()..argument() + 1,
            0x81 | 0x8d | 0xa8 | 0xd3 | 0xd5 | 0xd9 | 0xda | 0xdb => _ = argument(),
            0xa7 => panic!("the panel is inverted"),
            _ => {}
        }
        assert!(data.len() <= columns.len() * pages.len());
        let places = pages
            .clone()
            .flat_map(|page| columns.clone().map(move |x| (page, x)));
        for ((page, x), byte) in places.zip(&data) {
            (0..8).for_each(|bit| lit[(8 * page + bit) * 128 + x] = byte >> bit & 1 == 1);
        }
        count += data.len();
    }
    count
}

#[test]
fn the_bytes_on_the_bus_are_the_picture_and_a_still_camera_sends_none() {
    let bus = Bus::default();
    let interface = SPIInterface::new(&bus, &bus);
    let mut display = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0)
        .into_buffered_graphics_mode();
    display.init().unwrap();

    let backdrop = backdrop(HANDHELD);
    let mut renderer = renderer(&view([128, 64], [0.0; 2]), 3);
    let (mut pixels, mut hashes, mut lit) = ([0; 128 * 8], [0; 64], [false; 128 * 64]);
    let (mut strip, mut sent) = (Strip::<Gray8>::new(&mut pixels), SentRows::new(&mut hashes));
    for (x, moves) in [(0.0, true), (40.0, true), (40.0, false), (3.0, true)] {
        let view = view([128, 64], [x, 20.0]);
        renderer
            .draw_changed_strips(&mut strip, &mut sent, &mut display, |canvas| {
                backdrop.draw(canvas, &view)
            })
            .unwrap();
        display.flush().unwrap();
        assert_eq!(play(&bus, &mut lit) > 0, moves);

        let dots = in_strips::<Gray8, BinaryColor>(
            &mut crate::rig::renderer(&view, 0),
            &backdrop,
            &view,
            64,
        );
        assert!(dots.into_iter().map(BinaryColor::is_on).eq(lit));
        assert_keeps_the_tone(&backdrop, &view, &lit);
    }
}
