//! A frame's pixels, drawn by wgpu with no window.

use std::time::Instant;

use anyhow::{Context, Result};
use multiplane::{Shot, View};
use multiplane_wgpu::{Target, WgpuRenderer};

use crate::flags::Size;
use crate::screen::{Draw, GpuWork};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The rows that are read back at a time. The largest frames would not fit in one buffer.
const BAND: u32 = 1024;

pub(crate) struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: WgpuRenderer,
    /// Only its size matters.
    view: View,
    frame: wgpu::Texture,
    /// Which band of the frame has been read back, and its padded rows.
    band: Option<(u32, Vec<u8>)>,
    work: GpuWork,
}

impl Gpu {
    pub(crate) fn new(Size([width, height]): Size) -> Result<Self> {
        let instance = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let adapter = pollster::block_on(wgpu::Instance::new(instance).request_adapter(&options))
            .context(
            "wgpu found no adapter; install a graphics driver, or use --backend skia",
        )?;
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
                required_limits: adapter.limits(),
                ..Default::default()
            }))?;

        let view = View::new(width, height)?;
        let mut renderer = WgpuRenderer::new(&device, &queue, Target::new(FORMAT))?;
        // It refuses a size that the device lacks, where wgpu would panic.
        renderer.prepare_parts(|parts| parts.add(&view, |_| Ok(())))?;
        let frame = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(width, height),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let work = GpuWork {
            adapter: adapter.get_info().name,
            ..Default::default()
        };
        Ok(Self {
            device,
            queue,
            renderer,
            view,
            frame,
            band: None,
            work,
        })
    }

    /// Draws over nothing, and waits until the GPU has finished.
    pub(crate) fn draw(&mut self, draw: Draw<'_>, preloaded: Option<&Shot<'_>>) -> Result<()> {
        let start = Instant::now();
        self.renderer.prepare_parts(|parts| {
            let added = parts.add(&self.view, draw);
            preloaded.into_iter().for_each(|shot| parts.preload(shot));
            added
        })?;
        self.work.prepare = start.elapsed();
        self.work.upload_bytes = self.renderer.stats().upload_bytes;
        self.work.draw_calls = self.renderer.stats().draw_calls;

        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.frame.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            ..Default::default()
        });
        self.renderer.render_part(&mut pass, 0);
        drop(pass);
        self.queue.submit([encoder.finish()]);
        self.band = None;
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(())
    }

    pub(crate) const fn work(&self) -> &GpuWork {
        &self.work
    }

    pub(crate) fn buffer_bytes(&self) -> usize {
        self.renderer.texture_bytes()
    }

    /// A row of the frame, premultiplied.
    pub(crate) fn row(&mut self, y: u32) -> &[[u8; 4]] {
        let (top, start) = (y - y % BAND, y % BAND * self.stride());
        let held = self.band.take().filter(|(held, _)| *held == top);
        let band = held.unwrap_or_else(|| (top, self.read(top)));
        let (_, bytes) = self.band.insert(band);
        &bytes[start as usize..].as_chunks().0[..self.frame.width() as usize]
    }

    fn stride(&self) -> u32 {
        (4 * self.frame.width()).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
    }

    fn read(&self, top: u32) -> Vec<u8> {
        let rows = BAND.min(self.frame.height() - top);
        let buffer = &self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (self.stride() * rows).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut from = self.frame.as_image_copy();
        from.origin.y = top;
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(self.stride()),
            ..Default::default()
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let to = wgpu::TexelCopyBufferInfo { buffer, layout };
        encoder.copy_texture_to_buffer(from, to, extent(self.frame.width(), rows));
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        let _ = self.device.poll(wgpu::PollType::wait_indefinitely());
        let bytes = buffer.get_mapped_range(..);
        bytes
            .expect("the device has just drawn this frame")
            .to_vec()
    }
}

const fn extent(width: u32, height: u32) -> wgpu::Extent3d {
    wgpu::Extent3d {
        width,
        height,
        depth_or_array_layers: 1,
    }
}
