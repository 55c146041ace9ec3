//! `README.txt`: the speeds, and what to do in each engine.

use super::{SheetEntry, SheetList, pair, printable};

pub(crate) fn readme(list: &SheetList<'_>, notes: &[String]) -> String {
    let heading = [
        "Sheet", "Slot", "Parallax", "Drift", "Repeat", "Blend", "Holds",
    ];
    let mut rows = vec![heading.map(str::to_owned)];
    rows.extend(list.entries.iter().map(row));
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let line = |row: &[String; 7]| {
        let cells = row.iter().enumerate();
        let cells = cells.map(|(at, cell)| format!("  {cell:0$}", widest(at).unwrap_or(0)));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    let table: String = rows.iter().map(line).collect();

    let (id, height) = (printable(list.id), list.size[1]);
    let mut text = format!(
        "{id}: a parallax backdrop for a view {height} pixels high, exported by multiplane\n\n\
         The sheets, from far to near\n{table}\n{}",
        include_str!("readme.txt"),
    );
    if !notes.is_empty() {
        text += &format!("\nWhat is lost\n  {}\n", notes.join("\n  "));
    }
    text
}

fn row(entry: &SheetEntry) -> [String; 7] {
    [
        entry.file(),
        entry.style.slot.to_string(),
        pair(entry.style.parallax),
        pair(entry.style.drift),
        entry.repeat().to_string(),
        entry.style.blend.to_string(),
        printable(&entry.layers.join(", ")),
    ]
}
