//! What changed between two streams, layer by layer.

use core::fmt;

use super::command::field_names;

/// How two command streams differ, for a golden test to fail with.
///
/// It displays each layer that came, went or changed, with the first lines that differ and the
/// names of the fields that do. Line endings and a byte-order mark make no difference.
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
    expected: Lines<'a>,
    actual: Lines<'a>,
}

/// A moved camera changes every line, so a report stops after this many.
const LINES_SHOWN: usize = 3;
const PARTS_SHOWN: usize = 12;

impl<'a> StreamDiff<'a> {
    /// Compares two streams. Returns `None` if they hold the same commands.
    #[must_use]
    pub fn between(expected: &'a str, actual: &'a str) -> Option<Self> {
        let [expected, actual] = [expected, actual].map(|text| Lines {
            text: text.trim_start_matches('\u{feff}').trim_end(),
            first: 1,
        });
        (!expected.same_as(actual)).then_some(Self { expected, actual })
    }
}

impl fmt::Display for StreamDiff<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut expected, mut actual) = (self.expected, self.actual);
        let mut shown = 0;
        while !(expected.text.is_empty() && actual.text.is_empty()) {
            if shown == PARTS_SHOWN {
                return writeln!(f, "(the rest is not compared)");
            }
            let (old, after_old) = expected.split_part();
            let (new, after_new) = actual.split_part();
            if old.name() == new.name() {
                (expected, actual) = (after_old, after_new);
                if old.same_as(new) {
                    continue;
                }
                writeln!(f, "{} differs:", old.name())?;
                show_changes(f, old, new)?;
            } else if old.name() == Part::End || after_new.holds(old.name()) {
                actual = after_new;
                let (name, line) = (new.name(), new.first);
                writeln!(f, "{name} is not expected at line {line}")?;
            } else {
                expected = after_old;
                writeln!(f, "{} is missing from line {}", old.name(), old.first)?;
            }
            shown += 1;
        }
        Ok(())
    }
}

/// Shows what lies between the lines that both start with and those that both end with.
fn show_changes(f: &mut fmt::Formatter<'_>, old: Lines<'_>, new: Lines<'_>) -> fmt::Result {
    let alike = |(old, new): &(&str, &str)| old == new;
    let [old_lines, new_lines] = [old, new].map(|part| part.text.lines());
    let counts = [old, new].map(|part| part.text.lines().count());
    let head = old_lines.clone().zip(new_lines.clone());
    let head = head.take_while(alike).count();
    let tail = old_lines.rev().zip(new_lines.rev());
    let tail = tail.take(counts[0].min(counts[1]) - head);
    let tail = tail.take_while(alike).count();

    let [mut old, mut new] = [(old, counts[0]), (new, counts[1])].map(|(part, count)| {
        let numbered = (part.first..).zip(part.text.lines());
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
struct Lines<'a> {
    text: &'a str,
    first: usize,
}

impl<'a> Lines<'a> {
    fn same_as(self, other: Self) -> bool {
        self.text.lines().eq(other.text.lines())
    }

    /// Splits off one layer, or else all that comes before the next.
    fn split_part(self) -> (Self, Self) {
        let (mut length, mut first) = (0, self.first);
        for line in self.text.split_inclusive('\n') {
            if length > 0 && line.starts_with("buffer ") {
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

    fn name(self) -> Part<'a> {
        let mut words = self.text.split_whitespace();
        match (words.next(), words.next()) {
            _ if self.text.is_empty() => Part::End,
            (Some("buffer"), Some(id)) => Part::Layer(id),
            (Some("fill"), _) => Part::Sky,
            _ => Part::Other,
        }
    }

    fn holds(mut self, name: Part<'_>) -> bool {
        while !self.text.is_empty() && self.name() != name {
            self = self.split_part().1;
        }
        !self.text.is_empty()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part<'a> {
    Sky,
    Layer(&'a str),
    Other,
    End,
}

impl fmt::Display for Part<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sky => f.write_str("the sky"),
            Self::Layer(id) => write!(f, "layer `{id}`"),
            Self::Other | Self::End => f.write_str("other text"),
        }
    }
}
