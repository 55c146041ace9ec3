//! The scenes, simplest first, so that the first to fail points at the cause.

mod color;
mod effects;
mod landscape;
mod props;
mod sequences;
mod stills;

use multiplane::Error;

use crate::kit::Session;
pub(crate) use props::Inks;

type Script = dyn Fn(&mut Session<'_>) -> Result<(), Error>;

pub(crate) struct Scene {
    pub(crate) name: String,
    /// The rule that a backend has most likely broken if this is the first scene to fail.
    pub(crate) hint: &'static str,
    pub(crate) is_transparent: bool,
    pub(crate) script: Box<Script>,
}

impl Scene {
    fn new(
        name: impl Into<String>,
        hint: &'static str,
        script: impl Fn(&mut Session<'_>) -> Result<(), Error> + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            hint,
            is_transparent: false,
            script: Box::new(script),
        }
    }
}

pub(crate) fn all() -> impl Iterator<Item = Scene> {
    let groups = [
        stills::fills(),
        stills::covers(),
        stills::stamps(),
        stills::blends(),
        stills::transparency(),
        sequences::all(),
        landscape::all(),
        effects::all(),
        color::all(),
    ];
    groups.into_iter().flatten()
}
