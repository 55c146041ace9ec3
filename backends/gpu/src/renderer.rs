//! What a driver holds.

use multiplane::{Canvas2d, Error, Parallax, Shot, Slot, View};

use crate::canvas::PartCanvas;
use crate::compose::Composer;
use crate::keep::{KeptLayers, RingDamage};
use crate::paint::QuadPainter;
use crate::recording::Recording;
use crate::{Draw, Stats, Step};

/// What the game's target does with the colours that a shader writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// It blends and stores them as they are, like every other backend.
    Plain,
    /// It takes them as linear light: it is sRGB, or of floats.
    Linear,
}

/// Turns frames into steps. The driver must execute those of each frame, in order, on one device.
/// After the loss of that device, make a new renderer.
#[derive(Debug)]
pub struct GpuRenderer {
    pub(crate) recording: Recording,
    pub(crate) layers: KeptLayers,
    pub(crate) painter: QuadPainter,
    pub(crate) composer: Composer,
    /// What the open layer still lacks.
    pub(crate) damage: RingDamage,
}

impl GpuRenderer {
    /// For a device whose textures may have sides this long, which WebGL2 puts at 2,048 or more.
    pub fn new(longest_side: u32, encoding: Encoding) -> Self {
        let mut recording = Recording::new(longest_side);
        Self {
            layers: KeptLayers::default(),
            painter: QuadPainter::new(&mut recording),
            composer: Composer::new(&mut recording, encoding),
            damage: RingDamage::default(),
            recording,
        }
    }

    /// Works out a frame, in the place of the last. It returns what `add_parts` does.
    pub fn prepare_parts<T>(&mut self, add_parts: impl FnOnce(&mut Parts<'_>) -> T) -> T {
        self.recording.start_frame();
        self.composer.clear();
        self.layers.sweep(&mut self.recording);
        let outcome = add_parts(&mut Parts(self));
        self.painter.finish(&mut self.recording);
        self.composer.finish(&mut self.recording);
        outcome
    }

    /// The frame's work before the game's pass.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        self.recording.steps()
    }

    /// How many parts the frame has.
    pub const fn part_count(&self) -> usize {
        self.composer.part_count()
    }

    /// What draws a part over the viewport of the game's pass. Parts count from 0, in the order that
    /// they were added. One that was not added has no draws.
    pub fn draws(&self, part: usize) -> &[Draw] {
        self.recording.draws(part)
    }

    /// What the frame asks of the GPU.
    pub const fn stats(&self) -> Stats {
        self.recording.stats
    }

    /// The bytes of all its textures.
    pub fn texture_bytes(&self) -> usize {
        self.recording.texture_bytes()
    }
}

/// The parts of a frame that is being prepared.
#[derive(Debug)]
pub struct Parts<'a>(&'a mut GpuRenderer);

impl Parts<'_> {
    /// Adds a part: all that `draw` draws under `view`. If the part before has the same view, this
    /// one is taken to lie over it. Layers are kept under the part's number, so add the parts in the
    /// same order on each frame.
    ///
    /// # Errors
    /// If the view is larger than the device's textures, and then nothing is drawn. If a layer or its
    /// image is, or its blend mode needs a layer behind it and has none, and then the others still
    /// are. Or what `draw` returns. The part has its number all the same.
    pub fn add(
        &mut self,
        view: &View,
        draw: impl FnOnce(&mut dyn Canvas2d) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (part, size) = (self.0.composer.open(view), [view.width(), view.height()]);
        if !size.contains(&0) {
            let names = [
                "the view's width on this GPU",
                "the view's height on this GPU",
            ];
            self.0.recording.check_size(names, size)?;
        }
        let mut canvas = PartCanvas::new(self.0, part);
        draw(&mut canvas).and(canvas.outcome)
    }

    /// Uploads the masks that a pan from this shot can show, so that none comes in the middle of one. Call
    /// it after the shot's parts are added. It costs nothing unless they lately needed a new mask.
    pub fn preload(&mut self, shot: &Shot<'_>) {
        self.0.painter.preload(&mut self.0.recording, shot);
    }

    /// Adds a part for each of the four slots, from far to near, and [preloads](Self::preload) their masks.
    ///
    /// # Errors
    /// The first that [`add`](Self::add) gives.
    pub fn add_slots(&mut self, backdrop: &Parallax<'_>, view: &View) -> Result<(), Error> {
        let add = |slot| self.add(view, |canvas| backdrop.draw_slot(canvas, slot, view));
        let outcomes = Slot::ALL.map(add);
        self.preload(&backdrop.shot(view));
        outcomes.into_iter().collect()
    }
}
