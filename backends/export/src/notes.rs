//! What a pack, or one engine's file in it, cannot hold.

use std::collections::BTreeMap;

use multiplane::{Anchor, Layer};

use crate::cover;
use crate::formats::printable;
use crate::region::presence_rows;
use crate::repeat::image;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    Animation,
    Wave,
    Presence,
    Limit,
    Anchor,
    Cover,
    ZoomInfluence,
    Step,
    Lap,
    Empty,
    Cut,
    Large,
    TooManyForRecipe,
    TiledDrift,
    TiledExtend,
    TiledBlend,
}

impl Note {
    const fn text(self) -> &'static str {
        match self {
            Self::Animation => "twinkle and frames are frozen at time 0",
            Self::Wave => "waves are frozen at time 0",
            Self::Presence => "presence is frozen as it is at camera 0,0",
            Self::Limit => "limits are left out, so the camera moves these past them",
            Self::Anchor => "anchors are frozen as they are at the pack's height",
            Self::Cover => "these cover a view of the pack's size, and repeat or extend beyond it",
            Self::ZoomInfluence => "zoom_influence is left out, so these zoom fully",
            Self::Step => "step is left out, so these move by single pixels",
            Self::Lap => "a lap of the world is longer than a sheet, so these come only once",
            Self::Empty => {
                "no stamp of these falls in one repeat; try another seed or a greater width"
            }
            Self::Cut => "these cannot repeat in y, so they end some way above or below the view",
            Self::Large => "these images repeat at their own size, which passes 4096 pixels",
            Self::TooManyForRecipe => "backdrop.toml is past the limit on layers, and leaves out",
            Self::TiledDrift => "Tiled shows no drift, which the map keeps as a property",
            Self::TiledExtend => "Tiled extends no edge, which the map keeps as a property",
            Self::TiledBlend => "Tiled shows blend modes from 1.12 on, and not all of them",
        }
    }
}

/// The layers that each note is about.
#[derive(Default)]
pub(crate) struct Notes(BTreeMap<Note, Vec<String>>);

impl Notes {
    pub(crate) fn add(&mut self, note: Note, layer: &str) {
        let (layers, layer) = (self.0.entry(note).or_default(), printable(layer));
        if !layers.contains(&layer) {
            layers.push(layer);
        }
    }

    /// Notes all that a still picture loses of a layer.
    pub(crate) fn add_frozen(&mut self, layer: &dyn Layer) {
        let plane = layer.plane();
        let has_frames = image(layer).is_some_and(|image| image.image.frames() > 1);
        let ripple = plane.reflection().and_then(|water| water.wave());
        let is_wavy = [plane.wave(), ripple]
            .iter()
            .flatten()
            .any(|it| it.speed() != 0.0);
        let fades_whole = !plane.presence_y().is_empty() && presence_rows(plane).is_empty();
        let limits = [plane.limit_x(), plane.limit_y()];
        let lost = [
            (Note::Animation, has_frames || layer.fingerprint().is_none()),
            (Note::Wave, is_wavy),
            (Note::Presence, !plane.presence().is_empty() || fades_whole),
            (Note::Cover, cover::image(layer).is_some()),
            (
                Note::Limit,
                limits.iter().flatten().any(|[min, max]| min < max),
            ),
            (Note::Anchor, plane.anchor() != Anchor::Center),
            (Note::ZoomInfluence, plane.zoom_influence() < 1.0),
            (Note::Step, plane.step() > 1),
        ];
        for (note, _) in lost.into_iter().filter(|&(_, is_lost)| is_lost) {
            self.add(note, plane.id());
        }
    }

    pub(crate) fn into_lines(self) -> Vec<String> {
        let line =
            |(note, layers): (Note, Vec<_>)| format!("{}: {}", note.text(), layers.join(", "));
        self.0.into_iter().map(line).collect()
    }
}
