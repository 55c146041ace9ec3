use multiplane::Blend;
use multiplane_conformance::{Kit, Verdict};

use crate::rig::{PLAIN, Rig};

#[test]
fn the_kit_passes_and_skips_only_blend_modes_that_must_read_the_hosts_pixels() {
    let Rig { gpu, mut renderer } = Rig::new();
    let report = Kit::new().with_transparency().run(|picture, frame| {
        let prepared = renderer.prepare_parts(|parts| {
            parts.add(frame.view(), |canvas| {
                frame.draw(canvas);
                Ok(())
            })
        });
        prepared.unwrap();
        gpu.draw_over(picture, PLAIN, |pass| renderer.render_part(pass, 0));
    });
    println!("{report}");
    report.save_pictures(env!("CARGO_TARGET_TMPDIR")).unwrap();
    assert!(report.passed());

    // The kit blends with the host's pixels, which only fixed-function blending can read.
    use Blend::*;
    let exact = [SourceOver, Lighter, Multiply, Screen, HardLight, Exclusion];
    let mut others = Vec::from(Blend::ALL);
    others.retain(|blend| !exact.contains(blend));
    for outcome in report.outcomes() {
        let is_named = |blend: &Blend| outcome.scene.contains(blend.name());
        assert!(outcome.verdict == Verdict::Passed || others.iter().any(is_named));
    }
}
