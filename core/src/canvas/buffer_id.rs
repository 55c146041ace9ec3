/// Tells a canvas which of its kept buffers a layer uses. It says nothing of what they hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BufferId {
    pub(crate) set: u32,
    /// A whole word, since padding makes a small CPU copy what follows it by bytes.
    pub(crate) index: u32,
}

impl BufferId {
    /// Shared by the layers of one biome, so a set that is no longer drawn can be reclaimed.
    pub const fn set(self) -> u32 {
        self.set
    }

    /// The layer's position in its biome. Its further buffers, for a ground in colour, inks or a
    /// glow, have a multiple of [`MAX_LAYERS`](crate::limits::MAX_LAYERS) more.
    pub const fn index(self) -> usize {
        self.index as usize
    }
}
