//! Walks a frame's slots, and plans the sky and each layer in the order drawn.

use super::layer_plan::LayerPlan;
use super::placed::Placed;
use super::steering::{Steer, Steering};
use crate::color::{Share, TintSource, Tints};
use crate::layer::{ColorInputs, Drawing, Look, Marks};
use crate::scene::{Appearance, Changes, LoadedBiome};
use crate::style::{EffectInputs, EffectOps};
use crate::{Buffer, BufferId, Color, Fill, Images, Paint, Parallax, Rect, Slot, Tint, View};

/// One thing to draw.
pub(crate) enum Planned<'s, 'a> {
    Fill(&'s Fill),
    Layer(LayerPlan<'s, 'a>),
}

type Visit<'v, 'a> = &'v mut dyn FnMut(Planned<'_, 'a>);

/// All that decides what a frame shows.
pub(crate) struct Frame<'a> {
    pub(crate) system: &'a Parallax<'a>,
    pub(crate) view: &'a View,
    pub(crate) steer: Option<&'a dyn Steer>,
    /// Whether the canvas can turn a fill. If not, the sky stays upright and each layer is refused.
    pub(crate) turns_fills: bool,
    /// Whether the canvas keeps buffers, so that those of a hidden biome are worth painting.
    pub(crate) prepaints: bool,
    /// Whether the canvas may ask for regions beyond the view.
    pub(crate) paints_ahead: bool,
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
        let steered = |biome| Some(self.steer?.sky(biome));
        let (own, next_own) = (steered(shown), next.and_then(steered));
        let next = next.map(|next| (next_own.as_ref().unwrap_or(&next.sky), self.system.fade));
        let mut upright = |fill: &Fill| visit(Planned::Fill(fill));
        let mut turned = |fill: &Fill| match self.view.effect_ops().filter(|_| self.turns_fills) {
            Some(ops) => (ops.turn_sky)(fill, self.view.turned(), &mut upright),
            None => upright(fill),
        };
        own.as_ref()
            .unwrap_or(&shown.sky)
            .draw(next, self.view, &mut turned);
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

        let placed = &mut Placed::new(biome, index, &system.store, view, &steering);
        placed.settle(loaded, view, &steering);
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
        let look = &mut Look {
            buffer: Buffer {
                layer: plane.id(),
                id: BufferId {
                    set: biome.buffer_set,
                    index: index as u32,
                },
                content: (loaded.changes != Changes::Anywhere)
                    .then(|| placed.content(loaded.content)),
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
                has_erasers: false,
                image: None,
                images: Images::default(),
                animation: None,
            },
            is_animated: loaded.changes == Changes::ByFrames,
            marks: Marks::All,
            ink: None,
        };
        let clip = placed.blitted(view.effect_ops().is_some());
        look.buffer.fit(placed.sheet.window(), clip);
        let rest = Finish {
            frame: self,
            appearance: &appearance,
            is_tinted: steering.is_tinted,
            prepainted,
        };
        match plane.effect_ops.or(view.effect_ops()) {
            Some(ops) => rest.with_effects(&ops, clip, placed, look, visit),
            None => rest.run(placed, look, visit),
        }
    }

    fn steering(&self, biome: &LoadedBiome<'_>, index: usize) -> Steering {
        match self.steer {
            Some(steer) => steer.steering(biome, index),
            None => Steering::none(biome, index, self.view),
        }
    }
}

/// The last steps of a layer's plan. They are apart so that their stack is used only where they are needed.
struct Finish<'f, 'a> {
    frame: &'f Frame<'a>,
    appearance: &'f Appearance<'a>,
    is_tinted: bool,
    prepainted: Option<Share>,
}

impl<'a> Finish<'_, 'a> {
    #[inline(never)]
    fn with_effects(
        &self,
        ops: &EffectOps,
        clip: Rect,
        placed: &mut Placed<'a>,
        look: &Look<'_>,
        visit: Visit<'_, 'a>,
    ) {
        let (mut look, sources) = (*look, self.tint_sources());
        let inputs = EffectInputs {
            style: &placed.layer.plane().style,
            turn: self.frame.view.rotation(),
            time: placed.time,
            clip,
            tints: self.tints(&sources),
            is_tinted: self.is_tinted,
        };
        let effects = (ops.apply)(&inputs, &mut placed.sheet, &mut look.buffer);
        look.buffer.effects = effects.as_ref();
        self.run(placed, &mut look, visit);
    }

    #[inline(never)]
    fn run(&self, placed: &Placed<'a>, look: &mut Look<'_>, visit: Visit<'_, 'a>) {
        let Appearance { biome, index, .. } = *self.appearance;
        let buffer = &mut look.buffer;
        if let Some(share) = self.prepainted {
            // To the canvas, each frame's further rows are an ordinary scroll.
            buffer.bounds.bottom = buffer.bounds.top + share.of(buffer.bounds.height()) as i32;
        }
        if !(self.frame.paints_ahead && placed.layer.paints_ahead()) {
            buffer.reach = buffer.bounds;
        }
        match biome.layers[index].has_coloring {
            true => self.with_coloring(placed, look, visit),
            false => visit(Planned::Layer(LayerPlan { placed, look })),
        }
    }

    #[inline(never)]
    fn with_coloring(&self, placed: &Placed<'a>, look: &mut Look<'_>, visit: Visit<'_, 'a>) {
        let coloring = placed.layer.coloring().unwrap_or_default();
        (look.buffer.is_color, look.buffer.paint.nearest) =
            (coloring.is_color, coloring.is_nearest);
        if coloring.is_color {
            look.marks = Marks::Stamps;
        }
        let twin = (self.appearance.twin).map(|index| self.frame.system.loaded[0].layer(index));
        let Some(ops) = coloring.ops.or_else(|| twin?.coloring()?.ops) else {
            return visit(Planned::Layer(LayerPlan { placed, look }));
        };
        let sources = self.tint_sources();
        let inputs = ColorInputs {
            layer: placed.layer,
            sheet: &placed.sheet,
            atlas: placed.atlas.as_ref(),
            time: placed.time,
            tints: self.tints(&sources),
            twin,
            is_tinted: self.is_tinted,
            underlaps: placed.underlaps,
            turns_fills: self.frame.turns_fills,
        };
        (ops.draw)(&inputs, look, &mut |drawing| {
            visit(match drawing {
                Drawing::Fill(fill) => Planned::Fill(fill),
                Drawing::Buffer(look) => Planned::Layer(LayerPlan { placed, look }),
            });
        });
    }

    /// The layer's own biome, and the one that is fading out.
    fn tint_sources(&self) -> [BiomeTints<'_>; 2] {
        [self.appearance.biome, &self.frame.system.loaded[0]]
            .map(|biome| BiomeTints(self.frame, biome))
    }

    fn tints<'t>(&self, [own, old]: &'t [BiomeTints<'t>; 2]) -> Tints<'t> {
        let old = self
            .appearance
            .twin
            .map(|_| (old as _, self.frame.system.fade));
        Tints { own, old }
    }
}

struct BiomeTints<'a>(&'a Frame<'a>, &'a LoadedBiome<'a>);

impl TintSource for BiomeTints<'_> {
    fn color(&self, tint: Tint<'_>) -> Color {
        let Self(frame, biome) = *self;
        match frame.steer {
            Some(steer) => steer.color(biome, tint),
            None => frame.system.lighting.on(biome.biome())(tint),
        }
    }
}
