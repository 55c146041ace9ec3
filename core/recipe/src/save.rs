//! Writing a file whole, or not at all.

use std::fs::{File, Permissions};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::iter;
use std::path::{Path, PathBuf};

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// Replaces the file at `path` with what `fill` writes. An error or an interrupt leaves it as it
/// was, with nothing beside it.
///
/// A link is followed, a file keeps its permissions, and a read-only one is refused. A device, a
/// pipe or an open descriptor, such as `/dev/stdout`, cannot be replaced and is written directly.
pub fn write_whole<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let write = |out: &mut dyn Write| {
        let mut writer = BufWriter::new(out);
        fill(&mut writer)?;
        Ok::<_, E>(writer.flush()?)
    };
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let links = iter::successors(Some(std::path::absolute(path)?), follow);
    let links: Vec<_> = links.take(MAX_LINKS).collect();
    // Opening a descriptor again would lose its place in a file that the shell is still writing.
    match links.iter().find_map(|link| descriptor(link)) {
        Some(1) => return write(&mut io::stdout()),
        Some(2) => return write(&mut io::stderr()),
        Some(_) => return write(&mut File::options().append(true).open(path)?),
        None => {}
    }
    let permissions = match path.metadata() {
        Ok(found) if !found.is_file() => return write(&mut File::create(path)?),
        Ok(found) => Some(writable(path, found.permissions())?),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let path = &links[links.len() - 1];
    let folder = path.parent().unwrap_or(path);
    // This file has no name, so it is gone however the process ends.
    let mut content = tempfile::tempfile_in(folder)?;
    write(&mut content)?;
    content.rewind()?;

    let _interrupts = Interrupts::hold()?;
    // Made as any new file is, since a temporary file would be private to its owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |at| File::create_new(at))?;
    io::copy(&mut content, draft.as_file_mut())?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(io::Error::from)?;
    Ok(())
}

/// The number in a path such as `/dev/fd/1`.
fn descriptor(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let descriptors = Path::new("/dev/fd").canonicalize().ok()?;
    (path.parent()?.canonicalize().ok()? == descriptors).then_some(number)
}

/// Renaming over a file asks only its folder for leave, so the file is asked here.
fn writable(path: &Path, permissions: Permissions) -> io::Result<Permissions> {
    if permissions.readonly() {
        return Err(io::Error::new(
            ErrorKind::PermissionDenied,
            "it is read-only",
        ));
    }
    File::options().write(true).open(path)?;
    Ok(permissions)
}

/// Keeps Ctrl-C and its kin waiting on this thread until it is dropped. No handler is installed,
/// so they then do what they would have done.
#[derive(Debug)]
pub struct Interrupts(#[cfg(unix)] nix::sys::signal::SigSet);

impl Interrupts {
    /// Other systems have no such signals.
    #[cfg(not(unix))]
    pub fn hold() -> io::Result<Self> {
        Ok(Self())
    }

    /// Starts to hold them. A limit on file size then gives an error, and not an end.
    #[cfg(unix)]
    pub fn hold() -> io::Result<Self> {
        use nix::sys::signal::SigmaskHow::SIG_BLOCK;
        use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

        let held = SIGINT | SIGTERM | SIGHUP | SIGQUIT | SIGXFSZ;
        Ok(Self(held.thread_swap_mask(SIG_BLOCK)?))
    }
}

#[cfg(unix)]
impl Drop for Interrupts {
    fn drop(&mut self) {
        // This mask was in use a moment ago, so it cannot be refused.
        let _ = self.0.thread_set_mask();
    }
}
