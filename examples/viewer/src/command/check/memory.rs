//! The memory that drawing a recipe takes.

use anyhow::{Context, Result};
use multiplane::{
    Biome, Buffer, Canvas2d, Cover, Error, Feature, Fill, MaskQuality, Parallax, Rect, Stamp, Tier,
    View,
};
use multiplane_embedded_graphics::{EgRenderer, Layout};
use multiplane_recipe::{Baked, Recipe};

use super::walk;
use crate::command::bake;
use crate::flags::{SceneFlags, Size};
use crate::scene::mask_quality;
use crate::screen::{Backend, STRIP_ROWS};

/// The most rows that a renderer on the heap paints at a time.
const DESKTOP_PAINT_ROWS: u32 = 64;

/// A line of the table: what the memory is for, how much it is, and when it is needed.
type Need = (&'static str, usize, &'static str);

pub(super) fn needs(scene: &SceneFlags, recipe: &Recipe, view: &View) -> Result<Vec<Need>> {
    let (flags, biome) = (&scene.view, recipe.biome());
    let options = bake::options(flags.magnification()?, flags.tier, flags.mask_size)?;
    let quality = match flags.backend {
        Backend::Skia | Backend::Wgpu => {
            mask_quality(biome, flags.magnification()?, flags.mask_size)?
        }
        Backend::Rgb565 | Backend::Mono => options.quality(),
    };
    let masks = biome.storage_needed(quality);
    let masks = masks.with_context(|| scene.recipe.display().to_string())?;
    let options = options.with_quality(quality);
    let baked = Baked::new(recipe, options)?;
    let is_handheld = matches!(flags.backend, Backend::Rgb565 | Backend::Mono);

    let mut needs = drawing_needs(biome, flags.backend, flags.tier, view)?;
    if is_handheld && let Some(bytes) = walk::storage(biome, options, view)? {
        needs.insert(
            1,
            (
                "RAM for a walk",
                bytes,
                "enough for that on a long walk from here",
            ),
        );
    }
    needs.extend([
        ("RAM for masks", masks, "to bake them at start-up, or else"),
        (
            "flash for masks",
            baked.mask_bytes(),
            "baked ahead of time; code is extra",
        ),
    ]);
    // Masks that are too large to pack can still be baked plainly.
    if is_handheld && let Ok(packed) = Baked::new(recipe, options.with_packed(true)) {
        needs.push((
            "flash, packed",
            packed.mask_bytes(),
            "the same masks, from bake --packed",
        ));
    }
    if let bytes @ 1.. = baked.image_bytes() {
        needs.push((
            "flash for images",
            bytes,
            "packed, and drawn straight from it",
        ));
    }
    Ok(needs)
}

/// Collects the size of each buffer that has effects. A wave or a turn makes it larger than the view.
struct EffectSizes(Vec<[u32; 2]>);

impl EffectSizes {
    fn of<'a>(biome: &'a Biome<'a>, tier: Tier, view: &View) -> Result<Self, Error> {
        let (mut backdrop, mut sizes) = (Parallax::new(), Self(Vec::new()));
        // Nothing is painted, so the smallest masks will do.
        backdrop.set_mask_quality(MaskQuality::new().with_largest_side(2)?)?;
        backdrop.set_perf_tier(tier);
        backdrop.register(biome)?;
        backdrop.set_biome(biome.id())?;
        // A layer in a rare blend mode is left out, as it is on a handheld.
        _ = backdrop.draw(&mut sizes, view);
        Ok(sizes)
    }
}

impl Canvas2d for EffectSizes {
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let size = buffer
            .effects()
            .map(|it| it.largest_source(buffer.view_size()));
        self.0.extend(size);
        None
    }

    fn can(&self, feature: Feature) -> bool {
        feature != Feature::Keeping
    }

    fn fill(&mut self, _: &Fill) {}
    fn stamp(&mut self, _: &Stamp<'_>) {}
    fn cover(&mut self, _: &Cover<'_>) {}
    fn blit(&mut self, _: &Buffer<'_>) {}
}

fn drawing_needs<'a>(
    biome: &'a Biome<'a>,
    backend: Backend,
    tier: Tier,
    view: &View,
) -> Result<Vec<Need>> {
    let layout_for = |[width, height]: [u32; 2]| {
        let layout = match backend {
            Backend::Skia | Backend::Wgpu => {
                // On the heap, a layer keeps one more tile on each axis.
                Layout::new(width + 33, height + 9).with_paint_rows(DESKTOP_PAINT_ROWS)
            }
            Backend::Rgb565 | Backend::Mono => EgRenderer::layout(width, height),
        };
        layout.with_motion(view.motion()).with_effects()
    };
    let layout = layout_for(Size::of(view).0);
    let one_layer = |layout: Layout| layout.bytes_to_scroll(1) - layout.min_bytes();
    let EffectSizes(sizes) = EffectSizes::of(biome, tier, view)?;
    let margins = sizes
        .into_iter()
        .map(|size| one_layer(layout_for(size)) - one_layer(layout));
    let mut needs = vec![
        (
            "RAM for buffers",
            layout.bytes_for(biome, tier) + margins.sum::<usize>(),
            "ample for every layer to scroll",
        ),
        (
            "RAM, least",
            layout.min_bytes(),
            "to repaint every layer on every frame",
        ),
    ];
    let [width, height] = Size::of(view).0.map(|side| side as usize);
    let strip = width * STRIP_ROWS.min(height);
    match backend {
        Backend::Skia | Backend::Wgpu => {
            needs.push(("RAM for the frame", 4 * width * height, "the game's own"))
        }
        Backend::Rgb565 => needs.extend([
            (
                "RAM for the frame",
                2 * width * height,
                "the game's own, or else",
            ),
            ("RAM for a strip", 2 * strip, "with no framebuffer"),
        ]),
        Backend::Mono => needs.extend([
            (
                "RAM for the frame",
                width.div_ceil(8) * height,
                "if the driver keeps one",
            ),
            ("RAM for a strip", strip, "always needed"),
        ]),
    }
    Ok(needs)
}
