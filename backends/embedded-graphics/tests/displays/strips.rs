//! Strips against a framebuffer.

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle};
use multiplane::{Error, ErrorKind, Motion, Parallax, Slot, View};
use multiplane_embedded_graphics::{EgCanvas, Strip, StripError, Surface, format};

use crate::rig::*;

#[test]
fn strips_of_any_height_give_the_same_bytes() {
    for backdrop in every_backdrop() {
        for motion in [Motion::Snapped, Motion::Smooth] {
            let view = view([75, 240], [130.3, 10.6]).with_motion(motion);
            let colors = fresh::<format::Rgb565>(&backdrop, &view);
            let dots = in_strips::<format::Gray8, BinaryColor>(
                &mut renderer(&view, 0),
                &backdrop,
                &view,
                240,
            );
            for (rows, layers) in [1, 7, 16, 240]
                .into_iter()
                .flat_map(|rows| [(rows, 0), (rows, 16)])
            {
                let case = format!(
                    "{:?} in {rows} rows, keeping {layers}",
                    backdrop.active_biome_id()
                );
                let mut renderer = renderer(&view, layers);
                let sent =
                    in_strips::<format::Rgb565, Rgb565>(&mut renderer, &backdrop, &view, rows);
                assert!(
                    sent.into_iter()
                        .map(Rgb565::into_storage)
                        .eq(colors.iter().copied()),
                    "{case}"
                );
                assert!(
                    in_strips::<format::Gray8, BinaryColor>(&mut renderer, &backdrop, &view, rows)
                        == dots,
                    "{case}"
                );
            }
        }
    }
}

/// A game's frame: a wall behind every layer but the first, and a ball before them.
fn game(
    canvas: &mut EgCanvas<'_, '_, format::Rgb565>,
    backdrop: &Parallax<'_>,
    view: &View,
) -> Result<(), Error> {
    backdrop.draw_slot(canvas, Slot::Back, view)?;
    let Ok(()) = canvas.target().fill_solid(
        &Rectangle::new(Point::new(-5, 11), Size::new(70, 200)),
        Rgb565::GREEN,
    );
    backdrop.draw_slots(canvas, &[Slot::Mid, Slot::Near], view)?;
    let ball =
        Circle::new(Point::new(80, 5), 30).into_styled(PrimitiveStyle::with_fill(Rgb565::RED));
    let Ok(()) = ball.draw(&mut canvas.target());
    backdrop.draw_slot(canvas, Slot::Fg, view)
}

#[test]
fn the_host_draws_between_slots_in_each_strip() {
    // With nothing in the back slot, the host is the first to draw over the sky.
    for recipe in [
        HANDHELD,
        &HANDHELD.replace("slot = \"back\"", "slot = \"mid\""),
    ] {
        let (backdrop, view) = (backdrop(recipe), view([100, 120], [0.0; 2]));
        let mut whole = vec![0; 100 * 120];
        let surface = Surface::new(&mut whole, 100, 120).unwrap();
        game(
            &mut renderer(&view, 0).canvas(surface).unwrap(),
            &backdrop,
            &view,
        )
        .unwrap();
        assert_eq!(whole[20 * 100 + 95], Rgb565::RED.into_storage());
        let wall = whole
            .iter()
            .filter(|&&pixel| pixel == Rgb565::GREEN.into_storage())
            .count();
        assert!(
            (1000..65 * 109).contains(&wall),
            "{wall} pixels of the wall show"
        );

        let (mut panel, mut pixels) = (Panel::<Rgb565>::new(&view), [0; 100 * 7]);
        renderer(&view, 3)
            .draw_strips(&mut Strip::new(&mut pixels), &mut panel, |canvas| {
                game(canvas, &backdrop, &view)
            })
            .unwrap();
        assert!(
            panel
                .colors()
                .into_iter()
                .map(Rgb565::into_storage)
                .eq(whole)
        );
    }
}

#[test]
fn what_no_sky_hides_is_black_whatever_the_strip_held() {
    let skies = [
        "",
        "sky = '#f008'",
        "sky = '#f00'",
        "sky = ['#f00', '#0f0', '#00f']",
    ];
    // A view that is smaller than the panel leaves some of it bare.
    let sizes = [[20, 20], [19, 20], [20, 9], [30, 30]];
    let panel_view = view([20, 20], [0.0; 2]);
    for (sky, size) in skies
        .into_iter()
        .flat_map(|sky| sizes.map(|size| (sky, size)))
    {
        let backdrop = backdrop(&format!("id = 'bare'\n{sky}\n{}", veil(0, "#fff", 0.2)));
        let view = view(size, [0.0; 2]);
        let draw = |canvas: &mut EgCanvas<'_, '_, format::Rgb565>| backdrop.draw(canvas, &view);
        let (mut renderer, mut whole) = (renderer(&panel_view, 0), [0; 400]);
        let surface = Surface::new(&mut whole, 20, 20).unwrap();
        draw(&mut renderer.canvas(surface).unwrap()).unwrap();

        let (mut panel, mut pixels) = (Panel::<Rgb565>::new(&panel_view), [0xabcd; 20 * 7]);
        let mut strip = Strip::new(&mut pixels);
        renderer.draw_strips(&mut strip, &mut panel, draw).unwrap();
        let sent = panel.colors().into_iter().map(Rgb565::into_storage);
        assert!(sent.eq(whole), "{sky} in {size:?}");
    }
}

#[test]
fn a_strip_shorter_than_a_row_says_what_it_needs() {
    let view = view([240, 240], [0.0; 2]);
    let (mut panel, mut pixels) = (Panel::<Rgb565>::new(&view), [0; 239]);
    let mut strip = Strip::<format::Rgb565>::new(&mut pixels);
    let outcome = renderer(&view, 0).draw_strips(&mut strip, &mut panel, |_| Ok(()));
    let Err(StripError::Backdrop(error)) = outcome else {
        panic!("{outcome:?}")
    };
    assert!(matches!(
        error.kind(),
        ErrorKind::Storage { needed: 480, .. }
    ));
}

#[test]
fn a_blend_mode_that_is_lacking_is_reported_after_a_whole_frame() {
    let backdrop = backdrop(&format!(
        "id = 'odd'\nsky = '#00f'\n{}composite = 'overlay'",
        veil(0, "#fff", 1.0)
    ));
    let view = view([16, 16], [0.0; 2]);
    let (mut panel, mut pixels) = (Panel::<Rgb565>::new(&view), [0; 16 * 4]);
    let mut strip = Strip::<format::Rgb565>::new(&mut pixels);
    let outcome = renderer(&view, 1).draw_strips(&mut strip, &mut panel, |canvas| {
        backdrop.draw(canvas, &view)
    });
    assert!(outcome.unwrap_err().to_string().contains("overlay"));
    assert_eq!(panel.colors(), [Rgb565::BLUE; 256]);
}
