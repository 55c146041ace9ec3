//! Errors and warnings that point at a line of a recipe.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Why a recipe could not be loaded or baked.
///
/// It is displayed with the file, the line and what would be right:
///
/// ```text
/// forest.toml:14: `opacty` is not a key of a stamp layer; did you mean `opacity`?
///    14 | opacty = 0.4
///       | ^^^^^^
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    diagnostic: Box<Diagnostic>,
    files: Vec<PathBuf>,
}

impl Error {
    #[doc(hidden)]
    pub fn new(path: Option<&Path>, message: impl fmt::Display) -> Self {
        Self {
            diagnostic: Box::new(Diagnostic {
                path: path.map(Path::to_owned),
                excerpt: None,
                key: None,
                message: message.to_string(),
            }),
            files: path.map(Path::to_owned).into_iter().collect(),
        }
    }

    pub(crate) fn at(remark: Remark, text: &str, path: Option<&Path>, files: Vec<PathBuf>) -> Self {
        Self {
            diagnostic: Box::new(remark.diagnostic(text, path)),
            files,
        }
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.diagnostic.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// The character at fault in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.diagnostic
            .excerpt
            .as_ref()
            .map(|excerpt| excerpt.column)
    }

    /// The key at fault.
    pub fn key(&self) -> Option<&str> {
        self.diagnostic.key.as_deref()
    }

    /// What is wrong and what would be right, without the file and the line.
    pub fn message(&self) -> &str {
        &self.diagnostic.message
    }

    /// The files that were read or looked for. A change to one of them may mend the error.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnostic.fmt(f)
    }
}

/// The same as `Display`, since that is what `unwrap` and `?` show in a build script.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// A likely mistake in a recipe that loads. It is displayed as an [`Error`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(Diagnostic);

impl Warning {
    pub(crate) fn at(remark: Remark, text: &str, path: Option<&Path>) -> Self {
        Self(remark.diagnostic(text, path))
    }

    /// The line that it is about, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// The character in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.column)
    }

    /// The key that it is about.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// What may be wrong and what to do about it, without the file and the line.
    pub fn message(&self) -> &str {
        &self.0.message
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An error or a warning about a span of the text, before its line number is worked out.
#[derive(Debug)]
pub(crate) struct Remark {
    pub(crate) span: Option<Range<usize>>,
    pub(crate) key: Option<String>,
    pub(crate) message: String,
}

impl Remark {
    fn diagnostic(self, text: &str, path: Option<&Path>) -> Diagnostic {
        Diagnostic {
            path: path.map(Path::to_owned),
            excerpt: self.span.and_then(|span| Excerpt::of(text, span)),
            key: self.key,
            message: self.message.chars().map(printable).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Diagnostic {
    path: Option<PathBuf>,
    excerpt: Option<Excerpt>,
    key: Option<String>,
    message: String,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.path, &self.excerpt) {
            (Some(path), Some(excerpt)) => write!(f, "{}:{}: ", path.display(), excerpt.line)?,
            (Some(path), None) => write!(f, "{}: ", path.display())?,
            (None, Some(excerpt)) => write!(f, "line {}: ", excerpt.line)?,
            (None, None) => {}
        }
        f.write_str(&self.message)?;
        let Some(Excerpt {
            line, text, marked, ..
        }) = &self.excerpt
        else {
            return Ok(());
        };
        let (indent, marks) = (" ".repeat(marked.start), "^".repeat(marked.len().max(1)));
        write!(f, "\n{line:>5} | {text}\n      | {indent}{marks}")
    }
}

/// A line of a recipe, or as much of a long one as a terminal can show.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    line: usize,
    column: usize,
    text: String,
    /// Counted in characters.
    marked: Range<usize>,
}

impl Excerpt {
    const WIDTH: usize = 100;

    fn of(text: &str, span: Range<usize>) -> Option<Self> {
        let before = text.get(..span.start)?;
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let column = before[line_start..].chars().count();
        let line = text[line_start..].lines().next().unwrap_or_default();
        let excess = line.chars().count().saturating_sub(Self::WIDTH);
        let skipped = column.saturating_sub(Self::WIDTH / 2).min(excess);
        let shown = line.chars().skip(skipped).take(Self::WIDTH).map(printable);
        let length = text.get(span)?.chars().take(Self::WIDTH).count();
        let start = column - skipped;
        Some(Self {
            line: before.matches('\n').count() + 1,
            column: column + 1,
            marked: start..(start + length).min(shown.clone().count()),
            text: shown.collect(),
        })
    }
}

/// Blanks control characters, which a terminal would act on.
fn printable(letter: char) -> char {
    if letter.is_control() { ' ' } else { letter }
}
