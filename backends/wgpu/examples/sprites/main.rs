//! A winit game that draws its own sprites between a backdrop's slots, all in one render pass.

mod sprites;

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use clap::Parser;
use multiplane::{Motion, Parallax, Slot, View};
use multiplane_wgpu::{Target, WgpuRenderer};
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{Key, NamedKey};
use winit::window::{Window, WindowId};

use sprites::Sprites;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Balloons among a backdrop's layers. The left and right arrows steer, and Escape quits.
#[derive(Parser)]
struct Options {
    /// The id of a built-in biome
    #[arg(default_value = "sunrise")]
    biome: String,
    /// Quit after this many frames
    #[arg(long)]
    frames: Option<u64>,
}

fn main() -> Result<()> {
    let (options, mut backdrop) = (Options::parse(), Parallax::new());
    backdrop.set_biome(&options.biome)?;
    let mut game = Game {
        backdrop,
        screen: None,
        frames_left: options.frames.unwrap_or(u64::MAX),
        clock: Instant::now(),
        time: 0.0,
        x: 0.0,
        speed: 160.0,
        outcome: Ok(()),
    };
    EventLoop::new()?.run_app(&mut game)?;
    game.outcome
}

struct Game {
    backdrop: Parallax<'static>,
    screen: Option<Screen>,
    frames_left: u64,
    clock: Instant,
    time: f64,
    x: f64,
    speed: f64,
    outcome: Result<()>,
}

impl Game {
    fn frame(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let time = self.clock.elapsed().as_secs_f64();
        self.x += self.speed * (time - self.time);
        self.time = time;
        let Some(screen) = &mut self.screen else {
            return Ok(());
        };
        screen.window.request_redraw();
        let size = screen.window.inner_size();
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        let view = View::new(size.width, size.height)?
            .with_design_height(900.0)?
            .with_motion(Motion::Smooth)
            .with_camera(self.x, 0.0)?
            .with_time(time)?;

        use wgpu::CurrentSurfaceTexture::{Lost, Outdated, Suboptimal, Success};
        screen.fit(&view);
        match screen.surface.get_current_texture() {
            Success(frame) | Suboptimal(frame) => screen.draw(frame, &self.backdrop, &view)?,
            Outdated => screen.surface.configure(&screen.device, &screen.config),
            // The backdrop is on the CPU, so a new renderer carries on where the old one stopped.
            Lost => *screen = Screen::new(events, screen.window.clone())?,
            _ => {}
        }
        Ok(())
    }

    fn stop_on(&mut self, events: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler for Game {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let window = events.create_window(Window::default_attributes().with_title("multiplane"));
        let screen = (window.map_err(Into::into)).and_then(|it| Screen::new(events, Arc::new(it)));
        let outcome = screen.map(|screen| self.screen = Some(screen));
        self.stop_on(events, outcome);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::KeyboardInput {
                event: KeyEvent { logical_key, .. },
                ..
            } => match logical_key {
                Key::Named(NamedKey::ArrowLeft) => self.speed = -160.0,
                Key::Named(NamedKey::ArrowRight) => self.speed = 160.0,
                Key::Named(NamedKey::Escape) => events.exit(),
                _ => {}
            },
            WindowEvent::RedrawRequested if self.frames_left == 0 => events.exit(),
            WindowEvent::RedrawRequested => {
                self.frames_left -= 1;
                let outcome = self.frame(events);
                self.stop_on(events, outcome);
            }
            _ => {}
        }
    }

    /// The surface must go before the connection to the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.screen = None;
    }
}

/// All that belongs to one device.
struct Screen {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: WgpuRenderer,
    sprites: Sprites,
}

impl Screen {
    fn new(events: &ActiveEventLoop, window: Arc<Window>) -> Result<Self> {
        let display = Box::new(events.owned_display_handle());
        let instance = wgpu::InstanceDescriptor::new_with_display_handle_from_env(display);
        let instance = wgpu::Instance::new(instance);
        let surface = instance.create_surface(window.clone())?;
        let adapter = pollster::block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        }))?;
        let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
                required_limits: limits,
                ..Default::default()
            }))?;

        let config = surface.get_default_config(&adapter, 0, 0);
        let mut config = config.ok_or("the adapter cannot draw in this window")?;
        // On a plain format, mist and glow look as they do on every other backend.
        let plain = config.format.remove_srgb_suffix();
        if surface.get_capabilities(&adapter).formats.contains(&plain) {
            config.format = plain;
        }
        Ok(Self {
            renderer: WgpuRenderer::new(&device, &queue, Target::new(config.format))?,
            sprites: Sprites::new(&device, config.format),
            window,
            surface,
            config,
            device,
            queue,
        })
    }

    fn fit(&mut self, view: &View) {
        if [self.config.width, self.config.height] != [view.width(), view.height()] {
            [self.config.width, self.config.height] = [view.width(), view.height()];
            self.surface.configure(&self.device, &self.config);
        }
    }

    fn draw(
        &mut self,
        frame: wgpu::SurfaceTexture,
        backdrop: &Parallax,
        view: &View,
    ) -> Result<()> {
        self.renderer.prepare(backdrop, view)?;
        self.sprites.prepare(&self.queue, view);

        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &frame.texture.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            ..Default::default()
        });
        self.renderer.render(&mut pass, &[Slot::Back]);
        self.sprites.render(&mut pass, Sprites::FAR);
        self.renderer.render(&mut pass, &[Slot::Mid, Slot::Near]);
        self.sprites.render(&mut pass, Sprites::PLAYER);
        self.renderer.render(&mut pass, &[Slot::Fg]);
        drop(pass);

        self.queue.submit([encoder.finish()]);
        self.queue.present(frame);
        Ok(())
    }
}
