use crate::linked::Linked;
use crate::system::ColorCode;
use crate::{Family, Filter, ImageLayer, Tint};

/// How a layer of colour or of pixel art differs from a plain one. See
/// [`Layer::coloring`](crate::Layer::coloring).
#[derive(Clone, Copy, Debug)]
pub struct Coloring<'a> {
    pub(crate) is_color: bool,
    pub(crate) is_nearest: bool,
    pub(crate) haze: Option<(Tint<'a>, f64)>,
    pub(crate) ground: Option<Tint<'a>>,
    /// The layer itself, if it is an image.
    pub(crate) image: Option<&'a ImageLayer<'a>>,
    pub(crate) code: Linked<ColorCode>,
}

impl<'a> Coloring<'a> {
    pub(crate) const fn new() -> Self {
        Self::linked(ColorCode::LINKED)
    }

    pub(crate) const fn linked(code: Linked<ColorCode>) -> Self {
        Self {
            is_color: false,
            is_nearest: false,
            haze: None,
            ground: None,
            image: None,
            code,
        }
    }

    /// What a layer of stamps has set itself, if anything, with what its family adds.
    pub(crate) fn of_stamps(own: Option<Self>, family: &Family<'_>) -> Option<Self> {
        let coloring = own.or(family.color().map(Self::linked))?;
        Some(Self {
            is_color: family.is_color(),
            ..coloring
        })
    }

    /// For the builders of a layer that has none until one is called.
    pub(crate) const fn or_new(own: Option<Self>) -> Self {
        match own {
            Some(own) => own,
            None => Self::new(),
        }
    }

    pub(crate) const fn with_filter(mut self, filter: Filter) -> Self {
        self.is_nearest = matches!(filter, Filter::Nearest);
        self
    }

    /// The code of pixel art, if the layer is that.
    pub(crate) fn nearest(own: Option<Self>) -> Option<Linked<ColorCode>> {
        own.filter(|own| own.is_nearest).map(|own| own.code)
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

    /// The layer, if it is an image.
    pub const fn image(&self) -> Option<&'a ImageLayer<'a>> {
        self.image
    }
}
