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

use core::ops::Range;

use super::atlas::Header;
use super::mask::MaskStyle;
use super::shape::ALPHA;
use super::summary::byte_count;
use crate::limits::{MAX_BAKE_WORK, MAX_MASK_SIDE};
use crate::linked::Linked;
use crate::{Error, Fingerprint, MaskQuality, Rect, Shape};
pub(crate) use baker::Baker;
use blur::Kernel;
pub(crate) use effort::Effort;
use metrics::ShapeMetrics;

/// All that baking needs to know of an [`Artwork`](crate::Artwork).
#[derive(Clone)]
pub(crate) struct BakeInput<'a> {
    pub(crate) shapes: &'a [Shape<'a>],
    pub(super) planner: Option<Linked<Planner>>,
    /// The family's largest size, at which the blur is given.
    pub(super) family_side: f64,
    pub(super) blur_px: f64,
    pub(super) largest: f64,
    pub(super) style: MaskStyle,
    /// The inks to bake a mask of.
    pub(super) inks: Range<u8>,
    pub(super) has_inks: bool,
    pub(super) halo: Option<Halo>,
}

/// The second blur, of one ink, that a glow is drawn with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Halo {
    pub(super) ink: u8,
    pub(crate) sigma: f64,
    /// How far it reaches beyond a stamp's box, as a share of the side times 2^16.
    pub(crate) margin: i32,
}

impl<'a> BakeInput<'a> {
    /// The input of each atlas, with its number: the stamps' own, and then any glow's.
    fn parts(&self) -> impl Iterator<Item = (usize, Self)> {
        let halo = self.halo.map(|Halo { ink, sigma, .. }| Self {
            blur_px: libm::hypot(self.blur_px, sigma),
            style: MaskStyle::PLAIN,
            inks: ink..ink + 1,
            halo: None,
            ..*self
        });
        core::iter::once(self.clone()).chain(halo).enumerate()
    }

    /// What an atlas's variant is a mask of.
    fn variant(&self, variant: usize) -> Option<Shape<'a>> {
        let ink = self.inks.clone().nth(variant / self.shapes.len())?;
        Some(self.ink_of(&self.shapes[variant % self.shapes.len()], ink))
    }

    fn ink_of(&self, shape: &Shape<'a>, ink: u8) -> Shape<'a> {
        if self.has_inks {
            shape.ink(ink)
        } else {
            *shape
        }
    }

    fn variant_count(&self) -> usize {
        self.shapes.len() * self.inks.len()
    }

    fn blur_ratio(&self) -> f64 {
        self.blur_px / self.family_side
    }

    /// The side of the box in the largest mask, in texels. It is even, so that the box's edges and
    /// centre all lie between texels.
    fn top_side(&self, quality: MaskQuality) -> u32 {
        if self.style.is_nearest() {
            let sizes = self.shapes.iter().filter_map(Shape::size);
            let longest = sizes.flatten().max().unwrap_or(self.family_side as u32);
            return longest.clamp(1, MAX_MASK_SIDE).next_multiple_of(2);
        }
        // Once sigma spans two texels, a finer mask holds no more detail than magnifying gives.
        // Small masks are cheap and are magnified the most, so they go on to eight.
        let side_at_sigma = |texels: f64| texels / self.blur_ratio().abs();
        let enough = side_at_sigma(2.0).max(side_at_sigma(8.0).min(128.0));
        let wanted = (self.largest * quality.sharp_zoom()).min(enough);
        (libm::ceil(wanted / 2.0) as u32).clamp(1, quality.largest_side() / 2) * 2
    }
}

/// What baking an artwork will make and take, found before anything is baked or freed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BakePlan {
    pub(crate) key: Fingerprint,
    pub(super) bytes: usize,
    pub(super) scratch: usize,
    pub(super) work: f32,
    /// The box's side in the largest mask, and in that of any glow.
    top_sides: [u16; 2],
    /// How many of the bytes are the glow's.
    halo_bytes: usize,
}

