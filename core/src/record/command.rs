//! One command as a value, and as a line of a stream.

use core::fmt::{self, Write};

use super::StreamFormat;
use crate::canvas::integers;
use crate::{
    Buffer, Color, Cover, CoverageTile, Effect, Fill, Mask, Paint, Pose, Rect, Stamp, Tiling,
};

/// One call on a canvas, without what is only a hint to caches. It displays as one line: a word,
/// then decimal integers.
///
/// | Word | Fields |
/// |---|---|
/// | `fill` | left top right bottom, red green blue alpha at the top, and the same at the bottom |
/// | `buffer` | the layer's id, left top right bottom, origin x y |
/// | `stamp` | variant level, mask width height, centre x y, side, turn, flip x y |
/// | `cover` | left top right bottom, solid, checksum |
/// | `blit` | left top right bottom, smooth, shift x y, red green blue alpha, blend, soft |
///
/// [Format 2](StreamFormat::Two) adds lines that say more of those calls:
///
/// | Word | Fields |
/// |---|---|
/// | `format` | the number of the format from here on |
/// | `mask` | variant level, centre x y, box side, checksum |
/// | `period` | x y |
/// | `stop` | y, red green blue alpha |
/// | `rim` | x y, red green blue alpha |
/// | `wave`, and `ripple` for a reflection's | amplitude, phase, step, still, growth |
/// | `reflect` | row, alpha |
/// | `rotate` | turn |
/// | `color` | red green blue amount of the haze |
/// | `nearest` | |
/// | `inks` | |
/// | `erase` | |
/// | `image` | left top right bottom, texture width height, art, placement |
///
/// Flags are 0 or 1, and a blend mode is its position in [`Blend::ALL`](crate::Blend::ALL). The id
/// is one word: white space, control characters and backslashes in it are written as `\u{20}` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command<'a> {
    /// A solid or graded rectangle.
    Fill(Fill),
    /// A layer's buffer is opened.
    #[non_exhaustive]
    Buffer {
        /// The layer's id.
        layer: &'a str,
        /// The part of the buffer that is used.
        bounds: Rect,
        /// The sheet's pixel at the buffer's top left corner.
        origin: [i64; 2],
    },
    /// A silhouette is merged into the open buffer.
    #[non_exhaustive]
    Stamp {
        /// The variant's position in its family.
        variant: usize,
        /// How many times the variant's largest mask was halved to make the one sampled.
        level: u32,
        /// The mask's width and height in texels.
        mask_size: [u32; 2],
        /// Where the stamp's box lies.
        pose: Pose,
    },
    /// Computed coverage is merged into the open buffer.
    #[non_exhaustive]
    Cover {
        /// The pixels covered.
        area: Rect,
        /// The 32-bit FNV-1a hash of the coverage, row by row, or `None` if it is solid.
        checksum: Option<u32>,
    },
    /// The open buffer is drawn over the screen.
    #[non_exhaustive]
    Blit {
        /// The pixels drawn over.
        target: Rect,
        /// The fraction of a pixel that smooth motion moves the buffer by.
        shift: Option<[u8; 2]>,
        /// The colour and blend mode.
        paint: Paint,
    },
    /// The commands from here on are in this format.
    Format(StreamFormat),
    /// The art that a stamp samples. It comes before the layer's first stamp that does.
    #[non_exhaustive]
    Mask {
        /// The variant's position in its family.
        variant: usize,
        /// How many times the variant's largest mask was halved to make this one.
        level: u32,
        /// As [`Mask::center`] gives it.
        center: [i32; 2],
        /// As [`Mask::box_side`] gives it.
        box_side: u32,
        /// The 32-bit FNV-1a hash of the [texels](Mask::texels), and then of any colours.
        checksum: u32,
    },
    /// The open buffer's sheet repeats.
    #[non_exhaustive]
    Period {
        /// The pixels after which it does on each axis, or 0 where it is endless.
        pixels: [u64; 2],
    },
    /// The last fill, or the open buffer's blit, has this effect.
    Effect(Effect),
    /// The open buffer holds colours.
    #[non_exhaustive]
    Color {
        /// As [`Paint::haze`] gives it.
        haze: Color,
    },
    /// The open buffer's layer is pixel art.
    Nearest,
    /// Some of the open buffer's stamps may erase.
    Inks,
    /// The next stamp [erases](Stamp::erases).
    Erase,
    /// An image is painted into the open buffer.
    #[non_exhaustive]
    Image {
        /// The pixels painted.
        area: Rect,
        /// The width and height of the frame and level that are sampled.
        texture_size: [u32; 2],
        /// A digest of their texels.
        art: u32,
        /// A digest of where the copies lie, and how they are filtered and faded.
        placement: u32,
    },
}

impl<'a> Command<'a> {
    pub(super) fn buffer(buffer: &Buffer<'a>) -> Self {
        Self::Buffer {
            layer: buffer.layer(),
            bounds: buffer.bounds(),
            origin: buffer.origin(),
        }
    }

    pub(super) fn stamp(stamp: &Stamp<'_>) -> Self {
        let mask = stamp.mask();
        Self::Stamp {
            variant: mask.key().variant(),
            level: mask.key().level(),
            mask_size: [mask.width(), mask.height()],
            pose: stamp.pose(),
        }
    }

    pub(super) fn mask(mask: &Mask<'_>) -> Self {
        Self::Mask {
            variant: mask.key().variant(),
            level: mask.key().level(),
            center: mask.center(),
            box_side: mask.box_side(),
            checksum: fnv1a(
                mask.unpacked()
                    .fold(FNV_BASIS, |hash, texel| fnv1a(hash, &[texel])),
                mask.colors().unwrap_or_default().as_flattened(),
            ),
        }
    }

