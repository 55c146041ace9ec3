//! One stamp at a set place.

use core::f64::consts::FRAC_1_SQRT_2;

use super::parts::unit::ONE;
use super::ridge::{Footing, Stance};
use crate::digest::fingerprint;
use crate::limits::{MAX_ANGLE, MAX_BLUR_RATIO, MAX_COORDINATE, MAX_STAMP_SIZE};
use crate::linked::Linked;
use crate::{
    Artwork, Carrier, Coloring, Error, Extent, Family, Filter, Fingerprint, Glow, Layer, Painter,
    Plane, Pose, RidgeLayer, Roll, Tint, Turn,
};

/// From this blur on, a landmark is a glow, whose slow gradient would show bands.
const GLOW_BLUR: f64 = 8.0;

/// A sun, a planet or a far citadel: the one kind of layer that is not endless.
///
/// ```
/// use multiplane::Segment::{Line, Move};
/// use multiplane::{Family, LandmarkLayer, Plane, Shape, Slot, Tint};
///
/// const PYRAMID: Shape = Shape::path(&[Move([0.0, 100.0]), Line([50.0, 30.0]), Line([100.0, 100.0])]);
/// const PYRAMIDS: Family = Family::new("pyramids", 1.0, [200.0, 400.0], &[PYRAMID]);
///
/// const PLANE: Plane = Plane::new("pyramid", Slot::Back, 0.05, Tint::Named("haze"));
/// static TOMB: LandmarkLayer = LandmarkLayer::new(PLANE, &PYRAMIDS).with_position([300.0, -80.0]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct LandmarkLayer<'a> {
    plane: Plane<'a>,
    family: &'a Family<'a>,
    position: [f64; 2],
    size: f64,
    variant: usize,
    blur_px: f64,
    angle: f64,
    mirror: bool,
    /// It holds the filter, so that only the builder of pixel art links its code.
    artwork: Artwork<'a>,
    coloring: Coloring<'a>,
    glow: Option<Glow>,
    stance: Stance,
    ridge: Option<(&'a RidgeLayer<'a>, Linked<LandmarkOnRidgeOps>)>,
}

impl<'a> LandmarkLayer<'a> {
    /// The family's first variant, upright at the origin, at the family's largest size.
    pub const fn new(plane: Plane<'a>, family: &'a Family<'a>) -> Self {
        Self {
            plane,
            family,
            position: [0.0; 2],
            size: family.size()[1],
            variant: 0,
            blur_px: 0.0,
            angle: 0.0,
            mirror: false,
            artwork: Artwork::new(family),
            coloring: Coloring::new(),
            glow: None,
            stance: Stance::UPRIGHT,
            ridge: None,
        }
    }

    /// Sets the centre of the stamp's box, in the layer's world.
    #[must_use]
    pub const fn with_position(mut self, position: [f64; 2]) -> Self {
        self.position = position;
        self
    }

    /// Sets the side of the stamp's box, in world units.
    #[must_use]
    pub const fn with_size(mut self, size: f64) -> Self {
        self.size = size;
        self
    }

    /// Chooses the family's variant, counting from 0.
    #[must_use]
    pub const fn with_variant(mut self, variant: usize) -> Self {
        self.variant = variant;
        self
    }

    /// Sets the Gaussian sigma at the landmark's own size, in world units.
    #[must_use]
    pub const fn with_blur(mut self, blur_px: f64) -> Self {
        self.blur_px = blur_px;
        self
    }

    /// Sets how stamps are sampled. Under [`Filter::Nearest`], upright ones land on whole pixels, at
    /// whole multiples of the art's size.
    #[must_use]
    pub const fn with_filter(mut self, filter: Filter) -> Self {
        self.artwork = self.artwork.with_filter(filter);
        self
    }

