//! The rows of an image that needs no buffer, straight from its source.

use multiplane::Tiling;

use super::spans::{BLOCK, BLOCKS, Spans, touching, within};

#[derive(Clone, Copy)]
pub(crate) struct ImageRows<'a> {
    pub(crate) tiling: Tiling<'a>,
    /// The last row of the image that was walked. A magnified one is asked for several times.
    last: Option<(usize, Spans)>,
}

impl<'a> ImageRows<'a> {
    pub(crate) const fn new(tiling: Tiling<'a>) -> Self {
        Self { tiling, last: None }
    }

    /// A block is flat where it is opaque.
    pub(super) fn spans(&mut self, left: i32, y: i32) -> Spans {
        let mut spans = Spans {
            left,
            level: u8::MAX,
            ..Spans::default()
        };
        let Some(row) = self.tiling.source_row(y) else {
            return spans;
        };
        if let Some((_, spans)) = self
            .last
            .filter(|&(last, spans)| (last, spans.left) == (row, left))
        {
            return spans;
        }
        self.tiling.stretches(
            y,
            left..left + (BLOCKS * BLOCK) as i32,
            |columns, is_opaque| {
                let columns = columns.start - left..columns.end - left;
                spans.varying |= touching(columns.clone());
                spans.flat |= if is_opaque { within(columns) } else { 0 };
            },
        );
        spans.varying &= !spans.flat;
        self.last = Some((row, spans));
        spans
    }
}
