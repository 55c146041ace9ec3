use crate::Fixed;

/// A [`Cover`](crate::Cover)'s coverage as a little data, for a GPU to evaluate at each pixel.
///
/// Positions are in buffer coordinates, and a pixel `(x, y)` is evaluated at its middle, `p`. With
/// coverage from 0 to 1, each formula gives what [`Cover::write`](crate::Cover::write) does, to within
/// 4 levels in 255. `smoothstep` clamps its argument to the range 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Field<'a> {
    /// A feathered band: the coverage of each of the cover's rows.
    Rows(&'a [f32]),
    /// A star, its halo or a ray: `peak * max(0, 1 - |(p - center) / radii|²)⁴`.
    Spot {
        /// Where it is brightest.
        center: [Fixed; 2],
        /// How far it reaches on each axis.
        radii: [Fixed; 2],
        /// The coverage at its centre.
        peak: f32,
    },
    /// A streak: `peak * 4 t³ (1 - t³) * max(0, 1 - (d / radius)²)⁴`, where `t` goes from 0 at its tail
    /// to 1 at its head, and `d` is the distance from its line.
    Streak {
        /// Halfway along it.
        center: [Fixed; 2],
        /// The unit vector toward its head.
        direction: [f32; 2],
        /// From its tail to its head.
        length: Fixed,
        /// How far it reaches to each side.
        radius: Fixed,
        /// The coverage where it is brightest.
        peak: f32,
    },
    /// A ridge. In a column whose two heights are `a` and `b`, let `half` be the larger of `edge` and
    /// `|a - b| / 2`, plus 3/8 of the smaller. Then `t = 0.5 + (p.y - (a + b) / 2) / (2 * half)` is
    /// clamped, put through `smoothstep` if `edge` is over 1, and taken from 1 if the ridge `hangs`.
    Skyline {
        /// The y at the left edge of each of the cover's columns, and at the right edge of the last.
        heights: &'a [f32],
        /// Half of the soft edge's height, where the skyline is level.
        edge: f32,
        /// Whether it is solid above and not below.
        hangs: bool,
    },
    /// Noise: `rows[y] * (1 - contrast + contrast * smoothstep(level))`, where `level` is the quadratic
    /// B-spline through the `levels`.
    Noise {
        /// Where the first level lies.
        first: [i32; 2],
        /// The pixels between levels on each axis.
        spacing: [i32; 2],
        /// The columns and rows of levels. Each pixel has its nearest three on both axes.
        size: [usize; 2],
        /// The levels, which lie between -7.5 and 8.5.
        levels: NoiseLevels<'a>,
        /// What a band's feather leaves of each of the cover's rows.
        rows: &'a [f32],
        /// How much the noise takes from a solid layer.
        contrast: f32,
    },
}

/// The levels of a [`Field::Noise`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum NoiseLevels<'a> {
    /// Row by row. They are listed only across the seam of a world that wraps.
    Listed(&'a [f32]),
    /// Octaves of gradient noise, which a GPU works out far sooner than it can be sent them. A level is
    /// `(sum - thresholds[row]) * steepness`, clamped. The shaders of `multiplane-gpu` spell out the sum.
    Fractal {
        /// The first level's place on the noise's grid, in 2^-32 of a cell.
        start: [u64; 2],
        /// The cells from a level to the one on its right, and to the one below.
        steps: [[f32; 2]; 2],
        /// What the hash of a corner adds to its column and its row.
        salt: [u32; 2],
        /// How far each octave drags the next.
        warp: f32,
        /// Each octave's weight in the sum.
        amplitudes: &'a [f32],
        /// For each row of levels, the sum at which coverage begins.
        thresholds: &'a [f32],
        /// The levels for each unit of the sum.
        steepness: f32,
    },
}
