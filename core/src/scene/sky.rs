//! A sky in its present colours, as fills.

use crate::color::Share;
use crate::limits::MAX_SKY_STOPS;
use crate::{Color, Fill, Rect, Sky, Tint, View};

/// The stops of a sky, from the top down. With none, there is no sky.
#[derive(Clone, Debug, Default)]
pub(crate) struct SkyGradient(heapless::Vec<(Share, Color), MAX_SKY_STOPS>);

impl SkyGradient {
    pub(crate) fn new(sky: Option<Sky<'_>>, resolve: impl Fn(Tint<'_>) -> Color) -> Self {
        Self(
            sky.into_iter()
                .flat_map(Sky::stops)
                .map(|(at, tint)| (at, resolve(tint)))
                .collect(),
        )
    }

    /// The colours of the rows from `top` down to the next stop, and where that is.
    #[inline(never)]
    fn band_from(&self, top: u32, height: u32) -> Option<SkyBand> {
        let mut above = (0, self.0.first()?.1);
        for &(at, color) in &self.0 {
            let row = at.of(height);
            if row > top {
                return Some(SkyBand {
                    rows: [above.0, row],
                    ends: [above.1, color],
                });
            }
            above = (row, color);
        }
        Some(SkyBand {
            rows: [above.0, height],
            ends: [above.1; 2],
        })
    }

    /// Draws this sky, turned `amount` of the way into `next`. One pass draws both, so a crossfade
    /// costs no more than one sky.
    pub(crate) fn draw(
        &self,
        next: Option<(&Self, Share)>,
        view: &View,
        fill: &mut dyn FnMut(&Fill),
    ) {
        let (mut top, height) = (0, view.height());
        while top < height {
            let runs =
                [Some(self), next.map(|(sky, _)| sky)].map(|sky| sky?.band_from(top, height));
            let Some(bottom) = runs.iter().flatten().map(|run| run.rows[1]).min() else {
                return;
            };
            let amount = next.map_or(Share::NONE, |(_, amount)| amount);
            let [upper, lower] =
                [top, bottom].map(|row| match runs.map(|run| Some(run?.at(row))) {
                    [Some(from), Some(to)] => from.lerp(to, amount),
                    [Some(from), None] => from.faded(amount.rest()),
                    [None, to] => to.unwrap_or_default().faded(amount),
                });
            let area = Rect::new(0, top as i32, view.width() as i32, bottom as i32);
            fill(&Fill {
                area,
                top: upper,
                bottom: lower,
                rotation: None,
            });
            top = bottom;
        }
    }
}

/// The rows between two stops.
#[derive(Clone, Copy)]
struct SkyBand {
    rows: [u32; 2],
    ends: [Color; 2],
}

impl SkyBand {
    #[inline(never)]
    fn at(self, row: u32) -> Color {
        let [top, bottom] = self.rows;
        self.ends[0].lerp(self.ends[1], Share::ratio(row - top, bottom - top))
    }
}
