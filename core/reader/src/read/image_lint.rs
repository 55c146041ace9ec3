//! Likely mistakes in image layers.

use multiplane::{Anchor, Arrangement, Biome, Blend, Edge, Filter, Layer, Tier};

use super::allow::{Allowed, Lint};
use super::scope::Images;
use super::table::Table;
use crate::art::Edges;
use crate::error::Remark;

/// An image layer, with its table and what its file is like.
struct Subject<'a> {
    owner: &'a dyn Layer,
    layer: &'a Arrangement<'a>,
    table: &'a Table<'a>,
    edges: &'a Edges,
}

/// A biome, with the table of each of its layers and the art of those that are images.
pub(super) struct Stack<'a> {
    pub(super) biome: &'a Biome<'a>,
    pub(super) tables: &'a [Table<'a>],
    pub(super) images: &'a Images<'a>,
}

impl<'a> Stack<'a> {
    pub(super) fn doubts(&self, index: usize, allowed: &Allowed) -> Vec<Remark> {
        let Some(image) = self.subject(index) else {
            return Vec::new();
        };
        let found = [
            allowed.warn(Lint::EDGES, image.seam()),
            allowed.warn(Lint::HOLE, self.hole(index, &image)),
            allowed.warn(Lint::FRACTION, image.fraction(self.biome)),
        ];
        found.into_iter().flatten().collect()
    }

    fn subject(&self, index: usize) -> Option<Subject<'a>> {
        let (layer, table) = (self.biome.layers()[index], &self.tables[index]);
        let file = table.get("file")?.start();
        Some(Subject {
            owner: layer,
            layer: layer.coloring()?.image().filter(|it| !it.covers_view)?,
            table,
            edges: &self.images.iter().find(|art| art.start == file)?.edges,
        })
    }

    /// A strip that ends on a straight cut, with nothing in front to hide that.
    fn hole(&self, index: usize, image: &Subject<'_>) -> Option<Remark> {
        let plane = image.owner.plane();
        let is_meant = plane.band().is_some() || image.table.get("reflection").is_some();
        if !image.is_strip() || is_meant {
            return None;
        }
        let order: Vec<_> = self.biome.draw_order(Tier::High).collect();
        let place = order.iter().position(|&at| at == index)?;
        let is_backmost = place == 0 && self.biome.sky().is_none();
        let cuts = image.edges.cuts();
        let is_open = |&edge: &Edge| {
            let y = image.rows()[edge as usize];
            let can_show = match edge {
                // A wall or a lake has a straight top by design.
                Edge::Top if cuts[1] && !is_backmost => false,
                Edge::Top => plane.anchor() != Anchor::Top || y > 0.0,
                _ => plane.anchor() != Anchor::Bottom || y < 0.0,
            };
            let hides = |&at: &usize| self.hides(at, plane.anchor(), edge, y);
            let is_cut = cuts[edge as usize] && !image.layer.extends[edge as usize];
            is_cut && can_show && !order[place + 1..].iter().any(hides)
        };
        let (side, edges) = match Edge::ALL.each_ref().map(is_open) {
            [false, false] => return None,
            [true, false] if !image.layer.extends[Edge::Bottom as usize] => ("above", r#""top""#),
            [false, true] if !image.layer.extends[Edge::Top as usize] => ("below", r#""bottom""#),
            [true, false] => ("above", r#"["top", "bottom"]"#),
            [false, true] => ("below", r#"["top", "bottom"]"#),
            [true, true] => ("above and below", r#"["top", "bottom"]"#),
        };
        let id = plane.id();
        let message = format!("a taller window shows a hole {side} `{id}`; set `extend = {edges}`");
        Some(image.remark("extend", message))
    }

    /// Whether a layer covers the line at `y`, where one with this `anchor` ends.
    fn hides(&self, index: usize, anchor: Anchor, edge: Edge, y: f64) -> bool {
        let layer = self.biome.layers()[index];
        let plane = layer.plane();
        let is_solid = plane.opacity() == 1.0 && plane.composite() == Blend::SourceOver;
        if plane.anchor() != anchor || !is_solid {
            return false;
        }
        let Some(image) = self.subject(index) else {
            let ([ground, ceiling], y) = (layer.horizons(), y - plane.offset()[1]);
            return ground.is_some_and(|at| at <= y) || ceiling.is_some_and(|at| at >= y);
        };
        // The last row before the cut. If the layer in front ends there too, it gets the warning.
        let scale = image.layer.scale;
        let row = (y - image.rows()[0]) / scale + if edge == Edge::Top { 0.5 } else { -0.5 };
        let last = f64::from(image.layer.image.size()[1] - 1);
        let is_reached = (row >= 0.0 || image.layer.extends[Edge::Top as usize])
            && (row < last + 1.0 || image.layer.extends[Edge::Bottom as usize]);
        let row = row.clamp(0.0, last) as usize;
        image.is_strip() && is_reached && image.edges.opaque_rows().nth(row) == Some(true)
    }
}

impl Subject<'_> {
    /// Whether its copies make one unbroken row.
    fn is_strip(&self) -> bool {
        self.layer.repeats == [true, false] && self.layer.gap[0] == 0.0
    }

    /// The y of its top and of its bottom, with the camera at the origin.
    fn rows(&self) -> [f64; 2] {
        let middle = self.layer.position[1] + self.owner.plane().offset()[1];
        let half = f64::from(self.layer.image.size()[1]) * self.layer.scale / 2.0;
        [middle - half, middle + half]
    }

    fn seam(&self) -> Option<Remark> {
        let touches = |axis: usize| self.layer.repeats[axis] && self.layer.gap[axis] == 0.0;
        let axis = (0..2).find(|&axis| touches(axis) && self.edges.seams()[axis])?;
        let (id, edges) = (
            self.owner.plane().id(),
            ["left and right", "top and bottom"],
        );
        let message = format!(
            "the {} edges of `{id}` do not meet, so its copies show a join; \
             set `mirror = true`, or mend the art",
            edges[axis]
        );
        (!self.layer.mirror).then(|| self.remark("repeat", message))
    }

    fn fraction(&self, biome: &Biome<'_>) -> Option<Remark> {
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-9;
        let (id, scale) = (self.owner.plane().id(), self.layer.scale);
        let uneven = "so its pixels differ in size";
        if self.layer.filter != Filter::Nearest {
            return None;
        } else if !is_whole(scale) {
            let message =
                format!("`{id}` is pixel art at scale {scale}, {uneven}; make that whole");
            return Some(self.remark("scale", message));
        }
        let (cycle, lap) = (0..2).find_map(|axis| {
            let lap = biome.repeat(self.owner)[axis].filter(|_| self.layer.repeats[axis])?;
            let pitch = f64::from(self.layer.image.size()[axis]) * scale + self.layer.gap[axis];
            let cycle = pitch * if self.layer.mirror { 2.0 } else { 1.0 };
            (!is_whole(lap / cycle)).then_some((cycle, lap))
        })?;
        let message = format!(
            "`{id}` is pixel art that is stretched to fit a lap of {lap:.0} units, {uneven}; \
             make `wrap` times `parallax` a multiple of {cycle}"
        );
        Some(self.remark("parallax", message))
    }

    /// A remark on `key`, or on the layer's id if it is not written.
    fn remark(&self, key: &str, message: String) -> Remark {
        let key = self.table.get(key).map_or("id", |item| item.key);
        self.table.remark(key, message)
    }
}
