//! What the game's render pass draws into.

use core::pin::pin;
use core::task::{Context, Poll, Waker};

use multiplane::Error;
use multiplane_gpu::Encoding;

use super::ONE_PIXEL;
use super::wgpu::{self, TextureFormat, TextureFormatFeatureFlags, TextureUsages};

/// The attachments of the pass that a [`WgpuRenderer`](super::WgpuRenderer) draws in.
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
    pub(super) format: TextureFormat,
    pub(super) sample_count: u32,
    pub(super) depth: Option<TextureFormat>,
    pub(super) depth_test: wgpu::CompareFunction,
    is_linear: Option<bool>,
}

impl Target {
    /// One colour attachment whose view has this format, with one sample a pixel and no depth.
    pub const fn new(format: TextureFormat) -> Self {
        Self {
            format,
            sample_count: 1,
            depth: None,
            depth_test: wgpu::CompareFunction::Always,
            is_linear: None,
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

    /// Tests the depth attachment, and still never writes it. A part lies at the viewport's least depth.
    pub const fn with_depth_test(mut self, test: wgpu::CompareFunction) -> Self {
        self.depth_test = test;
        self
    }

    /// Says whether shaders are to write linear light. By default they do for sRGB and float formats.
    pub const fn with_linear_light(mut self, is_linear: bool) -> Self {
        self.is_linear = Some(is_linear);
        self
    }

    pub(super) fn encoding(self) -> Encoding {
        use TextureFormat::{Rg11b10Ufloat, Rgba16Float, Rgba32Float};
        let is_float = matches!(self.format, Rg11b10Ufloat | Rgba16Float | Rgba32Float);
        let is_srgb = self.format != self.format.remove_srgb_suffix();
        match self.is_linear.unwrap_or(is_float || is_srgb) {
            true => Encoding::Linear,
            false => Encoding::Plain,
        }
    }

    /// Refuses what wgpu would otherwise panic on.
    pub(super) fn validate(self, device: &wgpu::Device) -> Result<(), Error> {
        let Self {
            format,
            sample_count,
            depth,
            ..
        } = self;
        let flags = format.guaranteed_format_features(device.features()).flags;
        if !format.has_color_aspect()
            || format.target_pixel_byte_cost().is_none()
            || !flags.contains(TextureFormatFeatureFlags::BLENDABLE)
            || !can_attach(device, format, 1)
        {
            return Err(Error::invalid(
                "the target's format",
                "be one of colour that the device can blend",
            ));
        }
        if depth.is_some_and(|it| !it.is_depth_stencil_format() || !can_attach(device, it, 1)) {
            return Err(Error::invalid(
                "the depth format",
                "be one of depth or stencil that the device has",
            ));
        }
        let mut formats = depth.into_iter().chain([format]);
        if !matches!(sample_count, 1 | 2 | 4 | 8 | 16)
            || !formats.all(|it| can_attach(device, it, sample_count))
        {
            return Err(Error::invalid(
                "the sample count",
                "be one that the device has for the target's formats, such as 1 or 4",
            ));
        }
        Ok(())
    }
}

/// Only the adapter lists what it supports, and a device does not give its adapter. So this tries to
/// make an attachment of one pixel.
fn can_attach(device: &wgpu::Device, format: TextureFormat, sample_count: u32) -> bool {
    let scope = device.push_error_scope(wgpu::ErrorFilter::Validation);
    let _texture = device.create_texture(&wgpu::TextureDescriptor {
        sample_count,
        format,
        ..ONE_PIXEL
    });
    match pin!(scope.pop()).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(error) => error.is_none(),
        // Only a browser's WebGPU answers later, and it has just what the standard guarantees.
        Poll::Pending => {
            let sure = format.guaranteed_format_features(device.features());
            device.features().contains(format.required_features())
                && (sure.allowed_usages).contains(TextureUsages::RENDER_ATTACHMENT)
                && sure.flags.sample_count_supported(sample_count)
        }
    }
}
