//! The kinds of layer, and the keys of each.

use multiplane::limits::*;
use multiplane::{
    DustStreaksLayer, Edge, FbmLayer, FillLayer, FineGrainLayer, Glow, ImageLayer, LandmarkLayer,
    Layer, Plane, RidgeLayer, StampLayer, StarsLayer,
};

use super::field::Field;
use super::keys::{Describe, Keys, Value, keys};
use super::style::Haze;
use super::table::Table;
use super::{Result, Scope, color, inks, plane};
use crate::rust::{Built, ToRust, indent};

pub(super) struct LayerKind {
    pub(super) name: &'static str,
    /// Those that it has besides the keys of every layer.
    pub(super) keys: &'static [&'static str],
    pub(super) read: for<'a> fn(&Table<'_>, &Scope<'a>) -> Result<Built<&'a dyn Layer>>,
}

/// A kind's own type, which a table of that kind is read as.
pub(super) trait FromTable<'a>: Sized {
    fn read(table: &Table<'_>, scope: &Scope<'a>) -> Result<Built<Self>>;
}

/// Each entry is `name => Type(the keys that its new takes) { every key, as for keys! }`. After it,
/// `then function;` reads the keys that depend on each other.
macro_rules! kinds {
    ($($name:literal => $type:ident($($required:ident),*) $keys:tt $(then $last:expr;)?)*) => {
        pub(super) const KINDS: &[LayerKind] = &[$(LayerKind {
            name: $name,
            keys: $type::NAMES,
            read: |table, scope| {
                let layer: Built<$type<'_>> = FromTable::read(table, scope)?;
                Ok(Built::new(scope.arena.alloc(layer.value), layer.rust))
            },
        }),*];

        pub(super) fn describe() -> Value {
            Value::Layer(Box::new(Plane::describe()), vec![$($type::describe()),*])
        }

        $(
            keys! { $type<'a> as $name $keys }

            impl<'a> FromTable<'a> for $type<'a> {
                fn read(table: &Table<'_>, scope: &Scope<'a>) -> Result<Built<Self>> {
                    let plane = plane::read(table, scope)?;
                    $(let $required = Field::read(table.require(stringify!($required))?, scope)?;)*
                    let layer = $type::new(plane.value $(, $required)*);
                    let arguments = [plane.rust $(, ToRust::to_rust(&$required))*].join(",\n");
                    let rust = format!("{}::new(\n    {},\n)", stringify!($type), indent(&arguments));
                    let layer = Self::apply(Built::new(layer, rust), table, scope)?;
                    $(let layer = $last(layer, table, scope)?;)?
                    Ok(layer)
                }
            }
        )*
    };
}

const HALF_THE_BAND: &str = "half of the band, up to 200";

