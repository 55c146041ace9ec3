//! The conformance kit, for `test/gl/kit.ts`. It is in none of the package's files.

use multiplane_conformance::{Kit, Verdict};
use multiplane_gpu::{Encoding, GpuRenderer};

use crate::js::{Result, Value};
use crate::json::Json;
use crate::renderer::webgl::Commands;

// SAFETY: the test gives it with this signature.
#[expect(unsafe_code, reason = "an import")]
#[link(wasm_import_module = "kit")]
unsafe extern "C" {
    /// Executes the commands of a frame over a picture's pixels.
    fn draw_over(commands: *const u8, pixels: *mut u8, width: u32, height: u32);
}

pub(crate) fn run(arguments: Value) -> Result<Json> {
    let mut renderer = GpuRenderer::new(arguments.get("longestSide").whole()?, Encoding::Plain);
    let (mut commands, mut outcome) = (Commands::default(), Ok(()));
    let report = Kit::new().with_transparency().run(|picture, frame| {
        let prepared = renderer.prepare_parts(|parts| {
            parts.add(frame.view(), |canvas| {
                frame.draw(canvas);
                Ok(())
            })
        });
        outcome = std::mem::replace(&mut outcome, Ok(())).and(prepared);
        commands.start(1);
        commands.frame(&renderer);
        let (width, height) = (picture.width(), picture.height());
        // SAFETY: the picture has that many pixels, and the test writes to nothing else.
        #[expect(unsafe_code, reason = "an import")]
        unsafe {
            draw_over(
                commands.address(),
                picture.bytes_mut().as_mut_ptr(),
                width,
                height,
            );
        }
    });
    outcome?;
    let with = |verdict| {
        let found = report.outcomes().iter().filter(|it| it.verdict == verdict);
        Json::list(found.map(|it| it.scene.as_str()))
    };
    Ok(Json::object([
        ("passed", with(Verdict::Passed)),
        ("skipped", with(Verdict::Skipped)),
        ("failed", with(Verdict::Failed)),
        ("report", report.to_string().into()),
    ]))
}
