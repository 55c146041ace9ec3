use multiplane::{
    Blend, Buffer, Canvas2d, Cover, CoverageTile, Effects, Feature, Fill, Rect, Rotation, Stamp,
    Tiling,
};

use super::grid::PixelGrid;
use super::sample::{Corner, sample_buffer, sample_mask, upright, whole_pixel};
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

    /// The frame under the two other orders in which a backend may turn it. The plain reference turns
    /// each layer's coverage, and then tints it. These tint each layer and then turn it, or compose
    /// them all and turn the result.
    pub(crate) fn turned_otherwise(&self, draw: impl Fn(&mut dyn Canvas2d)) -> [Self; 2] {
        let drawn = |corner, tints_first| {
            let mut canvas = Reference::over(self);
            (canvas.corner, canvas.tints_first) = (corner, tints_first);
            draw(&mut canvas);
            canvas
        };
        let corners = CORNERS.map(|corner| drawn(Some(corner), false));
        let mut at_once = Reference::over(self);
        at_once.screen = turned(corners[0].rotation, corners.map(|canvas| canvas.screen));
        [drawn(None, true), at_once].map(|canvas| {
            let mut picture = self.clone();
            canvas.round_into(&mut picture);
            picture
        })
    }
}

const CORNERS: [[i32; 2]; 4] = [[0, 0], [1, 0], [0, 1], [1, 1]];

/// Mixes the screens that show each of the [`CORNERS`].
fn turned(
    rotation: Option<Rotation>,
    [mut mixed, b, c, d]: [PixelGrid<[f64; 4]>; 4],
) -> PixelGrid<[f64; 4]> {
    mixed.update(mixed.area, |x, y, a| {
        let [across, down] = upright(rotation, x, y).map(|along| along - along.floor());
        let [b, c, d] = [&b, &c, &d].map(|screen| screen.at(x, y));
        std::array::from_fn(|n| lerp(lerp(a[n], b[n], across), lerp(c[n], d[n], across), down))
    });
    mixed
}

struct Reference {
    /// Premultiplied, from 0 to 1.
    screen: PixelGrid<[f64; 4]>,
    coverage: PixelGrid<f64>,
    /// Premultiplied. The open buffer is this or the coverage.
    colors: PixelGrid<[f64; 4]>,
    corner: Corner,
    tints_first: bool,
    /// That of the last blit.
    rotation: Option<Rotation>,
}

impl Reference {
    fn over(picture: &Picture) -> Self {
        let area = Rect::new(0, 0, picture.width() as i32, picture.height() as i32);
        let cells = picture.pixels().iter().map(|pixel| pixel.map(unit));
        Self {
            screen: PixelGrid {
                area,
                cells: cells.collect(),
            },
            coverage: PixelGrid::zeroed(Rect::default()),
            colors: PixelGrid::zeroed(Rect::default()),
            corner: None,
            tints_first: false,
            rotation: None,
        }
    }

    fn round_into(self, picture: &mut Picture) {
        for (pixel, exact) in picture.pixels_mut().iter_mut().zip(self.screen.cells) {
            *pixel = exact.map(|part| (part * 255.0).round() as u8);
        }
    }

    fn blit_with(&mut self, buffer: &Buffer<'_>, effects: &Effects, corner: Corner) {
        let (rotation, coverage) = (effects.rotation(), &self.coverage);
        let sample =
            |x, y, offset| sample_buffer((buffer, corner), x, y, offset, |x, y| coverage.at(x, y));
        self.screen.update(buffer.target(), |x, y, behind| {
            let [r, g, b, opacity] = units(effects.color(whole_pixel(rotation, corner, x, y)[1]));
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
        let (rotation, corner) = (fill.rotation(), self.corner);
        self.screen
            .update(rotation.map_or(area, Rotation::screen), |x, y, behind| {
                let [_, y] = whole_pixel(rotation, corner, x, y);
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
            true => self.colors = PixelGrid::zeroed(buffer.bounds()),
            false => self.coverage = PixelGrid::zeroed(buffer.bounds()),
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
        let mut bytes = PixelGrid::zeroed(area);
        if let Some(mut tile) = CoverageTile::new(area, &mut bytes.cells, area.width() as usize) {
            cover.write(&mut tile);
        }
        self.merge(area, |x, y| unit(bytes.at(x, y)));
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        self.rotation = buffer.effects().and_then(Effects::rotation);
        if std::mem::take(&mut self.tints_first) {
            let before = self.screen.clone();
            let screens = CORNERS.map(|corner| {
                self.corner = Some(corner);
                self.blit(buffer);
                std::mem::replace(&mut self.screen, before.clone())
            });
            (self.screen, self.corner, self.tints_first) =
                (turned(self.rotation, screens), None, true);
            return;
        }
        let corner = self.corner.filter(|_| !buffer.paint().is_nearest());
        if buffer.is_color() {
            return color::blit(&mut self.screen, &self.colors, buffer, corner);
        }
        if let Some(effects) = buffer.effects() {
            return self.blit_with(buffer, effects, corner);
        }
        let [r, g, b, opacity] = units(buffer.paint().color());
        self.screen.update(buffer.target(), |x, y, behind| {
            let alpha = opacity
                * sample_buffer((buffer, None), x, y, [0; 2], |x, y| self.coverage.at(x, y));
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
