//! The rarer blend modes, through tiny-skia's own pipeline.

use multiplane::{Blend, Paint};
use multiplane_raster::{Blender, Rgba8888};
use tiny_skia::{BlendMode, Mask, PixmapMut, Rect, Transform};

use crate::hsl;

/// tiny-skia draws nothing through a mask of another size than the pixmap's, so every run is
/// blended in a pixmap of this one width.
const WIDTH: usize = 128;

/// Draws the blend modes that the compositor lacks.
#[derive(Debug)]
pub struct SkiaBlender {
    mask: Mask,
}

impl Default for SkiaBlender {
    fn default() -> Self {
        Self {
            mask: Mask::new(WIDTH as u32, 1).expect("the size is not empty"),
        }
    }
}

impl Blender<Rgba8888> for SkiaBlender {
    fn supports(&self, blend: Blend) -> bool {
        mode(blend).is_some() || hsl::mix(blend).is_some()
    }

    fn blend(&mut self, pixels: &mut [[u8; 4]], coverage: &[u8], paint: Paint) {
        if let Some(mix) = hsl::mix(paint.blend()) {
            return hsl::blend(mix, pixels, coverage, paint.color());
        }
        let Some(blend_mode) = mode(paint.blend()) else {
            return;
        };
        let color = paint.color();
        let mut paint = tiny_skia::Paint {
            blend_mode,
            anti_alias: false,
            force_hq_pipeline: true,
            ..Default::default()
        };
        paint.set_color_rgba8(color.r, color.g, color.b, color.a);

        for (pixels, coverage) in pixels.chunks_mut(WIDTH).zip(coverage.chunks(WIDTH)) {
            let mut row = [[0; 4]; WIDTH];
            row[..pixels.len()].copy_from_slice(pixels);
            self.mask.data_mut()[..coverage.len()].copy_from_slice(coverage);
            let pixmap = PixmapMut::from_bytes(row.as_flattened_mut(), WIDTH as u32, 1);
            if let Some((mut pixmap, run)) =
                pixmap.zip(Rect::from_xywh(0.0, 0.0, pixels.len() as f32, 1.0))
            {
                pixmap.fill_rect(run, &paint, Transform::identity(), Some(&self.mask));
            }
            pixels.copy_from_slice(&row[..pixels.len()]);
        }
    }
}

fn mode(blend: Blend) -> Option<BlendMode> {
    Some(match blend {
        Blend::Overlay => BlendMode::Overlay,
        Blend::Darken => BlendMode::Darken,
        Blend::Lighten => BlendMode::Lighten,
        Blend::ColorDodge => BlendMode::ColorDodge,
        Blend::ColorBurn => BlendMode::ColorBurn,
        Blend::HardLight => BlendMode::HardLight,
        Blend::SoftLight => BlendMode::SoftLight,
        Blend::Difference => BlendMode::Difference,
        Blend::Exclusion => BlendMode::Exclusion,
        _ => return None,
    })
}
