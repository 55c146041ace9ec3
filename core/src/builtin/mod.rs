//! The families and biomes that come with the crate.

pub mod biomes;
pub mod families;

#[cfg(feature = "alloc")]
impl crate::Parallax<'_> {
    /// A system that keeps its masks on the heap, and knows the [built-in biomes](biomes).
    pub fn new() -> Self {
        Self::knowing(biomes::ALL)
    }
}

#[cfg(feature = "alloc")]
impl Default for crate::Parallax<'_> {
    fn default() -> Self {
        Self::new()
    }
}
