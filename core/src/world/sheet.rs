use core::num::NonZeroU64;

use super::{Period, Periods, Seam, floor, floor_scaled};
use crate::{Anchor, Fixed, Motion, Rect, TileDice, Tiles, View};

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
    /// What the view's seed adds to a layer's.
    salt: i32,
    periods: Option<Periods>,
}

impl Sheet {
    /// The sheet that moves `parallax` times as fast as the camera, on each axis.
    pub fn new(view: &View, parallax: [f64; 2]) -> Self {
        let [x, y] = view.camera();
        let centre = [x * parallax[0], y * parallax[1]];
        Self::centred_on(view, centre, view.scaled(view.zoom()), Anchor::Center)
    }

    /// The sheet whose world point `centre` lies in the middle of the view, or above or below that
    /// at the anchor's height.
    pub(crate) fn centred_on(view: &View, centre: [f64; 2], zoom: f64, anchor: Anchor) -> Self {
        let smooth = view.motion() == Motion::Smooth;
        // In 1/256ths of a pixel. The half of the view is taken off in integers, where it is exact.
        let corner = |axis: usize, halves: u32| {
            let centre = floor_scaled(zoomed(centre[axis], zoom), 8).clamp(-FARTHEST, FARTHEST);
            let corner = centre - i64::from(128 * halves as i32 + view.shake_bits(axis));
            if smooth {
                corner
            } else {
                (corner + 128) & !255
            }
        };
        let corner = [
            corner(0, view.width()),
            corner(1, view.height() * anchor.halves()),
        ];
        let side = |side: u32| side as i32 + i32::from(smooth && side > 0);
        Self {
            zoom,
            origin: corner.map(|corner| corner >> 8),
            shift: corner.map(|corner| corner as u8),
            window: Rect::new(0, 0, side(view.width()), side(view.height())),
            // An odd factor, so that no two seeds give one world, and near ones do not swap layers.
            salt: view.seed().wrapping_mul(0x2c1b_3c6d),
            periods: None,
        }
    }

    pub(crate) const fn repeating(self, axes: [Option<Period>; 2]) -> Self {
        let periods = Some(Periods::new(axes));
        Self { periods, ..self }
    }

    /// The same sheet, seen through a window at another place.
    pub(crate) const fn with_origin(self, origin: [i64; 2]) -> Self {
        Self { origin, ..self }
    }

    /// The pixels after which the sheet repeats, on each axis that its biome
    /// [wraps](crate::Biome::with_wrap) on. A layer is asked for one repeat only, so computed
    /// coverage that does not end as it starts shows a cut.
    pub fn period(&self) -> [Option<NonZeroU64>; 2] {
        self.periods()
            .map(|period| NonZeroU64::new(period?.pixels as u64))
    }

    pub(crate) fn repeats(&self, axis: usize) -> bool {
        self.periods
            .as_ref()
            .is_some_and(|periods| periods.axes[axis].is_some())
    }

    pub(crate) fn periods(&self) -> [Option<Period>; 2] {
        self.periods.map_or([None; 2], |periods| periods.axes)
    }

    /// What makes noise whose features are `width` world units across repeat, if the sheet does.
    pub(crate) fn seam(&self, width: [f64; 2]) -> Option<Seam> {
        self.periods.map(|periods| Seam { periods, width })
    }

    /// A layer's own seed, in the world that the [view's seed](View::with_seed) chooses.
    /// [`Tile::dice`](crate::Tile::dice) applies this itself.
    pub const fn seed(&self, own: i32) -> i32 {
        own.wrapping_add(self.salt)
    }

    /// Numbers a small square of the world, for a stamp whose layer gave it no number.
    pub(crate) fn spot(&self, center: [Fixed; 2]) -> [i64; 2] {
        // Off the round numbers that stamps tend to stand on, where a zoom's rounding would show.
        [0, 1].map(|axis| {
            let pixels = self.origin[axis] as f64 + center[axis].to_f64();
            floor(pixels / self.zoom / 4.0 + 0.381_966)
        })
    }

    pub(crate) fn dice_at(&self, center: [Fixed; 2]) -> TileDice {
        let [x, y] = self.spot(center);
        TileDice::new(x, y, self.salt)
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
    /// Rotation, a wave, a rim or a reflection make it reach further, to negative coordinates too.
    pub const fn window(&self) -> Rect {
        self.window
    }

    pub(crate) const fn with_window(self, window: Rect) -> Self {
        Self { window, ..self }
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

    pub(crate) fn corner(&self, axis: usize) -> f64 {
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
    #[inline(never)]
    pub(crate) fn wide(&self, axis: usize, world: f64) -> i64 {
        floor_scaled(zoomed(world, self.zoom), 8).saturating_sub(self.origin[axis] << 8)
    }

    /// The edge between buffer pixels that is nearest to a world coordinate.
    pub(crate) fn nearest(&self, axis: usize, world: f64) -> i64 {
        self.wide(axis, world).saturating_add(128) >> 8
    }

    /// A length of the world, in pixels.
    pub fn length(&self, world: f64) -> Fixed {
        Fixed::from_f64(zoomed(world, self.zoom))
    }

    /// The square tiles, `tile_size` world units a side, that overlap `area` of the buffer.
    ///
    /// Widen `area` with [`Rect::grow`] by the farthest that anything reaches out of its tile.
    /// On a sheet that repeats, tiles stretch so that a whole number of them fits.
    pub fn tiles(&self, tile_size: f64, area: Rect) -> Tiles {
        match &self.periods {
            Some(periods) => periods.tiles(self, tile_size, area),
            None => Tiles::new(self, [tile_size * self.zoom; 2], area),
        }
    }
}

/// Most handheld games never zoom, and a product takes them hundreds of instructions.
#[inline]
pub(crate) fn zoomed(world: f64, zoom: f64) -> f64 {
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
