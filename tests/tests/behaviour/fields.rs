//! Evaluates each `Field` as its documentation says, against the coverage that it describes.

use multiplane::{Buffer, Canvas2d, Cover, CoverageTile, Field, Fill, NoiseLevels, Rect, Stamp};
use multiplane_tests::specimens::{recipe, showing, view};

fn smoothstep(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn evaluate(field: &Field<'_>, area: Rect, [x, y]: [i32; 2]) -> f32 {
    let p = [x as f32 + 0.5, y as f32 + 0.5];
    let [column, row] = [x - area.left, y - area.top].map(|along| along as usize);
    match *field {
        Field::Rows(rows) => rows[row],
        Field::Spot {
            center,
            radii,
            peak,
        } => {
            let away = |axis: usize| {
                (p[axis] - center[axis].to_f64() as f32) / radii[axis].to_f64() as f32
            };
            peak * (1.0 - away(0).powi(2) - away(1).powi(2)).max(0.0).powi(4)
        }
        Field::Streak {
            center,
            direction: [cos, sin],
            length,
            radius,
            peak,
        } => {
            let [x, y] = [0, 1].map(|axis| p[axis] - center[axis].to_f64() as f32);
            let t = (0.5 + (x * cos + y * sin) / length.to_f64() as f32).clamp(0.0, 1.0);
            let across = (y * cos - x * sin) / radius.to_f64() as f32;
            peak * 4.0 * t.powi(3) * (1.0 - t.powi(3)) * (1.0 - across.powi(2)).max(0.0).powi(4)
        }
        Field::Skyline {
            heights,
            edge,
            hangs,
        } => {
            let [a, b] = [heights[column], heights[column + 1]];
            let rise = (a - b).abs() / 2.0;
            let half = edge.max(rise) + edge.min(rise) * 3.0 / 8.0;
            let t = (0.5 + (p[1] - (a + b) / 2.0) / (2.0 * half)).clamp(0.0, 1.0);
            let t = if edge > 1.0 { smoothstep(t) } else { t };
            if hangs { 1.0 - t } else { t }
        }
        Field::Noise {
            first,
            spacing,
            size: [columns, _],
            levels,
            rows,
            contrast,
        } => {
            let [across, down] = [0, 1].map(|axis| {
                let at = (p[axis] - first[axis] as f32) / spacing[axis] as f32;
                let (nearest, t) = (at.round() as usize, at - at.round());
                let weights = [
                    (0.5 - t).powi(2) / 2.0,
                    0.75 - t * t,
                    (0.5 + t).powi(2) / 2.0,
                ];
                (nearest - 1..).zip(weights)
            });
            let line = |y: usize| {
                across
                    .clone()
                    .map(|(x, weight)| weight * level(&levels, columns, x, y))
                    .sum::<f32>()
            };
            let level = down.map(|(y, weight)| weight * line(y)).sum();
            rows[row] * (1.0 - contrast + contrast * smoothstep(level))
        }
        _ => unreachable!(),
    }
}

/// As `lattice_level` in multiplane-gpu's noise.wgsl.
fn level(levels: &NoiseLevels<'_>, columns: usize, x: usize, y: usize) -> f32 {
    let NoiseLevels::Fractal {
        start: [mut u, mut v],
        steps,
        salt,
        warp,
        amplitudes,
        thresholds,
        steepness,
        ..
    } = *levels
    else {
        let NoiseLevels::Listed(all) = levels else {
            unreachable!()
        };
        return all[y * columns + x];
    };
    let mut away = [0, 1].map(|axis| x as f32 * steps[0][axis] + y as f32 * steps[1][axis]);
    let (mut drag, mut sum) = ([0.0; 2], 0.0);
    for amplitude in amplitudes {
        let stagger = 0x3c6e_f372_9e37_79b9;
        (u, v) = (
            (u << 1).wrapping_add(v).wrapping_add(stagger),
            (v << 1).wrapping_sub(u),
        );
        away = [2.0 * away[0] + away[1], 2.0 * away[1] - away[0]];
        let at = [0, 1].map(|it| [u, v][it] as u32 as f32 / 2_f32.powi(32) + away[it] + drag[it]);
        let corner = |side: [i32; 2]| {
            let [a, b] = [0, 1].map(|it| {
                let cell = (([u, v][it] >> 32) as u32)
                    .wrapping_add_signed(at[it].floor() as i32 + side[it]);
                cell.wrapping_mul([0x8da6_b343, 0xd816_3841][it])
                    .wrapping_add(salt[it])
            });
            let rolls = (a ^ b ^ (a ^ b) >> 15)
                .wrapping_mul(0x846c_a68b)
                .to_be_bytes();
            let [dx, dy] = [0, 1].map(|it| at[it] - at[it].floor() - side[it] as f32);
            let [along_x, along_y, value, _] = rolls.map(|it| f32::from(it as i8) / 256.0);
            let weight = smoothstep(1.0 - dx.abs()) * smoothstep(1.0 - dy.abs());
            weight * (along_x * dx + along_y * dy + value / 4.0)
        };
        let value: f32 = [[0, 0], [1, 0], [0, 1], [1, 1]].map(corner).iter().sum();
        sum += value * amplitude;
        drag = [2.0 * drag[1] + 16.0 * value * warp, -2.0 * drag[0]];
    }
    ((sum - thresholds[y]) * steepness).clamp(-7.5, 8.5)
}

/// Holds the worst difference in levels, and the sum of all coverage.
#[derive(Default)]
struct Comparer(f32, u64);

impl Canvas2d for Comparer {
    fn cover(&mut self, cover: &Cover<'_>) {
        let (area, mut values) = (cover.area(), Vec::new());
        let Some(field) = cover.field(&mut values) else {
            return assert!(cover.is_solid());
        };
        let mut bytes = vec![0; (area.width() * area.height()) as usize];
        cover.write(&mut CoverageTile::new(area, &mut bytes, area.width() as usize).unwrap());
        let places =
            (area.top..area.bottom).flat_map(|y| (area.left..area.right).map(move |x| [x, y]));
        for (place, written) in places.zip(bytes) {
            self.0 = self
                .0
                .max((255.0 * evaluate(&field, area, place) - f32::from(written)).abs());
            self.1 += u64::from(written);
        }
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        Some(buffer.bounds())
    }

    fn fill(&mut self, _: &Fill) {}
    fn stamp(&mut self, _: &Stamp<'_>) {}
    fn blit(&mut self, _: &Buffer<'_>) {}
}

#[test]
fn noise_stars_streaks_and_ridges_are_what_their_data_says() {
    let layers = [
        "kind = 'fbm'; scale = 90",
        "kind = 'fbm'; scale = [200, 40]; softness = 0; contrast = 0.7; band = [-50, 40]",
        "kind = 'fbm'; contrast = 0; band = [-50, 40]",
        "kind = 'stars'; density = 40; size = [1, 9]; twinkle = 0.5",
        "kind = 'dust_streaks'; density = 9; angle = 100; width = 3",
        "kind = 'ridge'; ground = 40; height = 90; wavelength = 50",
        "kind = 'ridge'; ceiling = -40; height = 70; wavelength = 60; blur_px = 3",
    ];
    for (keys, wrap) in layers.iter().flat_map(|keys| [(keys, 0), (keys, 300)]) {
        let backdrop = showing(&format!("wrap = [{wrap}, 0]\n{}", recipe(&[keys])));
        for (x, zoom) in [(0.0, 1.0), (1e9, 0.6), (-140.0, 2.3)] {
            let mut comparer = Comparer::default();
            backdrop
                .draw(&mut comparer, &view([301, 120], [x, 3.0], zoom))
                .unwrap();
            let Comparer(worst, total) = comparer;
            assert!(
                worst <= 4.0 && total > 1000,
                "{keys} at {x}: {worst}, {total}"
            );
        }
    }
}
