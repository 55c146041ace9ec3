//! One frame, as a game steers it.

use core::ops::{Bound, RangeBounds};

use super::range::Cut;
use crate::color::Share;
use crate::limits::{MAX_COORDINATE, MAX_OVERLAID_PALETTES};
use crate::plan::{Placed, Steer, Steering};
use crate::scene::{LoadedBiome, SkyGradient};
use crate::{
    Adjustment, Canvas2d, Color, Error, ErrorKind, Fixed, LayerShot, Mask, Name, Palette, Parallax,
    Part, Plane, Slot, Tint, View,
};

/// A system under one view, with whatever the game changes for this frame alone. It draws, and
/// answers questions about what it would draw. Made by [`Parallax::shot`].
///
/// It only borrows, so making one costs nothing, and two views of one system can differ.
///
/// ```
/// use multiplane::{Adjustment, Canvas2d, Color, Error, Palette, Parallax, Part, View};
///
/// fn frame(backdrop: &Parallax, canvas: &mut dyn Canvas2d, view: &View, flash: f64) -> Result<(), Error> {
///     let adjustments = [Adjustment::layer("fbm_mist").with_opacity(0.5)];
///     let lightning = [("sky", Color::hex(0xe8ecff))];
///     let shot = backdrop
///         .shot(view)
///         .with_palette(Palette::new(&lightning), flash)?
///         .with_adjustments(&adjustments)?;
///
///     let (hills, cut) = (shot.layer("hills")?, Part::Layer("hills"));
///     shot.draw_range(canvas, ..=cut)?;
///     if let Some(y) = hills.skyline(300.0) {
///         let [x, y] = hills.to_screen([300.0, y]);
///         // The game draws a rider here, on the hills and behind all that is nearer.
///     }
///     shot.draw_after(canvas, cut)
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Shot<'a> {
    system: &'a Parallax<'a>,
    view: View,
    adjustments: &'a [Adjustment<'a>],
    /// Not a vector, whose destructor would keep the system borrowed to the end of the block.
    palettes: [Option<(Palette<'a>, Share)>; MAX_OVERLAID_PALETTES],
}

impl Parallax<'_> {
    /// One frame under `view`, to adjust, recolour, draw in parts or ask questions of.
    pub const fn shot(&self, view: &View) -> Shot<'_> {
        Shot {
            system: self,
            view: *view,
            adjustments: &[],
            palettes: [None; MAX_OVERLAID_PALETTES],
        }
    }
}

