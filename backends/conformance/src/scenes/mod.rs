//! The scenes, simplest first, so that the first to fail points at the cause.

mod color;
mod effects;
mod inks;
mod landscape;
mod packed;
mod props;
mod sequences;
mod stills;

use crate::session::Scene;

pub(crate) fn all() -> impl Iterator<Item = Scene> {
    let groups = [
        stills::fills(),
        stills::covers(),
        stills::stamps(),
        stills::blends(),
        stills::transparency(),
        sequences::all(),
        packed::all(),
        inks::all(),
        landscape::all(),
        effects::all(),
        color::all(),
    ];
    groups.into_iter().flatten()
}
