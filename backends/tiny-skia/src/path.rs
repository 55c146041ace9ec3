use multiplane::Segment;
use tiny_skia::{Path, PathSegment, Point};

/// The outline of a path drawn in a 100 x 100 box, for [`Shape::path`](multiplane::Shape::path).
///
/// ```
/// use multiplane::{Family, Shape};
/// use multiplane_tiny_skia::{segments, tiny_skia::PathBuilder};
///
/// let disc = segments(&PathBuilder::from_circle(50.0, 50.0, 48.0).unwrap());
/// let shapes = [Shape::path(&disc)];
/// assert_eq!(Family::new("bubbles", 2.0, [8.0, 40.0], &shapes).validate(), Ok(()));
/// ```
pub fn segments(path: &Path) -> Vec<Segment> {
    let point = |point: Point| [point.x, point.y];
    let convert = |segment| match segment {
        PathSegment::MoveTo(to) => Segment::Move(point(to)),
        PathSegment::LineTo(to) => Segment::Line(point(to)),
        PathSegment::QuadTo(control, to) => Segment::Quad(point(control), point(to)),
        PathSegment::CubicTo(first, second, to) => {
            Segment::Cubic(point(first), point(second), point(to))
        }
        PathSegment::Close => Segment::Close,
    };
    path.segments().map(convert).collect()
}
