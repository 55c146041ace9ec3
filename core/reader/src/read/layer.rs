//! `[[layer]]` tables. The keys of each kind are listed once, beside the builders that they call.

use multiplane::{
    Biome, DustStreaksLayer, FbmLayer, FineGrainLayer, ImageLayer, LandmarkLayer, Layer, Plane,
    RidgeLayer, Slot, StampLayer, StarsLayer, Tint,
};

use super::field::{Argument, Field};
use super::table::Table;
use super::{Result, Scope, color, style};
use crate::rust::{Built, ToRust, indent};

type BuiltLayer<'a> = Built<&'a dyn Layer>;

struct Kind {
    name: &'static str,
    keys: &'static [&'static str],
    build: for<'a> fn(Built<Plane<'a>>, &Table<'_>, &Scope<'a>) -> Result<BuiltLayer<'a>>,
}

/// A kind's own type, which a table of that kind is read as.
trait FromTable<'a>: Sized {
    fn read(plane: Built<Plane<'a>>, table: &Table<'_>, scope: &Scope<'a>) -> Result<Built<Self>>;
}

/// Calls the builder of each key that the table has. The builder's signature picks the [`Field`].
macro_rules! apply {
    ($built:ident, $table:ident, $scope:ident, $type:ident { $($key:ident => $method:ident,)* }) => {$(
        if let Some(item) = $table.get(stringify!($key)) {
            let argument = Argument::built(item, $scope)?;
            $built = $built.with_built(stringify!($method), $type::$method, argument);
        }
    )*};
}

/// Each entry is `name => Type(required keys, as `new` takes them) { optional key => builder }`. After
/// `and` come the keys that a function of their own reads.
macro_rules! kinds {
    ($($name:literal => $type:ident($($required:ident),*) { $($key:ident => $method:ident,)* }
        $(and { $($other:ident => $reader:expr,)* })?)*) => {
        const KINDS: &[Kind] = &[$(Kind {
            name: $name,
            keys: &[$(stringify!($required),)* $(stringify!($key),)* $($(stringify!($other),)*)?],
            build: |plane, table, scope| {
                let layer: Built<$type<'_>> = FromTable::read(plane, table, scope)?;
                Ok(Built::new(scope.arena.alloc(layer.value), layer.rust))
            },
        }),*];

        $(impl<'a> FromTable<'a> for $type<'a> {
            fn read(plane: Built<Plane<'a>>, table: &Table<'_>, scope: &Scope<'a>) -> Result<Built<Self>> {
                $(let $required = Field::read(table.require(stringify!($required))?, scope)?;)*
                let layer = $type::new(plane.value $(, $required)*);
                let arguments = [plane.rust $(, ToRust::to_rust(&$required))*].join(",\n");
                let rust = format!("{}::new(\n    {},\n)", stringify!($type), indent(&arguments));
                let mut layer = Built::new(layer, rust);
                apply!(layer, table, scope, $type { $($key => $method,)* });
                $($(if let Some(item) = table.get(stringify!($other)) {
                    layer = $reader(layer, item, scope)?;
                })*)?
                Ok(layer)
            }
        })*
    };
}

macro_rules! plane {
    ($($key:ident => $method:ident,)*) => {
        const PLANE_KEYS: &[&str] = &["id", "kind", "slot", "parallax", "tint", "wave", "reflection", $(stringify!($key),)* "allow"];

        fn plane<'a>(table: &Table<'_>, scope: &Scope<'a>) -> Result<Built<Plane<'a>>> {
            let mut plane = required_plane(table, scope)?;
            apply!(plane, table, scope, Plane { $($key => $method,)* });
            if let Some(item) = table.get("wave") {
                plane = plane.with_built("with_wave", Plane::with_wave, style::wave(item)?.borrowed(scope.arena));
            }
            if let Some(item) = table.get("reflection") {
                let water = style::reflection(item)?.borrowed(scope.arena);
                plane = plane.with_built("with_reflection", Plane::with_reflection, water);
            }
            Ok(plane)
        }
    };
}

plane! {
    depth => with_depth,
    opacity => with_opacity,
    composite => with_composite,
    offset => with_offset,
    drift => with_drift,
    zoom_influence => with_zoom_influence,
    band => with_band,
    min_tier => with_min_tier,
    limit_x => with_limit_x,
    limit_y => with_limit_y,
    anchor => with_anchor,
    presence => with_presence,
    gradient => with_gradient,
    rim => with_rim,
}

