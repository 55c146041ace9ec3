//! The images in a map: those of image layers, and the tiles that objects show.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use multiplane_reader::{Cause, Picture};
use resvg::tiny_skia::{ColorU8, FilterQuality, Pixmap, PixmapPaint, Rect, Transform};
use serde_json::Value;

use super::tree::Node;
use crate::decode::admit_size;
use crate::import::art::{Survey, encode};
use crate::import::draft::Source;
use crate::import::{Importer, parse_text};
use crate::limits::MAX_FLATTEN_WORK;

const FLIPS: [u32; 2] = [1 << 31, 1 << 30];
const TILE_ID: u32 = (1 << 28) - 1;

/// What a layer shows.
pub(super) struct Shown {
    pub(super) source: Source,
    pub(super) survey: Survey,
    /// Its top left corner in the layer.
    pub(super) corner: [f64; 2],
    pub(super) scale: f64,
}

/// A map's images and tilesets, each read once.
pub(super) struct Library<'a, 'i> {
    pub(super) importer: &'a mut Importer<'i>,
    path: &'a Path,
    map: Node<'a>,
    pictures: HashMap<(PathBuf, Option<[u8; 4]>), Rc<Picture>>,
    tilesets: HashMap<PathBuf, Rc<Value>>,
    tiles: HashMap<u32, Rc<Tile>>,
    /// The pixels that objects have covered.
    work: f64,
}

struct Tile {
    source: Source,
    picture: Picture,
    /// The point that an object's x and y give, in shares of its size.
    anchor: [f32; 2],
}

impl<'a, 'i> Library<'a, 'i> {
    pub(super) fn new(importer: &'a mut Importer<'i>, path: &'a Path, map: Node<'a>) -> Self {
        Self {
            importer,
            path,
            map,
            pictures: HashMap::new(),
            tilesets: HashMap::new(),
            tiles: HashMap::new(),
            work: 0.0,
        }
    }

    pub(super) fn image_layer(&mut self, layer: Node<'_>) -> Result<Shown, Cause> {
        let (source, picture) = self.image(layer, self.path)?;
        Ok(Shown {
            source,
            survey: Survey::of(&picture),
            corner: [0.0; 2],
            scale: 1.0,
        })
    }

