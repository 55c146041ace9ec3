//! The questions that `src/shot.ts` asks about a frame.

use multiplane::{Error, LayerShot, PlacedStamp, Shot};

use crate::js::{Result, Value};
use crate::json::Json;

/// Each stamp becomes text and then an object, so the limit is lower than Rust's own.
const MAX_STAMPS: usize = 100_000;

pub(crate) fn answer(shot: &Shot<'_>, arguments: Value) -> Result<Json> {
    let question = arguments.get("question").text()?;
    if question == "paletteColor" {
        return Ok(shot.color(&arguments.get("slot").text()?).into());
    }
    let layer = shot.layer(&arguments.get("layer").text()?)?;
    // JavaScript's points on the screen are in CSS pixels.
    let pixel_ratio = arguments.get("pixelRatio").number()?;
    Ok(match question.as_str() {
        "color" => layer.color().into(),
        "toScreen" => {
            let point = layer.to_screen(finite_point(arguments)?);
            point.map(|along| along / pixel_ratio).into()
        }
        "toWorld" => {
            let point = finite_point(arguments)?.map(|along| along * pixel_ratio);
            layer.to_world(point).into()
        }
        "visibleArea" => layer.visible_area().into(),
        "skyline" => layer.skyline(arguments.get("x").number()?).into(),
        "roofline" => layer.roofline(arguments.get("x").number()?).into(),
        "stamps" => {
            let [start, end] = arguments.get("area").named("a corner").pair()?;
            stamps(&layer, [start.point()?, end.point()?])?
        }
        _ => unreachable!("shot.ts asks only these"),
    })
}

fn finite_point(arguments: Value) -> Result<[f64; 2]> {
    match arguments.get("point").named("a point").point()? {
        point if point.iter().all(|along| along.is_finite()) => Ok(point),
        _ => Err(Error::invalid("a point", "be two finite numbers").into()),
    }
}

fn stamps(layer: &LayerShot<'_>, area: [[f64; 2]; 2]) -> Result<Json> {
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
