//! Dithering to a table of colours.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use multiplane_embedded_graphics::{ColorTable, format::Dither};

fn block(table: &mut ColorTable<'_>, color: Rgb888) -> [u8; 16] {
    std::array::from_fn(|at| table.index(color, Dither::at(at as i32 % 4, at as i32 / 4)))
}

fn scattered(count: u32) -> impl Iterator<Item = Rgb888> {
    (0..count).map(|index| {
        let [r, g, b, _] = index.wrapping_mul(2_246_822_519).to_be_bytes();
        Rgb888::new(r, g, b)
    })
}

#[test]
fn a_colour_of_the_table_is_shown_as_it_is() {
    for count in [1, 16, 256] {
        let colors: Vec<_> = scattered(count).collect();
        let mut table = ColorTable::new(&colors).unwrap();
        for (index, &color) in colors.iter().enumerate() {
            assert_eq!(block(&mut table, color), [index as u8; 16]);
        }
    }
}

#[test]
fn a_block_keeps_the_mean_whatever_was_asked_before() {
    let corner = |index: u8| {
        Rgb888::new(
            (index & 1) * 255,
            (index >> 1 & 1) * 255,
            (index >> 2) * 255,
        )
    };
    let colors: Vec<_> = (0..8).map(corner).collect();
    let mut table = ColorTable::new(&colors).unwrap();
    for color in scattered(700).chain(scattered(700)) {
        let indices = block(&mut table, color);
        assert_eq!(
            indices,
            block(&mut ColorTable::new(&colors).unwrap(), color)
        );
        for channel in [Rgb888::r, Rgb888::g, Rgb888::b] {
            let sum: u32 = indices
                .map(|index| u32::from(channel(&corner(index))))
                .iter()
                .sum();
            assert!(
                sum.abs_diff(16 * u32::from(channel(&color))) <= 128,
                "{color:?}"
            );
        }
    }
}

#[test]
fn half_of_each_of_two_colours_is_a_chequerboard() {
    let mut table = ColorTable::new(&[Rgb888::WHITE, Rgb888::BLACK]).unwrap();
    let indices = block(&mut table, Rgb888::new(128, 128, 128));
    assert_eq!(indices, [1, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0, 1]);
}

#[test]
fn an_empty_table_and_one_too_long_are_refused() {
    for count in [0, 257] {
        let error = ColorTable::new(&vec![Rgb888::RED; count]).unwrap_err();
        assert!(error.to_string().contains("1 to 256 colours"));
    }
}
