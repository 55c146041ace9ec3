//! From a Bevy camera, whose y is up, to a view, whose y is down.

use bevy::ecs::query::QueryData;
use bevy::math::{DAffine2, DVec2};
use bevy::prelude::*;
use multiplane::limits::{MAX_ZOOM, MIN_ZOOM};
use multiplane::{Error, View};

use crate::Backdrop;

/// What a camera sees, in the backdrop's terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens {
    pub(crate) view: View,
    /// From the view's pixels to Bevy's world.
    pub(crate) world_from_screen: DAffine2,
}

#[derive(QueryData)]
pub(crate) struct BackdropCamera {
    pub(crate) backdrop: &'static Backdrop,
    camera: &'static Camera,
    projection: &'static Projection,
}

impl BackdropCameraItem<'_, '_> {
    /// `None` until there is something to draw on. A minimised window keeps the size of the `last`, since
    /// the game goes on asking questions.
    pub(crate) fn lens(
        &self,
        transform: &GlobalTransform,
        time: &Time,
        last: Option<Lens>,
    ) -> Result<Option<Lens>, Error> {
        let target = self.camera.physical_target_size();
        let size = target.and(self.camera.physical_viewport_size());
        let height = size.filter(|it| it.min_element() > 0).map(|it| it.y);
        let Some(height) = height.or(last.map(|last| last.view.height())) else {
            return Ok(None);
        };
        let Projection::Orthographic(ortho) = self.projection else {
            return Err(Error::invalid("the projection", "be orthographic"));
        };
        let unit = f64::from(self.backdrop.unit);
        Error::check("the backdrop's unit", unit, 1e-9..=1e9)?;

        // The matrix has the scaling mode, the viewport's origin and any sub-view in it.
        let (clip, pose) = (self.camera.clip_from_view().as_dmat4(), transform.affine());
        let [x_axis, y_axis, position] =
            [pose.x_axis, pose.y_axis, pose.translation].map(|axis| axis.truncate().as_dvec2());
        // From the middle of the viewport to its edges.
        let (right, up) = (x_axis / clip.x_axis.x, y_axis / clip.y_axis.y);
        if right.perp_dot(up) <= 0.0 {
            return Err(Error::invalid("the camera", "not be mirrored"));
        }
        let middle = position - right * clip.w_axis.x - up * clip.w_axis.y;
        let pixel = 2.0 * up.length() / f64::from(height);
        // Pixels stay square in the world, so a stretched camera gets a view of another width.
        let size = DVec2::new((2.0 * right.length() / pixel).round(), height.into());

        let zoom = steadied(1.0 / (f64::from(ortho.scale) * y_axis.length()));
        let zoom = zoom.clamp(MIN_ZOOM, MAX_ZOOM);
        let camera = (middle + self.backdrop.origin) / unit;
        let view = View::new(size.x as u32, size.y as u32)?
            .with_zoom(zoom)?
            .with_scale(steadied(unit / pixel) / zoom)?
            .with_camera(camera.x, -camera.y)?
            .with_rotation(right.to_angle().to_degrees())?
            .with_time(time.elapsed_secs_f64())?
            .with_seed(self.backdrop.seed)
            .with_motion(self.backdrop.motion);
        // Far out of view, the little that was rounded off would add up.
        let pixel = unit / (zoom * view.scale());
        let (scale, angle) = (DVec2::new(pixel, -pixel), view.rotation().to_radians());
        Ok(Some(Lens {
            view,
            world_from_screen: DAffine2::from_scale_angle_translation(scale, angle, middle)
                * DAffine2::from_translation(-size / 2.0),
        }))
    }
}

/// Rounds to 17 significant bits. Otherwise the noise in the camera's floats would repaint every layer as
/// it turns, and keep pixel art from a whole scale.
fn steadied(zoom: f64) -> f64 {
    let step = (zoom.log2().floor() - 16.0).exp2();
    (zoom / step).round() * step
}
