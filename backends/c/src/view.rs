//! The camera, and where it puts the game's own things.

use core::mem::MaybeUninit;

use multiplane::limits::MAX_PARALLAX;
use multiplane::{Error, Parallax, Sheet, Shot, View};

use crate::boundary::{self, growable, non_null};
use crate::error::{Failure, guard, multiplane_error, multiplane_status};
use crate::steering::{multiplane_adjustment, multiplane_overlay, with_steering};
use crate::values::{multiplane_motion, multiplane_point};

/// What one frame looks at, and whatever the game changes for that frame alone.
///
/// Start from multiplane_view_of().
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_view {
    /// The size of this struct.
    pub struct_size: usize,
    /// In pixels, up to 16384. An empty view draws nothing.
    pub width: u32,
    /// In pixels, up to 16384.
    pub height: u32,
    /// The point of the world at the view's centre.
    pub camera: multiplane_point,
    /// The pixels for each world unit, from 0.001 to 64.
    pub zoom: f64,
    /// Multiplies the zoom of every layer. For a game designed at 720 rows, give `height / 720.0`.
    pub scale: f64,
    /// In seconds. It drives drift and twinkle.
    pub time: f64,
    /// Moves every layer by this many pixels, whatever its parallax. The sky stays.
    pub shake: multiplane_point,
    /// Turns the whole picture clockwise about its centre, in degrees.
    pub rotation: f64,
    /// Chooses another world from the same biome. 0 is the world as it was written.
    pub seed: i32,
    /// How layers move between whole pixels.
    pub motion: MaybeUninit<multiplane_motion>,
    /// Changes to layers and slots, or NULL.
    pub adjustments: *const multiplane_adjustment,
    /// How many there are.
    pub adjustment_count: usize,
    /// Colours to lay over the palette in turn, or NULL.
    pub overlays: *const multiplane_overlay,
    /// How many there are, up to 4.
    pub overlay_count: usize,
}
growable!(multiplane_view, overlay_count: usize);

impl multiplane_view {
    pub(crate) const fn is_steered(&self) -> bool {
        self.adjustment_count > 0 || self.overlay_count > 0
    }

    pub(crate) unsafe fn camera(&self) -> Result<View, Failure> {
        // SAFETY: passed on to the caller.
        let motion = unsafe { multiplane_motion::read(self.motion) }?;
        let view = View::new(self.width, self.height)?
            .with_camera(self.camera.x, self.camera.y)?
            .with_zoom(self.zoom)?
            .with_scale(self.scale)?
            .with_time(self.time)?
            .with_shake(self.shake.x, self.shake.y)?
            .with_seed(self.seed)
            .with_motion(motion);
        if self.rotation == 0.0 {
            Ok(view)
        } else if cfg!(feature = "effects") {
            Ok(view.with_rotation(self.rotation)?)
        } else {
            Err(Failure::Unsupported("rotation", "the feature `effects`"))
        }
    }

    /// Runs `body` on the frame that this view shows.
    pub(crate) unsafe fn with_shot(
        &self,
        system: &Parallax<'_>,
        body: &mut dyn FnMut(&Shot<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let adjustments = (self.adjustments, self.adjustment_count);
        let overlays = (self.overlays, self.overlay_count);
        // SAFETY: passed on to the caller.
        unsafe { with_steering(system.shot(&self.camera()?), adjustments, overlays, body) }
    }
}

unsafe fn sheet(view: *const multiplane_view, parallax: f64) -> Result<Sheet, Failure> {
    Error::check("parallax", parallax, -MAX_PARALLAX..=MAX_PARALLAX)?;
    // SAFETY: passed on to the caller.
    let view = unsafe { boundary::read("view", view)?.camera() }?;
    Ok(Sheet::new(&view, [parallax; 2]))
}

/// Places a point of the game's own world as a layer would be, before any rotation. A sprite that
/// is placed so never slips against a layer of the same parallax.
///
/// @param parallax How fast that world moves with the camera. The level's is 1.
/// @param world The point.
/// @param screen Receives where it appears, in pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_view_to_screen(
    view: *const multiplane_view,
    parallax: f64,
    world: multiplane_point,
    screen: Option<&mut MaybeUninit<multiplane_point>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let sheet = unsafe { sheet(view, parallax) }?;
        non_null("screen", screen)?.write(sheet.to_screen(world.into()).into());
        Ok(())
    })
}

/// The reverse of multiplane_view_to_screen().
///
/// @param parallax How fast the world moves with the camera. The level's is 1.
/// @param screen A point, in pixels.
/// @param world Receives the point of the world that appears there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_view_to_world(
    view: *const multiplane_view,
    parallax: f64,
    screen: multiplane_point,
    world: Option<&mut MaybeUninit<multiplane_point>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    guard(error, || {
        // SAFETY: the header's rules.
        let sheet = unsafe { sheet(view, parallax) }?;
        non_null("world", world)?.write(sheet.to_world(screen.into()).into());
        Ok(())
    })
}
