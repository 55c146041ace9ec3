//! Refuses an SVG document that would be drawn wrongly, or would take too long to expand.

use std::collections::{HashMap, HashSet};

use resvg::usvg::roxmltree::{Document, Node};

use crate::art::{Budget, Cause, outline};
use crate::limits::{
    MAX_ART_FILE_BYTES, MAX_SVG_COORDINATE, MAX_SVG_DEPTH, MAX_SVG_ELEMENTS, MAX_SVG_NAMESPACES,
    MAX_SVG_STYLE_BYTES,
};

/// Refuses what would stall the XML parser.
pub(super) fn text(text: &str) -> Result<(), Cause> {
    if text.contains("<!ENTITY") {
        return Err("it defines XML entities; save it as plain SVG".into());
    }
    let declarations = text.split("xmlns:").skip(1);
    let prefixes: HashSet<_> = declarations.map(|rest| rest.split('=').next()).collect();
    Budget::new(MAX_SVG_NAMESPACES as f64, "namespaces").spend(prefixes.len() as f64)
}

pub(super) fn document(document: &Document<'_>, work: &mut Budget) -> Result<(), Cause> {
    let root = document.root_element();
    if !root.has_tag_name("svg") {
        return Err("it is XML, but not SVG".into());
    }
    let (mut by_id, mut sheets) = (HashMap::<_, Vec<_>>::new(), Vec::new());
    for node in root.descendants() {
        if let Some(id) = node.attribute("id") {
            by_id.entry(id).or_default().push(node);
        }
        if node.has_tag_name("style") {
            sheets.extend(node.children().filter_map(|child| child.text()));
        }
    }
    let styles = sheets.concat();
    Budget::new(MAX_SVG_STYLE_BYTES as f64, "bytes of style sheets").spend(styles.len() as f64)?;
    sheets.into_iter().try_for_each(check_selectors)?;
    let mut walk = Walk {
        by_id: &by_id,
        styles: &styles,
        elements: 0,
        bytes: Budget::new(MAX_ART_FILE_BYTES as f64, "bytes, counting each copy"),
    };
    walk.visit(root, 1)?;
    // Each rule is tried on each element.
    work.spend((2 * walk.elements * styles.len()) as f64)
}

/// A selector such as `g g path` is matched by backtracking, which can take years. Editors write none.
fn check_selectors(sheet: &str) -> Result<(), Cause> {
    let rules = simplecss::StyleSheet::parse(sheet).rules;
    let is_nested = |rule: &simplecss::Rule<'_>| rule.selector.to_string().contains(' ');
    match rules.iter().any(is_nested) {
        true => Err("its style sheet has nested selectors; save it with inline styles".into()),
        false => Ok(()),
    }
}

pub(super) fn too_many_elements() -> Cause {
    format!("it passes the limit of {MAX_SVG_ELEMENTS} elements, counting each copy").into()
}

/// A visit to everything that would be drawn, once for each reference to it.
struct Walk<'a, 'text> {
    by_id: &'a HashMap<&'a str, Vec<Node<'a, 'text>>>,
    styles: &'a str,
    elements: usize,
    bytes: Budget,
}

impl<'a, 'text> Walk<'a, 'text> {
    fn visit(&mut self, node: Node<'a, 'text>, depth: usize) -> Result<(), Cause> {
        self.elements += 1;
        if self.elements > MAX_SVG_ELEMENTS {
            return Err(too_many_elements());
        } else if depth > MAX_SVG_DEPTH {
            let limit = format!("the limit of {MAX_SVG_DEPTH} levels");
            return Err(format!("it refers to itself, or nests past {limit}").into());
        }
        let values = node.attributes().map(|attribute| attribute.value());
        self.bytes
            .spend(values.clone().map(str::len).sum::<usize>() as f64)?;
        self.check(node)?;

        let link = node
            .attributes()
            .find(|attribute| attribute.name() == "href");
        let link = link.and_then(|link| link.value().trim().strip_prefix('#'));
        for id in values.flat_map(urls).chain(link) {
            for &target in self.by_id.get(id).into_iter().flatten() {
                self.visit(target, depth + 1)?;
            }
        }
        let mut children = node.children().filter(Node::is_element);
        children.try_for_each(|child| self.visit(child, depth + 1))
    }

    fn check(&self, node: Node<'_, '_>) -> Result<(), Cause> {
        if let Some(data) = node.attribute("d") {
            outline::vet(data, MAX_SVG_COORDINATE)?;
        }
        for radius in ["r", "rx", "ry"].iter().filter_map(|&r| node.attribute(r)) {
            let radius = radius.parse().map_or(0.0, |r: svgtypes::Length| r.number);
            multiplane::Error::check("a radius", radius.abs(), 0.0..=MAX_SVG_COORDINATE)?;
        }
        let problem = match node.tag_name().name() {
            "text" | "flowRoot" if has_words(node) && is_shown(node) => {
                "text; convert it to paths (Object to Path, or Outline Text)"
            }
            "image" if is_shown(node) => "a bitmap; trace it, hide it, or name a PNG file instead",
            "feConvolveMatrix" | "feDiffuseLighting" | "feImage" | "feMorphology"
            | "feSpecularLighting" | "feTurbulence" => "a filter other than a blur or a shadow",
            "marker" => "markers; convert their strokes to paths",
            // A style sheet's references cannot be followed here, so they must not form chains.
            "mask" | "clipPath" if self.styles.contains("url(") && is_box_relative(node) => {
                "a style sheet with a mask or clip in box units; save it with inline styles"
            }
            _ => return Ok(()),
        };
        let line = node.document().text_pos_at(node.range().start).row;
        Err(format!("its line {line} has {problem}").into())
    }
}

/// The ids in each `url(#id)`.
fn urls(value: &str) -> impl Iterator<Item = &str> {
    let insides = value.split("url(").skip(1);
    let insides = insides.filter_map(|rest| rest.split(')').next());
    insides.map(|id| id.trim_matches([' ', '"', '\'', '#']))
}

fn has_words(node: Node<'_, '_>) -> bool {
    let mut texts = node.descendants().filter_map(|node| node.text());
    texts.any(|text| !text.trim().is_empty())
}

/// Editors hide a layer, such as a photo that was traced, with `display`.
fn is_shown(node: Node<'_, '_>) -> bool {
    !node.ancestors().any(|node| {
        let style = node.attribute("style").unwrap_or_default().replace(' ', "");
        node.attribute("display") == Some("none") || style.contains("display:none")
    })
}

/// Whether a mask or a clip is built anew for each element that uses it.
fn is_box_relative(node: Node<'_, '_>) -> bool {
    let mut values = node.attributes().map(|attribute| attribute.value());
    values.any(|value| value == "objectBoundingBox")
        || node.has_tag_name("mask") && !node.has_attribute("maskUnits")
}
