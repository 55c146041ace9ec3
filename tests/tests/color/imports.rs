//! The fuzzer's check of `import`, on a map whose values are changed at random.

use multiplane_tests::fuzz;
use multiplane_tests::random::for_each_seed;

const MAP: &str = include_str!("../../../examples/viewer/tests/tiled/map.tmx");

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
        let mut pieces: Vec<_> = MAP[MAP.find("<map").unwrap()..].split('"').collect();
        for value in pieces.iter_mut().skip(1).step_by(2) {
            if dice.one_in(25) {
                *value = dice.pick(&values);
            }
        }
        fuzz::import(pieces.join("\"").as_bytes());
    });
}
