//! How each type that a builder takes is written in a recipe.

use multiplane::limits::{MAX_NOISE_SCALE, MIN_NOISE_SCALE};
use multiplane::{
    Anchor, Blend, Clump, Color, Edge, Family, Filter, Fit, Layer, Repeat, RidgeLayer, Slot, Tier,
    Tint, families,
};

use super::keys::{Describe, Keys, Value, keys};
use super::table::{Item, NOT_A_COUNT};
use super::{Result, Scope};
use crate::rust::{Built, ToRust};
use crate::suggest::suggest;

/// A value that is read from one key.
pub(super) trait Field<'a>: Sized {
    fn read(item: &Item<'_>, scope: &Scope<'a>) -> Result<Self>;
}

/// What a builder takes, with the Rust that makes it.
pub(super) trait Argument<'a>: Sized {
    fn built(item: &Item<'_>, scope: &Scope<'a>) -> Result<Built<Self>>;
}

impl<'a, T: Field<'a> + ToRust> Argument<'a> for T {
    fn built(item: &Item<'_>, scope: &Scope<'a>) -> Result<Built<Self>> {
        let value = T::read(item, scope)?;
        let rust = value.to_rust();
        Ok(Built::new(value, rust))
    }
}

impl<'a> Argument<'a> for &'a RidgeLayer<'a> {
    fn built(item: &Item<'_>, scope: &Scope<'a>) -> Result<Built<Self>> {
        let (key, name) = (item.key, item.name()?);
        let ids = scope.ridges.iter().map(|ridge| ridge.value.plane().id());
        let Some(found) = ids.clone().position(|id| id == name) else {
            let hint = suggest(name, ids);
            let message = format!("`{key}`: no layer of kind `ridge` is called `{name}`; {hint}");
            return Err(item.remark(message));
        };
        let Built { value, rust } = &scope.ridges[found];
        Ok(Built::new(*value, rust.clone()))
    }
}

macro_rules! describe {
    ($($type:ty => $value:expr,)*) => {$(
        impl Describe for $type {
            fn describe() -> Value {
                $value
            }
        }
    )*};
}

describe! {
    bool => Value::Flag,
    f64 => Value::Number,
    [f64; 2] => Value::Numbers(2),
    i32 => Value::Whole,
    u32 => Value::Whole,
    usize => Value::Whole,
    Tint<'_> => Value::Text("tint"),
    Anchor => Value::Choice(Self::ALL.map(Self::name).into()),
    Blend => Value::Choice(Self::ALL.iter().map(|blend| blend.name()).collect()),
    Edge => Value::Choice(vec!["top", "bottom", "both"]),
    Filter => Value::Choice(Self::ALL.map(Self::name).into()),
    Fit => Value::Choice(Self::ALL.map(Self::name).into()),
    Repeat => Value::Choice(Self::ALL.map(Self::name).into()),
    Slot => Value::Choice(Self::ALL.map(Self::name).into()),
    Tier => Value::Choice(Self::ALL.map(Self::name).into()),
}

keys! {
    Clump as "clump" {
        /// About how wide a grove or a clearing is
        size, required(), range(MIN_NOISE_SCALE, MAX_NOISE_SCALE);
        /// At 1, about a third of the ground is bare, and a third is twice as dense
        strength, required(), range(0, 1);
    }
}

impl Field<'_> for Clump {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        let rule = "be a table such as { size = 600, strength = 0.8 }";
        let table = item.table().ok_or_else(|| item.must(rule))?;
        table.allow("a clump", Self::NAMES)?;
        let number = |key| table.require(key)?.number();
        Ok(Self::new(number("size")?, number("strength")?))
    }
}

impl Field<'_> for bool {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        item.flag()
    }
}

impl Field<'_> for f64 {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        item.number()
    }
}

impl Field<'_> for [f64; 2] {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        let may_be_one_number = matches!(item.key, "parallax" | "scale" | "feather");
        match item.elements() {
            None if may_be_one_number => Ok([item.number()?; 2]),
            _ => item.pair(),
        }
    }
}

