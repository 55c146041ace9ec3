//! The flat shapes that families are made of.

use core::fmt;

use crate::image::times;

/// The side of the box that outlines are drawn in.
pub(super) const BOX: f32 = 100.0;

/// One variant of a family: a flat shape in a 100 x 100 box. What lies outside the box is cut off.
#[derive(Clone, Copy, Debug)]
pub struct Shape<'a>(pub(super) Source<'a>);

#[derive(Clone, Copy, Debug)]
pub(super) enum Source<'a> {
    Outline(Outline<'a>),
    Image(ShapeImage<'a>),
    /// An outline for each ink, and the ink that is being baked. The first stands for them all.
    Inks(&'a [&'a [Segment]], u8),
}

/// How an outline's coverage joins that of the outlines before it.
pub(super) type Merge = fn(u8, u8) -> u8;

impl Source<'_> {
    /// The number of outlines or images that are drawn in turn to make it.
    pub(super) fn part_count(self) -> usize {
        match self {
            Self::Inks(paths, ink) => paths.len().saturating_sub(ink.into()).max(1),
            _ => 1,
        }
    }

    /// The first ink is the whole silhouette, and any other is what the later inks leave of it.
    pub(super) fn part(self, nth: usize) -> (Self, Option<Merge>) {
        let Self::Inks(paths, ink) = self else {
            return (self, None);
        };
        let path = paths
            .get(usize::from(ink) + nth)
            .copied()
            .unwrap_or_default();
        // A sum leaves no seam where two inks abut.
        let merge: Merge = if ink == 0 {
            u8::saturating_add
        } else {
            |own, later| times(own, !later)
        };
        (
            Self::Outline(Outline::Path(path)),
            (nth > 0).then_some(merge),
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Outline<'a> {
    Path(&'a [Segment]),
    Drawn(fn(&mut Pen<'_>, u32), u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ShapeImage<'a> {
    pub(super) width: u32,
    pub(super) height: u32,
    /// A byte for each pixel, or four if it is in colour.
    pub(super) bytes: &'a [u8],
    pub(super) is_color: bool,
    /// The premultiplied channel that is being baked.
    pub(super) channel: u8,
    /// The ink that is being baked, if its channels are the shares of inks.
    ink: u8,
    /// Whether it is baked texel for pixel.
    pub(super) is_exact: bool,
}

/// The last of a colour's channels, and the only one of coverage.
pub(super) const ALPHA: u8 = 3;

impl ShapeImage<'_> {
    pub(super) const fn pixel_bytes(&self) -> usize {
        if self.is_color { 4 } else { 1 }
    }

    /// The channel's value at the `nth` pixel.
    #[inline]
    pub(super) fn ink(&self, nth: usize) -> u8 {
        match (self.is_color, self.channel) {
            (false, _) => self.bytes[nth],
            (_, ALPHA) => self.bytes[4 * nth + 3],
            (_, channel) => times(
                self.bytes[4 * nth + usize::from(channel)],
                self.bytes[4 * nth + 3],
            ),
        }
    }
}

impl<'a> Shape<'a> {
    /// An outline, filled by the non-zero rule. Open contours are closed.
    pub const fn path(segments: &'a [Segment]) -> Self {
        Self(Source::Outline(Outline::Path(segments)))
    }

    /// An outline for each of its family's [inks](crate::Family::with_inks), in order. A later ink lies
    /// over an earlier one, and an ink that the shape lacks has no segments.
    pub const fn paths(inks: &'a [&'a [Segment]]) -> Self {
        Self(Source::Inks(inks, 0))
    }

    /// What shows of one ink. The first stands for the whole silhouette.
    pub(super) const fn ink(mut self, ink: u8) -> Self {
        match &mut self.0 {
            Source::Inks(_, own) => *own = ink,
            Source::Image(image) if image.is_color => image.ink = ink,
            _ if ink > 0 => return Self::path(&[]),
            _ => {}
        }
        self
    }

    /// The outline of each ink, if it was made by [`paths`](Self::paths).
    pub const fn ink_paths(&self) -> Option<&'a [&'a [Segment]]> {
        match self.0 {
            Source::Inks(paths, _) => Some(paths),
            _ => None,
        }
    }

    /// An outline that `draw` traces when it is given `variant`, so that one function can make a
    /// whole family. It is called several times, and must trace the same outline each time.
    ///
    /// ```
    /// use multiplane::{Pen, Shape};
    ///
    /// fn spike(pen: &mut Pen, variant: u32) {
    ///     pen.polygon(&[[30.0, 100.0], [50.0, 10.0 * variant as f32], [70.0, 100.0]]);
    /// }
    /// const SPIKES: [Shape; 2] = [Shape::drawn(spike, 0), Shape::drawn(spike, 4)];
    /// ```
    pub const fn drawn(draw: fn(&mut Pen<'_>, u32), variant: u32) -> Self {
        Self(Source::Outline(Outline::Drawn(draw, variant)))
    }

    /// An image of `width * height` bytes, row by row, where 255 is solid. It keeps its proportions
    /// and is centred, with its longer side filling the box.
    pub const fn coverage(width: u32, height: u32, coverage: &'a [u8]) -> Self {
        Self(Source::Image(ShapeImage {
            width,
            height,
            bytes: coverage,
            is_color: false,
            channel: ALPHA,
            ink: 0,
            is_exact: false,
        }))
    }

    /// As [`coverage`](Self::coverage), for an image that keeps its colours. Each pixel is red,
    /// green, blue and straight alpha. Any other variants of its family are white.
    pub const fn color(width: u32, height: u32, rgba: &'a [u8]) -> Self {
        Self(Source::Image(ShapeImage {
            width,
            height,
            bytes: rgba,
            is_color: true,
            channel: ALPHA,
            ink: 0,
            is_exact: false,
        }))
    }

    pub(super) const fn is_color(&self) -> bool {
        matches!(self.0, Source::Image(ShapeImage { is_color: true, .. }))
    }

    /// The width and height in pixels, if it has any.
    pub(super) const fn size(&self) -> Option<[u32; 2]> {
        match self.0 {
            Source::Image(image) => Some([image.width, image.height]),
            Source::Outline(_) | Source::Inks(..) => None,
        }
    }

    /// One channel of it, perhaps to be baked texel for pixel.
    pub(super) const fn plane(mut self, channel: u8, is_exact: bool) -> Self {
        if let Source::Image(image) = &mut self.0 {
            (image.channel, image.is_exact) = (
                if image.ink > 0 {
                    image.ink - 1
                } else {
                    channel
                },
                is_exact,
            );
        }
        self
    }

    /// Gives `sink` each step of the outline, for a host that draws the shape itself. An image has
    /// none.
    pub fn trace(&self, mut sink: impl FnMut(Segment)) {
        for part in 0..self.0.part_count() {
            if let (Source::Outline(outline), _) = self.0.part(part) {
                outline.trace(&mut sink);
            }
        }
    }
}

impl Outline<'_> {
    pub(super) fn trace(self, sink: &mut dyn FnMut(Segment)) {
        match self {
            Self::Path(segments) => segments.iter().copied().for_each(sink),
            Self::Drawn(draw, variant) => draw(&mut Pen { sink }, variant),
        }
    }
}

/// One step of an outline. Points are `[x, y]`, with y growing downward.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Segment {
    /// Starts a contour.
    Move([f32; 2]),
    /// A straight line to a point.
    Line([f32; 2]),
    /// A quadratic curve: its control point, then its end.
    Quad([f32; 2], [f32; 2]),
    /// A cubic curve: its two control points, then its end.
    Cubic([f32; 2], [f32; 2], [f32; 2]),
    /// A straight line back to the contour's start.
    Close,
}

/// What a [`Shape::drawn`] function traces with.
///
/// Contours that wind the same way unite. One that winds the other way cuts a hole.
pub struct Pen<'a> {
    sink: &'a mut dyn FnMut(Segment),
}

impl Pen<'_> {
    /// Starts a contour.
    pub fn move_to(&mut self, point: [f32; 2]) {
        (self.sink)(Segment::Move(point));
    }

    /// Draws a straight line.
    pub fn line_to(&mut self, end: [f32; 2]) {
        (self.sink)(Segment::Line(end));
    }

    /// Draws a quadratic curve.
    pub fn quad_to(&mut self, control: [f32; 2], end: [f32; 2]) {
        (self.sink)(Segment::Quad(control, end));
    }

    /// Draws a cubic curve.
    pub fn cubic_to(&mut self, first: [f32; 2], second: [f32; 2], end: [f32; 2]) {
        (self.sink)(Segment::Cubic(first, second, end));
    }

    /// Ends the contour with a line back to its start.
    pub fn close(&mut self) {
        (self.sink)(Segment::Close);
    }

    /// Draws a closed contour through `points`.
    pub fn polygon(&mut self, points: &[[f32; 2]]) {
        let Some((&first, rest)) = points.split_first() else {
            return;
        };
        self.move_to(first);
        rest.iter().for_each(|&point| self.line_to(point));
        self.close();
    }
}

impl fmt::Debug for Pen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pen").finish_non_exhaustive()
    }
}
