//! Stamps in colour, and stamps of pixel art.

use multiplane::{
    Biome, Color, Family, Filter, Image, ImageLayer, LandmarkLayer, Layer, MaskQuality, Motion,
    Parallax, Plane, Repeat, Shape, StampLayer, Tint,
};
use multiplane_conformance::Picture;
use multiplane_tests::pictures::{assert_same, crop, flat, pixel};

use crate::support::{Art, PLANE, draw, over, shoot, view};

const WHITE: [u8; 4] = [255; 4];

fn shape(art: &Art) -> Shape<'_> {
    Shape::color(art.size[0], art.size[1], art.bytes())
}

/// No two pixels are alike.
fn sprite(size: [u32; 2]) -> Art {
    Art::new(size, |x, y| {
        [10 + 15 * x as u8, 250 - 20 * y as u8, 77, 255]
    })
}

/// The rectangle round all that is not clear.
fn trimmed(picture: &Picture) -> Picture {
    let marked = |x: u32, y: u32| pixel(picture, x, y)[3] > 0;
    let columns: Vec<_> = (0..picture.width())
        .filter(|&x| (0..picture.height()).any(|y| marked(x, y)))
        .collect();
    let rows: Vec<_> = (0..picture.height())
        .filter(|&y| columns.iter().any(|&x| marked(x, y)))
        .collect();
    crop(
        picture,
        [columns[0], rows[0]],
        [columns.len() as u32, rows.len() as u32],
    )
}

#[test]
fn pixel_art_shows_only_its_own_colours_in_equal_squares() {
    for size in [[16, 12], [7, 11], [9, 4], [1, 1]] {
        let (art, other) = (sprite(size), sprite([13, 13]));
        let packed = art.source().pack().unwrap();
        let shapes = [shape(&art), shape(&other)];
        let family = Family::new(
            "sprites",
            1.0,
            [f64::from(size[0].max(size[1])); 2],
            &shapes,
        );
        let stamp = LandmarkLayer::new(PLANE, &family)
            .with_filter(Filter::Nearest)
            .with_position([0.3, -0.6]);
        let image = ImageLayer::new(PLANE, Image::new(&packed)).with_filter(Filter::Nearest);
        for (zoom, side) in [(1.0, 1), (4.0, 4), (3.0, 3), (2.3, 2)] {
            for [width, height] in [[90, 80], [91, 77]] {
                let view = view(width, height)
                    .with_zoom(zoom)
                    .unwrap()
                    .with_camera(0.37, 0.2)
                    .unwrap();
                let view = view.with_motion(Motion::Smooth);
                let expected = |is_flipped| {
                    Picture::from_fn(size[0] * side, size[1] * side, |x, y| {
                        let x = if is_flipped {
                            size[0] - 1 - x / side
                        } else {
                            x / side
                        };
                        art.pixels[(y / side * size[0] + x) as usize]
                    })
                };
                let context = format!("{size:?} at {zoom} in {width}");
                for mirror in [false, true] {
                    assert_same(
                        &expected(mirror),
                        &trimmed(&draw(&stamp.with_mirror(mirror), &view)),
                        &context,
                    );
                }
                if zoom.fract() == 0.0 {
                    let picture = draw(&image.with_repeat(Repeat::None), &view);
                    assert_same(&expected(false), &trimmed(&picture), &context);
                }
            }
        }
    }
}

#[test]
fn a_stamp_of_pixel_art_fills_a_view_of_its_own_size() {
    for size in [[8, 6], [7, 5]] {
        let art = sprite(size);
        let shapes = [shape(&art)];
        let family = Family::new("sprite", 1.0, [3.0 * f64::from(size[0]); 2], &shapes);
        let layer = LandmarkLayer::new(PLANE, &family).with_filter(Filter::Nearest);
        let picture = draw(&layer, &view(3 * size[0], 3 * size[1]));
        assert!(
            picture.pixels().iter().all(|pixel| pixel[3] == 255),
            "{size:?}"
        );
    }
}

