//! `backdrop.tscn`: a `Parallax2D` with a `Sprite2D` for each sheet, under a node with a short script.
//!
//! The script and the shaders are inside the scene, and paths are relative, so the folder can lie
//! anywhere in a project.

use std::collections::BTreeMap;

use multiplane::{Blend, Filter, Slot};

use super::{SheetEntry, SheetList, pair};

/// How far an extended edge goes on, in pixels. Much further, and a GPU's floats would blur the sheet.
const EXTENSION: f64 = 131_072.0;
/// The least side of a sprite that repeats by its texture coordinates, and so needs few copies.
const TILED_SIDE: u32 = 2048;

pub(crate) fn godot(list: &SheetList<'_>) -> String {
    let view = list.size.map(f64::from);
    let mut parts = vec!["[gd_scene format=3]".to_owned()];
    for (id, entry) in list.entries.iter().enumerate() {
        let path = entry.file();
        parts.push(format!(
            r#"[ext_resource type="Texture2D" path="{path}" id="{id}"]"#
        ));
    }
    let script = include_str!("backdrop.gd").replace("%VIEW%", &pair(view));
    parts.push(resource(
        "GDScript",
        "script",
        format!("script/source = \"{script}\""),
    ));
    let blends = list.entries.iter().map(|entry| entry.style.blend);
    let materials: BTreeMap<_, _> = blends.map(|it| (material_id(it), material(it))).collect();
    parts.extend(materials.into_values().flatten());

    // A late priority lets the script see this frame's zoom.
    let root = "[node name=\"Backdrop\" type=\"Node2D\"]\nprocess_priority = 1000";
    parts.push(format!("{root}\nscript = SubResource(\"script\")"));
    for (id, entry) in list.entries.iter().enumerate() {
        parts.extend(nodes(id, entry, view));
    }
    parts.join("\n\n") + "\n"
}

fn nodes(id: usize, entry: &SheetEntry, view: [f64; 2]) -> Vec<String> {
    let (style, name) = (entry.style, &entry.name);
    // A texture that wraps would bleed its bottom row into its top one, unless it repeats in y too.
    let wraps = entry.repeats == [true; 2];
    let is_tiled = [wraps || entry.is_level, wraps];
    let size = [0, 1].map(|axis| match is_tiled[axis] {
        true => f64::from(TILED_SIDE.next_multiple_of(entry.size[axis])),
        false => f64::from(entry.size[axis]),
    });
    let repeat_size = [0, 1].map(|axis| if entry.repeats[axis] { size[axis] } else { 0.0 });
    // Godot measures parallax from the view's corner, and the pack from its centre.
    let offset =
        [0, 1].map(|axis| entry.position[axis] + view[axis] / 2.0 * (1.0 - style.parallax[axis]));
    let mut nodes = vec![format!(
        "[node name=\"{name}\" type=\"Parallax2D\" parent=\".\"]
z_index = {}
scroll_scale = Vector2({})
scroll_offset = Vector2({})
repeat_size = Vector2({})
autoscroll = Vector2({})
repeat_times = 2",
        z_index(style.slot),
        pair(style.parallax),
        pair(offset),
        pair(repeat_size),
        pair(style.drift),
    )];

    // Without this, Godot copies the screen only for the first shader that reads it.
    if formula(style.blend).is_some() {
        let node = format!("[node name=\"Behind\" type=\"BackBufferCopy\" parent=\"{name}\"]");
        nodes.push(format!("{node}\ncopy_mode = 2"));
    }
    // Beyond a texture that does not wrap, a region shows its edge.
    let [above, below] = entry
        .extends
        .map(|extends| if extends { EXTENSION } else { 0.0 });
    let corner = pair([0.0, -above]);
    let mut sprite = format!(
        "[node name=\"Sheet\" type=\"Sprite2D\" parent=\"{name}\"]
texture_filter = {}
texture_repeat = {}
texture = ExtResource(\"{id}\")
centered = false
offset = Vector2({corner})
region_enabled = true
region_rect = Rect2({corner}, {})",
        if style.filter == Filter::Nearest {
            1
        } else {
            2
        },
        if wraps { 2 } else { 1 },
        pair([size[0], above + size[1] + below]),
    );
    if style.blend != Blend::SourceOver {
        sprite += &format!("\nmaterial = SubResource(\"{}\")", material_id(style.blend));
    }
    nodes.push(sprite);
    nodes
}

/// The game's own nodes are at 0 unless it moves them, which is where sprites belong.
const fn z_index(slot: Slot) -> i32 {
    match slot {
        Slot::Back => -300,
        Slot::Mid => -200,
        Slot::Near => -100,
        Slot::Fg => 100,
    }
}

fn resource(kind: &str, id: &str, properties: String) -> String {
    format!("[sub_resource type=\"{kind}\" id=\"{id}\"]\n{properties}")
}

fn material_id(blend: Blend) -> String {
    blend.name().replace('-', "_")
}

fn material(blend: Blend) -> Vec<String> {
    let id = material_id(blend);
    match formula(blend) {
        Some(formula) => {
            let code = include_str!("blend.gdshader").replace("%BLEND%", formula);
            let shader = format!("{id}_shader");
            vec![
                resource("Shader", &shader, format!("code = \"{code}\"")),
                resource(
                    "ShaderMaterial",
                    &id,
                    format!("shader = SubResource(\"{shader}\")"),
                ),
            ]
        }
        None if blend == Blend::Lighter => {
            vec![resource(
                "CanvasItemMaterial",
                &id,
                "blend_mode = 1".to_owned(),
            )]
        }
        None => Vec::new(),
    }
}

/// The mix of a sheet's colour `s` with the colour `d` behind it, for a mode that needs a shader.
/// Godot's own multiply is no use, since it ignores alpha.
const fn formula(blend: Blend) -> Option<&'static str> {
    Some(match blend {
        Blend::Multiply => "s * d",
        Blend::Screen => "s + d - s * d",
        Blend::Overlay => "hard_light(s, d)",
        Blend::Darken => "min(s, d)",
        Blend::Lighten => "max(s, d)",
        Blend::ColorDodge => "min(d / max(1.0 - s, 1e-5), 1.0)",
        Blend::ColorBurn => "1.0 - min((1.0 - d) / max(s, 1e-5), 1.0)",
        Blend::HardLight => "hard_light(d, s)",
        Blend::SoftLight => "soft_light(d, s)",
        Blend::Difference => "abs(s - d)",
        Blend::Exclusion => "s + d - 2.0 * s * d",
        Blend::Hue => "with_luma_of(with_saturation_of(s, d), d)",
        Blend::Saturation => "with_luma_of(with_saturation_of(d, s), d)",
        Blend::Color => "with_luma_of(s, d)",
        Blend::Luminosity => "with_luma_of(d, s)",
        _ => return None,
    })
}
