//! The bounds on recipe files and their art, beyond those in [`multiplane::limits`].

use multiplane_reader::limits as reader;

/// The longest recipe, in bytes.
pub const MAX_RECIPE_BYTES: usize = reader::MAX_RECIPE_BYTES;
/// The most families that a recipe can define.
pub const MAX_FAMILIES: usize = reader::MAX_FAMILIES;
/// The most slots in a palette.
pub const MAX_PALETTE_SLOTS: usize = reader::MAX_PALETTE_SLOTS;
/// The most palettes besides the default.
pub const MAX_PALETTES: usize = reader::MAX_PALETTES;

/// The longest art file or zip file, in bytes.
pub const MAX_ART_FILE_BYTES: usize = reader::MAX_ART_FILE_BYTES;
/// The most bytes in all of a recipe's art files together.
pub const MAX_TOTAL_ART_BYTES: usize = reader::MAX_TOTAL_ART_BYTES;
/// The most pixels in all of a recipe's art together. A file that is named twice counts twice.
pub const MAX_TOTAL_ART_PIXELS: usize = reader::MAX_TOTAL_ART_PIXELS;

/// The longest SVG file, Tiled map or sheet's JSON, in bytes. An .svgz file is held to it unpacked.
pub const MAX_TEXT_FILE_BYTES: usize = 16 << 20;
/// The most layers and groups in an Aseprite or Photoshop file.
pub const MAX_FILE_LAYERS: usize = 4_096;
/// How deeply their groups may nest.
pub const MAX_FILE_DEPTH: usize = 64;
/// The most work that flattening all of a recipe's layered files may take, in pixels touched.
pub const MAX_FLATTEN_WORK: f64 = 4e9;

/// The most elements in an SVG file, counting each copy that a reference makes.
pub const MAX_SVG_ELEMENTS: usize = 20_000;
/// How deeply an SVG file's elements may nest, references included.
pub const MAX_SVG_DEPTH: usize = 64;
/// The most bytes in an SVG file's style sheets, each of whose rules is tried on each element.
pub const MAX_SVG_STYLE_BYTES: usize = 32 << 10;
/// The most namespace prefixes in an SVG file.
pub const MAX_SVG_NAMESPACES: usize = 32;
/// The largest coordinate or radius in an SVG file's shapes.
pub const MAX_SVG_COORDINATE: f64 = 1e7;
/// The most work that drawing all of a recipe's SVG files may take, counted in pixels touched.
/// It also keeps the layers of masks and filters to about 1 GiB.
pub const MAX_SVG_WORK: f64 = 1e9;

/// How deeply the groups of an imported Tiled map may nest.
pub const MAX_MAP_DEPTH: usize = 64;
/// The most layers and groups, of any kind, in an imported Tiled map.
pub const MAX_MAP_LAYERS: usize = 4_096;
/// The most files in an imported folder or zip file, with its subfolders.
pub const MAX_IMPORT_FILES: usize = 20_000;
/// The most bytes that an imported zip file may unpack to.
pub const MAX_UNZIPPED_BYTES: u64 = 4 << 30;
