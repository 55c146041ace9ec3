//! Questions about a layer. Each is answered by painting the layer into a list or a column of pixels.

use core::fmt;

use super::probe::Probe;
use crate::layer::{Marks, Output};
use crate::limits::{MAX_QUERY_SIDE, MAX_QUERY_WORK, MAX_STAMP_SIZE};
use crate::plan::Placed;
use crate::world::{Period, floor};
use crate::{Color, Error, Fingerprint, Plane, Rect, Sheet, Stamp, Turn, View};

/// One layer of a [`Shot`](crate::Shot), as it would be drawn. Asking draws nothing and needs no heap.
///
/// Positions are in the layer's own world, like its `ground` and `band`. Answers hold for places out
/// of view too, and for a layer kind of your own.
///
/// ```
/// # let mut backdrop = multiplane::Parallax::new();
/// # backdrop.set_mask_quality(multiplane::MaskQuality::new().with_sharp_zoom(0.1)?)?;
/// # backdrop.set_biome("forest")?;
/// # let view = multiplane::View::new(960, 540)?;
/// let trees = backdrop.shot(&view).layer("pines")?;
/// trees.stamps(trees.visible_area(), |tree| {
///     if tree.id % 7 == 0 && let Some(top) = trees.skyline(tree.center[0]) {
///         let [x, y] = trees.to_screen([tree.center[0], top]);
///         // Draw a bird here.
///     }
/// })?;
/// # Ok::<(), multiplane::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct LayerShot<'a> {
    placed: Placed<'a>,
    view: View,
    color: Color,
}

/// A stamp that [`LayerShot::stamps`] found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedStamp {
    /// Tells it from the layer's others. It is the same under every view with the same seed, and for
    /// each of its repeats in a world that wraps. Its bits are well mixed.
    pub id: u64,
    /// The variant's position in its family.
    pub variant: usize,
    /// Which of the variant's frames it shows.
    pub frame: usize,
    /// The centre of its box, in the layer's world.
    pub center: [f64; 2],
    /// The side of its box, in world units.
    pub side: f64,
    /// The clockwise turn about the centre.
    pub turn: Turn,
    /// Whether the shape is flipped left to right, and top to bottom, before it is turned.
    pub flip: [bool; 2],
}

impl<'a> LayerShot<'a> {
    pub(super) const fn new(placed: Placed<'a>, view: View, color: Color) -> Self {
        Self {
            placed,
            view,
            color,
        }
    }

    /// The layer's id, parallax and other shared fields.
    pub fn plane(&self) -> &'a Plane<'a> {
        self.placed.layer.plane()
    }

    /// Its tint on this frame, with its opacity in the alpha.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The pixels for each unit of its world.
    pub const fn zoom(&self) -> f64 {
        self.placed.sheet.zoom()
    }

    /// The world units after which it repeats on each axis, in a world that wraps.
    pub fn repeat(&self) -> [Option<f64>; 2] {
        self.placed
            .sheet
            .periods()
            .map(|period| Some(period?.units))
    }

    /// Where a point of its world appears on the screen, before any wave or reflection.
    pub fn to_screen(&self, world: [f64; 2]) -> [f64; 2] {
        let Placed { sheet, laps, .. } = &self.placed;
        let upright =
            [0, 1].map(|axis| (world[axis] - laps[axis]) * zoom(sheet, axis) - sheet.corner(axis));
        self.turned(upright, 1.0)
    }

    /// The point of its world that appears at a point of the screen.
    pub fn to_world(&self, screen: [f64; 2]) -> [f64; 2] {
        let Placed { sheet, laps, .. } = &self.placed;
        let upright = self.turned(screen, -1.0);
        [0, 1].map(|axis| (upright[axis] + sheet.corner(axis)) / zoom(sheet, axis) + laps[axis])
    }

    /// Turns a point of the screen about its centre, with the view's rotation or against it.
    fn turned(&self, [x, y]: [f64; 2], way: f64) -> [f64; 2] {
        if self.view.rotation() == Turn::ZERO {
            return [x, y];
        }
        let (sin, cos) = libm::sincos(way * self.view.rotation().to_radians());
        let centre = [self.view.width(), self.view.height()].map(|side| f64::from(side) / 2.0);
        let [x, y] = [x - centre[0], y - centre[1]];
        [centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos]
    }

