//! Fills and blits that are put off until the nearest is known.

use multiplane::{Fill, Rect};

use super::cull::OpenRows;
use super::fill::Wash;
use super::ink::Ink;
use super::layer::{Layer, Look};
use super::rows::{self, MAX_STEPS, Step, What};
use super::runs::Ground;
use super::screen::Screen;
use crate::Depth;
use crate::keep::{Pool, Source};
use crate::lanes::Vectors;

struct Pass {
    area: Rect,
    work: Work,
}

pub(crate) enum Work {
    Fill(Fill),
    /// The blit of an entry of the pool.
    Blit(u8, Look),
}

pub(crate) struct Backlog(heapless::Vec<Pass, MAX_STEPS>);

impl Backlog {
    pub(crate) const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.is_full()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// Puts off a pass over `area` of the screen. There must be room.
    #[inline]
    pub(crate) fn add(&mut self, area: Rect, work: Work) {
        self.0.extend([Pass { area, work }]);
    }

    /// Draws every pass on a screen that holds `area`.
    pub(crate) fn flush(
        &mut self,
        (pool, depth): (&mut Pool<'_>, Depth),
        screen: &mut dyn Screen,
        area: Rect,
        vectors: Vectors,
    ) {
        match depth {
            Depth::Eight => self.draw_together(pool, screen, vectors),
            Depth::Four => self.draw_in_turn(pool, screen, area, vectors),
        }
        self.clear();
    }

    #[inline(never)]
    fn draw_together(&self, pool: &Pool<'_>, screen: &mut dyn Screen, vectors: Vectors) {
        let mut steps = heapless::Vec::<_, MAX_STEPS>::new();
        steps.extend(self.0.iter().filter_map(|pass| {
            let what = match &pass.work {
                Work::Fill(fill) => What::Wash(Wash::new(fill)),
                &Work::Blit(entry, look) => What::Layer(Layer {
                    source: pool.source(entry.into())?,
                    look,
                }),
            };
            Some(Step::new(pass.area, what))
        }));
        rows::draw(&mut steps, screen, vectors);
    }

    /// Runs are drawn a layer at a time, since a small CPU has room for only one layer's blends.
    fn draw_in_turn(
        &mut self,
        pool: &mut Pool<'_>,
        screen: &mut dyn Screen,
        whole: Rect,
        vectors: Vectors,
    ) {
        let mut open = OpenRows::new(whole);
        for Pass { area, work } in self.0.iter_mut().rev() {
            open.trim(area);
            if let Work::Blit(entry, look) = work
                && Ink::of(look.paint).hides()
                && let Some(runs) = pool.runs((*entry).into())
            {
                let lag = i32::from(look.shift.is_some());
                runs.solid_rows()
                    .into_iter()
                    .for_each(|rows| open.close(*area, rows.start..rows.end - lag));
            }
        }

        let mut ground = Ground::Unknown;
        for &Pass { area, ref work } in self.0.iter().filter(|pass| !pass.area.is_empty()) {
            match work {
                Work::Fill(fill) => {
                    ground = ground.filled(fill, area, whole);
                    screen.wash(&Wash::new(fill), area);
                }
                &Work::Blit(entry, look) => {
                    let Some(Source::Runs(mut lines)) = pool.source(entry.into()) else {
                        continue;
                    };
                    let ground = core::mem::take(&mut ground);
                    if look.is_plain() {
                        lines.read(area.top..area.bottom, |lines| {
                            screen.runs(lines, look.paint, area, ground)
                        });
                    } else {
                        lines = rows::draw_runs(lines, look, area, screen, vectors);
                    }
                    let cursor = lines.runs.cursor;
                    pool.runs(entry.into())
                        .into_iter()
                        .for_each(|runs| runs.cursor = cursor);
                }
            }
        }
    }
}
