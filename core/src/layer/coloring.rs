use crate::linked::Linked;
use crate::{Arrangement, Artwork, Error, Filter, Rect, Sheet, Tiling, Tint};

/// How a layer of colour or of pixel art differs from a plain one. See
/// [`Layer::coloring`](crate::Layer::coloring).
#[derive(Clone, Copy, Debug, Default)]
pub struct Coloring<'a> {
    pub(crate) is_color: bool,
    pub(crate) is_nearest: bool,
    pub(crate) haze: Option<(Tint<'a>, f64)>,
    pub(crate) ground: Option<Tint<'a>>,
    pub(crate) image: Option<(&'a Arrangement<'a>, Linked<ImageOps>)>,
}

pub(crate) struct ImageOps {
    pub(crate) frame: fn(&Arrangement<'_>, f64) -> u32,
    /// The copies at a time in an area, if each texel covers whole pixels.
    pub(crate) direct: for<'a> fn(&Arrangement<'a>, &Sheet, f64, Rect) -> Option<Tiling<'a>>,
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
        }
    }

    /// Adds what a layer's stamps need. `None` if the layer is then still a plain one.
    pub fn with_artwork(mut self, artwork: &Artwork<'_>) -> Option<Self> {
        (self.is_color, self.is_nearest) = (artwork.family().is_color(), artwork.nearest.is_some());
        let has_tints = self.haze.is_some() || self.ground.is_some();
        (self.is_color || self.is_nearest || has_tints).then_some(self)
    }

    /// Says that the layer [draws this image](crate::Painter::image) and nothing else.
    #[must_use]
    pub const fn with_image(mut self, image: &'a Arrangement<'a>) -> Self {
        let ops = Linked(&ImageOps {
            frame: |image, time| image.frame(time),
            direct: |image, sheet, time, area| {
                let tiling = image.on(sheet, image.frame(time), area);
                tiling.filter(|tiling| tiling.magnification().is_some())
            },
        });
        (self.is_color, self.is_nearest) = (true, matches!(image.filter, Filter::Nearest));
        self.image = Some((image, ops));
        self
    }

    /// Mixes the layer's colours toward a tint, by an `amount` from 0 to 1.
    #[must_use]
    pub const fn with_haze(mut self, tint: Tint<'a>, amount: f64) -> Self {
        self.haze = Some((tint, amount));
        self
    }

    /// Sets the colour of the layer's computed coverage, such as its ground. Without one, a layer in
    /// colour draws none.
    #[must_use]
    pub const fn with_ground_tint(mut self, tint: Tint<'a>) -> Self {
        self.ground = Some(tint);
        self
    }

    /// Whether the layer keeps its art's colours, and so needs
    /// [`Feature::Color`](crate::Feature::Color).
    pub const fn is_color(&self) -> bool {
        self.is_color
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

    pub(crate) fn validate(
        &self,
        check_tint: &dyn Fn(Tint<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (haze, amount) = self.haze.unzip();
        for (key, tint) in [("haze", haze), ("ground_tint", self.ground)] {
            let Some(tint) = tint else { continue };
            if !self.is_color {
                return Err(Error::invalid(key, "be on a layer in colour"));
            }
            check_tint(tint).map_err(|error| error.with_key(key))?;
        }
        Error::check("the amount of haze", amount.unwrap_or(0.0), 0.0..=1.0)
            .map_err(|error| error.with_key("haze"))
    }
}

impl<'a> Artwork<'a> {
    /// What [`Layer::coloring`](crate::Layer::coloring) must give for this artwork, at the least.
    pub fn coloring(&self) -> Option<Coloring<'a>> {
        Coloring::new().with_artwork(self)
    }
}
