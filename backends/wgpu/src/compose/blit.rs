//! A fill or a blit, as the shader is given it.

use bytemuck::{Pod, Zeroable};
use multiplane::{Buffer, Effects, Feature, Fill, Rect, Rotation};

use super::rows::Table;
use crate::arrays::Instance;
use crate::keep::Ring;

// The shader has the same numbers.
const FILL: u32 = 1;
const COLOR: u32 = 1 << 1;
const NEAREST: u32 = 1 << 2;
const TURNED: u32 = 1 << 3;
const RIM: u32 = 1 << 4;
const ROW_COLORS: u32 = 1 << 5;
const ROW_OFFSETS: u32 = 1 << 6;
const REFLECTED: u32 = 1 << 7;
const LINEAR: u32 = 1 << 8;

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Blit {
    /// The pixels of the screen.
    target: [i32; 4],
    view_size: [u32; 2],
    flags: u32,
    waterline: i32,
    /// The buffer's bounds, or the fill's area.
    bounds: [i32; 4],
    /// The texel of the buffer's pixel `(0, 0)`.
    corner: [i32; 2],
    rim_offset: [i32; 2],
    /// Where pixel `(0, 0)` lies in the upright picture, and the step to the one on its right.
    rotation: [i32; 4],
    /// The first row of the table and the last, and where its colours and its offsets start.
    table: [i32; 4],
    shift: [f32; 2],
    /// The tint, or the top of a fill.
    color: [u8; 4],
    /// The rim, the haze, or the bottom of a fill.
    other_color: [u8; 4],
}

impl Instance for Blit {
    const ATTRIBUTES: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        0 => Sint32x4,
        1 => Sint32x4,
        2 => Sint32x4,
        3 => Sint32x4,
        4 => Sint32x4,
        5 => Sint32x4,
        6 => Float32x2,
        7 => Unorm8x4,
        8 => Unorm8x4,
    ];
}

impl Blit {
    pub(super) fn fill(fill: &Fill, view_size: [u32; 2]) -> Self {
        let blit = Self {
            target: edges(fill.rotation().map_or(fill.area(), Rotation::screen)),
            view_size,
            flags: FILL,
            bounds: edges(fill.area()),
            color: fill.top().to_array(),
            other_color: fill.bottom().to_array(),
            ..Self::default()
        };
        blit.turned(fill.rotation())
    }

    pub(super) fn layer(buffer: &Buffer<'_>, ring: &Ring) -> Self {
        let paint = buffer.paint();
        Self {
            target: edges(buffer.target()),
            view_size: buffer.view_size(),
            flags: flag(COLOR, buffer.is_color()) | flag(NEAREST, paint.is_nearest()),
            bounds: edges(buffer.bounds()),
            corner: ring.corner,
            shift: (buffer.shift().unwrap_or_default()).map(|shift| f32::from(shift) / 256.0),
            color: paint.color().to_array(),
            other_color: paint.haze().to_array(),
            ..Self::default()
        }
    }

    pub(super) fn with_effects(mut self, effects: &Effects, table: &Table) -> Self {
        if let Some((color, offset)) = effects.rim() {
            (self.other_color, self.rim_offset) = (color.to_array(), offset);
        }
        self.flags |= flag(RIM, effects.uses(Feature::Rim))
            | flag(REFLECTED, effects.uses(Feature::Reflection))
            | flag(ROW_COLORS, table.colors.is_some())
            | flag(ROW_OFFSETS, table.offsets.is_some());
        self.waterline = effects.waterline().unwrap_or_default();
        let [colors, offsets] = [table.colors, table.offsets].map(Option::unwrap_or_default);
        self.table = [table.rows.start, table.rows.end - 1, colors, offsets];
        self.turned(effects.rotation())
    }

    pub(super) const fn in_linear_light(mut self, is_linear: bool) -> Self {
        self.flags |= flag(LINEAR, is_linear);
        self
    }

    fn turned(mut self, rotation: Option<Rotation>) -> Self {
        if let Some(rotation) = rotation {
            let ([x, y], [next_x, next_y]) = (rotation.upright(0, 0), rotation.upright(1, 0));
            self.rotation = [x, y, next_x - x, next_y - y];
            self.flags |= TURNED;
        }
        self
    }
}

const fn edges(area: Rect) -> [i32; 4] {
    [area.left, area.top, area.right, area.bottom]
}

const fn flag(bit: u32, is_set: bool) -> u32 {
    if is_set { bit } else { 0 }
}
