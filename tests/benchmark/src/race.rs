//! Times several jobs in turn, so that whatever else the machine is doing slows them all alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use multiplane::{Parallax, View};

use crate::Options;

/// One way to draw a frame.
pub(crate) trait Drawer {
    fn draw(&mut self, backdrop: &Parallax<'_>, view: &View);

    /// The last frame, as premultiplied RGBA.
    fn pixels(&self) -> &[u8];
}

/// Does the work of one frame, given its number.
pub(crate) type Job<'a> = Box<dyn FnMut(u32) + 'a>;

const ROUNDS: u32 = 12;
const QUICK_ROUNDS: u32 = 2;
const TURN: Duration = Duration::from_millis(100);

/// A job's times in milliseconds, in ascending order.
pub(crate) struct Times(Vec<f64>);

impl Times {
    pub(crate) fn median(&self) -> f64 {
        self.percentile(50)
    }

    pub(crate) fn percentile(&self, percent: usize) -> f64 {
        self.0[self.0.len() * percent / 100]
    }
}

/// Gives each job the same number of turns. A turn's first frame warms the cache, and is not timed.
pub(crate) fn race<const N: usize>(options: &Options, mut jobs: [Job<'_>; N]) -> [Times; N] {
    let mut times = race_all(options, &mut jobs).into_iter();
    [(); N].map(|()| times.next().expect("one for each job"))
}

/// The same, for any number of jobs.
pub(crate) fn race_all(options: &Options, jobs: &mut [Job<'_>]) -> Vec<Times> {
    let mut times = vec![Vec::new(); jobs.len()];
    for round in 0..if options.is_quick {
        QUICK_ROUNDS
    } else {
        ROUNDS
    } {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            let mut frames = times.len() as u32 + round..;
            let mut time_one = || {
                let start = Instant::now();
                job(black_box(frames.next().unwrap_or_default()));
                start.elapsed().as_secs_f64() * 1e3
            };
            time_one();
            let start = Instant::now();
            while start.elapsed() < TURN {
                times.push(time_one());
            }
        }
    }
    Vec::from_iter(times.into_iter().map(|mut times| {
        times.sort_by(f64::total_cmp);
        Times(times)
    }))
}
