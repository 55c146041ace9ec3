//! Aseprite files.

use std::io::{self, Read};

use ah_asefile::{AsepriteFile, LayerFlags, LayerType};
use flate2::read::ZlibDecoder;
use multiplane_reader::Cause;

use super::{Content, Document, Layer, Names, RARE_BLEND, blend};
use crate::decode::{Budget, admit_size, profile};
use crate::limits::{MAX_FILE_LAYERS, MAX_TOTAL_ART_PIXELS};

const CUT_SHORT: &str = "it is a broken Aseprite file: it is cut short";
/// The flag in the header that says that groups have their own opacity and blend mode.
const GROUPS_BLEND: usize = 2;

pub(super) fn read(bytes: &[u8]) -> Result<Document, Cause> {
    let size = [
        number::<2>(bytes, 8)? as u32,
        number::<2>(bytes, 10)? as u32,
    ];
    admit_size(size, 1)?;
    vet(bytes)?;
    let sprite = AsepriteFile::read(bytes);
    let sprite =
        sprite.map_err(|error| format!("it is an Aseprite file that is not read: {error}"))?;
    let groups_blend = number::<4>(bytes, 14)? & GROUPS_BLEND != 0;
    let icc = sprite
        .color_profile()
        .and_then(|it| it.icc_profile.as_deref());
    let frames = (0..sprite.num_frames()).map(|frame| sprite.frame(frame).duration());
    Ok(Document {
        size,
        layers: layers(&sprite, None, groups_blend, &mut Names::default(), 0)?,
        durations: frames.collect(),
        profile: profile::of(icc, None),
        sprite: Some(sprite),
        merged: None,
    })
}

fn layers(
    sprite: &AsepriteFile,
    group: Option<u32>,
    groups_blend: bool,
    names: &mut Names,
    depth: usize,
) -> Result<Vec<Layer>, Cause> {
    let mut found = Vec::new();
    for layer in (sprite.layers()).filter(|layer| layer.parent().map(|it| it.id()) == group) {
        let is_group = layer.layer_type() == LayerType::Group;
        let passes_through = is_group && !groups_blend;
        let blend = if passes_through {
            Some(Default::default())
        } else {
            blend(&format!("{:?}", layer.blend_mode()))
        };
        // A reference layer is for tracing, and Aseprite exports none.
        let kind = layer.flags() & (LayerFlags::VISIBLE | LayerFlags::REFERENCE);
        found.push(Layer {
            name: names.add(layer.name(), depth)?,
            is_visible: kind == LayerFlags::VISIBLE,
            blend: blend.unwrap_or_default(),
            is_clipped: false,
            children: match is_group {
                true => layers(sprite, Some(layer.id()), groups_blend, names, depth + 1)?,
                false => Vec::new(),
            },
            lack: blend.is_none().then_some(RARE_BLEND),
            passes_through,
            // A cel comes with its layer's opacity.
            opacity: match is_group && groups_blend {
                true => f32::from(layer.opacity()) / 255.0,
                false => 1.0,
            },
            content: if is_group {
                Content::None
            } else {
                Content::Cels(layer.id())
            },
            mask: None,
        });
    }
    Ok(found)
}

/// The library takes the memory that each chunk asks for, and unpacks all of it. So the chunks are
/// held to the limits first.
fn vet(bytes: &[u8]) -> Result<(), Cause> {
    const HEADER: usize = 128;
    const FRAME_HEADER: usize = 16;
    let mut pixels = Budget::new(MAX_TOTAL_ART_PIXELS as f64, "pixels in a recipe's art");
    let (frames, mut at) = (number::<2>(bytes, 6)?, HEADER);
    // The library keeps a place for a cel of each layer in each frame.
    let mut places = Budget::new((MAX_FILE_LAYERS << 10) as f64, "layers times frames");
    for _ in 0..frames {
        let count = match number::<4>(bytes, at + 12)? {
            0 => number::<2>(bytes, at + 6)?,
            count => count,
        };
        at += FRAME_HEADER;
        for _ in 0..count {
            let chunk = bytes.get(at..at.saturating_add(number::<4>(bytes, at)?));
            let (kind, body) = (
                number::<2>(bytes, at + 4)?,
                chunk.and_then(|it| it.get(6..)),
            );
            let body = body.ok_or(CUT_SHORT)?;
            at += 6 + body.len();
            match kind {
                LAYER => places.spend(frames as f64)?,
                CEL if number::<2>(body, 0)? >= MAX_FILE_LAYERS => places.spend(f64::INFINITY)?,
                _ => {}
            }
            let Some((area, packed)) = contents(kind, body)? else {
                continue;
            };
            pixels.spend(area)?;
            let most = 4 * area as u64;
            let mut unpacked = ZlibDecoder::new(packed).take(most + 1);
            if io::copy(&mut unpacked, &mut io::sink()).is_ok_and(|length| length > most) {
                return Err("it is a broken Aseprite file: a cel outgrows its size".into());
            }
        }
    }
    Ok(())
}

const LAYER: usize = 0x2004;
const CEL: usize = 0x2005;
const TILESET: usize = 0x2023;

/// The pixels or tiles that a chunk claims to hold, and their compressed bytes.
fn contents(kind: usize, body: &[u8]) -> Result<Option<(f64, &[u8])>, Cause> {
    let area = |at| Ok::<_, Cause>((number::<2>(body, at)? * number::<2>(body, at + 2)?) as f64);
    let (area, start) = match kind {
        CEL => match number::<2>(body, 7)? {
            0 => (area(16)?, body.len()),
            2 => (area(16)?, 20),
            3 => (area(16)?, 48),
            _ => return Ok(None),
        },
        TILESET => {
            let (name, link) = (number::<2>(body, 32)?, 8 * (number::<4>(body, 4)? & 1));
            (area(12)? * number::<4>(body, 8)? as f64, 38 + name + link)
        }
        _ => return Ok(None),
    };
    Ok(Some((area, body.get(start..).unwrap_or_default())))
}

/// A little-endian number of `N` bytes.
fn number<const N: usize>(bytes: &[u8], at: usize) -> Result<usize, Cause> {
    let digits = bytes.get(at..).and_then(<[u8]>::first_chunk::<N>);
    let digits = digits.ok_or(CUT_SHORT)?.iter().rev();
    Ok(digits.fold(0, |sum, &digit| sum << 8 | usize::from(digit)))
}
