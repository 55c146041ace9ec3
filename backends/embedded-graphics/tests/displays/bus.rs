//! An SPI bus and its pins, which real drivers write to and tests read back.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{self, InputPin, OutputPin};
use embedded_hal::spi::{self, ErrorKind, Operation, SpiDevice};

/// What has crossed the wires.
#[derive(Default)]
pub(crate) struct Bus {
    is_data: Cell<bool>,
    /// Each byte that was sent as a command, with the data that followed it.
    pub(crate) commands: RefCell<Vec<(u8, Vec<u8>)>>,
    /// The writes left before one fails.
    pub(crate) fuse: Cell<Option<u32>>,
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
                (Operation::Write(bytes), _) if !self.is_data.get() => {
                    commands.extend(bytes.iter().map(|&command| (command, Vec::new())))
                }
                (operation, _) => panic!("the panel cannot take {operation:?}"),
            }
        }
        Ok(())
    }
}

/// Each transaction waits once before it reads its bytes.
impl embedded_hal_async::spi::SpiDevice for &Bus {
    async fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), ErrorKind> {
        let mut polls = [Poll::Pending, Poll::Ready(())].into_iter();
        std::future::poll_fn(|_| polls.next().unwrap()).await;
        SpiDevice::transaction(self, operations)
    }
}

/// Polls `future` to its end, and counts the times that it waited.
pub(crate) fn block_on<T>(future: impl Future<Output = T>) -> (T, usize) {
    let (mut future, mut context) = (pin!(future), Context::from_waker(Waker::noop()));
    let poll = |waits| match future.as_mut().poll(&mut context) {
        Poll::Ready(output) => Some((output, waits)),
        Poll::Pending => None,
    };
    (0..).find_map(poll).unwrap()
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

/// A reset or busy line. It reads high and low in turn, so that no wait for it is long.
#[derive(Default)]
pub(crate) struct Line(bool);

impl digital::ErrorType for Line {
    type Error = Infallible;
}

impl OutputPin for Line {
    fn set_low(&mut self) -> Result<(), Infallible> {
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

impl InputPin for Line {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        self.0 = !self.0;
        Ok(self.0)
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        self.is_high().map(|is_high| !is_high)
    }
}

pub(crate) struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

impl embedded_hal_async::delay::DelayNs for NoDelay {
    async fn delay_ns(&mut self, _: u32) {}
}
