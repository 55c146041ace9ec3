//! From an Aseprite or Photoshop file to layers that point into it.

use std::path::Path;

use multiplane::Blend;

use super::art::Art;
use super::draft::Source;
use super::files::stem;
use super::{Importer, admit_layers, pack, unusable};
use crate::Error;
use crate::decode::DocumentLayer;

/// With fewer layers than this at the top, the groups there are opened.
const FEWEST_LAYERS: usize = 3;

pub(super) fn draft(importer: &mut Importer<'_>, path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let document = importer.decoder.document(bytes);
    let document = document.map_err(|cause| unusable(path, cause))?;
    let mut layers: Vec<_> = document.layers.iter().collect();
    while let Some(at) = group_to_open(&layers) {
        let children = &layers[at].children;
        layers.splice(at..=at, children);
    }
    for hidden in layers.extract_if(.., |layer| !layer.is_visible) {
        (importer.draft).leave_out(hidden.name.as_ref(), "it is hidden");
    }
    layers.retain(|layer| !layer.is_clipped);
    admit_layers(layers.len(), "layers and groups to import", Some(path))?;
    if document.layers.is_empty() {
        return pack::draft(importer, &[path.to_owned()]);
    }

    let mut images = Vec::new();
    for (nth, layer) in layers.iter().enumerate() {
        (importer.progress)(nth, layers.len());
        let picture = importer.decoder.flatten(&document, Some(&layer.name));
        let picture = picture.map_err(|cause| unusable(path, cause))?;
        importer.note_omission(path, &picture);
        if let Some(inner) = blending_layer(layer) {
            importer.draft.warnings.push(format!(
                "`{}` blends only with the rest of `{}`; to blend with all that lies behind, move it out of that group",
                inner.name, layer.name
            ));
        }
        let source = Source {
            layer: Some(layer.name.clone()),
            ..path.into()
        };
        let art = Art::new(&layer.name, source, picture);
        match art.is_blank() {
            true => (importer.draft).leave_out(layer.name.as_ref(), "it has no pixels on the page"),
            false => images.push(Art {
                composite: layer.blend,
                ..art
            }),
        }
    }
    if images.is_empty() {
        let message = format!("no layer of `{}` shows anything", stem(path));
        return Err(Error::new(Some(path), message));
    }
    pack::arrange(importer, images, &[], true);
    Ok(())
}

/// A group moves as one layer, unless it is most of the file, or its lowest layer blends with what
/// lies under the group.
fn group_to_open(layers: &[&DocumentLayer]) -> Option<usize> {
    let shown = layers
        .iter()
        .filter(|layer| layer.is_visible && !layer.is_clipped);
    let is_few = shown.count() < FEWEST_LAYERS;
    (0..layers.len()).find(|&at| {
        let (group, above) = (layers[at], layers.get(at + 1));
        let blends = || group.children[0].blend != Blend::SourceOver;
        let is_free =
            group.is_visible && !group.is_clipped && above.is_none_or(|it| !it.is_clipped);
        is_free && group.is_folder() && (is_few || blends())
    })
}

/// A layer in a group that, in the editor, also blends with what lies under the group.
fn blending_layer(group: &DocumentLayer) -> Option<&DocumentLayer> {
    let reaches_out = |it: &&DocumentLayer| group.passes_through && it.is_visible && !it.is_clipped;
    (group.children.iter().filter(reaches_out)).find_map(|layer| match layer.blend {
        Blend::SourceOver => blending_layer(layer),
        _ => Some(layer),
    })
}
