//! Tiled's XML and JSON as one tree, in the shape of the JSON.

use multiplane::Color;
use multiplane_reader::Cause;
use resvg::usvg::roxmltree::{self, Document, ParsingOptions};
use serde_json::{Map, Value};

use crate::limits::MAX_MAP_DEPTH;

/// The parser compares each attribute of an element with every other, and so with namespaces.
const MOST_ATTRIBUTES: usize = 128;

pub(in crate::import) fn parse_xml(text: &str) -> Result<Value, Cause> {
    vet(text)?;
    let options = ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    let document = Document::parse_with_options(text, options)
        .map_err(|error| format!("it is not valid XML: {error}"))?;
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    convert(document.root_element(), &breaks, 0)
}

/// Every value stays text. Each table also gets its `line`.
fn convert(
    element: roxmltree::Node<'_, '_>,
    breaks: &[usize],
    depth: usize,
) -> Result<Value, Cause> {
    // Below the groups lie a layer, its objects and their properties.
    if depth > MAX_MAP_DEPTH + 3 {
        return Err(too_deep());
    }
    let attributes = element
        .attributes()
        .map(|it| (it.name().to_owned(), it.value().into()));
    let mut table: Map<_, _> = attributes.collect();
    let kind = match element.tag_name().name() {
        "layer" => "tilelayer",
        name => name,
    };
    let line = breaks.partition_point(|&at| at < element.range().start) + 1;
    table.extend([
        ("type".to_owned(), kind.into()),
        ("line".to_owned(), line.into()),
    ]);
    if let Some(text) = element.text().filter(|_| kind == "property") {
        table.entry("value").or_insert(text.into());
    }
    for child in element.children().filter(roxmltree::Node::is_element) {
        let (list, members) = match child.tag_name().name() {
            "layer" | "imagelayer" | "objectgroup" | "group" => ("layers", vec![child]),
            "tileset" => ("tilesets", vec![child]),
            "tile" => ("tiles", vec![child]),
            "object" => ("objects", vec![child]),
            "properties" => (
                "properties",
                child.children().filter(|it| it.is_element()).collect(),
            ),
            "tileoffset" => {
                table.insert("tileoffset".to_owned(), convert(child, breaks, depth + 1)?);
                continue;
            }
            "image" => {
                let data = child.children().find(|it| it.has_tag_name("data"));
                let entries = [
                    ("image", child.attribute("source")),
                    ("transparentcolor", child.attribute("trans")),
                    ("imagedata", data.and_then(|data| data.text())),
                ];
                table.extend(entries.map(|(key, text)| (key.to_owned(), text.into())));
                continue;
            }
            _ => continue,
        };
        let list = table.entry(list).or_insert(Value::Array(Vec::new()));
        for member in members {
            let member = convert(member, breaks, depth + 1)?;
            list.as_array_mut()
                .into_iter()
                .zip([member])
                .for_each(|(list, it)| list.push(it));
        }
    }
    Ok(table.into())
}

pub(super) fn too_deep() -> Cause {
    format!("its groups nest past the limit of {MAX_MAP_DEPTH} levels").into()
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

/// A map, a layer, a tileset, a tile or an object.
#[derive(Clone, Copy)]
pub(super) struct Node<'m>(pub(super) &'m Value);

impl<'m> Node<'m> {
    pub(super) fn text(self, key: &str) -> Option<&'m str> {
        self.0[key].as_str().filter(|text| !text.is_empty())
    }

    pub(super) fn has(self, key: &str) -> bool {
        !self.0[key].is_null()
    }

    pub(super) fn list(self, key: &str) -> impl Iterator<Item = Self> + use<'m> {
        self.0[key].as_array().into_iter().flatten().map(Self)
    }

    pub(super) fn number(self, key: &str, default: f64) -> Result<f64, Cause> {
        let number = match &self.0[key] {
            Value::Null => Some(default),
            &Value::Bool(flag) => Some(f64::from(u8::from(flag))),
            Value::String(text) => text.trim().parse().ok(),
            value => value.as_f64(),
        };
        (number.filter(|it| it.is_finite())).ok_or_else(|| self.must(key, "a number"))
    }

    /// The keys whose names are this one with an `x` and a `y`.
    pub(super) fn pair(self, key: &str, [x, y]: [f64; 2]) -> Result<[f64; 2], Cause> {
        Ok([
            self.number(&format!("{key}x"), x)?,
            self.number(&format!("{key}y"), y)?,
        ])
    }

    /// Tiled writes the alpha first.
    pub(super) fn color(self, key: &str) -> Result<Option<Color>, Cause> {
        let Some(digits) = self.text(key).map(|text| text.trim_start_matches('#')) else {
            return Ok(None);
        };
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) => Ok(Some(Color::hex(rgb))),
            (8, Ok(argb)) => {
                let [a, r, g, b] = argb.to_be_bytes();
                Ok(Some(Color::rgba(r, g, b, a)))
            }
            _ => Err(self.must(key, "#RRGGBB or #AARRGGBB")),
        }
    }

    /// The name and the text of each custom property. Old JSON maps keep them in a table.
    pub(super) fn properties(self) -> Vec<(&'m str, String)> {
        let text = |value: &Value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned)
        };
        let listed = self
            .list("properties")
            .filter_map(|it| Some((it.text("name")?, &it.0["value"])));
        let tabled = self.0["properties"].as_object().into_iter().flatten();
        let all = listed.chain(tabled.map(|(name, value)| (&name[..], value)));
        all.map(|(name, value)| (name, text(value))).collect()
    }

    pub(super) fn must(self, key: &str, rule: &str) -> Cause {
        let place = match (self.0["line"].as_u64(), self.text("name")) {
            (Some(line), _) => format!("on line {line}, "),
            (None, Some(name)) => format!("in `{name}`, "),
            (None, None) => String::new(),
        };
        format!("{place}`{key}` must be {rule}").into()
    }
}
