//! `import`, from a Tiled map.

use std::fs;
use std::io::Cursor;

use crate::import::values;
use crate::packs::{case, import};
use crate::support::Folder;

const MAP: &str = include_str!("../tiled/map.tmx");
/// The first 160 x 96 pixels that Tiled 1.8.2 gives for `tmxrasterizer --no-smoothing map.tmx`.
const TMXRASTERIZER: &[u8] = include_bytes!("../tiled/tmxrasterizer.png");
const SIGN: &str = "<image source='bricks.png'/>";

/// A folder with `map.tmx` and its art.
fn folder(map: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    let files: [(_, &[u8]); 3] = [
        ("map.tmx", map.as_ref()),
        ("bricks.png", include_bytes!("../tiled/bricks.png")),
        ("low hills.png", include_bytes!("../tiled/low hills.png")),
    ];
    for (name, bytes) in files {
        fs::write(folder.path(name), bytes).unwrap();
    }
    folder
}

fn recipe(map: impl AsRef<[u8]>) -> String {
    folder(map).run("import map.tmx --out -")
}

#[test]
fn at_its_origin_a_map_is_what_tmxrasterizer_draws() {
    let folder = folder(MAP);
    let said = folder.said("import map.tmx");
    assert!(said.contains("multiplane view map.toml --camera 80,48"));
    let ours = folder
        .render("map.toml --size 160x96 --camera 80,48")
        .concat();
    assert_near(&ours, TMXRASTERIZER);
}

#[track_caller]
fn assert_near(ours: &[[u8; 4]], file: &[u8]) {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut theirs = vec![0; 160 * 96 * 4];
    reader.next_frame(&mut theirs).unwrap();
    let errors = ours
        .as_flattened()
        .iter()
        .zip(theirs)
        .map(|(a, b)| a.abs_diff(b));
    assert!(errors.max() <= Some(1));
}

#[test]
fn away_from_its_origin_a_layer_lags_by_its_parallax_times_its_groups() {
    let folder = folder(format!(
        "<map parallaxoriginx='40' parallaxoriginy='-20'>
           <group offsetx='10' offsety='4' parallaxx='0.5' parallaxy='3'>
             <imagelayer offsetx='5' offsety='-30' parallaxx='0.5' parallaxy='0.5'>{SIGN}</imagelayer>
           </group>
         </map>"
    ));
    folder.run("import map.tmx");
    for [x, y] in [[40, -20], [0, 0], [200, -60], [-120, 8]] {
        // Tiled's manual: a layer is moved by one less its factor, times the distance from the
        // origin to the centre of the view.
        let in_map = [15 + (x - 40) * 3 / 4, -26 - (y + 20) / 2];
        let frame = folder.render(&format!("map.toml --size 200x200 --camera {x},{y}"));
        let first = frame[0].iter().position(|pixel| pixel[3] > 0).unwrap() as i32;
        let expected = [in_map[0] - x + 100, in_map[1] - y + 100];
        assert_eq!([first % 200, first / 200], expected, "{x},{y}");
    }
}

#[test]
fn what_a_recipe_cannot_hold_is_named() {
    let extra = "<imagelayer name='empty'/><imagelayer name='odd'><image source='bricks.png'/>
        <properties><property name='wobble' value='3'/><property name='speed' value='80'/></properties>
        </imagelayer><group name='all'><properties><property name='loop' value='x'/></properties>
        </group></map>";
    let said = folder(MAP.replace("</map>", extra)).said("import map.tmx");
    for line in [
        "`sketch`: it is hidden",
        "`terrain`: it is a tile layer",
        "`players`: it is an object layer",
        "`empty`: it names no image file",
        "the property `wobble` of `odd`",
        "the property `speed` of `odd`",
        "the property `loop` of `all`",
    ] {
        assert!(said.contains(&format!("left out {line}")), "{said}");
    }
}

#[test]
fn layers_keep_their_names_and_their_side_of_the_tiles_and_objects() {
    let recipe = recipe(MAP);
    let values = |key| Vec::from_iter(recipe.lines().filter_map(|line| line.strip_prefix(key)));
    let ids = r#""wall" 'the "far" hills' "hills" "hills_2" "sign""#;
    assert_eq!(values("id = ").join(" "), ids);
    assert_eq!(
        values("slot = ").join(" "),
        r#""back" "back" "back" "near" "fg""#
    );
}

#[test]
fn the_background_a_blend_mode_and_an_old_position_carry_over() {
    let layer = format!("<imagelayer x='2' y='4' mode='add'>{SIGN}</imagelayer>");
    let recipe = recipe(format!("<map backgroundcolor='#80102030'>{layer}</map>"));
    for line in [
        "sky = \"#10203080\"",
        "position = [10, 10]",
        "composite = \"lighter\"",
    ] {
        assert!(recipe.contains(line), "{recipe}");
    }
}

#[test]
fn a_map_gives_one_recipe_however_it_was_saved() {
    let doctype = "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map ";
    for saved in [
        format!("\u{feff}{MAP}"),
        MAP.replace('\n', "\r\n"),
        MAP.replace("<map ", doctype),
        MAP.replace("\"bricks", "\".\\bricks"),
        MAP.replace("#ffc0e0", "#FFFFC0E0"),
    ] {
        assert_eq!(recipe(saved), recipe(MAP));
    }
}

