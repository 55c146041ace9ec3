//! Draws several steps together under a rotation, a small square of the screen at a time. Only a
//! square that has an edge in it is sampled, from a patch of the upright picture.

use multiplane::{Blend, Color, Feature, Fullness, Rect, Rotation};

use super::brush::Brush;
use super::colors;
use super::fill::Wash;
use super::layer::{Layer, Samples};
use super::line::{Light, Line};
use super::screen::{Mode, Screen};
use super::step::{Seen, Step, What, parts};
use super::tone::Tone;
use crate::keep::spans::{BLOCK, BLOCKS, Spans, each};
use crate::lanes::{Vectors, gain, lerp, weight};
use crate::paint::{Bitmap, Mapping, Scratch, sample_colors};

/// The rows of a square, which is a block wide. A small CPU has little stack for its patch.
const ROWS: usize = if cfg!(feature = "simd") { 32 } else { 8 };
/// The side of a patch that holds a square at any angle.
const PATCH: usize = (BLOCK * BLOCK + ROWS * ROWS).isqrt() + 3;

type Square = [u8; BLOCK * ROWS];

struct Easel<'a> {
    rotation: Rotation,
    screen: &'a mut dyn Screen,
    vectors: Vectors,
    samples: Samples,
    patch: [[u8; PATCH]; PATCH],
}

