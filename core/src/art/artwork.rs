//! What a layer asks to have baked, and how finely the host wants it.

use super::mask::MaskStyle;
use crate::limits::{MAX_BLUR_RATIO, MAX_MASK_SIDE, MAX_STAMP_SIZE, MAX_ZOOM, MIN_ZOOM};
use crate::linked::Linked;
use crate::system::ColorCode;
use crate::{Coloring, Error, Family, Filter, Shape};

/// The masks that a layer stamps with: a family under one blur, up to one size.
#[derive(Clone, Copy, Debug)]
pub struct Artwork<'a> {
    family: &'a Family<'a>,
    blur_px: f64,
    largest: f64,
    /// Set for pixel art.
    nearest: Option<Linked<ColorCode>>,
}

impl<'a> Artwork<'a> {
    /// The family's variants, unblurred, up to the family's largest size.
    pub const fn new(family: &'a Family<'a>) -> Self {
        Self {
            family,
            blur_px: 0.0,
            largest: family.size()[1],
            nearest: None,
        }
    }

    /// Sets the Gaussian sigma for a stamp of the family's largest size. It scales with the stamp.
    #[must_use]
    pub const fn with_blur(self, blur_px: f64) -> Self {
        Self { blur_px, ..self }
    }

    /// Sets the largest side that the layer draws a stamp at, in world units.
    #[must_use]
    pub const fn with_largest(self, side: f64) -> Self {
        Self {
            largest: side,
            ..self
        }
    }

    /// Sets how stamps are sampled. Under [`Filter::Nearest`] the art is baked at its own size, and
    /// upright stamps land on whole pixels, at whole multiples of that.
    #[must_use]
    pub const fn with_filter(self, filter: Filter) -> Self {
        self.with_nearest(match filter {
            Filter::Smooth => None,
            Filter::Nearest => Some(ColorCode::LINKED),
        })
    }

    pub(crate) const fn with_nearest(self, nearest: Option<Linked<ColorCode>>) -> Self {
        Self { nearest, ..self }
    }

    /// What [`Layer::coloring`](crate::Layer::coloring) must give for this artwork, at the least.
    pub fn coloring(&self) -> Option<Coloring<'a>> {
        let pixel_art = |code| Coloring::linked(code).with_filter(Filter::Nearest);
        Coloring::of_stamps(self.nearest.map(pixel_art), self.family)
    }

    pub(super) const fn style(&self) -> MaskStyle {
        MaskStyle::new(self.family.is_color(), self.nearest.is_some())
    }

    /// The family.
    pub const fn family(&self) -> &'a Family<'a> {
        self.family
    }

    pub(crate) const fn largest(&self) -> f64 {
        self.largest
    }

    /// Sigma as a share of the stamp's side.
    pub(crate) const fn blur_ratio(&self) -> f64 {
        self.blur_px / self.family.size()[1]
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        self.family.validate()?;
        Error::check(
            "blur_px",
            self.blur_px,
            0.0..=self.family.size()[1] * MAX_BLUR_RATIO,
        )?;
        Error::check(
            "the largest stamp's side",
            self.largest,
            0.0..=MAX_STAMP_SIZE,
        )
    }

    /// The side of the box in the largest mask, in texels. It is even, so that the box's edges and
    /// centre all lie between texels.
    pub(super) fn top_side(&self, quality: MaskQuality) -> u32 {
        if self.nearest.is_some() {
            let sizes = self.family.shapes().iter().filter_map(Shape::size);
            let longest = sizes
                .flatten()
                .max()
                .unwrap_or(self.family.size()[1] as u32);
            return longest.clamp(1, MAX_MASK_SIDE).next_multiple_of(2);
        }
        // Once sigma spans two texels, a finer mask holds no more detail than magnifying gives.
        // Small masks are cheap and are magnified the most, so they go on to eight.
        let side_at_sigma = |texels: f64| texels / self.blur_ratio().abs();
        let enough = side_at_sigma(2.0).max(side_at_sigma(8.0).min(128.0));
        let wanted = (self.largest * quality.sharp_zoom).min(enough);
        (libm::ceil(wanted / 2.0) as u32).clamp(1, quality.largest_side / 2) * 2
    }

    /// Bakes the masks into the form that [`Biome::with_masks`](crate::Biome::with_masks) takes.
    ///
    /// # Errors
    /// If a shape or a size is past a [limit](crate::limits).
    #[cfg(feature = "alloc")]
    pub fn bake(&self, quality: MaskQuality) -> Result<alloc::vec::Vec<u8>, Error> {
        self.validate()?;
        let plan = super::Plan::new(self, quality)?;
        super::Footprint::of([&plan])?;
        let mut atlas = alloc::vec![0; plan.bytes];
        super::bake::bake(self, &plan, &mut atlas, &mut alloc::vec![0; plan.scratch]);
        Ok(atlas)
    }

    /// As [`bake`](Self::bake), in baked format 2: a sixth to a quarter of the bytes, at sixteen
    /// levels of coverage. Masks in colour and pixel art are not packed.
    ///
    /// # Errors
    /// As for `bake`, or if edges pass through more than 65,535 cells of 4 x 4 texels in one mask.
    #[cfg(feature = "alloc")]
    pub fn bake_packed(&self, quality: MaskQuality) -> Result<alloc::vec::Vec<u8>, Error> {
        let plain = self.bake(quality)?;
        match super::Atlas::new(&plain).filter(|_| self.style() == MaskStyle::PLAIN) {
            Some(atlas) => super::pack::atlas(&atlas),
            None => Ok(plain),
        }
    }
}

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
