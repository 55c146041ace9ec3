//! Silhouettes, scattered over the plane or standing in a row.

mod hillside;
mod horizon;
mod placement;
mod spacing;

use super::ridge::Stance;
use crate::digest::fingerprint;
use crate::limits::{
    MAX_COORDINATE, MAX_OVERDRAW, MAX_STAMP_SIZE, MAX_STAMPS_PER_TILE, MAX_TILE_SIZE, MIN_TILE_SIZE,
};
use crate::linked::Linked;
use crate::{
    Artwork, Carrier, Clump, Coloring, Error, Extent, Family, Filter, Fingerprint, Glow, Layer,
    Painter, Plane, RidgeLayer, Tint,
};
use hillside::{ON_RIDGE_OPS, RowOnRidgeOps};
use horizon::{HORIZON_OPS, HorizonOps};
use placement::Placement;
use spacing::Spacing;

/// A layer of silhouettes from one family, placed tile by tile by the hash.
///
/// Stamps unite in the layer's buffer, so an overlap is no darker than a lone stamp. Under a
/// [band](Plane::with_band) they are moved just enough to fit inside it whole.
///
/// ```
/// use multiplane::Segment::{Line, Move};
/// use multiplane::{Family, Plane, Shape, Slot, StampLayer, Tint};
///
/// const PINE: Shape = Shape::path(&[Move([25.0, 100.0]), Line([50.0, 0.0]), Line([75.0, 100.0])]);
/// const PINES: Family = Family::new("pines", 2.0, [80.0, 200.0], &[PINE]);
///
/// const PLANE: Plane = Plane::new("stamp_pines", Slot::Mid, 0.4, Tint::Named("pine"));
/// static WOOD: StampLayer = StampLayer::new(PLANE, &PINES, 160.0, 1.5).with_ground(120.0).with_blur(1.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct StampLayer<'a> {
    plane: Plane<'a>,
    family: &'a Family<'a>,
    tile_size: f64,
    density: f64,
    blur_px: f64,
    size_scale: [f64; 2],
    rotate: bool,
    mirror: bool,
    snap: bool,
    /// It holds the filter, so that only the builder of pixel art links its code.
    artwork: Artwork<'a>,
    coloring: Coloring<'a>,
    ground: Option<f64>,
    ceiling: Option<f64>,
    seed: i32,
    clump: Option<Clump>,
    spacing: Option<Spacing>,
    stance: Stance,
    horizon_ops: Option<Linked<HorizonOps>>,
    ridge: Option<(&'a RidgeLayer<'a>, Linked<RowOnRidgeOps>)>,
}

impl<'a> StampLayer<'a> {
    /// A layer with `density` times the family's base density in each tile, whose side is
    /// `tile_size` world units.
    pub const fn new(
        plane: Plane<'a>,
        family: &'a Family<'a>,
        tile_size: f64,
        density: f64,
    ) -> Self {
        Self {
            plane,
            family,
            tile_size,
            density,
            blur_px: 0.0,
            size_scale: [1.0; 2],
            rotate: true,
            mirror: false,
            snap: false,
            artwork: Artwork::new(family),
            coloring: Coloring::new(),
            ground: None,
            ceiling: None,
            seed: 0,
            clump: None,
            spacing: None,
            stance: Stance::UPRIGHT,
            horizon_ops: None,
            ridge: None,
        }
    }

    /// Sets the Gaussian sigma for a stamp of the family's largest size. It scales with the stamp.
    #[must_use]
    pub const fn with_blur(self, blur_px: f64) -> Self {
        Self { blur_px, ..self }
    }

    /// Sets the range of a second roll that multiplies each stamp's size.
    #[must_use]
    pub const fn with_size_scale(self, size_scale: [f64; 2]) -> Self {
        Self { size_scale, ..self }
    }

    /// Whether stamps take any angle and a flip on each axis, as they do by default, or stay
    /// upright. Stamps on a ground or a ceiling are always upright.
    #[must_use]
    pub const fn with_rotate(self, rotate: bool) -> Self {
        Self { rotate, ..self }
    }

    /// Whether half of the upright stamps are flipped left to right.
    #[must_use]
    pub const fn with_mirror(self, mirror: bool) -> Self {
        Self { mirror, ..self }
    }

    /// Whether each stamp's centre is moved to the corner of a pixel. Art that is drawn on the pixel
    /// grid then has no soft edge for a one-bit panel to dither, and backends need no feature for it.
    #[must_use]
    pub const fn with_snap(self, snap: bool) -> Self {
        Self { snap, ..self }
    }

