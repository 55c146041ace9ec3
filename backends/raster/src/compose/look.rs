use multiplane::{Blend, Buffer, Effects, Feature, Fixed, Paint, Rect, Rotation};

use super::line::{Pen, Place};
use crate::features::{COLOR, EFFECTS};

/// How a buffer reaches the screen.
#[derive(Clone, Copy)]
pub(crate) struct Look<'a> {
    pub(crate) paint: Paint,
    pub(crate) shift: Option<[u8; 2]>,
    effects: Option<&'a Effects>,
    is_color: bool,
}

impl<'a> Look<'a> {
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
        }
    }

    #[inline(always)]
    pub(crate) const fn of(buffer: &Buffer<'a>) -> Self {
        Self::new(
            buffer.paint(),
            buffer.shift(),
            buffer.effects(),
            buffer.is_color(),
        )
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
        self.effects()?.rotation()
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

    #[inline(always)]
    pub(crate) fn place(&self, y: i32) -> Place {
        let bends = |_: &&Effects| self.uses(&[Feature::Wave, Feature::Reflection]);
        let Some(effects) = self.effects().filter(bends) else {
            return Place {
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
        Place {
            x,
            y: y + down,
            shift: offset.map(|along| along.to_bits() as u8),
        }
    }

    #[inline(always)]
    pub(crate) fn pen(&self, y: i32) -> Pen {
        Pen {
            paint: match self.effects() {
                Some(effects) => self.paint.with_color(effects.color(y)),
                None => self.paint,
            },
            is_graded: self.uses(&[Feature::Gradient]),
        }
    }
}
