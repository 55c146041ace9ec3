//! What the core asks of a backend.

mod animation;
mod buffer;
mod cover;
mod effects;
mod feature;
mod fill;
mod images;
mod stamp;

pub use animation::Animation;
pub use buffer::{Buffer, BufferId, Paint};
pub use cover::{Cover, Coverage, CoverageTile, unite};
pub use effects::{Effect, Effects, Rotation};
pub(crate) use effects::{Kind, Ripple};
pub use feature::Feature;
pub use fill::Fill;
pub(crate) use images::FindImage;
pub use images::Images;
pub use stamp::{Pose, Stamp};

use crate::{Blend, Rect, Tiling};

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

    /// Merges a turned and scaled mask into the open buffer, as [`unite`] does. In a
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

    /// Comes in place of [`begin`](Self::begin) for a layer whose stamps play frames. Its `buffer` has
    /// no content, so by default it is all painted again. A canvas that wraps another should pass this on.
    fn begin_animated(&mut self, buffer: &Buffer<'_>, animation: &Animation<'_>) -> Option<Rect> {
        let _ = animation;
        self.begin(buffer)
    }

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
    /// caller is told. A canvas that wraps another should pass this on.
    fn can(&self, feature: Feature) -> bool {
        let _ = feature;
        false
    }

    /// Comes before the commands of one [`draw`](crate::Parallax::draw) or
    /// [`draw_slot`](crate::Parallax::draw_slot). The host cannot see the screen until the batch
    /// ends, so a canvas may put off its fills and blits, and do them together.
    fn begin_batch(&mut self) {}

    /// Comes after those commands. Whatever was put off must now be drawn.
    fn end_batch(&mut self) {}

    /// Comes in the place of [`end_batch`](Self::end_batch) if the batch may have had
    /// [direct images](Buffer::image). A canvas that wraps another should pass this on.
    fn end_batch_with(&mut self, images: Images<'_>) {
        let _ = images;
        self.end_batch();
    }
}

/// A feature that a layer in colour, or one with stamps of pixel art, needs and the canvas lacks.
pub(crate) fn lacking_for_color(
    canvas: &dyn Canvas2d,
    is_color: bool,
    has_pixel_stamps: bool,
) -> Option<Feature> {
    let needs = [
        (Feature::Color, is_color),
        (Feature::Nearest, has_pixel_stamps),
    ];
    let lacks = |&(feature, is_needed): &(Feature, bool)| is_needed && !canvas.can(feature);
    needs.into_iter().find(lacks).map(|(feature, _)| feature)
}

/// Runs the canvas's side of one layer, calling `paint` for each region that it asks for.
pub(crate) fn draw_buffer(
    canvas: &mut dyn Canvas2d,
    buffer: &Buffer<'_>,
    paint: impl FnMut(&mut dyn Canvas2d, Rect),
) {
    let first = canvas.begin(buffer);
    draw_regions(canvas, buffer, first, paint);
}

/// The same for a buffer that is open, from the region that the canvas asked for `next`.
pub(crate) fn draw_regions(
    canvas: &mut dyn Canvas2d,
    buffer: &Buffer<'_>,
    mut next: Option<Rect>,
    mut paint: impl FnMut(&mut dyn Canvas2d, Rect),
) {
    while let Some(region) = next {
        if let Some(region) = region.intersect(buffer.reach()) {
            paint(canvas, region);
        }
        next = canvas.next_region(buffer);
    }
    canvas.blit(buffer);
}
