//! Fills an atlas in steps, and can stop between any two.

use core::ops::Range;

use super::blur::{self, Kernel};
use super::metrics::ShapeMetrics;
use super::{BakeInput, BakePlan, Effort, MaskBitmap, halve, mip_areas, rasterize, resample, size};
use crate::Rect;
use crate::art::atlas::{Entry, Header};
use crate::art::shape::{ALPHA, Merge, Source};
use crate::art::summary::{self, CELL, summarize};

/// How far the baking of one artwork has come.
#[derive(Debug, Default)]
pub(crate) struct Baker {
    /// 0 for the stamps' own atlas, and 1 for a glow's.
    part: usize,
    variant: usize,
    /// Which of the variant's outlines is being drawn.
    outline: usize,
    level: usize,
    /// A variant in colour is baked four times in one place, and each channel is copied out of it.
    channel: u8,
    /// Where this variant's masks start.
    start: usize,
    /// Where this level's mask starts, counted from the first mask.
    offset: usize,
    /// The texels that this variant touches in its largest mask.
    bounds: Rect,
    step: BakeStep,
    /// How many of the step's rows, bytes or edges are done.
    done: usize,
}

/// The passes that make one mask, in order. Each mask takes some of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum BakeStep {
    #[default]
    Measure,
    Clear,
    ClearSums,
    AddEdges,
    /// Turns the winding sums, or the image, into coverage.
    Draw,
    /// Copies the mask with a margin of zeros, to blur it along this axis.
    Pad(u8),
    Blur(u8),
    Halve,
    Summarize,
    Interleave,
}

impl Baker {
    /// Bakes until the effort is spent, and returns whether the atlas is finished. `atlas` and
    /// `scratch` are as long as the plan says, and hold what the last call left in them.
    pub(crate) fn advance(
        &mut self,
        artwork: &BakeInput<'_>,
        plan: &BakePlan,
        [atlas, scratch]: [&mut [u8]; 2],
        effort: &mut Effort,
    ) -> bool {
        let parts: [_; 2] = atlas.split_at_mut(plan.bytes - plan.halo_bytes).into();
        for ((part, input), atlas) in artwork.parts().zip(parts).skip(self.part) {
            if !self.fill(&input, plan.layout(part, &input), [atlas, scratch], effort) {
                return false;
            }
            *self = Self {
                part: part + 1,
                ..Self::default()
            };
        }
        true
    }

    fn fill(
        &mut self,
        artwork: &BakeInput<'_>,
        (header, kernel): (Header, Kernel),
        [atlas, scratch]: [&mut [u8]; 2],
        effort: &mut Effort,
    ) -> bool {
        let levels = header.levels();
        header.write(atlas);
        let first = Header::entry_offset(artwork.variant_count() * levels);
        let (table, masks) = atlas.split_at_mut(first);

        while let Some(shape) = artwork.variant(self.variant) {
            if effort.is_spent() {
                return false;
            }
            let (depth, is_exact) = (header.style.depth(), header.style.is_nearest());
            if self.step == BakeStep::Measure {
                self.channel = if header.style.is_color() { 0 } else { ALPHA };
                self.start = self.offset;
                let metrics =
                    ShapeMetrics::of(&shape.plane(ALPHA, is_exact), header.top_side.into()).ok();
                effort.spend(metrics.as_ref().map_or(0, ShapeMetrics::effort));
                self.bounds = metrics.map(|metrics| metrics.bounds).unwrap_or_default();
                self.step = BakeStep::Clear;
                continue;
            }
            let bounds = self.bounds;
            let area = |level| mip_areas(bounds, &kernel).nth(level).unwrap_or_default();
            let (earlier, free) = masks.split_at_mut(self.offset);
            let (own, colors) = free.split_at_mut(byte_count(area(self.level)).min(free.len()));
            let mut bitmap = MaskBitmap::starting(area(self.level), own);
            let larger = self.level.checked_sub(1);
            let larger = larger.map(|level| MaskBitmap::ending(area(level), depth, earlier));
            let (source, merge) = shape.plane(self.channel, is_exact).0.part(self.outline);
            let inputs = StepInputs {
                source,
                merge,
                colors,
                side: header.top_side.into(),
                kernel: &kernel,
                larger,
                scratch,
            };
            if !self.work(inputs, &mut bitmap, effort) {
                continue;
            }
            self.done = 0;
            if self.step == BakeStep::Draw {
                self.outline = (self.outline + 1) % shape.0.part_count();
                if self.outline > 0 {
                    self.step = BakeStep::ClearSums;
                    continue;
                }
            }
            if let Some(step) = self.next_step(source, &kernel, header.style.is_color()) {
                self.step = step;
                continue;
            }
            let entry = Entry {
                offset: (first + self.offset) as u32,
                size: size(bitmap.area).map(|side| side as u16),
                center: [-bitmap.area.left as i16, -bitmap.area.top as i16],
                foot: match (
                    self.level,
                    shape.size().unwrap_or([header.top_side.into(); 2]),
                ) {
                    (level @ (1 | 2), art) if is_exact => art[level - 1] as i16,
                    _ => bounds.bottom as i16,
                },
            };
            entry.write(&mut table[Header::entry_offset(self.variant * levels + self.level)..]);
            self.offset += bitmap.bytes.len() * depth;
            (self.level, self.step) = (self.level + 1, BakeStep::Clear);
            if self.level == levels && self.channel < ALPHA {
                (self.channel, self.level, self.offset) = (self.channel + 1, 0, self.start);
            } else if self.level == levels {
                (self.variant, self.level, self.step) = (self.variant + 1, 0, BakeStep::Measure);
            }
        }
        true
    }

