use core::fmt;
use core::str::FromStr;

use super::Share;
use crate::Error;

/// An sRGB colour with straight (not premultiplied) alpha.
///
/// ```
/// use multiplane::Color;
///
/// assert_eq!("#F80".parse(), Ok(Color::hex(0xff8800)));
/// assert_eq!("#f808".parse(), Ok(Color::rgba(255, 136, 0, 136)));
/// assert_eq!(Color::rgba(1, 2, 3, 4).to_string(), "#01020304");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha: 255 is opaque.
    pub a: u8,
}

impl Color {
    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with alpha.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour written as `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// The same colour with another alpha.
    #[must_use]
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// Red, green, blue and alpha, in that order.
    pub const fn to_array(self) -> [u8; 4] {
        [self.r, self.g, self.b, self.a]
    }

    /// The colour `amount` of the way to another, from 0 to 1, as palettes are blended.
    ///
    /// ```
    /// use multiplane::Color;
    ///
    /// assert_eq!(Color::hex(0x000000).mix(Color::hex(0x204080), 0.5), Color::hex(0x102040));
    /// ```
    #[must_use]
    pub const fn mix(self, to: Self, amount: f64) -> Self {
        self.lerp(to, Share::new(amount))
    }

    #[inline(never)]
    pub(crate) const fn lerp(self, to: Self, amount: Share) -> Self {
        Self {
            r: amount.lerp(self.r, to.r),
            g: amount.lerp(self.g, to.g),
            b: amount.lerp(self.b, to.b),
            a: amount.lerp(self.a, to.a),
        }
    }

    pub(crate) const fn faded(self, strength: Share) -> Self {
        self.with_alpha(strength.of(self.a as u32) as u8)
    }
}

/// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`, in either letter case.
impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed =
            || Error::invalid("a colour", "be written #rgb, #rgba, #rrggbb or #rrggbbaa");
        let digits = text.strip_prefix('#').ok_or_else(malformed)?;
        let value = digits
            .chars()
            .try_fold(0_u32, |value, digit| Some(value << 4 | digit.to_digit(16)?))
            .ok_or_else(malformed)?;
        let doubled = |shift: u32| (value >> shift & 15) as u8 * 17;
        match digits.len() {
            3 => Ok(Self::rgb(doubled(8), doubled(4), doubled(0))),
            4 => Ok(Self::rgba(doubled(12), doubled(8), doubled(4), doubled(0))),
            6 => Ok(Self::hex(value)),
            8 => Ok(Self::hex(value >> 8).with_alpha(value as u8)),
            _ => Err(malformed()),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)?;
        if self.a < 255 {
            write!(f, "{:02x}", self.a)?;
        }
        Ok(())
    }
}
