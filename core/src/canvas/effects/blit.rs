use super::effect::{Effect, Kind};
use super::ripple::Ripple;
use super::rotation::Rotation;
use crate::color::Share;
use crate::limits::MAX_GRADIENT_STOPS;
use crate::{Color, Feature, Fixed, Rect};

/// A blit's gradient, rim, wave, reflection and rotation, in integers.
///
/// They reach only a canvas that [can](crate::Canvas2d::can) draw them, in two steps:
///
/// 1. Pixel `(x, y)` of the *upright picture* samples the buffer bilinearly, [`offset`](Self::offset)
///    away, with nothing outside its bounds. It has the [`color`](Self::color) of its row, turned
///    toward that of any [`rim`](Self::rim).
/// 2. Under a [`rotation`](Self::rotation), each pixel of the screen samples the upright picture's
///    coverage bilinearly, and takes the colour of the nearest row.
///
/// For [pixel art](crate::Paint::is_nearest), both steps take the nearest pixel, and a half rounds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effects {
    color: Color,
    shift: [u8; 2],
    pub(crate) target: Rect,
    stops: [Stop; MAX_GRADIENT_STOPS],
    stop_count: u8,
    rim: Option<(Color, [i32; 2])>,
    wave: Option<Ripple>,
    reflection: Option<(i32, u8)>,
    reflected_wave: Option<Ripple>,
    rotation: Option<Rotation>,
}

/// A stop of the gradient.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Stop {
    /// A buffer y, in 1/256ths of a pixel.
    place: i64,
    color: Color,
    /// 2^31 over the [shortened] distance from the stop before, which spares each row a division.
    reciprocal: u32,
}

/// A distance between stops and a part of it, both halved until they fit sixteen bits.
#[inline(always)]
fn shortened(mut whole: i64, mut part: i64) -> [u32; 2] {
    while whole >> 16 != 0 {
        (whole, part) = (whole >> 1, part >> 1);
    }
    [whole as u32, part as u32]
}

/// Rows are kept within this many of the view, so that their places need no saturating arithmetic.
const FARTHEST_ROW: i32 = 1 << 21;
const ONE: i32 = Fixed::ONE.to_bits();

impl Effects {
    /// The `effects` of a blit in `color`. They draw nowhere until they are [aimed](Self::aim).
    pub(crate) fn new(
        color: Color,
        shift: Option<[u8; 2]>,
        effects: impl Iterator<Item = Effect>,
    ) -> Self {
        let mut all = Self {
            color,
            shift: shift.unwrap_or_default(),
            target: Rect::default(),
            stops: [Stop::default(); MAX_GRADIENT_STOPS],
            stop_count: 0,
            rim: None,
            wave: None,
            reflection: None,
            reflected_wave: None,
            rotation: None,
        };
        effects.for_each(|effect| all.add(effect));
        all
    }

    /// The same movement of rows in another colour, with no rim and perhaps no gradient.
    pub(crate) const fn recolored(&self, color: Color, keeps_gradient: bool) -> Self {
        let stop_count = if keeps_gradient { self.stop_count } else { 0 };
        Self {
            color,
            stop_count,
            rim: None,
            ..*self
        }
    }

    pub(crate) fn add(&mut self, Effect(kind): Effect) {
        match kind {
            Kind::Stop(place, color) => {
                let next = usize::from(self.stop_count).min(MAX_GRADIENT_STOPS - 1);
                let before = next.checked_sub(1).map_or(place, |it| self.stops[it].place);
                let [length, _] = shortened(place.saturating_sub(before).max(0), 0);
                let reciprocal = (1_u32 << 31).checked_div(length).unwrap_or(0);
                self.stops[next] = Stop {
                    place,
                    color,
                    reciprocal,
                };
                self.stop_count = next as u8 + 1;
            }
            Kind::Rim(color, offset) => self.rim = Some((color, offset)),
            Kind::Wave(ripple) => self.wave = Some(ripple),
            Kind::Reflection(row, alpha) => {
                self.reflection = Some((row.clamp(-FARTHEST_ROW, FARTHEST_ROW), alpha))
            }
            Kind::ReflectedWave(ripple) => self.reflected_wave = Some(ripple),
            Kind::Rotation(rotation) => self.rotation = Some(rotation),
        }
    }

