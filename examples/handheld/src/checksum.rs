use core::fmt;

/// A polynomial hash of a run of numbers. A change to any one of them changes it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checksum(u32);

impl Checksum {
    /// Adds one number, for a multiply and an add.
    #[inline]
    #[must_use]
    pub fn and(self, value: impl Into<u32>) -> Self {
        Self(self.0.wrapping_mul(0x9e37_79b5).wrapping_add(value.into()))
    }

    /// Adds each of some pixels or bytes.
    #[inline(never)]
    pub fn add<T: Into<u32> + Copy>(&mut self, values: &[T]) {
        *self = values.iter().copied().fold(*self, Self::and);
    }
}

impl fmt::Write for Checksum {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.add(text.as_bytes());
        Ok(())
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}
