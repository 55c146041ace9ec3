//! Likely mistakes in a recipe that loads.

use multiplane::limits::DEFAULT_WORK_BUDGET;
use multiplane::{Biome, Layer, Tier};

use super::Result;
use super::allow::{Allowed, Lint};
use super::field::seed;
use super::image_lint::Stack;
use super::scope::Images;
use super::table::{Item, Table};
use crate::error::Remark;

/// The kinds that the low tier keeps, when their ids start with the kind's name.
const LOW_TIER_KINDS: [&str; 3] = ["stamp", "fbm", "stars"];

/// `layers` holds the table of each of the biome's layers.
pub(super) fn warnings(
    biome: &Biome<'_>,
    root: &Table<'_>,
    families: &[Table<'_>],
    layers: &[Table<'_>],
    images: &Images<'_>,
) -> Result<Vec<Remark>> {
    let stack = Stack {
        biome,
        tables: layers,
        images,
    };
    let mut warnings = Vec::new();
    for table in families {
        let allowed = Allowed::default().and(table, Lint::OF_A_FAMILY)?;
        warnings.extend(allowed.warn(Lint::UNUSED, unused(table, layers)));
    }
    for (index, (table, &layer)) in layers.iter().zip(biome.layers()).enumerate() {
        let allowed = Allowed::default().and(table, Lint::OF_A_LAYER)?;
        let found = [
            allowed.warn(Lint::LOW_TIER, dropped_for_its_id(biome, index, table)),
            allowed.warn(Lint::SHARED_SEED, shared_seed(table, &layers[..index])),
            allowed.warn(Lint::DESKTOP_BLEND, desktop_blend(table, layer)),
            allowed.warn(Lint::TOO_DENSE, over_budget(table, layer)),
            allowed.warn(Lint::REPEATS, too_slow_to_wrap(biome, table, layer)),
            allowed.warn(Lint::SEAM, seam(biome, table, layer)),
            overridden_by_ridge(table, layer),
        ];
        warnings.extend(found.into_iter().flatten());
        warnings.extend(stack.doubts(index, &allowed));
    }
    if biome.sky().is_none() && layers.is_empty() {
        warnings.push(root.remark(
            "",
            "there is no `sky` and no [[layer]], so nothing is drawn",
        ));
    }
    Ok(warnings)
}

fn text<'t>(table: &Table<'t>, key: &str) -> &'t str {
    table.get(key).and_then(Item::text).unwrap_or_default()
}

fn unused(family: &Table<'_>, layers: &[Table<'_>]) -> Option<Remark> {
    let id = text(family, "id");
    let is_used = layers.iter().any(|layer| text(layer, "family") == id);
    (!is_used).then(|| family.remark("id", format!("no layer uses the family `{id}`")))
}

/// A layer that the low tier drops, though no other has taken its place in the slot.
fn dropped_for_its_id(biome: &Biome<'_>, index: usize, table: &Table<'_>) -> Option<Remark> {
    let (plane, kind) = (biome.layers()[index].plane(), text(table, "kind"));
    let (id, prefix) = (plane.id(), format!("{kind}_"));
    let is_kept = biome.draw_order(Tier::Low).any(|kept| kept == index);
    let is_fine_detail = matches!(kind, "dust_streaks" | "fine_grain");
    // The ridge gets the warning, if it is the ridge that is dropped.
    let ridge = text(table, "stand_on");
    let mut kept = biome.draw_order(Tier::Low);
    let is_ridge_kept = ridge.is_empty() || kept.any(|at| biome.layers()[at].plane().id() == ridge);
    if is_kept || !is_ridge_kept || is_fine_detail || plane.min_tier().is_some() {
        return None;
    }
    // A layer is kept for its prefix, or for its kind where the biome has no prefixes.
    let has_taken_its_place = |kept: &dyn Layer| {
        let id = kept.plane().id();
        match id
            .split_once('_')
            .filter(|(start, _)| LOW_TIER_KINDS.contains(start))
        {
            Some((start, _)) => start == kind,
            None => kept.kind() == kind,
        }
    };
    let is_crowded_out = biome
        .draw_order(Tier::Low)
        .map(|kept| biome.layers()[kept])
        .filter(|kept| kept.plane().slot() == plane.slot() && kept.plane().min_tier().is_none())
        .any(has_taken_its_place);
    let remedy = match LOW_TIER_KINDS.contains(&kind) {
        _ if is_crowded_out => return None,
        true if !id.starts_with(&prefix) => format!("call it `{prefix}{id}`, or set `min_tier`"),
        _ => r#"set `min_tier`: "low" keeps it"#.to_owned(),
    };
    let message = format!("the low tier drops `{id}` only because of its id; {remedy}");
    Some(table.remark("id", message))
}

