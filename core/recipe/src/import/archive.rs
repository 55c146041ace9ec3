//! Zip files, with names that are safe to unpack.

use std::io::{Cursor, Read};
use std::path::PathBuf;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, IBM866, SHIFT_JIS};
use multiplane_reader::Cause;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::limits::{
    MAX_ART_FILE_BYTES, MAX_IMPORT_FILES, MAX_TOTAL_ART_BYTES, MAX_UNZIPPED_BYTES,
};

pub(super) struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
    /// The path of each file, with its index.
    pub(super) entries: Vec<(PathBuf, usize)>,
    /// The names of links, and of files that would lie outside the folder.
    pub(super) unsafe_names: Vec<String>,
}

impl Archive {
    pub(super) fn open(bytes: Vec<u8>) -> Result<Self, Cause> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(explain)?;
        if zip.len() > MAX_IMPORT_FILES {
            return Err(format!("it passes the limit of {MAX_IMPORT_FILES} files").into());
        }
        let all = (0..zip.len()).map(|index| zip.by_index_data(index));
        let all: Vec<_> = all.collect::<Result<_, _>>().map_err(explain)?;
        if all.iter().map(|it| u128::from(it.size())).sum::<u128>() > MAX_UNZIPPED_BYTES.into() {
            let limit = MAX_UNZIPPED_BYTES >> 30;
            return Err(format!("unpacked, it passes the limit of {limit} GiB").into());
        } else if all.iter().any(|entry| entry.encrypted()) {
            return Err("it is locked with a password; unpack it, and import the folder".into());
        }
        let names = all.iter().map(|entry| entry.name_raw());
        let encoding = code_page(names.filter(|name| str::from_utf8(name).is_err()));

        let (mut entries, mut unsafe_names) = (Vec::new(), Vec::new());
        for (index, entry) in all.iter().enumerate() {
            let name = match (str::from_utf8(entry.name_raw()), encoding) {
                (Ok(name), _) => name.into(),
                (_, Some(encoding)) => encoding.decode_without_bom_handling(entry.name_raw()).0,
                (_, None) => entry.name().map_err(explain)?,
            };
            match path(&name).filter(|_| !entry.is_symlink()) {
                _ if name.ends_with(['/', '\\']) || name.contains("__MACOSX") => {}
                Some(path) => entries.push((path, index)),
                None => unsafe_names.push(name.into_owned()),
            }
        }
        drop(all);
        Ok(Self {
            zip,
            entries,
            unsafe_names,
        })
    }

    pub(super) fn read(&mut self, index: usize) -> Result<Vec<u8>, Cause> {
        let file = self.zip.by_index(index).map_err(explain)?;
        let (size, mut bytes) = (file.size(), Vec::new());
        if size > MAX_ART_FILE_BYTES as u64 {
            let limit = MAX_ART_FILE_BYTES >> 20;
            return Err(format!("it is longer than the limit of {limit} MiB").into());
        }
        // The checksum is tested only by a read that reaches the end.
        let length = file.take(size + 1).read_to_end(&mut bytes);
        match length.map_err(|error| explain(error.into()))? as u64 == size {
            true => Ok(bytes),
            false => Err("it is a broken zip file: a file's size is not as listed".into()),
        }
    }
}

/// The path and bytes of each file in a zip file whose path is wanted.
///
/// # Errors
/// If it is broken, locked or past a [limit](crate::limits).
pub fn unzip(
    bytes: Vec<u8>,
    is_wanted: impl Fn(&std::path::Path) -> bool,
) -> Result<Vec<(PathBuf, Vec<u8>)>, Cause> {
    let (mut archive, mut files, mut total) = (Archive::open(bytes)?, Vec::new(), 0);
    for (path, index) in std::mem::take(&mut archive.entries) {
        if is_wanted(&path) {
            let bytes = archive.read(index)?;
            total += bytes.len();
            if total > MAX_TOTAL_ART_BYTES {
                let limit = MAX_TOTAL_ART_BYTES >> 20;
                return Err(format!("its art passes the limit of {limit} MiB").into());
            }
            files.push((path, bytes));
        }
    }
    Ok(files)
}

/// Windows writes names in the user's own code page, and does not say which. There is none here for
/// the DOS pages of Latin letters, which the library assumes.
fn code_page<'n>(names: impl Iterator<Item = &'n [u8]>) -> Option<&'static Encoding> {
    let names = Vec::from_iter(names).join(&b'\n');
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&names, true);
    let guess = Some(detector.guess(None, Utf8Detection::Deny));
    let guess = guess.filter(|it| !it.is_single_byte() || *it == IBM866);
    // The detector needs more than a few names to be sure, and takes `Hügel` for Japanese. But
    // other scripts seldom stand in the middle of Latin words.
    let reads_well = |encoding: &&'static Encoding| {
        let (text, has_errors) = encoding.decode_without_bom_handling(&names);
        let letters = Vec::from_iter(format!(" {text} ").chars());
        let foreign = letters.windows(3).filter(|it| !it[1].is_ascii());
        let in_words = foreign
            .clone()
            .filter(|it| it.iter().any(char::is_ascii_alphabetic));
        !has_errors && 2 * in_words.count() <= foreign.count()
    };
    guess.into_iter().chain([SHIFT_JIS, GBK]).find(reads_well)
}

/// A name as a path that stays inside its folder on any system, if it does.
fn path(name: &str) -> Option<PathBuf> {
    let steps = name
        .split(['/', '\\'])
        .filter(|step| !matches!(*step, "" | "."));
    let safe = |step: &str| {
        let is_reserved = |letter: char| letter == ':' || letter.is_control();
        // Windows drops the dots and spaces at the end of a name.
        (!step.trim_matches(['.', ' ']).is_empty()).then(|| step.replace(is_reserved, "_"))
    };
    let path: PathBuf = steps.map(safe).collect::<Option<_>>()?;
    path.file_name().is_some().then_some(path)
}

fn explain(error: ZipError) -> Cause {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            "it is packed in a way that is not read; unpack it, and import the folder".into()
        }
        _ => format!("it is a broken zip file: {error}").into(),
    }
}
