//! Dithering to a display's own list of colours.

use core::fmt;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use multiplane::Error;

use crate::format::{Dither, Gray8, PixelFormat};

/// Indices whose colours average to a given one, darkest first: one for each place in the dither.
type DitherPattern = [u8; 16];

/// The colours of an indexed display, such as a palette of 16, or the inks of colour e-paper.
///
/// Any other colour is shown as a mix of these, in a pattern that is fixed to the screen. One that
/// is in the table is shown as it is. The mixes that were last worked out are kept, in 2.5 KiB, so
/// keep the table from frame to frame.
///
/// ```
/// use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
/// use multiplane_embedded_graphics::{ColorTable, format::Dither};
///
/// let mut table = ColorTable::new(&[Rgb888::BLACK, Rgb888::WHITE, Rgb888::RED])?;
/// let pink = Rgb888::new(255, 128, 128);
/// assert_eq!([0, 1].map(|x| table.index(pink, Dither::at(x, 0))), [2, 1]);
/// # Ok::<(), multiplane::Error>(())
/// ```
pub struct ColorTable<'a> {
    colors: &'a [Rgb888],
    /// A cache, indexed by a colour's hash. No colour is stored as `u32::MAX`.
    mixes: [(u32, DitherPattern); 128],
}

impl<'a> ColorTable<'a> {
    /// A table in which each of `colors` has its position as its index.
    ///
    /// # Errors
    /// If there are none, or more than 256.
    pub fn new(colors: &'a [Rgb888]) -> Result<Self, Error> {
        if !(1..=256).contains(&colors.len()) {
            return Err(Error::invalid("a colour table", "hold 1 to 256 colours"));
        }
        Ok(Self {
            colors,
            mixes: [(u32::MAX, [0; _]); _],
        })
    }

    /// The index that shows `color`, at a place on the screen that has this `dither`.
    #[inline]
    pub fn index(&mut self, color: Rgb888, dither: Dither) -> u8 {
        let key = color.into_storage();
        let kept = &mut self.mixes[(key.wrapping_mul(0x9e37_79b5) >> 25) as usize];
        if kept.0 != key {
            *kept = (key, mix(self.colors, color));
        }
        kept.1[usize::from(dither.threshold() / 16)]
    }
}

/// Each choice is the colour that best makes up for the errors of those before it.
#[inline(never)]
fn mix(colors: &[Rgb888], wanted: Rgb888) -> DitherPattern {
    let luma = |index: u8| {
        let color = colors[usize::from(index)];
        Gray8::pack([color.r(), color.g(), color.b(), 255], Dither::NONE)
    };
    let (mut mix, mut owed) = (DitherPattern::default(), [0; 3]);
    for count in 0..mix.len() {
        let aim = core::array::from_fn(|c| owed[c] + channels(wanted)[c]);
        let index = nearest(colors, aim);
        owed = difference(aim, colors[usize::from(index)]);
        let mut at = count;
        while at > 0 && (luma(mix[at - 1]), mix[at - 1]) > (luma(index), index) {
            mix[at] = mix[at - 1];
            at -= 1;
        }
        mix[at] = index;
    }
    mix
}

fn nearest(colors: &[Rgb888], aim: [i32; 3]) -> u8 {
    let distance = |color| {
        let [r, g, b] = difference(aim, color);
        3 * r * r + 4 * g * g + 2 * b * b
    };
    let nearest = (0..colors.len()).min_by_key(|&index| distance(colors[index]));
    nearest.unwrap_or(0) as u8
}

fn difference(aim: [i32; 3], color: Rgb888) -> [i32; 3] {
    core::array::from_fn(|c| aim[c] - channels(color)[c])
}

fn channels(color: Rgb888) -> [i32; 3] {
    [color.r(), color.g(), color.b()].map(i32::from)
}

impl fmt::Debug for ColorTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ColorTable").field(&self.colors).finish()
    }
}
