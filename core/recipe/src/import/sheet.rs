//! From the JSON of a sheet, as Aseprite and TexturePacker write it, to layers and their frames.

use std::iter::zip;
use std::path::Path;

use multiplane::limits::{MAX_IMAGE_FPS, MAX_IMAGE_SIDE};
use multiplane_reader::{Cause, Picture};
use serde_json::Value;

use super::art::{self, Art};
use super::draft::{Frames, Source};
use super::files::stem;
use super::pack::{self, names};
use super::{Importer, admit_layers};
use crate::Error;
use crate::decode::{admit_size, blend};
use crate::limits::MAX_FILE_LAYERS;

/// One picture in the sheet.
struct Cell<'j> {
    name: &'j str,
    /// Its x and y in the sheet, and its upright width and height.
    area: [u32; 4],
    /// Where it lay before it was trimmed, and the size that it then had.
    offset: [u32; 2],
    page: [u32; 2],
    /// Whether it lies a quarter turn clockwise.
    is_turned: bool,
    milliseconds: Option<u16>,
}

pub(super) fn draft(importer: &mut Importer<'_>, path: &Path, json: &Value) -> Result<(), Error> {
    let refuse = |cause: Cause| Error::new(Some(path), format!("cannot read the sheet: {cause}"));
    let image = json["meta"]["image"].as_str();
    let image = image.ok_or_else(|| refuse("its `meta` names no `image`".into()))?;
    let mut file = importer.files.beside(path, image);
    // Old versions of Aseprite wrote the whole path that the image had on the artist's machine.
    if importer.files.read(&file).is_err() {
        let name = image.rsplit(['/', '\\']).next().unwrap_or(image);
        file = importer.files.beside(path, name);
    }
    let listed = json["meta"]["layers"].as_array().into_iter().flatten();
    let listed: Vec<_> = listed.take(MAX_FILE_LAYERS).collect();
    let place = |name: &str| listed.iter().position(|layer| layer["name"] == name);
    let mut layers = Vec::<(&str, Vec<Cell<'_>>)>::new();
    for cell in cells(&json["frames"]).map_err(refuse)? {
        let layer = place(cell.name).map_or(cell.layer(), |_| cell.name);
        match layers.iter_mut().find(|(name, _)| *name == layer) {
            Some((_, frames)) => frames.push(cell),
            None => layers.push((layer, vec![cell])),
        }
        admit_layers(layers.len(), "pictures or more", Some(path))?;
    }
    let is_ordered = layers.iter().all(|(name, _)| place(name).is_some());
    layers.sort_by_key(|(name, _)| place(name));

    let (sheet, mut images) = (importer.picture(&file)?, Vec::new());
    for (name, frames) in layers {
        let mode = place(name).and_then(|at| blend(listed[at]["blendMode"].as_str()?));
        let name = if name.is_empty() { &stem(path) } else { name };
        let (first, size) = (&frames[0], frames[0].page);
        admit_size(size, frames.len()).map_err(refuse)?;
        importer
            .decoder
            .reserve(size, frames.len())
            .map_err(refuse)?;
        let draw = |cell: &Cell<'_>| cell.drawn(&sheet, size).map_err(refuse);
        let (source, picture, corner) = match grid(&frames) {
            Some((crop, grid)) => {
                sheet.with_crop(crop).map_err(refuse)?;
                let source = Source {
                    crop: Some(crop)
                        .filter(|_| [crop[2], crop[3]].map(|it| it as usize) != sheet.size()),
                    frames: grid,
                    ..file.as_path().into()
                };
                (
                    source,
                    sheet.with_crop(first.area).map_err(refuse)?,
                    first.offset,
                )
            }
            // No keys can say this, so it becomes an animated file.
            None => {
                let timed = |cell| {
                    Ok((
                        draw(cell)?.into_flattened(),
                        cell.milliseconds.unwrap_or(100),
                    ))
                };
                let timed: Vec<_> = frames.iter().map(timed).collect::<Result<_, Error>>()?;
                let file = importer.files.add(name, "png", art::encode(size, &timed));
                let picture = Picture::new(size[0], size[1], draw(first)?);
                (
                    file.as_path().into(),
                    picture.map_err(|it| refuse(it.into()))?,
                    [0; 2],
                )
            }
        };
        let is_trimmed = picture.size() != size.map(|side| side as usize);
        images.push(Art {
            page: is_trimmed.then(|| (corner.map(i64::from), size.map(i64::from))),
            composite: mode.unwrap_or_default(),
            ..Art::new(name, source, picture)
        });
    }
    pack::arrange(importer, images, &[], is_ordered);
    Ok(())
}

/// The cells of a list, or those of a table in the order of the numbers in their names.
fn cells(frames: &Value) -> Result<Vec<Cell<'_>>, Cause> {
    let mut named: Vec<_> = match frames {
        Value::Array(list) => list
            .iter()
            .map(|it| (it["filename"].as_str().unwrap_or_default(), it))
            .collect(),
        _ => (frames.as_object().into_iter().flatten())
            .map(|(name, it)| (&name[..], it))
            .collect(),
    };
    if frames.is_object() {
        named.sort_by_cached_key(|(name, _)| names::numbers(name));
    }
    if named.is_empty() {
        return Err("it has no frames".into());
    }
    named
        .into_iter()
        .map(|(name, json)| Cell::read(name, json))
        .collect()
}

