//! The rarer blend modes.

use multiplane::{Blend, Paint};
use multiplane_raster::{Blender, Rgba8888};

use crate::{hsl, separable};

/// Draws the blend modes that the compositor lacks.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct SkiaBlender {}

impl Blender<Rgba8888> for SkiaBlender {
    fn supports(&self, blend: Blend) -> bool {
        separable::mode(blend).is_some() || hsl::mix(blend).is_some()
    }

    fn blend(&mut self, pixels: &mut [[u8; 4]], coverage: &[u8], paint: Paint) {
        if let Some(mode) = separable::mode(paint.blend()) {
            separable::blend(mode, pixels, coverage, paint.color());
        } else if let Some(mix) = hsl::mix(paint.blend()) {
            hsl::blend(mix, pixels, coverage, paint.color());
        }
    }
}
