//! A plain backend passes the kit, and each fault put into it fails the scene that names the cause.

use std::collections::HashMap;

use multiplane::{
    Blend, Buffer, BufferId, Canvas2d, Cover, CoverageTile, Feature, Fill, Rect, Stamp, unite,
};
use multiplane_conformance::{Kit, Picture, Report};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    UpsideDown,
    SwapsRedAndBlue,
    GradesFromRowTops,
    FillsOpaquely,
    IgnoresOpacity,
    NeverClears,
    SamplesNearest,
    TurnsBackward,
    IgnoresFlips,
    MergesStampsByMax,
    KeysMasksBySize,
    ScreensAsLighter,
    RefusesMultiply,
    ClaimsEveryBlend,
    IgnoresShift,
    IgnoresContent,
    NeverUnpacks,
}

struct Plain {
    fault: Fault,
    screen: Picture,
    bounds: Rect,
    coverage: Vec<u8>,
    masks: HashMap<u64, Vec<u8>>,
    kept: HashMap<(BufferId, [i64; 2], Rect), Vec<u8>>,
}

fn places(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.top..area.bottom).flat_map(move |y| (area.left..area.right).map(move |x| (x, y)))
}

fn index(area: Rect, x: i32, y: i32) -> usize {
    ((y - area.top) * area.width() as i32 + x - area.left) as usize
}

fn sample(area: Rect, bytes: &[u8], x: f32, y: f32) -> f32 {
    let (left, top) = (x.floor() as i32, y.floor() as i32);
    let square = Rect::new(left, top, left + 2, top + 2);
    let near = |a: f32, b: i32| 1.0 - (a - b as f32).abs();
    places(square.intersect(area).unwrap_or_default())
        .map(|(u, v)| f32::from(bytes[index(area, u, v)]) * near(x, u) * near(y, v))
        .sum()
}

impl Plain {
    fn blend(&mut self, x: i32, y: i32, color: [f32; 4], mode: Blend) {
        let width = self.screen.width() as i32;
        let pixel = &mut self.screen.pixels_mut()[(y * width + x) as usize];
        for (part, source) in pixel.iter_mut().zip(&color[..3]) {
            let behind = f32::from(*part);
            let mixed = match mode {
                Blend::Screen if self.fault == Fault::ScreensAsLighter => behind + source,
                Blend::Lighter => behind + source,
                Blend::Multiply => behind * source / 255.0,
                Blend::Screen => behind + source - behind * source / 255.0,
                _ => *source,
            };
            *part = (behind + (mixed - behind) * color[3] / 255.0).round() as u8;
        }
    }
}

