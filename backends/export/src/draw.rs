//! Draws one layer at a time, into its sheet and into the preview.

use multiplane::limits::{MAX_MASK_SIDE, MAX_ZOOM};
use multiplane::{
    Adjustment, Biome, Error, Filter, Layer, MaskQuality, Motion, Parallax, Part, Tier, View,
};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;

use crate::notes::{Note, Notes};
use crate::picture::{Row, RowImage};
use crate::region::{AxisRegion, Beyond, LayerPlacement};
use crate::repeat::{Repeats, image};
use crate::sheet::{PackSheet, SheetStyle};

/// The rows drawn at a time. They stay in the cache while they are sorted into level and varied ones.
const STRIP_ROWS: u32 = 64;
/// The first guess at how far a blur reaches past a layer's extent, in pixels.
const FIRST_MARGIN: i64 = 32;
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
        // Its dither would turn into moiré as soon as an engine scaled it.
        for row in &mut picture.rows {
            let sum = |at| {
                (0..DITHER_PERIOD)
                    .map(|x| usize::from(row.pixel(x)[at]))
                    .sum::<usize>()
            };
            let mean = |at| ((sum(at) + DITHER_PERIOD / 2) / DITHER_PERIOD) as u8;
            *row = Row::Level([0, 1, 2, 3].map(mean));
        }
        (picture.repeats[0], picture.extends) = (true, [true; 2]);
        Ok(PackSheet::new("sky", SheetStyle::SKY, picture, &self.view))
    }

    /// `repeating` is the biome with the layer's `repeats`. A layer that shows nothing has no sheet.
    pub(crate) fn layer(
        &mut self,
        layer: &dyn Layer,
        repeats: &Repeats,
        repeating: &'a Biome<'a>,
        notes: &mut Notes,
    ) -> Result<Option<PackSheet>, Error> {
        if self.repeat.replace(repeats.units) != Some(repeats.units) {
            self.backdrop.register(repeating)?;
        }
        let (id, mut view) = (layer.plane().id(), self.view);
        let mut sheet = self.sheet(layer, repeats, &view, notes)?;

        // One repeat of a sparse layer may by chance hold no stamp, so other worlds are tried.
        let is_visible = self.backdrop.shot(&view).layer(id)?.color().a > 0;
        if sheet.is_none() && is_visible && is_scattered(layer) {
            let tries = if has_companion(layer, repeating) {
                0
            } else {
                OTHER_SEEDS
            };
            for nth in 1..=tries {
                view = view.with_seed(self.view.seed().wrapping_add(nth << 16));
                sheet = self.sheet(layer, repeats, &view, notes)?;
                if sheet.is_some() {
                    break;
                }
            }
            if sheet.is_none() {
                notes.add(Note::Empty, id);
            }
        }
        let canvas = &mut self.renderer.canvas(&mut self.preview);
        let part = Part::Layer(id);
        self.backdrop.shot(&view).draw_range(canvas, part..=part)?;
        Ok(sheet)
    }

    pub(crate) fn into_preview(self) -> RowImage {
        whole(&self.preview)
    }

    fn sheet(
        &mut self,
        layer: &dyn Layer,
        repeats: &Repeats,
        view: &View,
        notes: &mut Notes,
    ) -> Result<Option<PackSheet>, Error> {
        let (plane, shot) = (layer.plane(), self.backdrop.shot(view));
        let placement = LayerPlacement::new(layer, repeats, &shot.layer(plane.id())?, view);
        let mut margin = FIRST_MARGIN;
        let (mut picture, [_, rows]) = loop {
            let region = placement.region(margin);
            let picture = self.draw(plane.id(), view, placement.origin, &region)?;
            if holds_all(&picture, &region) {
                break (picture, region);
            }
            margin *= 4;
        };
        for (end, row) in [rows.pixels.start, rows.pixels.end].into_iter().enumerate() {
            let goes_on = matches!(rows.beyond[end], Beyond::Level | Beyond::More);
            picture.extends[end] = goes_on && picture.is_settled(end);
            if goes_on && !picture.extends[end] && placement.is_within_travel(row) {
                notes.add(Note::Cut, plane.id());
            }
        }
        if repeats.is_lap_lost {
            notes.add(Note::Lap, plane.id());
        }

        let style = SheetStyle {
            slot: plane.slot(),
            parallax: repeats.parallax,
            drift: plane.drift().map(|units| units * self.view.scale()),
            blend: plane.composite(),
            filter: layer.coloring().map_or(Filter::Smooth, |it| it.filter()),
            is_art: image(layer).is_some(),
        };
        Ok(PackSheet::new(plane.id(), style, picture, &self.view))
    }

    /// Draws a region of a layer whose origin lies at the pixel `origin`.
    fn draw(
        &mut self,
        id: &str,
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
        let shot = self.backdrop.shot(&view).with_adjustments(&adjustments)?;
        // A layer that moves in steps may land a little way off.
        let moved = shot.layer(id)?.to_screen([0.0; 2]);

        let (mut rows, mut strip) = (Vec::new(), pixmap(width, STRIP_ROWS));
        for top in (0..height).step_by(STRIP_ROWS as usize) {
            strip.data_mut().fill(0);
            let canvas = &mut self.renderer.band(&mut strip, top);
            shot.draw_range(canvas, Part::Layer(id)..=Part::Layer(id))?;
            rows.extend(rows_of(&strip).take((height - top) as usize));
        }
        Ok(RowImage {
            corner: [0, 1].map(|axis| (origin[axis] - moved[axis]).round() as i64),
            width: width as usize,
            rows,
            repeats: [0, 1].map(|axis| region[axis].beyond[0] == Beyond::Repeat),
            extends: [false; 2],
        })
    }
}

/// Whether the layer is stamps that only chance places.
fn is_scattered(layer: &dyn Layer) -> bool {
    let is_endless = layer.extent().columns()[0].is_infinite();
    layer.artwork().is_some() && is_endless && layer.plane().presence().is_empty()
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
            Beyond::Level => picture.is_settled(end),
            Beyond::Repeat | Beyond::More => true,
        };
        holds_rows && (columns.beyond[end] != Beyond::Clear || picture.rows.iter().all(is_clear))
    })
}

/// Masks as sharp as the default ones are at zoom 1 or, past their zoom, the sharpest that the limits allow.
fn mask_quality(biome: &Biome<'_>, scale: f64) -> Result<MaskQuality, Error> {
    let (usual, mut zoom) = (MaskQuality::new(), scale.min(MAX_ZOOM));
    while zoom > usual.sharp_zoom() {
        let sharper = usual
            .with_largest_side(MAX_MASK_SIDE)?
            .with_sharp_zoom(zoom)?;
        if biome.storage_needed(sharper).is_ok() {
            return Ok(sharper);
        }
        zoom /= 2.0;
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
    RowImage {
        corner: [0; 2],
        width: pixmap.width() as usize,
        rows: rows_of(pixmap).collect(),
        repeats: [false; 2],
        extends: [false; 2],
    }
}
