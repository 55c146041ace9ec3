//! Chooses the way to draw some lines.

use multiplane::{Paint, Rect};

use super::blends::{BlendCache, Naming};
use super::brush::{Sharp, Soft};
use super::ground::{Flat, Ground, over_graded};
use super::pen::draw;
use super::smooth::Smooth;
use crate::compose::ink::Ink;

use crate::{PixelFormat, Surface};

/// Lines to draw in one colour and a portable mode.
pub(crate) struct Blit<'a> {
    /// The pixels of the screen, which are not none.
    pub(crate) area: Rect,
    /// The pixels of each line that lie to the left of those.
    pub(crate) skipped: u32,
    pub(crate) paint: Paint,
    pub(crate) shift: Option<[u8; 2]>,
    pub(crate) ground: Ground,
    pub(crate) cache: &'a mut BlendCache,
}

impl Blit<'_> {
    /// Draws a line on each row, and gives the rest.
    pub(in crate::compose) fn draw<'l, F: PixelFormat>(
        self,
        lines: &'l [u32],
        surface: &mut Surface<'_, F>,
    ) -> &'l [u32] {
        let (area, skipped, is_soft) = (self.area, self.skipped, self.paint.is_soft());
        let shift = self.shift.filter(|&shift| shift != [0; 2]);
        let naming = match (is_soft, shift) {
            (true, _) => Naming::Dithered,
            (false, Some(_)) => Naming::Fine,
            (false, None) => Naming::Shared,
        };
        self.cache
            .with::<F, _>(Ink::of(self.paint), naming, |mut blends| {
                let (from, end) = ((lines, skipped), [area.right, area.top]);
                if let Some(shift) = shift {
                    let (blends, soft) = (&mut blends, is_soft.then_some(end));
                    return Smooth {
                        blends,
                        shift,
                        soft,
                    }
                    .draw(from, surface, area);
                }
                let sky = surface.bytes_from(area.left, area.top).0;
                let sky = bytemuck::pod_read_unaligned(&sky[..size_of::<F::Pixel>()]);
                match (self.ground.under(area), is_soft) {
                    (Some(Ground::Flat(..)), false) => {
                        draw(Flat::new(sky, &mut blends), from, surface, area)
                    }
                    (Some(_), _) => over_graded(sky, (&mut blends, is_soft), from, surface, area),
                    (None, false) => draw(Sharp::new(blends), from, surface, area),
                    (None, true) => draw(
                        Soft {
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
