//! A family's inks, the layer's tint for each, and glow.

use std::collections::HashMap;

use bumpalo::Bump;
use multiplane::limits::{MAX_INKS, MAX_STAMP_SIZE};
use multiplane::{Color, Glow, Segment, Shape, Tint};

use super::field::{Field, color};
use super::keys::{Keys, Value, keys};
use super::table::{Item, Table};
use super::{Result, Scope, style};
use crate::error::Remark;
use crate::rust::{Built, ToRust};

keys! {
    Glow as "glow" {
        /// Gaussian sigma for a stamp of the family's largest size, or for a landmark. It is at most that size
        radius, required(), range(0, MAX_STAMP_SIZE);
        /// The [ink](#inks) that glows, in its own tint. A plain silhouette leaves it out
        ink, is(Value::Text("name")), absent("the whole stamp");
        /// Its strength
        opacity = 1 => with_opacity, range(0, 1);
    }
}

/// A family's inks, each with the colour that art files draw it in. A plain family has none.
#[derive(Default)]
pub(super) struct Inks<'a>(Vec<(&'a str, Color)>);

impl<'a> Inks<'a> {
    pub(super) fn read(family: &Table<'_>, arena: &'a Bump) -> Result<Self> {
        let Some(item) = family.get("inks") else {
            return Ok(Self::default());
        };
        let rule = r##"name two to four inks, as { wall = "#000000", window = "#ffff00" } does"##;
        let table = item
            .table()
            .filter(|it| (2..=MAX_INKS).contains(&it.items.len()));
        let mut inks = Vec::<(&str, Color)>::new();
        for ink in &table.ok_or_else(|| item.must(rule))?.items {
            let color = color(ink)?.with_alpha(u8::MAX);
            if let Some((twin, _)) = inks.iter().find(|(_, other)| *other == color) {
                return Err(ink.must(format!("have another colour than `{twin}`")));
            }
            inks.push((arena.alloc_str(ink.key), color));
        }
        Ok(Self(inks))
    }

    /// As `Family::with_inks` takes it.
    pub(super) fn count(&self) -> usize {
        self.0.len().max(1)
    }

    /// The entry of a table such as `paths` for each ink, in order.
    fn entries<'t>(&self, item: &Item<'t>) -> Result<Vec<Option<Item<'t>>>> {
        let key = item.key;
        let names: Vec<_> = self.0.iter().map(|&(name, _)| name).collect();
        if names.is_empty() {
            return Err(
                item.about_key(format!("a table in `{key}` needs a family that has `inks`"))
            );
        }
        let rule = format!("be a table of inks, such as {{ {} = ... }}", names[0]);
        let table = item
            .table()
            .filter(|it| !it.items.is_empty())
            .ok_or_else(|| item.must(rule))?;
        table.allow(&format!("this family's `{key}`"), &names)?;
        Ok(names.iter().map(|name| table.get(name).cloned()).collect())
    }

    /// Reads a variant's `paths`, with `outline` for each one's path data.
    pub(super) fn paths(
        &self,
        item: &Item<'_>,
        arena: &'a Bump,
        mut outline: impl FnMut(&Item<'_>) -> Result<&'a [Segment]>,
    ) -> Result<Shape<'a>> {
        let paths = self.entries(item)?.into_iter();
        let paths: Vec<_> = paths
            .map(|data| data.map_or(Ok(&[][..]), |it| outline(&it)))
            .collect::<Result<_>>()?;
        Ok(Shape::paths(arena.alloc_slice_copy(&paths)))
    }

    /// A file variant's `ink`, in which `Some(None)` keeps the colours. Inks are told apart by those.
    pub(super) fn ink_of<T>(
        &self,
        variant: &Table<'_>,
        given: Option<Option<T>>,
    ) -> Result<Option<Option<T>>> {
        match variant.get("ink") {
            _ if self.0.is_empty() => Ok(given),
            Some(ink) => Err(ink.must("be left out in a family that has `inks`")),
            None => Ok(Some(None)),
        }
    }

    /// Turns RGBA into the shares of inks that `Family::with_inks` describes. Warns of the commonest
    /// colour that is no mix of two inks, if such colours are much of the `file`.
    pub(super) fn separate(&self, pixels: &mut [[u8; 4]], file: &Item<'_>) -> Option<Remark> {
        /// The farthest that rounding and anti-aliasing take a colour from a mix, in levels.
        const NEAR: f32 = 40.0;
        self.0.first()?;
        let (mut known, mut solid) = (HashMap::new(), 0);
        for run in pixels
            .chunk_by_mut(|a, b| a == b)
            .filter(|run| run[0][3] > 0)
        {
            let [r, g, b, alpha] = run[0];
            let ((shares, _), count) = known
                .entry([r, g, b])
                .or_insert_with(|| (self.nearest_mix([r, g, b]), 0));
            let weight = run.len() * usize::from(alpha > 127);
            (*count, solid) = (*count + weight, solid + weight);
            run.fill([shares[1], shares[2], shares[3], alpha]);
        }
        let strays = known
            .iter()
            .filter(|(_, ((_, distance), _))| *distance > NEAR);
        let strays = strays.map(|(&color, &(_, count))| (count, color));
        let is_much = 50 * strays.clone().map(|(count, _)| count).sum::<usize>() > solid;
        let (_, [r, g, b]) = strays.max().filter(|_| is_much)?;
        Some(file.remark(format!(
            "`{}` has much of the colour #{r:02x}{g:02x}{b:02x}, which is none of the family's `inks`, \
             and is drawn as the nearest mix of them",
            file.text()?
        )))
    }

    /// Each ink's share in the mix of two that is nearest to a colour, and how far off that is.
    fn nearest_mix(&self, color: [u8; 3]) -> ([u8; MAX_INKS], f32) {
        let toward = |from: usize, to: [u8; 3]| {
            [0, 1, 2].map(|c| f32::from(to[c]) - f32::from(self.0[from].1.to_array()[c]))
        };
        let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let pairs =
            (0..self.0.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let mixes = pairs.map(|(first, second)| {
            let Color { r, g, b, .. } = self.0[second].1;
            let (line, own) = (toward(first, [r, g, b]), toward(first, color));
            let along = (dot(own, line) / dot(line, line)).clamp(0.0, 1.0);
            let off = [0, 1, 2].map(|c| own[c] - along * line[c]);
            let mut shares = [0; MAX_INKS];
            shares[second] = (255.0 * along).round() as u8;
            shares[first] = !shares[second];
            (shares, dot(off, off).sqrt())
        });
        // An ink's own colour may also lie between two others, as grey does.
        let rank = |(shares, distance): &([u8; MAX_INKS], f32)| {
            (*distance as u32 / 2, !shares.iter().max().unwrap_or(&0))
        };
        mixes.min_by_key(rank).unwrap_or_default()
    }
}

