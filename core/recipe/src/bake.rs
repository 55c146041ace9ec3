//! A recipe and its masks as Rust constants, so that firmware parses and blurs nothing.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use multiplane::{Biome, Filter, MaskQuality, Pixels, Tier};
use multiplane_reader::{image_name, indent};

use crate::{Error, Recipe, write_whole};

/// Bakes a recipe file or a built-in biome into the Rust file `out`. Call it from a build script:
/// it tells Cargo to run the script again when the recipe or its art changes.
///
/// ```no_run
/// use multiplane_recipe::{BakeOptions, bake};
///
/// let out = std::path::Path::new(&std::env::var("OUT_DIR")?).join("forest.rs");
/// bake("forest.toml", out, BakeOptions::new())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The file defines `pub static BIOME: Biome`, and needs only `multiplane`, with no features:
///
/// ```text
/// mod forest { include!(concat!(env!("OUT_DIR"), "/forest.rs")); }
/// ```
///
/// # Errors
/// As for [`Recipe::open`] and [`Baked::new`], or if `out` cannot be written. An existing `out` is
/// then left as it was.
pub fn bake(
    file_or_id: impl AsRef<Path>,
    out: impl AsRef<Path>,
    options: BakeOptions,
) -> Result<(), Error> {
    let recipe = Recipe::open(file_or_id)?;
    for file in recipe.files() {
        println!("cargo::rerun-if-changed={}", file.display());
    }
    Baked::new(&recipe, options)?.save(out)
}

/// How much detail to bake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BakeOptions {
    quality: MaskQuality,
    tier: Tier,
    is_packed: bool,
}

impl BakeOptions {
    /// Masks for every layer, sharp up to zoom 1.
    pub fn new() -> Self {
        let quality = MaskQuality::new().with_sharp_zoom(1.0);
        Self {
            quality: quality.expect("1 is within the limits of zoom"),
            tier: Tier::High,
            is_packed: false,
        }
    }

    /// Sets how large the masks are.
    #[must_use]
    pub const fn with_quality(self, quality: MaskQuality) -> Self {
        Self { quality, ..self }
    }

    /// Sets the highest tier that the device will draw. The layers that it drops get masks and images of a few
    /// bytes, which are not fit to be seen.
    #[must_use]
    pub const fn with_tier(self, tier: Tier) -> Self {
        Self { tier, ..self }
    }

    /// Asks for baked format 2, which is what firmware should use. Its masks take a sixth to a quarter
    /// of the flash, at sixteen levels of coverage, and the layers that the [tier](Self::with_tier)
    /// drops are left out altogether.
    #[must_use]
    pub const fn with_packed(self, is_packed: bool) -> Self {
        Self { is_packed, ..self }
    }

    /// Whether it asks for baked format 2.
    pub const fn is_packed(&self) -> bool {
        self.is_packed
    }

    /// How large the masks are.
    pub const fn quality(&self) -> MaskQuality {
        self.quality
    }

    /// The highest tier that the device will draw.
    pub const fn tier(&self) -> Tier {
        self.tier
    }
}

impl Default for BakeOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// A recipe with its masks baked. It is displayed as the Rust source that [`bake`] writes.
pub struct Baked<'a> {
    recipe: &'a Recipe,
    options: BakeOptions,
    /// Layers with the same masks share one entry.
    atlases: Vec<Vec<u8>>,
    /// The place in the recipe of each layer that is written, and its atlas.
    layers: Vec<(usize, Option<usize>)>,
    images: PackedImages<'a>,
}

impl<'a> Baked<'a> {
    /// Bakes the masks of each layer.
    ///
    /// # Errors
    /// If they would pass a [limit](multiplane::limits) at this quality.
    pub fn new(recipe: &'a Recipe, options: BakeOptions) -> Result<Self, Error> {
        let path = recipe.files().first().map(AsRef::as_ref);
        Self::bake(recipe, options).map_err(|error| Error::new(path, error))
    }

    fn bake(recipe: &'a Recipe, options: BakeOptions) -> Result<Self, multiplane::Error> {
        let biome = recipe.biome();
        biome.storage_needed(options.quality)?;
        let drawn: Vec<_> = biome.draw_order(options.tier).collect();
        let tiniest = options.quality.with_largest_side(2)?;

        let (mut atlases, mut layers) = (Vec::new(), Vec::new());
        for (index, layer) in biome.layers().iter().enumerate() {
            let atlas = match (drawn.contains(&index), options.is_packed) {
                (true, true) => layer.artwork().map(|it| it.bake_packed(options.quality)),
                (true, false) => layer.artwork().map(|it| it.bake(options.quality)),
                (false, false) => layer.artwork().map(|it| it.bake(tiniest)),
                (false, true) => continue,
            };
            let named = |error: multiplane::Error| error.in_layer(layer.plane().id());
            let atlas = atlas.transpose().map_err(named)?.map(|atlas| {
                let shared = atlases.iter().position(|earlier| *earlier == atlas);
                shared.unwrap_or_else(|| {
                    atlases.push(atlas);
                    atlases.len() - 1
                })
            });
            layers.push((index, atlas));
        }
        Ok(Self {
            recipe,
            options,
            atlases,
            layers,
            images: images(biome, &drawn)?,
        })
    }

