/// The bits of coverage kept for each pixel of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Depth {
    /// Sixteen levels, which is enough for a 16-bit or one-bit display. Layers are kept as runs, so
    /// the memory that one takes follows its edges, and not its area.
    Four,
    /// 256 levels. Layers are kept as small tiles, at a byte for each pixel of those that have an
    /// edge.
    #[default]
    Eight,
}
