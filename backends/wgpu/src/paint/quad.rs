//! One rectangle that is painted into a kept layer.

use bytemuck::{Pod, Zeroable};
use multiplane::Rect;

use crate::arrays::Instance;
use crate::keep::Ring;

/// Where a quad's ink comes from. The shader has the same numbers.
#[derive(Clone, Copy, Debug)]
pub(super) enum QuadKind {
    Solid = 0,
    Cover = 1,
    Image = 2,
    Mask = 3,
    ColorMask = 4,
}

/// See `paint.wgsl` for what each kind makes of the fields.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Quad {
    /// The left, top, right and bottom, in texels of the layer's texture.
    area: [u16; 4],
    texture_size: [u16; 2],
    /// The texel that its source is counted from.
    pub(super) anchor: [u16; 2],
    kind: u16,
    pub(super) is_nearest: u16,
    /// Where its words start.
    pub(super) start: u32,
    /// The part of the mask that is this quad's.
    pub(super) piece: [u16; 4],
    /// The column, row and page of that in the atlas.
    pub(super) place: [u16; 4],
    /// The mask's texel under the anchor.
    pub(super) origin: [f32; 2],
    /// How that changes with a pixel to the right, and with one down.
    pub(super) steps: [f32; 4],
}

impl Instance for Quad {
    const ATTRIBUTES: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        0 => Uint16x4,
        1 => Uint16x4,
        2 => Uint16x2,
        3 => Uint32,
        4 => Uint16x4,
        5 => Uint16x4,
        6 => Float32x2,
        7 => Float32x4,
    ];
}

impl Quad {
    /// Over an `area` of the buffer, which crosses no seam of the ring. It is anchored at its corner.
    pub(super) fn new(kind: QuadKind, area: Rect, ring: &Ring) -> Self {
        let [x, y] = ring.texel([area.left, area.top]).map(|along| along as u16);
        Self {
            area: [x, y, x + area.width() as u16, y + area.height() as u16],
            texture_size: ring.size.map(|side| side as u16),
            anchor: [x, y],
            kind: kind as u16,
            ..Self::default()
        }
    }
}
