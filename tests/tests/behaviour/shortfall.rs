//! Storage degrades gently: what does not fit is repainted, and no more.

use multiplane_embedded_graphics::{EgRenderer, Surface, format::Rgb565};
use multiplane_tests::pixels_asked;
use multiplane_tests::specimens::{showing, view};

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
