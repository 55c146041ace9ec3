//! Which part of a picture is the silhouette.

use super::paper::{self, Guess, Ink, luma};
use super::{Cause, Picture};

/// A silhouette that covers this share of its page is hardly more than the page.
const NEARLY_FULL: f64 = 0.95;

/// A picture's coverage, row by row, and how it was come by.
pub(crate) struct Silhouette {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) coverage: Vec<u8>,
    /// The ink that was guessed and the one that nearly was, if it was a close call.
    pub(crate) close_call: Option<[Ink; 2]>,
}

impl Silhouette {
    /// Takes the `chosen` ink from each frame of a picture, or else the likeliest in the first.
    pub(crate) fn of_each_frame(
        picture: &Picture,
        mut chosen: Option<Ink>,
    ) -> Result<Vec<Self>, Cause> {
        let take = |frame: Picture| {
            let (art, ink) = Self::of(&frame, chosen);
            chosen = Some(ink);
            art
        };
        let frames: Vec<_> = picture.stamp_frames().map(take).collect();
        if frames
            .iter()
            .all(|art| art.coverage.iter().all(|&ink| ink == 0))
        {
            let blank = "it is blank, so there is nothing to draw";
            return Err(picture.omission().unwrap_or(blank).into());
        }
        Ok(frames)
    }

    fn of(picture: &Picture, chosen: Option<Ink>) -> (Self, Ink) {
        let guess = match chosen {
            Some(Ink::Alpha) => Guess::CUT_OUT,
            _ => paper::guess(picture),
        };
        let ink = chosen.unwrap_or(guess.ink);
        let tones = match ink == guess.ink {
            true => guess.tones,
            false => paper::tones(picture, 1),
        };
        let [darkest, lightest] = tones.map(u32::from);
        let cover = |&pixel: &[u8; 4]| {
            let luma = || u32::from(luma(pixel)).clamp(darkest, lightest);
            let strength = match ink {
                Ink::Alpha => return pixel[3],
                Ink::Dark => lightest - luma(),
                Ink::Light => luma() - darkest,
            };
            (strength * u32::from(pixel[3]) / (lightest - darkest)) as u8
        };
        let coverage: Vec<_> = picture.pixels().iter().map(cover).collect();
        let [width, height] = picture.size().map(|side| side as u32);
        let rival = guess.rival.filter(|_| chosen.is_none());
        let art = Self {
            width,
            height,
            coverage,
            close_call: rival.map(|rival| [ink, rival]),
        };
        (art, ink)
    }

    pub(crate) fn is_nearly_full(&self) -> bool {
        let total: u64 = self.coverage.iter().copied().map(u64::from).sum();
        total as f64 >= NEARLY_FULL * 255.0 * self.coverage.len() as f64
    }
}
