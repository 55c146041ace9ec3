//! A picture and how it moves, and when two of them can be one.

use multiplane::{Blend, Filter, Slot, View};

use crate::picture::{MAX_SIDE, RowImage};

/// The width of a sheet whose columns are all the same.
const LEVEL_WIDTH: usize = 16;
/// The plain rows at an extended edge. With too few, reducing the sheet would mix shapes into its last
/// row, and stretch them into stripes.
const SPARE_ROWS: i64 = 32;

/// How a sheet moves and is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct SheetStyle {
    pub(crate) slot: Slot,
    pub(crate) parallax: [f64; 2],
    /// In pixels a second.
    pub(crate) drift: [f64; 2],
    pub(crate) blend: Blend,
    pub(crate) filter: Filter,
    /// Whether it is an artist's image, which keeps its own width.
    pub(crate) is_art: bool,
}

impl SheetStyle {
    pub(crate) const SKY: Self = Self {
        slot: Slot::Back,
        parallax: [0.0; 2],
        drift: [0.0; 2],
        blend: Blend::SourceOver,
        filter: Filter::Smooth,
        is_art: false,
    };
}

pub(crate) struct PackSheet {
    /// The ids of the layers that it holds, from far to near.
    pub(crate) layers: Vec<String>,
    pub(crate) style: SheetStyle,
    pub(crate) picture: RowImage,
    /// The top and bottom that extended edges are spelled out to. They hold the preview's view, since
    /// Tiled cannot extend an edge, and all of an image's own rows.
    reach: [i64; 2],
}

impl PackSheet {
    /// `None` if nothing shows.
    pub(crate) fn new(id: &str, style: SheetStyle, picture: RowImage, view: &View) -> Option<Self> {
        let mut sheet = Self {
            layers: vec![id.to_owned()],
            style,
            picture: picture.cropped()?,
            reach: [0, view.height().into()],
        };
        if sheet.is_plain() {
            sheet.picture.width = LEVEL_WIDTH;
            sheet.picture.corner[0] = (i64::from(view.width()) - LEVEL_WIDTH as i64) / 2;
        }
        Some(sheet)
    }

    pub(crate) fn reach_to(&mut self, [top, bottom]: [i64; 2]) {
        self.reach = [self.reach[0].min(top), self.reach[1].max(bottom)];
    }

    /// Whether it is only bands of colour, as haze and still water are. They suit any speed in x.
    fn is_plain(&self) -> bool {
        !self.style.is_art && self.picture.is_level()
    }

    /// Whether one sheet can stand for this one and the next nearer, and not be much larger than the two.
    pub(crate) fn can_merge(&self, near: &Self, view: &View) -> bool {
        let [(far_style, far), (near_style, near_picture)] =
            [self, near].map(|sheet| (sheet.style, &sheet.picture));
        let lines_up = |axis: usize| {
            far_style.parallax[axis] == near_style.parallax[axis]
                && far_style.drift[axis] == near_style.drift[axis]
                && (!far.repeats[axis] || far.span(axis) == near_picture.span(axis))
        };
        let is_free_in_x =
            (self.is_plain() || near.is_plain()) && !far_style.is_art && !near_style.is_art;
        let is_alike = (far_style.slot, far_style.blend) == (near_style.slot, near_style.blend)
            && far_style.blend.is_portable()
            && far.repeats == near_picture.repeats
            && lines_up(1)
            && (is_free_in_x || lines_up(0) && far_style.filter == near_style.filter);
        if !is_alike {
            return false;
        }

        let length = |span: std::ops::Range<i64>| span.end - span.start;
        let [width, height] = [0, 1].map(|axis| length(far.union(near_picture, axis)));
        let area = |picture: &RowImage| (picture.width * picture.rows.len()) as i64;
        let allowed = area(far) + area(near_picture) + i64::from(view.height()) * width;
        let fits =
            |axis: usize, side: i64| far.repeats[axis] || side + 2 * SPARE_ROWS < MAX_SIDE.into();
        fits(0, width) && fits(1, height) && width * height <= allowed
    }

    /// Readies it for an engine, once no more will be merged.
    pub(crate) fn finish(&mut self) {
        let is_drawn = !self.style.is_art && !self.picture.is_level();
        let spare = if is_drawn { SPARE_ROWS } else { 0 };
        self.picture.extend_to(self.reach, spare);
        // Shapes that were drawn on the pixel grid ask for no filter, and an engine's would blur them.
        if is_drawn && self.picture.is_pixel_art() {
            self.style.filter = Filter::Nearest;
        }
    }

    pub(crate) fn merge(&mut self, mut near: Self) {
        let take_columns = |plain: &mut RowImage, other: &RowImage| {
            (plain.corner[0], plain.width) = (other.corner[0], other.width);
        };
        if near.is_plain() {
            take_columns(&mut near.picture, &self.picture);
        } else if self.is_plain() {
            take_columns(&mut self.picture, &near.picture);
            self.style = near.style;
        }
        self.picture.merge(&near.picture, self.style.blend);
        self.style.is_art |= near.style.is_art;
        self.reach_to(near.reach);
        self.layers.append(&mut near.layers);
    }
}
