//! The game's own drawing: balloons. It knows nothing of the backdrop's renderer.

use std::ops::Range;

use multiplane::View;

/// The centre and the half size in clip space, then the colour.
type Balloon = [f32; 8];

const COLORS: [[f32; 3]; 3] = [[0.95, 0.62, 0.5], [0.55, 0.72, 0.85], [0.98, 0.82, 0.5]];

pub(crate) struct Sprites {
    pipeline: wgpu::RenderPipeline,
    balloons: wgpu::Buffer,
}

impl Sprites {
    pub(crate) const FAR: Range<u32> = 0..7;
    pub(crate) const PLAYER: Range<u32> = 7..8;
    const COUNT: usize = Self::PLAYER.end as usize;

    pub(crate) fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let module = &device.create_shader_module(wgpu::include_wgsl!("balloon.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Balloon>() as u64,
                    step_mode: wgpu::VertexStepMode::Instance,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4],
                })],
            },
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format,
                    blend: Some(wgpu::BlendState::ALPHA_BLENDING),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            multiview_mask: None,
            cache: None,
        });
        let balloons = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<[Balloon; Self::COUNT]>() as u64,
            usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self { pipeline, balloons }
    }

    pub(crate) fn prepare(&self, queue: &wgpu::Queue, view: &View) {
        let aspect = view.height() as f32 / view.width() as f32;
        let balloons: [Balloon; Self::COUNT] = std::array::from_fn(|index| {
            let number = index as f64;
            let bob = 0.03 * (0.9 * view.time() + 2.0 * number).sin();
            let (x, y, size, [r, g, b]) = if Self::PLAYER.contains(&(index as u32)) {
                (-0.3, -0.1, 0.2, [0.9, 0.16, 0.2])
            } else {
                let x = (0.37 * number - view.camera()[0] / 4000.0).rem_euclid(2.6) - 1.3;
                let y = 0.15 + 0.3 * (2.4 * number).sin();
                (x, y, 0.07, COLORS[index % COLORS.len()])
            };
            [
                x as f32,
                (y + bob) as f32,
                size * aspect,
                size,
                r,
                g,
                b,
                1.0,
            ]
        });
        queue.write_buffer(&self.balloons, 0, bytemuck::cast_slice(&balloons));
    }

    pub(crate) fn render(&self, pass: &mut wgpu::RenderPass<'_>, balloons: Range<u32>) {
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.balloons.slice(..));
        pass.draw(0..4, balloons);
    }
}
