//! What the core owes every backend, for random games with colour in them.

use std::collections::HashMap;

use multiplane::{
    Blend, Buffer, Canvas2d, Cover, Feature, Fill, Fingerprint, Recorder, Rect, Stamp,
    StreamWriter, Tiling, View,
};
use multiplane_conformance::Picture;
use multiplane_tests::pictures::{assert_same, crop, flat, is_flat};
use multiplane_tests::random::{Arena, Dice, Features, Game, for_each_seed};
use multiplane_tests::{Rig, Target};

fn game<'a>(dice: &mut Dice<'_>, arena: &'a Arena) -> Game<'a> {
    let features = Features {
        color: true,
        gradient_sky: false,
        anchors: false,
        ..Features::of(Rig::new(Target::Skia))
    };
    Game::new(dice, arena, features)
}

fn reference(view: &View, draw: impl FnOnce(&mut dyn Canvas2d)) -> Picture {
    let mut picture = flat([view.width(), view.height()], [0; 4]);
    picture.draw_reference(draw);
    picture
}

#[test]
fn a_replay_equals_direct_drawing_and_prints_as_the_stream() {
    let mut colored = 0;
    for_each_seed(80, |mut dice, arena| {
        let game = game(&mut dice, arena);
        let draw = |canvas: &mut dyn Canvas2d| game.draw(&game.backdrop, canvas, &game.view);
        let (mut recorder, mut writer) = (Recorder::new(), StreamWriter::new(String::new()));
        draw(&mut recorder);
        draw(&mut writer);
        let (recording, stream) = (recorder.recording().unwrap(), writer.finish().unwrap());
        assert_eq!(recording.to_string(), stream);
        let replayed = reference(&game.view, |canvas| recording.replay(canvas).unwrap());
        assert_same(&reference(&game.view, draw), &replayed, "a replay");
        colored += u32::from(stream.contains("\ncolor "));
    });
    assert!(colored > 20, "{colored}");
}

#[test]
fn a_crop_equals_the_larger_view() {
    let mut shown = 0;
    for_each_seed(150, |mut dice, arena| {
        let game = game(&mut dice, arena);
        // The reference turns in floating point, about each view's own centre.
        let view = game.view.with_rotation(0.0).unwrap();
        let whole = [view.width(), view.height()];
        let margin = whole.map(|side| dice.int(0..=side / 2));
        let size = [0, 1].map(|axis| whole[axis] - 2 * margin[axis]);
        let [larger, smaller] = [view, view.with_size(size[0], size[1]).unwrap()]
            .map(|view| reference(&view, |canvas| game.draw(&game.backdrop, canvas, &view)));
        let cropped = crop(&larger, margin, size);
        let mut channels = cropped.bytes().iter().zip(smaller.bytes());
        if channels.any(|(a, b)| a.abs_diff(*b) > 1) {
            assert_same(&cropped, &smaller, format_args!("{size:?} of {view:?}"));
        }
        shown += u32::from(!is_flat(&smaller));
    });
    assert!(shown > 40, "{shown}");
}

/// Remembers each pixel of each image's sheet, as a canvas that scrolls does, and checks that none
/// changes while the content is the same. It asks for each buffer in two regions.
#[derive(Default)]
struct Keeper {
    sheets: HashMap<Fingerprint, HashMap<[i64; 2], [u8; 4]>>,
    regions: Vec<Rect>,
    painted: HashMap<[i32; 2], [u8; 4]>,
    checked: usize,
}

impl Canvas2d for Keeper {
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let bounds = buffer.bounds().intersect(Rect::new(-20, -20, 90, 70))?;
        let middle = bounds.left + bounds.width() as i32 / 3;
        self.regions = vec![Rect {
            left: middle,
            ..bounds
        }];
        buffer.is_color().then_some(Rect {
            right: middle,
            ..bounds
        })
    }

    fn next_region(&mut self, _: &Buffer<'_>) -> Option<Rect> {
        self.regions.pop()
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        let area = tiling.area();
        let mut row = vec![[0; 4]; area.width() as usize];
        for y in area.top..area.bottom {
            tiling.row(area.left, y, &mut row);
            for (x, &pixel) in (area.left..).zip(&row) {
                assert_eq!(self.painted.insert([x, y], pixel), None, "tilings overlap");
            }
        }
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        for (place, pixel) in self.painted.drain() {
            if let Some(tiling) = buffer.image() {
                let mut direct = [[0; 4]];
                tiling.row(place[0], place[1], &mut direct);
                assert_eq!(direct, [pixel], "drawn directly");
            }
            let place = [0, 1].map(|axis| {
                let along = buffer.origin()[axis] + i64::from(place[axis]);
                buffer.period()[axis].map_or(along, |period| along.rem_euclid(period.get() as i64))
            });
            let sheet = self.sheets.entry(buffer.content().unwrap()).or_default();
            if let Some(kept) = sheet.insert(place, pixel) {
                assert_eq!(kept, pixel, "{place:?} of {buffer:?}");
                self.checked += 1;
            }
        }
    }

    fn can(&self, feature: Feature) -> bool {
        feature != Feature::Keeping
    }

    fn supports(&self, _: Blend) -> bool {
        true
    }

    fn fill(&mut self, _: &Fill) {}
    fn stamp(&mut self, _: &Stamp<'_>) {}
    fn cover(&mut self, _: &Cover<'_>) {}
}

#[test]
fn an_image_s_sheet_never_changes_while_its_content_is_the_same() {
    for is_wild in [false, true] {
        let mut checked = 0;
        for_each_seed(120, |dice, arena| {
            let dice = &mut if is_wild { dice.wild() } else { dice };
            let (mut game, mut keeper) = (game(dice, arena), Keeper::default());
            for frame in 0..6 {
                game.draw(&game.backdrop, &mut keeper, &game.view);
                if frame == 3 {
                    game.step(dice)
                } else {
                    game.pan(dice)
                }
            }
            checked += keeper.checked;
        });
        assert!(checked > 30_000, "{checked}");
    }
}
