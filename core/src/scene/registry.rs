//! Biomes by id.

use core::fmt;

use crate::{Biome, Error, ErrorKind, Name};

/// A biome that is borrowed or owned, and cheap to clone either way.
#[derive(Clone)]
pub(super) enum Handle<'a> {
    Borrowed(&'a Biome<'a>),
    #[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
    Owned(alloc::sync::Arc<dyn crate::BiomeSource>),
}

impl Handle<'_> {
    pub(super) fn biome(&self) -> &Biome<'_> {
        match self {
            Self::Borrowed(biome) => biome,
            #[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
            Self::Owned(source) => source.biome(),
        }
    }
}

impl fmt::Debug for Handle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.biome().id().fmt(f)
    }
}

#[derive(Debug)]
pub(super) struct Registry<'a> {
    #[cfg(feature = "alloc")]
    handles: alloc::vec::Vec<Handle<'a>>,
    #[cfg(not(feature = "alloc"))]
    handles: heapless::Vec<Handle<'a>, { crate::limits::MAX_BIOMES_WITHOUT_ALLOC }>,
}

impl<'a> Registry<'a> {
    pub(super) fn new() -> Self {
        Self {
            handles: Default::default(),
        }
    }

    pub(super) fn biomes(&self) -> impl Iterator<Item = &Biome<'_>> {
        self.handles.iter().map(Handle::biome)
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.biomes().position(|biome| biome.id() == id)
    }

    pub(super) fn find(&self, id: &str) -> Result<Handle<'a>, Error> {
        let found = self.position(id).map(|index| self.handles[index].clone());
        found.ok_or_else(|| ErrorKind::UnknownBiome(Name::new(id)).into())
    }

    pub(super) fn remove(&mut self, id: &str) -> Result<(), Error> {
        let index = self.position(id);
        self.handles
            .remove(index.ok_or(ErrorKind::UnknownBiome(Name::new(id)))?);
        Ok(())
    }

    /// Adds a biome, or replaces the one with its id.
    pub(super) fn insert(&mut self, handle: Handle<'a>) -> Result<(), Error> {
        if let Some(index) = self.position(handle.biome().id()) {
            self.handles[index] = handle;
            return Ok(());
        }
        #[cfg(not(feature = "alloc"))]
        Error::check(
            "the number of biomes",
            (self.handles.len() + 1) as f64,
            0.0..=self.handles.capacity() as f64,
        )?;
        self.handles.extend([handle]);
        Ok(())
    }
}
