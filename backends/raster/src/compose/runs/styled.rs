//! Draws four-bit coverage with a gradient, a rim, a wave or a reflection, whether it is kept or has
//! just been painted. Each row has its own offset and colour.

use core::ops::Range;

use multiplane::{Color, Rect};

use super::mixer::{FULL_COVERAGE, RowMixer};
use crate::compose::layer::LayerRows;
use crate::compose::row::{RimLight, RowOffset, RowPaint};
use crate::compose::screen::BlendTarget;
use crate::features::keep_rolled;
use crate::keep::RowSource;
use crate::keep::runs::{CoverageRun, EdgeLevels, RunCursor, first_run, level};
use crate::lanes::{gain, lerp, weight};
use crate::{PixelFormat, Rgba8888, Surface};

/// Draws an `area` of the screen source-over.
#[inline(never)]
pub(in crate::compose) fn draw<F: PixelFormat>(
    layer: &mut LayerRows<'_>,
    surface: &mut Surface<'_, F>,
    area: Rect,
) {
    let (style, has_rim) = (layer.style, layer.rim().is_some());
    for y in area.top..area.bottom {
        let (offset, pixels) = (style.row_offset(y), surface.span(area, y));
        let x = area.left + offset.x;
        // Most rows need only one line of runs, and have a loop of their own.
        let lines = match &mut layer.source {
            RowSource::Runs(lines) if !has_rim && offset.shift[1] == 0 => Some(lines),
            _ => None,
        };
        let Some(lines) = lines.filter(|lines| x + 1 < lines.runs.window.right) else {
            draw_stretches::<F>(layer, pixels, [area.left, y], offset);
            continue;
        };
        if let Some(line) = lines.line(offset.y) {
            let mixer = &RowMixer::<F>::new(style.row_paint(y), pixels, [area.left, y]);
            let start = x - lines.runs.window.left;
            let rest = match offset.shift[0] {
                0 => draw_line::<F, false>(mixer, pixels, line, start, 0),
                shift => draw_line::<F, true>(mixer, pixels, line, start, shift.into()),
            };
            // Under water, the next row lies above this one.
            if offset.y == y {
                lines.read_to(y + 1, rest);
            }
        }
    }
}

/// Draws any row, whose first pixel lies at `[left, y]` on the screen.
#[inline(never)]
fn draw_stretches<F: PixelFormat>(
    layer: &mut LayerRows<'_>,
    pixels: &mut [F::Pixel],
    [left, y]: [i32; 2],
    offset: RowOffset,
) {
    let (style, mut unlit) = (layer.style, None);
    let columns = left..left + pixels.len() as i32;
    each_stretch(layer, columns, offset, |columns, coverage, lit| {
        let (paint, mixer) = unlit.get_or_insert_with(|| {
            let paint = style.row_paint(y);
            (paint, RowMixer::<F>::new(paint, pixels, [left, y]))
        });
        let (weight, pixels) = (mixer.weight(coverage), &mut pixels[columns]);
        match (lit, pixels) {
            (Some(lit), pixels) => mixer.span_in(lit.on(paint.paint.color()), weight, pixels),
            (None, [only]) => mixer.dot(weight, only),
            (None, pixels) => mixer.span(weight, pixels),
        }
    });
}

/// Draws an `area` in any other mode, which is rare enough to go a pixel at a time.
pub(in crate::compose) fn draw_blended(
    layer: &mut LayerRows<'_>,
    screen: &mut dyn BlendTarget,
    area: Rect,
) {
    each_painted_stretch(layer, area, &mut |row, coverage, paint| {
        for left in (row.left..row.right).step_by(32) {
            let count = (row.right - left).min(32) as usize;
            screen.blend([left, row.top], &[coverage; 32][..count], paint);
        }
    });
}

/// Draws all of a clear patch that is about to be turned.
pub(in crate::compose) fn draw_patch(layer: &mut LayerRows<'_>, mut patch: Surface<'_, Rgba8888>) {
    each_painted_stretch(layer, patch.area(), &mut |row, coverage, paint| {
        let color = paint.paint.color();
        let weight = weight(i32::from(coverage), gain(color.a).into());
        let opaque = color.with_alpha(u8::MAX).to_array();
        let premultiplied = opaque.map(|channel| lerp(0, channel.into(), weight) as u8);
        for pixel in patch.span(row, row.top) {
            *pixel = premultiplied;
            keep_rolled();
        }
    });
}

