//! Every key that the reader knows is in `fixtures/keys.toml`, where it must show, must not leave a
//! stale buffer when it changes, must survive baking, and must tell its true range.

use std::collections::BTreeSet;
use std::fs;

use multiplane::{MaskQuality, Parallax, Tier, View};
use multiplane_recipe::{BakeOptions, Baked, Recipe};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;

use crate::support::{backdrop, draw, draw_on, fixture, golden, layer, load, stream};

mod baked {
    #![allow(unreachable_pub)]
    include!("../fixtures/keys.rs");
}

/// Keys that name a thing or a version, and so need not show.
const UNSEEN: [&str; 2] = ["format", "id"];

/// The names that a recipe is told to choose from.
fn choices(recipe: &str) -> BTreeSet<String> {
    let error = Recipe::parse(recipe).unwrap_err();
    let (_, names) = error.message().split_once("choose from ").unwrap();
    assert!(!names.ends_with('…'), "the list is cut short: {names}");
    names.split(", ").map(String::from).collect()
}

pub(crate) fn kinds() -> BTreeSet<String> {
    choices(&layer("a", "?", ""))
}

fn keys(kind: &str) -> BTreeSet<String> {
    choices(&layer("a", kind, "zzz = 1"))
}

fn text() -> String {
    fs::read_to_string(fixture("keys.toml")).unwrap()
}

/// Loads `text` beside the files of `fixtures/keys`, if it names any.
fn recipe(text: &str) -> Result<Recipe, multiplane_recipe::Error> {
    let files = fs::read_dir(fixture("keys")).into_iter().flatten();
    let files: Vec<_> = files
        .map(|file| file.unwrap().path())
        .map(|path| {
            let name = format!("keys/{}", path.file_name().unwrap().display());
            (name, fs::read(path).unwrap())
        })
        .collect();
    let files: Vec<_> = files
        .iter()
        .map(|(name, bytes)| (&**name, &**bytes))
        .collect();
    load(text, &files)
}

fn quality() -> MaskQuality {
    MaskQuality::new().with_largest_side(16).unwrap()
}

fn view() -> View {
    let view = View::new(240, 160).and_then(|view| view.with_camera(-90.0, 4.0));
    view.unwrap()
        .with_zoom(1.2)
        .unwrap()
        .with_time(2.5)
        .unwrap()
}

/// A frame by day on the high tier, then one by night on the low.
fn frames(mut backdrop: Parallax<'_>) -> [(String, Pixmap); 2] {
    [(Tier::High, "default"), (Tier::Low, "night")].map(|(tier, palette)| {
        backdrop.set_perf_tier(tier);
        backdrop.set_palette(palette).unwrap();
        (stream(&backdrop, &view()), draw(&backdrop, &view()))
    })
}

/// A line of the form `key = value`.
struct Entry<'t> {
    lines: &'t [&'t str],
    at: usize,
    key: &'t str,
    value: &'t str,
}

impl<'t> Entry<'t> {
    fn all(lines: &'t [&'t str]) -> impl Iterator<Item = Self> {
        lines.iter().enumerate().filter_map(move |(at, line)| {
            let (key, value) = line.split_once(" = ")?;
            let is_key = key.chars().all(|c| c.is_ascii_lowercase() || c == '_');
            is_key.then_some(Self {
                lines,
                at,
                key,
                value,
            })
        })
    }

    /// The whole recipe, with another line in this one's place.
    fn replaced(&self, line: &str) -> String {
        let (before, after) = (&self.lines[..self.at], &self.lines[self.at + 1..]);
        [before, &[line], after].concat().join("\n")
    }

    /// The whole recipe once for each number in the value, with that number changed.
    fn with_each_number(&self, change: impl Fn(f64) -> f64) -> Vec<String> {
        let is_gap = |letter| "[]{}, ".contains(letter);
        let words: Vec<_> = self.value.split_inclusive(is_gap).collect();
        let changed = |(at, word): (usize, &&str)| {
            let (number, gap) = word.split_at(word.trim_end_matches(is_gap).len());
            let number = change(number.parse().ok()?);
            let (before, after) = (words[..at].concat(), words[at + 1..].concat());
            Some(self.replaced(&format!("{} = {before}{number:?}{gap}{after}", self.key)))
        };
        words.iter().enumerate().filter_map(changed).collect()
    }
}

#[test]
fn the_fixture_uses_every_key() {
    let text = text();
    let uses = |text: &str, key: &str| {
        let forms = [
            format!("\n{key} = "),
            format!("[{key}]"),
            format!("[{key}."),
        ];
        forms.iter().any(|form| text.contains(form))
    };
    let tables = |mark: &str| -> String {
        let tables = text.split_inclusive("\n[[");
        tables.filter(|table| table.contains(mark)).collect()
    };
    for key in choices("zzz = 1") {
        assert!(uses(&text, &key), "add `{key}` to keys.toml");
    }
    for key in choices("[[family]]\nzzz = 1") {
        assert!(
            uses(&tables("family]]"), &key),
            "add `{key}` to a family in keys.toml"
        );
    }
    for kind in kinds() {
        let of_kind = tables(&format!("kind = \"{kind}\""));
        for key in keys(&kind) {
            let is_shared = || kinds().iter().all(|kind| keys(kind).contains(&key));
            let is_used = uses(&of_kind, &key) || is_shared() && uses(&tables("kind = "), &key);
            assert!(is_used, "add `{key}` to a `{kind}` layer in keys.toml");
        }
    }
}

