//! Photoshop files.

use ag_psd::psd::{self, BlendMode, LayerEffectsInfo, PixelData, ReadOptions};
use multiplane_reader::Cause;

use super::{Content, Document, Layer, Mask, Names, Patch, RARE_BLEND, blend};
use crate::decode::{admit_size, profile};
use crate::limits::MAX_TOTAL_ART_PIXELS;

pub(super) fn read(bytes: &[u8]) -> Result<Document, Cause> {
    let size = [word(bytes, 18), word(bytes, 14)];
    let [Some(width), Some(height)] = size else {
        return Err("it is a broken Photoshop file: it is cut short".into());
    };
    admit_size([width, height], 1)?;
    let options = ReadOptions {
        use_image_data: Some(true),
        skip_thumbnail: Some(true),
        skip_linked_files_data: Some(true),
        total_memory_limit: Some(4 * MAX_TOTAL_ART_PIXELS),
        ..ReadOptions::default()
    };
    let file = ag_psd::read_psd(bytes, &options).map_err(|error| {
        format!("it is a Photoshop file that is not read ({error}); save it as 8-bit RGB, or export PNG files")
    })?;
    let layers = layers(file.children, &mut Names::default(), 0)?;
    // Without "maximize compatibility", the merged picture is only a blank.
    let version = file.image_resources.and_then(|it| it.version_info);
    let is_real = layers.is_empty() || version.is_none_or(|it| it.has_real_merged_data);
    Ok(Document {
        size: [width, height],
        layers,
        durations: vec![0],
        profile: profile::of(icc(bytes), None),
        sprite: None,
        merged: file.image_data.filter(|_| is_real).map(|it| it.data),
    })
}

fn layers(
    all: Option<Vec<psd::Layer>>,
    names: &mut Names,
    depth: usize,
) -> Result<Vec<Layer>, Cause> {
    let convert = |layer: psd::Layer| {
        let info = layer.additional_info;
        let blend = blend(&format!(
            "{:?}",
            layer.blend_mode.unwrap_or(BlendMode::Normal)
        ));
        let has_pixels = layer.image_data.is_some();
        let is_drawn = info.mask.is_some() || has_pixels && info.vector_fill.is_some();
        let lacks = [
            (
                info.adjustment.is_some(),
                "an adjustment, which is left out",
            ),
            (
                info.effects.as_ref().is_some_and(has_effects),
                "layer effects, which are left out",
            ),
            (
                info.vector_fill.is_some() && !has_pixels,
                "a fill with no pixels, which is left out",
            ),
            (
                info.vector_mask.is_some() && !is_drawn,
                "a vector mask, which is left out",
            ),
            (blend.is_none(), RARE_BLEND),
        ];
        let mask = info.mask.filter(|mask| mask.disabled != Some(true));
        let mask = mask.map(|mask| Mask {
            patch: patch([mask.left, mask.top], mask.image_data.unwrap_or_default()),
            outside: mask.default_color.unwrap_or(255.0) as u8,
        });
        let corner = [layer.left, layer.top];
        Ok(Layer {
            name: names.add(&info.name.unwrap_or_default(), depth)?,
            is_visible: layer.hidden != Some(true),
            blend: blend.unwrap_or_default(),
            is_clipped: layer.clipping == Some(true),
            passes_through: layer.children.is_some()
                && layer.blend_mode == Some(BlendMode::PassThrough),
            content: match layer.image_data.filter(|_| layer.children.is_none()) {
                Some(pixels) => Content::Pixels(patch(corner, pixels)),
                None => Content::None,
            },
            children: layers(layer.children, names, depth + 1)?,
            lack: lacks
                .into_iter()
                .find_map(|(has, lack)| has.then_some(lack)),
            opacity: (layer.opacity.unwrap_or(1.0) * info.fill_opacity.unwrap_or(1.0)) as f32,
            mask,
        })
    };
    all.into_iter().flatten().map(convert).collect()
}

fn patch(corner: [Option<f64>; 2], pixels: PixelData) -> Patch {
    Patch {
        corner: corner.map(|along| along.unwrap_or_default() as i32),
        size: [pixels.width, pixels.height],
        rgba: pixels.data,
    }
}

/// Photoshop also stores the effects that are turned off.
fn has_effects(all: &LayerEffectsInfo) -> bool {
    macro_rules! any_enabled {
        ($($effects:expr),*) => { $($effects.any(|effect| effect.enabled == Some(true)))||* };
    }
    all.disabled != Some(true)
        && any_enabled!(
            all.drop_shadow.iter().flatten(),
            all.inner_shadow.iter().flatten(),
            all.solid_fill.iter().flatten(),
            all.stroke.iter().flatten(),
            all.gradient_overlay.iter().flatten(),
            all.outer_glow.iter(),
            all.inner_glow.iter(),
            all.bevel.iter(),
            all.satin.iter(),
            all.pattern_overlay.iter()
        )
}

/// The colour profile, which the library passes over. It is the image resource 1039, with no name.
fn icc(bytes: &[u8]) -> Option<&[u8]> {
    const MARK: &[u8] = b"8BIM\x04\x0f\0\0";
    fn block(bytes: &[u8]) -> Option<&[u8]> {
        bytes.get(4..)?.get(..word(bytes, 0)? as usize)
    }
    let color_data = block(bytes.get(26..)?)?;
    let resources = block(bytes.get(30 + color_data.len()..)?)?;
    let start = resources.windows(MARK.len()).position(|it| it == MARK)?;
    block(&resources[start + MARK.len()..])
}

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}
