//! Seeded property tests: each property under usual dice, then under dice that go to the limits.

use std::fs;

use multiplane::{MaskQuality, Parallax};
use multiplane_recipe::Recipe;
use multiplane_tests::pictures::assert_same;
use multiplane_tests::properties::{self, Property};
use multiplane_tests::random::{self, for_each_seed};

fn holds(property: Property, seeds: u64, wild: bool) {
    let (mut cases, mut shown) = (0, 0);
    for_each_seed(seeds, |dice, arena| {
        let mut dice = if wild { dice.wild() } else { dice };
        cases += 1;
        shown += u32::from(property(&mut dice, arena));
    });
    assert!(
        shown >= cases / 4,
        "only {shown} of {cases} cases drew anything"
    );
}

macro_rules! properties {
    ($($name:ident: $usual:literal usual, $wild:literal wild;)*) => {$(
        mod $name {
            #[test]
            fn usually() {
                super::holds(super::properties::$name, $usual, false);
            }

            #[test]
            fn at_the_limits() {
                super::holds(super::properties::$name, $wild, true);
            }
        }
    )*};
}

properties! {
    scrolled_equals_fresh: 150 usual, 40 wild;
    any_sequence_equals_fresh: 80 usual, 30 wild;
    simd_equals_scalar: 300 usual, 80 wild;
    strips_equal_whole: 100 usual, 40 wild;
    a_crop_equals_the_larger_view: 300 usual, 150 wild;
    a_replay_equals_direct_drawing: 100 usual, 40 wild;
}

#[test]
fn any_outline_bakes_alike_in_lent_storage_and_on_the_heap() {
    for_each_seed(200, |mut dice, _| {
        let script: Vec<_> = (0..64).flat_map(|_| dice.bits().to_le_bytes()).collect();
        multiplane_tests::fuzz::path(&script);
    });
}

/// What a host has set. Each biome is the recipe with every key, under some edits.
#[derive(Clone)]
struct Host {
    texts: [String; 2],
    mask_side: u32,
    fade: f64,
}

impl Host {
    const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/recipe/tests/fixtures");
    const IDS: [&str; 2] = ["first", "second"];

    /// Registers one of the recipes, unless an edit has spoilt it.
    fn load(&self, nth: usize, backdrop: &mut Parallax<'static>) -> bool {
        let art = |file: &str| fs::read(format!("{}/{file}", Self::FIXTURES)).ok();
        let text = self.texts[nth].replace("every_key", Self::IDS[nth]);
        Recipe::from_memory("keys", text, art).is_ok_and(|it| backdrop.register_owned(it).is_ok())
    }

    fn show(&self, backdrop: &mut Parallax<'static>) {
        let quality = MaskQuality::new().with_largest_side(self.mask_side);
        backdrop.set_mask_quality(quality.unwrap()).unwrap();
        match self.fade {
            0.0 => backdrop.set_biome(Self::IDS[0]).unwrap(),
            fade => backdrop
                .crossfade(Self::IDS[0], Self::IDS[1], fade)
                .unwrap(),
        }
    }

    fn fresh(&self) -> Parallax<'static> {
        let mut backdrop = Parallax::new();
        assert!(self.load(0, &mut backdrop) && self.load(1, &mut backdrop));
        self.show(&mut backdrop);
        backdrop
    }
}

/// Between them, the games edit each line of the recipe that has every key.
#[test]
fn a_kept_renderer_follows_reloads_mask_qualities_and_crossfades() {
    const GAMES: usize = 24;
    let text = fs::read_to_string(format!("{}/keys.toml", Host::FIXTURES)).unwrap();
    let (mut games, mut reloads) = (0.., 0);
    for_each_seed(GAMES as u64, |mut dice, _| {
        let (mut view, rig) = random::panel(&mut dice);
        let mut host = Host {
            texts: [text.clone(), text.clone()],
            mask_side: 16,
            fade: 0.0,
        };
        let (mut backdrop, mut screen) = (host.fresh(), rig.screen());
        screen.draw(&backdrop, &view);
        let first = games.next().unwrap() % GAMES;
        for (at, line) in text.lines().enumerate().skip(first).step_by(GAMES) {
            let Some(edited) = random::edit(&mut dice, line) else {
                continue;
            };
            let (mut next, nth) = (host.clone(), usize::from(host.fade > 0.5));
            let mut lines = Vec::from_iter(host.texts[nth].lines());
            lines[at] = &edited;
            next.texts[nth] = lines.join("\n");
            if next.load(nth, &mut backdrop) {
                (host, reloads) = (next, reloads + 1);
            }
            match dice.int(0..=4) {
                0 => host.mask_side = dice.pick(&[4, 16, 40]),
                1 => host.fade = dice.pick(&[0.0, 0.002, 0.4, 0.7]),
                2 => view = view.with_camera(dice.float(-9.0..=9.0), 3.0).unwrap(),
                _ => {}
            }
            host.show(&mut backdrop);
            let context = format_args!("after `{edited}`, {rig:?}, {view:?}");
            let expected = rig.plain().draw(&host.fresh(), &view);
            assert_same(&expected, &screen.draw(&backdrop, &view), context);
        }
    });
    assert!(reloads > 4 * games.start, "only {reloads} edits were valid");
}
