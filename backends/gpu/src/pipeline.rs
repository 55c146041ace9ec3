//! The shaders and blend states that draws use.

use Factor::{Dst, DstAlpha, One, OneMinusDst, OneMinusDstAlpha, OneMinusSrc, Src, Zero};

/// A WGSL module whose entry points are `vertex` and `fragment`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shader {
    /// Paints stamps, covers and images into a kept layer.
    Paint,
    /// Draws a fill or a kept layer, with its effects.
    Blit,
    /// As `Blit`, in a blend mode that must read what is behind.
    Mix,
    /// Draws a part that was composed off screen.
    Present,
}

impl Shader {
    /// Each one, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Paint, Self::Blit, Self::Mix, Self::Present];

    /// Its source. Only the vertex stage's `position` depends on which way up the target is.
    pub const fn wgsl(self) -> &'static str {
        macro_rules! files {
            ($($name:literal),*) => {
                concat!($(include_str!(concat!("shaders/", $name, ".wgsl"))),*)
            };
        }
        match self {
            Self::Paint => files!("quad", "paint", "noise"),
            Self::Blit => files!("quad", "layer", "blit"),
            Self::Mix => files!("quad", "layer", "mix"),
            Self::Present => files!("quad", "present"),
        }
    }
}

/// What a pipeline draws into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Output {
    /// A texture of [`Coverage`](crate::TextureKind::Coverage).
    Coverage,
    /// A texture of [`Color`](crate::TextureKind::Color).
    Color,
    /// The game's pass.
    Target,
}

/// A factor of fixed-function blending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "these are WebGPU's names")]
pub enum Factor {
    Zero,
    One,
    Src,
    OneMinusSrc,
    OneMinusSrcAlpha,
    Dst,
    OneMinusDst,
    DstAlpha,
    OneMinusDstAlpha,
}

/// The source times the first factor, plus the destination times the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blending {
    /// For red, green and blue.
    pub color: [Factor; 2],
    /// For alpha.
    pub alpha: [Factor; 2],
}

const OVER: [Factor; 2] = [One, Factor::OneMinusSrcAlpha];
const KEEP: [Factor; 2] = [Zero, One];

impl Blending {
    pub(crate) const REPLACE: Self = Self::new([One, Zero], [One, Zero]);
    pub(crate) const OVER: Self = Self::new(OVER, OVER);
    pub(crate) const UNDER: Self = Self::new([OneMinusDstAlpha, One], [OneMinusDstAlpha, One]);
    pub(crate) const ERASE: Self = Self::new([Zero, OVER[1]], [Zero, OVER[1]]);
    pub(crate) const ADD: Self = Self::new([One, One], [One, One]);
    /// As `ADD`, but alpha stays under 1 on a target of floats.
    pub(crate) const ADD_COLOR: Self = Self::new([One, One], OVER);
    pub(crate) const SCREEN: Self = Self::new([One, OneMinusSrc], OVER);
    pub(crate) const EXCLUDE: Self = Self::new([OneMinusDst, OneMinusSrc], OVER);
    pub(crate) const MULTIPLY: Self = Self::new([Dst, Factor::OneMinusSrcAlpha], KEEP);
    pub(crate) const DIM: Self = Self::new([Zero, Src], KEEP);
    pub(crate) const LIFT: Self = Self::new([DstAlpha, One], KEEP);
    /// Shows the source where the destination is clear. It ends the modes that kept alpha until then.
    pub(crate) const BEHIND: Self = Self::new([OneMinusDstAlpha, One], OVER);

    const fn new(color: [Factor; 2], alpha: [Factor; 2]) -> Self {
        Self { color, alpha }
    }
}

/// All the state of a draw but its textures. Nothing is culled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pipeline {
    /// The shader.
    pub shader: Shader,
    /// The blend state.
    pub blending: Blending,
    /// The attachment.
    pub output: Output,
}

impl Pipeline {
    /// Each that a draw can name. A driver makes them at the start, so that no new layer stalls a frame.
    pub fn all() -> impl Iterator<Item = Self> {
        use Blending as B;
        const BLITS: &[Blending] = &[
            B::OVER,
            B::ADD,
            B::SCREEN,
            B::EXCLUDE,
            B::MULTIPLY,
            B::DIM,
            B::LIFT,
            B::BEHIND,
        ];
        const GROUPS: [(Shader, Output, &[Blending]); 7] = [
            (Shader::Paint, Output::Coverage, &[B::OVER]),
            (
                Shader::Paint,
                Output::Color,
                &[B::UNDER, B::ERASE, B::REPLACE],
            ),
            (Shader::Blit, Output::Color, BLITS),
            (Shader::Blit, Output::Target, BLITS),
            (Shader::Mix, Output::Color, &[B::REPLACE]),
            (Shader::Present, Output::Color, &[B::REPLACE]),
            (
                Shader::Present,
                Output::Target,
                &[B::OVER, B::DIM, B::ADD_COLOR],
            ),
        ];
        GROUPS.into_iter().flat_map(|(shader, output, blendings)| {
            (blendings.iter()).map(move |&blending| Self::new(shader, blending, output))
        })
    }

    pub(crate) const fn new(shader: Shader, blending: Blending, output: Output) -> Self {
        Self {
            shader,
            blending,
            output,
        }
    }
}
