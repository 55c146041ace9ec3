//! What the names of a pack's files and folders say.

/// The things that a layer is named for, each list with its depth from 0 to 10. A plural counts too.
const THINGS: [(f64, &str); 10] = [
    (0.0, "sky skies skybox gradient space"),
    (1.0, "star starfield nebula galaxy aurora"),
    (1.5, "sun moon planet"),
    (3.0, "cloud bird"),
    (4.0, "mountain mount peak volcano glacier skyline mesa"),
    (
        5.0,
        "hill slope dune city building town sea ocean lake rock cliff castle ruin tower island",
    ),
    (
        6.0,
        "tree forest wood pine palm jungle house wall column trunk",
    ),
    (
        7.0,
        "bush bushes grass grasses plant fence flower vine liana lamp fog mist light",
    ),
    (
        8.0,
        "ground floor road highway street land terrain path sand platform",
    ),
    (9.5, "overlay rain particle fireflies firefly"),
];
/// Things before this depth are in the heavens.
const LAND: f64 = 3.5;

/// The words that say how far a layer is: how they move a thing's depth, and their depth alone.
const DISTANCES: [(f64, f64, &str); 5] = [
    (-0.9, 3.6, "far distant farthest furthest"),
    (-0.6, 3.9, "back bg background behind rear"),
    (0.0, 5.5, "mid mg middle midground medium"),
    (0.6, 7.0, "near close"),
    (2.5, 9.0, "front fore foreground fg"),
];

const PREVIEWS: &str = "preview mockup screenshot thumbnail thumb showcase";
/// These mean a preview only in the name of an opaque image.
const WHOLES: &str = "sample example demo full complete combined composite composed merged flat \
                      flattened orig origbig original all final";
const EXTRAS: &str = "coupon logo advert advertisement ad promo patreon thank licence license readme \
                      credit watermark banner store icon palette tileset spritesheet cover prop sprite atlas";
const LAYER_FOLDERS: &str = "layer layered parallax paralax separated separate split part";
const SCENE_FOLDERS: &str = "background bg backdrop png";
const OTHER_FOLDERS: &str = "sprite prop tile tileset character player enemy enemies icon ui gui \
                             object item decoration animation frame old";

/// The words of `far-hills`, `far_hills2` or `FarHills`, in lower case.
pub(super) fn words(name: &str) -> Vec<String> {
    let letters: Vec<_> = name.chars().collect();
    let runs = letters.split(|letter| !letter.is_alphabetic());
    runs.flat_map(|run| run.chunk_by(|a, b| a.is_uppercase() || !b.is_uppercase()))
        .map(|word| String::from_iter(word).to_lowercase())
        .collect()
}

/// The words of each name, less those that all of several begin or end with.
pub(super) fn telling_words(names: &[&str]) -> Vec<Vec<String>> {
    let mut all: Vec<_> = names.iter().map(|name| words(name)).collect();
    for _ in 0..2 {
        let is_shared = |all: &[Vec<String>]| all.iter().all(|it| it.last() == all[0].last());
        while all.len() > 1 && !all[0].is_empty() && is_shared(&all) {
            all.iter_mut().for_each(|words| _ = words.pop());
        }
        all.iter_mut().for_each(|words| words.reverse());
    }
    all
}

pub(in crate::import) fn numbers(name: &str) -> Vec<u64> {
    let runs = name.split(|letter: char| !letter.is_ascii_digit());
    runs.filter_map(|digits| digits.parse().ok()).collect()
}

/// What comes before the first number, which the names of one series share.
pub(super) fn series(name: &str) -> Option<Vec<String>> {
    Some(words(
        &name[..name.find(|letter: char| letter.is_ascii_digit())?],
    ))
}

fn is_in(list: &str, word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.split_whitespace()
        .any(|known| known == word || known == singular)
}

fn has(list: &str, words: &[String]) -> bool {
    words.iter().any(|word| is_in(list, word))
}

/// The last thing that is named counts, since `mountain-trees` are trees.
fn thing(words: &[String]) -> Option<f64> {
    let find = |word: &String| THINGS.iter().find(|(_, list)| is_in(list, word));
    words.iter().rev().find_map(find).map(|&(depth, _)| depth)
}

/// How near a layer is, from 0 to about 10, if its name says.
pub(super) fn depth(words: &[String]) -> Option<f64> {
    let find = |word: &String| DISTANCES.iter().find(|(.., list)| is_in(list, word));
    match (thing(words), words.iter().rev().find_map(find)) {
        (Some(depth), Some((shift, ..))) => Some(depth + shift),
        (None, Some(&(_, depth, _))) => Some(depth),
        (depth, None) => depth,
    }
}

pub(super) fn is_in_the_heavens(words: &[String]) -> bool {
    thing(words).is_some_and(|depth| depth < LAND)
}

pub(super) fn is_sky(words: &[String]) -> bool {
    has(THINGS[0].1, words)
}

pub(super) fn is_background(words: &[String]) -> bool {
    is_sky(words) || thing(words).is_none() && has(DISTANCES[1].2, words)
}

pub(super) fn is_preview(words: &[String]) -> bool {
    has(PREVIEWS, words)
}

pub(super) fn is_whole(words: &[String]) -> bool {
    has(WHOLES, words) && depth(words).is_none()
}

/// Whether it names an advert, or something else that comes with a pack.
pub(super) fn is_extra(words: &[String]) -> bool {
    has(EXTRAS, words) && depth(words).is_none()
}

/// Whether a name is that of scenery, and not of a level's own objects.
pub(in crate::import) fn is_scenery(name: &str) -> bool {
    let words = words(name);
    has(LAYER_FOLDERS, &words) && !has("layer", &words)
        || has("background bg backdrop foreground", &words)
        || is_in_the_heavens(&words)
}

/// How much likelier than another a folder of this name is to hold the layers.
pub(super) fn folder_odds(name: &str) -> f64 {
    match words(name) {
        words if has(LAYER_FOLDERS, &words) => 4.0,
        words if has(OTHER_FOLDERS, &words) || is_preview(&words) => 0.1,
        words if has(SCENE_FOLDERS, &words) => 2.0,
        _ => 1.0,
    }
}
