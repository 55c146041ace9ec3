//! JavaScript's values, read in place and by name through the functions that
//! `src/module/engine.ts` gives.

use std::str::FromStr;

use multiplane::Error;

// SAFETY: `engine.ts` gives each of these with this signature. They write only to `out`, and
// never call back into the module. If one throws, the instance is never used again.
#[expect(unsafe_code, reason = "imports")]
#[link(wasm_import_module = "engine")]
unsafe extern "C" {
    /// Gives the kind of `object[name]`, and writes its number, or else a handle to it, to `out`.
    safe fn property(object: u32, name: *const u8, name_length: usize, out: &mut f64) -> u32;
    /// The same for `list[index]`.
    safe fn element(list: u32, index: usize, out: &mut f64) -> u32;
    /// A handle to `Object.entries(object)`.
    safe fn entries(object: u32) -> u32;
    safe fn length(text_or_list_or_bytes: u32) -> usize;
    safe fn code_unit(text: u32, index: usize) -> u16;
    /// Writes all of a byte array to `out`.
    fn copy_bytes(bytes: u32, out: *mut u8);
    /// Takes the JSON that a call answers with.
    pub(crate) safe fn answer(json: *const u8, length: usize);
}

/// Why a call failed. The boxes keep small the code that passes an error on.
pub(crate) enum CallError {
    /// An argument has the wrong shape, which JavaScript calls a `TypeError`.
    Type(Box<Error>),
    Refused(Box<Error>),
}

impl From<Error> for CallError {
    #[inline(never)]
    fn from(error: Error) -> Self {
        Self::Refused(Box::new(error))
    }
}

pub(crate) type Result<T> = std::result::Result<T, CallError>;

/// What `kindOf` in `engine.ts` gives: a letter for each kind of value.
#[derive(Clone, Copy)]
enum Kind {
    Missing = b'-' as isize,
    Number = b'n' as isize,
    Text = b't' as isize,
    List = b'l' as isize,
    Bytes = b'b' as isize,
    Object = b'o' as isize,
}

/// A value in a call's arguments. It is valid until the call returns.
#[derive(Clone, Copy)]
pub(crate) struct Value {
    /// What errors call it.
    name: &'static str,
    kind: u32,
    number_or_handle: f64,
}

// These are called from many places, and inlining them would add kilobytes to the module.
impl Value {
    /// The object that holds a call's arguments.
    pub(crate) const ARGUMENTS: Self = Self {
        name: "the arguments",
        kind: Kind::Object as u32,
        number_or_handle: 0.0,
    };

    /// A property. It is missing if this is not an object.
    #[inline(never)]
    pub(crate) fn get(self, name: &'static str) -> Self {
        let (mut value, kind) = (self.named(name), Kind::Missing as u32);
        let out = &mut value.number_or_handle;
        let found = |object| property(object, name.as_ptr(), name.len(), out);
        value.kind = self.handle(Kind::Object).map_or(kind, found);
        value
    }

    pub(crate) const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// `None` for `undefined` and `null`.
    pub(crate) fn given(self) -> Option<Self> {
        (self.kind != Kind::Missing as u32).then_some(self)
    }

    #[inline(never)]
    pub(crate) fn optional<T>(self, read: fn(Self) -> Result<T>) -> Result<Option<T>> {
        self.given().map(read).transpose()
    }

    pub(crate) fn number(self) -> Result<f64> {
        self.expect(Kind::Number, "be a number")?;
        Ok(self.number_or_handle)
    }

    #[inline(never)]
    pub(crate) fn whole(self) -> Result<u32> {
        match self.number()? {
            number if f64::from(number as u32) == number => Ok(number as u32),
            _ => Err(Error::invalid(self.name, "be a whole number, and not negative").into()),
        }
    }

    #[inline(never)]
    pub(crate) fn text(self) -> Result<String> {
        let text = self.expect(Kind::Text, "be a string")?;
        let letters = char::decode_utf16((0..length(text)).map(|index| code_unit(text, index)));
        let replaced = letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER));
        Ok(replaced.collect())
    }

    /// A slot, a tier or a colour.
    pub(crate) fn parse<T: FromStr<Err = Error>>(self) -> Result<T> {
        Ok(self.text()?.parse()?)
    }

    /// The contents of a `Uint8Array`, in groups of `N` bytes.
    pub(crate) fn bytes<const N: usize>(self) -> Result<Vec<[u8; N]>> {
        let bytes = self.expect(Kind::Bytes, "be a Uint8Array")?;
        let (count, mut copy) = (length(bytes).div_ceil(N), Vec::new());
        if copy.try_reserve_exact(count).is_err() {
            return Err(Error::invalid(self.name, "fit in memory").into());
        }
        copy.resize(count, [0; N]);
        // SAFETY: the vector has room for all of the array.
        #[expect(unsafe_code, reason = "an import")]
        unsafe {
            copy_bytes(bytes, copy.as_mut_ptr().cast());
        }
        Ok(copy)
    }

    #[inline(never)]
    pub(crate) fn list<T>(self, read: fn(Self) -> Result<T>) -> Result<Vec<T>> {
        let list = self.expect(Kind::List, "be a list")?;
        let mut items = Vec::new();
        for index in 0..length(list) {
            items.push(read(self.element(list, index))?);
        }
        Ok(items)
    }

    /// The two items of a list.
    #[inline(never)]
    pub(crate) fn pair(self) -> Result<[Self; 2]> {
        let list = self.handle(Kind::List).filter(|&list| length(list) == 2);
        let list = list.ok_or_else(|| self.wrong("be [x, y]"))?;
        Ok([0, 1].map(|index| self.element(list, index)))
    }

    #[inline(never)]
    pub(crate) fn point(self) -> Result<[f64; 2]> {
        match self.pair()?.map(Self::number) {
            [Ok(x), Ok(y)] => Ok([x, y]),
            _ => Err(self.wrong("be [x, y], which are numbers")),
        }
    }

    /// An object's properties, as a list of pairs.
    pub(crate) fn entries(self) -> Result<Self> {
        Ok(Self {
            kind: Kind::List as u32,
            number_or_handle: entries(self.expect(Kind::Object, "be an object")?).into(),
            ..self
        })
    }

    /// A `TypeError` that reads "`name` must `rule`".
    #[inline(never)]
    pub(crate) fn wrong(self, rule: &'static str) -> CallError {
        CallError::Type(Box::new(Error::invalid(self.name, rule)))
    }

    fn element(mut self, list: u32, index: usize) -> Self {
        self.kind = element(list, index, &mut self.number_or_handle);
        self
    }

    fn handle(self, kind: Kind) -> Option<u32> {
        (self.kind == kind as u32).then_some(self.number_or_handle as u32)
    }

    #[inline(never)]
    fn expect(self, kind: Kind, rule: &'static str) -> Result<u32> {
        self.handle(kind).ok_or_else(|| self.wrong(rule))
    }
}