impl<'a> Shot<'a> {
    /// Sets the adjustments, in place of any that it had.
    ///
    /// # Errors
    /// If a number is out of range, or no biome in use has a layer or a palette slot that is named.
    pub fn with_adjustments(self, adjustments: &'a [Adjustment<'a>]) -> Result<Self, Error> {
        for adjustment in adjustments {
            let checked = adjustment.validate().and_then(|()| match adjustment.tint {
                Some(Tint::Named(slot)) if self.color(slot).is_none() => {
                    Err(ErrorKind::UnknownTint(Name::new(slot)).into())
                }
                _ => Ok(()),
            });
            match adjustment.part {
                Part::Layer(id) => self
                    .find(id)
                    .and(checked.map_err(|error| error.in_layer(id)))?,
                Part::Slot(_) => checked?,
            }
        }
        Ok(Self {
            adjustments,
            ..self
        })
    }

    /// Lays a palette over the colours so far, by an `amount` from 0 to 1. The slots that it lacks
    /// stay as they are, so it may be a whole time of day or a few slots for a flash.
    ///
    /// # Errors
    /// If the amount is out of range, or there would be more than [`MAX_OVERLAID_PALETTES`].
    pub fn with_palette(mut self, palette: Palette<'a>, amount: f64) -> Result<Self, Error> {
        Error::check("the palette's amount", amount, 0.0..=1.0)?;
        let (count, most) = (
            self.palettes.iter().flatten().count() + 1,
            MAX_OVERLAID_PALETTES,
        );
        Error::check(
            "the number of overlaid palettes",
            count as f64,
            0.0..=most as f64,
        )?;
        self.palettes[count - 1] = Some((palette, Share::new(amount)));
        Ok(self)
    }

    /// The view.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// The colour that a palette slot has on this frame, to light sprites by. In a crossfade it is a
    /// mix of both biomes'. `None` if no biome in use or overlaid palette has the slot.
    pub fn color(&self, slot: &str) -> Option<Color> {
        let own = self
            .system
            .in_use()
            .iter()
            .filter_map(|biome| self.own_color(biome, slot));
        let mixed = own.reduce(|from, to| from.lerp(to, self.system.fade));
        self.overlaid(slot, mixed)
    }

    /// A layer to ask questions of, whether or not the tier draws it. In a crossfade it is the
    /// active biome's, if both have one.
    ///
    /// # Errors
    /// If no biome in use has a layer with this id.
    pub fn layer(&self, id: &str) -> Result<LayerShot<'a>, Error> {
        let (biome, index) = self.find(id)?;
        let steering = self.steering(biome, index);
        let mut placed = Placed::new(biome, index, &self.system.store, &self.view, &steering);
        placed.settle(&biome.layers[index], &self.view, &steering);
        Ok(LayerShot::new(placed, self.view, steering.color))
    }

    /// Visits each mask that a stamp can use at this zoom, wherever the camera goes, so that a GPU can be
    /// sent them before they show. A mask that layers share comes once for each.
    pub fn masks(&self, visit: &mut dyn FnMut(&Mask<'_>)) {
        for biome in self.system.in_use() {
            for index in biome.order.iter().map(|&index| index.into()) {
                let layer = biome.layer(index);
                let atlas = biome.atlas(index, &self.system.store);
                let Some((atlas, artwork)) = atlas.zip(layer.artwork()) else {
                    continue;
                };
                let zoom = layer.plane().movement.zoom(&self.view);
                let side = Fixed::from_f64(artwork.largest() * zoom);
                for atlas in [atlas].into_iter().chain(atlas.halo()) {
                    atlas.masks_up_to(side).for_each(|mask| visit(&mask));
                }
            }
        }
    }

    /// As [`Parallax::draw`].
    pub fn draw(&self, canvas: &mut dyn Canvas2d) -> Result<(), Error> {
        self.draw_slots(canvas, &Slot::ALL)
    }

    /// As [`Parallax::draw_slot`].
    pub fn draw_slot(&self, canvas: &mut dyn Canvas2d, slot: Slot) -> Result<(), Error> {
        self.draw_slots(canvas, &[slot])
    }

    /// As [`Parallax::draw_slots`].
    pub fn draw_slots(&self, canvas: &mut dyn Canvas2d, slots: &[Slot]) -> Result<(), Error> {
        let cuts = [Cut::FIRST, Cut::LAST];
        self.system.emit(
            canvas,
            slots,
            &self.view,
            Some(&ShotRange { shot: self, cuts }),
        )
    }

    /// Draws a range of layers and slots, so that the game can put its own things between any two
    /// layers. The sky is the start of [`Slot::Back`].
    ///
    /// In a crossfade, a biome that lacks a layer that is named is cut at that layer's slot and
    /// depth, and among equal depths by parallax.
    ///
    /// # Errors
    /// If no biome in use has a layer that is named, or as for [`Parallax::draw_slot`].
    pub fn draw_range<'p>(
        &self,
        canvas: &mut dyn Canvas2d,
        range: impl RangeBounds<Part<'p>>,
    ) -> Result<(), Error> {
        let cut = |bound: Bound<&Part<'p>>, is_end, open| match bound {
            Bound::Included(&part) => self.cut(part, is_end),
            Bound::Excluded(&part) => self.cut(part, !is_end),
            Bound::Unbounded => Ok(open),
        };
        let cuts = [
            cut(range.start_bound(), false, Cut::FIRST)?,
            cut(range.end_bound(), true, Cut::LAST)?,
        ];
        self.system.emit(
            canvas,
            &Slot::ALL,
            &self.view,
            Some(&ShotRange { shot: self, cuts }),
        )
    }

    /// Draws what `..=part` leaves, for which Rust's ranges have no syntax.
    ///
    /// # Errors
    /// As for [`draw_range`](Self::draw_range).
    pub fn draw_after(&self, canvas: &mut dyn Canvas2d, part: Part<'_>) -> Result<(), Error> {
        self.draw_range(canvas, (Bound::Excluded(part), Bound::Unbounded))
    }

    fn cut<'p>(&self, part: Part<'p>, is_after: bool) -> Result<Cut<'p>, Error> {
        let (slot, layer) = match part {
            Part::Slot(slot) => (slot, None),
            Part::Layer(id) => {
                let (biome, index) = self.find(id)?;
                let plane = biome.layer(index).plane();
                (
                    plane.slot(),
                    Some((id, plane.depth(), plane.parallax()[0].abs())),
                )
            }
        };
        Ok(Cut {
            slot,
            layer,
            is_after,
        })
    }

    fn find(&self, id: &str) -> Result<(&'a LoadedBiome<'a>, usize), Error> {
        let biomes = self.system.in_use();
        let mut by_showing = self.system.active().into_iter().chain(biomes);
        let found = by_showing.find_map(|biome| Some((biome, biome.position(id)?)));
        found.ok_or_else(|| {
            let layers = biomes.iter().flat_map(|biome| biome.biome().layers());
            Error::unknown_layer(id, layers.map(|layer| layer.plane().id()))
        })
    }

    /// A slot's colour in one biome, under the system's palette.
    fn own_color(&self, biome: &LoadedBiome<'_>, slot: &str) -> Option<Color> {
        let biome = biome.biome();
        biome.palette().get(slot)?;
        Some(self.system.lighting.on(biome)(Tint::Named(slot)))
    }

    fn overlaid(&self, slot: &str, under: Option<Color>) -> Option<Color> {
        self.palettes
            .iter()
            .flatten()
            .fold(under, |under, &(palette, amount)| {
                let over = palette.get(slot);
                over.map(|over| under.unwrap_or(over).lerp(over, amount))
                    .or(under)
            })
    }

    fn resolve(&self, biome: &LoadedBiome<'_>, tint: Tint<'_>) -> Color {
        match tint {
            Tint::Color(color) => color,
            Tint::Named(slot) => match self.own_color(biome, slot) {
                None => self.color(slot),
                own_color => self.overlaid(slot, own_color),
            }
            .unwrap_or_default(),
        }
    }

    /// Moves a layer by what moves its ridge. Its own clock then only plays its frames.
    fn carry(&self, steering: &mut Steering, plane: &Plane<'_>, ridge: &Plane<'_>) {
        let (mut offset, mut time) = (steering.offset.unwrap_or_default(), self.view.time());
        for adjustment in self.adjustments.iter().filter(|it| it.part.holds(ridge)) {
            time = adjustment.time.unwrap_or(time);
            if !adjustment.part.holds(plane) {
                let sum = |axis: usize| offset[axis] + adjustment.offset[axis];
                offset = [0, 1].map(|axis| sum(axis).clamp(-MAX_COORDINATE, MAX_COORDINATE));
            }
        }
        let drifted = ridge.drift().map(|speed| speed * (time - steering.time));
        steering.offset = Some([offset[0] + drifted[0], offset[1] + drifted[1]]);
    }

    fn steering(&self, biome: &LoadedBiome<'_>, index: usize) -> Steering {
        let plane = biome.layer(index).plane();
        let mut steering = Steering::none(biome, index, &self.view);
        let (mut opacity, mut tint) = (1.0, None);
        for adjustment in self.adjustments.iter().filter(|it| it.part.holds(plane)) {
            let so_far = steering.offset.unwrap_or_default();
            let sum = |axis: usize| so_far[axis] + adjustment.offset[axis];
            steering.offset =
                Some([0, 1].map(|axis| sum(axis).clamp(-MAX_COORDINATE, MAX_COORDINATE)));
            steering.time = adjustment.time.unwrap_or(steering.time);
            opacity *= adjustment.opacity;
            tint = adjustment.tint.or(tint);
        }
        steering.is_tinted = tint.is_some();
        if let Some(carrier) = biome.layer(index).carrier() {
            self.carry(&mut steering, plane, carrier.layer.plane());
        }
        if opacity < 1.0 || tint.is_some() || self.palettes[0].is_some() {
            let color = self.resolve(biome, tint.unwrap_or(plane.tint()));
            steering.color = color.faded(Share::new(plane.opacity() * opacity));
        }
        steering
    }
}

/// What one call draws of a shot.
struct ShotRange<'a> {
    shot: &'a Shot<'a>,
    cuts: [Cut<'a>; 2],
}

impl Steer for ShotRange<'_> {
    fn sky(&self, biome: &LoadedBiome<'_>) -> SkyGradient {
        let [start, end] = self.cuts;
        let is_drawn = !start.follows_sky() && end.follows_sky();
        let sky = biome.biome().sky().filter(|_| is_drawn);
        SkyGradient::new(sky, |tint| self.shot.resolve(biome, tint))
    }

    fn color(&self, biome: &LoadedBiome<'_>, tint: Tint<'_>) -> Color {
        self.shot.resolve(biome, tint)
    }

    fn includes(&self, biome: &LoadedBiome<'_>, index: usize) -> bool {
        let [start, end] = self.cuts;
        !start.follows(biome, index) && end.follows(biome, index)
    }

    fn steering(&self, biome: &LoadedBiome<'_>, index: usize) -> Steering {
        self.shot.steering(biome, index)
    }
}
