//! Brings a kept layer up to date: it names the regions to paint, and stores them.

use multiplane::{Animation, Buffer, Rect, ScrollPosition};

use super::OutOfRoom;
use super::pool::{Contents, Pool};
use super::runs::{Rewrite, Runs, level};
use super::scroll::{AnimationSince, Damage, Scroll, around};
use super::tiles::{self, TileCode, TileUpdate};
use super::window::LastFrame;
use crate::Depth;
use crate::features::EFFECTS;
use crate::lanes::Vectors;
use crate::paint::{Scratch, TouchedRows};

#[allow(
    clippy::large_enum_variant,
    reason = "it is only returned, and there may be no heap"
)]
pub(crate) enum Opened {
    /// This entry holds all that is needed, or as much as there is room for.
    Ready(usize),
    Painting(Update),
    /// There is no room for the layer.
    Refused,
}

pub(crate) struct Update {
    entry: usize,
    damage: Damage,
    /// The rest of a band that is too wide for the scratch.
    beside: Option<Rect>,
    writer: Writer,
}

enum Writer {
    Tiles(TileUpdate, &'static TileCode),
    /// With the window that is needed. In lent storage its entry has all the free memory, until the last
    /// region is in.
    Runs(Rewrite, Rect),
}

impl Pool<'_> {
    /// Opens the `window` of a layer, which will lie within an area of `size` from frame to frame.
    pub(crate) fn open(
        &mut self,
        (buffer, animation): (&Buffer<'_>, Option<&Animation<'_>>),
        window: Rect,
        size: [usize; 2],
    ) -> Opened {
        // On the heap, even a layer that changes on every frame is buffered, so that it can be culled.
        if buffer.content().is_none() && (self.depth == Depth::Four || self.memory.is_lent()) {
            return Opened::Refused;
        }
        let Some(entry) = self.claim(buffer) else {
            return Opened::Refused;
        };
        let tile_code = self
            .tile_code
            .filter(|_| self.depth == Depth::Eight || buffer.is_color());
        let kept = self.entry(entry);
        let changes = animation
            .zip(kept.time.first_mut())
            .and_then(|(animation, time)| {
                let since = core::mem::replace(time, animation.time());
                (since != *time).then_some(AnimationSince { animation, since })
            });
        let Some(tile_code) = tile_code else {
            return self.open_runs(entry, (buffer, changes), window, size);
        };
        let moved = kept.position.and_then(|position| position.moved_in(buffer));
        let scrolls = |old: Rect| {
            moved
                .and_then(|it| Scroll::between(old, it, window))
                .is_some()
        };
        // A layer that did not fit is tried again only once it shows something else.
        let never_scrolls = kept.position.is_none() && buffer.content().is_none();
        if matches!(kept.held, Contents::TooLarge(old) if never_scrolls || scrolls(old)) {
            self.is_short = true;
            return Opened::Refused;
        }

        // A caller that stops short of the last region leaves nothing that could be reused.
        let old = match core::mem::replace(&mut kept.held, Contents::Nothing) {
            Contents::Tiles(old) => Some((old, moved)),
            _ => None,
        };
        kept.position = ScrollPosition::of(buffer);
        match (tile_code.new)(
            (&mut self.memory, entry),
            old,
            (buffer, changes),
            window,
            size,
        ) {
            Ok((update, damage)) => Update::opened(entry, damage, Writer::Tiles(update, tile_code)),
            Err(OutOfRoom) => {
                self.refuse(entry, window);
                Opened::Refused
            }
        }
    }

    #[inline(always)]
    fn open_runs(
        &mut self,
        entry: usize,
        (buffer, changes): (&Buffer<'_>, Option<AnimationSince<'_>>),
        needed: Rect,
        size: [usize; 2],
    ) -> Opened {
        let kept = &self.entries[entry];
        // The quick path, taken for every strip of a frame but the first.
        if matches!(&kept.held, Contents::Runs(runs) if runs.needed == needed)
            && changes.is_none()
            && kept.is_settled
            && kept
                .position
                .as_ref()
                .is_some_and(|position| position.is_still_in(buffer))
        {
            self.is_short |= kept.first_lacking_row().is_some();
            return Opened::Ready(entry);
        }
        self.scroll_runs(entry, (buffer, changes), needed, size)
    }

