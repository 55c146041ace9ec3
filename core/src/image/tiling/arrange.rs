//! From a layer's keys and its sheet to a [`Tiling`]. No float goes further than this.

use super::{Ends, Fine, Grid, Tiling, Whole};
use crate::fingerprint::fingerprint;
use crate::image::packed::level_size;
use crate::world::{floor, floor_scaled, zoomed};
use crate::{Filter, Fingerprint, Image, Rect, Sheet};

/// How the copies of an image lie in a layer's world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrangement<'a> {
    pub(crate) image: Image<'a>,
    /// The centre of an unflipped copy.
    pub(crate) position: [f64; 2],
    pub(crate) scale: f64,
    pub(crate) gap: [f64; 2],
    pub(crate) repeats: [bool; 2],
    pub(crate) mirror: bool,
    /// Of the top and the bottom.
    pub(crate) extends: [bool; 2],
    pub(crate) filter: Filter,
}

impl<'a> Arrangement<'a> {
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

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let own = fingerprint!("copies", self, {
            position, scale, gap, repeats, mirror, extends
        } except { image, filter });
        own.and(self.image.key()).int(self.filter as i64)
    }

    fn ends(&self, axis: usize) -> Ends {
        Ends {
            repeats: self.repeats[axis],
            mirrors: self.repeats[axis] && self.mirror,
            extends: [[false; 2], self.extends][axis],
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
