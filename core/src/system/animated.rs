//! Opens the buffer of a layer whose stamps play frames.

use core::cell::RefCell;

use super::draw::Job;
use super::probe::Probe;
use crate::linked::Linked;
use crate::{Animation, Buffer, Canvas2d, Rect, Sheet, Stamp};

pub(crate) struct Code {
    pub(super) begin: fn(&mut dyn Canvas2d, &Job<'_>, &Buffer<'_>) -> Option<Rect>,
}

/// Only a family with variants names it.
pub(crate) const CODE: Linked<Code> = Linked(&Code { begin });

fn begin(canvas: &mut dyn Canvas2d, job: &Job<'_>, buffer: &Buffer<'_>) -> Option<Rect> {
    let placed = &job.placed;
    let Some(identity) = placed.layer.identity() else {
        return canvas.begin(buffer);
    };
    let own = job.stage.layers[job.index].content.and(identity);
    // A layer in colour has a second buffer for its ground.
    let own = own.int(buffer.is_color.into());
    let steady = Buffer {
        content: Some(placed.content(own)),
        ..*buffer
    };
    let changes = |since: f64, area: Rect, visit: &mut dyn FnMut(Rect)| {
        let visit = RefCell::new(visit);
        let census = |stamp: &Stamp<'_>, _: &Sheet, _: Option<u64>| {
            if let Some(part) = stamp.bounds().intersect(area) {
                visit.borrow_mut()(part);
            }
        };
        let mut blind = Probe(None);
        let mut painter = placed.painter(&mut blind, area);
        painter.census = Some(&census);
        painter.since = Some(since);
        placed.paint(&mut painter);
    };
    let animation = Animation {
        buffer: &steady,
        time: job.steering.time,
        changes: &changes,
    };
    canvas.begin_animated(buffer, &animation)
}
