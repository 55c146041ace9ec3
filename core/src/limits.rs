//! The bounds on every input. Past one comes an [`Error`](crate::Error) that names it.

/// The longest side of a view, in pixels.
pub const MAX_VIEW_SIDE: u32 = 16_384;
/// How far from the origin a camera, an offset or any other position may lie, in world units.
pub const MAX_COORDINATE: f64 = 1e12;
/// How far from zero a view's time may lie, in seconds: about 31 years.
pub const MAX_TIME: f64 = 1e9;
/// The smallest zoom, the smallest scale, and the least that the two make together.
pub const MIN_ZOOM: f64 = 0.001;
/// The largest zoom, the largest scale, and the most that the two make together.
pub const MAX_ZOOM: f64 = 64.0;
/// The farthest that a view can be shaken along either axis, in pixels.
pub const MAX_SHAKE: f64 = 16_384.0;
/// The most palettes that can be laid over one [`Shot`](crate::Shot).
pub const MAX_OVERLAID_PALETTES: usize = 4;
/// The longest side of the rectangle that stamps are asked for in, in pixels.
pub const MAX_QUERY_SIDE: f64 = 4_000_000.0;
/// The most tiles and stamps that may be expected in that rectangle.
pub const MAX_QUERY_WORK: f64 = 10_000_000.0;

/// The most layers in a biome. On bare metal it is half of this, since each takes RAM, used or not.
pub const MAX_LAYERS: usize = if cfg!(target_os = "none") { 32 } else { 64 };
/// The most stops in a gradient sky.
pub const MAX_SKY_STOPS: usize = 16;
/// The most biomes that a system can register without the `alloc` feature.
pub const MAX_BIOMES_WITHOUT_ALLOC: usize = 16;
/// The largest parallax factor, of either sign.
pub const MAX_PARALLAX: f64 = 100.0;
/// The fastest drift, of either sign, in world units a second.
pub const MAX_DRIFT: f64 = 100_000.0;
/// The most points in a layer's presence.
pub const MAX_PRESENCE_POINTS: usize = 1_024;
/// The smallest side of a world that wraps, in world units.
pub const MIN_WRAP: f64 = 64.0;
/// The largest side of a world that wraps, in world units.
pub const MAX_WRAP: f64 = 1e9;
/// The shortest repeat of a layer in such a world, in world units. A slower layer stands still, as
/// does one whose repeat would be under a quarter of its [widest](crate::Layer::widest) shape.
pub const MIN_REPEAT: f64 = 8.0;

/// The smallest side of a tile, in world units.
pub const MIN_TILE_SIZE: f64 = 0.1;
/// The largest side of a tile, in world units.
pub const MAX_TILE_SIZE: f64 = 1_000_000.0;
/// The most stamps in a tile: the bound on `base_density * density`.
pub const MAX_STAMPS_PER_TILE: f64 = 256.0;
/// The largest side of a stamp, in world units, after `size_scale`.
pub const MAX_STAMP_SIZE: f64 = 8_192.0;
/// The most tiles and stamps that may reach any one point. It bounds the work for each pixel when
/// huge stamps stand on tiny tiles.
pub const MAX_OVERDRAW: f64 = 2_048.0;
/// The same for all the layers of a biome together.
pub const MAX_BIOME_OVERDRAW: f64 = 8_192.0;
/// The largest spacing, as a multiple of two stamps' mean side.
pub const MAX_SPACING: f64 = 16.0;
/// The largest blur, as a multiple of the family's largest size.
pub const MAX_BLUR_RATIO: f64 = 1.0;

/// The largest angle, of either sign, in degrees.
pub const MAX_ANGLE: f64 = 360.0;
/// The longest distance over which a layer fades at the edge of its band, in world units.
pub const MAX_FEATHER: f64 = 50_000.0;
/// The largest width of a star, in world units.
pub const MAX_STAR_SIZE: f64 = 256.0;
/// The most twinkles a second.
pub const MAX_TWINKLE_SPEED: f64 = 100.0;
/// The largest length of a dust streak, in world units.
pub const MAX_STREAK_LENGTH: f64 = 8_192.0;
/// The largest width of a dust streak, in world units.
pub const MAX_STREAK_WIDTH: f64 = 256.0;
/// The smallest scale of noise, size of grain or wavelength of a ridge, in world units.
pub const MIN_NOISE_SCALE: f64 = 0.1;
/// The largest scale of noise, size of grain or wavelength of a ridge, in world units.
pub const MAX_NOISE_SCALE: f64 = 1_000_000.0;
/// The most octaves of noise or of a ridge.
pub const MAX_OCTAVES: u32 = 10;
/// The largest height of a ridge, in world units.
pub const MAX_RIDGE_HEIGHT: f64 = 8_192.0;
/// The largest blur of a ridge, in world units.
pub const MAX_RIDGE_BLUR: f64 = 1_024.0;

