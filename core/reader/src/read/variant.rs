//! A variant's weight and frames.

use multiplane::Variant;

use super::Result;
use super::table::Item;

/// The keys that a variant has whatever its shapes are made of.
pub(super) const KEYS: [&str; 4] = ["path", "weight", "frames", "fps"];

/// An entry of `variants`, and an item for each of its frames.
pub(super) fn read<'t>(item: &Item<'t>) -> Result<(Variant, Vec<Item<'t>>)> {
    let (mut variant, mut frames) = (Variant::new(), vec![item.clone()]);
    let Some(table) = item.table() else {
        return Ok((variant, frames));
    };
    if let Some(list) = table.get("frames") {
        table.allow("a variant with frames", &["frames", "fps", "weight"])?;
        let rule = "be a list of paths or files, in brackets";
        frames = list.elements().ok_or_else(|| list.must(rule))?;
        for frame in frames.iter().filter_map(Item::table) {
            if frame.get("paths").is_some() {
                frame.allow("a frame with paths", &["paths"])?;
            }
            if let Some(own) = KEYS[1..].iter().find_map(|key| frame.get(key)) {
                let message = format!("`{}` belongs to the variant, not to a frame", own.key);
                return Err(own.about_key(message));
            }
        }
        variant = variant.with_frames(frames.len());
    } else if table.get("paths").is_some() {
        table.allow("a variant with paths", &["paths", "weight"])?;
    } else if table.get("path").is_some() {
        table.allow("a variant with a path", &["path", "weight"])?;
    } else if let Some(fps) = table.get("fps") {
        return Err(fps.must("go with `frames`"));
    }
    if let Some(weight) = table.get("weight") {
        variant = variant.with_weight(weight.number()?);
    }
    if let Some(fps) = table.get("fps") {
        variant = variant.with_fps(fps.number()?);
    }
    variant.validate().map_err(|error| table.blame(&error))?;
    Ok((variant, frames))
}
