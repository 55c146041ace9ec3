use crate::{Rect, Turn};

/// How the upright picture is turned about the view's centre.
///
/// Positions are exactly linear in a pixel's column and row, so they do not depend on which part of
/// the screen is being drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rotation {
    turn: Turn,
    size: [u16; 2],
}

impl Rotation {
    /// The bits below the point in a position.
    pub const FRACTION_BITS: u32 = 16;

    pub(crate) const fn new(turn: Turn, [width, height]: [u32; 2]) -> Self {
        Self {
            turn,
            size: [width as u16, height as u16],
        }
    }

    /// The clockwise angle.
    pub const fn turn(self) -> Turn {
        self.turn
    }

    /// The pixels of the screen, about whose centre it turns.
    pub const fn screen(self) -> Rect {
        Rect::new(0, 0, self.size[0] as i32, self.size[1] as i32)
    }

    /// Where a pixel of the screen samples the upright picture, whose pixels lie at whole numbers.
    pub fn upright(self, x: i32, y: i32) -> [i32; 2] {
        let (sin, cos) = self.turn.sin_cos();
        let [width, height] = self.size.map(|side| i64::from(side) - 1);
        // In half pixels from the centre.
        let [x, y] = [2 * i64::from(x) - width, 2 * i64::from(y) - height];
        let (sin, cos) = (i64::from(sin), i64::from(cos));
        [(x * cos + y * sin, width), (y * cos - x * sin, height)]
            .map(|(turned, side)| ((turned + (side << Self::FRACTION_BITS)) >> 1) as i32)
    }

    /// The pixels of the upright picture that an area of the screen samples.
    pub fn source(self, area: Rect) -> Rect {
        let (right, bottom) = (area.right - 1, area.bottom - 1);
        let corners = [
            (area.left, area.top),
            (right, area.top),
            (area.left, bottom),
            (right, bottom),
        ]
        .map(|(x, y)| self.upright(x, y).map(|along| along >> Self::FRACTION_BITS));
        let ends = |axis: usize| {
            let [a, b, c, d] = corners.map(|corner| corner[axis]);
            (a.min(b).min(c).min(d), a.max(b).max(c).max(d) + 2)
        };
        let ((left, right), (top, bottom)) = (ends(0), ends(1));
        Rect::new(left, top, right, bottom)
    }
}
