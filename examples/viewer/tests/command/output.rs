//! Where `--out` writes, and what it leaves alone.

use std::fs;

use crate::support::Folder;

const WRITERS: [&str; 2] = ["render a.toml --size 9x9", "bake a.toml"];

#[test]
fn a_dash_is_standard_output() {
    let folder = Folder::new();
    for line in WRITERS {
        folder.run(&format!("{line} --out file"));
        let output = folder.command(&format!("{line} --out -")).output().unwrap();
        assert!(output.stdout == folder.read("file"), "{line}");
        assert_eq!(folder.file_count(), 2);
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::new();
    folder.write("old", "kept");
    let mut permissions = folder.path("old").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("old"), permissions).unwrap();
    for line in WRITERS {
        folder.assert_fails(
            &format!("{line} --out old"),
            1,
            "cannot write old: it is read-only",
        );
    }
    let options = multiplane_recipe::BakeOptions::new();
    let error = multiplane_recipe::bake(folder.path("a.toml"), folder.path("old"), options);
    assert!(error.unwrap_err().message().ends_with("it is read-only"));
    assert_eq!(
        (folder.read("old"), folder.file_count()),
        (b"kept".into(), 2)
    );
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::Write;
    use std::os::unix::fs::symlink;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;
    use std::thread;
    use std::time::Duration;

    use super::{Folder, WRITERS};

    #[test]
    fn standard_output_by_any_name_keeps_its_place_in_a_log() {
        let folder = Folder::new();
        symlink("/dev/stdout", folder.path("link")).unwrap();
        for line in WRITERS {
            folder.run(&format!("{line} --out file"));
            for (name, append) in [("/dev/stdout", true), ("/dev/fd/1", false), ("link", true)] {
                folder.write("log", "");
                let log = File::options()
                    .write(true)
                    .append(append)
                    .open(folder.path("log"));
                let mut log = log.unwrap();
                log.write_all(b"before").unwrap();
                let mut command = folder.command(&format!("{line} --out {name}"));
                let output = command.stdout(log.try_clone().unwrap()).output().unwrap();
                assert!(output.status.success());
                log.write_all(b"after").unwrap();
                let expected = [b"before", &folder.read("file")[..], b"after"].concat();
                assert!(folder.read("log") == expected, "{line} --out {name}");
            }
        }
    }

    #[test]
    fn an_interrupt_leaves_the_old_file_and_nothing_else() {
        let folder = Folder::new();
        folder.write("old.png", "kept");
        let line = "render a.toml --frames 100000 --out old.png";
        let mut child = folder.command(line).spawn().unwrap();
        let id = child.id().to_string();
        let has_written = || {
            let mut files = fs::read_dir(format!("/proc/{id}/fd")).unwrap().flatten();
            files.any(|file| {
                let place = file.path().read_link().unwrap_or_default();
                let is_output = place.starts_with(folder.path("")) && !place.ends_with("a.toml");
                is_output && file.path().metadata().is_ok_and(|found| found.len() > 4)
            })
        };
        while !has_written() {
            assert!(child.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(10));
        }
        // A job in a script's background ignores Ctrl-C itself, so the second signal makes sure.
        let signals = format!("kill -INT {id}; kill -TERM {id}");
        Command::new("sh").args(["-c", &signals]).output().unwrap();
        assert!(child.wait().unwrap().signal().is_some());
        assert_eq!(
            (folder.read("old.png"), folder.file_count()),
            (b"kept".into(), 2)
        );
    }
}
