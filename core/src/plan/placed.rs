//! Where one layer lies under one view. Frames and queries both paint from this, so they cannot disagree.

use super::steering::Steering;
use crate::art::{Atlas, MaskStore};
use crate::color::Share;
use crate::layer::{self, Output, Wrap};
use crate::scene::{LoadedBiome, LoadedLayer, octave, within_budget};
use crate::{Fingerprint, Layer, Motion, Painter, Presence, Rect, Sheet, View};

/// Beyond any pixel of a buffer, and short of overflow.
const FAR: i32 = 1 << 29;

#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub(crate) layer: &'a dyn Layer,
    pub(crate) sheet: Sheet,
    /// The wrap periods, in world units, that were subtracted from the sheet's position.
    pub(crate) laps: [f64; 2],
    pub(crate) atlas: Option<Atlas<'a>>,
    pub(crate) time: f64,
    /// The pixels of the buffer that its extent and band let it touch.
    pub(crate) clip: Rect,
    /// Whether the top and the bottom of the clip are those of its band.
    at_band: [bool; 2],
    /// Whether it paints one row past its band, under the next band.
    pub(super) underlaps: bool,
    pub(super) is_smooth: bool,
    wrap: Option<&'a Wrap>,
}

impl<'a> Placed<'a> {
    /// The layer on an endless sheet. Call [`settle`](Self::settle) on it where it is to stay, since a small
    /// CPU is slow to move it.
    #[inline(always)]
    pub(crate) fn new(
        biome: &'a LoadedBiome<'_>,
        index: usize,
        store: &'a MaskStore<'_>,
        view: &View,
        steering: &Steering,
    ) -> Self {
        let (layer, loaded) = (biome.layer(index), &biome.layers[index]);
        let (movement, mut wrap) = (&layer.plane().movement, biome.biome().wrapping());
        // Pixel art moves by whole pixels, or it would blur.
        let is_nearest = loaded.has_coloring && layer.coloring().is_some_and(|it| it.is_nearest);
        let moment = steering
            .moment(view.motion() == Motion::Smooth && !is_nearest && movement.step.is_none());
        let (mut centre, mut zoom) = (movement.centre(view.camera(), &moment), movement.zoom(view));
        if loaded.covers_view
            && let Some((image, ops)) = layer.coloring().and_then(|it| it.image)
        {
            // Its copies cannot be stretched to fit a lap, so in a world that wraps it stands still.
            let moved = wrap
                .take()
                .map_or(centre.map(|along| along * zoom), |_| [0.0; 2]);
            let size = [view.width(), view.height()];
            (centre, zoom) = (ops.covering)(image, size, layer.plane().anchor(), moved);
        }
        Self {
            layer,
            sheet: movement.sheet(view, centre, zoom, moment.is_smooth),
            laps: [0.0; 2],
            atlas: biome.atlas(index, store),
            time: steering.time,
            clip: Rect::new(-FAR, -FAR, FAR, FAR),
            at_band: [false; 2],
            underlaps: false,
            is_smooth: moment.is_smooth,
            wrap,
        }
    }

    /// Applies the wrap, the pixel grid of pixel art, the extent and the band.
    #[inline(always)]
    pub(crate) fn settle(&mut self, loaded: &LoadedLayer, view: &View, steering: &Steering) {
        if let Some(wrap) = self.wrap {
            let moment = steering.moment(self.is_smooth);
            (self.sheet, self.laps) = (wrap.ops.place)(wrap, self.layer, view, &moment);
        }
        if loaded.has_coloring
            && let (Some(atlas), Some(ops)) = (
                &mut self.atlas,
                self.layer.artwork().and_then(|it| it.nearest),
            )
        {
            atlas.fit_to_pixels(ops);
        }
        if loaded.is_bounded {
            self.find_clip();
            self.underlaps = loaded.meets_a_band && self.at_band[1];
            self.clip.bottom += i32::from(self.underlaps);
        }
    }

    /// The same sheet, seen through a buffer at another place.
    pub(crate) fn move_to(&mut self, origin: [i64; 2]) {
        self.sheet = self.sheet.with_origin(origin);
        self.find_clip();
    }

