//! Reads the layers of a Tiled map, with what each takes from its groups.

use multiplane::{Blend, Color};
use multiplane_reader::Cause;
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};

use super::draft::UNTINTED;
use crate::limits::{MAX_MAP_DEPTH, MAX_MAP_LAYERS};

/// The parser compares each attribute of an element with every other, and so with namespaces.
const MOST_ATTRIBUTES: usize = 128;

pub(super) struct Map {
    pub(super) background: Option<Color>,
    /// Where the centre of the view is when parallax moves no layer.
    pub(super) origin: [f64; 2],
    /// From far to near.
    pub(super) layers: Vec<Layer>,
}

pub(super) struct Layer {
    pub(super) name: String,
    pub(super) content: Content,
    pub(super) look: Look,
}

pub(super) enum Content {
    Tiles,
    Objects,
    Image(Image),
    /// An image layer that names no file.
    Blank,
}

pub(super) struct Image {
    pub(super) source: String,
    pub(super) repeats: [bool; 2],
    /// Whether one colour of the file is to be taken as transparent.
    pub(super) has_color_key: bool,
    pub(super) blend: Blend,
}

/// What a layer takes from its groups as well as from itself.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) is_visible: bool,
    pub(super) offset: [f64; 2],
    pub(super) parallax: [f64; 2],
    pub(super) opacity: f64,
    pub(super) tint: Color,
}

impl Map {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        let text = str::from_utf8(bytes).map_err(|_| "it is not UTF-8; save it as UTF-8")?;
        if text.trim_start().starts_with('{') {
            return Err("it is JSON; have Tiled save it as a .tmx file".into());
        }
        vet(text)?;
        let options = ParsingOptions {
            allow_dtd: true,
            ..Default::default()
        };
        let document = Document::parse_with_options(text, options)
            .map_err(|error| format!("it is not valid XML: {error}"))?;
        let root = document.root_element();
        if !root.has_tag_name("map") {
            return Err("it is XML, but not a Tiled map".into());
        }
        let is_layer = |node: &Node<'_, '_>| {
            ["group", "imagelayer", "layer", "objectgroup"].contains(&node.tag_name().name())
                && !node
                    .parent()
                    .is_some_and(|owner| owner.has_tag_name("tile"))
        };
        if root.descendants().filter(is_layer).count() > MAX_MAP_LAYERS {
            return Err(format!("it passes the limit of {MAX_MAP_LAYERS} layers").into());
        }
        let mut map = Self {
            background: color(root, "backgroundcolor")?,
            origin: pair(root, "parallaxorigin", [0.0; 2])?,
            layers: Vec::new(),
        };
        map.add_children(root, Look::PLAIN, 0)?;
        Ok(map)
    }

    fn add_children(&mut self, group: Node<'_, '_>, look: Look, depth: usize) -> Result<(), Cause> {
        if depth > MAX_MAP_DEPTH {
            return Err(format!("its groups nest past the limit of {MAX_MAP_DEPTH} levels").into());
        }
        for node in group.children() {
            let content = match node.tag_name().name() {
                "layer" => Content::Tiles,
                "objectgroup" => Content::Objects,
                "imagelayer" => image(node)?.map_or(Content::Blank, Content::Image),
                "group" => {
                    self.add_children(node, look.and(node)?, depth + 1)?;
                    continue;
                }
                _ => continue,
            };
            self.layers.push(Layer {
                name: node.attribute("name").unwrap_or_default().to_owned(),
                content,
                look: look.and(node)?,
            });
        }
        Ok(())
    }
}

impl Look {
    const PLAIN: Self = Self {
        is_visible: true,
        offset: [0.0; 2],
        parallax: [1.0; 2],
        opacity: 1.0,
        tint: UNTINTED,
    };

