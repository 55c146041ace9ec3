//! What is kept between frames, and the memory that it takes.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use multiplane::Error;
use multiplane::limits::MAX_VIEW_SIDE;
use multiplane_raster::{Compositor, Depth, Layout};

use crate::boundary::{self, enum_value, growable, non_null};
use crate::error::{Failure, guard, multiplane_error, multiplane_status};
use crate::handle;
use crate::one_bit::GrayRows;
use crate::values::multiplane_motion;

/// Keeps layers' buffers between frames, so that a pan paints only what is new. Keep one for each
/// view. What it holds affects only speed, never the picture.
pub struct multiplane_renderer {
    pub(crate) compositor: Compositor<'static>,
    pub(crate) gray_rows: GrayRows,
    #[cfg(feature = "std")]
    pub(crate) blender: crate::blender::BgraBlender,
}

/// The bits of coverage that are kept for each pixel of a layer.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum multiplane_depth {
    /// 256 levels, for eight bits a channel.
    Eight = 0,
    /// 16 levels, kept as runs. It is enough for RGB565 or one bit, and takes far less memory.
    Four = 1,
}

/// How a renderer on the heap works.
///
/// Start from multiplane_default_renderer_options().
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_renderer_options {
    /// The size of this struct.
    pub struct_size: usize,
    /// The bits of coverage.
    pub depth: MaybeUninit<multiplane_depth>,
    /// The most bytes to keep in buffers. Layers that do not fit are repainted on every frame.
    pub buffer_limit: usize,
}
growable!(multiplane_renderer_options, buffer_limit: usize);

/// How a renderer uses your memory.
///
/// Start from multiplane_layout_of().
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_layout {
    /// The size of this struct.
    pub struct_size: usize,
    /// The width of the largest view, in pixels.
    pub width: u32,
    /// The height of the largest view.
    pub height: u32,
    /// The bits of coverage.
    pub depth: MaybeUninit<multiplane_depth>,
    /// The motion to make room for.
    pub motion: MaybeUninit<multiplane_motion>,
    /// The rows that are painted at a time, at a byte a pixel. Fewer save memory and cost time.
    pub paint_rows: u32,
    /// The rows in which MULTIPLANE_FORMAT_ONE_BIT is composed, at a byte a pixel. Others need none.
    pub one_bit_rows: u32,
}
growable!(multiplane_layout, one_bit_rows: u32);

impl multiplane_depth {
    unsafe fn read(depth: MaybeUninit<Self>) -> Result<Depth, Failure> {
        // SAFETY: passed on to the caller.
        unsafe { enum_value("depth", depth, &[Depth::Eight, Depth::Four]) }
    }
}

impl multiplane_layout {
    /// The compositor's layout, and the bytes of grey rows.
    unsafe fn read(layout: *const Self) -> Result<(Layout, usize), Failure> {
        // SAFETY: passed on to the caller.
        let (non_null, depth, motion) = unsafe {
            let non_null = boundary::read("layout", layout)?;
            (
                non_null,
                multiplane_depth::read(non_null.depth)?,
                multiplane_motion::read(non_null.motion)?,
            )
        };
        for (name, value, least) in [
            ("the layout's width", non_null.width, 1.0),
            ("the layout's height", non_null.height, 1.0),
            ("paint_rows", non_null.paint_rows, 1.0),
            ("one_bit_rows", non_null.one_bit_rows, 0.0),
        ] {
            Error::check(name, value.into(), least..=MAX_VIEW_SIDE.into())?;
        }
        let layout = Layout::new(non_null.width, non_null.height)
            .with_depth(depth)
            .with_motion(motion)
            .with_paint_rows(non_null.paint_rows);
        Ok((layout, (non_null.width * non_null.one_bit_rows) as usize))
    }
}

impl multiplane_renderer {
    fn new(compositor: Compositor<'static>, gray_rows: GrayRows) -> Self {
        Self {
            compositor,
            gray_rows,
            #[cfg(feature = "std")]
            blender: Default::default(),
        }
    }
}

