//! The built-in biomes and families.

use multiplane::{
    Biome, Color, LandmarkLayer, Layer, Parallax, Plane, Slot, Tier, Tint, biomes, families,
};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{Difference, flat, light};
use multiplane_tests::specimens::{built_in, view};

#[test]
fn each_biome_uses_every_slot_and_only_portable_blends() {
    for biome in biomes::ALL {
        biome.validate().unwrap();
        let planes = || biome.layers().iter().map(|layer| layer.plane());
        assert!(
            Slot::ALL
                .into_iter()
                .all(|slot| planes().any(|plane| plane.slot() == slot)),
            "{}",
            biome.id()
        );
        assert!(
            planes().all(|plane| plane.composite().is_portable()),
            "{}",
            biome.id()
        );
    }
}

#[test]
fn each_biome_has_a_night_and_a_low_tier_that_is_the_same_place() {
    let view = view([384, 216], [0.0; 2], 0.2);
    for id in biomes::ALL.iter().map(|biome| biome.id()) {
        let mut backdrop = built_in(id);
        let [high, low] = [Tier::High, Tier::Low].map(|tier| {
            backdrop.set_perf_tier(tier);
            ["default", "night"].map(|palette| {
                backdrop.set_palette(palette).unwrap();
                Rig::SKIA.draw(&backdrop, &view)
            })
        });
        // Each comparison changes one thing: the palette, or the tier.
        for [day, night] in [&high, &low] {
            let share = light(night) / light(day);
            assert!(
                (0.1..0.85).contains(&share),
                "{id}: night has {share} of the light"
            );
        }
        for (high, low) in high.iter().zip(&low) {
            let change = Difference::between(high, low).mean;
            assert!(
                (1.0..25.0).contains(&change),
                "{id}: the low tier differs by {change}"
            );
        }
    }
}

#[test]
fn foregrounds_leave_room_to_play() {
    for id in biomes::ALL.iter().map(|biome| biome.id()) {
        let (backdrop, view) = (built_in(id), view([1920, 1080], [700.0, 0.0], 1.0));
        let draw = |canvas: &mut dyn multiplane::Canvas2d| {
            backdrop
                .draw_slots(canvas, &[Slot::Near, Slot::Fg], &view)
                .unwrap()
        };
        let picture = Rig::SKIA
            .screen()
            .draw_over(flat([1920, 1080], [0; 4]), &draw);
        let hidden = picture
            .pixels()
            .iter()
            .map(|pixel| f64::from(pixel[3]) / 255.0)
            .sum::<f64>();
        assert!(hidden > 0.0 && hidden < 0.03 * 1920.0 * 1080.0, "{id}");
    }
}

#[test]
fn each_family_has_six_or_more_variants_that_differ_at_48_pixels() {
    for family in families::ALL {
        let mut pictures = Vec::new();
        for variant in 0..family.variant_count() {
            let plane = Plane::new("one", Slot::Mid, 1.0, Tint::Color(Color::hex(0xffffff)));
            let layer = LandmarkLayer::new(plane, family)
                .with_variant(variant)
                .with_size(48.0);
            let layers: [&dyn Layer; 1] = [&layer];
            let biome = Biome::new("one", &layers);
            let mut backdrop = Parallax::new();
            backdrop.register(&biome).unwrap();
            backdrop.set_biome("one").unwrap();
            pictures.push(Rig::SKIA.draw(&backdrop, &view([48, 48], [0.0; 2], 1.0)));
        }
        pictures.sort_by(|a, b| a.bytes().cmp(b.bytes()));
        pictures.dedup();
        assert!(pictures.len() >= 6, "{}", family.id());
    }
}
