//! What a view shows that a recipe's own warnings cannot know.

use std::io::Write;

use anyhow::Result;
use multiplane::limits::DEFAULT_WORK_BUDGET;
use multiplane::{Biome, Filter, Layer, Tier, View};

use crate::output::printable;

/// Lists the layers that fade as the view zooms out, the first to go at the top.
pub(super) fn write_fades(
    out: &mut dyn Write,
    biome: &Biome<'_>,
    tier: Tier,
    view: &View,
) -> Result<()> {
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

/// Lists the layers that a wrap makes repeat within this view.
pub(super) fn write_repeats(
    out: &mut dyn Write,
    biome: &Biome<'_>,
    tier: Tier,
    view: &View,
) -> Result<()> {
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

/// Lists the pixel art that this view scales by a fraction.
pub(super) fn write_fractions(
    out: &mut dyn Write,
    biome: &Biome<'_>,
    tier: Tier,
    view: &View,
) -> Result<()> {
    let line = |at: usize| {
        let image = biome.layers()[at].coloring()?.image()?;
        let side = image.scale * biome.layers()[at].plane().sheet(view).zoom();
        let is_uneven = image.filter == Filter::Nearest && (side - side.round()).abs() > 1e-9;
        let id = printable(biome.layers()[at].plane().id());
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
    let (least, most) = view.zoom_limits().into_inner();
    is_past(least).then(|| (0..32).fold([least, most], halve)[1])
}
