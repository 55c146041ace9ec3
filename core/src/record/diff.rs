//! What changed between two streams, layer by layer.

use core::fmt;

use super::command::field_names;

/// How two command streams differ, for a golden test to fail with.
///
/// It displays each layer that came, went or changed, with the first lines that differ and the
/// names of the fields that do. Line endings and a byte-order mark make no difference.
///
/// In [format 2](crate::StreamFormat::Two) it also names each variant whose art changed. An expected
/// stream in format 1 is compared in all that it holds, which leaves out the art.
///
/// ```
/// use multiplane::StreamDiff;
///
/// let golden = "buffer fog 0 0 8 8 0 0\nblit 0 0 8 8 0 0 0 9 9 9 102 0 1\n";
/// let drawn = "buffer fog 0 0 8 8 0 0\nblit 0 0 8 8 0 0 0 9 9 9 128 0 1\n";
/// assert!(StreamDiff::between(golden, golden).is_none());
/// assert_eq!(
///     StreamDiff::between(golden, drawn).unwrap().to_string(),
///     "layer `fog` differs:
///   -    2 | blit 0 0 8 8 0 0 0 9 9 9 102 0 1
///   +    2 | blit 0 0 8 8 0 0 0 9 9 9 128 0 1
///            alpha: 102 -> 128
/// "
/// );
/// ```
#[derive(Clone, Copy, Debug)]
pub struct StreamDiff<'a> {
    expected: StreamLines<'a>,
    actual: StreamLines<'a>,
}

/// A moved camera changes every line, so a report stops after this many.
const LINES_SHOWN: usize = 3;
const SECTIONS_SHOWN: usize = 12;

const FORMAT: &str = "format ";
const MASK: &str = "mask ";

impl<'a> StreamDiff<'a> {
    /// Compares two streams. Returns `None` if `actual` has the commands that are expected.
    #[must_use]
    pub fn between(expected: &'a str, actual: &'a str) -> Option<Self> {
        let [expected, actual] = [expected, actual].map(|text| StreamLines {
            text: text.trim_start_matches('\u{feff}').trim_end(),
            first: 1,
        });
        (!expected.is_met_by(actual)).then_some(Self { expected, actual })
    }
}

impl fmt::Display for StreamDiff<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut expected, mut actual) = (self.expected, self.actual);
        let [was, is] = [expected, actual].map(StreamLines::formats);
        if was != is && is != Formats::Whole("2") {
            writeln!(f, "{was} is expected, but the stream is in {is}")?;
        }
        let mut shown = 0;
        loop {
            (expected, actual) = (expected.past_format(), actual.past_format());
            if expected.text.is_empty() && actual.text.is_empty() {
                break;
            }
            if shown == SECTIONS_SHOWN {
                return writeln!(f, "(the rest is not compared)");
            }
            let (old, after_old) = expected.split_section();
            let (new, after_new) = actual.split_section();
            if old.name() == new.name() {
                (expected, actual) = (after_old, after_new);
                if !show_section(f, old, new, was == is)? {
                    continue;
                }
            } else if old.name() == SectionName::End || after_new.past_format().holds(old.name()) {
                actual = after_new;
                let (name, line) = (new.name(), new.first);
                writeln!(f, "{name} is not expected at line {line}")?;
            } else {
                expected = after_old;
                writeln!(f, "{} is missing from line {}", old.name(), old.first)?;
            }
            shown += 1;
        }
        if shown == 0 {
            writeln!(f, "nothing differs but the format")?;
        }
        Ok(())
    }
}

/// Shows how a layer or the sky differs, and tells whether it does.
fn show_section(
    f: &mut fmt::Formatter<'_>,
    old: StreamLines<'_>,
    new: StreamLines<'_>,
    formats_agree: bool,
) -> Result<bool, fmt::Error> {
    if old.same_as(new) {
        return Ok(false);
    }
    // A mask's line moves with the first stamp that uses it, so masks are compared apart.
    let is_call = |line: &&str| !line.starts_with(MASK);
    let [old_calls, new_calls] = [old, new].map(|section| section.text.lines().filter(is_call));
    let calls_differ = !old_calls.eq(new_calls);
    let redrawn = redrawn_variants(old, new);
    let is_explained = calls_differ || redrawn.contains(&true);
    if !is_explained && !formats_agree {
        return Ok(false);
    }
    writeln!(f, "{} differs:", old.name())?;
    for variant in (0..redrawn.len()).filter(|&variant| redrawn[variant]) {
        writeln!(f, "  the art of variant {variant} changed")?;
    }
    show_changes(f, old, new, |line| is_call(line) || !is_explained)?;
    Ok(true)
}

/// For each variant, whether both sections hold one of its masks and disagree on it.
fn redrawn_variants(old: StreamLines<'_>, new: StreamLines<'_>) -> [bool; 1 << u8::BITS] {
    let mut redrawn = [false; _];
    for (key @ [variant, _], art) in old.masks() {
        let now = new.masks().find(|&(other, _)| other == key);
        if let (Some((_, now)), Ok(variant)) = (now, variant.parse::<u8>()) {
            redrawn[usize::from(variant)] |= now != art;
        }
    }
    redrawn
}

