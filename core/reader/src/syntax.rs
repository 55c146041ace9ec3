//! Advice for text that is not TOML.
//!
//! Nothing here parses. Each repair is a guess at what a line should have been, and the TOML library
//! is the judge: a guess becomes advice only if the error is gone once it is made.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, Error};

use crate::error::Remark;

/// What is wrong with a line, and the line as it would be without that mistake.
type Repair = (&'static str, fn(&str) -> String);

/// The more particular guesses come first, since quotes make almost anything valid.
#[rustfmt::skip]
const REPAIRS: &[Repair] = &[
    ("a `]` is missing at the end of this line", |line| ended(line, "]")),
    ("a `}` is missing at the end of this line", |line| ended(line, " }")),
    ("a comma is missing at the end of this line", |line| ended(line, ",")),
    ("a closing quote is missing", |line| ended(line, "\"")),
    ("a closing quote is missing", |line| ended(line, "'")),
    ("a `]` is missing", |line| line.replacen(" }", "] }", 1)),
    ("quotes must be straight ones", |line| line.replace(['“', '”', '„', '‘', '’'], "\"")),
    ("only a plain space and a plain `-` will do", |line| {
        line.replace(['\u{a0}', '\u{3000}'], " ").replace(['−', '–'], "-")
    }),
    ("a `\\` in double quotes starts an escape, so separate folders with `/`", |line| {
        line.replace('\\', "/")
    }),
    ("a comment starts with `#`", |line| line.replacen("//", "#", 1)),
    ("a key is followed by `=`", |line| line.replace(": ", " = ")),
    ("a line ends with no `;` or `,`", |line| line.trim_end_matches([';', ',']).to_owned()),
    ("put a colour in quotes, since # starts a comment", |line| {
        each_word(line, |word| is_color(word).then(|| format!("\"{word}\"")))
    }),
    ("a number has no unit", |line| each_word(line, without_unit)),
    ("a decimal needs a digit on each side of its point, and no extra 0 in front", |line| {
        each_word(line, |word| Some(number(word)?.to_string()))
    }),
    ("a number has no commas", |line| with_value(line, without_thousands)),
    ("a decimal takes a point and not a comma, and a pair takes brackets", |line| {
        with_value(line, |value| Some(number(&value.replacen(',', ".", 1))?.to_string()))
    }),
    ("a pair goes in square brackets, with a comma", |line| with_value(line, as_list)),
    ("a flag is `true` or `false`", |line| with_value(line, as_flag)),
    ("text goes in quotes", |line| {
        let is_text = |value: &str| value.starts_with(char::is_alphanumeric);
        with_value(line, |value| is_text(value).then(|| format!("\"{value}\"")))
    }),
    ("text goes in quotes", |line| {
        let is_text = |word: &str| word.starts_with(char::is_alphabetic);
        each_word(line, |word| is_text(word).then(|| format!("\"{word}\"")))
    }),
];

/// A missing bracket or comma is noticed only on a later line, so this many are looked at.
const LINES_SEARCHED: usize = 3;
/// A longer line is not repeated in the advice.
const LONGEST_SHOWN: usize = 80;

/// The document, or advice on its first mistake.
pub(crate) fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, Remark> {
    let (document, errors) = DeTable::parse_recoverable(text);
    let Some(first) = errors.iter().min_by_key(|error| start(error)) else {
        return Ok(document);
    };
    let (span, message) = advice(text, first, errors.len()).unwrap_or_else(|| {
        let is_fence = text
            .get(start(first)..)
            .is_some_and(|rest| rest.starts_with("```"));
        let hint = match first.message() {
            _ if is_fence => "; remove the lines of ``` that were pasted with the recipe",
            "duplicate key" => "; remove one, or start a new table above it, as with [[layer]]",
            _ => "",
        };
        let message = format!("this is not valid TOML: {}{hint}", first.message());
        (first.span(), message)
    });
    Err(Remark {
        span,
        key: None,
        message,
    })
}

fn start(error: &Error) -> usize {
    error.span().map_or(usize::MAX, |span| span.start)
}

fn advice(text: &str, error: &Error, count: usize) -> Option<(Option<Range<usize>>, String)> {
    let at = error.span()?.start;
    // There must be fewer errors, and the first must lie past this one, wherever the edit moved it.
    let is_mended = |edited: &str| {
        let (_, errors) = DeTable::parse_recoverable(edited);
        let moved = (at + edited.len()).saturating_sub(text.len());
        errors.len() < count && errors.iter().all(|error| start(error) > moved)
    };
    let lines = lines_up_to(text, at);

    for key in ["layer", "family"] {
        let (single, double) = (format!("[{key}]"), format!("[[{key}]]"));
        if let Some(line) = lines
            .iter()
            .find(|&line| text[line.clone()].starts_with(&single))
            && is_mended(&text.replace(&double, &single).replace(&single, &double))
        {
            let message = format!("each {key} is headed with two brackets; write `{double}`");
            return Some((Some(line.clone()), message));
        }
    }
    for span in lines.iter().rev().take(LINES_SEARCHED) {
        let line = &text[span.clone()];
        let mends = |new: &str| is_mended(&[&text[..span.start], new, &text[span.end..]].concat());
        let (code, comment) = line.split_at(line.find(" # ").unwrap_or(line.len()));
        let code = code.trim_end();
        if let Some(key) = code.strip_suffix('=').filter(|_| mends("")) {
            let key = key.trim();
            let message = format!("`{key}` has no value; give it one, or remove the line");
            return Some((Some(span.clone()), message));
        }
        for (mistake, repair) in REPAIRS {
            let new = repair(code);
            if new != code && mends(&format!("{new}{comment}")) {
                let message = match new.len() {
                    ..=LONGEST_SHOWN => format!("{mistake}; write `{new}`"),
                    _ => (*mistake).to_owned(),
                };
                return Some((Some(span.start..span.start + code.len()), message));
            }
        }
    }
    None
}

/// Where each line lies, less its indent, up to the one that holds byte `at`. Blank lines and
/// comments are left out.
fn lines_up_to(text: &str, at: usize) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let unindented = line.trim_start_matches([' ', '\t']);
        let content = unindented.trim_end_matches([' ', '\t', '\r', '\n']);
        if start <= at && !content.is_empty() && !content.starts_with('#') {
            let first = start + line.len() - unindented.len();
            lines.push(first..first + content.len());
        }
        start += line.len();
    }
    lines
}