    /// Each effect, as a stream lists them.
    pub fn iter(&self) -> impl Iterator<Item = Effect> + Clone {
        let stops = self.stops().iter();
        let others = [
            self.rim.map(|(color, offset)| Kind::Rim(color, offset)),
            self.wave.map(Kind::Wave),
            self.reflection
                .map(|(row, alpha)| Kind::Reflection(row, alpha)),
            self.reflected_wave.map(Kind::ReflectedWave),
            self.rotation.map(Kind::Rotation),
        ];
        stops
            .map(|stop| Kind::Stop(stop.place, stop.color))
            .chain(others.into_iter().flatten())
            .map(Effect)
    }

    /// Whether any of them needs this feature.
    pub const fn uses(&self, feature: Feature) -> bool {
        match feature {
            Feature::Gradient => self.stop_count > 0,
            Feature::Rim => self.rim.is_some(),
            Feature::Wave => self.wave.is_some() || self.reflected_wave.is_some(),
            Feature::Reflection => self.reflection.is_some(),
            Feature::Rotation => self.rotation.is_some(),
            _ => false,
        }
    }

    /// What to add to a pixel in row `y` of the upright picture, to find its place in the buffer. It
    /// takes in the buffer's [`shift`](crate::Buffer::shift).
    #[inline]
    pub fn offset(&self, y: i32) -> [Fixed; 2] {
        let (row, depth) = self.row(y);
        let mut x = i32::from(self.shift[0]);
        if let Some(wave) = &self.wave {
            x -= wave.shift(row, i32::MAX);
        }
        if let Some((wave, depth)) = self.reflected_wave.as_ref().zip(depth) {
            // It grows from the waterline, so that a reflection always meets what it mirrors.
            x -= wave.shift(self.place(y), depth.saturating_add(depth));
        }
        [x, row - (self.place(y) - i32::from(self.shift[1]))].map(Fixed::from_bits)
    }

    /// The colour of row `y` of the upright picture. Its alpha is the row's whole opacity.
    #[inline]
    pub fn color(&self, y: i32) -> Color {
        let (row, depth) = self.row(y);
        let mut color = self.color;
        if self.stop_count > 0 {
            let graded = self.graded((row + ONE / 2).into());
            color = graded.with_alpha(times(graded.a, color.a));
        }
        match self.reflection.zip(depth) {
            Some(((_, alpha), _)) => color.with_alpha(times(color.a, alpha)),
            None => color,
        }
    }

    /// Whether every row's colour is opaque.
    pub fn is_opaque(&self) -> bool {
        let stops = self.stops().iter().map(|stop| stop.color.a);
        stops
            .chain(self.reflection.map(|(_, alpha)| alpha))
            .fold(self.color.a, |all, alpha| all & alpha)
            == u8::MAX
    }

    /// The rim's colour, and an offset in the buffer. A pixel turns toward that colour as far as its
    /// alpha says, and as the buffer is bare at that offset from the pixel's place.
    pub const fn rim(&self) -> Option<(Color, [i32; 2])> {
        self.rim
    }

    /// The gradient's stops, for a GPU to work out [`color`](Self::color) itself. Each has a buffer y,
    /// in 1/256ths of a pixel.
    pub fn gradient(&self) -> impl Iterator<Item = (i64, Color)> {
        self.stops().iter().map(|stop| (stop.place, stop.color))
    }

    /// The layer's wave and its reflection's, for a GPU to work out [`offset`](Self::offset) itself.
    /// The second has at most twice the row's depth under water as its amplitude.
    pub const fn waves(&self) -> [Option<Ripple>; 2] {
        [self.wave, self.reflected_wave]
    }

    /// The opacity of what is mirrored under the [`waterline`](Self::waterline), if there is one.
    pub fn reflection_opacity(&self) -> Option<u8> {
        self.reflection.map(|(_, opacity)| opacity)
    }

    /// How the upright picture is turned, if it is.
    pub const fn rotation(&self) -> Option<Rotation> {
        self.rotation
    }

