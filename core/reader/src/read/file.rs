//! The keys that say which pixels of an art file are meant. Image layers and variants share them.

use multiplane::limits::MAX_IMAGE_SIDE;

use super::table::{Item, Table};
use super::{Result, field};
use crate::art::{Folder, Part, Picture};
use crate::error::Remark;

/// The part of the file that `file` names.
pub(super) fn part<'t>(table: &Table<'t>, file: &Item<'t>) -> Result<Part<'t>> {
    Ok(Part {
        file: file.name()?,
        layer: table.get("layer").map(Item::name).transpose()?,
        crop: table.get("crop").map(crop).transpose()?,
        transparent: table.get("transparent").map(field::color).transpose()?,
    })
}

/// Decodes that part, to be shown at up to `largest_side` world units or else at its own size.
pub(super) fn picture(
    table: &Table<'_>,
    file: &Item<'_>,
    largest_side: Option<f64>,
    folder: &mut Folder<'_>,
) -> Result<Picture> {
    let picture = folder.load(part(table, file)?, largest_side);
    picture.map_err(|(key, cause)| {
        key.and_then(|key| table.get(key))
            .unwrap_or(file)
            .remark(cause)
    })
}

/// What a file holds and its picture lacks.
pub(super) fn left_out(file: &Item<'_>, picture: &Picture) -> Option<Remark> {
    let (name, omission) = (file.text()?, picture.omission()?);
    Some(file.remark(format!("`{name}` is not drawn in full: {omission}")))
}

fn crop(item: &Item<'_>) -> Result<[u32; 4]> {
    let whole = |item: &Item<'_>| {
        let is_whole = |it: &f64| it.fract() == 0.0 && (0.0..=MAX_IMAGE_SIDE.into()).contains(it);
        item.number().ok().filter(is_whole).map(|it| it as u32)
    };
    let numbers = item
        .elements()
        .and_then(|all| all.iter().map(whole).collect::<Option<Vec<_>>>());
    let rule = format!("be [x, y, width, height], each a whole number from 0 to {MAX_IMAGE_SIDE}");
    numbers
        .and_then(|all| all.try_into().ok())
        .ok_or_else(|| item.must(rule))
}
