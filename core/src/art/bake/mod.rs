//! Turns shapes into masks, in memory that the caller supplies.
//!
//! Texel positions here count from the centre of the stamp's box, so that they halve cleanly.

mod blur;
mod halve;
mod rasterize;
mod resample;
mod survey;

use super::atlas::{Entry, Header};
use super::mask::summarize;
use super::shape::Source;
use crate::limits::MAX_BAKE_WORK;
use crate::{Artwork, Error, Fingerprint, Mask, MaskQuality, Rect};
use blur::Kernel;
use survey::Survey;

/// What baking an artwork will make and take, found before anything is baked or freed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) key: Fingerprint,
    pub(super) bytes: usize,
    pub(super) scratch: usize,
    pub(super) work: f32,
    top_side: u16,
}

impl Plan {
    pub(crate) fn new(artwork: &Artwork<'_>, quality: MaskQuality) -> Result<Self, Error> {
        let shapes = artwork.family().shapes();
        if shapes.is_empty() {
            return Err(Error::invalid(
                "family",
                "have shapes, unless its biome brings masks",
            ));
        }
        let side = artwork.top_side(quality);
        let key = Fingerprint::of("masks")
            .float(artwork.blur_ratio())
            .int(side.into());
        let mut plan = Self {
            key,
            bytes: 0,
            scratch: 0,
            work: 0.0,
            top_side: side as u16,
        };
        let (header, kernel) = plan.layout(artwork);
        plan.bytes = Header::entry_offset(shapes.len() * header.levels());
        for shape in shapes {
            let survey = Survey::of(shape, side)?;
            plan.key = plan.key.and(survey.fingerprint);
            plan.work += survey.work;
            Error::check("the work of baking", plan.work.into(), 0.0..=MAX_BAKE_WORK)?;
            for bitmap in ladder(survey.bounds, &kernel).take(header.levels()) {
                let [width, height] = size(bitmap);
                plan.bytes = plan.bytes.saturating_add(Mask::byte_count(width, height));
                // Two bytes a texel hold the rasteriser's sums, and the blur's padded copy.
                plan.scratch = plan.scratch.max(2 * (width * height + blur::CHUNK));
            }
        }
        Ok(plan)
    }

    fn layout(&self, artwork: &Artwork<'_>) -> (Header, Kernel) {
        let kernel = Kernel::new(artwork.blur_ratio() * f64::from(self.top_side));
        let header = Header {
            key: self.key,
            variants: artwork.family().variant_count() as u16,
            top_side: self.top_side,
            margin: kernel.radius() as u16 + 1,
        };
        (header, kernel)
    }
}

/// Fills `atlas` and uses `scratch`, each as long as the plan says.
pub(super) fn bake(artwork: &Artwork<'_>, plan: &Plan, atlas: &mut [u8], scratch: &mut [u8]) {
    let (header, kernel) = plan.layout(artwork);
    let (shapes, levels, side) = (
        artwork.family().shapes(),
        header.levels(),
        plan.top_side.into(),
    );
    header.write(atlas);
    let mut offset = Header::entry_offset(shapes.len() * levels);
    let (table, mut free) = atlas.split_at_mut(offset);

    for (variant, shape) in shapes.iter().enumerate() {
        let bounds = Survey::of(shape, side)
            .map(|survey| survey.bounds)
            .unwrap_or_default();
        let mut larger: Option<Bitmap<'_>> = None;
        for (level, area) in ladder(bounds, &kernel).take(levels).enumerate() {
            let [width, height] = size(area);
            let bytes = free.split_off_mut(..Mask::byte_count(width, height));
            let bytes = bytes.expect("a drawn shape must trace the same outline each time");
            let mut bitmap = Bitmap { area, bytes };
            bitmap.bytes.fill(0);
            if let Some(larger) = &larger {
                halve::halve(larger, &mut bitmap);
            } else if !bounds.is_empty() {
                match shape.0 {
                    Source::Outline(outline) => {
                        rasterize::rasterize(outline, side, bounds, &mut bitmap, scratch);
                    }
                    Source::Image(image) => resample::resample(image, side, bounds, &mut bitmap),
                }
                kernel.apply(&mut bitmap.bytes[..width * height], width, scratch);
            }
            summarize(bitmap.bytes, width, height);

            let entry = Entry {
                offset: offset as u32,
                size: [width as u16, height as u16],
                center: [-area.left as i16, -area.top as i16],
                foot: bounds.bottom as i16,
            };
            entry.write(&mut table[Header::entry_offset(variant * levels + level)..]);
            offset += bitmap.bytes.len();
            larger = Some(bitmap);
        }
    }
}

/// The texels of each mask of a shape, largest first, each with its empty border.
fn ladder(shape: Rect, kernel: &Kernel) -> impl Iterator<Item = Rect> + use<> {
    let radius = kernel.radius() as i32;
    let halved = |ink: &Rect| {
        Some(Rect::new(
            ink.left >> 1,
            ink.top >> 1,
            (ink.right + 1) >> 1,
            (ink.bottom + 1) >> 1,
        ))
    };
    core::iter::successors(Some(shape.grow(radius, radius)), halved).map(|ink| ink.grow(1, 1))
}

fn size(area: Rect) -> [usize; 2] {
    [area.width() as usize, area.height() as usize]
}

/// A mask under construction.
struct Bitmap<'a> {
    area: Rect,
    bytes: &'a mut [u8],
}

impl Bitmap<'_> {
    /// The texels of row `y` that lie within the columns of `part`.
    fn row(&self, part: Rect, y: i32) -> &[u8] {
        &self.bytes[self.offset(part.left, y)..self.offset(part.right, y)]
    }

    fn row_mut(&mut self, part: Rect, y: i32) -> &mut [u8] {
        let texels = self.offset(part.left, y)..self.offset(part.right, y);
        &mut self.bytes[texels]
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        ((y - self.area.top) * self.area.width() as i32 + x - self.area.left) as usize
    }
}
