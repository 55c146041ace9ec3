use cortex_m_semihosting::hprintln;
use multiplane::{Error, Parallax, View};

use crate::board::{self, Clock};
use crate::{Checksum, pan};

/// Adds up what the frames of a pan cost.
pub struct Meter {
    clock: Clock,
    screen: View,
    next: u32,
    first: u32,
    worst: u32,
    total: u64,
}

impl Meter {
    /// A meter for a screen of this size.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        Ok(Self {
            clock: Clock::start(),
            screen: View::new(width, height)?,
            next: 0,
            first: 0,
            worst: 0,
            total: 0,
        })
    }

    /// Whether the pan has frames left.
    pub fn is_running(&self) -> bool {
        self.next <= pan::FRAMES
    }

    /// Counts the instructions that it takes to make the next view and `draw` it.
    pub fn frame<E: From<Error>>(
        &mut self,
        draw: impl FnOnce(&View) -> Result<(), E>,
    ) -> Result<(), E> {
        let frame = || draw(&pan::view(self.screen, self.next)?);
        let (outcome, cost) = self.clock.count(frame);
        if self.next == 0 {
            self.first = cost;
        } else {
            self.worst = self.worst.max(cost);
            self.total += u64::from(cost);
        }
        self.next += 1;
        outcome
    }

    /// Prints the figures, the checksum of the `frames` that were drawn, and that of the stream.
    #[inline(never)]
    pub fn report(&self, backdrop: &Parallax<'_>, frames: Checksum) -> Result<(), Error> {
        let (ram, flash) = (board::ram_used(), board::flash_used());
        let Self { first, worst, .. } = self;
        let mean = self.total / u64::from(pan::FRAMES);
        let stream = pan::stream_checksum(backdrop, self.screen)?;
        hprintln!(
            "{} {} {} {} {} {} {}",
            mean,
            worst,
            ram,
            flash,
            first,
            frames,
            stream
        );
        Ok(())
    }
}