    /// Offsets add up, and all else multiplies.
    fn and(self, node: Node<'_, '_>) -> Result<Self, Cause> {
        // Before it had offsets, Tiled placed an image by `x` and `y`.
        let offset = match node.has_tag_name("imagelayer") && !node.has_attribute("offsetx") {
            true => pair(node, "offset", pair(node, "", [0.0; 2])?)?,
            false => pair(node, "offset", [0.0; 2])?,
        };
        let parallax = pair(node, "parallax", [1.0; 2])?;
        let tints = [self.tint, color(node, "tintcolor")?.unwrap_or(UNTINTED)];
        let [outer, inner] = tints.map(|tint| tint.to_array().map(u16::from));
        let [r, g, b, a] = [0, 1, 2, 3].map(|at| ((outer[at] * inner[at] + 127) / 255) as u8);
        Ok(Self {
            is_visible: self.is_visible && number(node, "visible", 1.0)? != 0.0,
            offset: [0, 1].map(|axis| self.offset[axis] + offset[axis]),
            parallax: [0, 1].map(|axis| self.parallax[axis] * parallax[axis]),
            opacity: self.opacity * number(node, "opacity", 1.0)?,
            tint: Color::rgba(r, g, b, a),
        })
    }
}

/// Refuses what Tiled never writes, and would stall the parser.
fn vet(text: &str) -> Result<(), Cause> {
    let is_crowded = |element: &str| {
        let values = element.split('=').skip(1);
        let values = values.filter(|value| value.trim_start().starts_with(['"', '\'']));
        values.count() > MOST_ATTRIBUTES
    };
    if text.contains("<!ENTITY") {
        return Err("it declares XML entities; save it again from Tiled".into());
    } else if text.split('<').any(is_crowded) || text.matches("xmlns").count() > MOST_ATTRIBUTES {
        let limit = format!("{MOST_ATTRIBUTES} namespaces, or attributes in an element");
        return Err(format!("it passes the limit of {limit}").into());
    }
    Ok(())
}

fn image(layer: Node<'_, '_>) -> Result<Option<Image>, Cause> {
    let image = layer.children().find(|node| node.has_tag_name("image"));
    let source = image.and_then(|image| image.attribute("source"));
    let Some(source) = source.filter(|source| !source.is_empty()) else {
        return Ok(None);
    };
    let blend = match layer.attribute("mode") {
        None | Some("normal") => Some(Blend::SourceOver),
        Some("add") => Some(Blend::Lighter),
        Some(name) => name.parse().ok(),
    };
    Ok(Some(Image {
        source: source.replace('\\', "/"),
        repeats: pair(layer, "repeat", [0.0; 2])?.map(|flag| flag != 0.0),
        has_color_key: image.is_some_and(|image| image.has_attribute("trans")),
        blend: blend.ok_or_else(|| must(layer, "mode", "a blend mode"))?,
    }))
}

fn number(node: Node<'_, '_>, name: &str, default: f64) -> Result<f64, Cause> {
    let Some(text) = node.attribute(name) else {
        return Ok(default);
    };
    let number = text.trim().parse().ok().filter(|it: &f64| it.is_finite());
    number.ok_or_else(|| must(node, name, "a number"))
}

/// The attributes whose names are this one with an `x` and a `y`.
fn pair(node: Node<'_, '_>, name: &str, [x, y]: [f64; 2]) -> Result<[f64; 2], Cause> {
    Ok([
        number(node, &format!("{name}x"), x)?,
        number(node, &format!("{name}y"), y)?,
    ])
}

/// Tiled writes the alpha first.
fn color(node: Node<'_, '_>, name: &str) -> Result<Option<Color>, Cause> {
    let Some(text) = node.attribute(name).filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    let digits = text.trim_start_matches('#');
    match (digits.len(), u32::from_str_radix(digits, 16)) {
        (6, Ok(rgb)) => Ok(Some(Color::hex(rgb))),
        (8, Ok(argb)) => {
            let [a, r, g, b] = argb.to_be_bytes();
            Ok(Some(Color::rgba(r, g, b, a)))
        }
        _ => Err(must(node, name, "#RRGGBB or #AARRGGBB")),
    }
}

fn must(node: Node<'_, '_>, name: &str, rule: &str) -> Cause {
    let line = node.document().text_pos_at(node.range().start).row;
    format!("on line {line}, `{name}` must be {rule}").into()
}
