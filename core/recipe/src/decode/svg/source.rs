//! From bytes to an XML document, refusing what would stall the parser.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use multiplane_reader::Cause;
use resvg::usvg::roxmltree::{Document, Error, ParsingOptions};

use super::vet::too_many_elements;
use crate::decode::Budget;
use crate::limits::{MAX_SVG_ELEMENTS, MAX_SVG_NAMESPACES, MAX_TEXT_FILE_BYTES};

/// Comments and the space between elements are nodes too.
const MAX_NODES: usize = 4 * MAX_SVG_ELEMENTS;

/// Older editors save Latin-1, which differs from UTF-8 only in names and comments.
pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match bytes.trim_ascii_start() {
        [] => Err("it is empty".into()),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Err("it is UTF-16 text; save it as UTF-8".into()),
        [b'<', ..] => Ok(String::from_utf8_lossy(bytes)),
        _ => Err(crate::decode::format::UNKNOWN.into()),
    }
}

pub(super) fn parse<'t>(text: &'t str, work: &mut Budget) -> Result<Document<'t>, Cause> {
    vet_entities(text, work)?;
    let declarations = text.split("xmlns:").skip(1);
    let prefixes: HashSet<_> = declarations.map(|rest| rest.split('=').next()).collect();
    Budget::new(MAX_SVG_NAMESPACES as f64, "namespaces").spend(prefixes.len() as f64)?;
    let options = ParsingOptions {
        allow_dtd: true,
        nodes_limit: MAX_NODES as u32,
        ..Default::default()
    };
    Document::parse_with_options(text, options).map_err(|error| match error {
        Error::NodesLimitReached => too_many_elements(),
        error => format!("it is not valid SVG: {error}").into(),
    })
}

/// Illustrator names its namespaces and styles with entities. Those are plain text, so what they
/// expand to can be added up beforehand.
fn vet_entities(text: &str, work: &mut Budget) -> Result<(), Cause> {
    const MARK: &str = "<!ENTITY";
    let (mut lengths, mut values) = (HashMap::<_, usize>::new(), Vec::new());
    for (start, _) in text.match_indices(MARK) {
        let rest = &text[start + MARK.len()..];
        let (name, value) = entity(rest)
            .ok_or("it has an XML entity that is not plain text; save it as plain SVG")?;
        let length = lengths.entry(name).or_default();
        *length = value.len().max(*length);
        values.push(value);
    }
    let length = |name| lengths.get(name).copied();
    if values
        .iter()
        .copied()
        .flat_map(references)
        .any(|name| length(name).is_some())
    {
        return Err("it has XML entities made of other entities; save it as plain SVG".into());
    }
    let mut bytes = Budget::new(MAX_TEXT_FILE_BYTES as f64, "bytes, counting each copy");
    for name in references(text) {
        bytes.spend(length(name).unwrap_or_default() as f64)?;
        // The parser looks through all of the entities for each reference.
        work.spend((values.len() * name.len()) as f64)?;
    }
    Ok(())
}

/// The name and the value in `name "value"`, if that holds no markup and names no other file.
fn entity(declaration: &str) -> Option<(&str, &str)> {
    let (before_markup, _) = declaration.split_once('<')?;
    let (name, rest) = before_markup.trim_start().split_once(char::is_whitespace)?;
    let (quote, rest) = rest.trim_start().split_at_checked(1)?;
    let (value, _) = rest.split_once(quote)?;
    matches!(quote, "'" | "\"").then_some((name, value))
}

/// The name in each `&name;`.
fn references(text: &str) -> impl Iterator<Item = &str> {
    let rests = text.split('&').skip(1);
    rests.filter_map(|rest| Some(rest.split_once(';')?.0))
}
