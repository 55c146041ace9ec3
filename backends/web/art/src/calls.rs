//! The calls of `src/art/decode.ts` and `src/art/import.ts`, which declare their shapes.

use std::path::{Path, PathBuf};

use multiplane_reader::{Cause, Decode};
use multiplane_recipe::{Decoder, Import, ImportOptions, Survey, unzip};
use serde_json::{Value, json};

use crate::{give, progress};

pub(crate) fn run(mut files: Vec<Vec<u8>>, decoder: &mut Decoder) -> Result<Value, Cause> {
    let call: Value = serde_json::from_slice(&files.pop().unwrap_or_default())?;
    match call["name"].as_str() {
        Some("decode") => decode(&call, &files.concat(), decoder),
        Some("survey") => Ok(survey(&Survey::of(
            &decoder.picture(&files.concat(), call["side"].as_f64())?,
        ))),
        Some("unzip") => {
            let endings = paths(&call["endings"]);
            let is_wanted = |path: &Path| {
                let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
                endings.is_empty() || endings.contains(&ending.into())
            };
            Ok(give_files(unzip(files.concat(), is_wanted)?))
        }
        _ => import(&call, files),
    }
}

fn decode(call: &Value, file: &[u8], decoder: &mut Decoder) -> Result<Value, Cause> {
    let picture = match call["layer"].as_str() {
        Some(layer) => decoder.decode_layer(file, layer)?,
        None => decoder.picture(file, call["side"].as_f64())?,
    };
    give(picture.film());
    let [width, height] = picture.size();
    let durations = Some(picture.durations()).filter(|all| !all.is_empty());
    Ok(
        json!({ "width": width, "height": height, "durations": durations, "omission": picture.omission() }),
    )
}

fn survey(survey: &Survey) -> Value {
    json!({
        "width": survey.size[0],
        "height": survey.size[1],
        "cover": survey.edges.cover(),
        "cuts": survey.edges.cuts(),
        "pixelArt": survey.is_pixel_art(),
        "colored": survey.is_colored,
        "runsAcross": survey.runs_across(),
    })
}

fn import(call: &Value, files: Vec<Vec<u8>>) -> Result<Value, Cause> {
    let options = ImportOptions {
        keeps_order: call["keepOrder"] == true,
        filter: call["filter"].as_str().map(str::parse).transpose()?,
        scroll: match call["scroll"].as_str() {
            Some(axes @ ("x" | "y" | "both")) => Some([axes != "y", axes != "x"]),
            Some(_) => return Err("scroll must be x, y or both".into()),
            None => None,
        },
    };
    let files = paths(&call["paths"]).into_iter().zip(files).collect();
    let advance = &mut |done, all| progress(done, all);
    let import = Import::from_memory(files, &paths(&call["sources"]), options, advance)?;
    Ok(json!({
        "recipe": import.text,
        "paths": give_files(import.new_files),
        "layers": import.layers,
        "isScene": import.is_scene,
        "guesses": import.guesses,
        "warnings": import.warnings,
        "leftOut": import.left_out,
        "designHeight": import.height,
        "camera": import.camera,
    }))
}

fn paths(list: &Value) -> Vec<PathBuf> {
    let texts = list
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str);
    texts.map(PathBuf::from).collect()
}

/// Gives each file's bytes, and lists their paths.
fn give_files(files: Vec<(PathBuf, Vec<u8>)>) -> Value {
    let name = |(path, bytes): (PathBuf, Vec<u8>)| {
        give(&bytes);
        Value::from(path.to_string_lossy())
    };
    files.into_iter().map(name).collect()
}