/// The inks of the family that a layer names.
fn of_layer<'s, 'a>(layer: &Table<'_>, scope: &'s Scope<'a>) -> &'s Inks<'a> {
    static NONE: Inks<'static> = Inks(Vec::new());
    let name = layer.get("family").and_then(Item::text);
    let found = scope
        .families
        .iter()
        .position(|family| Some(family.id()) == name);
    found.map_or(&NONE, |at| &scope.inks[at])
}

/// The tint of each ink, if the layer's `tint` is a table. A gradient stands for the first.
pub(super) fn tints<'a>(layer: &Table<'_>, scope: &Scope<'a>) -> Result<Option<Vec<Tint<'a>>>> {
    let Some(item) = layer.get("tint").filter(|it| it.table().is_some()) else {
        return Ok(None);
    };
    // A misspelt family is the first thing to put right.
    layer
        .get("family")
        .map(|it| <&multiplane::Family<'_>>::read(it, scope))
        .transpose()?;
    let inks = of_layer(layer, scope);
    let tint = |(ink, entry): (usize, Option<Item<'_>>)| match (
        entry,
        ink == 0 && layer.get("gradient").is_some(),
    ) {
        (Some(entry), false) => Tint::read(&entry, scope),
        (Some(entry), true) => {
            Err(entry.about_key("the `gradient` colours the first ink, so leave its tint out"))
        }
        (None, true) => Ok(Tint::NONE),
        (None, false) => Err(item.must(format!("give the ink `{}` a tint too", inks.0[ink].0))),
    };
    inks.entries(item)?
        .into_iter()
        .enumerate()
        .map(tint)
        .collect::<Result<_>>()
        .map(Some)
}

/// Reads the tints of inks, and `glow`, into a kind's builders.
pub(super) fn apply<'a, T>(
    with_ink_tints: fn(T, &'a [Tint<'a>]) -> T,
    with_glow: fn(T, Glow) -> T,
) -> impl Fn(Built<T>, &Table<'_>, &Scope<'a>) -> Result<Built<T>> {
    move |mut built, layer, scope| {
        if let Some(tints) = tints(layer, scope)? {
            built = built.with(
                "with_ink_tints",
                with_ink_tints,
                scope.arena.alloc_slice_copy(&tints[1..]),
            );
        }
        let Some(item) = layer.get("glow") else {
            return Ok(built);
        };
        let (table, Inks(inks)) = (style::table(item, Glow::NAMES)?, of_layer(layer, scope));
        let radius = table.require("radius")?.number()?;
        let mut glow = Built::new(
            Glow::new(radius),
            format!("Glow::new({})", radius.to_rust()),
        );
        if let Some(ink) = table.get("ink") {
            if inks.is_empty() {
                return Err(ink.must("be left out, since the family has no `inks`"));
            }
            let ink = ink.choice(inks.iter().map(|&(name, _)| name).zip(0_usize..))?;
            glow = glow.with("with_ink", Glow::with_ink, ink);
        }
        Ok(built.with_built("with_glow", with_glow, Glow::apply(glow, &table, scope)?))
    }
}
