use crate::named::named;

/// How art is sampled where its pixels are not the screen's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Filter {
    /// Bilinear when it is enlarged, and averaged over each pixel when it is reduced.
    #[default]
    Smooth,
    /// Each pixel takes one of the art's, for pixel art. The layer moves by whole pixels, even
    /// under smooth motion.
    Nearest,
}

named!(
    Filter,
    "filter",
    "be smooth or nearest",
    2,
    Smooth = "smooth",
    Nearest = "nearest"
);
