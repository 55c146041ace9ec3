//! The pipelines that draws name, and the one layout that they share.

use std::collections::HashMap;

use multiplane_gpu::{Factor, Output, Pipeline, Shader};

use super::wgpu::{self, BindingType, TextureFormat, TextureSampleType, TextureViewDimension};
use super::{LABEL, Target};

/// The bindings that [`Draw::textures`](multiplane_gpu::Draw::textures) describes.
pub(super) fn bind_group_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let entry = |binding: usize| wgpu::BindGroupLayoutEntry {
        binding: binding as u32,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty: match binding {
            6 => BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            _ => BindingType::Texture {
                sample_type: match binding {
                    0 | 1 => TextureSampleType::Uint,
                    _ => TextureSampleType::Float { filterable: true },
                },
                view_dimension: match binding {
                    2 => TextureViewDimension::D2Array,
                    _ => TextureViewDimension::D2,
                },
                multisampled: false,
            },
        },
        count: None,
    };
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: LABEL,
        entries: &std::array::from_fn::<_, 7, _>(entry),
    })
}

pub(super) fn all(
    device: &wgpu::Device,
    bindings: &wgpu::BindGroupLayout,
    game: Target,
) -> HashMap<Pipeline, wgpu::RenderPipeline> {
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: LABEL,
        bind_group_layouts: &[Some(bindings)],
        immediate_size: 0,
    });
    let modules = Shader::ALL.map(|shader| {
        device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: LABEL,
            source: wgpu::ShaderSource::Wgsl(shader.wgsl().into()),
        })
    });
    let create = |pipeline: Pipeline| {
        let module = &modules[pipeline.shader as usize];
        let target = match pipeline.output {
            Output::Coverage => Target::new(TextureFormat::R8Unorm),
            Output::Color => Target::new(TextureFormat::Rgba8Unorm),
            Output::Target => game,
        };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: LABEL,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            primitive: Default::default(),
            depth_stencil: target.depth.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: format.has_depth_aspect().then_some(false),
                depth_compare: format.has_depth_aspect().then_some(target.depth_test),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: target.sample_count,
                ..Default::default()
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format: target.format,
                    blend: Some(wgpu::BlendState {
                        color: component(pipeline.blending.color),
                        alpha: component(pipeline.blending.alpha),
                    }),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            multiview_mask: None,
            cache: None,
        })
    };
    Pipeline::all().map(|it| (it, create(it))).collect()
}

fn component(factors: [Factor; 2]) -> wgpu::BlendComponent {
    let [src_factor, dst_factor] = factors.map(|factor| match factor {
        Factor::Zero => wgpu::BlendFactor::Zero,
        Factor::One => wgpu::BlendFactor::One,
        Factor::Src => wgpu::BlendFactor::Src,
        Factor::OneMinusSrc => wgpu::BlendFactor::OneMinusSrc,
        Factor::OneMinusSrcAlpha => wgpu::BlendFactor::OneMinusSrcAlpha,
        Factor::Dst => wgpu::BlendFactor::Dst,
        Factor::OneMinusDst => wgpu::BlendFactor::OneMinusDst,
        Factor::DstAlpha => wgpu::BlendFactor::DstAlpha,
        Factor::OneMinusDstAlpha => wgpu::BlendFactor::OneMinusDstAlpha,
    });
    wgpu::BlendComponent {
        src_factor,
        dst_factor,
        operation: wgpu::BlendOperation::Add,
    }
}
