//! A painted or pixel-art picture, in its own colours.

use crate::fingerprint::fingerprint;
use crate::image::Arrangement;
use crate::limits::{
    MAX_COORDINATE, MAX_IMAGE_FPS, MAX_IMAGE_GAP, MAX_IMAGE_SCALE, MIN_IMAGE_SCALE,
};
use crate::named::named;
use crate::world::floor;
use crate::{
    Coloring, Error, Extent, Filter, Fingerprint, Fixed, Image, Layer, Painter, Plane, Rect, Sheet,
    Tier, Tiling, Tint,
};

/// The axes that an [`ImageLayer`] repeats along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Repeat {
    /// From side to side.
    #[default]
    X,
    /// Up and down.
    Y,
    /// Over the whole plane.
    Both,
    /// There is one copy.
    None,
}

named!(
    Repeat,
    "repeat",
    "be x, y, both or none",
    4,
    X = "x",
    Y = "y",
    Both = "both",
    None = "none"
);

/// An edge of an [`ImageLayer`] whose row can go on for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge {
    /// The first row.
    Top,
    /// The last row.
    Bottom,
}

named!(
    Edge,
    "extend",
    "hold top or bottom",
    2,
    Top = "top",
    Bottom = "bottom"
);

/// An image that repeats. Its plane's tint multiplies its colours, and [`Tint::NONE`] leaves them.
///
/// ```
/// use multiplane::{Biome, Edge, Filter, Image, ImageLayer, Layer, Parallax, Pixels, Plane, Slot, Tint};
///
/// # let (width, height, rgba) = (2, 2, [200; 16]);
/// let packed = Pixels::new(width, height, &rgba).with_filter(Filter::Nearest).pack()?;
/// let hills = ImageLayer::new(Plane::new("hills", Slot::Mid, 0.4, Tint::NONE), Image::new(&packed))
///     .with_filter(Filter::Nearest)
///     .with_extend(&[Edge::Bottom]);
///
/// let layers: [&dyn Layer; 1] = [&hills];
/// let biome = Biome::new("downs", &layers);
/// let mut backdrop = Parallax::new();
/// backdrop.register(&biome)?;
/// # Ok::<(), multiplane::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ImageLayer<'a> {
    plane: Plane<'a>,
    arrangement: Arrangement<'a>,
    fps: Option<f64>,
    coloring: Coloring<'a>,
}

impl<'a> ImageLayer<'a> {
    const DEFAULT_FPS: f64 = 8.0;

    /// A smooth image at a unit for each pixel, centred on the origin and repeated from side to
    /// side. Every tier draws it, unless the plane has a [`min_tier`](Plane::with_min_tier).
    pub const fn new(plane: Plane<'a>, image: Image<'a>) -> Self {
        Self {
            plane: match plane.min_tier() {
                Some(_) => plane,
                None => plane.with_min_tier(Tier::Low),
            },
            arrangement: Arrangement {
                image,
                position: [0.0; 2],
                scale: 1.0,
                gap: [0.0; 2],
                repeats: [true, false],
                mirror: false,
                extends: [false; 2],
                filter: Filter::Smooth,
            },
            fps: None,
            coloring: Coloring::new(),
        }
    }

    /// Sets the centre of one copy, in the layer's world.
    #[must_use]
    pub const fn with_position(mut self, position: [f64; 2]) -> Self {
        self.arrangement.position = position;
        self
    }

    /// Sets the world units for each of the image's pixels.
    #[must_use]
    pub const fn with_scale(mut self, scale: f64) -> Self {
        self.arrangement.scale = scale;
        self
    }

    /// Sets the axes that it repeats along.
    #[must_use]
    pub const fn with_repeat(mut self, repeat: Repeat) -> Self {
        self.arrangement.repeats = [
            matches!(repeat, Repeat::X | Repeat::Both),
            matches!(repeat, Repeat::Y | Repeat::Both),
        ];
        self
    }

    /// Sets the world units between copies, on each axis.
    #[must_use]
    pub const fn with_gap(mut self, gap: [f64; 2]) -> Self {
        self.arrangement.gap = gap;
        self
    }

