//! The options, and the walk over a biome's layers.

use std::fmt;
use std::ops::RangeInclusive;

use multiplane::{Biome, Error, Tier, View};

use crate::draw::SheetRenderer;
use crate::notes::Notes;
use crate::pack::Pack;
use crate::repeat::Repeats;
use crate::sheet::PackSheet;

/// The height of a biome that has no design height, which is drawn at a pixel for each unit.
const USUAL_HEIGHT: f64 = 720.0;

/// What to export, and how.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    biome: &'a Biome<'a>,
    width: u32,
    height: Option<u32>,
    palette: &'a str,
    tier: Tier,
    seed: i32,
    progress: &'a dyn Fn(usize, usize),
}

impl<'a> Export<'a> {
    /// The default for [`with_width`](Self::with_width).
    pub const DEFAULT_WIDTH: u32 = 2048;
    /// What [`with_width`](Self::with_width) takes.
    pub const WIDTHS: RangeInclusive<u32> = 64..=8192;
    /// What [`with_height`](Self::with_height) takes.
    pub const HEIGHTS: RangeInclusive<u32> = 16..=4320;

    /// Every layer of a biome, in its default palette and at its design height.
    pub fn new(biome: &'a Biome<'a>) -> Self {
        Self {
            biome,
            width: Self::DEFAULT_WIDTH,
            height: None,
            palette: "default",
            tier: Tier::High,
            seed: 0,
            progress: &|_, _| {},
        }
    }

    /// Sets the pixels after which a sheet repeats. An image keeps its own width.
    #[must_use]
    pub const fn with_width(self, width: u32) -> Self {
        Self { width, ..self }
    }

    /// Sets the height of the game's view in pixels, which the biome's design height is scaled to.
    /// Pixel art is enlarged by a whole number.
    #[must_use]
    pub const fn with_height(mut self, height: u32) -> Self {
        self.height = Some(height);
        self
    }

    /// Chooses one of the biome's palettes.
    #[must_use]
    pub const fn with_palette(self, palette: &'a str) -> Self {
        Self { palette, ..self }
    }

    /// Chooses which layers are exported.
    #[must_use]
    pub const fn with_tier(self, tier: Tier) -> Self {
        Self { tier, ..self }
    }

    /// Chooses another world from the same biome.
    #[must_use]
    pub const fn with_seed(self, seed: i32) -> Self {
        Self { seed, ..self }
    }

    /// Has `progress` told how many layers are done, and how many there are.
    #[must_use]
    pub const fn with_progress(self, progress: &'a dyn Fn(usize, usize)) -> Self {
        Self { progress, ..self }
    }

    /// Draws the sheets, and writes the files that describe them.
    ///
    /// # Errors
    /// If an option is out of range, the biome is not valid or lacks the palette, or a layer's
    /// shapes are too large to repeat within the width.
    pub fn run(&self) -> Result<Pack, Error> {
        check("width", self.width, Self::WIDTHS)?;
        self.biome.validate()?;
        check_ids(self.biome)?;
        let (biome, view) = (self.biome, self.view()?);
        let mut layers = Vec::new();
        for layer in biome.draw_order(self.tier).map(|at| biome.layers()[at]) {
            let repeats = Repeats::of(layer, biome, view.scale(), self.width)?;
            layers.push((layer, repeats, biome.with_tiling(repeats.units)));
        }

        (self.progress)(0, layers.len());
        let mut renderer = SheetRenderer::new(biome, view, self.palette, self.tier)?;
        let (mut pack, mut notes) = (Pack::builder(&view), Notes::default());
        pack.add(renderer.sky()?, &mut notes);
        // Each sheet is encoded once no later layer can join it, so few are in memory at a time.
        let mut open: Option<PackSheet> = None;
        for (done, (layer, repeats, repeating)) in layers.iter().enumerate() {
            notes.add_frozen(*layer);
            let sheets = renderer.layer(*layer, repeats, repeating, &mut notes);
            for sheet in sheets.map_err(|error| error.in_layer(layer.plane().id()))? {
                match &mut open {
                    Some(behind) if behind.can_merge(&sheet, &view) => behind.merge(sheet),
                    _ => pack.add(open.replace(sheet), &mut notes),
                }
            }
            (self.progress)(done + 1, layers.len());
        }
        pack.add(open, &mut notes);
        Ok(pack.finish(biome.id(), &renderer.into_preview(), notes))
    }

    /// The 16:9 view at camera 0, 0 that the preview shows, and that sheets are placed in.
    fn view(&self) -> Result<View, Error> {
        let design_height = self.biome.design_height();
        let usual = design_height.unwrap_or(USUAL_HEIGHT).round() as u32;
        let height = match self.height {
            Some(height) => check("height", height, Self::HEIGHTS).map(|()| height)?,
            None => usual,
        };
        let width = (height * 16).div_ceil(9).next_multiple_of(2);
        let view = View::new(width.min(*Self::WIDTHS.end()), height)?.with_seed(self.seed);
        view.with_scale(self.biome.fitted_scale(height))
    }
}

impl fmt::Debug for Export<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Export")
            .field("biome", &self.biome.id())
            .field("width", &self.width)
            .field("height", &self.height)
            .finish_non_exhaustive()
    }
}

fn check(option: &'static str, value: u32, range: RangeInclusive<u32>) -> Result<(), Error> {
    let (least, most) = range.into_inner();
    Error::check(option, value.into(), least.into()..=most.into())
}

/// Layers are drawn one at a time by id. A recipe cannot repeat one, but a biome in Rust can.
fn check_ids(biome: &Biome<'_>) -> Result<(), Error> {
    let ids: Vec<_> = biome.layers().iter().map(|it| it.plane().id()).collect();
    match (1..ids.len()).find(|&at| ids[..at].contains(&ids[at])) {
        Some(at) => Err(Error::invalid("id", "be one that no other layer has").in_layer(ids[at])),
        None => Ok(()),
    }
}
