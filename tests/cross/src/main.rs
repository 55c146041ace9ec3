//! Prints a line of checksums for each case. `tests/cross/run` compares them between targets.

use multiplane::{Biome, Error, Motion, Parallax, StreamFormat, StreamWriter, Tier, View, biomes};
use multiplane_embedded_graphics::{EgRenderer, Surface, format::Rgb565};
use multiplane_handheld::Checksum;
use multiplane_handheld::walk::{self, Gait};
use multiplane_raster::{Compositor, Rgba8888};

macro_rules! baked {
    ($($name:ident)*) => {
        $(mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
        })*
    };
}
baked!(handheld glen deep_space harbor);

/// The length of the firmware's walk in `run`.
const FRAMES: u32 = 450;

fn main() -> Result<(), Error> {
    print(&format!("# {:?}", fearless_simd::Level::new()));

    let (square, wide) = (View::new(240, 240)?, View::new(240, 160)?);
    let far = square.with_zoom(1.0 / 3.0)?;
    let scene = (&handheld::BIOME, Tier::High, square);
    let glen = (&glen::BIOME, Tier::High, wide);
    let deep_space = (&deep_space::BIOME, Tier::Low, far);
    let harbor = (&harbor::BIOME, Tier::Low, far);
    as_firmware(&["framebuffer", "m4f", "strips"], scene, Gait::Snapped)?;
    as_firmware(&["smooth"], scene, Gait::Smooth)?;
    as_firmware(&["jump"], scene, Gait::Jumping)?;
    as_firmware(&["glen"], glen, Gait::Snapped)?;
    as_firmware(&["deep_space"], deep_space, Gait::Snapped)?;
    as_firmware(&["harbor"], harbor, Gait::Snapped)?;

    let mut backdrop = Parallax::new();
    for biome in biomes::ALL {
        backdrop.set_biome(biome.id())?;
        print(&format!(
            "desktop {} {}",
            biome.id(),
            as_desktop(&backdrop)?
        ));
    }
    Ok(())
}

/// The walk of some `cases` of the firmware, on RGB565 with four bits of coverage.
fn as_firmware(
    cases: &[&str],
    (biome, tier, screen): (&'static Biome<'static>, Tier, View),
    gait: Gait,
) -> Result<(), Error> {
    let mut backdrop = Parallax::with_storage(&mut []);
    backdrop.set_perf_tier(tier);
    backdrop.register(biome)?;
    backdrop.set_biome(biome.id())?;

    let (width, height) = (screen.width(), screen.height());
    let (mut renderer, mut frames) = (EgRenderer::new(), Checksum::default());
    let mut pixels = vec![0; (width * height) as usize];
    let steps = || walk::steps(gait, gait.share_of(FRAMES));
    for step in steps() {
        let surface = Surface::<Rgb565>::new(&mut pixels, width, height)?;
        backdrop.draw(&mut renderer.canvas(surface)?, &step.view(screen)?)?;
        frames.add(&pixels);
    }
    for &case in cases {
        print(&format!("firmware {case} pixels={frames}"));
        if case == "m4f" {
            let stream = walk::stream_checksum(&backdrop, screen, steps())?;
            print(&format!("firmware {case} stream={stream}"));
        }
    }
    Ok(())
}

/// Pans at several zooms under both motions, on RGBA with eight bits of coverage and vector code.
fn as_desktop(backdrop: &Parallax<'_>) -> Result<String, Error> {
    const SIZE: [u32; 2] = [403, 229];
    let screen = View::new(SIZE[0], SIZE[1])?;
    let (mut compositor, mut frames) = (Compositor::new(), Checksum::default());
    let mut pixels = vec![[0; 4]; (SIZE[0] * SIZE[1]) as usize];
    let steps = || walk::steps(Gait::Snapped, 120);
    for motion in [Motion::Snapped, Motion::Smooth] {
        for (zoom, step) in [0.23, 1.0, 1.7].into_iter().flat_map(|zoom| {
            steps()
                .skip(20)
                .step_by(7)
                .take(3)
                .map(move |step| (zoom, step))
        }) {
            let view = step.view(screen)?.with_zoom(zoom)?.with_motion(motion);
            let surface = Surface::<Rgba8888>::new(&mut pixels, SIZE[0], SIZE[1])?;
            backdrop.draw(&mut compositor.canvas(surface)?, &view)?;
            frames.add(pixels.as_flattened());
        }
    }
    let stream = walk::stream_checksum(backdrop, screen.with_zoom(0.73)?, steps())?;
    let mut writer = StreamWriter::new(String::new()).with_format(StreamFormat::Two);
    backdrop.draw(&mut writer, &screen.with_zoom(0.23)?)?;
    let mut art = Checksum::default();
    art.add(writer.finish().expect("a string takes any text").as_bytes());
    Ok(format!("frames={frames} stream={stream} art={art}"))
}

#[cfg(not(target_family = "wasm"))]
fn print(line: &str) {
    println!("{line}");
}

#[cfg(target_family = "wasm")]
fn print(line: &str) {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        fn print_line(text: *const u8, length: usize);
    }
    // SAFETY: wasm.mjs only reads these bytes.
    unsafe { print_line(line.as_ptr(), line.len()) }
}
