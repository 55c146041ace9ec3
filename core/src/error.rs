//! The crate's one error type.

use core::fmt;
use core::ops::RangeInclusive;

use crate::Blend;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    kind: ErrorKind,
    /// Set where the kind's field is a phrase, and not the key itself.
    key: Option<&'static str>,
    /// The layer at fault, or the nearest to an unknown one. It is empty and not `None`, which keeps
    /// the error within the size that clippy lets a `Result` have.
    layer: Name,
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A number is past a limit, or is not finite.
    #[non_exhaustive]
    OutOfRange {
        /// The field's name, as a recipe spells it.
        field: &'static str,
        /// The number that was given.
        value: f64,
        /// The numbers that would be right.
        limits: RangeInclusive<f64>,
    },
    /// A value breaks a rule other than a range.
    #[non_exhaustive]
    Invalid {
        /// The field's name, as a recipe spells it.
        field: &'static str,
        /// What would be right, as the end of the sentence "it must ...".
        rule: &'static str,
    },
    /// No biome has this id.
    UnknownBiome(Name),
    /// No biome in use has a layer with this id. See [`Error::suggestion`].
    UnknownLayer(Name),
    /// No biome in use has a palette of this name.
    UnknownPalette(Name),
    /// A tint names a slot that the biome's palette lacks.
    UnknownTint(Name),
    /// This is not the name of a blend mode that layers can use.
    UnknownBlend(Name),
    /// The canvas cannot draw this blend mode.
    UnsupportedBlend(Blend),
    /// The canvas cannot draw a layer that needs this feature.
    UnsupportedFeature(crate::Feature),
    /// Too little storage was lent.
    #[non_exhaustive]
    Storage {
        /// The bytes that would be enough.
        needed: usize,
        /// The bytes that were lent.
        available: usize,
    },
}

impl Error {
    /// Refuses a `value` that lies outside `limits` or is NaN.
    ///
    /// ```
    /// let error = multiplane::Error::check("radius", 12.0, 0.0..=10.0).unwrap_err();
    /// assert_eq!(error.to_string(), "radius is 12, but the limits are 0 to 10");
    /// ```
    #[inline(never)]
    pub fn check(field: &'static str, value: f64, limits: RangeInclusive<f64>) -> Result<(), Self> {
        if limits.contains(&value) {
            return Ok(());
        }
        Err(ErrorKind::OutOfRange {
            field,
            value,
            limits,
        }
        .into())
    }

    /// An error that reads "`field` must `rule`".
    #[cold]
    #[inline(never)]
    pub fn invalid(field: &'static str, rule: &'static str) -> Self {
        ErrorKind::Invalid { field, rule }.into()
    }

    /// An error that says how many bytes of storage are needed.
    pub fn storage(needed: usize, available: usize) -> Self {
        ErrorKind::Storage { needed, available }.into()
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The key to change, as a recipe spells it, or else the name of the argument at fault.
    pub fn key(&self) -> Option<&'static str> {
        self.key.or(match self.kind {
            ErrorKind::OutOfRange { field, .. } | ErrorKind::Invalid { field, .. } => Some(field),
            ErrorKind::UnknownTint(_) => Some("tint"),
            ErrorKind::UnknownBlend(_) | ErrorKind::UnsupportedBlend(_) => Some("composite"),
            _ => None,
        })
    }

    /// Names the key to change, for an error about something that several keys make together.
    ///
    /// ```
    /// let error = multiplane::Error::invalid("the drops in a tile", "be fewer").with_key("density");
    /// assert_eq!(error.key(), Some("density"));
    /// ```
    #[must_use]
    #[cold]
    #[inline(never)]
    pub const fn with_key(mut self, key: &'static str) -> Self {
        self.key = Some(key);
        self
    }

    /// The id of the layer at fault, if one is.
    pub fn layer(&self) -> Option<&str> {
        self.named()
            .filter(|_| !matches!(self.kind, ErrorKind::UnknownLayer(_)))
    }