#[inline(never)]
fn each_painted_stretch(
    layer: &mut LayerRows<'_>,
    area: Rect,
    draw: &mut dyn FnMut(Rect, u8, RowPaint),
) {
    let style = layer.style;
    for y in area.top..area.bottom {
        let mut paint = None;
        each_stretch(
            layer,
            area.left..area.right,
            style.row_offset(y),
            |columns, coverage, lit| {
                let paint = *paint.get_or_insert_with(|| style.row_paint(y));
                let [left, right] = [columns.start, columns.end].map(|x| area.left + x as i32);
                let row = Rect::new(left, y, right, y + 1);
                let color = lit.map_or(paint.paint.color(), |lit| lit.on(paint.paint.color()));
                draw(row, to_byte(coverage), paint.with_color(color));
            },
        );
    }
}

/// Draws the first of some `lines` of runs from its pixel `start` on, which may be negative but is not
/// its last, and gives the other lines. If it `IS_SHIFTED`, each pixel lies `shift` 256ths of the way
/// to the next, and is drawn when the level of that one is read.
#[inline(never)]
fn draw_line<'l, F: PixelFormat, const IS_SHIFTED: bool>(
    mixer: &RowMixer<F>,
    mut pixels: &mut [F::Pixel],
    lines: &'l [u32],
    start: i32,
    shift: u32,
) -> &'l [u32] {
    // This is `RowMixer::weight`, with the products that stay the same taken out.
    let gain = mixer.gain * u32::from(level::coverage(1));
    let (shares, bias) = ([gain * (256 - shift), gain * shift], mixer.bias);
    let between = |left: u32, right: u32| {
        let product = match IS_SHIFTED {
            true => left * shares[0] + right * shares[1],
            false => right * (gain << 8),
        };
        (product + bias) >> RowMixer::<F>::WEIGHT_SHIFT
    };
    let mut runs = lines.iter().map(|&run| CoverageRun(run));
    let Some(mut run) = runs.next() else {
        return lines;
    };
    let mut last = 0;
    if start < 0 {
        let gap = start.unsigned_abs() as usize - usize::from(IS_SHIFTED);
        pixels = pixels.get_mut(gap..).unwrap_or_default();
    } else {
        run = first_run(run, &mut runs, start as u32);
        if IS_SHIFTED {
            (last, run) = (run.level(), first_run(run, &mut runs, 1));
        }
    }
    while !pixels.is_empty() {
        let (level, mut count) = (run.level(), run.count() as usize);
        if IS_SHIFTED && last != level {
            mixer.dot(between(last, level), &mut pixels[0]);
            (last, count, pixels) = (level, count - 1, &mut pixels[1..]);
        }
        let span;
        (span, pixels) = pixels.split_at_mut(count.min(pixels.len()));
        if level != 0 && !span.is_empty() {
            mixer.span(
                mixer.weight(level * (u32::from(level::coverage(1)) << 8)),
                span,
            );
        }
        let mut edge = run.edge();
        // With room for the longest edge, its pixels need no checks and lie at fixed offsets.
        if pixels.len() >= EdgeLevels::LONGEST {
            let (spreads, mut drawn) = (mixer.spreads(pixels), 0);
            macro_rules! unrolled {
                ($($nth:literal)*) => {'edge: {$(
                    let Some(level) = edge.next() else { break 'edge };
                    mixer.mix(spreads[$nth], between(last, level), &mut pixels[$nth]);
                    (last, drawn) = (level, $nth + 1);
                    keep_rolled();
                )*}};
            }
            unrolled!(0 1 2 3 4);
            pixels = &mut pixels[drawn..];
        } else {
            while let Some(level) = edge.next()
                && let Some(pixel) = pixels.split_off_mut(..1)
            {
                mixer.span(between(core::mem::replace(&mut last, level), level), pixel);
                keep_rolled();
            }
        }
        if run.ends_line() {
            if IS_SHIFTED && let Some(pixel) = pixels.get_mut(..1) {
                mixer.span(between(last, 0), pixel);
            }
            break;
        }
        run = runs.next().unwrap_or(run.ending_line(true));
    }
    while !run.ends_line()
        && let Some(next) = runs.next()
    {
        run = next;
    }
    &lines[lines.len() - runs.len()..]
}

