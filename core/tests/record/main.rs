//! The recorder, the stream writer and the diff, as their users meet them.
#![cfg(feature = "alloc")]

mod art;

use std::fmt;

use multiplane::Segment::{Line, Move};
use multiplane::*;

const SHARDS: Family = Family::new(
    "shards",
    2.0,
    [20.0, 60.0],
    &[
        Shape::path(&[Move([10.0, 90.0]), Line([50.0, 0.0]), Line([80.0, 70.0])]),
        Shape::path(&[Move([0.0, 0.0]), Line([90.0, 20.0]), Line([30.0, 99.0])]),
    ],
);
const INK: Tint = Tint::Color(Color::rgba(10, 20, 30, 200));
const FAR: Plane = Plane::new("far", Slot::Back, 0.5, INK).with_composite(Blend::Overlay);
const RAMP: Ramp = Ramp(Plane::new("ramp", Slot::Mid, 1.0, INK).with_composite(Blend::Screen));
static SCENE: Biome = Biome::new("scene", &[&StampLayer::new(FAR, &SHARDS, 64.0, 1.0), &RAMP])
    .with_sky(Sky::Solid(Tint::Color(Color::rgb(1, 2, 3))));

/// Coverage that differs at each pixel, then a solid corner.
struct Ramp(Plane<'static>);

fn ramp(x: i32, y: i32) -> u8 {
    (x + 7 * y) as u8
}

impl Layer for Ramp {
    fn plane(&self) -> &Plane<'_> {
        &self.0
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        painter.cover(painter.area(), &|tile: &mut CoverageTile<'_>| {
            let area = tile.area();
            for y in area.top..area.bottom {
                (area.left..area.right).for_each(|x| tile.add(x, y, ramp(x, y)));
            }
        });
        painter.solid(Rect::new(1, 2, 3, 4));
    }
}

fn draw(biome: &Biome<'_>, canvas: &mut dyn Canvas2d, view: View) {
    let mut backdrop = Parallax::new();
    backdrop.register(biome).unwrap();
    backdrop.set_biome(biome.id()).unwrap();
    backdrop.draw(canvas, &view).unwrap();
}

fn stream(biome: &Biome<'_>, view: View) -> String {
    let mut writer = StreamWriter::new(String::new());
    draw(biome, &mut writer, view);
    writer.finish().unwrap()
}

fn view() -> View {
    View::new(200, 120).unwrap()
}

#[test]
fn lines_hold_the_documented_fields() {
    let view = view().with_motion(Motion::Smooth);
    let text = stream(
        &Biome::new("ramp", &[&RAMP]),
        view.with_camera(0.25, 0.5).unwrap(),
    );
    let lines: Vec<_> = text.lines().skip(1).collect();
    assert_eq!(lines[0], "buffer ramp 0 0 201 121 -100 -60");
    assert_eq!(lines[2], "cover 1 2 3 4 1 0");
    assert_eq!(lines[3], "blit 0 0 200 120 1 64 128 10 20 30 200 3 0");
}

#[test]
fn every_field_but_the_id_is_an_integer() {
    let text = stream(&SCENE, view());
    assert!(
        text.lines()
            .filter(|line| line.starts_with("stamp "))
            .count()
            > 10
    );
    for line in text.lines() {
        let mut words = line
            .split(' ')
            .skip(1 + usize::from(line.starts_with("buffer ")));
        assert!(words.all(|word| word.parse::<i64>().is_ok()), "{line}");
    }
}

#[test]
fn the_checksum_is_fnv_1a_of_the_rows_at_any_width() {
    for (width, height) in [(1, 700), (200, 7), (512, 3), (513, 3), (1300, 2)] {
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| ramp(x, y)));
        let hash = pixels.fold(2_166_136_261_u32, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(16_777_619)
        });
        let view = View::new(width as u32, height as u32).unwrap();
        let text = stream(&Biome::new("ramp", &[&RAMP]), view);
        let expected = format!("cover 0 0 {width} {height} 0 {hash}");
        assert_eq!(text.lines().nth(2), Some(&*expected));
    }
}

