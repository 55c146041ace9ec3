//! Paints stamps, covers and images into kept layers, as quads.

mod atlas;
mod field;
mod images;
mod stamp;

use multiplane::{Cover, CoverageTile, Error, Rect, Stamp, Tiling};

use crate::keep::{KeptLayer, Ring, RingDamage};
use crate::quads::{MOST_DATA, Quad, Quads, pair};
use crate::recording::{BLANK, BLANK_PAGES, Destination, Recording};
use crate::{Blending, Output, Pipeline, Shader, TextureId, TextureKind};
use atlas::{Ink, MaskAtlas};
use images::ImageTextures;
use stamp::{MaskPiece, in_texels};

/// Art that has not been painted for this many frames gives its room to new art.
const IDLE_FRAMES: u64 = 3600;
/// A cover is computed in bands of no more bytes than this, which one quad's data can hold.
const BAND_BYTES: usize = 1 << 20;

/// Where a quad's ink comes from. `paint.wgsl` has the same numbers, and says what data each takes.
#[derive(Clone, Copy, Debug)]
enum Kind {
    Solid,
    Bytes,
    Image,
    Mask,
    ColorMask,
    SolidMask,
    Rows,
    Spot,
    Streak,
    Skyline,
    Noise,
}

/// Added to a kind, to take its coverage away.
const ERASES: u32 = 16;

/// The part of a kept layer that is being painted. It crosses no seam of the ring.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    area: Rect,
    ring: Ring,
    is_color: bool,
    erases: bool,
}

impl Region {
    pub(crate) const fn new(kept: &KeptLayer, area: Rect) -> Self {
        Self {
            area,
            ring: kept.ring,
            is_color: kept.is_color,
            erases: false,
        }
    }

    /// A quad over an `area` of the buffer, whose places are counted from the corner of `source`.
    fn quad(&self, kind: Kind, area: Rect, source: Rect) -> Quad {
        let [x, y] = self.ring.texel([area.left, area.top]);
        Quad {
            area: area.moved([x - area.left, y - area.top]),
            target_size: self.ring.size.map(i32::unsigned_abs),
            place: [area.left - source.left, area.top - source.top],
            kind: kind as u32 | if self.erases { ERASES } else { 0 },
        }
    }

    /// Colours go under what is there. Coverage is united as `a + b - a * b`, which is source-over. So
    /// is erasing it, with only alpha written, and the two can share a draw.
    const fn pipeline(&self) -> Pipeline {
        let (output, blending) = match (self.is_color, self.erases) {
            (true, true) => (Output::Color, Blending::ERASE),
            (true, false) => (Output::Color, Blending::UNDER),
            (false, _) => (Output::Coverage, Blending::OVER),
        };
        Pipeline::new(Shader::Paint, blending, output)
    }

    const fn erasing(self, erases: bool) -> Self {
        Self { erases, ..self }
    }
}

#[derive(Debug)]
pub(crate) struct QuadPainter {
    quads: Quads,
    /// Of coverage, and of colour.
    atlases: [MaskAtlas; 2],
    images: ImageTextures,
    /// Scratch for a cover's field, and for its bytes.
    values: Vec<f32>,
    bytes: Vec<u8>,
}

impl QuadPainter {
    pub(crate) fn new(recording: &mut Recording) -> Self {
        Self {
            quads: Quads::new(recording),
            atlases: [TextureKind::CoveragePages, TextureKind::ColorPages].map(MaskAtlas::new),
            images: ImageTextures::default(),
            values: Vec::new(),
            bytes: Vec::new(),
        }
    }

    /// Starts on a layer, with all its damage cleared.
    pub(crate) fn open(
        &mut self,
        recording: &mut Recording,
        kept: &KeptLayer,
        damage: &RingDamage,
    ) {
        recording.open(Destination::Texture {
            target: kept.texture,
            clears: damage.is_total,
        });
        for &area in damage.regions.iter().filter(|_| !damage.is_total) {
            let region = Region::new(kept, area).erasing(true);
            let quad = region.quad(Kind::Solid, area, area);
            let state = (region.pipeline(), textures(self.atlases[0].texture, BLANK));
            paint(&mut self.quads, recording, quad, state, |_| {});
        }
    }

