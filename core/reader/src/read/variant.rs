//! A variant's weight and frames.

use multiplane::{Shape, Variant};

use super::Result;
use super::table::Item;

/// The most frames that an animated file becomes, since each is baked.
const MOST_FRAMES: u64 = 64;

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

/// A variant that names one file, with the shapes that play it at its own timing, if it is animated.
///
/// A stamp's frames are all as long, so a longer one is repeated.
pub(super) fn animate<'a>(
    item: &Item<'_>,
    variant: Variant,
    shapes: Vec<Shape<'a>>,
    durations: &[u32],
) -> Result<(Variant, Vec<Shape<'a>>)> {
    let table = item.table();
    match table.as_ref().and_then(|table| table.get("fps")) {
        Some(fps) if durations.is_empty() => {
            return Err(fps.must("go with `frames`, or an animated file"));
        }
        Some(_) => return Ok((variant.with_frames(shapes.len()), shapes)),
        None if durations.iter().all(|&duration| duration == 0) => {
            return Ok((variant, shapes[..1].to_vec()));
        }
        None => {}
    }
    let ends = durations.iter().scan(0, |time, &duration| {
        *time += u64::from(duration);
        Some(*time)
    });
    let ends: Vec<_> = ends.collect();
    let length = ends[ends.len() - 1];
    // Milliseconds are rounded, so a frame may end one away from a tick.
    let is_on_a_tick = |count: u64, end: u64| (end * count + count) % length <= 2 * count;
    let fits = |&count: &u64| ends.iter().all(|&end| is_on_a_tick(count, end));
    let count = (2..MOST_FRAMES).find(fits).unwrap_or(MOST_FRAMES);
    let shown =
        |tick: u64| shapes[ends.partition_point(|&end| 2 * end * count <= (2 * tick + 1) * length)];
    let fps = multiplane::limits::MAX_FPS.min(1e3 * count as f64 / length as f64);
    Ok((
        variant.with_frames(count as usize).with_fps(fps),
        (0..count).map(shown).collect(),
    ))
}
