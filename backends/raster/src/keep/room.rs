//! Chooses the window that a layer keeps as runs: more than it needs if there is room to spare, and
//! its top rows alone if there is too little.

use multiplane::{Buffer, Rect};

use super::pool::{Entry, Held, Pool};
use super::runs::Runs;

/// The words that are left free, so that a busier view seldom makes a rewrite drop rows.
const RESERVE: usize = 48;

/// The frames of a pan that are painted at once, if that is no more than a twentieth of the view.
const FRAMES_AHEAD: i32 = 6;

/// What a layer holds, in the coordinates of this frame's buffer.
pub(super) struct Before {
    pub(super) window: Rect,
    pub(super) moved: [i32; 2],
}

impl Pool<'_> {
    /// The window for an entry that has `free` words beyond what it holds.
    pub(super) fn choose_window(
        &mut self,
        index: usize,
        buffer: &Buffer<'_>,
        before: Option<Before>,
        free: usize,
    ) -> Rect {
        let entry = &self.entries[index];
        let (needed, density) = (entry.needed, entry.density());
        let (mut owed, mut is_densest, mut is_roomy) = (0, true, true);
        for other in self
            .entries
            .iter()
            .filter(|&other| !core::ptr::eq(other, entry))
        {
            is_roomy &= other.shortfall() == 0;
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
        if is_roomy && free > wanted + self.words() / 4 + RESERVE {
            return self.with_margins(needed, &before, buffer);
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

    /// Margins let a layer be placed and rewritten once for several frames, and bob for nothing.
    fn with_margins(&mut self, needed: Rect, before: &Before, buffer: &Buffer<'_>) -> Rect {
        // One layer at a time, and none that is as dear as noise, or the frame would hitch.
        let may_look_ahead = !buffer.paint().is_soft() && !self.has_looked_ahead;
        let size = buffer.view_size().map(|side| side as i32 / 20);
        let ahead = |axis: usize| {
            i32::from(may_look_ahead) * (FRAMES_AHEAD * before.moved[axis].abs()).min(size[axis])
        };
        self.has_looked_ahead |= may_look_ahead;

        let (old, mut window) = (before.window, needed);
        if needed.left < old.left {
            window.left -= ahead(0);
        } else if needed.right > old.right {
            window.right += ahead(0);
        } else {
            (window.left, window.right) = (old.left, old.right);
        }
        window.top = match needed.top < old.top {
            true => needed.top - ahead(1) / 2,
            false => old.top.max(needed.top - size[1]),
        };
        window.bottom = match needed.bottom > old.bottom {
            true => needed.bottom + ahead(1) / 2,
            false => old.bottom.min(needed.bottom + size[1]),
        };
        window.intersect(buffer.reach()).unwrap_or(needed)
    }

    fn words(&self) -> usize {
        let runs = self.entries.iter().filter_map(Entry::runs);
        runs.map(|runs| runs.words).sum()
    }

    /// Roughly, the further bytes that would let every layer scroll.
    pub(crate) fn shortfall(&self) -> usize {
        let bytes = |entry: &Entry| match entry.held {
            Held::TooLarge(window) => (window.width() * window.height()) as usize,
            _ => size_of::<u32>() * entry.shortfall(),
        };
        self.entries.iter().map(bytes).sum()
    }

    /// The first row of its buffer that an entry needs and lacks.
    pub(crate) fn first_lacking_row(&self, entry: usize) -> Option<i32> {
        self.entries[entry].first_lacking_row()
    }
}

impl Entry {
    const fn runs(&self) -> Option<&Runs> {
        match &self.held {
            Held::Runs(runs) => Some(runs),
            _ => None,
        }
    }

    pub(super) fn first_lacking_row(&self) -> Option<i32> {
        Some(self.runs()?.window.bottom).filter(|&row| row < self.needed.bottom)
    }

    /// The words in an average line, as last seen.
    fn density(&self) -> usize {
        match self.words_in_a_line {
            0 => self.needed.width() as usize / 32 + 1,
            words => words.into(),
        }
    }

    /// Roughly, the words that it lacks.
    fn shortfall(&self) -> usize {
        let rows = self.first_lacking_row().map(|row| self.needed.bottom - row);
        rows.unwrap_or(0) as usize * self.density()
    }
}

fn top_rows(window: Rect, rows: i32) -> Rect {
    Rect {
        bottom: window.top + rows.max(0).min(window.height() as i32),
        ..window
    }
}
