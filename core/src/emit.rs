//! Turns a frame's plans into a canvas's commands.

use core::panic::RefUnwindSafe;

use crate::canvas::{AnimatedStamps, check_support, draw_buffer};
use crate::layer::{Look, Output};
use crate::plan::{Frame, LayerPlan, Placed, Planned, Steer};
use crate::{
    Animation, Buffer, Canvas2d, Effects, Error, Feature, Images, Parallax, Rect, Slot, View,
};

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
            paints_ahead: canvas.can(Feature::PaintingAhead),
            turns_fills: view.effect_ops().is_some() && canvas.can(Feature::Rotation),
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
                Planned::Layer(plan) if batch.accepts(plan) => batch.draw(plan, &plan.look.buffer),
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
    fn accepts(&mut self, LayerPlan { placed, look }: LayerPlan<'_, '_>) -> bool {
        let buffer = &look.buffer;
        let masks =
            (placed.atlas.as_ref()).map_or([false; 2], |it| [buffer.paint.nearest, it.is_packed()]);
        let Err(reason) = check_support(self.canvas, buffer, masks) else {
            return !buffer.bounds.is_empty() && !buffer.target().is_empty();
        };
        // A layer that is only being prepainted is no error until it shows.
        if self.outcome.is_ok() && buffer.paint.color.a > 0 {
            self.outcome = Err(Error::from(reason).in_layer(buffer.layer));
        }
        false
    }

    #[inline(never)]
    fn draw(&mut self, plan: LayerPlan<'_, '_>, buffer: &Buffer<'_>) {
        if plan.look.is_animated && buffer.animation.is_none() {
            return self.draw_animated(plan, buffer);
        }
        draw_buffer(self.canvas, buffer, |canvas, area| plan.paint(canvas, area));
    }

    #[inline(never)]
    fn draw_animated(&mut self, plan: LayerPlan<'_, '_>, buffer: &Buffer<'_>) {
        let animation = Some(&Animation {
            buffer,
            time: plan.placed.time,
            stamps: &plan,
        });
        self.draw(
            plan,
            &Buffer {
                content: None,
                animation,
                ..*buffer
            },
        );
    }

    /// Lends each buffer the direct images so far. A plan is held back until the next is known, so that
    /// its buffer can say whether another will lend them again.
    #[inline(never)]
    fn draw_lending_images<'a>(&mut self, frame: &Frame<'a>, slots: &[Slot]) {
        let mut tilings = heapless::Vec::<_, MAX_DEFERRED_IMAGES>::new();
        let mut release = |batch: &mut Self, held: &mut Option<HeldPlan<'a>>, is_followed: bool| {
            let Some(HeldPlan {
                placed,
                look,
                effects,
            }) = held
            else {
                return;
            };
            let mut look = *look;
            look.buffer.effects = effects.as_ref();
            let (plan, mut buffer) = (
                LayerPlan {
                    placed,
                    look: &look,
                },
                look.buffer,
            );
            let is_direct = plan
                .direct_image()
                .is_some_and(|it| tilings.push((buffer.id, it)).is_ok());
            let are_lent_again = is_followed && !tilings.is_full();
            buffer.image = tilings
                .last()
                .map(|(_, tiling)| tiling)
                .filter(|_| is_direct);
            buffer.images = Images {
                tilings: &tilings,
                are_lent_again,
            };
            batch.draw(plan, &buffer);
            if !are_lent_again {
                tilings.clear();
            }
            *held = None;
        };
        let mut held = None;
        frame.plan(slots, &mut |planned| match planned {
            Planned::Fill(fill) => {
                release(self, &mut held, false);
                self.canvas.fill(fill);
            }
            Planned::Layer(plan) if self.accepts(plan) => {
                release(self, &mut held, true);
                held = Some(HeldPlan::new(plan));
            }
            Planned::Layer(_) => {}
        });
        release(self, &mut held, false);
    }
}

/// A copy of a plan that outlives the planner's call.
struct HeldPlan<'a> {
    placed: Placed<'a>,
    look: Look<'a>,
    effects: Option<Effects>,
}

impl<'a> HeldPlan<'a> {
    fn new(LayerPlan { placed, look }: LayerPlan<'_, 'a>) -> Self {
        let mut buffer = look.buffer.renamed(placed.layer.plane().id());
        buffer.reach = look.buffer.reach;
        let Look {
            is_animated,
            marks,
            ink,
            ..
        } = *look;
        Self {
            placed: *placed,
            look: Look {
                buffer,
                is_animated,
                marks,
                ink,
            },
            effects: look.buffer.effects.copied(),
        }
    }
}

/// A layer is only read while it is drawn.
impl RefUnwindSafe for LayerPlan<'_, '_> {}

impl AnimatedStamps for LayerPlan<'_, '_> {
    fn changes(&self, since: f64, area: Rect, visit: &mut dyn FnMut(Rect)) {
        let reach = self.look.ink.map_or(0, |pass| pass.reach);
        self.placed.paint(
            area.grow(reach, reach),
            Output::List(
                &mut |stamp, _, _| {
                    if let Some(part) = stamp.bounds().grow(reach, reach).intersect(area) {
                        visit(part);
                    }
                },
                Some(since),
            ),
        );
    }
}
