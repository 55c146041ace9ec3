use core::ops::Range;

use multiplane::{Blend, Buffer, Effects, Feature, Fixed, Paint, Rect, Rotation};

use super::row::{RowOffset, RowPaint};
use crate::features::{COLOR, EFFECTS};

/// How a buffer reaches the screen.
#[derive(Clone, Copy)]
pub(crate) struct BlitStyle<'a> {
    pub(crate) paint: Paint,
    pub(crate) shift: Option<[u8; 2]>,
    effects: Option<&'a Effects>,
    is_color: bool,
    /// `None` once it is being drawn on an upright picture that is turned later.
    rotation: Option<Rotation>,
}

impl<'a> BlitStyle<'a> {
    #[inline(always)]
    pub(crate) const fn new(
        paint: Paint,
        shift: Option<[u8; 2]>,
        effects: Option<&'a Effects>,
        is_color: bool,
    ) -> Self {
        Self {
            is_color,
            paint,
            shift,
            effects,
            rotation: None,
        }
    }

    #[inline(always)]
    pub(crate) fn of(buffer: &Buffer<'a>) -> Self {
        let (paint, effects) = (buffer.paint(), buffer.effects());
        Self {
            rotation: effects.filter(|_| EFFECTS).and_then(Effects::rotation),
            ..Self::new(paint, buffer.shift(), effects, buffer.is_color())
        }
    }

    /// For drawing it upright. Unless it `keeps_blend`, its mode is left to whatever turns it.
    pub(super) const fn unturned(mut self, keeps_blend: bool) -> Self {
        if !keeps_blend {
            self.paint = self.paint.with_blend(Blend::SourceOver);
        }
        self.rotation = None;
        self
    }

    #[inline(always)]
    pub(crate) fn effects(&self) -> Option<&'a Effects> {
        self.effects.filter(|_| EFFECTS)
    }

    #[inline(always)]
    pub(crate) const fn is_color(&self) -> bool {
        COLOR && self.is_color
    }

    /// The bytes of each of the buffer's pixels.
    pub(crate) const fn channels(&self) -> usize {
        if self.is_color() { 4 } else { 1 }
    }

    pub(super) const fn is_nearest(&self) -> bool {
        COLOR && self.paint.is_nearest()
    }

    #[inline(always)]
    pub(crate) fn rotation(&self) -> Option<Rotation> {
        self.rotation.filter(|_| EFFECTS)
    }

    #[inline(always)]
    pub(super) fn uses(&self, features: &[Feature]) -> bool {
        // A plain loop, since `any` is not inlined, and this is asked on every row.
        let mut is_used = false;
        for &feature in features {
            is_used |= matches!(self.effects(), Some(effects) if effects.uses(feature));
        }
        is_used
    }

    /// Whether it has one colour, no effects and a mode that every backend has.
    pub(crate) fn is_plain(&self) -> bool {
        self.paint.blend().is_portable() && self.effects().is_none() && !self.is_color()
    }

    /// Whether full coverage leaves nothing of what was there.
    pub(super) fn hides(&self) -> bool {
        let is_opaque = self
            .effects()
            .map_or(self.paint.color().a == u8::MAX, Effects::is_opaque);
        is_opaque && self.paint.blend() == Blend::SourceOver
    }

    /// The pixels of the upright picture that an area of the screen shows.
    pub(crate) fn upright(&self, area: Rect) -> Rect {
        self.rotation()
            .map_or(area, |rotation| rotation.source(area))
    }

    /// The pixels of the buffer that an area of the upright picture may read.
    #[inline]
    pub(crate) fn source(&self, area: Rect) -> Rect {
        let spare = i32::from(self.shift.is_some());
        let plain = Rect {
            right: area.right + spare,
            bottom: area.bottom + spare,
            ..area
        };
        self.effects().map_or(plain, |effects| effects.source(area))
    }

    /// The rows of the upright picture that read nothing but these rows of the buffer.
    pub(super) fn rows_within(&self, Range { start, end }: Range<i32>) -> Range<i32> {
        let is_mirrored = self.effects().and_then(Effects::waterline) == Some(end);
        let end = if is_mirrored { 2 * end - start } else { end };
        start..end - i32::from(self.shift.is_some())
    }

    #[inline(always)]
    pub(crate) fn row_offset(&self, y: i32) -> RowOffset {
        let bends = |_: &&Effects| self.uses(&[Feature::Wave, Feature::Reflection]);
        let Some(effects) = self.effects().filter(bends) else {
            return RowOffset {
                x: 0,
                y,
                shift: self.shift.unwrap_or_default(),
            };
        };
        let mut offset = effects.offset(y);
        if self.is_nearest() {
            offset = offset
                .map(|along| Fixed::from_int((along.to_bits() + 128) >> Fixed::FRACTION_BITS));
        }
        let [x, down] = offset.map(Fixed::floor);
        RowOffset {
            x,
            y: y + down,
            shift: offset.map(|along| along.to_bits() as u8),
        }
    }

    #[inline(always)]
    pub(crate) fn row_paint(&self, y: i32) -> RowPaint {
        RowPaint {
            paint: match self.effects() {
                Some(effects) => self.paint.with_color(effects.color(y)),
                None => self.paint,
            },
            is_graded: self.uses(&[Feature::Gradient]),
        }
    }
}
