//! Paints stamps, covers and images into kept layers, as instanced quads.

mod atlas;
mod images;
mod passes;
mod quad;
mod stamp;

use multiplane::{Cover, CoverageTile, Error, Mask, Rect, Stamp, Tiling};

use crate::arrays::WordTexture;
use crate::gpu::Gpu;
use crate::keep::{KeptLayer, Ring, RingDamage};
use atlas::{AtlasFull, AtlasPosition, MaskAtlas};
use images::ImageTextures;
use passes::{Bindings, PassTarget, Passes, Sources};
use quad::{Quad, QuadKind};
use stamp::{MaskPiece, in_texels};

/// Queued work is submitted when it passes either of these, which bounds the memory that a frame takes.
const MOST_QUADS: u32 = 1 << 16;
const MOST_WORDS: usize = WordTexture::MOST / 2;
/// A cover is computed in bands of no more bytes than this, which fit in the other half of the words.
const BAND_BYTES: usize = 1 << 20;

#[derive(Debug)]
pub(crate) struct QuadPainter {
    passes: Passes,
    /// The bytes of covers, and the taps of images.
    words: WordTexture,
    masks: MaskAtlas,
    color_masks: MaskAtlas,
    images: ImageTextures,
}

/// The part of a kept layer that is being painted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub(crate) area: Rect,
    pub(crate) ring: Ring,
    pub(crate) is_color: bool,
}

