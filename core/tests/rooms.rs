//! Holds the core's source to the layout in docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// From the bottom up. Each imports only from itself and from those before it.
const ROOMS: &str = "limits linked feature blend fingerprint digest error named color world image art canvas \
                     style view layer kinds scene plan emit query record builtin";

/// The code of each file, with no comments or tests. Built-in art is data, and is left out.
fn sources() -> BTreeMap<PathBuf, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut files, mut folders) = (BTreeMap::new(), vec![root.clone()]);
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|it| it.unwrap().path()) {
            if path.is_dir() {
                folders.extend((!path.ends_with("biomes")).then_some(path));
            } else if !path.ends_with("lib.rs") {
                let text = std::fs::read_to_string(&path).unwrap();
                let lines = text.lines().take_while(|line| *line != "mod tests {");
                let code = lines.filter(|line| !line.trim().starts_with("//"));
                let path = path.strip_prefix(&root).unwrap().to_owned();
                files.insert(path, code.collect::<Vec<_>>().join("\n"));
            }
        }
    }
    files
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// The files that define each type.
fn types(sources: &BTreeMap<PathBuf, String>) -> BTreeMap<&str, Vec<&Path>> {
    let mut types = BTreeMap::<_, Vec<_>>::new();
    for (path, code) in sources {
        for line in code.lines().filter(|line| !line.starts_with(' ')) {
            let mut rest = words(line).skip_while(|it| !["struct", "enum", "trait"].contains(it));
            if let Some(name) = rest.nth(1) {
                types.entry(name).or_default().push(path.as_path());
            }
        }
    }
    types
}

fn room(path: &Path) -> usize {
    let name = Path::new(path.iter().next().unwrap()).file_stem().unwrap();
    let found = ROOMS.split_whitespace().position(|room| room == name);
    found.unwrap_or_else(|| panic!("{path:?} is in no room"))
}

/// What follows each `crate::` and `super::`, up to the end of its path or list.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    let starts = code
        .match_indices("crate::")
        .chain(code.match_indices("super::"));
    starts.flat_map(|(at, _)| words(code[at + 7..].split([';', '(', '<', ')']).next().unwrap()))
}

#[test]
fn no_two_types_share_a_name() {
    let sources = sources();
    let mut types = types(&sources);
    assert!(types.len() > 100);
    types.retain(|_, files| files.len() > 1);
    assert!(types.is_empty(), "{types:#?}");
}

#[test]
fn imports_point_down_and_form_no_circle() {
    let sources = sources();
    let types = types(&sources);
    let mut edges = BTreeSet::new();
    for (from, code) in &sources {
        for name in imports(code) {
            let module = Path::new(name);
            if code.contains(&format!("crate::{name}::")) && ROOMS.split(' ').any(|it| it == name) {
                assert!(room(module) <= room(from), "{from:?} imports {name}");
            }
            for &to in types.get(name).into_iter().flatten() {
                assert!(room(to) <= room(from), "{from:?} imports {name}");
                // A module and its own parts may name each other.
                let is_parent = to.ends_with("mod.rs") && from.starts_with(to.parent().unwrap());
                edges.extend((to != from && !is_parent).then_some((from.as_path(), to)));
            }
        }
    }
    assert!(edges.len() > 300);
    // A file that imports nothing, or that nothing imports, is on no circle.
    loop {
        let (before, count) = (edges.clone(), edges.len());
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
        });
        if edges.len() == count {
            break;
        }
    }
    assert!(edges.is_empty(), "{edges:?}");
}
