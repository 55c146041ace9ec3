//! Guesses which of a pack's images lie behind which.

use super::survey::Survey;

/// The things that a layer is named for, from far to near. A plural counts too.
const THINGS: [&[&str]; 8] = [
    &["sky"],
    &["star", "sun", "moon", "planet", "nebula"],
    &["cloud"],
    &["mountain", "peak"],
    &["hill", "dune", "city", "building", "town", "sea", "lake"],
    &["tree", "forest", "wood", "pine", "house"],
    &["bush", "bushes", "grass", "plant"],
    &["ground", "floor", "road"],
];
/// The place among those of a name that has none of them.
const UNKNOWN_THING: usize = 4;

/// The words that say how far a layer is, from far to near.
const DISTANCES: [&[&str]; 5] = [
    &["far", "distant", "farthest"],
    &["back", "bg", "background", "behind"],
    &["mid", "middle", "midground"],
    &["near", "close"],
    &["front", "fore", "foreground", "fg"],
];
const UNKNOWN_DISTANCE: usize = 2;

/// Sorts images from far to near, and says what it went by. `fills` tells one that hides all that
/// lies behind it.
pub(super) fn sort(images: &mut [Survey], fills: impl Fn(&Survey) -> bool) -> &'static str {
    let ink = |image: &Survey| image.cover * f64::from(image.size[1]);
    images.sort_by_cached_key(|image| numbers(&image.name()));
    let cutouts = images.iter().filter(|image| !fills(image));
    let numbered: Vec<_> = cutouts.map(|image| numbers(&image.name())).collect();
    // Such names as `sky`, `hills_1`, `hills_2` and `trees_1` are not a series.
    let is_series = numbered.first().is_some_and(|first| !first.is_empty())
        && numbered.is_sorted_by(|a, b| a < b);
    let counted = images
        .iter()
        .filter(|image| !numbers(&image.name()).is_empty());
    if is_series && let [first, .., last] = Vec::from_iter(counted)[..] {
        // Artists count from either end. The far one is opaque, or else covers far more.
        if !fills(first)
            && (fills(last) || last.cuts[1] == first.cuts[1] && ink(last) > 1.5 * ink(first))
        {
            images.reverse();
        }
        images.sort_by_key(|image| !fills(image));
        return "the numbers in the names";
    }
    let all: Vec<_> = images.iter().map(|image| words(&image.name())).collect();
    let is_telling = |word: &String| !all.iter().all(|words| words.contains(word));
    let depth = |image: &Survey| {
        let words: Vec<_> = words(&image.name())
            .into_iter()
            .filter(is_telling)
            .collect();
        let thing = place(&THINGS, &words).unwrap_or(UNKNOWN_THING);
        let distance = place(&DISTANCES, &words).unwrap_or(UNKNOWN_DISTANCE);
        // What is in the heavens lies behind all else, however near it is called.
        let heavens = thing.min(3);
        (!fills(image), heavens, distance, thing)
    };
    images.sort_by(|a, b| depth(a).cmp(&depth(b)).then(ink(b).total_cmp(&ink(a))));
    "the names, and how much each image covers"
}

/// Whether a name says that its image is the farthest.
pub(super) fn is_called_sky(name: &str) -> bool {
    place(&[THINGS[0], DISTANCES[1]], &words(name)).is_some()
}

/// Whether a name says that its image shows the whole pack.
pub(super) fn is_called_preview(name: &str) -> bool {
    let previews = ["preview", "mockup", "screenshot", "thumbnail"];
    place(&[&previews], &words(name)).is_some()
}

/// The list that holds the last of `words` that any does, since `mountain-trees` are trees.
fn place(lists: &[&[&str]], words: &[String]) -> Option<usize> {
    words.iter().rev().find_map(|word| {
        let forms = [word, word.trim_end_matches('s')];
        let holds = |list: &&[&str]| forms.iter().any(|form| list.contains(form));
        lists.iter().position(holds)
    })
}

/// The words of `far-hills`, `far_hills2` or `FarHills`, in lower case.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<_> = name.chars().collect();
    let runs = letters.split(|letter| !letter.is_alphabetic());
    runs.flat_map(|run| run.chunk_by(|a, b| a.is_uppercase() || !b.is_uppercase()))
        .map(|word| String::from_iter(word).to_lowercase())
        .collect()
}

fn numbers(name: &str) -> Vec<u64> {
    let runs = name.split(|letter: char| !letter.is_ascii_digit());
    runs.filter_map(|digits| digits.parse().ok()).collect()
}
