//! A painted or pixel-art picture, in its own colours.

use crate::named::named;
use crate::{
    Arrangement, Coloring, Error, Extent, Filter, Fingerprint, Image, Layer, Painter, Plane, Tier,
    Tint,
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

/// How an [`ImageLayer`] is sized against the view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fit {
    /// It has its own size in the world.
    #[default]
    None,
    /// One copy covers the view.
    Cover,
}

named!(
    Fit,
    "fit",
    "be none or cover",
    2,
    None = "none",
    Cover = "cover"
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
    coloring: Coloring<'a>,
}

impl<'a> ImageLayer<'a> {
    /// A smooth image at a unit for each pixel, centred on the origin and repeated from side to
    /// side. Every tier draws it, unless the plane has a [`min_tier`](Plane::with_min_tier).
    pub const fn new(plane: Plane<'a>, image: Image<'a>) -> Self {
        Self {
            plane: match plane.min_tier() {
                Some(_) => plane,
                None => plane.with_min_tier(Tier::Low),
            },
            arrangement: Arrangement::new(image),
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

    /// With [`Fit::Cover`], one copy is scaled to cover the view, whatever the zoom, in place of its
    /// scale and position. It moves only along an axis on which it repeats, and the plane's anchor
    /// says which rows are cut off.
    #[must_use]
    pub const fn with_fit(mut self, fit: Fit) -> Self {
        self.arrangement.covers_view = matches!(fit, Fit::Cover);
        if self.arrangement.covers_view {
            // With a shorter side of 256 units, the zoom that covers any view is within the limits.
            let [width, height] = self.arrangement.image.size();
            let shorter = if width < height { width } else { height };
            self.arrangement.scale = 256.0 / shorter as f64;
        }
        self
    }

    /// Sets how the image is sampled.
    #[must_use]
    pub const fn with_filter(mut self, filter: Filter) -> Self {
        self.arrangement.filter = filter;
        self
    }

    /// Sets how many of the image's frames are shown each second. The default is the image's own
    /// timing, or else 8.
    #[must_use]
    pub const fn with_fps(mut self, fps: f64) -> Self {
        self.arrangement.fps = Some(fps);
        self
    }

    /// Mixes the colours toward a tint, by an `amount` from 0 to 1.
    #[must_use]
    pub const fn with_haze(mut self, tint: Tint<'a>, amount: f64) -> Self {
        self.coloring = self.coloring.with_haze(tint, amount);
        self
    }
}

impl Layer for ImageLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        painter.image(&self.arrangement);
    }

    fn kind(&self) -> &'static str {
        "image"
    }

    /// Painted art has gradients that need dithering. Pixel art must keep its exact colours.
    fn is_soft(&self) -> bool {
        self.arrangement.filter == Filter::Smooth
    }

    fn paints_ahead(&self) -> bool {
        true
    }

    /// The frame is added as it is drawn, so an animation is repainted only when that changes.
    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(self.arrangement.fingerprint())
    }

    fn coloring(&self) -> Option<Coloring<'_>> {
        Some(self.coloring.with_image(&self.arrangement))
    }

    fn validate(&self) -> Result<(), Error> {
        self.arrangement.validate()
    }

    fn extent(&self) -> Extent {
        let [[left, right], [top, bottom]] = self.arrangement.extent();
        Extent::ENDLESS
            .with_columns(left, right)
            .with_rows(top, bottom)
    }

    fn widest(&self) -> f64 {
        let Arrangement {
            image,
            scale,
            repeats,
            ..
        } = self.arrangement;
        f64::from(image.size()[usize::from(repeats == [false, true])]) * scale
    }
}
