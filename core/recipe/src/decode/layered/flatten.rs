//! Composes layers with their masks, clipping, opacity and blend modes.

use multiplane::Blend;
use multiplane_reader::Cause;
use resvg::tiny_skia::{BlendMode, ColorU8, IntRect, Pixmap, PixmapPaint, Transform};

use super::{Content, Document, Layer, Mask, Patch};
use crate::decode::Budget;

/// One frame of some layers, as RGBA with straight alpha. A first layer that is `named` shows even
/// if it is hidden.
pub(super) fn page(
    document: &Document,
    layers: &[Layer],
    is_named: bool,
    frame: u32,
    work: &mut Budget,
) -> Result<Vec<u8>, Cause> {
    let [width, height] = document.size;
    let page = IntRect::from_xywh(0, 0, width, height).ok_or("its page has no size")?;
    let mut painter = Painter {
        document,
        page,
        frame,
        work,
    };
    let mut canvas = painter.surface(page)?;
    match is_named {
        true => painter.draw_clipping_group(&mut canvas, layers)?,
        false => painter.draw_all(&mut canvas, layers)?,
    }
    Ok(canvas.pixmap.take_demultiplied())
}

/// Premultiplied pixels for a part of the page.
struct Surface {
    area: IntRect,
    pixmap: Pixmap,
    is_blank: bool,
}

struct Painter<'a> {
    document: &'a Document,
    page: IntRect,
    frame: u32,
    work: &'a mut Budget,
}

impl Painter<'_> {
    fn surface(&mut self, area: IntRect) -> Result<Surface, Cause> {
        self.work.spend((area.width() * area.height()).into())?;
        Ok(Surface {
            area,
            pixmap: Pixmap::new(area.width(), area.height()).ok_or("its page has no size")?,
            is_blank: true,
        })
    }

    fn draw_all(&mut self, canvas: &mut Surface, layers: &[Layer]) -> Result<(), Cause> {
        let groups = layers.chunk_by(|_, above| above.is_clipped);
        (groups.filter(|group| group[0].is_visible))
            .try_for_each(|group| self.draw_clipping_group(canvas, group))
    }

    /// Draws a layer and those that are clipped to it.
    fn draw_clipping_group(&mut self, canvas: &mut Surface, layers: &[Layer]) -> Result<(), Cause> {
        let (base, clipped) = (&layers[0], &layers[1..]);
        if base.passes_through && base.opacity == 1.0 && base.mask.is_none() && clipped.is_empty() {
            return self.draw_all(canvas, &base.children);
        }
        let Some(mut surface) = self.render(base)? else {
            return Ok(());
        };
        if !clipped.is_empty() {
            // They blend with the base as if it were opaque, and it then gets its own alpha back.
            let alphas: Vec<_> = surface
                .pixmap
                .pixels()
                .iter()
                .map(|it| it.alpha())
                .collect();
            surface.set_alphas(std::iter::repeat(255));
            for layer in clipped.iter().filter(|layer| layer.is_visible) {
                if let Some(above) = self.render(layer)? {
                    surface.draw(&above, layer);
                }
            }
            surface.set_alphas(alphas);
        }
        canvas.draw(&surface, base);
        Ok(())
    }

    /// A layer or group through its mask, before its opacity.
    fn render(&mut self, layer: &Layer) -> Result<Option<Surface>, Cause> {
        let surface = match (&layer.content, &self.document.sprite) {
            (Content::Pixels(patch), _) => self.patch(patch)?,
            (&Content::Cels(index), Some(sprite)) => {
                let cel = sprite.cel(self.frame, index);
                let patch = (!cel.is_empty()).then(|| Patch {
                    corner: [0; 2],
                    size: self.document.size,
                    rgba: cel.image().into_raw(),
                });
                patch.map_or(Ok(None), |patch| self.patch(&patch))?
            }
            _ if layer.children.is_empty() => None,
            _ => {
                let mut group = self.surface(self.page)?;
                self.draw_all(&mut group, &layer.children)?;
                Some(group)
            }
        };
        Ok(surface.map(|surface| layer.mask.iter().fold(surface, Surface::masked)))
    }

    fn patch(&mut self, patch: &Patch) -> Result<Option<Surface>, Cause> {
        let ([left, top], [width, height]) = (patch.corner, patch.size);
        let area = IntRect::from_xywh(left, top, width, height);
        let Some(area) = area.and_then(|area| area.intersect(&self.page)) else {
            return Ok(None);
        };
        let mut surface = self.surface(area)?;
        let rows = patch.rgba.as_chunks().0.chunks(width as usize);
        let targets = surface
            .pixmap
            .pixels_mut()
            .chunks_mut(area.width() as usize);
        for (target, row) in targets.zip(rows.skip(area.top().abs_diff(top) as usize)) {
            let row = &row[area.left().abs_diff(left) as usize..];
            for (pixel, &[r, g, b, a]) in target.iter_mut().zip(row) {
                *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
            }
        }
        surface.is_blank = false;
        Ok(Some(surface))
    }
}

