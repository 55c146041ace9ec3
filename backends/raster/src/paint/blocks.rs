//! Stamps a square of pixels at a time with vectors, and samples only where the mask has an edge.

use bytemuck::pod_read_unaligned;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};
use multiplane::{Fullness, Mask, Rect, TexelMapping};

use super::sampler::{Bitmap, MaskSampler};
use super::scratch::{BLOCK, Scratch};
use super::texels::FRACTION_BITS;
use super::unpacked::UnpackedCells;

/// The side of the squares of blocks that are first tested whole. Most of a large stamp is flat.
const PATCH: usize = 4 * BLOCK;

pub(super) fn stamp(
    level: Level,
    scratch: &mut Scratch<'_>,
    mask: &Mask<'_>,
    mapping: &TexelMapping,
    area: Rect,
) {
    dispatch!(level, simd => stamp_patches(simd, scratch, mask, mapping, area));
}

/// Whether [`stamp`] can draw a mask. A tiny one has too few bytes after its texels to read ahead.
pub(super) fn suits(mask: &Mask<'_>) -> bool {
    mask.sparse().is_some()
        || !mask.is_packed() && mask.padded_texels().len() >= mask.texels().len() + 14
}

/// How far the samples of a square of pixels lie before and after that of its first.
struct Spread([[i32; 2]; 2]);

impl Spread {
    #[inline(always)]
    fn new(mapping: &TexelMapping, side: usize) -> Self {
        let ([a, b], [c, d], last) = (mapping.across(), mapping.down(), side as i32 - 1);
        Self([
            [last * (a.min(0) + c.min(0)), last * (b.min(0) + d.min(0))],
            [last * (a.max(0) + c.max(0)), last * (b.max(0) + d.max(0))],
        ])
    }

    /// The texels that it reads, if its first pixel samples `[u, v]`.
    #[inline(always)]
    const fn texels(&self, [u, v]: [i32; 2]) -> Rect {
        let [before, after] = self.0;
        Rect {
            left: (u + before[0]) >> FRACTION_BITS,
            top: (v + before[1]) >> FRACTION_BITS,
            right: ((u + after[0]) >> FRACTION_BITS) + 2,
            bottom: ((v + after[1]) >> FRACTION_BITS) + 2,
        }
    }
}

#[inline(always)]
fn stamp_patches<S: Simd>(
    simd: S,
    scratch: &mut Scratch<'_>,
    mask: &Mask<'_>,
    mapping: &TexelMapping,
    area: Rect,
) {
    let on_grid = |along: i32, start: i32| along - (along - start) % BLOCK as i32;
    let (patches, mut stamper) = (
        Spread::new(mapping, PATCH),
        BlockStamper::new(simd, mask, mapping),
    );
    for top in (on_grid(area.top, scratch.area.top)..area.bottom).step_by(PATCH) {
        let rows = top..area.bottom.min(top + PATCH as i32);
        for left in (on_grid(area.left, scratch.area.left)..area.right).step_by(PATCH) {
            let columns = left..area.right.min(left + PATCH as i32);
            match mask.fullness(patches.texels(mapping.at(left, top))) {
                Fullness::Empty => {}
                Fullness::Solid if columns.len() == PATCH => {
                    for y in rows.clone() {
                        let start = scratch.offset(left, y);
                        scratch.bytes[start..start + PATCH].fill(u8::MAX);
                    }
                }
                _ => {
                    for y in rows.clone().step_by(BLOCK) {
                        for x in columns.clone().step_by(BLOCK) {
                            let start = scratch.offset(x, y);
                            let block = &mut scratch.bytes[start..];
                            stamper.stamp(block, scratch.stride, mapping.at(x, y));
                        }
                    }
                }
            }
        }
    }
}

struct BlockStamper<'a, S: Simd> {
    simd: S,
    mask: &'a Mask<'a>,
    spread: Spread,
    sampler: MaskSampler<S>,
    /// The texels of a plain mask.
    plain: Bitmap<'a>,
    unpacked: Option<UnpackedCells<'a>>,
}

impl<'a, S: Simd> BlockStamper<'a, S> {
    #[inline(always)]
    fn new(simd: S, mask: &'a Mask<'a>, mapping: &TexelMapping) -> Self {
        Self {
            simd,
            mask,
            spread: Spread::new(mapping, BLOCK),
            sampler: MaskSampler::new(simd, mask, mapping),
            plain: Bitmap {
                texels: mask.sparse().map_or_else(|| mask.padded_texels(), |_| &[]),
                stride: mask.width() as i32,
                origin: 0,
            },
            unpacked: UnpackedCells::of(mask),
        }
    }

    /// Stamps the block at the start of some `pixels`, whose first pixel samples `[u, v]`.
    #[inline(always)]
    fn stamp(&mut self, pixels: &mut [u8], stride: usize, [u, v]: [i32; 2]) {
        let texels = self.spread.texels([u, v]);
        let mut fullness = self.mask.fullness(texels);
        if fullness == Fullness::Empty {
            return;
        }
        let block = &mut pixels[..(BLOCK - 1) * stride + BLOCK];
        let mut rows = [u64::MAX; BLOCK];
        if fullness == Fullness::Mixed {
            let (mut old, mut shared, mut bitmap) = ([0; BLOCK], u64::MAX, self.plain);
            for (index, row) in old.iter_mut().enumerate() {
                *row = pod_read_unaligned(&block[index * stride..][..BLOCK]);
                shared &= *row;
            }
            if shared == u64::MAX {
                return;
            }
            if let Some(unpacked) = &mut self.unpacked {
                (bitmap, fullness) = unpacked.read(self.simd, texels);
            }
            match fullness {
                Fullness::Empty => return,
                Fullness::Solid => {}
                Fullness::Mixed => {
                    let old = u64x8::load_array(self.simd, old).to_bytes();
                    let new = self.sampler.unite(bitmap, [u, v], old);
                    rows = new.bitcast::<u64x8<S>>().to_array();
                }
            }
        }
        for (index, row) in rows.iter().enumerate() {
            block[index * stride..][..BLOCK].copy_from_slice(&row.to_ne_bytes());
        }
    }
}
