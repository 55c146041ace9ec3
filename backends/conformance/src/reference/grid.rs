use multiplane::Rect;

/// A value for each pixel of an area, and zero outside it.
#[derive(Clone)]
pub(super) struct PixelGrid<T> {
    pub(super) area: Rect,
    pub(super) cells: Vec<T>,
}

impl<T: Copy + Default> PixelGrid<T> {
    pub(super) fn zeroed(area: Rect) -> Self {
        let cells = vec![T::default(); area.width() as usize * area.height() as usize];
        Self { area, cells }
    }

    pub(super) fn at(&self, x: i32, y: i32) -> T {
        index(self.area, x, y).map_or_else(T::default, |at| self.cells[at])
    }

    pub(super) fn update(&mut self, area: Rect, change: impl Fn(i32, i32, T) -> T) {
        let area = area.intersect(self.area).unwrap_or_default();
        for y in area.top..area.bottom {
            for x in area.left..area.right {
                if let Some(at) = index(self.area, x, y) {
                    self.cells[at] = change(x, y, self.cells[at]);
                }
            }
        }
    }
}

pub(super) fn index(area: Rect, x: i32, y: i32) -> Option<usize> {
    area.contains(x, y)
        .then(|| (y - area.top) as usize * area.width() as usize + (x - area.left) as usize)
}
