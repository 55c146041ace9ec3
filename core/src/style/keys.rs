//! What a layer's blit can add to one flat tint. None of it repaints a kept buffer.

use crate::limits::{
    MAX_COORDINATE, MAX_DRIFT, MAX_GRADIENT_STOPS, MAX_RIM_OFFSET, MAX_WAVE_AMPLITUDE,
    MAX_WAVELENGTH,
};
use crate::{Error, Tint};

/// One tint of a layer's [gradient](crate::Plane::with_gradient).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GradientStop<'a> {
    at: f64,
    tint: Tint<'a>,
}

impl<'a> GradientStop<'a> {
    /// A stop `at` a y of the layer's own world.
    pub const fn new(at: f64, tint: Tint<'a>) -> Self {
        Self { at, tint }
    }

    /// The y at which the stop lies.
    pub const fn at(&self) -> f64 {
        self.at
    }

    /// The stop's tint.
    pub const fn tint(&self) -> Tint<'a> {
        self.tint
    }
}

/// Light on the edges of a layer that face one way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rim<'a> {
    tint: Tint<'a>,
    offset: [f64; 2],
}

impl<'a> Rim<'a> {
    /// Lights a pixel as far as the point `offset` from it is bare, so `[3.0, -3.0]` is light from
    /// the upper right. The tint's alpha is the light's strength.
    pub const fn new(tint: Tint<'a>, offset: [f64; 2]) -> Self {
        Self { tint, offset }
    }

    /// The light's colour.
    pub const fn tint(&self) -> Tint<'a> {
        self.tint
    }

    /// The way to the light, in world units.
    pub const fn offset(&self) -> [f64; 2] {
        self.offset
    }
}

/// A moving sine that shifts a layer's rows sideways: kelp, grass, heat or water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    pub(crate) amplitude: f64,
    pub(crate) wavelength: f64,
    pub(crate) speed: f64,
    pub(crate) still: Option<f64>,
    pub(crate) reach: Option<f64>,
}

impl Wave {
    /// The most that the amplitude may be, in wavelengths.
    pub(crate) const STEEPEST: f64 = 4.0;

    /// A wave that shifts rows by up to `amplitude`, and repeats after `wavelength` down the layer.
    pub const fn new(amplitude: f64, wavelength: f64) -> Self {
        Self {
            amplitude,
            wavelength,
            speed: 0.0,
            still: None,
            reach: None,
        }
    }

    /// Sets how fast its crests move down the layer, in world units a second.
    #[must_use]
    pub const fn with_speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// Holds the row at this y still. The wave grows with the distance from it.
    #[must_use]
    pub const fn with_still(self, y: f64) -> Self {
        Self {
            still: Some(y),
            ..self
        }
    }

    /// Sets the distance from the still row at which it is fully grown. The default is a wavelength.
    #[must_use]
    pub const fn with_reach(self, reach: f64) -> Self {
        Self {
            reach: Some(reach),
            ..self
        }
    }

    /// How fast its crests move down the layer, in world units a second.
    pub const fn speed(&self) -> f64 {
        self.speed
    }

    /// The y of the row that is held still, if one is.
    pub const fn still(&self) -> Option<f64> {
        self.still
    }

    fn validate(&self) -> Result<(), Error> {
        Error::check("wavelength", self.wavelength, 1.0..=MAX_WAVELENGTH)?;
        let most = MAX_WAVE_AMPLITUDE.min(Self::STEEPEST * self.wavelength);
        Error::check("amplitude", self.amplitude, 0.0..=most)?;
        Error::check_within("speed", self.speed, MAX_DRIFT)?;
        Error::check_within("still", self.still.unwrap_or_default(), MAX_COORDINATE)?;
        Error::check("reach", self.reach.unwrap_or(1.0), 1.0..=MAX_WAVELENGTH)?;
        if self.reach.is_some() && self.still.is_none() {
            return Err(Error::invalid("reach", "go with `still`"));
        }
        Ok(())
    }
}

