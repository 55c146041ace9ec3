//! `[[family]]` tables and their variants.

use bumpalo::Bump;
use multiplane::limits::{MAX_FPS, MAX_STAMP_SIZE, MAX_STAMPS_PER_TILE, MAX_VARIANTS, MAX_WEIGHT};
use multiplane::{Family, Segment, Shape, Variant};

use super::allow::{Allowed, Lint};
use super::color::left_out;
use super::inks::Inks;
use super::keys::{Keys, Value, keys};
use super::table::{Item, Table};
use super::{Result, variant};
use crate::art::{Folder, Ink, Outline, Silhouette};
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
        /// Frames a second. It needs `frames`
        fps = 8, range(0, MAX_FPS);
        /// An SVG, SVGZ, PNG, JPEG or WebP file, relative to the recipe
        file, is(Value::Text("file"));
        /// Another spelling of `file`
        svg, is(Value::Text("file"));
        /// Another spelling of `file`
        png, is(Value::Text("file"));
        /// What is solid: `"alpha"`, `"dark"` or `"light"`. Or `"color"`, to [keep the file's colours](#colour)
        ink, is(Value::Choice(vec!["alpha", "dark", "light", "color"])), absent("guessed");
        /// The names of [warnings](authoring.md#warnings) about this file that are meant
        allow = [], is(Lint::describe(Lint::OF_A_VARIANT));
    }
}

/// `svg` and `png` are other spellings of `file`: a file's content decides how it is read.
const FILE_KEYS: [&str; 3] = ["file", "svg", "png"];
const ENDINGS: [&str; 6] = ["svg", "svgz", "png", "jpg", "jpeg", "webp"];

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
    let variants = list.elements().ok_or_else(|| list.must(rule))?;
    let variants = variants.iter().map(variant::read);
    let (variants, frames): (Vec<_>, Vec<_>) = variants.collect::<Result<_>>()?;
    let (variants, frames) = (&*arena.alloc_slice_copy(&variants), frames.concat());
    let is_plain = variants.iter().all(|variant| *variant == Variant::new());
    let with_variants = |family: Family<'a>| {
        let family = family.with_inks(inks.count());
        if is_plain {
            family
        } else {
            family.with_variants(variants)
        }
    };
    // The numbers are checked first, since art is slow to load.
    let numbers = with_variants(Family::baked(id, base_density, size, frames.len()));
    numbers.validate().map_err(|error| table.blame(&error))?;

    let allowed = Allowed::default().and(table, Lint::OF_A_FAMILY)?;
    let mut shapes = Vec::new();
    for frame in &frames {
        shapes.push(match frame.table() {
            Some(table) => match (table.get("path"), table.get("paths")) {
                (Some(data), _) => Shape::path(path(data, arena, &allowed, warnings)?),
                (_, Some(paths)) => {
                    inks.paths(paths, arena, |it| path(it, arena, &allowed, warnings))?
                }
                _ => file(&table, (size[1], inks), arena, folder, &allowed, warnings)?,
            },
            None => Shape::path(path(frame, arena, &allowed, warnings)?),
        });
    }
    let shapes = arena.alloc_slice_copy(&shapes);
    Ok(arena.alloc(with_variants(Family::new(id, base_density, size, shapes))))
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

fn file<'a>(
    table: &Table<'_>,
    (largest_side, family_inks): (f64, &Inks<'_>),
    arena: &'a Bump,
    folder: &mut Folder<'_>,
    allowed: &Allowed,
    warnings: &mut Vec<Remark>,
) -> Result<Shape<'a>> {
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
    let name = item.name()?;
    let ink = match family_inks.ink_of(table, ink.transpose()?)? {
        Some(None) => {
            let picture = folder
                .load(name, Some(largest_side), Ok)
                .map_err(|cause| item.remark(cause))?;
            warnings.extend(allowed.warn(Lint::LEFT_OUT, left_out(item, picture.omission())));
            let [width, height] = picture.size().map(|side| side as u32);
            let pixels = arena.alloc_slice_copy(picture.pixels());
            warnings.extend(allowed.warn(Lint::OTHER_COLOR, family_inks.separate(pixels, item)));
            return Ok(Shape::color(width, height, pixels.as_flattened()));
        }
        silhouette => silhouette.flatten(),
    };
    let art = folder.load(name, Some(largest_side), |picture| {
        Silhouette::of(&picture, ink)
    });
    let art = art.map_err(|cause| item.remark(cause))?;

    let warning = |text: String| item.remark(format!("`{name}` {text}"));
    warnings.extend(allowed.warn(Lint::LEFT_OUT, left_out(item, art.omission.as_deref())));
    warnings.extend(art.close_call.map(close_call).map(warning));
    let full =
        "is nearly a full box; if it is a drawing on paper, set `ink` to \"dark\" or \"light\"";
    let full = (art.is_nearly_full() && art.close_call.is_none()).then(|| warning(full.into()));
    warnings.extend(allowed.warn(Lint::FULL_BOX, full));

    let coverage = arena.alloc_slice_copy(&art.coverage);
    Ok(Shape::coverage(art.width, art.height, coverage))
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
