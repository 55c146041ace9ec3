//! A 400 x 240 one-bit panel whose rows are 52 bytes apart.

use embedded_graphics::{image::GetPixel, pixelcolor::BinaryColor, prelude::*};
use multiplane::{Motion, Parallax, View};
use multiplane_embedded_graphics::{EgRenderer, PackedFrame, Strip, format::Gray8};

use crate::rig::*;

const PANEL: [u32; 2] = [400, 240];
const STRIDE: usize = 52;

fn lit(renderer: &mut EgRenderer<'_>, backdrop: &Parallax<'_>, view: &View) -> Vec<bool> {
    let (mut bytes, mut pixels) = (vec![0x5a; STRIDE * 240], [0; 400 * 16]);
    let mut frame = PackedFrame::<BinaryColor>::new(&mut bytes, 400, 240, STRIDE).unwrap();
    let mut strip = Strip::<Gray8>::new(&mut pixels);
    renderer
        .draw_strips(&mut strip, &mut frame, |canvas| backdrop.draw(canvas, view))
        .unwrap();
    assert!(
        bytes.chunks(STRIDE).all(|row| row[50..] == [0x5a; 2]),
        "the padding changed"
    );
    (0..400 * 240)
        .map(|at| bytes[at / 400 * STRIDE + at % 400 / 8] << (at % 8) >= 0x80)
        .collect()
}

#[test]
fn no_pixel_inside_a_moving_shape_toggles() {
    let backdrop = backdrop(
        "id = 'slabs'\nsky = '#fff'\n\
         [[family]]\nid = 'slab'\nbase_density = 1\nsize = [60, 110]\nvariants = ['M0 10 H100 V90 H0 Z']\n\
         [[layer]]\nid = 'slabs'\nkind = 'stamp'\nslot = 'mid'\nparallax = 1\nfamily = 'slab'\n\
         tile_size = 130\ndensity = 1\ntint = '#000'\nopacity = 0.5",
    );
    for motion in [Motion::Snapped, Motion::Smooth] {
        let at = |step: u32| view(PANEL, [step.into(), f64::from(step / 2)]).with_motion(motion);
        let mut renderer = renderer(&at(0), 1);
        let frames: Vec<_> = (0..6)
            .map(|step| {
                (
                    desktop(&backdrop, &at(step)),
                    lit(&mut renderer, &backdrop, &at(step)),
                )
            })
            .collect();
        for ((was, before), (is, after)) in frames.iter().zip(&frames[1..]) {
            let inside: Vec<_> = (0..was.len())
                .filter(|&at| was[at][0].max(is[at][0]) <= 128)
                .collect();
            assert!(inside.len() > 10_000);
            assert!(inside.iter().all(|&at| before[at] == after[at]));
            let white = inside.iter().filter(|&&at| after[at]).count() as f64 / inside.len() as f64;
            assert!(
                (white - 0.5).abs() < 0.02,
                "{white} of a half-tone is white"
            );
        }
    }
}

#[test]
fn blocks_of_dots_keep_the_desktops_tones() {
    let view = view(PANEL, [150.0, 20.0]);
    for backdrop in every_backdrop() {
        let dots = lit(&mut renderer(&view, 0), &backdrop, &view);
        assert_keeps_the_tone(&backdrop, &view, &dots);
    }
}

#[test]
fn a_packed_frame_holds_what_any_other_display_is_sent() {
    let backdrop = backdrop(HANDHELD);
    for (width, is_inverted) in [(400, false), (131, false), (131, true), (5, true)] {
        let view = view([width, 60], [150.0, 20.0]);
        let mut renderer = renderer(&view, 3);
        let dots = in_strips::<Gray8, BinaryColor>(&mut renderer, &backdrop, &view, 60);

        let (mut bytes, mut pixels) = ([0x5a; STRIDE * 60], [0; 400 * 7]);
        let mut frame = PackedFrame::new(&mut bytes, width, 60, STRIDE).unwrap();
        if is_inverted {
            frame = frame.inverted();
        }
        let mut strip = Strip::<Gray8>::new(&mut pixels);
        renderer
            .draw_strips(&mut strip, &mut frame, |canvas| {
                backdrop.draw(canvas, &view)
            })
            .unwrap();

        let mut expected = [0x5a; STRIDE * 60];
        for (at, dot) in frame.bounding_box().points().zip(dots) {
            assert_eq!(frame.pixel(at), Some(dot));
            let (byte, bit) = (
                at.y as usize * STRIDE + at.x as usize / 8,
                0x80 >> (at.x % 8),
            );
            expected[byte] &= !bit;
            expected[byte] |= bit * u8::from(dot.is_on() != is_inverted);
        }
        assert_eq!(bytes, expected);
    }
}

#[test]
fn a_frame_that_does_not_fit_its_bytes_is_refused() {
    let mut bytes = [0; STRIDE * 240];
    let mut error = |length: usize, stride| {
        PackedFrame::<BinaryColor>::new(&mut bytes[..length], 400, 240, stride)
            .unwrap_err()
            .to_string()
    };
    assert!(error(1000, STRIDE).contains("12478 bytes"));
    assert!(error(STRIDE * 240, 49).contains("stride"));
}