impl<'j> Cell<'j> {
    fn read(name: &'j str, json: &Value) -> Result<Self, Cause> {
        let pair = |key: &str, names: [&str; 2]| {
            let number = |name| {
                json[key][name]
                    .as_u64()
                    .filter(|&it| it <= MAX_IMAGE_SIDE.into())
            };
            Some([number(names[0])? as u32, number(names[1])? as u32])
        };
        let (corner, size) = (pair("frame", ["x", "y"]), pair("frame", ["w", "h"]));
        let (Some([x, y]), Some([width, height])) = (corner, size.filter(|it| !it.contains(&0)))
        else {
            return Err(
                format!("`{name}` needs a `frame` with `x`, `y`, `w` and `h` in pixels").into(),
            );
        };
        let offset = pair("spriteSourceSize", ["x", "y"]).unwrap_or_default();
        let duration = json["duration"].as_u64();
        Ok(Self {
            name,
            area: [x, y, width, height],
            offset,
            page: pair("sourceSize", ["w", "h"]).unwrap_or([offset[0] + width, offset[1] + height]),
            is_turned: json["rotated"] == true,
            milliseconds: duration.map(|it| it.clamp(1, u16::MAX.into()) as u16),
        })
    }

    /// Aseprite names a cell `title (layer) frame.aseprite`, and gives it a duration.
    fn layer(&self) -> &'j str {
        let name = self
            .name
            .rsplit_once('.')
            .map_or(self.name, |(stem, _)| stem);
        let inner = || Some(name.split_once('(')?.1.rsplit_once(')')?.0);
        let unnumbered = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        match self.milliseconds {
            Some(_) => inner().unwrap_or(unnumbered.trim_end_matches([' ', '_', '-'])),
            None => name,
        }
    }

    /// Upright, and at its place on a page of this size.
    fn drawn(&self, sheet: &Picture, page: [u32; 2]) -> Result<Vec<[u8; 4]>, Cause> {
        let [x, y, width, height] = self.area;
        let stored = if self.is_turned {
            [x, y, height, width]
        } else {
            self.area
        };
        let (stored, offset) = (sheet.with_crop(stored)?, self.offset.map(i64::from));
        let pixel = |at: u32| {
            let [x, y] = [
                i64::from(at % page[0]) - offset[0],
                i64::from(at / page[0]) - offset[1],
            ];
            art::pixel(
                &stored,
                if self.is_turned {
                    [i64::from(height) - 1 - y, x]
                } else {
                    [x, y]
                },
            )
        };
        Ok((0..page[0] * page[1]).map(pixel).collect())
    }
}

/// The crop and the frames that give these cells, if they are alike and lie in rows.
fn grid(cells: &[Cell<'_>]) -> Option<([u32; 4], Option<Frames>)> {
    let (first, [x, y, width, height]) = (&cells[0], cells[0].area);
    if cells
        .iter()
        .any(|cell| cell.is_turned || cell.offset != first.offset)
    {
        return None;
    } else if cells.iter().all(|cell| cell.area == first.area) {
        return Some((first.area, None));
    }
    let count = cells.len() as u32;
    let columns = cells.iter().take_while(|cell| cell.area[1] == y).count() as u32;
    let grid = [columns, count.div_ceil(columns)];
    let is_even = zip(0.., cells).all(|(nth, cell)| {
        let area = [
            x + nth % columns * width,
            y + nth / columns * height,
            width,
            height,
        ];
        cell.area == area && cell.milliseconds == first.milliseconds
    });
    let fps = MAX_IMAGE_FPS.min(1000.0 / f64::from(first.milliseconds?));
    let fits = grid[0] * grid[1] <= multiplane::limits::MAX_IMAGE_FRAMES;
    (is_even && fits).then_some((
        [x, y, grid[0] * width, grid[1] * height],
        Some(Frames { grid, count, fps }),
    ))
}
