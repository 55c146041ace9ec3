//! The `fg` slot over a game's own one-bit frame.

use embedded_graphics::{image::GetPixel, pixelcolor::BinaryColor, prelude::*};
use multiplane::{Parallax, Slot};
use multiplane_embedded_graphics::{PackedFrame, Strip, format::Gray8};

use crate::rig::*;

const STRIDE: usize = 22;

/// The pixels of a frame of 120 rows that held `bytes`, before and after `fg` is drawn over it.
fn over(
    backdrop: &Parallax<'_>,
    bytes: &mut [u8],
    width: u32,
    is_inverted: bool,
) -> [Vec<bool>; 2] {
    let view = view([width, 120], [40.0, 10.0]);
    let mut frame = PackedFrame::<BinaryColor>::new(bytes, width, 120, STRIDE).unwrap();
    if is_inverted {
        frame = frame.inverted();
    }
    let read = |frame: &PackedFrame<'_, BinaryColor>| {
        let points = frame.bounding_box().points();
        points.map(|at| frame.pixel(at).unwrap().is_on()).collect()
    };
    let (before, mut pixels) = (read(&frame), vec![0x77; width as usize * 7]);
    renderer(&view, 3)
        .draw_over(&mut Strip::new(&mut pixels), &mut frame, |canvas| {
            backdrop.draw_slot(canvas, Slot::Fg, &view)
        })
        .unwrap();
    [before, read(&frame)]
}

#[test]
fn the_games_bits_are_kept_but_where_the_slot_covers_them() {
    let backdrop = backdrop(
        "id = 'slabs'\n\
         [[family]]\nid = 'slab'\nbase_density = 1\nsize = [30, 50]\nvariants = ['M0 10 H100 V90 H0 Z']\n\
         [[layer]]\nid = 'slabs'\nkind = 'stamp'\nslot = 'fg'\nparallax = 1\nfamily = 'slab'\n\
         tile_size = 60\ndensity = 1\ntint = '#fff'\nopacity = 1",
    );
    for (width, is_inverted) in [(160, false), (160, true), (157, false), (157, true)] {
        let noise: Vec<_> = (0..STRIDE * 120)
            .map(|at| ((at * at * 2_654_435) >> 9) as u8)
            .collect();
        let mut bytes = noise.clone();
        let [before, after] = over(&backdrop, &mut bytes, width, is_inverted);
        let coverage = fresh::<Gray8>(&backdrop, &view([width, 120], [40.0, 10.0]));
        for level in [0, 255] {
            assert!(coverage.iter().filter(|&&covered| covered == level).count() > 2000);
        }
        for (at, covered) in coverage.into_iter().enumerate() {
            match covered {
                0 => assert_eq!(after[at], before[at]),
                255 => assert!(after[at]),
                _ => assert!(after[at] >= before[at]),
            }
        }
        let padding = |row: &[u8]| {
            (
                row[19] & (u8::MAX >> 1 >> (width - 153)),
                row[20..].to_vec(),
            )
        };
        assert!(
            bytes
                .chunks(STRIDE)
                .map(padding)
                .eq(noise.chunks(STRIDE).map(padding))
        );
    }
}

#[test]
fn a_veil_dims_the_games_own_half_tones_in_proportion() {
    let patterns = [
        [0xff; 2],
        [0x55, 0xaa],
        [0xaa, 0x55],
        [0x00, 0xaa],
        [0xff, 0x00],
    ];
    for (pattern, opacity) in patterns
        .into_iter()
        .flat_map(|rows| [(rows, 0.25), (rows, 0.5)])
    {
        let veil = veil(0, "#000", opacity).replace("'mid'", "'fg'");
        let backdrop = backdrop(&format!("id = 'veiled'\n{veil}"));
        let mut bytes: Vec<_> = (0..STRIDE * 120)
            .map(|at| pattern[at / STRIDE % 2])
            .collect();
        let [before, after] = over(&backdrop, &mut bytes, 160, false)
            .map(|dots| dots.into_iter().filter(|&lit| lit).count() as f64);
        let left = after / before;
        assert!(
            (left - (1.0 - opacity)).abs() <= 0.025,
            "{left} of {pattern:02x?} is left"
        );
    }
}
