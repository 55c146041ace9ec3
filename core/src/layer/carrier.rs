//! The ridge that a layer stands on, as the rest of the biome must know of it.

use crate::linked::Linked;
use crate::{Biome, Error, Fingerprint, Layer, RidgeLayer, Tier};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Carrier<'a> {
    pub(crate) ridge: &'a RidgeLayer<'a>,
    pub(crate) code: Linked<Code>,
}

pub(crate) struct Code {
    /// Checks a layer that the ridge carries against its biome.
    pub(crate) validate: fn(&RidgeLayer<'_>, &dyn Layer, &Biome<'_>) -> Result<(), Error>,
    pub(crate) is_drawn: fn(&RidgeLayer<'_>, &[&dyn Layer], Tier) -> bool,
    pub(super) fingerprint: fn(&RidgeLayer<'_>, Fingerprint) -> Fingerprint,
}

impl<'a> Carrier<'a> {
    pub(super) const fn new(ridge: &'a RidgeLayer<'a>) -> Self {
        let code = Linked(&Code {
            validate,
            is_drawn,
            fingerprint,
        });
        Self { ridge, code }
    }
}

impl PartialEq for Carrier<'_> {
    fn eq(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|carrier| {
            let (ridge, start) = (carrier.ridge, Fingerprint::from_bits(0));
            (ridge.plane().id(), (carrier.code.fingerprint)(ridge, start))
        });
        own == other
    }
}

fn validate(ridge: &RidgeLayer<'_>, layer: &dyn Layer, biome: &Biome<'_>) -> Result<(), Error> {
    ridge.plane().validate().and_then(|()| ridge.validate())?;
    let is_ridge = |other: &&dyn Layer| {
        other.plane().hangs_like(ridge.plane()) && other.fingerprint() == ridge.fingerprint()
    };
    let rule = if !biome.layers().iter().any(is_ridge) {
        "name a ridge that is one of the biome's layers"
    } else if biome.repeat(layer) != biome.repeat(ridge) {
        "name a ridge that the wrap repeats after no less than a quarter of a stamp"
    } else {
        return Ok(());
    };
    Err(Error::invalid("stand_on", rule))
}

fn is_drawn(ridge: &RidgeLayer<'_>, layers: &[&dyn Layer], tier: Tier) -> bool {
    let mut kept = Biome::new("", layers).order(tier, false);
    kept.any(|index| layers[index].plane().id() == ridge.plane().id())
}

fn fingerprint(ridge: &RidgeLayer<'_>, so_far: Fingerprint) -> Fingerprint {
    let own = ridge.fingerprint().into_iter();
    own.fold(so_far.and(ridge.plane().fingerprint()), Fingerprint::and)
}