/// Shows those `compared` lines that lie between the ones that both start with and end with.
fn show_changes(
    f: &mut fmt::Formatter<'_>,
    old: StreamLines<'_>,
    new: StreamLines<'_>,
    compared: impl Fn(&&str) -> bool + Copy,
) -> fmt::Result {
    let alike = |(old, new): &(&str, &str)| old == new;
    let [old_lines, new_lines] = [old, new].map(|section| section.text.lines().filter(compared));
    let counts = [old_lines.clone().count(), new_lines.clone().count()];
    let head = old_lines.clone().zip(new_lines.clone());
    let head = head.take_while(alike).count();
    let tail = old_lines.rev().zip(new_lines.rev());
    let tail = tail.take(counts[0].min(counts[1]) - head);
    let tail = tail.take_while(alike).count();

    let [mut old, mut new] = [(old, counts[0]), (new, counts[1])].map(|(section, count)| {
        let numbered = section.numbered().filter(move |(_, line)| compared(line));
        numbered.take(count - tail).skip(head)
    });
    let mut pairs = core::iter::from_fn(|| match (old.next(), new.next()) {
        (None, None) => None,
        pair => Some(pair),
    })
    .filter(|(old, new)| old.map(|(_, line)| line) != new.map(|(_, line)| line));
    for (old, new) in pairs.by_ref().take(LINES_SHOWN) {
        for (sign, side) in [('-', old), ('+', new)] {
            side.map_or(Ok(()), |(at, line)| writeln!(f, "  {sign}{at:5} | {line}"))?;
        }
        if let Some(((_, old), (_, new))) = old.zip(new) {
            show_fields(f, old, new)?;
        }
    }
    match pairs.count() {
        0 => Ok(()),
        more => writeln!(f, "  and {more} more"),
    }
}

fn show_fields(f: &mut fmt::Formatter<'_>, old: &str, new: &str) -> fmt::Result {
    let [mut old, mut new] = [old, new].map(|line| line.split(' '));
    let word = old.next().filter(|&word| Some(word) == new.next());
    let names = field_names(word.unwrap_or_default()).split_terminator(',');
    let changed = names.zip(old.zip(new)).filter(|(_, (old, new))| old != new);
    let mut any = false;
    for (name, (old, new)) in changed {
        let lead = if any { ", " } else { "           " };
        write!(f, "{lead}{name}: {old} -> {new}")?;
        any = true;
    }
    if any { writeln!(f) } else { Ok(()) }
}

/// Whole lines of a stream, and the number of the first.
#[derive(Clone, Copy, Debug)]
struct StreamLines<'a> {
    text: &'a str,
    first: usize,
}

impl<'a> StreamLines<'a> {
    fn same_as(self, other: Self) -> bool {
        self.text.lines().eq(other.text.lines())
    }

    /// As `same_as`, but where these lines are in format 1, the masks of `actual` are passed over.
    fn is_met_by(self, actual: Self) -> bool {
        let [mut expected, mut actual] = [self, actual].map(|it| it.text.lines().peekable());
        let mut holds_masks = false;
        loop {
            // A file may hold several streams in a row, each of which starts in its own format.
            let formats = [&mut expected, &mut actual];
            match formats.map(|lines| lines.next_if(|line| line.starts_with(FORMAT))) {
                [None, None] => {}
                [Some(old), Some(new)] if old != new => return false,
                [format, _] => holds_masks = format.is_some(),
            }
            let line = expected.next();
            if line != actual.find(|line| holds_masks || !line.starts_with(MASK)) {
                return false;
            } else if line.is_none() {
                return true;
            }
        }
    }

    fn numbered(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        (self.first..).zip(self.text.lines())
    }

    fn formats(self) -> Formats<'a> {
        let mut lines = self.text.lines().enumerate();
        let named = lines.find_map(|(at, line)| Some((at, line.strip_prefix(FORMAT)?)));
        named.map_or(Formats::Whole("1"), |(at, number)| match at {
            0 => Formats::Whole(number),
            _ => Formats::RisingTo(number),
        })
    }

    fn past_format(mut self) -> Self {
        while self.text.starts_with(FORMAT) {
            self.text = self.text.split_once('\n').map_or("", |(_, rest)| rest);
            self.first += 1;
        }
        self
    }

    /// The variant and level of each mask, and what is said of its art.
    fn masks(self) -> impl Iterator<Item = ([&'a str; 2], &'a str)> {
        self.text.lines().filter_map(|line| {
            let (variant, rest) = line.strip_prefix(MASK)?.split_once(' ')?;
            let (level, art) = rest.split_once(' ')?;
            Some(([variant, level], art))
        })
    }

    /// Splits off one layer, or else all that comes before the next.
    fn split_section(self) -> (Self, Self) {
        let (mut length, mut first) = (0, self.first);
        for line in self.text.split_inclusive('\n') {
            if length > 0 && (line.starts_with("buffer ") || line.starts_with(FORMAT)) {
                break;
            }
            (length, first) = (length + line.len(), first + 1);
            if line.starts_with("blit ") {
                break;
            }
        }
        let (text, rest) = self.text.split_at(length);
        (Self { text, ..self }, Self { text: rest, first })
    }

    fn name(self) -> SectionName<'a> {
        let mut words = self.text.split_whitespace();
        match (words.next(), words.next()) {
            _ if self.text.is_empty() => SectionName::End,
            (Some("buffer"), Some(id)) => SectionName::Layer(id),
            (Some("fill"), _) => SectionName::Sky,
            _ => SectionName::Other,
        }
    }

    fn holds(mut self, name: SectionName<'_>) -> bool {
        while !self.text.is_empty() && self.name() != name {
            self = self.split_section().1.past_format();
        }
        !self.text.is_empty()
    }
}

/// The formats that a stream's lines are in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Formats<'a> {
    Whole(&'a str),
    RisingTo(&'a str),
}

impl fmt::Display for Formats<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => write!(f, "format {number}"),
            Self::RisingTo(number) => write!(f, "format 1 and then {number}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SectionName<'a> {
    Sky,
    Layer(&'a str),
    Other,
    End,
}

impl fmt::Display for SectionName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sky => f.write_str("the sky"),
            Self::Layer(id) => write!(f, "layer `{id}`"),
            Self::Other | Self::End => f.write_str("other text"),
        }
    }
}