#[test]
fn every_key_of_every_layer_has_an_effect() {
    let text = text();
    let lines: Vec<_> = text.lines().collect();
    let outcome = |recipe: &Recipe| {
        let frames = frames(backdrop(recipe.biome(), quality()));
        (
            frames,
            recipe.warnings().len(),
            recipe.biome().design_height(),
        )
    };
    let whole = recipe(&text).unwrap();
    let (expected, first) = (outcome(&whole), backdrop(whole.biome(), quality()));

    for entry in Entry::all(&lines).filter(|entry| !UNSEEN.contains(&entry.key)) {
        let mut edits = vec![entry.replaced("")];
        edits.extend(entry.with_each_number(|number| {
            if number.fract() == 0.0 {
                number - 1.0
            } else {
                number / 2.0
            }
        }));
        let line = format!("keys.toml:{}: {}", entry.at + 1, lines[entry.at]);
        let mut shows = None;
        for edited in edits.iter().filter_map(|text| recipe(text).ok()) {
            let actual = outcome(&edited);
            shows = Some(shows == Some(true) || actual != expected);

            let mut renderer = SkiaRenderer::new();
            let [_, kept] = [&first, &backdrop(edited.biome(), quality())]
                .map(|backdrop| draw_on(&mut renderer, backdrop, &view()));
            assert!(
                kept == actual.0[0].1,
                "{line} is missing from a fingerprint"
            );
        }
        assert_ne!(shows, Some(false), "{line} has no effect");
    }
}

#[test]
fn every_key_is_baked() {
    let recipe = Recipe::load(fixture("keys.toml")).unwrap();
    let options = BakeOptions::new().with_quality(quality());
    let source = Baked::new(&recipe, options).unwrap().to_string();
    assert!(
        source == golden("keys.rs", &source),
        "keys.rs is out of date"
    );

    assert_eq!(baked::BIOME.design_height(), Some(160.0));
    let mut baked = Parallax::with_storage(&mut []);
    baked.register(&baked::BIOME).unwrap();
    baked.set_biome("every_key").unwrap();
    assert!(frames(baked) == frames(backdrop(recipe.biome(), quality())));
}

/// The two ends of the range that an error gives.
pub(crate) fn range(message: &str) -> Option<[f64; 2]> {
    let message = message
        .split(';')
        .find(|part| part.contains("limits are"))
        .unwrap_or(message);
    let message = message.replace(',', "");
    let (start, most) = message.rsplit_once(" to ")?;
    Some([start.rsplit(' ').next()?.parse().ok()?, most.parse().ok()?])
}

#[test]
fn a_number_out_of_range_is_told_its_key_s_true_range() {
    let text = text();
    let lines: Vec<_> = text.lines().collect();
    for entry in Entry::all(&lines).filter(|entry| !UNSEEN.contains(&entry.key)) {
        let refusals = |number| {
            let edits = entry.with_each_number(|_| number).into_iter();
            edits.map(|text| recipe(&text).err()).collect::<Vec<_>>()
        };
        let (too_low, too_high) = (refusals(-1e300), refusals(1e300));
        for (nth, errors) in too_low.into_iter().zip(too_high).enumerate() {
            let [low, high] = <[_; 2]>::from(errors).map(|error| {
                let error = error.expect(entry.key);
                assert_eq!(error.line(), Some(entry.at + 1), "{error}");
                range(error.message()).unwrap_or_else(|| panic!("no range in: {error}"))
            });
            assert_eq!(low, high, "{}", entry.key);
            // An end may break some other rule, but is never out of the key's own range.
            for error in low
                .into_iter()
                .filter_map(|end| refusals(end).swap_remove(nth))
            {
                let message = error.message();
                let is_own = [" is ", " (", "` must be a whole"]
                    .iter()
                    .any(|verb| message.contains(&format!("{}{verb}", entry.key)));
                assert!(!is_own || range(message).is_none(), "{error}");
            }
        }
    }
}

#[test]
fn a_count_that_is_negative_or_not_whole_is_told_its_range() {
    for (kind, more, advice) in [
        (
            "fbm",
            "octaves = -3",
            "`octaves` must be a whole number from 1 to 10",
        ),
        (
            "ridge",
            "octaves = 2.5",
            "`octaves` must be a whole number from 1 to 10",
        ),
        (
            "ridge",
            "octaves = 11",
            "octaves is 11, but the limits are 1 to 10",
        ),
    ] {
        let error = Recipe::parse(&layer("a", kind, more)).unwrap_err();
        assert!(error.message().ends_with(advice), "{error}");
        assert_eq!(error.key(), Some("octaves"));
    }
}
