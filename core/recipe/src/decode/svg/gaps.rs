//! What a browser draws and the renderer passes over in silence.

use resvg::usvg::roxmltree::Node;
use simplecss::DeclarationTokenizer;
use svgtypes::{Color, FilterValueListParser, Length, Paint, Transform};

use super::style::Style;
use super::{href, tag, urls};

/// Whether the renderer reads a value.
type Reads = fn(&str) -> bool;

/// The properties that shape a picture, whether written in CSS or as attributes.
const PROPERTIES: [(&str, Reads); 13] = [
    ("fill", is_paint),
    ("stroke", is_paint),
    ("stop-color", is_color),
    ("color", is_color),
    ("stroke-width", is_length),
    ("opacity", is_length),
    ("fill-opacity", is_length),
    ("stroke-opacity", is_length),
    ("clip-path", is_link),
    ("mask", is_link),
    ("filter", |value| {
        FilterValueListParser::from(value).all(|part| part.is_ok())
    }),
    ("transform", |value| value.parse::<Transform>().is_ok()),
    ("display", |value| !value.contains('(')),
];

/// The properties that the renderer does not read at all.
const UNKNOWN: [&str; 6] = [
    "translate",
    "rotate",
    "scale",
    "offset-path",
    "mask-image",
    "-webkit-mask-image",
];
/// The properties of a shape that it reads only from attributes.
const GEOMETRY: [&str; 10] = [
    "d", "x", "y", "cx", "cy", "r", "rx", "ry", "width", "height",
];

/// What an element that shows asks for in vain.
pub(super) fn in_element(style: &Style<'_, '_>) -> Option<String> {
    let node = style.node;
    if tag(node) == Some("use") && href(node).is_some_and(|link| !link.starts_with('#')) {
        return Some("a `use` of another file; copy the shape into this one".into());
    }
    if node.children().any(is_animation) {
        return Some("an animation, of which only the shapes at rest are drawn".into());
    }
    let unread = PROPERTIES.iter().find_map(|&(name, reads)| {
        let value = style.get(name).filter(|value| !is_neutral(value))?;
        let is_outside = urls(value).any(|url| !url.starts_with('#'));
        (is_outside || !reads(value)).then_some((name, value))
    });
    let is_shape = matches!(tag(node), Some("path" | "rect" | "circle" | "ellipse"));
    let geometry = GEOMETRY.iter().filter(|_| is_shape);
    let misplaced = UNKNOWN.iter().chain(geometry).find_map(|&name| {
        let value = style.css(name)?;
        (!is_neutral(value) && node.attribute(name) != Some(value)).then_some((name, value))
    });
    let off_centre = style
        .css("transform-box")
        .filter(|value| value.ends_with("-box") && *value != "view-box");
    let off_centre = off_centre.filter(|_| style.get("transform").is_some());
    let (name, value) = unread
        .or(misplaced)
        .or(off_centre.map(|value| ("transform-box", value)))
        .or_else(|| after_a_fault(node.attribute("style")?))?;
    let value: String = value.chars().take(40).collect();
    Some(format!(
        "`{name}: {value}`, which cannot be drawn; save it as plain SVG"
    ))
}

/// What a document's style sheets ask for in vain.
pub(super) fn in_sheet(sheet: &str) -> Option<String> {
    // A picture is drawn as in a light theme, on a screen, at rest.
    let never_met = ["dark", "print", "reduce"];
    let mut queries = sheet
        .split("@media")
        .skip(1)
        .filter_map(|rest| rest.split('{').next());
    let query = queries.any(|query| !never_met.iter().any(|word| query.contains(word)));
    let unknown = [
        "@import",
        "@layer",
        "@supports",
        ":nth-",
        ":not(",
        ":is(",
        ":last-",
        "-of-type",
    ];
    let found = unknown.into_iter().find(|rule| sheet.contains(rule));
    let found = found.or(query.then_some("@media"))?.trim_end_matches('(');
    Some(format!(
        "its style sheet has `{found}`, whose rules are left out; save it with inline styles"
    ))
}

/// The first property that matters among those that the renderer's CSS parser gives up before.
fn after_a_fault(style: &str) -> Option<(&str, &str)> {
    let read = DeclarationTokenizer::from(style).count();
    let written = style.split(';').filter_map(|part| part.split_once(':'));
    let mut unread = written
        .skip(read)
        .map(|(name, value)| (name.trim(), value.trim()));
    unread.find(|(name, _)| PROPERTIES.iter().any(|(known, _)| known == name))
}

fn is_animation(node: Node<'_, '_>) -> bool {
    tag(node).is_some_and(|name| name == "set" || name.starts_with("animate"))
}

/// Values that ask for nothing, some of which only editors write.
fn is_neutral(value: &str) -> bool {
    matches!(
        value,
        "" | "none" | "auto" | "initial" | "unset" | "null" | "undefined"
    )
}

fn is_paint(value: &str) -> bool {
    // A browser passes over a misspelt name too, but it knows more functions.
    Paint::from_str(value).is_ok() || !value.contains('(')
}

fn is_color(value: &str) -> bool {
    value.parse::<Color>().is_ok() || !value.contains('(')
}

fn is_length(value: &str) -> bool {
    value.parse::<Length>().is_ok()
}

fn is_link(value: &str) -> bool {
    value.starts_with("url(")
}
