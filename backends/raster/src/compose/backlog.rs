//! Fills and blits that are put off until the nearest is known.

use multiplane::{BufferId, Effects, Feature, Fill, Images, Paint, Rect, Rotation};

use super::cull::OpenRows;
use super::fill::Wash;
use super::layer::Layer;
use super::look::Look;
use super::runs::{self, BlendCache, Ground};
use super::screen::Screen;
use super::step::{MAX_STEPS, Step, What};
use super::{rows, turned};
use crate::Depth;
use crate::features::{COLOR, EFFECTS};
use crate::keep::{ImageRows, Pool, Source};
use crate::lanes::Vectors;

/// With little RAM, a blit that has effects is the last to be put off.
const MAX_EFFECTS: usize = if cfg!(feature = "simd") {
    48
} else {
    EFFECTS as usize
};

struct Pass {
    area: Rect,
    work: Work,
}

// With a whole word for its tag, a small CPU moves it by words.
#[repr(u32)]
enum Work {
    Fill(Fill),
    Blit(Blit),
}

/// Where the rows of a blit are.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    /// In this entry of the pool.
    Entry(usize),
    /// In the image of this buffer.
    Image(BufferId),
}

impl Origin {
    fn source<'a>(self, pool: &'a Pool<'_>, images: Images<'a>) -> Option<Source<'a>> {
        match self {
            Self::Entry(entry) => pool.source(entry),
            Self::Image(id) if COLOR => Some(Source::Image(ImageRows::new(images.get(id)?))),
            Self::Image(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Blit {
    paint: Paint,
    origin: Origin,
    is_color: bool,
    shift: Option<[u8; 2]>,
    /// Which of the backlog's are its own.
    effects: Option<u8>,
}

impl Blit {
    fn look(self, effects: &[Effects]) -> Look<'_> {
        Look::new(
            self.paint,
            self.shift,
            self.effects
                .and_then(|index| effects.get(usize::from(index))),
            self.is_color,
        )
    }
}

pub(crate) struct Backlog {
    passes: heapless::Vec<Pass, MAX_STEPS>,
    effects: heapless::Vec<Effects, MAX_EFFECTS>,
    /// That of every pass.
    rotation: Option<Rotation>,
    pub(crate) blends: BlendCache,
    /// There is none if every layer is drawn as runs.
    pub(crate) composer: Option<&'static Composer>,
}

/// The code that draws layers by blocks. Firmware that never names [`Self::CODE`] links none of it.
pub(crate) struct Composer {
    together: fn(&Backlog, (&Pool<'_>, Images<'_>), &mut dyn Screen, Vectors),
    pub(crate) layer: fn(Layer<'_>, Rect, &mut dyn Screen, Vectors),
}

impl Composer {
    const CODE: &Self = &Self {
        together: Backlog::draw_together,
        layer: draw_layer,
    };
}

impl Backlog {
    #[inline(always)]
    pub(crate) const fn new(depth: Depth) -> Self {
        Self {
            blends: BlendCache::new(),
            composer: match depth {
                Depth::Four if !EFFECTS => None,
                _ => Some(Composer::CODE),
            },
            passes: heapless::Vec::new(),
            effects: heapless::Vec::new(),
            rotation: None,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.passes.is_empty()
    }

    pub(crate) fn has_blits(&self) -> bool {
        self.passes
            .iter()
            .any(|pass| matches!(pass.work, Work::Blit(_)))
    }

    pub(crate) fn is_full(&self) -> bool {
        self.passes.is_full() || EFFECTS && self.effects.is_full()
    }

    /// Whether a pass under this rotation can join the others.
    pub(crate) fn admits(&self, rotation: Option<Rotation>) -> bool {
        !EFFECTS || rotation == self.rotation
    }

    pub(crate) fn clear(&mut self) {
        self.passes.clear();
        self.effects.clear();
    }

    /// Puts off a fill of `area` of the screen.
    #[inline]
    pub(crate) fn fill(&mut self, area: Rect, fill: &Fill) {
        if EFFECTS {
            self.rotation = fill.rotation();
        }
        _ = self.passes.push(Pass {
            area,
            work: Work::Fill(*fill),
        });
    }

    /// Puts off a blit to `area` of the screen.
    #[inline]
    pub(crate) fn blit(&mut self, area: Rect, origin: Origin, look: Look<'_>) {
        let effects = look.effects().map(|effects| {
            _ = self.effects.push(*effects);
            self.effects.len() as u8 - 1
        });
        let blit = Blit {
            origin,
            is_color: look.is_color(),
            paint: look.paint,
            shift: look.shift,
            effects,
        };
        if EFFECTS {
            self.rotation = look.rotation();
        }
        _ = self.passes.push(Pass {
            area,
            work: Work::Blit(blit),
        });
    }

    /// Draws every pass on a screen that holds `area`.
    pub(crate) fn flush(
        &mut self,
        (pool, depth, images): (&mut Pool<'_>, Depth, Images<'_>),
        screen: &mut dyn Screen,
        area: Rect,
        vectors: Vectors,
    ) {
        match self.composer {
            Some(composer) if depth == Depth::Eight || self.rotation.is_some() => {
                (composer.together)(self, (pool, images), screen, vectors);
            }
            _ => self.draw_in_turn((pool, images), screen, area, vectors),
        }
        self.clear();
    }

    #[inline(never)]
    fn draw_together(
        &self,
        (pool, images): (&Pool<'_>, Images<'_>),
        screen: &mut dyn Screen,
        vectors: Vectors,
    ) {
        let mut steps = heapless::Vec::<_, MAX_STEPS>::new();
        for Pass { area, work } in &self.passes {
            let what = match work {
                Work::Fill(fill) => Some(What::Wash(Wash::new(fill))),
                Work::Blit(blit) => blit
                    .origin
                    .source(pool, images)
                    .map(|source| What::Layer(Layer::new(source, blit.look(&self.effects)))),
            };
            if let Some(what) = what {
                _ = steps.push(Step::new(*area, what));
            }
        }
        draw(&mut steps, self.rotation, screen, vectors);
    }

    /// Runs are drawn a layer at a time, since a small CPU has too few registers to walk several.
    fn draw_in_turn(
        &mut self,
        (pool, images): (&mut Pool<'_>, Images<'_>),
        screen: &mut dyn Screen,
        whole: Rect,
        vectors: Vectors,
    ) {
        let mut open = OpenRows::new(whole);
        for Pass { area, work } in self.passes.iter_mut().rev() {
            open.trim(area);
            if let Work::Blit(blit) = work
                && let look = blit.look(&self.effects)
                && look.hides()
                && !look.uses(&[Feature::Wave, Feature::Reflection])
            {
                let solid = match blit.origin {
                    Origin::Entry(entry) => pool
                        .runs(entry)
                        .map(|runs| runs.solid_rows(look.source(whole))),
                    Origin::Image(id) if COLOR => {
                        images.get(id).map(|tiling| [tiling.opaque_rows(), 0..0])
                    }
                    Origin::Image(_) => None,
                };
                let lag = i32::from(blit.shift.is_some());
                for rows in solid.into_iter().flatten() {
                    open.close(*area, rows.start..rows.end - lag);
                }
            }
        }

        let mut ground = Ground::Unknown;
        for &Pass { area, ref work } in self.passes.iter().filter(|pass| !pass.area.is_empty()) {
            match work {
                Work::Fill(fill) => {
                    ground = ground.filled(fill, area, whole);
                    screen.wash(&Wash::new(fill), area);
                }
                Work::Blit(blit) => {
                    let (look, ground) = (blit.look(&self.effects), core::mem::take(&mut ground));
                    if look.is_color() {
                        draw_colors(
                            blit.origin.source(pool, images),
                            look,
                            area,
                            screen,
                            vectors,
                        );
                        continue;
                    }
                    let Origin::Entry(entry) = blit.origin else {
                        continue;
                    };
                    let Some(mut lines) = pool.run_rows(entry) else {
                        continue;
                    };
                    if EFFECTS && !look.paint.blend().is_portable() {
                        draw_layer(Layer::new(Source::Runs(lines), look), area, screen, vectors);
                    } else if look.effects().is_some() {
                        screen.styled_runs(&mut lines, look, area);
                    } else {
                        let blit = runs::Blit {
                            area,
                            skipped: (area.left - lines.runs.window.left) as u32,
                            paint: look.paint,
                            shift: look.shift,
                            ground,
                            cache: &mut self.blends,
                        };
                        lines.read(area.top..area.bottom, |lines| screen.runs(lines, blit));
                    }
                    let cursor = lines.runs.cursor;
                    if let Some(runs) = pool.runs(entry) {
                        runs.cursor = cursor;
                    }
                }
            }
        }
    }
}

fn draw(
    steps: &mut [Step<'_>],
    rotation: Option<Rotation>,
    screen: &mut dyn Screen,
    vectors: Vectors,
) {
    match rotation.filter(|_| EFFECTS) {
        Some(rotation) => turned::draw(steps, rotation, screen, vectors),
        None => rows::draw(steps, screen, vectors),
    }
}

/// Draws one layer on an `area` of the screen, at once.
#[inline(never)]
fn draw_layer(layer: Layer<'_>, area: Rect, screen: &mut dyn Screen, vectors: Vectors) {
    let rotation = layer.look.rotation();
    draw(
        &mut [Step::new(area, What::Layer(layer))],
        rotation,
        screen,
        vectors,
    );
}

#[inline(never)]
fn draw_colors(
    source: Option<Source<'_>>,
    look: Look<'_>,
    area: Rect,
    screen: &mut dyn Screen,
    vectors: Vectors,
) {
    match source {
        Some(Source::Image(rows))
            if look.shift.is_none() && look.hides() && !look.paint.is_soft() =>
        {
            screen.image(&rows.tiling, look.paint, area);
        }
        Some(source) => draw_layer(Layer::new(source, look), area, screen, vectors),
        None => {}
    }
}
