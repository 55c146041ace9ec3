//! Finds the storage that a handheld needs by walking, since a buffer's size follows its layer's edges.

use multiplane::{Biome, Error, Parallax, View};
use multiplane_embedded_graphics::{EgRenderer, Surface, format::Gray8};
use multiplane_recipe::BakeOptions;

const FRAMES: u32 = 1200;
/// A larger screen is no handheld's, and walking on it would be slow.
const MOST_PIXELS: u32 = 640 * 480;

/// The bytes in which every layer scrolls on each frame, if the screen is small enough to try.
pub(super) fn storage<'a>(
    biome: &'a Biome<'a>,
    options: BakeOptions,
    start: &View,
) -> Result<Option<usize>, Error> {
    let (width, height) = (start.width(), start.height());
    if !(1..=MOST_PIXELS).contains(&(width * height)) {
        return Ok(None);
    }
    let mut backdrop = Parallax::new();
    backdrop.set_mask_quality(options.quality())?;
    backdrop.set_perf_tier(options.tier());
    backdrop.register(biome)?;
    backdrop.set_biome(biome.id())?;

    let layout = EgRenderer::layout(width, height)
        .with_motion(start.motion())
        .with_effects();
    let mut pixels = vec![0; (width * height) as usize];
    let mut views = (0..FRAMES)
        .map_while(|frame| step(start, frame).ok())
        .peekable();
    let least = layout.min_bytes();
    let mut bytes = least;
    while views.peek().is_some() {
        let mut storage = vec![0; bytes];
        let mut renderer = EgRenderer::with_storage(layout, &mut storage)?;
        for view in views.by_ref() {
            let frame = Surface::<Gray8>::new(&mut pixels, width, height)?;
            backdrop.draw(&mut renderer.canvas(frame)?, &view)?;
            if renderer.shortfall() > 0 {
                bytes += renderer.shortfall();
                break;
            }
        }
    }
    // Another walk will meet a busier view.
    Ok(Some(bytes + (bytes - least) / 16))
}

/// Runs to the right by a twelfth of the screen a frame, and swings by a quarter of it up and down.
fn step(start: &View, frame: u32) -> Result<View, Error> {
    let (along, [x, y]) = (f64::from(frame), start.camera());
    let [across, down] = [start.width(), start.height()]
        .map(|side| f64::from(side) / (start.zoom() * start.scale()));
    let view = start.with_camera(
        x + across / 12.0 * along,
        y + down / 4.0 * (along / 9.0).sin(),
    )?;
    view.with_time(start.time() + along / 60.0)
}
