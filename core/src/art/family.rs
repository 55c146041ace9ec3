use crate::fingerprint::{Digest, fingerprint};
use crate::limits::{MAX_STAMP_SIZE, MAX_STAMPS_PER_TILE, MAX_VARIANTS};
use crate::linked::Linked;
use crate::system::ColorCode;
use crate::{Error, Fingerprint, Shape};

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
    variant_count: usize,
    shapes: &'a [Shape<'a>],
    color: Option<Linked<ColorCode>>,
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
        let (mut color, mut rest) = (None, variants);
        while let ([shape, others @ ..], None) = (rest, color) {
            (color, rest) = (shape.color_code(), others);
        }
        Self {
            id,
            base_density,
            size,
            variant_count: variants.len(),
            shapes: variants,
            color,
        }
    }

    /// A family without its shapes, for a biome that [brings its masks](crate::Biome::with_masks).
    pub const fn baked(id: &'a str, base_density: f64, size: [f64; 2], variants: usize) -> Self {
        Self {
            id,
            base_density,
            size,
            variant_count: variants,
            shapes: &[],
            color: None,
        }
    }

    /// Says that a [baked](Self::baked) family's masks are in colour. Any other is if one of its
    /// [shapes](Shape::color) is.
    #[must_use]
    pub const fn in_color(mut self) -> Self {
        self.color = Some(ColorCode::LINKED);
        self
    }

    /// Whether its stamps keep their colours.
    pub const fn is_color(&self) -> bool {
        self.color.is_some()
    }

    pub(crate) const fn color(&self) -> Option<Linked<ColorCode>> {
        self.color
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
        self.variant_count
    }

    /// The variants' shapes. A [baked](Self::baked) family has none.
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
        Error::check(
            "the number of variants",
            self.variant_count as f64,
            1.0..=MAX_VARIANTS as f64,
        )
        .map_err(|error| error.with_key("variants"))
    }
}

/// The shapes reach a layer's content through the key of their masks.
impl Digest for Family<'_> {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        so_far.and(fingerprint!("family", self, {
            base_density, size, variant_count
        } except { id, color, shapes }))
    }
}
