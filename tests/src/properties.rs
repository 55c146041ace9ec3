//! What must hold for any biome, view and backend. Seeded tests and the fuzzer both roll these.
//!
//! Each tells whether it had anything to compare, so that a test can refuse to pass on blank frames.

use multiplane::{Parallax, Recorder, View};

use crate::pictures::{Picture, assert_same, crop, flat, is_flat, mottled};
use crate::random::{self, Arena, Dice, Features, Game};
use crate::{Cut, Rig, Screen, Target};

/// A property, checked on whatever the dice roll.
pub type Property = fn(&mut Dice<'_>, &Arena) -> bool;

/// Every property.
pub const ALL: [Property; 6] = [
    scrolled_equals_fresh,
    any_sequence_equals_fresh,
    simd_equals_scalar,
    strips_equal_whole,
    a_crop_equals_the_larger_view,
    a_replay_equals_direct_drawing,
];

/// Checks each frame of a random game on `rig`, over a host's own pixels.
fn compare<'a>(
    dice: &mut Dice<'_>,
    arena: &'a Arena,
    rig: Rig,
    frames: u32,
    step: fn(&mut Game<'a>, &mut Dice<'_>),
    expected: impl Fn(&Game<'a>) -> Picture,
) -> bool {
    let mut game = Game::new(dice, arena, Features::of(rig));
    let (mut screen, mut shown) = (rig.screen(), false);
    for frame in 0..frames {
        let actual = over_host(&mut screen, &game, &game.backdrop);
        let context = format_args!("frame {frame}, {rig:?}, {:?}", game.view);
        assert_same(&expected(&game), &actual, context);
        shown |= actual != rig.screen().draw_over(host(&game.view), &|_| ());
        step(&mut game, dice);
    }
    shown
}

fn host(view: &View) -> Picture {
    mottled([view.width(), view.height()])
}

fn over_host(screen: &mut Screen, game: &Game<'_>, backdrop: &Parallax<'_>) -> Picture {
    screen.draw_over(host(&game.view), &|canvas| {
        game.draw(backdrop, canvas, &game.view)
    })
}

/// One frame from a new backend, over a transparent picture.
fn alone(rig: Rig, game: &Game<'_>, view: &View) -> Picture {
    let under = flat([view.width(), view.height()], [0; 4]);
    rig.screen()
        .draw_over(under, &|canvas| game.draw(&game.backdrop, canvas, view))
}

/// A backend that has been panning draws what a new one would.
pub fn scrolled_equals_fresh(dice: &mut Dice<'_>, arena: &Arena) -> bool {
    let rig = random::rig(dice);
    compare(dice, arena, rig, 8, Game::pan, |game| {
        over_host(&mut rig.screen(), game, &game.backdrop)
    })
}

/// After any calls, any backend draws what a new system does on the plainest one.
pub fn any_sequence_equals_fresh(dice: &mut Dice<'_>, arena: &Arena) -> bool {
    let rig = random::rig(dice);
    compare(dice, arena, rig, 12, Game::step, |game| {
        over_host(&mut rig.plain().screen(), game, &game.fresh())
    })
}

/// Vector code changes no byte.
pub fn simd_equals_scalar(dice: &mut Dice<'_>, arena: &Arena) -> bool {
    let rig = Rig {
        simd: true,
        ..random::rig(dice)
    };
    let scalar = Rig { simd: false, ..rig };
    compare(dice, arena, rig, 3, Game::pan, |game| {
        over_host(&mut scalar.screen(), game, &game.backdrop)
    })
}

/// Strips and bands join into the whole frame.
pub fn strips_equal_whole(dice: &mut Dice<'_>, arena: &Arena) -> bool {
    let (mut whole, rows) = (random::rig(dice), dice.int(1..=33));
    whole.cut = Cut::Whole;
    let cut = dice.pick(&[Cut::Strips(rows), Cut::Strips(rows), Cut::Bands(rows + 4)]);
    compare(dice, arena, Rig { cut, ..whole }, 3, Game::pan, |game| {
        over_host(&mut whole.screen(), game, &game.backdrop)
    })
}

/// A view is the centre of a larger one, but for what is fixed to the view: gradients, dither
/// and anchors.
pub fn a_crop_equals_the_larger_view(dice: &mut Dice<'_>, arena: &Arena) -> bool {
    let rig = random::rig(dice);
    let features = Features {
        gradient_sky: false,
        anchors: false,
        soft_layers: !rig.dithers(),
        ..Features::of(rig)
    };
    let game = Game::new(dice, arena, features);
    let view = game.view;
    let whole = [view.width(), view.height()];
    let margin = whole.map(|side| dice.int(0..=side / 2));
    let size = [0, 1].map(|axis| whole[axis] - 2 * margin[axis]);

    let larger = alone(rig, &game, &view);
    let smaller = alone(rig, &game, &view.with_size(size[0], size[1]).unwrap());
    let context = format_args!("{size:?} of {view:?}, {rig:?}");
    assert_same(&crop(&larger, margin, size), &smaller, context);
    !is_flat(&smaller)
}

/// A recording draws what the system would have, on a backend that scrolls too.
pub fn a_replay_equals_direct_drawing(dice: &mut Dice<'_>, arena: &Arena) -> bool {
    let rig = dice.maybe(2, Rig::new(Target::Skia), |_, dice| random::rig(dice));
    let mut game = Game::new(dice, arena, Features::of(rig));
    let (mut screen, mut shown) = (rig.screen(), false);
    for frame in 0..3 {
        let mut recorder = Recorder::new();
        game.draw(&game.backdrop, &mut recorder, &game.view);
        let recording = recorder.recording().unwrap();
        let under = flat([game.view.width(), game.view.height()], [0; 4]);
        let replayed = screen.draw_over(under, &|canvas| recording.replay(canvas).unwrap());
        let context = format_args!("frame {frame}, {rig:?}, {:?}", game.view);
        assert_same(&alone(rig, &game, &game.view), &replayed, context);
        shown |= !is_flat(&replayed);
        game.step(dice);
    }
    shown
}
