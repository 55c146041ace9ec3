//! Lent storage buys speed, and never changes the picture.

use multiplane::{ErrorKind, MaskQuality, Parallax, Tier};
use multiplane_embedded_graphics::{EgRenderer, format::Rgb565};
use multiplane_recipe::Recipe;

use crate::rig::*;

#[test]
fn too_little_says_how_much_is_needed() {
    let layout = EgRenderer::layout(240, 240);
    let mut storage = vec![0; layout.min_bytes() + 3];
    let error = EgRenderer::with_storage(layout, &mut storage[..100]).unwrap_err();
    assert!(
        matches!(*error.kind(), ErrorKind::Storage { needed, .. } if needed == layout.min_bytes())
    );

    // That much is enough, wherever it starts.
    let (backdrop, view) = (backdrop(HANDHELD), view([240, 240], [0.0; 2]));
    for start in 0..4 {
        let mut renderer =
            EgRenderer::with_storage(layout, &mut storage[start..][..layout.min_bytes()]).unwrap();
        assert!(
            whole::<Rgb565>(&mut renderer, &backdrop, &view) == fresh::<Rgb565>(&backdrop, &view)
        );
    }
}

#[test]
fn any_amount_draws_the_same_frames_as_layers_outgrow_it() {
    let backdrop = backdrop(HANDHELD);
    let views = (0..40)
        .map(|step| f64::from(step) * 0.3)
        .map(|t| view([96, 80], [t.cos() * 90.0 + t * 25.0, t.sin() * 60.0]));
    let frames: Vec<_> = views
        .map(|view| (view, fresh::<Rgb565>(&backdrop, &view)))
        .collect();
    let layout = layout(&frames[0].0);
    let mut counts = Vec::new();
    for spare in (0..6000).step_by(150) {
        let mut storage = vec![0xa5; layout.min_bytes() + spare];
        let mut renderer = EgRenderer::with_storage(layout, &mut storage).unwrap();
        for (view, expected) in &frames {
            assert!(
                whole::<Rgb565>(&mut renderer, &backdrop, view) == *expected,
                "{spare} spare bytes, at {view:?}"
            );
        }
        counts.push(renderer.buffer_count());
    }
    assert!(
        (0..=3).all(|count| counts.contains(&count)),
        "layers kept: {counts:?}"
    );
    assert_eq!((counts[0], counts.last()), (0, Some(&3)));
}

#[test]
fn what_the_layout_asks_for_lets_every_layer_scroll() {
    for mut backdrop in every_backdrop() {
        for tier in [Tier::Low, Tier::High] {
            backdrop.set_perf_tier(tier);
            let view = view([240, 240], [400.0, 100.0]);
            let mut storage =
                vec![0; layout(&view).bytes_for(backdrop.active_biome().unwrap(), tier)];
            let mut asked = EgRenderer::with_storage(layout(&view), &mut storage).unwrap();
            let mut plenty = renderer(&view, 200);
            whole::<Rgb565>(&mut asked, &backdrop, &view);
            whole::<Rgb565>(&mut plenty, &backdrop, &view);
            assert_eq!(
                asked.buffer_count(),
                plenty.buffer_count(),
                "{:?}",
                backdrop.active_biome_id()
            );
        }
    }
}

#[test]
fn a_layer_that_has_scrolled_far_is_as_compact_as_a_fresh_one() {
    for backdrop in every_backdrop() {
        for step in [[1.0, 0.0], [-1.0, 0.0], [-3.0, 0.1]] {
            let at = |frame: u32| view([96, 48], step.map(|step| step * f64::from(frame)));
            let (mut scrolled, mut new) = (renderer(&at(0), 100), renderer(&at(0), 100));
            let scratch = new.buffer_bytes();
            (0..=200).for_each(|frame| drop(whole::<Rgb565>(&mut scrolled, &backdrop, &at(frame))));
            whole::<Rgb565>(&mut new, &backdrop, &at(200));
            let [scrolled, new] = [scrolled, new].map(|renderer| renderer.buffer_bytes() - scratch);
            assert!(
                scrolled <= new + new / 4,
                "{:?} by {step:?}: {scrolled} bytes, not {new}",
                backdrop.active_biome_id()
            );
        }
    }
}

#[test]
fn masks_can_be_baked_at_start_up_into_lent_storage() {
    let recipe = Recipe::parse(HANDHELD).unwrap();
    let mut masks = vec![0xa5; recipe.biome().storage_needed(MaskQuality::new()).unwrap()];
    for short_by in [1, 0] {
        let mut lent = Parallax::with_storage(&mut masks[short_by..]);
        lent.register(recipe.biome()).unwrap();
        assert_eq!(lent.set_biome("handheld").is_ok(), short_by == 0);
        let view = view([240, 240], [0.0; 2]);
        assert_eq!(
            fresh::<Rgb565>(&lent, &view) == fresh::<Rgb565>(&backdrop(HANDHELD), &view),
            short_by == 0
        );
    }
}
