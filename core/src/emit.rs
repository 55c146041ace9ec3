//! Turns a frame's plans into a canvas's commands.

use core::panic::RefUnwindSafe;

use crate::canvas::{AnimatedStamps, check_support, draw_buffer};
use crate::layer::Output;
use crate::plan::{Frame, LayerPlan, Placed, Planned, Steer};
use crate::{Animation, Buffer, Canvas2d, Error, Feature, Images, Parallax, Rect, Slot, View};

/// The most direct images that a canvas can defer at once. A small CPU has little stack.
const MAX_DEFERRED_IMAGES: usize = if cfg!(feature = "simd") { 32 } else { 6 };

impl Parallax<'_> {
    /// Draws one slot's layers by ascending depth, after the sky if the slot is `Back`. With no
    /// biome or an empty view it draws nothing.
    ///
    /// # Errors
    /// If the canvas lacks a layer's blend mode. The other layers are still drawn.
    pub fn draw_slot(
        &self,
        canvas: &mut dyn Canvas2d,
        slot: Slot,
        view: &View,
    ) -> Result<(), Error> {
        self.draw_slots(canvas, &[slot], view)
    }

    /// Draws all four slots in order, for a host with nothing to put between them. A software
    /// canvas does this faster than four calls, since it then passes over the frame only once.
    ///
    /// # Errors
    /// As for [`draw_slot`](Self::draw_slot).
    pub fn draw(&self, canvas: &mut dyn Canvas2d, view: &View) -> Result<(), Error> {
        self.draw_slots(canvas, &Slot::ALL, view)
    }

    /// Draws the given slots in turn, as one batch: `[Back, Mid]` before the terrain, say.
    ///
    /// # Errors
    /// As for [`draw_slot`](Self::draw_slot).
    pub fn draw_slots(
        &self,
        canvas: &mut dyn Canvas2d,
        slots: &[Slot],
        view: &View,
    ) -> Result<(), Error> {
        self.emit(canvas, slots, view, None)
    }

    /// Draws some slots as one batch. The error is that of the first layer that was left out.
    pub(crate) fn emit(
        &self,
        canvas: &mut dyn Canvas2d,
        slots: &[Slot],
        view: &View,
        steer: Option<&dyn Steer>,
    ) -> Result<(), Error> {
        let frame = Frame {
            system: self,
            view,
            steer,
            turns_sky: view.effect_ops().is_some() && canvas.can(Feature::Rotation),
            prepaints: self.loaded.iter().any(|it| it.prepainted.is_some())
                && canvas.can(Feature::Keeping),
        };
        if frame.biomes().iter().all(Option::is_none) {
            return Ok(());
        }
        let mut batch = Batch {
            canvas,
            outcome: Ok(()),
        };
        batch.canvas.begin_batch();
        if self.loaded.iter().any(|biome| biome.has_images) {
            batch.draw_lending_images(&frame, slots);
        } else {
            frame.plan(slots, &mut |planned| match planned {
                Planned::Fill(fill) => batch.canvas.fill(fill),
                Planned::Layer(plan) if batch.accepts(plan) => batch.draw(plan, Images::default()),
                Planned::Layer(_) => {}
            });
        }
        batch.canvas.end_batch();
        batch.outcome
    }
}

struct Batch<'a> {
    canvas: &'a mut dyn Canvas2d,
    outcome: Result<(), Error>,
}

impl Batch<'_> {
    /// Whether a plan has anything to draw, and the canvas can draw it.
    #[inline(never)]
    fn accepts(&mut self, plan: &LayerPlan<'_>) -> bool {
        let buffer = Buffer {
            effects: plan.effects.as_ref(),
            ..plan.buffer
        };
        let atlas = plan.placed.atlas.as_ref();
        let masks = atlas.map_or([false; 2], |it| [buffer.paint.nearest, it.is_packed()]);
        let supported = check_support(self.canvas, &buffer, masks);
        // A layer that is only being prepainted is no error until it shows.
        if let (Err(reason), Ok(()), 1..) = (&supported, &self.outcome, buffer.paint.color.a) {
            self.outcome = Err(Error::from(reason.clone()).in_layer(buffer.layer));
        }
        supported.is_ok() && !buffer.bounds.is_empty() && !buffer.target().is_empty()
    }

    #[inline(never)]
    fn draw(&mut self, plan: &LayerPlan<'_>, images: Images<'_>) {
        let own_image = images
            .tilings
            .last()
            .filter(|(id, _)| *id == plan.buffer.id);
        let mut buffer = Buffer {
            effects: plan.effects.as_ref(),
            image: own_image.map(|(_, tiling)| tiling),
            images,
            ..plan.buffer
        };
        if !self.canvas.can(Feature::PaintingAhead) {
            buffer.reach = buffer.bounds;
        }
        let (steady, animation);
        if plan.is_animated {
            steady = buffer;
            animation = Animation {
                buffer: &steady,
                time: plan.placed.time,
                stamps: &plan.placed,
            };
            (buffer.content, buffer.animation) = (None, Some(&animation));
        }
        draw_buffer(self.canvas, &buffer, |canvas, area| {
            plan.placed.paint(area, Output::Canvas(canvas, plan.marks));
        });
    }

    /// Lends each buffer the direct images so far. A plan is held back until the next is known, so
    /// that its buffer can say whether another will lend them again.
    #[inline(never)]
    fn draw_lending_images<'a>(&mut self, frame: &Frame<'a>, slots: &[Slot]) {
        let mut tilings = heapless::Vec::<_, MAX_DEFERRED_IMAGES>::new();
        let mut held = None;
        let mut release =
            |batch: &mut Self, held: &mut Option<LayerPlan<'a>>, is_followed: bool| {
                let Some(plan) = held else { return };
                if let Some(tiling) = plan.direct_image() {
                    _ = tilings.push((plan.buffer.id, tiling));
                }
                let are_lent_again = is_followed && !tilings.is_full();
                batch.draw(
                    plan,
                    Images {
                        tilings: &tilings,
                        are_lent_again,
                    },
                );
                if !are_lent_again {
                    tilings.clear();
                }
                *held = None;
            };
        frame.plan(slots, &mut |planned| match planned {
            Planned::Fill(fill) => {
                release(self, &mut held, false);
                self.canvas.fill(fill);
            }
            Planned::Layer(plan) if self.accepts(plan) => {
                release(self, &mut held, true);
                held = Some(*plan);
            }
            Planned::Layer(_) => {}
        });
        release(self, &mut held, false);
    }
}

/// A layer is only read while it is drawn.
impl RefUnwindSafe for Placed<'_> {}

impl AnimatedStamps for Placed<'_> {
    fn changes(&self, since: f64, area: Rect, visit: &mut dyn FnMut(Rect)) {
        self.paint(
            area,
            Output::List(
                &mut |stamp, _, _| {
                    if let Some(part) = stamp.bounds().intersect(area) {
                        visit(part);
                    }
                },
                Some(since),
            ),
        );
    }
}