    /// Stands one row of stamps on the line at `y`, and fills everything below.
    #[must_use]
    pub const fn with_ground(self, y: f64) -> Self {
        Self {
            ground: Some(y),
            horizon_ops: Some(HORIZON_OPS),
            ..self
        }
    }

    /// Hangs one row of stamps, upside down, from the line at `y`, and fills everything above.
    #[must_use]
    pub const fn with_ceiling(self, y: f64) -> Self {
        Self {
            ceiling: Some(y),
            horizon_ops: Some(HORIZON_OPS),
            ..self
        }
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
        self.artwork = self.artwork.with_halo(glow.ink, glow.radius);
        self
    }

    /// Mixes the colours of a [family in colour](crate::Shape::color) toward a tint, by an `amount`
    /// from 0 to 1.
    #[must_use]
    pub const fn with_haze(mut self, tint: Tint<'a>, amount: f64) -> Self {
        self.coloring = self.coloring.with_haze(tint, amount);
        self
    }

    /// Sets the colour that fills the ground and the ceiling of a family in colour. Without one,
    /// nothing does.
    #[must_use]
    pub const fn with_ground_tint(mut self, tint: Tint<'a>) -> Self {
        self.coloring = self.coloring.with_ground_tint(tint);
        self
    }

    /// Stands one row of stamps on a ridge's skyline, and hangs one from its ceiling, each sunk until
    /// no part of its foot is in the air. The ridge must be one of the biome's layers.
    ///
    /// The layer then moves as the ridge does, and is dropped by any tier that drops the ridge. Of its
    /// own plane's motion only the y of the offset counts, which moves the stamps down the hill's face.
    ///
    /// ```
    /// use multiplane::{Biome, Plane, RidgeLayer, Slot, StampLayer, Tint, families};
    ///
    /// const TINT: Tint = Tint::Color(multiplane::Color::hex(0x1f3a3d));
    /// static HILL: RidgeLayer = RidgeLayer::new(Plane::new("hill", Slot::Mid, 0.4, TINT));
    /// static FIRS: StampLayer =
    ///     StampLayer::new(Plane::new("firs", Slot::Mid, 0.4, TINT), &families::CONIFERS, 90.0, 1.0)
    ///         .with_stand_on(&HILL)
    ///         .with_lean(0.15)
    ///         .with_spacing(0.3);
    /// assert_eq!(Biome::new("wood", &[&FIRS, &HILL]).validate(), Ok(()));
    /// ```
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

    /// Gathers the stamps into groves.
    #[must_use]
    pub const fn with_clump(mut self, clump: Clump) -> Self {
        self.clump = Some(clump);
        self
    }

    /// Sets the least distance between centres, as a share of the two stamps' mean side. At 1 no
    /// boxes overlap. Above 0 it also keeps a variant from standing beside itself, unless it is likelier
    /// than all the others together. Stamps for which there is no room are left out.
    #[must_use]
    pub const fn with_spacing(mut self, spacing: f64) -> Self {
        self.spacing = Spacing::new(spacing);
        self
    }

    /// Chooses another arrangement.
    #[must_use]
    pub const fn with_seed(self, seed: i32) -> Self {
        Self { seed, ..self }
    }

    const fn stamps_per_tile(&self) -> f64 {
        self.family.base_density() * self.density
    }

    /// Some of these may then be left out.
    const fn rolled_per_tile(&self) -> f64 {
        Clump::densest(self.clump.as_ref(), self.stamps_per_tile())
    }

    /// The side of the tiles that stamps are rolled in, and how many are in each.
    fn tiling(&self) -> (f64, f64) {
        match &self.spacing {
            Some(spacing) => (spacing.ops.tiling)(self),
            None => (self.tile_size, self.rolled_per_tile()),
        }
    }

    const fn is_row(&self) -> bool {
        self.ground.is_some() || self.ceiling.is_some() || self.ridge.is_some()
    }

    const fn turns(&self) -> bool {
        self.rotate && !self.is_row()
    }

    const fn largest(&self) -> f64 {
        self.family.size()[1] * self.size_scale[1]
    }

    /// The blur of the line that a row of stamps stands on, in world units.
    const fn line_blur(&self) -> f64 {
        self.blur_px * self.size_scale[0]
    }
}

