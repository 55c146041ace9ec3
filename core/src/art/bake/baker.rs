//! Fills an atlas in steps, and can stop between any two.

use core::ops::Range;

use super::blur::{self, Kernel};
use super::survey::Survey;
use super::{Bitmap, Effort, Plan, halve, ladder, rasterize, resample, size};
use crate::art::atlas::{Entry, Header};
use crate::art::mask::{CELL, summarize};
use crate::art::shape::{ALPHA, Source};
use crate::{Artwork, Mask, Rect};

/// How far the baking of one artwork has come.
#[derive(Debug, Default)]
pub(crate) struct Baker {
    variant: usize,
    level: usize,
    /// A variant in colour is baked four times in one place, and each channel is copied out of it.
    channel: u8,
    /// Where this variant's masks start.
    start: usize,
    /// Where this level's mask starts, counted from the first mask.
    offset: usize,
    /// The texels that this variant touches in its largest mask.
    bounds: Rect,
    step: Step,
    /// How many of the step's rows, bytes or edges are behind.
    done: usize,
}

/// The passes that make one mask, in order. Each mask takes some of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Step {
    #[default]
    Measure,
    Clear,
    ClearSums,
    AddEdges,
    /// From the sums, or from the image.
    Draw,
    /// Along this axis.
    Pad(u8),
    Blur(u8),
    Halve,
    Summarize,
    Interleave,
}

impl Baker {
    /// Goes on until the atlas is whole, which it then tells, or the effort is spent. `atlas` and
    /// `scratch` are as long as the plan says, and hold what the last call left in them.
    pub(crate) fn advance(
        &mut self,
        artwork: &Artwork<'_>,
        plan: &Plan,
        [atlas, scratch]: [&mut [u8]; 2],
        effort: &mut Effort,
    ) -> bool {
        let (header, kernel) = plan.layout(artwork);
        let (shapes, levels) = (artwork.family().shapes(), header.levels());
        header.write(atlas);
        let first = Header::entry_offset(shapes.len() * levels);
        let (table, masks) = atlas.split_at_mut(first);

        while let Some(shape) = shapes.get(self.variant) {
            if effort.is_spent() {
                return false;
            }
            let (depth, is_exact) = (header.style.depth(), header.style.is_nearest());
            if self.step == Step::Measure {
                self.channel = if header.style.is_color() { 0 } else { ALPHA };
                self.start = self.offset;
                let survey = Survey::of(&shape.plane(ALPHA, is_exact), plan.top_side.into()).ok();
                effort.spend(survey.as_ref().map_or(0, Survey::effort));
                self.bounds = survey.map(|survey| survey.bounds).unwrap_or_default();
                self.step = Step::Clear;
                continue;
            }
            let bounds = self.bounds;
            let area = |level| ladder(bounds, &kernel).nth(level).unwrap_or_default();
            let (earlier, free) = masks.split_at_mut(self.offset);
            let (own, colors) = free.split_at_mut(byte_count(area(self.level)).min(free.len()));
            let mut bitmap = Bitmap::starting(area(self.level), own);
            let larger = self.level.checked_sub(1);
            let larger = larger.map(|level| Bitmap::ending(area(level), depth, earlier));
            let job = Job {
                source: shape.plane(self.channel, is_exact).0,
                colors,
                side: plan.top_side.into(),
                kernel: &kernel,
                larger,
                scratch,
            };
            if !self.work(job, &mut bitmap, effort) {
                continue;
            }
            self.done = 0;
            if let Some(step) = self.next_step(shape.0, &kernel, header.style.is_color()) {
                self.step = step;
                continue;
            }
            let entry = Entry {
                offset: (first + self.offset) as u32,
                size: size(bitmap.area).map(|side| side as u16),
                center: [-bitmap.area.left as i16, -bitmap.area.top as i16],
                foot: match (
                    self.level,
                    shape.size().unwrap_or([plan.top_side.into(); 2]),
                ) {
                    (level @ (1 | 2), art) if is_exact => art[level - 1] as i16,
                    _ => bounds.bottom as i16,
                },
            };
            entry.write(&mut table[Header::entry_offset(self.variant * levels + self.level)..]);
            self.offset += bitmap.bytes.len() * depth;
            (self.level, self.step) = (self.level + 1, Step::Clear);
            if self.level == levels && self.channel < ALPHA {
                (self.channel, self.level, self.offset) = (self.channel + 1, 0, self.start);
            } else if self.level == levels {
                (self.variant, self.level, self.step) = (self.variant + 1, 0, Step::Measure);
            }
        }
        true
    }

