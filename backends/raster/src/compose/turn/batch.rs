//! Collects turned layers in one upright picture.

use core::ops::Range;

use multiplane::{Blend, Buffer, Effects, Fill, Rect, Rotation};

use super::{CHUNK, TurnedOutline, Turning, tiles};
use crate::compose::screen::{BlendTarget, ColorBlend, SurfaceScreen};
use crate::compose::style::BlitStyle;
use crate::lanes::Vectors;
use crate::paint::Rgba;
use crate::{Rgba8888, Surface};

#[cfg(feature = "alloc")]
type PixelStore = alloc::vec::Vec<Rgba>;
#[cfg(not(feature = "alloc"))]
type PixelStore = heapless::Vec<Rgba, 0>;

/// The rows of the screen that are turned before moving right, so that what they read stays cached.
const TILE_ROWS: usize = 32;

/// What decides whether a fill or a blit can share a picture with those before it. None of it depends
/// on the surface or on what is kept, so the pixels do not either.
pub(crate) struct Member {
    rotation: Rotation,
    blend: ColorBlend,
    /// A fill suits either filter.
    is_nearest: Option<bool>,
    /// The rows of the upright picture that it may draw on.
    rows: Range<i32>,
    /// Whether it makes all of those opaque.
    is_opaque: bool,
}

impl Member {
    pub(crate) fn of_fill(fill: &Fill) -> Option<Self> {
        Some(Self {
            rotation: fill.rotation()?,
            blend: ColorBlend::of_fill(fill.top() != fill.bottom()),
            is_nearest: None,
            rows: fill.area().top..fill.area().bottom,
            is_opaque: fill.top().a & fill.bottom().a == u8::MAX,
        })
    }

    pub(crate) fn of_blit(buffer: &Buffer<'_>) -> Option<Self> {
        let (style, Rect { top, bottom, .. }) = (BlitStyle::of(buffer), buffer.bounds().grow(0, 1));
        let waterline = style.effects().and_then(Effects::waterline);
        Some(Self {
            rotation: style.rotation()?,
            blend: ColorBlend::of(style.row_paint(0)),
            is_nearest: Some(style.is_nearest()),
            rows: top..waterline.map_or(bottom, |line| 2 * line - top),
            is_opaque: false,
        })
    }
}

/// The picture that fills and blits are drawn on until it is [turned](Self::turn).
#[derive(Default)]
pub(crate) struct UprightPicture {
    pixels: PixelStore,
    group: Option<Group>,
}

/// What is known of the members so far.
struct Group {
    outline: TurnedOutline,
    stride: usize,
    /// The pixel that is stored first.
    first: [i32; 2],
    /// A mode other than source-over has the picture to itself, and applies as it is turned.
    blend: ColorBlend,
    is_nearest: Option<bool>,
    /// The rows of the whole view's upright picture that fills have not yet made opaque.
    bare_rows: Range<i32>,
    /// The rows that are cleared or filled. The others hold an earlier frame.
    valid_rows: Range<i32>,
}

