//! Every way to put a backdrop into pixels, behind one type.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use multiplane::{Canvas2d, Motion, Parallax, View};
use multiplane_raster::{
    Bgra8888, Compositor, Depth, Dither, Gray8, Layout, PixelFormat, Rgb565, Rgb565Be, Rgb888,
    Rgba8888, Surface,
};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::PixmapMut;
use self_cell::{MutBorrow, self_cell};

use crate::pictures::{Picture, flat};

/// A backend and its settings. Only `target` and `depth` may change the picture, but for this: at
/// eight bits, the heap turns layers together and lent storage turns them one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rig {
    /// The backend and its pixel format.
    pub target: Target,
    /// The bits of coverage. tiny-skia always has eight.
    pub depth: Depth,
    /// Whether vector code is used.
    pub simd: bool,
    /// Where buffers are kept.
    pub memory: Memory,
    /// How the frame is divided.
    pub cut: Cut,
}

/// tiny-skia, or the compositor over pixels of one format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its format")]
pub enum Target {
    Skia,
    Rgba8888,
    Bgra8888,
    Rgb888,
    Gray8,
    Rgb565,
    Rgb565Be,
}

/// Where a backend keeps its buffers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// On the heap, up to this many bytes.
    Heap(usize),
    /// In storage that is laid out for the first view's size, and lent anew when it grows.
    Lent {
        /// The layers that have room to scroll.
        layers: usize,
        /// The rows painted at a time.
        paint_rows: u32,
    },
}

/// How a frame is divided among canvases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// One canvas.
    Whole,
    /// Strips of this many rows, drawn in turn by one compositor.
    Strips(u32),
    /// Bands of this many rows, each with a compositor of its own.
    Bands(u32),
}

impl Rig {
    /// tiny-skia as it comes.
    pub const SKIA: Self = Self::new(Target::Skia);

    /// A handheld with a framebuffer, and four bits of coverage.
    pub const HANDHELD: Self = Self {
        depth: Depth::Four,
        simd: false,
        ..Self::new(Target::Rgb565)
    };

    /// A grey display that is drawn in strips, with no room for buffers.
    pub const LEAN: Self = Self {
        target: Target::Gray8,
        memory: Memory::Lent {
            layers: 0,
            paint_rows: 16,
        },
        cut: Cut::Strips(16),
        ..Self::HANDHELD
    };

    /// One rig for each way that users draw.
    pub const USUAL: [Self; 3] = [Self::SKIA, Self::HANDHELD, Self::LEAN];

    /// A target with eight bits of coverage, vector code and all the memory that it wants.
    pub const fn new(target: Target) -> Self {
        Self {
            target,
            depth: Depth::Eight,
            simd: true,
            memory: Memory::Heap(Compositor::DEFAULT_HEAP_LIMIT),
            cut: Cut::Whole,
        }
    }

    /// The rig that draws the same picture with no shortcut: scalar, whole, and keeping nothing.
    pub const fn plain(self) -> Self {
        let memory = match (self.depth, self.memory) {
            (Depth::Eight, Memory::Lent { .. }) => Self::LEAN.memory,
            _ => Memory::Heap(0),
        };
        Self {
            simd: false,
            memory,
            cut: Cut::Whole,
            ..self
        }
    }

    /// Whether gradients and soft layers are dithered by their place in the view.
    pub const fn dithers(self) -> bool {
        matches!(self.target, Target::Rgb565 | Target::Rgb565Be)
    }

    /// A backend that has drawn nothing yet.
    pub fn screen(self) -> Screen {
        Screen {
            rig: self,
            bands: Vec::new(),
        }
    }

    /// One frame from a new backend, over a transparent picture.
    pub fn draw(self, backdrop: &Parallax<'_>, view: &View) -> Picture {
        self.screen().draw(backdrop, view)
    }

    fn backend(self) -> Box<dyn Backend> {
        match self.target {
            Target::Skia => Box::new(self.skia()),
            Target::Rgba8888 => Raster::<Rgba8888>::boxed(self),
            Target::Bgra8888 => Raster::<Bgra8888>::boxed(self),
            Target::Rgb888 => Raster::<Rgb888>::boxed(self),
            Target::Gray8 => Raster::<Gray8>::boxed(self),
            Target::Rgb565 => Raster::<Rgb565>::boxed(self),
            Target::Rgb565Be => Raster::<Rgb565Be>::boxed(self),
        }
    }

    fn skia(self) -> SkiaRenderer {
        let Memory::Heap(limit) = self.memory else {
            panic!("tiny-skia borrows no storage");
        };
        let renderer = SkiaRenderer::with_buffer_limit(limit);
        if self.simd {
            renderer
        } else {
            renderer.without_simd()
        }
    }

    fn compositor(self, [width, height]: [u32; 2]) -> OwnedCompositor {
        let layout = Layout::new(width, height)
            .with_depth(self.depth)
            .with_effects()
            .with_motion(Motion::Smooth);
        OwnedCompositor::new(MutBorrow::new(Vec::new()), |storage| {
            let compositor = match self.memory {
                Memory::Heap(limit) => Compositor::on_heap(self.depth, limit),
                Memory::Lent { layers, paint_rows } => {
                    let layout = layout.with_paint_rows(paint_rows);
                    let storage = storage.borrow_mut();
                    // Lent bytes hold whatever they held.
                    storage.resize(layout.bytes_to_scroll(layers), 0xa5);
                    Compositor::with_storage(layout, storage).unwrap()
                }
            };
            if self.simd {
                compositor
            } else {
                compositor.without_simd()
            }
        })
    }
}

