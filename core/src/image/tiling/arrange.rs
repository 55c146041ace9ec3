//! From a layer's keys and its sheet to a [`Tiling`]. No float goes further than this.

use super::{Ends, Fine, Grid, Tiling, Whole};
use crate::digest::fingerprint;
use crate::image::packed::level_size;
use crate::limits::{
    MAX_COORDINATE, MAX_IMAGE_FPS, MAX_IMAGE_GAP, MAX_IMAGE_SCALE, MAX_ZOOM, MIN_IMAGE_SCALE,
    MIN_ZOOM,
};
use crate::world::{floor, floor_scaled, zoomed};
use crate::{Anchor, Error, Filter, Fingerprint, Image, Rect, Sheet};

/// How the copies of an image lie in a layer's world. An [`ImageLayer`](crate::ImageLayer)'s builders
/// set these fields, and [`Painter::image`](crate::Painter::image) draws them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Arrangement<'a> {
    /// The art.
    pub image: Image<'a>,
    /// The centre of an unflipped copy.
    pub position: [f64; 2],
    /// The world units for each of the image's pixels.
    pub scale: f64,
    /// The world units between copies, on each axis.
    pub gap: [f64; 2],
    /// Whether it repeats across, and whether down.
    pub repeats: [bool; 2],
    /// Whether every second copy is flipped.
    pub mirror: bool,
    /// Whether the top row goes on for ever, and whether the bottom one does.
    pub extends: [bool; 2],
    /// How the image is sampled.
    pub filter: Filter,
    /// The frames shown each second, in place of the image's own timing, or else of 8.
    pub fps: Option<f64>,
    /// Whether its sheet is zoomed so that one copy covers the view.
    pub covers_view: bool,
}

impl<'a> Arrangement<'a> {
    /// A smooth image at a unit for each pixel, centred on the origin and repeated from side to side.
    pub const fn new(image: Image<'a>) -> Self {
        Self {
            image,
            position: [0.0; 2],
            scale: 1.0,
            gap: [0.0; 2],
            repeats: [true, false],
            mirror: false,
            extends: [false; 2],
            filter: Filter::Smooth,
            fps: None,
            covers_view: false,
        }
    }

    /// Checks the fields against the [limits](crate::limits), and the image's bytes.
    pub fn validate(&self) -> Result<(), Error> {
        Error::check("scale", self.scale, MIN_IMAGE_SCALE..=MAX_IMAGE_SCALE)?;
        for axis in 0..2 {
            Error::check_within("position", self.position[axis], MAX_COORDINATE)?;
            Error::check("gap", self.gap[axis], 0.0..=MAX_IMAGE_GAP * self.scale)?;
        }
        if self.repeats[1] && self.extends != [false; 2] {
            let rule = "be left out of an image that repeats in y";
            return Err(Error::invalid("extend", rule));
        }
        Error::check("fps", self.fps.unwrap_or_default(), 0.0..=MAX_IMAGE_FPS)?;
        if self.fps.is_some() && self.image.frames() == 1 {
            return Err(Error::invalid("fps", "come with more than one frame"));
        }
        self.image.validate()
    }

    /// The left and right, then the top and bottom, of all that it draws. Any may be infinite.
    pub fn extent(&self) -> [[f64; 2]; 2] {
        let size = self.image.size();
        let [top, bottom] = self.image.marked_rows();
        // Enlarging spreads a row into its neighbours.
        let rows = [top.saturating_sub(1), size[1].min(bottom + 1)];
        [0, 1].map(|axis| {
            let (texels, ends) = ([[0, size[0]], rows][axis], self.ends(axis));
            [0, 1].map(|end| {
                let from_middle = 2 * texels[end] as i32 - size[axis] as i32;
                let is_extended = ends.extends[end] && texels[end] == [0, size[axis]][end];
                match ends.repeats || is_extended {
                    true => [f64::NEG_INFINITY, f64::INFINITY][end],
                    false => self.position[axis] + f64::from(from_middle) * 0.5 * self.scale,
                }
            })
        })
    }

    /// The frame that shows at a time.
    pub(crate) fn frame(&self, time: f64) -> u32 {
        let frames = self.image.frames();
        // The millionth keeps 0.7 seconds at 10 a second from falling short of frame 7.
        let at = |fps: f64| floor(time * fps + 1e-6).rem_euclid(frames.into()) as u32;
        match self.fps {
            _ if frames <= 1 => 0,
            Some(fps) => at(fps),
            None => self.image.frame_at(time).unwrap_or_else(|| at(8.0)),
        }
    }

    /// The centre and the zoom of the sheet on which one copy covers a `view` of this size. It has
    /// `moved` so many pixels, along the axes on which it repeats.
    pub(crate) fn covering(
        &self,
        view: [u32; 2],
        anchor: Anchor,
        moved: [f64; 2],
    ) -> ([f64; 2], f64) {
        let [width, height] = self.image.size().map(|side| f64::from(side) * self.scale);
        let zoom = (f64::from(view[0]) / width).max(f64::from(view[1]) / height);
        let zoom = zoom.clamp(MIN_ZOOM, MAX_ZOOM);
        let to_anchor = [0.0, (f64::from(anchor.halves()) - 1.0) * height / 2.0];
        let centre = [0, 1].map(|axis| {
            let scrolled = if self.repeats[axis] {
                moved[axis] / zoom
            } else {
                0.0
            };
            self.position[axis] + to_anchor[axis] + scrolled
        });
        (centre, zoom)
    }

