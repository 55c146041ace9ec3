//! The schema tells each key's true default and range, and docs/recipes.md shows the schema.
//! `UPDATE_GOLDEN=1` writes the page's tables of keys again.

use std::path::{Path, PathBuf};
use std::{env, fs};

use multiplane::{MaskQuality, View};
use multiplane_reader::schema::{self, Key, Value};

use crate::keys::{kinds, range};
use crate::support::{PLAIN, backdrop, fixture, layer, load, stream};

fn path(page: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../docs")
        .join(page)
}

fn page(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap().replace('\r', "")
}

/// The keys of every layer, and those of one kind.
fn keys_of(kind: &str) -> Vec<Key> {
    let tables = schema::recipe().tables().into_iter();
    let tables = tables.filter(|&(name, _)| name == "layer" || name == kind);
    tables.flat_map(|(_, keys)| keys).collect()
}

/// With commas between the thousands, or as a power of ten.
fn number(value: f64) -> String {
    match value {
        1e12 => "10¹²".to_owned(),
        1000.0.. => format!("{},{:03}", number((value / 1000.0).floor()), value % 1000.0),
        _ => value.to_string(),
    }
}

fn row(prefix: &str, key: &Key) -> String {
    let default = match (key.is_required, key.default) {
        (true, _) => "required".to_owned(),
        (_, Some(default)) => format!("`{default}`"),
        _ => key.absent.unwrap_or("none").to_owned(),
    };
    let range = match key.range {
        None => String::new(),
        Some([_, most]) if most == f64::from(u32::MAX) => "any 32 bits".to_owned(),
        Some([least, most]) if least == most => number(most),
        Some([least, most]) if least == -most => format!("±{}", number(most)),
        Some([least, f64::MAX]) => format!("{least} or more"),
        Some([least, most]) => format!("{least} to {}", number(most)),
    };
    let Key { name, meaning, .. } = key;
    format!("| `{prefix}{name}` | {default} | {range} | {meaning} |\n")
}

/// The table under each `<!-- keys: NAME -->` is written from the schema. `the rest` stands for
/// the tables that have no mark above it.
#[test]
fn the_page_s_tables_of_keys_are_current() {
    let (found, mut wanted) = (page("recipes.md"), String::new());
    let mut unwritten = schema::recipe().tables();
    let mut lines = found.lines().peekable();
    while let Some(line) = lines.next() {
        wanted.extend([line, "\n"]);
        let Some(mark) = line.strip_prefix("<!-- keys: ") else {
            continue;
        };
        while lines.next_if(|line| line.starts_with('|')).is_some() {}
        wanted += "| Key | Default | Range | Meaning |\n|---|---|---|---|\n";
        let mark = mark.trim_end_matches(" -->");
        for (name, keys) in unwritten.extract_if(.., |it| mark == it.0 || mark == "the rest") {
            let prefix = if mark == name {
                String::new()
            } else {
                format!("{name}.")
            };
            wanted.extend(keys.iter().map(|key| row(&prefix, key)));
        }
    }
    for kind in kinds() {
        assert!(
            found.contains(&format!("<!-- keys: {kind} -->")),
            "give `{kind}` a section"
        );
    }
    assert!(unwritten.is_empty());
    if found != wanted {
        let remedy = "UPDATE_GOLDEN=1 cargo test --workspace --test recipe";
        assert!(
            env::var_os("UPDATE_GOLDEN").is_some(),
            "docs/recipes.md is out of date: run {remedy}"
        );
        fs::write(path("recipes.md"), wanted).unwrap();
    }
}

/// The keys that a kind cannot do without.
fn required(kind: &str) -> &'static str {
    match kind {
        "stamp" => "family = 'shards'\ntile_size = 90\ndensity = 1",
        "landmark" => "family = 'shards'",
        "image" => "file = 'art.png'",
        _ => "",
    }
}

