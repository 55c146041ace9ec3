//! How a layer reaches the screen on one frame.

use super::painter::{Marks, Output};
use crate::art::Atlas;
use crate::color::Tints;
use crate::{Buffer, Canvas2d, Fill, Layer, Rect, Sheet};

/// One buffer of a layer. Most have one, and a ground in colour, each further ink and a glow add one.
#[derive(Clone, Copy)]
pub(crate) struct Look<'a> {
    /// Its bounds, content, paint and effects.
    pub(crate) buffer: Buffer<'a>,
    /// Whether its stamps play frames. The buffer's content then stands for all but the time.
    pub(crate) is_animated: bool,
    pub(crate) marks: Marks,
    /// Set if it holds something other than the layer's own commands.
    pub(crate) ink: Option<InkPass>,
}

/// Paints one ink, or the glow, from a list of the layer's stamps.
#[derive(Clone, Copy)]
pub(crate) struct InkPass {
    pub(crate) paint: fn(&Self, &Atlas<'_>, &mut dyn Canvas2d, Rect, PaintLayer<'_>),
    /// The pixels by which it reaches beyond those stamps.
    pub(crate) reach: i32,
    /// The number of the family's shapes.
    pub(super) shapes: u16,
    /// The ink that each stamp adds, or `None` for its halo.
    pub(super) adds: Option<u8>,
    /// A bit for each ink that a stamp erases. The first is the whole silhouette.
    pub(super) erases: u8,
}

pub(crate) type PaintLayer<'a> = &'a dyn Fn(Rect, Output<'_>);

/// What a layer is drawn as.
pub(crate) enum Drawing<'d, 'a> {
    Fill(&'d Fill),
    Buffer(&'d Look<'a>),
}

/// What decides the drawings of a layer that has a [`Coloring`](crate::Coloring).
pub(crate) struct ColorInputs<'a> {
    pub(crate) layer: &'a dyn Layer,
    pub(crate) sheet: &'a Sheet,
    pub(crate) atlas: Option<&'a Atlas<'a>>,
    pub(crate) time: f64,
    pub(crate) tints: Tints<'a>,
    /// The same layer in the biome that is fading out.
    pub(crate) twin: Option<&'a dyn Layer>,
    /// Whether an adjustment has replaced the tint.
    pub(crate) is_tinted: bool,
    /// Whether its band meets the next one.
    pub(crate) underlaps: bool,
    /// Whether the canvas can turn a fill.
    pub(crate) turns_fills: bool,
}

pub(crate) type Draw<'d> = &'d mut dyn FnMut(Drawing<'_, '_>);
