//! Much of a layer is bare sky or solid ground. Rows of either need not be written, nor read back.

use core::ops::Range;

use multiplane::{Cover, Fullness, Rect};

use super::Scratch;

/// The rows that are tracked together: those of a tile, and of a block of stamping.
const BAND: i32 = super::scratch::BLOCK as i32;

/// What is known of the bands of a scratch that was not cleared. Any other band is empty.
#[derive(Clone, Default)]
pub(crate) struct TouchedRows {
    /// The rows that have been cleared, and then painted.
    written: Range<i32>,
    /// The rows that are solid from end to end, whatever the scratch holds there.
    solid: Range<i32>,
}

impl TouchedRows {
    /// Readies the scratch for painting in `area`. Returns `false` if that could change nothing.
    pub(crate) fn prepare(&mut self, scratch: &mut Scratch<'_>, area: Rect) -> bool {
        let Some(Rect { top, bottom, .. }) = area.intersect(scratch.area) else {
            return false;
        };
        if self.solid.start <= top && bottom <= self.solid.end {
            return false;
        }
        let (top, bottom) = (band_of(scratch, top), band_of(scratch, bottom + BAND - 1));
        let old = if self.written.is_empty() {
            top..top
        } else {
            self.written.clone()
        };
        self.written = old.start.min(top)..old.end.max(bottom);
        scratch.fill_rows(self.written.start..old.start, 0);
        scratch.fill_rows(old.end..self.written.end, 0);
        true
    }

    /// As [`prepare`](Self::prepare) for a cover. It paints the first wide solid one itself.
    pub(crate) fn prepare_cover(&mut self, scratch: &mut Scratch<'_>, cover: &Cover<'_>) -> bool {
        let (all, area) = (
            scratch.area,
            cover.area().intersect(scratch.area).unwrap_or_default(),
        );
        let bands = band_of(scratch, area.top + BAND - 1)..band_of(scratch, area.bottom);
        if !cover.is_solid()
            || area.width() != all.width()
            || bands.is_empty()
            || !self.solid.is_empty()
        {
            return self.prepare(scratch, area);
        }
        for rows in [area.top..bands.start, bands.end..area.bottom] {
            self.prepare(
                scratch,
                Rect::new(all.left, rows.start, all.right, rows.end),
            );
            scratch.fill_rows(rows, u8::MAX);
        }
        self.solid = bands;
        false
    }

    /// Writes the solid rows out, for a stamp that takes coverage away.
    pub(crate) fn write_solid(&mut self, scratch: &mut Scratch<'_>) {
        let (all, rows) = (scratch.area, core::mem::take(&mut self.solid));
        self.prepare(
            scratch,
            Rect::new(all.left, rows.start, all.right, rows.end),
        );
        scratch.fill_rows(rows, u8::MAX);
    }

    /// What the band that starts at row `top` holds. Only if that is mixed does the scratch have it.
    pub(crate) fn fullness(&self, top: i32) -> Fullness {
        match (self.solid.contains(&top), self.written.contains(&top)) {
            (true, _) => Fullness::Solid,
            (_, true) => Fullness::Mixed,
            _ => Fullness::Empty,
        }
    }
}

/// The first row of the band that holds row `y`.
const fn band_of(scratch: &Scratch<'_>, y: i32) -> i32 {
    y - (y - scratch.area.top).rem_euclid(BAND)
}