    /// Sets the tints of the family's [inks](Family::with_inks) after the first, which has the plane's.
    /// Without this all have the plane's. A clear tint shows the first ink.
    #[must_use]
    pub const fn with_ink_tints(mut self, tints: &'a [Tint<'a>]) -> Self {
        self.coloring = self.coloring.with_ink_tints(tints);
        self
    }

    /// Adds a halo of light. It moves no stamp, and a ground has none.
    #[must_use]
    pub const fn with_glow(mut self, glow: Glow) -> Self {
        self.coloring = self.coloring.with_glow(glow);
        self.glow = Some(glow);
        self
    }

    /// Mixes the colours of a [family in colour](crate::Shape::color) toward a tint, by an `amount`
    /// from 0 to 1.
    #[must_use]
    pub const fn with_haze(mut self, tint: Tint<'a>, amount: f64) -> Self {
        self.coloring = self.coloring.with_haze(tint, amount);
        self
    }

    /// Turns the stamp, in degrees clockwise.
    #[must_use]
    pub const fn with_angle(mut self, angle: f64) -> Self {
        self.angle = angle;
        self
    }

    /// Whether the stamp is flipped left to right before it is turned.
    #[must_use]
    pub const fn with_mirror(mut self, mirror: bool) -> Self {
        self.mirror = mirror;
        self
    }

    /// Stands it on a ridge's skyline at the x of its position, or hangs it from the ridge's ceiling
    /// if that is all it has. See [`StampLayer::with_stand_on`](crate::StampLayer::with_stand_on).
    #[must_use]
    pub const fn with_stand_on(mut self, ridge: &'a RidgeLayer<'a>) -> Self {
        if self.ridge.is_none() {
            self.stance.sink = self.plane.offset()[1];
        }
        self.plane = self.plane.moving_with(&ridge.plane);
        self.ridge = Some((ridge, ON_RIDGE_OPS));
        self
    }

    /// Sets how far a stamp that [stands on a ridge](Self::with_stand_on) tilts with the slope, from 0
    /// to 1.
    #[must_use]
    pub const fn with_lean(mut self, lean: f64) -> Self {
        self.stance.lean = lean;
        self
    }

    /// Makes a stamp on a ridge stand on this part of its box's bottom edge, `[left, right]` from 0
    /// to 100, and not on its shape's lowest part. Houses and their windows then stand alike.
    #[must_use]
    pub const fn with_foot(mut self, foot: [f64; 2]) -> Self {
        self.stance.foot = Some(foot);
        self
    }

    fn stamp(&self, painter: &mut Painter<'_>, pose: Pose) {
        painter.play(self.family, self.variant, || Roll::ZERO, pose, 0);
    }
}

