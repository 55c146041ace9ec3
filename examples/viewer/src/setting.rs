//! `--set ID.KEY=VALUE`.

use std::str::FromStr;

use multiplane::{Adjustment, Canvas2d, Color, Error, Parallax, Part, Shot, Tint, View};

use crate::flags::Point;

/// One adjustment of a layer or, if no layer has that id, of the slot with that name.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    id: String,
    change: Change,
}

#[derive(Clone, Debug)]
enum Change {
    Opacity(f64),
    Color(Color),
    PaletteSlot(String),
    Offset(Point),
    Time(f64),
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // From the right, since an id may hold any character.
        let split = || {
            let (name, value) = text.rsplit_once('=')?;
            Some((name.trim().rsplit_once('.')?, value.trim()))
        };
        let ((id, key), value) = split().ok_or("write ID.KEY=VALUE, such as fog.opacity=0.5")?;
        let number = || value.parse().map_err(|_| format!("{key} must be a number"));
        let change = match key {
            "opacity" => Change::Opacity(number()?),
            "time" => Change::Time(number()?),
            "offset" => Change::Offset(
                value
                    .parse()
                    .map_err(|advice| format!("offset: {advice}"))?,
            ),
            "tint" if value.starts_with('#') => {
                Change::Color(value.parse().map_err(|error| format!("tint: {error}"))?)
            }
            "tint" => Change::PaletteSlot(value.to_owned()),
            _ => return Err("the key must be opacity, tint, offset or time".to_owned()),
        };
        let id = id.to_owned();
        Ok(Self { id, change })
    }
}

impl Setting {
    fn adjustment(&self, shot: &Shot<'_>) -> Result<Adjustment<'_>, Error> {
        let slot = self
            .id
            .parse()
            .ok()
            .filter(|_| shot.layer(&self.id).is_err());
        let adjustment = Adjustment::new(slot.map_or(Part::Layer(&self.id), Part::Slot));
        let adjustment = match &self.change {
            Change::Opacity(opacity) => adjustment.with_opacity(*opacity),
            Change::Color(color) => adjustment.with_tint(Tint::Color(*color)),
            Change::PaletteSlot(name) => adjustment.with_tint(Tint::Named(name)),
            Change::Offset(Point(offset)) => adjustment.with_offset(*offset),
            Change::Time(seconds) => adjustment.with_time(*seconds),
        };
        shot.with_adjustments(&[adjustment])?;
        Ok(adjustment)
    }
}

/// Refuses a setting that does not suit the biome in use.
pub(crate) fn check(
    settings: &[Setting],
    backdrop: &Parallax<'_>,
    view: &View,
) -> Result<(), Error> {
    let shot = backdrop.shot(view);
    settings
        .iter()
        .try_for_each(|setting| setting.adjustment(&shot).map(drop))
}

/// Draws with those settings that suit the biome in use, which may no longer be the one checked.
pub(crate) fn draw(
    settings: &[Setting],
    backdrop: &Parallax<'_>,
    canvas: &mut dyn Canvas2d,
    view: &View,
) -> Result<(), Error> {
    let shot = backdrop.shot(view);
    let suited = settings
        .iter()
        .filter_map(|setting| setting.adjustment(&shot).ok());
    let adjustments: Vec<_> = suited.collect();
    shot.with_adjustments(&adjustments)?.draw(canvas)
}