impl UprightPicture {
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.pixels[..])
    }

    /// `None` unless a picture is open.
    pub(crate) fn outline(&self) -> Option<TurnedOutline> {
        self.group.as_ref().map(|group| group.outline)
    }

    pub(crate) const fn discard(&mut self) {
        self.group = None;
    }

    /// Whether the picture can take `member` without being turned first.
    pub(crate) fn admits(&self, member: &Member) -> bool {
        self.group.as_ref().is_none_or(|group| {
            // Other modes depend on what lies beneath, so the picture must hide the host's pixels.
            let mode = member.blend.blend;
            let can_blend =
                mode == Blend::SourceOver || mode.is_portable() && group.bare_rows.is_empty();
            let filters = group.is_nearest.zip(member.is_nearest);
            member.rotation == group.outline.rotation
                && group.blend.blend == Blend::SourceOver
                && can_blend
                && filters.is_none_or(|(old, new)| old == new)
        })
    }

    /// Adds a member that it admits, for a surface that holds `area`. Gives the pixels to draw it on.
    pub(crate) fn add(&mut self, member: &Member, area: Rect) -> Option<Rect> {
        let area = area.intersect(member.rotation.screen())?;
        let mut group = self.group.take().unwrap_or_else(|| self.open(member, area));
        group.is_nearest = group.is_nearest.or(member.is_nearest);
        group.blend.dithers |= member.blend.dithers;
        let Range { start, end } = member.rows;
        // A sky's fills come from the top down, and need nothing cleared beneath them.
        if member.is_opaque && start <= group.bare_rows.start {
            group.bare_rows.start = group.bare_rows.start.max(end);
            if group.valid_rows.is_empty() {
                group.valid_rows = start..end;
            } else if group.valid_rows.end == start {
                group.valid_rows.end = end;
            }
        }
        group.clear(&mut self.pixels, start..end);
        let bounds = group.outline.bounds;
        self.group = Some(group);
        Rect::new(bounds.left, start, bounds.right, end).intersect(bounds)
    }

    fn open(&mut self, member: &Member, area: Rect) -> Group {
        let outline = TurnedOutline::new(member.rotation, area);
        let (stride, pixels) = outline.packing();
        // The vector sampler always reads the row below.
        let needed = pixels + stride + 2;
        #[cfg(feature = "alloc")]
        if self.pixels.len() < needed {
            // No angle takes more than twice the area, so a view that rolls allocates once.
            let [width, height] = [area.width(), area.height()].map(|side| side as usize + 16);
            self.pixels = alloc::vec![[0; 4]; needed.max(2 * width * height)];
        }
        debug_assert!(self.pixels.len() >= needed);
        let (top, view) = (outline.bounds.top, member.rotation.screen());
        let whole = member.rotation.source(view);
        Group {
            outline,
            stride,
            first: [outline.columns(top).start, top],
            blend: member.blend,
            is_nearest: None,
            bare_rows: whole.top..whole.bottom,
            valid_rows: 0..0,
        }
    }

    /// The style in which the last member is drawn on the picture, if one is open.
    pub(crate) fn style<'a>(&self, style: BlitStyle<'a>) -> BlitStyle<'a> {
        self.group.as_ref().map_or(style, |group| {
            style.unturned(group.blend.blend == Blend::SourceOver)
        })
    }

    /// The picture, if one is open.
    pub(crate) fn screen(&mut self) -> Option<SurfaceScreen<'_, Rgba8888>> {
        let group = self.group.as_ref()?;
        Some(SurfaceScreen {
            surface: group.surface(&mut self.pixels),
            blender: None,
            outline: Some(&group.outline),
        })
    }

    /// Draws the picture on the screen, and closes it.
    pub(crate) fn turn(&mut self, screen: &mut dyn BlendTarget, vectors: Vectors) {
        let Some(mut group) = self.group.take() else {
            return;
        };
        let (rotation, drawn) = (group.outline.rotation, group.valid_rows.clone());
        let turning = Turning {
            rotation,
            // Fills that are turned apart would leave a seam if they were smoothed.
            is_nearest: group.is_nearest.unwrap_or(true),
            blend: group.blend,
        };
        for tile in tiles(group.outline.screen, [CHUNK, TILE_ROWS]) {
            let Rect { top, bottom, .. } = rotation.source(tile);
            if top < drawn.end && drawn.start < bottom {
                group.clear(&mut self.pixels, top..bottom);
                turning.draw(&group.surface(&mut self.pixels), tile, screen, vectors);
            }
        }
    }
}

impl Group {
    fn surface<'a>(&self, pixels: &'a mut [Rgba]) -> Surface<'a, Rgba8888> {
        Surface::at(pixels, self.outline.bounds, self.stride, self.first)
    }

    /// Clears as many rows as it takes for all of `rows` to be valid.
    fn clear(&mut self, pixels: &mut [Rgba], rows: Range<i32>) {
        let old = match self.valid_rows.is_empty() {
            true => rows.start..rows.start,
            false => self.valid_rows.clone(),
        };
        self.valid_rows = old.start.min(rows.start)..old.end.max(rows.end);
        let (bounds, mut surface) = (self.outline.bounds, self.surface(pixels));
        for rows in [
            self.valid_rows.start..old.start,
            old.end..self.valid_rows.end,
        ] {
            for y in rows.start.max(bounds.top)..rows.end.min(bounds.bottom) {
                let Range { start, end } = self.outline.columns(y);
                surface
                    .span(Rect::new(start, y, end, y + 1), y)
                    .fill([0; 4]);
            }
        }
    }
}
