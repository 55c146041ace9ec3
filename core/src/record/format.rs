use core::fmt;

/// A version of the command stream. It displays as its number.
///
/// A later format only adds lines. Those of format 1 keep their words and their fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum StreamFormat {
    /// Tells where each stamp lies, but not what its art looks like.
    One = 1,
    /// Adds a checksum of each mask, and lines for the features that format 1 has no words for.
    #[default]
    Two = 2,
}

impl StreamFormat {
    /// The format that has this number, if there is one.
    pub const fn from_number(number: u32) -> Option<Self> {
        match number {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            _ => None,
        }
    }

    /// The format's number.
    pub const fn number(self) -> u32 {
        self as u32
    }
}

impl fmt::Display for StreamFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
