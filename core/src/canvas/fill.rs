use crate::{Color, Rect, Rotation};

/// A rectangle of the screen in one colour or a vertical gradient, drawn source-over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fill {
    pub(crate) area: Rect,
    pub(crate) top: Color,
    pub(crate) bottom: Color,
    pub(crate) rotation: Option<Rotation>,
}

impl Fill {
    /// The pixels to fill.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The colour at the area's top edge. Each channel runs linearly from here to
    /// [`bottom`](Self::bottom), and a row takes the colour at its middle.
    pub const fn top(&self) -> Color {
        self.top
    }

    /// The colour at the area's bottom edge.
    pub const fn bottom(&self) -> Color {
        self.bottom
    }

    /// How the fill is turned, for a canvas that [can](crate::Feature::Rotation) turn it. Its area is
    /// then one of the upright picture, and a pixel takes the colour of the nearest row there.
    pub const fn rotation(&self) -> Option<Rotation> {
        self.rotation
    }
}
