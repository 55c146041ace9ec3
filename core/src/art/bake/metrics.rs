//! Checks and measures a shape without drawing it.

use crate::art::shape::Shape;
use crate::art::shape::{BOX, Outline, ShapeImage, Source};
use crate::limits::{MAX_COVERAGE_SIDE, MAX_PATH_COORDINATE, MAX_PATH_SEGMENTS};
use crate::{Error, Fingerprint, Rect, Segment};

pub(super) struct ShapeMetrics {
    pub(super) fingerprint: Fingerprint,
    /// The texels that the shape touches, cut to its box.
    pub(super) bounds: Rect,
    /// Roughly, the texels that drawing it reads or crosses.
    pub(super) work: f32,
    /// The [`Effort`](super::Effort) that measuring it took.
    effort: usize,
}

impl ShapeMetrics {
    pub(super) fn of(shape: &Shape<'_>, side: u32) -> Result<Self, Error> {
        match shape.0 {
            Source::Outline(outline) => Self::of_outline(outline, side),
            Source::Image(image) => Self::of_image(image, side),
            Source::Inks(_, ink) => {
                let mut all = Self::of(&Shape(shape.0.part(0).0), side)?;
                for part in 1..shape.0.part_count() {
                    let next = Self::of(&Shape(shape.0.part(part).0), side)?;
                    all.fingerprint = all.fingerprint.and(next.fingerprint);
                    (all.work, all.effort) = (all.work + next.work, all.effort + next.effort);
                    if ink == 0 {
                        all.bounds = hull(all.bounds, next.bounds);
                    }
                }
                Ok(all)
            }
        }
    }

    pub(super) const fn effort(&self) -> usize {
        self.effort
    }

    fn of_outline(outline: Outline<'_>, side: u32) -> Result<Self, Error> {
        let mut fingerprint = Fingerprint::of("outline");
        let (mut segments, mut checked) = (0_usize, Ok(()));
        outline.trace(&mut |segment| {
            let (verb, points): (i64, &[[f32; 2]]) = match segment {
                Segment::Move(a) => (0, &[a]),
                Segment::Line(a) => (1, &[a]),
                Segment::Quad(a, b) => (2, &[a, b]),
                Segment::Cubic(a, b, c) => (3, &[a, b, c]),
                Segment::Close => (4, &[]),
            };
            segments += 1;
            fingerprint = fingerprint.int(verb);
            for &[x, y] in points {
                fingerprint =
                    fingerprint.int(i64::from(x.to_bits()) << 32 | i64::from(y.to_bits()));
                for along in [x, y] {
                    let field = "a path coordinate";
                    if let Err(error) =
                        Error::check_within(field, along.into(), MAX_PATH_COORDINATE)
                    {
                        checked = Err(error);
                    }
                }
            }
        });
        checked?;
        let most = MAX_PATH_SEGMENTS as f64;
        Error::check("the number of path segments", segments as f64, 0.0..=most)?;

        let (mut low, mut high, mut work) = ([f32::MAX; 2], [f32::MIN; 2], 0.0);
        let mut edges = 0;
        super::rasterize::flatten(outline, side as f32 / BOX, &mut |from, to| {
            edges += 1;
            for axis in 0..2 {
                low[axis] = low[axis].min(from[axis]).min(to[axis]);
                high[axis] = high[axis].max(from[axis]).max(to[axis]);
                work += 4.0 * (to[axis] - from[axis]).abs().min(side as f32) + 4.0;
            }
        });
        Ok(Self {
            fingerprint,
            bounds: texels(low, high, side),
            work,
            effort: 256 * segments + 32 * edges,
        })
    }

    fn of_image(image: ShapeImage<'_>, side: u32) -> Result<Self, Error> {
        let ShapeImage {
            width,
            height,
            bytes,
            is_exact,
            ..
        } = image;
        Error::check(
            "a variant's width",
            width.into(),
            1.0..=MAX_COVERAGE_SIDE.into(),
        )?;
        Error::check(
            "a variant's height",
            height.into(),
            1.0..=MAX_COVERAGE_SIDE.into(),
        )?;
        if bytes.len() != (width * height) as usize * image.pixel_bytes() {
            return Err(match image.is_color {
                true => Error::invalid("a variant's colours", "hold width * height * 4 bytes"),
                false => Error::invalid("a variant's coverage", "hold width * height bytes"),
            });
        }
        let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
        let scale = if is_exact {
            1.0
        } else {
            side as f32 / width.max(height) as f32
        };
        // Magnifying is bilinear, which spreads ink by half a pixel of the image.
        let spread = (scale - 1.0).max(0.0) / 2.0;
        let place = |pixel: usize, of: u32| {
            let middle = if is_exact {
                (of / 2) as f32
            } else {
                of as f32 / 2.0
            };
            (pixel as f32 - middle) * scale
        };
        for (y, row) in bytes.chunks(bytes.len() / height as usize).enumerate() {
            let Some([first, last]) = first_and_last_ink(row, image.pixel_bytes()) else {
                continue;
            };
            low[0] = low[0].min(place(first, width) - spread);
            low[1] = low[1].min(place(y, height) - spread);
            high[0] = high[0].max(place(last + 1, width) + spread);
            high[1] = place(y + 1, height) + spread;
        }
        let bounds = texels(low, high, side);
        let [columns, rows] = super::size(bounds);
        Ok(Self {
            fingerprint: Fingerprint::of("image").int(width.into()).bytes(bytes),
            bounds,
            // Pixels are read eight or more at a time, and only the texels in the bounds are drawn.
            work: (bytes.len() / 8 + image.pixel_bytes() * columns * rows) as f32,
            effort: 2 * bytes.len(),
        })
    }
}

/// The first and the last pixel of a row that are not clear. A pixel's last byte is its alpha.
fn first_and_last_ink(row: &[u8], pixel_bytes: usize) -> Option<[usize; 2]> {
    // Most of a drawing's page is empty, so blocks of zeros are skipped first.
    const BLOCK: usize = 32;
    let is_zero = |block: &&[u8; BLOCK]| **block == [0; BLOCK];
    let start = BLOCK * row.as_chunks().0.iter().take_while(is_zero).count();
    let from_the_end = row[start..].as_rchunks().1.iter().rev();
    let end = row.len() - BLOCK * from_the_end.take_while(is_zero).count();

    let mut pixels = row[start..end].chunks_exact(pixel_bytes);
    let has_ink = |pixel: &[u8]| pixel[pixel_bytes - 1] != 0;
    let found = [
        pixels.clone().position(has_ink)?,
        pixels.rposition(has_ink)?,
    ];
    Some(found.map(|pixel| start / pixel_bytes + pixel))
}

fn texels(low: [f32; 2], high: [f32; 2], side: u32) -> Rect {
    let [left, top] = low.map(|low| libm::floorf(low) as i32);
    let [right, bottom] = high.map(|high| libm::ceilf(high) as i32);
    let whole_box = Rect::default().grow(side as i32 / 2, side as i32 / 2);
    Rect::new(left, top, right, bottom)
        .intersect(whole_box)
        .unwrap_or_default()
}

fn hull(a: Rect, b: Rect) -> Rect {
    match (a.is_empty(), b.is_empty()) {
        (true, _) => b,
        (_, true) => a,
        _ => Rect::new(
            a.left.min(b.left),
            a.top.min(b.top),
            a.right.max(b.right),
            a.bottom.max(b.bottom),
        ),
    }
}