    pub(crate) fn stamp(&mut self, recording: &mut Recording, region: &Region, stamp: &Stamp<'_>) {
        let Some(whole) = stamp.bounds().intersect(region.area) else {
            return;
        };
        let (mask, mapping) = (stamp.mask(), stamp.mapping());
        let is_color = region.is_color && mask.colors().is_some();
        let atlas = &mut self.atlases[usize::from(is_color)];
        let region = region.erasing(stamp.erases() && !is_color);
        // The pieces share these, so that they round alike and each pixel falls in just one.
        let affine = [
            mapping.across(),
            mapping.down(),
            mapping.at(whole.left, whole.top),
        ];
        let affine = affine.map(|it| in_texels(it).map(|along| (along as f32).to_bits()));
        for piece in MaskPiece::all(mask) {
            let Some(area) = piece.bounds(&mapping, whole) else {
                continue;
            };
            let (kind, [x, y, page]) = match atlas.ink(recording, mask, piece) {
                Ink::Clear => continue,
                Ink::Solid => (Kind::SolidMask, [0; 3]),
                Ink::Uploaded(place) if is_color => (Kind::ColorMask, place),
                Ink::Uploaded(place) => (Kind::Mask, place),
            };
            let quad = region.quad(kind, area, whole);
            let state = (region.pipeline(), textures(atlas.texture, BLANK));
            paint(&mut self.quads, recording, quad, state, |data| {
                data.extend(affine.as_flattened());
                let last = [page, stamp.is_nearest().into()];
                data.extend([piece.first, piece.last, [x, y], last].map(pair));
            });
        }
    }

    pub(crate) fn cover(&mut self, recording: &mut Recording, region: &Region, cover: &Cover<'_>) {
        let Some(area) = cover.area().intersect(region.area) else {
            return;
        };
        // With the atlas bound, so that covers and stamps are one draw.
        let state = (region.pipeline(), textures(self.atlases[0].texture, BLANK));
        let mut paint = |kind, area, source, write: &dyn Fn(&mut Vec<u32>)| {
            let quad = region.quad(kind, area, source);
            paint(&mut self.quads, recording, quad, state, write);
        };
        if cover.is_solid() {
            return paint(Kind::Solid, area, area, &|_| {});
        }
        let whole = cover.area();
        // The closest lattice has a level for every sixteen pixels.
        if whole.width() as usize * whole.height() as usize <= 16 * MOST_DATA
            && let Some(field) = cover.field(&mut self.values)
            && let Some(kind) = field::kind(&field)
        {
            return paint(kind, area, whole, &|data| field::write(&field, whole, data));
        }
        let (width, rows) = (area.width() as usize, BAND_BYTES / area.width() as usize);
        for top in (area.top..area.bottom).step_by(rows) {
            let band = Rect::new(
                area.left,
                top,
                area.right,
                area.bottom.min(top + rows as i32),
            );
            self.bytes.clear();
            (self.bytes).resize((width * band.height() as usize).next_multiple_of(4), 0);
            if let Some(tile) = CoverageTile::new(band, &mut self.bytes, width) {
                cover.write(&mut tile.with_vectors(true));
            }
            paint(Kind::Bytes, band, band, &|data| {
                data.push(band.width());
                data.extend((self.bytes.as_chunks().0.iter()).map(|&it| u32::from_le_bytes(it)));
            });
        }
    }

    pub(crate) fn image(
        &mut self,
        recording: &mut Recording,
        region: &Region,
        tiling: &Tiling<'_>,
    ) -> Result<(), Error> {
        if let Some(area) = tiling.area().intersect(region.area) {
            let image = self.images.get(recording, tiling.texture())?;
            let quad = region.quad(Kind::Image, area, area);
            let state = (region.pipeline(), textures(BLANK_PAGES, image));
            paint(&mut self.quads, recording, quad, state, |data| {
                images::write_taps(tiling, area, data);
            });
        }
        Ok(())
    }

    pub(crate) fn finish(&mut self, recording: &mut Recording) {
        self.quads.upload(recording);
    }
}

const fn textures(atlas: TextureId, image: TextureId) -> [TextureId; 4] {
    [atlas, image, BLANK, BLANK]
}

/// Draws a quad in the open layer's pass.
fn paint(
    quads: &mut Quads,
    recording: &mut Recording,
    quad: Quad,
    state: (Pipeline, [TextureId; 4]),
    write: impl FnOnce(&mut Vec<u32>),
) {
    let draw = quads.push(recording, quad, state, write);
    recording.draw(draw);
}
