use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use multiplane::Filter;
use multiplane_recipe::{self as recipe, ImportOptions};

use crate::output::{note, printable, progress_in};
use crate::save;

#[derive(Args)]
pub(crate) struct Import {
    /// Images, a pack's folder or zip file, an Aseprite or Photoshop file, a sheet's JSON or a Tiled map
    #[arg(required = true)]
    sources: Vec<PathBuf>,
    /// The recipe to write, or - for standard output [default: the source's name, with .toml]
    #[arg(long, short, value_name = "F.toml")]
    out: Option<PathBuf>,
    /// Replace that file, and any art that is unpacked beside it, if they exist
    #[arg(long)]
    force: bool,
    /// Take the images as they are named, from far to near
    #[arg(long)]
    keep_order: bool,
    /// How the images are sampled [default: nearest for pixel art]
    #[arg(long, value_parser = PossibleValuesParser::new(Filter::ALL.map(Filter::name))
        .try_map(|name| name.parse::<Filter>()))]
    filter: Option<Filter>,
    /// The axes that a pack moves and repeats along [default: guessed from the edges that meet]
    #[arg(long, value_parser = PossibleValuesParser::new(["x", "y", "both"])
        .map(|axes| [axes != "y", axes != "x"]))]
    scroll: Option<[bool; 2]>,
}

impl Import {
    pub(super) fn run(self) -> Result<()> {
        let out = self.out.unwrap_or_else(|| default_name(&self.sources));
        save::spare_sources(&out, &self.sources)?;
        let is_saved = !save::is_stream(&out);
        ensure!(
            self.force || !is_saved || out.symlink_metadata().is_err(),
            "{} exists; choose another --out, or replace it with --force",
            out.display()
        );
        let options = ImportOptions {
            keeps_order: self.keep_order,
            filter: self.filter,
            scroll: self.scroll,
        };
        // A recipe that is only printed finds its art from the current folder.
        let home = if is_saved { &out } else { Path::new("-") };
        let bar = progress_in("images");
        let mut advance = |done, all| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        };
        let import = recipe::Import::new(&self.sources, home, options, &mut advance);
        bar.finish_and_clear();
        let import = import?;
        save::spare_sources(&out, &import.files)?;
        ensure!(
            is_saved || import.new_files.is_empty(),
            "its art must be unpacked beside the recipe; name a file with --out"
        );
        let unpacked = save_art(&import, &out, &self.sources, self.force)?;
        save::file(&out, |out| Ok(out.write_all(import.text.as_bytes())?))?;

        note_lines("guessed", &import.guesses);
        note_lines("left out", &import.left_out);
        note_lines("warning:", &import.warnings);
        if let Some(folder) = unpacked {
            let (count, folder) = (import.new_files.len(), printable(&folder.to_string_lossy()));
            note(format_args!("wrote {count} of its files to {folder}"));
        }
        if is_saved {
            let name = printable(&out.to_string_lossy());
            let (word, [x, y]) = (shell_word(&name), import.camera);
            note(format_args!(
                "wrote {name}; to see it move, run this and press Space:"
            ));
            match import.height.is_some() && [x, y] == [0.0; 2] {
                true => note(format_args!("  multiplane view {word}")),
                false => note(format_args!("  multiplane view {word} --camera {x},{y}")),
            }
        }
        Ok(())
    }
}

fn note_lines(verb: &str, lines: &[String]) {
    for line in lines {
        note(format_args!("{verb} {}", printable(line)));
    }
}

/// Writes the art that is not on disk yet beside the recipe, and gives its folder. Nothing is
/// written unless all of it may be.
fn save_art(
    import: &recipe::Import,
    recipe: &Path,
    sources: &[PathBuf],
    force: bool,
) -> Result<Option<PathBuf>> {
    let beside = |name: &Path| recipe.with_file_name(name);
    let mut files = Vec::new();
    for (name, bytes) in &import.new_files {
        let path = beside(name);
        if fs::read(&path).is_ok_and(|old| old == *bytes) {
            continue;
        }
        save::spare_sources(&path, &[sources, &import.files].concat())?;
        ensure!(
            force || path.symlink_metadata().is_err(),
            "{} exists; choose another --out, or replace it with --force",
            path.display()
        );
        files.push((path, bytes));
    }
    for (path, bytes) in files {
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        save::file(&path, |out| Ok(out.write_all(bytes)?))?;
    }
    let top = import
        .new_files
        .first()
        .and_then(|(name, _)| name.iter().next());
    Ok(top.map(|top| beside(top.as_ref())))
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

/// A file's name as it is typed to a shell.
fn shell_word(name: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "/._-".contains(letter);
    let folder = if name.starts_with('-') { "./" } else { "" };
    match name.chars().all(is_plain) {
        true => format!("{folder}{name}"),
        false => format!("'{folder}{}'", name.replace('\'', r"'\''")),
    }
}
