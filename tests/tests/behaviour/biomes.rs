//! The built-in biomes and families.

use multiplane::{
    Biome, Color, LandmarkLayer, Layer, Parallax, Plane, Slot, Tier, Tint, View, biomes, families,
};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{Difference, flat, light, pixel};
use multiplane_tests::specimens::{built_in, view};

/// The screen that a biome is composed for. All but `pocket`'s is made `scale` times as large.
fn screen(id: &str, x: f64, scale: f64) -> View {
    match id {
        "pocket" => view([128, 64], [x, 0.0], 1.0),
        _ => view(
            [1920.0, 1080.0].map(|side| (side * scale) as u32),
            [x, 0.0],
            scale,
        ),
    }
}

#[test]
fn each_biome_uses_every_slot_and_only_portable_blends() {
    for biome in biomes::ALL {
        biome.validate().unwrap();
        let planes = || biome.layers().iter().map(|layer| layer.plane());
        for slot in Slot::ALL {
            // At one bit, whatever passes before a sprite breaks it up.
            let is_wanted = (biome.id(), slot) != ("pocket", Slot::Fg);
            let is_used = planes().any(|plane| plane.slot() == slot);
            assert_eq!(is_used, is_wanted, "{}: {slot:?}", biome.id());
        }
        assert!(
            planes().all(|plane| plane.composite().is_portable()),
            "{}",
            biome.id()
        );
    }
}

#[test]
fn each_biome_has_a_night_and_a_low_tier_that_is_the_same_place() {
    for id in biomes::ALL.iter().map(|biome| biome.id()) {
        let (mut backdrop, view) = (built_in(id), screen(id, 0.0, 0.2));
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
            // `pocket` has only a few stars to lose.
            let least = if id == "pocket" { 0.0 } else { 1.0 };
            assert!(
                (least..25.0).contains(&change),
                "{id}: the low tier differs by {change}"
            );
        }
    }
}

#[test]
fn foregrounds_leave_room_to_play() {
    for id in biomes::ALL.iter().map(|biome| biome.id()) {
        let (backdrop, view) = (built_in(id), screen(id, 700.0, 1.0));
        let size = [view.width(), view.height()];
        let draw = |canvas: &mut dyn multiplane::Canvas2d| {
            backdrop
                .draw_slots(canvas, &[Slot::Near, Slot::Fg], &view)
                .unwrap()
        };
        let picture = Rig::SKIA.screen().draw_over(flat(size, [0; 4]), &draw);
        let hidden = picture
            .pixels()
            .iter()
            .map(|pixel| f64::from(pixel[3]) / 255.0)
            .sum::<f64>();
        assert!(
            hidden > 0.0 && hidden < 0.03 * f64::from(size[0] * size[1]),
            "{id}"
        );
    }
}

#[test]
fn each_landscape_has_four_palettes_and_moves_while_the_camera_stands_still() {
    for id in ["alpine_lake", "canyon", "harbor", "neon_city", "ascent"] {
        let (mut backdrop, view) = (built_in(id), screen(id, 0.0, 1.0 / 3.0));
        let mut pictures = Vec::from_iter(["day", "dusk", "night", "ink"].map(|palette| {
            backdrop.set_palette(palette).unwrap();
            Rig::SKIA.draw(&backdrop, &view)
        }));
        pictures.dedup();
        assert_eq!(pictures.len(), 4, "{id}");

        backdrop.set_palette("default").unwrap();
        for (tier, least) in [(Tier::High, 3000), (Tier::Low, 100)] {
            backdrop.set_perf_tier(tier);
            let [now, later] =
                [0.0, 0.5].map(|time| Rig::SKIA.draw(&backdrop, &view.with_time(time).unwrap()));
            let pairs = now.pixels().iter().zip(later.pixels());
            let moved = pairs.filter(|(a, b)| a[1].abs_diff(b[1]) > 2).count();
            assert!(moved > least, "{id}, {tier}: {moved} pixels");
        }
    }
}

#[test]
fn ascent_changes_all_the_way_up_and_ends_in_a_dark_sky() {
    let backdrop = built_in("ascent");
    let pictures = [0.0, -5000.0, -11_000.0, -15_000.0, -20_000.0]
        .map(|y| Rig::SKIA.draw(&backdrop, &view([122, 216], [0.0, y], 0.2)));
    for pair in pictures.windows(2) {
        let change = Difference::between(&pair[0], &pair[1]).mean;
        assert!(change > 20.0, "{change}");
    }
    assert!(light(&pictures[4]) < 0.6 * light(&pictures[2]));
}

#[test]
fn pocket_needs_no_dither_and_leaves_a_clear_band_for_sprites() {
    let mut backdrop = built_in("pocket");
    backdrop.set_palette("ink").unwrap();
    for step in 0..150 {
        let view = screen("pocket", f64::from(step) * 133.3, 1.0).with_seed(step % 3);
        let picture = Rig::SKIA.draw(&backdrop, &view);
        for (x, y) in (0..128).flat_map(|x| (0..64).map(move |y| (x, y))) {
            let tones: &[u8] = if (46..59).contains(&y) {
                &[0]
            } else {
                &[0, 255]
            };
            let [tone, ..] = pixel(&picture, x, y);
            assert!(tones.contains(&tone), "{tone} at ({x}, {y}) of view {step}");
        }
    }
}

#[test]
fn each_family_has_six_or_more_variants_that_differ_at_48_pixels() {
    // A family of one is for a landmark.
    for family in families::ALL.iter().filter(|it| it.variant_count() > 1) {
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
