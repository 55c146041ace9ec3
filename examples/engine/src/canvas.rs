//! A whole multiplane backend, on the GPU.

use std::collections::HashMap;

use macroquad::prelude as mq;
use multiplane::{Blend, Buffer, Canvas2d, Color, Cover, CoverageTile, Fill, MaskKey, Rect, Stamp};

use crate::quads::{Quad, Quads};

const WHITE: Color = Color::hex(0xffffff);
/// How many frames a mask stays on the GPU after it was last drawn.
const MASK_LIFETIME: u64 = 600;

/// Draws over an opaque target through the current camera, whose units must be pixels.
pub struct GpuCanvas {
    quads: Quads,
    /// Each mask's texture, and the frame that last drew it.
    masks: HashMap<MaskKey, (mq::Texture2D, u64)>,
    frame: u64,
    /// The open buffer. One serves every layer, as each is blitted before the next begins.
    buffer: mq::RenderTarget,
    bounds: Rect,
    /// The open buffer's computed coverage, or nothing if it has none. Merging gives the same in
    /// any order, so covers gather here and go to the GPU in one upload.
    computed: Vec<u8>,
    upload: mq::Texture2D,
}

impl GpuCanvas {
    /// Compiles the shaders.
    pub fn new() -> Result<Self, macroquad::Error> {
        Ok(Self {
            quads: Quads::new()?,
            masks: HashMap::new(),
            frame: 0,
            buffer: mq::render_target(1, 1),
            bounds: Rect::default(),
            computed: Vec::new(),
            upload: mq::Texture2D::empty(),
        })
    }

    /// Frees the masks of biomes that were left behind. Call it once a frame.
    pub fn end_frame(&mut self) {
        self.frame += 1;
        self.masks
            .retain(|_, (_, drawn)| self.frame - *drawn < MASK_LIFETIME);
    }
}

impl Canvas2d for GpuCanvas {
    fn fill(&mut self, fill: &Fill) {
        let quad = Quad::graded(fill.area(), fill.top(), fill.bottom());
        self.quads.draw(quad, Blend::SourceOver);
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        // Smooth motion needs one more row and column than the view has.
        let needed = mq::UVec2::from(buffer.view_size()) + 1;
        let size = needed.max(self.buffer.texture.size().as_uvec2());
        if size != self.buffer.texture.size().as_uvec2() {
            self.buffer = mq::render_target(size.x, size.y);
            let blank = vec![0; (size.x * size.y) as usize];
            self.upload = mq::Texture2D::from_image(&image(size.x, size.y, &blank));
        }
        mq::push_camera_state();
        mq::set_camera(&mq::Camera2D {
            target: size.as_vec2() / 2.0,
            zoom: 2.0 / size.as_vec2(),
            render_target: Some(self.buffer.clone()),
            ..Default::default()
        });
        mq::clear_background(mq::BLANK);
        self.computed.clear();
        self.bounds = buffer.bounds();
        Some(self.bounds)
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let mask = stamp.mask();
        let (texture, drawn) = self.masks.entry(mask.key()).or_insert_with(|| {
            let image = image(mask.width(), mask.height(), mask.texels());
            (mq::Texture2D::from_image(&image), 0)
        });
        *drawn = self.frame;
        // Screen is `a + b - a * b`, which is how coverage merges.
        let quad = Quad::whole(texture, stamp.corners(), WHITE);
        self.quads.draw(quad, Blend::Screen);
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        if cover.is_solid() {
            let quad = Quad::graded(cover.area(), WHITE, WHITE);
            return self.quads.draw(quad, Blend::Screen);
        }
        let [width, height] = [self.bounds.width(), self.bounds.height()].map(|side| side as usize);
        self.computed.resize(width * height, 0);
        let tile = CoverageTile::new(self.bounds, &mut self.computed, width);
        cover.write(&mut tile.expect("a buffer is never empty"));
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        if !self.computed.is_empty() {
            let Rect { left, top, .. } = self.bounds;
            let [width, height] = [self.bounds.width(), self.bounds.height()];
            let image = image(width, height, &self.computed);
            self.upload
                .update_part(&image, left, top, width as i32, height as i32);
            let quad = Quad::part(&self.upload, self.bounds, [0.0; 2], WHITE);
            self.quads.draw(quad, Blend::Screen);
        }
        mq::pop_camera_state();

        let shift = buffer.shift().unwrap_or_default();
        let shift = shift.map(|along| f32::from(along) / 256.0);
        let paint = buffer.paint();
        let quad = Quad::part(&self.buffer.texture, buffer.target(), shift, paint.color());
        self.quads.draw(quad, paint.blend());
    }
}

/// macroquad's safe API has only RGBA textures.
fn image(width: u32, height: u32, coverage: &[u8]) -> mq::Image {
    let pixels: Vec<_> = coverage.iter().map(|&alpha| [alpha; 4]).collect();
    mq::Image {
        bytes: pixels.into_flattened(),
        width: width as u16,
        height: height as u16,
    }
}
