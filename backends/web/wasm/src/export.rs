//! The call of `src/export.ts`, which only `multiplane-export.wasm` has.

use multiplane::{Error, Parallax};
use multiplane_export::Export;

use crate::js::{Result, Value};
use crate::json::Json;

/// Exports the active biome, and answers with where each file lies in memory. The bytes are never
/// freed, since the instance serves this one call.
pub(crate) fn export(backdrop: &Parallax<'_>, options: Value) -> Result<Json> {
    let biome = backdrop.active_biome();
    let mut export = Export::new(biome.ok_or_else(|| Error::invalid("a biome", "be set"))?);
    let palette = options.get("palette").optional(Value::text)?;
    if let Some(palette) = &palette {
        export = export.with_palette(palette);
    }
    if let Some(width) = options.get("width").given() {
        export = export.with_width(width.whole()?);
    }
    if let Some(height) = options.get("height").given() {
        export = export.with_height(height.whole()?);
    }
    if let Some(tier) = options.get("tier").given() {
        export = export.with_tier(tier.parse()?);
    }
    if let Some(seed) = options.get("seed").given() {
        export = export.with_seed(crate::frame::seed(seed.number()?)?);
    }

    let pack = Box::leak(Box::new(export.run()?));
    let place = |bytes: &[u8]| Json::list([bytes.as_ptr().addr(), bytes.len()]);
    let files = pack.files().iter();
    let files = files.map(|file| [Json::from(file.name.as_str()), place(&file.bytes)]);
    Ok(Json::object([
        ("files", Json::list(files)),
        ("zip", place(pack.to_zip().leak())),
        ("notes", Json::list(pack.notes().iter().map(String::as_str))),
    ]))
}
