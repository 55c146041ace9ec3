//! Errors and warnings that point at a line of a recipe.
//!
//! They wrap the reader's, so that this crate's API does not change with that one's.

use std::fmt;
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
pub struct Error(pub(crate) multiplane_reader::Error);

impl Error {
    pub(crate) fn new(path: Option<&Path>, message: impl fmt::Display) -> Self {
        Self(multiplane_reader::Error::new(path, message))
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line()
    }

    /// The character at fault in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column()
    }

    /// The key at fault.
    pub fn key(&self) -> Option<&str> {
        self.0.key()
    }

    /// What is wrong and what would be right, without the file and the line.
    pub fn message(&self) -> &str {
        self.0.message()
    }

    /// The files that were read or looked for. A change to one of them may mend the error.
    pub fn files(&self) -> &[PathBuf] {
        self.0.files()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

impl std::error::Error for Error {}

/// A likely mistake in a recipe that loads. It is displayed as an [`Error`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(crate) multiplane_reader::Warning);

impl Warning {
    /// The line in doubt, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line()
    }

    /// The character in doubt in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column()
    }

    /// The key in doubt.
    pub fn key(&self) -> Option<&str> {
        self.0.key()
    }

    /// What is in doubt and what to do about it, without the file and the line.
    pub fn message(&self) -> &str {
        self.0.message()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
