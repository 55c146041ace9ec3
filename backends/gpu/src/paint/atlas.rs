//! The masks that have been uploaded. They share one array texture, so any stamps are one draw.
//!
//! A full atlas is not tidied. It is dropped for an empty one, which is larger if it filled quickly.

use std::collections::HashMap;

use multiplane::{Mask, MaskKey};

use super::IDLE_FRAMES;
use super::stamp::MaskPiece;
use crate::recording::{BLANK_PAGES, Recording};
use crate::{TextureId, TextureKind};

/// The side of a page. The shader takes a place on it in ten bits.
const SIDE: u32 = 1024;
/// Shelves are multiples of this in height, so that pieces of nearly one size share them.
const SHELF_STEP: u32 = 16;
/// The MiB of the first atlas, and the pages of the largest. Both give a power of two, since OpenGL
/// drivers take a square texture with a multiple of six pages for a cube.
const FIRST_MIB: u32 = 16;
const MOST_PAGES: u32 = 64;
pub(super) const MOST_TEXELS: u64 = (MOST_PAGES * SIDE * SIDE) as u64;
/// Any frame but the first stops preloading at this many bytes, so that a change of biome stalls none.
const PRELOAD_BYTES: usize = 1 << 19;

/// What a piece of a mask holds. Most of a silhouette is clear or solid, and is never uploaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ink {
    Clear,
    Solid,
    /// At this column, row and page.
    Uploaded([u32; 3]),
}

#[derive(Debug)]
pub(super) struct MaskAtlas {
    kind: TextureKind,
    pub(super) texture: TextureId,
    /// Set when a piece has to be read from its mask.
    pub(super) has_missed: bool,
    pages: u32,
    first_frame: u64,
    shelves: Vec<Shelf>,
    /// The row and page where the next shelf goes.
    next_shelf: [u32; 2],
    pieces: HashMap<(MaskKey, MaskPiece), Ink>,
    /// The last mask that was read, since its next piece is likely to follow.
    unpacked: (Option<MaskKey>, Vec<u8>),
}

#[derive(Clone, Copy, Debug)]
struct Shelf {
    next: [u32; 3],
    height: u32,
}

impl MaskAtlas {
    pub(super) fn new(kind: TextureKind) -> Self {
        Self {
            kind,
            texture: BLANK_PAGES,
            has_missed: true,
            pages: 0,
            first_frame: 0,
            shelves: Vec::new(),
            next_shelf: [0; 2],
            pieces: HashMap::new(),
            unpacked: Default::default(),
        }
    }

    /// Finds or uploads a piece of a mask. That may replace [`texture`](Self::texture).
    pub(super) fn ink(
        &mut self,
        recording: &mut Recording,
        mask: &Mask<'_>,
        piece: MaskPiece,
    ) -> Ink {
        let key = mask.key();
        if let Some(&ink) = self.pieces.get(&(key, piece)) {
            return ink;
        }
        let (mut held, mut unpacked) = std::mem::take(&mut self.unpacked);
        let texels = match mask.colors() {
            Some(colors) if self.kind == TextureKind::ColorPages => colors.as_flattened(),
            _ => {
                if held.replace(key) != Some(key) {
                    unpacked.resize(mask.width() as usize * mask.height() as usize, 0);
                    mask.unpack(&mut unpacked);
                }
                &unpacked
            }
        };
        let ink = self.upload(recording, texels, mask.width(), piece);
        (self.unpacked, self.has_missed) = ((held, unpacked), true);
        self.pieces.insert((key, piece), ink);
        ink
    }

    /// Uploads a mask's pieces before they show, while that cannot make the atlas drop others.
    pub(super) fn preload(&mut self, recording: &mut Recording, mask: &Mask<'_>) {
        for piece in MaskPiece::all(mask) {
            let has_room = self.pages == 0 || self.next_shelf[1] + 1 < self.pages;
            let has_time = recording.frame == 1 || recording.stats.upload_bytes < PRELOAD_BYTES;
            if has_room && has_time {
                self.ink(recording, mask, piece);
            }
        }
    }

    fn upload(
        &mut self,
        recording: &mut Recording,
        texels: &[u8],
        width: u32,
        piece: MaskPiece,
    ) -> Ink {
        let (size, bytes) = (piece.size(), self.kind.texel_bytes());
        let [stride, left, len] = [width, piece.first[0], size[0]].map(|it| it as usize * bytes);
        let rows =
            (piece.first[1]..=piece.last[1]).map(|y| &texels[y as usize * stride + left..][..len]);
        let is_all = |level: u8| {
            (rows.clone()).all(|row| row.iter().fold(0, |any, byte| any | byte ^ level) == 0)
        };
        if is_all(0) {
            return Ink::Clear;
        } else if is_all(u8::MAX) {
            return Ink::Solid;
        }
        let place = self.allot(recording, size);
        let staged = match self.kind {
            TextureKind::ColorPages => {
                (recording.write::<[u8; 4]>(self.texture, place, size)).as_flattened_mut()
            }
            _ => recording.write(self.texture, place, size),
        };
        (staged.chunks_mut(len).zip(rows)).for_each(|(to, from)| to.copy_from_slice(from));
        Ink::Uploaded(place)
    }

    fn allot(&mut self, recording: &mut Recording, [width, height]: [u32; 2]) -> [u32; 3] {
        let height = height.next_multiple_of(SHELF_STEP);
        let fits = |shelf: &Shelf| shelf.height == height && shelf.next[0] + width <= SIDE;
        let shelf = self.shelves.iter().rposition(fits).unwrap_or_else(|| {
            if self.next_shelf[0] + height > SIDE {
                self.next_shelf = [0, self.next_shelf[1] + 1];
            }
            if self.next_shelf[1] == self.pages {
                self.replace(recording);
            }
            let [row, page] = self.next_shelf;
            self.next_shelf[0] += height;
            self.shelves.push(Shelf {
                next: [0, row, page],
                height,
            });
            self.shelves.len() - 1
        });
        let place = self.shelves[shelf].next;
        self.shelves[shelf].next[0] += width;
        place
    }

    fn replace(&mut self, recording: &mut Recording) {
        if self.pages > 0 {
            recording.retire(self.texture);
        }
        let filled_quickly = recording.frame - self.first_frame < IDLE_FRAMES;
        let first = FIRST_MIB / self.kind.texel_bytes() as u32;
        let pages = (self.pages * if filled_quickly { 4 } else { 1 }).clamp(first, MOST_PAGES);
        *self = Self {
            texture: recording.create(self.kind, [SIDE, SIDE, pages]),
            pages,
            first_frame: recording.frame,
            ..Self::new(self.kind)
        };
    }
}
