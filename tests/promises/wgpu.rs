//! As api.rs, for the wgpu backend.

use multiplane::*;
use multiplane_wgpu::*;

const _: () = { const fn f(format: wgpu::TextureFormat) -> Target { Target::new(format) } }; // Target::new
const _: () = { const fn f(it: Target, count: u32) -> Target { it.with_sample_count(count) } }; // Target::with_sample_count
const _: () = { const fn f(it: Target, format: wgpu::TextureFormat) -> Target { it.with_depth(format) } }; // Target::with_depth
const _: () = { fn f(device: &wgpu::Device, queue: &wgpu::Queue, target: Target) -> Result<WgpuRenderer, Error> { WgpuRenderer::new(device, queue, target) } }; // WgpuRenderer::new
const _: () = { fn f(it: &mut WgpuRenderer, backdrop: &Parallax<'_>, view: &View) -> Result<(), Error> { it.prepare(backdrop, view) } }; // WgpuRenderer::prepare
const _: () = { fn f(it: &WgpuRenderer, pass: &mut wgpu::RenderPass<'_>, slots: &[Slot]) { it.render(pass, slots) } }; // WgpuRenderer::render
const _: () = { fn f<T>(it: &mut WgpuRenderer, add: impl FnOnce(&mut Parts<'_>) -> T) -> T { it.prepare_parts(add) } }; // WgpuRenderer::prepare_parts
const _: () = { fn f(it: &WgpuRenderer, pass: &mut wgpu::RenderPass<'_>, part: usize) { it.render_part(pass, part) } }; // WgpuRenderer::render_part
const _: () = { fn f(it: &WgpuRenderer) -> [usize; 3] { let stats = it.stats(); [stats.upload_bytes, stats.draw_calls, stats.painted_pixels] } }; // WgpuRenderer::stats
const _: () = { fn f(it: &WgpuRenderer) -> usize { it.texture_bytes() } }; // WgpuRenderer::texture_bytes