impl Canvas2d for Plain {
    fn fill(&mut self, fill: &Fill) {
        let [top, bottom] = [fill.top(), fill.bottom()].map(|end| end.to_array().map(f32::from));
        let middle = f32::from(self.fault != Fault::GradesFromRowTops) / 2.0;
        for (x, y) in places(fill.area()) {
            let down = ((y - fill.area().top) as f32 + middle) / fill.area().height() as f32;
            let mut color = [0, 1, 2, 3].map(|c| top[c] + (bottom[c] - top[c]) * down);
            if self.fault == Fault::FillsOpaquely {
                color[3] = 255.0;
            }
            self.blend(x, y, color, Blend::SourceOver);
        }
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.bounds = buffer.bounds();
        let kept = self.kept.get(&(buffer.id(), buffer.origin(), self.bounds));
        if let Some(kept) = kept.filter(|_| buffer.layer() == "cool") {
            self.coverage = kept.clone();
            return None;
        }
        if self.fault != Fault::NeverClears || buffer.id().index() == 0 {
            self.coverage.clear();
        }
        (self.coverage).resize((self.bounds.width() * self.bounds.height()) as usize, 0);
        Some(self.bounds)
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let (mask, pose, fault) = (stamp.mask(), stamp.pose(), self.fault);
        let bitmap = Rect::new(0, 0, mask.width() as i32, mask.height() as i32);
        let key = match fault {
            Fault::KeysMasksBySize => u64::from(mask.width() << 16 | mask.height()),
            _ => mask.key().to_bits(),
        };
        let texels = (self.masks.entry(key)).or_insert_with(|| {
            let mut texels = vec![0; (mask.width() * mask.height()) as usize];
            if !(mask.is_packed() && fault == Fault::NeverUnpacks) {
                mask.unpack(&mut texels);
            }
            texels
        });
        let way = if fault == Fault::TurnsBackward {
            -1.0
        } else {
            1.0
        };
        let (sin, cos) = (way * pose.turn.to_radians() as f32).sin_cos();
        let scale = mask.box_side() as f32 / 65_536.0 / pose.side.to_f64() as f32;
        for (x, y) in places(stamp.bounds().intersect(self.bounds).unwrap()) {
            let [right, down] =
                [0, 1].map(|axis| [x, y][axis] as f32 + 0.5 - pose.center[axis].to_f64() as f32);
            let [u, v] = [0, 1].map(|axis| {
                let along = [right * cos + down * sin, down * cos - right * sin][axis] * scale;
                let flipped = pose.flip[axis] && fault != Fault::IgnoresFlips;
                let texel = mask.center()[axis] as f32 - 0.5 + if flipped { -along } else { along };
                if fault == Fault::SamplesNearest {
                    texel.round()
                } else {
                    texel
                }
            });
            let new = sample(bitmap, texels, u, v).round() as u8;
            let old = &mut self.coverage[index(self.bounds, x, y)];
            *old = match fault {
                Fault::MergesStampsByMax => new.max(*old),
                _ => unite(*old, new),
            };
        }
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        let stride = self.bounds.width() as usize;
        cover.write(&mut CoverageTile::new(self.bounds, &mut self.coverage, stride).unwrap());
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        let shift = buffer.shift().filter(|_| self.fault != Fault::IgnoresShift);
        let [right, down] = shift.unwrap_or_default().map(|by| f32::from(by) / 256.0);
        let [r, g, b, mut opacity] = buffer.paint().color().to_array().map(f32::from);
        if self.fault == Fault::IgnoresOpacity {
            opacity = 255.0;
        }
        for (x, y) in places(buffer.target()) {
            let coverage = sample(
                self.bounds,
                &self.coverage,
                x as f32 + right,
                y as f32 + down,
            );
            let color = [r, g, b, opacity * coverage / 255.0];
            self.blend(x, y, color, buffer.paint().blend());
        }
        if self.fault == Fault::IgnoresContent {
            let key = (buffer.id(), buffer.origin(), self.bounds);
            self.kept.insert(key, self.coverage.clone());
        }
    }

    fn supports(&self, blend: Blend) -> bool {
        match self.fault {
            Fault::RefusesMultiply if blend == Blend::Multiply => false,
            Fault::ClaimsEveryBlend => true,
            _ => blend.is_portable(),
        }
    }

    fn can(&self, feature: Feature) -> bool {
        feature == Feature::PackedMasks
    }
}

fn run(kit: Kit, fault: Fault) -> Report {
    let mut plain = Plain {
        fault,
        screen: Picture::from_fn(0, 0, |_, _| [0; 4]),
        bounds: Rect::default(),
        coverage: Vec::new(),
        masks: HashMap::new(),
        kept: HashMap::new(),
    };
    kit.run(|picture, frame| {
        plain.screen = picture.clone();
        frame.draw(&mut plain);
        let (width, height) = (picture.width(), picture.height());
        *picture = Picture::from_fn(width, height, |x, y| {
            let y = if fault == Fault::UpsideDown {
                height - 1 - y
            } else {
                y
            };
            let [r, g, b, a] = plain.screen.pixels()[(y * width + x) as usize];
            if fault == Fault::SwapsRedAndBlue {
                [b, g, r, a]
            } else {
                [r, g, b, a]
            }
        });
    })
}

#[test]
fn a_plain_backend_passes_in_colours_and_in_greys() {
    for kit in [Kit::new(), Kit::new().with_greys()] {
        let report = run(kit, Fault::None);
        assert!(report.passed(), "{report}");
    }
}

