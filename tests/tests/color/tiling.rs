//! Images against a tiling that is written here, plainly and in floating point.

use multiplane::{
    Buffer, Canvas2d, Cover, Edge, Feature, Fill, Filter, Image, ImageLayer, Rect, Repeat, Stamp,
    Texels, Tiling, View,
};
use multiplane_tests::pictures::pixel;
use multiplane_tests::random::Dice;

use crate::support::{Art, PLANE, Rgba, draw, view, with_layer};

#[derive(Debug)]
struct Keys {
    position: [f64; 2],
    scale: f64,
    repeat: Repeat,
    gap: [f64; 2],
    mirror: bool,
    extend: &'static [Edge],
    filter: Filter,
}

impl Keys {
    fn random(dice: &mut Dice, filter: Filter) -> Self {
        let repeat = dice.pick(&Repeat::ALL);
        let extends: &[&[Edge]] = match repeat {
            Repeat::X | Repeat::None => &[&[], &[Edge::Top], &[Edge::Bottom], &Edge::ALL],
            _ => &[&[]],
        };
        Self {
            position: [0; 2].map(|_| dice.pick(&[0.0, 3.0, -7.25, 11.625])),
            scale: dice.pick(&[1.0, 1.0, 2.0, 0.75]),
            repeat,
            gap: [0; 2].map(|_| dice.pick(&[0.0, 0.0, 3.0, 0.375, 22.5])),
            mirror: dice.one_in(2),
            extend: dice.pick(extends),
            filter,
        }
    }

    fn layer<'a>(&self, packed: &'a [u8]) -> ImageLayer<'a> {
        ImageLayer::new(PLANE, Image::new(packed))
            .with_position(self.position)
            .with_scale(self.scale)
            .with_repeat(self.repeat)
            .with_gap(self.gap)
            .with_mirror(self.mirror)
            .with_extend(self.extend)
            .with_filter(self.filter)
    }

    fn repeats(&self, axis: usize) -> bool {
        self.repeat == Repeat::Both || self.repeat == [Repeat::X, Repeat::Y][axis]
    }

    /// The art's column or row at some number of texels from the start of the first copy.
    fn texel(&self, art: &Art, axis: usize, along: f64) -> Option<usize> {
        let size = f64::from(art.size[axis]);
        let pitch = size + self.gap[axis] / self.scale;
        let copy = if self.repeats(axis) {
            (along / pitch).floor()
        } else {
            0.0
        };
        let texel = (along - copy * pitch).floor();
        let extends = |edge| axis == 1 && self.extend.contains(&edge);
        if texel < 0.0 && !extends(Edge::Top) || texel >= size && !extends(Edge::Bottom) {
            return None;
        }
        let texel = texel.clamp(0.0, size - 1.0);
        Some(if self.mirror && copy % 2.0 != 0.0 {
            size - 1.0 - texel
        } else {
            texel
        } as usize)
    }

    /// The columns or rows that a pixel of the screen shows, each with its share.
    fn shares(&self, art: &Art, view: &View, axis: usize, pixel: u32) -> Vec<(usize, f64)> {
        let (size, side) = (f64::from(art.size[axis]), self.scale * view.zoom());
        let half_view = f64::from([view.width(), view.height()][axis]) / 2.0;
        let corner = (view.camera()[axis] * view.zoom() - half_view + 0.5).floor();
        let mut start = self.position[axis] * view.zoom() - size * side / 2.0;
        if side == 1.0 || side.fract() == 0.0 && self.filter == Filter::Nearest {
            start = (start + 0.5).floor();
        }
        let middle = (corner + f64::from(pixel) + 0.5 - start) / side;
        if self.filter == Filter::Nearest {
            return Vec::from_iter(
                self.texel(art, axis, middle + 1e-7)
                    .map(|texel| (texel, 1.0)),
            );
        }
        // Enlarged, it is bilinear within what is joined, and is cut sharp at any other edge.
        let pitch = size + self.gap[axis] / self.scale;
        let inside = if self.repeats(axis) {
            middle.rem_euclid(pitch)
        } else {
            middle
        };
        let is_joined = self.repeats(axis) && self.gap[axis] == 0.0;
        let is_inner = is_joined || (0.5..=size - 0.5).contains(&inside);
        let width = if is_inner {
            side.recip().max(1.0)
        } else {
            side.recip()
        };
        let mut shares: Vec<(usize, f64)> = Vec::new();
        for nth in 0..1024 {
            let along = middle + width * ((f64::from(nth) + 0.5) / 1024.0 - 0.5);
            match (self.texel(art, axis, along), shares.last_mut()) {
                (Some(texel), Some(last)) if last.0 == texel => last.1 += 1.0 / 1024.0,
                (Some(texel), _) => shares.push((texel, 1.0 / 1024.0)),
                (None, _) => {}
            }
        }
        shares
    }
}

