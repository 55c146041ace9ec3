//! Refuses an SVG document that would take too long to expand.

use std::collections::HashMap;

use multiplane_reader::{Cause, vet_path_data};
use resvg::usvg::roxmltree::{Document, Node};

use super::{href, tag, urls};
use crate::decode::Budget;
use crate::limits::{
    MAX_SVG_COORDINATE, MAX_SVG_DEPTH, MAX_SVG_ELEMENTS, MAX_SVG_STYLE_BYTES, MAX_TEXT_FILE_BYTES,
};

pub(super) fn document(
    document: &Document<'_>,
    sheets: &[String],
    work: &mut Budget,
) -> Result<(), Cause> {
    let root = document.root_element();
    if !root.has_tag_name("svg") {
        return Err("it is XML, but not SVG".into());
    }
    let mut by_id = HashMap::<_, Vec<_>>::new();
    for node in root.descendants() {
        if let Some(id) = node.attribute("id") {
            by_id.entry(id).or_default().push(node);
        }
    }
    let style_bytes: usize = sheets.iter().map(String::len).sum();
    Budget::new(MAX_SVG_STYLE_BYTES as f64, "bytes of style sheets").spend(style_bytes as f64)?;
    sheets.iter().try_for_each(|sheet| check_selectors(sheet))?;
    let mut walk = Walk {
        by_id: &by_id,
        elements: 0,
        bytes: Budget::new(MAX_TEXT_FILE_BYTES as f64, "bytes, counting each copy"),
    };
    walk.visit(root, 1)?;
    // Each rule is tried on each element.
    work.spend((2 * walk.elements * style_bytes) as f64)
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

pub(super) fn too_deep() -> Cause {
    format!("it refers to itself, or nests past the limit of {MAX_SVG_DEPTH} levels").into()
}

/// A visit to every element, once for each reference to it.
struct Walk<'a, 'text> {
    by_id: &'a HashMap<&'a str, Vec<Node<'a, 'text>>>,
    elements: usize,
    bytes: Budget,
}

impl<'a, 'text> Walk<'a, 'text> {
    fn visit(&mut self, node: Node<'a, 'text>, depth: usize) -> Result<(), Cause> {
        self.elements += 1;
        if self.elements > MAX_SVG_ELEMENTS {
            return Err(too_many_elements());
        } else if depth > MAX_SVG_DEPTH {
            return Err(too_deep());
        }
        let values = node.attributes().map(|attribute| attribute.value());
        self.bytes
            .spend(values.clone().map(str::len).sum::<usize>() as f64)?;
        if tag(node).is_some() {
            check_reach(node)?;
        }

        let links = values.flat_map(urls).chain(href(node));
        for id in links.filter_map(|link| link.strip_prefix('#')) {
            for &target in self.by_id.get(id).into_iter().flatten() {
                self.visit(target, depth + 1)?;
            }
        }
        let mut children = node.children().filter(Node::is_element);
        children.try_for_each(|child| self.visit(child, depth + 1))
    }
}

fn check_reach(node: Node<'_, '_>) -> Result<(), Cause> {
    if let Some(data) = node.attribute("d") {
        vet_path_data(data, MAX_SVG_COORDINATE)?;
    }
    for radius in ["r", "rx", "ry"].iter().filter_map(|&r| node.attribute(r)) {
        let radius = radius.parse().map_or(0.0, |r: svgtypes::Length| r.number);
        multiplane::Error::check("a radius", radius.abs(), 0.0..=MAX_SVG_COORDINATE)?;
    }
    Ok(())
}
