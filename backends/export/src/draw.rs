//! Draws one layer at a time, into its sheet and into the preview.

use multiplane::limits::MAX_MASK_SIDE;
use multiplane::{
    Adjustment, Biome, Blend, Error, Filter, Layer, MaskQuality, Motion, Parallax, Part, Tier, View,
};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;

use crate::cover;
use crate::notes::{Note, Notes};
use crate::passes::{BlendFilter, blends};
use crate::picture::{Row, RowImage};
use crate::region::{AxisRegion, Beyond, LayerPlacement, image_edges};
use crate::repeat::{Repeats, image};
use crate::sheet::{PackSheet, SheetStyle};

/// The rows drawn at a time. They stay in the cache while they are sorted into level and varied ones.
const STRIP_ROWS: u32 = 64;
/// The first guess at how far a blur reaches past a layer's extent, in pixels.
const FIRST_MARGIN: i64 = 32;
/// How many rows at an edge must be the same to show that a ground has turned to one colour.
const SETTLED_ROWS: usize = 16;
/// The same, to tell a layer that has ended from a gap between its shapes.
const ENDED_ROWS: usize = 512;
/// How many other worlds are tried for a layer that comes out empty.
const OTHER_SEEDS: i32 = 16;
/// The columns after which the dither of a sky repeats.
const DITHER_PERIOD: usize = 4;

pub(crate) struct SheetRenderer<'a> {
    backdrop: Parallax<'a>,
    /// The units that the registered biome repeats after.
    repeat: Option<[f64; 2]>,
    renderer: SkiaRenderer,
    view: View,
    preview: Pixmap,
}

impl<'a> SheetRenderer<'a> {
    pub(crate) fn new(
        biome: &'a Biome<'a>,
        view: View,
        palette: &str,
        tier: Tier,
    ) -> Result<Self, Error> {
        let mut backdrop = Parallax::empty();
        backdrop.set_mask_quality(mask_quality(biome, view.scale())?)?;
        backdrop.set_perf_tier(tier);
        backdrop.register(biome)?;
        backdrop.set_palette(palette)?;
        backdrop.set_biome(biome.id())?;
        Ok(Self {
            backdrop,
            repeat: None,
            renderer: SkiaRenderer::with_buffer_limit(0),
            view,
            preview: pixmap(view.width(), view.height()),
        })
    }

    /// It must be drawn first, while the preview holds nothing else.
    pub(crate) fn sky(&mut self) -> Result<Option<PackSheet>, Error> {
        let biome = self.backdrop.active_biome().expect("the biome was set");
        let first = biome.draw_order(self.backdrop.perf_tier()).next();
        let shot = self.backdrop.shot(&self.view);
        let canvas = &mut self.renderer.canvas(&mut self.preview);
        match first {
            Some(first) => {
                shot.draw_range(canvas, ..Part::Layer(biome.layers()[first].plane().id()))
            }
            None => shot.draw(canvas),
        }?;

        let mut picture = whole(&self.preview);
        undither(&mut picture);
        (picture.repeats[0], picture.extends) = (true, [true; 2]);
        Ok(PackSheet::new("sky", SheetStyle::SKY, picture, &self.view))
    }

    /// A layer's sheet, unless it shows nothing, and then that of any glow. `repeating` is the biome
    /// with the layer's `repeats`.
    pub(crate) fn layer(
        &mut self,
        layer: &dyn Layer,
        repeats: &Repeats,
        repeating: &'a Biome<'a>,
        notes: &mut Notes,
    ) -> Result<Vec<PackSheet>, Error> {
        if self.repeat.replace(repeats.units) != Some(repeats.units) {
            self.backdrop.register(repeating)?;
        }
        let (id, mut view) = (layer.plane().id(), self.view);
        let mut sheets = self.sheets(layer, repeats, &view, notes)?;

        // One repeat of a sparse layer may by chance hold no stamp, so other worlds are tried.
        let is_visible = self.backdrop.shot(&view).layer(id)?.color().a > 0;
        if sheets.is_empty() && is_visible && is_scattered(layer) {
            let tries = if has_companion(layer, repeating) {
                0
            } else {
                OTHER_SEEDS
            };
            for nth in 1..=tries {
                view = view.with_seed(self.view.seed().wrapping_add(nth << 16));
                sheets = self.sheets(layer, repeats, &view, notes)?;
                if !sheets.is_empty() {
                    break;
                }
            }
            if sheets.is_empty() {
                notes.add(Note::Empty, id);
            }
        }
        let canvas = &mut self.renderer.canvas(&mut self.preview);
        let part = Part::Layer(id);
        self.backdrop.shot(&view).draw_range(canvas, part..=part)?;
        Ok(sheets)
    }

