//! What the overlay says.

use super::Studio;

/// How many warnings there is room for.
const WARNINGS_SHOWN: usize = 3;

/// How much a message matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Warning,
    Error,
}

impl Studio {
    /// Each setting: the key that changes it, its name and its value.
    pub(crate) fn settings(&self) -> Vec<(&'static str, &'static str, String)> {
        let (biome, tier) = (self.shown_biome(), self.backdrop.perf_tier());
        let layers = match self.solo.0 {
            Some(index) => format!("{} alone", biome.layers()[index].plane().id()),
            None => format!(
                "{} of {}",
                biome.draw_order(tier).count(),
                biome.layers().len()
            ),
        };
        let has_palette = biome
            .other_palettes()
            .iter()
            .any(|(name, _)| *name == self.palette.to);
        let palette = if has_palette {
            &self.palette.to
        } else {
            "default"
        };
        let [x, y] = self.camera.position.map(|along| along.round() as i64);
        let cruise = if self.camera.is_cruising { "on" } else { "off" };
        vec![
            ("B", "biome", biome.id().to_owned()),
            ("L", "layers", layers),
            ("T", "tier", tier.to_string()),
            ("P", "palette", palette.to_owned()),
            (
                "D",
                "device",
                format!("{} {}", self.backend, self.screen.size()),
            ),
            ("Drag, arrows", "camera", format!("{x},{y}")),
            ("Wheel, + -", "zoom", format!("{:.3}", self.camera.zoom)),
            ("[ ]", "scale", format!("{:.2}", self.camera.scale)),
            (", .", "rotation", format!("{:.0}", self.camera.angle)),
            ("N", "seed", self.flags.view.seed.to_string()),
            ("Space", "cruise", cruise.to_owned()),
            ("", "frame", format!("{:.2} ms", self.frame_ms)),
        ]
    }

    /// Errors, warnings and news. An error may take several lines.
    pub(crate) fn messages(&self) -> Vec<(Tone, String)> {
        let errors = self.load_error.iter().chain(&self.draw_error);
        let errors = errors.map(|error| (Tone::Error, format!("error: {error}")));
        let mut messages: Vec<_> = errors.collect();
        if self.load_error.is_none() {
            let shown = self.warnings.iter().take(WARNINGS_SHOWN);
            messages.extend(shown.map(|warning| (Tone::Warning, format!("warning: {warning}"))));
            if self.warnings.len() > WARNINGS_SHOWN {
                let more = self.warnings.len() - WARNINGS_SHOWN;
                messages.push((
                    Tone::Warning,
                    format!("and {more} more: run `multiplane check`"),
                ));
            }
        }
        messages.extend(self.news.clone().map(|(tone, news, _)| (tone, news)));
        messages
    }
}
