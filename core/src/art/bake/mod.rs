//! Turns shapes into masks, in memory that the caller supplies.
//!
//! Texel positions here count from the centre of the stamp's box, so that they halve cleanly.

mod baker;
mod blur;
mod effort;
mod halve;
mod metrics;
mod rasterize;
mod resample;

use super::atlas::Header;
use super::mask::MaskStyle;
use super::shape::ALPHA;
use crate::limits::MAX_BAKE_WORK;
use crate::linked::Linked;
use crate::{Artwork, Error, Fingerprint, Mask, MaskQuality, Rect, Shape};
pub(crate) use baker::Baker;
use blur::Kernel;
pub(crate) use effort::Effort;
use metrics::ShapeMetrics;

/// What baking an artwork will make and take, found before anything is baked or freed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) key: Fingerprint,
    pub(super) bytes: usize,
    pub(super) scratch: usize,
    pub(super) work: f32,
    top_side: u16,
}

pub(super) struct Planner(fn(&Artwork<'_>, MaskQuality) -> Result<Plan, Error>);

pub(super) const PLANNER: Linked<Planner> = Linked(&Planner(|artwork, quality| {
    let mut plan = Plan::empty(artwork, quality)?;
    for shape in artwork.family().shapes() {
        plan.add(artwork, shape)?;
    }
    Ok(plan)
}));

fn no_shapes() -> Error {
    Error::invalid("family", "have shapes, unless its biome brings masks")
}

impl Plan {
    pub(crate) fn new(artwork: &Artwork<'_>, quality: MaskQuality) -> Result<Self, Error> {
        let Planner(plan) = *artwork.family().planner().ok_or_else(no_shapes)?;
        plan(artwork, quality)
    }

    /// A plan that is complete once each of the artwork's shapes has been [added](Self::add) in turn.
    pub(crate) fn empty(artwork: &Artwork<'_>, quality: MaskQuality) -> Result<Self, Error> {
        let shapes = artwork.family().shapes();
        if shapes.is_empty() {
            return Err(no_shapes());
        }
        let side = artwork.top_side(quality);
        let MaskStyle(style) = artwork.style();
        let key = Fingerprint::of("masks")
            .float(artwork.blur_ratio())
            .int(i64::from(style) << 32 | i64::from(side));
        let mut plan = Self {
            key,
            bytes: 0,
            scratch: 0,
            work: 0.0,
            top_side: side as u16,
        };
        plan.bytes = Header::entry_offset(shapes.len() * plan.layout(artwork).0.levels());
        Ok(plan)
    }

    /// Checks and measures a shape, and returns the [`Effort`] that this took.
    pub(crate) fn add(&mut self, artwork: &Artwork<'_>, shape: &Shape<'_>) -> Result<usize, Error> {
        let (header, kernel) = self.layout(artwork);
        let metrics = ShapeMetrics::of(
            &shape.plane(ALPHA, header.style.is_nearest()),
            self.top_side.into(),
        )?;
        self.key = self.key.and(metrics.fingerprint);
        self.work += metrics.work;
        Error::check("the work of baking", self.work.into(), 0.0..=MAX_BAKE_WORK)?;
        for bitmap in mip_areas(metrics.bounds, &kernel).take(header.levels()) {
            let [width, height] = size(bitmap);
            self.bytes = self
                .bytes
                .saturating_add(Mask::byte_count(width, height) * header.style.depth());
            // Two bytes a texel hold the rasteriser's sums, and the blur's padded copy.
            self.scratch = self.scratch.max(2 * (width * height + blur::CHUNK));
        }
        Ok(metrics.effort())
    }

    fn layout(&self, artwork: &Artwork<'_>) -> (Header, Kernel) {
        let kernel = Kernel::new(artwork.blur_ratio() * f64::from(self.top_side));
        let header = Header {
            style: artwork.style(),
            key: self.key,
            variants: artwork.family().shape_count() as u16,
            top_side: self.top_side,
            margin: kernel.radius() as u16 + 1,
        };
        (header, kernel)
    }
}

/// Fills `atlas` and uses `scratch`, each as long as the plan says.
pub(super) fn bake(artwork: &Artwork<'_>, plan: &Plan, atlas: &mut [u8], scratch: &mut [u8]) {
    let mut baker = Baker::default();
    while !baker.advance(artwork, plan, [atlas, scratch], &mut { Effort::MOST }) {}
}

/// The area of each mip level of a shape, largest first, each with its empty border.
fn mip_areas(shape: Rect, kernel: &Kernel) -> impl Iterator<Item = Rect> + use<> {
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
struct MaskBitmap<'a> {
    area: Rect,
    bytes: &'a mut [u8],
}

impl MaskBitmap<'_> {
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
