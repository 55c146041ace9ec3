use cortex_m_semihosting::hprintln;
use multiplane::{Error, Parallax, View};

use crate::Checksum;
use crate::board::{self, Clock};
use crate::walk::{self, Gait};

/// Adds up what the frames of a walk cost.
pub struct Meter {
    screen: View,
    gait: Gait,
    frames: u32,
    first: u32,
    worst: u32,
    total: u64,
}

impl Meter {
    /// A meter for the gait and the number of frames that end the emulator's command line. It reads
    /// them as bytes, since the code for text would count as flash.
    #[inline(never)]
    pub fn new(screen: View) -> Self {
        let mut line = [0; 256];
        let mut words = board::command_line(&mut line).rsplit(|&letter| letter == b' ');
        let digits = words.next().unwrap_or_default().iter();
        let frames = digits.fold(0, |number, digit| 10 * number + u32::from(digit - b'0'));
        let gait = match words.next() {
            Some(b"smooth") => Gait::Smooth,
            Some(b"jumping") => Gait::Jumping,
            _ => Gait::Snapped,
        };
        Self {
            screen,
            gait,
            frames: gait.share_of(frames),
            first: 0,
            worst: 0,
            total: 0,
        }
    }

    /// Counts the instructions that it takes to make each view and `draw` it on a `frame`, which is
    /// then `shown` for nothing.
    pub fn play<T: ?Sized, E: From<Error>>(
        &mut self,
        frame: &mut T,
        mut draw: impl FnMut(&mut T, &View) -> Result<(), E>,
        mut shown: impl FnMut(&T),
    ) -> Result<(), E> {
        let clock = Clock::start();
        for step in walk::steps(self.gait, self.frames) {
            let (outcome, cost) = clock.count(|| draw(frame, &step.view(self.screen)?));
            outcome?;
            if step.is_first() {
                self.first = self.first.max(cost);
            } else {
                self.worst = self.worst.max(cost);
                self.total += u64::from(cost);
            }
            shown(frame);
        }
        Ok(())
    }

    /// Prints the figures, and the checksum of the `pixels` that were drawn.
    #[inline(never)]
    pub fn report(&self, storage: usize, pixels: Checksum) {
        hprintln!(
            "mean={} worst={} first={} storage={} ram={} flash={} pixels={}",
            (self.total / u64::from(self.frames)) as u32,
            self.worst,
            self.first,
            storage,
            board::ram_used(),
            board::flash_used(),
            pixels
        );
    }

    /// Prints the checksum of the walk's command stream.
    pub fn report_stream(&self, backdrop: &Parallax<'_>) -> Result<(), Error> {
        let steps = walk::steps(self.gait, self.frames);
        hprintln!(
            "stream={}",
            walk::stream_checksum(backdrop, self.screen, steps)?
        );
        Ok(())
    }
}
