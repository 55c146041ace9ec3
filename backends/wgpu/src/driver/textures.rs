//! The textures that steps name, and a bind group for each set that a draw reads.

use std::collections::HashMap;

use multiplane_gpu::{Draw, TextureId, TextureKind};

use super::wgpu::{self, BindingResource, TextureFormat, TextureUsages};
use super::{LABEL, ONE_PIXEL, pipelines};

#[derive(Debug)]
pub(super) struct Textures {
    device: wgpu::Device,
    pub(super) layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    pub(super) views: HashMap<TextureId, wgpu::TextureView>,
    pub(super) groups: HashMap<[TextureId; 6], wgpu::BindGroup>,
}

impl Textures {
    pub(super) fn new(device: &wgpu::Device) -> Self {
        Self {
            device: device.clone(),
            layout: pipelines::bind_group_layout(device),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                label: LABEL,
                address_mode_u: wgpu::AddressMode::Repeat,
                address_mode_v: wgpu::AddressMode::Repeat,
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            views: HashMap::new(),
            groups: HashMap::new(),
        }
    }

    pub(super) fn create(&mut self, id: TextureId, kind: TextureKind, size: [u32; 3]) {
        let (format, usage) = match kind {
            TextureKind::Words => (TextureFormat::R32Uint, TextureUsages::empty()),
            TextureKind::Coverage => (TextureFormat::R8Unorm, TextureUsages::RENDER_ATTACHMENT),
            TextureKind::Color => (TextureFormat::Rgba8Unorm, TextureUsages::RENDER_ATTACHMENT),
            TextureKind::CoveragePages => (TextureFormat::R8Unorm, TextureUsages::empty()),
            TextureKind::ColorPages => (TextureFormat::Rgba8Unorm, TextureUsages::empty()),
        };
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            size: extent(size),
            format,
            usage: usage | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            ..ONE_PIXEL
        });
        (self.views).insert(id, texture.create_view(&Default::default()));
    }

    pub(super) fn free(&mut self, id: TextureId) {
        self.views.remove(&id);
        self.groups.retain(|ids, _| !ids.contains(&id));
    }

    /// As every write, it lands just before the commands of the queue's next submission.
    pub(super) fn write(
        &self,
        queue: &wgpu::Queue,
        id: TextureId,
        ([x, y, z], [width, height]): ([u32; 3], [u32; 2]),
        bytes: &[u8],
    ) {
        let to = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x, y, z },
            ..self.views[&id].texture().as_image_copy()
        };
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some((bytes.len() / height as usize) as u32),
            ..Default::default()
        };
        queue.write_texture(to, bytes, layout, extent([width, height, 1]));
    }

    /// Makes the bind groups that these draws lack.
    pub(super) fn bind(&mut self, draws: &[Draw]) {
        for draw in draws {
            let entry = |binding: usize| wgpu::BindGroupEntry {
                binding: binding as u32,
                resource: match draw.textures.get(binding) {
                    Some(id) => BindingResource::TextureView(&self.views[id]),
                    None => BindingResource::Sampler(&self.sampler),
                },
            };
            self.groups.entry(draw.textures).or_insert_with(|| {
                self.device.create_bind_group(&wgpu::BindGroupDescriptor {
                    label: LABEL,
                    layout: &self.layout,
                    entries: &std::array::from_fn::<_, 7, _>(entry),
                })
            });
        }
    }
}

const fn extent([width, height, depth_or_array_layers]: [u32; 3]) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width,
        height,
        depth_or_array_layers,
    }
}