    /// The pixels of the buffer that an area of the upright picture may read, at any instant of a wave.
    pub fn source(&self, area: Rect) -> Rect {
        let [(first, above), (last, below)] = [area.top, area.bottom - 1].map(|y| self.row(y));
        let lowest = match self.reflection {
            Some((line, _)) if above.is_none() && below.is_some() => line - 1,
            _ => first.max(last) >> Fixed::FRACTION_BITS,
        };
        let own = Rect::new(
            area.left,
            first.min(last) >> Fixed::FRACTION_BITS,
            area.right + 1,
            lowest + 2,
        )
        .grow(self.sway(), 0);
        let [x, y] = self.rim.map_or([0; 2], |(_, offset)| offset);
        Rect::new(
            own.left + x.min(0),
            own.top + y.min(0),
            own.right + x.max(0),
            own.bottom + y.max(0),
        )
    }

    /// The most of the buffer that an area of the screen of this size may read, at any place and angle.
    pub fn largest_source(&self, [mut width, mut height]: [u32; 2]) -> [u32; 2] {
        if self.rotation.is_some() {
            width = (width * width + height * height).isqrt() + 4;
            height = width;
        }
        let [x, y] = self
            .rim
            .map_or([0; 2], |(_, offset)| offset.map(i32::unsigned_abs));
        [width + 1 + 2 * self.sway() as u32 + x, height + 2 + y]
    }

    /// The first row under water, if there is a reflection. The layer ends there. A row that lies
    /// at `y` on the buffer shows the least of `y`, its mirror `2 * line - 1 - y`, and `line - 1`.
    pub fn waterline(&self) -> Option<i32> {
        self.reflection.map(|(line, _)| line)
    }

    /// Finds the pixels of a view of this size that a buffer with these `bounds` can be drawn on.
    pub(crate) fn aim(&mut self, bounds: Rect, [width, height]: [u32; 2]) {
        let screen = Rect::new(0, 0, width as i32, height as i32);
        let mut upright = bounds.grow(self.sway() + 1, 1);
        if let Some(line) = self.waterline() {
            upright.bottom = 2 * line - upright.top;
        }
        let target = if self.rotation.is_some() {
            screen
        } else {
            upright
        };
        self.target = target.intersect(screen).unwrap_or_default();
    }

    /// The farthest that the waves move a row, in pixels.
    fn sway(&self) -> i32 {
        let reach = |wave: &Option<Ripple>| wave.as_ref().map_or(0, |wave| wave.amplitude.ceil());
        reach(&self.wave) + reach(&self.reflected_wave)
    }

    fn stops(&self) -> &[Stop] {
        &self.stops[..usize::from(self.stop_count).min(MAX_GRADIENT_STOPS)]
    }

    /// Where row `y` of the upright picture lies on the buffer before it is mirrored, in 1/256ths.
    #[inline(always)]
    fn place(&self, y: i32) -> i32 {
        y.clamp(-FARTHEST_ROW, FARTHEST_ROW) * ONE + i32::from(self.shift[1])
    }

    /// The row of the buffer that it shows, and how far it lies under water, in 1/256ths.
    #[inline(always)]
    fn row(&self, y: i32) -> (i32, Option<i32>) {
        let place = self.place(y);
        let Some((line, _)) = self.reflection else {
            return (place, None);
        };
        let (last, depth) = ((line - 1) * ONE, place + ONE / 2 - line * ONE);
        if depth < 0 {
            (place.min(last), None)
        } else {
            ((last + ONE / 2 - depth).min(last), Some(depth))
        }
    }

    #[inline(always)]
    fn graded(&self, place: i64) -> Color {
        let (mut from, mut stops) = (&self.stops[0], self.stops().iter());
        let to = loop {
            match stops.next() {
                Some(stop) if stop.place <= place => from = stop,
                Some(stop) if from.place <= place => break stop,
                _ => return from.color,
            }
        };
        let [length, along] = shortened(to.place - from.place, place - from.place);
        // The reciprocal was rounded down, so the quotient may be one short.
        let share = (along * to.reciprocal) >> 16;
        let is_short = (along << Share::BITS) - share * length >= length;
        (from.color).lerp(to.color, Share::from_bits(share + u32::from(is_short)))
    }
}

/// `a * b / 255`, rounded.
const fn times(a: u8, b: u8) -> u8 {
    !crate::unite(!a, !b)
}
