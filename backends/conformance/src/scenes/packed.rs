//! Masks in baked format 2.

use multiplane::{Layer, MaskQuality, StampLayer};

use super::props::{FLAGS, biome, plane, view};
use crate::session::Scene;

pub(super) fn all() -> Vec<Scene> {
    let hint = "A packed mask has no `texels`. Read it with `unpack`, or do not claim `Feature::PackedMasks`.";
    let scene = Scene::new("stamp_packed", hint, |session| {
        let flags = StampLayer::new(plane("light"), &FLAGS, 48.0, 1.0);
        let artwork = flags.artwork().expect("a layer of stamps has artwork");
        let masks = artwork.bake_packed(MaskQuality::new())?;
        let (layers, masks) = ([&flags as &dyn Layer], [&masks[..]]);
        let biomes = [biome("packed", &layers).with_masks(&masks)];
        let backdrop = session.backdrop(&biomes)?;
        for zoom in [1.0, 0.4, 3.0] {
            session.compare(&backdrop, view()?.with_zoom(zoom)?);
        }
        Ok(())
    });
    vec![scene]
}
