//! The arguments of a call, as `src/engine.ts` packs them.
//!
//! A number is a little-endian `f64`. Bytes, text and lists follow their length, and an optional
//! value is a list of one or none.

use std::str::FromStr;

use multiplane::Error;

pub(crate) struct Request<'r>(&'r [u8]);

const PACKED: &str = "engine.ts packs what each call reads";

impl<'r> Request<'r> {
    pub(crate) const fn new(bytes: &'r [u8]) -> Self {
        Self(bytes)
    }

    pub(crate) fn number(&mut self) -> f64 {
        let (number, rest) = self.0.split_first_chunk().expect(PACKED);
        self.0 = rest;
        f64::from_le_bytes(*number)
    }

    pub(crate) fn point(&mut self) -> [f64; 2] {
        [self.number(), self.number()]
    }

    pub(crate) fn whole(&mut self, name: &'static str) -> Result<u32, Error> {
        let number = self.number();
        match f64::from(number as u32) == number {
            true => Ok(number as u32),
            false => Err(Error::invalid(name, "be a whole number, and not negative")),
        }
    }

    pub(crate) fn bytes(&mut self) -> &'r [u8] {
        let length = self.number() as usize;
        self.0.split_off(..length).expect(PACKED)
    }

    pub(crate) fn text(&mut self) -> &'r str {
        str::from_utf8(self.bytes()).expect(PACKED)
    }

    /// A slot, a tier or a colour.
    pub(crate) fn parse<T: FromStr<Err = Error>>(&mut self) -> Result<T, Error> {
        self.text().parse()
    }

    pub(crate) fn flag(&mut self) -> bool {
        self.number() != 0.0
    }

    pub(crate) fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.flag().then(|| read(self))
    }

    pub(crate) fn list<T>(
        &mut self,
        mut read: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        for _ in 0..self.number() as usize {
            items.push(read(self)?);
        }
        Ok(items)
    }
}
