use super::Share;
use crate::limits::MAX_SKY_STOPS;
use crate::{Error, Tint};

/// What lies behind every layer. It is fixed to the view, and no tier drops it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Sky<'a> {
    /// One tint.
    Solid(Tint<'a>),
    /// A vertical gradient through these stops, from the top down.
    Gradient(&'a [SkyStop<'a>]),
}

/// One tint of a gradient [`Sky`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkyStop<'a> {
    at: f64,
    tint: Tint<'a>,
}

impl<'a> SkyStop<'a> {
    /// A stop `at` a share of the view's height: 0 is the top and 1 the bottom.
    pub const fn new(at: f64, tint: Tint<'a>) -> Self {
        Self { at, tint }
    }

    /// The share of the view's height at which the stop lies.
    pub const fn at(&self) -> f64 {
        self.at
    }

    /// The stop's tint.
    pub const fn tint(&self) -> Tint<'a> {
        self.tint
    }
}

impl<'a> Sky<'a> {
    /// Each stop's place and tint. A solid sky is a gradient of one stop.
    pub(crate) fn stops(self) -> impl Iterator<Item = (Share, Tint<'a>)> {
        let (only, stops) = match self {
            Self::Solid(tint) => (Some((Share::NONE, tint)), &[][..]),
            Self::Gradient(stops) => (None, stops),
        };
        only.into_iter()
            .chain(stops.iter().map(|stop| (Share::new(stop.at), stop.tint)))
    }

    pub(crate) fn validate(self) -> Result<(), Error> {
        let Self::Gradient(stops) = self else {
            return Ok(());
        };
        Error::check(
            "the number of sky stops",
            stops.len() as f64,
            1.0..=MAX_SKY_STOPS as f64,
        )?;
        stops
            .iter()
            .try_for_each(|stop| Error::check("at", stop.at, 0.0..=1.0))?;
        if !stops.is_sorted_by_key(SkyStop::at) {
            return Err(Error::invalid("sky", "list its stops from the top down"));
        }
        Ok(())
    }
}