impl Surface {
    fn draw(&mut self, above: &Self, layer: &Layer) {
        // Over nothing, every mode gives the layer itself.
        if std::mem::take(&mut self.is_blank) && self.area == above.area && layer.opacity == 1.0 {
            return self.pixmap.data_mut().copy_from_slice(above.pixmap.data());
        }
        let paint = PixmapPaint {
            opacity: layer.opacity,
            blend_mode: blend_mode(layer.blend),
            ..PixmapPaint::default()
        };
        let (x, y) = (
            above.area.x() - self.area.x(),
            above.area.y() - self.area.y(),
        );
        (self.pixmap).draw_pixmap(
            x,
            y,
            above.pixmap.as_ref(),
            &paint,
            Transform::identity(),
            None,
        );
    }

    fn set_alphas(&mut self, alphas: impl IntoIterator<Item = u8>) {
        for (pixel, alpha) in self.pixmap.pixels_mut().iter_mut().zip(alphas) {
            let color = pixel.demultiply();
            *pixel =
                ColorU8::from_rgba(color.red(), color.green(), color.blue(), alpha).premultiply();
        }
    }

    fn masked(mut self, Mask { patch, outside }: &Mask) -> Self {
        let (area, [width, height]) = (self.area, patch.size.map(i64::from));
        let rows = self
            .pixmap
            .data_mut()
            .as_chunks_mut::<4>()
            .0
            .chunks_mut(area.width() as usize);
        for (y, row) in (i64::from(area.y()) - i64::from(patch.corner[1])..).zip(rows) {
            for (x, pixel) in (i64::from(area.x()) - i64::from(patch.corner[0])..).zip(row) {
                let share = match (0..width).contains(&x) && (0..height).contains(&y) {
                    true => patch.rgba[4 * (y * width + x) as usize],
                    false => *outside,
                };
                *pixel =
                    pixel.map(|level| ((u16::from(level) * u16::from(share) + 127) / 255) as u8);
            }
        }
        self
    }
}

fn blend_mode(blend: Blend) -> BlendMode {
    match blend {
        Blend::Lighter => BlendMode::Plus,
        Blend::Multiply => BlendMode::Multiply,
        Blend::Screen => BlendMode::Screen,
        Blend::Overlay => BlendMode::Overlay,
        Blend::Darken => BlendMode::Darken,
        Blend::Lighten => BlendMode::Lighten,
        Blend::ColorDodge => BlendMode::ColorDodge,
        Blend::ColorBurn => BlendMode::ColorBurn,
        Blend::HardLight => BlendMode::HardLight,
        Blend::SoftLight => BlendMode::SoftLight,
        Blend::Difference => BlendMode::Difference,
        Blend::Exclusion => BlendMode::Exclusion,
        Blend::Hue => BlendMode::Hue,
        Blend::Saturation => BlendMode::Saturation,
        Blend::Color => BlendMode::Color,
        Blend::Luminosity => BlendMode::Luminosity,
        _ => BlendMode::SourceOver,
    }
}