#[test]
fn a_smooth_stamp_keeps_its_colours_and_has_no_dark_fringe() {
    let halves = Art::new([40, 40], |x, _| {
        if x < 20 {
            [250, 0, 30, 255]
        } else {
            [0, 200, 100, 128]
        }
    });
    let spots = Art::new([29, 23], |x, y| {
        if (x / 3 + y / 2) % 3 == 0 {
            WHITE
        } else {
            [0; 4]
        }
    });
    let shapes = [shape(&halves), shape(&spots)];
    let family = Family::new("art", 1.0, [60.0; 2], &shapes);
    for (zoom, blur) in [(1.0, 0.0), (0.3, 0.0), (1.37, 1.5)] {
        let layer = LandmarkLayer::new(PLANE, &family).with_blur(blur);
        let view = view(100, 100).with_zoom(zoom).unwrap();
        let picture = draw(&layer, &view);
        let [left, right] =
            [50.0 - 15.0 * zoom, 50.0 + 15.0 * zoom].map(|x| pixel(&picture, x as u32, 50));
        assert_eq!(
            [left, right],
            [[250, 0, 30, 255], [0, 100, 50, 128]],
            "{zoom}"
        );
        assert_same(
            &flat([100, 100], WHITE),
            &over(WHITE, &layer.with_variant(1).with_angle(20.0), &view),
            zoom,
        );
    }
}

#[test]
fn the_first_stamp_placed_stays_on_top_and_the_opacity_applies_once() {
    struct Pair<'a>(Plane<'a>, &'a Family<'a>);

    impl Layer for Pair<'_> {
        fn plane(&self) -> &Plane<'_> {
            &self.0
        }

        fn artwork(&self) -> Option<multiplane::Artwork<'_>> {
            Some(multiplane::Artwork::new(self.1))
        }

        fn draw(&self, painter: &mut multiplane::Painter<'_>) {
            for (variant, x) in [(0, 15), (1, 25)] {
                let [x, y, side] = [x, 10, 20].map(multiplane::Fixed::from_int);
                painter.stamp(variant, multiplane::Pose::new([x, y], side));
            }
        }
    }

    let arts = [[200, 0, 0, 255], [0, 0, 200, 255]].map(|color| Art::new([20, 20], |_, _| color));
    let shapes = arts.each_ref().map(shape);
    let family = Family::new("pair", 1.0, [20.0; 2], &shapes);
    let picture = draw(&Pair(PLANE.with_opacity(0.5), &family), &view(40, 20));
    let [red, blue] = [[100, 0, 0, 128], [0, 0, 100, 128]];
    assert_eq!(
        [10, 20, 30].map(|x| pixel(&picture, x, 10)),
        [red, red, blue]
    );
}

#[test]
fn the_ground_is_filled_in_its_tint_or_not_at_all() {
    let art = Art::new([7, 9], |_, _| [200, 0, 0, 255]);
    let shapes = [shape(&art)];
    let family = Family::new("posts", 40.0, [18.0; 2], &shapes);
    for filter in Filter::ALL {
        let layer = StampLayer::new(PLANE.with_opacity(0.5), &family, 30.0, 1.0)
            .with_ground(0.0)
            .with_filter(filter);
        let grass = layer.with_ground_tint(Tint::Color(Color::rgb(0, 200, 0)));
        let hazy = grass.with_haze(Tint::Color(Color::rgb(0, 0, 200)), 0.2);
        let column = |layer| {
            let picture = draw(&layer, &view(20, 60));
            [29, 30, 50].map(|y| pixel(&picture, 9, y))
        };
        let [red, green] = [[100, 0, 0, 128], [0, 100, 0, 128]];
        assert_eq!(column(grass), [red, green, green], "{filter}");
        assert_eq!(
            column(hazy),
            [[80, 0, 20, 128], [0, 80, 20, 128], [0, 80, 20, 128]]
        );
        assert_eq!([column(layer)[0], column(layer)[2]], [red, [0; 4]]);
        if filter == Filter::Nearest {
            assert_eq!(column(layer)[1], [0; 4], "pixel art stands on the line");
        }
    }
}