fn random_view(dice: &mut Dice, zooms: &[f64]) -> View {
    let view = view(dice.pick(&[64, 171]), dice.pick(&[30, 47]));
    let x = dice.pick(&[0.0, 0.0, -33.0, 1234.5, 1e9]);
    let view = view.with_camera(x, dice.pick(&[0.0, 9.0, -14.5])).unwrap();
    // No float holds the middle of a pixel a billion units out, at a zoom that it does not hold.
    let zoom = dice.pick(zooms);
    view.with_zoom(if x == 1e9 {
        (zoom * 8.0).round() / 8.0
    } else {
        zoom
    })
    .unwrap()
}

/// No channel of many random pictures may be more than `most` from the tiling above.
fn compare(filter: Filter, zooms: &[f64], most: f64) {
    let mut marked = 0;
    for seed in 0..400 {
        let dice = &mut Dice::seeded(seed);
        let (art, keys) = (Art::random(dice), Keys::random(dice, filter));
        let view = random_view(dice, zooms);
        let packed = art.source().with_filter(filter).pack().unwrap();
        let picture = draw(&keys.layer(&packed), &view);
        let columns: Vec<_> = (0..view.width())
            .map(|x| keys.shares(&art, &view, 0, x))
            .collect();
        for y in 0..view.height() {
            let rows = keys.shares(&art, &view, 1, y);
            for (x, columns) in (0..).zip(&columns) {
                let mut expected = [0.0; 4];
                for (&(column, across), &(row, down)) in columns
                    .iter()
                    .flat_map(|column| rows.iter().map(move |row| (column, row)))
                {
                    let texel = art.premultiplied(column, row);
                    (0..4).for_each(|c| expected[c] += texel[c] * across * down);
                }
                let actual = pixel(&picture, x, y);
                assert!(
                    (0..4).all(|c| (f64::from(actual[c]) - expected[c]).abs() <= most),
                    "seed {seed}: {actual:?} for {expected:?} at {x}, {y} of {:?}: {keys:?} {view:?}",
                    art.size
                );
                marked += usize::from(actual[3] > 0);
            }
        }
    }
    assert!(marked > 200_000, "{marked}");
}

#[test]
fn nearest_is_exactly_an_independent_tiling() {
    // The half is the rounding of a premultiplied colour.
    compare(
        Filter::Nearest,
        &[1.0, 2.0, 3.0, 4.0, 1.5, 0.73, 1.37, 0.25],
        0.5,
    );
}

#[test]
fn smooth_agrees_with_an_independent_tiling() {
    compare(Filter::Smooth, &[1.0, 4.0, 1.5, 0.73, 1.37, 9.5], 3.0);
}

/// Checks every way of reading an image against its whole rows.
#[derive(Default)]
struct Reader {
    direct: Option<(multiplane::BufferId, Vec<Rgba>)>,
    directs: usize,
}

fn whole_row(tiling: &Tiling<'_>, y: i32) -> Vec<Rgba> {
    let mut row = vec![[1; 4]; 200];
    tiling.row(0, y, &mut row);
    row
}

