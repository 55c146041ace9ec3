//! Which stamps a tile holds. Stored worlds depend on every roll here.

use crate::{Fixed, Painter, Pose, Rect, Roll, StampLayer, Tile, TileDice};

/// The number of each of a stamp's rolls.
#[derive(Clone, Copy)]
enum For {
    X,
    Y,
    Variant,
    Size,
    Scale,
    Turn,
    FlipX,
    FlipY,
}

/// A layer's numbers at one zoom, in integers, so that nothing for each stamp needs a float.
pub(super) struct Placement<'a> {
    layer: &'a StampLayer<'a>,
    mean_count: u64,
    /// The side at the lowest and highest size roll, for the lowest and highest scale roll.
    sides: [[i32; 2]; 2],
    turned: bool,
    /// The farthest that any stamp reaches from its centre, in pixels.
    pub(super) reach: i32,
}

/// One stamp of one tile. Each roll is made only when it is asked for.
pub(super) struct Candidate<'a> {
    placement: &'a Placement<'a>,
    tile: &'a Tile,
    dice: TileDice,
    index: u32,
}

impl<'a> Placement<'a> {
    pub(super) fn new(layer: &'a StampLayer<'a>, painter: &Painter<'_>) -> Self {
        let sides = layer.size_scale.map(|scale| {
            let scale = scale * painter.sheet().zoom();
            layer
                .family
                .size()
                .map(|size| Fixed::from_f64(size * scale).to_bits())
        });
        let turned = layer.rotate && layer.horizons().next().is_none();
        Self {
            layer,
            mean_count: (layer.stamps_per_tile() * f64::from(1 << Roll::BITS)) as u64,
            sides,
            turned,
            reach: painter.stamp_reach(Fixed::from_bits(sides[1][1]), turned),
        }
    }

    /// The stamps of `tile`, by the rolls of the tile in its column and in `row`.
    pub(super) fn candidates<'t>(
        &'t self,
        tile: &'t Tile,
        row: i64,
    ) -> impl Iterator<Item = Candidate<'t>> {
        let dice = TileDice::new(tile.index()[0], row, self.layer.seed);
        (0..dice.count(self.mean_count)).map(move |index| Candidate {
            placement: self,
            tile,
            dice,
            index,
        })
    }

    /// Draws the stamps of every tile that can reach the painter's area.
    pub(super) fn scatter(&self, painter: &mut Painter<'_>) {
        let sheet = painter.sheet();
        let band = self
            .layer
            .plane
            .band()
            .map(|band| Band::new(band.map(|y| sheet.buffer_y(y))));
        // Fitting a stamp into a band moves it by up to its reach.
        let reach_y = if band.is_some() {
            2 * self.reach
        } else {
            self.reach
        };
        let near = painter.area().grow(self.reach, reach_y);
        for tile in sheet.tiles(self.layer.tile_size, near) {
            for candidate in self.candidates(&tile, tile.index()[1]) {
                let Some(x) = candidate.x_within(near) else {
                    continue;
                };
                let mut y = tile.y(candidate.roll(For::Y));
                if !(near.top..near.bottom).contains(&y.floor()) {
                    continue;
                }
                let side = candidate.side();
                let reach = painter.stamp_reach(side, self.turned);
                if let Some(band) = band {
                    let Some(fitted) = band.fit(y, reach) else {
                        continue;
                    };
                    y = fitted;
                }
                if painter
                    .area()
                    .grow(reach, reach)
                    .contains(x.floor(), y.floor())
                {
                    painter.stamp(candidate.variant(), candidate.pose([x, y], side));
                }
            }
        }
    }
}

impl Candidate<'_> {
    fn roll(&self, purpose: For) -> Roll {
        self.dice.item_roll(self.index, purpose as u32)
    }

    /// The centre's x, if it lies in the columns of `area`.
    pub(super) fn x_within(&self, area: Rect) -> Option<Fixed> {
        let x = self.tile.x(self.roll(For::X));
        (area.left..area.right).contains(&x.floor()).then_some(x)
    }

    pub(super) fn variant(&self) -> usize {
        self.roll(For::Variant)
            .below(self.placement.layer.family.variant_count() as u32) as usize
    }

    pub(super) fn side(&self) -> Fixed {
        let size = self.roll(For::Size);
        let [low, high] = self
            .placement
            .sides
            .map(|[min, max]| size.between(min, max));
        Fixed::from_bits(self.roll(For::Scale).between(low, high))
    }

    pub(super) fn pose(&self, center: [Fixed; 2], side: Fixed) -> Pose {
        let pose = Pose::new(center, side);
        let flip = |purpose| self.roll(purpose).is_low();
        if self.placement.turned {
            pose.turned(self.roll(For::Turn).to_turn())
                .flipped(flip(For::FlipX), flip(For::FlipY))
        } else {
            pose.flipped(self.placement.layer.mirror && flip(For::FlipX), false)
        }
    }
}

/// The rows that confine a layer.
#[derive(Clone, Copy)]
struct Band {
    top: Fixed,
    bottom: Fixed,
}

impl Band {
    fn new([top, bottom]: [Fixed; 2]) -> Self {
        Self { top, bottom }
    }

    /// Drops a centre that lies outside, and eases one near an edge inward so that its stamp is not
    /// cut. Centres within twice the reach of an edge are pressed into the inner half of that.
    fn fit(self, y: Fixed, reach: i32) -> Option<Fixed> {
        let reach = Fixed::from_int(reach);
        let push = |gap: Fixed| (reach - Fixed::from_bits(gap.to_bits() / 2)).max(Fixed::ZERO);
        (self.top..self.bottom)
            .contains(&y)
            .then(|| y + push(y - self.top) - push(self.bottom - y))
    }
}
