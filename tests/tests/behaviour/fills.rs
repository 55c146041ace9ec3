//! Layers of plain colour.

use multiplane::{Command, Motion, Recorder};
use multiplane_tests::Rig;
use multiplane_tests::specimens::{recipe, showing, view};

#[test]
fn a_fill_needs_no_buffer_and_draws_what_one_would() {
    let gradient = "gradient = [{ at = -90, tint = '#f00' }, { at = 5, tint = '#0f08' }, { at = 5, tint = '#00f' }, { at = 300, tint = '#fff' }]";
    for keys in ["tint = '#f80'", gradient] {
        for band in [
            "",
            "band = [-20, 31]",
            "band = [-50, 45]\nfeather = [40, 7]",
            "band = [-50, 45]\nfeather = [0, 60]",
        ] {
            let text = format!(
                "{}\n[[layer]]\nid = 'a'\nkind = 'fill'\nslot = 'mid'\nparallax = 1\n{keys}\n{band}",
                recipe(&[])
            );
            // A presence that leaves it whole has it drawn from a buffer.
            let [filled, buffered] =
                ["", "presence = [[0, 1]]"].map(|more| showing(&format!("{text}\n{more}")));
            for (y, motion) in [
                (0.0, Motion::Snapped),
                (13.3, Motion::Smooth),
                (-1e9, Motion::Snapped),
            ] {
                let view = view([24, 120], [0.0, y], 1.0).with_motion(motion);
                let mut recorder = Recorder::new();
                filled.draw(&mut recorder, &view).unwrap();
                assert!(
                    recorder
                        .recording()
                        .unwrap()
                        .commands()
                        .all(|it| matches!(it, Command::Fill(_) | Command::Format(_)))
                );
                let [a, b] = [&filled, &buffered].map(|backdrop| Rig::SKIA.draw(backdrop, &view));
                let worst = a
                    .bytes()
                    .iter()
                    .zip(b.bytes())
                    .map(|(a, b)| a.abs_diff(*b))
                    .max()
                    .unwrap();
                assert!(worst <= 8, "{keys}, {band}, at {y}: {worst}");
            }
        }
    }
}
