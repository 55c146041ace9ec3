//! docs/recipes.md lists every key of every kind with its true default.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use multiplane::{MaskQuality, View};

use crate::keys::{keys, kinds};
use crate::support::{PLAIN, backdrop, fixture, layer, load, stream};

fn page(name: &str) -> String {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    fs::read_to_string(docs.join(name))
        .unwrap()
        .replace('\r', "")
}

/// Each key that the page gives a kind, with its default if that is a value.
fn documented(kind: &str) -> Vec<(String, Option<String>)> {
    let page = page("recipes.md");
    let section = |heading: &str| {
        page.split("\n#")
            .find(|text| text.contains(heading))
            .unwrap()
    };
    let code = |cell: &str| Some(cell.trim().strip_prefix('`')?.strip_suffix('`')?.to_owned());
    let row = |line: &str| {
        let mut cells = line.strip_prefix('|')?.split('|');
        Some((code(cells.next()?)?, code(cells.next()?)))
    };
    let sections = ["# Every layer\n", &format!("# `{kind}`\n")].map(section);
    sections
        .iter()
        .flat_map(|text| text.lines())
        .filter_map(row)
        .collect()
}

#[test]
fn the_page_lists_each_kind_s_keys_and_no_others() {
    for kind in kinds() {
        let listed: BTreeSet<_> = documented(&kind).into_iter().map(|(key, _)| key).collect();
        assert_eq!(listed, keys(&kind), "{kind}");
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
                "stamp" => "family = 'shards'\ntile_size = 90\ndensity = 1",
                "landmark" => "family = 'shards'",
                "image" if !line.starts_with("frames") => "file = 'art.png'\nframes = [3, 1]",
                "image" => "file = 'art.png'",
                "stars" if !line.starts_with("twinkle =") => "twinkle = 1",
                _ => "",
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
        for (key, default) in documented(&kind) {
            let Some(default) = default else { continue };
            let [written, left_out] = drawn(&format!("{key} = {default}"));
            assert!(written == left_out, "{kind}: {key} = {default}");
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
