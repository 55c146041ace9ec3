//! Noticing that a file was saved.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Compares files' times and lengths. That sees every way in which editors save, renaming and
/// deleting included, and works on network drives.
pub(super) struct Watch {
    files: Vec<PathBuf>,
    loaded: Vec<Option<Version>>,
    last_seen: Vec<Option<Version>>,
}

type Version = (Option<SystemTime>, u64);

impl Watch {
    pub(super) fn new(files: &[PathBuf]) -> Self {
        let loaded: Vec<_> = files.iter().map(|file| version(file)).collect();
        Self {
            files: files.to_owned(),
            last_seen: loaded.clone(),
            loaded,
        }
    }

    /// Watches `files` from now on. One that was saved again while it was being loaded still counts
    /// as changed.
    pub(super) fn follow(&mut self, files: &[PathBuf]) {
        let mut next = Self::new(files);
        for (file, loaded) in files.iter().zip(&mut next.loaded) {
            if let Some(known) = self.files.iter().position(|known| known == file) {
                *loaded = self.last_seen[known];
            }
        }
        *self = next;
    }

    /// Whether a file has changed, and has then stayed the same from one call to the next, so that
    /// it is not read half written.
    pub(super) fn poll(&mut self) -> bool {
        let seen: Vec<_> = self.files.iter().map(|file| version(file)).collect();
        let is_saved = seen == self.last_seen && seen != self.loaded;
        self.last_seen = seen;
        is_saved
    }
}

fn version(file: &Path) -> Option<Version> {
    let metadata = file.metadata().ok()?;
    Some((metadata.modified().ok(), metadata.len()))
}
