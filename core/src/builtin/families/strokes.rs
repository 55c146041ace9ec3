//! The figures that recur across families, each one contour or a few.

use super::sketch::{Point, Sketch, add, around, lerp, mix, polar, steps};

/// A quadratic curve: its start, its control point and its end.
#[derive(Clone, Copy)]
pub(super) struct QuadCurve(pub(super) Point, pub(super) Point, pub(super) Point);

impl QuadCurve {
    pub(super) fn point(self, t: f32) -> Point {
        mix(mix(self.0, self.1, t), mix(self.1, self.2, t), t)
    }

    /// The direction of travel, in degrees anticlockwise from the x axis.
    fn heading(self, t: f32) -> f32 {
        let (from, to) = (mix(self.0, self.1, t), mix(self.1, self.2, t));
        libm::atan2f(to[1] - from[1], to[0] - from[0]).to_degrees()
    }

    fn beside(self, t: f32, distance: f32) -> Point {
        add(self.point(t), polar(distance, self.heading(t) + 90.0))
    }
}

impl Sketch<'_> {
    /// The frame at `t` along a curve, with its y axis pointing onward.
    pub(super) fn on(self, curve: QuadCurve, t: f32) -> Self {
        self.at(curve.point(t)).turned(curve.heading(t) - 90.0)
    }

    pub(super) fn rect(self, [left, right]: [f32; 2], [bottom, top]: [f32; 2]) {
        self.polygon([[left, bottom], [right, bottom], [right, top], [left, top]]);
    }

    /// A rectangle that reaches `half` to each side of the y axis.
    pub(super) fn block(self, half: f32, rows: [f32; 2]) {
        self.rect([-half, half], rows);
    }

    /// A figure symmetrical about the y axis, from the corners of its right side.
    pub(super) fn lathe(self, side: &[Point]) {
        let mirrored = side.iter().rev().map(|&[x, y]| [-x, y]);
        self.polygon(side.iter().copied().chain(mirrored));
    }

    pub(super) fn disc(self, radius: f32) {
        // Rounding a 16-gon leaves the circle that touches its sides.
        self.smooth(around(16).map(|angle| polar(radius * 1.0196, angle)));
    }

    /// A straight bar between two points.
    pub(super) fn bar(self, from: Point, to: Point, width: f32) {
        self.limb(QuadCurve(from, mix(from, to, 0.5), to), [width; 2]);
    }

    /// A curved stroke that tapers from one width to another.
    pub(super) fn limb(self, curve: QuadCurve, [first, last]: [f32; 2]) {
        let side = |sign: f32| {
            let [start, middle, end] =
                [0.0, 0.5, 1.0].map(|t| curve.beside(t, sign * lerp(first, last, t) / 2.0));
            [start, mix(mix(start, end, 0.5), middle, 2.0), end]
        };
        let ([a, b, c], [f, e, d]) = (side(1.0), side(-1.0));
        self.curved([a, b, c, c, d, e, f, f]);
    }

    /// A stroke along a curve, as wide at each of `samples` places as `width` says.
    pub(super) fn ribbon(self, curve: QuadCurve, samples: u8, width: impl Fn(f32) -> f32) {
        let edge = |t: f32, sign: f32| curve.beside(t, sign * width(t) / 2.0);
        let along = steps(0.0, 1.0, samples);
        let back = along.clone().rev().map(|t| edge(t, -1.0));
        self.smooth(along.map(|t| edge(t, 1.0)).chain(back));
    }

    /// A pointed leaf that grows up the y axis.
    pub(super) fn leaf(self, length: f32, width: f32) {
        let belly = length * 0.4;
        self.curved([[0.0, 0.0], [width, belly], [0.0, length], [-width, belly]]);
    }

    /// A doorway on the x axis, with a round head.
    pub(super) fn arch(self, half: f32, height: f32) {
        let head = steps(0.0, 180.0, 13).map(|angle| add([0.0, height - half], polar(half, angle)));
        self.polygon([[-half, 0.0], [half, 0.0]].into_iter().chain(head));
    }

    /// A doorway on the x axis, with a pointed head.
    pub(super) fn lancet(self, half: f32, height: f32) {
        let (spring, shoulder) = (height - 2.0 * half, height - 0.7 * half);
        #[rustfmt::skip]
        self.curved([
            [half, 0.0], [half, 0.0], [half, spring], [half, shoulder], [0.0, height],
            [-half, shoulder], [-half, spring], [-half, 0.0], [-half, 0.0], [0.0, 0.0],
        ]);
    }

    /// An oval with a scalloped edge: a clump of leaves.
    pub(super) fn clump(self, [across, up]: [f32; 2]) {
        let lobes = (5.0 + (across + up) * 0.75).min(40.0) as u8;
        let step = 360.0 / f32::from(lobes);
        let depth = 1.0 + step / 75.0;
        let rim = |reach: f32, angle: f32| {
            let [x, y] = polar(reach, angle);
            [x * across, y * up]
        };
        self.curved(around(lobes).flat_map(|angle| {
            let notch = rim(self.between(0.82, 1.0), angle + self.jitter(step / 4.0));
            [notch, rim(depth + self.jitter(0.12), angle + step / 2.0)]
        }));
    }

    /// A polygon whose sides are broken into pieces about `grain` long and shaken, like stone. Sides
    /// that lie on the x axis stay flat.
    pub(super) fn rough(self, corners: &[Point], grain: f32) {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        self.polygon(sides.flat_map(|(&from, &to)| {
            let length = libm::hypotf(to[0] - from[0], to[1] - from[1]);
            let pieces = (length / grain) as u8 + 1;
            steps(0.0, 1.0, pieces + 1)
                .take(pieces.into())
                .map(move |t| {
                    let [x, y] = mix(from, to, t);
                    let shake = (grain * 0.25).min(y.abs());
                    [x + self.jitter(shake), y + self.jitter(shake)]
                })
        }));
    }

    /// A lattice girder up the y axis, whose half width goes from `half[0]` to `half[1]`.
    pub(super) fn truss(self, half: [f32; 2], length: f32, bays: u8, gauge: f32) {
        let joint = |bay: u8, sign: f32| {
            let t = f32::from(bay) / f32::from(bays);
            [sign * lerp(half[0], half[1], t), length * t]
        };
        for sign in [-1.0, 1.0] {
            self.bar(joint(0, sign), joint(bays, sign), gauge);
        }
        for bay in 0..bays {
            let sign = if bay % 2 == 0 { 1.0 } else { -1.0 };
            self.bar(joint(bay, sign), joint(bay + 1, -sign), gauge * 0.7);
        }
    }
}
