use core::fmt;

/// Something that only some canvases can do. Ask with [`Canvas2d::can`](crate::Canvas2d::can).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// It keeps buffers between frames, so painting one ahead of time is worth while. It is then
    /// sent buffers whose paint has an alpha of 0.
    Keeping,
    /// It may ask for regions as far out as [`Buffer::reach`](crate::Buffer::reach).
    PaintingAhead,
    /// It draws a blit whose [colour](crate::Effects::color) changes from row to row.
    Gradient,
    /// It draws a [rim](crate::Effects::rim).
    Rim,
    /// It draws a blit whose rows are each [moved](crate::Effects::offset) sideways.
    Wave,
    /// It draws a blit whose rows are mirrored, and have an opacity of their own.
    Reflection,
    /// It turns [fills](crate::Fill::rotation) and [blits](crate::Effects::rotation).
    Rotation,
    /// It paints [images](crate::Canvas2d::image) and stamps into
    /// [buffers of colour](crate::Buffer::is_color), and blits those.
    Color,
    /// It samples stamps of [pixel art](crate::Stamp::is_nearest) without smoothing.
    Nearest,
    /// It stamps masks that [are packed](crate::Mask::is_packed).
    PackedMasks,
    /// It draws stamps that [erase](crate::Stamp::erases), which a layer in several inks needs.
    Erasing,
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Keeping => "keeping",
            Self::PaintingAhead => "painting ahead",
            Self::Gradient => "gradient",
            Self::Rim => "rim",
            Self::Wave => "wave",
            Self::Reflection => "reflection",
            Self::Rotation => "rotation",
            Self::Color => "colour",
            Self::Nearest => "the nearest filter",
            Self::PackedMasks => "packed masks",
            Self::Erasing => "inks",
        })
    }
}
