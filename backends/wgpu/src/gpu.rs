//! The game's device and queue, and the few ways in which they are used.

use multiplane::Error;
use wgpu::{
    BindGroup, BindGroupLayout, BindingResource, BindingType, Extent3d, TextureFormat,
    TextureSampleType, TextureUsages, TextureViewDimension,
};

/// What the last [`prepare`](crate::WgpuRenderer::prepare) asked of the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The bytes written to textures and buffers.
    pub upload_bytes: usize,
    /// The draw calls that painted layers, and those that rendering all of the frame once takes.
    pub draw_calls: usize,
    /// The pixels of kept layers that were painted.
    pub painted_pixels: usize,
}

/// How a shader sees a texture.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Binding {
    /// One picture, with the sampler.
    Picture,
    /// An array of pictures, with the sampler.
    Pages,
    /// Integers.
    Words,
}

impl Binding {
    const ALL: [Self; 3] = [Self::Picture, Self::Pages, Self::Words];

    const fn dimension(self) -> TextureViewDimension {
        match self {
            Self::Pages => TextureViewDimension::D2Array,
            Self::Picture | Self::Words => TextureViewDimension::D2,
        }
    }

    fn layout(self, device: &wgpu::Device) -> BindGroupLayout {
        let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty,
            count: None,
        };
        let texture = BindingType::Texture {
            sample_type: match self {
                Self::Words => TextureSampleType::Uint,
                Self::Picture | Self::Pages => TextureSampleType::Float { filterable: true },
            },
            view_dimension: self.dimension(),
            multisampled: false,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: LABEL,
            entries: &[entry(0, texture), entry(1, sampler)][..self.entries()],
        })
    }

    const fn entries(self) -> usize {
        match self {
            Self::Words => 1,
            Self::Picture | Self::Pages => 2,
        }
    }
}

pub(crate) const LABEL: Option<&str> = Some("multiplane");

/// A texture that is ready to be bound.
#[derive(Debug)]
pub(crate) struct BoundTexture {
    pub(crate) raw: wgpu::Texture,
    pub(crate) view: wgpu::TextureView,
    pub(crate) group: BindGroup,
}

impl BoundTexture {
    pub(crate) fn bytes(&self) -> usize {
        let size = self.raw.size();
        self.raw.format().theoretical_memory_footprint(size) as usize
    }
}

#[derive(Debug)]
pub(crate) struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    /// The longest side of a texture.
    pub(crate) longest_side: u32,
    /// How many frames have been prepared: the clock by which unused textures age.
    pub(crate) frame: u64,
    pub(crate) stats: Stats,
    layouts: [BindGroupLayout; 3],
    /// It repeats, so that a kept layer is read across the seam of its ring.
    sampler: wgpu::Sampler,
}

impl Gpu {
    pub(crate) fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        Self {
            device: device.clone(),
            queue: queue.clone(),
            longest_side: (device.limits().max_texture_dimension_2d).min(u16::MAX.into()),
            frame: 0,
            stats: Stats::default(),
            layouts: Binding::ALL.map(|binding| binding.layout(device)),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                label: LABEL,
                address_mode_u: wgpu::AddressMode::Repeat,
                address_mode_v: wgpu::AddressMode::Repeat,
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
        }
    }

    /// Refuses a width and a height, so named, that no texture of the device can have.
    pub(crate) fn check_size(&self, names: [&'static str; 2], size: [u32; 2]) -> Result<(), Error> {
        let limits = 1.0..=self.longest_side.into();
        (0..2).try_for_each(|axis| Error::check(names[axis], size[axis].into(), limits.clone()))
    }

    pub(crate) fn texture(
        &self,
        binding: Binding,
        format: TextureFormat,
        [width, height, pages]: [u32; 3],
        usage: TextureUsages,
    ) -> BoundTexture {
        let raw = self.device.create_texture(&wgpu::TextureDescriptor {
            label: LABEL,
            size: Extent3d {
                width,
                height,
                depth_or_array_layers: pages,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
            // OpenGL must know from the start that a lone page is an array.
            texture_binding_view_dimension: Some(binding.dimension()),
        });
        let view = raw.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(binding.dimension()),
            ..Default::default()
        });
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        let group = self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: LABEL,
            layout: &self.layouts[binding as usize],
            entries: &[
                entry(0, BindingResource::TextureView(&view)),
                entry(1, BindingResource::Sampler(&self.sampler)),
            ][..binding.entries()],
        });
        BoundTexture { raw, view, group }
    }

    /// One clear texel, for a binding that a draw does not read.
    pub(crate) fn blank(&self, binding: Binding) -> BoundTexture {
        let format = TextureFormat::R8Unorm;
        self.texture(binding, format, [1; 3], TextureUsages::empty())
    }

    pub(crate) fn pipeline_layout<const N: usize>(
        &self,
        groups: [Binding; N],
    ) -> wgpu::PipelineLayout {
        (self.device).create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: LABEL,
            bind_group_layouts: &groups.map(|binding| Some(&self.layouts[binding as usize])),
            immediate_size: 0,
        })
    }

    /// Writes a rectangle of texels at a column, row and page. Its rows are `stride` texels apart in
    /// `texels`, which unlike a copy from a buffer needs no alignment.
    ///
    /// As every write, it lands just before the commands of the next submission.
    pub(crate) fn write_texture<T: bytemuck::Pod>(
        &mut self,
        texture: &BoundTexture,
        [x, y, z]: [u32; 3],
        [width, height]: [u32; 2],
        (texels, stride): (&[T], u32),
    ) {
        self.stats.upload_bytes += width as usize * height as usize * size_of::<T>();
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x, y, z },
                ..texture.raw.as_image_copy()
            },
            bytemuck::cast_slice(texels),
            wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(stride * size_of::<T>() as u32),
                rows_per_image: None,
            },
            Extent3d {
                width,
                height,
                depth_or_array_layers: 1,
            },
        );
    }

    pub(crate) fn write_buffer(&mut self, buffer: &wgpu::Buffer, bytes: &[u8]) {
        self.stats.upload_bytes += bytes.len();
        self.queue.write_buffer(buffer, 0, bytes);
    }

    pub(crate) fn encoder(&self) -> wgpu::CommandEncoder {
        (self.device).create_command_encoder(&wgpu::CommandEncoderDescriptor { label: LABEL })
    }
}
