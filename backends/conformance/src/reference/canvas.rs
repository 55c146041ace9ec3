use multiplane::{
    Blend, Buffer, Canvas2d, Cover, CoverageTile, Effects, Feature, Fill, Rect, Rotation, Stamp,
    Tiling,
};

use super::grid::Grid;
use super::sample::{nearest_row, sample_buffer, sample_mask};
use super::shares::{lerp, unit, units};
use super::{blend, color};
use crate::picture::Picture;

impl Picture {
    /// Draws over the picture with the canvas that gives the kit its expected pictures. That canvas
    /// is slow, has every blend mode, and rounds only once, when `draw` returns.
    pub fn draw_reference<T>(&mut self, draw: impl FnOnce(&mut dyn Canvas2d) -> T) -> T {
        let mut canvas = Reference::over(self);
        let result = draw(&mut canvas);
        canvas.round_into(self);
        result
    }
}

struct Reference {
    /// Premultiplied, from 0 to 1.
    screen: Grid<[f64; 4]>,
    coverage: Grid<f64>,
    /// Premultiplied. The open buffer is this or the coverage.
    colors: Grid<[f64; 4]>,
}

impl Reference {
    fn over(picture: &Picture) -> Self {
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

    fn round_into(self, picture: &mut Picture) {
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
            return color::stamp(&mut self.colors, stamp, colors);
        }
        let mask = stamp.mask();
        let mut texels = vec![0; (mask.width() * mask.height()) as usize];
        mask.unpack(&mut texels);
        // The bounds are widened so that the reference would show them to be too tight.
        let (area, at) = (stamp.bounds().grow(2, 2), |x, y| {
            sample_mask(stamp, x, y, |at| texels[at])
        });
        match stamp.erases() {
            true => self
                .coverage
                .update(area, |x, y, old| old * (1.0 - at(x, y))),
            false => self.merge(area, at),
        }
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        color::image(&mut self.colors, tiling);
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
            return color::blit(&mut self.screen, &self.colors, buffer);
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
