//! Drawing with no framebuffer, a few rows at a time.

use core::fmt;

use embedded_graphics::prelude::*;
use multiplane::{Error, Rect};

use crate::format::PixelFormat;
use crate::{DisplayColor, EgCanvas, EgRenderer, Rows, SentRows, Surface};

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
        let mut strips = self.strips(display.bounding_box().size);
        while let Some(rows) = strips.compose(strip, &mut draw)? {
            rows.send_to(display).map_err(StripError::Display)?;
        }
        Ok(())
    }

    /// As [`draw_strips`](Self::draw_strips), but sends only the rows that differ from those `sent`
    /// before. While nothing moves, nothing is sent.
    ///
    /// # Errors
    /// The same. After an error from the display, the next frame is sent in full.
    pub fn draw_changed_strips<F, D>(
        &mut self,
        strip: &mut Strip<'_, F>,
        sent: &mut SentRows<'_>,
        display: &mut D,
        mut draw: impl FnMut(&mut EgCanvas<'_, 's, F>) -> Result<(), Error>,
    ) -> Result<(), StripError<D::Error>>
    where
        F: PixelFormat,
        D: DrawTarget<Color: DisplayColor<F>>,
    {
        let mut strips = self.strips(display.bounding_box().size);
        while let Some(rows) = strips.compose(strip, &mut draw)? {
            if let Some(Err(error)) = sent.changed(rows).map(|rows| rows.send_to(display)) {
                sent.forget();
                return Err(StripError::Display(error));
            }
        }
        Ok(())
    }

    /// Starts a frame of `size` whose strips the caller sends: through an async driver, or by DMA
    /// while the next is composed.
    ///
    /// ```
    /// # use embedded_graphics::{prelude::*, primitives::Rectangle};
    /// # use multiplane::{Error, Parallax, View};
    /// # use multiplane_embedded_graphics::{EgRenderer, Strip, format::Rgb565Swapped};
    /// # async fn send(_: Rectangle, _: &[u8]) {}
    /// async fn frame(backdrop: &Parallax<'_>, renderer: &mut EgRenderer<'_>, view: &View) -> Result<(), Error> {
    ///     let mut pixels = [0; 240 * 16];
    ///     let mut strip = Strip::<Rgb565Swapped>::new(&mut pixels);
    ///     let mut strips = renderer.strips(Size::new(240, 240));
    ///     while let Some(rows) = strips.compose(&mut strip, |canvas| backdrop.draw(canvas, view))? {
    ///         send(rows.area(), rows.bytes()).await;
    ///     }
    ///     Ok(())
    /// }
    /// ```
    pub const fn strips(&mut self, size: Size) -> Strips<'_, 's> {
        Strips {
            renderer: self,
            size,
            top: 0,
            failure: None,
        }
    }
}

/// A frame that is being composed from the top down. Made by [`EgRenderer::strips`].
///
/// It may be dropped part of the way down. The next frame is right all the same.
#[derive(Debug)]
#[must_use = "nothing is drawn until `compose` is called"]
pub struct Strips<'r, 's> {
    renderer: &'r mut EgRenderer<'s>,
    size: Size,
    /// The first row that is yet to be composed.
    top: u32,
    failure: Option<Error>,
}

impl<'s> Strips<'_, 's> {
    /// Composes as many more rows as `strip` holds, or gives `None` after the last.
    ///
    /// The rows start black, and `draw` draws the whole frame on them. Each call may bring another
    /// strip, of any height, so one can be on the bus while the next is composed.
    ///
    /// # Errors
    /// At once, if `strip` or the lent storage cannot hold one row. The first error from `draw`
    /// comes in place of `None`, so that one bad layer does not blank the display.
    #[inline]
    pub fn compose<'p, F: PixelFormat>(
        &mut self,
        strip: &'p mut Strip<'_, F>,
        draw: impl FnOnce(&mut EgCanvas<'_, 's, F>) -> Result<(), Error>,
    ) -> Result<Option<Rows<'p, F>>, Error> {
        let Size { width, height } = self.size;
        if width == 0 || self.top == height {
            return self.failure.take().map_or(Ok(None), Err);
        }
        // One row is asked for even if it does not fit, so that the surface says what is needed.
        let rows = (strip.0.len() / width as usize).clamp(1, (height - self.top) as usize) as u32;
        let surface = Surface::new(strip.0, width, rows)?.into_strip(self.top);
        let screen = Rect::new(0, 0, width as i32, height as i32);
        let mut canvas = EgCanvas::blank(self.renderer.compositor.canvas(surface)?, screen);
        if let Err(error) = draw(&mut canvas) {
            self.failure.get_or_insert(error);
        }
        canvas.clear_stale_rows();
        let area = canvas.area();
        self.top += rows;
        Ok(Some(Rows::new(&strip.0[..(width * rows) as usize], area)))
    }
}
