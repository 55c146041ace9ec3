use core::num::NonZeroU64;

use super::seam::{SEAM_OPS, SeamOps};
use super::{Period, floor, floor_scaled};
use crate::linked::Linked;
use crate::{Fixed, Rect, Seam, TileDice, Tiles};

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

/// How a sheet repeats, in a world that wraps.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Periods {
    axes: [Option<Period>; 2],
    wraps: [bool; 2],
    ops: Linked<PeriodOps>,
}

struct PeriodOps {
    tiles: fn(&Sheet, f64, Rect) -> Tiles,
    seam: Linked<SeamOps>,
}

impl Sheet {
    /// `corner` is the sheet's position at the buffer's top left, in 1/256ths of a pixel.
    #[inline(always)]
    pub(crate) fn at(corner: [i64; 2], zoom: f64, window: Rect, salt: i32) -> Self {
        Self {
            zoom,
            origin: corner.map(|corner| corner >> 8),
            shift: corner.map(|corner| corner as u8),
            window,
            salt,
            periods: None,
        }
    }

    /// The same sheet in a world that wraps on these axes. It is held still on one that has no period.
    pub(crate) const fn repeating(self, axes: [Option<Period>; 2], wraps: [bool; 2]) -> Self {
        let ops = Linked(&PeriodOps {
            tiles: |sheet, tile_size, area| {
                let (periods, zoom) = (sheet.periods(), sheet.zoom);
                Tiles::stretched((sheet.origin, sheet.salt), periods, zoom, tile_size, area)
            },
            seam: SEAM_OPS,
        });
        let periods = Some(Periods { axes, wraps, ops });
        Self { periods, ..self }
    }

    /// Whether the sheet repeats on an axis although the world does not, as it does for an export.
    pub(crate) fn is_tiled(&self, axis: usize) -> bool {
        (self.periods.as_ref()).is_some_and(|it| !it.wraps[axis] && it.axes[axis].is_some())
    }

    /// Whether a wrap holds the sheet still on an axis, since it would repeat too soon.
    pub(crate) fn is_held(&self, axis: usize) -> bool {
        (self.periods.as_ref()).is_some_and(|it| it.wraps[axis] && it.axes[axis].is_none())
    }

    /// On a sheet that repeats, noise and ridges are those of the repeat round the origin. This moves
    /// the sheet by whole repeats, so that they line up with something drawn at a world `x` outside it.
    #[must_use]
    pub fn aligned_with(self, x: f64) -> Self {
        let [Some(period), _] = self.periods() else {
            return self;
        };
        let [far, near] = [x * self.zoom, period.reduce(x) * period.zoom()];
        let [left, top] = self.origin;
        self.with_origin([left - floor(far + 0.5) + floor(near + 0.5), top])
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
    pub fn seam(&self, width: [f64; 2]) -> Option<Seam> {
        self.periods.map(|Periods { axes, ops, .. }| Seam {
            periods: axes,
            width,
            ops: ops.seam,
        })
    }

    /// A layer's own seed, in the world that the [view's seed](crate::View::with_seed) chooses.
    /// [`Tile::dice`](crate::Tile::dice) applies this itself.
    pub const fn seed(&self, own: i32) -> i32 {
        own.wrapping_add(self.salt)
    }

    /// The small square of the world that holds a point. It identifies a stamp that has no id.
    pub(crate) fn spot(&self, center: [Fixed; 2]) -> [i64; 2] {
        // The grid is offset from round numbers, where stamps tend to stand and rounding would flip.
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
            Some(periods) => (periods.ops.tiles)(self, tile_size, area),
            None => Tiles::new((self.origin, self.salt), [tile_size * self.zoom; 2], area),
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
