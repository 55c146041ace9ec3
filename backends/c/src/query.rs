//! Questions about a frame.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use multiplane::{LayerShot, PlacedStamp};

use crate::backdrop::{multiplane_backdrop, system};
use crate::boundary::{self, non_null, text};
use crate::error::{Failure, guard, multiplane_error, multiplane_status};
use crate::values::{multiplane_area, multiplane_color, multiplane_point};
use crate::view::multiplane_view;

/// A stamp that multiplane_layer_stamps() found.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_stamp {
    /// The size of this struct in the library that is linked.
    pub struct_size: usize,
    /// Tells it from the layer's others, under every view with this seed. Its bits are well mixed.
    pub id: u64,
    /// The variant's position in its family.
    pub variant: u32,
    /// Which of the variant's frames it shows.
    pub frame: u32,
    /// Whether the shape is flipped left to right, before it is turned.
    pub flip_x: bool,
    /// Whether it is flipped top to bottom.
    pub flip_y: bool,
    /// The centre of its box, in the layer's world.
    pub center: multiplane_point,
    /// The side of its box, in world units.
    pub side: f64,
    /// The clockwise turn about the centre, in degrees.
    pub rotation: f64,
}

/// Is shown a stamp, which lasts until it returns. It may ask questions of the backdrop, but must not
/// change it, throw or longjmp.
pub type multiplane_stamp_visitor =
    Option<unsafe extern "C" fn(stamp: *const multiplane_stamp, context: *mut c_void)>;

impl From<PlacedStamp> for multiplane_stamp {
    fn from(stamp: PlacedStamp) -> Self {
        Self {
            struct_size: size_of::<Self>(),
            id: stamp.id,
            variant: stamp.variant as u32,
            frame: stamp.frame as u32,
            flip_x: stamp.flip[0],
            flip_y: stamp.flip[1],
            center: stamp.center.into(),
            side: stamp.side,
            rotation: stamp.turn.to_radians().to_degrees(),
        }
    }
}

/// Runs `query` on a layer, and writes its result to `out`. `name` is what errors call `out`.
unsafe fn query_layer<T>(
    (backdrop, view, layer): (
        Option<&multiplane_backdrop>,
        *const multiplane_view,
        *const c_char,
    ),
    (name, out): (&'static str, Option<&mut MaybeUninit<T>>),
    error: Option<&mut MaybeUninit<multiplane_error>>,
    query: impl Fn(&LayerShot<'_>) -> Result<T, Failure>,
) -> multiplane_status {
    // SAFETY: passed on to the caller.
    guard(error, || unsafe {
        let (layer, out) = (text("layer", layer)?, non_null(name, out)?);
        boundary::read("view", view)?.with_shot(system(backdrop)?, &mut |shot| {
            out.write(query(&shot.layer(layer)?)?);
            Ok(())
        })
    })
}

/// Tells a colour of the palette as it is on this frame, to light sprites by. If no biome in use and
/// no overlay has it, it returns MULTIPLANE_NO_ANSWER.
///
/// @param name The colour's name, such as "sky".
/// @param color Receives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_palette_color(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    name: *const c_char,
    color: Option<&mut MaybeUninit<multiplane_color>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    // SAFETY: the header's rules.
    guard(error, || unsafe {
        let (name, color) = (text("name", name)?, non_null("color", color)?);
        boundary::read("view", view)?.with_shot(system(backdrop)?, &mut |shot| {
            let found = shot.color(name);
            color.write(
                found
                    .ok_or(Failure::NoAnswer("no palette in use has this colour"))?
                    .into(),
            );
            Ok(())
        })
    })
}

/// Tells a layer's tint on this frame, with its opacity in the alpha.
///
/// @param layer The layer's id.
/// @param color Receives it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_layer_color(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    layer: *const c_char,
    color: Option<&mut MaybeUninit<multiplane_color>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let query = |layer: &LayerShot<'_>| Ok(layer.color().into());
    // SAFETY: the header's rules.
    unsafe { query_layer((backdrop, view, layer), ("color", color), error, query) }
}

/// Tells the pixels for each unit of a layer's world, to size a sprite that stands on it.
///
/// @param layer The layer's id.
/// @param zoom Receives them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_layer_zoom(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    layer: *const c_char,
    zoom: Option<&mut MaybeUninit<f64>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let query = |layer: &LayerShot<'_>| Ok(layer.zoom());
    // SAFETY: the header's rules.
    unsafe { query_layer((backdrop, view, layer), ("zoom", zoom), error, query) }
}

