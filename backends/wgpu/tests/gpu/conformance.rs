use multiplane::Blend;
use multiplane_conformance::{Kit, Verdict};
use multiplane_wgpu::WgpuRenderer;

use crate::rig::{PLAIN, Rig};

#[test]
fn the_kit_passes_and_skips_only_the_blend_modes_that_a_gpu_lacks() {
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

    let (had, lacked): (Vec<Blend>, Vec<Blend>) =
        (Blend::ALL.iter()).partition(|&&blend| WgpuRenderer::supports(blend));
    assert_eq!(had.len(), 6);
    for outcome in report.outcomes() {
        let is_lacked = |blend: &Blend| outcome.scene.contains(blend.name());
        assert!(outcome.verdict == Verdict::Passed || lacked.iter().any(is_lacked));
    }
}
