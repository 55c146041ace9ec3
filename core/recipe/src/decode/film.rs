//! Gathers the frames of an animation.

use multiplane_reader::{Cause, Picture};

use super::Decoder;

pub(super) struct Film {
    size: [u32; 2],
    pixels: Vec<[u8; 4]>,
    durations: Vec<u32>,
    /// The time so far, so that rounding each frame's does not add up.
    milliseconds: f64,
}

impl Film {
    /// Admits the first frame, which is yet to be decoded.
    pub(super) fn new(size: [u32; 2], limits: &mut Decoder) -> Result<Self, Cause> {
        limits.admit(size, 1)?;
        Ok(Self {
            size,
            pixels: Vec::new(),
            durations: Vec::new(),
            milliseconds: 0.0,
        })
    }

    /// Adds a frame of RGBA. One that is like the last only makes that last longer.
    pub(super) fn push(
        &mut self,
        rgba: &[u8],
        milliseconds: f64,
        limits: &mut Decoder,
    ) -> Result<(), Cause> {
        let start = self.milliseconds.round();
        self.milliseconds += milliseconds;
        let duration = (self.milliseconds.round() - start) as u32;
        let (frame, _) = rgba.as_chunks();
        if let Some(last) = self.durations.last_mut() {
            if self.pixels.ends_with(frame) {
                *last = last.saturating_add(duration);
                return limits.flatten_work.spend(frame.len() as f64);
            }
            limits.admit(self.size, self.durations.len() + 1)?;
        }
        self.pixels.extend_from_slice(frame);
        self.durations.push(duration);
        Ok(())
    }

    /// The frames in sRGB, from the colours of a `profile`.
    pub(super) fn finish(
        mut self,
        profile: Option<&moxcms::ColorProfile>,
    ) -> Result<Picture, Cause> {
        if self.durations.is_empty() {
            return Err("it holds no picture".into());
        } else if let Some(profile) = profile {
            super::profile::to_srgb(&mut self.pixels, profile);
        }
        let [width, height] = self.size;
        Ok(Picture::animated(
            width,
            height,
            self.pixels,
            self.durations,
        )?)
    }
}