/// Draws `steps`, which go from the farthest to the nearest and all have the same area.
#[inline(never)]
pub(super) fn draw(
    steps: &mut [Step<'_>],
    rotation: Rotation,
    screen: &mut dyn Screen,
    vectors: Vectors,
) {
    let mut easel = Easel {
        rotation,
        screen,
        vectors,
        samples: Samples::new(),
        patch: [[0; PATCH]; PATCH],
    };
    let (mut seen, mut patches) = (Seen::new(), [Rect::default(); BLOCKS]);
    for part in parts(steps, ROWS) {
        let square = |block: usize| {
            let left = part.left + (block * BLOCK) as i32;
            Rect {
                left,
                right: part.right.min(left + BLOCK as i32),
                ..part
            }
        };
        for (block, patch) in patches
            .iter_mut()
            .enumerate()
            .take((part.width() as usize).div_ceil(BLOCK))
        {
            *patch = rotation.source(square(block));
        }
        seen.find(steps, part.left..part.right, |step, open| {
            let mut spans = Spans {
                left: part.left,
                level: u8::MAX,
                ..Spans::default()
            };
            for block in each(open.blocks()) {
                match fullness(&step.what, patches[block]) {
                    Fullness::Empty => {}
                    Fullness::Solid => spans.flat |= 1 << block,
                    Fullness::Mixed => spans.varying |= 1 << block,
                }
            }
            Some(open.pass(
                Line {
                    columns: part.left..part.right,
                    spans,
                },
                step.hides,
            ))
        });
        while let Some(index) = seen.pop() {
            let Step { line, what, .. } = &mut steps[index];
            let Spans { flat, varying, .. } = line.spans;
            match what {
                What::Wash(wash) => each(flat | varying)
                    .for_each(|block| easel.wash(wash, square(block), patches[block])),
                What::Layer(layer) if layer.look.is_color() => {
                    each(flat | varying)
                        .for_each(|block| easel.colored(layer, square(block), patches[block]));
                }
                What::Layer(layer)
                    if layer
                        .look
                        .uses(&[Feature::Gradient, Feature::Rim, Feature::Reflection]) =>
                {
                    for block in each(flat | varying) {
                        easel.shaded(layer, square(block), patches[block], flat >> block & 1 != 0);
                    }
                }
                What::Layer(layer) => {
                    line.spans.varying = 0;
                    for y in (part.top..part.bottom).filter(|_| flat != 0) {
                        let mut brush =
                            Brush::new(easel.screen, y, line.columns.clone(), 0, vectors);
                        brush.line(line, easel.samples.spare(), layer.look.pen(y), None);
                    }
                    each(varying)
                        .for_each(|block| easel.tinted(layer, square(block), patches[block]));
                }
            }
        }
    }
}

/// What a step has in a patch of the upright picture.
fn fullness(what: &What<'_>, patch: Rect) -> Fullness {
    match what {
        What::Layer(layer) => layer.source.fullness(layer.look.source(patch)),
        What::Wash(wash) if wash.rows.end <= patch.top || patch.bottom <= wash.rows.start => {
            Fullness::Empty
        }
        What::Wash(wash) if wash.rows.start <= patch.top && patch.bottom <= wash.rows.end => {
            Fullness::Solid
        }
        What::Wash(_) => Fullness::Mixed,
    }
}

impl Easel<'_> {
    fn wash(&mut self, wash: &Wash, square: Rect, patch: Rect) {
        let mapping = Mapping::rotated(self.rotation, square, patch);
        let mode = Mode {
            blend: Blend::SourceOver,
            dithers: wash.is_graded,
            paint: None,
        };
        self.paint(
            square,
            mode,
            #[inline(always)]
            |y, colors| {
                let rows = mapping.nearest_rows(square.left, y);
                for ((x, color), row) in (square.left..).zip(colors).zip(rows) {
                    *color = premultiply(wash.color(patch.top + row, [x, y]), u8::MAX);
                }
            },
        );
    }

    /// Draws a square of a layer that has one colour.
    fn tinted(&mut self, layer: &mut Layer<'_>, square: Rect, patch: Rect) {
        let (mut bytes, pen) = ([0; _], layer.look.pen(0));
        let mut coverage = self.sample(layer, None, [square, patch], &mut bytes);
        let spans = Spans {
            left: square.left,
            varying: 1,
            ..Spans::default()
        };
        let line = Line {
            columns: square.left..square.right,
            spans,
        };
        for y in square.top..square.bottom {
            Brush::new(self.screen, y, line.columns.clone(), 0, self.vectors).line(
                &line,
                coverage.row_mut(y),
                pen,
                None,
            );
        }
    }

    /// Draws a square of a layer whose colour varies.
    fn shaded(&mut self, layer: &mut Layer<'_>, square: Rect, patch: Rect, is_solid: bool) {
        let mut bytes = [[if is_solid { u8::MAX } else { 0 }; _]; 2];
        let (rim, [own, behind]) = (layer.rim(), &mut bytes);
        if !is_solid {
            self.sample(layer, None, [square, patch], own);
            if let Some((_, offset)) = rim {
                self.sample(layer, Some(offset), [square, patch], behind);
            }
        }
        let (own, behind) = (Scratch::new(square, own), Scratch::new(square, behind));
        let light = Light {
            color: rim.map_or(Color::default(), |(color, _)| color),
            behind: &[],
        };
        let mut inks = [Color::default(); PATCH.next_power_of_two()];
        for (y, ink) in (patch.top..patch.bottom).zip(&mut inks) {
            *ink = layer.look.pen(y).paint.color();
        }
        let mapping = Mapping::rotated(self.rotation, square, patch);
        self.paint(
            square,
            Mode::of(layer.look.pen(0)),
            #[inline(always)]
            |y, colors| {
                let rows = mapping.nearest_rows(square.left, y);
                for (color, row) in colors.iter_mut().zip(rows) {
                    *color = inks[row as usize % inks.len()].to_array();
                }
                for ((color, &coverage), &behind) in
                    colors.iter_mut().zip(own.row(y)).zip(behind.row(y))
                {
                    let [r, g, b, a] = *color;
                    *color = premultiply(light.on(Color::rgba(r, g, b, a), behind), coverage);
                }
            },
        );
    }

    /// Draws a square of a layer in colour.
    #[inline(never)]
    fn colored(&mut self, layer: &Layer<'_>, square: Rect, patch: Rect) {
        let (look, [upper, lower]) = (layer.look, &mut self.samples.colors);
        let (mut texels, mut tones) = ([[[0; 4]; PATCH]; PATCH], [Tone::of(look.paint); PATCH]);
        for ((y, row), tone) in (patch.top..patch.bottom).zip(&mut texels).zip(&mut tones) {
            colors::read(
                &layer.source,
                patch.left,
                PATCH,
                look.place(y),
                [upper, lower],
                self.vectors,
            );
            row.iter_mut()
                .zip(&*upper)
                .for_each(|(texel, &color)| *texel = color);
            *tone = Tone::of(look.pen(y).paint);
        }
        let mapping = Mapping::rotated(self.rotation, square, patch);
        self.paint(square, Mode::of(look.pen(0)), |y, colors| {
            for ((x, color), row) in (square.left..square.right)
                .zip(colors)
                .zip(mapping.nearest_rows(square.left, y))
            {
                let sample = sample_colors(
                    texels.as_flattened(),
                    [PATCH as u32; 2],
                    mapping.at(x, y),
                    look.is_nearest(),
                );
                *color = tones[row as usize].on(sample);
            }
        });
    }

    /// Draws a square in the premultiplied colours that `shade` gives each of its rows.
    #[inline(always)]
    fn paint(&mut self, square: Rect, mode: Mode, shade: impl Fn(i32, &mut [[u8; 4]])) {
        let mut colors = [[0; 4]; BLOCK];
        for y in square.top..square.bottom {
            self.vectors.widen(
                #[inline(always)]
                || shade(y, &mut colors),
            );
            let mut brush = Brush::new(self.screen, y, square.left..square.right, 0, self.vectors);
            brush.colors(square.left, &colors[..square.width() as usize], mode);
        }
    }

    /// Samples a layer's coverage, or what lies `offset` from it, into `bytes`, which are clear.
    fn sample<'b>(
        &mut self,
        layer: &mut Layer<'_>,
        offset: Option<[i32; 2]>,
        [square, patch]: [Rect; 2],
        bytes: &'b mut Square,
    ) -> Scratch<'b> {
        for (y, row) in (patch.top..patch.bottom).zip(&mut self.patch) {
            layer.copy_row(
                [patch.left, y],
                offset,
                row,
                &mut self.samples,
                self.vectors,
            );
        }
        let bitmap = Bitmap::new(self.patch.as_flattened(), [PATCH as u32; 2]);
        let mut sampled = Scratch::new(square, bytes);
        let mapping = Mapping::rotated(self.rotation, square, patch);
        if layer.look.is_nearest() {
            sampled.sample_nearest(&bitmap, &mapping, square);
        } else {
            sampled.sample(&bitmap, &mapping, square, self.vectors);
        }
        sampled
    }
}

#[inline(always)]
fn premultiply(color: Color, coverage: u8) -> [u8; 4] {
    let weight = weight(i32::from(coverage), gain(color.a).into());
    let channel = |value: u8| lerp(0, value.into(), weight) as u32;
    // Compilers vectorise shifts, but not an array of four bytes.
    (channel(color.r) | channel(color.g) << 8 | channel(color.b) << 16 | channel(u8::MAX) << 24)
        .to_le_bytes()
}