/// A rim's colour, and the coverage that lies toward its light, which is not full.
#[derive(Clone, Copy)]
struct Lit(Color, u8);

impl Lit {
    #[inline(always)]
    fn on(self, color: Color) -> Color {
        let light = RimLight {
            color: self.0,
            behind: &[],
        };
        light.on(color, self.1)
    }
}

const fn to_byte(coverage: u32) -> u8 {
    ((coverage + 127) >> 8) as u8
}

/// Cuts some `columns` of a row into stretches over which neither coverage nor light changes, and has `draw`
/// take those that are not empty. It is given columns that count from the first.
#[inline(always)]
fn each_stretch(
    layer: &mut LayerRows<'_>,
    columns: Range<i32>,
    offset: RowOffset,
    mut draw: impl FnMut(Range<usize>, u32, Option<Lit>),
) {
    let (width, rim) = (columns.len(), layer.rim());
    let mut own = Stretches::new(&mut layer.source, columns.start, offset);
    if own.coverage == 0 && own.count >= width {
        return;
    }
    let mut light = rim.zip(layer.behind.as_mut()).map(|((color, by), source)| {
        (
            color,
            Stretches::new(source, columns.start, offset.moved(by)),
        )
    });
    let mut at = 0;
    while at < width {
        let mut count = own.count.min(width - at);
        if own.coverage != 0 {
            let lit = light.as_ref().and_then(|(color, behind)| {
                count = count.min(behind.count);
                (behind.coverage < FULL_COVERAGE).then_some(Lit(*color, to_byte(behind.coverage)))
            });
            draw(at..at + count, own.coverage, lit);
        }
        at += count;
        own.skip(count);
        if let Some((_, behind)) = &mut light {
            behind.skip(count);
        }
    }
}

/// A row of the upright picture, sampled from two lines.
struct Stretches<'l> {
    /// Up to [`FULL_COVERAGE`].
    coverage: u32,
    /// How many pixels from here on have that coverage.
    count: usize,
    /// Both cursors are already past those pixels.
    upper: RunCursor<'l>,
    lower: RunCursor<'l>,
    shift: [i32; 2],
}

impl<'l> Stretches<'l> {
    #[inline(never)]
    fn new(source: &'l mut RowSource<'_>, left: i32, RowOffset { x, y, shift }: RowOffset) -> Self {
        let [upper, lower] = source.cursors(left + x, y, shift[1] != 0);
        let mut stretches = Self {
            coverage: 0,
            count: 0,
            upper,
            lower,
            shift: shift.map(i32::from),
        };
        stretches.read();
        stretches
    }

    #[inline(always)]
    fn skip(&mut self, mut pixels: usize) {
        while pixels >= self.count {
            pixels -= self.count;
            self.read();
        }
        self.count -= pixels;
    }

    #[inline(never)]
    fn read(&mut self) {
        let Self {
            upper,
            lower,
            shift,
            ..
        } = self;
        if *shift == [0; 2] {
            (self.coverage, self.count) = ((upper.coverage as u32) << 8, upper.count);
            return upper.advance(upper.count);
        }
        let (left, alike) = (
            [upper.coverage, lower.coverage],
            upper.count.min(lower.count),
        );
        // Under a sideways shift, the last pixel of a stretch also samples the next stretch.
        let inside = alike - usize::from(shift[0] != 0);
        self.count = inside.max(1);
        upper.advance(self.count);
        if shift[1] != 0 {
            lower.advance(self.count);
        }
        let mix = |from: i32, to: i32, share: i32| (from << 8) + (to - from) * share;
        self.coverage = match inside {
            0 => {
                let [upper, lower] = [(left[0], upper.coverage), (left[1], lower.coverage)]
                    .map(|(left, right)| mix(left, right, shift[0]));
                mix(upper, lower, shift[1]) >> 8
            }
            _ => mix(left[0], left[1], shift[1]),
        } as u32;
    }
}
