//! Translates the GPU backend's WGSL into GLSL for WebGL2, as the `Shader`s of `src/webgl/driver.ts`.

use std::error::Error;
use std::path::Path;

use naga::ShaderStage;
use naga::back::glsl::{Options, PipelineOptions, Version, Writer, WriterFlags};
use naga::valid::{Capabilities, ValidationFlags, Validator};

// A dependency on its crate would build the core a second time.
#[path = "../../gpu/src/pipeline.rs"]
#[allow(dead_code, unreachable_pub, reason = "only the shaders are used")]
mod pipeline;
use pipeline::Shader;

const MATTES: &str = include_str!("src/renderer/webgl/mattes.wgsl");

/// WebGL puts a texture's first row at the bottom of clip space, and a canvas's at the top.
const FLIPPING_MAIN: &str = "uniform float flip;\nvoid main() { shade(); gl_Position.y *= flip; }";

fn main() -> Result<(), Box<dyn Error>> {
    let sources = Shader::ALL.map(Shader::wgsl).into_iter().chain([MATTES]);
    let shaders = sources.map(translate).collect::<Result<Vec<_>, _>>()?;
    let path = Path::new(&std::env::var("OUT_DIR")?).join("shaders.json");
    std::fs::write(path, format!("[{}]", shaders.join(",")))?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

fn translate(wgsl: &str) -> Result<String, Box<dyn Error>> {
    let module = naga::front::wgsl::parse_str(wgsl)?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module)?;
    let options = Options {
        version: Version::Embedded {
            version: 300,
            is_webgl: true,
        },
        writer_flags: WriterFlags::empty(),
        ..Options::default()
    };
    let mut units = Vec::new();
    let mut stage = |shader_stage, entry_point: &str| -> Result<String, Box<dyn Error>> {
        let (mut glsl, entry_point) = (String::new(), entry_point.to_owned());
        let entry = PipelineOptions {
            shader_stage,
            entry_point,
            multiview: None,
        };
        let policies = Default::default();
        let found = Writer::new(&mut glsl, &module, &info, &options, &entry, policies)?.write()?;
        for (name, mapping) in found.texture_mapping {
            let binding = module.global_variables[mapping.texture].binding;
            units.push(format!(
                "[{name:?},{}]",
                binding.ok_or("a texture is not bound")?.binding
            ));
        }
        Ok(glsl.lines().map(str::trim).collect::<Vec<_>>().join("\n"))
    };
    let vertex = stage(ShaderStage::Vertex, "vertex")?;
    let vertex = vertex.replace("void main()", "void shade()") + FLIPPING_MAIN;
    let fragment = stage(ShaderStage::Fragment, "fragment")?;
    units.sort();
    // In ASCII, Rust and JSON quote text alike.
    Ok(format!(
        r#"{{"vertex":{vertex:?},"fragment":{fragment:?},"units":[{}]}}"#,
        units.join(",")
    ))
}