    /// Whether every second copy is flipped, so that any two edges meet. The one at the
    /// [position](Self::with_position) is not.
    #[must_use]
    pub const fn with_mirror(mut self, mirror: bool) -> Self {
        self.arrangement.mirror = mirror;
        self
    }

    /// Continues the rows at these edges for ever, so that a tall window shows no hole.
    #[must_use]
    pub const fn with_extend(mut self, mut edges: &[Edge]) -> Self {
        self.arrangement.extends = [false; 2];
        while let [edge, rest @ ..] = edges {
            self.arrangement.extends[*edge as usize] = true;
            edges = rest;
        }
        self
    }

    /// Sets how the image is sampled.
    #[must_use]
    pub const fn with_filter(mut self, filter: Filter) -> Self {
        self.arrangement.filter = filter;
        self
    }

    /// Sets how many of the image's frames are shown each second. The default is 8.
    #[must_use]
    pub const fn with_fps(mut self, fps: f64) -> Self {
        self.fps = Some(fps);
        self
    }

    /// Mixes the colours toward a tint, by an `amount` from 0 to 1.
    #[must_use]
    pub const fn with_haze(mut self, tint: Tint<'a>, amount: f64) -> Self {
        self.coloring = self.coloring.with_haze(tint, amount);
        self
    }

    /// The art.
    pub const fn image(&self) -> Image<'a> {
        self.arrangement.image
    }

    /// The centre of an unflipped copy.
    pub const fn position(&self) -> [f64; 2] {
        self.arrangement.position
    }

    /// The world units for each of the image's pixels.
    pub const fn scale(&self) -> f64 {
        self.arrangement.scale
    }

    /// Whether it repeats across, and whether down.
    pub const fn repeats(&self) -> [bool; 2] {
        self.arrangement.repeats
    }

    /// The world units between copies, on each axis.
    pub const fn gap(&self) -> [f64; 2] {
        self.arrangement.gap
    }

    /// Whether every second copy is flipped.
    pub const fn mirrors(&self) -> bool {
        self.arrangement.mirror
    }

    /// Whether the row at this edge goes on for ever.
    pub const fn extends(&self, edge: Edge) -> bool {
        self.arrangement.extends[edge as usize]
    }

    /// How the image is sampled.
    pub const fn filter(&self) -> Filter {
        self.arrangement.filter
    }

    /// The frame that shows at a time.
    pub(crate) fn frame(&self, time: f64) -> u32 {
        match self.image().frames() {
            ..=1 => 0,
            // The millionth keeps 0.7 seconds at 10 a second from falling short of frame 7.
            frames => floor(time * self.fps.unwrap_or(Self::DEFAULT_FPS) + 1e-6)
                .rem_euclid(frames.into()) as u32,
        }
    }

    /// The layer on a whole sheet, if nothing but spans are needed to draw it there.
    pub(crate) fn direct(&self, sheet: &Sheet, time: f64) -> Option<Tiling<'a>> {
        // A wrap cuts and repeats what does not repeat by itself.
        let is_cut = |axis: usize| {
            let has_band = axis == 1 && self.plane.band().is_some();
            sheet.repeats(axis) && (has_band || !self.arrangement.repeats[axis])
        };
        if is_cut(0) || is_cut(1) || self.plane.course().is_some() {
            return None;
        }
        let mut area = sheet.window();
        if let Some(band) = self.plane.band() {
            let rows = area.top.into()..=area.bottom.into();
            [area.top, area.bottom] =
                band.map(|y| sheet.nearest(1, y).clamp(*rows.start(), *rows.end()) as i32);
        }
        let tiling = self.arrangement.on(sheet, self.frame(time), area);
        tiling.filter(|tiling| tiling.magnification().is_some())
    }

    /// A copy's width and height in world units.
    fn size(&self) -> [f64; 2] {
        let Arrangement { image, scale, .. } = self.arrangement;
        image.size().map(|side| f64::from(side) * scale)
    }
}

