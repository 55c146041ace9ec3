//! A visit to what a browser would show of a document, in search of what cannot be drawn here.
//!
//! Text, bitmaps and markers are refused. Anything else is a warning, since the picture without it
//! is often good enough.

use std::collections::{HashMap, HashSet};

use multiplane_reader::Cause;
use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::roxmltree::{Document, Node, NodeId};
use simplecss::StyleSheet;
use svgtypes::{PathParser, ViewBox};

use super::style::Style;
use super::{gaps, href, located, tag, urls};
use crate::limits::MAX_SVG_DEPTH;

const MARKERS: [&str; 3] = ["marker-start", "marker-mid", "marker-end"];

/// The first thing that would show in a browser and not in the picture. The document has been vetted.
pub(super) fn survey(document: &Document<'_>, sheets: &[String]) -> Result<Option<String>, Cause> {
    let mut sheet = StyleSheet::new();
    sheets.iter().for_each(|text| sheet.parse_more(text));
    let ids = document.descendants().rev();
    let root = Style::of(document.root_element(), &sheet);
    let (page, to_page) = page(&root).unzip();
    let mut survey = Survey {
        by_id: ids
            .filter_map(|node| Some((node.attribute("id")?, node)))
            .collect(),
        sheet: &sheet,
        sheets_have_links: sheets.iter().any(|text| text.contains("url(")),
        page,
        visited: HashSet::new(),
        omission: None,
    };
    survey.visit(
        root.node,
        Context {
            to_page,
            ..Context::ROOT
        },
    )?;
    Ok(survey
        .omission
        .or_else(|| sheets.iter().find_map(|text| gaps::in_sheet(text))))
}

/// What an element takes from those around it.
#[derive(Clone, Copy)]
struct Context<'a> {
    depth: usize,
    /// Unknown inside a nested view or a definition.
    to_page: Option<Transform>,
    is_transparent: bool,
    is_hidden: bool,
    fill: &'a str,
    stroke: &'a str,
    markers: [&'a str; 3],
    font_size: Option<f32>,
}

impl<'a> Context<'a> {
    const ROOT: Self = Self {
        depth: 0,
        to_page: None,
        is_transparent: false,
        is_hidden: false,
        fill: "black",
        stroke: "none",
        markers: ["none"; 3],
        font_size: Some(16.0),
    };

    fn inside(self, style: &Style<'a, '_>) -> Self {
        let is_view = self.depth > 0 && matches!(tag(style.node), Some("svg" | "symbol"));
        let own = style.get("transform").unwrap_or_default().parse().ok();
        let own = own.map(|svgtypes::Transform { a, b, c, d, e, f }| {
            Transform::from_row(a as f32, b as f32, c as f32, d as f32, e as f32, f as f32)
        });
        let own = own.filter(|_| !is_view && style.get("transform-origin").is_none());
        let marker = |at: usize| style.get(MARKERS[at]).or(style.css("marker"));
        let visibility = style.get("visibility");
        Self {
            depth: self.depth + 1,
            to_page: self
                .to_page
                .zip(own)
                .map(|(outer, own)| outer.pre_concat(own)),
            is_transparent: self.is_transparent || style.length("opacity") == Some(0.0),
            is_hidden: visibility.map_or(self.is_hidden, |value| value != "visible"),
            fill: style.get("fill").unwrap_or(self.fill),
            stroke: style.get("stroke").unwrap_or(self.stroke),
            markers: [0, 1, 2].map(|at| marker(at).unwrap_or(self.markers[at])),
            font_size: match style.get("font-size").or(style.css("font")) {
                Some(_) => style.length("font-size"),
                None => self.font_size,
            },
        }
    }

    fn shows(&self) -> bool {
        !self.is_transparent && !self.is_hidden
    }
}

struct Survey<'a, 'text> {
    by_id: HashMap<&'a str, Node<'a, 'text>>,
    sheet: &'a StyleSheet<'a>,
    sheets_have_links: bool,
    page: Option<Rect>,
    /// The clips, masks, paints and filters that have been seen, and whether they showed.
    visited: HashSet<(NodeId, bool)>,
    omission: Option<String>,
}