/// Ways to write `key`: each has one number far too large, and comes with that number's own key.
fn too_large(key: &Key) -> Vec<(String, Key)> {
    let written = |key: &Key, number: &str| match key.value {
        Value::Numbers(count) => format!("{} = [{}]", key.name, vec![number; count].join(", ")),
        Value::Text("tint") => format!("{} = '#000'", key.name),
        _ => format!("{} = {number}", key.name),
    };
    let Value::Table(_, inner) = key.value else {
        return Vec::from_iter(key.range.map(|_| (written(key, "1e300"), key.clone())));
    };
    let in_table = |(line, own): (String, Key)| {
        let others = inner().into_iter();
        let others = others.filter(|it| it.is_required && !line.starts_with(it.name));
        let valid = |key: &Key| if key.name == "radius" { "20" } else { "200" };
        let others: String = others.map(|it| written(&it, valid(&it)) + ", ").collect();
        (format!("{} = {{ {others}{line} }}", key.name), own)
    };
    inner().iter().flat_map(too_large).map(in_table).collect()
}

#[test]
fn each_range_is_the_one_that_is_checked() {
    // Other keys narrow these.
    const NARROWED: [&str; 7] = [
        "radius",
        "density",
        "size_scale",
        "blur_px",
        "variant",
        "gap",
        "frame_count",
    ];
    let art = fs::read(fixture("keys/sprite.png")).unwrap();
    for kind in kinds() {
        for (line, key) in keys_of(&kind).iter().flat_map(too_large) {
            let mut more = required(&kind).to_owned();
            if ["lean", "foot"].contains(&key.name) {
                more += &format!("\nstand_on = 'hill'\n{}", layer("hill", "ridge", ""));
            }
            // A key that is written already is replaced.
            let start = format!("{} = ", line.split(' ').next().unwrap());
            let text = layer("a", &kind, &format!("HERE\n{more}"));
            let kept: Vec<_> = text.lines().filter(|it| !it.starts_with(&start)).collect();
            let in_color = match kind != "image" && line.starts_with("haze") {
                true => PLAIN.replace(
                    "[\"M10 90 L50 0 L80 70 Z\"]",
                    "[{ file = 'art.png', ink = 'color' }]",
                ),
                false => PLAIN.to_owned(),
            };
            let text = in_color + &kept.join("\n").replace("HERE", &line);
            let error = load(&text, &[("art.png", &art)]).expect_err(&line);
            let checked = range(error.message()).unwrap_or_else(|| panic!("no range in: {error}"));
            let told = key.range.unwrap();
            let is_narrowed =
                NARROWED.contains(&key.name) && checked[0] == told[0] && checked[1] < told[1];
            assert!(
                checked == told || is_narrowed,
                "{kind}: {told:?} against {error}"
            );
        }
    }
}

#[test]
fn writing_a_default_changes_nothing() {
    let view = View::new(300, 300)
        .unwrap()
        .with_zoom(0.8)
        .unwrap()
        .with_time(1.0)
        .unwrap();
    let art = fs::read(fixture("keys/sprite.png")).unwrap();
    for kind in kinds() {
        let drawn = |line: &str| {
            let needed = match &*kind {
                "image" if !line.starts_with("frames") => "file = 'art.png'\nframes = [3, 1]",
                "stars" if !line.starts_with("twinkle =") => "twinkle = 1",
                _ => required(&kind),
            };
            [format!("{needed}\n{line}"), needed.to_owned()].map(|more| {
                let recipe = load(
                    PLAIN.to_owned() + &layer("a", &kind, &more),
                    &[("art.png", &art)],
                )
                .unwrap();
                stream(&backdrop(recipe.biome(), MaskQuality::new()), &view)
            })
        };
        for Key { name, default, .. } in keys_of(&kind) {
            let Some(default) = default else { continue };
            let [written, left_out] = drawn(&format!("{name} = {default}"));
            assert!(written == left_out, "{kind}: {name} = {default}");
        }
    }
}

#[test]
fn the_manual_s_recipes_load_with_no_warning() {
    let block = |name: &str, language: &str| {
        let page = page(name);
        let mut blocks = page
            .split("```")
            .filter_map(|text| text.strip_prefix(language));
        blocks.next().unwrap().to_owned()
    };
    let pine = block("authoring.md", "xml\n");
    for name in ["authoring.md", "images.md", "recipes.md"] {
        let recipe = load(block(name, "toml\n"), &[("pine.svg", pine.as_bytes())]);
        assert_eq!(recipe.unwrap().warnings(), []);
    }
}
