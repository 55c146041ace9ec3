use super::floor_scaled;
use crate::{Fixed, Motion, Rect, Tiles, View};

/// A layer's place under a view: the world-to-screen transform.
///
/// A layer is a rigid, endless sheet of pixels, on which the world point `p` lies at `p * zoom`.
/// Its buffer is a window on that sheet, and *buffer coordinates* count from the window's corner.
/// Only the window is rounded, never what is on the sheet, so spacing cannot jitter.
///
/// A sprite placed through the same transform stays locked to a layer of the same parallax:
///
/// ```
/// use multiplane::{Sheet, View};
///
/// let view = View::new(239, 241)?.with_camera(10.3, 0.0)?;
/// assert_eq!(Sheet::new(&view, [1.0, 1.0]).to_screen([10.0, 0.0]), [119.0, 120.0]);
/// # Ok::<(), multiplane::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sheet {
    zoom: f64,
    origin: [i64; 2],
    shift: [u8; 2],
    window: Rect,
}

impl Sheet {
    /// The sheet that moves `parallax` times as fast as the camera, on each axis.
    pub fn new(view: &View, parallax: [f64; 2]) -> Self {
        let [x, y] = view.camera();
        Self::centred_on(view, [x * parallax[0], y * parallax[1]], view.zoom())
    }

    pub(crate) fn centred_on(view: &View, centre: [f64; 2], zoom: f64) -> Self {
        let smooth = view.motion() == Motion::Smooth;
        // In 1/256ths of a pixel. The half of the view is taken off in integers, where it is exact.
        let corner = |centre: f64, side: u32| {
            let centre = floor_scaled(zoomed(centre, zoom), 8).clamp(-FARTHEST, FARTHEST);
            let corner = centre - 128 * i64::from(side);
            if smooth {
                corner
            } else {
                (corner + 128) & !255
            }
        };
        let corner = [
            corner(centre[0], view.width()),
            corner(centre[1], view.height()),
        ];
        let side = |side: u32| side as i32 + i32::from(smooth && side > 0);
        Self {
            zoom,
            origin: corner.map(|corner| corner >> 8),
            shift: corner.map(|corner| corner as u8),
            window: Rect::new(0, 0, side(view.width()), side(view.height())),
        }
    }

    /// The pixels for each world unit on this sheet.
    pub const fn zoom(&self) -> f64 {
        self.zoom
    }

    /// The sheet's pixel at the buffer's top left corner.
    ///
    /// Computed coverage must depend on `origin + (x, y)`, not on `(x, y)` alone, or it will not
    /// scroll.
    pub const fn origin(&self) -> [i64; 2] {
        self.origin
    }

    /// The whole buffer, in buffer coordinates: the view, one pixel larger under smooth motion.
    pub const fn window(&self) -> Rect {
        self.window
    }

    pub(crate) const fn shift(&self) -> [u8; 2] {
        self.shift
    }

    /// Where a point of the layer's world appears on the screen.
    pub fn to_screen(&self, world: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| world[axis] * self.zoom - self.corner(axis))
    }

    /// The point of the layer's world that appears at a point of the screen.
    pub fn to_world(&self, screen: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (screen[axis] + self.corner(axis)) / self.zoom)
    }

    fn corner(&self, axis: usize) -> f64 {
        self.origin[axis] as f64 + f64::from(self.shift[axis]) / 256.0
    }

    /// A world x in buffer coordinates, saturating far outside the buffer.
    pub fn buffer_x(&self, world_x: f64) -> Fixed {
        Fixed::saturate(self.wide(0, world_x))
    }

    /// A world y in buffer coordinates, saturating far outside the buffer.
    pub fn buffer_y(&self, world_y: f64) -> Fixed {
        Fixed::saturate(self.wide(1, world_y))
    }

    /// A world coordinate in 1/256ths of a buffer pixel, with room for any distance.
    pub(crate) fn wide(&self, axis: usize, world: f64) -> i64 {
        floor_scaled(zoomed(world, self.zoom), 8).saturating_sub(self.origin[axis] << 8)
    }

    /// A length of the world, in pixels.
    pub fn length(&self, world: f64) -> Fixed {
        Fixed::from_f64(zoomed(world, self.zoom))
    }

    /// The square tiles, `tile_size` world units a side, that overlap `area` of the buffer.
    ///
    /// Widen `area` with [`Rect::grow`] by the farthest that anything reaches out of its tile.
    pub fn tiles(&self, tile_size: f64, area: Rect) -> Tiles {
        Tiles::new(self.origin, tile_size * self.zoom, area)
    }
}

/// Most handheld games never zoom, and a product takes them hundreds of instructions.
#[inline]
fn zoomed(world: f64, zoom: f64) -> f64 {
    if zoom.to_bits() == 1_f64.to_bits() {
        world
    } else {
        product(world, zoom)
    }
}

/// Out of line, or the compiler would see that the test above changes nothing, and drop it.
#[inline(never)]
fn product(a: f64, b: f64) -> f64 {
    a * b
}

/// Past any position that the limits allow, and short of overflow.
const FARTHEST: i64 = 1 << 62;
