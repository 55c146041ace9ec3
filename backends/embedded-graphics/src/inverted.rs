use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// A one-bit display on which `BinaryColor::On` is ink, seen as one on which it is white.
///
/// That suits e-paper and most unlit LCDs. The driver may have a colour type of its own, as
/// epd-waveshare has, so long as it can be made from a `BinaryColor`.
///
/// ```
/// use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor, prelude::*};
/// use multiplane_embedded_graphics::Inverted;
///
/// let mut paper = MockDisplay::<BinaryColor>::new();
/// let Ok(()) = Pixel(Point::zero(), BinaryColor::On).draw(&mut Inverted::new(&mut paper));
/// assert_eq!(paper.get_pixel(Point::zero()), Some(BinaryColor::Off));
/// ```
#[derive(Debug)]
pub struct Inverted<'a, D>(&'a mut D);

impl<'a, D: DrawTarget<Color: From<BinaryColor>>> Inverted<'a, D> {
    /// Draws on `display` with black and white exchanged.
    pub const fn new(display: &'a mut D) -> Self {
        Self(display)
    }
}

impl<D: Dimensions> Dimensions for Inverted<'_, D> {
    fn bounding_box(&self) -> Rectangle {
        self.0.bounding_box()
    }
}

impl<D: DrawTarget<Color: From<BinaryColor>>> DrawTarget for Inverted<'_, D> {
    type Color = BinaryColor;
    type Error = D::Error;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), D::Error>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        let invert = |Pixel(at, color): Pixel<BinaryColor>| Pixel(at, color.invert().into());
        self.0.draw_iter(pixels.into_iter().map(invert))
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), D::Error>
    where
        I: IntoIterator<Item = BinaryColor>,
    {
        let colors = colors.into_iter().map(|color| color.invert().into());
        self.0.fill_contiguous(area, colors)
    }

    fn fill_solid(&mut self, area: &Rectangle, color: BinaryColor) -> Result<(), D::Error> {
        self.0.fill_solid(area, color.invert().into())
    }
}
