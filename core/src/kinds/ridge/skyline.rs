//! Where a ridge's edge lies in a buffer, under the view's seed, a wrap and a presence.

use super::profile::Profile;
use crate::Seam;
use crate::kinds::parts::unit;
use crate::{Fixed, Presence, RidgeLayer, Sheet};

pub(super) struct Skyline<'a> {
    profile: Profile,
    seam: Option<Seam>,
    presence: Presence<'a>,
    origin_x: i64,
    line: i32,
    hangs: bool,
}

impl<'a> Skyline<'a> {
    /// The hills that stand on the buffer y `line`, or hang from it.
    pub(super) fn new(
        layer: &RidgeLayer<'_>,
        sheet: &Sheet,
        [presence, by_height]: [Presence<'a>; 2],
        line: Fixed,
        hangs: bool,
    ) -> Self {
        let [mut height, blur] =
            [layer.height, layer.blur_px].map(|units| sheet.length(units).to_bits());
        if let Some(amount) = by_height.amount(line) {
            height = unit::of(amount, height);
        }
        // A cave's roof must not mirror its floor.
        let seed = sheet.seed(if hangs { !layer.seed } else { layer.seed });
        Self {
            profile: Profile::new(layer, sheet.zoom(), height, blur, seed),
            seam: sheet.seam([layer.wavelength, 0.0]),
            presence,
            origin_x: sheet.origin()[0],
            line: line.to_bits(),
            hangs,
        }
    }

    /// Gives the buffer y at the left edge of column `x`, in 1/256ths of a pixel, and on each further
    /// call that of the next column.
    pub(super) fn from(&self, mut x: i32) -> impl FnMut() -> i32 {
        let step = self.profile.step;
        let mut at = step.times(self.origin_x + i64::from(x));
        move || {
            let height = match &self.seam {
                Some(seam) => self.mended(seam, x),
                None => self.profile.height(at),
            };
            (x, at) = (x + 1, at + step);
            self.y_of(height, x - 1)
        }
    }

    /// What the first calls to [`from`](Self::from) would give, in a form that suits vectors.
    #[inline(always)]
    pub(super) fn several<const LANES: usize>(&self, x: i32) -> [i32; LANES] {
        if self.seam.is_some() {
            let mut next = self.from(x);
            return core::array::from_fn(|_| next());
        }
        let at = self.profile.step.times(self.origin_x + i64::from(x));
        let mut heights = self.profile.heights(at);
        for (x, height) in (x..).zip(&mut heights) {
            *height = self.y_of(*height, x);
        }
        heights
    }

    #[inline(always)]
    fn y_of(&self, mut height: i32, x: i32) -> i32 {
        if let Some(amount) = self.presence.amount(Fixed::from_int(x)) {
            height = unit::of(amount, height);
        }
        if self.hangs {
            self.line + height
        } else {
            self.line - height
        }
    }

    #[cold]
    fn mended(&self, seam: &Seam, x: i32) -> i32 {
        let Profile { step, mean, .. } = self.profile;
        let mut height = [0];
        seam.sample(
            [self.origin_x + i64::from(x), 0],
            1,
            &mut height,
            &|[x, _], sum| {
                sum[0] = self.profile.height(step.times(x)) - mean;
            },
        );
        (mean + height[0]).clamp(0, 2 * mean)
    }
}
