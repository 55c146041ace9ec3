//! A device, a target to draw on, and the CPU's picture to compare with.

use std::sync::LazyLock;

use multiplane::{Canvas2d, Error, Parallax, Slot, View};
use multiplane_conformance::Picture;
use multiplane_recipe::Recipe;
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::PixmapMut;
use multiplane_wgpu::wgpu::{self, TextureFormat, TextureUsages};
use multiplane_wgpu::{Target, WgpuRenderer};

pub(crate) const PLAIN: TextureFormat = TextureFormat::Rgba8Unorm;
pub(crate) const BLACK: [u8; 4] = [0, 0, 0, 255];

#[derive(Clone)]
pub(crate) struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
}

impl Gpu {
    pub(crate) fn shared() -> Self {
        static GPU: LazyLock<Gpu> =
            LazyLock::new(|| Gpu::new(wgpu::Limits::downlevel_webgl2_defaults()));
        GPU.clone()
    }

    pub(crate) fn new(required_limits: wgpu::Limits) -> Self {
        // On OpenGL, devices of one instance would share a context, and spoil each other's state.
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            flags: wgpu::InstanceFlags::debugging(),
            ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
        });
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
            .expect("these tests need a GPU, or Mesa's software driver");
        let descriptor = wgpu::DeviceDescriptor {
            required_limits,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).unwrap();
        Self { device, queue }
    }

    pub(crate) fn renderer(&self, target: Target) -> WgpuRenderer {
        WgpuRenderer::new(&self.device, &self.queue, target).unwrap()
    }

    pub(crate) fn texture(
        &self,
        [width, height]: [u32; 2],
        format: TextureFormat,
        sample_count: u32,
    ) -> wgpu::Texture {
        let mut usage = TextureUsages::RENDER_ATTACHMENT;
        if sample_count == 1 {
            usage |= TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
        }
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width,
                height,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            #[cfg(feature = "wgpu-31")]
            texture_binding_view_dimension: None,
        })
    }

    /// Has `draw` draw over a picture, whose bytes are taken to be in this format.
    pub(crate) fn draw_over(
        &self,
        picture: &mut Picture,
        format: TextureFormat,
        draw: impl FnOnce(&mut wgpu::RenderPass<'_>),
    ) {
        if picture.pixels().is_empty() {
            return;
        }
        let texture = self.texture([picture.width(), picture.height()], format, 1);
        let (all, layout) = (texture.as_image_copy(), layout(4 * picture.width()));
        (self.queue).write_texture(all, picture.bytes(), layout, texture.size());
        self.pass(&texture, None, None, draw);
        picture.bytes_mut().copy_from_slice(&self.read(&texture));
    }

    pub(crate) fn pass(
        &self,
        color: &wgpu::Texture,
        resolved: Option<&wgpu::Texture>,
        depth: Option<&wgpu::Texture>,
        draw: impl FnOnce(&mut wgpu::RenderPass<'_>),
    ) {
        let view = |texture: &wgpu::Texture| texture.create_view(&Default::default());
        let (color, resolved, depth) = (view(color), resolved.map(view), depth.map(view));
        let mut encoder = self.device.create_command_encoder(&Default::default());
        draw(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &color,
                depth_slice: None,
                resolve_target: resolved.as_ref(),
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Load,
                    store: wgpu::StoreOp::Store,
                },
            })],
            // At the nearest depth, where any test would hide the backdrop.
            depth_stencil_attachment: depth.as_ref().map(|view| {
                wgpu::RenderPassDepthStencilAttachment {
                    view,
                    depth_ops: Some(Default::default()),
                    stencil_ops: None,
                }
            }),
            ..Default::default()
        }));
        self.queue.submit([encoder.finish()]);
    }

    pub(crate) fn read(&self, texture: &wgpu::Texture) -> Vec<u8> {
        let row = texture.width() * texture.format().block_copy_size(None).unwrap();
        let stride = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = &self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (stride * texture.height()).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let layout = layout(stride);
        let to = wgpu::TexelCopyBufferInfo { buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), to, texture.size());
        self.queue.submit([encoder.finish()]);
        // Another test's poll may be the one that calls back.
        let (sender, receiver) = std::sync::mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |it| sender.send(it).unwrap());
        self.wait();
        receiver.recv().unwrap().unwrap();
        let bytes = buffer.get_mapped_range(..);
        #[cfg(any(feature = "wgpu-30", feature = "wgpu-31"))]
        let bytes = bytes.unwrap();
        let rows = bytes.chunks(stride as usize);
        rows.flat_map(|it| &it[..row as usize]).copied().collect()
    }

    pub(crate) fn wait(&self) {
        let done = self.device.poll(wgpu::PollType::wait_indefinitely());
        done.unwrap();
    }
}

const fn layout(bytes_per_row: u32) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout {
        offset: 0,
        bytes_per_row: Some(bytes_per_row),
        rows_per_image: None,
    }
}

/// A renderer for plain targets.
pub(crate) struct Rig {
    pub(crate) gpu: Gpu,
    pub(crate) renderer: WgpuRenderer,
}

impl Rig {
    pub(crate) fn new() -> Self {
        Self::on(Gpu::shared())
    }

    pub(crate) fn on(gpu: Gpu) -> Self {
        let renderer = gpu.renderer(Target::new(PLAIN));
        Self { gpu, renderer }
    }

