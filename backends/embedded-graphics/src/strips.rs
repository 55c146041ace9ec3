//! Drawing with no framebuffer, a few rows at a time.

use core::fmt;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use multiplane::{Error, Rect};

use crate::format::{Dither, PixelFormat};
use crate::{DisplayColor, EgCanvas, EgRenderer, Surface};

/// Lent pixels in which a few rows of the picture are composed before they go to the display.
///
/// Use an RGB565 format for an RGB565 display, [`Gray8`](crate::format::Gray8) for a grey or
/// one-bit one, and [`Rgb888`](crate::format::Rgb888) for the rest.
pub struct Strip<'a, F: PixelFormat>(&'a mut [F::Pixel]);

impl<'a, F: PixelFormat> Strip<'a, F> {
    /// A strip of as many whole rows as `pixels` holds. Sixteen is a good number: one row draws the
    /// same picture, but each strip places every layer again.
    pub const fn new(pixels: &'a mut [F::Pixel]) -> Self {
        Self(pixels)
    }
}

impl<F: PixelFormat> fmt::Debug for Strip<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Strip")
            .field("pixels", &self.0.len())
            .finish()
    }
}

/// Why [`EgRenderer::draw_strips`] failed. The next frame is drawn in full all the same.
#[derive(Clone, Debug, PartialEq)]
pub enum StripError<E> {
    /// There is too little storage, or the host's closure failed.
    Backdrop(Error),
    /// The display's own error.
    Display(E),
}

impl<E> From<Error> for StripError<E> {
    fn from(error: Error) -> Self {
        Self::Backdrop(error)
    }
}

// Drivers' errors seldom implement more than `Debug`.
impl<E: fmt::Debug> fmt::Display for StripError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Backdrop(error) => error.fmt(f),
            Self::Display(error) => write!(f, "the display failed: {error:?}"),
        }
    }
}

impl<E: fmt::Debug> core::error::Error for StripError<E> {}

impl<'s> EgRenderer<'s> {
    /// Draws one frame on a display that cannot be read, from the top down.
    ///
    /// Each strip starts black. `draw` draws the whole frame on it, the host's own things included,
    /// and the strip goes to the display in one `fill_contiguous`. So `draw` runs many times a
    /// frame, and must draw the same each time. The view's corner is the display's top left.
    ///
    /// ```
    /// # use embedded_graphics::{mock_display::MockDisplay, pixelcolor::Rgb565, prelude::*};
    /// # use multiplane::{Parallax, Slot, View};
    /// use multiplane_embedded_graphics::{EgRenderer, Layout, Strip, format};
    ///
    /// const LAYOUT: Layout = EgRenderer::layout(64, 64);
    /// let (mut storage, mut pixels) = ([0; LAYOUT.min_bytes()], [0; 64 * 16]);
    /// let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage)?;
    /// let mut strip = Strip::<format::Rgb565>::new(&mut pixels);
    /// # let (backdrop, view) = (Parallax::with_storage(&mut []), View::new(64, 64)?);
    /// # let mut display = MockDisplay::<Rgb565>::new();
    ///
    /// renderer.draw_strips(&mut strip, &mut display, |canvas| {
    ///     backdrop.draw(canvas, &view)?;
    ///     let Ok(()) = Pixel(Point::new(5, 40), Rgb565::YELLOW).draw(&mut canvas.target());
    ///     Ok(())
    /// })?;
    /// assert_eq!(display.get_pixel(Point::new(5, 40)), Some(Rgb565::YELLOW));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The display's error ends the frame at once. The first error from `draw` is returned after
    /// the last strip, so that one bad layer does not blank the display. If `strip` or the lent
    /// storage cannot hold one row, nothing is drawn and the error says how much is needed.
    pub fn draw_strips<F, D>(
        &mut self,
        strip: &mut Strip<'_, F>,
        display: &mut D,
        mut draw: impl FnMut(&mut EgCanvas<'_, 's, F>) -> Result<(), Error>,
    ) -> Result<(), StripError<D::Error>>
    where
        F: PixelFormat,
        D: DrawTarget<Color: DisplayColor<F>>,
    {
        let Rectangle { top_left, size } = display.bounding_box();
        let Size { width, height } = size;
        if width == 0 || height == 0 {
            return Ok(());
        }
        // One row is asked for even if it does not fit, so that the surface says what is needed.
        let most_rows = (strip.0.len() / width as usize).clamp(1, height as usize);
        let screen = Rect::new(0, 0, width as i32, height as i32);

        let mut outcome = Ok(());
        for top in (0..height).step_by(most_rows) {
            let rows = (height - top).min(most_rows as u32);
            clear(bytemuck::cast_slice_mut(strip.0));
            let surface = Surface::new(strip.0, width, rows)?.into_strip(top);
            let mut canvas = EgCanvas::new(self.compositor.canvas(surface)?, screen);
            if let (Err(error), Ok(())) = (draw(&mut canvas), &outcome) {
                outcome = Err(error);
            }

            let area = canvas.area();
            let pixels = &strip.0[..(width * rows) as usize];
            let colors = colors::<F, _>(pixels, area);
            display
                .fill_contiguous(&area.translate(top_left), colors)
                .map_err(StripError::Display)?;
        }
        Ok(outcome?)
    }
}

fn clear(bytes: &mut [u8]) {
    // Seen to be zero, this would become the `memset` of a bare-metal target, which takes twice as long.
    let zero = core::hint::black_box(0);
    let (head, words, tail) = bytemuck::pod_align_to_mut::<_, [u32; 8]>(bytes);
    words.iter_mut().for_each(|eight| *eight = [zero; 8]);
    head.iter_mut().chain(tail).for_each(|byte| *byte = 0);
}

/// The colours that show the pixels of `area`.
fn colors<F: PixelFormat, C: DisplayColor<F>>(
    pixels: &[F::Pixel],
    area: Rectangle,
) -> impl Iterator<Item = C> {
    // One flat loop, whose counters are optimised away for a colour that takes no dither.
    let (mut x, mut y) = (0, area.top_left.y);
    pixels.iter().map(move |&pixel| {
        let color = C::from_pixel(pixel, Dither::at(x, y));
        x += 1;
        if x == area.size.width as i32 {
            (x, y) = (0, y + 1);
        }
        color
    })
}
