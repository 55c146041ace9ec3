//! CSS variables, which the renderer does not know. One that has a single value is written out.

use std::collections::HashMap;
use std::ops::Range;

use multiplane_reader::Cause;

use crate::decode::Budget;
use crate::limits::MAX_TEXT_FILE_BYTES;

/// A longer definition or use is left as it is, which keeps the search linear.
const LONGEST: usize = 256;
/// How many variables may lie between a use and its value.
const LONGEST_CHAIN: usize = 4;

/// Each variable's value, or `None` if it has several.
type Values<'t> = HashMap<&'t str, Option<&'t str>>;

/// The text with `var(...)` replaced, and without the definitions, at which the renderer would
/// stop reading a style.
pub(super) fn resolve(text: &str) -> Result<String, Cause> {
    let mut values = Values::new();
    let mut resolved = rewrite(text, "--", |at| {
        let (name, value, end) = definition(text, at)?;
        let known = values.entry(name).or_insert(Some(value));
        *known = known.filter(|&known| known == value);
        Some((at..end, ""))
    })?;
    for _ in 0..LONGEST_CHAIN {
        if resolved.contains("var(") {
            resolved = rewrite(&resolved, "var(", |at| usage(&resolved, at, &values))?;
        }
    }
    Ok(resolved)
}

/// Offers `edit` the place of each `mark`, and makes the replacements that it returns.
fn rewrite<'t>(
    text: &str,
    mark: &str,
    mut edit: impl FnMut(usize) -> Option<(Range<usize>, &'t str)>,
) -> Result<String, Cause> {
    let mut bytes = Budget::new(MAX_TEXT_FILE_BYTES as f64, "bytes, counting each copy");
    let (mut rewritten, mut done) = (String::with_capacity(text.len()), 0);
    for (at, _) in text.match_indices(mark) {
        if let Some((old, new)) = (at >= done).then(|| edit(at)).flatten() {
            bytes.spend(new.len() as f64)?;
            rewritten.extend([&text[done..old.start], new]);
            done = old.end;
        }
    }
    Ok(rewritten + &text[done..])
}

fn near(text: &str, at: usize) -> impl Iterator<Item = (usize, u8)> {
    (at..).zip(text[at..].bytes().take(LONGEST))
}

/// The name, the value and the end of a `--name: value;` that starts here.
fn definition(text: &str, at: usize) -> Option<(&str, &str, usize)> {
    if !text[..at].ends_with(['{', ';', '"', '\'', ' ', '\t', '\n']) {
        return None;
    }
    let (stop, mark) = near(text, at).find(|(_, byte)| b";}\"'<>".contains(byte))?;
    let (name, value) = text[at..stop].split_once(':')?;
    let is_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    let (name, value) = (name.trim_end(), value.trim());
    // A quote may also open a string, such as the name of a font.
    let is_whole =
        !matches!(mark, b'<' | b'>') && !value.is_empty() && !value.ends_with(['(', ',']);
    (is_whole && name.chars().all(is_word)).then_some((
        name,
        value,
        stop + usize::from(mark == b';'),
    ))
}

/// The extent of a `var(--name, fallback)` that starts here, and what it stands for.
fn usage<'t>(text: &'t str, at: usize, values: &Values<'t>) -> Option<(Range<usize>, &'t str)> {
    let mut depth = 0;
    let (close, _) = near(text, at).find(|&(_, byte)| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    })?;
    let inside = &text[at + "var(".len()..close];
    let (name, fallback) = inside.split_once(',').unwrap_or((inside, "inherit"));
    let value = values
        .get(name.trim())
        .copied()
        .unwrap_or(Some(fallback.trim()))?;
    name.trim()
        .starts_with("--")
        .then_some((at..close + 1, value))
}
