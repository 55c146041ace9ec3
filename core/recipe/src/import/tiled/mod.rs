//! From a Tiled map to layers. The camera is the centre of the view, in the map's pixels.

mod objects;
mod properties;
mod tree;

use std::path::Path;

use multiplane::{Color, Slot};
use multiplane_reader::Cause;
use serde_json::Value;

use super::draft::{Draft, Layer, UNTINTED};
use super::pack::names;
use super::{Importer, admit_layers};
use crate::Error;
use crate::decode::blend;
use crate::limits::{MAX_MAP_DEPTH, MAX_MAP_LAYERS};
use objects::{Library, Shown, image_objects};
use properties::Properties;
use tree::Node;
pub(super) use tree::parse_xml;

/// A layer of the map that is not a group.
struct MapLayer<'m> {
    node: Node<'m>,
    name: &'m str,
    content: Content,
    look: Look,
    properties: Properties,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Tiles,
    /// The game's own objects.
    Objects,
    /// Image objects that are part of the backdrop.
    Scenery,
    Image,
    /// An image layer that names no file.
    Blank,
}

/// What a layer takes from its groups as well as from itself.
#[derive(Clone, Copy)]
struct Look {
    is_visible: bool,
    offset: [f64; 2],
    parallax: [f64; 2],
    /// Whether a custom property gave some of that.
    has_own_speed: bool,
    opacity: f64,
    tint: Color,
}

pub(super) fn draft(importer: &mut Importer<'_>, path: &Path, map: &Value) -> Result<(), Error> {
    let refuse = |cause: Cause| Error::new(Some(path), format!("cannot read the map: {cause}"));
    let map = Node(map);
    if map
        .text("type")
        .map_or(!map.has("layers") || !map.has("tilewidth"), |it| {
            it != "map"
        })
    {
        let message =
            "it is not a Tiled map, nor the JSON of a sheet from Aseprite or TexturePacker";
        return Err(Error::new(Some(path), message));
    }
    let layers = read_layers(map, &mut importer.draft).map_err(refuse)?;
    let is_shown = |layer: &MapLayer<'_>| {
        layer.look.is_visible && matches!(layer.content, Content::Image | Content::Scenery)
    };
    for layer in layers.iter().filter(|layer| !is_shown(layer)) {
        let reason = match layer.content {
            Content::Tiles if layer.look.parallax != [1.0; 2] => {
                "it is a tile layer with parallax; export it as an image, and add that as an image layer"
            }
            Content::Tiles => "it is a tile layer",
            Content::Objects => "it is an object layer with no parallax, or no images",
            Content::Blank => "it names no image file",
            _ => "it is hidden",
        };
        importer.draft.leave_out(layer.name.as_ref(), reason);
    }
    let shown: Vec<_> = (0..layers.len())
        .filter(|&at| is_shown(&layers[at]))
        .collect();
    if shown.is_empty() {
        return Err(Error::new(
            Some(path),
            "it has no image layer or image object that shows",
        ));
    }
    admit_layers(shown.len(), "image layers", Some(path))?;

    let blame = |at: usize, cause: Cause| {
        Error::new(Some(path), format!("layer `{}`: {cause}", layers[at].name))
    };
    let (mut library, mut images) = (Library::new(importer, path, map), Vec::new());
    for &at in &shown {
        (library.importer.progress)(images.len(), shown.len());
        let image = match layers[at].content {
            Content::Image => library.image_layer(layers[at].node),
            _ => library.object_layer(layers[at].node),
        };
        images.push(image.map_err(|cause| blame(at, cause))?);
    }

    let origin = origin(map, &mut importer.draft).map_err(refuse)?;
    let own_speeds = shown
        .iter()
        .zip(&images)
        .filter(|(at, _)| layers[**at].look.has_own_speed);
    let view = own_speeds
        .map(|(_, image)| image.survey.size)
        .max_by_key(|size| size[1]);
    if let Some([width, height]) = view {
        let guess = format!(
            "that the speeds in custom properties count from the corner of a {width} x {height} view"
        );
        importer.draft.guesses.push(guess);
    }
    let of_map = Properties::of(map);
    let given = importer.options.filter;
    for (&at, image) in shown.iter().zip(&images) {
        let origin = match view.filter(|_| layers[at].look.has_own_speed) {
            Some(view) => view.map(|side| side as f64 / 2.0),
            None => origin,
        };
        let mut layer = layer(&layers, at, image, origin).map_err(|cause| blame(at, cause))?;
        layer.filter = given.or(layer.filter).or(of_map.filter);
        importer.draft.layers.push(layer);
        name_unknown(layers[at].name, &layers[at].properties, &mut importer.draft);
    }
    if importer
        .draft
        .layers
        .iter()
        .any(|layer| layer.filter.is_none())
    {
        importer.choose_filter(images.iter().map(|image| &image.survey));
    }
    let draft = &mut importer.draft;
    draft.sky = map.color("backgroundcolor").map_err(refuse)?;
    draft.height = of_map.design_height;
    draft.camera = [0, 1].map(|axis| camera(&draft.layers, &images, origin, axis));
    Ok(())
}

