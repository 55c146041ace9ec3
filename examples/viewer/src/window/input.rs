//! From keys and the mouse to what the user wants.

use std::sync::mpsc::{Receiver, Sender, channel};

use minifb::{InputCallback, Key, MouseButton, MouseMode, Window};

use crate::studio::{Action, Way};

/// One notch of a wheel is 1 on some systems and 12 on others, and a touchpad's flick far more.
const MOST_NOTCHES_A_FRAME: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Request {
    Act(Action),
    TogglePanel,
    Quit,
}

pub(super) struct Input {
    events: Receiver<Event>,
    /// Where the mouse was on the last frame, if its button was down.
    grip: Option<(f32, f32)>,
}

/// Keys come as events, since one that is tapped between two frames is never seen to be down.
enum Event {
    Typed(char),
    Pressed(Key),
}

struct Listener(Sender<Event>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code) {
            let _ = self.0.send(Event::Typed(letter));
        }
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        if is_down {
            let _ = self.0.send(Event::Pressed(key));
        }
    }
}

impl Input {
    pub(super) fn attach(window: &mut Window) -> Self {
        let (sender, events) = channel();
        window.set_input_callback(Box::new(Listener(sender)));
        Self { events, grip: None }
    }

    /// What was asked for since the last call, and which way the arrow keys steer.
    pub(super) fn take(
        &mut self,
        window: &Window,
        magnification: usize,
    ) -> (Vec<Request>, [f64; 2]) {
        let (mut requests, mut held) = (Vec::new(), window.get_keys());
        for event in self.events.try_iter() {
            match event {
                Event::Typed(letter) => requests.extend(typed(letter)),
                Event::Pressed(Key::Escape) => requests.push(Request::Quit),
                Event::Pressed(key) => held.push(key),
            }
        }

        let mouse = window.get_mouse_pos(MouseMode::Pass);
        let grip = mouse.filter(|_| window.get_mouse_down(MouseButton::Left));
        if let Some((from, to)) = std::mem::replace(&mut self.grip, grip).zip(grip) {
            let pixels = [to.0 - from.0, to.1 - from.1];
            let pixels = pixels.map(|along| f64::from(along) / magnification as f64);
            requests.push(Request::Act(Action::Drag(pixels)));
        }
        if let Some((_, notches)) = window.get_scroll_wheel() {
            let notches = notches.clamp(-MOST_NOTCHES_A_FRAME, MOST_NOTCHES_A_FRAME);
            requests.push(Request::Act(Action::Zoom(notches.into())));
        }

        let push = |key| f64::from(u8::from(held.contains(&key)));
        let steering = [
            push(Key::Right) - push(Key::Left),
            push(Key::Down) - push(Key::Up),
        ];
        (requests, steering)
    }
}

fn typed(letter: char) -> Option<Request> {
    let way = match letter.is_uppercase() {
        true => Way::Previous,
        false => Way::Next,
    };
    Some(Request::Act(match letter.to_ascii_lowercase() {
        'b' => Action::Biome(way),
        'l' => Action::Solo(way),
        't' => Action::Tier(way),
        'p' => Action::Palette(way),
        'd' => Action::Device(way),
        '+' | '=' => Action::Zoom(1.0),
        '-' | '_' => Action::Zoom(-1.0),
        ']' => Action::Scale(1.0),
        '[' => Action::Scale(-1.0),
        '.' => Action::Turn(3.0),
        ',' => Action::Turn(-3.0),
        'n' => Action::Seed(way),
        ' ' => Action::Cruise,
        'r' => Action::Reset,
        's' => Action::Screenshot,
        'h' => return Some(Request::TogglePanel),
        'q' => return Some(Request::Quit),
        _ => return None,
    }))
}
