//! Which stamps a tile holds. Stored worlds depend on every roll here.

use crate::kinds::parts::Groves;
use crate::{Fixed, Painter, Pose, Presence, Rect, Roll, StampLayer, Tile, TileDice, Tiles};

/// The number of each of a stamp's rolls.
#[derive(Clone, Copy)]
pub(super) enum RollFor {
    X,
    Y,
    Variant,
    Size,
    Scale,
    Turn,
    FlipX,
    FlipY,
    Presence,
    Grove,
    Phase,
    Rank,
    Follow,
    PresenceY,
}

/// A layer's numbers at one zoom, in integers, so that nothing for each stamp needs a float.
#[derive(Clone, Copy)]
pub(super) struct Placement<'a> {
    pub(super) layer: &'a StampLayer<'a>,
    pub(super) tile_size: f64,
    pub(super) mean_count: u64,
    seed: i32,
    presence: [Presence<'a>; 2],
    groves: Option<&'a Groves>,
    sides: Sides,
    pub(super) turned: bool,
    /// The farthest that any stamp reaches from its centre, in pixels.
    pub(super) reach: i32,
}

/// The side at the lowest and highest size roll, for the lowest and highest scale roll.
#[derive(Clone, Copy)]
pub(super) struct Sides([[i32; 2]; 2]);

/// One stamp of one tile. Each roll is made only when it is asked for.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    placement: &'a Placement<'a>,
    pub(super) tile: [i64; 2],
    pub(super) dice: TileDice,
    pub(super) index: u32,
    /// Set where its neighbour had a say in it.
    pub(super) variant: Option<usize>,
}