/// Makes a renderer on the heap. It allocates a layer's buffer when that is first drawn at a size.
///
/// @param options NULL for the defaults.
/// @param renderer Receives the handle, or NULL.
#[cfg(feature = "std")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_renderer_create(
    options: *const multiplane_renderer_options,
    renderer: Option<&mut MaybeUninit<*mut multiplane_renderer>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let make = || {
        let compositor = if options.is_null() {
            Compositor::new()
        } else {
            // SAFETY: the header's rules.
            unsafe {
                let options = boundary::read("options", options)?;
                Compositor::on_heap(multiplane_depth::read(options.depth)?, options.buffer_limit)
            }
        };
        Ok(multiplane_renderer::new(
            compositor,
            GrayRows::Heap(Default::default()),
        ))
    };
    guard(error, || handle::create("renderer", renderer, make))
}

/// Tells how much memory multiplane_renderer_create_in() needs. Layers whose buffers fit scroll, and
/// the others are repainted on every frame.
///
/// @param layout How the memory will be used.
/// @param layers How many layers should have ample room to scroll. 0 gives the least that draws.
/// @param size Receives the bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_renderer_size(
    layout: *const multiplane_layout,
    layers: u32,
    size: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let (layout, gray_bytes) = unsafe { multiplane_layout::read(layout) }?;
        let fixed = handle::bytes_for::<multiplane_renderer>() + gray_bytes;
        non_null("size", size)?.write(
            layout
                .bytes_to_scroll(layers as usize)
                .saturating_add(fixed),
        );
        Ok(())
    })
}

/// Makes a renderer in your memory. It never allocates while drawing.
///
/// @param memory At any alignment. It must stay in place, untouched, while the handle is used.
/// @param size At least what multiplane_renderer_size() gives for no layers. More buys speed.
/// @param layout How to use the memory.
/// @param renderer Receives the handle, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_renderer_create_in(
    memory: *mut c_void,
    size: usize,
    layout: *const multiplane_layout,
    renderer: Option<&mut MaybeUninit<*mut multiplane_renderer>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let plan = || {
        // SAFETY: the header's rules.
        let (layout, gray_bytes) = unsafe { multiplane_layout::read(layout) }?;
        Ok(((layout, gray_bytes), layout.min_bytes() + gray_bytes))
    };
    let make = |(layout, gray_bytes), rest: &'static mut [u8]| {
        let (gray_rows, storage) = rest.split_at_mut(gray_bytes);
        let compositor = Compositor::with_storage(layout, storage)?;
        Ok(multiplane_renderer::new(
            compositor,
            GrayRows::Lent(gray_rows),
        ))
    };
    // SAFETY: the header's rules.
    guard(error, || unsafe {
        handle::create_in("renderer", renderer, (memory, size), plan, make)
    })
}

/// Frees a renderer and its buffers, or gives its memory back to you.
///
/// @param renderer The handle, or NULL for nothing to happen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_renderer_destroy(renderer: *mut multiplane_renderer) {
    // SAFETY: the header's rules.
    unsafe { handle::destroy(renderer) }
}

/// Tells what a renderer holds now, so that you can see how much memory is worth lending.
///
/// @param bytes Receives the bytes in use for buffers and for painting.
/// @param layers Receives how many layers are wholly in a buffer, and so scroll.
/// @param shortfall Receives roughly the further bytes that would let all of them scroll.
#[unsafe(no_mangle)]
pub extern "C" fn multiplane_renderer_usage(
    renderer: Option<&multiplane_renderer>,
    bytes: Option<&mut MaybeUninit<usize>>,
    layers: Option<&mut MaybeUninit<usize>>,
    shortfall: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        let compositor = &non_null("renderer", renderer)?.compositor;
        let (bytes, layers) = (non_null("bytes", bytes)?, non_null("layers", layers)?);
        non_null("shortfall", shortfall)?.write(compositor.shortfall());
        bytes.write(compositor.buffer_bytes());
        layers.write(compositor.buffer_count());
        Ok(())
    })
}
