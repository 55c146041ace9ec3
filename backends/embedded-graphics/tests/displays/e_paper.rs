//! The real epd-waveshare drivers, over a bus whose bytes are decoded as the panels would.

use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use epd_waveshare::epd1in54_v2::{Display1in54, Epd1in54};
use epd_waveshare::epd5in65f::{Display5in65f, Epd5in65f};
use epd_waveshare::prelude::{OctColor, WaveshareDisplay};
use multiplane_embedded_graphics::{ColorTable, Inverted, PackedFrame, Strip, format};

use crate::bus::{Bus, Line, NoDelay};
use crate::rig::*;

/// The data that followed the one `command` on the bus.
fn take_data(bus: &Bus, command: u8) -> Vec<u8> {
    let mut commands = bus.commands.take();
    commands.retain(|(sent, _)| *sent == command);
    let [(_, data)] = commands.try_into().unwrap();
    data
}

#[test]
fn black_and_white_paper_shows_the_picture_and_not_its_negative() {
    let bus = Bus::default();
    let mut paper = Epd1in54::new(
        &mut &bus,
        Line::default(),
        &bus,
        Line::default(),
        &mut NoDelay,
        None,
    )
    .unwrap();
    let (backdrop, view) = (backdrop(HANDHELD), view([200, 200], [60.0, 10.0]));
    let (mut renderer, mut pixels) = (renderer(&view, 0), [0; 200 * 16]);
    let mut strip = Strip::<format::Gray8>::new(&mut pixels);

    let mut display = Display1in54::default();
    renderer
        .draw_strips(&mut strip, &mut Inverted::new(&mut display), |canvas| {
            backdrop.draw(canvas, &view)
        })
        .unwrap();
    // The driver's frame is packed as ours is, so it can be passed over.
    let mut bytes = [0; 25 * 200];
    let mut frame = PackedFrame::<BinaryColor>::new(&mut bytes, 200, 200, 25).unwrap();
    renderer
        .draw_strips(&mut strip, &mut frame, |canvas| {
            backdrop.draw(canvas, &view)
        })
        .unwrap();

    let dots = in_strips::<format::Gray8, BinaryColor>(&mut renderer, &backdrop, &view, 200);
    for buffer in [display.buffer(), frame.bytes()] {
        paper
            .update_and_display_frame(&mut &bus, buffer, &mut NoDelay)
            .unwrap();
        // In the controller's RAM a set bit is white.
        let white: Vec<_> = take_data(&bus, 0x24)
            .into_iter()
            .flat_map(|byte| (0..8).map(move |bit| byte << bit >= 0x80))
            .collect();
        assert!(dots.iter().map(|dot| dot.is_on()).eq(white.iter().copied()));
        assert_keeps_the_tone(&backdrop, &view, &white);
    }
}

#[test]
fn seven_colour_paper_mixes_its_inks_to_the_desktops_colours() {
    let bus = Bus::default();
    let mut paper = Epd5in65f::new(
        &mut &bus,
        Line::default(),
        &bus,
        Line::default(),
        &mut NoDelay,
        None,
    )
    .unwrap();
    let ink = |index| OctColor::from_nibble(index).unwrap();
    let inks: [Rgb888; 7] = std::array::from_fn(|index| ink(index as u8).into());
    let mut table = ColorTable::new(&inks).unwrap();

    let (backdrop, view) = (backdrop(HANDHELD), view([600, 448], [60.0, 10.0]));
    let (mut renderer, mut pixels) = (renderer(&view, 0), vec![[0; 3]; 600 * 16]);
    let mut strip = Strip::<format::Rgb888>::new(&mut pixels);
    let mut display = Box::<Display5in65f>::default();
    let mut strips = renderer.strips(display.size());
    while let Some(rows) = strips
        .compose(&mut strip, |canvas| backdrop.draw(canvas, &view))
        .unwrap()
    {
        let Ok(()) = display.fill_contiguous(&rows.area(), rows.indices(&mut table).map(ink));
    }
    paper
        .update_and_display_frame(&mut &bus, display.buffer(), &mut NoDelay)
        .unwrap();

    let shown: Vec<_> = take_data(&bus, 0x10)
        .into_iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .map(|index| inks[usize::from(index)])
        .map(|ink| [ink.r(), ink.g(), ink.b()])
        .collect();
    let error = block_error(&desktop(&backdrop, &view), &shown, 600);
    assert!(error <= 6.0, "off by {error}");
}