/// Water: the layer ends at a line, and what lies above is drawn upside down below it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reflection {
    pub(crate) at: f64,
    pub(crate) opacity: f64,
    pub(crate) wave: Option<Wave>,
}

impl Reflection {
    /// A perfect mirror, whose waterline is `at` a y of the layer's own world.
    pub const fn new(at: f64) -> Self {
        Self {
            at,
            opacity: 1.0,
            wave: None,
        }
    }

    /// Multiplies the opacity of what is mirrored, from 0 to 1.
    #[must_use]
    pub const fn with_opacity(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// Ripples what is mirrored.
    #[must_use]
    pub const fn with_wave(self, wave: Wave) -> Self {
        Self {
            wave: Some(wave),
            ..self
        }
    }

    /// The y of the waterline.
    pub const fn at(&self) -> f64 {
        self.at
    }

    /// What ripples it, if anything does.
    pub const fn wave(&self) -> Option<&Wave> {
        self.wave.as_ref()
    }
}

/// The effects that a plane has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style<'a> {
    pub(crate) gradient: Option<&'a [GradientStop<'a>]>,
    pub(crate) rim: Option<&'a Rim<'a>>,
    pub(crate) wave: Option<&'a Wave>,
    pub(crate) reflection: Option<&'a Reflection>,
}

impl Style<'_> {
    pub(crate) const NONE: Self = Self {
        gradient: None,
        rim: None,
        wave: None,
        reflection: None,
    };

    /// `check_tint` looks a tint up in the palette. `is_color` and `wraps_in_y` describe the layer.
    pub(super) fn validate(
        &self,
        check_tint: &dyn Fn(Tint<'_>) -> Result<(), Error>,
        [is_color, wraps_in_y]: [bool; 2],
    ) -> Result<(), Error> {
        let keyed = |key, outcome: Result<(), Error>| outcome.map_err(|error| error.with_key(key));
        keyed("gradient", self.gradient.map_or(Ok(()), validate_stops))?;
        for offset in self.rim.iter().flat_map(|rim| rim.offset) {
            keyed("rim", Error::check_within("offset", offset, MAX_RIM_OFFSET))?;
        }
        keyed("wave", self.wave.map_or(Ok(()), Wave::validate))?;
        let reflection = self.reflection.map_or(Ok(()), |reflection| {
            Error::check_within("at", reflection.at, MAX_COORDINATE)?;
            Error::check("opacity", reflection.opacity, 0.0..=1.0)?;
            reflection.wave.as_ref().map_or(Ok(()), Wave::validate)
        });
        keyed("reflection", reflection)?;

        let stops = self.gradient.into_iter().flatten();
        let tints = stops.map(|stop| ("gradient", stop.tint));
        for (key, tint) in tints.chain(self.rim.map(|rim| ("rim", rim.tint))) {
            keyed(key, check_tint(tint))?;
            if is_color {
                let rule = "be on a layer of one tint, not on one in colour";
                return Err(Error::invalid(key, rule));
            }
        }
        let fixed_rows = [
            self.gradient.map(|_| "gradient"),
            self.reflection.map(|_| "reflection"),
            self.wave.and_then(|wave| wave.still).map(|_| "wave"),
        ];
        match fixed_rows.into_iter().flatten().next() {
            Some(key) if wraps_in_y => Err(Error::invalid(
                key,
                "not name a y on a layer that wraps from bottom to top",
            )),
            _ => Ok(()),
        }
    }
}

fn validate_stops(stops: &[GradientStop<'_>]) -> Result<(), Error> {
    Error::check(
        "the number of gradient stops",
        stops.len() as f64,
        1.0..=MAX_GRADIENT_STOPS as f64,
    )?;
    stops
        .iter()
        .try_for_each(|stop| Error::check_within("at", stop.at, MAX_COORDINATE))?;
    if !stops.is_sorted_by_key(GradientStop::at) {
        return Err(Error::invalid(
            "gradient",
            "list its stops from the top down",
        ));
    }
    Ok(())
}
