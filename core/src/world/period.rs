use super::floor;

/// How far a sheet runs along one axis before it repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Period {
    pub(crate) units: f64,
    /// A whole number, so that each repeat has the same pixels.
    pub(crate) pixels: i64,
}

impl Period {
    pub(crate) fn new(units: f64, zoom: f64) -> Self {
        let pixels = floor(units * zoom + 0.5).max(1);
        Self { units, pixels }
    }

    /// The pixels for each unit: the zoom, stretched by less than a pixel in the whole period.
    pub(crate) fn zoom(self) -> f64 {
        self.pixels as f64 / self.units
    }

    /// The same place in the repeat that is centred on the origin, in units.
    pub(crate) fn reduce(self, world: f64) -> f64 {
        libm::remainder(world, self.units)
    }

    /// How many pixels into a repeat one lies. The first repeat is centred on the origin.
    pub(super) fn phase(self, pixel: i64) -> i64 {
        (pixel + self.pixels / 2).rem_euclid(self.pixels)
    }
}
