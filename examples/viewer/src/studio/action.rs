/// Something that the user asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    /// Moves the world by this many pixels.
    Drag([f64; 2]),
    /// Zooms in by this many steps of the wheel.
    Zoom(f64),
    /// Makes the picture larger by this many steps, on every layer alike.
    Scale(f64),
    /// Turns the picture clockwise by this many degrees.
    Turn(f64),
    Seed(Way),
    Cruise,
    Reset,
    Biome(Way),
    Tier(Way),
    Palette(Way),
    Device(Way),
    Solo(Way),
    Screenshot,
}

/// Which way to go round a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Next,
    Previous,
}

impl Way {
    pub(super) fn step<T: Clone + PartialEq>(self, current: &T, all: &[T]) -> T {
        let at = all.iter().position(|item| item == current).unwrap_or(0);
        let step = match self {
            Self::Next => 1,
            Self::Previous => all.len() - 1,
        };
        all[(at + step) % all.len()].clone()
    }
}
