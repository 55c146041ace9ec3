//! Which stamps a tile holds. Stored worlds depend on every roll here.

use crate::{Fixed, Painter, Pose, Presence, Rect, Roll, StampLayer, Tile, TileDice, Tiles};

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
    Presence,
}

/// A layer's numbers at one zoom, in integers, so that nothing for each stamp needs a float.
pub(super) struct Placement<'a> {
    layer: &'a StampLayer<'a>,
    mean_count: u64,
    seed: i32,
    presence: Presence<'a>,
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
    row: i64,
    dice: TileDice,
    index: u32,
}

impl<'a> Placement<'a> {
    pub(super) fn new<'p>(layer: &'a StampLayer<'a>, painter: &mut Painter<'p>) -> Self
    where
        'p: 'a,
    {
        let sides = layer.size_scale.map(|scale| {
            let scale = scale * painter.sheet().zoom();
            layer
                .family
                .size()
                .map(|size| Fixed::from_f64(size * scale).to_bits())
        });
        let turned = layer.rotate && layer.rows().next().is_none();
        Self {
            layer,
            mean_count: (layer.stamps_per_tile() * f64::from(1 << Roll::BITS)) as u64,
            seed: painter.sheet().seed(layer.seed),
            presence: painter.take_presence(),
            sides,
            turned,
            reach: painter.stamp_reach(Fixed::from_bits(sides[1][1]), turned),
        }
    }

    /// Calls `visit` for each stamp of `tiles` whose centre lies in the columns of `near`, with the
    /// centre's x. A line of stamps gives the `row` whose rolls it takes.
    #[inline(always)]
    pub(super) fn visit(
        &self,
        tiles: Tiles,
        row: Option<i64>,
        near: Rect,
        mut visit: impl FnMut(&Candidate<'_>, Fixed),
    ) {
        let mean_count = tiles.mean(self.mean_count);
        for tile in tiles {
            let row = row.unwrap_or(tile.index()[1]);
            let dice = TileDice::new(tile.index()[0], row, self.seed);
            for index in 0..dice.count(mean_count) {
                let candidate = Candidate {
                    placement: self,
                    tile: &tile,
                    row,
                    dice,
                    index,
                };
                let x = tile.x(candidate.roll(For::X));
                if (near.left..near.right).contains(&x.floor())
                    && self.presence.keeps(x, || candidate.roll(For::Presence))
                {
                    visit(&candidate, x);
                }
            }
        }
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
        let tiles = sheet.tiles(self.layer.tile_size, near);
        self.visit(tiles, None, near, |candidate, x| {
            let mut y = candidate.tile.y(candidate.roll(For::Y));
            if !(near.top..near.bottom).contains(&y.floor()) {
                return;
            }
            let side = candidate.side();
            let reach = painter.stamp_reach(side, self.turned);
            if let Some(band) = band {
                let Some(fitted) = band.fit(y, reach) else {
                    return;
                };
                y = fitted;
            }
            if painter
                .area()
                .grow(reach, reach)
                .contains(x.floor(), y.floor())
            {
                let pose = candidate.pose([x, y], side);
                painter.stamp_with_id(candidate.variant(), pose, candidate.id());
            }
        });
    }
}

impl Candidate<'_> {
    fn roll(&self, purpose: For) -> Roll {
        self.dice.item_roll(self.index, purpose as u32)
    }

    /// The tile's column and row and the stamp's number in it, in 32, 22 and 10 bits.
    pub(super) fn id(&self) -> u64 {
        let low = (self.row as u32) << 10 | self.index;
        u64::from(self.tile.index()[0] as u32) << 32 | u64::from(low)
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
