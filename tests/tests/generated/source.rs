//! The Rust of a built-in biome, from its recipe.

use std::fmt::Write;

use multiplane::{Family, Segment, families};
use multiplane_reader::{Recipe, indent};

/// The module that defines the biome of `examples/recipes/{id}.toml`.
pub(crate) fn module(recipe: &Recipe) -> String {
    let id = recipe.biome().id();
    let (mut biome, mut outlines) = (recipe.rust().to_owned(), String::new());
    for (index, layer) in recipe.biome().layers().iter().enumerate() {
        let Some(family) = layer.artwork().map(|artwork| artwork.family()) else {
            continue;
        };
        // The reader writes families for baking, with a count where the shapes would be.
        let numbers = format!(
            "{:?}, {:?}, {:?}",
            family.id(),
            family.base_density(),
            family.size()
        );
        let baked = format!("Family::baked({numbers}, {})", family.shape_count());
        if families::ALL
            .iter()
            .any(|&known| std::ptr::eq(known, family))
        {
            biome = biome.replace(&baked, &format!("families::{}", family.id().to_uppercase()));
        } else if biome.contains(&baked) {
            biome = biome.replace(&baked, &format!("Family::new({numbers}, SHAPES_{index})"));
            write_shapes(&mut outlines, index, family);
        }
    }
    // A temporary that refers to a static, such as a built-in family, lasts only in a constant of its own.
    let (start, rest) = biome.split_once("&[").expect("the layers come first");
    let (layers, builders) = rest.split_once("\n])").expect("they end at the margin");
    let biome = format!("const LAYERS: &[&dyn Layer] = &[{layers}\n];\n{start}LAYERS){builders}");
    format!(
        "// @generated from examples/recipes/{id}.toml. After editing that, run\n\
         // UPDATE_GOLDEN=1 cargo test --workspace --test generated current\n\
         \n\
         use crate::*;\n\
         \n\
         pub(super) const BIOME: Biome<'static> = {{\n    {}\n}};\n{outlines}",
        indent(&biome),
    )
}

fn write_shapes(source: &mut String, index: usize, family: &Family<'_>) {
    let mut lines = Vec::new();
    for shape in family.shapes() {
        if let Some(paths) = shape.ink_paths() {
            let paths: String = paths
                .iter()
                .map(|path| format!("            &{path:?},\n"))
                .collect();
            lines.push(format!("        Shape::paths(&[\n{paths}        ]),\n"));
            continue;
        }
        let mut segments: Vec<Segment> = Vec::new();
        shape.trace(|segment| segments.push(segment));
        lines.push(format!("        Shape::path(&{segments:?}),\n"));
    }
    let (id, lines) = (family.id(), lines.concat());
    write!(
        source,
        "\n// {id:?}\nconst SHAPES_{index}: &[Shape<'static>] = {{\n    \
             use Segment::*;\n    &[\n{lines}    ]\n}};\n"
    )
    .expect("a string takes any text");
}
