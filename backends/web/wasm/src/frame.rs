//! A request for a frame. This is the only code that reads the keys of `Frame` in `src/frame.ts`.

use std::ops::Bound;

use multiplane::{
    Adjustment, Biome, Canvas2d, Color, Error, Motion, Palette, Parallax, Part, Shot, Slot, Tint,
    View,
};

use crate::js::{Result, Value};

/// Calls `then` with the shot that a `FrameRequest` asks for.
#[inline(never)]
pub(crate) fn with_shot(
    backdrop: &Parallax<'_>,
    arguments: Value,
    then: &mut dyn FnMut(&Shot<'_>) -> Result<()>,
) -> Result<()> {
    let frame = arguments.get("frame");
    let mut shot = backdrop.shot(&view(arguments, backdrop.active_biome())?);

    let overlays = (frame.get("palettes")).optional(|list| list.list(overlay))?;
    let overlays: Vec<(Vec<_>, _)> = (overlays.iter().flatten())
        .map(|(colors, amount)| {
            let colors = colors.iter().map(|(slot, color)| (slot.as_str(), *color));
            (colors.collect(), *amount)
        })
        .collect();
    for (colors, amount) in &overlays {
        shot = shot.with_palette(Palette::new(colors), *amount)?;
    }

    let owned = (frame.get("adjustments")).optional(|list| list.list(OwnedAdjustment::read))?;
    let mut adjustments = Vec::new();
    for adjustment in owned.iter().flatten() {
        adjustments.push(adjustment.borrow()?);
    }
    then(&shot.with_adjustments(&adjustments)?)
}

fn view(arguments: Value, biome: Option<&Biome<'_>>) -> Result<View> {
    let (size, frame) = (arguments.get("size"), arguments.get("frame"));
    let followed = arguments.get("followed").given();
    let pose = followed.unwrap_or(frame);
    let number = |object: Value, key| object.get(key).optional(Value::number);
    let point = |key| pose.get(key).optional(Value::point);
    let pixel_ratio = arguments.get("pixelRatio").number()?;
    let [right, down] = point("shake")?.unwrap_or_default();
    let motion = match frame.get("motion").optional(Value::text)?.as_deref() {
        None | Some("snapped") => Motion::Snapped,
        Some("smooth") => Motion::Smooth,
        Some(_) => return Err(Error::invalid("motion", "be snapped or smooth").into()),
    };
    // `play` gives its clock beside the frame, which is the game's own object.
    let time = number(frame, "time")?.or(number(arguments, "clock")?);
    let view = View::new(size.get("width").whole()?, size.get("height").whole()?)?
        .with_shake(right * pixel_ratio, down * pixel_ratio)?
        .with_rotation(number(pose, "rotation")?.unwrap_or_default())?
        .with_time(time.unwrap_or_default())?
        .with_seed(seed(number(frame, "seed")?.unwrap_or_default())?)
        .with_motion(motion);

    // The pixels in one of the game's units.
    let unit = pixel_ratio * number(pose, "baseZoom")?.unwrap_or(1.0);
    let fits = arguments.get("fits").given().is_some() && frame.get("zoom").given().is_none();
    let fitted = biome.filter(|biome| fits && biome.design_height().is_some());
    let fitted = fitted.map(|biome| biome.fitted_scale(view.height()));
    let view = match (number(frame, "scale")?, number(frame, "designHeight")?) {
        (None, None) => view.with_scale(fitted.unwrap_or(unit))?,
        (Some(scale), None) => view.with_scale(scale * unit)?,
        (None, Some(units)) => view.with_design_height(units)?,
        _ => {
            return Err(frame
                .named("a frame")
                .wrong("have scale or designHeight, not both"));
        }
    };

    let mut camera = point("camera")?.unwrap_or_default();
    let mut zoom = number(pose, "zoom")?.unwrap_or(1.0);
    if followed.is_some() {
        // At any scale, a layer whose parallax is 1 must move as the engine's sprites do.
        camera = camera.map(|along| along * unit / view.scale());
        let limits = view.zoom_limits();
        zoom = zoom.max(*limits.start()).min(*limits.end());
    }
    Ok(view.with_zoom(zoom)?.with_camera(camera[0], camera[1])?)
}

/// Any 32 bits, written signed or unsigned.
pub(crate) fn seed(number: f64) -> Result<i32> {
    Error::check("seed", number, i32::MIN.into()..=u32::MAX.into())?;
    match number.fract() == 0.0 {
        true => Ok(number as i64 as i32),
        false => Err(Error::invalid("seed", "be a whole number").into()),
    }
}

/// Colours by palette slot, and how much of them shows.
fn overlay(overlay: Value) -> Result<(Vec<(String, Color)>, f64)> {
    let colors = overlay.get("colors").entries()?.list(|entry| {
        let [slot, color] = entry.pair()?;
        Ok((slot.text()?, color.named("a colour").parse()?))
    })?;
    let amount = overlay.get("amount").optional(Value::number)?;
    Ok((colors, amount.unwrap_or(1.0)))
}

/// A [`Part`] that owns its text.
pub(crate) enum OwnedPart {
    Layer(String),
    Slot(Slot),
}

impl OwnedPart {
    fn read(part: Value) -> Result<Self> {
        Ok(match part.get("layer").given() {
            Some(id) => Self::Layer(id.text()?),
            None => Self::Slot(part.get("slot").named("layer or slot").parse()?),
        })
    }

    fn borrow(&self) -> Part<'_> {
        match self {
            Self::Layer(id) => Part::Layer(id),
            Self::Slot(slot) => Part::Slot(*slot),
        }
    }
}

