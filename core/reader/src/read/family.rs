//! `[[family]]` tables and their variants.

use bumpalo::Bump;
use multiplane::limits::{
    MAX_FPS, MAX_IMAGE_SIDE, MAX_STAMP_SIZE, MAX_STAMPS_PER_TILE, MAX_VARIANTS, MAX_WEIGHT,
};
use multiplane::{Family, Segment, Shape, Variant};

use super::allow::{Allowed, Lint};
use super::inks::Inks;
use super::keys::{Keys, Value, keys};
use super::table::{Item, Table};
use super::{Result, file, variant};
use crate::art::{Folder, Ink, Outline, Picture, Silhouette};
use crate::error::Remark;

keys! {
    Family<'a> as "family" {
        /// What a layer's `family` names
        id, is(Value::Text("name")), required();
        /// Stamps in an average tile, before the layer's `density`
        base_density, required(), range(0, MAX_STAMPS_PER_TILE);
        /// `[min, max]` of the side of a stamp's square box
        size, is(Value::Numbers(2)), required(), range(0, MAX_STAMP_SIZE);
        /// Two to four names, each with the flat colour that art files draw it in: see [Inks](#inks)
        inks, is(Value::Text("color").map());
        /// A list of shapes
        variants, is(Value::Text("path").or(Variant::describe()).list()), required();
        /// The names of [warnings](authoring.md#warnings) about this family or its variants that are meant
        allow = [], is(Lint::describe(Lint::OF_A_FAMILY));
    }
}

keys! {
    Variant as "variant" {
        /// Path data: `{ path = "M...", weight = 0.1 }`
        path, is(Value::Text("path"));
        /// A table of path data for some of the family's [inks](#inks)
        paths, is(Value::Text("path").map());
        /// How likely it is beside the others. At 0 only a landmark shows it
        weight = 1, range(0, MAX_WEIGHT);
        /// A list of paths or `{ file = ... }` tables, played in a loop, each stamp at its own phase. It stands on the first
        frames, is(Value::Text("path").or(Self::describe()).list());
        /// Frames a second, for `frames` or in place of an animated file's own timing
        fps = 8, range(0, MAX_FPS);
        /// An [art file](images.md#files), relative to the recipe
        file, is(Value::Text("file"));
        /// Another spelling of `file`
        svg, is(Value::Text("file"));
        /// Another spelling of `file`
        png, is(Value::Text("file"));
        /// The layer or group of an Aseprite or Photoshop file, at its [place on the page](images.md#layered-files)
        layer, is(Value::Text("name")), absent("all that is visible");
        /// `[x, y, width, height]`: a part of the file, in its pixels
        crop, is(Value::Numbers(4)), absent("all of it"), range(0, MAX_IMAGE_SIDE);
        /// A colour that counts as clear
        transparent, is(Value::Text("color"));
        /// What is solid: `"alpha"`, `"dark"` or `"light"`. Or `"color"`, to [keep the file's colours](#colour)
        ink, is(Value::Choice(vec!["alpha", "dark", "light", "color"])), absent("guessed");
        /// The names of [warnings](authoring.md#warnings) about this file that are meant
        allow = [], is(Lint::describe(Lint::OF_A_VARIANT));
    }
}

/// `svg` and `png` are other spellings of `file`: a file's content decides how it is read.
const FILE_KEYS: [&str; 3] = ["file", "svg", "png"];
const ENDINGS: [&str; 12] = [
    "svg", "svgz", "png", "jpg", "jpeg", "webp", "gif", "bmp", "tga", "ase", "aseprite", "psd",
];

pub(super) fn read<'a>(
    table: &Table<'_>,
    inks: &Inks<'a>,
    arena: &'a Bump,
    folder: &mut Folder<'_>,
    warnings: &mut Vec<Remark>,
) -> Result<&'a Family<'a>> {
    table.allow("a family", Family::NAMES)?;
    let id = arena.alloc_str(table.require("id")?.name()?);
    let base_density = table.require("base_density")?.number()?;
    let size = table.require("size")?.pair()?;
    let list = table.require("variants")?;
    let rule = format!("be a list of 1 to {MAX_VARIANTS} paths or files, in brackets");
    let items = list.elements().ok_or_else(|| list.must(rule))?;
    let variants = items.iter().map(variant::read);
    let (mut variants, frames): (Vec<_>, Vec<_>) = variants.collect::<Result<_>>()?;
    let checked = |family: Family<'a>, variants: &[Variant]| {
        let family = family.with_inks(inks.count());
        let family = match variants.iter().all(|variant| *variant == Variant::new()) {
            true => family,
            false => family.with_variants(arena.alloc_slice_copy(variants)),
        };
        family
            .validate()
            .map(|_| family)
            .map_err(|error| table.blame(&error))
    };
    // The numbers are checked first, since art is slow to load.
    let count = frames.iter().map(Vec::len).sum();
    checked(Family::baked(id, base_density, size, count), &variants)?;

    let allowed = Allowed::default().and(table, Lint::OF_A_FAMILY)?;
    let mut shapes = Vec::new();
    for ((item, variant), frames) in items.iter().zip(&mut variants).zip(&frames) {
        for frame in frames {
            let mut path = |data: &Item<'_>| path(data, arena, &allowed, warnings);
            let Some(table) = frame.table() else {
                shapes.push(Shape::path(path(frame)?));
                continue;
            };
            if let Some(data) = table.get("path") {
                shapes.push(Shape::path(path(data)?));
            } else if let Some(paths) = table.get("paths") {
                shapes.push(inks.paths(paths, arena, path)?);
            } else {
                let (mut own, durations) =
                    file(&table, (size[1], inks), arena, folder, &allowed, warnings)?;
                // In a list of frames, a file is one of them.
                match frame.start() == item.start() {
                    true => (*variant, own) = variant::animate(item, *variant, own, &durations)?,
                    false => own.truncate(1),
                }
                shapes.extend(own);
            }
        }
    }
    let family = Family::new(id, base_density, size, arena.alloc_slice_copy(&shapes));
    Ok(arena.alloc(checked(family, &variants)?))
}

