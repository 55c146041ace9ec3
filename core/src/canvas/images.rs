use core::fmt;
use core::hash::{Hash, Hasher};
use core::panic::RefUnwindSafe;

use crate::{BufferId, Tiling};

/// The way back to a batch's [direct images](crate::Buffer::image), for a canvas that puts its
/// blits off and so cannot keep what they borrow.
#[derive(Clone, Copy, Default)]
pub struct Images<'a>(pub(crate) Option<&'a dyn FindImage>);

pub(crate) trait FindImage: Sync + RefUnwindSafe {
    fn find(&self, id: BufferId) -> Option<Tiling<'_>>;
}

impl<'a> Images<'a> {
    /// What [`Buffer::image`](crate::Buffer::image) gave for a buffer of this batch. It places the
    /// layer again, so ask once for all of its rows.
    pub fn get(&self, id: BufferId) -> Option<Tiling<'a>> {
        self.0?.find(id)
    }
}

/// A handle says nothing of the buffer that carries it.
impl PartialEq for Images<'_> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Images<'_> {}

impl Hash for Images<'_> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for Images<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Images").finish_non_exhaustive()
    }
}