    #[inline(never)]
    fn find_clip(&mut self) {
        let (layer, sheet) = (self.layer, &self.sheet);
        let pixel = |axis, world| nearest_edge(sheet, axis, world);
        let blur = layer
            .artwork()
            .zip(self.atlas.as_ref())
            .map_or(0, |(artwork, atlas)| {
                sheet
                    .length(artwork.largest())
                    .scale(atlas.margin() + artwork.halo.map_or(0, |halo| halo.margin))
                    .ceil()
            });
        // Twice the blur allows for a turned box.
        let margin = 2 * blur + Atlas::SLACK;
        let mut edges = [[-FAR, FAR]; 2];
        for (axis, extent) in layer.extent().axes.into_iter().enumerate() {
            for (end, outward) in [(0, -margin), (1, margin)] {
                if extent[end].is_finite() && !sheet.repeats(axis) {
                    edges[axis][end] = pixel(axis, extent[end]) + outward;
                }
            }
        }
        let [[left, right], [mut top, mut bottom]] = edges;
        if let Some(band) = layer.plane().band().filter(|_| !sheet.repeats(1)) {
            let band = band.map(|y| pixel(1, y));
            self.at_band = [band[0] > top, band[1] < bottom];
            (top, bottom) = (top.max(band[0]), bottom.min(band[1]));
        }
        self.clip = Rect::new(left, top, right, bottom);
    }

    /// The pixels of the buffer that a blit needs.
    pub(super) fn blitted(&self, is_turned: bool) -> Rect {
        let mut clip = self.clip;
        if self.at_band != [false; 2] {
            let is_hard = self.layer.hard_edges();
            // Two bands that are filtered would both be part clear where they meet, and let the sky through.
            let is_filtered = self.is_smooth || is_turned;
            clip.bottom -= i32::from(self.underlaps && !(is_filtered && is_hard[1]));
            // Without a clear row beside it, a hard edge would jump by pixels while its layer glides.
            clip.top -= i32::from(self.is_smooth && self.at_band[0] && is_hard[0]);
            clip.bottom += i32::from(self.is_smooth && self.at_band[1] && is_hard[1]);
        }
        clip
    }

    /// How much of the layer its presence and the work budget leave. From `unfaded_octave` on, it is
    /// known to be within the budget.
    pub(super) fn strength(&self, view: &View, unfaded_octave: i8, budget: u32) -> Share {
        let (mut share, zoom) = (Share::ALL, view.apparent(self.sheet.zoom()));
        if octave(zoom) < unfaded_octave.into() {
            share = within_budget(self.layer.work(zoom), budget);
        }
        if let Some(wrap) = self.wrap {
            share = share.times(within_budget((wrap.ops.work)(&self.sheet, zoom), budget));
        }
        let size = self
            .wrap
            .filter(|wrap| !wrap.is_tiling)
            .map(|wrap| &wrap.lengths);
        let presence = |layer: &dyn Layer| layer.plane().whole_presence(&self.sheet, view, size);
        // What stands on a ridge fades with it.
        let carrier = self
            .layer
            .carrier()
            .map_or(Share::ALL, |it| presence(it.layer));
        share.times(presence(self.layer)).times(carrier)
    }

    /// The tiles, stamps and repeats expected in 1920 x 1080 pixels.
    pub(crate) fn work(&self) -> f64 {
        let zoom = self.sheet.zoom();
        let repeats = self.wrap.map(|wrap| (wrap.ops.work)(&self.sheet, zoom));
        self.layer.work(zoom) + repeats.unwrap_or(0.0)
    }

    /// Adds to a layer's own digest what the view and the wrap change on its sheet.
    pub(super) fn content(&self, mut content: Fingerprint) -> Fingerprint {
        // Most handheld games never zoom, and a digest takes them hundreds of instructions.
        if self.sheet.zoom().to_bits() != 1_f64.to_bits() {
            content = content.float(self.sheet.zoom());
        }
        if self.sheet.seed(0) != 0 {
            content = content.int(self.sheet.seed(0).into());
        }
        self.wrap
            .map_or(content, |wrap| (wrap.ops.fingerprint)(&self.sheet, content))
    }

    /// Has the layer paint an area of its buffer.
    pub(crate) fn paint(&self, area: Rect, mut output: Output<'_>) {
        let painter = &mut Painter {
            output: output.reborrow(),
            sheet: &self.sheet,
            atlas: self.atlas.as_ref(),
            area,
            clip: area.intersect(self.clip).unwrap_or_default(),
            time: self.time,
            repeat: None,
            presence: [Presence::WHOLE; 2],
        };
        match self.wrap {
            Some(wrap) => (wrap.ops.paint)(self.layer, painter),
            None => layer::paint(self.layer, painter),
        }
    }
}

#[inline(never)]
fn nearest_edge(sheet: &Sheet, axis: usize, world: f64) -> i32 {
    sheet.nearest(axis, world).clamp(-FAR as i64, FAR as i64) as i32
}
