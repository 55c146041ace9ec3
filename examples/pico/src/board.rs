//! The Pico: how it boots, its clocks, and what is on each pin.

use core::panic::PanicInfo;

use embedded_hal::digital::{InputPin, OutputPin, StatefulOutputPin};
use embedded_hal::spi::MODE_3;
use rp2040_hal::dma::DMAExt;
use rp2040_hal::fugit::{HertzU32, MicrosDurationU64};
use rp2040_hal::gpio::{
    DynPinId, FunctionSioInput, FunctionSioOutput, OutputDriveStrength, OutputSlewRate, Pin,
    PinState, Pins, PullDown, PullUp,
};
use rp2040_hal::timer::Instant;
use rp2040_hal::{Clock, Sio, Spi, Timer, Watchdog, clocks, pac};

use crate::game::{Buttons, RATE};
use crate::panel::{Panel, Wires};

// SAFETY: layout.x gives this section to the second stage of the boot, and to nothing else.
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

const CRYSTAL_HZ: u32 = 12_000_000;

/// The most that an ST7789 takes. Halve it if long wires garble the picture.
const BUS_RATE: HertzU32 = HertzU32::kHz(62_500);

const FRAME: MicrosDurationU64 = MicrosDurationU64::micros(1_000_000 / RATE as u64);

type Input = Pin<DynPinId, FunctionSioInput, PullUp>;
type Output = Pin<DynPinId, FunctionSioOutput, PullDown>;

/// The buttons, the clock that paces frames, and two pins on which an oscilloscope can time them.
pub struct Board {
    /// In the order of the fields of [`Buttons`]. Each is low while it is down.
    buttons: [Input; 6],
    timer: Timer,
    due: Instant,
    working: Output,
    frame: Output,
}

impl Board {
    /// Starts the clocks and the panel, which keeps `spare` as one of its two strips.
    pub fn take(spare: &'static mut [u16]) -> (Self, Panel) {
        let mut chip = pac::Peripherals::take().unwrap();
        let resets = &mut chip.RESETS;
        let watchdog = &mut Watchdog::new(chip.WATCHDOG);
        let clocks = clocks::init_clocks_and_plls(
            CRYSTAL_HZ,
            chip.XOSC,
            chip.CLOCKS,
            chip.PLL_SYS,
            chip.PLL_USB,
            resets,
            watchdog,
        )
        .unwrap();
        let mut timer = Timer::new(chip.TIMER, resets, &clocks);
        let pins = Pins::new(
            chip.IO_BANK0,
            chip.PADS_BANK0,
            Sio::new(chip.SIO).gpio_bank0,
            resets,
        );

        let (mut data, mut clock) = (pins.gpio11.into_function(), pins.gpio10.into_function());
        data.set_slew_rate(OutputSlewRate::Fast);
        clock.set_slew_rate(OutputSlewRate::Fast);
        data.set_drive_strength(OutputDriveStrength::EightMilliAmps);
        clock.set_drive_strength(OutputDriveStrength::EightMilliAmps);
        // In modes 0 and 2 the controller pauses after each byte.
        let bus = Spi::new(chip.SPI1, (data, clock)).init(
            resets,
            clocks.peripheral_clock.freq(),
            BUS_RATE,
            MODE_3,
        );
        let wires = Wires {
            bus,
            is_data: pins.gpio8.into_push_pull_output(),
            select: pins.gpio9.into_push_pull_output_in_state(PinState::High),
            reset: pins.gpio12.into_push_pull_output(),
        };
        let panel = Panel::start(wires, chip.DMA.split(resets).ch0, spare, &mut timer);
        let _backlight = pins.gpio13.into_push_pull_output_in_state(PinState::High);

        let board = Self {
            buttons: [
                pins.gpio16.into_pull_up_input().into_dyn_pin(),
                pins.gpio20.into_pull_up_input().into_dyn_pin(),
                pins.gpio2.into_pull_up_input().into_dyn_pin(),
                pins.gpio18.into_pull_up_input().into_dyn_pin(),
                pins.gpio15.into_pull_up_input().into_dyn_pin(),
                pins.gpio17.into_pull_up_input().into_dyn_pin(),
            ],
            due: timer.get_counter(),
            timer,
            working: pins.gpio0.into_push_pull_output().into_dyn_pin(),
            frame: pins.gpio1.into_push_pull_output().into_dyn_pin(),
        };
        (board, panel)
    }

    /// Waits until the next frame is due, flips GP1, and reads the buttons.
    pub fn next_frame(&mut self) -> Buttons {
        // A late frame is not made up for.
        self.due = self.due.max(self.timer.get_counter());
        while self.timer.get_counter() < self.due {}
        self.due += FRAME;
        let Ok(()) = self.frame.toggle();
        let [left, right, up, down, run, pause] =
            self.buttons.each_mut().map(|pin| pin.is_low() == Ok(true));
        Buttons {
            left,
            right,
            up,
            down,
            run,
            pause,
        }
    }

    /// Holds GP0 high while the CPU works, and low while it waits for the bus or the next frame.
    pub fn set_working(&mut self, is_working: bool) {
        let Ok(()) = self.working.set_state(is_working.into());
    }
}

/// With no debugger to stop at it, a breakpoint halts the chip in its fault handler.
#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    loop {
        cortex_m::asm::bkpt();
    }
}