    /// What was last prepared, over black.
    pub(crate) fn picture(&self, view: &View) -> Picture {
        let mut picture = flat(view, BLACK);
        let draw = |pass: &mut wgpu::RenderPass<'_>| self.renderer.render(pass, &Slot::ALL);
        self.gpu.draw_over(&mut picture, PLAIN, draw);
        picture
    }

    /// Prepares a frame, and checks it against the CPU's.
    #[track_caller]
    pub(crate) fn check(&mut self, what: &str, backdrop: &Parallax<'_>, view: &View) {
        self.renderer.prepare(backdrop, view).unwrap();
        let expected = on_cpu(view, |canvas| backdrop.draw(canvas, view));
        assert_alike(what, &self.picture(view), &expected);
    }
}

pub(crate) fn flat(view: &View, color: [u8; 4]) -> Picture {
    Picture::from_fn(view.width(), view.height(), |_, _| color)
}

/// Over black, from nothing kept.
pub(crate) fn on_cpu(
    view: &View,
    draw: impl FnOnce(&mut dyn Canvas2d) -> Result<(), Error>,
) -> Picture {
    let mut picture = flat(view, BLACK);
    let mut pixmap = PixmapMut::from_bytes(picture.bytes_mut(), view.width(), view.height());
    draw(&mut SkiaRenderer::new().canvas(pixmap.as_mut().unwrap())).unwrap();
    picture
}

/// The mean and the worst difference of a colour channel, in levels of 255.
pub(crate) fn difference(one: &Picture, other: &Picture) -> (f64, u8) {
    let pixels = one.pixels().iter().zip(other.pixels());
    let errors = pixels.flat_map(|(a, b)| [0, 1, 2].map(|at| a[at].abs_diff(b[at])));
    let (sum, worst) = errors.fold((0, 0), |(sum, worst), error| {
        (sum + u64::from(error), error.max(worst))
    });
    (sum as f64 / (3 * one.pixels().len()) as f64, worst)
}

/// A mean alone would let a stale column or a speck through.
#[track_caller]
pub(crate) fn assert_alike(what: &str, actual: &Picture, expected: &Picture) {
    let (mean, worst) = difference(actual, expected);
    println!("{what}: a mean error of {mean:.2}, and a worst of {worst}");
    if mean > 1.0 || worst > 12 {
        let path = |side: &str| format!("{}/{what}, {side}.png", env!("CARGO_TARGET_TMPDIR"));
        actual.save_png(path("actual")).unwrap();
        expected.save_png(path("expected")).unwrap();
        panic!("{what} differs: see {}", path("*"));
    }
}

pub(crate) fn view(width: u32, height: u32) -> View {
    View::new(width, height).unwrap()
}

/// Frame number `frame` of a walk that speeds up, turns back and bobs: that of `bench --motion pan`.
pub(crate) fn walk(start: View, frame: u32) -> View {
    let (along, [x, y]) = (f64::from(frame), start.camera());
    let wave = |period: f64| (along / period).sin();
    let x = x + 4.0 * (along + 60.0 * wave(61.0) + 10.0 * wave(17.0));
    let y = y + 40.0 * wave(37.0) + 6.0 * wave(7.0);
    let moved = start.with_camera(x, y).unwrap();
    moved.with_time(along / 60.0).unwrap()
}

pub(crate) fn showing(recipe: Recipe) -> Parallax<'static> {
    let (id, mut backdrop) = (recipe.biome().id().to_owned(), Parallax::new());
    backdrop.register_owned(recipe).unwrap();
    backdrop.set_biome(&id).unwrap();
    backdrop
}

/// A built-in biome, or the pack of images.
pub(crate) fn biome(id: &str) -> Parallax<'static> {
    let pack = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../examples/recipes/glen.toml"
    );
    showing(Recipe::open(if id == "glen" { pack } else { id }).unwrap())
}

/// A graded sky behind these layers, whose keys are parted by semicolons.
pub(crate) fn layers(layers: &[&str]) -> Parallax<'static> {
    let mut text = String::from(
        "id = 'specimen'
        sky = ['#203060', '#e0a070']
        [[family]]
        id = 'wedges'
        base_density = 1
        size = [24, 48]
        variants = ['M5 100 L40 0 L95 100 Z', 'M0 20 L100 50 L30 100 Z']\n",
    );
    for (index, keys) in layers.iter().enumerate() {
        let keys = keys.replace("; ", "\n");
        text += &format!("[[layer]]\nid = 'layer_{index}'\n{keys}\n");
    }
    showing(Recipe::parse(&text).unwrap_or_else(|error| panic!("{error}")))
}

/// One layer in each slot, each of another kind.
pub(crate) const SMALL: [&str; 4] = [
    "kind = 'fbm'; slot = 'back'; parallax = 0.1; tint = '#c080ff'; scale = 60",
    "kind = 'ridge'; slot = 'mid'; parallax = 0.5; tint = '#204030'; ground = 40; height = 50; wavelength = 70",
    "kind = 'stamp'; slot = 'near'; parallax = 1; tint = '#10182080'; family = 'wedges'; tile_size = 50; density = 1",
    "kind = 'stars'; slot = 'fg'; parallax = 1.5; tint = '#fff'; tile_size = 40",
];
