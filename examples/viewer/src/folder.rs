//! Writes a pack into a folder, whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use multiplane_export::PackFile;
use multiplane_recipe::Interrupts;

/// Puts `files` in `folder`, which is made if need be, in place of the `old` files there. Anything
/// else in it is left alone.
pub(crate) fn write(folder: &Path, files: &[PackFile], old: &[PathBuf]) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let existing = folder.ancestors().find(|path| path.exists());
    let existing = existing.ok_or(io::ErrorKind::NotFound)?;
    let missing = folder.strip_prefix(existing).map_err(io::Error::other)?;
    // No path leads back out of a folder that is not there.
    if missing.iter().any(|part| part == "..") {
        return Err(io::ErrorKind::NotFound.into());
    }

    // Made first and so dropped last, when the drafts are gone.
    let _interrupts = Interrupts::hold()?;
    // All is written beside its place, so that only renames are left, which need no room on the disk.
    let drafts = tempfile::tempdir_in(existing)?;
    let [new, replaced] = ["new", "replaced"].map(|name| drafts.path().join(name));
    fs::create_dir_all(new.join(missing))?;
    fs::create_dir(&replaced)?;
    for file in files {
        let mut draft = File::create_new(new.join(missing).join(&file.name))?;
        draft.write_all(&file.bytes)?;
        draft.sync_all()?;
    }

    let aside = |(nth, path): (usize, &PathBuf)| [path.clone(), replaced.join(nth.to_string())];
    let mut moves: Vec<_> = old.iter().enumerate().map(aside).collect();
    for entry in fs::read_dir(&new)? {
        let entry = entry?;
        moves.push([entry.path(), existing.join(entry.file_name())]);
    }
    for (done, [from, to]) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            let mut made = moves[..done].iter().rev();
            if made
                .try_for_each(|[from, to]| fs::rename(to, from))
                .is_err()
            {
                // The old files are not back, so their only copies must stay.
                let kept = drafts.keep();
                let advice = format!("{error}; the old files are in {}", kept.display());
                return Err(io::Error::other(advice));
            }
            return Err(error);
        }
    }
    Ok(())
}
