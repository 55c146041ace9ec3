//! Chooses the way to draw some lines.

use multiplane::{Paint, Rect};

use super::background::{Background, OverFlat, over_gradient};
use super::blends::{BlendCache, KeyKind};
use super::blitters::{Dithered, Undithered};
use super::smooth::SubpixelBlit;
use super::walk::draw;
use crate::compose::solid::SolidColor;

use crate::{PixelFormat, Surface};

/// Lines to draw in one colour and a portable mode.
pub(crate) struct RunBlit<'a> {
    /// The pixels of the screen, which are not none.
    pub(crate) area: Rect,
    /// The pixels of each line that lie to the left of those.
    pub(crate) skipped: u32,
    pub(crate) paint: Paint,
    pub(crate) shift: Option<[u8; 2]>,
    pub(crate) background: Background,
    pub(crate) cache: &'a mut BlendCache,
}

impl RunBlit<'_> {
    /// Draws a line on each row, and gives the rest.
    pub(in crate::compose) fn draw<'l, F: PixelFormat>(
        self,
        lines: &'l [u32],
        surface: &mut Surface<'_, F>,
    ) -> &'l [u32] {
        let (area, skipped, is_soft) = (self.area, self.skipped, self.paint.is_soft());
        let shift = self.shift.filter(|&shift| shift != [0; 2]);
        let key_kind = match (is_soft, shift) {
            (true, _) => KeyKind::Dithered,
            (false, Some(_)) => KeyKind::Fine,
            (false, None) => KeyKind::Shared,
        };
        self.cache
            .with::<F, _>(SolidColor::of(self.paint), key_kind, |mut blends| {
                let (from, end) = ((lines, skipped), [area.right, area.top]);
                if let Some(shift) = shift {
                    let (blends, soft) = (&mut blends, is_soft.then_some(end));
                    return SubpixelBlit {
                        blends,
                        shift,
                        soft,
                    }
                    .draw(from, surface, area);
                }
                let sky = surface.bytes_from(area.left, area.top).0;
                let sky = bytemuck::pod_read_unaligned(&sky[..size_of::<F::Pixel>()]);
                match (self.background.under(area), is_soft) {
                    (Some(Background::Flat(..)), false) => {
                        draw(OverFlat::new(sky, &mut blends), from, surface, area)
                    }
                    (Some(_), _) => over_gradient(sky, (&mut blends, is_soft), from, surface, area),
                    (None, false) => draw(Undithered::new(blends), from, surface, area),
                    (None, true) => draw(
                        Dithered {
                            blends: &mut blends,
                            end,
                        },
                        from,
                        surface,
                        area,
                    ),
                }
            })
    }
}