#[test]
fn a_bad_map_is_refused_with_its_cause_and_nothing_is_written() {
    let map = |inner: String| format!("<map>{inner}</map>");
    let image = format!("<imagelayer>{SIGN}</imagelayer>");
    let attributes: String = (0..200).map(|nth| format!(" a{nth}=''")).collect();
    for (text, cause) in [
        (MAP[..500].to_owned(), "it is not valid XML"),
        ("{\"type\": ".to_owned(), "it is not valid JSON"),
        ("<tileset/>".to_owned(), "not a Tiled map"),
        ("<map><layer/></map>".to_owned(), "no image layer"),
        (
            MAP.replace("0.75", "0,75"),
            "on line 11, `opacity` must be a number",
        ),
        (
            MAP.replace("#80c0ff", "blue"),
            "`tintcolor` must be #RRGGBB",
        ),
        (MAP.replace("1.5", "500"), "layer `hills`: parallax"),
        (
            MAP.replace(" visible=\"0\"", ""),
            "layer `sketch`: cannot use `lost.png`",
        ),
        (
            map(image.repeat(65)),
            "65 image layers, but the limit is 64",
        ),
        (map("<layer/>".repeat(5000)), "limit of 4096 layers"),
        (
            map("<group>".repeat(99) + &"</group>".repeat(99)),
            "limit of 64 levels",
        ),
        (format!("<map{attributes}/>"), "limit of 128"),
        (
            "<!DOCTYPE map [<!ENTITY a 'b'>]><map/>".to_owned(),
            "entities",
        ),
        (map(" ".repeat(16 << 20)), "limit of 16 MiB"),
    ] {
        let folder = folder(text);
        folder.assert_fails("import map.tmx", 1, cause);
        assert!(!folder.path("map.toml").exists());
    }
    folder(MAP).assert_fails("import map.tmx bricks.png", 1, "by itself");
}

#[test]
fn maps_as_games_keep_them_give_their_images_and_speeds() {
    for (name, map, line, word) in [
        ("json", "m.tmj", "parallax = [0.3, 1]", "wrote"),
        ("image-objects", "m.tmx", "position = [48, 27]", "wrote"),
        (
            "parallax-in-properties",
            "m.tmx",
            "parallax = [0.3, 0.3]",
            "custom properties",
        ),
        ("colour-key", "k.tmx", "transparent = \"#ff00ff\"", "wrote"),
        (
            "embedded",
            "embedded.tmx",
            "file = \"r/drawn/1-a.png\"",
            "1 of its files",
        ),
        (
            "far-down",
            "m.tmx",
            "position = [48, 927]",
            "--camera 0,927",
        ),
        (
            "origin",
            "origin-1.12.tmx",
            "position = [160, 96]",
            "warning: the parallax origin",
        ),
    ] {
        let folder = case(&format!("tiled-{name}"));
        let (said, recipe) = import(&folder, map);
        assert!(
            recipe.contains(line) && said.contains(word),
            "{name}: {said}{recipe}"
        );
        folder.run("check r.toml");
    }
}

#[test]
fn custom_properties_give_the_speed_the_repeat_and_the_order() {
    let layer = |name: &str, properties: &[(&str, &str)]| {
        let property =
            |(name, value): &(&str, &str)| format!("<property name='{name}' value='{value}'/>");
        let properties = String::from_iter(properties.iter().map(property));
        format!(
            "<imagelayer name='{name}'>{SIGN}<properties>{properties}</properties></imagelayer>"
        )
    };
    let layers = [
        layer(
            "c",
            &[
                ("factor_x", "0.5"),
                ("factor_y", "0"),
                ("repeat", "repeat-y"),
                ("z", "9"),
            ],
        ),
        layer(
            "b",
            &[("ratio", r#"json:{"x":0.2,"y":0.1}"#), ("repeat", "repeat")],
        ),
        layer("a", &[("xScrollFactor", "0.1"), ("z", "-1")]),
        layer("d", &[("ratio", "0.2"), ("z", "10")]).replace("name='d'", "name='d' parallaxx='2'"),
    ];
    let recipe = recipe(format!("<map>{}</map>", layers.concat()));
    assert_eq!(values(&recipe, "id"), ["a", "b", "c", "d"]);
    assert_eq!(
        values(&recipe, "parallax"),
        ["[0.1, 1]", "[0.2, 0.1]", "[0.5, 0]", "[2, 1]"]
    );
    assert_eq!(values(&recipe, "repeat"), ["none", "both", "y", "none"]);
}

#[test]
fn image_objects_are_what_tmxrasterizer_draws() {
    let folder = folder(include_str!("../tiled/objects.tmx"));
    folder.run("import map.tmx");
    // The first layer has parallax, which `tmxrasterizer` ignores, so the view is at the origin.
    let ours = folder
        .render("map.toml --size 160x96 --camera 80,48")
        .concat();
    assert_near(&ours, include_bytes!("../tiled/objects.png"));
}
