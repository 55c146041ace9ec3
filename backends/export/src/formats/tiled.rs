//! `backdrop.tmx`, a Tiled map of image layers.
//!
//! It sets no parallax origin, since versions of Tiled disagree on that. So a layer's offset is its
//! position, and the picture at camera 0, 0 is centred on the map's top left corner.

use multiplane::Blend;

use super::{SheetEntry, SheetList, number};
use crate::notes::{Note, Notes};

const TILE_SIDE: u32 = 16;

pub(crate) fn tiled(list: &SheetList<'_>, notes: &mut Notes) -> String {
    let [columns, rows] = list.size.map(|side| side.div_ceil(2 * TILE_SIDE));
    let layers = (1..)
        .zip(list.entries)
        .map(|(id, entry)| layer(id, entry, notes));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{columns}" height="{rows}" tilewidth="{TILE_SIDE}" tileheight="{TILE_SIDE}" infinite="0" nextlayerid="{next}" nextobjectid="1">
 <properties>
  <property name="design_height" type="int" value="{height}"/>
 </properties>
{layers}</map>
"#,
        next = list.entries.len() + 1,
        height = list.size[1],
        layers = layers.collect::<String>(),
    )
}

fn layer(id: usize, entry: &SheetEntry, notes: &mut Notes) -> String {
    let style = entry.style;
    let mut attributes = format!(r#"id="{id}" name="{}""#, escaped(&entry.id));
    for (name, [x, y]) in [("offset", entry.position), ("parallax", style.parallax)] {
        attributes += &format!(r#" {name}x="{}" {name}y="{}""#, number(x), number(y));
    }
    for (axis, _) in ["x", "y"].iter().zip(entry.repeats).filter(|it| it.1) {
        attributes += &format!(r#" repeat{axis}="1""#);
    }

    // What Tiled has no word for goes under a recipe's key, which `multiplane import` reads.
    let mut properties = vec![
        ("slot", "string", style.slot.to_string()),
        ("filter", "string", style.filter.to_string()),
    ];
    if entry.extends != [false; 2] {
        notes.add(Note::TiledExtend, &entry.id);
        properties.push(("extend", "string", entry.extend().join(",")));
    }
    if style.drift != [0.0; 2] {
        notes.add(Note::TiledDrift, &entry.id);
        let speeds = ["drift_x", "drift_y"].into_iter().zip(style.drift);
        properties.extend(speeds.map(|(name, speed)| (name, "float", number(speed).to_string())));
    }
    if style.blend != Blend::SourceOver {
        notes.add(Note::TiledBlend, &entry.id);
        match style.blend {
            Blend::Hue | Blend::Saturation | Blend::Color | Blend::Luminosity => {
                properties.push(("blend", "string", style.blend.to_string()));
            }
            Blend::Lighter => attributes += r#" mode="add""#,
            blend => attributes += &format!(r#" mode="{blend}""#),
        }
    }
    let property = |(name, kind, value): &(_, _, String)| {
        format!("   <property name=\"{name}\" type=\"{kind}\" value=\"{value}\"/>\n")
    };
    let (file, [width, height]) = (entry.file(), entry.size);
    format!(
        r#" <imagelayer {attributes}>
  <image source="{file}" width="{width}" height="{height}"/>
  <properties>
{}  </properties>
 </imagelayer>
"#,
        properties.iter().map(property).collect::<String>(),
    )
}

/// Text for an attribute. XML has no way at all to write most control characters.
fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' | '<' | '>' | '"' | '\t' | '\n' | '\r' => format!("&#{};", u32::from(letter)),
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.to_string(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}
