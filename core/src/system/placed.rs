//! One layer under one view. Frames and queries both paint it through here, so they cannot disagree.

use super::stage::{Stage, octave, strength};
use super::wrap::Wrap;
use crate::art::{Atlas, MaskStore};
use crate::color::Share;
use crate::{Canvas2d, Color, Fingerprint, Layer, Motion, Painter, Plane, Rect, Sheet, View};

/// What a frame's adjustments and palettes make of a layer.
#[derive(Clone, Copy)]
pub(super) struct Steering {
    /// The tint, with the opacity in its alpha.
    pub(super) color: Color,
    pub(super) offset: Option<[f64; 2]>,
    pub(super) time: f64,
    /// Whether the colour is an adjustment's, which replaces any gradient.
    pub(super) is_tinted: bool,
    /// Whether both biomes of a crossfade have the layer.
    pub(super) is_shared: bool,
}

impl Steering {
    pub(super) fn none(stage: &Stage<'_>, index: usize, view: &View) -> Self {
        Self {
            color: stage.layers[index].color,
            offset: None,
            time: view.time(),
            is_tinted: false,
            is_shared: false,
        }
    }

    /// The point of the layer's world that a camera brings to its anchor.
    pub(super) fn centre(&self, plane: &Plane<'_>, camera: [f64; 2]) -> [f64; 2] {
        let [x, y] = plane.centre(camera, self.time);
        self.offset
            .map_or([x, y], |[right, down]| [x - right, y - down])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) layer: &'a dyn Layer,
    pub(super) sheet: Sheet,
    /// The whole repeats, in world units, that a wrap took off the sheet's place.
    pub(super) laps: [f64; 2],
    pub(super) atlas: Option<Atlas<'a>>,
    is_smooth: bool,
    is_bounded: bool,
    time: f64,
    wrap: Option<&'a Wrap>,
}

impl<'a> Placed<'a> {
    pub(super) fn new(
        stage: &'a Stage<'_>,
        index: usize,
        store: &'a MaskStore<'_>,
        view: &View,
        steering: &Steering,
    ) -> Self {
        match stage.coloring(index) {
            Some(code) => (code.place)(stage, index, store, view, steering),
            None => Self::plain(stage, index, store, view, steering),
        }
    }

    #[inline(always)]
    pub(super) fn plain(
        stage: &'a Stage<'_>,
        index: usize,
        store: &'a MaskStore<'_>,
        view: &View,
        steering: &Steering,
    ) -> Self {
        let (layer, wrap) = (stage.biome().layers()[index], stage.biome().wrapping());
        let plane = layer.plane();
        let centre = steering.centre(plane, view.camera());
        let mut placed = Self {
            layer,
            sheet: Sheet::centred_on(view, centre, plane.zoom(view), plane.anchor()),
            laps: [0.0; 2],
            atlas: stage.atlas(index, store),
            is_smooth: view.motion() == Motion::Smooth,
            is_bounded: stage.layers[index].is_bounded,
            time: steering.time,
            wrap,
        };
        if let Some(wrap) = wrap {
            (placed.sheet, placed.laps) = (wrap.code.hang)(wrap, layer, view, steering);
        }
        placed
    }

    /// As [`Buffer::shift`](crate::Buffer::shift).
    pub(super) fn shift(&self) -> Option<[u8; 2]> {
        self.is_smooth.then_some(self.sheet.shift())
    }

    /// How much of the layer its presence and the work budget leave. From `unfaded_octave` on, it is
    /// known to be within the budget.
    pub(super) fn strength(&self, view: &View, unfaded_octave: i8, budget: u32) -> Share {
        let (mut share, plane) = (Share::ALL, self.layer.plane());
        let zoom = view.apparent(self.sheet.zoom());
        if octave(zoom) < unfaded_octave.into() {
            share = strength(self.layer.work(zoom), budget);
        }
        if let Some(wrap) = self.wrap {
            share = share.times(strength((wrap.code.work)(&self.sheet, zoom), budget));
        }
        // What stands on a ridge fades with it.
        for plane in [Some(plane), plane.carrier().map(|it| it.ridge.plane())] {
            if let Some((plane, course)) = plane.and_then(|it| Some((it, it.course()?))) {
                let camera = view.camera()[0];
                share = share.times((course.code.fade)(plane, &self.sheet, camera, self.lap()));
            }
        }
        share
    }

