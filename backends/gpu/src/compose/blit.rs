//! A fill or a blit, as `layer.wgsl` reads it.

use bytemuck::{Pod, Zeroable};
use multiplane::{Buffer, Color, Effects, Fill, Rect, Ripple, Rotation};

use crate::keep::Ring;
use crate::quads::pair;

// The shader has the same numbers.
const FILL: u32 = 1;
const COLOR: u32 = 1 << 1;
const NEAREST: u32 = 1 << 2;
const TURNED: u32 = 1 << 3;
const RIM: u32 = 1 << 4;
const WAVES: u32 = 1 << 5;
const REFLECTED: u32 = 1 << 6;

/// The words that every pixel needs. Any waves follow, and then any stops of a gradient.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
struct Blit {
    flags: u32,
    /// The texel of the buffer's pixel `(0, 0)`.
    corner: u32,
    /// The tint, or the top of a fill.
    color: [u8; 4],
    /// The rim, the haze, or the bottom of a fill.
    other_color: [u8; 4],
    /// The buffer's bounds, or the fill's area.
    bounds: [i32; 4],
    /// Where pixel `(0, 0)` lies in the upright picture, and the step to the one on its right.
    rotation: [i32; 4],
    rim_offset: [i32; 2],
    waterline: i32,
    shift: [u8; 2],
    reflection_alpha: u8,
    stops: u8,
}

impl Blit {
    fn write(mut self, rotation: Option<Rotation>, data: &mut Vec<u32>) {
        if let Some(rotation) = rotation {
            let ([x, y], [next_x, next_y]) = (rotation.upright(0, 0), rotation.upright(1, 0));
            self.rotation = [x, y, next_x - x, next_y - y];
            self.flags |= TURNED;
        }
        data.extend(bytemuck::cast::<_, [u32; 16]>(self));
    }
}

pub(super) fn write_fill(fill: &Fill, data: &mut Vec<u32>) {
    let blit = Blit {
        flags: FILL,
        bounds: edges(fill.area()),
        color: fill.top().to_array(),
        other_color: fill.bottom().to_array(),
        ..Blit::default()
    };
    blit.write(fill.rotation(), data);
}

pub(super) fn write_layer(buffer: &Buffer<'_>, ring: &Ring, data: &mut Vec<u32>) {
    let paint = buffer.paint();
    let mut blit = Blit {
        flags: flag(COLOR, buffer.is_color()) | flag(NEAREST, paint.is_nearest()),
        bounds: edges(buffer.bounds()),
        corner: pair(ring.texel([0, 0]).map(i32::cast_unsigned)),
        shift: buffer.shift().unwrap_or_default(),
        color: paint.color().to_array(),
        other_color: paint.haze().to_array(),
        ..Blit::default()
    };
    let Some(effects) = buffer.effects() else {
        return blit.write(None, data);
    };
    if let Some((color, offset)) = effects.rim() {
        (blit.other_color, blit.rim_offset) = (color.to_array(), offset);
        blit.flags |= RIM;
    }
    if let Some(reflection) = effects.waterline().zip(effects.reflection_opacity()) {
        (blit.waterline, blit.reflection_alpha) = reflection;
        blit.flags |= REFLECTED;
    }
    let waves = effects.waves();
    blit.flags |= flag(WAVES, waves != [None; 2]);
    blit.stops = effects.gradient().count() as u8;
    blit.write(effects.rotation(), data);
    if blit.flags & WAVES != 0 {
        data.extend(waves.map(|it| it.map_or([0; 5], wave_words)).as_flattened());
    }
    data.extend(stop_words(effects));
}

const fn wave_words(wave: Ripple) -> [u32; 5] {
    [
        wave.amplitude.to_bits() as u32,
        wave.phase,
        wave.step,
        wave.still.to_bits() as u32,
        wave.growth as u32,
    ]
}

fn stop_words(effects: &Effects) -> impl Iterator<Item = u32> {
    effects.gradient().flat_map(|(place, color): (i64, Color)| {
        [
            (place as f32).to_bits(),
            u32::from_le_bytes(color.to_array()),
        ]
    })
}

const fn edges(area: Rect) -> [i32; 4] {
    [area.left, area.top, area.right, area.bottom]
}

const fn flag(bit: u32, is_set: bool) -> u32 {
    if is_set { bit } else { 0 }
}
