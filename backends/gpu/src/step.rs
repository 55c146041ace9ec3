//! What a driver executes.

use std::ops::Range;

use crate::Pipeline;

/// Names a texture from its [`Step::Create`] until its [`Step::Free`].
pub type TextureId = u32;

/// A texture's format and shape. None has mipmaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextureKind {
    /// `R32Uint`, which shaders read with no sampler.
    Words,
    /// `R8Unorm`, which a pass may draw into.
    Coverage,
    /// Premultiplied `Rgba8Unorm`, which a pass may draw into.
    Color,
    /// An array of two or more pages of `R8Unorm`.
    CoveragePages,
    /// An array of two or more pages of premultiplied `Rgba8Unorm`.
    ColorPages,
}

impl TextureKind {
    /// The bytes in a texel.
    pub const fn texel_bytes(self) -> usize {
        match self {
            Self::Coverage | Self::CoveragePages => 1,
            Self::Words | Self::Color | Self::ColorPages => 4,
        }
    }
}

/// A piece of a frame's work, before the game's pass. All passes come after all other steps, so a
/// driver may write to a queue at once, and record the passes for later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    /// Makes a texture that is all zero.
    Create {
        /// Its name, which no other texture has now.
        texture: TextureId,
        /// Its format and shape.
        kind: TextureKind,
        /// Its width, height and pages.
        size: [u32; 3],
    },
    /// Deletes a texture.
    Free(TextureId),
    /// Uploads a rectangle of texels.
    Write {
        /// Where they go.
        texture: TextureId,
        /// The first column, row and page.
        origin: [u32; 3],
        /// The width and height.
        size: [u32; 2],
        /// Row by row, with no padding. They start at a multiple of four bytes.
        bytes: &'a [u8],
    },
    /// Draws into all of a texture, with no depth, stencil or scissor.
    Pass {
        /// What is drawn into. Its first row is at y = 1 in clip space.
        target: TextureId,
        /// Whether it is first cleared to zero.
        clears: bool,
        /// In order.
        draws: &'a [Draw],
    },
}

/// A list of triangles. There is no vertex buffer: the shader finds each vertex by its index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draw {
    /// How they are shaded and blended.
    pub pipeline: Pipeline,
    /// Bindings 0 to 5 of group 0: two of [`Words`](TextureKind::Words), which both stages read, one
    /// of pages, and three plain ones. Binding 6 is a sampler that is bilinear and repeats.
    pub textures: [TextureId; 6],
    /// The indices of the vertices.
    pub vertices: Range<u32>,
}
