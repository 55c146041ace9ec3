use super::bake::{PLANNER, Planner};
use super::variant::{self, Variants};
use crate::digest::fingerprint;
use crate::limits::{MAX_INKS, MAX_STAMP_SIZE, MAX_STAMPS_PER_TILE, MAX_VARIANTS};
use crate::linked::Linked;
use crate::{Error, Fingerprint, Roll, Shape, Variant};

/// A set of related silhouettes, with their usual size and density.
///
/// ```
/// use multiplane::Segment::{Line, Move};
/// use multiplane::{Family, Shape};
///
/// const PEAK: Shape = Shape::path(&[Move([0.0, 100.0]), Line([50.0, 20.0]), Line([100.0, 100.0])]);
/// const PEAKS: Family = Family::new("peaks", 1.5, [80.0, 200.0], &[PEAK]);
/// assert_eq!(PEAKS.variant_count(), 1);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Family<'a> {
    id: &'a str,
    base_density: f64,
    size: [f64; 2],
    shape_count: usize,
    shapes: &'a [Shape<'a>],
    /// Set if it has shapes, so that firmware whose families are all baked links none of it.
    planner: Option<Linked<Planner>>,
    is_color: bool,
    inks: usize,
    variants: Option<Variants<'a>>,
}

impl<'a> Family<'a> {
    /// A family with `base_density` stamps in an average tile, whose boxes have sides from
    /// `size[0]` to `size[1]` world units.
    pub const fn new(
        id: &'a str,
        base_density: f64,
        size: [f64; 2],
        variants: &'a [Shape<'a>],
    ) -> Self {
        let (mut is_color, mut rest) = (false, variants);
        while let ([shape, others @ ..], false) = (rest, is_color) {
            (is_color, rest) = (shape.is_color(), others);
        }
        Self {
            id,
            base_density,
            size,
            shape_count: variants.len(),
            shapes: variants,
            planner: Some(PLANNER),
            is_color,
            inks: 1,
            variants: None,
        }
    }

    /// A family without its shapes, for a biome that [brings its masks](crate::Biome::with_masks).
    pub const fn baked(id: &'a str, base_density: f64, size: [f64; 2], variants: usize) -> Self {
        Self {
            id,
            base_density,
            size,
            shape_count: variants,
            shapes: &[],
            planner: None,
            variants: None,
            is_color: false,
            inks: 1,
        }
    }

    pub(crate) const fn without_shapes(self) -> Self {
        Self {
            shapes: &[],
            planner: None,
            ..self
        }
    }

    pub(super) const fn planner(&self) -> Option<Linked<Planner>> {
        self.planner
    }

    /// Says that a [baked](Self::baked) family's masks are in colour. Any other is if one of its
    /// [shapes](Shape::color) is.
    #[must_use]
    pub const fn in_color(mut self) -> Self {
        self.is_color = true;
        self
    }

    /// Whether its stamps keep their colours.
    pub const fn is_color(&self) -> bool {
        self.is_color && self.inks == 1
    }

    /// Draws the family in two to four inks, each of which a layer can tint. Its shapes then say where
    /// each ink lies: see [`Shape::paths`]. In a [`Shape::color`], red, green and blue are the shares of
    /// the second, third and fourth ink. Any other shape is all in the first.
    ///
    /// ```
    /// use multiplane::Segment::{Line, Move};
    /// use multiplane::{Family, Glow, Plane, Shape, Slot, StampLayer, Tint};
    ///
    /// const HUT: Shape = Shape::paths(&[
    ///     &[Move([10.0, 100.0]), Line([50.0, 20.0]), Line([90.0, 100.0])],
    ///     &[Move([40.0, 80.0]), Line([50.0, 60.0]), Line([60.0, 80.0])],
    /// ]);
    /// const HUTS: Family = Family::new("huts", 1.0, [40.0, 60.0], &[HUT]).with_inks(2);
    ///
    /// static CAMP: StampLayer = StampLayer::new(Plane::new("camp", Slot::Mid, 0.5, Tint::Named("wall")), &HUTS, 90.0, 1.0)
    ///     .with_ground(100.0)
    ///     .with_ink_tints(&[Tint::Named("lamp")])
    ///     .with_glow(Glow::new(4.0).with_ink(1));
    /// ```
    #[must_use]
    pub const fn with_inks(mut self, count: usize) -> Self {
        self.inks = count;
        self
    }

    /// The number of its [inks](Self::with_inks): 1 for plain silhouettes.
    pub const fn ink_count(&self) -> usize {
        self.inks
    }

    /// Gives the variants weights or frames. Each takes as many of the shapes as it has frames, in
    /// order. Without this, each shape is a still variant of weight 1.
    ///
    /// ```
    /// use multiplane::Segment::{Line, Move};
    /// use multiplane::{Family, Shape, Variant};
    ///
    /// const UP: Shape = Shape::path(&[Move([0.0, 20.0]), Line([50.0, 50.0]), Line([100.0, 20.0]), Line([50.0, 60.0])]);
    /// const DOWN: Shape = Shape::path(&[Move([0.0, 80.0]), Line([50.0, 50.0]), Line([100.0, 80.0]), Line([50.0, 60.0])]);
    /// const LEVEL: Shape = Shape::path(&[Move([0.0, 50.0]), Line([100.0, 50.0]), Line([50.0, 60.0])]);
    ///
    /// const FLAPPING: Variant = Variant::new().with_frames(2).with_fps(5.0);
    /// const GLIDING: Variant = Variant::new().with_weight(0.3);
    /// static GULLS: Family =
    ///     Family::new("gulls", 1.0, [20.0, 40.0], &[UP, DOWN, LEVEL]).with_variants(&[FLAPPING, GLIDING]);
    /// assert_eq!((GULLS.validate(), GULLS.variant_count()), (Ok(()), 2));
    /// ```
    #[must_use]
    pub const fn with_variants(mut self, variants: &'a [Variant]) -> Self {
        self.variants = Some(Variants::new(variants));
        self
    }

    /// The family's name.
    pub const fn id(&self) -> &'a str {
        self.id
    }

    /// The stamps in an average tile of a layer whose density is 1.
    pub const fn base_density(&self) -> f64 {
        self.base_density
    }

    /// The smallest and largest side of a stamp's box, in world units.
    pub const fn size(&self) -> [f64; 2] {
        self.size
    }

    /// The number of variants.
    pub const fn variant_count(&self) -> usize {
        match &self.variants {
            Some(variants) => variants.list.len(),
            None => self.shape_count,
        }
    }

    /// The number of shapes: one for each frame of each variant.
    pub const fn shape_count(&self) -> usize {
        self.shape_count
    }

    /// What was given to [`with_variants`](Self::with_variants), if anything was.
    pub fn variants(&self) -> &'a [Variant] {
        self.variants.map_or(&[], |variants| variants.list)
    }

    /// Whether any variant changes with time.
    pub fn is_animated(&self) -> bool {
        self.variants.is_some_and(|variants| variants.is_animated)
    }

    /// The variant that a roll chooses, each as often as its weight says.
    #[inline]
    pub fn pick(&self, roll: Roll) -> usize {
        match &self.variants {
            Some(variants) => (variants.ops.pick)(variants.list, roll),
            None => roll.below(self.shape_count as u32) as usize,
        }
    }

    /// The position of the shape that a variant shows at a time, when it is `phase` of a loop ahead.
    #[inline]
    pub(crate) fn shape_at(
        &self,
        variant: usize,
        time: f64,
        phase: impl FnOnce() -> Roll,
    ) -> usize {
        match &self.variants {
            Some(variants) => (variants.ops.shape)(variants.list, variant, time, phase()),
            None => variant,
        }
    }

    /// The position of a variant's first frame, whose foot it stands on.
    #[inline]
    pub fn first_shape(&self, variant: usize) -> usize {
        self.shape_at(variant, 0.0, || Roll::ZERO)
    }

    /// The variant that a shape belongs to, and which of its frames it is.
    pub(crate) fn variant_of(&self, shape: usize) -> (usize, usize) {
        let mut frame = shape;
        for (index, variant) in self.variants().iter().enumerate() {
            match frame.checked_sub(variant.frames()) {
                Some(later) => frame = later,
                None => return (index, frame),
            }
        }
        (shape, 0)
    }

    /// As [`pick`](Self::pick), but never the `last` variant, unless that [must repeat](Self::must_repeat).
    pub fn pick_after(&self, last: usize, rolls: [Roll; 2]) -> usize {
        let count = self.shape_count;
        match &self.variants {
            Some(variants) => variant::after(variants.list, last, rolls),
            None => (last + 1 + rolls[0].below(count as u32 - 1) as usize) % count,
        }
    }

    /// Whether a variant is likelier than all the others together, and so cannot always avoid itself.
    pub fn must_repeat(&self, variant: usize) -> bool {
        match &self.variants {
            Some(variants) => variant::outweighs_the_rest(variants.list, variant),
            None => self.shape_count == 1,
        }
    }

    /// The variants' shapes, frame by frame. A [baked](Self::baked) family has none.
    pub const fn shapes(&self) -> &'a [Shape<'a>] {
        self.shapes
    }

    /// Checks the family's numbers against the [limits](crate::limits). Its shapes are checked when
    /// a layer uses them.
    pub fn validate(&self) -> Result<(), Error> {
        Error::check("base_density", self.base_density, 0.0..=MAX_STAMPS_PER_TILE)?;
        Error::check_pair("size", self.size, 0.0..=MAX_STAMP_SIZE)?;
        if self.size[1] == 0.0 {
            return Err(Error::invalid("size", "have a largest side above 0"));
        }
        Error::check("inks", self.inks as f64, 1.0..=MAX_INKS as f64)?;
        // Each ink of each variant has a mask of its own.
        Error::check(
            "the number of variants",
            self.shape_count as f64,
            1.0..=(MAX_VARIANTS / self.inks) as f64,
        )
        .map_err(|error| error.with_key("variants"))?;
        self.variants.map_or(Ok(()), |variants| {
            (variants.ops.validate)(variants.list, self.shape_count)
        })
    }

    /// A digest of the family's numbers, for a [layer's](crate::Layer::fingerprint). The system adds
    /// the shapes, through the key of their masks.
    pub fn fingerprint(&self) -> Fingerprint {
        let own = fingerprint!("family", self, {
            base_density, size, shape_count
        } except { is_color, inks, id, shapes, planner, variants });
        self.variants
            .map_or(own, |variants| (variants.ops.digest)(variants.list, own))
    }
}
