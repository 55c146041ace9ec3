//! A picture of every variant of the built-in families.

use std::convert::Infallible;

use embedded_graphics::mono_font::ascii::{FONT_6X10, FONT_9X15};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::text::Text;
use multiplane::{Family, Segment, Shape, families};
use multiplane_tiny_skia::tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};

/// A variant's box of 100 x 100 takes as many pixels. Its cell also has room for a gap and the labels.
const CELL: [usize; 2] = [112, 152];
const COLUMNS: usize = 16;
const MARGIN: usize = 24;

/// Each family is named above its variants, which are numbered as a landmark's `variant` counts them.
pub(crate) fn draw() -> Pixmap {
    // A family starts a new row unless it fits in what is left of this one, after a gap.
    let mut next = 0_usize;
    let first_cell = |family: &&Family<'_>| {
        let count = family.shapes().len().max(2);
        if next % COLUMNS + count > COLUMNS {
            next = next.next_multiple_of(COLUMNS);
        }
        let first = next;
        next += count + usize::from(!(first + count).is_multiple_of(COLUMNS));
        first
    };
    let first_cells: Vec<_> = families::ALL.iter().map(first_cell).collect();

    let [width, height] = [COLUMNS * CELL[0], next.div_ceil(COLUMNS) * CELL[1]];
    let [width, height] = [width, height].map(|side| (side + 2 * MARGIN) as u32);
    let mut page = FamilyPage(Pixmap::new(width, height).expect("the page has pixels"));
    page.0.fill(Color::from_rgba8(246, 243, 236, 255));
    for (family, first) in families::ALL.iter().zip(first_cells) {
        for (variant, shape) in family.shapes().iter().enumerate() {
            let cell = first + variant;
            let [x, y] = [cell % COLUMNS * CELL[0], cell / COLUMNS * CELL[1]].map(|at| at + MARGIN);
            if variant == 0 {
                page.label(family.id(), [x, y + 14], &FONT_9X15);
            }
            page.shape(shape, [x, y + 24]);
            page.label(&variant.to_string(), [x + 47, y + 137], &FONT_6X10);
        }
    }
    page.0
}

struct FamilyPage(Pixmap);

impl FamilyPage {
    fn shape(&mut self, shape: &Shape<'_>, [x, y]: [usize; 2]) {
        let mut path = PathBuilder::new();
        shape.trace(|segment| match segment {
            Segment::Move([x, y]) => path.move_to(x, y),
            Segment::Line([x, y]) => path.line_to(x, y),
            Segment::Quad([a, b], [x, y]) => path.quad_to(a, b, x, y),
            Segment::Cubic([a, b], [c, d], [x, y]) => path.cubic_to(a, b, c, d, x, y),
            _ => path.close(),
        });
        let mut paint = Paint::default();
        paint.set_color_rgba8(36, 40, 72, 255);
        let place = Transform::from_translate(x as f32, y as f32);
        if let Some(path) = path.finish() {
            (self.0).fill_path(&path, &paint, FillRule::Winding, place, None);
        }
    }

    fn label(&mut self, text: &str, [x, y]: [usize; 2], font: &MonoFont<'_>) {
        let style = MonoTextStyle::new(font, Rgb888::new(168, 64, 48));
        let Ok(_) = Text::new(text, Point::new(x as i32, y as i32), style).draw(self);
    }
}

impl OriginDimensions for FamilyPage {
    fn size(&self) -> Size {
        Size::new(self.0.width(), self.0.height())
    }
}

impl DrawTarget for FamilyPage {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let (area, width) = (self.bounding_box(), self.0.width() as i32);
        for Pixel(at, color) in pixels.into_iter().filter(|pixel| area.contains(pixel.0)) {
            let pixel = &mut self.0.data_mut().as_chunks_mut().0[(at.y * width + at.x) as usize];
            *pixel = [color.r(), color.g(), color.b(), 255];
        }
        Ok(())
    }
}
