//! The masks that have been uploaded. They share one array texture, so any stamps are one draw.

use std::collections::HashMap;

use bytemuck::Pod;
use multiplane::{Mask, MaskKey};
use wgpu::TextureUsages;

use super::stamp::MaskPiece;
use crate::gpu::{Binding, BoundTexture, Gpu};
use crate::keep;

/// The side of a page.
const SIDE: u32 = 1024;
/// Shelves are multiples of this in height, so that pieces of nearly one size share them.
const SHELF_STEP: u32 = 16;
/// A page that has not been painted from for this many frames is used again before the atlas grows.
pub(super) const IDLE_FRAMES: u64 = 3600;

/// A column, row and page.
pub(super) type AtlasPosition = [u32; 3];

/// Every page is needed by quads that are not painted yet.
#[derive(Debug)]
pub(super) struct AtlasFull;

#[derive(Debug)]
pub(super) struct MaskAtlas {
    is_color: bool,
    pub(super) texture: BoundTexture,
    pages: Vec<Page>,
    most_pages: usize,
    shelves: Vec<Shelf>,
    /// A piece with no ink has no place.
    places: HashMap<(MaskKey, MaskPiece), Option<AtlasPosition>>,
    /// The last packed mask that was uploaded from, since its next piece is likely to follow.
    unpacked: Option<(MaskKey, Vec<u8>)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Page {
    /// The rows that shelves have taken.
    rows: u32,
    last_frame: u64,
    /// Whether a quad that reads it is waiting to be painted.
    is_pinned: bool,
}

#[derive(Clone, Copy, Debug)]
struct Shelf {
    next: AtlasPosition,
    height: u32,
}

impl MaskAtlas {
    pub(super) fn new(gpu: &Gpu, is_color: bool) -> Self {
        Self {
            is_color,
            texture: gpu.blank(Binding::Pages),
            pages: Vec::new(),
            most_pages: gpu.device.limits().max_texture_array_layers.min(256) as usize,
            shelves: Vec::new(),
            places: HashMap::new(),
            unpacked: None,
        }
    }

    /// Where a piece of a mask is, or `None` if it is all clear. It stays there until
    /// [`unpin`](Self::unpin).
    pub(super) fn place(
        &mut self,
        gpu: &mut Gpu,
        mask: &Mask<'_>,
        piece: MaskPiece,
    ) -> Result<Option<AtlasPosition>, AtlasFull> {
        let place = match self.places.get(&(mask.key(), piece)) {
            Some(&place) => place,
            None => {
                let place = match mask.colors().filter(|_| self.is_color) {
                    Some(colors) => self.upload(gpu, (colors, mask.width()), piece),
                    None if mask.is_packed() => self.upload_packed(gpu, mask, piece),
                    None => self.upload(gpu, (mask.texels(), mask.width()), piece),
                }?;
                self.places.insert((mask.key(), piece), place);
                place
            }
        };
        if let Some([.., page]) = place {
            let page = &mut self.pages[page as usize];
            (page.last_frame, page.is_pinned) = (gpu.frame, true);
        }
        Ok(place)
    }

    /// Says that all quads so far have been submitted.
    pub(super) fn unpin(&mut self) {
        (self.pages.iter_mut()).for_each(|page| page.is_pinned = false);
    }

    fn upload_packed(
        &mut self,
        gpu: &mut Gpu,
        mask: &Mask<'_>,
        piece: MaskPiece,
    ) -> Result<Option<AtlasPosition>, AtlasFull> {
        let held = self.unpacked.take().filter(|(key, _)| *key == mask.key());
        let (key, texels) = held.unwrap_or_else(|| {
            let mut texels = vec![0; mask.width() as usize * mask.height() as usize];
            mask.unpack(&mut texels);
            (mask.key(), texels)
        });
        let place = self.upload(gpu, (&texels, mask.width()), piece);
        self.unpacked = Some((key, texels));
        place
    }

    fn upload<T: Pod>(
        &mut self,
        gpu: &mut Gpu,
        (texels, stride): (&[T], u32),
        piece: MaskPiece,
    ) -> Result<Option<AtlasPosition>, AtlasFull> {
        let index = |[x, y]: [u32; 2]| y as usize * stride as usize + x as usize;
        let (texels, size) = (
            &texels[index(piece.first)..=index(piece.last)],
            piece.size(),
        );
        let is_clear = |row: &[T]| {
            let bytes: &[u8] = bytemuck::cast_slice(&row[..size[0] as usize]);
            bytes.iter().fold(0, |any, byte| any | byte) == 0
        };
        if texels.chunks(stride as usize).all(is_clear) {
            return Ok(None);
        }
        let place = self.allot(gpu, size)?;
        gpu.write_texture(&self.texture, place, size, (texels, stride));
        Ok(Some(place))
    }

    fn allot(&mut self, gpu: &Gpu, [width, height]: [u32; 2]) -> Result<AtlasPosition, AtlasFull> {
        let height = height.next_multiple_of(SHELF_STEP);
        let fits = |shelf: &Shelf| shelf.height == height && shelf.next[0] + width <= SIDE;
        let shelf = match self.shelves.iter().rposition(fits) {
            Some(shelf) => shelf,
            None => {
                let page = self.page_with_room(gpu, height)?;
                let next = [0, self.pages[page].rows, page as u32];
                self.pages[page].rows += height;
                self.shelves.push(Shelf { next, height });
                self.shelves.len() - 1
            }
        };
        let place = self.shelves[shelf].next;
        self.shelves[shelf].next[0] += width;
        Ok(place)
    }

    fn page_with_room(&mut self, gpu: &Gpu, rows: u32) -> Result<usize, AtlasFull> {
        if let Some(page) = self.pages.iter().position(|page| page.rows + rows <= SIDE) {
            return Ok(page);
        }
        let can_grow = self.pages.len() < self.most_pages;
        let is_spare = |page: &Page| {
            !page.is_pinned && (!can_grow || gpu.frame - page.last_frame > IDLE_FRAMES)
        };
        let spare = (0..self.pages.len()).filter(|&page| is_spare(&self.pages[page]));
        match spare.min_by_key(|&page| self.pages[page].last_frame) {
            Some(page) => Ok(self.empty(page)),
            None if can_grow => Ok(self.grow(gpu)),
            None => Err(AtlasFull),
        }
    }

    fn empty(&mut self, page: usize) -> usize {
        let is_elsewhere = |place: AtlasPosition| place[2] as usize != page;
        (self.places).retain(|_, place| place.is_some_and(is_elsewhere));
        self.shelves.retain(|shelf| is_elsewhere(shelf.next));
        self.pages[page] = Page::default();
        page
    }

    /// Adds half as many pages again, and returns the first of them.
    fn grow(&mut self, gpu: &Gpu) -> usize {
        let old = self.pages.len();
        let new = (old + old / 2 + 1).min(self.most_pages);
        let usage = TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
        let format = keep::format(self.is_color);
        let texture = gpu.texture(Binding::Pages, format, [SIDE, SIDE, new as u32], usage);
        if old > 0 {
            // Submitted now, or later uploads would be applied before the copy, which would overwrite them.
            let (mut encoder, from) = (gpu.encoder(), &self.texture.raw);
            let to = texture.raw.as_image_copy();
            encoder.copy_texture_to_texture(from.as_image_copy(), to, from.size());
            gpu.queue.submit([encoder.finish()]);
        }
        self.texture = texture;
        self.pages.resize(new, Page::default());
        old
    }
}