#[test]
fn colour_bakes_alike_at_once_in_steps_in_lent_storage_and_ahead_of_time() {
    let arts = [sprite([16, 12]), sprite([5, 9])];
    let shapes = [
        shape(&arts[0]),
        multiplane_tests::specimens::SQUARE,
        shape(&arts[1]),
    ];
    let (size, quality) = (
        [20.0, 60.0],
        MaskQuality::new().with_largest_side(40).unwrap(),
    );
    let (family, bare) = (
        Family::new("mixed", 3.0, size, &shapes),
        Family::baked("mixed", 3.0, size, 3).in_color(),
    );
    for (filter, blur) in [(Filter::Smooth, 2.0), (Filter::Nearest, 0.0)] {
        let layers = [&family, &bare].map(|family| {
            StampLayer::new(PLANE, family, 70.0, 1.0)
                .with_filter(filter)
                .with_blur(blur)
        });
        let masks = layers[0].artwork().unwrap().bake(quality).unwrap();
        let (lists, masks) = (
            layers.each_ref().map(|layer| [layer as &dyn Layer]),
            [&*masks],
        );
        let biomes = [
            Biome::new("art", &lists[0]),
            Biome::new("art", &lists[1]).with_masks(&masks),
        ];
        let mut storage = vec![0xa5; biomes[0].storage_needed(quality).unwrap()];
        let ways = [
            (Parallax::new(), &biomes[0], false),
            (Parallax::new(), &biomes[0], true),
            (Parallax::with_storage(&mut storage), &biomes[0], true),
            (Parallax::with_storage(&mut []), &biomes[1], false),
        ];
        let [first, rest @ ..] = ways.map(|(mut backdrop, biome, is_prepared)| {
            backdrop.set_mask_quality(quality).unwrap();
            backdrop.register(biome).unwrap();
            while is_prepared && !backdrop.prepare("art").unwrap() {}
            backdrop.set_biome("art").unwrap();
            shoot(&backdrop, &view(150, 100))
        });
        assert!(first.pixels().contains(&WHITE) && first.pixels().iter().any(|it| it[2] == 77));
        rest.iter()
            .for_each(|picture| assert_same(&first, picture, filter));
    }
}

#[test]
fn keys_of_colour_are_refused_on_a_silhouette_and_blur_on_pixel_art() {
    let shapes = [multiplane_tests::specimens::SQUARE];
    let family = Family::new("plain", 1.0, [20.0; 2], &shapes);
    let layer = StampLayer::new(PLANE, &family, 50.0, 1.0);
    for (key, layer) in [
        ("haze", layer.with_haze(Tint::NONE, 0.5)),
        ("ground_tint", layer.with_ground_tint(Tint::NONE)),
        ("blur_px", layer.with_filter(Filter::Nearest).with_blur(1.0)),
    ] {
        assert_eq!(
            Biome::new("bad", &[&layer]).validate().unwrap_err().key(),
            Some(key)
        );
    }
}

#[test]
fn the_skyline_of_pixel_art_is_where_its_squares_start() {
    // Smoothed, a faint row over a solid one would reach half coverage too soon.
    let art = Art::new([2, 2], |_, y| [255, 255, 255, [100, 255][y as usize]]);
    let shapes = [shape(&art)];
    let family = Family::new("sprites", 1.0, [2.0; 2], &shapes);
    let stamp = LandmarkLayer::new(PLANE, &family).with_filter(Filter::Nearest);
    let view = view(64, 64).with_zoom(16.0).unwrap();
    let skyline = crate::support::with_layer(&stamp, |backdrop| {
        backdrop.shot(&view).layer(PLANE.id()).unwrap().skyline(0.5)
    });
    assert!(skyline.is_some_and(|y| y.abs() < 0.05), "{skyline:?}");
}
