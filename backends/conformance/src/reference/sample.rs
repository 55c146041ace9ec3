//! Reading masks and buffers between their texels.

use multiplane::{Buffer, Rect, Rotation, Stamp};

use super::grid::index;
use super::shares::{lerp, unit};

/// One channel of a stamp at a pixel of the buffer. `texel` reads it from the mask.
pub(super) fn sample_mask(stamp: &Stamp<'_>, x: i32, y: i32, texel: impl Fn(usize) -> u8) -> f64 {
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

/// `None` turns each layer by itself. Otherwise a turned pixel shows only this one of the four upright
/// pixels round it, counted from the top left.
pub(super) type Corner = Option<[i32; 2]>;

/// One channel of a buffer, which `at` reads, some way off from where a pixel of the screen lies in it.
pub(super) fn sample_buffer(
    (buffer, corner): (&Buffer<'_>, Corner),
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
    let place = match is_nearest || corner.is_some() {
        true => whole_pixel(effects.rotation(), corner, x, y).map(f64::from),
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
pub(super) fn upright(rotation: Option<Rotation>, x: i32, y: i32) -> [f64; 2] {
    let Some(rotation) = rotation else {
        return [x.into(), y.into()];
    };
    let (screen, (sin, cos)) = (rotation.screen(), rotation.turn().to_radians().sin_cos());
    let centre = [screen.width(), screen.height()].map(|side| f64::from(side - 1) / 2.0);
    let [x, y] = [f64::from(x) - centre[0], f64::from(y) - centre[1]];
    [centre[0] + x * cos + y * sin, centre[1] + y * cos - x * sin]
}

/// The one pixel of the upright picture that a pixel of the screen shows, or takes its colour from. The
/// nearest is found in integers, so that a tie falls the same way on every canvas.
pub(super) fn whole_pixel(rotation: Option<Rotation>, corner: Corner, x: i32, y: i32) -> [i32; 2] {
    let half = 1 << (Rotation::FRACTION_BITS - 1);
    match (rotation, corner) {
        (None, _) => [x, y],
        (Some(rotation), None) => {
            (rotation.upright(x, y)).map(|along| (along + half) >> Rotation::FRACTION_BITS)
        }
        (_, Some([right, down])) => {
            let [left, top] = upright(rotation, x, y).map(|along| along.floor() as i32);
            [left + right, top + down]
        }
    }
}

fn bilinear([x, y]: [f64; 2], at: impl Fn(i32, i32) -> f64) -> f64 {
    let (left, top) = (x.floor() as i32, y.floor() as i32);
    let row = |row| lerp(at(left, row), at(left + 1, row), x - x.floor());
    lerp(row(top), row(top + 1), y - y.floor())
}