impl Layer for LandmarkLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn kind(&self) -> &'static str {
        "landmark"
    }

    fn hard_edges(&self) -> [bool; 2] {
        [false; 2]
    }

    fn carrier(&self) -> Option<Carrier<'_>> {
        self.ridge.map(|(ridge, ops)| (ops.carrier)(ridge))
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let (sheet, [x, y]) = (painter.sheet(), self.position);
        let pose = Pose::new(
            [sheet.buffer_x(x), sheet.buffer_y(y)],
            sheet.length(self.size),
        )
        .turned(Turn::from_degrees(self.angle))
        .flipped(self.mirror, false);
        // With only one stamp, chance would make its presence hard to foresee.
        let both = [painter.take_presence(), painter.take_presence_y()];
        let [x, y] = [0, 1].map(|axis| both[axis].amount(pose.center[axis]).unwrap_or(ONE));
        if x * y >= ONE * ONE / 2 {
            match self.ridge {
                Some((ridge, ops)) => (ops.draw)(self, ridge, painter, pose),
                None => self.stamp(painter, pose),
            }
        }
    }

    fn paints_ahead(&self) -> bool {
        true
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        let variant = self.family.variants().get(self.variant);
        let is_still = variant.is_none_or(|variant| variant.frames() == 1);
        self.identity().filter(|_| is_still)
    }

    fn identity(&self) -> Option<Fingerprint> {
        Some(fingerprint!("landmark", self, {
            family, position, size, variant, blur_px, angle, mirror, stance
        } except { coloring, glow, plane, ridge, artwork }))
    }

    fn plays(&self) -> Option<&Family<'_>> {
        Some(self.family)
    }

    fn artwork(&self) -> Option<Artwork<'_>> {
        // An artwork's blur is given for the family's largest size.
        let scaled = |sigma: f64| sigma / self.size * self.family.size()[1];
        let artwork = self
            .artwork
            .with_blur(scaled(self.blur_px))
            .with_largest(self.size);
        Some(self.glow.map_or(artwork, |glow| {
            artwork.with_halo(glow.ink, scaled(glow.radius))
        }))
    }

    fn coloring(&self) -> Option<Coloring<'_>> {
        self.coloring.with_artwork(&self.artwork)
    }

    fn validate(&self) -> Result<(), Error> {
        self.family.validate()?;
        for along in self.position {
            Error::check("position", along, -MAX_COORDINATE..=MAX_COORDINATE)?;
        }
        Error::check("size", self.size, 0.0..=MAX_STAMP_SIZE)?;
        if self.size == 0.0 {
            return Err(Error::invalid("size", "be above 0"));
        }
        let last = self.family.variant_count() - 1;
        Error::check("variant", self.variant as f64, 0.0..=last as f64)?;
        Error::check("blur_px", self.blur_px, 0.0..=self.size * MAX_BLUR_RATIO)?;
        Error::check("angle", self.angle, -MAX_ANGLE..=MAX_ANGLE)?;
        if let Some(glow) = self.glow {
            Error::check("the radius of glow", glow.radius, 0.0..=self.size)
                .map_err(|error| error.with_key("glow"))?;
        }
        match self.ridge {
            Some((_, ops)) => (ops.validate)(&self.stance),
            None => self.stance.validate_unused(),
        }
    }

    fn is_soft(&self) -> bool {
        self.blur_px >= GLOW_BLUR
    }

    fn extent(&self) -> Extent {
        if let Some((ridge, ops)) = self.ridge {
            return (ops.extent)(self, ridge);
        }
        let reach = self.size
            * if self.angle == 0.0 {
                0.5
            } else {
                FRAC_1_SQRT_2
            };
        let [x, y] = self.position;
        Extent::ENDLESS
            .with_columns(x - reach, x + reach)
            .with_rows(y - reach, y + reach)
    }
}

/// What only a landmark on a ridge needs.
struct LandmarkOnRidgeOps {
    carrier: for<'a> fn(&'a RidgeLayer<'a>) -> Carrier<'a>,
    validate: fn(&Stance) -> Result<(), Error>,
    extent: fn(&LandmarkLayer<'_>, &RidgeLayer<'_>) -> Extent,
    draw: fn(&LandmarkLayer<'_>, &RidgeLayer<'_>, &mut Painter<'_>, Pose),
}

const ON_RIDGE_OPS: Linked<LandmarkOnRidgeOps> = Linked(&LandmarkOnRidgeOps {
    carrier: |ridge| Carrier::new(ridge),
    validate: Stance::validate,
    extent: standing_extent,
    draw: stand,
});

fn standing_extent(layer: &LandmarkLayer<'_>, ridge: &RidgeLayer<'_>) -> Extent {
    let (x, reach) = (layer.position[0], layer.size * FRAC_1_SQRT_2);
    let rows = (layer.stance).extent(ridge, layer.size, layer.blur_px, layer.angle != 0.0);
    rows.with_columns(x - reach, x + reach)
}

fn stand(layer: &LandmarkLayer<'_>, ridge: &RidgeLayer<'_>, painter: &mut Painter<'_>, pose: Pose) {
    let (area, x) = (painter.area(), pose.center[0].floor());
    let reach = painter.stamp_reach(pose.side, true);
    if !(area.left - reach..area.right + reach).contains(&x) {
        return;
    }
    let sheet = painter.sheet().aligned_with(layer.position[0]);
    let (blur, hangs) = (layer.blur_px / layer.size, ridge.horizons()[0].is_none());
    let mut draw = |painter: &mut Painter<'_>, footing: &Footing<'_>| {
        if footing.hangs == hangs && footing.is_near(area, reach) {
            let shape = layer.family.first_shape(layer.variant);
            let pose = footing.stand(painter, shape, pose);
            layer.stamp(painter, pose);
        }
    };
    Footing::each((ridge, &layer.stance), blur, &sheet, painter, &mut draw);
}