    fn next_step(&self, source: Source<'_>, kernel: &Kernel, is_color: bool) -> Option<BakeStep> {
        Some(match self.step {
            BakeStep::Measure => BakeStep::Clear,
            BakeStep::Clear if self.level > 0 => BakeStep::Halve,
            BakeStep::Clear if self.bounds.is_empty() => BakeStep::Summarize,
            BakeStep::Clear if matches!(source, Source::Outline(_)) => BakeStep::ClearSums,
            BakeStep::ClearSums => BakeStep::AddEdges,
            BakeStep::Clear | BakeStep::AddEdges => BakeStep::Draw,
            BakeStep::Draw if kernel.radius() > 0 => BakeStep::Pad(0),
            BakeStep::Pad(axis) => BakeStep::Blur(axis),
            BakeStep::Blur(0) => BakeStep::Pad(1),
            BakeStep::Draw | BakeStep::Blur(_) | BakeStep::Halve => BakeStep::Summarize,
            BakeStep::Summarize if is_color => BakeStep::Interleave,
            BakeStep::Summarize | BakeStep::Interleave => return None,
        })
    }

    /// Does some of the present step, and tells whether that finished it.
    fn work(
        &mut self,
        inputs: StepInputs<'_>,
        bitmap: &mut MaskBitmap<'_>,
        effort: &mut Effort,
    ) -> bool {
        let StepInputs {
            source,
            merge,
            colors,
            side,
            kernel,
            larger,
            scratch,
        } = inputs;
        let (bounds, [width, height]) = (self.bounds, size(bitmap.area));
        let [columns, rows] = size(bounds);
        let stride = |axis: u8| if axis == 0 { 1 } else { width };

        if let (BakeStep::AddEdges, Source::Outline(outline)) = (self.step, source) {
            return rasterize::add_edges(outline, side, bounds, scratch, &mut self.done, effort);
        }
        let (channel, mut is_last) = (self.channel, true);
        let mut take = |count: usize, cost: usize| -> Range<usize> {
            let part = effort.take(self.done..count, cost);
            (self.done, is_last) = (part.end, part.end == count);
            part
        };
        match (self.step, source, larger) {
            (BakeStep::Clear, ..) => {
                let part = take(bitmap.bytes.len(), 1);
                bitmap.bytes[part].fill(0);
            }
            (BakeStep::ClearSums, ..) => scratch[take(2 * columns * rows, 1)].fill(0),
            (BakeStep::Draw, Source::Outline(_), _) => {
                rasterize::sum_rows(scratch, bounds, take(rows, columns), merge, bitmap);
            }
            (BakeStep::Draw, Source::Image(image), _) => {
                let part = take(rows, columns * resample::effort(image, side));
                resample::resample(image, side, bounds, part, bitmap);
            }
            (BakeStep::Pad(axis), ..) => {
                let texels = &bitmap.bytes[..width * height];
                kernel.pad(texels, stride(axis), take(texels.len(), 1), scratch);
            }
            (BakeStep::Blur(axis), ..) => {
                let texels = &mut bitmap.bytes[..width * height];
                let cost = blur::CHUNK * (kernel.radius() / 2 + 1);
                let part = take(texels.len().div_ceil(blur::CHUNK), cost);
                kernel.apply(scratch, stride(axis), part, texels);
            }
            (BakeStep::Halve, _, Some(larger)) => {
                halve::halve(&larger, take(height - 2, 2 * width), bitmap);
            }
            (BakeStep::Summarize, ..) => {
                let part = take(height.div_ceil(CELL), CELL * width);
                summarize(bitmap.bytes, [width, height], part);
            }
            (BakeStep::Interleave, ..) => {
                // Every byte is written, since storage that the caller lends may hold old data.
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
struct StepInputs<'a> {
    source: Source<'a>,
    merge: Option<Merge>,
    /// The bytes after the mask. A mask in colour keeps its RGBA texels at their start.
    colors: &'a mut [u8],
    side: u32,
    kernel: &'a Kernel,
    /// The next larger mip level.
    larger: Option<MaskBitmap<'a>>,
    scratch: &'a mut [u8],
}

impl<'a> MaskBitmap<'a> {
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
    summary::byte_count(width, height)
}