kinds! {
    "stamp" => StampLayer(family, tile_size, density) {
        blur_px => with_blur,
        size_scale => with_size_scale,
        rotate => with_rotate,
        mirror => with_mirror,
        ground => with_ground,
        ceiling => with_ceiling,
        stand_on => with_stand_on,
        lean => with_lean,
        foot => with_foot,
        clump => with_clump,
        spacing => with_spacing,
        snap => with_snap,
        seed => with_seed,
        filter => with_filter,
        ground_tint => with_ground_tint,
    } and {
        haze => color::haze(StampLayer::with_haze),
    }
    "stars" => StarsLayer() {
        tile_size => with_tile_size,
        density => with_density,
        size => with_size,
        brightness => with_brightness,
        glow => with_glow,
        glint => with_glint,
        twinkle => with_twinkle,
        twinkle_speed => with_twinkle_speed,
        clump => with_clump,
        feather => with_feather,
        seed => with_seed,
    }
    "fbm" => FbmLayer() {
        scale => with_scale,
        angle => with_angle,
        octaves => with_octaves,
        gain => with_gain,
        warp => with_warp,
        coverage => with_coverage,
        softness => with_softness,
        contrast => with_contrast,
        feather => with_feather,
        seed => with_seed,
    }
    "dust_streaks" => DustStreaksLayer() {
        tile_size => with_tile_size,
        density => with_density,
        length => with_length,
        width => with_width,
        angle => with_angle,
        brightness => with_brightness,
        feather => with_feather,
        seed => with_seed,
    }
    "fine_grain" => FineGrainLayer() {
        size => with_size,
        coverage => with_coverage,
        strength => with_strength,
        feather => with_feather,
        seed => with_seed,
    }
    "ridge" => RidgeLayer() {
        ground => with_ground,
        ceiling => with_ceiling,
        height => with_height,
        wavelength => with_wavelength,
        octaves => with_octaves,
        roughness => with_roughness,
        sharpness => with_sharpness,
        blur_px => with_blur,
        seed => with_seed,
    }
    "landmark" => LandmarkLayer(family) {
        position => with_position,
        size => with_size,
        variant => with_variant,
        blur_px => with_blur,
        angle => with_angle,
        mirror => with_mirror,
        stand_on => with_stand_on,
        lean => with_lean,
        foot => with_foot,
        filter => with_filter,
    } and {
        haze => color::haze(LandmarkLayer::with_haze),
    }
    "image" => ImageLayer(file) {
        position => with_position,
        scale => with_scale,
        repeat => with_repeat,
        gap => with_gap,
        mirror => with_mirror,
        extend => with_extend,
        filter => with_filter,
        fps => with_fps,
    } and {
        frames => color::packed,
        haze => color::haze(ImageLayer::with_haze),
    }
}

pub(super) fn read<'a>(table: &Table<'_>, scope: &Scope<'a>) -> Result<BuiltLayer<'a>> {
    let kind = kind(table)?;
    let owner = format!("a layer of kind `{}`", kind.name);
    table.allow(&owner, &[PLANE_KEYS, kind.keys].concat())?;
    let layer = (kind.build)(plane(table, scope)?, table, scope)?;

    check(layer.value, table, scope, [0.0; 2])?;
    Ok(layer)
}

/// Checks a layer alone, or with the ridge that it stands on, in a world of this `wrap`.
pub(super) fn check(
    layer: &dyn Layer,
    table: &Table<'_>,
    scope: &Scope<'_>,
    wrap: [f64; 2],
) -> Result<()> {
    let mut layers = vec![layer];
    if let Some(item) = table.get("stand_on") {
        layers.push(<&RidgeLayer<'_>>::built(item, scope)?.value);
    }
    let alone = Biome::new("layer", &layers).with_palette(scope.palette);
    (alone.with_wrap(wrap).validate()).map_err(|error| table.blame(&error))
}

/// The recipe's ridges, if anything stands on one. They are read first, since they may be drawn last.
pub(super) fn ridges<'a>(
    tables: &[Table<'_>],
    scope: &Scope<'a>,
) -> Result<Vec<Built<&'a RidgeLayer<'a>>>> {
    let is_needed = tables.iter().any(|table| table.get("stand_on").is_some());
    let mut ridges = Vec::new();
    for table in tables {
        if is_needed && kind(table)?.name == "ridge" {
            read(table, scope)?;
            let ridge =
                <RidgeLayer<'_> as FromTable<'_>>::read(plane(table, scope)?, table, scope)?;
            ridges.push(ridge.borrowed(scope.arena));
        }
    }
    Ok(ridges)
}

fn kind(table: &Table<'_>) -> Result<&'static Kind> {
    let Some(item) = table.get("kind") else {
        // The key may be there, but misspelt.
        let keys = KINDS.iter().flat_map(|kind| kind.keys).chain(PLANE_KEYS);
        table.allow("a layer", &keys.copied().collect::<Vec<_>>())?;
        let names: Vec<_> = KINDS.iter().map(|kind| kind.name).collect();
        let message = format!("this layer needs a `kind`: {}", names.join(", "));
        return Err(table.remark("kind", message));
    };
    item.choice(KINDS.iter().map(|kind| (kind.name, kind)))
}

fn required_plane<'a>(table: &Table<'_>, scope: &Scope<'a>) -> Result<Built<Plane<'a>>> {
    let id = &*scope.arena.alloc_str(table.require("id")?.name()?);
    let slot = Slot::read(table.require("slot")?, scope)?;
    let tint = match (table.get("gradient"), table.get("tint")) {
        (Some(_), Some(tint)) => {
            return Err(tint.about_key("a layer has a `tint` or a `gradient`, not both"));
        }
        (Some(_), None) => Tint::NONE,
        (None, None) if color::is_color(table, scope)? => Tint::NONE,
        (None, _) => Tint::read(table.require("tint")?, scope)?,
    };
    let [x, y] = match (table.get("parallax"), table.get("stand_on")) {
        (None, Some(_)) => [0.0; 2],
        _ => <[f64; 2]>::read(table.require("parallax")?, scope)?,
    };
    let arguments = [id.to_rust(), slot.to_rust(), x.to_rust(), tint.to_rust()];
    let rust = format!("Plane::new({})", arguments.join(", "));
    let plane = Built::new(Plane::new(id, slot, x, tint), rust);
    if x == y {
        return Ok(plane);
    }
    Ok(plane.with("with_parallax", Plane::with_parallax, [x, y]))
}
