//! Random views, backends and sequences of calls.

use multiplane::limits::*;
use multiplane::{Biome, Canvas2d, MaskQuality, Motion, Parallax, Tier, View};
use multiplane_raster::Depth;

use super::steering::Steering;
use super::{Arena, Dice, Features, biome};
use crate::{Cut, Memory, Rig, Target};

const IDS: [&str; 2] = ["first", "second"];

/// Any backend, with any settings.
pub fn rig(dice: &mut Dice<'_>) -> Rig {
    use Target::*;
    let target = dice.pick(&[
        Skia, Skia, Skia, Rgba8888, Bgra8888, Rgb888, Gray8, Rgb565, Rgb565, Rgb565Be,
    ]);
    let mut rig = Rig::new(target);
    rig.simd = !dice.one_in(4);
    if target != Skia && dice.one_in(2) {
        rig.depth = Depth::Four;
    }
    match dice.int(0..=5) {
        0 => rig.memory = Memory::Heap(dice.int(0..=40_000) as usize),
        1 | 2 if target != Skia => {
            rig.memory = Memory::Lent {
                layers: dice.int(0..=4) as usize,
                paint_rows: dice.int(1..=20),
            }
        }
        _ => {}
    }
    match dice.int(0..=5) {
        0 => rig.cut = Cut::Strips(dice.int(1..=40)),
        1 => rig.cut = Cut::Bands(dice.int(8..=60)),
        _ => {}
    }
    rig
}

/// A small view, usually near the origin, where horizons and landmarks are.
pub fn view(dice: &mut Dice<'_>) -> View {
    let ([width, height], [x, y]) = (size(dice), camera(dice));
    let view = View::new(width, height)
        .and_then(|view| view.with_camera(x, y))
        .and_then(|view| view.with_zoom(zoom(dice)))
        .and_then(|view| view.with_time(dice.signed(2.0, MAX_TIME)))
        .unwrap()
        .with_motion(motion(dice));
    dice.maybe(2, view, steered)
}

/// Changes any of the scale, the shake and the seed.
fn steered(view: View, dice: &mut Dice<'_>) -> View {
    let view = dice.maybe(2, view, |it, dice| {
        it.with_scale(dice.number(0.5..=2.5, MIN_ZOOM..=MAX_ZOOM))
            .unwrap_or(it)
    });
    let view = dice.maybe(2, view, |it, dice| {
        it.with_shake(dice.signed(9.0, MAX_SHAKE), dice.signed(9.0, MAX_SHAKE))
            .unwrap()
    });
    dice.maybe(2, view, |it, dice| it.with_seed(dice.bits() as i32))
}

fn size(dice: &mut Dice<'_>) -> [u32; 2] {
    match dice.int(0..=15) {
        0..=10 => [dice.int(30..=170), dice.int(20..=100)],
        11 => [32 * dice.int(1..=8), 8 * dice.int(1..=8)],
        12 => [dice.int(200..=1100), dice.int(1..=20)],
        13 => [dice.int(1..=20), dice.int(100..=600)],
        14 => [dice.int(0..=17), dice.int(0..=17)],
        _ if dice.is_wild() => dice.pick(&[[MAX_VIEW_SIDE, 1], [1, MAX_VIEW_SIDE]]),
        _ => [1, 1],
    }
}

fn camera(dice: &mut Dice<'_>) -> [f64; 2] {
    let reach = dice.pick(&[[80.0, 40.0], [80.0, 40.0], [1e5, 40.0], [1e9, 1e9]]);
    reach.map(|reach| dice.signed(reach, MAX_COORDINATE))
}

fn zoom(dice: &mut Dice<'_>) -> f64 {
    let octaves = dice.number(-2.0..=2.0, -10.0..=6.0);
    let zoom = dice.maybe(3, octaves, |octaves, _| octaves.round()).exp2();
    zoom.clamp(MIN_ZOOM, MAX_ZOOM)
}

fn motion(dice: &mut Dice<'_>) -> Motion {
    dice.pick(&[Motion::Snapped, Motion::Smooth])
}

fn quality(dice: &mut Dice<'_>) -> MaskQuality {
    let zoom = dice.number(0.5..=2.0, MIN_ZOOM..=MAX_ZOOM);
    MaskQuality::new()
        .with_largest_side(dice.int(2..=160))
        .and_then(|quality| quality.with_sharp_zoom(zoom))
        .unwrap()
}

/// A host that makes random calls on a system, and remembers only where they have led.
#[derive(Debug)]
pub struct Game<'a> {
    /// The system that every call is made on.
    pub backdrop: Parallax<'a>,
    /// What the host is looking at.
    pub view: View,
    arena: &'a Arena,
    features: Features,
    settings: Settings<'a>,
    steering: Steering<'a>,
}

#[derive(Clone, Copy, Debug)]
struct Settings<'a> {
    biomes: [&'a Biome<'a>; 2],
    shown: Shown,
    tier: Tier,
    night: f64,
    quality: MaskQuality,
    budget: u32,
}