/// Points, as in a presence.
impl<'a> Field<'a> for &'a [[f64; 2]] {
    fn read(item: &Item<'_>, scope: &Scope<'a>) -> Result<Self> {
        let rule = "be a list of [x, share] points, such as [[0, 1], [2000, 0]]";
        let point = |point: &Item<'_>| match point.elements() {
            Some(numbers) if numbers.len() == 2 => point.pair(),
            _ => Err(point.must(rule)),
        };
        let points = item.elements().ok_or_else(|| item.must(rule))?;
        let points: Vec<_> = points.iter().map(point).collect::<Result<_>>()?;
        Ok(scope.arena.alloc_slice_copy(&points))
    }
}

/// A count.
impl Field<'_> for u32 {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        let number = item.number()?;
        let count = Some(number as Self).filter(|&count| f64::from(count) == number);
        Ok(count.unwrap_or(NOT_A_COUNT))
    }
}

/// An index.
impl Field<'_> for usize {
    fn read(item: &Item<'_>, scope: &Scope<'_>) -> Result<Self> {
        u32::read(item, scope).map(|index| index as Self)
    }
}

/// A seed.
impl Field<'_> for i32 {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        seed(item)
    }
}

/// Any 32 bits, written signed or unsigned.
pub(super) fn seed(item: &Item<'_>) -> Result<i32> {
    let (number, least, most) = (item.number()?, i32::MIN, u32::MAX);
    if number.fract() != 0.0 || !(least.into()..=most.into()).contains(&number) {
        return Err(item.must(format!("be a whole number from {least} to {most}")));
    }
    Ok(number as i64 as i32)
}

impl Field<'_> for Slot {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        item.choice(Self::ALL.map(|slot| (slot.name(), slot)))
    }
}

impl Field<'_> for Tier {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        item.choice(Self::ALL.map(|tier| (tier.name(), tier)))
    }
}

impl Field<'_> for Anchor {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        item.choice(Self::ALL.map(|anchor| (anchor.name(), anchor)))
    }
}

impl Field<'_> for Blend {
    fn read(item: &Item<'_>, _: &Scope<'_>) -> Result<Self> {
        // An operator such as `source-out` is no typo, so it gets the whole list and not a guess.
        let name = item.name()?;
        let is_operator = matches!(name, "source-in" | "source-out" | "source-atop");
        match name.parse::<Self>() {
            Err(error) if is_operator => Err(item.remark(error)),
            _ => item.choice(Self::ALL.iter().map(|&blend| (blend.name(), blend))),
        }
    }
}

/// The recipe's own families come first, and so shadow the built-in ones.
impl<'a> Field<'a> for &'a Family<'a> {
    fn read(item: &Item<'_>, scope: &Scope<'a>) -> Result<Self> {
        let known = scope.families.iter().chain(families::ALL);
        item.choice(known.map(|&family| (family.id(), family)))
    }
}

impl<'a> Field<'a> for Tint<'a> {
    fn read(item: &Item<'_>, scope: &Scope<'a>) -> Result<Self> {
        let Some(name) = item.text() else {
            return Err(item.must("be a palette slot's name or a colour, in quotes"));
        };
        if name.starts_with('#') {
            return color(item).map(Tint::Color);
        }
        let slots = scope.palette.slots().iter().map(|&(slot, _)| slot);
        let found = slots.clone().find(|&slot| slot == name);
        found.map(Tint::Named).ok_or_else(|| {
            let hint = match format!("#{name}").parse::<Color>() {
                Ok(_) => format!("did you mean the colour `#{name}`?"),
                Err(_) if slots.len() == 0 => "add it to [palette], or write #rrggbb".to_owned(),
                Err(_) => suggest(name, slots),
            };
            let key = item.key;
            item.remark(format!("`{key}`: the palette has no slot `{name}`; {hint}"))
        })
    }
}

pub(super) fn color(item: &Item<'_>) -> Result<Color> {
    let color = item.text().and_then(|text| text.parse().ok());
    color.ok_or_else(|| {
        item.must(r##"be a colour written "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa""##)
    })
}
