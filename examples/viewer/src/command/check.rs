use std::io::Write;

use anyhow::{Context, Result, ensure};
use clap::Args;
use multiplane::limits::{DEFAULT_WORK_BUDGET, MAX_ZOOM, MIN_ZOOM};
use multiplane::{Biome, ErrorKind, Filter, Layer, Tier, View};
use multiplane_embedded_graphics::{EgRenderer, Layout};
use multiplane_recipe::{Baked, Recipe};

use super::bake;
use crate::flags::{SceneFlags, Size};
use crate::output::{Bytes, printable};
use crate::scene::{Scene, check_palette, mask_quality};
use crate::screen::{Backend, STRIP_ROWS};

/// The most rows that a renderer on the heap paints at a time.
const DESKTOP_PAINT_ROWS: u32 = 64;

#[derive(Args)]
pub(crate) struct Check {
    /// Fail if there is any warning
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    scene: SceneFlags,
}

/// A line of the table: what the memory is for, how much it is, and when it is needed.
type Need = (&'static str, usize, &'static str);

impl Check {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<()> {
        self.scene.view.backend.refuse_gpu()?;
        let flags = &self.scene.view;
        let view = flags.to_view()?;
        let recipe = Recipe::open(&self.scene.recipe)?;
        let (biome, warnings) = (recipe.biome(), recipe.warnings());
        check_palette(biome, flags.palette.as_deref())?;
        check_blends(biome, flags.backend, flags.tier)?;
        if !flags.settings.is_empty() {
            Scene::open(&self.scene)?;
        }
        let needs = self.needs(&recipe, &view)?;

        for warning in warnings {
            writeln!(out, "warning: {warning}\n")?;
        }
        let [low, mid, high] = Tier::ALL.map(|tier| biome.draw_order(tier).count());
        let (id, layers) = (printable(biome.id()), counted(high, "layer"));
        let doubts = counted(warnings.len(), "warning");
        writeln!(out, "{id}: {layers} (mid {mid}, low {low}), {doubts}\n")?;

        let (size, backend, tier) = (Size::of(&view), flags.backend, flags.tier);
        writeln!(out, "Memory at {size} on {backend}, {tier} tier:")?;
        for (purpose, bytes, remark) in needs {
            writeln!(
                out,
                "  {purpose:<20} {bytes:>10} bytes {:>10}  {remark}",
                Bytes(bytes)
            )?;
        }
        write_fades(out, biome, tier, &view)?;
        write_repeats(out, biome, tier, &view)?;
        write_fractions(out, biome, tier, &view)?;
        out.flush()?;
        ensure!(
            !self.strict || warnings.is_empty(),
            "{doubts}, and --strict allows none"
        );
        Ok(())
    }

    fn needs(&self, recipe: &Recipe, view: &View) -> Result<Vec<Need>> {
        let (flags, biome) = (&self.scene.view, recipe.biome());
        let options = bake::options(flags.magnification()?, flags.tier, flags.mask_size)?;
        let quality = match flags.backend {
            Backend::Skia | Backend::Wgpu => {
                mask_quality(biome, flags.magnification()?, flags.mask_size)?
            }
            Backend::Rgb565 | Backend::Mono => options.quality(),
        };
        let masks = biome.storage_needed(quality);
        let masks = masks.with_context(|| self.scene.recipe.display().to_string())?;
        let baked = Baked::new(recipe, options.with_quality(quality))?;

        let mut needs = drawing_needs(biome, flags.backend, flags.tier, view);
        needs.extend([
            ("RAM for masks", masks, "to bake them at start-up, or else"),
            (
                "flash for masks",
                baked.mask_bytes(),
                "baked ahead of time; code is extra",
            ),
        ]);
        if let bytes @ 1.. = baked.image_bytes() {
            needs.push((
                "flash for images",
                bytes,
                "packed, and drawn straight from it",
            ));
        }
        Ok(needs)
    }
}

