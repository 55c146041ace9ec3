//! The `keys!` macro, which declares a table's keys once for both reading and describing them.

use super::table::Table;
use super::{Result, Scope};
use crate::rust::Built;

/// Declares the keys of the table that a type is read from. Each entry is
///
/// ```text
/// /// Its meaning, in Markdown. The manual and the JSON Schema both show this.
/// name = default => builder, note(..), note(..);
/// ```
///
/// Only the name is needed. The notes are the methods of [`Key`].
///
/// - With `=> builder`, [`Keys::apply`] reads the key and calls that method. The type of the
///   method's argument decides how the value is read, baked and described.
/// - With `=> { function }`, it calls `function(built, item, scope)`.
/// - With neither, the code that reads the table reads the key.
macro_rules! keys {
    ($type:ty as $name:literal {$(
        $(#[doc = $meaning:literal])*
        $key:ident $(= $default:tt)? $(=> $builder:ident)? $(=> { $function:expr })?
        $(, $note:ident($($argument:expr),*))*;
    )*}) => {
        impl<'a> $crate::read::keys::Keys<'a> for $type {
            const NAMES: &'static [&'static str] = &[$(stringify!($key)),*];

            #[allow(unused_mut, unused_variables, reason = "a table may have no builders")]
            fn apply(
                mut built: $crate::rust::Built<Self>,
                table: &$crate::read::table::Table<'_>,
                scope: &$crate::read::Scope<'a>,
            ) -> $crate::read::Result<$crate::rust::Built<Self>> {
                $(if let Some(item) = table.get(stringify!($key)) {
                    $(
                        let argument = $crate::read::field::Argument::built(item, scope)?;
                        built = built.with_built(stringify!($builder), Self::$builder, argument);
                    )?
                    $(built = $function(built, item, scope)?;)?
                })*
                Ok(built)
            }
        }

        impl<'a> $crate::read::keys::Describe for $type {
            fn describe() -> $crate::read::keys::Value {
                $crate::read::keys::Value::Table($name, || vec![$(
                    $crate::read::keys::Key::new(stringify!($key), concat!($($meaning),*))
                        $(.with_default(stringify!($default)))?
                        $(.argument_of(Self::$builder))?
                        $(.$note($($argument),*))*
                ),*])
            }
        }
    };
}
pub(super) use keys;

/// A type that is read from a table. `keys!` implements it.
pub(super) trait Keys<'a>: Sized {
    /// Every key that the table may have.
    const NAMES: &'static [&'static str];

    /// Calls the builder of each key that the table has.
    fn apply(built: Built<Self>, table: &Table<'_>, scope: &Scope<'a>) -> Result<Built<Self>>;
}

/// A type that says how it is written in a recipe. Reading never calls this, so a program that only
/// reads recipes links no descriptions.
pub(super) trait Describe {
    fn describe() -> Value;
}

impl<T: Describe + ?Sized> Describe for &T {
    fn describe() -> Value {
        T::describe()
    }
}

impl<T: Describe> Describe for [T] {
    fn describe() -> Value {
        T::describe().list()
    }
}

/// How a key's value is written.
#[derive(Clone, Debug)]
pub enum Value {
    /// `true` or `false`.
    Flag,
    /// Any finite number.
    Number,
    /// A whole number.
    Whole,
    /// So many numbers in brackets.
    Numbers(usize),
    /// Text in this role: `name`, `color`, `tint`, `file`, `path`, `family` or `ridge`.
    Text(&'static str),
    /// One of these names.
    Choice(Vec<&'static str>),
    /// Any number of these.
    List(Box<Self>),
    /// A table of these, whose keys the author chooses.
    Map(Box<Self>),
    /// A table with a name and fixed keys. They come from a function, since a table may hold itself.
    Table(&'static str, fn() -> Vec<Key>),
    /// The keys of every layer, and the table of each kind's own.
    Layer(Box<Self>, Vec<Self>),
    /// Any one of these forms.
    Either(Vec<Self>),
}

impl Value {
    pub(super) fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    pub(super) fn map(self) -> Self {
        Self::Map(Box::new(self))
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self::Either(vec![self, other])
    }

    /// One of these, or a list of them.
    pub(super) fn one_or_more(self) -> Self {
        self.clone().or(self.list())
    }

    /// The name and the keys of each table within this value, each once, the outer ones first.
    pub fn tables(&self) -> Vec<(&'static str, Vec<Key>)> {
        let mut found = Vec::new();
        self.find_tables(&mut found);
        found
    }

    fn find_tables(&self, found: &mut Vec<(&'static str, Vec<Key>)>) {
        match self {
            Self::List(value) | Self::Map(value) => value.find_tables(found),
            Self::Either(forms) => forms.iter().for_each(|form| form.find_tables(found)),
            Self::Layer(shared, kinds) => {
                shared.find_tables(found);
                kinds.iter().for_each(|kind| kind.find_tables(found));
            }
            Self::Table(name, keys) if found.iter().all(|(known, _)| known != name) => {
                found.push((name, keys()));
                keys().iter().for_each(|key| key.value.find_tables(found));
            }
            _ => {}
        }
    }
}

/// All that is said about one key.
#[derive(Clone, Debug)]
pub struct Key {
    /// As a recipe spells it.
    pub name: &'static str,
    /// In Markdown, with links that start from docs/recipes.md.
    pub meaning: &'static str,
    /// How it is written.
    pub value: Value,
    /// Whether a table without it is always an error.
    pub is_required: bool,
    /// The value that changes nothing, as text that is both TOML and JSON.
    pub default: Option<&'static str>,
    /// Words for what holds without it, where no one value says that.
    pub absent: Option<&'static str>,
    /// The least and the most for each of its numbers. Other keys may narrow that.
    pub range: Option<[f64; 2]>,
}

impl Key {
    pub(super) fn new(name: &'static str, meaning: &'static str) -> Self {
        Self {
            name,
            meaning: meaning.trim(),
            value: Value::Number,
            is_required: false,
            default: None,
            absent: None,
            range: None,
        }
    }

    pub(super) fn with_default(mut self, default: &'static str) -> Self {
        self.default = Some(default);
        self
    }

    pub(super) fn argument_of<T, A: Describe>(self, _builder: fn(T, A) -> T) -> Self {
        self.is(A::describe())
    }

    /// For a key that has no builder and is not a number.
    pub(super) fn is(mut self, value: Value) -> Self {
        self.value = value;
        self
    }

    /// For a pair that may be written as one number.
    pub(super) fn one_or_two(self) -> Self {
        self.is(Value::Number.or(Value::Numbers(2)))
    }

    pub(super) fn required(mut self) -> Self {
        self.is_required = true;
        self
    }

    pub(super) fn absent(mut self, words: &'static str) -> Self {
        self.absent = Some(words);
        self
    }

    /// Only describes the range: the core checks it, and a test holds the two together.
    pub(super) fn range(mut self, least: impl Into<f64>, most: impl Into<f64>) -> Self {
        self.range = Some([least.into(), most.into()]);
        self
    }

    /// A range of either sign.
    pub(super) fn within(self, most: f64) -> Self {
        self.range(-most, most)
    }

    /// Any 32 bits, written signed or unsigned.
    pub(super) fn seed(self) -> Self {
        self.range(i32::MIN, u32::MAX)
    }
}
