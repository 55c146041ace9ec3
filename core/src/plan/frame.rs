//! Walks a frame's slots, and plans the sky and each layer in the order drawn.

use super::color::{ColorLook, plan_colored};
use super::layer_plan::LayerPlan;
use super::placed::Placed;
use super::steering::{Steer, Steering};
use crate::color::Share;
use crate::layer::Marks;
use crate::scene::{Appearance, Changes, LoadedBiome};
use crate::style::EffectInputs;
use crate::{Buffer, BufferId, Color, Fill, Images, Paint, Parallax, Rect, Slot, Tint, View};

/// One thing to draw.
pub(crate) enum Planned<'s, 'a> {
    Fill(&'s Fill),
    Layer(&'s LayerPlan<'a>),
}

type Visit<'v, 'a> = &'v mut dyn FnMut(Planned<'_, 'a>);

/// All that decides what a frame shows.
pub(crate) struct Frame<'a> {
    pub(crate) system: &'a Parallax<'a>,
    pub(crate) view: &'a View,
    pub(crate) steer: Option<&'a dyn Steer>,
    /// Whether the canvas can turn the sky. If not, it is told so by each layer.
    pub(crate) turns_sky: bool,
    /// Whether the canvas keeps buffers, so that those of a hidden biome are worth painting.
    pub(crate) prepaints: bool,
}

impl<'a> Frame<'a> {
    /// The biome that shows, the one that it is fading into, and one to paint without showing it.
    pub(crate) fn biomes(&self) -> [Option<&'a LoadedBiome<'a>>; 3] {
        let Self { system, view, .. } = *self;
        let [shown, next, hidden] = match &system.loaded[..] {
            _ if view.width() == 0 || view.height() == 0 => [None; 3],
            loaded if system.in_use().is_empty() => [None, None, loaded.first()],
            [from, to] if system.fade == Share::ALL => [Some(to), None, Some(from)],
            [from, to] if system.fade > Share::NONE => [Some(from), Some(to), None],
            loaded => [loaded.first(), None, loaded.get(1)],
        };
        let hidden = hidden.filter(|biome| self.prepaints && biome.prepainted.is_some());
        [shown, next, hidden]
    }

    pub(crate) fn plan(&self, slots: &[Slot], visit: Visit<'_, 'a>) {
        let [shown, next, hidden] = self.biomes();
        for &slot in slots {
            if let Some(shown) = shown {
                if slot == Slot::Back {
                    self.plan_sky(shown, next, visit);
                }
                match next.zip(self.system.interleave) {
                    Some((next, interleave)) => {
                        let plan = &mut |layer| self.plan_layer(layer, visit);
                        interleave([shown, next], self.system.fade, slot, plan);
                    }
                    None => self.plan_slot(shown, slot, Share::ALL, visit),
                }
            }
            if let Some(hidden) = hidden {
                self.plan_slot(hidden, slot, Share::NONE, visit);
            }
        }
    }

    // Inlined, its gradients would be on the stack while every layer is drawn.
    #[inline(never)]
    fn plan_sky(
        &self,
        shown: &LoadedBiome<'_>,
        next: Option<&LoadedBiome<'_>>,
        visit: Visit<'_, 'a>,
    ) {
        let steered = [Some(shown), next].map(|biome| Some(self.steer?.sky(biome?)));
        let sky = steered[0].as_ref().unwrap_or(&shown.sky);
        let next = next.map(|next| (steered[1].as_ref().unwrap_or(&next.sky), self.system.fade));
        let turn = self.view.effect_ops().zip(self.view.turned());
        sky.draw(
            next,
            self.view,
            &mut |fill| match turn.filter(|_| self.turns_sky) {
                Some((ops, turn)) => {
                    (ops.turn_sky)(fill, turn, &mut |fill| visit(Planned::Fill(fill)))
                }
                None => visit(Planned::Fill(fill)),
            },
        );
    }

    #[inline(never)]
    fn plan_slot(&self, biome: &'a LoadedBiome<'a>, slot: Slot, fade: Share, visit: Visit<'_, 'a>) {
        for index in biome.in_slot(slot) {
            self.plan_layer(
                Appearance {
                    biome,
                    index,
                    fade,
                    twin: None,
                },
                visit,
            );
        }
    }