fn check_spans(tiling: &Tiling<'_>, y: i32, columns: std::ops::Range<i32>) {
    let (row, side) = (whole_row(tiling, y), tiling.magnification().unwrap());
    let (mut drawn, mut kinds) = (vec![[0; 4]; 200], vec![None; 200]);
    let mut end = columns.start;
    tiling.spans(y, columns.clone(), |pixels, span| {
        assert!(end <= pixels.start && pixels.start < pixels.end && pixels.end <= columns.end);
        end = pixels.end;
        let count = (pixels.len() as u32 + span.skipped).div_ceil(side) as usize;
        let look_up = |&index: &u8| tiling.palette()[usize::from(index)];
        let mut colors = match span.texels {
            Texels::Index(index) => vec![look_up(&index); count],
            Texels::Indices(indices) => indices.iter().map(look_up).collect(),
            Texels::Color(color) => vec![color; count],
            Texels::Colors(colors) => colors.to_vec(),
        };
        assert_eq!(colors.len(), count);
        assert!(!span.is_opaque || colors.iter().all(|color| color[3] == 255));
        if span.is_reversed {
            colors.reverse();
        }
        for (nth, x) in (span.skipped..).zip(pixels) {
            (drawn[x as usize], kinds[x as usize]) =
                (colors[(nth / side) as usize], Some(span.is_opaque));
        }
    });
    let shown = columns.start as usize..columns.end as usize;
    assert_eq!(drawn[shown.clone()], row[shown]);

    let mut stretches = vec![None; 200];
    tiling.stretches(y, columns, |pixels, is_opaque| {
        pixels.for_each(|x| stretches[x as usize] = Some(is_opaque));
    });
    assert_eq!(stretches, kinds);
    let area = &row[..tiling.area().right as usize];
    assert!(!tiling.opaque_rows().contains(&y) || area.iter().all(|pixel| pixel[3] == 255));
}

impl Canvas2d for Reader {
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        if let Some(tiling) = buffer.image() {
            for y in 0..buffer.view_size()[1] as i32 {
                check_spans(tiling, y, 0..200);
                check_spans(tiling, y, y..2 * y + 7);
            }
            self.direct = Some((buffer.id(), whole_row(tiling, 15)));
        }
        Some(buffer.bounds())
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        for y in tiling.area().top..tiling.area().bottom {
            let (row, mut pieces) = (whole_row(tiling, y), vec![[1; 4]; 200]);
            let length = 1 + y as usize;
            for (x, piece) in (0..).step_by(length).zip(pieces.chunks_mut(length)) {
                tiling.row(x, y, piece);
            }
            assert_eq!(pieces, row, "{tiling:?}");
            assert!(
                row.iter()
                    .all(|pixel| pixel.iter().all(|&channel| channel <= pixel[3]))
            );
            if let Some((_, direct)) = self.direct.as_ref().filter(|_| y == 15) {
                assert_eq!(*direct, row);
            }
        }
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        if let Some((id, row)) = self.direct.take() {
            let images = buffer.images();
            assert!(images.expire());
            assert_eq!(whole_row(&images.get(id).unwrap(), 15), row);
            self.directs += 1;
        }
    }

    fn can(&self, feature: Feature) -> bool {
        feature == Feature::Color
    }

    fn fill(&mut self, _: &Fill) {}
    fn stamp(&mut self, _: &Stamp<'_>) {}
    fn cover(&mut self, _: &Cover<'_>) {}
}

#[test]
fn spans_and_any_run_of_a_row_give_the_same_pixels() {
    let mut reader = Reader::default();
    for seed in 0..900 {
        let dice = &mut Dice::seeded(seed);
        let filter = dice.pick(&Filter::ALL);
        let (art, keys) = (Art::random(dice), Keys::random(dice, filter));
        let view = random_view(dice, &[1.0, 1.0, 2.0, 3.0, 0.73, 1.37, 0.2, 0.07, 64.0]);
        let packed = art
            .source()
            .with_filter(dice.pick(&Filter::ALL))
            .pack()
            .unwrap();
        with_layer(&keys.layer(&packed), |backdrop| {
            backdrop.draw(&mut reader, &view)
        })
        .unwrap();
    }
    assert!(reader.directs > 60, "{}", reader.directs);
}
