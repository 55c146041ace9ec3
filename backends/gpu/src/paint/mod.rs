//! Paints stamps, covers and images into kept layers, as quads.

mod atlas;
mod field;
mod images;
mod stamp;

use multiplane::{Cover, CoverageTile, Error, Field, Rect, Shot, Stamp, Tiling};

use crate::keep::{KeptLayer, Ring, RingDamage};
use crate::quads::{Quad, Quads, pair};
use crate::recording::{BLANK, BLANK_PAGES, Recording};
use crate::{Blending, Output, Pipeline, Shader, TextureId, TextureKind};
use atlas::{Ink, MOST_TEXELS, MaskAtlas};
use images::ImageTextures;
use stamp::{MaskPiece, in_texels};

/// Art that has not been painted for this many frames gives its room to new art.
const IDLE_FRAMES: u64 = 3600;
/// A cover is computed in bands of no more bytes than this, which one quad's data can hold.
const BAND_BYTES: usize = 1 << 20;

/// The side of the texture that the levels of noise are worked out in. It holds those of a 4K view.
const LATTICE_SIDE: u32 = 1024;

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
    ListedNoise,
    FractalNoise,
    Lattice,
}

/// Added to a kind, to take its coverage away.
const ERASES: u32 = 16;

/// The part of a kept layer that is being painted. It crosses no seam of the ring.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    area: Rect,
    texture: TextureId,
    ring: Ring,
    is_color: bool,
    erases: bool,
}

impl Region {
    pub(crate) const fn new(kept: &KeptLayer, area: Rect) -> Self {
        Self {
            area,
            texture: kept.texture,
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
    /// That of the last shot that was preloaded.
    last_zoom: Option<f64>,
    images: ImageTextures,
    /// Passes run in order, so one serves every cover of noise.
    lattice: Option<TextureId>,
    /// Scratch for a cover's field, and for its bytes.
    values: Vec<f32>,
    bytes: Vec<u8>,
}

impl QuadPainter {
    pub(crate) fn new(recording: &mut Recording) -> Self {
        Self {
            quads: Quads::new(recording),
            atlases: [TextureKind::CoveragePages, TextureKind::ColorPages].map(MaskAtlas::new),
            last_zoom: None,
            images: ImageTextures::default(),
            lattice: None,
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
        recording.open_pass(kept.texture, damage.is_total);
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
        let in_view = |piece: MaskPiece| Some((piece, piece.bounds(&mapping, whole)?));
        let mut pieces = MaskPiece::all(mask).filter_map(in_view).peekable();
        while let Some((mut piece, mut area)) = pieces.next() {
            let (kind, [x, y, page]) = match atlas.ink(recording, mask, piece) {
                Ink::Clear => continue,
                Ink::Solid => {
                    // A row of solid pieces is one quad.
                    while let Some((next, more)) = pieces.next_if(|&(next, _)| {
                        next.first == [piece.last[0], piece.first[1]]
                            && atlas.ink(recording, mask, next) == Ink::Solid
                    }) {
                        (piece.last, area) = (next.last, area.union(more));
                    }
                    (Kind::SolidMask, [0; 3])
                }
                Ink::Uploaded(place) if is_color => (Kind::ColorMask, place),
                Ink::Uploaded(place) => (Kind::Mask, place),
            };
            let quad = region.quad(kind, area, whole);
            let state = (region.pipeline(), textures(atlas.texture, BLANK));
            paint(&mut self.quads, recording, quad, state, |data| {
                data.extend(affine.as_flattened());
                data.extend([piece.first, piece.last].map(pair));
                data.push(x | y << 10 | page << 20 | u32::from(stamp.is_nearest()) << 31);
            });
        }
    }

    pub(crate) fn cover(&mut self, recording: &mut Recording, region: &Region, cover: &Cover<'_>) {
        let Some(area) = cover.area().intersect(region.area) else {
            return;
        };
        // With the atlas bound, so that covers and stamps are one draw.
        let state = (region.pipeline(), textures(self.atlases[0].texture, BLANK));
        if cover.is_solid() {
            let quad = region.quad(Kind::Solid, area, area);
            return paint(&mut self.quads, recording, quad, state, |_| {});
        } else if self.field(recording, region, cover, area).is_some() {
            return;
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
            let quad = region.quad(Kind::Bytes, band, band);
            paint(&mut self.quads, recording, quad, state, |data| {
                data.push(band.width());
                data.extend((self.bytes.as_chunks().0.iter()).map(|&it| u32::from_le_bytes(it)));
            });
        }
    }

    /// Paints an `area` of a cover from its field, if it has one that the shader can take.
    fn field(
        &mut self,
        recording: &mut Recording,
        region: &Region,
        cover: &Cover<'_>,
        area: Rect,
    ) -> Option<()> {
        let field = cover.field(&mut self.values)?;
        let (kind, mut lattice) = (field::kind(&field)?, BLANK);
        if let Field::Noise {
            size: [columns, rows],
            levels,
            ..
        } = field
        {
            if columns.max(rows) > LATTICE_SIDE as usize {
                return None;
            }
            if matches!(kind, Kind::FractalNoise) {
                let size = [LATTICE_SIDE, LATTICE_SIDE, 1];
                lattice = *(self.lattice)
                    .get_or_insert_with(|| recording.create(TextureKind::Color, size));
                let quad = Quad {
                    area: Rect::new(0, 0, columns as i32, rows as i32),
                    target_size: [LATTICE_SIDE; 2],
                    place: [0; 2],
                    kind: Kind::Lattice as u32,
                };
                let pipeline = Pipeline::new(Shader::Paint, Blending::REPLACE, Output::Color);
                recording.open_pass(lattice, false);
                let state = (pipeline, textures(BLANK_PAGES, BLANK));
                paint(&mut self.quads, recording, quad, state, |data| {
                    field::write_fractal(&levels, data)
                });
                recording.open_pass(region.texture, false);
            }
        }
        let quad = region.quad(kind, area, cover.area());
        let state = (
            region.pipeline(),
            textures(self.atlases[0].texture, lattice),
        );
        paint(&mut self.quads, recording, quad, state, |data| {
            field::write(&field, cover.area(), data)
        });
        Some(())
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

    /// After one missing mask others are likely. Preloading misses too, so it goes on until it finds nothing new.
    pub(crate) fn preload(&mut self, recording: &mut Recording, shot: &Shot<'_>) {
        // A zoom would leave most of them unused.
        let zoom = shot.view().zoom() * shot.view().scale();
        let is_steady = self.last_zoom.replace(zoom).is_none_or(|last| last == zoom);
        if !is_steady || !self.atlases.iter().any(|atlas| atlas.has_missed) {
            return;
        }
        self.atlases.iter_mut().for_each(|it| it.has_missed = false);
        let mut texels = 0;
        shot.masks(&mut |mask| texels += u64::from(mask.width() * mask.height()));
        if texels <= MOST_TEXELS {
            shot.masks(&mut |mask| {
                self.atlases[usize::from(mask.colors().is_some())].preload(recording, mask);
            });
        }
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