    fn plan_layer(&self, appearance: Appearance<'a>, visit: Visit<'_, 'a>) {
        let Appearance {
            biome,
            index,
            fade,
            twin,
        } = appearance;
        let (system, view, loaded) = (self.system, self.view, &biome.layers[index]);
        if self
            .steer
            .is_some_and(|steer| !steer.includes(biome, index))
        {
            return;
        }
        let mut steering = self.steering(biome, index);
        let twin = twin.map(|index| (&system.loaded[0], index));
        if let Some((old, index)) = twin {
            steering.color = self
                .steering(old, index)
                .color
                .lerp(steering.color, system.fade);
        }
        if steering.color.a == 0 {
            return;
        }

        let placed = Placed::new(biome, index, &system.store, view, &steering);
        let strength = placed.strength(view, loaded.unfaded_octave, system.budget);
        let color = steering.color.faded(fade.times(strength));
        // A layer that only the fade hides is about to show, if its biome was prepared.
        let is_about_to_show = || {
            self.prepaints
                && loaded.changes == Changes::Never
                && steering.color.faded(strength).a > 0
        };
        let prepainted = biome
            .prepainted
            .filter(|_| color.a == 0 && is_about_to_show());
        if color.a == 0 && prepainted.is_none() {
            return;
        }

        let (layer, plane) = (placed.layer, placed.layer.plane());
        let buffer = Buffer {
            layer: plane.id(),
            id: BufferId {
                set: biome.buffer_set,
                index: index as u8,
            },
            content: (loaded.changes != Changes::Anywhere).then(|| placed.content(loaded.content)),
            origin: placed.sheet.origin(),
            period: placed.sheet.period(),
            view_size: [view.width(), view.height()],
            capacity: [0; 2],
            bounds: Rect::default(),
            reach: Rect::default(),
            shift: placed.is_smooth.then_some(placed.sheet.shift()),
            paint: Paint {
                color,
                blend: plane.composite(),
                soft: layer.is_soft(),
                nearest: false,
                haze: Color::default(),
                aligned: [],
            },
            effects: None,
            is_color: false,
            image: None,
            images: Images::default(),
            animation: None,
        };
        let plan = &mut LayerPlan {
            placed,
            marks: Marks::All,
            buffer,
            is_animated: loaded.changes == Changes::ByFrames,
            effects: None,
        };
        let clip = plan.placed.blitted(view.effect_ops().is_some());
        plan.buffer.fit(plan.placed.sheet.window(), clip);
        if let Some(ops) = plane.effect_ops.or(view.effect_ops()) {
            let mut inputs = EffectInputs {
                style: plane.style,
                rotation: view.turned(),
                time: steering.time,
                clip,
                color_of: &|tint| {
                    let own = self.color(biome, tint);
                    twin.map_or(own, |(old, _)| self.color(old, tint).lerp(own, system.fade))
                },
            };
            inputs.style.gradient.take_if(|_| steering.is_tinted);
            plan.effects = (ops.apply)(&inputs, &mut plan.placed.sheet, &mut plan.buffer);
        }
        if let Some(share) = prepainted {
            // To the canvas, each frame's further rows are an ordinary scroll.
            let bounds = &mut plan.buffer.bounds;
            bounds.bottom = bounds.top + share.of(bounds.height()) as i32;
        }
        if !layer.paints_ahead() {
            plan.buffer.reach = plan.buffer.bounds;
        }

        if !loaded.has_coloring {
            return visit(Planned::Layer(plan));
        }
        let look = |(biome, index): (&LoadedBiome<'_>, usize)| {
            ColorLook::new(biome.layer(index), &|tint| self.color(biome, tint))
        };
        let own = look((biome, index));
        let look = twin.map_or(own, |twin| look(twin).lerp(own, system.fade));
        plan_colored(plan, look, &mut |plan| visit(Planned::Layer(plan)));
    }

    fn steering(&self, biome: &LoadedBiome<'_>, index: usize) -> Steering {
        match self.steer {
            Some(steer) => steer.steering(biome, index),
            None => Steering::none(biome, index, self.view),
        }
    }

    /// What a tint of a biome looks like on this frame.
    #[inline(never)]
    fn color(&self, biome: &LoadedBiome<'_>, tint: Tint<'_>) -> Color {
        match self.steer {
            Some(steer) => steer.color(biome, tint),
            None => self.system.lighting.on(biome.biome())(tint),
        }
    }
}
