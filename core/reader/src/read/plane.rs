//! The keys that every layer has.

use multiplane::limits::{MAX_COORDINATE, MAX_DRIFT, MAX_PARALLAX, MAX_STEP};
use multiplane::{Plane, Slot, Tint};

use super::allow::Lint;
use super::field::Field;
use super::keys::{Keys, Value, keys};
use super::table::Table;
use super::{Result, Scope, color};
use crate::rust::{Built, ToRust};

keys! {
    Plane<'a> as "layer" {
        /// A name that no other layer has. It also decides the layer's [tiers](#tiers)
        id, is(Value::Text("name")), required();
        /// One of the [kinds](#layer-kinds)
        kind, is(Value::Text("name")), required();
        /// `"back"` and `"mid"` lie behind the terrain, `"near"` behind the sprites, and `"fg"` before them
        slot, is(Slot::describe()), required();
        /// Speed as a multiple of the camera's: a number, or `[x, y]`. A layer with `stand_on` may leave it out
        parallax, one_or_two(), absent("required"), within(MAX_PARALLAX);
        /// A colour's alpha multiplies `opacity`. A layer [in colour](#colour) needs none, and one multiplies its colours.
        /// For a family in [inks](#inks), a table with a tint for each
        tint, is(Tint::describe().or(Tint::describe().map())), absent("required");
        /// Order inside the slot. Lower is drawn first, and ties keep the recipe's order
        depth = 0 => with_depth, within(MAX_COORDINATE);
        /// Applied once, so overlaps are no darker than a lone shape
        opacity = 1 => with_opacity, range(0, 1);
        /// A [blend mode](#blend-modes)
        composite = "source-over" => with_composite;
        /// Moves the layer and its band
        offset = [0, 0] => with_offset, within(MAX_COORDINATE);
        /// Moves the layer and its band this far each second
        drift = [0, 0] => with_drift, within(MAX_DRIFT);
        /// The layer's own zoom is `1 + (zoom - 1) * zoom_influence`
        zoom_influence = 1 => with_zoom_influence, range(0, 1);
        /// `[top, bottom]`, outside which nothing is drawn
        band => with_band, within(MAX_COORDINATE);
        /// `"low"`, `"mid"` or `"high"`: the layer is drawn on that [tier](#tiers) and above, whatever its id
        min_tier => with_min_tier;
        /// `[min, max]`: the camera's x is clamped to these before the layer sees it
        limit_x => with_limit_x, within(MAX_COORDINATE);
        /// `[min, max]`: the camera's y is clamped to these before the layer sees it
        limit_y => with_limit_y, within(MAX_COORDINATE);
        /// `"center"`, `"top"` or `"bottom"`: the height in the view at which the layer's `y = 0` lies when the
        /// camera's `y` is 0
        anchor = "center" => with_anchor;
        /// `[[x, share], ...]`: [how much of the layer there is](#presence) along a level
        presence => with_presence;
        /// `[[y, share], ...]`: the same by the camera's y. With both, the shares multiply
        presence_y => with_presence_y;
        /// It moves by whole multiples of this many pixels, so that at 2 a dither in the art does not flash
        step = 1 => with_step, range(1, MAX_STEP);
        /// In place of `tint`: [colours that change with y](#effects)
        gradient => with_gradient;
        /// [Light on the edges](#effects) that face one way
        rim => with_rim;
        /// [A moving sine](#effects) that shifts rows sideways
        wave => with_wave;
        /// [Water](#effects) that mirrors the layer
        reflection => with_reflection;
        /// The names of [warnings](authoring.md#warnings) about this layer that are meant
        allow = [], is(Lint::describe(Lint::OF_A_LAYER));
    }
}

pub(super) fn read<'a>(table: &Table<'_>, scope: &Scope<'a>) -> Result<Built<Plane<'a>>> {
    let id = &*scope.arena.alloc_str(table.require("id")?.name()?);
    let slot = Slot::read(table.require("slot")?, scope)?;
    let ink_tints = super::inks::tints(table, scope)?.unwrap_or_default();
    let tint = match (table.get("gradient"), table.get("tint")) {
        _ if !ink_tints.is_empty() => ink_tints[0],
        (Some(_), Some(tint)) => {
            return Err(tint.about_key("a layer has a `tint` or a `gradient`, not both"));
        }
        (Some(_), None) => Tint::NONE,
        (None, None) if color::is_color(table, scope)? => Tint::NONE,
        (None, _) => Tint::read(table.require("tint")?, scope)?,
    };
    let [x, y] = match (table.get("parallax"), table.get("stand_on")) {
        (None, Some(_)) => [0.0; 2],
        _ => <[f64; 2]>::read(table.require("parallax")?, scope)?,
    };
    let arguments = [id.to_rust(), slot.to_rust(), x.to_rust(), tint.to_rust()];
    let rust = format!("Plane::new({})", arguments.join(", "));
    let mut plane = Built::new(Plane::new(id, slot, x, tint), rust);
    if x != y {
        plane = plane.with("with_parallax", Plane::with_parallax, [x, y]);
    }
    Plane::apply(plane, table, scope)
}
