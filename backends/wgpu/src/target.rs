//! What the game's render pass draws into.

use multiplane::Error;
use wgpu::{TextureFormat, TextureFormatFeatureFlags};

/// The attachments of the pass that a [`WgpuRenderer`](crate::WgpuRenderer) draws in.
///
/// ```
/// use multiplane_wgpu::{Target, wgpu::TextureFormat};
///
/// let target = Target::new(TextureFormat::Bgra8Unorm)
///     .with_sample_count(4)
///     .with_depth(TextureFormat::Depth24Plus);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Target {
    pub(crate) format: TextureFormat,
    pub(crate) sample_count: u32,
    pub(crate) depth: Option<TextureFormat>,
}

impl Target {
    /// One colour attachment whose view has this format, with one sample a pixel and no depth.
    ///
    /// A plain format such as `Bgra8Unorm` gives the picture that every other backend does. An sRGB or
    /// a floating-point one gives the same opaque colours, but blends them in linear light.
    pub const fn new(format: TextureFormat) -> Self {
        Self {
            format,
            sample_count: 1,
            depth: None,
        }
    }

    /// Sets the samples in a pixel.
    pub const fn with_sample_count(mut self, sample_count: u32) -> Self {
        self.sample_count = sample_count;
        self
    }

    /// Says that the pass has a depth or stencil attachment. The backdrop neither tests nor writes it.
    pub const fn with_depth(mut self, format: TextureFormat) -> Self {
        self.depth = Some(format);
        self
    }

    /// Whether values can pass 1.
    pub(crate) fn is_float(self) -> bool {
        use TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};
        matches!(self.format, Rg11b10Ufloat | Rgba16Float | Rgba32Float)
    }

    /// Whether shaders are to write linear light.
    pub(crate) fn is_linear(self) -> bool {
        self.is_float() || self.format.has_srgb_suffix()
    }

    /// Refuses what wgpu would otherwise panic on.
    pub(crate) fn validate(self, features: wgpu::Features) -> Result<(), Error> {
        let flags = self.format.guaranteed_format_features(features).flags;
        if !self.format.has_color_aspect()
            || self.format.target_pixel_byte_cost().is_none()
            || !flags.contains(TextureFormatFeatureFlags::BLENDABLE)
        {
            return Err(Error::invalid(
                "the target's format",
                "be one of colour that the device can blend",
            ));
        }
        if !matches!(self.sample_count, 1 | 2 | 4 | 8 | 16) {
            return Err(Error::invalid("the sample count", "be 1, 2, 4, 8 or 16"));
        }
        if self.depth.is_some_and(|it| !it.is_depth_stencil_format()) {
            return Err(Error::invalid(
                "the depth format",
                "have a depth or a stencil aspect",
            ));
        }
        Ok(())
    }
}
