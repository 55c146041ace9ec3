use multiplane::limits::MAX_VIEW_SIDE;
use multiplane::{Biome, Motion, Tier};

use crate::Depth;
use crate::keep::runs::{Runs, line_bytes};
use crate::keep::tiles::{GridSize, ROWS};
use crate::paint::Scratch;
use crate::unbuffered::LEAST_FOR_EFFECTS;

/// How a [`Compositor`](crate::Compositor) uses lent storage, and how much it needs.
///
/// With [`min_bytes`](Self::min_bytes), every layer is repainted on every frame, a few rows at a
/// time. Each further layer that fits scrolls instead. The picture is the same either way.
///
/// ```
/// use multiplane_raster::{Compositor, Depth, Layout};
///
/// const LAYOUT: Layout = Layout::new(240, 240).with_depth(Depth::Four);
/// let mut storage = [0; LAYOUT.bytes_to_scroll(3)];
/// let compositor = Compositor::with_storage(LAYOUT, &mut storage)?;
/// # Ok::<(), multiplane::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    width: usize,
    height: usize,
    paint_rows: usize,
    pub(crate) depth: Depth,
    motion: Motion,
    has_effects: bool,
}

/// Lent bytes may start anywhere, and the compositor needs whole words.
const ALIGNMENT_SLACK: usize = size_of::<u32>() - 1;

impl Layout {
    /// For views of up to this size, at eight bits, with snapped motion, painting 16 rows at a time.
    pub const fn new(width: u32, height: u32) -> Self {
        let (width, height) = (clamp_side(width), clamp_side(height));
        Self {
            width,
            height,
            paint_rows: 16,
            depth: Depth::Eight,
            motion: Motion::Snapped,
            has_effects: false,
        }
    }

    /// Sets the bits of coverage.
    #[must_use]
    pub const fn with_depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }

    /// Sets the motion to make room for. Smooth motion takes one more row and column.
    #[must_use]
    pub const fn with_motion(self, motion: Motion) -> Self {
        Self { motion, ..self }
    }

    /// Sets how many whole rows are painted at a time, at a byte a pixel. Fewer save memory, but a
    /// layer that does not scroll is placed again for each batch.
    #[must_use]
    pub const fn with_paint_rows(self, rows: u32) -> Self {
        Self {
            paint_rows: clamp_side(rows),
            ..self
        }
    }

    /// Makes room to paint effects and colour, which need a kilobyte. Only a tiny view, or very few
    /// [rows](Self::with_paint_rows), has less without this.
    #[must_use]
    pub const fn with_effects(self) -> Self {
        Self {
            has_effects: true,
            ..self
        }
    }

    /// The least storage that draws any biome. See also [`with_effects`](Self::with_effects).
    pub const fn min_bytes(self) -> usize {
        self.scratch_bytes() + ALIGNMENT_SLACK
    }

    /// The storage in which this many layers scroll. Some [count as several](multiplane::Coloring::buffer_count).
    ///
    /// A layer takes only what its edges need. Its share has room for one in every sixteen pixels at
    /// four bits, and for any number at eight, so that much less will often do: draw with plenty, and watch
    /// [`buffer_bytes`](crate::Compositor::buffer_bytes).
    pub const fn bytes_to_scroll(self, layers: usize) -> usize {
        self.layer_bytes()
            .saturating_mul(layers)
            .saturating_add(self.min_bytes())
    }

    /// The storage in which every layer of a biome that can scroll does, at any zoom.
    pub fn bytes_for(self, biome: &Biome<'_>, tier: Tier) -> usize {
        let layers = biome.draw_order(tier).map(|index| biome.layers()[index]);
        let buffers = layers
            .filter(|layer| layer.fingerprint().is_some())
            .map(|layer| layer.coloring().unwrap_or_default().buffer_count());
        self.bytes_to_scroll(buffers.sum())
    }

    const fn spare(self) -> usize {
        !matches!(self.motion, Motion::Snapped) as usize
    }

    const fn layer_bytes(self) -> usize {
        let (width, height) = (self.width + self.spare(), self.height + self.spare());
        match self.depth {
            Depth::Four => Runs::ample_bytes(width, height),
            Depth::Eight => GridSize::of(width, height).most_bytes(),
        }
    }

    /// Any layout can draw at least a row at a time under smooth motion.
    pub(crate) const fn scratch_bytes(self) -> usize {
        let (widest, usual) = (
            Scratch::stride(self.width + 1),
            Scratch::stride(self.width + self.spare()),
        );
        // Beyond the rows being painted: one row as runs, or enough for a band of tiles.
        let more = match self.depth {
            Depth::Four => line_bytes(self.width),
            Depth::Eight if self.width < 32 => ROWS * 32,
            Depth::Eight => ROWS * (self.width + 1),
        };
        match more + widest + (self.paint_rows - 1) * usual {
            ..LEAST_FOR_EFFECTS if self.has_effects => LEAST_FOR_EFFECTS,
            bytes => bytes,
        }
    }
}

const fn clamp_side(side: u32) -> usize {
    match side {
        0 => 1,
        1..MAX_VIEW_SIDE => side as usize,
        _ => MAX_VIEW_SIDE as usize,
    }
}
