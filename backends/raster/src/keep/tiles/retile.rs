//! Scrolls a layer's tiles and adds what was painted, in memory that grows as they need it.

use multiplane::{Buffer, Rect};

use super::ring::{Span, Tiles};
use super::shape::ROWS;
use crate::features::{COLOR, EFFECTS};
use crate::keep::Full;
use crate::keep::memory::Memory;
use crate::keep::scroll::{Changes, Damage};
use crate::keep::spans::BLOCK;
use crate::lanes::Vectors;
use crate::paint::{ColorScratch, Scratch};

/// A layer's buffer, and what it has changed if it is animated.
type Sheet<'a> = (&'a Buffer<'a>, Option<Changes<'a>>);

/// The tiles that a layer on the heap starts with, if it could use as many. A view that needs no
/// more than these never allocates again.
const FIRST_TILES: usize = 512;

type Entry<'a, 's> = (&'a mut Memory<'s>, usize);
/// What was held, and how far it has moved.
type Old = Option<(Tiles, Option<[i32; 2]>)>;

/// The code that keeps tiles. Firmware that never names [`Self::CODE`] links none of it.
#[allow(
    clippy::type_complexity,
    reason = "they are the signatures of the two methods"
)]
pub(crate) struct Retiler {
    pub(in crate::keep) new:
        fn(Entry<'_, '_>, Old, Sheet<'_>, Rect, [usize; 2]) -> Result<(Retile, Damage), Full>,
    pub(in crate::keep) add:
        fn(&mut Retile, Rect, bool, Entry<'_, '_>, Vectors) -> Result<Option<Rect>, Full>,
}

impl Retiler {
    pub(crate) const CODE: &Self = &Self {
        new: Retile::new,
        add: Retile::add,
    };
}

pub(in crate::keep) struct Retile {
    pub(in crate::keep) tiles: Tiles,
    span: Span,
    /// The tiles to make room for, once any room must be made.
    reserve: usize,
    has_grown: bool,
}

impl Retile {
    /// For a `window` within an area of `size`.
    fn new(
        (memory, entry): Entry<'_, '_>,
        old: Old,
        (buffer, changes): Sheet<'_>,
        window: Rect,
        [width, height]: [usize; 2],
    ) -> Result<(Self, Damage), Full> {
        // On the heap, there is room for either motion.
        let spare = usize::from(buffer.shift().is_some() || !memory.is_lent());
        let (mut span, mut reserve) = (Span::of(width + spare, height + spare), 0);
        if !memory.is_lent() {
            let [columns, rows] = buffer.capacity().map(|side| side as usize);
            reserve = FIRST_TILES.max(Span::of(columns.min(width), rows.min(height)).tiles() / 3);
            span = span.with_slack();
        }

        let old = old.filter(|(tiles, _)| tiles.shape.is_color == buffer.is_color());
        let has_grown = old.is_none_or(|(tiles, _)| !tiles.holds(span));
        let old = old.and_then(|(tiles, moved)| Some((widen(tiles, span, memory, entry)?, moved)));
        let (mut tiles, moved) = old.unwrap_or_else(|| {
            let tiles = Tiles::new(span, buffer.is_color());
            memory.resize(entry, tiles.bytes(span.level_tiles().min(reserve)));
            (tiles, None)
        });
        let bytes = memory.split(entry).1;
        if bytes.len() < tiles.bytes(0) {
            return Err(Full);
        }

        // What is painted for a single frame is not worth painting ahead.
        let reach = buffer.content().map_or(window, |_| buffer.reach());
        let damage = moved
            .and_then(|moved| tiles.scroll(bytes, moved, [window, reach], span, changes))
            .unwrap_or_else(|| tiles.clear(bytes, window, reach));
        Ok((
            Self {
                tiles,
                span,
                reserve,
                has_grown,
            },
            damage,
        ))
    }

    /// Keeps the `area` that was painted in the scratch. After the last, gives any stale tiles.
    fn add(
        &mut self,
        area: Rect,
        is_last: bool,
        (memory, entry): Entry<'_, '_>,
        vectors: Vectors,
    ) -> Result<Option<Rect>, Full> {
        let is_color = COLOR && self.tiles.shape.is_color;
        if is_color {
            ColorScratch::new(area, memory.scratch()).clear_outside(self.tiles.window);
        } else {
            Scratch::new(area, memory.scratch()).clear_outside(self.tiles.window);
        }
        for top in (area.top..area.bottom).step_by(ROWS) {
            let wanted = self.tiles.used() + area.width() as usize / BLOCK;
            if self.room(memory, entry) < wanted {
                self.has_grown = true;
                if self.grow(wanted, memory, entry) < wanted {
                    return Err(Full);
                }
            }
            let (scratch, bytes) = memory.split(entry);
            if is_color {
                self.tiles
                    .store_colors(bytes, &ColorScratch::new(area, scratch), top);
                continue;
            }
            let painted = Scratch::new(area, scratch);
            vectors.widen(
                #[inline(always)]
                || self.tiles.store(bytes, &painted, top),
            );
        }
        if EFFECTS
            && is_last
            && let Some(stale) = self.tiles.next_stale(memory.bytes(entry))
        {
            return Ok(Some(stale));
        }
        let is_haze = self.tiles.is_level() && self.span.tiles() > FIRST_TILES;
        // A frame that has allocated makes room for the busier ones that a pan will bring.
        if is_last && self.has_grown && !is_haze {
            self.grow(self.tiles.used(), memory, entry);
        }
        Ok(None)
    }

    fn room(&self, memory: &Memory<'_>, entry: usize) -> usize {
        self.tiles.room(memory.bytes(entry).len())
    }

    /// Makes room for `wanted` tiles, and on the heap for more. Gives the room that there then is.
    fn grow(&self, wanted: usize, memory: &mut Memory<'_>, entry: usize) -> usize {
        let spare = if memory.is_lent() { 0 } else { wanted / 2 };
        let count = (wanted + spare)
            .max(self.reserve)
            .min(self.span.tiles())
            .max(wanted);
        if self.room(memory, entry) < count {
            memory.resize(entry, self.tiles.bytes(count));
        }
        self.room(memory, entry)
    }
}

/// The same tiles in a ring that holds `span`, if theirs does or there is a heap to make one on.
fn widen(tiles: Tiles, span: Span, memory: &mut Memory<'_>, entry: usize) -> Option<Tiles> {
    #[cfg(feature = "alloc")]
    if !tiles.holds(span) {
        let bytes = tiles
            .widest(span)
            .bytes(tiles.room(memory.bytes(entry).len()));
        return memory.replace(entry, bytes, |old, new| tiles.widened(old, span, new));
    }
    let _ = (memory, entry);
    tiles.holds(span).then_some(tiles)
}
