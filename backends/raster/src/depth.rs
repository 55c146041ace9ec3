use crate::keep::runs::Runs;
use crate::keep::tiles::{ROWS, Span};

/// The bits of coverage kept for each pixel of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Depth {
    /// Sixteen levels, which is enough for a 16-bit or one-bit display. Layers are kept as runs, so
    /// the memory that one takes follows its edges, and not its area.
    Four,
    /// 256 levels. Layers are kept as small tiles, at a byte for each pixel of those that have an
    /// edge.
    #[default]
    Eight,
}

impl Depth {
    /// The storage to allow for a layer that scrolls.
    pub(crate) const fn kept_bytes(self, width: usize, height: usize) -> usize {
        match self {
            Self::Four => Runs::ample_bytes(width, height),
            Self::Eight => Span::of(width, height).most_bytes(),
        }
    }

    /// The scratch beyond the rows being painted: a row as runs, or enough for a band of tiles.
    pub(crate) const fn passing_bytes(self, width: usize) -> usize {
        match self {
            Self::Four => size_of::<u32>() * (width + 1),
            Self::Eight if width < 32 => ROWS * 32,
            Self::Eight => ROWS * (width + 1),
        }
    }
}