    /// One `frame`'s copies in an `area` of the sheet's buffer.
    pub(crate) fn on(&self, sheet: &Sheet, frame: u32, area: Rect) -> Option<Tiling<'a>> {
        let (grid, level) = self
            .whole(sheet)
            .map_or_else(|| self.fine(sheet), |grid| (grid, 0));
        Some(Tiling {
            texture: self.image.texture(frame, level)?,
            grid,
            area,
            fade: &[],
            filter: self.filter,
        })
    }

    /// A digest of every field, for a [layer's](crate::Layer::fingerprint).
    pub fn fingerprint(&self) -> Fingerprint {
        let own = fingerprint!("copies", self, {
            position, scale, gap, repeats, mirror, extends, fps
        } except { image, filter, covers_view });
        let modes = self.filter as i64 | i64::from(self.covers_view) << 8;
        own.and(self.image.key()).int(modes)
    }

    fn ends(&self, axis: usize) -> Ends {
        // A view that is turned or shaken reaches past the copy that covers it.
        let extends = self
            .extends
            .map(|edge| edge || self.covers_view && !self.repeats[1]);
        Ends {
            repeats: self.repeats[axis],
            mirrors: self.repeats[axis] && self.mirror,
            extends: [[false; 2], extends][axis],
        }
    }

    /// The side in pixels of a texel that is drawn as a square of whole ones, if it is.
    fn magnification(&self, sheet: &Sheet) -> Option<u32> {
        let most = match self.filter {
            Filter::Smooth => 1,
            Filter::Nearest => u32::MAX,
        };
        whole_number(zoomed(self.scale, sheet.zoom())).filter(|side| (1..=most).contains(side))
    }

    /// The pixel of the sheet at which a copy of this many starts. It rounds as the view's corner
    /// does, so that an image of the view's size fills it.
    fn whole_start(&self, sheet: &Sheet, axis: usize, length: u32) -> i64 {
        let middle = floor_scaled(zoomed(self.position[axis], sheet.zoom()), 8);
        (middle - 128 * i64::from(length) + 128) >> 8
    }

    fn whole(&self, sheet: &Sheet) -> Option<Grid> {
        let magnification = self.magnification(sheet)?;
        let along = |axis: usize| {
            let (texels, ends) = (self.image.size()[axis], self.ends(axis));
            let gap = match ends.repeats {
                true => whole_number(zoomed(self.gap[axis], sheet.zoom()))?,
                false => 0,
            };
            let start = self.whole_start(sheet, axis, texels * magnification);
            let whole = Whole::new(
                start - sheet.origin()[axis],
                texels,
                magnification,
                gap,
                ends,
            );
            let period = sheet.periods()[axis].filter(|_| ends.repeats);
            (period.is_none_or(|period| period.pixels % i64::from(whole.cycle()) == 0))
                .then_some(whole)
        };
        Some(Grid::Whole([along(0)?, along(1)?]))
    }

    #[inline(never)]
    fn fine(&self, sheet: &Sheet) -> (Grid, u32) {
        let size = self.image.size();
        let units = size.map(|side| f64::from(side) * self.scale);
        let zooms = [0, 1].map(|axis| self.stretched_zoom(sheet, axis, units[axis]));
        let lengths = [0, 1].map(|axis| units[axis] * zooms[axis]);
        let is_enough = |&level: &u32| {
            let texels = level_size(size, level).map(f64::from);
            self.filter == Filter::Nearest || (0..2).all(|axis| texels[axis] <= 2.0 * lengths[axis])
        };
        let last = self.image.levels().saturating_sub(1);
        let level = (0..last).find(is_enough).unwrap_or(last);

        let axes = [0, 1].map(|axis| {
            let start = match self.magnification(sheet) {
                Some(side) => self.whole_start(sheet, axis, size[axis] * side) as f64,
                None => self.position[axis] * sheet.zoom() - lengths[axis] / 2.0,
            };
            let pixel = floor(start);
            let (from, fraction) = (sheet.origin()[axis] - pixel, start - pixel as f64);
            let (texels, gap) = (level_size(size, level)[axis], self.gap[axis] / units[axis]);
            Fine::new(
                (from, fraction),
                texels,
                lengths[axis],
                gap,
                self.ends(axis),
            )
        });
        (Grid::Fine(axes), level)
    }

    /// The pixels for each unit, stretched so that whole copies fit a sheet that wraps. Mirrored
    /// ones must fit in pairs.
    fn stretched_zoom(&self, sheet: &Sheet, axis: usize, units: f64) -> f64 {
        let Some(period) = sheet.periods()[axis].filter(|_| self.repeats[axis]) else {
            return sheet.zoom();
        };
        let cycle = (units + self.gap[axis]) * if self.mirror { 2.0 } else { 1.0 };
        period.pixels as f64 / (libm::round(period.units / cycle).max(1.0) * cycle)
    }
}

/// A number of pixels, if it is whole but for a product's rounding, and short of overflow.
fn whole_number(pixels: f64) -> Option<u32> {
    let bits = floor_scaled(pixels, 36).saturating_add(1);
    (bits & ((1 << 36) - 1) <= 1 && bits >> 36 < 1 << 26).then_some((bits >> 36) as u32)
}
