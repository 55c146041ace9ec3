//! Chooses the window that a layer keeps as runs: more than it needs if there is room to spare, and
//! its top rows alone if there is too little.

use multiplane::{Buffer, Rect};

use super::pool::{Contents, Pool, PoolEntry};
use super::runs::Runs;

/// The words that are left free, so that a busier view seldom makes a rewrite drop rows.
const RESERVE: usize = 48;

/// The frames of a pan that are painted at once, sideways and up or down. New rows are cheap to add,
/// where new columns mean rewriting every line.
const FRAMES_AHEAD: [i32; 2] = [7, 2];

/// What a layer holds, in the coordinates of this frame's buffer.
pub(super) struct LastFrame {
    pub(super) window: Rect,
    pub(super) moved: [i32; 2],
}

impl LastFrame {
    /// What will be needed on the next frame, if the camera keeps its speed.
    fn next(&self, needed: Rect) -> Rect {
        needed.moved([-self.moved[0], -self.moved[1]])
    }
}

impl Pool<'_> {
    /// The window for an entry that has `free` words beyond what it holds.
    pub(super) fn choose_window(
        &mut self,
        index: usize,
        (buffer, needed): (&Buffer<'_>, Rect),
        before: Option<LastFrame>,
        free: usize,
    ) -> Rect {
        let entry = &self.entries[index];
        let density = entry.density();
        let (mut owed, mut is_densest, mut has_spare_room) = (0, true, true);
        for other in self
            .entries
            .iter()
            .filter(|&other| !core::ptr::eq(other, entry))
        {
            has_spare_room &= other.shortfall() == 0;
            if other.density() < density {
                owed += other.shortfall();
            }
            is_densest &= other.density() <= density || other.runs().is_none_or(|it| it.words == 0);
        }

        let Some(before) = before else {
            // A line takes at least a word.
            return top_rows(needed, free.min(i32::MAX as usize) as i32);
        };
        let held = before.window.height() as i32;
        let wanted = (needed.height() as i32 - held).max(0) as usize * density;
        self.schedule.has_spare_room = has_spare_room && free > wanted + self.words() / 6 + RESERVE;
        if self.schedule.has_spare_room {
            return self.with_margins(needed, &before, buffer, density);
        }
        // A row costs much the same to repaint in any layer, so the one whose rows take the most
        // room gives way to the others.
        let owed = if self.memory.is_lent() { owed } else { 0 };
        let more = match free.checked_sub(RESERVE + owed) {
            Some(spare) => (spare / (density + density / 2)).min(u16::MAX.into()) as i32,
            None if is_densest => -((RESERVE + owed - free).div_ceil(density) as i32),
            None => 0,
        };
        top_rows(needed, held + more)
    }

    /// Whether a layer that has all it needs should be painted further now, before it must be.
    pub(super) fn should_paint_ahead(
        &mut self,
        needed: Rect,
        before: &LastFrame,
        buffer: &Buffer<'_>,
    ) -> bool {
        let (old, next) = (before.window, before.next(needed).intersect(buffer.reach()));
        let is_due = next.is_some_and(|next| next.left < old.left || next.right > old.right);
        if !is_due || !self.schedule.has_spare_room || buffer.paint().is_soft() {
            return false;
        }
        let schedule = &mut self.schedule;
        let must_wait = schedule.is_taken || schedule.owed > 0;
        schedule.waiting += u8::from(must_wait);
        !must_wait
    }

    /// Margins let one repaint last for several frames of a pan, and small vertical moves need none.
    fn with_margins(
        &mut self,
        needed: Rect,
        before: &LastFrame,
        buffer: &Buffer<'_>,
        density: usize,
    ) -> Rect {
        // A margin costs by its edges, so a busy layer has a narrower one, and noise has none.
        let parts = 3 * density.min(u16::MAX.into()) as i32 + 2;
        let [width, height] = buffer.view_size().map(|side| side as i32);
        let widest = [width / parts.max(10), height / 20];
        let ahead = |axis: usize| {
            let frames = i32::from(!buffer.paint().is_soft()) * FRAMES_AHEAD[axis];
            (frames * before.moved[axis].abs()).min(widest[axis])
        };

        let (old, next, mut window) = (before.window, before.next(needed), needed);
        let (left, right, aside) = match self.schedule.is_taken {
            true => (needed.left, needed.right, 0),
            // Layers that waited on the last frame will be rewritten on this one too, so paint less.
            false => (
                needed.left.min(next.left),
                needed.right.max(next.right),
                ahead(0) >> self.schedule.owed.saturating_sub(1).min(2),
            ),
        };
        if left < old.left {
            window.left -= aside;
        } else if right > old.right {
            window.right += aside;
        } else {
            (window.left, window.right) = (old.left, old.right);
        }
        self.schedule.is_taken |= left < old.left || right > old.right;
        window.top = match needed.top < old.top {
            true => needed.top - ahead(1),
            false => old.top.max(needed.top - widest[1]),
        };
        window.bottom = match needed.bottom > old.bottom {
            true => needed.bottom + ahead(1),
            false => old.bottom.min(needed.bottom + widest[1]),
        };
        window.intersect(buffer.reach()).unwrap_or(needed)
    }

    fn words(&self) -> usize {
        let runs = self.entries.iter().filter_map(PoolEntry::runs);
        runs.map(|runs| runs.words).sum()
    }

    /// Roughly, the further bytes that would let every layer scroll.
    pub(crate) fn shortfall(&self) -> usize {
        let bytes = |entry: &PoolEntry| match entry.held {
            Contents::TooLarge(window) => (window.width() * window.height()) as usize,
            _ => size_of::<u32>() * entry.shortfall(),
        };
        self.entries.iter().map(bytes).sum()
    }

    /// The first row of its buffer that an entry needs and lacks.
    pub(crate) fn first_lacking_row(&self, entry: usize) -> Option<i32> {
        self.entries[entry].first_lacking_row()
    }
}

impl PoolEntry {
    const fn runs(&self) -> Option<&Runs> {
        match &self.held {
            Contents::Runs(runs) => Some(runs),
            _ => None,
        }
    }

    pub(super) fn first_lacking_row(&self) -> Option<i32> {
        self.runs()
            .filter(|runs| runs.lacking_rows() > 0)
            .map(|runs| runs.window.bottom)
    }

    /// The words in an average line, as last seen.
    fn density(&self) -> usize {
        self.words_per_line.into()
    }

    /// Roughly, the words that it lacks.
    fn shortfall(&self) -> usize {
        self.runs().map_or(0, Runs::lacking_rows) * self.density()
    }
}

fn top_rows(window: Rect, rows: i32) -> Rect {
    Rect {
        bottom: window.top + rows.max(0).min(window.height() as i32),
        ..window
    }
}