    /// The bytes of flash that the masks take.
    pub fn mask_bytes(&self) -> usize {
        self.atlases.iter().map(Vec::len).sum()
    }

    /// The bytes of flash that the packed images take.
    pub fn image_bytes(&self) -> usize {
        self.images.values().map(|bytes| bytes.len()).sum()
    }

    /// Writes the source to a file.
    ///
    /// # Errors
    /// If it cannot be written. An existing file is then left as it was.
    pub fn save(&self, out: impl AsRef<Path>) -> Result<(), Error> {
        let out = out.as_ref();
        write_whole(out, |writer| write!(writer, "{self}"))
            .map_err(|error| Error::new(Some(out), format!("cannot write the file: {error}")))
    }
}

/// Packed images, by the names of their statics.
type PackedImages<'a> = BTreeMap<String, Cow<'a, [u8]>>;

/// One that none of the `drawn` layers shows is replaced by clear frames of one pixel.
fn images<'a>(biome: &Biome<'a>, drawn: &[usize]) -> Result<PackedImages<'a>, multiplane::Error> {
    let mut images = PackedImages::new();
    for (index, layer) in biome.layers().iter().enumerate() {
        let Some(image) = layer
            .coloring()
            .and_then(|coloring| Some(coloring.image()?.image))
        else {
            continue;
        };
        if drawn.contains(&index) {
            images.insert(image_name(image), image.bytes().into());
        } else {
            let (frames, clear) = (image.frames(), vec![0; 4 * image.frames() as usize]);
            let clear = Pixels::new(frames, 1, &clear).with_frames([frames, 1]);
            let packed = clear.with_filter(Filter::Nearest).pack()?;
            images.entry(image_name(image)).or_insert(packed.into());
        }
    }
    Ok(images)
}

fn write_bytes(f: &mut fmt::Formatter<'_>, item: &str, name: &str, bytes: &[u8]) -> fmt::Result {
    writeln!(f, "    {item} {name}: &[u8] = b\"\\")?;
    for line in bytes.chunks(24) {
        f.write_str("        ")?;
        line.iter()
            .try_for_each(|byte| write!(f, "\\x{byte:02x}"))?;
        f.write_str("\\\n")?;
    }
    f.write_str("    \";\n\n")
}

impl fmt::Display for Baked<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BakeOptions {
            quality,
            tier,
            is_packed,
        } = self.options;
        let format = if is_packed { 2 } else { 1 };
        let (zoom, side) = (quality.sharp_zoom(), quality.largest_side());
        // The id stays out of the doc comment, where it would be read as Markdown.
        write!(
            f,
            "// @generated by multiplane from the recipe {:?}, in baked format {format}.\n\
             \n\
             /// A biome that brings its masks: {} bytes of them, for tiers up to `{tier}`, sharp up\n\
             /// to zoom {zoom} and at most {side} texels a side.\n\
             #[rustfmt::skip]\n\
             #[allow(clippy::approx_constant, clippy::unreadable_literal, clippy::wildcard_imports)]\n\
             pub static BIOME: ::multiplane::Biome<'static> = {{\n    \
                 use ::multiplane::*;\n\n",
            self.recipe.biome().id(),
            self.mask_bytes(),
        )?;
        for (index, atlas) in self.atlases.iter().enumerate() {
            write_bytes(f, "static", &format!("MASKS_{index}"), atlas)?;
        }
        // Format 2 holds its layers in a constant, whose temporaries cannot read a static.
        let item = if is_packed { "const" } else { "static" };
        for (name, bytes) in &self.images {
            write_bytes(f, item, name, bytes)?;
        }
        let name = |atlas: Option<usize>| atlas.map_or("&[]".into(), |at| format!("MASKS_{at}"));
        let masks: Vec<_> = self.layers.iter().map(|&(_, atlas)| name(atlas)).collect();
        let whole = indent(self.recipe.rust());
        if is_packed {
            let shapeless = whole
                .strip_prefix("biomes::")
                .map(|id| format!("biomes::shapeless::{id}"));
            writeln!(
                f,
                "    const WHOLE: Biome<'static> = {};\n",
                shapeless.unwrap_or(whole)
            )?;
            writeln!(f, "    const LAYERS: &[&dyn Layer] = &[")?;
            for (index, _) in &self.layers {
                writeln!(f, "        WHOLE.layers()[{index}],")?;
            }
            writeln!(f, "    ];\n\n    WHOLE\n        .with_layers(LAYERS)")?;
        } else {
            writeln!(f, "    {whole}")?;
        }
        writeln!(f, "        .with_masks(&[{}])\n}};", masks.join(", "))
    }
}

impl fmt::Debug for Baked<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Baked")
            .field("recipe", self.recipe)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