impl<'a, 'text> Survey<'a, 'text> {
    fn visit(&mut self, node: Node<'a, 'text>, outer: Context<'a>) -> Result<(), Cause> {
        let style = Style::of(node, self.sheet);
        // A definition is used wherever it lies, and whatever its own `display`.
        if is_content(node) && (style.get("display") == Some("none") || !meets_conditions(node)) {
            return Ok(());
        } else if outer.depth > 2 * MAX_SVG_DEPTH {
            // Only a chain of references through style sheets comes this far.
            return Err(super::vet::too_deep());
        }
        let context = outer.inside(&style);
        if let Some(problem) = self.refusal(&style, &context) {
            return Err(located(node, &problem).into());
        }
        if context.shows() && self.omission.is_none() {
            self.omission = self.gap(&style, &context).map(|gap| located(node, &gap));
        }

        let effects = ["clip-path", "mask", "filter"].map(|name| style.get(name));
        let paints = [context.fill, context.stroke]
            .into_iter()
            .filter(|_| is_shape(node));
        let template = href(node).filter(|_| !matches!(tag(node), Some("use" | "a")));
        for link in effects
            .into_iter()
            .flatten()
            .chain(paints)
            .flat_map(urls)
            .chain(template)
        {
            self.definition(link, &context)?;
        }
        match tag(node) {
            Some("use") => self.copy(&style, context),
            Some("foreignObject") => Ok(()),
            name => {
                let children = node.children().filter(|&child| is_content(child));
                let most = if name == Some("switch") {
                    1
                } else {
                    usize::MAX
                };
                let mut chosen = children.filter(|&child| meets_conditions(child)).take(most);
                chosen.try_for_each(|child| self.visit(child, context))
            }
        }
    }

    fn target(&self, link: &str) -> Option<Node<'a, 'text>> {
        self.by_id.get(link.strip_prefix('#')?).copied()
    }

    /// Visits what a `use` element copies.
    fn copy(&mut self, style: &Style<'a, 'text>, context: Context<'a>) -> Result<(), Cause> {
        let Some(original) = href(style.node).and_then(|link| self.target(link)) else {
            return Ok(());
        };
        let moved = context.to_page.zip(position(style));
        let to_page = moved.map(|(to_page, [x, y])| to_page.pre_translate(x, y));
        self.visit(original, Context { to_page, ..context })
    }

    /// Visits a clip, a mask, a paint or a filter, which takes nothing from the element that uses it.
    fn definition(&mut self, link: &str, user: &Context<'a>) -> Result<(), Cause> {
        let target = self.target(link);
        let Some(node) = target.filter(|node| self.visited.insert((node.id(), user.shows())))
        else {
            return Ok(());
        };
        let context = Context {
            depth: user.depth,
            is_transparent: !user.shows(),
            ..Context::ROOT
        };
        self.visit(node, context)
    }

    fn refusal(&self, style: &Style<'a, 'text>, context: &Context<'a>) -> Option<String> {
        let node = style.node;
        let is_bitmap = || href(node).is_some_and(|link| !link.starts_with('#'));
        let problem = match tag(node)? {
            // The limits cannot follow a style sheet's references, so those must not form chains.
            "mask" | "clipPath" if self.sheets_have_links && is_box_relative(node) => {
                "a style sheet with a mask or clip in box units; save it with inline styles"
            }
            _ if !context.shows() => return None,
            "text" | "tspan" | "textPath" | "flowPara" | "flowSpan"
                if self.has_words(style, context) =>
            {
                "text; convert it to paths (Object to Path, or Outline Text)"
            }
            "image" | "feImage" if is_bitmap() && self.has_area(style, context) => {
                "a bitmap; trace it, hide it, or name a PNG file instead"
            }
            "path" | "line" | "polyline" | "polygon" if self.has_markers(context) => {
                "markers; convert their strokes to paths"
            }
            "path" => {
                let fault = PathParser::from(node.attribute("d")?).find_map(Result::err)?;
                return Some(format!("malformed path data: {fault}"));
            }
            _ => return None,
        };
        Some(problem.into())
    }

    fn gap(&self, style: &Style<'a, 'text>, context: &Context<'a>) -> Option<String> {
        let node = style.node;
        if tag(node) == Some("foreignObject") {
            let shows =
                node.children().any(|child| child.is_element()) && self.has_area(style, context);
            return shows.then(|| {
                "a `foreignObject`, whose HTML cannot be drawn; convert it to paths".into()
            });
        }
        let is_stroked = is_shape(node) && context.stroke != "none";
        if is_stroked && style.get("vector-effect") == Some("non-scaling-stroke") {
            let scale = context.to_page.map(|to_page| to_page.get_scale());
            if !scale.is_some_and(|(x, y)| (x - 1.0).abs().max((y - 1.0).abs()) < 0.02) {
                return Some(
                    "a `non-scaling-stroke`, which is drawn scaled; convert it to a path".into(),
                );
            }
        }
        gaps::in_element(style)
    }

    fn has_markers(&self, context: &Context<'a>) -> bool {
        let mut links = context.markers.into_iter().flat_map(urls);
        links.any(|link| {
            self.target(link)
                .is_some_and(|marker| tag(marker) == Some("marker"))
        })
    }

