//! Chooses the way to draw some lines.

use multiplane::{Paint, Rect};

use super::blends::{BlendCache, Naming};
use super::brush::{Sharp, Soft};
use super::ground::{self, Ground};
use super::smooth::Smooth;
use crate::compose::ink::Ink;
use crate::keep::runs::line_length;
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
        mut lines: &'l [u32],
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
            .with::<F, _>(Ink::of(self.paint), naming, |blends| {
                match self.ground.under(area).filter(|_| shift.is_none()) {
                    Some(Ground::Flat(..)) if !is_soft => {
                        return ground::over_flat(lines, skipped, blends, surface, area);
                    }
                    Some(_) => {
                        return ground::over_graded(
                            lines,
                            skipped,
                            (blends, is_soft),
                            surface,
                            area,
                        );
                    }
                    None => {}
                }
                for (y, pixels) in (area.top..).zip(surface.spans(area)) {
                    let end = [area.right, y];
                    lines = if let Some(shift) = shift {
                        let (lower, soft) =
                            (&lines[line_length(lines, 1)..], is_soft.then_some(end));
                        Smooth {
                            blends,
                            shift,
                            soft,
                        }
                        .line([lines, lower], skipped, pixels);
                        lower
                    } else if is_soft {
                        Soft { blends, end }.line(lines, skipped, pixels)
                    } else {
                        Sharp::new(blends).line(lines, skipped, pixels)
                    };
                }
                lines
            })
    }
}
