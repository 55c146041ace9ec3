//! The caller's pixels.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use multiplane::Error;
use multiplane::limits::MAX_VIEW_SIDE;
use multiplane_raster::{PixelFormat, Surface};

use crate::boundary::{self, bytes_mut, enum_value, growable};
use crate::error::Failure;

/// How pixels are stored.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum multiplane_format {
    /// Red, green, blue and alpha bytes, in that order, premultiplied.
    Rgba8888 = 0,
    /// Blue, green, red and alpha bytes, premultiplied: a little-endian 0xAARRGGBB.
    Bgra8888 = 1,
    /// A uint16_t with red in its top bits. Each row must be aligned for one.
    Rgb565 = 2,
    /// The same with its bytes swapped: on a little-endian CPU, ready for an SPI panel.
    Rgb565Swapped = 3,
    /// One byte of luma.
    Gray8 = 4,
    /// One bit, dithered. The leftmost pixel of a byte is its top bit, and white is 1.
    OneBit = 5,
}

/// What a renderer keeps, when a surface holds only some rows of the view.
#[repr(u32)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum multiplane_rows {
    /// Just these rows. Give each band of a view, and each thread, a renderer of its own.
    Band = 0,
    /// The whole view, since one renderer draws each strip of it in turn.
    Strip = 1,
}

/// Your pixels, to be drawn over. Whatever lies outside them is clipped.
///
/// Start from multiplane_surface_of().
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_surface {
    /// The size of this struct.
    pub struct_size: usize,
    /// The top left pixel.
    pub pixels: *mut c_void,
    /// The bytes that there are from `pixels` on.
    pub size: usize,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// How they are stored.
    pub format: MaybeUninit<multiplane_format>,
    /// The row of the view that the first row shows.
    pub top: u32,
    /// What the renderer keeps of the view.
    pub rows: MaybeUninit<multiplane_rows>,
    /// The bytes from one row to the next. What lies between rows is never changed.
    pub stride: usize,
}
growable!(multiplane_surface, stride: usize);

/// Rows of pixels, checked against their buffer.
pub(crate) struct Framebuffer<'a> {
    pub(crate) bytes: &'a mut [u8],
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) stride: usize,
    pub(crate) top: u32,
    pub(crate) rows: multiplane_rows,
}

impl multiplane_surface {
    pub(crate) unsafe fn read<'a>(
        surface: *const Self,
    ) -> Result<(multiplane_format, Framebuffer<'a>), Failure> {
        use multiplane_format::*;

        const BITS: [(multiplane_format, u32); 6] = [
            (Rgba8888, 32),
            (Bgra8888, 32),
            (Rgb565, 16),
            (Rgb565Swapped, 16),
            (Gray8, 8),
            (OneBit, 1),
        ];
        const ROWS: [multiplane_rows; 2] = [multiplane_rows::Band, multiplane_rows::Strip];

        // SAFETY: passed on to the caller.
        let (surface, (format, bits), rows) = unsafe {
            let surface = boundary::read("surface", surface)?;
            (
                surface,
                enum_value("format", surface.format, &BITS)?,
                enum_value("rows", surface.rows, &ROWS)?,
            )
        };
        let Self {
            width,
            height,
            stride,
            top,
            ..
        } = surface;
        for (name, value) in [
            ("the surface's width", width),
            ("the surface's height", height),
            ("the surface's top", top),
        ] {
            Error::check(name, value.into(), 0.0..=MAX_VIEW_SIDE.into())?;
        }
        let row = (width * bits).div_ceil(8) as usize;
        if stride < row {
            return Err(Error::invalid("the stride", "be at least a row's length in bytes").into());
        }
        let needed = match (row, height as usize) {
            (0, _) | (_, 0) => 0,
            (_, rows) => stride.saturating_mul(rows - 1).saturating_add(row),
        };
        // Only what is needed is borrowed, since the rest may be another thread's band.
        // SAFETY: passed on to the caller.
        let bytes = unsafe { bytes_mut("pixels", surface.pixels, needed.min(surface.size)) }?;
        if bytes.len() < needed {
            return Err(Error::storage(needed, surface.size).into());
        }
        Ok((
            format,
            Framebuffer {
                bytes,
                width,
                height,
                stride,
                top,
                rows,
            },
        ))
    }
}

impl<'a> Framebuffer<'a> {
    pub(crate) fn surface<F: PixelFormat>(self) -> Result<Surface<'a, F>, Error> {
        let surface = Surface::from_bytes(self.bytes, self.width, self.height, self.stride)?;
        Ok(match self.rows {
            multiplane_rows::Band => surface.into_band(self.top),
            multiplane_rows::Strip => surface.into_strip(self.top),
        })
    }
}
