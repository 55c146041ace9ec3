use multiplane::{Fullness, Rect};

use super::runs::RunRows;
use super::spans::{Block, Rows, Spans};
use super::tiles::TileRows;
use crate::paint::Scratch;

/// Wherever a layer's rows come from.
pub(crate) enum Source<'a> {
    Tiles(TileRows<'a>),
    Runs(RunRows<'a>),
    Painted(Scratch<'a>),
}

impl Source<'_> {
    /// What an area holds, as far as is quickly known.
    pub(crate) fn fullness(&self, area: Rect) -> Fullness {
        let window = match self {
            Self::Tiles(rows) => return rows.fullness(area),
            Self::Runs(rows) => rows.runs.window,
            Self::Painted(rows) => rows.area(),
        };
        window
            .intersect(area)
            .map_or(Fullness::Empty, |_| Fullness::Mixed)
    }

    /// Another reader of the same rows, if they are kept.
    pub(crate) fn twin(&self) -> Option<Self> {
        match self {
            Self::Tiles(rows) => Some(Self::Tiles(*rows)),
            Self::Runs(rows) => Some(Self::Runs(*rows)),
            Self::Painted(_) => None,
        }
    }
}

impl Rows for Source<'_> {
    #[inline(always)]
    fn spans(&mut self, x: i32, y: i32) -> Spans {
        // Field by field, or the tiles' spans would pass through memory as the others' do, and stall.
        let Spans {
            left,
            flat,
            varying,
            level,
        } = match self {
            Self::Tiles(rows) => return rows.spans(x, y),
            Self::Runs(rows) => rows.spans(x, y),
            Self::Painted(rows) => rows.spans(x, y),
        };
        Spans {
            left,
            flat,
            varying,
            level,
        }
    }

    fn gather(&mut self, left: i32, y: i32, wanted: u64, blocks: &mut [Block]) {
        match self {
            Self::Tiles(rows) => rows.gather(left, y, wanted, blocks),
            Self::Runs(rows) => rows.gather(left, y, wanted, blocks),
            Self::Painted(rows) => rows.gather(left, y, wanted, blocks),
        }
    }
}
