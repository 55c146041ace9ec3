//! From a ring's coverage to the surface's pixels.

mod blocks;
mod ink;
#[cfg(feature = "simd")]
mod vector;

use multiplane::{Blend, Buffer, Paint, Rect};

use crate::lanes::{Vectors, bilinear};
use crate::ring::Ring;
use crate::ring::bytes::ROWS;
use crate::{Dither, PixelFormat, Surface};
use blocks::Band;
pub(crate) use ink::Ink;

/// Draws the blend modes beyond the four that every backend has.
pub trait Blender<F: PixelFormat> {
    /// Whether it can draw this mode.
    fn supports(&self, blend: Blend) -> bool;

    /// Blends `paint` over `pixels`, through one byte of `coverage` for each.
    fn blend(&mut self, pixels: &mut [F::Pixel], coverage: &[u8], paint: Paint);
}

/// What a blit draws over.
pub(crate) struct Screen<'a, F: PixelFormat> {
    pub(crate) surface: Surface<'a, F>,
    pub(crate) blender: Option<&'a mut dyn Blender<F>>,
}

/// A run of a ring's row, and the place on the screen that it is drawn at.
#[derive(Clone, Copy)]
struct Run<'a> {
    ring: &'a Ring,
    /// The row, and the one below it. Under snapped motion they are the same.
    lines: [&'a [u8]; 2],
    shift: Option<[u8; 2]>,
    column: usize,
    screen: [i32; 2],
    is_soft: bool,
}

impl Run<'_> {
    /// The coverage of the screen pixel that `column` of the ring lands on.
    #[inline(always)]
    fn coverage(&self, column: usize) -> u8 {
        let Some(shift) = self.shift else {
            return self.ring.read(self.lines[0], column);
        };
        let pair = |line| [column, column + 1].map(|at| i32::from(self.ring.read(line, at)));
        bilinear(
            pair(self.lines[0]),
            pair(self.lines[1]),
            shift.map(i32::from),
        ) as u8
    }

    #[inline(always)]
    fn dither(&self, column: usize) -> Option<Dither> {
        let x = self.screen[0] + column.wrapping_sub(self.column) as i32;
        self.is_soft.then(|| Dither::of_layer(x, self.screen[1]))
    }
}

/// One layer's blit, which may come a few rows at a time.
pub(crate) struct Blit {
    paint: Paint,
    shift: Option<[u8; 2]>,
    ink: Ink,
    vectors: Vectors,
}

impl Blit {
    pub(crate) fn new(buffer: &Buffer<'_>, vectors: Vectors) -> Self {
        let paint = buffer.paint();
        let ink = Ink::new(paint.color(), paint.blend());
        Self {
            paint,
            shift: buffer.shift(),
            ink,
            vectors,
        }
    }

    /// Draws the part of the layer that lies in `area`, which the surface must hold.
    pub(crate) fn draw<F: PixelFormat>(
        &self,
        (ring, memory): (&Ring, &[u8]),
        screen: &mut Screen<'_, F>,
        area: Rect,
    ) {
        let (shift, is_soft) = (self.shift, self.paint.is_soft());
        let (lag, stride) = (i32::from(shift.is_some()), screen.surface.stride());
        for (column, span) in ring.runs(area.left, area.width() as usize) {
            let [left, right] = [span.start, span.end].map(|x| area.left + x as i32);
            let mut rows = screen.surface.spans(Rect {
                left,
                right,
                ..area
            });
            let run = |y: i32, lines| Run {
                ring,
                lines,
                shift,
                column,
                screen: [left, y],
                is_soft,
            };
            let row = |y: i32| run(y, [ring.row_in(memory, y), ring.row_in(memory, y + lag)]);
            match screen.blender.as_deref_mut() {
                Some(blender) if !self.paint.blend().is_portable() => {
                    for (y, pixels) in (area.top..).zip(rows) {
                        hand_over(&row(y), pixels, blender, self.paint);
                    }
                }
                _ => {
                    let mut y = area.top;
                    while y < area.bottom {
                        let line = ring.line_around(y);
                        let end = line.end.min(area.bottom);
                        let mut pixels: [&mut [F::Pixel]; ROWS] = Default::default();
                        for (to, from) in pixels[(y - line.start) as usize..]
                            .iter_mut()
                            .zip(&mut rows)
                        {
                            *to = from;
                        }
                        let lines = [&memory[ring.line(y)], &memory[ring.line(end - 1 + lag)]];
                        let run = run(line.start, lines);
                        self.draw_blocks::<F>(&Band { run, stride }, pixels);
                        y = end;
                    }
                }
            }
        }
    }

    fn draw_blocks<F: PixelFormat>(&self, band: &Band<'_>, pixels: [&mut [F::Pixel]; ROWS]) {
        #[cfg(feature = "simd")]
        if let Some(level) = self.vectors.level.filter(|_| F::IS_8888) {
            return vector::draw::<F>(level, band, pixels, &self.ink);
        }
        let _ = self.vectors;
        blocks::draw(band, pixels, &blocks::ScalarBrush::<F>::new(&self.ink));
    }
}

/// Gives a blender each stretch of a run that has any coverage.
fn hand_over<F: PixelFormat>(
    run: &Run<'_>,
    pixels: &mut [F::Pixel],
    blender: &mut dyn Blender<F>,
    paint: Paint,
) {
    const STRETCH: usize = 128;
    for (start, pixels) in (run.column..)
        .step_by(STRETCH)
        .zip(pixels.chunks_mut(STRETCH))
    {
        let coverage = &mut [0; STRETCH][..pixels.len()];
        (start..)
            .zip(coverage.iter_mut())
            .for_each(|(column, to)| *to = run.coverage(column));
        if coverage.iter().any(|&coverage| coverage != 0) {
            blender.blend(pixels, coverage, paint);
        }
    }
}
