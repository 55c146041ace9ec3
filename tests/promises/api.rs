//! The Rust items that the releases' manuals show, and those that a baked file can name.
//!
//! Each line is a caller of one item, which its comment names. `.ci/release` type-checks the lines, but
//! for those whose items have an upgrade step in CHANGELOG.md.
//!
//! The items were picked by their names. One that no release's manual really shows may be removed.

use multiplane::*;
use std::fmt::{Debug, Display};
use std::str::FromStr;

// multiplane
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Adjustment>; }; // Adjustment
const _: () = { const fn f<'a>(part: Part<'a>) -> Adjustment<'a> { Adjustment::new(part) } }; // Adjustment::new
const _: () = { const fn f<'a>(id: &'a str) -> Adjustment<'a> { Adjustment::layer(id) } }; // Adjustment::layer
const _: () = { const fn f<'a>(slot: Slot) -> Adjustment<'a> { Adjustment::slot(slot) } }; // Adjustment::slot
const _: () = { const fn f<'a>(it: Adjustment<'a>, opacity: f64) -> Adjustment<'a> { Adjustment::with_opacity(it, opacity) } }; // Adjustment::with_opacity
const _: () = { const fn f<'a>(it: Adjustment<'a>, tint: Tint<'a>) -> Adjustment<'a> { Adjustment::with_tint(it, tint) } }; // Adjustment::with_tint
const _: () = { const fn f<'a>(it: Adjustment<'a>, offset: [f64; 2]) -> Adjustment<'a> { Adjustment::with_offset(it, offset) } }; // Adjustment::with_offset
const _: () = { const fn f<'a>(it: Adjustment<'a>, seconds: f64) -> Adjustment<'a> { Adjustment::with_time(it, seconds) } }; // Adjustment::with_time
const _: () = { const fn f<'a>(it: &Adjustment<'a>) -> Part<'a> { Adjustment::part(it) } }; // Adjustment::part
const _: () = { fn has<T: Copy + Debug + Default + Display + FromStr + PartialEq + Send + Sync>() {} let _ = has::<Anchor>; }; // Anchor
const _: () = { use multiplane::Anchor::Center; }; // Anchor::Center
const _: () = { use multiplane::Anchor::Top; }; // Anchor::Top
const _: () = { use multiplane::Anchor::Bottom; }; // Anchor::Bottom
const _: () = { let _ = Anchor::ALL; }; // Anchor::ALL
const _: () = { const fn f(it: Anchor) -> &'static str { Anchor::name(it) } }; // Anchor::name
const _: () = { const fn f<'a>(it: &Animation<'a>) -> &'a Buffer<'a> { Animation::buffer(it) } }; // Animation::buffer
const _: () = { fn f<'a>(it: &Animation<'a>, since: f64, area: Rect, visit: impl FnMut(Rect)) { Animation::changes(it, since, area, visit) } }; // Animation::changes
const _: () = { fn f<'a>(it: &Artwork<'a>, quality: MaskQuality) -> Result<Vec<u8>, Error> { Artwork::bake(it, quality) } }; // Artwork::bake
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<Biome>; }; // Biome
const _: () = { const fn f<'a>(id: &'a str, layers: &'a [&'a dyn Layer]) -> Biome<'a> { Biome::new(id, layers) } }; // Biome::new
const _: () = { const fn f<'a>(it: Biome<'a>, sky: Sky<'a>) -> Biome<'a> { Biome::with_sky(it, sky) } }; // Biome::with_sky
const _: () = { const fn f<'a>(it: Biome<'a>, palette: Palette<'a>) -> Biome<'a> { Biome::with_palette(it, palette) } }; // Biome::with_palette
const _: () = { const fn f<'a>(it: Biome<'a>, palettes: &'a [(&'a str, Palette<'a>)]) -> Biome<'a> { Biome::with_other_palettes(it, palettes) } }; // Biome::with_other_palettes
const _: () = { const fn f<'a>(it: Biome<'a>, size: [f64; 2]) -> Biome<'a> { Biome::with_wrap(it, size) } }; // Biome::with_wrap
const _: () = { const fn f<'a>(it: Biome<'a>, masks: &'a [&'a [u8]]) -> Biome<'a> { Biome::with_masks(it, masks) } }; // Biome::with_masks
const _: () = { const fn f<'a>(it: Biome<'a>, layers: &'a [&'a dyn Layer]) -> Biome<'a> { Biome::with_layers(it, layers) } }; // Biome::with_layers
const _: () = { const fn f<'a>(it: &Biome<'a>) -> &'a str { Biome::id(it) } }; // Biome::id
const _: () = { const fn f<'a>(it: &Biome<'a>) -> &'a [&'a dyn Layer] { Biome::layers(it) } }; // Biome::layers
const _: () = { const fn f<'a>(it: &Biome<'a>) -> Option<Sky<'a>> { Biome::sky(it) } }; // Biome::sky
const _: () = { fn f<'a>(it: &Biome<'a>) -> [f64; 2] { Biome::wrap(it) } }; // Biome::wrap
const _: () = { fn f<'a>(it: &Biome<'a>, layer: &dyn Layer) -> [Option<f64>; 2] { Biome::repeat(it, layer) } }; // Biome::repeat
const _: () = { fn f<'a>(it: &Biome<'a>, quality: MaskQuality) -> Result<usize, Error> { Biome::storage_needed(it, quality) } }; // Biome::storage_needed
const _: () = { fn has<T: Copy + Debug + Default + Display + FromStr + PartialEq + Send + Sync>() {} let _ = has::<Blend>; }; // Blend
const _: () = { use multiplane::Blend::SourceOver; }; // Blend::SourceOver
const _: () = { use multiplane::Blend::Lighter; }; // Blend::Lighter
const _: () = { use multiplane::Blend::Multiply; }; // Blend::Multiply
const _: () = { use multiplane::Blend::Screen; }; // Blend::Screen
const _: () = { use multiplane::Blend::Overlay; }; // Blend::Overlay
const _: () = { use multiplane::Blend::Darken; }; // Blend::Darken
const _: () = { use multiplane::Blend::Lighten; }; // Blend::Lighten
const _: () = { use multiplane::Blend::ColorDodge; }; // Blend::ColorDodge
const _: () = { use multiplane::Blend::ColorBurn; }; // Blend::ColorBurn
const _: () = { use multiplane::Blend::HardLight; }; // Blend::HardLight
const _: () = { use multiplane::Blend::SoftLight; }; // Blend::SoftLight
const _: () = { use multiplane::Blend::Difference; }; // Blend::Difference
const _: () = { use multiplane::Blend::Exclusion; }; // Blend::Exclusion
const _: () = { use multiplane::Blend::Hue; }; // Blend::Hue
const _: () = { use multiplane::Blend::Saturation; }; // Blend::Saturation
const _: () = { use multiplane::Blend::Color; }; // Blend::Color
const _: () = { use multiplane::Blend::Luminosity; }; // Blend::Luminosity
const _: () = { let _ = Blend::ALL; }; // Blend::ALL
const _: () = { const fn f(it: Blend) -> &'static str { Blend::name(it) } }; // Blend::name
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Buffer>; }; // Buffer
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> &'a str { Buffer::layer(it) } }; // Buffer::layer
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> Rect { Buffer::bounds(it) } }; // Buffer::bounds
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> Rect { Buffer::reach(it) } }; // Buffer::reach
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> Rect { Buffer::target(it) } }; // Buffer::target
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> Option<[u8; 2]> { Buffer::shift(it) } }; // Buffer::shift
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> Paint { Buffer::paint(it) } }; // Buffer::paint
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> Option<&'a Effects> { Buffer::effects(it) } }; // Buffer::effects
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> bool { Buffer::is_color(it) } }; // Buffer::is_color
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> Option<&'a Tiling<'a>> { Buffer::image(it) } }; // Buffer::image
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> Images<'a> { Buffer::images(it) } }; // Buffer::images
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> BufferId { Buffer::id(it) } }; // Buffer::id
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> Option<Fingerprint> { Buffer::content(it) } }; // Buffer::content
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> [i64; 2] { Buffer::origin(it) } }; // Buffer::origin
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> [Option<std::num::NonZeroU64>; 2] { Buffer::period(it) } }; // Buffer::period
const _: () = { const fn f<'a>(it: &Buffer<'a>) -> [u32; 2] { Buffer::capacity(it) } }; // Buffer::capacity
const _: () = { use multiplane::Canvas2d; }; // Canvas2d
const _: () = { fn f<S: Canvas2d>(it: &mut S, fill: &Fill) { Canvas2d::fill(it, fill) } }; // Canvas2d::fill
const _: () = { fn f<S: Canvas2d>(it: &mut S, buffer: &Buffer<'_>) -> Option<Rect> { Canvas2d::begin(it, buffer) } }; // Canvas2d::begin
const _: () = { fn f<S: Canvas2d>(it: &mut S, stamp: &Stamp<'_>) { Canvas2d::stamp(it, stamp) } }; // Canvas2d::stamp
const _: () = { fn f<S: Canvas2d>(it: &mut S, cover: &Cover<'_>) { Canvas2d::cover(it, cover) } }; // Canvas2d::cover
const _: () = { fn f<S: Canvas2d>(it: &mut S, tiling: &Tiling<'_>) { Canvas2d::image(it, tiling) } }; // Canvas2d::image
const _: () = { fn f<S: Canvas2d>(it: &mut S, buffer: &Buffer<'_>) { Canvas2d::blit(it, buffer) } }; // Canvas2d::blit
const _: () = { fn f<S: Canvas2d>(it: &mut S, buffer: &Buffer<'_>, animation: &Animation<'_>) -> Option<Rect> { Canvas2d::begin_animated(it, buffer, animation) } }; // Canvas2d::begin_animated
const _: () = { fn f<S: Canvas2d>(it: &mut S, buffer: &Buffer<'_>) -> Option<Rect> { Canvas2d::next_region(it, buffer) } }; // Canvas2d::next_region
const _: () = { fn f<S: Canvas2d>(it: &S, blend: Blend) -> bool { Canvas2d::supports(it, blend) } }; // Canvas2d::supports
const _: () = { fn f<S: Canvas2d>(it: &S, feature: Feature) -> bool { Canvas2d::can(it, feature) } }; // Canvas2d::can
const _: () = { fn f<S: Canvas2d>(it: &mut S) { Canvas2d::begin_batch(it) } }; // Canvas2d::begin_batch
const _: () = { fn f<S: Canvas2d>(it: &mut S) { Canvas2d::end_batch(it) } }; // Canvas2d::end_batch
const _: () = { fn f<S: Canvas2d>(it: &mut S, images: Images<'_>) { Canvas2d::end_batch_with(it, images) } }; // Canvas2d::end_batch_with
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Clump>; }; // Clump
const _: () = { const fn f(size: f64, strength: f64) -> Clump { Clump::new(size, strength) } }; // Clump::new
const _: () = { fn has<T: Copy + Debug + Default + Display + FromStr + PartialEq + Send + Sync>() {} let _ = has::<Color>; }; // Color
const _: () = { fn f(it: Color) { let _: u8 = it.r; } }; // Color::r
const _: () = { fn f(it: Color) { let _: u8 = it.g; } }; // Color::g
const _: () = { fn f(it: Color) { let _: u8 = it.b; } }; // Color::b
const _: () = { fn f(it: Color) { let _: u8 = it.a; } }; // Color::a
const _: () = { const fn f(r: u8, g: u8, b: u8, a: u8) -> Color { Color::rgba(r, g, b, a) } }; // Color::rgba
const _: () = { const fn f(rgb: u32) -> Color { Color::hex(rgb) } }; // Color::hex
const _: () = { const fn f(it: Color) -> [u8; 4] { Color::to_array(it) } }; // Color::to_array
const _: () = { const fn f(it: Color, to: Color, amount: f64) -> Color { Color::mix(it, to, amount) } }; // Color::mix
const _: () = { fn has<T: Copy + Debug + Display + PartialEq + Send + Sync>() {} let _ = has::<Command>; }; // Command
const _: () = { use multiplane::Command::Fill; }; // Command::Fill
const _: () = { use multiplane::Command::Buffer; }; // Command::Buffer
const _: () = { use multiplane::Command::Stamp; }; // Command::Stamp
const _: () = { use multiplane::Command::Cover; }; // Command::Cover
const _: () = { use multiplane::Command::Mask; }; // Command::Mask
const _: () = { use multiplane::Command::Color; }; // Command::Color
const _: () = { use multiplane::Command::Nearest; }; // Command::Nearest
const _: () = { use multiplane::Command::Image; }; // Command::Image
const _: () = { fn has<T: Copy + Debug>() {} let _ = has::<Cover>; }; // Cover
const _: () = { const fn f<'s0>(it: &Cover<'s0>) -> Rect { Cover::area(it) } }; // Cover::area
const _: () = { const fn f<'s0>(it: &Cover<'s0>) -> bool { Cover::is_solid(it) } }; // Cover::is_solid
const _: () = { fn f<'s0>(it: &Cover<'s0>, tile: &mut CoverageTile<'_>) { Cover::write(it, tile) } }; // Cover::write
const _: () = { fn has<T: Debug + Send + Sync>() {} let _ = has::<CoverageTile>; }; // CoverageTile
const _: () = { fn f<'a>(area: Rect, bytes: &'a mut [u8], stride: usize) -> Option<CoverageTile<'a>> { CoverageTile::new(area, bytes, stride) } }; // CoverageTile::new
const _: () = { const fn f<'a>(it: &CoverageTile<'a>) -> Rect { CoverageTile::area(it) } }; // CoverageTile::area
const _: () = { fn f<'a>(it: &mut CoverageTile<'a>, x: i32, y: i32, coverage: u8) { CoverageTile::add(it, x, y, coverage) } }; // CoverageTile::add
const _: () = { fn has<T: Copy + Debug + Layer + Send + Sync>() {} let _ = has::<DustStreaksLayer>; }; // DustStreaksLayer
const _: () = { const fn f<'a>(plane: Plane<'a>) -> DustStreaksLayer<'a> { DustStreaksLayer::new(plane) } }; // DustStreaksLayer::new
const _: () = { const fn f<'a>(it: DustStreaksLayer<'a>, tile_size: f64) -> DustStreaksLayer<'a> { DustStreaksLayer::with_tile_size(it, tile_size) } }; // DustStreaksLayer::with_tile_size
const _: () = { const fn f<'a>(it: DustStreaksLayer<'a>, density: f64) -> DustStreaksLayer<'a> { DustStreaksLayer::with_density(it, density) } }; // DustStreaksLayer::with_density
const _: () = { const fn f<'a>(it: DustStreaksLayer<'a>, length: [f64; 2]) -> DustStreaksLayer<'a> { DustStreaksLayer::with_length(it, length) } }; // DustStreaksLayer::with_length
const _: () = { const fn f<'a>(it: DustStreaksLayer<'a>, width: f64) -> DustStreaksLayer<'a> { DustStreaksLayer::with_width(it, width) } }; // DustStreaksLayer::with_width
const _: () = { const fn f<'a>(it: DustStreaksLayer<'a>, angle: f64) -> DustStreaksLayer<'a> { DustStreaksLayer::with_angle(it, angle) } }; // DustStreaksLayer::with_angle
const _: () = { const fn f<'a>(it: DustStreaksLayer<'a>, brightness: [f64; 2]) -> DustStreaksLayer<'a> { DustStreaksLayer::with_brightness(it, brightness) } }; // DustStreaksLayer::with_brightness
const _: () = { const fn f<'a>(it: DustStreaksLayer<'a>, feather: [f64; 2]) -> DustStreaksLayer<'a> { DustStreaksLayer::with_feather(it, feather) } }; // DustStreaksLayer::with_feather
const _: () = { const fn f<'a>(it: DustStreaksLayer<'a>, seed: i32) -> DustStreaksLayer<'a> { DustStreaksLayer::with_seed(it, seed) } }; // DustStreaksLayer::with_seed
const _: () = { fn has<T: Copy + Debug + Display + FromStr + PartialEq + Send + Sync>() {} let _ = has::<Edge>; }; // Edge
const _: () = { use multiplane::Edge::Top; }; // Edge::Top
const _: () = { use multiplane::Edge::Bottom; }; // Edge::Bottom
const _: () = { let _ = Edge::ALL; }; // Edge::ALL
const _: () = { const fn f(it: Edge) -> &'static str { Edge::name(it) } }; // Edge::name
const _: () = { const fn f(it: &Effects) -> Option<(Color, [i32; 2])> { Effects::rim(it) } }; // Effects::rim
const _: () = { fn has<T: Clone + Debug + Display + PartialEq + Send + Sync + std::error::Error>() {} let _ = has::<Error>; }; // Error
const _: () = { fn f(field: &'static str, value: f64, limits: std::ops::RangeInclusive<f64>) -> Result<(), Error> { Error::check(field, value, limits) } }; // Error::check
const _: () = { fn f(needed: usize, available: usize) -> Error { Error::storage(needed, available) } }; // Error::storage
const _: () = { fn f<'it>(it: &'it Error) -> &'it ErrorKind { Error::kind(it) } }; // Error::kind
const _: () = { fn f(it: &Error) -> Option<&'static str> { Error::key(it) } }; // Error::key
const _: () = { fn f<'it>(it: &'it Error) -> Option<&'it str> { Error::layer(it) } }; // Error::layer
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<Family>; }; // Family
const _: () = { const fn f<'a>(id: &'a str, base_density: f64, size: [f64; 2], variants: &'a [Shape<'a>]) -> Family<'a> { Family::new(id, base_density, size, variants) } }; // Family::new
const _: () = { const fn f<'a>(id: &'a str, base_density: f64, size: [f64; 2], variants: usize) -> Family<'a> { Family::baked(id, base_density, size, variants) } }; // Family::baked
const _: () = { const fn f<'a>(it: Family<'a>) -> Family<'a> { Family::in_color(it) } }; // Family::in_color
const _: () = { const fn f<'a>(it: &Family<'a>) -> bool { Family::is_color(it) } }; // Family::is_color
const _: () = { const fn f<'a>(it: Family<'a>, variants: &'a [Variant]) -> Family<'a> { Family::with_variants(it, variants) } }; // Family::with_variants
const _: () = { const fn f<'a>(it: &Family<'a>) -> &'a str { Family::id(it) } }; // Family::id
const _: () = { const fn f<'a>(it: &Family<'a>) -> [f64; 2] { Family::size(it) } }; // Family::size
const _: () = { fn has<T: Copy + Debug + Layer + Send + Sync>() {} let _ = has::<FbmLayer>; }; // FbmLayer
const _: () = { const fn f<'a>(plane: Plane<'a>) -> FbmLayer<'a> { FbmLayer::new(plane) } }; // FbmLayer::new
const _: () = { const fn f<'a>(it: FbmLayer<'a>, scale: [f64; 2]) -> FbmLayer<'a> { FbmLayer::with_scale(it, scale) } }; // FbmLayer::with_scale
const _: () = { const fn f<'a>(it: FbmLayer<'a>, angle: f64) -> FbmLayer<'a> { FbmLayer::with_angle(it, angle) } }; // FbmLayer::with_angle
const _: () = { const fn f<'a>(it: FbmLayer<'a>, octaves: u32) -> FbmLayer<'a> { FbmLayer::with_octaves(it, octaves) } }; // FbmLayer::with_octaves
const _: () = { const fn f<'a>(it: FbmLayer<'a>, gain: f64) -> FbmLayer<'a> { FbmLayer::with_gain(it, gain) } }; // FbmLayer::with_gain
const _: () = { const fn f<'a>(it: FbmLayer<'a>, warp: f64) -> FbmLayer<'a> { FbmLayer::with_warp(it, warp) } }; // FbmLayer::with_warp
const _: () = { const fn f<'a>(it: FbmLayer<'a>, coverage: f64) -> FbmLayer<'a> { FbmLayer::with_coverage(it, coverage) } }; // FbmLayer::with_coverage
const _: () = { const fn f<'a>(it: FbmLayer<'a>, softness: f64) -> FbmLayer<'a> { FbmLayer::with_softness(it, softness) } }; // FbmLayer::with_softness
const _: () = { const fn f<'a>(it: FbmLayer<'a>, contrast: f64) -> FbmLayer<'a> { FbmLayer::with_contrast(it, contrast) } }; // FbmLayer::with_contrast
const _: () = { const fn f<'a>(it: FbmLayer<'a>, feather: [f64; 2]) -> FbmLayer<'a> { FbmLayer::with_feather(it, feather) } }; // FbmLayer::with_feather
const _: () = { const fn f<'a>(it: FbmLayer<'a>, seed: i32) -> FbmLayer<'a> { FbmLayer::with_seed(it, seed) } }; // FbmLayer::with_seed
const _: () = { fn has<T: Copy + Debug + Display + PartialEq + Send + Sync>() {} let _ = has::<Feature>; }; // Feature
const _: () = { use multiplane::Feature::Keeping; }; // Feature::Keeping
const _: () = { use multiplane::Feature::PaintingAhead; }; // Feature::PaintingAhead
const _: () = { use multiplane::Feature::Gradient; }; // Feature::Gradient
const _: () = { use multiplane::Feature::Rim; }; // Feature::Rim
const _: () = { use multiplane::Feature::Wave; }; // Feature::Wave
const _: () = { use multiplane::Feature::Reflection; }; // Feature::Reflection
const _: () = { use multiplane::Feature::Rotation; }; // Feature::Rotation
const _: () = { use multiplane::Feature::Color; }; // Feature::Color
const _: () = { use multiplane::Feature::Nearest; }; // Feature::Nearest
const _: () = { use multiplane::Feature::PackedMasks; }; // Feature::PackedMasks
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Fill>; }; // Fill
const _: () = { const fn f(it: &Fill) -> Rect { Fill::area(it) } }; // Fill::area
const _: () = { const fn f(it: &Fill) -> Color { Fill::top(it) } }; // Fill::top
const _: () = { const fn f(it: &Fill) -> Color { Fill::bottom(it) } }; // Fill::bottom
const _: () = { const fn f(it: &Fill) -> Option<Rotation> { Fill::rotation(it) } }; // Fill::rotation
const _: () = { fn has<T: Copy + Debug + Default + Display + FromStr + PartialEq + Send + Sync>() {} let _ = has::<Filter>; }; // Filter
const _: () = { use multiplane::Filter::Smooth; }; // Filter::Smooth
const _: () = { use multiplane::Filter::Nearest; }; // Filter::Nearest
const _: () = { let _ = Filter::ALL; }; // Filter::ALL
const _: () = { const fn f(it: Filter) -> &'static str { Filter::name(it) } }; // Filter::name
const _: () = { fn has<T: Copy + Debug + Layer + Send + Sync>() {} let _ = has::<FineGrainLayer>; }; // FineGrainLayer
const _: () = { const fn f<'a>(plane: Plane<'a>) -> FineGrainLayer<'a> { FineGrainLayer::new(plane) } }; // FineGrainLayer::new
const _: () = { const fn f<'a>(it: FineGrainLayer<'a>, size: f64) -> FineGrainLayer<'a> { FineGrainLayer::with_size(it, size) } }; // FineGrainLayer::with_size
const _: () = { const fn f<'a>(it: FineGrainLayer<'a>, coverage: f64) -> FineGrainLayer<'a> { FineGrainLayer::with_coverage(it, coverage) } }; // FineGrainLayer::with_coverage
const _: () = { const fn f<'a>(it: FineGrainLayer<'a>, strength: f64) -> FineGrainLayer<'a> { FineGrainLayer::with_strength(it, strength) } }; // FineGrainLayer::with_strength
const _: () = { const fn f<'a>(it: FineGrainLayer<'a>, feather: [f64; 2]) -> FineGrainLayer<'a> { FineGrainLayer::with_feather(it, feather) } }; // FineGrainLayer::with_feather
const _: () = { const fn f<'a>(it: FineGrainLayer<'a>, seed: i32) -> FineGrainLayer<'a> { FineGrainLayer::with_seed(it, seed) } }; // FineGrainLayer::with_seed
const _: () = { const fn f(it: Fixed) -> i32 { Fixed::floor(it) } }; // Fixed::floor
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<GradientStop>; }; // GradientStop
const _: () = { const fn f<'a>(at: f64, tint: Tint<'a>) -> GradientStop<'a> { GradientStop::new(at, tint) } }; // GradientStop::new
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Image>; }; // Image
const _: () = { const fn f<'a>(packed: &'a [u8]) -> Image<'a> { Image::new(packed) } }; // Image::new
const _: () = { const fn f<'a>(it: &Image<'a>) -> &'a [u8] { Image::bytes(it) } }; // Image::bytes
const _: () = { const fn f<'a>(it: &Image<'a>) -> [u32; 2] { Image::size(it) } }; // Image::size
const _: () = { const fn f<'a>(it: &Image<'a>) -> u32 { Image::frames(it) } }; // Image::frames
const _: () = { fn f<'a>(it: &Image<'a>, frame: u32, level: u32) -> Option<Texture<'a>> { Image::texture(it, frame, level) } }; // Image::texture
const _: () = { fn has<T: Copy + Debug + Layer + Send + Sync>() {} let _ = has::<ImageLayer>; }; // ImageLayer
const _: () = { const fn f<'a>(plane: Plane<'a>, image: Image<'a>) -> ImageLayer<'a> { ImageLayer::new(plane, image) } }; // ImageLayer::new
const _: () = { const fn f<'a>(it: ImageLayer<'a>, position: [f64; 2]) -> ImageLayer<'a> { ImageLayer::with_position(it, position) } }; // ImageLayer::with_position
const _: () = { const fn f<'a>(it: ImageLayer<'a>, scale: f64) -> ImageLayer<'a> { ImageLayer::with_scale(it, scale) } }; // ImageLayer::with_scale
const _: () = { const fn f<'a>(it: ImageLayer<'a>, repeat: Repeat) -> ImageLayer<'a> { ImageLayer::with_repeat(it, repeat) } }; // ImageLayer::with_repeat
const _: () = { const fn f<'a>(it: ImageLayer<'a>, gap: [f64; 2]) -> ImageLayer<'a> { ImageLayer::with_gap(it, gap) } }; // ImageLayer::with_gap
const _: () = { const fn f<'a>(it: ImageLayer<'a>, mirror: bool) -> ImageLayer<'a> { ImageLayer::with_mirror(it, mirror) } }; // ImageLayer::with_mirror
const _: () = { const fn f<'a>(it: ImageLayer<'a>, edges: &[Edge]) -> ImageLayer<'a> { ImageLayer::with_extend(it, edges) } }; // ImageLayer::with_extend
const _: () = { const fn f<'a>(it: ImageLayer<'a>, filter: Filter) -> ImageLayer<'a> { ImageLayer::with_filter(it, filter) } }; // ImageLayer::with_filter
const _: () = { const fn f<'a>(it: ImageLayer<'a>, fps: f64) -> ImageLayer<'a> { ImageLayer::with_fps(it, fps) } }; // ImageLayer::with_fps
const _: () = { const fn f<'a>(it: ImageLayer<'a>, tint: Tint<'a>, amount: f64) -> ImageLayer<'a> { ImageLayer::with_haze(it, tint, amount) } }; // ImageLayer::with_haze
const _: () = { fn has<T: Copy + Debug + Layer + Send + Sync>() {} let _ = has::<LandmarkLayer>; }; // LandmarkLayer
const _: () = { const fn f<'a>(plane: Plane<'a>, family: &'a Family<'a>) -> LandmarkLayer<'a> { LandmarkLayer::new(plane, family) } }; // LandmarkLayer::new
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, position: [f64; 2]) -> LandmarkLayer<'a> { LandmarkLayer::with_position(it, position) } }; // LandmarkLayer::with_position
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, size: f64) -> LandmarkLayer<'a> { LandmarkLayer::with_size(it, size) } }; // LandmarkLayer::with_size
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, variant: usize) -> LandmarkLayer<'a> { LandmarkLayer::with_variant(it, variant) } }; // LandmarkLayer::with_variant
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, blur_px: f64) -> LandmarkLayer<'a> { LandmarkLayer::with_blur(it, blur_px) } }; // LandmarkLayer::with_blur
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, filter: Filter) -> LandmarkLayer<'a> { LandmarkLayer::with_filter(it, filter) } }; // LandmarkLayer::with_filter
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, tint: Tint<'a>, amount: f64) -> LandmarkLayer<'a> { LandmarkLayer::with_haze(it, tint, amount) } }; // LandmarkLayer::with_haze
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, angle: f64) -> LandmarkLayer<'a> { LandmarkLayer::with_angle(it, angle) } }; // LandmarkLayer::with_angle
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, mirror: bool) -> LandmarkLayer<'a> { LandmarkLayer::with_mirror(it, mirror) } }; // LandmarkLayer::with_mirror
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, ridge: &'a RidgeLayer<'a>) -> LandmarkLayer<'a> { LandmarkLayer::with_stand_on(it, ridge) } }; // LandmarkLayer::with_stand_on
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, lean: f64) -> LandmarkLayer<'a> { LandmarkLayer::with_lean(it, lean) } }; // LandmarkLayer::with_lean
const _: () = { const fn f<'a>(it: LandmarkLayer<'a>, foot: [f64; 2]) -> LandmarkLayer<'a> { LandmarkLayer::with_foot(it, foot) } }; // LandmarkLayer::with_foot
const _: () = { use multiplane::Layer; }; // Layer
const _: () = { fn f<S: Layer>(it: &S, painter: &mut Painter<'_>) { Layer::draw(it, painter) } }; // Layer::draw
const _: () = { fn f<S: Layer>(it: &S) -> Option<Fingerprint> { Layer::identity(it) } }; // Layer::identity
const _: () = { fn f<S: Layer>(it: &S) { Layer::prepare(it) } }; // Layer::prepare
const _: () = { fn f<'a>(it: &LayerShot<'a>) -> [[f64; 2]; 2] { LayerShot::visible_area(it) } }; // LayerShot::visible_area
const _: () = { fn f<'a>(it: &LayerShot<'a>, area: [[f64; 2]; 2], visit: impl FnMut(PlacedStamp)) -> Result<(), Error> { LayerShot::stamps(it, area, visit) } }; // LayerShot::stamps
const _: () = { fn f<'a>(it: &LayerShot<'a>, x: f64) -> Option<f64> { LayerShot::skyline(it, x) } }; // LayerShot::skyline
const _: () = { fn f<'a>(it: &LayerShot<'a>, x: f64) -> Option<f64> { LayerShot::roofline(it, x) } }; // LayerShot::roofline
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Mask>; }; // Mask
const _: () = { const fn f<'a>(it: &Mask<'a>) -> MaskKey { Mask::key(it) } }; // Mask::key
const _: () = { const fn f<'a>(it: &Mask<'a>) -> u32 { Mask::width(it) } }; // Mask::width
const _: () = { const fn f<'a>(it: &Mask<'a>) -> u32 { Mask::height(it) } }; // Mask::height
const _: () = { fn f<'a>(it: &Mask<'a>) -> &'a [u8] { Mask::texels(it) } }; // Mask::texels
const _: () = { const fn f<'a>(it: &Mask<'a>) -> bool { Mask::is_packed(it) } }; // Mask::is_packed
const _: () = { fn f<'a>(it: &Mask<'a>, texels: &mut [u8]) { Mask::unpack(it, texels) } }; // Mask::unpack
const _: () = { fn f<'a>(it: &Mask<'a>) -> Option<&'a [[u8; 4]]> { Mask::colors(it) } }; // Mask::colors
const _: () = { const fn f<'a>(it: &Mask<'a>) -> [i32; 2] { Mask::center(it) } }; // Mask::center
const _: () = { fn f<'a>(it: &Mask<'a>, texels: Rect) -> Fullness { Mask::fullness(it, texels) } }; // Mask::fullness
const _: () = { fn has<T: Copy + Debug + Default + PartialEq + Send + Sync>() {} let _ = has::<MaskQuality>; }; // MaskQuality
const _: () = { const fn f() -> MaskQuality { MaskQuality::new() } }; // MaskQuality::new
const _: () = { const fn f(it: &MaskQuality) -> u32 { MaskQuality::largest_side(it) } }; // MaskQuality::largest_side
const _: () = { fn has<T: Copy + Debug + Default + PartialEq + Send + Sync>() {} let _ = has::<Motion>; }; // Motion
const _: () = { use multiplane::Motion::Smooth; }; // Motion::Smooth
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Paint>; }; // Paint
const _: () = { const fn f(it: &Paint) -> Color { Paint::color(it) } }; // Paint::color
const _: () = { const fn f(it: &Paint) -> Color { Paint::haze(it) } }; // Paint::haze
const _: () = { fn f(it: &Paint, pixel: [u8; 4]) -> [u8; 4] { Paint::apply(it, pixel) } }; // Paint::apply
const _: () = { const fn f(it: &Paint) -> bool { Paint::is_nearest(it) } }; // Paint::is_nearest
const _: () = { const fn f(it: &Paint) -> Blend { Paint::blend(it) } }; // Paint::blend
const _: () = { fn has<T: Debug>() {} let _ = has::<Painter>; }; // Painter
const _: () = { const fn f<'a>(it: &Painter<'a>) -> Rect { Painter::area(it) } }; // Painter::area
const _: () = { const fn f<'a>(it: &Painter<'a>) -> f64 { Painter::time(it) } }; // Painter::time
const _: () = { const fn f<'a>(it: &mut Painter<'a>) -> Presence<'a> { Painter::take_presence(it) } }; // Painter::take_presence
const _: () = { fn f<'a>(it: &mut Painter<'a>, variant: usize, pose: Pose) { Painter::stamp(it, variant, pose) } }; // Painter::stamp
const _: () = { fn f<'a>(it: &mut Painter<'a>, variant: usize, pose: Pose, id: u64) { Painter::stamp_with_id(it, variant, pose, id) } }; // Painter::stamp_with_id
const _: () = { fn f<'a>(it: &mut Painter<'a>, family: &Family<'_>, variant: usize, phase: impl Fn() -> Roll, pose: Pose, id: u64) { Painter::play(it, family, variant, phase, pose, id) } }; // Painter::play
const _: () = { fn f<'a>(it: &mut Painter<'a>, area: Rect, source: &dyn Coverage) { Painter::cover(it, area, source) } }; // Painter::cover
const _: () = { fn has<T: Copy + Debug + Default + PartialEq + Send + Sync>() {} let _ = has::<Palette>; }; // Palette
const _: () = { const fn f<'a>(slots: &'a [(&'a str, Color)]) -> Palette<'a> { Palette::new(slots) } }; // Palette::new
const _: () = { fn f<'a>(it: &Palette<'a>, name: &str) -> Option<Color> { Palette::get(it, name) } }; // Palette::get
const _: () = { fn has<T: Debug + Default + Send + Sync>() {} let _ = has::<Parallax>; }; // Parallax
const _: () = { fn f<'a>() -> Parallax<'a> { Parallax::new() } }; // Parallax::new
const _: () = { fn f<'a>(storage: &'a mut [u8]) -> Parallax<'a> { Parallax::with_storage(storage) } }; // Parallax::with_storage
const _: () = { fn f<'a>(it: &mut Parallax<'a>, biome: &'a Biome<'a>) -> Result<(), Error> { Parallax::register(it, biome) } }; // Parallax::register
const _: () = { fn f<'a>(it: &mut Parallax<'a>, source: impl BiomeSource + 'static) -> Result<(), Error> { Parallax::register_owned(it, source) } }; // Parallax::register_owned
const _: () = { fn f<'a>(it: &mut Parallax<'a>, id: &str) -> Result<(), Error> { Parallax::unregister(it, id) } }; // Parallax::unregister
const _: () = { fn f<'a, 'it>(it: &'it Parallax<'a>) -> impl Iterator<Item = &'it Biome<'it>> { Parallax::biomes(it) } }; // Parallax::biomes
const _: () = { fn f<'a>(it: &mut Parallax<'a>, id: &str) -> Result<bool, Error> { Parallax::prepare(it, id) } }; // Parallax::prepare
const _: () = { fn f<'a>(it: &mut Parallax<'a>, id: &str) -> Result<(), Error> { Parallax::set_biome(it, id) } }; // Parallax::set_biome
const _: () = { fn f<'a>(it: &mut Parallax<'a>, from: &str, to: &str, amount: f64) -> Result<(), Error> { Parallax::crossfade(it, from, to, amount) } }; // Parallax::crossfade
const _: () = { fn f<'a>(it: &mut Parallax<'a>, tier: Tier) { Parallax::set_perf_tier(it, tier) } }; // Parallax::set_perf_tier
const _: () = { fn f<'a, 'name>(it: &mut Parallax<'a>, palette: impl Into<PaletteChoice<'name, 'a>>) -> Result<(), Error> { Parallax::set_palette(it, palette) } }; // Parallax::set_palette
const _: () = { fn f<'a, 'name>(it: &mut Parallax<'a>, from: impl Into<PaletteChoice<'name, 'a>>, to: impl Into<PaletteChoice<'name, 'a>>, amount: f64) -> Result<(), Error> { Parallax::blend_palettes(it, from, to, amount) } }; // Parallax::blend_palettes
const _: () = { fn f<'a>(it: &mut Parallax<'a>, quality: MaskQuality) -> Result<(), Error> { Parallax::set_mask_quality(it, quality) } }; // Parallax::set_mask_quality
const _: () = { fn f<'a>(it: &mut Parallax<'a>, budget: u32) -> Result<(), Error> { Parallax::set_work_budget(it, budget) } }; // Parallax::set_work_budget
const _: () = { fn f<'a, 'it>(it: &'it Parallax<'a>) -> Option<&'it str> { Parallax::active_biome_id(it) } }; // Parallax::active_biome_id
const _: () = { fn f<'a>(it: &Parallax<'a>, canvas: &mut dyn Canvas2d, slot: Slot, view: &View) -> Result<(), Error> { Parallax::draw_slot(it, canvas, slot, view) } }; // Parallax::draw_slot
const _: () = { fn f<'a>(it: &Parallax<'a>, canvas: &mut dyn Canvas2d, view: &View) -> Result<(), Error> { Parallax::draw(it, canvas, view) } }; // Parallax::draw
const _: () = { fn f<'a>(it: &Parallax<'a>, canvas: &mut dyn Canvas2d, slots: &[Slot], view: &View) -> Result<(), Error> { Parallax::draw_slots(it, canvas, slots, view) } }; // Parallax::draw_slots
const _: () = { const fn f<'a, 'it>(it: &'it Parallax<'a>, view: &View) -> Shot<'it> { Parallax::shot(it, view) } }; // Parallax::shot
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Part>; }; // Part
const _: () = { use multiplane::Part::Layer; }; // Part::Layer
const _: () = { use multiplane::Part::Slot; }; // Part::Slot
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<Pixels>; }; // Pixels
const _: () = { const fn f<'a>(width: u32, height: u32, rgba: &'a [u8]) -> Pixels<'a> { Pixels::new(width, height, rgba) } }; // Pixels::new
const _: () = { const fn f<'a>(it: Pixels<'a>, frames: [u32; 2]) -> Pixels<'a> { Pixels::with_frames(it, frames) } }; // Pixels::with_frames
const _: () = { const fn f<'a>(it: Pixels<'a>, filter: Filter) -> Pixels<'a> { Pixels::with_filter(it, filter) } }; // Pixels::with_filter
const _: () = { fn f<'a>(it: &Pixels<'a>) -> Result<Vec<u8>, Error> { Pixels::pack(it) } }; // Pixels::pack
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Plane>; }; // Plane
const _: () = { const fn f<'a>(id: &'a str, slot: Slot, parallax: f64, tint: Tint<'a>) -> Plane<'a> { Plane::new(id, slot, parallax, tint) } }; // Plane::new
const _: () = { const fn f<'a>(it: Plane<'a>, parallax: [f64; 2]) -> Plane<'a> { Plane::with_parallax(it, parallax) } }; // Plane::with_parallax
const _: () = { const fn f<'a>(it: Plane<'a>, depth: f64) -> Plane<'a> { Plane::with_depth(it, depth) } }; // Plane::with_depth
const _: () = { const fn f<'a>(it: Plane<'a>, opacity: f64) -> Plane<'a> { Plane::with_opacity(it, opacity) } }; // Plane::with_opacity
const _: () = { const fn f<'a>(it: Plane<'a>, composite: Blend) -> Plane<'a> { Plane::with_composite(it, composite) } }; // Plane::with_composite
const _: () = { const fn f<'a>(it: Plane<'a>, offset: [f64; 2]) -> Plane<'a> { Plane::with_offset(it, offset) } }; // Plane::with_offset
const _: () = { const fn f<'a>(it: Plane<'a>, drift: [f64; 2]) -> Plane<'a> { Plane::with_drift(it, drift) } }; // Plane::with_drift
const _: () = { const fn f<'a>(it: Plane<'a>, influence: f64) -> Plane<'a> { Plane::with_zoom_influence(it, influence) } }; // Plane::with_zoom_influence
const _: () = { const fn f<'a>(it: Plane<'a>, band: [f64; 2]) -> Plane<'a> { Plane::with_band(it, band) } }; // Plane::with_band
const _: () = { const fn f<'a>(it: Plane<'a>, tier: Tier) -> Plane<'a> { Plane::with_min_tier(it, tier) } }; // Plane::with_min_tier
const _: () = { const fn f<'a>(it: Plane<'a>, limit: [f64; 2]) -> Plane<'a> { Plane::with_limit_x(it, limit) } }; // Plane::with_limit_x
const _: () = { const fn f<'a>(it: Plane<'a>, limit: [f64; 2]) -> Plane<'a> { Plane::with_limit_y(it, limit) } }; // Plane::with_limit_y
const _: () = { const fn f<'a>(it: Plane<'a>, anchor: Anchor) -> Plane<'a> { Plane::with_anchor(it, anchor) } }; // Plane::with_anchor
const _: () = { const fn f<'a>(it: Plane<'a>, points: &'a [[f64; 2]]) -> Plane<'a> { Plane::with_presence(it, points) } }; // Plane::with_presence
const _: () = { const fn f<'a>(it: Plane<'a>, stops: &'a [GradientStop<'a>]) -> Plane<'a> { Plane::with_gradient(it, stops) } }; // Plane::with_gradient
const _: () = { const fn f<'a>(it: Plane<'a>, rim: &'a Rim<'a>) -> Plane<'a> { Plane::with_rim(it, rim) } }; // Plane::with_rim
const _: () = { const fn f<'a>(it: Plane<'a>, wave: &'a Wave) -> Plane<'a> { Plane::with_wave(it, wave) } }; // Plane::with_wave
const _: () = { const fn f<'a>(it: Plane<'a>, reflection: &'a Reflection) -> Plane<'a> { Plane::with_reflection(it, reflection) } }; // Plane::with_reflection
const _: () = { const fn f<'a>(it: &Plane<'a>) -> &'a str { Plane::id(it) } }; // Plane::id
const _: () = { use multiplane::Recorder; }; // Recorder
const _: () = { fn f<'s0>() -> Recorder<'s0> { Recorder::new() } }; // Recorder::new
const _: () = { fn f<'a, const COMMANDS: usize>(storage: &'a mut [u8]) -> Recorder<'a, COMMANDS> { <Recorder<'a, COMMANDS>>::with_storage(storage) } }; // Recorder::with_storage
const _: () = { fn f<'a, const COMMANDS: usize>(it: Recorder<'a, COMMANDS>) -> Recorder<'a, COMMANDS> { <Recorder<'a, COMMANDS>>::without_pixels(it) } }; // Recorder::without_pixels
const _: () = { fn f<'a, const COMMANDS: usize>(it: Recorder<'a, COMMANDS>, format: StreamFormat) -> Recorder<'a, COMMANDS> { <Recorder<'a, COMMANDS>>::with_format(it, format) } }; // Recorder::with_format
const _: () = { fn f<'a, 'it, const COMMANDS: usize>(it: &'it Recorder<'a, COMMANDS>) -> Result<Recording<'it>, Error> { <Recorder<'a, COMMANDS>>::recording(it) } }; // Recorder::recording
const _: () = { fn f<'a, const COMMANDS: usize>(it: &mut Recorder<'a, COMMANDS>) { <Recorder<'a, COMMANDS>>::clear(it) } }; // Recorder::clear
const _: () = { fn f<'a>(it: Recording<'a>) -> impl std::iter::ExactSizeIterator<Item = Command<'a>> + Clone { Recording::commands(it) } }; // Recording::commands
const _: () = { fn f<'a>(it: Recording<'a>, canvas: &mut dyn Canvas2d) -> Result<(), Error> { Recording::replay(it, canvas) } }; // Recording::replay
const _: () = { fn has<T: Copy + Debug + Default + PartialEq + Send + Sync>() {} let _ = has::<Rect>; }; // Rect
const _: () = { fn f(it: Rect) { let _: i32 = it.left; } }; // Rect::left
const _: () = { fn f(it: Rect) { let _: i32 = it.top; } }; // Rect::top
const _: () = { fn f(it: Rect) { let _: i32 = it.right; } }; // Rect::right
const _: () = { fn f(it: Rect) { let _: i32 = it.bottom; } }; // Rect::bottom
const _: () = { const fn f(left: i32, top: i32, right: i32, bottom: i32) -> Rect { Rect::new(left, top, right, bottom) } }; // Rect::new
const _: () = { const fn f(it: Rect) -> u32 { Rect::width(it) } }; // Rect::width
const _: () = { const fn f(it: Rect) -> u32 { Rect::height(it) } }; // Rect::height
const _: () = { const fn f(it: Rect, x: i32, y: i32) -> bool { Rect::contains(it, x, y) } }; // Rect::contains
const _: () = { fn f(it: Rect, other: Rect) -> Option<Rect> { Rect::intersect(it, other) } }; // Rect::intersect
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Reflection>; }; // Reflection
const _: () = { const fn f(at: f64) -> Reflection { Reflection::new(at) } }; // Reflection::new
const _: () = { const fn f(it: Reflection, opacity: f64) -> Reflection { Reflection::with_opacity(it, opacity) } }; // Reflection::with_opacity
const _: () = { const fn f(it: Reflection, wave: Wave) -> Reflection { Reflection::with_wave(it, wave) } }; // Reflection::with_wave
const _: () = { fn has<T: Copy + Debug + Default + Display + FromStr + PartialEq + Send + Sync>() {} let _ = has::<Repeat>; }; // Repeat
const _: () = { fn f(it: Repeat) { use Repeat as E; let (E::X { .. } | E::Y { .. } | E::Both { .. } | E::None { .. }) = it; } }; // Repeat
const _: () = { let _ = Repeat::ALL; }; // Repeat::ALL
const _: () = { const fn f(it: Repeat) -> &'static str { Repeat::name(it) } }; // Repeat::name
const _: () = { fn has<T: Copy + Debug + Layer + Send + Sync>() {} let _ = has::<RidgeLayer>; }; // RidgeLayer
const _: () = { const fn f<'a>(plane: Plane<'a>) -> RidgeLayer<'a> { RidgeLayer::new(plane) } }; // RidgeLayer::new
const _: () = { const fn f<'a>(it: RidgeLayer<'a>, ground: f64) -> RidgeLayer<'a> { RidgeLayer::with_ground(it, ground) } }; // RidgeLayer::with_ground
const _: () = { const fn f<'a>(it: RidgeLayer<'a>, ceiling: f64) -> RidgeLayer<'a> { RidgeLayer::with_ceiling(it, ceiling) } }; // RidgeLayer::with_ceiling
const _: () = { const fn f<'a>(it: RidgeLayer<'a>, height: f64) -> RidgeLayer<'a> { RidgeLayer::with_height(it, height) } }; // RidgeLayer::with_height
const _: () = { const fn f<'a>(it: RidgeLayer<'a>, wavelength: f64) -> RidgeLayer<'a> { RidgeLayer::with_wavelength(it, wavelength) } }; // RidgeLayer::with_wavelength
const _: () = { const fn f<'a>(it: RidgeLayer<'a>, octaves: u32) -> RidgeLayer<'a> { RidgeLayer::with_octaves(it, octaves) } }; // RidgeLayer::with_octaves
const _: () = { const fn f<'a>(it: RidgeLayer<'a>, roughness: f64) -> RidgeLayer<'a> { RidgeLayer::with_roughness(it, roughness) } }; // RidgeLayer::with_roughness
const _: () = { const fn f<'a>(it: RidgeLayer<'a>, sharpness: f64) -> RidgeLayer<'a> { RidgeLayer::with_sharpness(it, sharpness) } }; // RidgeLayer::with_sharpness
const _: () = { const fn f<'a>(it: RidgeLayer<'a>, blur_px: f64) -> RidgeLayer<'a> { RidgeLayer::with_blur(it, blur_px) } }; // RidgeLayer::with_blur
const _: () = { const fn f<'a>(it: RidgeLayer<'a>, seed: i32) -> RidgeLayer<'a> { RidgeLayer::with_seed(it, seed) } }; // RidgeLayer::with_seed
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Rim>; }; // Rim
const _: () = { const fn f<'a>(tint: Tint<'a>, offset: [f64; 2]) -> Rim<'a> { Rim::new(tint, offset) } }; // Rim::new
const _: () = { const fn f(it: Roll, count: u32) -> u32 { Roll::below(it, count) } }; // Roll::below
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Rotation>; }; // Rotation
const _: () = { const fn f(it: Rotation) -> Rect { Rotation::screen(it) } }; // Rotation::screen
const _: () = { fn f(it: Rotation, x: i32, y: i32) -> [i32; 2] { Rotation::upright(it, x, y) } }; // Rotation::upright
const _: () = { fn f(it: Rotation, area: Rect) -> Rect { Rotation::source(it, area) } }; // Rotation::source
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Segment>; }; // Segment
const _: () = { use multiplane::Segment::Move; }; // Segment::Move
const _: () = { use multiplane::Segment::Line; }; // Segment::Line
const _: () = { use multiplane::Segment::Quad; }; // Segment::Quad
const _: () = { use multiplane::Segment::Cubic; }; // Segment::Cubic
const _: () = { use multiplane::Segment::Close; }; // Segment::Close
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<Shape>; }; // Shape
const _: () = { const fn f<'a>(segments: &'a [Segment]) -> Shape<'a> { Shape::path(segments) } }; // Shape::path
const _: () = { const fn f<'a>(draw: fn(&mut Pen<'_>, u32), variant: u32) -> Shape<'a> { Shape::drawn(draw, variant) } }; // Shape::drawn
const _: () = { const fn f<'a>(width: u32, height: u32, coverage: &'a [u8]) -> Shape<'a> { Shape::coverage(width, height, coverage) } }; // Shape::coverage
const _: () = { const fn f<'a>(width: u32, height: u32, rgba: &'a [u8]) -> Shape<'a> { Shape::color(width, height, rgba) } }; // Shape::color
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Sheet>; }; // Sheet
const _: () = { fn f(view: &View, parallax: [f64; 2]) -> Sheet { Sheet::new(view, parallax) } }; // Sheet::new
const _: () = { fn f(it: &Sheet) -> [Option<std::num::NonZeroU64>; 2] { Sheet::period(it) } }; // Sheet::period
const _: () = { const fn f(it: &Sheet, own: i32) -> i32 { Sheet::seed(it, own) } }; // Sheet::seed
const _: () = { const fn f(it: &Sheet) -> f64 { Sheet::zoom(it) } }; // Sheet::zoom
const _: () = { const fn f(it: &Sheet) -> [i64; 2] { Sheet::origin(it) } }; // Sheet::origin
const _: () = { fn f(it: &Sheet, world: [f64; 2]) -> [f64; 2] { Sheet::to_screen(it, world) } }; // Sheet::to_screen
const _: () = { fn f(it: &Sheet, screen: [f64; 2]) -> [f64; 2] { Sheet::to_world(it, screen) } }; // Sheet::to_world
const _: () = { fn f(it: &Sheet, tile_size: f64, area: Rect) -> Tiles { Sheet::tiles(it, tile_size, area) } }; // Sheet::tiles
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<Shot>; }; // Shot
const _: () = { fn f<'a>(it: Shot<'a>, adjustments: &'a [Adjustment<'a>]) -> Result<Shot<'a>, Error> { Shot::with_adjustments(it, adjustments) } }; // Shot::with_adjustments
const _: () = { fn f<'a>(it: Shot<'a>, palette: Palette<'a>, amount: f64) -> Result<Shot<'a>, Error> { Shot::with_palette(it, palette, amount) } }; // Shot::with_palette
const _: () = { const fn f<'a, 'it>(it: &'it Shot<'a>) -> &'it View { Shot::view(it) } }; // Shot::view
const _: () = { fn f<'a>(it: &Shot<'a>, slot: &str) -> Option<Color> { Shot::color(it, slot) } }; // Shot::color
const _: () = { fn f<'a>(it: &Shot<'a>, id: &str) -> Result<LayerShot<'a>, Error> { Shot::layer(it, id) } }; // Shot::layer
const _: () = { fn f<'a>(it: &Shot<'a>, canvas: &mut dyn Canvas2d) -> Result<(), Error> { Shot::draw(it, canvas) } }; // Shot::draw
const _: () = { fn f<'a>(it: &Shot<'a>, canvas: &mut dyn Canvas2d, slot: Slot) -> Result<(), Error> { Shot::draw_slot(it, canvas, slot) } }; // Shot::draw_slot
const _: () = { fn f<'a>(it: &Shot<'a>, canvas: &mut dyn Canvas2d, slots: &[Slot]) -> Result<(), Error> { Shot::draw_slots(it, canvas, slots) } }; // Shot::draw_slots
const _: () = { fn f<'a, 'p>(it: &Shot<'a>, canvas: &mut dyn Canvas2d, range: impl std::ops::RangeBounds<Part<'p>>) -> Result<(), Error> { Shot::draw_range(it, canvas, range) } }; // Shot::draw_range
const _: () = { fn f<'a>(it: &Shot<'a>, canvas: &mut dyn Canvas2d, part: Part<'_>) -> Result<(), Error> { Shot::draw_after(it, canvas, part) } }; // Shot::draw_after
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Sky>; }; // Sky
const _: () = { use multiplane::Sky::Solid; }; // Sky::Solid
const _: () = { use multiplane::Sky::Gradient; }; // Sky::Gradient
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<SkyStop>; }; // SkyStop
const _: () = { const fn f<'a>(at: f64, tint: Tint<'a>) -> SkyStop<'a> { SkyStop::new(at, tint) } }; // SkyStop::new
const _: () = { fn has<T: Copy + Debug + Display + FromStr + PartialEq + Send + Sync>() {} let _ = has::<Slot>; }; // Slot
const _: () = { fn f(it: Slot) { use Slot as E; let (E::Back { .. } | E::Mid { .. } | E::Near { .. } | E::Fg { .. }) = it; } }; // Slot
const _: () = { let _ = Slot::ALL; }; // Slot::ALL
const _: () = { const fn f(it: Slot) -> &'static str { Slot::name(it) } }; // Slot::name
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Stamp>; }; // Stamp
const _: () = { const fn f<'a, 'it>(it: &'it Stamp<'a>) -> &'it Mask<'a> { Stamp::mask(it) } }; // Stamp::mask
const _: () = { const fn f<'a>(it: &Stamp<'a>) -> bool { Stamp::is_nearest(it) } }; // Stamp::is_nearest
const _: () = { const fn f<'a>(it: &Stamp<'a>) -> Rect { Stamp::bounds(it) } }; // Stamp::bounds
const _: () = { fn f<'a>(it: &Stamp<'a>) -> [[f32; 2]; 4] { Stamp::corners(it) } }; // Stamp::corners
const _: () = { fn has<T: Copy + Debug + Layer + Send + Sync>() {} let _ = has::<StampLayer>; }; // StampLayer
const _: () = { const fn f<'a>(plane: Plane<'a>, family: &'a Family<'a>, tile_size: f64, density: f64) -> StampLayer<'a> { StampLayer::new(plane, family, tile_size, density) } }; // StampLayer::new
const _: () = { const fn f<'a>(it: StampLayer<'a>, blur_px: f64) -> StampLayer<'a> { StampLayer::with_blur(it, blur_px) } }; // StampLayer::with_blur
const _: () = { const fn f<'a>(it: StampLayer<'a>, size_scale: [f64; 2]) -> StampLayer<'a> { StampLayer::with_size_scale(it, size_scale) } }; // StampLayer::with_size_scale
const _: () = { const fn f<'a>(it: StampLayer<'a>, rotate: bool) -> StampLayer<'a> { StampLayer::with_rotate(it, rotate) } }; // StampLayer::with_rotate
const _: () = { const fn f<'a>(it: StampLayer<'a>, mirror: bool) -> StampLayer<'a> { StampLayer::with_mirror(it, mirror) } }; // StampLayer::with_mirror
const _: () = { const fn f<'a>(it: StampLayer<'a>, snap: bool) -> StampLayer<'a> { StampLayer::with_snap(it, snap) } }; // StampLayer::with_snap
const _: () = { const fn f<'a>(it: StampLayer<'a>, y: f64) -> StampLayer<'a> { StampLayer::with_ground(it, y) } }; // StampLayer::with_ground
const _: () = { const fn f<'a>(it: StampLayer<'a>, y: f64) -> StampLayer<'a> { StampLayer::with_ceiling(it, y) } }; // StampLayer::with_ceiling
const _: () = { const fn f<'a>(it: StampLayer<'a>, filter: Filter) -> StampLayer<'a> { StampLayer::with_filter(it, filter) } }; // StampLayer::with_filter
const _: () = { const fn f<'a>(it: StampLayer<'a>, tint: Tint<'a>, amount: f64) -> StampLayer<'a> { StampLayer::with_haze(it, tint, amount) } }; // StampLayer::with_haze
const _: () = { const fn f<'a>(it: StampLayer<'a>, tint: Tint<'a>) -> StampLayer<'a> { StampLayer::with_ground_tint(it, tint) } }; // StampLayer::with_ground_tint
const _: () = { const fn f<'a>(it: StampLayer<'a>, ridge: &'a RidgeLayer<'a>) -> StampLayer<'a> { StampLayer::with_stand_on(it, ridge) } }; // StampLayer::with_stand_on
const _: () = { const fn f<'a>(it: StampLayer<'a>, lean: f64) -> StampLayer<'a> { StampLayer::with_lean(it, lean) } }; // StampLayer::with_lean
const _: () = { const fn f<'a>(it: StampLayer<'a>, foot: [f64; 2]) -> StampLayer<'a> { StampLayer::with_foot(it, foot) } }; // StampLayer::with_foot
const _: () = { const fn f<'a>(it: StampLayer<'a>, clump: Clump) -> StampLayer<'a> { StampLayer::with_clump(it, clump) } }; // StampLayer::with_clump
const _: () = { const fn f<'a>(it: StampLayer<'a>, spacing: f64) -> StampLayer<'a> { StampLayer::with_spacing(it, spacing) } }; // StampLayer::with_spacing
const _: () = { const fn f<'a>(it: StampLayer<'a>, seed: i32) -> StampLayer<'a> { StampLayer::with_seed(it, seed) } }; // StampLayer::with_seed
const _: () = { fn has<T: Copy + Debug + Layer + Send + Sync>() {} let _ = has::<StarsLayer>; }; // StarsLayer
const _: () = { const fn f<'a>(plane: Plane<'a>) -> StarsLayer<'a> { StarsLayer::new(plane) } }; // StarsLayer::new
const _: () = { const fn f<'a>(it: StarsLayer<'a>, tile_size: f64) -> StarsLayer<'a> { StarsLayer::with_tile_size(it, tile_size) } }; // StarsLayer::with_tile_size
const _: () = { const fn f<'a>(it: StarsLayer<'a>, density: f64) -> StarsLayer<'a> { StarsLayer::with_density(it, density) } }; // StarsLayer::with_density
const _: () = { const fn f<'a>(it: StarsLayer<'a>, size: [f64; 2]) -> StarsLayer<'a> { StarsLayer::with_size(it, size) } }; // StarsLayer::with_size
const _: () = { const fn f<'a>(it: StarsLayer<'a>, brightness: [f64; 2]) -> StarsLayer<'a> { StarsLayer::with_brightness(it, brightness) } }; // StarsLayer::with_brightness
const _: () = { const fn f<'a>(it: StarsLayer<'a>, glow: f64) -> StarsLayer<'a> { StarsLayer::with_glow(it, glow) } }; // StarsLayer::with_glow
const _: () = { const fn f<'a>(it: StarsLayer<'a>, glint: f64) -> StarsLayer<'a> { StarsLayer::with_glint(it, glint) } }; // StarsLayer::with_glint
const _: () = { const fn f<'a>(it: StarsLayer<'a>, twinkle: f64) -> StarsLayer<'a> { StarsLayer::with_twinkle(it, twinkle) } }; // StarsLayer::with_twinkle
const _: () = { const fn f<'a>(it: StarsLayer<'a>, twinkle_speed: f64) -> StarsLayer<'a> { StarsLayer::with_twinkle_speed(it, twinkle_speed) } }; // StarsLayer::with_twinkle_speed
const _: () = { const fn f<'a>(it: StarsLayer<'a>, feather: [f64; 2]) -> StarsLayer<'a> { StarsLayer::with_feather(it, feather) } }; // StarsLayer::with_feather
const _: () = { const fn f<'a>(it: StarsLayer<'a>, clump: Clump) -> StarsLayer<'a> { StarsLayer::with_clump(it, clump) } }; // StarsLayer::with_clump
const _: () = { const fn f<'a>(it: StarsLayer<'a>, seed: i32) -> StarsLayer<'a> { StarsLayer::with_seed(it, seed) } }; // StarsLayer::with_seed
const _: () = { fn has<T: Copy + Debug + Display + Send + Sync>() {} let _ = has::<StreamDiff>; }; // StreamDiff
const _: () = { fn f<'a>(expected: &'a str, actual: &'a str) -> Option<StreamDiff<'a>> { StreamDiff::between(expected, actual) } }; // StreamDiff::between
const _: () = { fn has<T: Copy + Debug + Default + Display + PartialEq + Send + Sync>() {} let _ = has::<StreamFormat>; }; // StreamFormat
const _: () = { use multiplane::StreamFormat::One; }; // StreamFormat::One
const _: () = { use multiplane::StreamFormat::Two; }; // StreamFormat::Two
const _: () = { use multiplane::StreamWriter; }; // StreamWriter
const _: () = { const fn f<W: std::fmt::Write>(out: W) -> StreamWriter<W> { <StreamWriter<W>>::new(out) } }; // StreamWriter::new
const _: () = { const fn f<W: std::fmt::Write>(it: StreamWriter<W>, format: StreamFormat) -> StreamWriter<W> { <StreamWriter<W>>::with_format(it, format) } }; // StreamWriter::with_format
const _: () = { fn f<W: std::fmt::Write>(it: &StreamWriter<W>) -> StreamFormat { <StreamWriter<W>>::format(it) } }; // StreamWriter::format
const _: () = { fn f<W: std::fmt::Write>(it: StreamWriter<W>) -> Result<W, std::fmt::Error> { <StreamWriter<W>>::finish(it) } }; // StreamWriter::finish
const _: () = { fn has<T: Copy + Debug + Default + Display + FromStr + PartialEq + Send + Sync>() {} let _ = has::<Tier>; }; // Tier
const _: () = { fn f(it: Tier) { use Tier as E; let (E::Low { .. } | E::Mid { .. } | E::High { .. }) = it; } }; // Tier
const _: () = { let _ = Tier::ALL; }; // Tier::ALL
const _: () = { const fn f(it: Tier) -> &'static str { Tier::name(it) } }; // Tier::name
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Tile>; }; // Tile
const _: () = { const fn f(it: &Tile) -> [i64; 2] { Tile::index(it) } }; // Tile::index
const _: () = { const fn f(it: &Tile, seed: i32) -> TileDice { Tile::dice(it, seed) } }; // Tile::dice
const _: () = { fn f(it: &Tile, roll: Roll) -> Fixed { Tile::x(it, roll) } }; // Tile::x
const _: () = { fn f(it: &Tile, roll: Roll) -> Fixed { Tile::y(it, roll) } }; // Tile::y
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Tiling>; }; // Tiling
const _: () = { fn f<'a>(it: &Tiling<'a>, y: i32, columns: std::ops::Range<i32>, visit: impl FnMut(std::ops::Range<i32>, Span<'a>)) { Tiling::spans(it, y, columns, visit) } }; // Tiling::spans
const _: () = { fn f<'a>(it: &Tiling<'a>, y: i32, columns: std::ops::Range<i32>, visit: impl FnMut(std::ops::Range<i32>, bool)) { Tiling::stretches(it, y, columns, visit) } }; // Tiling::stretches
const _: () = { fn f<'a>(it: &Tiling<'a>) -> std::ops::Range<i32> { Tiling::opaque_rows(it) } }; // Tiling::opaque_rows
const _: () = { fn f<'a>(it: &Tiling<'a>, y: i32) -> Option<usize> { Tiling::source_row(it, y) } }; // Tiling::source_row
const _: () = { const fn f<'a>(it: &Tiling<'a>) -> Rect { Tiling::area(it) } }; // Tiling::area
const _: () = { const fn f<'a, 'it>(it: &'it Tiling<'a>) -> &'it Texture<'a> { Tiling::texture(it) } }; // Tiling::texture
const _: () = { const fn f<'a>(it: &Tiling<'a>) -> Filter { Tiling::filter(it) } }; // Tiling::filter
const _: () = { const fn f<'a>(it: &Tiling<'a>) -> &'a [u8] { Tiling::fade(it) } }; // Tiling::fade
const _: () = { fn f<'a>(it: &Tiling<'a>) -> [Copies; 2] { Tiling::copies(it) } }; // Tiling::copies
const _: () = { fn f<'a>(it: &Tiling<'a>, x: i32) -> [(usize, u32); 3] { Tiling::column_taps(it, x) } }; // Tiling::column_taps
const _: () = { fn f<'a>(it: &Tiling<'a>, y: i32) -> [(usize, u32); 3] { Tiling::row_taps(it, y) } }; // Tiling::row_taps
const _: () = { fn f<'a>(it: &Tiling<'a>, x: i32, y: i32, pixels: &mut [[u8; 4]]) { Tiling::row(it, x, y, pixels) } }; // Tiling::row
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Tint>; }; // Tint
const _: () = { use multiplane::Tint::Named; }; // Tint::Named
const _: () = { use multiplane::Tint::Color; }; // Tint::Color
const _: () = { let _ = Tint::NONE; }; // Tint::NONE
const _: () = { fn has<T: Copy + Debug + Default + PartialEq + Send + Sync>() {} let _ = has::<Variant>; }; // Variant
const _: () = { const fn f() -> Variant { Variant::new() } }; // Variant::new
const _: () = { const fn f(it: Variant, weight: f64) -> Variant { Variant::with_weight(it, weight) } }; // Variant::with_weight
const _: () = { const fn f(it: Variant, frames: usize) -> Variant { Variant::with_frames(it, frames) } }; // Variant::with_frames
const _: () = { const fn f(it: Variant, fps: f64) -> Variant { Variant::with_fps(it, fps) } }; // Variant::with_fps
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<View>; }; // View
const _: () = { fn f(width: u32, height: u32) -> Result<View, Error> { View::new(width, height) } }; // View::new
const _: () = { fn f(it: View, width: u32, height: u32) -> Result<View, Error> { View::with_size(it, width, height) } }; // View::with_size
const _: () = { fn f(it: View, x: f64, y: f64) -> Result<View, Error> { View::with_camera(it, x, y) } }; // View::with_camera
const _: () = { fn f(it: View, zoom: f64) -> Result<View, Error> { View::with_zoom(it, zoom) } }; // View::with_zoom
const _: () = { fn f(it: View, scale: f64) -> Result<View, Error> { View::with_scale(it, scale) } }; // View::with_scale
const _: () = { fn f(it: View, units: f64) -> Result<View, Error> { View::with_design_height(it, units) } }; // View::with_design_height
const _: () = { fn f(it: View, x: f64, y: f64) -> Result<View, Error> { View::with_shake(it, x, y) } }; // View::with_shake
const _: () = { const fn f(it: View, seed: i32) -> View { View::with_seed(it, seed) } }; // View::with_seed
const _: () = { fn f(it: View, seconds: f64) -> Result<View, Error> { View::with_time(it, seconds) } }; // View::with_time
const _: () = { fn f(it: View, degrees: f64) -> Result<View, Error> { View::with_rotation(it, degrees) } }; // View::with_rotation
const _: () = { const fn f(it: View, motion: Motion) -> View { View::with_motion(it, motion) } }; // View::with_motion
const _: () = { const fn f(it: &View) -> u32 { View::width(it) } }; // View::width
const _: () = { const fn f(it: &View) -> u32 { View::height(it) } }; // View::height
const _: () = { const fn f(it: &View) -> f64 { View::zoom(it) } }; // View::zoom
const _: () = { fn f(it: &View) -> f64 { View::scale(it) } }; // View::scale
const _: () = { const fn f(it: &View) -> i32 { View::seed(it) } }; // View::seed
const _: () = { const fn f(it: &View) -> f64 { View::time(it) } }; // View::time
const _: () = { const fn f(it: &View) -> Turn { View::rotation(it) } }; // View::rotation
const _: () = { const fn f(it: &View) -> Motion { View::motion(it) } }; // View::motion
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<Wave>; }; // Wave
const _: () = { const fn f(amplitude: f64, wavelength: f64) -> Wave { Wave::new(amplitude, wavelength) } }; // Wave::new
const _: () = { const fn f(it: Wave, speed: f64) -> Wave { Wave::with_speed(it, speed) } }; // Wave::with_speed
const _: () = { const fn f(it: Wave, y: f64) -> Wave { Wave::with_still(it, y) } }; // Wave::with_still
const _: () = { const fn f(it: Wave, reach: f64) -> Wave { Wave::with_reach(it, reach) } }; // Wave::with_reach
const _: () = { let _: &&[&Biome<'static>] = &multiplane::biomes::ALL; }; // biomes::ALL
const _: () = { let _: &Biome<'static> = &multiplane::biomes::ALPINE_LAKE; }; // biomes::ALPINE_LAKE
const _: () = { let _: &Biome<'static> = &multiplane::biomes::CANYON; }; // biomes::CANYON
const _: () = { let _: &Biome<'_> = &multiplane::biomes::CAVERN; }; // biomes::CAVERN
const _: () = { let _: &Biome<'_> = &multiplane::biomes::DEEP_SPACE; }; // biomes::DEEP_SPACE
const _: () = { let _: &Biome<'_> = &multiplane::biomes::FOREST; }; // biomes::FOREST
const _: () = { let _: &Biome<'static> = &multiplane::biomes::HARBOR; }; // biomes::HARBOR
const _: () = { let _: &Biome<'_> = &multiplane::biomes::OLD_EARTH; }; // biomes::OLD_EARTH
const _: () = { let _: &Biome<'static> = &multiplane::biomes::POCKET; }; // biomes::POCKET
const _: () = { let _: &Biome<'_> = &multiplane::biomes::REEF; }; // biomes::REEF
const _: () = { let _: &Biome<'_> = &multiplane::biomes::SUNRISE; }; // biomes::SUNRISE
const _: () = { let _: &Biome<'static> = &multiplane::biomes::shapeless::ALPINE_LAKE; }; // biomes::shapeless::ALPINE_LAKE
const _: () = { let _: &Biome<'static> = &multiplane::biomes::shapeless::CANYON; }; // biomes::shapeless::CANYON
const _: () = { let _: &Biome<'_> = &multiplane::biomes::shapeless::CAVERN; }; // biomes::shapeless::CAVERN
const _: () = { let _: &Biome<'_> = &multiplane::biomes::shapeless::DEEP_SPACE; }; // biomes::shapeless::DEEP_SPACE
const _: () = { let _: &Biome<'_> = &multiplane::biomes::shapeless::FOREST; }; // biomes::shapeless::FOREST
const _: () = { let _: &Biome<'static> = &multiplane::biomes::shapeless::HARBOR; }; // biomes::shapeless::HARBOR
const _: () = { let _: &Biome<'_> = &multiplane::biomes::shapeless::OLD_EARTH; }; // biomes::shapeless::OLD_EARTH
const _: () = { let _: &Biome<'static> = &multiplane::biomes::shapeless::POCKET; }; // biomes::shapeless::POCKET
const _: () = { let _: &Biome<'_> = &multiplane::biomes::shapeless::REEF; }; // biomes::shapeless::REEF
const _: () = { let _: &Biome<'_> = &multiplane::biomes::shapeless::SUNRISE; }; // biomes::shapeless::SUNRISE
const _: () = { let _: &&[&Family<'static>] = &multiplane::families::ALL; }; // families::ALL
const _: () = { let _: &Family<'_> = &multiplane::families::ASTEROIDS; }; // families::ASTEROIDS
const _: () = { let _: &Family<'_> = &multiplane::families::ASTEROID_FACES; }; // families::ASTEROID_FACES
const _: () = { let _: &Family<'_> = &multiplane::families::BIRDS; }; // families::BIRDS
const _: () = { let _: &Family<'_> = &multiplane::families::BROADLEAF; }; // families::BROADLEAF
const _: () = { let _: &Family<'_> = &multiplane::families::BUILDINGS; }; // families::BUILDINGS
const _: () = { let _: &Family<'_> = &multiplane::families::BUILDING_LIGHTS; }; // families::BUILDING_LIGHTS
const _: () = { let _: &Family<'_> = &multiplane::families::CAVE_ROCK; }; // families::CAVE_ROCK
const _: () = { let _: &Family<'_> = &multiplane::families::CLOUDS; }; // families::CLOUDS
const _: () = { let _: &Family<'_> = &multiplane::families::CONIFERS; }; // families::CONIFERS
const _: () = { let _: &Family<'_> = &multiplane::families::CORAL; }; // families::CORAL
const _: () = { let _: &Family<'_> = &multiplane::families::CRYSTALS; }; // families::CRYSTALS
const _: () = { let _: &Family<'_> = &multiplane::families::CRYSTAL_FACETS; }; // families::CRYSTAL_FACETS
const _: () = { let _: &Family<'_> = &multiplane::families::FISH; }; // families::FISH
const _: () = { let _: &Family<'_> = &multiplane::families::KELP; }; // families::KELP
const _: () = { let _: &Family<'_> = &multiplane::families::ORBS; }; // families::ORBS
const _: () = { let _: &Family<'_> = &multiplane::families::PEAKS; }; // families::PEAKS
const _: () = { let _: &Family<'_> = &multiplane::families::PEAK_FACES; }; // families::PEAK_FACES
const _: () = { let _: &Family<'_> = &multiplane::families::PLANTS; }; // families::PLANTS
const _: () = { let _: &Family<'_> = &multiplane::families::RAYS; }; // families::RAYS
const _: () = { let _: &Family<'_> = &multiplane::families::ROOFTOPS; }; // families::ROOFTOPS
const _: () = { let _: &Family<'_> = &multiplane::families::RUINS; }; // families::RUINS
const _: () = { let _: &Family<'_> = &multiplane::families::SKYLINE; }; // families::SKYLINE
const _: () = { let _: &Family<'_> = &multiplane::families::WRECKAGE; }; // families::WRECKAGE
const _: () = { const fn f(a: u8, b: u8) -> u8 { multiplane::unite(a, b) } }; // unite

// multiplane_raster
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<multiplane_raster::Argb4444>; }; // Argb4444
const _: () = { const fn f<'a, 's, 'it, F: multiplane_raster::PixelFormat>(it: &'it multiplane_raster::Canvas<'a, 's, F>) -> &'it multiplane_raster::Surface<'a, F> { <multiplane_raster::Canvas<'a, 's, F>>::surface(it) } }; // Canvas::surface
const _: () = { fn has<T: Copy + Debug + Default + PartialEq + Send + Sync>() {} let _ = has::<multiplane_raster::Depth>; }; // Depth
const _: () = { use multiplane_raster::Depth::Eight; }; // Depth::Eight
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<multiplane_raster::Gray8>; }; // Gray8
const _: () = { fn has<T: Copy + Debug + PartialEq + Send + Sync>() {} let _ = has::<multiplane_raster::Layout>; }; // Layout
const _: () = { const fn f(width: u32, height: u32) -> multiplane_raster::Layout { multiplane_raster::Layout::new(width, height) } }; // Layout::new
const _: () = { const fn f(it: multiplane_raster::Layout, depth: multiplane_raster::Depth) -> multiplane_raster::Layout { multiplane_raster::Layout::with_depth(it, depth) } }; // Layout::with_depth
const _: () = { const fn f(it: multiplane_raster::Layout, motion: Motion) -> multiplane_raster::Layout { multiplane_raster::Layout::with_motion(it, motion) } }; // Layout::with_motion
const _: () = { const fn f(it: multiplane_raster::Layout) -> usize { multiplane_raster::Layout::min_bytes(it) } }; // Layout::min_bytes
const _: () = { const fn f(it: multiplane_raster::Layout, layers: usize) -> usize { multiplane_raster::Layout::bytes_to_scroll(it, layers) } }; // Layout::bytes_to_scroll
const _: () = { fn f(it: multiplane_raster::Layout, biome: &Biome<'_>, tier: Tier) -> usize { multiplane_raster::Layout::bytes_for(it, biome, tier) } }; // Layout::bytes_for
const _: () = { use multiplane_raster::PixelFormat; }; // PixelFormat
const _: () = { fn f<S: multiplane_raster::PixelFormat>(rgba: [u8; 4], dither: multiplane_raster::Dither) -> S::Pixel { S::pack(rgba, dither) } }; // PixelFormat::pack
const _: () = { fn f<S: multiplane_raster::PixelFormat>(pixel: S::Pixel) -> [u8; 4] { S::unpack(pixel) } }; // PixelFormat::unpack
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<multiplane_raster::Rgb332>; }; // Rgb332
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<multiplane_raster::Rgb444>; }; // Rgb444
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<multiplane_raster::Rgb565>; }; // Rgb565
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<multiplane_raster::Rgb565Be>; }; // Rgb565Be
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<multiplane_raster::Rgb565Le>; }; // Rgb565Le
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<multiplane_raster::Rgb565Swapped>; }; // Rgb565Swapped
const _: () = { fn has<T: Copy + Debug + Send + Sync>() {} let _ = has::<multiplane_raster::Rgb888>; }; // Rgb888
const _: () = { use multiplane_raster::Surface; }; // Surface
const _: () = { fn f<'a, F: multiplane_raster::PixelFormat>(pixels: &'a mut [F::Pixel], width: u32, height: u32) -> Result<multiplane_raster::Surface<'a, F>, Error> { <multiplane_raster::Surface<'a, F>>::new(pixels, width, height) } }; // Surface::new
const _: () = { fn f<'a, F: multiplane_raster::PixelFormat>(it: multiplane_raster::Surface<'a, F>, top: u32) -> multiplane_raster::Surface<'a, F> { <multiplane_raster::Surface<'a, F>>::into_strip(it, top) } }; // Surface::into_strip
const _: () = { const fn f<'a, F: multiplane_raster::PixelFormat>(it: &multiplane_raster::Surface<'a, F>) -> Rect { <multiplane_raster::Surface<'a, F>>::area(it) } }; // Surface::area

// multiplane_tiny_skia
const _: () = { fn f<'s0, 'it>(it: &'it mut multiplane_tiny_skia::SkiaCanvas<'s0>) -> multiplane_tiny_skia::tiny_skia::PixmapMut<'it> { multiplane_tiny_skia::SkiaCanvas::pixmap_mut(it) } }; // SkiaCanvas::pixmap_mut
const _: () = { fn has<T: Debug + Default + Send + Sync>() {} let _ = has::<multiplane_tiny_skia::SkiaRenderer>; }; // SkiaRenderer
const _: () = { fn f() -> multiplane_tiny_skia::SkiaRenderer { multiplane_tiny_skia::SkiaRenderer::new() } }; // SkiaRenderer::new
const _: () = { fn f<'a>(it: &'a mut multiplane_tiny_skia::SkiaRenderer, pixmap: impl Into<multiplane_tiny_skia::SkiaTarget<'a>>) -> multiplane_tiny_skia::SkiaCanvas<'a> { multiplane_tiny_skia::SkiaRenderer::canvas(it, pixmap) } }; // SkiaRenderer::canvas
const _: () = { fn f<'a>(it: &'a mut multiplane_tiny_skia::SkiaRenderer, pixmap: impl Into<multiplane_tiny_skia::SkiaTarget<'a>>, top: u32) -> multiplane_tiny_skia::SkiaCanvas<'a> { multiplane_tiny_skia::SkiaRenderer::band(it, pixmap, top) } }; // SkiaRenderer::band
const _: () = { fn f(it: &multiplane_tiny_skia::SkiaRenderer) -> usize { multiplane_tiny_skia::SkiaRenderer::buffer_bytes(it) } }; // SkiaRenderer::buffer_bytes
const _: () = { use multiplane_tiny_skia::tiny_skia; }; // tiny_skia

// multiplane_embedded_graphics
const _: () = { fn has<T: Debug + Send + Sync>() {} let _ = has::<multiplane_embedded_graphics::ColorTable>; }; // ColorTable
const _: () = { fn f<'a>(colors: &'a [embedded_graphics::pixelcolor::Rgb888]) -> Result<multiplane_embedded_graphics::ColorTable<'a>, Error> { multiplane_embedded_graphics::ColorTable::new(colors) } }; // ColorTable::new
const _: () = { fn f<'a>(it: &mut multiplane_embedded_graphics::ColorTable<'a>, color: embedded_graphics::pixelcolor::Rgb888, dither: multiplane_raster::Dither) -> u8 { multiplane_embedded_graphics::ColorTable::index(it, color, dither) } }; // ColorTable::index
const _: () = { fn has<T: Debug + Default + Send + Sync>() {} let _ = has::<multiplane_embedded_graphics::EgRenderer>; }; // EgRenderer
const _: () = { fn f<'s>(it: &mut multiplane_embedded_graphics::EgRenderer<'s>, strip: &mut multiplane_embedded_graphics::Strip<'_, multiplane_raster::Gray8>, frame: &mut multiplane_embedded_graphics::PackedFrame<'_, embedded_graphics::pixelcolor::BinaryColor>, draw: impl FnMut(&mut multiplane_embedded_graphics::EgCanvas<'_, 's, multiplane_raster::Gray8>) -> Result<(), Error>) -> Result<(), Error> { multiplane_embedded_graphics::EgRenderer::draw_over(it, strip, frame, draw) } }; // EgRenderer::draw_over
const _: () = { fn f() -> multiplane_embedded_graphics::EgRenderer<'static> { multiplane_embedded_graphics::EgRenderer::new() } }; // EgRenderer::new
const _: () = { const fn f<'s>(width: u32, height: u32) -> multiplane_raster::Layout { multiplane_embedded_graphics::EgRenderer::layout(width, height) } }; // EgRenderer::layout
const _: () = { fn f<'s>(layout: multiplane_raster::Layout, storage: &'s mut [u8]) -> Result<multiplane_embedded_graphics::EgRenderer<'s>, Error> { multiplane_embedded_graphics::EgRenderer::with_storage(layout, storage) } }; // EgRenderer::with_storage
const _: () = { fn f<'s, 'a, T: multiplane_embedded_graphics::Frame<'a>>(it: &'a mut multiplane_embedded_graphics::EgRenderer<'s>, frame: T) -> Result<multiplane_embedded_graphics::EgCanvas<'a, 's, T::Format>, Error> { multiplane_embedded_graphics::EgRenderer::canvas(it, frame) } }; // EgRenderer::canvas
const _: () = { fn f<'s>(it: &multiplane_embedded_graphics::EgRenderer<'s>) -> usize { multiplane_embedded_graphics::EgRenderer::buffer_bytes(it) } }; // EgRenderer::buffer_bytes
const _: () = { fn f<'s>(it: &multiplane_embedded_graphics::EgRenderer<'s>) -> usize { multiplane_embedded_graphics::EgRenderer::shortfall(it) } }; // EgRenderer::shortfall
const _: () = { fn f<'s>(it: &multiplane_embedded_graphics::EgRenderer<'s>) -> usize { multiplane_embedded_graphics::EgRenderer::buffer_count(it) } }; // EgRenderer::buffer_count
const _: () = { fn f<'s, F, D>(it: &mut multiplane_embedded_graphics::EgRenderer<'s>, strip: &mut multiplane_embedded_graphics::Strip<'_, F>, display: &mut D, draw: impl FnMut(&mut multiplane_embedded_graphics::EgCanvas<'_, 's, F>) -> Result<(), Error>) -> Result<(), multiplane_embedded_graphics::StripError<D::Error>> where F: multiplane_raster::PixelFormat, D: embedded_graphics::prelude::DrawTarget<Color: multiplane_embedded_graphics::DisplayColor<F>> { multiplane_embedded_graphics::EgRenderer::draw_strips(it, strip, display, draw) } }; // EgRenderer::draw_strips
const _: () = { fn f<'s, F, D>(it: &mut multiplane_embedded_graphics::EgRenderer<'s>, strip: &mut multiplane_embedded_graphics::Strip<'_, F>, sent: &mut multiplane_embedded_graphics::SentRows<'_>, display: &mut D, draw: impl FnMut(&mut multiplane_embedded_graphics::EgCanvas<'_, 's, F>) -> Result<(), Error>) -> Result<(), multiplane_embedded_graphics::StripError<D::Error>> where F: multiplane_raster::PixelFormat, D: embedded_graphics::prelude::DrawTarget<Color: multiplane_embedded_graphics::DisplayColor<F>> { multiplane_embedded_graphics::EgRenderer::draw_changed_strips(it, strip, sent, display, draw) } }; // EgRenderer::draw_changed_strips
const _: () = { const fn f<'s, 'it>(it: &'it mut multiplane_embedded_graphics::EgRenderer<'s>, size: embedded_graphics::prelude::Size) -> multiplane_embedded_graphics::Strips<'it, 's> { multiplane_embedded_graphics::EgRenderer::strips(it, size) } }; // EgRenderer::strips
const _: () = { use multiplane_embedded_graphics::Inverted; }; // Inverted
const _: () = { const fn f<'a, D: embedded_graphics::prelude::DrawTarget<Color: From<embedded_graphics::pixelcolor::BinaryColor>>>(display: &'a mut D) -> multiplane_embedded_graphics::Inverted<'a, D> { <multiplane_embedded_graphics::Inverted<'a, D>>::new(display) } }; // Inverted::new
const _: () = { use multiplane_embedded_graphics::PackedFrame; }; // PackedFrame
const _: () = { fn f<'a, C: multiplane_embedded_graphics::PackedColor>(bytes: &'a mut [u8], width: u32, height: u32, stride: usize) -> Result<multiplane_embedded_graphics::PackedFrame<'a, C>, Error> { <multiplane_embedded_graphics::PackedFrame<'a, C>>::new(bytes, width, height, stride) } }; // PackedFrame::new
const _: () = { const fn f<'a, C: multiplane_embedded_graphics::PackedColor>(it: multiplane_embedded_graphics::PackedFrame<'a, C>) -> multiplane_embedded_graphics::PackedFrame<'a, C> { <multiplane_embedded_graphics::PackedFrame<'a, C>>::inverted(it) } }; // PackedFrame::inverted
const _: () = { const fn f<'a, 'it, C: multiplane_embedded_graphics::PackedColor>(it: &'it multiplane_embedded_graphics::PackedFrame<'a, C>) -> &'it [u8] { <multiplane_embedded_graphics::PackedFrame<'a, C>>::bytes(it) } }; // PackedFrame::bytes
const _: () = { use multiplane_embedded_graphics::Rows; }; // Rows
const _: () = { const fn f<'a, F: multiplane_raster::PixelFormat>(it: &multiplane_embedded_graphics::Rows<'a, F>) -> embedded_graphics::primitives::Rectangle { <multiplane_embedded_graphics::Rows<'a, F>>::area(it) } }; // Rows::area
const _: () = { const fn f<'a, F: multiplane_raster::PixelFormat>(it: &multiplane_embedded_graphics::Rows<'a, F>) -> &'a [F::Pixel] { <multiplane_embedded_graphics::Rows<'a, F>>::pixels(it) } }; // Rows::pixels
const _: () = { fn f<'a, F: multiplane_raster::PixelFormat>(it: &multiplane_embedded_graphics::Rows<'a, F>) -> &'a [u8] { <multiplane_embedded_graphics::Rows<'a, F>>::bytes(it) } }; // Rows::bytes
const _: () = { fn f<'a, 'it, F: multiplane_raster::PixelFormat, C: multiplane_embedded_graphics::DisplayColor<F>>(it: &'it multiplane_embedded_graphics::Rows<'a, F>) -> impl Iterator<Item = C> { <multiplane_embedded_graphics::Rows<'a, F>>::colors::<C>(it) } }; // Rows::colors
const _: () = { fn f<'a, 'it, F: multiplane_raster::PixelFormat, G: multiplane_raster::PixelFormat>(it: &'it multiplane_embedded_graphics::Rows<'a, F>) -> impl Iterator<Item = G::Pixel> { <multiplane_embedded_graphics::Rows<'a, F>>::dithered::<G>(it) } }; // Rows::dithered
const _: () = { fn f<'a, 'it, F: multiplane_raster::PixelFormat>(it: &'it multiplane_embedded_graphics::Rows<'a, F>) -> impl Iterator<Item = u8> { <multiplane_embedded_graphics::Rows<'a, F>>::rgb444_bytes(it) } }; // Rows::rgb444_bytes
const _: () = { fn f<'a, 't, 'c, 'it, F: multiplane_raster::PixelFormat>(it: &'it multiplane_embedded_graphics::Rows<'a, F>, table: &'t mut multiplane_embedded_graphics::ColorTable<'c>) -> impl Iterator<Item = u8> { <multiplane_embedded_graphics::Rows<'a, F>>::indices(it, table) } }; // Rows::indices
const _: () = { fn f<'a, F: multiplane_raster::PixelFormat, D>(it: &multiplane_embedded_graphics::Rows<'a, F>, display: &mut D) -> Result<(), D::Error> where D: embedded_graphics::prelude::DrawTarget<Color: multiplane_embedded_graphics::DisplayColor<F>> { <multiplane_embedded_graphics::Rows<'a, F>>::send_to(it, display) } }; // Rows::send_to
const _: () = { fn has<T: Debug + Send + Sync>() {} let _ = has::<multiplane_embedded_graphics::SentRows>; }; // SentRows
const _: () = { fn f<'a>(hashes: &'a mut [u32]) -> multiplane_embedded_graphics::SentRows<'a> { multiplane_embedded_graphics::SentRows::new(hashes) } }; // SentRows::new
const _: () = { fn f<'a>(it: &mut multiplane_embedded_graphics::SentRows<'a>) { multiplane_embedded_graphics::SentRows::forget(it) } }; // SentRows::forget
const _: () = { fn f<'a, 'p, F: multiplane_raster::PixelFormat>(it: &mut multiplane_embedded_graphics::SentRows<'a>, rows: multiplane_embedded_graphics::Rows<'p, F>) -> Option<multiplane_embedded_graphics::Rows<'p, F>> { multiplane_embedded_graphics::SentRows::changed(it, rows) } }; // SentRows::changed
const _: () = { fn f<'a>(it: &mut multiplane_embedded_graphics::SentRows<'a>, y: u32, bytes: &[u8]) -> bool { multiplane_embedded_graphics::SentRows::row_changed(it, y, bytes) } }; // SentRows::row_changed
const _: () = { use multiplane_embedded_graphics::Strip; }; // Strip
const _: () = { const fn f<'a, F: multiplane_raster::PixelFormat>(pixels: &'a mut [F::Pixel]) -> multiplane_embedded_graphics::Strip<'a, F> { <multiplane_embedded_graphics::Strip<'a, F>>::new(pixels) } }; // Strip::new
const _: () = { use multiplane_embedded_graphics::StripError; }; // StripError
const _: () = { use multiplane_embedded_graphics::StripError::Display; }; // StripError::Display
const _: () = { fn f<'s, 's0, 'p, F: multiplane_raster::PixelFormat>(it: &mut multiplane_embedded_graphics::Strips<'s0, 's>, strip: &'p mut multiplane_embedded_graphics::Strip<'_, F>, draw: impl FnOnce(&mut multiplane_embedded_graphics::EgCanvas<'_, 's, F>) -> Result<(), Error>) -> Result<Option<multiplane_embedded_graphics::Rows<'p, F>>, Error> { multiplane_embedded_graphics::Strips::compose(it, strip, draw) } }; // Strips::compose
const _: () = { use multiplane_embedded_graphics::Target; }; // Target
const _: () = { use multiplane_embedded_graphics::format::Argb4444; }; // format::Argb4444
const _: () = { use multiplane_embedded_graphics::format::Gray8; }; // format::Gray8
const _: () = { use multiplane_embedded_graphics::format::PixelFormat; }; // format::PixelFormat
const _: () = { use multiplane_embedded_graphics::format::Rgb332; }; // format::Rgb332
const _: () = { use multiplane_embedded_graphics::format::Rgb444; }; // format::Rgb444
const _: () = { use multiplane_embedded_graphics::format::Rgb565; }; // format::Rgb565
const _: () = { use multiplane_embedded_graphics::format::Rgb565Be; }; // format::Rgb565Be
const _: () = { use multiplane_embedded_graphics::format::Rgb565Le; }; // format::Rgb565Le
const _: () = { use multiplane_embedded_graphics::format::Rgb565Swapped; }; // format::Rgb565Swapped
const _: () = { use multiplane_embedded_graphics::format::Rgb888; }; // format::Rgb888
const _: () = { use multiplane_embedded_graphics::embedded_graphics; }; // embedded_graphics
const _: () = { use multiplane_embedded_graphics::Depth; }; // Depth
const _: () = { use multiplane_embedded_graphics::Layout; }; // Layout
const _: () = { use multiplane_embedded_graphics::Surface; }; // Surface

// multiplane_conformance
const _: () = { fn has<T: Copy + Debug + Default + Send + Sync>() {} let _ = has::<multiplane_conformance::Kit>; }; // Kit
const _: () = { const fn f() -> multiplane_conformance::Kit { multiplane_conformance::Kit::new() } }; // Kit::new
const _: () = { const fn f(it: multiplane_conformance::Kit, mean: f64, worst: f64) -> multiplane_conformance::Kit { multiplane_conformance::Kit::with_tolerance(it, mean, worst) } }; // Kit::with_tolerance
const _: () = { const fn f(it: multiplane_conformance::Kit, side: u32) -> multiplane_conformance::Kit { multiplane_conformance::Kit::with_blocks(it, side) } }; // Kit::with_blocks
const _: () = { const fn f(it: multiplane_conformance::Kit) -> multiplane_conformance::Kit { multiplane_conformance::Kit::with_greys(it) } }; // Kit::with_greys
const _: () = { const fn f(it: multiplane_conformance::Kit) -> multiplane_conformance::Kit { multiplane_conformance::Kit::with_transparency(it) } }; // Kit::with_transparency
const _: () = { fn f(it: &multiplane_conformance::Kit, backend: impl FnMut(&mut multiplane_conformance::Picture, &multiplane_conformance::Frame<'_>)) -> multiplane_conformance::Report { multiplane_conformance::Kit::run(it, backend) } }; // Kit::run
const _: () = { fn has<T: Clone + Debug + PartialEq + Send + Sync>() {} let _ = has::<multiplane_conformance::Picture>; }; // Picture
const _: () = { fn f(width: u32, height: u32, pixel: impl FnMut(u32, u32) -> [u8; 4]) -> multiplane_conformance::Picture { multiplane_conformance::Picture::from_fn(width, height, pixel) } }; // Picture::from_fn
const _: () = { const fn f(it: &multiplane_conformance::Picture) -> u32 { multiplane_conformance::Picture::width(it) } }; // Picture::width
const _: () = { const fn f(it: &multiplane_conformance::Picture) -> u32 { multiplane_conformance::Picture::height(it) } }; // Picture::height
const _: () = { fn f<'it>(it: &'it multiplane_conformance::Picture) -> &'it [[u8; 4]] { multiplane_conformance::Picture::pixels(it) } }; // Picture::pixels
const _: () = { fn f<'it>(it: &'it mut multiplane_conformance::Picture) -> &'it mut [[u8; 4]] { multiplane_conformance::Picture::pixels_mut(it) } }; // Picture::pixels_mut
const _: () = { fn f<'it>(it: &'it multiplane_conformance::Picture) -> &'it [u8] { multiplane_conformance::Picture::bytes(it) } }; // Picture::bytes
const _: () = { fn f(it: &multiplane_conformance::Picture, path: impl AsRef<std::path::Path>) -> std::io::Result<()> { multiplane_conformance::Picture::save_png(it, path) } }; // Picture::save_png
const _: () = { fn has<T: Clone + Debug + Display + Send + Sync>() {} let _ = has::<multiplane_conformance::Report>; }; // Report
const _: () = { fn f(it: &multiplane_conformance::Report) -> bool { multiplane_conformance::Report::passed(it) } }; // Report::passed
const _: () = { fn f(it: &multiplane_conformance::Report, folder: impl AsRef<std::path::Path>) -> std::io::Result<()> { multiplane_conformance::Report::save_pictures(it, folder) } }; // Report::save_pictures

// multiplane_reader
const _: () = { fn has<T: Clone + Debug + Display + PartialEq + Send + Sync + std::error::Error>() {} let _ = has::<multiplane_reader::Error>; }; // Error
const _: () = { fn f<'it>(it: &'it multiplane_reader::Error) -> Option<&'it str> { multiplane_reader::Error::key(it) } }; // Error::key
const _: () = { fn f<'it>(it: &'it multiplane_reader::Error) -> &'it [std::path::PathBuf] { multiplane_reader::Error::files(it) } }; // Error::files
const _: () = { fn has<T: Clone + Debug + PartialEq + Send + Sync>() {} let _ = has::<multiplane_reader::Picture>; }; // Picture
const _: () = { fn f(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> Result<multiplane_reader::Picture, Error> { multiplane_reader::Picture::new(width, height, pixels) } }; // Picture::new
const _: () = { fn f(it: &multiplane_reader::Picture) -> [usize; 2] { multiplane_reader::Picture::size(it) } }; // Picture::size
const _: () = { fn f<'it>(it: &'it multiplane_reader::Picture) -> &'it [[u8; 4]] { multiplane_reader::Picture::pixels(it) } }; // Picture::pixels
const _: () = { fn has<T: Debug + FromStr + Send + Sync>() {} let _ = has::<multiplane_reader::Recipe>; }; // Recipe
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> Result<multiplane_reader::Recipe, multiplane_reader::Error> { multiplane_reader::Recipe::load(path) } }; // Recipe::load
const _: () = { fn f(path: impl AsRef<std::path::Path>, decoder: &mut dyn multiplane_reader::Decode) -> Result<multiplane_reader::Recipe, multiplane_reader::Error> { multiplane_reader::Recipe::load_with(path, decoder) } }; // Recipe::load_with
const _: () = { fn f<B: AsRef<[u8]>>(name: &str, recipe: impl AsRef<[u8]>, art: impl FnMut(&str) -> Option<B>, decoder: &mut dyn multiplane_reader::Decode) -> Result<multiplane_reader::Recipe, multiplane_reader::Error> { multiplane_reader::Recipe::from_memory_with(name, recipe, art, decoder) } }; // Recipe::from_memory_with
const _: () = { fn f(text: &str) -> Result<multiplane_reader::Recipe, multiplane_reader::Error> { multiplane_reader::Recipe::parse(text) } }; // Recipe::parse
const _: () = { fn f<'it>(it: &'it multiplane_reader::Recipe) -> &'it Biome<'it> { multiplane_reader::Recipe::biome(it) } }; // Recipe::biome
const _: () = { fn f<'it>(it: &'it multiplane_reader::Recipe) -> &'it [std::path::PathBuf] { multiplane_reader::Recipe::files(it) } }; // Recipe::files

// multiplane_recipe
const _: () = { fn has<T: Copy + Debug + Default + PartialEq + Send + Sync>() {} let _ = has::<multiplane_recipe::BakeOptions>; }; // BakeOptions
const _: () = { fn f() -> multiplane_recipe::BakeOptions { multiplane_recipe::BakeOptions::new() } }; // BakeOptions::new
const _: () = { const fn f(it: multiplane_recipe::BakeOptions, quality: MaskQuality) -> multiplane_recipe::BakeOptions { multiplane_recipe::BakeOptions::with_quality(it, quality) } }; // BakeOptions::with_quality
const _: () = { const fn f(it: multiplane_recipe::BakeOptions, tier: Tier) -> multiplane_recipe::BakeOptions { multiplane_recipe::BakeOptions::with_tier(it, tier) } }; // BakeOptions::with_tier
const _: () = { const fn f(it: multiplane_recipe::BakeOptions, is_packed: bool) -> multiplane_recipe::BakeOptions { multiplane_recipe::BakeOptions::with_packed(it, is_packed) } }; // BakeOptions::with_packed
const _: () = { const fn f(it: &multiplane_recipe::BakeOptions) -> bool { multiplane_recipe::BakeOptions::is_packed(it) } }; // BakeOptions::is_packed
const _: () = { const fn f(it: &multiplane_recipe::BakeOptions) -> MaskQuality { multiplane_recipe::BakeOptions::quality(it) } }; // BakeOptions::quality
const _: () = { const fn f(it: &multiplane_recipe::BakeOptions) -> Tier { multiplane_recipe::BakeOptions::tier(it) } }; // BakeOptions::tier
const _: () = { fn has<T: Clone + Debug + Display + PartialEq + Send + Sync + std::error::Error>() {} let _ = has::<multiplane_recipe::Error>; }; // Error
const _: () = { fn f<'it>(it: &'it multiplane_recipe::Error) -> Option<&'it str> { multiplane_recipe::Error::key(it) } }; // Error::key
const _: () = { fn f<'it>(it: &'it multiplane_recipe::Error) -> &'it [std::path::PathBuf] { multiplane_recipe::Error::files(it) } }; // Error::files
const _: () = { fn has<T: Debug + FromStr + Send + Sync>() {} let _ = has::<multiplane_recipe::Recipe>; }; // Recipe
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> Result<multiplane_recipe::Recipe, multiplane_recipe::Error> { multiplane_recipe::Recipe::load(path) } }; // Recipe::load
const _: () = { fn f<B: AsRef<[u8]>>(name: &str, recipe: impl AsRef<[u8]>, art: impl FnMut(&str) -> Option<B>) -> Result<multiplane_recipe::Recipe, multiplane_recipe::Error> { multiplane_recipe::Recipe::from_memory(name, recipe, art) } }; // Recipe::from_memory
const _: () = { fn f(text: &str) -> Result<multiplane_recipe::Recipe, multiplane_recipe::Error> { multiplane_recipe::Recipe::parse(text) } }; // Recipe::parse
const _: () = { fn f<'it>(it: &'it multiplane_recipe::Recipe) -> &'it Biome<'it> { multiplane_recipe::Recipe::biome(it) } }; // Recipe::biome
const _: () = { fn f<'it>(it: &'it multiplane_recipe::Recipe) -> &'it [std::path::PathBuf] { multiplane_recipe::Recipe::files(it) } }; // Recipe::files
const _: () = { fn f(file_or_id: impl AsRef<std::path::Path>, out: impl AsRef<std::path::Path>, options: multiplane_recipe::BakeOptions) -> Result<(), multiplane_recipe::Error> { multiplane_recipe::bake(file_or_id, out, options) } }; // bake