    /// The top left and bottom right corners of the upright box round what is in view of its world.
    pub fn visible_area(&self) -> [[f64; 2]; 2] {
        let [width, height] = [self.view.width(), self.view.height()].map(f64::from);
        let corners = [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]];
        let corners = corners.map(|corner| self.to_world(corner));
        [f64::min, f64::max].map(|outer| {
            corners
                .iter()
                .fold(corners[0], |a, b| [outer(a[0], b[0]), outer(a[1], b[1])])
        })
    }

    /// Calls `visit` for each stamp that touches a rectangle, given as its top left and bottom right
    /// corners, in the order drawn.
    ///
    /// # Errors
    /// If a corner is not finite or they are the wrong way round, or if the rectangle is past
    /// [`MAX_QUERY_SIDE`] or [`MAX_QUERY_WORK`].
    pub fn stamps(
        &self,
        area: [[f64; 2]; 2],
        mut visit: impl FnMut(PlacedStamp),
    ) -> Result<(), Error> {
        self.list_stamps(area, &mut visit)
    }

    fn list_stamps(
        &self,
        [first, last]: [[f64; 2]; 2],
        visit: &mut dyn FnMut(PlacedStamp),
    ) -> Result<(), Error> {
        let size = [0, 1].map(|axis| (last[axis] - first[axis]) * zoom(&self.placed.sheet, axis));
        for side in size {
            Error::check("a side of the area, in pixels,", side, 0.0..=MAX_QUERY_SIDE)?;
        }
        let window = Window::new(self.placed, first)?;
        let [right, bottom] =
            [0, 1].map(|axis| libm::ceil(window.pixel(axis, last[axis]) - 1e-3).max(1.0) as i32);
        let Some(area) = window.paintable(Rect::new(0, 0, right, bottom))? else {
            return Ok(());
        };
        let artwork = self.placed.layer.artwork();
        let mut list = |stamp: &Stamp<'_>, sheet: &Sheet, id: Option<u64>| {
            let (pose, shape) = (stamp.pose(), stamp.mask().key().variant());
            let (variant, frame) = artwork.map_or((shape, 0), |it| it.family().variant_of(shape));
            let [high, low] = id.map_or_else(|| sheet.spot(pose.center), |id| [0, id as i64]);
            visit(PlacedStamp {
                id: Fingerprint::from_bits(variant as u64)
                    .int(high)
                    .int(low)
                    .to_bits(),
                variant,
                frame,
                center: [0, 1].map(|axis| window.world(axis, pose.center[axis].to_f64())),
                side: pose.side.to_f64() / sheet.zoom(),
                turn: pose.turn,
                flip: pose.flip,
            });
        };
        window.placed.paint(area, Output::List(&mut list, None));
        Ok(())
    }

    /// The y of the layer's upper edge at an x: the crest of a ridge, or the top of whatever stands
    /// there in a row of stamps. It is where the pixel column that holds `x` first gets half covered.
    ///
    /// `None` if the column is bare, or if the layer has no ground, band or top to look down from.
    pub fn skyline(&self, x: f64) -> Option<f64> {
        let layer = self.placed.layer;
        let [ground, ceiling] = layer.horizons();
        let band = layer.plane().band().map(|[top, _]| top);
        let above_all = ground.map(|ground| ground - 2.0 * MAX_STAMP_SIZE);
        let tops = [Some(layer.extent().axes[1][0]), ceiling, band, above_all];
        let top = tops.into_iter().flatten().reduce(f64::max)?;
        self.edge([x, top], true)
            .filter(|_| ground.is_some() || ceiling.is_none())
    }

    /// The y of the lower edge of what hangs from the layer's ceiling at an x, if it has one.
    pub fn roofline(&self, x: f64) -> Option<f64> {
        self.edge([x, self.placed.layer.horizons()[1]?], false)
    }

    /// Looks down from just above `start` for where the layer turns solid, or else bare.
    fn edge(&self, start: [f64; 2], to_solid: bool) -> Option<f64> {
        const ABOVE: i32 = 8;
        const FARTHEST: i32 = 1 << 21;
        const HALF: f64 = 127.5;

        let window = Window::new(self.placed, start).ok()?;
        let rows = Rect::new(0, -ABOVE, 1, FARTHEST).intersect(window.placed.clip)?;
        // What lies above the first row is bare only if a band or the layer's extent ends there.
        let mut above = (rows.top > -ABOVE).then_some(0.0);
        for top in (rows.top..=rows.bottom).step_by(Probe::ROWS) {
            let mut column = [0; Probe::ROWS];
            let block = Rect::new(0, top, 1, top + Probe::ROWS as i32);
            if let Some(area) = window.paintable(block).ok()? {
                let mut probe = Probe::new(area, &mut column[area.top.abs_diff(top) as usize..]);
                window
                    .placed
                    .paint(area, Output::Canvas(&mut probe, Marks::All));
            }
            for (y, here) in (top..).zip(column.map(f64::from)) {
                if let Some(above) = above.replace(here)
                    && (above > HALF, here > HALF) == (!to_solid, to_solid)
                {
                    return Some(
                        window.world(1, f64::from(y) - 0.5 + (HALF - above) / (here - above)),
                    );
                }
            }
        }
        None
    }
}

