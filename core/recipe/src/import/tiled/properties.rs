//! The custom properties that engines and their users keep a layer's motion in.

use multiplane::{Blend, Filter, Slot};

use super::tree::Node;
use crate::decode::blend;

/// The names of a speed, in lower case and with no marks. Each may have an `x` or a `y` at either end.
const SPEEDS: &str = "parallax parallaxfactor parallaxratio parallaxspeed parallaxscale ratio factor \
                      scroll scrollfactor scrollratio scrollrate scrollscale scrollspeed speed motionscale";
const REPEATS: &str = "repeat loop wrap tile tiled";
const DRIFTS: &str = "drift autoscroll";
/// A larger speed is in pixels a second, or in something else.
const FASTEST: f64 = 4.0;

#[derive(Default)]
pub(super) struct Properties {
    pub(super) parallax: [Option<f64>; 2],
    pub(super) repeats: [Option<bool>; 2],
    pub(super) drift: [Option<f64>; 2],
    pub(super) z: Option<f64>,
    pub(super) slot: Option<Slot>,
    pub(super) filter: Option<Filter>,
    pub(super) blend: Option<Blend>,
    pub(super) extends: [bool; 2],
    pub(super) design_height: Option<u32>,
    /// The names of those that were not understood.
    pub(super) unknown: Vec<String>,
}

impl Properties {
    pub(super) fn of(node: Node<'_>) -> Self {
        let mut all = Self::default();
        for (name, value) in node.properties() {
            let plain = name
                .to_lowercase()
                .replace(|letter: char| !letter.is_alphanumeric(), "");
            // A group passes on nothing but its speed.
            let applies = node.text("type") != Some("group") || axis_of(&plain, SPEEDS).is_some();
            if !applies || all.read(&plain, &value.trim().to_lowercase()).is_none() {
                all.unknown.push(name.to_owned());
            }
        }
        all
    }

    fn read(&mut self, name: &str, value: &str) -> Option<()> {
        if let Some(axis) = axis_of(name, SPEEDS) {
            let speeds = numbers(value).filter(|pair| pair.iter().all(|it| it.abs() <= FASTEST))?;
            set(&mut self.parallax, axis, speeds);
        } else if let Some(axis) = axis_of(name, DRIFTS) {
            set(&mut self.drift, axis, numbers(value)?);
        } else if let Some(axis) = axis_of(name, REPEATS) {
            let repeats = match value {
                "repeat" | "both" | "xy" => [true; 2],
                // With no axis, a plain yes means sideways.
                "true" | "1" | "yes" => [true, axis.is_some()],
                "repeat-x" | "x" | "horizontal" => [true, false],
                "repeat-y" | "y" | "vertical" => [false, true],
                "no-repeat" | "none" | "false" | "0" | "no" => [false; 2],
                _ => return None,
            };
            set(&mut self.repeats, axis, repeats);
        } else {
            match name {
                "z" | "zindex" | "zorder" => self.z = Some(numbers(value)?[0]),
                "slot" => self.slot = Some(value.parse().ok()?),
                "filter" => self.filter = Some(value.parse().ok()?),
                "blend" | "blendmode" | "composite" => self.blend = Some(blend(value)?),
                "designheight" => {
                    self.design_height =
                        Some(value.parse().ok().filter(|it| (1..=16_384).contains(it))?)
                }
                "extend" => {
                    self.extends =
                        ["top", "bottom"].map(|edge| value.contains(edge) || value == "both")
                }
                _ => return None,
            }
        }
        Some(())
    }
}

/// Whether a name is one of these, and the one axis that it is for.
fn axis_of(name: &str, names: &str) -> Option<Option<usize>> {
    names.split_whitespace().find_map(|known| {
        match name
            .strip_prefix(known)
            .or_else(|| name.strip_suffix(known))?
        {
            "" => Some(None),
            "x" | "h" => Some(Some(0)),
            "y" | "v" => Some(Some(1)),
            _ => None,
        }
    })
}

/// A property for one axis outranks one for both.
fn set<T: Copy>(pair: &mut [Option<T>; 2], axis: Option<usize>, values: [T; 2]) {
    match axis {
        Some(axis) => pair[axis] = Some(values[axis]),
        None => *pair = [0, 1].map(|axis| pair[axis].or(Some(values[axis]))),
    }
}

/// One number for both axes, or two in any dress, such as `0.5,0` or `json:{"x":0.5,"y":0}`.
fn numbers(text: &str) -> Option<[f64; 2]> {
    let runs = text.split(|letter: char| !letter.is_ascii_digit() && !"-.".contains(letter));
    let numbers = runs
        .filter(|run| !run.is_empty())
        .map(|run| run.parse().ok());
    match numbers.collect::<Option<Vec<f64>>>()?[..] {
        [both] if !text.ends_with('%') => Some([both; 2]),
        [x, y] => Some([x, y]),
        _ => None,
    }
}
