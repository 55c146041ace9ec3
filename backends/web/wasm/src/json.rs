//! Answers to calls. A serialising crate would take a large share of the package's size.

use std::fmt;

use multiplane::Color;

/// The text of one value.
pub(crate) struct Json(String);

impl Json {
    /// Text that is JSON already.
    pub(crate) fn verbatim(json: &str) -> Self {
        Self(json.to_owned())
    }

    pub(crate) fn object<const N: usize>(fields: [(&str, Self); N]) -> Self {
        Self::fields(&mut fields.into_iter())
    }

    pub(crate) fn fields(fields: &mut dyn Iterator<Item = (&str, Self)>) -> Self {
        let mut fields = fields.map(|(key, value)| Self(format!("{}:{value}", Self::from(key))));
        Self::joined('{', &mut fields, '}')
    }

    pub(crate) fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::joined('[', &mut items.into_iter().map(Into::into), ']')
    }

    fn joined(open: char, items: &mut dyn Iterator<Item = Self>, close: char) -> Self {
        let mut text = String::from(open);
        for item in items {
            if text.len() > 1 {
                text.push(',');
            }
            text += &item.0;
        }
        text.push(close);
        Self(text)
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        let mut quoted = String::from('"');
        for letter in text.chars() {
            match letter {
                ..' ' | '"' | '\\' => quoted += &format!("\\u{:04x}", u32::from(letter)),
                _ => quoted.push(letter),
            }
        }
        Self(quoted + "\"")
    }
}

impl From<String> for Json {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Color> for Json {
    fn from(color: Color) -> Self {
        color.to_string().into()
    }
}

impl From<f64> for Json {
    fn from(number: f64) -> Self {
        match number.is_finite() {
            true => Self(number.to_string()),
            false => ().into(),
        }
    }
}

impl From<usize> for Json {
    fn from(number: usize) -> Self {
        (number as f64).into()
    }
}

impl From<bool> for Json {
    fn from(flag: bool) -> Self {
        Self(flag.to_string())
    }
}

impl From<()> for Json {
    fn from((): ()) -> Self {
        Self("null".into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(|| ().into(), Into::into)
    }
}

impl<T: Into<Self>> From<[T; 2]> for Json {
    fn from(pair: [T; 2]) -> Self {
        Self::list(pair)
    }
}
