//! What drawing an SVG tree will cost, found before any of it is drawn.

use multiplane_reader::Cause;
use resvg::tiny_skia::{Path as Outline, Transform};
use resvg::usvg::filter::Filter;
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{ClipPath, Group, Mask, Node, Paint, Path, Pattern};

use crate::decode::Budget;

/// The renderer cuts an unfiltered group's layer off at this many times the page's side.
const WIDEST_LAYER: f64 = 5.0;

// What these take, against filling one pixel.
const EDGE_PIXEL: f64 = 8.0;
const LAYER_PIXEL: f64 = 4.0;
const FILTERED_PIXEL: f64 = 8.0;
const SEGMENT: f64 = 100.0;

/// Spends the work of drawing `root` on a page whose longer side is `side` pixels.
pub(super) fn charge(
    root: &Group,
    to_pixels: Transform,
    side: f32,
    work: &mut Budget,
) -> Result<(), Cause> {
    let target = Target {
        transform: to_pixels,
        side: side.into(),
    };
    let page_side = side.into();
    Meter { work, page_side }.group(root, target)
}

/// What a node is drawn on.
#[derive(Clone, Copy)]
struct Target {
    transform: Transform,
    side: f64,
}

struct Meter<'a> {
    work: &'a mut Budget,
    page_side: f64,
}

impl Meter<'_> {
    fn group(&mut self, group: &Group, mut target: Target) -> Result<(), Cause> {
        self.work.spend(SEGMENT)?;
        target.transform = target.transform.pre_concat(group.transform());
        if group.should_isolate() {
            let bounds = group.layer_bounding_box();
            let bounds = bounds.and_then(|bounds| bounds.transform(target.transform));
            let widest = match group.filters() {
                [] => WIDEST_LAYER * self.page_side,
                _ => f64::INFINITY,
            };
            let [width, height] = bounds.map_or([0.0; 2], |bounds| {
                [bounds.width(), bounds.height()].map(|side| f64::from(side).min(widest))
            });
            target.side = width.max(height);
            self.work.spend(width * height * LAYER_PIXEL)?;
            for filter in group.filters() {
                self.filter(filter, width * height, target)?;
            }
            self.clip(group.clip_path(), width * height, target)?;
            self.mask(group.mask(), width * height, target)?;
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.group(group, target),
            Node::Path(path) if path.is_visible() => self.path(path, target),
            _ => Ok(()),
        })
    }

    fn filter(&mut self, filter: &Filter, pixels: f64, on: Target) -> Result<(), Cause> {
        for step in filter.nodes() {
            let passes = match &step.primitive {
                Primitive::Merge(_) => step.inputs.len().max(1) as f64,
                Primitive::Morphology(_) => 2.0,
                Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => 4.0,
                Primitive::Turbulence(noise) => 1.0 + 2.0 * f64::from(noise.num_octaves.max(0)),
                Primitive::ConvolveMatrix(kernel) => 1.0 + kernel.kernel.len() as f64,
                Primitive::Image(root) => self.group(root, on).map(|()| 1.0)?,
                _ => 1.0,
            };
            self.work
                .spend(pixels * (LAYER_PIXEL + passes * FILTERED_PIXEL))?;
        }
        Ok(())
    }

    /// One tile is drawn for each shape that a pattern paints.
    fn pattern(&mut self, pattern: &Pattern, on: Target) -> Result<(), Cause> {
        let (across, down) = on.transform.pre_concat(pattern.transform()).get_scale();
        let width = f64::from(pattern.rect().width() * across).max(1.0);
        let height = f64::from(pattern.rect().height() * down).max(1.0);
        self.work.spend(width * height * LAYER_PIXEL)?;
        let tile = Target {
            transform: Transform::from_scale(across, down),
            side: width.max(height),
        };
        self.group(pattern.root(), tile)
    }

    fn clip(&mut self, clip: Option<&ClipPath>, pixels: f64, mut on: Target) -> Result<(), Cause> {
        let Some(clip) = clip else { return Ok(()) };
        self.work.spend(pixels * LAYER_PIXEL)?;
        self.clip(clip.clip_path(), pixels, on)?;
        on.transform = on.transform.pre_concat(clip.transform());
        self.group(clip.root(), on)
    }

    fn mask(&mut self, mask: Option<&Mask>, pixels: f64, on: Target) -> Result<(), Cause> {
        let Some(mask) = mask else { return Ok(()) };
        self.work.spend(pixels * LAYER_PIXEL)?;
        self.mask(mask.mask(), pixels, on)?;
        self.group(mask.root(), on)
    }

    fn path(&mut self, path: &Path, target: Target) -> Result<(), Cause> {
        let fill = path.fill().map(|fill| fill.paint());
        let stroke = path.stroke().map(|stroke| stroke.paint());
        let bounds = path.stroke_bounding_box();
        let bounds = bounds.and_then(|bounds| bounds.transform(target.transform));
        let area = bounds.map_or(0.0, |bounds| {
            f64::from(bounds.width()).min(target.side) * f64::from(bounds.height()).min(target.side)
        });
        for paint in fill.into_iter().chain(stroke) {
            let each = match paint {
                Paint::Color(_) => 1.0,
                Paint::LinearGradient(ramp) => (2 + ramp.stops().len()) as f64,
                Paint::RadialGradient(ramp) => (2 + ramp.stops().len()) as f64,
                Paint::Pattern(tile) => self.pattern(tile, target).map(|()| FILTERED_PIXEL)?,
            };
            self.work.spend(area * each)?;
        }

        let (scale_x, scale_y) = target.transform.get_scale();
        let scale = f64::from(scale_x.max(scale_y));
        let crossed = |length: f64| SEGMENT + EDGE_PIXEL * (length * scale).min(target.side);
        let mut cost: f64 = lengths(path.data()).map(crossed).sum();
        if let Some(stroke) = path.stroke() {
            let dashes = stroke.dasharray().map_or(0.0, |dashes| {
                let mean = dashes.iter().sum::<f32>() / dashes.len() as f32;
                lengths(path.data()).sum::<f64>() / f64::from(mean)
            });
            let joins = dashes + path.data().len() as f64;
            cost += 2.0 * cost + 4.0 * joins * crossed(stroke.width().get().into());
        }
        // Edges that cross are sorted again on each row, so a tangle costs more than its length.
        let rows_crossed = cost / EDGE_PIXEL / target.side.max(1.0);
        self.work.spend(cost + rows_crossed * rows_crossed)
    }
}

/// The distance from each point of an outline to the next.
fn lengths(outline: &Outline) -> impl Iterator<Item = f64> {
    let pairs = outline.points().windows(2);
    pairs.map(|pair| pair[0].distance(pair[1]).into())
}
