use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use multiplane::Filter;
use multiplane_recipe::{self as recipe, ImportOptions};

use crate::output::{note, printable};
use crate::save;

/// The window that the suggested command stays within.
const WINDOW: [u32; 2] = [1280, 720];

#[derive(Args)]
pub(crate) struct Import {
    /// PNG, JPEG, WebP or SVG files, a folder of them, or one .tmx file
    #[arg(required = true)]
    sources: Vec<PathBuf>,
    /// The recipe to write, or - for standard output [default: the source's name, with .toml]
    #[arg(long, short, value_name = "F.toml")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    /// Take the images as they are named, from far to near
    #[arg(long)]
    keep_order: bool,
    /// How the images are sampled [default: nearest for pixel art]
    #[arg(long, value_parser = PossibleValuesParser::new(Filter::ALL.map(Filter::name))
        .try_map(|name| name.parse::<Filter>()))]
    filter: Option<Filter>,
}

impl Import {
    pub(super) fn run(self) -> Result<()> {
        let out = self.out.unwrap_or_else(|| default_name(&self.sources));
        save::spare_sources(&out, &self.sources)?;
        let is_saved = !save::is_standard_output(&out) && !is_stream(&out);
        ensure!(
            self.force || !is_saved || out.symlink_metadata().is_err(),
            "{} exists; choose another --out, or replace it with --force",
            out.display()
        );
        let options = ImportOptions {
            keeps_order: self.keep_order,
            filter: self.filter,
        };
        // A recipe that is only printed finds its art from the current folder.
        let home = if is_saved { &out } else { Path::new("-") };
        let import = recipe::Import::new(&self.sources, home, options)?;
        save::spare_sources(&out, &import.files)?;
        save::file(&out, |out| Ok(out.write_all(import.text.as_bytes())?))?;

        for (verb, lines) in [("guessed", &import.guesses), ("left out", &import.left_out)] {
            for line in lines {
                note(format_args!("{verb} {}", printable(line)));
            }
        }
        for warning in import.recipe.warnings() {
            note(format_args!("warning: {warning}"));
        }
        if is_saved {
            let name = printable(&out.to_string_lossy());
            let (word, flags) = (shell_word(&name), view_flags(&import));
            note(format_args!(
                "wrote {name}; to see it move, run this and press Space:"
            ));
            note(format_args!("  multiplane view {word} {flags}"));
        }
        Ok(())
    }
}

fn default_name(sources: &[PathBuf]) -> PathBuf {
    let name = match sources {
        [folder] if folder.is_dir() => {
            let real = folder.canonicalize().unwrap_or_default();
            real.file_name().map(OsString::from)
        }
        [file] => file.file_stem().map(OsString::from),
        _ => None,
    };
    let mut name = name.unwrap_or_else(|| "backdrop".into());
    name.push(".toml");
    name.into()
}

/// The flags that show the art whole, and as large as fits, at a whole multiple if it is small.
fn view_flags(import: &recipe::Import) -> String {
    let ([width, most], [x, y]) = (WINDOW, import.camera);
    match import
        .height
        .map(|height| (height, (most / height).min(16)))
    {
        None => format!("--camera {x},{y}"),
        Some((height, 0)) => format!("--design-height {height}"),
        Some((height, scale)) => format!("--size {width}x{} --scale {scale}", scale * height),
    }
}

/// A file's name as it is typed to a shell.
fn shell_word(name: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "/._-".contains(letter);
    let folder = if name.starts_with('-') { "./" } else { "" };
    match name.chars().all(is_plain) {
        true => format!("{folder}{name}"),
        false => format!("'{folder}{}'", name.replace('\'', r"'\''")),
    }
}

/// Whether a path is written to and not replaced, as a pipe or `/dev/stdout` is.
fn is_stream(path: &Path) -> bool {
    let is_descriptor = path == Path::new("/dev/stdout") || path.starts_with("/dev/fd");
    is_descriptor || path.metadata().is_ok_and(|found| !found.is_file())
}
