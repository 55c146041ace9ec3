//! One frame, as `src/frame.ts` packs it, and questions about it.

use std::ops::Bound;

use multiplane::{
    Adjustment, Canvas2d, Color, Error, LayerShot, Motion, Palette, Parallax, Part, PlacedStamp,
    Shot, Slot, Tint, View,
};

use crate::json::Json;
use crate::request::Request;

/// Each stamp becomes text and then an object, so there can be fewer than Rust would visit.
const MAX_STAMPS: usize = 100_000;

pub(crate) struct Frame<'r> {
    view: View,
    adjustments: Vec<Adjustment<'r>>,
    palettes: Vec<(Vec<(&'r str, Color)>, f64)>,
}

impl<'r> Frame<'r> {
    pub(crate) fn read(request: &mut Request<'r>) -> Result<Self, Error> {
        let slot = |request: &mut Request<'r>| Ok((request.text(), request.parse()?));
        Ok(Self {
            view: view(request)?,
            adjustments: request.list(adjustment)?,
            palettes: request.list(|request| Ok((request.list(slot)?, request.number())))?,
        })
    }

    pub(crate) fn shot<'s>(&'s self, backdrop: &'s Parallax<'s>) -> Result<Shot<'s>, Error> {
        let mut shot = backdrop.shot(&self.view);
        for (slots, amount) in &self.palettes {
            shot = shot.with_palette(Palette::new(slots), *amount)?;
        }
        shot.with_adjustments(&self.adjustments)
    }
}

fn view(request: &mut Request<'_>) -> Result<View, Error> {
    let view = View::new(request.whole("width")?, request.whole("height")?)?
        .with_camera(request.number(), request.number())?
        .with_zoom(request.number())?
        .with_shake(request.number(), request.number())?
        .with_rotation(request.number())?
        .with_time(request.number())?
        .with_seed(seed(request.number())?)
        .with_motion(match request.text() {
            "snapped" => Motion::Snapped,
            "smooth" => Motion::Smooth,
            _ => return Err(Error::invalid("motion", "be snapped or smooth")),
        });
    let scale = request.number();
    match request.optional(Request::number) {
        Some(units) => view.with_design_height(units),
        None => view.with_scale(scale),
    }
}

/// Any 32 bits, written signed or unsigned.
fn seed(number: f64) -> Result<i32, Error> {
    Error::check("seed", number, i32::MIN.into()..=u32::MAX.into())?;
    match number.fract() == 0.0 {
        true => Ok(number as i64 as i32),
        false => Err(Error::invalid("seed", "be a whole number")),
    }
}

fn part<'r>(request: &mut Request<'r>) -> Result<Part<'r>, Error> {
    Ok(match request.flag() {
        true => Part::Layer(request.text()),
        false => Part::Slot(request.parse()?),
    })
}

fn adjustment<'r>(request: &mut Request<'r>) -> Result<Adjustment<'r>, Error> {
    let adjustment = Adjustment::new(part(request)?)
        .with_opacity(request.number())
        .with_offset(request.point());
    let adjustment = match request.optional(Request::text) {
        Some(tint) if tint.starts_with('#') => adjustment.with_tint(Tint::Color(tint.parse()?)),
        Some(slot) => adjustment.with_tint(Tint::Named(slot)),
        None => adjustment,
    };
    let time = request.optional(Request::number);
    Ok(time.map_or(adjustment, |time| adjustment.with_time(time)))
}

/// Which of a frame's layers are drawn.
pub(crate) enum Selection<'r> {
    Slots(Vec<Slot>),
    Range(Bound<Part<'r>>, Bound<Part<'r>>),
}

impl<'r> Selection<'r> {
    pub(crate) fn read(request: &mut Request<'r>) -> Result<Self, Error> {
        if request.flag() {
            return Ok(Self::Slots(request.list(Request::parse)?));
        }
        let after = request.optional(part).transpose()?;
        let through = request.optional(part).transpose()?;
        Ok(Self::Range(
            after.map_or(Bound::Unbounded, Bound::Excluded),
            through.map_or(Bound::Unbounded, Bound::Included),
        ))
    }

    pub(crate) fn draw(&self, shot: &Shot<'_>, canvas: &mut dyn Canvas2d) -> Result<(), Error> {
        match self {
            Self::Slots(slots) => shot.draw_slots(canvas, slots),
            Self::Range(start, end) => shot.draw_range(canvas, (*start, *end)),
        }
    }
}

pub(crate) fn query(shot: &Shot<'_>, request: &mut Request<'_>) -> Result<Json, Error> {
    let (question, name) = (request.text(), request.text());
    if question == "paletteColor" {
        return Ok(shot.color(name).into());
    }
    let layer = shot.layer(name)?;
    Ok(match question {
        "color" => layer.color().into(),
        "toScreen" => layer.to_screen(finite_point(request)?).into(),
        "toWorld" => layer.to_world(finite_point(request)?).into(),
        "visibleArea" => layer.visible_area().into(),
        "skyline" => layer.skyline(request.number()).into(),
        "roofline" => layer.roofline(request.number()).into(),
        "stamps" => stamps(&layer, [request.point(), request.point()])?,
        _ => unreachable!("shot.ts asks only these"),
    })
}

fn finite_point(request: &mut Request<'_>) -> Result<[f64; 2], Error> {
    Some(request.point())
        .filter(|point| point.iter().all(|along| along.is_finite()))
        .ok_or_else(|| Error::invalid("a point", "be two finite numbers"))
}

fn stamps(layer: &LayerShot<'_>, area: [[f64; 2]; 2]) -> Result<Json, Error> {
    let (mut found, mut count) = (Vec::new(), 0.0);
    layer.stamps(area, |stamp| {
        count += 1.0;
        if found.len() < MAX_STAMPS {
            found.push(stamp);
        }
    })?;
    Error::check("the number of stamps", count, 0.0..=MAX_STAMPS as f64)?;
    Ok(Json::list(found.into_iter().map(|stamp: PlacedStamp| {
        Json::object([
            ("id", stamp.id.to_string().into()),
            ("variant", stamp.variant.into()),
            ("frame", stamp.frame.into()),
            ("center", stamp.center.into()),
            ("side", stamp.side.into()),
            ("rotation", stamp.turn.to_radians().to_degrees().into()),
            ("flip", stamp.flip.into()),
        ])
    })))
}
