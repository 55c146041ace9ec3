//! An endless level: columns of ground, sparks to collect, and a biome for each stretch.

use multiplane::hash3i;

/// The width of a column of ground, in world units.
pub const COLUMN: f64 = 120.0;
/// The length of each biome's stretch.
pub const STRETCH: f64 = 24.0 * COLUMN;
/// The biomes from left to right. After the last comes the first again.
pub const ROUTE: [&str; 6] = [
    "sunrise",
    "forest",
    "old_earth",
    "cavern",
    "reef",
    "deep_space",
];

/// The length of the crossfade at the end of each stretch.
const BORDER: f64 = 5.0 * COLUMN;
/// The height of the lowest columns.
pub const LOWEST_GROUND: f64 = 220.0;
const STEP: f64 = 24.0;

/// The column that holds `x`.
pub fn column_at(x: f64) -> i32 {
    (x / COLUMN).floor() as i32
}

/// The height of a column's top.
pub fn ground(column: i32) -> f64 {
    LOWEST_GROUND - STEP * f64::from(hash3i(column >> 1, 0, 1).below(3))
}

/// Where a column's spark floats, if it has one.
pub fn spark(column: i32) -> Option<[f64; 2]> {
    let x = (f64::from(column) + 0.5) * COLUMN;
    let y = ground(column) - 30.0 - 100.0 * hash3i(column, 0, 3).to_f64();
    (hash3i(column, 0, 2).to_f64() < 0.6).then_some([x, y])
}

/// The biome at `x`, the next one, and how far the first has faded into the second.
pub fn biomes_at(x: f64) -> (&'static str, &'static str, f64) {
    let stretch = (x / STRETCH).floor();
    let id = |stretch: f64| ROUTE[stretch.rem_euclid(ROUTE.len() as f64) as usize];
    let to_go = (stretch + 1.0) * STRETCH - x;
    (
        id(stretch),
        id(stretch + 1.0),
        (1.0 - to_go / BORDER).max(0.0),
    )
}
