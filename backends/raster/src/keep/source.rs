use multiplane::Rect;

use super::image::ImageRows;
use super::runs::{RunCursor, RunRows};
use super::spans::{Block, CoverageRows, Spans};
use super::tiles::TileRows;
use crate::features::COLOR;
use crate::paint::{ColorScratch, Rgba, Scratch};

/// Wherever a layer's rows come from.
pub(crate) enum RowSource<'a> {
    Tiles(TileRows<'a>),
    Runs(RunRows<'a>),
    Painted(Scratch<'a>),
    PaintedColors(ColorScratch<'a>),
    Image(ImageRows<'a>),
}

impl RowSource<'_> {
    /// Whether an area is known to be empty, without reading any pixel.
    pub(crate) fn is_empty(&self, area: Rect) -> bool {
        let window = match self {
            Self::Tiles(rows) => return rows.is_empty(area),
            Self::Runs(rows) => rows.runs.window,
            Self::Painted(rows) => rows.area(),
            Self::PaintedColors(rows) => rows.area(),
            Self::Image(rows) => rows.tiling.area(),
        };
        window.intersect(area).is_none()
    }

    /// Another reader of the same rows, if they are kept.
    pub(crate) fn second_reader(&self) -> Option<Self> {
        match self {
            Self::Tiles(rows) => Some(Self::Tiles(*rows)),
            Self::Runs(rows) => Some(Self::Runs(*rows)),
            _ => None,
        }
    }

    /// For four-bit coverage: cursors at a pixel and, if it `has_lower`, at the one below.
    #[inline(always)]
    pub(crate) fn cursors(&mut self, x: i32, y: i32, has_lower: bool) -> [RunCursor<'_>; 2] {
        let lower = if has_lower { y + 1 } else { i32::MIN };
        match self {
            Self::Runs(rows) => [rows.cursor(x, y), rows.cursor(x, lower)],
            Self::Painted(rows) => [
                RunCursor::in_scratch(rows, x, y),
                RunCursor::in_scratch(rows, x, lower),
            ],
            _ => [RunCursor::EMPTY; 2],
        }
    }

    /// Copies the pixels of a layer in colour from `(x, y)` on.
    pub(crate) fn colors(&self, x: i32, y: i32, pixels: &mut [Rgba]) {
        match self {
            Self::Tiles(rows) => rows.colors(x, y, pixels),
            Self::Image(rows) => rows.tiling.row(x, y, pixels),
            Self::PaintedColors(rows) => {
                pixels.fill([0; 4]);
                if let Some(part) =
                    rows.area()
                        .intersect(Rect::new(x, y, x + pixels.len() as i32, y + 1))
                {
                    let (from, count) = (
                        (part.left - rows.area().left) as usize,
                        part.width() as usize,
                    );
                    pixels[(part.left - x) as usize..][..count]
                        .copy_from_slice(&rows.row(y)[from..][..count]);
                }
            }
            Self::Runs(_) | Self::Painted(_) => {}
        }
    }
}

impl CoverageRows for RowSource<'_> {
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
            Self::Painted(rows) => rows.spans(x, y),
            Self::Image(rows) if COLOR => rows.spans(x, y),
            Self::PaintedColors(rows) if COLOR => Spans::unsorted(rows.area(), x, y),
            Self::Runs(_) | Self::Image(_) | Self::PaintedColors(_) => Spans::default(),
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
            Self::Painted(rows) => rows.gather(left, y, wanted, blocks),
            Self::Runs(_) | Self::Image(_) | Self::PaintedColors(_) => {}
        }
    }
}