/// Lists the layers that fade as the view zooms out, the first to go at the top.
fn write_fades(out: &mut dyn Write, biome: &Biome<'_>, tier: Tier, view: &View) -> Result<()> {
    let budget = f64::from(DEFAULT_WORK_BUDGET);
    let fade = |at: usize| {
        let layer = biome.layers()[at];
        let starts = zoom_at_work(layer, view, budget / 2.0)?;
        Some((
            layer.plane().id(),
            starts,
            zoom_at_work(layer, view, budget),
        ))
    };
    let mut fades: Vec<_> = biome.draw_order(tier).filter_map(fade).collect();
    fades.sort_by(|a, b| b.1.total_cmp(&a.1));
    if !fades.is_empty() {
        writeln!(out, "\nDense layers fade as the view zooms out:")?;
    }
    for (id, starts, ends) in fades {
        let gone = ends.map_or(String::new(), |zoom| format!(", gone at {zoom:.3}"));
        writeln!(
            out,
            "  {:<20} fades below zoom {starts:.3}{gone}",
            printable(id)
        )?;
    }
    Ok(())
}

/// Lists the layers that a wrap makes repeat within this view, which the recipe's warnings cannot know.
fn write_repeats(out: &mut dyn Write, biome: &Biome<'_>, tier: Tier, view: &View) -> Result<()> {
    let mut heading = Some("\nSlow layers repeat within this view:");
    for layer in biome.draw_order(tier).map(|at| biome.layers()[at]) {
        let (plane, sides) = (layer.plane(), [("x", view.width()), ("y", view.height())]);
        for (units, (axis, side)) in biome.repeat(layer).into_iter().zip(sides) {
            let pixels = units.map(|units| units * plane.sheet(view).zoom());
            if let Some(pixels) = pixels.filter(|&pixels| pixels < side.into()) {
                heading
                    .take()
                    .map_or(Ok(()), |heading| writeln!(out, "{heading}"))?;
                writeln!(
                    out,
                    "  {:<20} every {pixels:.0} pixels in {axis}",
                    printable(plane.id())
                )?;
            }
        }
    }
    Ok(())
}

/// Lists the pixel art that this view scales by a fraction, which the recipe's warnings cannot know.
fn write_fractions(out: &mut dyn Write, biome: &Biome<'_>, tier: Tier, view: &View) -> Result<()> {
    let line = |at: usize| {
        let image = biome.layers()[at].coloring()?.image()?;
        let side = image.scale() * image.plane().sheet(view).zoom();
        let is_uneven = image.filter() == Filter::Nearest && (side - side.round()).abs() > 1e-9;
        let id = printable(image.plane().id());
        is_uneven.then(|| format!("  {id:<20} by {side:.3}\n"))
    };
    let lines: String = biome.draw_order(tier).filter_map(line).collect();
    if !lines.is_empty() {
        let heading = "This view scales pixel art by a fraction, so its pixels differ in size:";
        write!(out, "\n{heading}\n{lines}")?;
    }
    Ok(())
}

/// The view's zoom below which a layer expects more than this many tiles and stamps, if it ever does.
fn zoom_at_work(layer: &dyn Layer, view: &View, work: f64) -> Option<f64> {
    let is_past = |zoom| {
        let view = view.with_zoom(zoom);
        view.is_ok_and(|view| {
            layer.work(layer.plane().sheet(&view).zoom() / view.scale().max(1.0)) > work
        })
    };
    let halve = |[past, within]: [f64; 2], _| match past.midpoint(within) {
        middle if is_past(middle) => [middle, within],
        middle => [past, middle],
    };
    is_past(MIN_ZOOM).then(|| (0..32).fold([MIN_ZOOM, MAX_ZOOM], halve)[1])
}

/// A blend mode that handhelds lack is only a warning, unless it is one that is being checked for.
fn check_blends(biome: &Biome<'_>, backend: Backend, tier: Tier) -> Result<()> {
    for plane in biome.draw_order(tier).map(|at| biome.layers()[at].plane()) {
        let (id, blend) = (printable(plane.id()), plane.composite());
        ensure!(
            backend == Backend::Skia || blend.is_portable(),
            "layer `{id}`: {}",
            ErrorKind::UnsupportedBlend(blend)
        );
    }
    Ok(())
}

fn drawing_needs(biome: &Biome<'_>, backend: Backend, tier: Tier, view: &View) -> Vec<Need> {
    let layout = match backend {
        Backend::Skia | Backend::Wgpu => {
            // On the heap, a layer keeps one more tile on each axis.
            Layout::new(view.width() + 33, view.height() + 9).with_paint_rows(DESKTOP_PAINT_ROWS)
        }
        Backend::Rgb565 | Backend::Mono => EgRenderer::layout(view.width(), view.height()),
    };
    let layout = layout.with_motion(view.motion());
    let mut needs = vec![
        (
            "RAM for buffers",
            layout.bytes_for(biome, tier),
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
    needs
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
