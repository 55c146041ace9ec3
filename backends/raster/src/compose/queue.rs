//! Fills and blits are queued until a batch ends, so that nearer layers can cull farther ones.

use multiplane::{BufferId, Effects, Fill, Images, Paint, Rect};

use super::cull::VisibleRows;
use super::fill::FillShader;
use super::layer::LayerRows;
use super::runs::{self, Background, BlendCache};
use super::screen::{BlendTarget, Screen};
use super::step::{DrawStep, MAX_STEPS, StepKind};
use super::style::BlitStyle;
use super::{rows, single};
use crate::features::{COLOR, EFFECTS, keep_rolled};
use crate::keep::runs::RunRows;
use crate::keep::{ImageRows, Pool, RowSource};
use crate::lanes::Vectors;
use crate::{Depth, Rgba8888, Surface};

/// The most queued blits that have effects. Each takes about 300 bytes.
const MAX_EFFECTS: usize = if cfg!(feature = "simd") {
    48
} else {
    8 * EFFECTS as usize
};

// In this order no padding lies before the area, which a small CPU would copy with it, by bytes.
#[repr(C)]
struct Queued {
    area: Rect,
    work: Work,
}

// A 32-bit tag keeps it aligned, so that a small CPU copies it by words.
#[repr(u32)]
enum Work {
    Fill(Fill),
    Blit(QueuedBlit),
}

/// Where the rows of a blit are.
#[derive(Clone, Copy)]
pub(crate) enum BlitSource {
    /// In this entry of the pool.
    Entry(usize),
    /// In the image of this buffer.
    Image(BufferId),
}

