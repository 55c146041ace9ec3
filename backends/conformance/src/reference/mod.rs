//! The canvas that defines what is right: the contract written plainly, in floating point.
//!
//! It shares no sampling or blending code with any backend.

mod blend;
mod color;

use multiplane::{
    Blend, Buffer, Canvas2d, Color, Cover, CoverageTile, Effects, Feature, Fill, Rect, Rotation,
    Stamp, Tiling,
};

use crate::Picture;

pub(crate) struct Reference {
    /// Premultiplied, from 0 to 1.
    screen: Grid<[f64; 4]>,
    coverage: Grid<f64>,
    /// Premultiplied. The open buffer is this or the coverage.
    colors: Grid<[f64; 4]>,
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
            colors: Grid::zeroed(Rect::default()),
        }
    }

    pub(crate) fn round_into(self, picture: &mut Picture) {
        for (pixel, exact) in picture.pixels_mut().iter_mut().zip(self.screen.cells) {
            *pixel = exact.map(|part| (part * 255.0).round() as u8);
        }
    }

    fn blit_with(&mut self, buffer: &Buffer<'_>, effects: &Effects) {
        let (rotation, coverage) = (effects.rotation(), &self.coverage);
        let sample = |x, y, offset| sample_buffer(buffer, x, y, offset, |x, y| coverage.at(x, y));
        self.screen.update(buffer.target(), |x, y, behind| {
            let [r, g, b, opacity] = units(effects.color(nearest_row(rotation, x, y)));
            let mut color = [r, g, b];
            if let Some((rim, offset)) = effects.rim() {
                let (rim, bare) = (units(rim), 1.0 - sample(x, y, offset));
                color = std::array::from_fn(|c| lerp(color[c], rim[c], rim[3] * bare));
            }
            blend::over(
                buffer.paint().blend(),
                behind,
                color,
                opacity * sample(x, y, [0; 2]),
            )
        });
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
        let rotation = fill.rotation();
        self.screen
            .update(rotation.map_or(area, Rotation::screen), |x, y, behind| {
                let y = nearest_row(rotation, x, y);
                if !(area.top..area.bottom).contains(&y) {
                    return behind;
                }
                let down = (f64::from(y - area.top) + 0.5) / f64::from(area.height());
                let [r, g, b, alpha] = std::array::from_fn(|c| lerp(top[c], bottom[c], down));
                blend::over(Blend::SourceOver, behind, [r, g, b], alpha)
            });
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        match buffer.is_color() {
            true => self.colors = Grid::zeroed(buffer.bounds()),
            false => self.coverage = Grid::zeroed(buffer.bounds()),
        }
        Some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        if let Some(colors) = stamp.mask().colors() {
            return self.stamp_colors(stamp, colors);
        }
        let mask = stamp.mask();
        let mut texels = vec![0; (mask.width() * mask.height()) as usize];
        mask.unpack(&mut texels);
        // The bounds are widened so that the reference would show them to be too tight.
        self.merge(stamp.bounds().grow(2, 2), |x, y| {
            sample_mask(stamp, x, y, |at| texels[at])
        });
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        self.paint_image(tiling);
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
        if buffer.is_color() {
            return self.blit_colors(buffer);
        }
        if let Some(effects) = buffer.effects() {
            return self.blit_with(buffer, effects);
        }
        let [r, g, b, opacity] = units(buffer.paint().color());
        self.screen.update(buffer.target(), |x, y, behind| {
            let alpha =
                opacity * sample_buffer(buffer, x, y, [0; 2], |x, y| self.coverage.at(x, y));
            blend::over(buffer.paint().blend(), behind, [r, g, b], alpha)
        });
    }

    fn supports(&self, _: Blend) -> bool {
        true
    }

    fn can(&self, feature: Feature) -> bool {
        !matches!(feature, Feature::Keeping | Feature::PaintingAhead)
    }
}

/// One channel of a stamp at a pixel of the buffer. `texel` reads it from the mask.
fn sample_mask(stamp: &Stamp<'_>, x: i32, y: i32, texel: impl Fn(usize) -> u8) -> f64 {
    let (mask, pose) = (stamp.mask(), stamp.pose());
    let bitmap = Rect::new(0, 0, mask.width() as i32, mask.height() as i32);
    let texel = |x, y| index(bitmap, x, y).map_or(0.0, |at| unit(texel(at)));
    let texels_per_pixel = f64::from(mask.box_side()) / 65_536.0 / pose.side.to_f64();
    let (sin, cos) = pose.turn.to_radians().sin_cos();
    let x = f64::from(x) + 0.5 - pose.center[0].to_f64();
    let y = f64::from(y) + 0.5 - pose.center[1].to_f64();
    let unturned = [x * cos + y * sin, y * cos - x * sin];
    let place = [0, 1].map(|axis| {
        let sign = if pose.flip[axis] { -1.0 } else { 1.0 };
        sign * unturned[axis] * texels_per_pixel + f64::from(mask.center()[axis]) - 0.5
    });
    filtered(stamp.is_nearest(), place, texel)
}

/// One channel of a buffer, which `at` reads, some way off from where a pixel of the screen lies in it.
fn sample_buffer(
    buffer: &Buffer<'_>,
    x: i32,
    y: i32,
    [right, down]: [i32; 2],
    at: impl Fn(i32, i32) -> f64,
) -> f64 {
    let Some(effects) = buffer.effects() else {
        let [dx, dy] = buffer
            .shift()
            .unwrap_or_default()
            .map(|shift| f64::from(shift) / 256.0);
        return bilinear([f64::from(x) + dx, f64::from(y) + dy], at);
    };
    let is_nearest = buffer.paint().is_nearest();
    let place = match is_nearest {
        true => nearest_pixel(effects.rotation(), x, y).map(f64::from),
        false => upright(effects.rotation(), x, y),
    };
    filtered(is_nearest, place, |x, y| {
        let [dx, dy] = effects.offset(y).map(|along| along.to_f64());
        filtered(
            is_nearest,
            [f64::from(x + right) + dx, f64::from(y + down) + dy],
            &at,
        )
    })
}

fn filtered(is_nearest: bool, place: [f64; 2], at: impl Fn(i32, i32) -> f64) -> f64 {
    let [x, y] = place.map(|along| (along + 0.5).floor() as i32);
    if is_nearest {
        at(x, y)
    } else {
        bilinear(place, at)
    }
}

/// Where a pixel of the screen lies in the upright picture.
fn upright(rotation: Option<Rotation>, x: i32, y: i32) -> [f64; 2] {
    let Some(rotation) = rotation else {
        return [x.into(), y.into()];
    };
    let (screen, (sin, cos)) = (rotation.screen(), rotation.turn().to_radians().sin_cos());
    let centre = [screen.width(), screen.height()].map(|side| f64::from(side - 1) / 2.0);
    let [x, y] = [f64::from(x) - centre[0], f64::from(y) - centre[1]];
    [centre[0] + x * cos + y * sin, centre[1] + y * cos - x * sin]
}

/// The row whose colour a pixel takes. It is found in integers, so that a tie falls the same way on
/// every canvas.
fn nearest_row(rotation: Option<Rotation>, x: i32, y: i32) -> i32 {
    nearest_pixel(rotation, x, y)[1]
}

fn nearest_pixel(rotation: Option<Rotation>, x: i32, y: i32) -> [i32; 2] {
    let half = 1 << (Rotation::FRACTION_BITS - 1);
    rotation.map_or([x, y], |rotation| {
        rotation
            .upright(x, y)
            .map(|along| (along + half) >> Rotation::FRACTION_BITS)
    })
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