    /// The tiles, stamps and repeats expected in 1920 x 1080 pixels.
    pub(super) fn work(&self) -> f64 {
        let zoom = self.sheet.zoom();
        self.layer.work(zoom)
            + self
                .wrap
                .map_or(0.0, |wrap| (wrap.code.work)(&self.sheet, zoom))
    }

    /// Adds to a layer's own digest what the view and the wrap change on its sheet.
    pub(super) fn content(&self, own: Fingerprint) -> Fingerprint {
        let mut content = own;
        // Most handheld games never zoom, and a digest takes them hundreds of instructions.
        if self.sheet.zoom().to_bits() != 1_f64.to_bits() {
            content = content.float(self.sheet.zoom());
        }
        if self.sheet.seed(0) != 0 {
            content = content.int(self.sheet.seed(0).into());
        }
        self.wrap.map_or(content, |wrap| {
            (wrap.code.fingerprint)(&self.sheet, content)
        })
    }

    /// The part of a `window` that the layer can touch, and the largest size that the part can take.
    pub(super) fn confine(&self, window: Rect) -> Option<(Rect, [u32; 2])> {
        let (mut bounds, mut capacity) = (window, [window.width(), window.height()]);
        if self.is_bounded {
            [
                (bounds.left, bounds.right, capacity[0]),
                (bounds.top, bounds.bottom, capacity[1]),
            ] = [
                self.confine_axis(0, [window.left, window.right]),
                self.confine_axis(1, [window.top, window.bottom]),
            ];
        }
        (!bounds.is_empty()).then_some((bounds, capacity))
    }

    #[inline(never)]
    fn confine_axis(&self, axis: usize, window: [i32; 2]) -> (i32, i32, u32) {
        let Self { layer, sheet, .. } = self;
        let [mut low, mut high] = [i64::MIN, i64::MAX];
        if !sheet.repeats(axis) {
            let [first, last] = layer.extent().axes[axis % 2];
            if first.is_finite() {
                low = sheet.nearest(axis, first) - self.margin();
            }
            if last.is_finite() {
                high = sheet.nearest(axis, last) + self.margin();
            }
            if let Some([top, bottom]) = layer.plane().band().filter(|_| axis == 1) {
                (low, high) = (
                    low.max(sheet.nearest(1, top)),
                    high.min(sheet.nearest(1, bottom)),
                );
            }
        }
        let [start, end] = window.map(i64::from);
        let within = |along: i64| along.max(start).min(end) as i32;
        let length = high.saturating_sub(low).max(0).min(end - start);
        (within(low), within(high), length as u32)
    }

    /// The pixels by which the layer may reach beyond its extent.
    #[inline(never)]
    fn margin(&self) -> i64 {
        let blur = self
            .layer
            .artwork()
            .zip(self.atlas)
            .map_or(0, |(artwork, atlas)| {
                self.sheet
                    .length(artwork.largest())
                    .scale(atlas.margin())
                    .ceil()
            });
        // Twice the blur allows for a turned box.
        i64::from(2 * blur + Atlas::SLACK)
    }

    pub(super) fn painter<'p>(&'p self, canvas: &'p mut dyn Canvas2d, area: Rect) -> Painter<'p> {
        Painter::new(canvas, &self.sheet, self.atlas.as_ref(), area, self.time)
    }

    pub(super) fn paint(&self, painter: &mut Painter<'_>) {
        match self.wrap {
            Some(wrap) => (wrap.code.paint)(self, painter),
            None => self.paint_once(painter),
        }
    }

    /// Paints one repeat, or all of a layer that has none.
    pub(super) fn paint_once(&self, painter: &mut Painter<'_>) {
        match self.layer.plane().course() {
            Some(course) => (course.code.draw)(self.layer, painter),
            None => self.layer.draw(painter),
        }
    }

    pub(super) fn lap(&self) -> Option<f64> {
        self.wrap?.lengths[0]
    }
}
