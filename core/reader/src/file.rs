//! Reading files of bounded size.

use std::fs::File;
use std::io::{self, Read};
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
