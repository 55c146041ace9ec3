//! Storage degrades gently: what does not fit is repainted, and no more.

use multiplane_embedded_graphics::{EgRenderer, Surface, format::Rgb565};
use multiplane_tests::pixels_asked;
use multiplane_tests::random::for_each_seed;
use multiplane_tests::specimens::{backdrop, showing, view};

const SIZE: [u32; 2] = [160, 120];

#[test]
fn a_little_too_little_costs_a_little_and_says_so() {
    let backdrop = showing(include_str!("../../../examples/recipes/handheld.toml"));
    let layout = EgRenderer::layout(SIZE[0], SIZE[1]);
    let screen = SIZE[0] * SIZE[1];
    // The pixels that are painted on a slow pan's last frame, and the shortfall then.
    let play = |bytes: usize| {
        let (mut storage, mut pixels) = (vec![0; bytes], vec![0; screen as usize]);
        let mut renderer = EgRenderer::with_storage(layout, &mut storage).unwrap();
        let frames = (0..12).map(|x| {
            let surface = Surface::<Rgb565>::new(&mut pixels, SIZE[0], SIZE[1]).unwrap();
            let view = view(SIZE, [x.into(), 0.0], 1.0);
            pixels_asked(&mut renderer.canvas(surface).unwrap(), |canvas| {
                backdrop.draw(canvas, &view)
            })
        });
        (frames.fold(0, |_, last| last), renderer.shortfall())
    };
    let least = layout.min_bytes();
    assert!(play(least).0 > 2 * screen);

    let enough = (least..)
        .step_by(64)
        .find(|&bytes| play(bytes).1 == 0)
        .unwrap();
    let lacking = (enough - least) / 10;
    let (painted, shortfall) = play(enough - lacking);
    assert!(painted < screen / 2, "{painted} pixels");
    assert!(
        (lacking / 3..3 * lacking).contains(&shortfall),
        "{shortfall} for {lacking}"
    );
}

#[test]
fn a_wave_far_wider_than_the_panel_draws_alike_in_any_storage() {
    let backdrop =
        backdrop(&["kind = 'ridge'; height = 20; wave = { amplitude = 512, wavelength = 200 }"]);
    // For its time limit.
    for_each_seed(1, |_, _| {
        for [width, height] in [[64, 64], [96, 64], [84, 48]] {
            let draw = |renderer: &mut EgRenderer<'_>| {
                let mut pixels = vec![0; (width * height) as usize];
                for x in [0.0, 3.0] {
                    let surface = Surface::<Rgb565>::new(&mut pixels, width, height).unwrap();
                    let view = view([width, height], [x, 0.0], 2.0);
                    backdrop
                        .draw(&mut renderer.canvas(surface).unwrap(), &view)
                        .unwrap();
                }
                (pixels, renderer.shortfall() == 0)
            };
            let (expected, _) = draw(&mut EgRenderer::new());
            assert!(expected.contains(&0) && expected.contains(&0xffff));
            let layout = EgRenderer::layout(width, height)
                .with_paint_rows(1)
                .with_effects();
            for (more, scrolls) in [(0, false), (1500, false), (50_000, true)] {
                let mut storage = vec![0; layout.min_bytes() + more];
                let drawn = draw(&mut EgRenderer::with_storage(layout, &mut storage).unwrap());
                assert!(
                    drawn == (expected.clone(), scrolls),
                    "{more} more for {width}x{height}"
                );
            }
        }
    });
}