/// Tells the units after which a layer repeats, in a world that wraps.
///
/// @param layer The layer's id.
/// @param repeat Receives them for each axis, with 0 for one that is endless.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_layer_repeat(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    layer: *const c_char,
    repeat: Option<&mut MaybeUninit<multiplane_point>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let query = |layer: &LayerShot<'_>| Ok(layer.repeat().map(Option::unwrap_or_default).into());
    // SAFETY: the header's rules.
    unsafe { query_layer((backdrop, view, layer), ("repeat", repeat), error, query) }
}

/// Tells where a point of a layer appears, under any scale, shake and rotation.
///
/// @param layer The layer's id.
/// @param world A point of the layer's own world.
/// @param screen Receives where it appears, in pixels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_layer_to_screen(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    layer: *const c_char,
    world: multiplane_point,
    screen: Option<&mut MaybeUninit<multiplane_point>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let query = |layer: &LayerShot<'_>| Ok(layer.to_screen(world.into()).into());
    // SAFETY: the header's rules.
    unsafe { query_layer((backdrop, view, layer), ("screen", screen), error, query) }
}

/// The reverse of multiplane_layer_to_screen().
///
/// @param layer The layer's id.
/// @param screen A point, in pixels.
/// @param world Receives the point of the layer's world that appears there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_layer_to_world(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    layer: *const c_char,
    screen: multiplane_point,
    world: Option<&mut MaybeUninit<multiplane_point>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let query = |layer: &LayerShot<'_>| Ok(layer.to_world(screen.into()).into());
    // SAFETY: the header's rules.
    unsafe { query_layer((backdrop, view, layer), ("world", world), error, query) }
}

/// Tells what is in view of a layer's world.
///
/// @param layer The layer's id.
/// @param area Receives the upright box round it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_layer_visible_area(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    layer: *const c_char,
    area: Option<&mut MaybeUninit<multiplane_area>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let query = |layer: &LayerShot<'_>| {
        let [[left, top], [right, bottom]] = layer.visible_area();
        Ok(multiplane_area {
            left,
            top,
            right,
            bottom,
        })
    };
    // SAFETY: the header's rules.
    unsafe { query_layer((backdrop, view, layer), ("area", area), error, query) }
}

/// Finds the top of a ridge or of a row of stamps, in view or out of it. Where there is none, it
/// returns MULTIPLANE_NO_ANSWER.
///
/// @param layer The layer's id.
/// @param x A place in the layer's world.
/// @param y Receives the top there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_layer_skyline(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    layer: *const c_char,
    x: f64,
    y: Option<&mut MaybeUninit<f64>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let query = |layer: &LayerShot<'_>| {
        layer
            .skyline(x)
            .ok_or(Failure::NoAnswer("the layer has no skyline there"))
    };
    // SAFETY: the header's rules.
    unsafe { query_layer((backdrop, view, layer), ("y", y), error, query) }
}

/// Finds the underside of a ceiling, in view or out of it. Where there is none, it returns
/// MULTIPLANE_NO_ANSWER.
///
/// @param layer The layer's id.
/// @param x A place in the layer's world.
/// @param y Receives the underside there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_layer_roofline(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    layer: *const c_char,
    x: f64,
    y: Option<&mut MaybeUninit<f64>>,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let query = |layer: &LayerShot<'_>| {
        layer
            .roofline(x)
            .ok_or(Failure::NoAnswer("the layer has no roofline there"))
    };
    // SAFETY: the header's rules.
    unsafe { query_layer((backdrop, view, layer), ("y", y), error, query) }
}

/// Visits each stamp that touches an area, in the order drawn.
///
/// @param layer The layer's id.
/// @param area In the layer's world: up to 4000000 pixels a side, and 10000000 tiles and stamps.
/// @param visit Is called for each stamp.
/// @param context Is passed on to `visit`. It may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn multiplane_layer_stamps(
    backdrop: Option<&multiplane_backdrop>,
    view: *const multiplane_view,
    layer: *const c_char,
    area: multiplane_area,
    visit: multiplane_stamp_visitor,
    context: *mut c_void,
    error: Option<&mut MaybeUninit<multiplane_error>>,
) -> multiplane_status {
    let corners = [[area.left, area.top], [area.right, area.bottom]];
    // SAFETY: the header's rules, and those of the visitor.
    guard(error, || unsafe {
        let (layer, visit) = (text("layer", layer)?, non_null("visit", visit)?);
        boundary::read("view", view)?.with_shot(system(backdrop)?, &mut |shot| {
            let show = |stamp: PlacedStamp| visit(&stamp.into(), context);
            Ok(shot.layer(layer)?.stamps(corners, show)?)
        })
    })
}
