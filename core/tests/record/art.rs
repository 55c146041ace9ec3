//! Stream format 2, which sees the art.

use std::collections::BTreeSet;

use multiplane::Segment::{Line, Move};
use multiplane::StreamFormat::{One, Two};
use multiplane::*;

const PLANE: Plane = Plane::new("far", Slot::Back, 1.0, Tint::Color(Color::hex(0)));
const WEDGE: Shape = Shape::path(&[Move([10.0, 90.0]), Line([50.0, 0.0]), Line([80.0, 70.0])]);
const BLOCK: Shape = Shape::coverage(3, 3, &[255; 9]);
const FRAME: Shape = Shape::coverage(3, 3, &[255, 255, 255, 255, 0, 255, 255, 255, 255]);

/// Draws two layers of wedges. In the far one, `art` stands among them as variant 1.
fn draw(art: Shape<'_>, canvas: &mut dyn Canvas2d, camera_x: f64) {
    static WEDGES: Family = Family::new("wedges", 1.0, [10.0, 60.0], &[WEDGE]);
    let shapes = [WEDGE, art];
    let family = Family::new("art", 2.0, [10.0, 60.0], &shapes);
    let far = StampLayer::new(PLANE, &family, 64.0, 1.0);
    let near = Plane::new("near", Slot::Near, 1.0, Tint::Color(Color::hex(0)));
    let near = StampLayer::new(near, &WEDGES, 64.0, 1.0);
    let layers: [&dyn Layer; 2] = [&far, &near];
    let biome = Biome::new("art", &layers).with_sky(Sky::Solid(Tint::Color(Color::hex(9))));
    let mut backdrop = Parallax::new();
    backdrop.register(&biome).unwrap();
    backdrop.set_biome("art").unwrap();
    let view = View::new(200, 120).unwrap().with_camera(camera_x, 0.0);
    backdrop.draw(canvas, &view.unwrap()).unwrap();
}

fn stream_at(art: Shape<'_>, format: StreamFormat, camera_x: f64) -> String {
    let mut writer = StreamWriter::new(String::new()).with_format(format);
    draw(art, &mut writer, camera_x);
    assert_eq!(writer.format(), format);
    writer.finish().unwrap()
}

fn stream(art: Shape<'_>, format: StreamFormat) -> String {
    stream_at(art, format, 0.0)
}

fn report(expected: &str, actual: &str) -> String {
    StreamDiff::between(expected, actual).unwrap().to_string()
}

#[test]
fn only_format_2_tells_a_frame_from_a_block() {
    assert_eq!(stream(FRAME, One), stream(BLOCK, One));
    assert_eq!(
        report(&stream(FRAME, Two), &stream(BLOCK, Two)),
        "layer `far` differs:\n  the art of variant 1 changed\n"
    );
}

#[test]
fn the_art_is_seen_by_default() {
    let [frame, block] = [FRAME, BLOCK].map(|art| {
        let (mut writer, mut recorder) = (StreamWriter::new(String::new()), Recorder::new());
        draw(art, &mut writer, 0.0);
        draw(art, &mut recorder, 0.0);
        let text = writer.finish().unwrap();
        assert_eq!(recorder.recording().unwrap().to_string(), text);
        text
    });
    assert!(report(&frame, &block).contains("the art of variant 1 changed"));
}

#[test]
fn a_stored_stream_of_format_1_compares_in_what_it_holds() {
    let (stored, drawn) = (stream(FRAME, One), stream(FRAME, Two));
    assert!(StreamDiff::between(&stored, &drawn).is_none());
    assert!(report(&stored, &stream_at(FRAME, Two, 900.0)).starts_with("layer `far` differs"));

    // Masks count from where a stored stream rose to format 2, until the next stream starts.
    let stored = "buffer a\nstamp 0\nformat 2\nbuffer b\nmask 0 0 7\nstamp 0\n".repeat(2);
    let drawn =
        "format 2\nbuffer a\nmask 0 0 1\nstamp 0\nbuffer b\nmask 0 0 7\nstamp 0\n".repeat(2);
    assert!(StreamDiff::between(&stored, &drawn).is_none());
    assert!(report(&stored, &drawn.replace('7', "8")).contains("the art of variant 0"));
    assert!(report(&stored, &drawn.replace("a\nmask", "a\nnearest\nmask")).contains("nearest"));
}

