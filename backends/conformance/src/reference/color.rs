//! Buffers of colour.

use std::array::from_fn;

use multiplane::{Buffer, Paint, Stamp, Tiling};

use super::blend;
use super::grid::{PixelGrid, index};
use super::sample::{Corner, sample_buffer, sample_mask, whole_pixel};
use super::shares::{lerp, unit, units};

/// Premultiplied.
type Colors = PixelGrid<[f64; 4]>;

pub(super) fn stamp(layer: &mut Colors, stamp: &Stamp<'_>, colors: &[[u8; 4]]) {
    layer.update(stamp.bounds().grow(2, 2), |x, y, old| {
        let new = |c: usize| sample_mask(stamp, x, y, |at| colors[at][c]);
        from_fn(|c| old[c] + new(c) * (1.0 - old[3]))
    });
}

pub(super) fn image(layer: &mut Colors, tiling: &Tiling<'_>) {
    let area = tiling.area();
    let mut rows = vec![[0; 4]; area.width() as usize * area.height() as usize];
    for (y, row) in (area.top..).zip(rows.chunks_mut(area.width() as usize)) {
        tiling.row(area.left, y, row);
    }
    let pixel = |x, y| index(area, x, y).map_or([0; 4], |at| rows[at]);
    layer.update(area, |x, y, _| pixel(x, y).map(unit));
}

pub(super) fn blit(screen: &mut Colors, layer: &Colors, buffer: &Buffer<'_>, corner: Corner) {
    screen.update(buffer.target(), |x, y, behind| {
        let own =
            |c: usize| sample_buffer((buffer, corner), x, y, [0; 2], |x, y| layer.at(x, y)[c]);
        let paint = buffer.effects().map_or(buffer.paint(), |effects| {
            let [_, row] = whole_pixel(effects.rotation(), corner, x, y);
            buffer.paint().with_color(effects.color(row))
        });
        over(paint, behind, from_fn(own))
    });
}

fn over(paint: Paint, behind: [f64; 4], pixel: [f64; 4]) -> [f64; 4] {
    let (tint, haze) = (units(paint.color()), units(paint.haze()));
    let straight = |c: usize| (pixel[c] / pixel[3].max(f64::MIN_POSITIVE)).min(1.0);
    let color = from_fn(|c| lerp(straight(c) * tint[c], haze[c], haze[3]));
    blend::over(paint.blend(), behind, color, pixel[3] * tint[3])
}
