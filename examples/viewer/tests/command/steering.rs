//! The flags that steer a frame.

use crate::support::{Folder, RECIPE};

#[test]
fn each_flag_gives_the_stream_of_its_equivalent() {
    let folder = Folder::new();
    let commands = |line: &str| folder.run(&format!("commands {line} --size 120x80"));
    let plain = commands("a.toml");
    for (flags, same_flags, keys) in [
        ("--scale 2", "--zoom 2", ""),
        ("--design-height 160", "--zoom 0.5", ""),
        ("--rotate -90", "--rotate 270", ""),
        ("--seed -1", "--seed 4294967295", ""),
        ("--set stamp_far.opacity=0.5", "", "opacity = 0.5"),
        (
            "--set back.offset=-7,3 --set stamp_far.offset=2,0",
            "",
            "offset = [-5, 3]",
        ),
        ("--set dust_streaks.time=2", "--time 2", ""),
        ("--set stamp_far.tint=day", "--set back.tint=#ace", ""),
        (
            "--shake -9,4",
            "--set back.offset=-9,4 --set fg.offset=-9,4",
            "",
        ),
    ] {
        folder.write("b.toml", &format!("{RECIPE}{keys}"));
        let steered = commands(&format!("a.toml {flags}"));
        assert!(steered != plain, "{flags}");
        assert!(
            steered == commands(&format!("b.toml {same_flags}")),
            "{flags}"
        );
    }
}

#[test]
fn every_backend_renders_an_adjustment() {
    let folder = Folder::new();
    for backend in ["skia", "rgb565", "mono"] {
        let render =
            |flags| folder.render(&format!("a.toml --size 64x48 --backend {backend} {flags}"));
        let sky = |flags| {
            render(flags)[0]
                .iter()
                .filter(|pixel| pixel[2] > 200)
                .count()
        };
        assert!(sky("--set back.opacity=0") > sky("") + 100, "{backend}");
    }
}

#[test]
fn a_bad_value_is_named_by_every_command() {
    let folder = Folder::new();
    for command in ["commands", "check", "bench", "render --out a.png"] {
        for (flags, status, cause) in [
            ("--scale nan", 1, "scale is NaN"),
            ("--design-height 0", 1, "design height is 0"),
            ("--rotate inf", 1, "rotation is inf"),
            ("--shake 0,inf", 1, "shake y is inf"),
            ("--set stamp_fra.opacity=1", 1, "did you mean `stamp_far`?"),
            ("--set stamp_far.opacity=2", 1, "`stamp_far`: opacity is 2"),
            ("--set fg.tint=dusk", 1, "no slot `dusk`"),
            ("--set fg.speed=2", 2, "opacity, tint, offset or time"),
            ("--set fg", 2, "ID.KEY=VALUE"),
        ] {
            folder.assert_fails(&format!("{command} a.toml {flags}"), status, cause);
        }
    }
}

#[test]
fn check_tells_what_a_wrap_repeats_in_the_view_given() {
    let folder = Folder::new();
    folder.write("b.toml", &format!("wrap = [5000, 0]\n{RECIPE}"));
    assert!(!folder.run("check b.toml --strict").contains("repeat"));
    assert!(
        folder
            .run("check b.toml --size 1920x1080")
            .contains("every 1500 pixels in x")
    );
}
