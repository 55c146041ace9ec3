//! The lines that format 2 adds to those of format 1, for the writer and the recorder alike.
//!
//! Each note is a line of its own, so a stream never has to go back or look ahead. It falls into
//! sections, each a `fill` or a layer, and a section is wholly in one format.

use core::num::NonZeroU64;

use super::{Command, StreamFormat};
use crate::canvas::Kind;
use crate::limits::MAX_MASK_SIDE;
use crate::{Buffer, Effect, Effects, Fill, Mask};

/// What follows a `buffer` line: all that format 1 cannot say of the layer.
pub(super) fn on_buffer(buffer: &Buffer<'_>) -> impl Iterator<Item = Command<'static>> + Clone {
    let period = buffer.period();
    let period = (period != [None; 2]).then(|| Command::Period {
        pixels: period.map(|pixels| pixels.map_or(0, NonZeroU64::get)),
    });
    let effects = buffer.effects().into_iter().flat_map(Effects::iter);
    let (paint, haze) = (buffer.paint(), buffer.paint().haze());
    let color = buffer.is_color().then_some(Command::Color { haze });
    let nearest = paint.is_nearest().then_some(Command::Nearest);
    let own = [
        period,
        color,
        nearest,
        buffer.has_erasers.then_some(Command::Inks),
    ]
    .into_iter()
    .flatten();
    own.chain(effects.map(Command::Effect))
}

/// What follows a `fill` line.
pub(super) fn on_fill(fill: &Fill) -> impl Iterator<Item = Command<'static>> + Clone {
    let effect = |rotation| Command::Effect(Effect(Kind::Rotation(rotation)));
    fill.rotation().map(effect).into_iter()
}

/// A bit for each level of one variant.
type Levels = u16;
const _: () = assert!(MAX_MASK_SIDE.ilog2() < Levels::BITS);

/// What a stream has said so far.
#[derive(Debug)]
pub(super) struct Notes {
    /// The format that was asked for.
    pub(super) least: StreamFormat,
    /// The format that the lines written have reached.
    reached: StreamFormat,
    /// The masks that this section has described, by variant.
    described: [Levels; 1 << u8::BITS],
}

impl Notes {
    pub(super) const fn new(least: StreamFormat) -> Self {
        Self {
            least,
            reached: StreamFormat::One,
            described: [0; _],
        }
    }

    pub(super) fn format(&self) -> StreamFormat {
        self.reached.max(self.least)
    }

    /// Starts a section that has these notes. Gives the line to put before it, if the format rises.
    pub(super) fn before_section(
        &mut self,
        mut notes: impl Iterator<Item = Command<'static>>,
    ) -> Option<Command<'static>> {
        let format = notes.next().map_or(self.format(), |_| StreamFormat::Two);
        if format == StreamFormat::One {
            return None;
        }
        self.described.fill(0);
        (core::mem::replace(&mut self.reached, format) != format).then_some(Command::Format(format))
    }

    /// Gives the line to put before a stamp, if it is the section's first to use this mask.
    pub(super) fn before_stamp(&mut self, mask: &Mask<'_>) -> Option<Command<'static>> {
        if self.reached == StreamFormat::One {
            return None;
        }
        let levels = &mut self.described[mask.key().variant()];
        let level = 1 << mask.key().level();
        (core::mem::replace(levels, *levels | level) & level == 0).then(|| Command::mask(mask))
    }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use alloc::string::{String, ToString};
    use alloc::vec::Vec;

    use super::*;
    use crate::*;

    /// Makes the sheet of the layer `wrapped` repeat, which format 1 cannot say.
    struct Wrapping<'a>(&'a mut dyn Canvas2d);

    impl Canvas2d for Wrapping<'_> {
        fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
            let width = NonZeroU64::new(640).filter(|_| buffer.layer() == "wrapped");
            self.0.begin(&Buffer {
                period: [width, None],
                ..*buffer
            })
        }

        fn fill(&mut self, _: &Fill) {}
        fn cover(&mut self, _: &Cover<'_>) {}

        fn stamp(&mut self, stamp: &Stamp<'_>) {
            self.0.stamp(stamp);
        }

        fn blit(&mut self, buffer: &Buffer<'_>) {
            self.0.blit(buffer);
        }
    }

    #[test]
    fn a_later_feature_starts_format_2_unasked() {
        const BLOCK: Family = Family::new("block", 1.0, [8.0; 2], &[Shape::coverage(1, 1, &[255])]);
        let layer = |id| {
            let plane = Plane::new(id, Slot::Mid, 1.0, Tint::Color(Color::hex(0)));
            LandmarkLayer::new(plane, &BLOCK)
        };
        let layers = ["before", "wrapped", "after"].map(layer);
        let layers = layers.each_ref().map(|layer| layer as &dyn Layer);
        let biome = Biome::new("three", &layers);
        let mut backdrop = Parallax::new();
        backdrop.register(&biome).unwrap();
        backdrop.set_biome("three").unwrap();

        let view = View::new(20, 20).unwrap();
        let mut writer = StreamWriter::new(String::new()).with_format(StreamFormat::One);
        let mut recorder = Recorder::new()
            .without_pixels()
            .with_format(StreamFormat::One);
        backdrop.draw(&mut Wrapping(&mut writer), &view).unwrap();
        backdrop.draw(&mut Wrapping(&mut recorder), &view).unwrap();

        assert_eq!(writer.format(), StreamFormat::Two);
        let text = writer.finish().unwrap();
        let words: Vec<_> = text
            .lines()
            .flat_map(|line| line.split(' ').next())
            .collect();
        assert_eq!(
            words.join(" "),
            "buffer stamp blit format buffer period mask stamp blit buffer mask stamp blit"
        );
        assert!(text.contains("\nperiod 640 0\n"));
        assert_eq!(recorder.recording().unwrap().to_string(), text);
    }
}
