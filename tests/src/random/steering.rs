//! Random adjustments, overlaid palettes and cuts.

use multiplane::limits::{MAX_COORDINATE, MAX_TIME};
use multiplane::{Adjustment, Biome, Canvas2d, Palette, Parallax, Part, Slot, View};

use super::biome::{palette, tint};
use super::{Arena, Dice};

/// How a game steers its frames. By default it does not.
#[derive(Clone, Debug, Default)]
pub(super) struct Steering<'a> {
    adjustments: Vec<Adjustment<'a>>,
    overlay: Option<(Palette<'a>, f64)>,
    /// Where the frame is drawn in two calls.
    cut: Option<Part<'a>>,
}

impl<'a> Steering<'a> {
    pub(super) fn new(dice: &mut Dice<'_>, arena: &'a Arena, biomes: [&'a Biome<'a>; 2]) -> Self {
        let part = |dice: &mut Dice<'_>| {
            let layers = dice.pick(&biomes).layers();
            let parts = [
                Part::Slot(dice.pick(&Slot::ALL)),
                Part::Layer(dice.pick(layers).plane().id()),
            ];
            dice.pick(&parts)
        };
        let count = dice.int(0..=3);
        let adjustments = (0..count).map(|_| {
            let it = Adjustment::new(part(dice));
            let it = dice.maybe(2, it, |it, dice| it.with_opacity(dice.share()));
            let it = dice.maybe(2, it, |it, dice| it.with_tint(tint(dice)));
            let it = dice.maybe(2, it, |it, dice| it.with_time(dice.signed(2.0, MAX_TIME)));
            dice.maybe(2, it, |it, dice| {
                it.with_offset([(); 2].map(|()| dice.signed(30.0, MAX_COORDINATE)))
            })
        });
        Self {
            adjustments: adjustments.collect(),
            overlay: dice.one_in(3).then(|| (palette(dice, arena), dice.share())),
            cut: dice.one_in(2).then(|| part(dice)),
        }
    }

    pub(super) fn draw(&self, backdrop: &Parallax<'_>, canvas: &mut dyn Canvas2d, view: &View) {
        if self.adjustments.is_empty() && self.overlay.is_none() && self.cut.is_none() {
            return backdrop.draw(canvas, view).unwrap();
        }
        // What names a biome that is not in use is left out.
        let suits = |it: &Adjustment<'_>| backdrop.shot(view).with_adjustments(&[*it]).is_ok();
        let adjustments: Vec<_> = self.adjustments.iter().copied().filter(suits).collect();
        let (palette, amount) = self.overlay.unwrap_or_default();
        let shot = backdrop.shot(view).with_palette(palette, amount).unwrap();
        let shot = shot.with_adjustments(&adjustments).unwrap();
        match self.cut.filter(|&cut| suits(&Adjustment::new(cut))) {
            Some(cut) => shot
                .draw_range(canvas, ..cut)
                .and(shot.draw_range(canvas, cut..)),
            None => shot.draw(canvas),
        }
        .unwrap();
    }
}
