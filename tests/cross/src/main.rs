//! Prints a line of checksums for each case. `tests/cross/run` compares them between targets.

use multiplane::{
    Error, MaskQuality, Motion, Parallax, StreamFormat, StreamWriter, Tier, View, biomes,
};
use multiplane_embedded_graphics::{EgRenderer, Surface, format::Rgb565};
use multiplane_handheld::Checksum;
use multiplane_handheld::pan::{self, FRAMES, SIDE};
use multiplane_raster::{Compositor, Rgba8888};

include!(concat!(env!("OUT_DIR"), "/handheld.rs"));

fn main() -> Result<(), Error> {
    print(&format!("# {:?}", fearless_simd::Level::new()));

    // The built-in biomes are baked here, where the firmware has them baked ahead of time.
    let mut backdrop = Parallax::new();
    backdrop.register(&BIOME)?;
    backdrop.set_mask_quality(
        MaskQuality::new()
            .with_sharp_zoom(1.0)?
            .with_largest_side(256)?,
    )?;
    for (id, tier) in [
        ("handheld", Tier::High),
        ("sunrise", Tier::Low),
        ("deep_space", Tier::Low),
    ] {
        backdrop.set_perf_tier(tier);
        backdrop.set_biome(id)?;
        print(&format!("firmware {id} {}", as_firmware(&backdrop)?));
    }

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

/// The firmware's pan, on RGB565 with four bits of coverage.
fn as_firmware(backdrop: &Parallax<'_>) -> Result<String, Error> {
    let screen = View::new(SIDE, SIDE)?;
    let (mut renderer, mut frames) = (EgRenderer::new(), Checksum::default());
    let mut pixels = vec![0; (SIDE * SIDE) as usize];
    for frame in 0..=FRAMES {
        let surface = Surface::<Rgb565>::new(&mut pixels, SIDE, SIDE)?;
        backdrop.draw(&mut renderer.canvas(surface)?, &pan::view(screen, frame)?)?;
        frames.add(&pixels);
    }
    Ok(format!(
        "frames={frames} stream={}",
        pan::stream_checksum(backdrop, screen)?
    ))
}

/// Pans at several zooms under both motions, on RGBA with eight bits of coverage and vector code.
fn as_desktop(backdrop: &Parallax<'_>) -> Result<String, Error> {
    const SIZE: [u32; 2] = [403, 229];
    let screen = View::new(SIZE[0], SIZE[1])?;
    let (mut compositor, mut frames) = (Compositor::new(), Checksum::default());
    let mut pixels = vec![[0; 4]; (SIZE[0] * SIZE[1]) as usize];
    for motion in [Motion::Snapped, Motion::Smooth] {
        for (zoom, frame) in [0.23, 1.0, 1.7]
            .into_iter()
            .flat_map(|zoom| [0, 1, 9].map(|frame| (zoom, frame)))
        {
            let view = pan::view(screen, frame)?
                .with_zoom(zoom)?
                .with_motion(motion);
            let surface = Surface::<Rgba8888>::new(&mut pixels, SIZE[0], SIZE[1])?;
            backdrop.draw(&mut compositor.canvas(surface)?, &view)?;
            frames.add(pixels.as_flattened());
        }
    }
    let stream = pan::stream_checksum(backdrop, screen.with_zoom(0.73)?)?;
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
