//! A folder to run the command in.

use std::fs;
use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// Saved as `a.toml` in every folder. Its last table is a layer, so keys can be added at the end.
pub(crate) const RECIPE: &str = r##"id = "plain"
sky = "day"
palette = { day = "#aaccee" }
palettes.night = { day = "#102040" }

[[family]]
id = "shards"
base_density = 2
size = [20, 40]
variants = ["M10 90 L50 0 L80 70 Z"]

[[layer]]
id = "dust_streaks"
kind = "dust_streaks"
slot = "fg"
parallax = 1.5
density = 9
drift = [90, 0]
tint = "#fff"

[[layer]]
id = "stamp_far"
kind = "stamp"
slot = "back"
parallax = 0.3
family = "shards"
tile_size = 64
density = 1
tint = "#3b2f55"
"##;

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("a.toml", RECIPE);
        folder
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_multiplane"));
        command
            .args(line.split_whitespace())
            .current_dir(&self.0)
            .env_remove("DISPLAY");
        command
    }

    /// What a command that succeeds prints.
    #[track_caller]
    pub(crate) fn run(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(
            output.status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// What a command that succeeds says on standard error.
    #[track_caller]
    pub(crate) fn said(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{line}: {message}");
        message
    }

    #[track_caller]
    pub(crate) fn assert_fails(&self, line: &str, status: i32, cause: &str) {
        let output = self.command(line).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}: {message}");
        assert!(message.contains(cause), "{line}: {message}");
    }

    /// The frames that `render` saves.
    #[track_caller]
    pub(crate) fn render(&self, arguments: &str) -> Vec<Vec<[u8; 4]>> {
        self.run(&format!("render {arguments} --out out.png"));
        let mut reader = png::Decoder::new(Cursor::new(self.read("out.png")))
            .read_info()
            .unwrap();
        let frames = reader
            .info()
            .animation_control
            .map_or(1, |control| control.num_frames);
        let frame = |_| {
            let mut pixels = vec![[0; 4]; reader.output_buffer_size().unwrap() / 4];
            reader.next_frame(pixels.as_flattened_mut()).unwrap();
            pixels
        };
        (0..frames).map(frame).collect()
    }
}