    /// Whether an element's own letters leave a mark on the page.
    fn has_words(&self, style: &Style<'a, 'text>, context: &Context<'a>) -> bool {
        let length = |text: Node<'_, '_>| text.text().map_or(0, |text| text.trim().len());
        if style
            .node
            .children()
            .filter(Node::is_text)
            .all(|text| length(text) == 0)
        {
            return false;
        }
        // With no font to measure by, a line is taken to reach far each way from where it starts.
        let reach = || {
            // A line's first span starts where the line does.
            let is_bare = |name| style.get(name).is_none();
            let is_first = style.node.prev_sibling_element().is_none()
                && tag(style.node) == Some("tspan")
                && ["x", "y", "dx", "dy"].into_iter().all(is_bare);
            let line = style.node.parent_element().filter(|_| is_first);
            let line = line.map(|line| Style::of(line, self.sheet));
            let style = line.as_ref().unwrap_or(style);
            let ([x, y], size) = (position(style)?, context.font_size?);
            let letters: usize = style
                .node
                .descendants()
                .filter(Node::is_text)
                .map(length)
                .sum();
            let (across, down) = (size * letters as f32, 2.0 * size);
            let is_placed =
                style.get("x").and(style.get("y")).is_some() && style.get("dy").is_none();
            Rect::from_ltrb(x - across, y - down, x + across, y + down).filter(|_| is_placed)
        };
        [context.fill, context.stroke] != ["none"; 2] && self.may_touch_page(reach(), context)
    }

    /// Whether the box of a bitmap or of HTML takes up any of the page.
    fn has_area(&self, style: &Style<'a, 'text>, context: &Context<'a>) -> bool {
        let size = ["width", "height"].map(|name| style.length(name));
        let bounds = position(style).and_then(|[x, y]| Rect::from_xywh(x, y, size[0]?, size[1]?));
        !size.contains(&Some(0.0)) && self.may_touch_page(bounds, context)
    }

    fn may_touch_page(&self, bounds: Option<Rect>, context: &Context<'a>) -> bool {
        let overlap = || Some(bounds?.transform(context.to_page?)?.intersect(&self.page?));
        overlap().is_none_or(|overlap| overlap.is_some())
    }
}

/// The page, and the way to it from the units of the root, where those are plain to see.
fn page(root: &Style<'_, '_>) -> Option<(Rect, Transform)> {
    let view = root
        .node
        .attribute("viewBox")
        .and_then(|text| text.parse::<ViewBox>().ok());
    let view = view.map(|ViewBox { x, y, w, h }| [x, y, w, h].map(|number| number as f32));
    let size = root.length("width").zip(root.length("height"));
    let [x, y, w, h] = view.or(size.map(|(width, height)| [0.0, 0.0, width, height]))?;
    let (width, height) = size.unwrap_or((w, h));
    let (across, down) = (width / w, height / h);
    let to_page = Transform::from_scale(across, down).pre_translate(-x, -y);
    let keeps_its_shape = (across / down - 1.0).abs() < 0.01;
    keeps_its_shape.then_some((Rect::from_xywh(0.0, 0.0, width, height)?, to_page))
}

fn position(style: &Style<'_, '_>) -> Option<[f32; 2]> {
    let along = |name| style.get(name).map_or(Some(0.0), |_| style.length(name));
    Some([along("x")?, along("y")?])
}

fn is_shape(node: Node<'_, '_>) -> bool {
    let shapes = [
        "path", "rect", "circle", "ellipse", "line", "polyline", "polygon",
    ];
    tag(node).is_some_and(|name| shapes.contains(&name))
}

/// Whether an element takes effect where it stands, and not only when something refers to it.
fn is_content(node: Node<'_, '_>) -> bool {
    let others = [
        "a",
        "g",
        "svg",
        "switch",
        "use",
        "image",
        "foreignObject",
        "stop",
        "feImage",
        "text",
        "tspan",
        "textPath",
        "flowRoot",
        "flowDiv",
        "flowPara",
        "flowSpan",
    ];
    is_shape(node) || tag(node).is_some_and(|name| others.contains(&name))
}

/// Illustrator keeps its own data under an extension that no browser has.
fn meets_conditions(node: Node<'_, '_>) -> bool {
    let has_english = |list: &str| {
        list.split(',')
            .any(|name| name.trim().split('-').next() == Some("en"))
    };
    let extension = node.attribute("requiredExtensions");
    extension.is_none_or(|name| name == "http://www.w3.org/1999/xhtml")
        && node.attribute("systemLanguage").is_none_or(has_english)
}

/// Whether a mask or a clip is built anew for each element that uses it.
fn is_box_relative(node: Node<'_, '_>) -> bool {
    let mut values = node.attributes().map(|attribute| attribute.value());
    values.any(|value| value == "objectBoundingBox")
        || node.has_tag_name("mask") && !node.has_attribute("maskUnits")
}
