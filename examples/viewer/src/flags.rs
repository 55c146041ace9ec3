//! The flags that several commands share.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use multiplane::limits::{MAX_ZOOM, MIN_ZOOM};
use multiplane::{Biome, Error, Motion, Tier, View};

use crate::screen::Backend;
use crate::setting::Setting;

/// The most frames in an animation or a benchmark.
pub(crate) const MAX_FRAMES: i64 = 100_000;

/// What to draw, and how.
#[derive(Args, Clone)]
pub(crate) struct SceneFlags {
    /// A recipe file, or the id of a built-in biome
    pub(crate) recipe: PathBuf,
    #[command(flatten)]
    pub(crate) view: ViewFlags,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "View")]
pub(crate) struct ViewFlags {
    /// The size in pixels [default: 1280x720 on skia, 240x240 on rgb565, 400x240 on mono]
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
    /// The point of the world at the centre; y grows downward
    #[arg(
        long,
        value_name = "X,Y",
        default_value = "0,0",
        allow_hyphen_values = true
    )]
    pub(crate) camera: Point,
    /// Pixels for each world unit [default: 1]
    #[arg(long, value_name = "Z", allow_hyphen_values = true)]
    pub(crate) zoom: Option<f64>,
    /// Multiplies the zoom of every layer, whatever its zoom influence [default: 1, or for render
    /// and view, what fits the recipe's design_height]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    pub(crate) scale: Option<f64>,
    /// Choose the scale at which the view is this many units high
    #[arg(
        long,
        value_name = "H",
        conflicts_with = "scale",
        allow_hyphen_values = true
    )]
    design_height: Option<f64>,
    /// Move every layer by this many pixels
    #[arg(
        long,
        value_name = "DX,DY",
        default_value = "0,0",
        allow_hyphen_values = true
    )]
    shake: Point,
    /// Turn the whole picture clockwise about its centre
    #[arg(
        long,
        value_name = "DEG",
        default_value_t = 0.0,
        allow_hyphen_values = true
    )]
    pub(crate) rotate: f64,
    /// Another world from the same biome
    #[arg(long, value_name = "N", default_value_t = 0, allow_hyphen_values = true, value_parser = seed())]
    pub(crate) seed: i32,
    /// Adjust the opacity, tint, offset or time of a layer or a slot; it may be repeated
    #[arg(long = "set", value_name = "ID.KEY=VALUE")]
    pub(crate) settings: Vec<Setting>,
    /// The time in seconds, which drives drift and twinkle
    #[arg(
        long,
        value_name = "S",
        default_value_t = 0.0,
        allow_hyphen_values = true
    )]
    pub(crate) time: f64,
    /// How many of the layers are drawn
    #[arg(long, default_value_t, value_parser = tier())]
    pub(crate) tier: Tier,
    /// Let layers glide between pixels, and not snap to them
    #[arg(long)]
    pub(crate) smooth: bool,
    /// What draws the picture
    #[arg(long, value_enum, default_value_t)]
    pub(crate) backend: Backend,
    /// One of the biome's other palettes, such as night [default: ink on mono, if the biome has it]
    #[arg(long, value_name = "NAME")]
    pub(crate) palette: Option<String>,
    /// The largest side of a mask, in texels [default: enough for the zoom]
    #[arg(long, value_name = "N")]
    pub(crate) mask_size: Option<u32>,
}

impl ViewFlags {
    /// A biome that has no palette of this name shows its default.
    pub(crate) fn palette(&self) -> &str {
        let usual = if self.backend == Backend::Mono {
            "ink"
        } else {
            "default"
        };
        self.palette.as_deref().unwrap_or(usual)
    }

    pub(crate) fn size(&self) -> Size {
        self.size.unwrap_or(self.backend.usual_size())
    }

    pub(crate) fn zoom(&self) -> f64 {
        self.zoom.unwrap_or(1.0)
    }

    /// The scale that fits a biome to a picture of this size, unless it is a panel's or a flag has
    /// chosen how large things are.
    pub(crate) fn fitted_scale(
        &self,
        biome: &Biome<'_>,
        backend: Backend,
        size: Size,
    ) -> Option<f64> {
        let is_chosen = self.zoom.or(self.scale).or(self.design_height).is_some();
        let is_panel = matches!(backend, Backend::Rgb565 | Backend::Mono);
        (!is_chosen && !is_panel).then(|| biome.fitted_scale(size.0[1]))
    }

    pub(crate) fn motion(&self) -> Motion {
        match self.smooth {
            true => Motion::Smooth,
            false => Motion::Snapped,
        }
    }

    pub(crate) fn to_view(&self) -> Result<View, Error> {
        self.to_view_of(self.size())
    }

    pub(crate) fn to_view_of(&self, Size([width, height]): Size) -> Result<View, Error> {
        let (Point([x, y]), Point([right, down])) = (self.camera, self.shake);
        let view = View::new(width, height)?
            .with_motion(self.motion())
            .with_seed(self.seed)
            .with_camera(x, y)?
            .with_zoom(self.zoom())?
            .with_shake(right, down)?
            .with_rotation(self.rotate)?
            .with_time(self.time)?;
        match self.design_height {
            Some(units) => view.with_design_height(units),
            None => view.with_scale(self.scale.unwrap_or(1.0)),
        }
    }

    /// The pixels for each world unit, which masks must be sharp at.
    pub(crate) fn magnification(&self) -> Result<f64, Error> {
        // Only a scale that was fitted to the height can take the product past its limits.
        Ok((self.zoom() * self.to_view()?.scale()).clamp(MIN_ZOOM, MAX_ZOOM))
    }
}

/// Any 32 bits, written signed or unsigned.
pub(crate) fn seed() -> impl TypedValueParser<Value = i32> {
    value_parser!(i64)
        .range(i64::from(i32::MIN)..=u32::MAX.into())
        .map(|seed| seed as i32)
}

pub(crate) fn tier() -> impl TypedValueParser<Value = Tier> {
    PossibleValuesParser::new(Tier::ALL.map(Tier::name)).try_map(|name| name.parse::<Tier>())
}

/// A width and a height, written `1920x1080`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size(pub(crate) [u32; 2]);

impl Size {
    pub(crate) const fn of(view: &View) -> Self {
        Self([view.width(), view.height()])
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size = pair(text, &['x', 'X', '×']).map(Self);
        size.ok_or("write two whole numbers, such as 1920x1080")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0[0], self.0[1])
    }
}

/// A position or a step in the world, written `-80,12.5`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point(pub(crate) [f64; 2]);

impl FromStr for Point {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let point = pair(text, &[',']).map(Self);
        point.ok_or("write two numbers with a comma between them, such as -80,12.5")
    }
}

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<[T; 2]> {
    let (first, second) = text.split_once(separators)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}
