use crate::Error;
use crate::limits::{MAX_MASK_SIDE, MAX_ZOOM, MIN_ZOOM};

/// How large masks are baked. Past its largest mask a stamp is magnified, and grows soft.
///
/// ```
/// let handheld = multiplane::MaskQuality::new().with_sharp_zoom(1.0)?.with_largest_side(96)?;
/// # Ok::<(), multiplane::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MaskQuality {
    sharp_zoom: f64,
    largest_side: u32,
}

impl MaskQuality {
    /// The default: sharp up to zoom 2, with sides of up to 2,048 texels.
    pub const fn new() -> Self {
        Self {
            sharp_zoom: 2.0,
            largest_side: 2048,
        }
    }

    /// Sets the zoom up to which stamps stay sharp. Memory grows with its square.
    ///
    /// # Errors
    /// Unless it lies from [`MIN_ZOOM`] to [`MAX_ZOOM`].
    pub fn with_sharp_zoom(self, zoom: f64) -> Result<Self, Error> {
        Error::check("the sharp zoom", zoom, MIN_ZOOM..=MAX_ZOOM)?;
        Ok(Self {
            sharp_zoom: zoom,
            ..self
        })
    }

    /// Caps the side of a stamp's box in any mask, in texels.
    ///
    /// # Errors
    /// Unless it lies from 2 to [`MAX_MASK_SIDE`].
    pub fn with_largest_side(self, side: u32) -> Result<Self, Error> {
        Error::check(
            "the largest mask side",
            side.into(),
            2.0..=MAX_MASK_SIDE.into(),
        )?;
        Ok(Self {
            largest_side: side,
            ..self
        })
    }

    /// What a tool tries in turn, until the masks fit: this at `zoom`, and then at each half of that
    /// which is sharper than this.
    #[doc(hidden)]
    pub fn sharper_up_to(self, zoom: f64) -> impl Iterator<Item = Self> {
        core::iter::successors(Some(zoom.min(MAX_ZOOM)), |zoom| Some(zoom / 2.0))
            .take_while(move |&zoom| zoom > self.sharp_zoom)
            .map(move |sharp_zoom| Self { sharp_zoom, ..self })
    }

    /// The zoom up to which stamps stay sharp.
    pub const fn sharp_zoom(&self) -> f64 {
        self.sharp_zoom
    }

    /// The cap on the side of a stamp's box in any mask, in texels.
    pub const fn largest_side(&self) -> u32 {
        self.largest_side
    }
}

impl Default for MaskQuality {
    fn default() -> Self {
        Self::new()
    }
}