    /// The id that may have been meant, for an [unknown layer](ErrorKind::UnknownLayer).
    pub fn suggestion(&self) -> Option<&str> {
        self.named()
            .filter(|_| matches!(self.kind, ErrorKind::UnknownLayer(_)))
    }

    fn named(&self) -> Option<&str> {
        Some(self.layer.as_str()).filter(|id| !id.is_empty())
    }

    pub(crate) fn unknown_layer<'k>(id: &str, known: impl Iterator<Item = &'k str>) -> Self {
        let id = Name::new(id);
        let nearest = id.nearest(known).unwrap_or_default();
        Self::from(ErrorKind::UnknownLayer(id)).in_layer(nearest)
    }

    /// Names the layer at fault, for a backend's own errors.
    #[must_use]
    #[cold]
    #[inline(never)]
    pub fn in_layer(mut self, id: &str) -> Self {
        self.layer = Name::new(id);
        self
    }

    /// Refuses a `value` farther than `limit` from zero.
    #[inline(never)]
    pub fn check_within(field: &'static str, value: f64, limit: f64) -> Result<(), Self> {
        Self::check(field, value, -limit..=limit)
    }

    /// Refuses a `[min, max]` pair that is reversed or leaves `limits`.
    pub fn check_pair(
        field: &'static str,
        [min, max]: [f64; 2],
        limits: RangeInclusive<f64>,
    ) -> Result<(), Self> {
        Self::check(field, min, limits.clone())?;
        Self::check(field, max, limits)?;
        if min > max {
            return Err(Self::invalid(field, "give the smaller number first"));
        }
        Ok(())
    }
}

impl From<ErrorKind> for Error {
    #[cold]
    #[inline(never)]
    fn from(kind: ErrorKind) -> Self {
        Self {
            kind,
            key: None,
            layer: Name(heapless::String::new()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(layer) = self.layer() {
            write!(f, "layer `{layer}`: ")?;
        }
        self.kind.fmt(f)?;
        self.suggestion()
            .map_or(Ok(()), |id| write!(f, "; did you mean `{id}`?"))
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange {
                field,
                value,
                limits,
            } => {
                let [value, min, max] = [*value, *limits.start(), *limits.end()].map(Readable);
                write!(f, "{field} is {value}, but the limits are {min} to {max}")?;
                let remedy = REMEDIES.iter().find(|(start, _)| field.starts_with(start));
                remedy.map_or(Ok(()), |(_, remedy)| write!(f, "; {remedy}"))
            }
            Self::Invalid { field, rule } => write!(f, "{field} must {rule}"),
            Self::UnknownBiome(id) => write!(f, "there is no biome `{id}`"),
            Self::UnknownLayer(id) => write!(f, "there is no layer `{id}`"),
            Self::UnknownPalette(name) => write!(f, "there is no palette `{name}`"),
            Self::UnknownTint(slot) => write!(f, "the palette has no slot `{slot}`"),
            Self::UnknownBlend(name) => {
                write!(
                    f,
                    "composite `{name}` is not one that layers can use; those are"
                )?;
                let separators = core::iter::once(" ").chain(core::iter::repeat(", "));
                separators
                    .zip(Blend::ALL)
                    .try_for_each(|(gap, blend)| write!(f, "{gap}{blend}"))
            }
            Self::UnsupportedBlend(blend) => write!(
                f,
                "this backend lacks composite `{blend}`; \
                 source-over, lighter, multiply and screen work everywhere"
            ),
            Self::UnsupportedFeature(feature) => write!(f, "this backend lacks `{feature}`"),
            Self::Storage { needed, available } => {
                write!(
                    f,
                    "{needed} bytes of storage are needed, but {available} were lent"
                )
            }
        }
    }
}

impl core::error::Error for Error {}

/// What to do about a limit that no single key sets, by the words that its error starts with. They
/// are kept apart from the checks so that firmware which prints no errors links none of them.
#[rustfmt::skip]
const REMEDIES: &[(&str, &str)] = &[
    ("the work of baking", "use fewer variants or simpler outlines, or lower the mask quality (`--mask-size`)"),
    ("the masks' size", "use fewer variants or smaller stamps, or lower the mask quality (`--mask-size`)"),
    ("the cells of", "bake smaller masks (`--mask-size`), or do not pack them"),
    ("the overdraw of all", "raise `tile_size`, or lower `density` or the stamps' size"),
    ("the largest stamp's side", "lower `size` or `size_scale`"),
    ("the number of layers", "remove or merge some"),
    ("the number of variants", "split the family in two"),
    ("the number of path segments", "simplify the outline, or give it as a picture"),
    ("a variant's", "scale the picture down"),
];

/// Writes a large whole number with commas, and 1e300 as that and not as 301 digits.
struct Readable(f64);

impl fmt::Display for Readable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, whole) = (self.0.abs(), self.0 as i64);
        if size != 0.0 && !(1e-6..1e15).contains(&size) {
            write!(f, "{:e}", self.0)
        } else if size >= 1e6 && whole as f64 == self.0 {
            write_grouped(f, whole)
        } else {
            write!(f, "{}", self.0)
        }
    }
}