pub(super) struct Planner(fn(&BakeInput<'_>, MaskQuality) -> Result<BakePlan, Error>);

pub(super) const PLANNER: Linked<Planner> = Linked(&Planner(|artwork, quality| {
    let mut plan = BakePlan::empty(artwork, quality)?;
    for shape in artwork.shapes {
        plan.add(artwork, shape)?;
    }
    Ok(plan)
}));

fn no_shapes() -> Error {
    Error::invalid("family", "have shapes, unless its biome brings masks")
}

impl BakePlan {
    pub(crate) fn new(artwork: &BakeInput<'_>, quality: MaskQuality) -> Result<Self, Error> {
        let Planner(plan) = *artwork.planner.ok_or_else(no_shapes)?;
        plan(artwork, quality)
    }

    /// A plan that is complete once each of the artwork's shapes has been [added](Self::add) in turn.
    pub(crate) fn empty(artwork: &BakeInput<'_>, quality: MaskQuality) -> Result<Self, Error> {
        let shapes = artwork.shapes;
        if shapes.is_empty() {
            return Err(no_shapes());
        }
        let mut plan = Self {
            key: Fingerprint::of("masks"),
            bytes: 0,
            scratch: 0,
            work: 0.0,
            top_sides: [0; 2],
            halo_bytes: 0,
        };
        for (part, input) in artwork.parts() {
            let (side, MaskStyle(style)) = (input.top_side(quality), input.style);
            plan.key =
                (plan.key.float(input.blur_ratio())).int(i64::from(style) << 32 | i64::from(side));
            if input.has_inks {
                plan.key = plan.key.bytes(&[input.inks.start, input.inks.end]);
            }
            plan.top_sides[part] = side as u16;
            let levels = plan.layout(part, &input).0.levels();
            plan.grow(part, Header::entry_offset(input.variant_count() * levels));
        }
        Ok(plan)
    }

    /// Checks and measures a shape, and returns the [`Effort`] that this took.
    pub(crate) fn add(
        &mut self,
        artwork: &BakeInput<'_>,
        shape: &Shape<'_>,
    ) -> Result<usize, Error> {
        let mut effort = 0;
        for (part, input) in artwork.parts() {
            let (header, kernel) = self.layout(part, &input);
            for ink in input.inks.clone() {
                let shape = input
                    .ink_of(shape, ink)
                    .plane(ALPHA, header.style.is_nearest());
                let metrics = ShapeMetrics::of(&shape, header.top_side.into())?;
                self.key = self.key.int(metrics.fingerprint.to_bits() as i64);
                self.work += metrics.work;
                Error::check("the work of baking", self.work.into(), 0.0..=MAX_BAKE_WORK)?;
                for bitmap in mip_areas(metrics.bounds, &kernel).take(header.levels()) {
                    let [width, height] = size(bitmap);
                    self.grow(part, byte_count(width, height) * header.style.depth());
                    // Two bytes a texel hold the rasteriser's sums, and the blur's padded copy.
                    self.scratch = self.scratch.max(2 * (width * height + blur::CHUNK));
                }
                effort += metrics.effort();
            }
        }
        Ok(effort)
    }

    /// Its bytes and its work together, to tell which layer adds the most to either limit.
    pub(crate) fn cost(&self) -> f64 {
        self.bytes as f64 + f64::from(self.work)
    }

    fn grow(&mut self, part: usize, bytes: usize) {
        self.bytes = self.bytes.saturating_add(bytes);
        self.halo_bytes = self.halo_bytes.saturating_add(part * bytes);
    }

    fn layout(&self, part: usize, artwork: &BakeInput<'_>) -> (Header, Kernel) {
        let top_side = self.top_sides[part];
        let kernel = Kernel::new(artwork.blur_ratio() * f64::from(top_side));
        let header = Header {
            style: artwork.style,
            key: if part == 0 { self.key } else { self.key.int(1) },
            variants: artwork.variant_count() as u16,
            top_side,
            margin: kernel.radius() as u16 + 1,
        };
        (header, kernel)
    }
}

/// Fills `atlas` and uses `scratch`, each as long as the plan says.
pub(super) fn bake(artwork: &BakeInput<'_>, plan: &BakePlan, atlas: &mut [u8], scratch: &mut [u8]) {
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
