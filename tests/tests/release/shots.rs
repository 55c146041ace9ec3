//! The frames that each biome is drawn in.

use multiplane::{Motion, Parallax, Tier, View};

/// A view, and the system's settings.
#[derive(Clone, Copy)]
pub(crate) struct Shot {
    pub(crate) name: &'static str,
    pub(crate) view: View,
    tier: Tier,
    /// Two palettes, and how far the blend is from the first to the second.
    palettes: (&'static str, &'static str, f64),
    /// How far the crossfade into the next biome has gone.
    fade: Option<f64>,
}

impl Shot {
    fn new(name: &'static str, [x, y]: [f64; 2], zoom: f64) -> Self {
        // Neither side is a whole number of vectors, blocks or strips.
        let view = View::new(203, 131).and_then(|view| view.with_camera(x, y)?.with_zoom(zoom));
        Self {
            name,
            view: view.unwrap(),
            tier: Tier::High,
            palettes: ("default", "default", 0.0),
            fade: None,
        }
    }

    fn at(self, seconds: f64) -> Self {
        let view = self.view.with_time(seconds).unwrap();
        Self { view, ..self }
    }

    fn sized(self, width: u32, height: u32) -> Self {
        let view = self.view.with_size(width, height).unwrap();
        Self { view, ..self }
    }

    fn smooth(self) -> Self {
        let view = self.view.with_motion(Motion::Smooth);
        Self { view, ..self }
    }

    fn on(self, tier: Tier) -> Self {
        Self { tier, ..self }
    }

    fn lit(self, from: &'static str, to: &'static str, amount: f64) -> Self {
        let palettes = (from, to, amount);
        Self { palettes, ..self }
    }

    fn faded(self, amount: f64) -> Self {
        let fade = Some(amount);
        Self { fade, ..self }
    }

    /// Sets the system up to show biome `id`, or its crossfade into `next`.
    pub(crate) fn stage(&self, backdrop: &mut Parallax<'_>, id: &str, next: &str) {
        match self.fade {
            Some(amount) => backdrop.crossfade(id, next, amount).unwrap(),
            None => backdrop.set_biome(id).unwrap(),
        }
        backdrop.set_perf_tier(self.tier);
        let (from, to, amount) = self.palettes;
        backdrop.blend_palettes(from, to, amount).unwrap();
    }
}

/// The shots, in an order that makes kept buffers scroll, be tinted anew and be repainted.
pub(crate) fn shots() -> Vec<Shot> {
    // At this zoom the view holds the whole of a landscape.
    let wide = |name, x, y| Shot::new(name, [x, y], 0.15);
    vec![
        wide("start", 0.0, 0.0),
        wide("pan", 131.0, -23.0).at(0.5),
        wide("pan-back", -340.5, 61.25).at(12.5),
        wide("night", -300.0, 0.0).lit("night", "night", 0.0),
        wide("ink", -200.0, 0.0).lit("ink", "ink", 0.0),
        wide("dusk", -100.0, 0.0).lit("default", "night", 0.4),
        wide("mid-tier", 700.0, 0.0).on(Tier::Mid),
        wide("low-tier", 777.0, 0.0).on(Tier::Low),
        wide("smooth", 800.3, 7.7).smooth(),
        wide("smooth-pan", 871.9, -20.1).smooth().at(3.25),
        wide("far", 987_654_321.5, 40.0).at(86_400.0),
        wide("far-smooth", -987_654_321.25, -40.0).smooth(),
        wide("far-above", 5000.0, -3_000_000.0),
        wide("far-below", -5000.0, 3_000_000.0),
        Shot::new("zoom-0.06", [2500.0, 0.0], 0.06),
        Shot::new("zoom-1", [2500.0, 150.0], 1.0),
        Shot::new("zoom-1-smooth", [2511.4, 160.6], 1.0).smooth(),
        Shot::new("zoom-2.7", [2500.0, 200.0], 2.7).at(1.0),
        Shot::new("large", [777.0, 0.0], 0.4).sized(640, 360),
        Shot::new("large-pan", [861.0, 9.0], 0.4).sized(640, 360),
        wide("fade-start", 400.0, 0.0).faded(0.0),
        wide("fade-midway", 420.0, 0.0).faded(0.4),
        wide("fade-end", 440.0, 0.0).faded(1.0),
    ]
}