fn ended(line: &str, ending: &str) -> String {
    format!("{line}{ending}")
}

/// Changes what follows the first `=`, if `change` gives anything for it.
fn with_value(line: &str, change: impl Fn(&str) -> Option<String>) -> String {
    let changed = line
        .split_once('=')
        .and_then(|(key, value)| Some(format!("{} = {}", key.trim_end(), change(value.trim())?)));
    changed.unwrap_or_else(|| line.to_owned())
}

/// Changes each word for which `change` gives another, unless it is a key or in quotes.
fn each_word(line: &str, change: impl Fn(&str) -> Option<String>) -> String {
    const GAPS: [char; 9] = [' ', '\t', '=', ',', '[', ']', '{', '}', '"'];
    let (mut changed, mut rest, mut is_quoted) = (String::new(), line, false);
    for piece in line.split_inclusive(GAPS) {
        let (word, gap) = piece.split_at(piece.trim_end_matches(GAPS).len());
        let is_key = !word.is_empty() && rest[word.len()..].trim_start().starts_with('=');
        let new = change(word).filter(|_| !is_key && !is_quoted);
        changed.extend([new.as_deref().unwrap_or(word), gap]);
        (rest, is_quoted) = (&rest[piece.len()..], is_quoted != (gap == "\""));
    }
    changed
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_color(word: &str) -> bool {
    word.starts_with('#') && word.parse::<multiplane::Color>().is_ok()
}

fn without_unit(word: &str) -> Option<String> {
    if let Some(percent) = word.strip_suffix('%') {
        return Some((number(percent)? / 100.0).to_string());
    }
    let units = ["px", "pt", "deg", "°", "fps", "s", "f", "x"];
    let without = |unit| number(word.strip_suffix(unit)?);
    Some(units.into_iter().find_map(without)?.to_string())
}

fn without_thousands(value: &str) -> Option<String> {
    let (first, rest) = value.split_once(',')?;
    let is_grouped = number(first)? != 0.0 && rest.split(',').all(|group| group.len() == 3);
    Some(
        number(&value.replace(',', ""))
            .filter(|_| is_grouped)?
            .to_string(),
    )
}

fn as_list(value: &str) -> Option<String> {
    let words = value.split([' ', ',', ';', '(', ')', '[', ']']);
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let is_list = words.len() > 1 && words.iter().all(|word| number(word).is_some());
    is_list.then(|| format!("[{}]", words.join(", ")))
}

fn as_flag(value: &str) -> Option<String> {
    match &*value.to_ascii_lowercase() {
        "true" | "yes" | "on" => Some("true".to_owned()),
        "false" | "no" | "off" => Some("false".to_owned()),
        _ => None,
    }
}