impl BlitSource {
    fn source<'a>(self, pool: &'a Pool<'_>, images: Images<'a>) -> Option<RowSource<'a>> {
        match self {
            Self::Entry(entry) => pool.source(entry),
            Self::Image(id) if COLOR => Some(RowSource::Image(ImageRows::new(images.get(id)?))),
            Self::Image(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
struct QueuedBlit {
    paint: Paint,
    blit_source: BlitSource,
    is_color: bool,
    shift: Option<[u8; 2]>,
    /// An index into the queue's `effects`.
    effects: Option<u8>,
}

impl QueuedBlit {
    fn style(self, effects: &[Effects]) -> BlitStyle<'_> {
        BlitStyle::new(
            self.paint,
            self.shift,
            self.effects
                .and_then(|index| effects.get(usize::from(index))),
            self.is_color,
        )
    }
}

pub(crate) struct DrawQueue {
    queued: heapless::Vec<Queued, MAX_STEPS>,
    effects: heapless::Vec<Effects, MAX_EFFECTS>,
    pub(crate) blends: BlendCache,
    /// `None` in firmware that draws every layer as runs.
    block_code: Option<&'static BlockCode>,
}

/// The code that draws layers by blocks. Firmware that never names [`Self::CODE`] links none of it.
pub(crate) struct BlockCode {
    together: fn(&DrawQueue, (&Pool<'_>, Images<'_>), &mut dyn BlendTarget, Vectors),
    pub(super) steps: fn(&mut [DrawStep<'_>], &mut dyn BlendTarget, Vectors),
    pub(super) patch: fn(&mut DrawStep<'_>, Surface<'_, Rgba8888>, Vectors) -> bool,
}

impl BlockCode {
    const CODE: &Self = &Self {
        together: DrawQueue::draw_together,
        steps: rows::draw,
        patch: single::draw_patch,
    };
}

impl DrawQueue {
    #[inline(always)]
    pub(crate) const fn new(depth: Depth) -> Self {
        Self {
            blends: BlendCache::new(),
            block_code: match depth {
                Depth::Four if !COLOR => None,
                _ => Some(BlockCode::CODE),
            },
            queued: heapless::Vec::new(),
            effects: heapless::Vec::new(),
        }
    }

    /// The code that draws a layer, unless it is four-bit coverage.
    pub(crate) fn blocks_for(
        &self,
        depth: Depth,
        style: BlitStyle<'_>,
    ) -> Option<&'static BlockCode> {
        self.block_code
            .filter(|_| depth == Depth::Eight || style.is_color())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.queued.is_empty()
    }

    pub(crate) fn has_blits(&self) -> bool {
        self.queued
            .iter()
            .any(|item| matches!(item.work, Work::Blit(_)))
    }

    pub(crate) fn is_full(&self) -> bool {
        self.queued.is_full() || EFFECTS && self.effects.is_full()
    }

    pub(crate) fn clear(&mut self) {
        self.queued.clear();
        self.effects.clear();
    }

    /// Queues a fill of `area` of the screen.
    #[inline]
    pub(crate) fn fill(&mut self, area: Rect, fill: &Fill) {
        _ = self.queued.push(Queued {
            area,
            work: Work::Fill(*fill),
        });
    }

    /// Queues a blit to `area` of the screen.
    #[inline]
    pub(crate) fn blit(&mut self, area: Rect, blit_source: BlitSource, style: BlitStyle<'_>) {
        let effects = style.effects().map(|effects| {
            _ = self.effects.push(*effects);
            self.effects.len() as u8 - 1
        });
        let blit = QueuedBlit {
            blit_source,
            is_color: style.is_color(),
            paint: style.paint,
            shift: style.shift,
            effects,
        };
        _ = self.queued.push(Queued {
            area,
            work: Work::Blit(blit),
        });
    }

    /// Draws and empties the queue, on a screen that holds `area`.
    pub(crate) fn flush(
        &mut self,
        (pool, depth, images): (&mut Pool<'_>, Depth, Images<'_>),
        screen: &mut dyn Screen,
        area: Rect,
        vectors: Vectors,
    ) {
        match self.block_code {
            Some(block_code) if depth == Depth::Eight => {
                (block_code.together)(self, (pool, images), screen, vectors);
            }
            _ => self.draw_in_turn((pool, images), screen, area, vectors),
        }
        self.clear();
    }

    #[inline(never)]
    fn draw_together(
        &self,
        (pool, images): (&Pool<'_>, Images<'_>),
        screen: &mut dyn BlendTarget,
        vectors: Vectors,
    ) {
        let mut steps = heapless::Vec::<_, MAX_STEPS>::new();
        for Queued { area, work } in &self.queued {
            let kind = match work {
                Work::Fill(fill) => Some(StepKind::Fill(FillShader::new(fill))),
                Work::Blit(blit) => blit.blit_source.source(pool, images).map(|source| {
                    StepKind::Blit(LayerRows::new(source, blit.style(&self.effects)))
                }),
            };
            if let Some(kind) = kind {
                _ = steps.push(DrawStep::new(*area, kind));
            }
        }
        rows::draw(&mut steps, screen, vectors);
    }

    /// Runs are drawn a layer at a time, since a small CPU has too few registers to walk several.
    fn draw_in_turn(
        &mut self,
        (pool, images): (&mut Pool<'_>, Images<'_>),
        screen: &mut dyn Screen,
        whole: Rect,
        vectors: Vectors,
    ) {
        let (mut visible, mut gaps) = (VisibleRows::new(whole), [[0; 2]; MAX_STEPS]);
        for (Queued { area, work }, gap) in self.queued.iter_mut().zip(&mut gaps).rev() {
            *gap = visible.trim(area);
            if let Work::Blit(blit) = work
                && let style = blit.style(&self.effects)
                && style.hides()
            {
                let solid = match blit.blit_source {
                    BlitSource::Entry(entry) => pool
                        .runs(entry)
                        .map(|runs| runs.solid_rows(style.source(whole))),
                    BlitSource::Image(id) if COLOR => {
                        images.get(id).map(|tiling| [tiling.opaque_rows(), 0..0])
                    }
                    BlitSource::Image(_) => None,
                };
                for rows in solid.into_iter().flatten() {
                    visible.hide(*area, style.rows_within(rows));
                }
            }
        }

        let mut background = Background::Unknown;
        for (index, [gap_top, gap_bottom]) in gaps.into_iter().enumerate().take(self.queued.len()) {
            let area = self.queued[index].area;
            let (bottom, top) = (area.bottom.min(gap_top), area.top.max(gap_bottom));
            let parts = match EFFECTS && gap_top < gap_bottom {
                true => [Rect { bottom, ..area }, Rect { top, ..area }],
                false => [area, Rect::default()],
            };
            for &area in &parts[..1 + EFFECTS as usize] {
                match self.queued[index].work {
                    _ if area.is_empty() => {}
                    Work::Fill(ref fill) => {
                        background = background.filled(fill, area, whole);
                        screen.fill(&FillShader::new(fill), area);
                    }
                    Work::Blit(blit) => {
                        let beneath = core::mem::take(&mut background);
                        self.draw_blit((blit, beneath), area, (pool, images), screen, vectors);
                    }
                }
                keep_rolled();
            }
        }
    }

    #[inline(always)]
    fn draw_blit(
        &mut self,
        (blit, background): (QueuedBlit, Background),
        area: Rect,
        (pool, images): (&mut Pool<'_>, Images<'_>),
        screen: &mut dyn Screen,
        vectors: Vectors,
    ) {
        let style = blit.style(&self.effects);
        if style.is_color() {
            let source = blit.blit_source.source(pool, images);
            return draw_colors(source, style, area, screen, vectors);
        }
        let BlitSource::Entry(entry) = blit.blit_source else {
            return;
        };
        let Some(mut lines) = pool.run_rows(entry) else {
            return;
        };
        if EFFECTS && !style.is_plain() {
            draw_styled(&mut lines, style, area, screen);
        } else {
            let blit = runs::RunBlit {
                area,
                skipped: (area.left - lines.runs.window.left) as u32,
                paint: style.paint,
                shift: style.shift,
                background,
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

#[inline(never)]
fn draw_styled(lines: &mut RunRows<'_>, style: BlitStyle<'_>, area: Rect, screen: &mut dyn Screen) {
    let mut layer = LayerRows::new(RowSource::Runs(*lines), style);
    single::draw_four_bits(&mut layer, area, screen);
    // The next strip reads on from here.
    if let RowSource::Runs(read) = layer.source {
        lines.runs = read.runs;
    }
}

#[inline(never)]
fn draw_colors(
    source: Option<RowSource<'_>>,
    style: BlitStyle<'_>,
    area: Rect,
    screen: &mut dyn Screen,
    vectors: Vectors,
) {
    match source {
        Some(RowSource::Image(rows))
            if style.shift.is_none() && style.hides() && !style.paint.is_soft() =>
        {
            screen.image(&rows.tiling, style.paint, area);
        }
        Some(source) => {
            let layer = StepKind::Blit(LayerRows::new(source, style));
            rows::draw(&mut [DrawStep::new(area, layer)], screen, vectors);
        }
        None => {}
    }
}
