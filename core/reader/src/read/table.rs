//! TOML tables and values that know where they were written, and so can say what is wrong.

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::Range;

use multiplane::ErrorKind;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::Remark;
use crate::suggest::{suggest, suggest_key};

pub(crate) type Result<T> = std::result::Result<T, Remark>;

/// A table's entries, in the order written.
pub(super) struct Table<'t> {
    span: Option<Range<usize>>,
    pub(super) items: Vec<Item<'t>>,
}

impl<'t> Table<'t> {
    pub(super) fn root(entries: &'t DeTable<'t>) -> Self {
        let item = |(key, value): (&'t Spanned<std::borrow::Cow<'t, str>>, _)| Item {
            key: key.get_ref(),
            key_span: key.span(),
            value,
        };
        let mut items: Vec<_> = entries.iter().map(item).collect();
        items.sort_by_key(|item| item.key_span.start);
        Self { span: None, items }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Item<'t>> {
        self.items.iter().find(|item| item.key == key)
    }

    pub(super) fn require(&self, key: &str) -> Result<&Item<'t>> {
        self.get(key).ok_or_else(|| Remark {
            span: self.span.clone(),
            key: Some(key.to_owned()),
            message: format!("this table needs the key `{key}`"),
        })
    }

    /// Refuses any key but `keys`. `owner` says what the table is, as in "a family".
    pub(super) fn allow(&self, owner: &str, keys: &[&str]) -> Result<()> {
        let Some(item) = self.items.iter().find(|item| !keys.contains(&item.key)) else {
            return Ok(());
        };
        let key = item.key;
        // TOML gives a key to the nearest table above it, which is easy to forget.
        let hint = match key {
            "sky" | "format" | "wrap" | "design_height" => {
                "move it above the first table".to_owned()
            }
            _ => suggest_key(key, keys),
        };
        Err(item.about_key(format!("`{key}` is not a key of {owner}; {hint}")))
    }

    /// The tables written as `[[key]]`, no two of which may have one id.
    pub(super) fn list(&self, key: &str, most: usize) -> Result<Vec<Self>> {
        let Some(list) = self.get(key) else {
            return Ok(Vec::new());
        };
        let malformed = || list.must(format!("be a list of tables, each headed [[{key}]]"));
        let items = list.elements().ok_or_else(malformed)?;
        if let Some(excess) = items.get(most) {
            return Err(excess.remark(format!(
                "the limit is {most} [[{key}]] tables; remove or merge some"
            )));
        }
        let tables = items.iter().map(|item| item.table().ok_or_else(malformed));
        let tables: Vec<_> = tables.collect::<Result<_>>()?;
        let mut ids = HashSet::new();
        for item in tables.iter().filter_map(|table| table.get("id")) {
            let id = item.name()?;
            if !ids.insert(id) {
                let message = format!("an earlier {key} has the id `{id}`; give each its own");
                return Err(item.remark(message));
            }
        }
        Ok(tables)
    }

    /// A remark on `key`, or on the whole table if that is not written in it.
    pub(super) fn remark(&self, key: &str, message: impl Display) -> Remark {
        match self.get(key) {
            Some(item) => item.remark(message),
            None => Remark {
                span: self.span.clone(),
                key: None,
                message: message.to_string(),
            },
        }
    }

    /// Turns an error from the core into a remark on the key that it names.
    pub(super) fn blame(&self, error: &multiplane::Error) -> Remark {
        let key = error.key().unwrap_or_default();
        match (error.kind(), self.get(key)) {
            (ErrorKind::OutOfRange { value, limits, .. }, Some(item))
                if *value == f64::from(NOT_A_COUNT) && item.number().ok() != Some(*value) =>
            {
                let (least, most) = (limits.start(), limits.end());
                item.must(format!("be a whole number from {least} to {most}"))
            }
            _ => self.remark(key, error),
        }
    }
}

/// Stands for a count that is negative or not whole. It is past every limit, so the core refuses it,
/// and [`Table::blame`] can then tell the key's real range.
pub(super) const NOT_A_COUNT: u32 = u32::MAX;

/// A value, or an element of a list, with its key.
#[derive(Clone)]
pub(super) struct Item<'t> {
    pub(super) key: &'t str,
    key_span: Range<usize>,
    value: &'t Spanned<DeValue<'t>>,
}

impl<'t> Item<'t> {
    /// Where the value is written, which tells it from any other.
    pub(super) fn start(&self) -> usize {
        self.value.span().start
    }

    pub(super) fn remark(&self, message: impl Display) -> Remark {
        Remark {
            span: Some(self.value.span()),
            key: Some(self.key.to_owned()),
            message: message.to_string(),
        }
    }

    pub(super) fn about_key(&self, message: impl Display) -> Remark {
        Remark {
            span: Some(self.key_span.clone()),
            ..self.remark(message)
        }
    }

    /// A remark that reads "`key` must `rule`".
    pub(super) fn must(&self, rule: impl Display) -> Remark {
        self.remark(format!("`{}` must {rule}", self.key))
    }

    pub(super) fn table(&self) -> Option<Table<'t>> {
        Some(Table {
            span: Some(self.value.span()),
            ..Table::root(self.value.get_ref().as_table()?)
        })
    }

    pub(super) fn elements(&self) -> Option<Vec<Self>> {
        let element = |value| Self {
            value,
            ..self.clone()
        };
        let elements = self.value.get_ref().as_array()?;
        Some(elements.iter().map(element).collect())
    }

    pub(super) fn text(&self) -> Option<&'t str> {
        self.value.get_ref().as_str()
    }

    pub(super) fn name(&self) -> Result<&'t str> {
        let name = self.text().filter(|name| !name.is_empty());
        name.ok_or_else(|| self.must("be a name in quotes"))
    }

    pub(super) fn flag(&self) -> Result<bool> {
        let flag = self.value.get_ref().as_bool();
        flag.ok_or_else(|| self.must("be true or false, without quotes"))
    }

    /// A whole number or a decimal.
    pub(super) fn number(&self) -> Result<f64> {
        let number = match self.value.get_ref() {
            DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix())
                .ok()
                .map(|whole| whole as f64),
            DeValue::Float(decimal) => decimal.as_str().parse().ok(),
            DeValue::String(_) => return Err(self.must("be a number, without quotes")),
            _ => return Err(self.must("be a number")),
        };
        let finite = number.filter(|number| number.is_finite());
        finite.ok_or_else(|| self.must("be a finite number"))
    }

    pub(super) fn pair(&self) -> Result<[f64; 2]> {
        match self.elements().as_deref() {
            Some([first, second]) => Ok([first.number()?, second.number()?]),
            _ => Err(self.must("be two numbers in brackets, such as [1, 2]")),
        }
    }

    /// The one of `choices` that is named here.
    pub(super) fn choice<'n, T>(
        &self,
        choices: impl IntoIterator<Item = (&'n str, T)>,
    ) -> Result<T> {
        let (names, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        let Some(name) = self.text() else {
            return Err(self.must(format!("be a name in quotes; {}", suggest("", names))));
        };
        let mut choices = names.iter().zip(values);
        let chosen = choices.find_map(|(&known, value)| (known == name).then_some(value));
        chosen.ok_or_else(|| {
            let (key, hint) = (self.key, suggest(name, names));
            self.remark(format!("`{key}` cannot be `{name}`; {hint}"))
        })
    }
}