self_cell!(
    /// A compositor, with any storage that it borrows.
    struct OwnedCompositor {
        owner: MutBorrow<Vec<u8>>,
        #[not_covariant]
        dependent: Compositor,
    }
);

/// A [`Rig`] with what it keeps from one frame to the next.
pub struct Screen {
    rig: Rig,
    bands: Vec<Box<dyn Backend>>,
}

/// Draws a frame. It is called once for each strip or band.
type Draw<'a> = &'a dyn Fn(&mut dyn Canvas2d);

impl Screen {
    /// The next frame, over a transparent picture.
    pub fn draw(&mut self, backdrop: &Parallax<'_>, view: &View) -> Picture {
        let under = flat([view.width(), view.height()], [0; 4]);
        self.draw_over(under, &|canvas| backdrop.draw(canvas, view).unwrap())
    }

    /// Whatever `draw` makes of `picture`.
    pub fn draw_over(&mut self, mut picture: Picture, draw: Draw<'_>) -> Picture {
        let height = picture.height();
        let (rows, shared) = match self.rig.cut {
            Cut::Whole => (height.max(1), true),
            Cut::Strips(rows) => (rows, true),
            Cut::Bands(rows) => (rows, false),
        };
        for (index, top) in (0..height.max(1)).step_by(rows as usize).enumerate() {
            let band = if shared { 0 } else { index };
            if band == self.bands.len() {
                self.bands.push(self.rig.backend());
            }
            self.bands[band].draw(&mut picture, top..height.min(top + rows), draw);
        }
        picture
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rig.fmt(f)
    }
}

trait Backend {
    fn draw(&mut self, picture: &mut Picture, rows: Range<u32>, draw: Draw<'_>);
}

fn rows_of<'a>(picture: &'a mut Picture, rows: &Range<u32>) -> &'a mut [[u8; 4]] {
    let width = picture.width() as usize;
    &mut picture.pixels_mut()[rows.start as usize * width..rows.end as usize * width]
}

impl Backend for SkiaRenderer {
    fn draw(&mut self, picture: &mut Picture, rows: Range<u32>, draw: Draw<'_>) {
        let width = picture.width();
        let bytes = rows_of(picture, &rows).as_flattened_mut();
        match PixmapMut::from_bytes(bytes, width, rows.len() as u32) {
            Some(mut pixmap) => draw(&mut self.band(&mut pixmap, rows.start)),
            // No pixmap is empty, so a host with an empty view has a larger one.
            None => {
                let mut spare = [0; 4];
                draw(&mut self.canvas(&mut PixmapMut::from_bytes(&mut spare, 1, 1).unwrap()));
                assert_eq!(spare, [0; 4], "an empty view drew something");
            }
        }
    }
}

struct Raster<F> {
    rig: Rig,
    compositor: Option<(OwnedCompositor, [u32; 2])>,
    format: PhantomData<F>,
}

impl<F: PixelFormat + 'static> Raster<F> {
    /// The pixels between rows, which must stay as they are.
    const GAP: usize = 3;

    fn boxed(rig: Rig) -> Box<dyn Backend> {
        Box::new(Self {
            rig,
            compositor: None,
            format: PhantomData,
        })
    }

    fn compositor(&mut self, size: [u32; 2]) -> &mut OwnedCompositor {
        if let Memory::Lent { .. } = self.rig.memory {
            self.compositor
                .take_if(|(_, room)| size[0] > room[0] || size[1] > room[1]);
        }
        let new = || (self.rig.compositor(size), size);
        &mut self.compositor.get_or_insert_with(new).0
    }
}

impl<F: PixelFormat + 'static> Backend for Raster<F> {
    fn draw(&mut self, picture: &mut Picture, rows: Range<u32>, draw: Draw<'_>) {
        let size = [picture.width(), picture.height()];
        let (width, shown) = (size[0] as usize, rows_of(picture, &rows));
        let (stride, gap) = (width + Self::GAP, F::pack([90, 30, 70, 99], Dither::NONE));
        let mut pixels = vec![gap; stride * rows.len()];
        for (row, colors) in pixels.chunks_mut(stride).zip(shown.chunks(width.max(1))) {
            for (pixel, &color) in row.iter_mut().zip(colors) {
                *pixel = F::pack(color, Dither::NONE);
            }
        }

        let bytes = bytemuck::cast_slice_mut(&mut pixels);
        let stride_bytes = stride * size_of::<F::Pixel>();
        let surface = Surface::<F>::from_bytes(bytes, size[0], rows.len() as u32, stride_bytes);
        let surface = match self.rig.cut {
            Cut::Whole => surface.unwrap(),
            Cut::Strips(_) => surface.unwrap().into_strip(rows.start),
            Cut::Bands(_) => surface.unwrap().into_band(rows.start),
        };
        // A band's compositor holds only its own rows.
        let held = match self.rig.cut {
            Cut::Bands(rows) => [size[0], size[1].min(rows)],
            _ => size,
        };
        self.compositor(held)
            .with_dependent_mut(|_, compositor| draw(&mut compositor.canvas(surface).unwrap()));

        for (row, colors) in pixels.chunks(stride).zip(shown.chunks_mut(width.max(1))) {
            assert!(row[width..] == [gap; 3], "a pixel between rows changed");
            for (color, &pixel) in colors.iter_mut().zip(row) {
                *color = F::unpack(pixel);
            }
        }
    }
}
