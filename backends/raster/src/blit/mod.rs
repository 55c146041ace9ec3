//! From a ring's coverage to the surface's pixels.

mod blocks;
mod ink;
mod levels;
#[cfg(feature = "simd")]
mod vector;

use multiplane::{Blend, Buffer, Paint, Rect};

use crate::lanes::{Vectors, bilinear};
use crate::ring::Ring;
use crate::{Depth, Dither, PixelFormat, Surface};
pub(crate) use ink::Ink;
use levels::LevelBrush;

/// Draws the blend modes beyond the four that every backend has.
pub trait Blender<F: PixelFormat> {
    /// Whether it can draw this mode.
    fn supports(&self, blend: Blend) -> bool;

    /// Blends `paint` over `pixels`, through one byte of `coverage` for each.
    fn blend(&mut self, pixels: &mut [F::Pixel], coverage: &[u8], paint: Paint);
}

/// A run of a ring's line, and the place on the screen that it is drawn at.
#[derive(Clone, Copy)]
struct Run<'a> {
    ring: &'a Ring,
    /// The line, and the one below it. Under snapped motion they are the same.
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
        self.is_soft.then(|| Dither::at(x, self.screen[1]))
    }
}

/// One layer's blit, which may come a few rows at a time.
pub(crate) struct Blit<F: PixelFormat> {
    paint: Paint,
    shift: Option<[u8; 2]>,
    ink: Ink,
    levels: LevelBrush<F>,
    vectors: Vectors,
}

impl<F: PixelFormat> Blit<F> {
    pub(crate) fn new(buffer: &Buffer<'_>, vectors: Vectors) -> Self {
        let paint = buffer.paint();
        let ink = Ink::new(paint.color(), paint.blend());
        Self {
            paint,
            shift: buffer.shift(),
            ink,
            levels: LevelBrush::new(ink),
            vectors,
        }
    }

    /// Draws the part of row `y` that lies in the columns of `target`.
    pub(crate) fn row(
        &mut self,
        (ring, memory): (&Ring, &[u8]),
        surface: &mut Surface<'_, F>,
        blender: &mut Option<&mut dyn Blender<F>>,
        target: Rect,
        y: i32,
    ) {
        let lines = [y, y + i32::from(self.shift.is_some())].map(|y| &memory[ring.line(y)]);
        let pixels = surface.span(target, y);
        let (shift, is_soft) = (self.shift, self.paint.is_soft());
        for (column, span) in ring.runs(target.left, pixels.len()) {
            let screen = [target.left + span.start as i32, y];
            let (run, pixels) = (
                Run {
                    ring,
                    lines,
                    shift,
                    column,
                    screen,
                    is_soft,
                },
                &mut pixels[span],
            );
            match (ring.depth, blender.as_deref_mut()) {
                (_, Some(blender)) if !self.paint.blend().is_portable() => {
                    hand_over(&run, pixels, blender, self.paint);
                }
                (Depth::Four, _) => self.levels.draw(&run, pixels),
                (Depth::Eight, _) => self.draw_blocks(&run, pixels),
            }
        }
    }

    fn draw_blocks(&self, run: &Run<'_>, pixels: &mut [F::Pixel]) {
        #[cfg(feature = "simd")]
        if let Some(level) = self.vectors.level.filter(|_| F::IS_8888) {
            let color = bytemuck::cast(F::pack(self.ink.opaque, Dither::NONE));
            return vector::draw(
                level,
                run,
                bytemuck::cast_slice_mut(pixels),
                &self.ink,
                color,
            );
        }
        let _ = self.vectors;
        blocks::draw(run, pixels, &mut blocks::ScalarBrush::<F>::new(&self.ink));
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
