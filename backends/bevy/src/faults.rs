//! Logs a fault when it starts, and not on each frame that it lasts.

use std::collections::HashSet;
use std::mem;

use bevy::prelude::*;
use multiplane::Error;

#[derive(Default)]
pub(crate) struct Faults {
    last_frame: HashSet<(Entity, String)>,
    this_frame: HashSet<(Entity, String)>,
}

impl Faults {
    pub(crate) fn start_frame(&mut self) {
        self.last_frame = mem::take(&mut self.this_frame);
    }

    /// As `Result::ok`, and logs the error if it is new.
    pub(crate) fn check<T>(&mut self, camera: Entity, result: Result<T, Error>) -> Option<T> {
        let log = |error: Error| {
            // A value that stays out of range while it changes is one fault.
            let fault = (camera, error.to_string().replace(char::is_numeric, ""));
            let is_old = self.last_frame.contains(&fault);
            if self.this_frame.insert(fault) && !is_old {
                error!("the backdrop of camera {camera}: {error}");
            }
        };
        result.map_err(log).ok()
    }
}