/// Is given a stamp, its tile and the x of its centre.
pub(super) type Visitor<'a> = &'a mut dyn FnMut(&Candidate<'_>, &Tile, Fixed);

impl Sides {
    #[inline(always)]
    pub(super) fn new(layer: &StampLayer<'_>, unit: f64, round: impl Fn(f64) -> i32) -> Self {
        Self(layer.size_scale.map(|scale| {
            let scale = scale * unit;
            layer.family.size().map(|size| round(size * scale))
        }))
    }

    pub(super) const fn largest(&self) -> i32 {
        self.0[1][1]
    }

    pub(super) fn of(&self, stamp: &Candidate<'_>) -> i32 {
        let size = stamp.roll(RollFor::Size);
        let [low, high] = self.0.map(|[min, max]| size.between(min, max));
        stamp.roll(RollFor::Scale).between(low, high)
    }
}

impl<'a> Placement<'a> {
    pub(super) fn new<'p>(layer: &'a StampLayer<'a>, painter: &mut Painter<'p>) -> Self
    where
        'p: 'a,
    {
        let in_pixels = |side| Fixed::from_f64(side).to_bits();
        let sides = Sides::new(layer, painter.sheet().zoom(), in_pixels);
        let (turned, (tile_size, per_tile)) = (layer.turns(), layer.tiling());
        let largest = Fixed::from_bits(sides.largest());
        Self {
            layer,
            tile_size,
            mean_count: (per_tile * f64::from(1 << Roll::BITS)) as u64,
            seed: painter.sheet().seed(layer.seed),
            presence: [painter.take_presence(), painter.take_presence_y()],
            groves: None,
            sides,
            turned,
            reach: painter.stamp_reach(largest, turned || layer.stance.leans()),
        }
    }

    /// Calls `visit` for each stamp of `tiles` whose centre lies in the columns of `near`. A line of
    /// stamps gives the `row` whose rolls it takes.
    pub(super) fn visit(&self, tiles: Tiles, row: Option<i64>, near: Rect, visit: Visitor<'_>) {
        let (groves, among_groves);
        let mut placement = self;
        if let Some(clump) = &self.layer.clump {
            groves = clump.over(self.tile_size, &tiles, self.seed, row.is_some());
            among_groves = Placement {
                groves: Some(&groves),
                ..*self
            };
            placement = &among_groves;
        }
        if let Some(spacing) = &self.layer.spacing {
            return (spacing.ops.visit)(placement, tiles, row, near, visit);
        }
        let mean_count = tiles.mean(self.mean_count);
        for tile in tiles {
            let [column, own_row] = tile.index();
            let mut candidate = Candidate::first(placement, [column, row.unwrap_or(own_row)]);
            for index in 0..candidate.dice.count(mean_count) {
                candidate.index = index;
                let along = candidate.roll(RollFor::X);
                let x = tile.x(along);
                if (near.left..near.right).contains(&x.floor())
                    && candidate.is_in_a_grove(along)
                    && candidate.is_present(x)
                {
                    visit(&candidate, &tile, x);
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
        let tiles = sheet.tiles(self.tile_size, near);
        self.visit(tiles, None, near, &mut |candidate, tile, x| {
            let mut y = tile.y(candidate.roll(RollFor::Y));
            if !(near.top..near.bottom).contains(&y.floor()) || !candidate.is_present_at_y(y) {
                return;
            }
            let side = candidate.side();
            let reach = painter.stamp_reach(side, self.turned);
            if let Some(band) = band {
                let mut reach = Fixed::from_int(reach);
                if let Some(spacing) = &self.layer.spacing {
                    reach = reach.min((spacing.ops.reach)(self.layer, side));
                }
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
                candidate.stamp(painter, candidate.variant(), pose);
            }
        });
    }
}

impl<'a> Candidate<'a> {
    #[inline(always)]
    pub(super) const fn first(placement: &'a Placement<'a>, tile: [i64; 2]) -> Self {
        Self {
            placement,
            tile,
            dice: TileDice::new(tile[0], tile[1], placement.seed),
            index: 0,
            variant: None,
        }
    }

    pub(super) const fn sibling(&self, index: u32) -> Self {
        Self { index, ..*self }
    }

    pub(super) fn roll(&self, purpose: RollFor) -> Roll {
        self.dice.item_roll(self.index, purpose as u32)
    }

    /// Whether any clump keeps it, when it is this far `along` its tile.
    #[inline(always)]
    pub(super) fn is_in_a_grove(&self, along: Roll) -> bool {
        let rolls = || [along, self.roll(RollFor::Y), self.roll(RollFor::Grove)];
        (self.placement.groves).is_none_or(|groves| groves.keeps(self.tile, rolls()))
    }

    #[inline(always)]
    pub(super) fn is_present(&self, x: Fixed) -> bool {
        self.placement.presence[0].keeps(x, || self.roll(RollFor::Presence))
    }

    #[inline(always)]
    pub(super) fn is_present_at_y(&self, y: Fixed) -> bool {
        self.placement.presence[1].keeps(y, || self.roll(RollFor::PresenceY))
    }

    /// The tile's column and row and the stamp's number in it, in 32, 21 and 11 bits.
    fn id(&self) -> u64 {
        let low = (self.tile[1] as u32) << 11 | self.index;
        u64::from(self.tile[0] as u32) << 32 | u64::from(low)
    }

    pub(super) fn variant(&self) -> usize {
        let family = self.placement.layer.family;
        (self.variant).unwrap_or_else(|| family.pick(self.roll(RollFor::Variant)))
    }

    pub(super) fn side(&self) -> Fixed {
        Fixed::from_bits(self.placement.sides.of(self))
    }

    pub(super) fn stamp(&self, painter: &mut Painter<'_>, variant: usize, pose: Pose) {
        let family = self.placement.layer.family;
        painter.play(
            family,
            variant,
            || self.roll(RollFor::Phase),
            pose,
            self.id(),
        );
    }

    pub(super) fn pose(&self, mut center: [Fixed; 2], side: Fixed) -> Pose {
        if self.placement.layer.snap {
            // Stamps are culled by the pixel that holds their centre, and this stays in it.
            center = center.map(|along| Fixed::from_int(along.floor()));
        }
        let pose = Pose::new(center, side);
        let flip = |purpose| self.roll(purpose).is_low();
        if self.placement.turned {
            pose.turned(self.roll(RollFor::Turn).to_turn())
                .flipped(flip(RollFor::FlipX), flip(RollFor::FlipY))
        } else {
            pose.flipped(self.placement.layer.mirror && flip(RollFor::FlipX), false)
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
    fn fit(self, y: Fixed, reach: Fixed) -> Option<Fixed> {
        let push = |gap: Fixed| (reach - Fixed::from_bits(gap.to_bits() / 2)).max(Fixed::ZERO);
        (self.top..self.bottom)
            .contains(&y)
            .then(|| y + push(y - self.top) - push(self.bottom - y))
    }
}