    fn next_step(&self, source: Source<'_>, kernel: &Kernel, is_color: bool) -> Option<Step> {
        Some(match self.step {
            Step::Measure => Step::Clear,
            Step::Clear if self.level > 0 => Step::Halve,
            Step::Clear if self.bounds.is_empty() => Step::Summarize,
            Step::Clear if matches!(source, Source::Outline(_)) => Step::ClearSums,
            Step::ClearSums => Step::AddEdges,
            Step::Clear | Step::AddEdges => Step::Draw,
            Step::Draw if kernel.radius() > 0 => Step::Pad(0),
            Step::Pad(axis) => Step::Blur(axis),
            Step::Blur(0) => Step::Pad(1),
            Step::Draw | Step::Blur(_) | Step::Halve => Step::Summarize,
            Step::Summarize if is_color => Step::Interleave,
            Step::Summarize | Step::Interleave => return None,
        })
    }

    /// Does some of the present step, and tells whether that finished it.
    fn work(&mut self, job: Job<'_>, bitmap: &mut Bitmap<'_>, effort: &mut Effort) -> bool {
        let Job {
            source,
            colors,
            side,
            kernel,
            larger,
            scratch,
        } = job;
        let (bounds, [width, height]) = (self.bounds, size(bitmap.area));
        let [columns, rows] = size(bounds);
        let stride = |axis: u8| if axis == 0 { 1 } else { width };

        if let (Step::AddEdges, Source::Outline(outline)) = (self.step, source) {
            return rasterize::add_edges(outline, side, bounds, scratch, &mut self.done, effort);
        }
        let (channel, mut is_last) = (self.channel, true);
        let mut take = |count: usize, cost: usize| -> Range<usize> {
            let part = effort.take(self.done..count, cost);
            (self.done, is_last) = (part.end, part.end == count);
            part
        };
        match (self.step, source, larger) {
            (Step::Clear, ..) => {
                let part = take(bitmap.bytes.len(), 1);
                bitmap.bytes[part].fill(0);
            }
            (Step::ClearSums, ..) => scratch[take(2 * columns * rows, 1)].fill(0),
            (Step::Draw, Source::Outline(_), _) => {
                rasterize::sum_rows(scratch, bounds, take(rows, columns), bitmap);
            }
            (Step::Draw, Source::Image(image), _) => {
                let part = take(rows, columns * resample::effort(image, side));
                resample::resample(image, side, bounds, part, bitmap);
            }
            (Step::Pad(axis), ..) => {
                let texels = &bitmap.bytes[..width * height];
                kernel.pad(texels, stride(axis), take(texels.len(), 1), scratch);
            }
            (Step::Blur(axis), ..) => {
                let texels = &mut bitmap.bytes[..width * height];
                let cost = blur::CHUNK * (kernel.radius() / 2 + 1);
                let part = take(texels.len().div_ceil(blur::CHUNK), cost);
                kernel.apply(scratch, stride(axis), part, texels);
            }
            (Step::Halve, _, Some(larger)) => {
                halve::halve(&larger, take(height - 2, 2 * width), bitmap);
            }
            (Step::Summarize, ..) => {
                let part = take(height.div_ceil(CELL), CELL * width);
                summarize(bitmap.bytes, [width, height], part);
            }
            (Step::Interleave, ..) => {
                // All of the room is written, so that lent storage leaves nothing in it.
                for at in take(bitmap.bytes.len(), 2) {
                    colors[4 * at + usize::from(channel)] = bitmap.bytes[at];
                }
            }
            _ => {}
        }
        is_last
    }
}

/// What one mask is made from.
struct Job<'a> {
    source: Source<'a>,
    /// What follows the mask, which starts with its colours if it has any.
    colors: &'a mut [u8],
    side: u32,
    kernel: &'a Kernel,
    /// The mask before it on the ladder.
    larger: Option<Bitmap<'a>>,
    scratch: &'a mut [u8],
}

impl<'a> Bitmap<'a> {
    fn starting(area: Rect, bytes: &'a mut [u8]) -> Self {
        let bytes = bytes.get_mut(..byte_count(area));
        let bytes = bytes.expect("a drawn shape must trace the same outline each time");
        Self { area, bytes }
    }

    fn ending(area: Rect, depth: usize, bytes: &'a mut [u8]) -> Self {
        let start = bytes.len() - byte_count(area) * depth;
        Self::starting(area, &mut bytes[start..])
    }
}

fn byte_count(area: Rect) -> usize {
    let [width, height] = size(area);
    Mask::byte_count(width, height)
}
