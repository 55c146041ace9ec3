//! What the core asks of a backend.

mod buffer;
mod buffer_id;
mod cover;
mod effects;
mod field;
mod fill;
mod images;
mod mapping;
mod paint;
mod scroll;
mod stamp;
mod wrapper;

pub(crate) use buffer::AnimatedStamps;
pub use buffer::{Animation, Buffer};
pub use buffer_id::BufferId;
pub use cover::{Cover, Coverage, CoverageTile, unite};
pub use effects::{Effect, Effects, Ripple, Rotation};
pub(crate) use effects::{Kind, integers};
pub use field::{Field, NoiseLevels};
pub use fill::Fill;
pub use images::Images;
pub use mapping::TexelMapping;
pub use paint::Paint;
pub use scroll::ScrollPosition;
pub use stamp::Stamp;
pub use wrapper::Wrapper;

use crate::{Blend, ErrorKind, Feature, Rect, Tiling};

/// A surface that backdrops can be drawn on.
///
/// A layer is painted into a buffer of coverage (one alpha value a pixel), and the buffer is then
/// blitted in one colour. For each layer the calls are [`begin`](Self::begin); any number of
/// [`stamp`](Self::stamp) and [`cover`](Self::cover); [`next_region`](Self::next_region), with more
/// painting each time that it names a region; and [`blit`](Self::blit).
///
/// The canvas chooses the regions. A plain one asks for the whole buffer each time. One that keeps
/// buffers asks only for what scrolled into view, and one with little memory asks strip by strip.
/// Commands may reach beyond the region, and the canvas clips them to it.
///
/// A canvas that passes commands on to another implements [`Wrapper`] instead.
///
/// Here is a whole canvas, which measures how much painting a backdrop takes:
///
/// ```
/// use multiplane::{Buffer, Canvas2d, Cover, Fill, Rect, Stamp};
///
/// struct Meter {
///     pixels: u32,
/// }
///
/// impl Meter {
///     fn count(&mut self, area: Rect) {
///         self.pixels += area.width() * area.height();
///     }
/// }
///
/// impl Canvas2d for Meter {
///     fn fill(&mut self, fill: &Fill) {
///         self.count(fill.area());
///     }
///     fn begin(&mut self, buffer: &Buffer) -> Option<Rect> {
///         Some(buffer.bounds())
///     }
///     fn stamp(&mut self, stamp: &Stamp) {
///         self.count(stamp.bounds());
///     }
///     fn cover(&mut self, cover: &Cover) {
///         self.count(cover.area());
///     }
///     fn blit(&mut self, buffer: &Buffer) {
///         self.count(buffer.target());
///     }
/// }
/// ```
pub trait Canvas2d {
    /// Draws a solid or graded rectangle over the screen.
    fn fill(&mut self, fill: &Fill);

    /// Opens a layer's buffer. Returns the first region of [`Buffer::bounds`] that needs painting,
    /// cleared to no coverage, or `None` if none does.
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect>;

    /// Merges a turned and scaled mask into the open buffer, as [`unite`] does, unless it
    /// [erases](Stamp::erases). In a
    /// [buffer of colour](Buffer::is_color), its [colours](crate::Mask::colors) go under what is
    /// there: `old + new * (1 - old alpha)`.
    fn stamp(&mut self, stamp: &Stamp<'_>);

    /// Merges a rectangle of computed coverage into the open buffer, as [`unite`] does.
    fn cover(&mut self, cover: &Cover<'_>);

    /// Writes an image's pixels into the open [buffer of colour](Buffer::is_color), where nothing
    /// has been painted. Only a canvas that has [`Feature::Color`] is sent any.
    fn image(&mut self, tiling: &Tiling<'_>) {
        let _ = tiling;
    }

    /// Draws the open buffer over the screen, and closes it.
    fn blit(&mut self, buffer: &Buffer<'_>);

    /// Ends the region being painted. Returns the next one, cleared, or `None` if that was the last.
    fn next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let _ = buffer;
        None
    }

    /// Whether [`blit`](Self::blit) can draw this mode. A layer that uses any other is left out,
    /// and the caller is told.
    fn supports(&self, blend: Blend) -> bool {
        blend.is_portable()
    }

    /// Whether the canvas has a feature. A layer that needs one that it lacks is left out, and the
    /// caller is told.
    fn can(&self, feature: Feature) -> bool {
        let _ = feature;
        false
    }

    /// Comes before the commands of one [`draw`](crate::Parallax::draw) or
    /// [`draw_slot`](crate::Parallax::draw_slot). The host cannot see the screen until the batch
    /// ends, so a canvas may defer its fills and blits, and do them together.
    fn begin_batch(&mut self) {}

    /// Comes after those commands. Whatever was deferred must now be drawn.
    fn end_batch(&mut self) {}
}

/// Checks that a canvas can draw a buffer. `pixel_art` and `packed` describe the masks of its stamps.
pub(crate) fn check_support(
    canvas: &dyn Canvas2d,
    buffer: &Buffer<'_>,
    [pixel_art, packed]: [bool; 2],
) -> Result<(), ErrorKind> {
    use Feature::*;
    if !canvas.supports(buffer.paint.blend) {
        return Err(ErrorKind::UnsupportedBlend(buffer.paint.blend));
    }
    let need = |feature, is_needed: bool| match is_needed && !canvas.can(feature) {
        true => Err(ErrorKind::UnsupportedFeature(feature)),
        false => Ok(()),
    };
    need(Color, buffer.is_color)?;
    need(Erasing, buffer.has_erasers)?;
    need(Nearest, pixel_art)?;
    need(PackedMasks, packed)?;
    buffer.effects.map_or(Ok(()), |effects| {
        let mut features = [Gradient, Rim, Wave, Reflection, Rotation].into_iter();
        features.try_for_each(|feature| need(feature, effects.uses(feature)))
    })
}

/// Runs the canvas's side of one layer, calling `paint` for each region that it asks for.
pub(crate) fn draw_buffer(
    canvas: &mut dyn Canvas2d,
    buffer: &Buffer<'_>,
    mut paint: impl FnMut(&mut dyn Canvas2d, Rect),
) {
    let mut next = canvas.begin(buffer);
    while let Some(region) = next {
        if let Some(region) = region.intersect(buffer.reach()) {
            paint(canvas, region);
        }
        next = canvas.next_region(buffer);
    }
    canvas.blit(buffer);
}