    pub(super) fn image(tiling: &Tiling<'_>, placement: u32) -> Self {
        Self::Image {
            area: tiling.area(),
            texture_size: tiling.texture().size(),
            art: tiling.texture().key() as u32,
            placement,
        }
    }

    pub(super) fn blit(buffer: &Buffer<'_>) -> Self {
        Self::Blit {
            target: buffer.target(),
            shift: buffer.shift(),
            paint: buffer.paint(),
        }
    }
}

impl fmt::Display for Command<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edges = |rect: Rect| [rect.left, rect.top, rect.right, rect.bottom];
        match *self {
            Self::Fill(fill) => {
                f.write_str("fill")?;
                integers(f, edges(fill.area()))?;
                integers(f, fill.top().to_array())?;
                integers(f, fill.bottom().to_array())
            }
            Self::Buffer {
                layer,
                bounds,
                origin,
            } => {
                f.write_str("buffer ")?;
                word(f, layer)?;
                integers(f, edges(bounds))?;
                integers(f, origin)
            }
            Self::Stamp {
                variant,
                level,
                mask_size,
                pose,
            } => {
                f.write_str("stamp")?;
                integers(f, [variant as u32, level])?;
                integers(f, mask_size)?;
                integers(f, pose.center.map(|along| along.to_bits()))?;
                integers(f, [pose.side.to_bits(), pose.turn.to_bits().into()])?;
                integers(f, pose.flip)
            }
            Self::Cover { area, checksum } => {
                f.write_str("cover")?;
                integers(f, edges(area))?;
                integers(f, [checksum.is_none().into(), checksum.unwrap_or(0)])
            }
            Self::Blit {
                target,
                shift,
                paint,
            } => {
                f.write_str("blit")?;
                integers(f, edges(target))?;
                integers(f, [shift.is_some()])?;
                integers(f, shift.unwrap_or_default())?;
                integers(f, paint.color().to_array())?;
                integers(f, [paint.blend() as u8, paint.is_soft().into()])
            }
            Self::Format(format) => {
                f.write_str("format")?;
                integers(f, [format.number()])
            }
            Self::Mask {
                variant,
                level,
                center,
                box_side,
                checksum,
            } => {
                f.write_str("mask")?;
                integers(f, [variant as u32, level])?;
                integers(f, center)?;
                integers(f, [box_side, checksum])
            }
            Self::Color { haze } => {
                f.write_str("color")?;
                integers(f, haze.to_array())
            }
            Self::Nearest => f.write_str("nearest"),
            Self::Inks => f.write_str("inks"),
            Self::Erase => f.write_str("erase"),
            Self::Image {
                area,
                texture_size,
                art,
                placement,
            } => {
                f.write_str("image")?;
                integers(f, edges(area))?;
                integers(f, texture_size)?;
                integers(f, [art, placement])
            }
            Self::Effect(effect) => effect.fmt(f),
            Self::Period { pixels } => {
                f.write_str("period")?;
                integers(f, pixels.map(u64::cast_signed))
            }
        }
    }
}

/// The names of the fields that follow a line's first word, with commas between them.
pub(super) fn field_names(word: &str) -> &'static str {
    match word {
        "fill" => {
            "left,top,right,bottom,top red,top green,top blue,top alpha,\
             bottom red,bottom green,bottom blue,bottom alpha"
        }
        "buffer" => "layer,left,top,right,bottom,origin x,origin y",
        "stamp" => "variant,level,mask width,mask height,x,y,side,turn,flip x,flip y",
        "cover" => "left,top,right,bottom,solid,checksum",
        "blit" => "left,top,right,bottom,smooth,shift x,shift y,red,green,blue,alpha,blend,soft",
        "mask" => "variant,level,centre x,centre y,box side,checksum",
        "period" => "x,y",
        "stop" => "y,red,green,blue,alpha",
        "rim" => "x,y,red,green,blue,alpha",
        "wave" | "ripple" => "amplitude,phase,step,still,growth",
        "reflect" => "row,alpha",
        "color" => "haze red,haze green,haze blue,haze amount",
        "image" => "left,top,right,bottom,texture width,texture height,art,placement",
        "rotate" => "turn",
        _ => "",
    }
}

/// `escape_debug` would not do: what it escapes changes with each version of Unicode.
fn word(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    text.chars().try_for_each(|letter| {
        if letter == '\\' || letter.is_whitespace() || letter.is_control() {
            write!(f, "{}", letter.escape_unicode())
        } else {
            f.write_char(letter)
        }
    })
}

const FNV_BASIS: u32 = 0x811c_9dc5;

fn fnv1a(hash: u32, bytes: &[u8]) -> u32 {
    let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(hash, mix)
}

/// Hashes computed coverage a piece at a time, so that it needs no storage.
pub(super) fn checksum(cover: &Cover<'_>) -> Option<u32> {
    const PIECE: usize = 512;

    if cover.is_solid() {
        return None;
    }
    let area = cover.area();
    let columns = (area.width() as usize).min(PIECE);
    let rows = PIECE / columns;
    let mut hash = FNV_BASIS;
    let mut bytes = [0; PIECE];
    for top in (area.top..area.bottom).step_by(rows) {
        for left in (area.left..area.right).step_by(columns) {
            let piece = Rect::new(left, top, left + columns as i32, top + rows as i32);
            let piece = piece.intersect(area)?;
            let bytes = &mut bytes[..(piece.width() * piece.height()) as usize];
            bytes.fill(0);
            cover.write(&mut CoverageTile::new(
                piece,
                bytes,
                piece.width() as usize,
            )?);
            hash = fnv1a(hash, bytes);
        }
    }
    Some(hash)
}