    #[inline(never)]
    fn scroll_runs(
        &mut self,
        entry: usize,
        (buffer, changes): (&Buffer<'_>, Option<AnimationSince<'_>>),
        needed: Rect,
        [width, height]: [usize; 2],
    ) -> Opened {
        let kept = self.entry(entry);
        let moved = kept.position.and_then(|position| position.moved_in(buffer));
        let old = match (core::mem::replace(&mut kept.held, Contents::Nothing), moved) {
            (Contents::Runs(runs), Some(moved)) => {
                Some((runs.moved_to(runs.window.moved(moved), needed), moved))
            }
            _ => None,
        };
        (kept.position, kept.is_settled) = (ScrollPosition::of(buffer), true);
        if let Some((runs, moved)) = old
            && changes.is_none()
            && runs.window.intersect(needed) == Some(needed)
            && !self.should_paint_ahead(
                needed,
                &LastFrame {
                    window: runs.window,
                    moved,
                },
                buffer,
            )
        {
            self.entry(entry).held = Contents::Runs(runs);
            return Opened::Ready(entry);
        }

        // A line is written from one whole painted row, and a wave or a turn makes rows wider than the view.
        let row_bytes = |window: Rect| Scratch::stride(window.width() as usize);
        let can_paint = !EFFECTS || self.memory.widen_scratch(row_bytes(needed));
        let most = match self.memory.is_lent() {
            true => usize::MAX,
            false => 4 * Runs::ample_bytes(width, height),
        };
        self.memory.resize(entry, most);
        // A layer that held no rows keeps its position, so that it can gain some.
        let old =
            old.filter(|(runs, _)| runs.words == 0 || runs.window.intersect(needed).is_some());
        let free = self.memory.bytes(entry).len() / 4 - old.map_or(0, |(runs, _)| runs.words);
        let before = old.map(|(runs, moved)| LastFrame {
            window: runs.window,
            moved,
        });
        let mut window = self.choose_window(entry, (buffer, needed), before, free);
        if !can_paint {
            window = Rect {
                bottom: needed.top,
                ..needed
            };
        } else if EFFECTS && row_bytes(window) > self.memory.scratch_bytes() {
            (window.left, window.right) = (needed.left, needed.right);
        }
        let held = old.map_or(0, |(runs, _)| runs.window.height());
        self.entry(entry).is_settled = window.height() <= held || window.bottom >= needed.bottom;

        let lines = bytemuck::cast_slice_mut(self.memory.split(entry).1);
        let scroll = old.and_then(|(runs, _)| {
            let scroll = Scroll::between(runs.window, [0; 2], window)?;
            let scroll = changes.map_or(Some(scroll), |changes| scroll.without_changes(changes))?;
            Rewrite::can_follow(&scroll).then_some((runs, scroll))
        });
        let (rewrite, damage) = match scroll {
            Some((old, scroll)) => (
                Rewrite::scrolled(&old, scroll, lines),
                around(scroll.kept, window),
            ),
            None => (Rewrite::fresh(window, lines), Damage::from_array([window])),
        };
        Update::opened(entry, damage, Writer::Runs(rewrite, needed))
    }

    fn refuse(&mut self, entry: usize, window: Rect) {
        self.memory.empty(entry);
        self.entry(entry).held = Contents::TooLarge(window);
        self.is_short = true;
    }
}

impl Update {
    fn opened(entry: usize, damage: Damage, writer: Writer) -> Opened {
        Opened::Painting(Self {
            entry,
            damage,
            beside: None,
            writer,
        })
    }

    /// Takes as much of the damage as a scratch of this many `pixels` can hold.
    pub(crate) fn next_area(&mut self, pixels: usize) -> Option<Rect> {
        let mut beside = self.beside.take();
        let rest = beside.as_mut().or(self.damage.last_mut())?;
        let area;
        if let Writer::Tiles(update, _) = &self.writer {
            (area, self.beside) = tiles::first_part(rest, pixels, update.is_soft);
        } else {
            area = Scratch::first_part(*rest, pixels);
            rest.top = area.bottom;
        }
        if self.damage.last().is_some_and(|rest| rest.is_empty()) {
            self.damage.pop();
        }
        Some(area)
    }

    pub(crate) fn touched_rows(&mut self) -> Option<&mut TouchedRows> {
        match &mut self.writer {
            Writer::Tiles(update, _) => update.touched.first_mut()?.as_mut(),
            Writer::Runs(..) => None,
        }
    }

    /// All that is being kept. An area may reach beyond it.
    pub(crate) const fn window(&self) -> Rect {
        match &self.writer {
            Writer::Tiles(update, _) => update.tiles.window,
            Writer::Runs(rewrite, _) => rewrite.window,
        }
    }

    /// Stores the area that was `painted` in the scratch, if any. Gives the entry once it is whole.
    pub(crate) fn add(
        &mut self,
        painted: Option<Rect>,
        pool: &mut Pool<'_>,
        buffer: &Buffer<'_>,
        vectors: Vectors,
    ) -> Result<Option<usize>, OutOfRoom> {
        let (entry, is_last) = (self.entry, self.damage.is_empty() && self.beside.is_none());
        let held = match &mut self.writer {
            Writer::Runs(rewrite, needed) => Ok(add_runs(
                (rewrite, *needed),
                painted,
                &mut self.damage,
                (pool, entry),
                buffer,
            )),
            Writer::Tiles(update, tile_code) => (tile_code.add)(
                update,
                painted.unwrap_or_default(),
                is_last,
                (&mut pool.memory, entry),
                vectors,
            )
            .map(|stale| {
                self.damage.extend(stale);
                (is_last && stale.is_none()).then_some(Contents::Tiles(update.tiles))
            }),
        };
        match held {
            Ok(held) => Ok(held.map(|held| {
                pool.entry(entry).held = held;
                entry
            })),
            Err(OutOfRoom) => {
                pool.refuse(entry, self.window());
                Err(OutOfRoom)
            }
        }
    }
}

fn add_runs(
    (rewrite, needed): (&mut Rewrite, Rect),
    painted: Option<Rect>,
    damage: &mut Damage,
    (pool, entry): (&mut Pool<'_>, usize),
    buffer: &Buffer<'_>,
) -> Option<Contents> {
    let (scratch, lines) = pool.memory.split(entry);
    let lines = bytemuck::cast_slice_mut(lines);
    if let Some(area) = painted {
        let mut painted = Scratch::new(area, scratch);
        level::dither(&mut painted, buffer);
        rewrite.add(lines, &painted);
    }
    // The window may have lost rows, and the next region is the topmost.
    if let Some(next) = damage.last_mut() {
        next.bottom = next.bottom.min(rewrite.window.bottom);
        if !next.is_empty() {
            return None;
        }
    }
    let runs = rewrite.finish(lines, needed);
    pool.memory.resize(entry, size_of::<u32>() * runs.words);
    if let rows @ 1.. = runs.window.height() as usize {
        pool.entry(entry).words_per_line = runs.words.div_ceil(rows) as u16;
    }
    pool.is_short |= runs.lacking_rows() > 0;
    Some(Contents::Runs(runs))
}
