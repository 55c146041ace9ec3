use super::look::{ColorInputs, Draw, Look};
use crate::linked::Linked;
use crate::{Anchor, Arrangement, Artwork, Error, Filter, Layer, Plane, Rect, Sheet, Tiling, Tint};

/// How a layer differs from a plain one of one tint. See [`Layer::coloring`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Coloring<'a> {
    pub(crate) is_color: bool,
    pub(crate) is_nearest: bool,
    pub(super) haze: Option<(Tint<'a>, f64)>,
    pub(super) ground: Option<Tint<'a>>,
    pub(crate) image: Option<(&'a Arrangement<'a>, Linked<ImageOps>)>,
    pub(super) inks: &'a [Tint<'a>],
    pub(super) glow: Option<Glow>,
    /// The distances over which a fill fades at the top and the bottom of its band.
    pub(super) feather: [f64; 2],
    pub(crate) ops: Option<Linked<ColoringOps>>,
    /// Run after `ops`, if there are inks or a glow.
    pub(super) ink_ops: Option<Linked<ColoringOps>>,
}

pub(crate) struct ColoringOps {
    pub(crate) validate: fn(&dyn Layer, CheckTint<'_>) -> Result<(), Error>,
    /// Turns the look that a plain layer would have into what is drawn.
    pub(crate) draw: fn(&ColorInputs<'_>, &Look<'_>, Draw<'_>),
}

pub(super) type CheckTint<'a> = &'a dyn Fn(Tint<'_>) -> Result<(), Error>;

/// A halo of light round a layer's stamps, or round one of their [inks](crate::Family::with_inks).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glow {
    /// The Gaussian sigma, for a stamp of the layer's usual largest size. It scales with the stamp.
    pub radius: f64,
    /// Which ink glows, counted from 0. The halo has that ink's tint.
    pub ink: usize,
    /// Its strength, from 0 to 1.
    pub opacity: f64,
}

impl Glow {
    /// A halo round the whole silhouette, at full strength.
    pub const fn new(radius: f64) -> Self {
        Self {
            radius,
            ink: 0,
            opacity: 1.0,
        }
    }

    /// Chooses the ink, counted from 0.
    #[must_use]
    pub const fn with_ink(self, ink: usize) -> Self {
        Self { ink, ..self }
    }

    /// Sets its strength, from 0 to 1.
    #[must_use]
    pub const fn with_opacity(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}

/// [`Arrangement::covering`].
type Covering = fn(&Arrangement<'_>, [u32; 2], Anchor, [f64; 2]) -> ([f64; 2], f64);

pub(crate) struct ImageOps {
    pub(crate) covering: Covering,
    pub(super) frame: fn(&Arrangement<'_>, f64) -> u32,
    /// The copies at a time, within a clip, if a canvas can blit them with no buffer.
    pub(crate) direct:
        for<'a> fn(&Arrangement<'a>, &Plane<'_>, &Sheet, f64, Rect) -> Option<Tiling<'a>>,
}

impl<'a> Coloring<'a> {
    /// That of a plain layer.
    pub const fn new() -> Self {
        Self {
            is_color: false,
            is_nearest: false,
            haze: None,
            ground: None,
            image: None,
            inks: &[],
            glow: None,
            feather: [0.0; 2],
            ops: None,
            ink_ops: None,
        }
    }

    /// Adds what a layer's stamps need. `None` if the layer is then still a plain one.
    pub fn with_artwork(mut self, artwork: &Artwork<'_>) -> Option<Self> {
        (self.is_color, self.is_nearest) = (artwork.family().is_color(), artwork.nearest.is_some());
        (self.is_color || self.is_nearest || self.ops.is_some()).then_some(self)
    }

    /// Whether the layer keeps its art's colours, and so needs
    /// [`Feature::Color`](crate::Feature::Color).
    pub const fn is_color(&self) -> bool {
        self.is_color
    }

    /// The layer's halo, if it has one.
    pub const fn glow(&self) -> Option<Glow> {
        self.glow
    }

    /// The most buffers that the layer draws: one for each ink, and one each for a glow and for a ground
    /// under colours. That of a plain layer, which is the default, is 1.
    pub const fn buffer_count(&self) -> usize {
        1 + self.inks.len() + self.glow.is_some() as usize + self.ground.is_some() as usize
    }

    /// How the layer's art is sampled.
    pub const fn filter(&self) -> Filter {
        match self.is_nearest {
            true => Filter::Nearest,
            false => Filter::Smooth,
        }
    }

    /// The image that the layer draws, if it is one.
    pub fn image(&self) -> Option<&'a Arrangement<'a>> {
        self.image.map(|(image, _)| image)
    }
}

impl<'a> Artwork<'a> {
    /// What [`Layer::coloring`](crate::Layer::coloring) must give for this artwork, at the least.
    pub fn coloring(&self) -> Option<Coloring<'a>> {
        Coloring::new().with_artwork(self)
    }
}