impl Layer for ImageLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        /// The columns that are faded at a time.
        const STRIP: usize = 256;

        let (frame, presence) = (self.frame(painter.time()), painter.take_presence());
        let area = painter.own_area();
        let Some(tiling) = area.and_then(|area| self.arrangement.on(painter.sheet(), frame, area))
        else {
            return;
        };
        let area = tiling.area();
        if presence.amount(Fixed::ZERO).is_none() {
            return painter.image(&tiling);
        }
        for left in (area.left..area.right).step_by(STRIP) {
            let right = area.right.min(left + STRIP as i32);
            let shares = &mut [0; STRIP][..right.abs_diff(left) as usize];
            for (x, share) in (left..).zip(&mut *shares) {
                let amount = presence.amount(Fixed::from_int(x) + Fixed::HALF);
                *share = ((amount.unwrap_or_default() * 255 + (1 << 14)) >> 15) as u8;
            }
            let strip = tiling.within(Rect {
                left,
                right,
                ..area
            });
            if shares.iter().all(|&share| share == 255) {
                painter.image(&strip);
            } else if shares.iter().any(|&share| share > 0) {
                painter.image(&strip.moved_to(strip.texture().bytes(), shares));
            }
        }
    }

    /// Paint has gradients, which would show as bands. A pixel artist chose every colour.
    fn is_soft(&self) -> bool {
        self.arrangement.filter == Filter::Smooth
    }

    fn paints_ahead(&self) -> bool {
        true
    }

    /// The frame is added as it is drawn, so an animation is repainted only when that changes.
    fn fingerprint(&self) -> Option<Fingerprint> {
        let own = fingerprint!("image", self, { fps } except { plane, arrangement, coloring });
        Some(own.and(self.arrangement.fingerprint()))
    }

    fn coloring(&self) -> Option<Coloring<'_>> {
        Some(Coloring {
            image: Some(self),
            is_color: true,
            is_nearest: self.arrangement.filter == Filter::Nearest,
            ..self.coloring
        })
    }

    fn validate(&self) -> Result<(), Error> {
        let it = &self.arrangement;
        Error::check("scale", it.scale, MIN_IMAGE_SCALE..=MAX_IMAGE_SCALE)?;
        for axis in 0..2 {
            Error::check_within("position", it.position[axis], MAX_COORDINATE)?;
            Error::check("gap", it.gap[axis], 0.0..=MAX_IMAGE_GAP * it.scale)?;
        }
        if it.repeats[1] && it.extends != [false; 2] {
            return Err(Error::invalid(
                "extend",
                "be left out of an image that repeats in y",
            ));
        }
        Error::check("fps", self.fps.unwrap_or_default(), 0.0..=MAX_IMAGE_FPS)?;
        if self.fps.is_some() && it.image.frames() == 1 {
            return Err(Error::invalid("fps", "come with frames"));
        }
        it.image.validate()
    }

    fn extent(&self) -> Extent {
        let it = &self.arrangement;
        let [width, height] = it.image.size();
        let edge = |axis: usize, texel: u32, of: u32| {
            it.position[axis] + f64::from(2 * texel as i32 - of as i32) * 0.5 * it.scale
        };
        let mut extent = Extent::ENDLESS;
        if !it.repeats[0] {
            extent = extent.with_columns(edge(0, 0, width), edge(0, width, width));
        }
        if !it.repeats[1] {
            // Enlarging spreads a row into its neighbours.
            let [top, bottom] = it.image.marked_rows();
            let top = match top.saturating_sub(1) {
                0 if it.extends[0] => f64::NEG_INFINITY,
                top => edge(1, top, height),
            };
            let bottom = match height.min(bottom + 1) {
                bottom if bottom == height && it.extends[1] => f64::INFINITY,
                bottom => edge(1, bottom, height),
            };
            extent = extent.with_rows(top, bottom);
        }
        extent
    }

    fn widest(&self) -> f64 {
        let [width, height] = self.size();
        match self.arrangement.repeats {
            [false, true] => height,
            _ => width,
        }
    }
}
