//! SVG files, drawn to pixels so that strokes, clips and fill rules all count.
//!
//! A file is parsed (`source`), held to the limits (`vet`), searched for what the renderer would
//! leave out (`shown`), priced (`cost`), and only then drawn.

mod cost;
mod gaps;
mod shown;
mod source;
mod style;
mod variables;
mod vet;

use std::io::Read;

use flate2::read::GzDecoder;
use multiplane_reader::{Cause, Picture};
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::roxmltree::{Document, Node};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::Decoder;
use crate::limits::MAX_TEXT_FILE_BYTES;

/// The text in an .svgz file, which is held to the limits as if it had been saved plain.
pub(super) fn inflate(bytes: &[u8], limits: &mut Decoder) -> Result<Vec<u8>, Cause> {
    let mut text = Vec::new();
    let mut reader = GzDecoder::new(bytes).take(MAX_TEXT_FILE_BYTES as u64 + 1);
    (reader.read_to_end(&mut text))
        .map_err(|error| format!("it is a broken .svgz file: {error}"))?;
    if text.len() > MAX_TEXT_FILE_BYTES {
        let limit = MAX_TEXT_FILE_BYTES >> 20;
        return Err(format!("unpacked, it is longer than the limit of {limit} MiB").into());
    }
    limits
        .bytes
        .spend(text.len().saturating_sub(bytes.len()) as f64)?;
    Ok(text)
}

/// Draws the whole page, with a longer `side` of so many pixels, or else at its own size.
pub(super) fn draw(
    bytes: &[u8],
    side: Option<f64>,
    limits: &mut Decoder,
) -> Result<Picture, Cause> {
    let text = source::text(bytes)?;
    crate::decode::admit_text(bytes)?;
    let text = variables::resolve(&text)?;
    let document = source::parse(&text, &mut limits.svg_work)?;
    let sheets = style::sheets(&document);
    vet::document(&document, &sheets, &mut limits.svg_work)?;
    let omission = shown::survey(&document, &sheets)?;
    let side = side.map(|side| side as f32);
    let picture = render(&document, side, limits)?;
    Ok(omission.into_iter().fold(picture, Picture::with_omission))
}

fn render(
    document: &Document<'_>,
    side: Option<f32>,
    limits: &mut Decoder,
) -> Result<Picture, Cause> {
    let no_other_files = Resolvers {
        image_href: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
    };
    // Markers that show have been refused, and the rest would still be copied to every vertex.
    let options = Options {
        style_sheet: Some("* { marker: none !important }".into()),
        // A browser's `em`.
        font_size: 16.0,
        ..Options::default()
    };
    let tree = &Tree::from_xmltree(document, &options, &no_other_files)?;
    let page = [tree.size().width(), tree.size().height()];
    let side = side.unwrap_or(page[0].max(page[1]));
    let [width, height] = page.map(|along| (along / page[0].max(page[1]) * side).round().max(1.0));
    let to_pixels = Transform::from_scale(width / page[0], height / page[1]);
    let [width, height] = [width as u32, height as u32];
    limits.admit([width, height], 1)?;
    cost::charge(tree.root(), to_pixels, side, &mut limits.svg_work)?;

    let mut pixmap = Pixmap::new(width, height).ok_or("its page has no size")?;
    resvg::render(tree, to_pixels, &mut pixmap.as_mut());
    let pixel = |pixel: &PremultipliedColorU8| {
        let color = pixel.demultiply();
        [color.red(), color.green(), color.blue(), color.alpha()]
    };
    Ok(Picture::new(
        width,
        height,
        pixmap.pixels().iter().map(pixel).collect(),
    )?)
}

/// The name of an SVG element. What editors add under their own namespaces has none.
fn tag<'text>(node: Node<'_, 'text>) -> Option<&'text str> {
    let name = node.tag_name();
    let is_svg = matches!(name.namespace(), None | Some("http://www.w3.org/2000/svg"));
    (node.is_element() && is_svg).then(|| name.name())
}

/// What an element links to. The plain attribute comes before the older `xlink:href`.
fn href<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let links = node
        .attributes()
        .filter(|attribute| attribute.name() == "href");
    let link = links.min_by_key(|link| link.namespace().is_some())?;
    Some(link.value().trim()).filter(|link| !link.is_empty())
}

/// What is inside each `url(...)`.
fn urls(value: &str) -> impl Iterator<Item = &str> {
    let insides = value.split("url(").skip(1);
    let insides = insides.filter_map(|rest| rest.split(')').next());
    insides.map(|url| url.trim_matches([' ', '"', '\'']))
}

/// A clause that says where a thing is.
fn located(node: Node<'_, '_>, thing: &str) -> String {
    let line = node.document().text_pos_at(node.range().start).row;
    format!("its line {line} has {thing}")
}
