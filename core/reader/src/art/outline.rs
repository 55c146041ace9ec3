//! SVG path data.

use multiplane::limits::{MAX_PATH_COORDINATE, MAX_PATH_SEGMENTS};
use multiplane::{Error, Segment};
use svgtypes::{PathParser, PathSegment, SimplePathSegment, SimplifyingPathParser};

use super::Cause;

/// A path within the limits, with absolute points and no arcs.
pub(crate) struct Outline(Vec<Segment>);

impl Outline {
    pub(crate) fn parse(data: &str) -> Result<Self, Cause> {
        vet_path_data(data, MAX_PATH_COORDINATE)?;
        if let Some(fault) = PathParser::from(data).find_map(Result::err) {
            return Err(format!("the path data is malformed: {fault}").into());
        }
        let mut segments = Vec::new();
        for segment in SimplifyingPathParser::from(data) {
            segments.push(convert(segment?)?);
            let (count, most) = (segments.len() as f64, MAX_PATH_SEGMENTS as f64);
            Error::check("the number of path segments", count, 0.0..=most)?;
        }
        let draws = |segment: &Segment| !matches!(segment, Segment::Move(_) | Segment::Close);
        if !segments.iter().any(draws) {
            return Err("the path draws nothing".into());
        }
        Ok(Self(segments))
    }

    pub(crate) fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// Whether a point on the outline lies well outside the 100 x 100 box.
    pub(crate) fn leaves_box(&self) -> bool {
        self.0.iter().any(|segment| match segment {
            Segment::Move(end)
            | Segment::Line(end)
            | Segment::Quad(_, end)
            | Segment::Cubic(_, _, end) => end.iter().any(|along| !(-1.0..=101.0).contains(along)),
            _ => false,
        })
    }
}

/// Refuses data that the simplifying parser could not finish: it cuts an arc into more pieces the
/// larger it is, and recurses for each command in a row that draws nothing.
pub fn vet_path_data(data: &str, reach: f64) -> Result<(), Cause> {
    const MOST_IDLE_IN_A_ROW: usize = 256;
    let within = |value| Error::check("a path coordinate", value, -reach..=reach);
    let mut idle = 0;
    for segment in PathParser::from(data).map_while(Result::ok) {
        idle = match segment {
            PathSegment::EllipticalArc { rx, ry, x, y, .. } => {
                [rx, ry, x, y].into_iter().try_for_each(within)?;
                idle
            }
            PathSegment::ClosePath { .. } => idle + 1,
            PathSegment::HorizontalLineTo { x: along, .. }
            | PathSegment::VerticalLineTo { y: along, .. } => within(along).map(|()| 0)?,
            PathSegment::MoveTo { x, y, .. }
            | PathSegment::LineTo { x, y, .. }
            | PathSegment::CurveTo { x, y, .. }
            | PathSegment::SmoothCurveTo { x, y, .. }
            | PathSegment::Quadratic { x, y, .. }
            | PathSegment::SmoothQuadratic { x, y, .. } => within(x).and(within(y)).map(|()| 0)?,
        };
        if idle > MOST_IDLE_IN_A_ROW {
            return Err("the path closes again and again without drawing".into());
        }
    }
    Ok(())
}

fn convert(segment: SimplePathSegment) -> Result<Segment, Error> {
    let limits = -MAX_PATH_COORDINATE..=MAX_PATH_COORDINATE;
    let point = |x: f64, y: f64| {
        Error::check("a path coordinate", x, limits.clone())?;
        Error::check("a path coordinate", y, limits.clone())?;
        Ok::<_, Error>([x as f32, y as f32])
    };
    Ok(match segment {
        SimplePathSegment::MoveTo { x, y } => Segment::Move(point(x, y)?),
        SimplePathSegment::LineTo { x, y } => Segment::Line(point(x, y)?),
        SimplePathSegment::Quadratic { x1, y1, x, y } => {
            Segment::Quad(point(x1, y1)?, point(x, y)?)
        }
        SimplePathSegment::CurveTo {
            x1,
            y1,
            x2,
            y2,
            x,
            y,
        } => Segment::Cubic(point(x1, y1)?, point(x2, y2)?, point(x, y)?),
        SimplePathSegment::ClosePath => Segment::Close,
    })
}