    pub(crate) fn into_preview(self) -> RowImage {
        whole(&self.preview)
    }

    fn sheets(
        &mut self,
        layer: &dyn Layer,
        repeats: &Repeats,
        view: &View,
        notes: &mut Notes,
    ) -> Result<Vec<PackSheet>, Error> {
        let (plane, mut sheets) = (layer.plane(), Vec::new());
        for (blend, suffix) in blends(layer).into_iter().zip(["", "_glow"]) {
            let pass = (plane.id(), blend);
            let mut picture = match cover::image(layer) {
                Some(image) => {
                    let [width, height] = cover::copy_size(image, view);
                    let mut copy = self.draw(pass, &view.with_size(width, height)?, &[])?;
                    cover::place(&mut copy, image, plane.anchor(), view);
                    copy
                }
                None => self.draw_whole(layer, blend, repeats, view, notes)?,
            };
            if layer.kind() == "fill" {
                undither(&mut picture);
            }
            let style = SheetStyle {
                slot: plane.slot(),
                parallax: repeats.parallax,
                drift: repeats.drift,
                blend,
                filter: layer.coloring().map_or(Filter::Smooth, |it| it.filter()),
                is_art: image(layer).is_some(),
            };
            let id = format!("{}{suffix}", plane.id());
            sheets.extend(PackSheet::new(&id, style, picture, view));
        }
        if let Some(edges) = image_edges(layer, 1).filter(|_| cover::image(layer).is_none()) {
            let placed = self.backdrop.shot(view).layer(plane.id())?;
            let rows = edges.map(|y| (placed.to_screen([0.0, y])[1] + 0.5).floor() as i64);
            sheets.iter_mut().for_each(|sheet| sheet.reach_to(rows));
        }
        Ok(sheets)
    }

    /// Draws all of a layer that its sheet must hold.
    fn draw_whole(
        &mut self,
        layer: &dyn Layer,
        blend: Blend,
        repeats: &Repeats,
        view: &View,
        notes: &mut Notes,
    ) -> Result<RowImage, Error> {
        let id = layer.plane().id();
        let placed = self.backdrop.shot(view).layer(id)?;
        let placement = LayerPlacement::new(layer, repeats, &placed, view);
        let mut margin = FIRST_MARGIN;
        let (mut picture, [_, rows]) = loop {
            let region = placement.region(margin);
            let picture = self.draw_region((id, blend), view, placement.origin, &region)?;
            if holds_all(&picture, &region) {
                break (picture, region);
            }
            margin *= 4;
        };
        for (end, row) in [rows.pixels.start, rows.pixels.end].into_iter().enumerate() {
            match rows.beyond[end] {
                Beyond::Level => picture.extends[end] = true,
                Beyond::More if picture.is_settled(end, ENDED_ROWS) => picture.extends[end] = true,
                Beyond::More if placement.is_within_travel(row) => notes.add(Note::Cut, id),
                _ => {}
            }
        }
        if placement.misses_a_horizon(&rows) {
            notes.add(Note::Cut, id);
        }
        if repeats.is_lap_lost {
            notes.add(Note::Lap, id);
        }
        Ok(picture)
    }

    /// Draws a region of a layer whose origin lies at the pixel `origin`.
    fn draw_region(
        &mut self,
        (id, blend): (&str, Blend),
        view: &View,
        origin: [f64; 2],
        region: &[AxisRegion; 2],
    ) -> Result<RowImage, Error> {
        let [width, height] = [0, 1].map(|axis| region[axis].pixels.clone().count() as u32);
        let view = view.with_size(width, height)?;
        // The layer is moved, and not the camera, which would also change its presence and limits.
        let gliding = view.with_motion(Motion::Smooth);
        let unmoved = self.backdrop.shot(&gliding).layer(id)?.to_screen([0.0; 2]);
        let offset = [0, 1].map(|axis| {
            (origin[axis] - region[axis].pixels.start as f64 - unmoved[axis]) / view.scale()
        });
        let adjustments = [Adjustment::layer(id).with_offset(offset)];
        // A layer that moves in steps may land a little way off.
        let shot = self.backdrop.shot(&view).with_adjustments(&adjustments)?;
        let moved = shot.layer(id)?.to_screen([0.0; 2]);
        Ok(RowImage {
            corner: [0, 1].map(|axis| (origin[axis] - moved[axis]).round() as i64),
            repeats: [0, 1].map(|axis| region[axis].beyond[0] == Beyond::Repeat),
            ..self.draw((id, blend), &view, &adjustments)?
        })
    }

