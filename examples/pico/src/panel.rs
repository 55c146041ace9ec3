//! The ST7789. mipidsi starts it, and from then on DMA sends it rows.

use core::ops::Range;

use embedded_dma::ReadBuffer;
use embedded_hal::delay::DelayNs;
use embedded_hal::digital::OutputPin;
use embedded_hal::spi::SpiBus;
use embedded_hal_bus::spi::ExclusiveDevice;
use mipidsi::interface::SpiInterface;
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use mipidsi::{Builder, models::ST7789};
use rp2040_hal::dma::single_buffer::{Config, Transfer};
use rp2040_hal::dma::{CH0, Channel};
use rp2040_hal::gpio::bank0::{Gpio8, Gpio9, Gpio10, Gpio11, Gpio12};
use rp2040_hal::gpio::{FunctionSioOutput, FunctionSpi, Pin, PullDown};
use rp2040_hal::pac::SPI1;
use rp2040_hal::spi::{Enabled, Spi};

use crate::game::SIDE;

/// The Pico-LCD-1.3 mounts its panel a quarter turn from its joystick. `Deg180` and `Deg270` would
/// also need an offset of 80 pixels, since the controller has 320 rows.
const ROTATION: Rotation = Rotation::Deg90;

const SET_COLUMNS: u8 = 0x2a;
const SET_ROWS: u8 = 0x2b;
const WRITE_PIXELS: u8 = 0x2c;

type Output<Id> = Pin<Id, FunctionSioOutput, PullDown>;
type BusPin<Id> = Pin<Id, FunctionSpi, PullDown>;
type Bus = Spi<Enabled, SPI1, (BusPin<Gpio11>, BusPin<Gpio10>)>;

/// What joins the Pico to the panel.
pub struct Wires {
    pub bus: Bus,
    pub is_data: Output<Gpio8>,
    pub select: Output<Gpio9>,
    pub reset: Output<Gpio12>,
}

/// A panel, and the strip that is going to it or that went last.
pub struct Panel {
    transfer: Transfer<Channel<CH0>, Outgoing, Bus>,
    is_data: Output<Gpio8>,
}

impl Panel {
    /// Resets and wakes the panel. `spare` must hold a row of zeros.
    pub fn start(
        wires: Wires,
        channel: Channel<CH0>,
        spare: &'static mut [u16],
        delay: &mut impl DelayNs,
    ) -> Self {
        let Wires {
            mut bus,
            mut is_data,
            mut select,
            reset,
        } = wires;
        let Ok(device) = ExclusiveDevice::new_no_delay(&mut bus, &mut select);
        Builder::new(ST7789, SpiInterface::new(device, &mut is_data, &mut [0; 2]))
            .display_size(SIDE as u16, SIDE as u16)
            .orientation(Orientation::new().rotate(ROTATION))
            .invert_colors(ColorInversion::Inverted)
            .reset_pin(reset)
            .init(delay)
            .unwrap();

        let Ok(()) = select.set_low();
        command(&mut bus, &mut is_data, SET_COLUMNS, &span(0..SIDE as i32));
        // One black row, so that there is always a transfer to wait for.
        Self::write(channel, bus, is_data, Outgoing::new(spare, 0..1), 0..1)
    }

    /// Waits for the last strip, starts to send `rows` of the screen from `pixels`, which begin at
    /// row `top`, and gives back the last strip's pixels.
    pub fn send(
        self,
        pixels: &'static mut [u16],
        top: i32,
        rows: Range<i32>,
    ) -> (Self, &'static mut [u16]) {
        let (channel, sent, bus) = self.transfer.wait();
        let next = Outgoing::new(pixels, rows.start - top..rows.end - top);
        (
            Self::write(channel, bus, self.is_data, next, rows),
            sent.pixels,
        )
    }

    fn write(
        channel: Channel<CH0>,
        mut bus: Bus,
        mut is_data: Output<Gpio8>,
        strip: Outgoing,
        rows: Range<i32>,
    ) -> Self {
        command(&mut bus, &mut is_data, SET_ROWS, &span(rows));
        command(&mut bus, &mut is_data, WRITE_PIXELS, &[]);
        let transfer = Config::new(channel, strip, bus).start();
        Self { transfer, is_data }
    }
}

fn command(bus: &mut Bus, is_data: &mut Output<Gpio8>, command: u8, arguments: &[u8]) {
    for (state, bytes) in [(false, &[command][..]), (true, arguments)] {
        // DMA and `write` both end while bytes are still in the controller's queue.
        let Ok(()) = bus.flush();
        let Ok(()) = is_data.set_state(state.into());
        let Ok(()) = bus.write(bytes);
    }
}

/// The first and the last of some rows or columns, as the panel takes them.
fn span(range: Range<i32>) -> [u8; 4] {
    (range.start << 16 | (range.end - 1)).to_be_bytes()
}

/// Some rows of a strip, as bytes for DMA.
struct Outgoing {
    pixels: &'static mut [u16],
    part: Range<usize>,
}

impl Outgoing {
    fn new(pixels: &'static mut [u16], rows: Range<i32>) -> Self {
        let [start, end] = [rows.start, rows.end].map(|row| row as usize * SIDE as usize);
        Self {
            pixels,
            part: start..end,
        }
    }
}

// SAFETY: the pixels are static and borrowed by this alone, so they neither move nor change.
unsafe impl ReadBuffer for Outgoing {
    type Word = u8;

    unsafe fn read_buffer(&self) -> (*const u8, usize) {
        let part = &self.pixels[self.part.clone()];
        (part.as_ptr().cast(), size_of_val(part))
    }
}
