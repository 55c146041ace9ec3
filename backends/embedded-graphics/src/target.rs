//! The host's own drawing, between slots.

use core::convert::Infallible;
use core::fmt;
use core::marker::PhantomData;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use multiplane::Rect;

use crate::format::PixelFormat;
use crate::{DisplayColor, Surface};

/// A `DrawTarget` over a canvas's pixels. Made by [`EgCanvas::target`](crate::EgCanvas::target).
///
/// In a strip it has the size and coordinates of the whole display, and drops what misses the
/// strip. So the same drawing code serves strips and framebuffers.
pub struct Target<'t, 'a, F: PixelFormat, C> {
    surface: &'t mut Surface<'a, F>,
    screen: Rect,
    color: PhantomData<C>,
}

impl<'t, 'a, F: PixelFormat, C> Target<'t, 'a, F, C> {
    pub(crate) const fn new(surface: &'t mut Surface<'a, F>, screen: Rect) -> Self {
        Self {
            surface,
            screen,
            color: PhantomData,
        }
    }

    /// The pixels of row `y` that lie in the columns of `part`, which the surface must hold.
    fn span(&mut self, part: Rect, y: i32) -> &mut [F::Pixel] {
        let row = self.surface.row_mut(y).unwrap_or_default();
        &mut row[part.left as usize..part.right as usize]
    }
}

impl<F: PixelFormat, C> Dimensions for Target<'_, '_, F, C> {
    fn bounding_box(&self) -> Rectangle {
        rectangle(self.screen)
    }
}

impl<F: PixelFormat, C: DisplayColor<F>> DrawTarget for Target<'_, '_, F, C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            let row = self.surface.row_mut(y).unwrap_or_default();
            if let Some(pixel) = row.get_mut(x as usize) {
                *pixel = color.to_pixel();
            }
        }
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = C>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        let mut colors = colors.into_iter();
        for run in visible_rows(area, self.surface.area()) {
            let colors = colors.by_ref().skip(run.skipped);
            for (pixel, color) in self.span(run.part, run.y).iter_mut().zip(colors) {
                *pixel = color.to_pixel();
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: C) -> Result<(), Infallible> {
        let pixel = color.to_pixel();
        for run in visible_rows(area, self.surface.area()) {
            self.span(run.part, run.y).fill(pixel);
        }
        Ok(())
    }
}

impl<F: PixelFormat, C> fmt::Debug for Target<'_, '_, F, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Target").field(&self.surface).finish()
    }
}

/// The visible part of one row of a filled rectangle.
pub(crate) struct VisibleRow {
    /// The whole visible rectangle, whose columns are this row's.
    pub(crate) part: Rect,
    pub(crate) y: i32,
    /// The hidden pixels between the last row and this one.
    pub(crate) skipped: usize,
}

/// The rows of `area` that show within `clip`, from the top down.
pub(crate) fn visible_rows(
    area: &Rectangle,
    clip: Rect,
) -> impl Iterator<Item = VisibleRow> + use<> {
    let (Point { x, y }, Size { width, height }) = (area.top_left, area.size);
    let whole = Rect::new(
        x,
        y,
        x.saturating_add_unsigned(width),
        y.saturating_add_unsigned(height),
    );
    let part = whole.intersect(clip).unwrap_or_default();
    let before = (part.top.abs_diff(y) as usize)
        .saturating_mul(width as usize)
        .saturating_add(part.left.abs_diff(x) as usize);
    let between = (width - part.width()) as usize;
    (part.top..part.bottom).map(move |y| VisibleRow {
        part,
        y,
        skipped: if y == part.top { before } else { between },
    })
}

pub(crate) fn rectangle(rect: Rect) -> Rectangle {
    Rectangle::new(
        Point::new(rect.left, rect.top),
        Size::new(rect.width(), rect.height()),
    )
}