kinds! {
    "stamp" => StampLayer(family, tile_size, density) {
        /// The [family's](#families) id
        family, is(Value::Text("family")), required();
        /// The side of the tiles that stamps are scattered in
        tile_size, required(), range(MIN_TILE_SIZE, MAX_TILE_SIZE);
        /// Multiplies the family's `base_density`. The product is at most 256
        density, required(), range(0, f64::MAX);
        /// Gaussian sigma for a stamp of the family's largest size, and at most that size. It scales with the stamp
        blur_px = 0 => with_blur, range(0, MAX_STAMP_SIZE);
        /// The range of a second roll that multiplies each stamp's size. The product is at most 8,192
        size_scale = [1, 1] => with_size_scale, range(0, f64::MAX);
        /// Any angle, and a flip on each axis. Otherwise upright
        rotate = true => with_rotate;
        /// Flips half of the upright stamps left to right
        mirror = false => with_mirror;
        /// Stands one upright row on this `y`, and fills everything below
        ground => with_ground, within(MAX_COORDINATE);
        /// Hangs one row upside down from this `y`, and fills everything above
        ceiling => with_ceiling, within(MAX_COORDINATE);
        /// A ridge's id: [stands one row on it](#landscapes), in place of `ground` and `ceiling`
        stand_on => with_stand_on, is(Value::Text("ridge"));
        /// How far a stamp tilts with the slope of the ridge that it stands on
        lean = 0 => with_lean, range(0, 1);
        /// `[left, right]`: the part of the box's bottom edge that stands on the ridge
        foot => with_foot, absent("its lowest part"), range(0, 100);
        /// `{ size, strength }`: [groves and clearings](#landscapes)
        clump => with_clump;
        /// [The least distance](#landscapes) between centres, as a share of the two stamps' mean side
        spacing = 0 => with_spacing, range(0, MAX_SPACING);
        /// Puts each centre on the corner of a pixel, so that art drawn on the pixel grid stays crisp at one bit.
        /// The box's side must be an even number of pixels
        snap = false => with_snap;
        /// Chooses the arrangement
        seed = 0 => with_seed, seed();
        /// `"smooth"`, or `"nearest"` for [pixel art](#pixel-art)
        filter = "smooth" => with_filter;
        /// What fills the ground and the ceiling of a family [in colour](#colour). Without it, nothing does
        ground_tint => with_ground_tint;
        /// `{ radius, ink, opacity }`: [a halo of light](#inks)
        glow, is(Glow::describe());
        /// `{ tint, amount }`: fades a family [in colour](#colour) toward a tint
        haze => { color::haze(Self::with_haze) }, is(Haze::describe());
    } then inks::apply(Self::with_ink_tints, Self::with_glow);
    "stars" => StarsLayer() {
        /// The side of a tile
        tile_size = 128 => with_tile_size, range(MIN_TILE_SIZE, MAX_TILE_SIZE);
        /// Stars in an average tile
        density = 8 => with_density, range(0, MAX_STAMPS_PER_TILE);
        /// Widths of the smallest and the largest
        size = [1.4, 3.6] => with_size, range(0, MAX_STAR_SIZE);
        /// Brightness of the smallest and the largest
        brightness = [0.3, 1] => with_brightness, range(0, 1);
        /// Strength of the halos
        glow = 0.5 => with_glow, range(0, 1);
        /// Strength of the rays
        glint = 0.5 => with_glint, range(0, 1);
        /// The share of its light that a star can lose. Above 0, the layer is repainted on every frame
        twinkle = 0 => with_twinkle, range(0, 1);
        /// Twinkles a second
        twinkle_speed = 0.5 => with_twinkle_speed, range(0, MAX_TWINKLE_SPEED);
        /// `{ size, strength }`: [clusters](#landscapes)
        clump => with_clump;
        /// The distance inside the band's edges over which it fades: a number, or `[top, bottom]`
        feather => with_feather, one_or_two(), absent(HALF_THE_BAND), range(0, MAX_FEATHER);
        /// Chooses the arrangement
        seed = 0 => with_seed, seed();
    }
    "fbm" => FbmLayer() {
        /// Size of the largest features: a number, or `[width, height]`
        scale = 480 => with_scale, one_or_two(), range(MIN_NOISE_SCALE, MAX_NOISE_SCALE);
        /// Slants the noise; the band stays level
        angle = 0 => with_angle, within(MAX_ANGLE);
        /// Levels of detail
        octaves = 5 => with_octaves, range(1, MAX_OCTAVES);
        /// Each octave's strength as a share of the last one's
        gain = 0.5 => with_gain, range(0, 1);
        /// How far the noise is dragged into wisps
        warp = 0.3 => with_warp, range(0, 1);
        /// Roughly the share of the plane that is covered
        coverage = 0.4 => with_coverage, range(0, 1);
        /// From 0, for crisp clouds, to 1, for haze
        softness = 0.8 => with_softness, range(0, 1);
        /// How much the noise takes from a solid layer
        contrast = 1 => with_contrast, range(0, 1);
        /// The distance inside the band's edges over which it fades: a number, or `[top, bottom]`
        feather => with_feather, one_or_two(), absent(HALF_THE_BAND), range(0, MAX_FEATHER);
        /// Chooses the pattern
        seed = 0 => with_seed, seed();
    }
    "dust_streaks" => DustStreaksLayer() {
        /// The side of a tile
        tile_size = 192 => with_tile_size, range(MIN_TILE_SIZE, MAX_TILE_SIZE);
        /// Streaks in an average tile
        density = 1.5 => with_density, range(0, MAX_STAMPS_PER_TILE);
        /// Lengths of the shortest and the longest
        length = [30, 140] => with_length, range(0, MAX_STREAK_LENGTH);
        /// The width of a head
        width = 1.6 => with_width, range(0, MAX_STREAK_WIDTH);
        /// Where the heads point: 0 is right and 90 is down
        angle = 8 => with_angle, within(MAX_ANGLE);
        /// Brightness of the faintest and the brightest
        brightness = [0.2, 0.8] => with_brightness, range(0, 1);
        /// The distance inside the band's edges over which it fades: a number, or `[top, bottom]`
        feather => with_feather, one_or_two(), absent(HALF_THE_BAND), range(0, MAX_FEATHER);
        /// Chooses the arrangement
        seed = 0 => with_seed, seed();
    }
    "fine_grain" => FineGrainLayer() {
        /// The width of a speck
        size = 1.5 => with_size, range(MIN_NOISE_SCALE, MAX_NOISE_SCALE);
        /// Roughly the share of the plane that specks touch
        coverage = 0.5 => with_coverage, range(0, 1);
        /// The opacity of the strongest speck
        strength = 0.15 => with_strength, range(0, 1);
        /// The distance inside the band's edges over which it fades: a number, or `[top, bottom]`
        feather => with_feather, one_or_two(), absent(HALF_THE_BAND), range(0, MAX_FEATHER);
        /// Chooses the pattern
        seed = 0 => with_seed, seed();
    }
    "ridge" => RidgeLayer() {
        /// The `y` that the hills stand on, filled below. With only a `ceiling` there is no ground
        ground = 0 => with_ground, within(MAX_COORDINATE);
        /// The `y` that hills hang from, filled above
        ceiling => with_ceiling, within(MAX_COORDINATE);
        /// The most that a peak rises; the skyline averages half of it
        height = 220 => with_height, range(0, MAX_RIDGE_HEIGHT);
        /// The average distance between main peaks
        wavelength = 520 => with_wavelength, range(MIN_NOISE_SCALE, MAX_NOISE_SCALE);
        /// Levels of detail
        octaves = 6 => with_octaves, range(1, MAX_OCTAVES);
        /// Each octave's height as a share of the last one's: 0.25 for dunes, 0.55 for crags
        roughness = 0.42 => with_roughness, range(0, 1);
        /// From 0, for rolling hills, to 1, for pointed peaks
        sharpness = 0.6 => with_sharpness, range(0, 1);
        /// Softens the skyline by this sigma
        blur_px = 0 => with_blur, range(0, MAX_RIDGE_BLUR);
        /// Chooses the skyline
        seed = 0 => with_seed, seed();
    }
    "landmark" => LandmarkLayer(family) {
        /// The [family's](#families) id
        family, is(Value::Text("family")), required();
        /// The centre of the stamp's box
        position = [0, 0] => with_position, within(MAX_COORDINATE);
        /// The side of the box
        size => with_size, absent("the family's largest"), range(0, MAX_STAMP_SIZE);
        /// Which of the family's variants, counted from 0
        variant = 0 => with_variant, range(0, MAX_VARIANTS as f64 - 1.0);
        /// Gaussian sigma, of at most the landmark's size
        blur_px = 0 => with_blur, range(0, MAX_STAMP_SIZE);
        /// Turns it
        angle = 0 => with_angle, within(MAX_ANGLE);
        /// Flips it left to right before it is turned
        mirror = false => with_mirror;
        /// A ridge's id: [stands it there](#landscapes) at the x of `position`, or hangs it if the ridge has only a ceiling
        stand_on => with_stand_on, is(Value::Text("ridge"));
        /// How far it tilts with the slope of the ridge that it stands on. It adds to `angle`
        lean = 0 => with_lean, range(0, 1);
        /// `[left, right]`: the part of the box's bottom edge that stands on the ridge
        foot => with_foot, absent("its lowest part"), range(0, 100);
        /// `"smooth"`, or `"nearest"` for [pixel art](#pixel-art)
        filter = "smooth" => with_filter;
        /// `{ radius, ink, opacity }`: [a halo of light](#inks)
        glow, is(Glow::describe());
        /// `{ tint, amount }`: fades a family [in colour](#colour) toward a tint
        haze => { color::haze(Self::with_haze) }, is(Haze::describe());
    } then inks::apply(Self::with_ink_tints, Self::with_glow);
    "fill" => FillLayer() {
        /// The distance inside the band's edges over which it fades: a number, or `[top, bottom]`
        feather = 0 => with_feather, one_or_two(), range(0, MAX_FEATHER);
    }
    "image" => ImageLayer(file) {
        /// An [art file](images.md#files), relative to the recipe. An SVG file is drawn at the size of its page
        file, is(Value::Text("file")), required();
        /// The layer or group of an Aseprite or Photoshop file, at its [place on the page](images.md#layered-files)
        layer, is(Value::Text("name")), absent("all that is visible");
        /// `[x, y, width, height]`: a part of the file, in its pixels
        crop, is(Value::Numbers(4)), absent("all of it"), range(0, MAX_IMAGE_SIDE);
        /// A colour that counts as clear
        transparent, is(Value::Text("color"));
        /// The centre of one copy
        position = [0, 0] => with_position, within(MAX_COORDINATE);
        /// Units for each pixel
        scale = 1 => with_scale, range(MIN_IMAGE_SCALE, MAX_IMAGE_SCALE);
        /// With `"cover"`, one copy is scaled to cover the view, whatever the zoom, in place of `scale` and `position`. It moves only where it repeats, and not in a world that wraps
        fit = "none" => with_fit;
        /// `"x"`, `"y"`, `"both"` or `"none"`. Copies meet with no seam at any zoom
        repeat = "x" => with_repeat;
        /// Units between copies, up to 1,000,000 of its pixels
        gap = [0, 0] => with_gap, range(0, MAX_IMAGE_GAP * MAX_IMAGE_SCALE);
        /// Flips the copies on either side of the one at `position`, and every second one after them
        mirror = false => with_mirror;
        /// `"top"`, `"bottom"` or both: that edge's row goes on for ever. Not with a repeat in y
        extend = [] => with_extend, is(Edge::describe().one_or_more());
        /// `"smooth"` is bilinear when enlarged, and averaged when reduced. `"nearest"` is for [pixel art](#pixel-art)
        filter = "smooth" => with_filter;
        /// Frames a second, in place of an animated file's own timing. The layer is repainted only when the frame changes
        fps = 8 => with_fps, range(0, MAX_IMAGE_FPS);
        /// `[columns, rows]` cuts the file into a looping animation, read row by row
        frames = [1, 1], is(Value::Numbers(2)), range(1, MAX_IMAGE_FRAMES);
        /// How many of the frames are used
        frame_count, is(Value::Whole), absent("all but blank cells at the end"), range(1, MAX_IMAGE_FRAMES);
        /// `{ tint, amount }`: fades [its colours](#colour) toward a tint
        haze => { color::haze(Self::with_haze) }, is(Haze::describe());
    }
}