#[test]
fn any_id_is_one_word() {
    let layer = Ramp(Plane::new("a \"森\"\n\\u{20}\u{2028}", Slot::Mid, 1.0, INK));
    let text = stream(&Biome::new("odd", &[&layer]), view());
    let id = text.split_whitespace().nth(3);
    assert_eq!(id, Some(r#"a\u{20}"森"\u{a}\u{5c}u{20}\u{2028}"#));
}

#[test]
fn a_failed_write_is_reported_and_ends_the_stream() {
    struct Closed(u32);
    impl fmt::Write for Closed {
        fn write_str(&mut self, _: &str) -> fmt::Result {
            self.0 += 1;
            Err(fmt::Error)
        }
    }
    let mut out = Closed(0);
    let mut writer = StreamWriter::new(&mut out);
    draw(&SCENE, &mut writer, view());
    assert!(writer.finish().is_err());
    assert_eq!(out.0, 1);
}

#[test]
fn every_kind_of_recorder_agrees_with_the_writer() {
    let (mut ids, mut pixels) = ([0; 7], vec![0xaa; 200_000]);
    let mut heap = Recorder::new();
    let mut lent = Recorder::<80>::with_storage(&mut pixels);
    let mut small = Recorder::<80>::with_storage(&mut ids).without_pixels();
    draw(&SCENE, &mut heap, view());
    draw(&SCENE, &mut lent, view());
    draw(&SCENE, &mut small, view());
    let [heap, lent, small] =
        [heap.recording(), lent.recording(), small.recording()].map(Result::unwrap);
    assert_eq!(heap.to_string(), stream(&SCENE, view()));
    assert_eq!((lent, small), (heap, heap));

    let mut moved = Recorder::new();
    draw(&SCENE, &mut moved, view().with_camera(2.0, 0.0).unwrap());
    assert_ne!(moved.recording().unwrap(), heap);

    for whole in [heap, lent] {
        let mut copy = Recorder::new();
        whole.replay(&mut copy).unwrap();
        assert_eq!(copy.recording().unwrap(), heap);
    }
    assert!(small.replay(&mut Recorder::new()).is_err());
}

#[test]
fn overflow_says_how_much_is_enough() {
    let commands = stream(&SCENE, view()).lines().count();
    let mut short = Recorder::<4>::with_storage(&mut []);
    draw(&SCENE, &mut short, view());
    assert_eq!(
        short.recording().unwrap_err().to_string(),
        format!("the number of recorded commands is {commands}, but the limits are 0 to 4")
    );
    short.clear();
    assert_eq!(short.recording().unwrap().commands().len(), 0);

    let record_in = |bytes: usize, frames: usize| {
        let mut storage = vec![0; bytes];
        let mut recorder = Recorder::<160>::with_storage(&mut storage);
        (0..frames).for_each(|_| draw(&SCENE, &mut recorder, view()));
        match recorder.recording().as_ref().map_err(Error::kind) {
            Ok(_) => None,
            Err(ErrorKind::Storage { needed, .. }) => Some(*needed),
            Err(other) => panic!("{other}"),
        }
    };
    let needed = record_in(0, 1).unwrap();
    assert_eq!(record_in(needed - 1, 1), Some(needed));
    assert_eq!(record_in(needed, 1), None);
    // A second frame adds its ids and coverage, but no mask.
    assert_eq!(record_in(0, 2), Some(needed + "farramp".len() + 200 * 120));
}

#[test]
fn a_replay_leaves_out_only_the_layer_that_the_canvas_cannot_blend() {
    struct Portable(Vec<String>);
    impl Canvas2d for Portable {
        fn fill(&mut self, _: &Fill) {}
        fn begin(&mut self, _: &Buffer<'_>) -> Option<Rect> {
            None
        }
        fn stamp(&mut self, _: &Stamp<'_>) {
            panic!("no region was asked for");
        }
        fn cover(&mut self, _: &Cover<'_>) {
            panic!("no region was asked for");
        }
        fn blit(&mut self, buffer: &Buffer<'_>) {
            self.0.push(buffer.layer().into());
        }
    }
    let (mut recorder, mut canvas) = (Recorder::new(), Portable(Vec::new()));
    draw(&SCENE, &mut recorder, view());
    let error = recorder
        .recording()
        .unwrap()
        .replay(&mut canvas)
        .unwrap_err();
    assert_eq!(error.layer(), Some("far"));
    assert_eq!(canvas.0, ["ramp"]);
}

#[test]
fn a_replay_sends_the_batches_that_the_direct_draw_did() {
    /// Notes each batch's edges, and each fill and blit.
    #[derive(Default)]
    struct Calls(String);
    impl Canvas2d for Calls {
        fn begin_batch(&mut self) {
            self.0.push('[');
        }
        fn end_batch(&mut self) {
            self.0.push(']');
        }
        fn fill(&mut self, _: &Fill) {
            self.0.push_str("sky ");
        }
        fn blit(&mut self, buffer: &Buffer<'_>) {
            self.0.push_str(&buffer.layer()[..1]);
        }
        fn begin(&mut self, _: &Buffer<'_>) -> Option<Rect> {
            None
        }
        fn stamp(&mut self, _: &Stamp<'_>) {}
        fn cover(&mut self, _: &Cover<'_>) {}
        fn supports(&self, _: Blend) -> bool {
            true
        }
    }
    let mut backdrop = Parallax::new();
    backdrop.register(&SCENE).unwrap();
    backdrop.set_biome("scene").unwrap();
    let play = |canvas: &mut dyn Canvas2d| {
        backdrop.draw(canvas, &view()).unwrap();
        for slot in [Slot::Fg, Slot::Back, Slot::Mid, Slot::Near] {
            backdrop.draw_slot(canvas, slot, &view()).unwrap();
        }
    };
    let (mut recorder, mut direct, mut replayed) =
        (Recorder::new(), Calls::default(), Calls::default());
    play(&mut direct);
    play(&mut recorder);
    recorder.clear();
    play(&mut recorder);
    recorder.recording().unwrap().replay(&mut replayed).unwrap();
    assert_eq!(direct.0, "[sky fr][][sky f][r][]");
    assert_eq!(replayed.0, direct.0);

    // A batch takes no room beside `format` and `fill`, and one that is still open is ended.
    let mut one = Recorder::<2>::with_storage(&mut []);
    draw(
        &Biome::new("sky", &[]).with_sky(Sky::Solid(INK)),
        &mut one,
        view(),
    );
    one.begin_batch();
    replayed.0.clear();
    one.recording().unwrap().replay(&mut replayed).unwrap();
    assert_eq!(replayed.0, "[sky ][]");
}

#[test]
fn a_diff_ignores_how_the_golden_file_was_saved() {
    let text = stream(&SCENE, view());
    let saved = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    assert!(StreamDiff::between(&saved, &text).is_none());
    assert!(StreamDiff::between("", &text).is_some());
}

#[test]
fn a_diff_names_what_came_went_and_changed() {
    let old = "fill 0\nbuffer a\nblit 0\nbuffer b\nstamp 1\nstamp 2\nstamp 3\nblit 0\n";
    let new = "fill 4\nbuffer b\nstamp 1\nstamp 3\nblit 0\nbuffer c\nblit 0\n";
    let report = "\
the sky differs:
  -    1 | fill 0
  +    1 | fill 4
           left: 0 -> 4
layer `a` is missing from line 2
layer `b` differs:
  -    6 | stamp 2
layer `c` is not expected at line 6
";
    assert_eq!(StreamDiff::between(old, new).unwrap().to_string(), report);
}

#[test]
fn a_diff_of_two_places_stays_short() {
    let [here, there] = [0.0, 900.0].map(|x| stream(&SCENE, view().with_camera(x, 0.0).unwrap()));
    let report = StreamDiff::between(&here, &there).unwrap().to_string();
    assert!(
        report.lines().count() < 20 && report.contains(" more\n"),
        "{report}"
    );
}
