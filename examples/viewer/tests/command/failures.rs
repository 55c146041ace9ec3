//! A failure names its cause, sets the exit status and harms no file.

use crate::support::{Folder, RECIPE};

#[test]
fn a_failure_leaves_the_old_output_and_nothing_else() {
    let folder = Folder::new();
    folder.write("bad.toml", &format!("{RECIPE}opacty = 1"));
    folder.write("overlay.toml", &format!("{RECIPE}composite = 'overlay'"));
    folder.write("old", "kept");
    for (line, cause) in [
        ("render bad.toml", "error: bad.toml:30: `opacty`"),
        ("bake bad.toml", "error: bad.toml:30: `opacty`"),
        ("render gone.toml", "gone.toml: cannot read the recipe"),
        ("render sunrse", "did you mean `sunrise`?"),
        ("render a.toml --palette dusk", "choose from default, night"),
        ("render a.toml --zoom 64.1", "0.001 to 64"),
        (
            "render a.toml --zoom 16 --scale 8",
            "zoom times scale is 128",
        ),
        ("render a.toml --zoom -1", "0.001 to 64"),
        ("render a.toml --camera nan,0", "camera x is NaN"),
        ("render a.toml --time inf", "time"),
        ("render a.toml --size 16385x1", "to 16384"),
        ("render a.toml --size 0x9", "at least 1x1"),
        (
            "render a.toml --size 4097x4096 --frames 2",
            "limit for an animation",
        ),
        (
            "render a.toml --frames 3 --pan 6e11,0",
            "the pan leaves the world",
        ),
        ("bake a.toml --mask-size 1", "2 to 4096"),
        // This one fails after the file is begun.
        (
            "render overlay.toml --backend rgb565",
            "error: layer `stamp_far`: this backend lacks",
        ),
    ] {
        folder.assert_fails(&format!("{line} --out old"), 1, cause);
        folder.assert_fails(&format!("{line} --out new"), 1, cause);
        assert_eq!(
            (folder.read("old"), folder.file_count()),
            (b"kept".into(), 4),
            "{line}"
        );
    }
    folder.assert_fails("check bad.toml", 1, "30 | opacty = 1");
    folder.assert_fails(
        "check overlay.toml --backend mono",
        1,
        "lacks composite `overlay`",
    );
    folder.assert_fails("render a.toml --out no/a.png", 1, "cannot write no/a.png");
}

#[test]
fn wrong_usage_exits_with_2() {
    let folder = Folder::new();
    for (line, cause) in [
        ("", "Usage"),
        ("rendr", "render"),
        ("render a.toml", "--out"),
        ("render a.toml --out a.jpg", "end the name in .png"),
        ("commands a.toml --size 100", "such as 1920x1080"),
        ("commands a.toml --camera 1", "such as -80,12.5"),
        ("commands a.toml --tier ultra", "low, mid, high"),
        ("commands a.toml --backend gl", "skia, rgb565, mono"),
        ("bench a.toml --frames 0", "1..=100000"),
        ("bench a.toml --frames 100001", "1..=100000"),
    ] {
        folder.assert_fails(line, 2, cause);
    }
}

#[test]
fn the_output_never_replaces_its_own_source() {
    let folder = Folder::new();
    for command in ["render", "bake"] {
        folder.assert_fails(
            &format!("{command} a.toml --out ./a.toml"),
            1,
            "is the recipe or its art",
        );
    }
    assert_eq!(folder.read("a.toml"), RECIPE.as_bytes());
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::Folder;

    const WRITERS: [&str; 9] = [
        "list",
        "check a.toml",
        "commands a.toml",
        "bench a.toml --frames 1 --size 9x9 --json",
        "bake a.toml --out /dev/stdout",
        "bake a.toml --out -",
        "render a.toml --out -",
        "render a.toml --out /dev/stdout",
        "render a.toml --out /dev/stdout --frames 2",
    ];

    #[test]
    fn a_closed_pipe_ends_the_command_quietly() {
        let folder = Folder::new();
        for line in WRITERS {
            let (reader, writer) = std::io::pipe().unwrap();
            let mut command = folder.command(line);
            command.stdout(writer);
            drop(reader);
            let output = command.output().unwrap();
            let message = String::from_utf8_lossy(&output.stderr);
            assert!(
                output.status.success() && !message.contains("error"),
                "{line}: {message}"
            );
        }
    }

    #[test]
    fn a_full_disk_is_an_error() {
        let folder = Folder::new();
        for line in WRITERS {
            let full = File::options().write(true).open("/dev/full").unwrap();
            let output = folder.command(line).stdout(full).output().unwrap();
            assert_eq!(output.status.code(), Some(1), "{line}");
            assert!(
                String::from_utf8_lossy(&output.stderr).contains("os error 28"),
                "{line}"
            );
        }
    }

    #[test]
    fn a_replaced_file_keeps_its_links_and_permissions() {
        let folder = Folder::new();
        folder.write("real.png", "old");
        fs::set_permissions(folder.path("real.png"), Permissions::from_mode(0o640)).unwrap();
        symlink("real.png", folder.path("link.png")).unwrap();
        folder.run("render a.toml --size 9x9 --out link.png");
        assert!(folder.read("real.png").starts_with(b"\x89PNG"));
        let mode = folder
            .path("real.png")
            .metadata()
            .unwrap()
            .permissions()
            .mode();
        assert_eq!(mode & 0o777, 0o640);
    }

    #[test]
    fn view_with_no_display_points_to_render() {
        Folder::new().assert_fails("view a.toml", 1, "`multiplane render RECIPE --out F.png`");
    }
}
