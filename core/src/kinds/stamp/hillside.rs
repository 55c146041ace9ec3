//! A row of stamps on a ridge.

use super::placement::Placement;
use crate::kinds::ridge::Footing;
use crate::linked::Linked;
use crate::{Carrier, Error, Extent, Fixed, Painter, Rect, RidgeLayer, StampLayer};

pub(super) struct RowOnRidgeOps {
    pub(super) carrier: for<'a> fn(&'a RidgeLayer<'a>) -> Carrier<'a>,
    pub(super) validate: fn(&StampLayer<'_>) -> Result<(), Error>,
    pub(super) extent: fn(&StampLayer<'_>, &RidgeLayer<'_>) -> Extent,
    pub(super) draw: fn(&Placement<'_>, &RidgeLayer<'_>, &mut Painter<'_>),
}

pub(super) const ON_RIDGE_OPS: Linked<RowOnRidgeOps> = Linked(&RowOnRidgeOps {
    carrier: |ridge| Carrier::new(ridge),
    validate,
    extent,
    draw,
});

fn validate(layer: &StampLayer<'_>) -> Result<(), Error> {
    if layer.horizon_ops.is_some() {
        let key = layer.ground.map_or("ceiling", |_| "ground");
        return Err(Error::invalid(key, "be left out with stand_on"));
    }
    layer.stance.validate()
}

fn extent(layer: &StampLayer<'_>, ridge: &RidgeLayer<'_>) -> Extent {
    let blur = layer.blur_px * layer.size_scale[1];
    layer.stance.extent(ridge, layer.largest(), blur, false)
}

fn draw(placement: &Placement<'_>, ridge: &RidgeLayer<'_>, painter: &mut Painter<'_>) {
    let (layer, sheet, area) = (placement.layer, painter.sheet(), painter.area());
    let near = Rect::new(area.left, 0, area.right, 1).grow(placement.reach, 0);
    let blur = layer.blur_px / layer.family.size()[1];
    let mut row = |painter: &mut Painter<'_>, footing: &Footing<'_>| {
        if !footing.is_near(area, placement.reach) {
            return;
        }
        let tiles = sheet.tiles(placement.tile_size, near).first_row();
        let row = Some(-i64::from(footing.hangs));
        placement.visit(tiles, row, near, &mut |candidate, _, x| {
            let (variant, side) = (candidate.variant(), candidate.side());
            let reach = painter.stamp_reach(side, layer.stance.leans());
            if (area.left - reach..area.right + reach).contains(&x.floor())
                && candidate.is_present_at_y(footing.line)
            {
                let pose = candidate.pose([x, Fixed::ZERO], side);
                let mut pose = footing.stand(painter, layer.family.first_shape(variant), pose);
                if layer.snap {
                    let y = pose.center[1];
                    let deeper = if footing.hangs { y.floor() } else { y.ceil() };
                    pose.center[1] = Fixed::from_int(deeper);
                }
                candidate.stamp(painter, variant, pose);
            }
        });
    };
    Footing::each((ridge, &layer.stance), blur, sheet, painter, &mut row);
}
