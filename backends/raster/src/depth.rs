use crate::ring::bytes;
use crate::runs::{self, Runs};

/// The bits of coverage kept for each pixel of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Depth {
    /// Sixteen levels, which is enough for a 16-bit or one-bit display. Layers are kept as runs, so
    /// the memory that one takes follows its edges, and not its area.
    Four,
    /// 256 levels, at a little over a byte for each pixel.
    #[default]
    Eight,
}

impl Depth {
    /// The storage to allow for a layer that scrolls.
    pub(crate) const fn kept_bytes(self, width: usize, height: usize) -> usize {
        match self {
            Self::Four => Runs::ample_bytes(width, height),
            Self::Eight => Self::line_bytes(width) * height.div_ceil(bytes::ROWS),
        }
    }

    /// The storage that a layer which is not kept passes through, under either motion.
    pub(crate) const fn passing_bytes(self, width: usize) -> usize {
        match self {
            Self::Four => runs::spare_bytes(width),
            Self::Eight => 2 * Self::line_bytes(width + 1),
        }
    }

    const fn line_bytes(width: usize) -> usize {
        bytes::line_bytes(width.next_multiple_of(bytes::BLOCK))
    }
}
