use crate::linked::Linked;
use crate::{Fingerprint, Layer};

/// The layer that another stands on. See [`Layer::carrier`].
#[derive(Clone, Copy, Debug)]
pub struct Carrier<'a> {
    pub(crate) layer: &'a dyn Layer,
    pub(crate) ops: Linked<CarrierOps>,
}

pub(crate) struct CarrierOps {
    /// A digest of all that a layer on top of this one relies on.
    pub(crate) digest: fn(&dyn Layer) -> Fingerprint,
    /// Whether it is one of those `layers` whose bits are set.
    pub(crate) is_among: fn(&dyn Layer, layers: &[&dyn Layer], u64) -> bool,
}

impl<'a> Carrier<'a> {
    /// Names a layer of the same biome.
    pub const fn new(layer: &'a dyn Layer) -> Self {
        let ops = Linked(&CarrierOps {
            digest,
            is_among: |carrier, layers, bits| {
                let mut layers = layers.iter().enumerate();
                layers.any(|(at, &layer)| bits >> at & 1 == 1 && digest(layer) == digest(carrier))
            },
        });
        Self { layer, ops }
    }

    /// That layer.
    pub const fn layer(&self) -> &'a dyn Layer {
        self.layer
    }
}

fn digest(layer: &dyn Layer) -> Fingerprint {
    let placement = layer.plane().placement();
    layer.identity().map_or(placement, |own| placement.and(own))
}
