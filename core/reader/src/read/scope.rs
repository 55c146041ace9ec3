//! What has been read so far, for later keys to refer to.

use bumpalo::Bump;
use multiplane::{Family, Image, Palette, RidgeLayer};

use super::inks::Inks;
use crate::art::Edges;
use crate::rust::Built;

/// Where values are kept, and what the names in them can refer to.
pub(super) struct Scope<'a> {
    pub(super) arena: &'a Bump,
    pub(super) palette: Palette<'a>,
    pub(super) families: Vec<&'a Family<'a>>,
    /// Those of each family.
    pub(super) inks: Vec<Inks<'a>>,
    pub(super) ridges: Vec<Built<&'a RidgeLayer<'a>>>,
    pub(super) images: Images<'a>,
}

/// The art of one image layer.
#[derive(Clone)]
pub(super) struct Art<'a> {
    /// Where its `file` is written.
    pub(super) start: usize,
    pub(super) image: Image<'a>,
    pub(super) edges: Edges,
}

pub(super) type Images<'a> = Vec<Art<'a>>;