impl fmt::Debug for LayerShot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LayerShot")
            .field("id", &self.plane().id())
            .finish_non_exhaustive()
    }
}

/// The pixels for each unit along one axis.
fn zoom(sheet: &Sheet, axis: usize) -> f64 {
    sheet.periods()[axis].map_or(sheet.zoom(), Period::zoom)
}

/// A layer's sheet, seen through a buffer whose first pixel holds a given point of its world.
struct Window<'a> {
    placed: Placed<'a>,
}

impl<'a> Window<'a> {
    fn new(mut placed: Placed<'a>, corner: [f64; 2]) -> Result<Self, Error> {
        use crate::limits::{MAX_COORDINATE, MAX_PARALLAX};

        let mut origin = [0; 2];
        for (axis, period) in placed.sheet.periods().into_iter().enumerate() {
            // Parallax, drift and offsets each carry a layer's world past the camera's.
            Error::check_within(
                "a corner of the area",
                corner[axis],
                4.0 * MAX_PARALLAX * MAX_COORDINATE,
            )?;
            let near = period.map_or(corner[axis], |period| period.reduce(corner[axis]));
            placed.laps[axis] = corner[axis] - near;
            // The thousandth keeps a whole pixel from being rounded to the one before.
            origin[axis] = floor(near * zoom(&placed.sheet, axis) + 1e-3).clamp(-1 << 54, 1 << 54);
        }
        placed.move_to(origin);
        Ok(Self { placed })
    }

    fn pixel(&self, axis: usize, world: f64) -> f64 {
        let Placed { sheet, laps, .. } = &self.placed;
        (world - laps[axis]) * zoom(sheet, axis) - sheet.origin()[axis] as f64
    }

    fn world(&self, axis: usize, pixel: f64) -> f64 {
        let Placed { sheet, laps, .. } = &self.placed;
        (sheet.origin()[axis] as f64 + pixel) / zoom(sheet, axis) + laps[axis]
    }

    /// The part of `area` that the layer can touch, unless painting it would take too long.
    fn paintable(&self, area: Rect) -> Result<Option<Rect>, Error> {
        let Some(area) = area.intersect(self.placed.clip) else {
            return Ok(None);
        };
        // However small a stamp is, a few pixels round the area are searched for it.
        let searched = area.grow(8, 8);
        let is_row = self.placed.layer.horizons() != [None; 2] && !self.placed.sheet.repeats(1);
        let rows = if is_row { 1080 } else { searched.height() };
        let screens = f64::from(searched.width()) * f64::from(rows) / (1920.0 * 1080.0);
        let field = "the number of tiles and stamps expected in the area";
        Error::check(field, self.placed.work() * screens, 0.0..=MAX_QUERY_WORK)?;
        Ok(Some(area))
    }
}