/// The layers from far to near.
fn read_layers<'m>(map: Node<'m>, draft: &mut Draft) -> Result<Vec<MapLayer<'m>>, Cause> {
    let mut layers = Vec::new();
    add_children(&mut layers, map, Look::PLAIN, 0, draft)?;
    // A layer with no `z` has its place in the list for one.
    let mut ranked: Vec<_> = (0..).map(f64::from).zip(layers).collect();
    ranked.sort_by(|(a, first), (b, second)| {
        (first.properties.z.unwrap_or(*a)).total_cmp(&second.properties.z.unwrap_or(*b))
    });
    let mut layers: Vec<_> = ranked.into_iter().map(|(_, layer)| layer).collect();

    // In other kinds of map, an object's x and y are not in pixels.
    let is_flat = map.text("orientation") != Some("isometric");
    let has_images = |layer: &MapLayer<'_>| {
        is_flat && layer.content == Content::Objects && image_objects(layer.node).next().is_some()
    };
    let is_scenery =
        |layer: &MapLayer<'_>| layer.look.parallax != [1.0; 2] || names::is_scenery(layer.name);
    let has_backdrop =
        (layers.iter()).any(|it| it.content == Content::Image || has_images(it) && is_scenery(it));
    for layer in &mut layers {
        if has_images(layer) && (is_scenery(layer) || !has_backdrop) {
            layer.content = Content::Scenery;
            if layer
                .node
                .list("objects")
                .any(|it| it.has("template") && !it.has("gid"))
            {
                let name = layer.name;
                draft.left_out.push(format!(
                    "the objects of `{name}` that come from templates: detach them"
                ));
            }
        }
    }
    Ok(layers)
}

fn add_children<'m>(
    layers: &mut Vec<MapLayer<'m>>,
    group: Node<'m>,
    outer: Look,
    depth: usize,
    draft: &mut Draft,
) -> Result<(), Cause> {
    if depth > MAX_MAP_DEPTH {
        return Err(tree::too_deep());
    }
    for node in group.list("layers") {
        let (name, properties) = (node.text("name").unwrap_or_default(), Properties::of(node));
        let look = outer.and(node, &properties)?;
        let content = match node.text("type") {
            Some("group") => {
                name_unknown(name, &properties, draft);
                add_children(layers, node, look, depth + 1, draft)?;
                continue;
            }
            Some("objectgroup") => Content::Objects,
            Some("imagelayer") if node.text("image").or(node.text("imagedata")).is_some() => {
                Content::Image
            }
            Some("imagelayer") => Content::Blank,
            _ => Content::Tiles,
        };
        layers.push(MapLayer {
            node,
            name,
            content,
            look,
            properties,
        });
        if layers.len() > MAX_MAP_LAYERS {
            return Err(format!("it passes the limit of {MAX_MAP_LAYERS} layers").into());
        }
    }
    Ok(())
}

fn name_unknown(layer: &str, properties: &Properties, draft: &mut Draft) {
    let line = |name| format!("the property `{name}` of `{layer}`: it is not understood");
    draft.left_out.extend(properties.unknown.iter().map(line));
}

impl Look {
    const PLAIN: Self = Self {
        is_visible: true,
        offset: [0.0; 2],
        parallax: [1.0; 2],
        has_own_speed: false,
        opacity: 1.0,
        tint: UNTINTED,
    };

