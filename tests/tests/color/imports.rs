//! The fuzzer's check of `import`, on files that are changed at random.

use multiplane_tests::fuzz;
use multiplane_tests::random::for_each_seed;

const MAPS: [&str; 2] = [
    include_str!("../../../examples/viewer/tests/tiled/map.tmx"),
    include_str!("../../../examples/viewer/tests/tiled/objects.tmx"),
];

#[test]
fn any_values_in_a_map_give_a_recipe_or_an_error_about_the_map() {
    let values = [
        "",
        "0",
        "1",
        "-1",
        "0.5",
        "99",
        "1e-300",
        "1e11",
        "1e308",
        "NaN",
        "#00000000",
        "'''",
        "a&#10;&quot;\\",
        "bricks.png",
        ".",
    ];
    for_each_seed(200, |mut dice, _| {
        let map = dice.pick(&MAPS);
        let mut pieces: Vec<_> = map[map.find("<map").unwrap()..].split('"').collect();
        for value in pieces.iter_mut().skip(1).step_by(2) {
            if dice.one_in(25) {
                *value = dice.pick(&values);
            }
        }
        fuzz::import(pieces.join("\"").as_bytes());
    });
}

#[test]
fn any_damage_to_a_file_gives_a_recipe_or_an_error() {
    let files: [&[u8]; 6] = [
        include_bytes!("../../../core/recipe/tests/fixtures/keys/scene.aseprite"),
        include_bytes!("../../../core/recipe/tests/fixtures/art/scene.psd"),
        include_bytes!("../../../examples/viewer/tests/import/zips/windows-japanese.zip"),
        br#"{"meta":{"image":"bricks.png"},"frames":[{"filename":"a 0","duration":50,
        "frame":{"x":0,"y":0,"w":4,"h":3},"spriteSourceSize":{"x":1,"y":2},"sourceSize":{"w":9,"h":8}},
        {"filename":"a 1","duration":50,"frame":{"x":4,"y":0,"w":4,"h":3},"spriteSourceSize":{"x":1,"y":2}},
        {"filename":"b","rotated":true,"frame":{"x":0,"y":3,"w":5,"h":6}}]}"#,
        br#"{"type":"map","layers":[{"type":"imagelayer","image":"bricks.png","offsetx":12,"opacity":0.5,
        "properties":{"ratio":"0.3,0.1","z":2,"drift_x":40}}]}"#,
        b"sky|layers/far-hills|layers/1|layers/2 near|preview|a@2x|a",
    ];
    for_each_seed(300, |mut dice, _| {
        let mut file = dice.pick(&files).to_vec();
        for _ in 0..dice.int(1..=4) {
            let at = dice.int(0..=file.len() as u32 - 1) as usize;
            file[at] = match file[at] {
                b'0'..=b'9' => dice.int(48..=57) as u8,
                _ => dice.int(0..=255) as u8,
            };
        }
        fuzz::import(&file);
    });
}
