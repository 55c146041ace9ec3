//! The one rule for fitting a scene to a window, which the command and the web share.

use crate::limits::{MAX_ZOOM, MIN_ZOOM};
use crate::{Biome, Layer};

impl Biome<'_> {
    /// The [scale](crate::View::with_scale) at which the scene's [design height](Self::design_height)
    /// fills a view this many pixels high, or 1 if it has none.
    ///
    /// A scene with any pixel art gets the next whole scale up, which keeps its pixels square and
    /// shows nothing beyond what was composed. Under three quarters of its size, it is reduced.
    ///
    /// ```
    /// use multiplane::{View, biomes};
    ///
    /// let view = View::new(3840, 2160)?.with_scale(biomes::SUNRISE.fitted_scale(2160))?;
    /// assert_eq!(view.scale(), 2.0);
    /// # Ok::<(), multiplane::Error>(())
    /// ```
    pub fn fitted_scale(&self, pixels: u32) -> f64 {
        let Some(units) = self.design_height() else {
            return 1.0;
        };
        let scale = (f64::from(pixels) / units).clamp(MIN_ZOOM, MAX_ZOOM);
        let is_whole = scale > 0.75 && self.layers().iter().copied().any(is_pixel_art);
        if is_whole { libm::ceil(scale) } else { scale }
    }
}

fn is_pixel_art(layer: &dyn Layer) -> bool {
    layer.coloring().is_some_and(|coloring| coloring.is_nearest)
}