impl Layer for StampLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn kind(&self) -> &'static str {
        "stamp"
    }

    fn hard_edges(&self) -> [bool; 2] {
        let is_filled =
            |y| self.ground.is_some_and(|it| y > it) || self.ceiling.is_some_and(|it| y < it);
        self.plane.band().unwrap_or_default().map(is_filled)
    }

    fn carrier(&self) -> Option<Carrier<'_>> {
        self.ridge.map(|(ridge, ops)| (ops.carrier)(ridge))
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let placement = Placement::new(self, painter);
        match (self.ridge, self.horizon_ops) {
            (_, Some(ops)) => (ops.draw)(&placement, painter),
            _ if !painter.takes_stamps() => {}
            (Some((ridge, ops)), None) => (ops.draw)(&placement, ridge, painter),
            (None, None) => placement.scatter(painter),
        }
    }

    fn paints_ahead(&self) -> bool {
        true
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        self.identity().filter(|_| !self.family.is_animated())
    }

    fn identity(&self) -> Option<Fingerprint> {
        Some(fingerprint!("stamp", self, {
            family, tile_size, density, blur_px, size_scale, rotate, mirror, ground, ceiling, seed,
            clump, spacing, stance, snap
        } except { coloring, plane, horizon_ops, ridge, artwork }))
    }

    fn plays(&self) -> Option<&Family<'_>> {
        Some(self.family)
    }

    fn artwork(&self) -> Option<Artwork<'_>> {
        Some(
            self.artwork
                .with_blur(self.blur_px)
                .with_largest(self.largest()),
        )
    }

    fn coloring(&self) -> Option<Coloring<'_>> {
        self.coloring.with_artwork(&self.artwork)
    }

    fn validate(&self) -> Result<(), Error> {
        self.family.validate()?;
        let (base, size) = (self.family.base_density(), self.family.size()[1]);
        Error::check("tile_size", self.tile_size, MIN_TILE_SIZE..=MAX_TILE_SIZE)?;
        // The product decides, since the quotient may round the other way.
        if self.density < 0.0 || !(0.0..=MAX_STAMPS_PER_TILE).contains(&self.stamps_per_tile()) {
            let most = (MAX_STAMPS_PER_TILE / base).min(f64::MAX);
            let field = "density (which multiplies the family's base_density)";
            Error::check(field, self.density, 0.0..=most)
                .map_err(|error| error.with_key("density"))?;
        }
        Error::check_pair("size_scale", self.size_scale, 0.0..=MAX_STAMP_SIZE / size)?;
        Error::check(
            "blur_px",
            self.blur_px,
            0.0..=size * crate::limits::MAX_BLUR_RATIO,
        )?;
        let world = -MAX_COORDINATE..=MAX_COORDINATE;
        Error::check("ground", self.ground.unwrap_or_default(), world.clone())?;
        Error::check("ceiling", self.ceiling.unwrap_or_default(), world)?;
        Clump::validate(self.clump.as_ref())?;
        if let Some(spacing) = &self.spacing {
            (spacing.ops.validate)(spacing)?;
        }
        match self.ridge {
            Some((_, ops)) => (ops.validate)(self)?,
            None => self.stance.validate_unused()?,
        }

        let field = "the overdraw (tiles and stamps that reach one point; raise tile_size)";
        Error::check(field, self.overdraw(), 0.0..=MAX_OVERDRAW)
            .map_err(|error| error.with_key("tile_size"))
    }

    fn overdraw(&self) -> f64 {
        let blurred = self.family.size()[1] + 6.0 * self.blur_px;
        let across = blurred * self.size_scale[1] / self.tile_size;
        let rows = if self.is_row() { 1.0 } else { across };
        libm::ceil(rows * across * (1.0 + self.rolled_per_tile()))
    }

    fn extent(&self) -> Extent {
        if let Some((ridge, ops)) = self.ridge {
            return (ops.extent)(self, ridge);
        }
        let reach = || self.largest() + 3.0 * self.line_blur();
        match (self.ground, self.ceiling) {
            (Some(y), None) => Extent::ENDLESS.with_rows(y - reach(), f64::INFINITY),
            (None, Some(y)) => Extent::ENDLESS.with_rows(f64::NEG_INFINITY, y + reach()),
            _ => Extent::ENDLESS,
        }
    }

    fn horizons(&self) -> [Option<f64>; 2] {
        self.ridge
            .map_or([self.ground, self.ceiling], |(ridge, _)| ridge.horizons())
    }

    fn work(&self, zoom: f64) -> f64 {
        let (tile_size, per_tile) = self.tiling();
        let tile = tile_size * zoom;
        let rows = match self.horizons().iter().flatten().count() {
            0 => 1080.0 / tile,
            rows => rows as f64,
        };
        rows * (1920.0 / tile) * (1.0 + per_tile)
    }
}
