//! The real mipidsi driver, over a bus whose bytes are decoded as the panel would.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{self, OutputPin};
use embedded_hal::spi::{self, ErrorKind, Operation, SpiDevice};
use mipidsi::interface::{SpiError, SpiInterface};
use mipidsi::{Builder, models::ST7789};
use multiplane_embedded_graphics::{Strip, StripError, format::Rgb565};

use crate::rig::*;

/// What has crossed the wires.
#[derive(Default)]
struct Bus {
    is_data: Cell<bool>,
    /// Each command, with the data that followed it.
    commands: RefCell<Vec<(u8, Vec<u8>)>>,
    /// The writes left before one fails.
    fuse: Cell<Option<u32>>,
}

impl Bus {
    /// Plays the commands so far on a blank 240 x 240 panel.
    fn take_picture(&self) -> Vec<Option<u16>> {
        let (mut columns, mut rows) = (0..0, 0..0);
        let mut picture = vec![None; 240 * 240];
        for (command, data) in self.commands.take() {
            let words: Vec<_> = data
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(u16::from_be_bytes)
                .collect();
            let range = || usize::from(words[0])..usize::from(words[1]) + 1;
            match command {
                0x2a => columns = range(),
                0x2b => rows = range(),
                0x2c => {
                    assert!(columns.end <= 240 && words.len() <= columns.len() * rows.len());
                    let places = rows
                        .clone()
                        .flat_map(|y| columns.clone().map(move |x| y * 240 + x));
                    places
                        .zip(&words)
                        .for_each(|(at, &word)| picture[at] = Some(word));
                }
                0x3a => assert_eq!(data, [0x55], "the panel is not set to 16 bits"),
                _ => {}
            }
        }
        picture
    }
}

impl spi::ErrorType for &Bus {
    type Error = ErrorKind;
}

impl SpiDevice for &Bus {
    fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), ErrorKind> {
        let fuse = self.fuse.get();
        self.fuse.set(fuse.and_then(|left| left.checked_sub(1)));
        if fuse == Some(0) {
            return Err(ErrorKind::Overrun);
        }
        let mut commands = self.commands.borrow_mut();
        for operation in operations {
            match (operation, commands.last_mut()) {
                (Operation::Write(bytes), Some((_, data))) if self.is_data.get() => {
                    data.extend(*bytes)
                }
                (Operation::Write([command]), _) => commands.push((*command, Vec::new())),
                (operation, _) => panic!("the panel cannot take {operation:?}"),
            }
        }
        Ok(())
    }
}

impl digital::ErrorType for &Bus {
    type Error = Infallible;
}

/// The line that tells data from commands.
impl OutputPin for &Bus {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.is_data.set(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.is_data.set(true);
        Ok(())
    }
}

struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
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
        let picture = bus.take_picture();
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
