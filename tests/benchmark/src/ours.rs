//! multiplane's tiny-skia backend, on one thread or in bands on several.

use std::sync::Barrier;
use std::thread;

use multiplane::{Parallax, Slot, View};
use multiplane_tiny_skia::SkiaRenderer;
use tiny_skia::{Pixmap, PixmapMut};

use crate::race::Drawer;
use crate::scene::pixmap;

pub(crate) struct Ours {
    pub(crate) renderer: SkiaRenderer,
    frame: Pixmap,
    slots_a_call: usize,
}

impl Ours {
    pub(crate) fn new(view: &View) -> Self {
        Self {
            renderer: SkiaRenderer::new(),
            frame: pixmap(view),
            slots_a_call: Slot::ALL.len(),
        }
    }

    pub(crate) fn without_simd(view: &View) -> Self {
        Self {
            renderer: SkiaRenderer::new().without_simd(),
            ..Self::new(view)
        }
    }

    pub(crate) fn slot_by_slot(view: &View) -> Self {
        Self {
            slots_a_call: 1,
            ..Self::new(view)
        }
    }
}

impl Drawer for Ours {
    fn draw(&mut self, backdrop: &Parallax<'_>, view: &View) {
        let mut canvas = self.renderer.canvas(&mut self.frame);
        for slots in Slot::ALL.chunks(self.slots_a_call) {
            backdrop
                .draw_slots(&mut canvas, slots, view)
                .expect("every blend mode is supported");
        }
    }

    fn pixels(&self) -> &[u8] {
        self.frame.data()
    }
}

/// Draws each view in turn, with a thread for each renderer. The threads meet after each frame,
/// as an engine's pool would.
pub(crate) fn draw_in_bands(
    backdrop: &Parallax<'_>,
    renderers: &mut [SkiaRenderer],
    frame: &mut Pixmap,
    views: &[View],
) {
    let (width, rows) = (
        frame.width(),
        frame.height().div_ceil(renderers.len() as u32),
    );
    let frame_done = &Barrier::new(renderers.len());
    let bands = frame.data_mut().chunks_mut(4 * (width * rows) as usize);
    thread::scope(|scope| {
        for ((renderer, band), top) in renderers
            .iter_mut()
            .zip(bands)
            .zip((0..).step_by(rows as usize))
        {
            scope.spawn(move || {
                let height = band.len() as u32 / (4 * width);
                let mut band = PixmapMut::from_bytes(band, width, height).expect("whole rows");
                for view in views {
                    let mut canvas = renderer.band(&mut band, top);
                    backdrop
                        .draw(&mut canvas, view)
                        .expect("every blend mode is supported");
                    frame_done.wait();
                }
            });
        }
    });
}
