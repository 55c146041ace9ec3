//! The canvas that defines what is right: the contract written plainly, in floating point.
//!
//! It shares no sampling or blending code with any backend.

mod blend;

use multiplane::{Blend, Buffer, Canvas2d, Color, Cover, CoverageTile, Fill, Rect, Stamp};

use crate::Picture;

pub(crate) struct Reference {
    /// Premultiplied, from 0 to 1.
    screen: Grid<[f64; 4]>,
    coverage: Grid<f64>,
}

impl Reference {
    pub(crate) fn over(picture: &Picture) -> Self {
        let area = Rect::new(0, 0, picture.width() as i32, picture.height() as i32);
        let cells = picture.pixels().iter().map(|pixel| pixel.map(unit));
        Self {
            screen: Grid {
                area,
                cells: cells.collect(),
            },
            coverage: Grid::zeroed(Rect::default()),
        }
    }

    pub(crate) fn round_into(self, picture: &mut Picture) {
        for (pixel, exact) in picture.pixels_mut().iter_mut().zip(self.screen.cells) {
            *pixel = exact.map(|part| (part * 255.0).round() as u8);
        }
    }

    fn merge(&mut self, area: Rect, coverage_at: impl Fn(i32, i32) -> f64) {
        self.coverage.update(area, |x, y, old| {
            let new = coverage_at(x, y);
            old + new - old * new
        });
    }
}

impl Canvas2d for Reference {
    fn fill(&mut self, fill: &Fill) {
        let (area, top, bottom) = (fill.area(), units(fill.top()), units(fill.bottom()));
        self.screen.update(area, |_, y, behind| {
            let down = (f64::from(y - area.top) + 0.5) / f64::from(area.height());
            let [r, g, b, alpha] = std::array::from_fn(|c| lerp(top[c], bottom[c], down));
            blend::over(Blend::SourceOver, behind, [r, g, b], alpha)
        });
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.coverage = Grid::zeroed(buffer.bounds());
        Some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let (mask, pose) = (stamp.mask(), stamp.pose());
        let bitmap = Rect::new(0, 0, mask.width() as i32, mask.height() as i32);
        let texel = |x, y| index(bitmap, x, y).map_or(0.0, |at| unit(mask.texels()[at]));
        let texels_per_pixel = f64::from(mask.box_side()) / 65_536.0 / pose.side.to_f64();
        let (sin, cos) = pose.turn.to_radians().sin_cos();
        // The bounds are widened so that the reference would show them to be too tight.
        self.merge(stamp.bounds().grow(2, 2), |x, y| {
            let x = f64::from(x) + 0.5 - pose.center[0].to_f64();
            let y = f64::from(y) + 0.5 - pose.center[1].to_f64();
            let unturned = [x * cos + y * sin, y * cos - x * sin];
            let place = [0, 1].map(|axis| {
                let sign = if pose.flip[axis] { -1.0 } else { 1.0 };
                sign * unturned[axis] * texels_per_pixel + f64::from(mask.center()[axis]) - 0.5
            });
            bilinear(place, texel)
        });
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        let area = cover.area();
        let mut bytes = Grid::zeroed(area);
        if let Some(mut tile) = CoverageTile::new(area, &mut bytes.cells, area.width() as usize) {
            cover.write(&mut tile);
        }
        self.merge(area, |x, y| unit(bytes.at(x, y)));
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        let [r, g, b, opacity] = units(buffer.paint().color());
        let shift = buffer.shift().unwrap_or_default();
        let [right, down] = shift.map(|shift| f64::from(shift) / 256.0);
        self.screen.update(buffer.target(), |x, y, behind| {
            let place = [f64::from(x) + right, f64::from(y) + down];
            let alpha = opacity * bilinear(place, |x, y| self.coverage.at(x, y));
            blend::over(buffer.paint().blend(), behind, [r, g, b], alpha)
        });
    }

    fn supports(&self, _: Blend) -> bool {
        true
    }
}

/// A value for each pixel of an area, and zero outside it.
struct Grid<T> {
    area: Rect,
    cells: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    fn zeroed(area: Rect) -> Self {
        let cells = vec![T::default(); area.width() as usize * area.height() as usize];
        Self { area, cells }
    }

    fn at(&self, x: i32, y: i32) -> T {
        index(self.area, x, y).map_or_else(T::default, |at| self.cells[at])
    }

    fn update(&mut self, area: Rect, change: impl Fn(i32, i32, T) -> T) {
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

fn index(area: Rect, x: i32, y: i32) -> Option<usize> {
    area.contains(x, y)
        .then(|| (y - area.top) as usize * area.width() as usize + (x - area.left) as usize)
}

fn bilinear([x, y]: [f64; 2], at: impl Fn(i32, i32) -> f64) -> f64 {
    let (left, top) = (x.floor() as i32, y.floor() as i32);
    let row = |row| lerp(at(left, row), at(left + 1, row), x - x.floor());
    lerp(row(top), row(top + 1), y - y.floor())
}

fn lerp(from: f64, to: f64, amount: f64) -> f64 {
    from + (to - from) * amount
}

fn unit(byte: u8) -> f64 {
    f64::from(byte) / 255.0
}

fn units(color: Color) -> [f64; 4] {
    color.to_array().map(unit)
}
