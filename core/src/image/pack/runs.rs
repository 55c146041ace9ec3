//! Cuts a row into runs. A run takes four bytes, and a small CPU as long as several texels, so a
//! short one is left inside its neighbour.

use alloc::vec::Vec;

use super::Indices;
use crate::image::Rgba;
use crate::image::line::Run;

const SHORTEST_CLEAR: usize = 6;
const SHORTEST_FLAT: usize = 10;
const SHORTEST_OPAQUE: usize = 16;

/// Appends a row as a line. With no `indices`, its texels are colours.
pub(super) fn write(row: &[Rgba], indices: &Indices, bytes: &mut Vec<u8>) {
    let index = |&texel: &Rgba| indices[&u32::from_le_bytes(texel)];
    let opacity = |texels: &[Rgba]| u16::from(texels.iter().all(is_opaque)) * Run::OPAQUE;
    let (mut runs, mut data) = (Vec::new(), Vec::new());
    let mut end = 0;
    while end < row.len() {
        let texels = &row[end..][..run_length(&row[end..])];
        end += texels.len();
        let is_flat = leading(texels, |&texel| texel == texels[0]) == texels.len();
        let (flags, stored) = match is_flat {
            true if texels[0][3] == 0 => (Run::CLEAR, &[][..]),
            true => (Run::FLAT, &texels[..1]),
            false => (0, texels),
        };
        let mut value = data.len() as u16;
        if indices.is_empty() {
            value /= 4;
            data.extend(stored.as_flattened());
        } else if is_flat {
            value = index(&texels[0]).into();
        } else {
            data.extend(stored.iter().map(index));
        }
        runs.extend(Run::encode(end, flags | opacity(texels), value));
    }
    bytes.extend(((runs.len() / 2) as u16 | opacity(row)).to_le_bytes());
    bytes.extend(runs.into_iter().flat_map(u16::to_le_bytes));
    bytes.extend(data);
}

/// How many of `texels` make the first run.
fn run_length(texels: &[Rgba]) -> usize {
    if starts_flat(texels) {
        return leading(texels, |&texel| texel == texels[0]);
    }
    let is_solid = starts_opaque(texels);
    let ends_at = |&at: &usize| match is_solid {
        _ if starts_flat(&texels[at..]) => true,
        true => !is_opaque(&texels[at]),
        false => starts_opaque(&texels[at..]),
    };
    (1..texels.len()).find(ends_at).unwrap_or(texels.len())
}

fn starts_flat(texels: &[Rgba]) -> bool {
    let start = match texels[0][3] {
        0 => texels.get(..SHORTEST_CLEAR).or(Some(texels)),
        _ => texels.get(..SHORTEST_FLAT),
    };
    start.is_some_and(|start| start.iter().all(|&texel| texel == texels[0]))
}

fn starts_opaque(texels: &[Rgba]) -> bool {
    let start = texels.get(..SHORTEST_OPAQUE);
    start.is_some_and(|start| start.iter().all(is_opaque))
}

fn leading(texels: &[Rgba], is_wanted: impl Fn(&Rgba) -> bool) -> usize {
    texels.iter().take_while(|texel| is_wanted(texel)).count()
}

fn is_opaque(texel: &Rgba) -> bool {
    texel[3] == 255
}