#[test]
fn the_first_failure_points_at_the_fault() {
    let cases = [
        (Fault::UpsideDown, "untouched", "upside down"),
        (Fault::SwapsRedAndBlue, "untouched", "are swapped"),
        (Fault::GradesFromRowTops, "fill_gradient", "at its middle"),
        (Fault::FillsOpaquely, "fill_translucent", "source-over"),
        (Fault::IgnoresOpacity, "blit_opacity", "Its alpha"),
        (Fault::NeverClears, "blit_layers", "must clear"),
        (Fault::SamplesNearest, "stamp_subpixel", "bilinearly"),
        (Fault::TurnsBackward, "stamp_turned", "clockwise"),
        (Fault::IgnoresFlips, "stamp_flipped", "flipped first"),
        (Fault::MergesStampsByMax, "stamp_overlap", "a + b - a * b"),
        (Fault::KeysMasksBySize, "stamp_keys", "whole `MaskKey`"),
        (Fault::ScreensAsLighter, "blend_screen", "screen is"),
        (Fault::RefusesMultiply, "blend_multiply", "must support"),
        (Fault::ClaimsEveryBlend, "blend_overlay", "refuse it"),
        (Fault::IgnoresShift, "smooth_shift", "`shift` / 256"),
        (Fault::IgnoresContent, "animation", "painted afresh"),
        (Fault::NeverUnpacks, "stamp_packed", "with `unpack`"),
    ];
    for (fault, scene, advice) in cases {
        let report = run(Kit::new(), fault);
        let first = report.failures().next().map(|outcome| &*outcome.scene);
        assert_eq!(first, Some(scene), "{fault:?}\n{report}");
        assert!(report.to_string().contains(advice), "{fault:?}\n{report}");
    }
}

#[test]
fn a_backend_that_draws_nothing_fails_even_a_loose_kit() {
    let loose = Kit::new()
        .with_greys()
        .with_blocks(8)
        .with_tolerance(12.0, 64.0);
    let report = loose.run(|_, _| {});
    assert!(report.to_string().contains("Nothing was drawn"), "{report}");
}

#[test]
fn a_backend_that_ignores_alpha_fails_only_over_transparency() {
    let report = run(Kit::new().with_transparency(), Fault::None);
    let failed: Vec<_> = report.failures().map(|outcome| &outcome.scene).collect();
    assert_eq!(failed.len(), 5, "{report}");
    assert!(failed.iter().all(|scene| scene.starts_with("transparent_")));
}

#[test]
fn saved_pictures_decode_to_what_was_drawn() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("conformance");
    let report = run(Kit::new(), Fault::IgnoresFlips);
    report.save_pictures(&folder).unwrap();
    let read = |kind: &str| {
        let file = std::fs::read(folder.join(format!("stamp_flipped.{kind}.png"))).unwrap();
        let decoder = png::Decoder::new(std::io::Cursor::new(file));
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        bytes
    };
    let failure = report.failures().next().unwrap();
    assert_eq!(read("expected"), failure.expected.bytes());
    assert_eq!(read("actual"), failure.actual.bytes());
    assert!(read("error").chunks(4).any(|pixel| pixel[0] == 255));
}

/// Wraps a canvas and claims its features, but forgets to pass on its images.
struct Forgetful<'a>(&'a mut dyn Canvas2d);

impl Canvas2d for Forgetful<'_> {
    fn fill(&mut self, fill: &Fill) {
        self.0.fill(fill);
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.0.begin(buffer)
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        self.0.stamp(stamp);
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        self.0.cover(cover);
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        self.0.blit(buffer);
    }

    fn can(&self, feature: Feature) -> bool {
        feature == Feature::Color
    }
}

#[test]
fn a_backend_that_claims_colour_and_draws_no_image_fails_each_such_scene() {
    let report = Kit::new().run(|picture, frame| {
        picture.draw_reference(|canvas| frame.draw(&mut Forgetful(canvas)));
    });
    let failed: Vec<_> = report.failures().map(|outcome| &outcome.scene).collect();
    assert_eq!(failed.len(), 8, "{report}");
    assert!(failed.iter().all(|scene| scene.starts_with("image")));
}