/// The most stops in a layer's gradient.
pub const MAX_GRADIENT_STOPS: usize = 16;
/// The largest offset of a rim on either axis, of either sign, in world units.
pub const MAX_RIM_OFFSET: f64 = 256.0;
/// The most that zoom makes of that offset, in pixels. It grows no further, and is no error.
pub const MAX_RIM_PIXELS: i32 = 256;
/// The largest amplitude of a wave, in world units. It may also be at most four wavelengths.
pub const MAX_WAVE_AMPLITUDE: f64 = 512.0;
/// The most that zoom makes of that amplitude, in pixels. It grows no further, and is no error.
pub const MAX_WAVE_PIXELS: i32 = 1_024;
/// The longest wavelength of a wave, in world units.
pub const MAX_WAVELENGTH: f64 = 100_000.0;

/// The most variants in a family, where each frame counts as one.
pub const MAX_VARIANTS: usize = 256;
/// The largest weight of a variant.
pub const MAX_WEIGHT: f64 = 10_000.0;
/// The most frames a second that anything can be played at.
pub const MAX_FPS: f64 = 1_000.0;
/// The most segments in one variant's outline.
pub const MAX_PATH_SEGMENTS: usize = 65_536;
/// How far from the origin of its 100 x 100 box a point of an outline may lie.
pub const MAX_PATH_COORDINATE: f64 = 10_000.0;
/// The longest side of a variant given as coverage, in pixels.
pub const MAX_COVERAGE_SIDE: u32 = 4_096;
/// The largest side that a stamp's box can have in a mask, in texels.
pub const MAX_MASK_SIDE: u32 = 4_096;
/// The most memory that the masks of the biomes in use may take, in bytes.
pub const MAX_MASK_BYTES: usize = 512 << 20;
/// The most work that baking one biome may take, counted in texels read and crossed by outlines.
pub const MAX_BAKE_WORK: f64 = 1e9;

/// The longest side of an image, in pixels. On bare metal it is half of this, which reads faster.
pub const MAX_IMAGE_SIDE: u32 = if cfg!(target_os = "none") {
    8_192
} else {
    16_384
};
/// The most pixels in an image, with all its frames.
pub const MAX_IMAGE_PIXELS: u32 = 32 << 20;
/// The most frames that an image can be cut into.
pub const MAX_IMAGE_FRAMES: u32 = 1_024;
/// The most frames of an image that are shown in a second.
pub const MAX_IMAGE_FPS: f64 = 1_000.0;
/// The fewest world units for each pixel of an image.
pub const MIN_IMAGE_SCALE: f64 = 0.01;
/// The most world units for each pixel of an image.
pub const MAX_IMAGE_SCALE: f64 = 256.0;
/// The widest gap between copies of an image, counted in its own pixels.
pub const MAX_IMAGE_GAP: f64 = 1_000_000.0;

/// The tiles and stamps expected in a 1920 x 1080 area at which a layer has faded out, unless
/// [`Parallax::set_work_budget`](crate::Parallax::set_work_budget) says otherwise.
pub const DEFAULT_WORK_BUDGET: u32 = 50_000;
/// The largest work budget.
pub const MAX_WORK_BUDGET: u32 = 1_000_000;

/// The most commands that a [`Recorder`](crate::Recorder) keeps on the heap.
pub const MAX_RECORDED_COMMANDS: usize = 4_000_000;
/// The most bytes of ids, masks and coverage that it keeps there.
pub const MAX_RECORDED_BYTES: usize = 512 << 20;

/// The most pixels in a layer's [step](crate::Plane::with_step).
pub const MAX_STEP: u32 = 256;

/// The most [inks](crate::Family::with_inks) in a family.
pub const MAX_INKS: usize = 4;
