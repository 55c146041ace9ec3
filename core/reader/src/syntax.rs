//! Advice for text that is not TOML.

use crate::error::Remark;

pub(crate) fn explain(text: &str, error: &toml::de::Error) -> Remark {
    let rest = error.span().and_then(|span| text.get(span.start..));
    let before = error.span().and_then(|span| text.get(..span.start));
    let after_equals = before.is_some_and(|before| before.trim_end_matches(' ').ends_with('='));
    let hint = match rest.map(str::trim_start) {
        Some(rest) if after_equals && rest.starts_with('#') => {
            "; put a colour in quotes, since # starts a comment"
        }
        _ => "",
    };
    Remark {
        span: error.span(),
        key: None,
        message: format!("this is not valid TOML: {}{hint}", error.message()),
    }
}
