//! Reading files of bounded size, and writing them whole.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

/// Reads no more than is needed to tell that a file is longer than `limit`.
pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    (File::open(path)?.take(limit as u64 + 1)).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(io::Error::other(too_long(limit)));
    }
    Ok(bytes)
}

pub(crate) fn too_long(limit: usize) -> String {
    format!("it is longer than the limit of {} MiB", limit >> 20)
}

/// Replaces the file at `path` with what `fill` writes, or on any error leaves it as it was.
///
/// A link is followed, and a file keeps its permissions. A device or a pipe, such as
/// `/dev/stdout`, cannot be replaced and is written directly.
pub fn write_whole<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let write = |file: &File| {
        let mut writer = BufWriter::new(file);
        fill(&mut writer)?;
        Ok::<_, E>(writer.flush()?)
    };
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return write(&File::create(path)?);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    // Made as any new file is, since a temporary file would be private to its owner.
    let draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |at| File::create_new(at))?;
    write(draft.as_file())?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(io::Error::from)?;
    Ok(())
}
