//! SVG files, drawn to pixels so that strokes, clips and fill rules all count.

mod cost;
mod vet;

use std::panic::{AssertUnwindSafe, catch_unwind};

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::roxmltree::{self, Document, Node};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::ink::{Picture, Pixel};
use super::{Budget, Cause};
use crate::limits::MAX_SVG_ELEMENTS;

/// Comments and the space between elements are nodes too.
const MAX_NODES: usize = 4 * MAX_SVG_ELEMENTS;

/// Draws the whole page, finely enough for stamps of up to `largest_side` world units.
pub(super) fn draw(bytes: &[u8], largest_side: f64, work: &mut Budget) -> Result<Picture, Cause> {
    let text = str::from_utf8(bytes).map_err(|_| "it is neither a PNG file nor SVG in UTF-8")?;
    let side = (4.0 * largest_side).clamp(1024.0, 2048.0) as f32;
    let document = parse(text)?;
    vet::document(&document, work)?;
    // A fault in the renderer must not take a game down with it.
    let drawn = catch_unwind(AssertUnwindSafe(|| render(&document, side, work)));
    drawn.map_err(|_| "it cannot be drawn")?
}

fn parse(text: &str) -> Result<Document<'_>, Cause> {
    vet::text(text)?;
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: MAX_NODES as u32,
        ..Default::default()
    };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => vet::too_many_elements(),
        error => format!("it is neither a PNG file nor valid SVG: {error}").into(),
    })
}

fn render(document: &Document<'_>, side: f32, work: &mut Budget) -> Result<Picture, Cause> {
    let no_other_files = Resolvers {
        image_href: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
    };
    let tree = &Tree::from_xmltree(document, &Options::default(), &no_other_files)?;
    let page = [tree.size().width(), tree.size().height()];
    let [width, height] = page.map(|along| (along / page[0].max(page[1]) * side).round().max(1.0));
    let to_pixels = Transform::from_scale(width / page[0], height / page[1]);
    let filters = document
        .descendants()
        .filter(|node| node.has_tag_name("filter"));
    let steps = filters.map(|filter| filter.descendants().filter(Node::is_element).count() - 1);
    // A filter written as a CSS function has no element, and is one step.
    cost::charge(
        tree.root(),
        to_pixels,
        side,
        steps.fold(1, usize::max),
        work,
    )?;

    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or("its page has no size")?;
    resvg::render(tree, to_pixels, &mut pixmap.as_mut());
    let pixel = |pixel: &PremultipliedColorU8| {
        let color = pixel.demultiply();
        Pixel::new([color.red(), color.green(), color.blue(), color.alpha()])
    };
    Ok(Picture {
        width: pixmap.width(),
        height: pixmap.height(),
        pixels: pixmap.pixels().iter().map(pixel).collect(),
    })
}
