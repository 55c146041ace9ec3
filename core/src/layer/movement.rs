use crate::digest::Digest;
use crate::{Anchor, Fingerprint, Sheet, View};

/// How a layer follows the camera. Fields that were never set are `None`, which saves arithmetic on
/// a CPU with no floats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Movement {
    pub(super) parallax: [f64; 2],
    pub(super) offset: Option<[f64; 2]>,
    pub(super) drift: Option<[f64; 2]>,
    pub(super) zoom_influence: Option<f64>,
    pub(super) limits: [Option<[f64; 2]>; 2],
    pub(super) anchor: Anchor,
    pub(crate) step: Option<u32>,
}

/// What moves a layer on one frame, besides the camera.
pub(crate) struct Moment {
    pub(crate) time: f64,
    /// That of its adjustments.
    pub(crate) offset: Option<[f64; 2]>,
    pub(crate) is_smooth: bool,
}

impl Movement {
    /// The camera's position on one axis, within the layer's limits.
    pub(super) fn limited(&self, axis: usize, camera: f64) -> f64 {
        self.limits[axis].map_or(camera, |[min, max]| camera.max(min).min(max))
    }

    /// The point of the layer's world that lies at its anchor.
    pub(crate) fn centre(&self, camera: [f64; 2], moment: &Moment) -> [f64; 2] {
        [0, 1].map(|axis| {
            let mut centre = self.limited(axis, camera[axis]) * self.parallax[axis];
            if let Some(offset) = self.offset {
                centre = minus(centre, offset[axis]);
            }
            if let Some(drift) = self.drift {
                centre = minus(centre, drift[axis] * moment.time);
            }
            moment
                .offset
                .map_or(centre, |offset| minus(centre, offset[axis]))
        })
    }

    /// The sheet that has `centre` at the anchor. With a step, it is never `smooth`.
    pub(crate) fn sheet(&self, view: &View, centre: [f64; 2], zoom: f64, smooth: bool) -> Sheet {
        let smooth = smooth && self.step.is_none();
        let mut sheet = Sheet::centred_on(view, centre, zoom, self.anchor, smooth);
        if let Some(step) = self.step.map(i64::from) {
            sheet = sheet.with_origin(sheet.origin().map(|at| at - at.rem_euclid(step)));
        }
        sheet
    }

    /// The pixels for each unit of the layer's world.
    pub(crate) fn zoom(&self, view: &View) -> f64 {
        view.scaled(match self.zoom_influence {
            Some(influence) if influence < 1.0 => 1.0 + (view.zoom() - 1.0) * influence,
            _ => view.zoom(),
        })
    }
}

/// A field that is set to its default digests as one that is not set.
impl Digest for Movement {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        let others = [
            self.zoom_influence.unwrap_or(1.0),
            self.anchor.halves().into(),
        ];
        let (offset, drift) = (
            self.offset.unwrap_or_default(),
            self.drift.unwrap_or_default(),
        );
        let so_far = [self.parallax, offset, drift, others].digest(so_far);
        self.step.digest(self.limits.digest(so_far))
    }
}

/// Out of line, or the compiler would subtract a zero where a field is not set, which takes a CPU with no
/// floats a hundred instructions.
#[inline(never)]
fn minus(a: f64, b: f64) -> f64 {
    a - b
}
