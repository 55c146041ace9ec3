//! What a layer asks to have baked.

use super::atlas::PixelArtOps;
use super::bake::{BakeInput, Halo};
use super::mask::MaskStyle;
use super::pixel_art::PIXEL_ART_OPS;
use crate::limits::{MAX_BLUR_RATIO, MAX_STAMP_SIZE};
use crate::linked::Linked;
use crate::{Error, Family, Filter};

/// The masks that a layer stamps with: a family under one blur, up to one size.
#[derive(Clone, Copy, Debug)]
pub struct Artwork<'a> {
    family: &'a Family<'a>,
    blur_px: f64,
    largest: f64,
    /// Set for pixel art.
    pub(crate) nearest: Option<Linked<PixelArtOps>>,
    pub(crate) halo: Option<Halo>,
}

impl<'a> Artwork<'a> {
    /// The family's variants, unblurred, up to the family's largest size.
    pub const fn new(family: &'a Family<'a>) -> Self {
        Self {
            family,
            blur_px: 0.0,
            largest: family.size()[1],
            nearest: None,
            halo: None,
        }
    }

    /// Sets the Gaussian sigma for a stamp of the family's largest size. It scales with the stamp.
    #[must_use]
    pub const fn with_blur(self, blur_px: f64) -> Self {
        Self { blur_px, ..self }
    }

    /// Adds masks for a [glow](crate::Coloring::with_glow): one ink of each shape, under a second blur.
    #[must_use]
    pub const fn with_halo(mut self, ink: usize, sigma: f64) -> Self {
        let margin = (4.0 * 65_536.0 * sigma / self.family.size()[1]) as i32;
        self.halo = Some(Halo {
            ink: ink as u8,
            sigma,
            margin,
        });
        self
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
        let nearest = match filter {
            Filter::Smooth => None,
            Filter::Nearest => Some(PIXEL_ART_OPS),
        };
        Self { nearest, ..self }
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
        if self.nearest.is_some() && self.blur_px > 0.0 {
            return Err(Error::invalid("blur_px", "be 0 under the nearest filter"));
        }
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

    /// Checks masks that were baked ahead of time against this artwork.
    pub(crate) fn check_masks(&self, bytes: &[u8]) -> Result<(), Error> {
        let (shapes, inks) = (self.family.shape_count(), self.family.ink_count());
        let atlas = super::Atlas::checked(bytes, shapes * inks, self.style())?;
        if self.halo.is_some() {
            let bytes = atlas.halo().map_or(&[][..], |halo| halo.bytes());
            super::Atlas::checked(bytes, shapes, MaskStyle::PLAIN)?;
        }
        Ok(())
    }

    #[inline(never)]
    pub(crate) fn bake_input(&self) -> BakeInput<'a> {
        BakeInput {
            shapes: self.family.shapes(),
            planner: self.family.planner(),
            family_side: self.family.size()[1],
            blur_px: self.blur_px,
            largest: self.largest,
            style: self.style(),
            inks: 0..self.family.ink_count() as u8,
            has_inks: self.family.ink_count() > 1,
            halo: self.halo,
        }
    }

    /// Bakes the masks into the form that [`Biome::with_masks`](crate::Biome::with_masks) takes.
    ///
    /// # Errors
    /// If a shape or a size is past a [limit](crate::limits).
    #[cfg(feature = "alloc")]
    pub fn bake(&self, quality: crate::MaskQuality) -> Result<alloc::vec::Vec<u8>, Error> {
        self.validate()?;
        let input = self.bake_input();
        let plan = super::BakePlan::new(&input, quality)?;
        super::Footprint::of([&plan])?;
        let mut atlas = alloc::vec![0; plan.bytes];
        super::bake::bake(&input, &plan, &mut atlas, &mut alloc::vec![0; plan.scratch]);
        Ok(atlas)
    }

    /// As [`bake`](Self::bake), in baked format 2: a sixth to a quarter of the bytes, at sixteen
    /// levels of coverage. Masks in colour, pixel art and glows are not packed.
    ///
    /// # Errors
    /// As for `bake`, or if edges pass through more than 65,535 cells of 4 x 4 texels in one mask.
    #[cfg(feature = "alloc")]
    pub fn bake_packed(&self, quality: crate::MaskQuality) -> Result<alloc::vec::Vec<u8>, Error> {
        let plain = self.bake(quality)?;
        match super::Atlas::new(&plain).filter(|_| self.style() == MaskStyle::PLAIN) {
            Some(atlas) => {
                // Sixteen levels would turn a glow into rings.
                let halo = atlas.halo().map_or(&[][..], |halo| halo.bytes());
                Ok([&super::pack::atlas(&atlas)?, halo].concat())
            }
            None => Ok(plain),
        }
    }
}