fn path<'a>(
    item: &Item<'_>,
    arena: &'a Bump,
    allowed: &Allowed,
    warnings: &mut Vec<Remark>,
) -> Result<&'a [Segment]> {
    let Some(data) = item.text() else {
        return Err(item.must(r#"hold SVG path data in quotes, or { file = "tree.svg" }"#));
    };
    let ending = data.rsplit_once('.').map(|(_, ending)| ending);
    if ending.is_some_and(|ending| ENDINGS.contains(&&*ending.to_ascii_lowercase())) {
        return Err(item.must(format!("name a file as {{ file = {data:?} }}")));
    }
    let outline = Outline::parse(data);
    let outline = outline.map_err(|cause| item.remark(format!("`variants`: {cause}")))?;
    if outline.leaves_box() && warnings.len() < MAX_VARIANTS {
        let warning = item.remark("this path leaves the 100 x 100 box, and is cut off there");
        warnings.extend(allowed.warn(Lint::OUTSIDE_BOX, Some(warning)));
    }
    Ok(arena.alloc_slice_copy(outline.segments()))
}

/// A shape for each frame of a file, and the milliseconds of each if it is animated.
fn file<'a>(
    table: &Table<'_>,
    (largest_side, family_inks): (f64, &Inks<'_>),
    arena: &'a Bump,
    folder: &mut Folder<'_>,
    allowed: &Allowed,
    warnings: &mut Vec<Remark>,
) -> Result<(Vec<Shape<'a>>, Vec<u32>)> {
    table.allow("a variant", Variant::NAMES)?;
    let mut named = FILE_KEYS.iter().filter_map(|key| table.get(key));
    let item = named.next().map_or_else(|| table.require("file"), Ok)?;
    if let Some(second) = named.next() {
        return Err(second.about_key("a variant names only one file"));
    }
    let allowed = allowed.clone().and(table, Lint::OF_A_VARIANT)?;
    let inks = Ink::NAMED.map(|(name, ink)| (name, Some(ink)));
    let ink = table
        .get("ink")
        .map(|ink| ink.choice(inks.into_iter().chain([("color", None)])));
    let (name, ink) = (item.name()?, family_inks.ink_of(table, ink.transpose()?)?);
    let picture = file::picture(table, item, Some(largest_side), folder)?;
    warnings.extend(allowed.warn(Lint::LEFT_OUT, file::left_out(item, &picture)));
    let durations = picture.durations().to_vec();
    if ink == Some(None) {
        let mut other_color = None;
        let shape = |frame: Picture| {
            let [width, height] = frame.size().map(|side| side as u32);
            let pixels = arena.alloc_slice_copy(frame.pixels());
            let stray = family_inks.separate(pixels, item);
            other_color = other_color.take().or(stray);
            Shape::color(width, height, pixels.as_flattened())
        };
        let shapes = picture.stamp_frames().map(shape).collect();
        warnings.extend(allowed.warn(Lint::OTHER_COLOR, other_color));
        return Ok((shapes, durations));
    }
    let frames = Silhouette::of_each_frame(&picture, ink.flatten());
    let frames = frames.map_err(|cause| item.remark(format!("cannot use `{name}`: {cause}")))?;
    let art = &frames[0];

    let warning = |text: String| item.remark(format!("`{name}` {text}"));
    warnings.extend(art.close_call.map(close_call).map(warning));
    let full =
        "is nearly a full box; if it is a drawing on paper, set `ink` to \"dark\" or \"light\"";
    let full = (art.is_nearly_full() && art.close_call.is_none()).then(|| warning(full.into()));
    warnings.extend(allowed.warn(Lint::FULL_BOX, full));

    let shape = |it: &Silhouette| {
        Shape::coverage(it.width, it.height, arena.alloc_slice_copy(&it.coverage))
    };
    Ok((frames.iter().map(shape).collect(), durations))
}

/// Setting `ink` is what silences this, so it has no name to allow.
fn close_call(inks: [Ink; 2]) -> String {
    let [(taken, chosen), (other, rival)] = inks.map(|ink| match ink {
        Ink::Alpha => ("a cut-out", "alpha"),
        Ink::Dark => ("a dark drawing on paper", "dark"),
        Ink::Light => ("a light drawing on paper", "light"),
    });
    format!(
        "was taken for {taken}, but may be {other}; \
         set `ink = {chosen:?}` to keep it so, or `ink = {rival:?}`"
    )
}