    /// Draws what a layer shows of itself in a view, in one blend mode.
    fn draw(
        &mut self,
        (id, blend): (&str, Blend),
        view: &View,
        adjustments: &[Adjustment<'_>],
    ) -> Result<RowImage, Error> {
        let shot = self.backdrop.shot(view).with_adjustments(adjustments)?;
        let (mut rows, mut strip) = (Vec::new(), pixmap(view.width(), STRIP_ROWS));
        for top in (0..view.height()).step_by(STRIP_ROWS as usize) {
            strip.data_mut().fill(0);
            let canvas = &mut self.renderer.band(&mut strip, top);
            let part = Part::Layer(id);
            shot.draw_range(&mut BlendFilter { canvas, blend }, part..=part)?;
            rows.extend(rows_of(&strip).take((view.height() - top) as usize));
        }
        Ok(RowImage::new(view.width(), rows))
    }
}

/// Makes each row of a sky or a fill one colour. Its dither would turn into moiré when it is scaled.
fn undither(picture: &mut RowImage) {
    for row in &mut picture.rows {
        let sum = |at: usize| -> usize {
            (0..DITHER_PERIOD)
                .map(|x| usize::from(row.pixel(x)[at]))
                .sum()
        };
        let mean = |at| ((sum(at) + DITHER_PERIOD / 2) / DITHER_PERIOD) as u8;
        *row = Row::Level([0, 1, 2, 3].map(mean));
    }
}

/// Whether the layer is stamps that only chance places.
fn is_scattered(layer: &dyn Layer) -> bool {
    let is_endless = layer.extent().columns()[0].is_infinite();
    let is_everywhere =
        layer.plane().presence().is_empty() && layer.plane().presence_y().is_empty();
    layer.artwork().is_some() && is_endless && is_everywhere
}

/// Whether another layer may be arranged to match this one, as windows are with their houses.
fn has_companion(layer: &dyn Layer, biome: &Biome<'_>) -> bool {
    let motion = |layer: &dyn Layer| (layer.plane().parallax(), layer.plane().drift());
    let alike = biome
        .layers()
        .iter()
        .filter(|it| motion(**it) == motion(layer));
    alike.count() > 1
}

/// Whether the margin was wide enough on every side.
fn holds_all(picture: &RowImage, [columns, rows]: &[AxisRegion; 2]) -> bool {
    (0..2).all(|end| {
        let column = [0, picture.width - 1][end];
        let is_clear = |row: &Row| row.pixel(column) == [0; 4];
        let holds_rows = match rows.beyond[end] {
            Beyond::Clear => picture.edge(end).is_clear(),
            Beyond::Level => picture.is_settled(end, SETTLED_ROWS),
            Beyond::Repeat | Beyond::More => true,
        };
        holds_rows && (columns.beyond[end] != Beyond::Clear || picture.rows.iter().all(is_clear))
    })
}

/// Masks as sharp as the default ones are at zoom 1 or, past their zoom, the sharpest that the limits allow.
fn mask_quality(biome: &Biome<'_>, scale: f64) -> Result<MaskQuality, Error> {
    let usual = MaskQuality::new();
    let mut sharper = usual.with_largest_side(MAX_MASK_SIDE)?.sharper_up_to(scale);
    if let Some(quality) = sharper.find(|&quality| biome.storage_needed(quality).is_ok()) {
        return Ok(quality);
    }
    usual.with_sharp_zoom(usual.sharp_zoom() * scale.min(1.0))
}

fn pixmap(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width, height).expect("no view here is empty")
}

fn rows_of(pixmap: &Pixmap) -> impl Iterator<Item = Row> {
    let (pixels, _) = pixmap.data().as_chunks();
    pixels.chunks(pixmap.width() as usize).map(Row::new)
}

fn whole(pixmap: &Pixmap) -> RowImage {
    RowImage::new(pixmap.width(), rows_of(pixmap).collect())
}