#[derive(Clone, Copy, Debug)]
enum Shown {
    Nothing,
    One(&'static str),
    Fade([&'static str; 2], f64),
}

impl<'a> Settings<'a> {
    fn system(&self) -> Parallax<'a> {
        let mut backdrop = Parallax::new();
        for biome in self.biomes {
            backdrop.register(biome).unwrap();
        }
        backdrop.set_mask_quality(self.quality).unwrap();
        backdrop.set_work_budget(self.budget).unwrap();
        backdrop.set_perf_tier(self.tier);
        self.light(&mut backdrop);
        self.show(&mut backdrop);
        backdrop
    }

    fn light(&self, backdrop: &mut Parallax<'a>) {
        let blended = backdrop.blend_palettes("default", "night", self.night);
        blended.unwrap();
    }

    fn show(&self, backdrop: &mut Parallax<'a>) {
        match self.shown {
            Shown::Nothing => backdrop.dispose(),
            Shown::One(id) => backdrop.set_biome(id).unwrap(),
            Shown::Fade([from, to], amount) => backdrop.crossfade(from, to, amount).unwrap(),
        }
    }
}

impl<'a> Game<'a> {
    /// Two random biomes, the first of them in use, under a random view.
    pub fn new(dice: &mut Dice<'_>, arena: &'a Arena, features: Features) -> Self {
        let mut view = view(dice);
        if features.effects && dice.one_in(4) {
            view = view.with_rotation(dice.float(-180.0..=180.0)).unwrap();
        }
        let mut biomes = IDS.map(|id| biome(dice, arena, id, features));
        if dice.one_in(3) {
            // Layers that a crossfade must leave alone.
            let [first, second] = biomes.map(Biome::layers);
            let layers =
                arena.alloc_slice_copy(&[second, &first[..first.len().div_ceil(2)]].concat());
            let sharing = Biome::new(IDS[1], layers)
                .with_palette(biomes[1].palette())
                .with_other_palettes(biomes[1].other_palettes())
                .with_wrap(biomes[0].wrap());
            if sharing.validate().is_ok() {
                biomes[1] = arena.alloc(sharing);
            }
        }
        let settings = Settings {
            quality: quality(dice),
            biomes,
            shown: Shown::One(IDS[0]),
            tier: Tier::High,
            night: 0.0,
            budget: DEFAULT_WORK_BUDGET,
        };
        Self {
            backdrop: settings.system(),
            view,
            arena,
            features,
            settings,
            steering: dice.maybe(2, Steering::default(), |_, dice| {
                Steering::new(dice, arena, settings.biomes)
            }),
        }
    }

    /// Draws a frame of any system, steered as this game steers its own.
    pub fn draw(&self, backdrop: &Parallax<'_>, canvas: &mut dyn Canvas2d, view: &View) {
        self.steering.draw(backdrop, canvas, view);
    }

    /// A new system that is set straight to where the calls have led.
    pub fn fresh(&self) -> Parallax<'a> {
        self.settings.system()
    }

    /// Moves the camera by anything from nothing to more than the view, and lets time pass.
    pub fn pan(&mut self, dice: &mut Dice<'_>) {
        let pixels = dice.pick(&[0.4, 3.0, 3.0, 12.0, 40.0, 200.0]);
        let [x, y] = self.view.camera().map(|from| {
            let step = dice.maybe(5, 1.0, |_, _| 0.0) * dice.float(-pixels..=pixels);
            (from + step / (self.view.zoom() * self.view.scale()))
                .clamp(-MAX_COORDINATE, MAX_COORDINATE)
        });
        let time = (self.view.time() + dice.float(0.0..=0.1)).min(MAX_TIME);
        let moved = self.view.with_camera(x, y);
        self.view = moved.and_then(|view| view.with_time(time)).unwrap();
        let degrees = self.view.rotation().to_radians().to_degrees();
        if degrees != 0.0 {
            let turned = dice.maybe(12, degrees, |_, _| 0.0) + dice.pick(&[0.0, 0.0, 2.0, -30.0]);
            self.view = self.view.with_rotation(turned).unwrap();
        }
    }

    /// Pans, and half of the time makes some other call too.
    pub fn step(&mut self, dice: &mut Dice<'_>) {
        self.pan(dice);
        match dice.int(0..=3) {
            2 => self.change_view(dice),
            3 => self.change_system(dice),
            1 if dice.one_in(3) => {
                self.steering = Steering::new(dice, self.arena, self.settings.biomes)
            }
            _ => {}
        }
    }

    fn change_view(&mut self, dice: &mut Dice<'_>) {
        let ([width, height], [x, y]) = (size(dice), camera(dice));
        self.view = match dice.int(0..=4) {
            0 => self.view.with_camera(x, y).unwrap(),
            1 => self.view.with_zoom(zoom(dice)).unwrap_or(self.view),
            2 => self.view.with_size(width, height).unwrap(),
            3 => steered(self.view, dice),
            _ => self.view.with_motion(motion(dice)),
        };
    }

    fn change_system(&mut self, dice: &mut Dice<'_>) {
        let (settings, backdrop) = (&mut self.settings, &mut self.backdrop);
        match dice.int(0..=8) {
            0..=2 => {
                settings.shown = match dice.int(0..=8) {
                    0..=3 => Shown::One(dice.pick(&IDS)),
                    4..=7 => Shown::Fade(dice.pick(&[IDS, [IDS[1], IDS[0]]]), dice.share()),
                    _ => Shown::Nothing,
                };
                settings.show(backdrop);
            }
            3 => {
                settings.tier = dice.pick(&Tier::ALL);
                backdrop.set_perf_tier(settings.tier);
            }
            4 => {
                settings.night = dice.share();
                settings.light(backdrop);
            }
            5 => {
                settings.quality = quality(dice);
                backdrop.set_mask_quality(settings.quality).unwrap();
            }
            6 => {
                settings.budget = dice.int(500..=DEFAULT_WORK_BUDGET);
                backdrop.set_work_budget(settings.budget).unwrap();
            }
            7 => {
                let index = dice.pick(&[0, 1]);
                settings.biomes[index] = biome(dice, self.arena, IDS[index], self.features);
                backdrop.register(settings.biomes[index]).unwrap();
            }
            _ => {
                assert!(backdrop.set_biome("missing").is_err());
                assert!(backdrop.crossfade(IDS[1], "missing", 0.5).is_err());
                assert!(backdrop.blend_palettes("night", "missing", 0.5).is_err());
            }
        }
    }
}