/// A layer with the kind, family and seed of an earlier one, whose arrangement it then repeats.
fn shared_seed(table: &Table<'_>, earlier: &[Table<'_>]) -> Option<Remark> {
    fn arrangement<'t>(table: &Table<'t>) -> (&'t str, &'t str, i32) {
        let seed = table.get("seed").and_then(|item| seed(item).ok());
        let seed = seed.unwrap_or_default();
        (text(table, "kind"), text(table, "family"), seed)
    }
    // Noise with no contrast is plain colour, and has no arrangement.
    let is_plain = |it: &Table<'_>| {
        it.get("contrast")
            .is_some_and(|it| it.number().ok() == Some(0.0))
    };
    let mut others = earlier
        .iter()
        .filter(|other| !is_plain(other) && !is_plain(table));
    let twin = others.find(|other| arrangement(other) == arrangement(table))?;
    let shared = match arrangement(table) {
        ("landmark" | "image" | "fill", ..) => return None,
        (_, "", _) => "kind",
        _ => "family",
    };
    let (id, other) = (text(table, "id"), text(twin, "id"));
    let message = format!(
        "`{id}` has the same {shared} and seed as `{other}`, so it repeats that layer's \
         arrangement; give it another `seed`"
    );
    Some(table.remark(table.get("seed").map_or("id", |seed| seed.key), message))
}

/// A key of motion that has no effect, because the layer moves with the ridge that it stands on.
fn overridden_by_ridge(table: &Table<'_>, layer: &dyn Layer) -> Option<Remark> {
    let (ridge, plane) = (table.get("stand_on")?.text()?, layer.plane());
    let item = table.items.iter().find(|item| {
        let pair = item.pair().or(item.number().map(|both| [both; 2])).ok();
        match item.key {
            "parallax" => pair != Some(plane.parallax()),
            "drift" => pair != Some(plane.drift()),
            "zoom_influence" => pair != Some([plane.zoom_influence(); 2]),
            "limit_x" => pair != plane.limit_x(),
            "limit_y" => pair != plane.limit_y(),
            "anchor" => item.text() != Some(plane.anchor().name()),
            "offset" => pair.is_some_and(|[x, _]| x != 0.0),
            _ => false,
        }
    })?;
    let part = if item.key == "offset" {
        "the x of "
    } else {
        ""
    };
    let key = item.key;
    Some(item.remark(format!(
        "{part}`{key}` does nothing, since the layer moves as `{ridge}` does"
    )))
}

fn desktop_blend(table: &Table<'_>, layer: &dyn Layer) -> Option<Remark> {
    let blend = layer.plane().composite();
    let message = format!(
        "handhelds lack the composite `{blend}`; \
         source-over, lighter, multiply and screen work everywhere"
    );
    (!blend.is_portable()).then(|| table.remark("composite", message))
}

fn over_budget(table: &Table<'_>, layer: &dyn Layer) -> Option<Remark> {
    let (id, work) = (layer.plane().id(), layer.work(1.0));
    let message = format!(
        "`{id}` is too dense to show fully at zoom 1: it expects {work:.0} tiles and stamps in \
         1920 x 1080 pixels, and fades out as that nears {DEFAULT_WORK_BUDGET}"
    );
    (work > f64::from(DEFAULT_WORK_BUDGET) / 2.0).then(|| table.remark("tile_size", message))
}

/// A layer that a wrap makes repeat within a usual window, or holds still.
fn too_slow_to_wrap(biome: &Biome<'_>, table: &Table<'_>, layer: &dyn Layer) -> Option<Remark> {
    let (plane, repeat) = (layer.plane(), biome.repeat(layer));
    let fault = [(0, "x", 1280.0), (1, "y", 720.0)].into_iter().find_map(
        |(axis, name, side)| {
            let moves = biome.wrap()[axis] != 0.0 && plane.parallax()[axis] != 0.0;
            match repeat[axis] {
                Some(units) if units < side => Some(format!(
                    "repeats every {units:.0} units in {name}, which is within a view of 1280 x 720"
                )),
                None if moves => Some(format!("is too slow to wrap in {name}, so it stands still")),
                _ => None,
            }
        },
    )?;
    let id = plane.id();
    let message = format!("`{id}` {fault}; lengthen `wrap`, or make its `parallax` larger or 0");
    Some(table.remark("parallax", message))
}

/// A layer that cannot end a lap as it began it.
fn seam(biome: &Biome<'_>, table: &Table<'_>, layer: &dyn Layer) -> Option<Remark> {
    let (plane, [across, down]) = (layer.plane(), biome.repeat(layer));
    let jumps = |limit: Option<[f64; 2]>, repeat: Option<f64>| {
        repeat.is_some() && limit.is_some_and(|[min, max]| min < max)
    };
    let ends = plane.presence().first().zip(plane.presence().last());
    let lap = biome.wrap()[0];
    let is_cut = |(first, last): (&[f64; 2], &[f64; 2])| {
        lap != 0.0 && (first[1] != last[1] || last[0] > first[0].min(0.0) + lap)
    };
    let faults = [
        (jumps(plane.limit_x(), across), "limit_x", "leave it out"),
        (jumps(plane.limit_y(), down), "limit_y", "leave it out"),
        (
            ends.is_some_and(is_cut),
            "presence",
            "end it within the lap, on its first share",
        ),
    ];
    let (_, key, remedy) = faults.into_iter().find(|&(is_fault, ..)| is_fault)?;
    let id = plane.id();
    let message = format!("`{key}` makes `{id}` change abruptly once in each lap; {remedy}");
    Some(table.remark(key, message))
}