#[test]
fn format_2_is_format_1_with_lines_added() {
    let two = stream(BLOCK, Two);
    let calls = two.strip_prefix("format 2\n").unwrap().lines();
    let calls = calls.filter(|line| !line.starts_with("mask "));
    assert!(calls.eq(stream(BLOCK, One).lines()));
}

/// Works out the `mask` lines from the public API.
#[derive(Default)]
struct Masks {
    seen: BTreeSet<MaskKey>,
    lines: Vec<String>,
}

impl Canvas2d for Masks {
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.seen.clear();
        Some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let (mask, key) = (stamp.mask(), stamp.mask().key());
        let hash = mask.texels().iter().fold(2_166_136_261_u32, |hash, &byte| {
            (hash ^ u32::from(byte)).wrapping_mul(16_777_619)
        });
        let (variant, level, [x, y]) = (key.variant(), key.level(), mask.center());
        if self.seen.insert(key) {
            let side = mask.box_side();
            let line = format!("mask {variant} {level} {x} {y} {side} {hash}");
            self.lines.push(line);
        }
    }

    fn fill(&mut self, _: &Fill) {}
    fn cover(&mut self, _: &Cover<'_>) {}
    fn blit(&mut self, _: &Buffer<'_>) {}
}

#[test]
fn each_layer_describes_each_of_its_masks_once() {
    let (mut masks, text) = (Masks::default(), stream(FRAME, Two));
    draw(FRAME, &mut masks, 0.0);
    let lines = Vec::from_iter(text.lines().filter(|line| line.starts_with("mask ")));
    assert_eq!(lines, masks.lines);
    assert!((5..text.matches("stamp ").count() / 2).contains(&lines.len()));
}

#[test]
fn a_recorder_sees_the_art_with_or_without_its_pixels() {
    let mut ids = [0; 7];
    let mut small = Recorder::<99>::with_storage(&mut ids)
        .without_pixels()
        .with_format(Two);
    let [mut frames, mut blocks, mut copy] = [(); 3].map(|()| Recorder::new().with_format(Two));
    draw(BLOCK, &mut small, 0.0);
    small.clear();
    draw(FRAME, &mut small, 0.0);
    draw(FRAME, &mut frames, 0.0);
    draw(BLOCK, &mut blocks, 0.0);
    let frames = frames.recording().unwrap();
    frames.replay(&mut copy).unwrap();

    assert_eq!(frames.to_string(), stream(FRAME, Two));
    assert_eq!(small.recording().unwrap(), frames);
    assert_eq!(copy.recording().unwrap(), frames);
    assert_ne!(blocks.recording().unwrap(), frames);
}

#[test]
fn a_moved_camera_is_no_change_of_art() {
    let moved = report(&stream(FRAME, Two), &stream_at(FRAME, Two, 900.0));
    assert!(moved.contains("| stamp "), "{moved}");
    assert!(
        !moved.contains("the art") && !moved.contains("| mask "),
        "{moved}"
    );
}

#[test]
fn a_diff_names_the_formats_and_compares_what_both_hold() {
    assert_eq!(
        report(&stream(FRAME, Two), &stream(BLOCK, One)),
        "format 2 is expected, but the stream is in format 1\nnothing differs but the format\n"
    );
    let old = "format 2\nfill 0\nbuffer a\nmask 0 0 7\nstamp 0\nblit 0\nbuffer b\nblit 0\n";
    let new = "fill 0\nbuffer a\nstamp 0\nblit 0\nformat 2\nbuffer b\nperiod 9 0\nblit 0\n";
    let expected = "\
format 2 is expected, but the stream is in format 1 and then 2
layer `b` differs:
  +    7 | period 9 0
";
    assert_eq!(report(old, new), expected);
}

#[test]
fn a_diff_shows_a_mask_line_that_was_lost() {
    let old = "format 2\r\nbuffer a\r\nmask 0 0 7\r\nstamp 0\r\nblit 0\r\n";
    assert_eq!(
        report(old, "format 2\nbuffer a\nstamp 0\nblit 0\n"),
        "layer `a` differs:\n  -    3 | mask 0 0 7\n"
    );
}
