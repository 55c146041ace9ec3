//! What to say about a name that is not known.

/// Comparing two names takes the product of their lengths, and nobody mistypes one this long.
const LONGEST_NAME: usize = 64;
const MOST_LISTED: usize = 64;

/// The end of an error message: the nearest of `known`, or else all of them.
pub(crate) fn suggest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    if let Some(nearest) = nearest(name, &known) {
        return format!("did you mean `{nearest}`?");
    }
    match known.len() {
        0 => "there are none to choose from".to_owned(),
        1..=MOST_LISTED => format!("choose from {}", known.join(", ")),
        _ => format!("choose from {}, …", known[..MOST_LISTED].join(", ")),
    }
}

/// Words from other tools, with a key that the table must have, and what to use.
#[rustfmt::skip]
const OTHER_WORDS: &[(&[&str], &str, &str)] = &[
    (&["speed", "velocity", "scroll"], "drift", "`parallax` to move with the camera, or `drift` to move with time"),
    (&["color", "colour"], "tint", "`tint`"),
    (&["alpha", "transparency"], "opacity", "`opacity`"),
    (&["blend", "blend_mode"], "composite", "`composite`"),
    (&["z", "z_index", "order"], "depth", "`depth`"),
    (&["x", "y"], "offset", "`offset = [x, y]`"),
    (&["type"], "kind", "`kind`"),
    (&["name"], "id", "`id`"),
    (&["image", "src", "texture"], "file", "`file`"),
];

/// As [`suggest`], for a key. A word that means something is no typo: `speed` is not `seed`.
pub(crate) fn suggest_key(name: &str, keys: &[&str]) -> String {
    let mut others = OTHER_WORDS.iter();
    match others.find(|(words, key, _)| words.contains(&name) && keys.contains(key)) {
        Some((.., advice)) => format!("use {advice}"),
        None => suggest(name, keys.iter().copied()),
    }
}

pub(crate) fn nearest<'k>(name: &str, known: &[&'k str]) -> Option<&'k str> {
    let name = name.trim().to_ascii_lowercase();
    let comparable = |known: &&str| known.len().max(name.len()) <= LONGEST_NAME;
    let likeness = |known: &str| {
        let known = known.to_ascii_lowercase();
        let by_edits = strsim::normalized_damerau_levenshtein(&name, &known);
        // `blur` for `blur_px` is many edits, but as good as a typo.
        let shares_a_word =
            known.split('_').any(|word| word == name) || name.split('_').any(|word| word == known);
        by_edits + if shares_a_word { 0.5 } else { 0.0 }
    };
    (known.iter().copied().filter(comparable))
        .map(|known| (likeness(known), known))
        .filter(|&(likeness, _)| likeness >= 0.6)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, known)| known)
}
