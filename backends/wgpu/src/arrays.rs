//! Arrays that are filled on the CPU and read by shaders. WebGL2 has no storage buffers, so they are
//! vertex buffers and textures.

use std::ops::Range;

use bytemuck::Pod;
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use crate::Target;
use crate::gpu::{Binding, BoundTexture, Gpu, LABEL};

/// A rectangle to draw, as the vertex shader is given it.
pub(crate) trait Instance: Pod {
    const ATTRIBUTES: &[wgpu::VertexAttribute];

    /// A pipeline that draws these, with the shader's `vertex` and this `fragment` function.
    fn pipeline(
        gpu: &Gpu,
        (module, layout): (&wgpu::ShaderModule, &wgpu::PipelineLayout),
        fragment: &str,
        blend: wgpu::BlendState,
        target: Target,
    ) -> wgpu::RenderPipeline {
        (gpu.device).create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: LABEL,
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Self>() as u64,
                    step_mode: wgpu::VertexStepMode::Instance,
                    attributes: Self::ATTRIBUTES,
                })],
            },
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: target.depth.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: format.has_depth_aspect().then_some(false),
                depth_compare: (format.has_depth_aspect()).then_some(wgpu::CompareFunction::Always),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: target.sample_count,
                ..Default::default()
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format: target.format,
                    blend: Some(blend),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// The vertices of each instance.
pub(crate) const CORNERS: Range<u32> = 0..4;

/// `source` times the first factor, plus what is there times the second.
pub(crate) const fn sum(
    src_factor: wgpu::BlendFactor,
    dst_factor: wgpu::BlendFactor,
) -> wgpu::BlendComponent {
    wgpu::BlendComponent {
        src_factor,
        dst_factor,
        operation: wgpu::BlendOperation::Add,
    }
}

#[derive(Debug)]
pub(crate) struct Instances<T> {
    list: Vec<T>,
    buffer: wgpu::Buffer,
}

impl<T: Instance> Instances<T> {
    pub(crate) fn new(gpu: &Gpu, capacity: usize) -> Self {
        Self {
            list: Vec::with_capacity(capacity),
            buffer: Self::buffer(gpu, capacity),
        }
    }

    fn buffer(gpu: &Gpu, capacity: usize) -> wgpu::Buffer {
        gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: LABEL,
            size: (capacity * size_of::<T>()) as u64,
            usage: BufferUsages::VERTEX | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    pub(crate) const fn len(&self) -> u32 {
        self.list.len() as u32
    }

    /// Returns the range of instances to draw it with.
    pub(crate) fn push(&mut self, instance: T) -> Range<u32> {
        self.list.push(instance);
        self.len() - 1..self.len()
    }

    /// Sends them to the GPU, and starts a new list.
    pub(crate) fn upload(&mut self, gpu: &mut Gpu) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.list);
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = Self::buffer(gpu, self.list.capacity());
        }
        if !bytes.is_empty() {
            gpu.write_buffer(&self.buffer, bytes);
        }
        self.list.clear();
    }

    pub(crate) fn bind(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_vertex_buffer(0, self.buffer.slice(..));
    }
}

/// 32-bit words, laid in the rows of a texture.
#[derive(Debug)]
pub(crate) struct WordTexture {
    /// Whole rows. Those past `len` are left from earlier lists.
    all: Vec<u32>,
    len: usize,
    /// The words that the texture lacks.
    changed: Option<Range<usize>>,
    pub(crate) texture: BoundTexture,
}

impl WordTexture {
    /// The words in a row. The shaders know it too.
    const ROW: usize = 1024;
    /// As many as fit WebGL2's tallest texture.
    pub(crate) const MOST: usize = Self::ROW * 2048;
    const FIRST_ROWS: usize = 64;

    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            all: vec![0; Self::FIRST_ROWS * Self::ROW],
            len: 0,
            changed: None,
            texture: Self::texture(gpu, Self::FIRST_ROWS),
        }
    }

    fn texture(gpu: &Gpu, rows: usize) -> BoundTexture {
        let (size, format) = ([Self::ROW as u32, rows as u32, 1], TextureFormat::R32Uint);
        gpu.texture(Binding::Words, format, size, TextureUsages::COPY_DST)
    }

    pub(crate) const fn len(&self) -> usize {
        self.len
    }

    /// Appends words, all of which the caller must write.
    pub(crate) fn extend(&mut self, count: usize) -> &mut [u32] {
        let added = self.len..self.len + count;
        if added.end > self.all.len() {
            self.all.resize(added.end.next_power_of_two(), 0);
        }
        self.len = added.end;
        let start = self.changed.as_ref().map_or(added.start, |it| it.start);
        self.changed = Some(start..added.end);
        &mut self.all[added]
    }

    /// Appends words that are unchanged since the last upload.
    pub(crate) const fn keep(&mut self, count: usize) {
        self.len += count;
    }

    /// Takes back the last words that were added.
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = len;
        self.changed = (self.changed.take()).map(|changed| changed.start..changed.end.min(len));
    }

    /// Sends what has changed to the GPU, and starts a new list.
    pub(crate) fn upload(&mut self, gpu: &mut Gpu) {
        let rows = self.all.len() / Self::ROW;
        if rows > self.texture.raw.height() as usize {
            self.texture = Self::texture(gpu, rows);
            self.changed = Some(0..self.len);
        }
        if let Some(changed) = self.changed.take().filter(|it| !it.is_empty()) {
            let (top, bottom) = (changed.start / Self::ROW, changed.end.div_ceil(Self::ROW));
            let words = &self.all[top * Self::ROW..bottom * Self::ROW];
            let size = [Self::ROW as u32, (bottom - top) as u32];
            gpu.write_texture(&self.texture, [0, top as u32, 0], size, (words, size[0]));
        }
        self.len = 0;
    }
}
