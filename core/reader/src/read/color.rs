//! Image layers, and the other keys of colour.

use bumpalo::Bump;
use multiplane::limits::MAX_IMAGE_FRAMES;
use multiplane::{Edge, Family, Filter, Fit, Image, Pixels, Repeat, Tint};

use super::allow::{Allowed, Lint};
use super::field::Field;
use super::scope::{Art, Images};
use super::table::{Item, Table};
use super::{Result, Scope, file};
use crate::art::{Edges, Folder, Part, Picture};
use crate::error::Remark;
use crate::rust::{Built, ToRust};

/// All that decides how a file is packed.
#[derive(Clone, Copy, PartialEq)]
struct Source<'t> {
    part: Part<'t>,
    /// The columns and rows of a sheet. With none, an animated file has its own frames.
    frames: Option<[u32; 2]>,
    frame_count: Option<u32>,
    filter: Filter,
}

/// Decodes and packs the files that image layers name, once for all that use one alike.
pub(super) fn images<'a>(
    layers: &[Table<'_>],
    scope: &Scope<'a>,
    folder: &mut Folder<'_>,
    warnings: &mut Vec<Remark>,
) -> Result<Images<'a>> {
    let (mut images, mut sources) = (Images::new(), Vec::new());
    for table in layers.iter().filter(|table| is_image(table)) {
        let Some(file) = table.get("file") else {
            continue;
        };
        let filter = table.get("filter").map(|item| Filter::read(item, scope));
        let count = table.get("frame_count").map(|item| u32::read(item, scope));
        let source = Source {
            part: file::part(table, file)?,
            frames: table.get("frames").map(frames).transpose()?,
            frame_count: count.transpose()?,
            filter: filter.transpose()?.unwrap_or_default(),
        };
        let (image, edges) = match sources.iter().position(|earlier| *earlier == source) {
            Some(earlier) => (images[earlier].image, images[earlier].edges.clone()),
            None => {
                let picture = file::picture(table, file, None, folder)?;
                let allowed = Allowed::default().and(table, Lint::OF_A_LAYER)?;
                warnings.extend(allowed.warn(Lint::LEFT_OUT, file::left_out(file, &picture)));
                let image = pack(&picture, source, table, scope.arena)?;
                (image, Edges::of(&picture, source.frames.unwrap_or([1; 2])))
            }
        };
        let start = file.start();
        images.push(Art {
            start,
            image,
            edges,
        });
        sources.push(source);
    }
    Ok(images)
}

fn pack<'a>(
    picture: &Picture,
    source: Source<'_>,
    table: &Table<'_>,
    arena: &'a Bump,
) -> Result<Image<'a>> {
    let [width, height] = picture.size().map(|side| side as u32);
    let count = picture.frames().len() as u32;
    let pixels = match source.frames {
        Some(grid) => Pixels::new(width, height, picture.pixels().as_flattened()).with_frames(grid),
        None => Pixels::new(width, height * count, picture.film())
            .with_frames([1, count])
            .with_durations(picture.durations()),
    };
    let pixels = source
        .frame_count
        .into_iter()
        .fold(pixels, Pixels::with_frame_count);
    let packed = pixels.with_filter(source.filter).pack();
    let packed = packed.map_err(|error| match error.key() {
        Some("frame_count") => table.blame(&error),
        key => {
            let message = format!(
                "{error}; `{}` is {width} x {height} pixels",
                source.part.file
            );
            table.remark(key.unwrap_or("file"), message)
        }
    })?;
    Ok(Image::new(arena.alloc_slice_copy(&packed)))
}

fn frames(item: &Item<'_>) -> Result<[u32; 2]> {
    let is_count =
        |count: &f64| count.fract() == 0.0 && (1.0..=MAX_IMAGE_FRAMES.into()).contains(count);
    let counts = item
        .pair()
        .ok()
        .filter(|counts| counts.iter().all(is_count));
    let rule = format!("be [columns, rows], each a whole number from 1 to {MAX_IMAGE_FRAMES}");
    Ok(counts
        .ok_or_else(|| item.must(rule))?
        .map(|count| count as u32))
}

fn is_image(layer: &Table<'_>) -> bool {
    layer.get("kind").and_then(Item::text) == Some("image")
}

/// Whether a layer has colours of its own, and so needs no tint.
pub(super) fn is_color(layer: &Table<'_>, scope: &Scope<'_>) -> Result<bool> {
    match layer.get("family") {
        Some(item) => <&Family<'_>>::read(item, scope).map(Family::is_color),
        None => Ok(is_image(layer)),
    }
}

/// Reads `haze` into a kind's builder.
pub(super) fn haze<'a, T>(
    with_haze: fn(T, Tint<'a>, f64) -> T,
) -> impl Fn(Built<T>, &Item<'_>, &Scope<'a>) -> Result<Built<T>> {
    move |layer, item, scope| {
        let table = super::style::table(item, &["tint", "amount"])?;
        let tint = Tint::read(table.require("tint")?, scope)?;
        let amount = table.require("amount")?.number()?;
        let rust = format!(
            "{}\n    .with_haze({}, {amount:?})",
            layer.rust,
            tint.to_rust()
        );
        Ok(Built::new(with_haze(layer.value, tint, amount), rust))
    }
}

impl<'a> Field<'a> for Image<'a> {
    fn read(item: &Item<'_>, scope: &Scope<'a>) -> Result<Self> {
        let found = scope.images.iter().find(|art| art.start == item.start());
        Ok(found
            .expect("every image layer's file is loaded first")
            .image)
    }
}

impl Field<'_> for Filter {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        item.choice(Self::ALL.map(|filter| (filter.name(), filter)))
    }
}

impl Field<'_> for Fit {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        item.choice(Self::ALL.map(|fit| (fit.name(), fit)))
    }
}

impl Field<'_> for Repeat {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        item.choice(Self::ALL.map(|repeat| (repeat.name(), repeat)))
    }
}

/// A list of names, or one name.
impl<'a> Field<'a> for &'a [Edge] {
    fn read(item: &Item<'_>, scope: &Scope<'a>) -> Result<Self> {
        let choices: [(_, &[_]); 3] = [
            ("top", &[Edge::Top]),
            ("bottom", &[Edge::Bottom]),
            ("both", &Edge::ALL),
        ];
        let names = item.elements().unwrap_or_else(|| vec![item.clone()]);
        let edges = names.iter().map(|name| name.choice(choices));
        Ok(scope
            .arena
            .alloc_slice_copy(&edges.collect::<Result<Vec<_>>>()?.concat()))
    }
}