    /// One upright object is shown from its own file. Any others are drawn into a new one.
    pub(super) fn object_layer(&mut self, layer: Node<'_>) -> Result<Shown, Cause> {
        let mut placed = Vec::new();
        for object in image_objects(layer) {
            let gid = object.number("gid", 0.0)? as u32;
            let tile = self.tile(gid & TILE_ID)?;
            placed.push((
                object.number("y", 0.0)?,
                placement(object, gid, &tile)?,
                tile,
            ));
        }
        if layer.text("draworder") != Some("index") {
            placed.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        if let [(_, to, tile)] = &placed[..]
            && !to.has_skew()
            && to.sx > 0.0
            && to.sx == to.sy
        {
            return Ok(Shown {
                source: tile.source.clone(),
                survey: Survey::of(&tile.picture),
                corner: [to.tx.into(), to.ty.into()],
                scale: to.sx.into(),
            });
        }

        let mut boxes = Vec::new();
        for (_, to, tile) in &placed {
            let [width, height] = tile.picture.size().map(|side| side as f32);
            let bounds = Rect::from_xywh(0.0, 0.0, width, height).and_then(|it| it.transform(*to));
            let bounds = bounds.ok_or("an object lies too far away")?;
            self.work += f64::from(bounds.width() * bounds.height() + width * height);
            boxes.push(bounds);
        }
        let least =
            |side: fn(&Rect) -> f32| boxes.iter().map(side).fold(f32::MAX, f32::min).floor();
        let [left, top] = [least(Rect::left), least(Rect::top)];
        let size = [
            -least(|it| -it.right()) - left,
            -least(|it| -it.bottom()) - top,
        ]
        .map(|it| it as u32);
        admit_size(size, 1)
            .map_err(|cause| format!("with its objects drawn as one image, {cause}"))?;
        self.importer.decoder.reserve(size, 1)?;
        if self.work > MAX_FLATTEN_WORK {
            return Err(format!("its objects pass the limit of {MAX_FLATTEN_WORK} pixels").into());
        }
        let mut page = Pixmap::new(size[0], size[1]).ok_or("its objects have no size")?;
        for (_, to, tile) in &placed {
            let is_whole = !to.has_skew() && to.sx.fract() == 0.0 && to.sy.fract() == 0.0;
            let paint = PixmapPaint {
                quality: if is_whole {
                    FilterQuality::Nearest
                } else {
                    FilterQuality::Bilinear
                },
                ..PixmapPaint::default()
            };
            let to = to.post_translate(-left, -top);
            page.draw_pixmap(0, 0, pixmap(&tile.picture)?.as_ref(), &paint, to, None);
        }
        let frames = [(page.take_demultiplied(), 0)];
        let name = layer.text("name").unwrap_or("objects");
        let file = self.importer.files.add(name, "png", encode(size, &frames));
        Ok(Shown {
            source: file.as_path().into(),
            survey: Survey::of(&Picture::new(
                size[0],
                size[1],
                frames[0].0.as_chunks().0.to_vec(),
            )?),
            corner: [left.into(), top.into()],
            scale: 1.0,
        })
    }

    /// The image of a layer, a tile or a tileset that is written in the file `owner`.
    fn image(&mut self, node: Node<'_>, owner: &Path) -> Result<(Source, Rc<Picture>), Cause> {
        let files = &mut self.importer.files;
        let file = match (node.text("image"), node.text("imagedata")) {
            (Some(name), _) => files.beside(owner, name),
            (None, data) => {
                let data = data
                    .ok_or("a tile has no image")?
                    .replace(char::is_whitespace, "");
                let bytes = BASE64_STANDARD
                    .decode(data)
                    .map_err(|_| "its image is not valid base64")?;
                let format = image::guess_format(&bytes).unwrap_or(image::ImageFormat::Png);
                files.add(
                    node.text("name").unwrap_or("image"),
                    format.extensions_str()[0],
                    bytes,
                )
            }
        };
        let transparent = node.color("transparentcolor")?;
        let key = (file.clone(), transparent.map(|color| color.to_array()));
        if !self.pictures.contains_key(&key) {
            let picture = self
                .importer
                .picture(&file)
                .map_err(|it| it.message().to_owned())?;
            let picture = transparent
                .into_iter()
                .fold(picture, Picture::with_transparent);
            self.pictures.insert(key.clone(), Rc::new(picture));
        }
        let source = Source {
            transparent,
            ..file.as_path().into()
        };
        Ok((source, Rc::clone(&self.pictures[&key])))
    }

    fn tile(&mut self, gid: u32) -> Result<Rc<Tile>, Cause> {
        if let Some(tile) = self.tiles.get(&gid) {
            return Ok(Rc::clone(tile));
        }
        let first = |set: &Node<'_>| set.number("firstgid", 1.0).unwrap_or(1.0) as u32;
        let sets = self.map.list("tilesets").filter(|set| first(set) <= gid);
        let entry = sets
            .max_by_key(first)
            .ok_or_else(|| format!("no tileset has the tile {gid}"))?;
        let file = entry
            .text("source")
            .map(|name| self.importer.files.beside(self.path, name));
        let outside = file.as_deref().map(|file| self.tileset(file)).transpose()?;
        let (set, owner) = (
            outside.as_deref().map_or(entry, Node),
            file.as_deref().unwrap_or(self.path),
        );

        let id = gid - first(&entry);
        let own = set
            .list("tiles")
            .find(|tile| tile.number("id", -1.0).ok() == Some(id.into()));
        let own = own.filter(|tile| tile.has("image") || tile.has("imagedata"));
        let (mut source, whole) = self.image(own.unwrap_or(set), owner)?;
        let [width, height] = whole.size().map(|side| side as f64);
        let area = match own {
            Some(tile) => {
                let [x, y] = tile.pair("", [0.0; 2])?;
                [
                    x,
                    y,
                    tile.number("width", width)?,
                    tile.number("height", height)?,
                ]
            }
            None => {
                let [across, down] = [
                    set.number("tilewidth", width)?,
                    set.number("tileheight", height)?,
                ];
                let (margin, spacing) = (set.number("margin", 0.0)?, set.number("spacing", 0.0)?);
                let columns = (((width - margin + spacing) / (across + spacing)) as u32).max(1);
                let start = |nth: u32, side: f64| margin + f64::from(nth) * (side + spacing);
                [
                    start(id % columns, across),
                    start(id / columns, down),
                    across,
                    down,
                ]
            }
        };
        let picture = whole.with_crop(area.map(|it| it as u32));
        let picture = picture.map_err(|_| format!("the tile {gid} lies outside its image"))?;
        self.importer
            .decoder
            .reserve([area[2] as u32, area[3] as u32], 1)?;
        source.crop = (picture.size() != whole.size()).then_some(area.map(|it| it as u32));
        let side = |low, high| match set
            .text("objectalignment")
            .filter(|&it| it != "unspecified")
        {
            Some(name) if name.contains(low) => Some(0.0),
            Some(name) => Some(if name.contains(high) { 1.0 } else { 0.5 }),
            None => None,
        };
        let anchor = [
            side("left", "right").unwrap_or(0.0),
            side("top", "bottom").unwrap_or(1.0),
        ];
        // The tileset's offset grows with the object, as the anchor does.
        let offset = Node(&set.0["tileoffset"]).pair("", [0.0; 2])?;
        let anchor = [0, 1].map(|axis| anchor[axis] - (offset[axis] / area[2 + axis]) as f32);
        let tile = Rc::new(Tile {
            source,
            picture,
            anchor,
        });
        self.tiles.insert(gid, Rc::clone(&tile));
        Ok(tile)
    }

    fn tileset(&mut self, file: &Path) -> Result<Rc<Value>, Cause> {
        if !self.tilesets.contains_key(file) {
            let bytes = self
                .importer
                .files
                .read(file)
                .map_err(|it| it.message().to_owned())?;
            let set = parse_text(&bytes)
                .map_err(|it| format!("cannot use `{}`: {it}", file.display()))?;
            self.tilesets.insert(file.to_owned(), Rc::new(set));
        }
        Ok(Rc::clone(&self.tilesets[file]))
    }
}

/// The visible objects that show a tile.
pub(super) fn image_objects(layer: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let shows = |object: &Node<'_>| object.number("visible", 1.0).ok() != Some(0.0);
    layer
        .list("objects")
        .filter(move |object| object.has("gid") && shows(object))
}

/// From a tile's pixels to the layer's. An object turns about its anchor.
fn placement(object: Node<'_>, gid: u32, tile: &Tile) -> Result<Transform, Cause> {
    let own = tile.picture.size().map(|side| side as f32);
    let size = [
        object.number("width", 0.0)? as f32,
        object.number("height", 0.0)? as f32,
    ];
    let [(sx, tx), (sy, ty)] = [0, 1].map(|axis| {
        let side = if size[axis] > 0.0 {
            size[axis]
        } else {
            own[axis]
        };
        let (scale, start) = (side / own[axis], -tile.anchor[axis] * side);
        if gid & FLIPS[axis] == 0 {
            (scale, start)
        } else {
            (-scale, start + side)
        }
    });
    let [x, y] = object.pair("", [0.0; 2])?.map(|along| along as f32);
    let upright = Transform::from_row(sx, 0.0, 0.0, sy, tx, ty);
    Ok(upright
        .post_rotate(object.number("rotation", 0.0)? as f32)
        .post_translate(x, y))
}

fn pixmap(picture: &Picture) -> Result<Pixmap, Cause> {
    let [width, height] = picture.size().map(|side| side as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or("a tile has no size")?;
    for (to, &[r, g, b, a]) in pixmap.pixels_mut().iter_mut().zip(picture.pixels()) {
        *to = ColorU8::from_rgba(r, g, b, a).premultiply();
    }
    Ok(pixmap)
}
