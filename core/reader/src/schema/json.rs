//! The keys as a JSON Schema, in draft 7, which is the one that editors read.
//!
//! Each table is an entry of `definitions`, and a kind's entry has the keys of every layer too. What
//! JSON Schema cannot say is in keywords that validators pass over:
//!
//! | Keyword | Holds |
//! |---|---|
//! | `x-order` | A table's keys, in the manual's order |
//! | `x-role` | What a string is: `name`, `color`, `tint`, `file`, `path`, `family` or `ridge` |
//! | `x-absent` | Words for what holds without a key that has no `default` |
//! | `x-manual` | The page and heading of the manual that say more |

use multiplane::families;
use serde_json::{Map, Value as Json, json};

use crate::read::{Key, Value, schema};

/// The JSON Schema of recipes.
pub fn json() -> String {
    let mut definitions = Map::new();
    let mut root = value(&schema(), None, &mut definitions);
    if let Some(recipe) = definitions.remove("recipe") {
        root = recipe;
    }
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!("A multiplane recipe");
    root["definitions"] = definitions.into();
    format!("{root:#}\n")
}

type Definitions = Map<String, Json>;

/// The schema of a value whose numbers lie in `range`. The tables in it are added to `definitions`.
fn value(form: &Value, range: Option<[f64; 2]>, definitions: &mut Definitions) -> Json {
    let mut inner = |form| value(form, range, definitions);
    match form {
        Value::Flag => json!({ "type": "boolean" }),
        Value::Number => number("number", range),
        Value::Whole => number("integer", range),
        Value::Numbers(count) => {
            let items = number("number", range);
            json!({ "type": "array", "items": items, "minItems": count, "maxItems": count })
        }
        Value::Text(role) => text(role),
        Value::Choice(names) => json!({ "type": "string", "enum": names }),
        Value::List(item) => json!({ "type": "array", "items": inner(item) }),
        Value::Map(item) => json!({ "type": "object", "additionalProperties": inner(item) }),
        Value::Either(forms) => json!({ "anyOf": forms.iter().map(inner).collect::<Json>() }),
        Value::Table(name, keys) => table(name, &keys(), definitions),
        Value::Layer(shared, kinds) => layer(shared, kinds, definitions),
    }
}

fn number(kind: &str, range: Option<[f64; 2]>) -> Json {
    let mut schema = json!({ "type": kind });
    for (keyword, end) in ["minimum", "maximum"]
        .into_iter()
        .zip(range.into_iter().flatten())
    {
        if end != f64::MAX {
            schema[keyword] = json!(end);
        }
    }
    schema
}

fn text(role: &str) -> Json {
    const COLOR: &str = "#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$";
    let mut schema = json!({ "type": "string", "minLength": 1, "x-role": role });
    match role {
        "color" => schema["pattern"] = json!(format!("^{COLOR}")),
        "tint" => schema["pattern"] = json!(format!("^[^#]|^{COLOR}")),
        "family" => schema["examples"] = families::ALL.iter().map(|family| family.id()).collect(),
        _ => {}
    }
    schema
}

/// Defines a table if that is not yet done, and refers to it.
fn table(name: &str, keys: &[Key], definitions: &mut Definitions) -> Json {
    if !definitions.contains_key(name) {
        // The name is taken first, since a table may hold itself.
        definitions.insert(name.into(), Json::Null);
        let property = |key: &Key| (key.name.to_owned(), property(key, definitions));
        let properties: Map<_, _> = keys.iter().map(property).collect();
        let required = keys.iter().filter(|key| key.is_required);
        definitions[name] = json!({
            "type": "object",
            "properties": properties,
            "additionalProperties": false,
            "required": required.map(|key| key.name).collect::<Json>(),
            "x-order": keys.iter().map(|key| key.name).collect::<Json>(),
        });
    }
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn property(key: &Key, definitions: &mut Definitions) -> Json {
    let mut schema = value(&key.value, key.range, definitions);
    // Draft 7 passes over whatever stands beside a reference.
    if schema.get("$ref").is_some() {
        schema = json!({ "allOf": [schema] });
    }
    let (meaning, link) = without_links(key.meaning);
    schema["description"] = json!(meaning);
    if let Some(link) = link {
        let page = if link.starts_with('#') {
            "recipes.md"
        } else {
            ""
        };
        schema["x-manual"] = json!(format!("{page}{link}"));
    }
    if let Some(default) = key.default {
        schema["default"] = default.parse().expect("a default is written as JSON");
    }
    if let Some(words) = key.absent {
        schema["x-absent"] = json!(words);
    }
    schema
}

/// A layer's `kind` chooses the table that it must match.
fn layer(shared: &Value, kinds: &[Value], definitions: &mut Definitions) -> Json {
    let own_table = |value: &Value| value.tables().swap_remove(0);
    let (mut shared, kinds) = (own_table(shared).1, kinds.iter().map(own_table));
    let names = Value::Choice(kinds.clone().map(|(name, _)| name).collect());
    let kind = shared.iter_mut().find(|key| key.name == "kind");
    kind.expect("every layer has a kind").value = names;
    let choose = |(name, keys): (&str, Vec<Key>)| {
        json!({
            "if": { "properties": { "kind": { "const": name } }, "required": ["kind"] },
            "then": table(name, &[&shared[..], &keys].concat(), definitions),
        })
    };
    let choices: Json = kinds.map(choose).collect();
    let reference = table("layer", &shared, definitions);
    definitions["layer"]["additionalProperties"] = json!(true);
    definitions["layer"]["allOf"] = choices;
    reference
}

/// Markdown with each link replaced by its words, and where the first one leads.
fn without_links(mut markdown: &str) -> (String, Option<&str>) {
    let (mut plain, mut first) = (String::new(), None);
    while let Some((before, after)) = markdown.split_once("](")
        && let Some((before, words)) = before.rsplit_once('[')
        && let Some((link, rest)) = after.split_once(')')
    {
        plain.extend([before, words]);
        (first, markdown) = (first.or(Some(link)), rest);
    }
    (plain + markdown, first)
}