    /// Offsets add up, and all else multiplies.
    fn and(self, node: Node<'_>, properties: &Properties) -> Result<Self, Cause> {
        // Before it had offsets, Tiled placed an image by `x` and `y`.
        let offset = match node.text("type") == Some("imagelayer") && !node.has("offsetx") {
            true => node.pair("offset", node.pair("", [0.0; 2])?)?,
            false => node.pair("offset", [0.0; 2])?,
        };
        // Tiled's own factor outranks a custom property.
        let is_custom =
            properties.parallax != [None; 2] && !node.has("parallaxx") && !node.has("parallaxy");
        let parallax = match is_custom {
            true => properties.parallax.map(|it| it.unwrap_or(1.0)),
            false => node.pair("parallax", [1.0; 2])?,
        };
        let tints = [self.tint, node.color("tintcolor")?.unwrap_or(UNTINTED)];
        let [outer, inner] = tints.map(|tint| tint.to_array().map(u16::from));
        let [r, g, b, a] = [0, 1, 2, 3].map(|at| ((outer[at] * inner[at] + 127) / 255) as u8);
        Ok(Self {
            is_visible: self.is_visible && node.number("visible", 1.0)? != 0.0,
            offset: [0, 1].map(|axis| self.offset[axis] + offset[axis]),
            parallax: [0, 1].map(|axis| self.parallax[axis] * parallax[axis]),
            has_own_speed: self.has_own_speed || is_custom,
            opacity: self.opacity * node.number("opacity", 1.0)?,
            tint: Color::rgba(r, g, b, a),
        })
    }
}

/// Where the centre of the view is when parallax moves no layer.
fn origin(map: Node<'_>, draft: &mut Draft) -> Result<[f64; 2], Cause> {
    let origin @ [x, y] = map.pair("parallaxorigin", [0.0; 2])?;
    let version = names::numbers(map.text("tiledversion").unwrap_or_default());
    if origin != [0.0; 2] && version[..] >= [1, 11][..] {
        draft.warnings.push(format!(
            "the parallax origin {x},{y} is used as Tiled's manual says, but from version 1.11 the \
             editor may show it with the other sign; if a layer lies elsewhere than there, add \
             2 * (1 - parallax) * origin to its `position`"
        ));
    }
    Ok(origin)
}

fn layer(
    layers: &[MapLayer<'_>],
    at: usize,
    image: &Shown,
    origin: [f64; 2],
) -> Result<Layer, Cause> {
    let MapLayer {
        node,
        name,
        look,
        properties,
        ..
    } = &layers[at];
    let repeats = node.pair("repeat", [0.0; 2])?;
    let mode = node
        .text("mode")
        .map(|name| blend(name).ok_or_else(|| node.must("mode", "a blend mode")));
    let layer = Layer {
        slot: properties.slot.unwrap_or_else(|| slot(layers, at)),
        parallax: look.parallax,
        drift: properties.drift.map(Option::unwrap_or_default),
        filter: properties.filter,
        // Tiled moves a layer by `(1 - parallax) * (camera - origin)`.
        position: [0, 1].map(|axis| {
            let centre = image.corner[axis] + image.scale * image.survey.size[axis] as f64 / 2.0;
            look.offset[axis] + centre - (1.0 - look.parallax[axis]) * origin[axis]
        }),
        scale: image.scale,
        repeats: [0, 1].map(|axis| repeats[axis] != 0.0 || properties.repeats[axis] == Some(true)),
        extends: properties.extends,
        tint: look.tint,
        opacity: look.opacity,
        composite: mode.transpose()?.or(properties.blend).unwrap_or_default(),
        ..Layer::new(name, image.source.clone())
    };
    layer.check()?;
    Ok(layer)
}

/// Keeps an image on its side of the game's own terrain and sprites, which are the tiles and objects.
fn slot(layers: &[MapLayer<'_>], index: usize) -> Slot {
    let has = |layers: &[MapLayer<'_>], wanted| {
        (layers.iter()).any(|layer| layer.look.is_visible && layer.content == wanted)
    };
    let (behind, ahead) = layers.split_at(index);
    match [has(behind, Content::Tiles), has(behind, Content::Objects)] {
        [false, false] => Slot::Back,
        _ if has(ahead, Content::Tiles) => Slot::Mid,
        [_, true] if !has(ahead, Content::Objects) => Slot::Fg,
        _ => Slot::Near,
    }
}

/// The origin, if half of the layers that could be out of sight are near it. Otherwise the camera
/// that centres the middle one of them.
fn camera(layers: &[Layer], images: &[Shown], origin: [f64; 2], axis: usize) -> f64 {
    const NEAR: f64 = 100.0;
    let lone = layers
        .iter()
        .zip(images)
        .filter(|(it, _)| !it.repeats[axis] && it.parallax[axis] > 0.01);
    let (mut centres, mut near) = (Vec::new(), 0);
    for (layer, image) in lone {
        let distance = layer.position[axis] - origin[axis] * layer.parallax[axis];
        near += usize::from(
            distance.abs() <= NEAR.max(image.scale * image.survey.size[axis] as f64 / 4.0),
        );
        centres.push((layer.position[axis] / layer.parallax[axis]).round());
    }
    centres.sort_by(f64::total_cmp);
    match 2 * near >= centres.len() {
        true => origin[axis],
        false => centres[centres.len() / 2],
    }
}