fn write_grouped(f: &mut fmt::Formatter<'_>, number: i64) -> fmt::Result {
    if number.abs() < 1000 {
        return write!(f, "{number}");
    }
    write_grouped(f, number / 1000)?;
    write!(f, ",{:03}", number.abs() % 1000)
}

/// A name quoted in an error. Errors need no heap, so a long one is cut short with an ellipsis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(heapless::String<{ Self::CAPACITY }, u8>);

impl Name {
    const CAPACITY: usize = 47;

    #[inline(never)]
    pub(crate) fn new(text: &str) -> Self {
        let (mut kept, mut ending) = (text.len(), "");
        if kept > Self::CAPACITY {
            ending = "…";
            kept = Self::CAPACITY - ending.len();
        }
        while !text.is_char_boundary(kept) {
            kept -= 1;
        }
        let mut name = Self(heapless::String::new());
        for part in [text.get(..kept).unwrap_or_default(), ending] {
            _ = name.0.push_str(part);
        }
        name
    }

    /// The one of `known` that this is most likely a slip for, if any is near.
    fn nearest<'k>(&self, known: impl Iterator<Item = &'k str>) -> Option<&'k str> {
        let length = self.0.chars().count();
        let near = |known: &'k str| {
            let edits = self.edits_to(known);
            // `rain` for `dust_streaks_rain` is many edits, but as good as a typo.
            let is_part = length >= 3 && known.contains(self.as_str());
            let is_near = 5 * edits <= 2 * length.max(known.chars().count());
            (is_near || is_part).then_some(((!is_part, edits), known))
        };
        known
            .filter_map(near)
            .min_by_key(|&(rank, _)| rank)
            .map(|(_, known)| known)
    }

    /// The Levenshtein distance, whatever the letters' case. No crate gives it without a heap.
    fn edits_to(&self, other: &str) -> usize {
        let mut row: [usize; Self::CAPACITY + 1] = core::array::from_fn(|letters| letters);
        for theirs in other.chars() {
            let mut diagonal = row[0];
            row[0] += 1;
            for (at, ours) in self.0.chars().enumerate() {
                let swap = diagonal + usize::from(!ours.eq_ignore_ascii_case(&theirs));
                diagonal = row[at + 1];
                row[at + 1] = swap.min(diagonal + 1).min(row[at] + 1);
            }
        }
        row[self.0.chars().count()]
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::str::FromStr for Blend {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().copied().find(|blend| blend.name() == name);
        found.ok_or_else(|| ErrorKind::UnknownBlend(Name::new(name)).into())
    }
}

#[cfg(test)]
mod tests {
    use super::Name;

    const _: () = assert!(size_of::<super::Error>() < 128);

    #[test]
    fn a_long_name_is_cut_between_letters() {
        assert_eq!(Name::new("sunrise").as_str(), "sunrise");
        let long = Name::new("森森森森森森森森森森森森森森森森森森森森");
        assert_eq!(long.as_str(), "森森森森森森森森森森森森森森…");
    }
}
