use crate::named::named;

/// The height in the view at which a layer's `y = 0` lies when the camera's `y` is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Anchor {
    /// The middle, so that a taller view shows more above and below.
    #[default]
    Center,
    /// The top edge.
    Top,
    /// The bottom edge, so that a taller view shows more sky.
    Bottom,
}

named!(
    Anchor,
    "anchor",
    "be center, top or bottom",
    3,
    Center = "center",
    Top = "top",
    Bottom = "bottom"
);

impl Anchor {
    /// The halves of the view's height that lie above it.
    pub(crate) const fn halves(self) -> u32 {
        match self {
            Self::Top => 0,
            Self::Center => 1,
            Self::Bottom => 2,
        }
    }
}