impl QuadPainter {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            passes: Passes::new(gpu),
            words: WordTexture::new(gpu),
            masks: MaskAtlas::new(gpu, false),
            color_masks: MaskAtlas::new(gpu, true),
            images: ImageTextures::default(),
        }
    }

    /// Starts on a layer, with all its damage cleared.
    pub(crate) fn open(&mut self, kept: &KeptLayer, is_color: bool, damage: &RingDamage) {
        self.passes.open(PassTarget {
            view: kept.texture.view.clone(),
            is_color,
            starts_clear: damage.is_total,
        });
        for &area in damage.regions.iter().filter(|_| !damage.is_total) {
            (self.passes).push(
                Bindings::Eraser,
                Quad::new(QuadKind::Solid, area, &kept.ring),
            );
        }
    }

    pub(crate) fn stamp(&mut self, gpu: &mut Gpu, region: &Region, stamp: &Stamp<'_>) {
        let Some(area) = stamp.bounds().intersect(region.area) else {
            return;
        };
        let (mask, mapping) = (stamp.mask(), stamp.mapping());
        let is_color = region.is_color && mask.colors().is_some();
        let (bindings, kind) = match is_color {
            true => (Bindings::ColorMasks, QuadKind::ColorMask),
            false if stamp.erases() => (Bindings::ErasingMasks, QuadKind::Mask),
            false => (Bindings::Coverage, QuadKind::Mask),
        };
        // The pieces share these, so that they round alike and each pixel falls in just one.
        let anchor = (region.ring.texel([area.left, area.top])).map(|along| along as u16);
        let origin = in_texels(mapping.at(area.left, area.top)).map(|along| along as f32);
        let [[a, b], [c, d]] = [mapping.across(), mapping.down()].map(in_texels);
        for piece in MaskPiece::all(mask) {
            let Some(area) = piece.bounds(&mapping, area) else {
                continue;
            };
            self.make_room(gpu);
            let Some([x, y, page]) = self.place(gpu, mask, is_color, piece) else {
                continue;
            };
            let MaskPiece { first, last } = piece;
            let mut quad = Quad::new(kind, area, &region.ring);
            quad.is_nearest = stamp.is_nearest().into();
            quad.piece = [first[0], first[1], last[0], last[1]].map(|along| along as u16);
            quad.place = [x, y, page, 0].map(|along| along as u16);
            (quad.anchor, quad.origin) = (anchor, origin);
            quad.steps = [a, b, c, d].map(|step| step as f32);
            self.passes.push(bindings.clone(), quad);
        }
    }

    fn place(
        &mut self,
        gpu: &mut Gpu,
        mask: &Mask<'_>,
        is_color: bool,
        piece: MaskPiece,
    ) -> Option<AtlasPosition> {
        let atlas = match is_color {
            true => &mut self.color_masks,
            false => &mut self.masks,
        };
        atlas.place(gpu, mask, piece).unwrap_or_else(|AtlasFull| {
            self.flush(gpu);
            self.place(gpu, mask, is_color, piece)
        })
    }

    pub(crate) fn cover(&mut self, gpu: &mut Gpu, region: &Region, cover: &Cover<'_>) {
        let Some(area) = cover.area().intersect(region.area) else {
            return;
        };
        if cover.is_solid() {
            self.make_room(gpu);
            let quad = Quad::new(QuadKind::Solid, area, &region.ring);
            return self.passes.push(Bindings::Coverage, quad);
        }
        let rows = BAND_BYTES / area.width() as usize;
        for top in (area.top..area.bottom).step_by(rows) {
            let bottom = area.bottom.min(top + rows as i32);
            self.make_room(gpu);
            let band = Rect::new(area.left, top, area.right, bottom);
            self.compute(cover, band, &region.ring);
        }
    }

    /// Uploads only the rows that are neither empty nor solid from an end of the `area` inward, which
    /// on a ridge or a streak are few.
    fn compute(&mut self, cover: &Cover<'_>, area: Rect, ring: &Ring) {
        let (width, start) = (area.width() as usize, self.words.len());
        let len = width * area.height() as usize;
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(self.words.extend(len.div_ceil(4)));
        bytes.fill(0);
        if let Some(tile) = CoverageTile::new(area, bytes, width) {
            cover.write(&mut tile.with_vectors(true));
        }

        let [first, last] = [bytes[0], bytes[len - 1]];
        let is_flat = |end: u8| move |byte: &&u8| matches!(end, 0 | 255) && **byte == end;
        let above = bytes[..len].iter().take_while(is_flat(first)).count() / width;
        let rest = &bytes[above * width..len];
        let below = rest.iter().rev().take_while(is_flat(last)).count() / width;
        let mixed = above * width..len - below * width;
        bytes.copy_within(mixed.clone(), 0);
        self.words.truncate(start + mixed.len().div_ceil(4));

        let (top, bottom) = (area.top + above as i32, area.bottom - below as i32);
        let parts = [
            (area.top..top, Some(QuadKind::Solid).filter(|_| first > 0)),
            (top..bottom, Some(QuadKind::Cover)),
            (
                bottom..area.bottom,
                Some(QuadKind::Solid).filter(|_| last > 0),
            ),
        ];
        for (rows, kind) in parts {
            if let Some(kind) = kind.filter(|_| !rows.is_empty()) {
                let part = Rect::new(area.left, rows.start, area.right, rows.end);
                let mut quad = Quad::new(kind, part, ring);
                quad.start = start as u32;
                self.passes.push(Bindings::Coverage, quad);
            }
        }
    }

    pub(crate) fn image(
        &mut self,
        gpu: &mut Gpu,
        region: &Region,
        tiling: &Tiling<'_>,
    ) -> Result<(), Error> {
        let Some(area) = tiling.area().intersect(region.area) else {
            return Ok(());
        };
        self.make_room(gpu);
        let image = self.images.get(gpu, tiling.texture())?;
        let mut quad = Quad::new(QuadKind::Image, area, &region.ring);
        quad.start = self.words.len() as u32;
        quad.is_nearest = images::write_taps(tiling, area, &mut self.words).into();
        self.passes.push(Bindings::Image(image.group.clone()), quad);
        Ok(())
    }

    fn make_room(&mut self, gpu: &mut Gpu) {
        if self.passes.quad_count() >= MOST_QUADS || self.words.len() >= MOST_WORDS {
            self.flush(gpu);
        }
    }

    /// Submits in the middle of a layer.
    fn flush(&mut self, gpu: &mut Gpu) {
        let open = self.passes.resumed();
        self.submit(gpu);
        open.into_iter().for_each(|target| self.passes.open(target));
    }

    /// Submits all queued painting. Later uploads happen after it, so they may reuse its buffers.
    pub(crate) fn submit(&mut self, gpu: &mut Gpu) {
        self.words.upload(gpu);
        let sources = Sources {
            words: &self.words.texture,
            masks: &self.masks.texture,
            color_masks: &self.color_masks.texture,
        };
        self.passes.submit(gpu, sources);
        self.masks.unpin();
        self.color_masks.unpin();
    }

    pub(crate) fn bytes(&self) -> usize {
        let atlases = self.masks.texture.bytes() + self.color_masks.texture.bytes();
        atlases + self.images.bytes() + self.words.texture.bytes()
    }
}