/// The text that an [`Adjustment`] borrows, and the object that has its numbers.
struct OwnedAdjustment {
    part: OwnedPart,
    tint: Option<String>,
    object: Value,
}

impl OwnedAdjustment {
    fn read(object: Value) -> Result<Self> {
        let tint = object.get("tint").optional(Value::text)?;
        let part = OwnedPart::read(object)?;
        Ok(Self { part, tint, object })
    }

    fn borrow(&self) -> Result<Adjustment<'_>> {
        let number = |key| self.object.get(key).optional(Value::number);
        let offset = self.object.get("offset").optional(Value::point)?;
        let adjustment = Adjustment::new(self.part.borrow())
            .with_opacity(number("opacity")?.unwrap_or(1.0))
            .with_offset(offset.unwrap_or_default());
        let adjustment = match self.tint.as_deref() {
            Some(tint) if tint.starts_with('#') => adjustment.with_tint(Tint::Color(tint.parse()?)),
            Some(slot) => adjustment.with_tint(Tint::Named(slot)),
            None => adjustment,
        };
        Ok(number("time")?.map_or(adjustment, |time| adjustment.with_time(time)))
    }
}

/// Which of a frame's layers are drawn.
pub(crate) enum Selection {
    Slots(Vec<Slot>),
    Range(Bound<OwnedPart>, Bound<OwnedPart>),
}

impl Selection {
    pub(crate) const fn is_all(&self) -> bool {
        matches!(self, Self::Range(Bound::Unbounded, Bound::Unbounded))
    }

    pub(crate) fn read(frame: Value) -> Result<Self> {
        let after = frame.get("after").optional(OwnedPart::read)?;
        let through = frame.get("through").optional(OwnedPart::read)?;
        Ok(match frame.get("slots").given() {
            Some(_) if after.is_some() || through.is_some() => {
                return Err(frame
                    .named("a frame")
                    .wrong("have slots or a range, not both"));
            }
            Some(slots) => Self::Slots(slots.list(|slot| slot.named("a slot").parse())?),
            None => Self::Range(
                after.map_or(Bound::Unbounded, Bound::Excluded),
                through.map_or(Bound::Unbounded, Bound::Included),
            ),
        })
    }

    pub(crate) fn draw(
        &self,
        shot: &Shot<'_>,
        canvas: &mut dyn Canvas2d,
    ) -> std::result::Result<(), Error> {
        match self {
            Self::Slots(slots) => shot.draw_slots(canvas, slots),
            Self::Range(start, end) => {
                let [start, end] = [start, end].map(|it| it.as_ref().map(OwnedPart::borrow));
                shot.draw_range(canvas, (start, end))
            }
        }
    }
}
