//! Aseprite and Photoshop files, as art and as the source of an import.

use std::io::Write;

use ag_psd::psd::{self, BlendMode, LayerMaskData, PixelData, Psd, WriteOptions};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use multiplane_recipe::{Import, ImportOptions, Recipe};

use crate::formats::{BLUE, CLEAR, GREEN, RED, image, shown};
use crate::support::{assert_refused, doubts};

/// A layer of a page that is four pixels wide and one high.
fn paint(name: &str, left: usize, pixels: &[[u8; 4]]) -> psd::Layer {
    let mut layer = psd::Layer {
        left: Some(left as f64),
        top: Some(0.0),
        image_data: Some(strip(pixels)),
        ..Default::default()
    };
    layer.additional_info.name = Some(name.into());
    layer
}

fn strip(pixels: &[[u8; 4]]) -> PixelData {
    PixelData {
        width: pixels.len() as u32,
        height: 1,
        data: pixels.concat(),
    }
}

fn photoshop() -> Vec<u8> {
    let mut masked = paint("tree", 0, &[GREEN; 4]);
    masked.additional_info.mask = Some(LayerMaskData {
        left: Some(1.0),
        top: Some(0.0),
        default_color: Some(0.0),
        image_data: Some(strip(&[[255; 4]; 2])),
        ..Default::default()
    });
    let shade = psd::Layer {
        clipping: Some(true),
        ..paint("shade", 2, &[RED; 2])
    };
    let wood = psd::Layer {
        children: Some(vec![masked, shade]),
        image_data: None,
        ..paint("wood", 0, &[])
    };
    let sketch = psd::Layer {
        hidden: Some(true),
        ..paint("sketch", 0, &[RED; 4])
    };
    let glow = psd::Layer {
        blend_mode: Some(BlendMode::Screen),
        opacity: Some(0.2),
        ..paint("tree", 3, &[RED; 2])
    };
    let file = Psd {
        width: 4.0,
        height: 1.0,
        children: Some(vec![paint("sky", 0, &[BLUE; 4]), wood, sketch, glow]),
        ..Default::default()
    };
    ag_psd::write_psd(&file, &WriteOptions::default())
}

type Cel<'a> = (u16, u16, &'a [[u8; 4]]);

/// A file of four pixels by one, as Aseprite's own description of its format has it. Each layer has
/// its name, flags, kind and depth, and each cel its layer, x and pixels.
fn aseprite(layers: &[(&str, [u16; 3])], frames: &[(u16, &[Cel<'_>])]) -> Vec<u8> {
    let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let sized = |body: Vec<u8>| [&(body.len() as u32 + 4).to_le_bytes()[..], &body].concat();
    let layer = |&(name, [flags, kind, depth]): &(&str, [u16; 3])| {
        let head = words(&[
            0x2004,
            flags,
            kind,
            depth,
            0,
            0,
            0,
            255,
            0,
            name.len() as u16,
        ]);
        sized([&head, name.as_bytes()].concat())
    };
    let cel = |&(layer, x, pixels): &(u16, u16, &[[u8; 4]])| {
        let kind_and_size = words(&[2, 0, 0, 0])
            .into_iter()
            .chain([0])
            .chain(words(&[pixels.len().min(4) as u16, 1]));
        let head = words(&[0x2005, layer, x, 0])
            .into_iter()
            .chain([255])
            .chain(kind_and_size);
        let mut packed = ZlibEncoder::new(Vec::from_iter(head), Compression::default());
        packed.write_all(pixels.as_flattened()).unwrap();
        sized(packed.finish().unwrap())
    };
    let mut file = words(&[
        0xa5e0,
        frames.len() as u16,
        4,
        1,
        32,
        1,
        0,
        100,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0x0101,
    ]);
    file.resize(124, 0);
    for (nth, &(duration, cels)) in frames.iter().enumerate() {
        let chunks = Vec::from_iter(
            layers
                .iter()
                .filter(|_| nth == 0)
                .map(layer)
                .chain(cels.iter().map(cel)),
        );
        let count = chunks.len() as u16;
        file.extend(sized(
            [
                words(&[0xf1fa, count, duration, 0, count, 0]),
                chunks.concat(),
            ]
            .concat(),
        ));
    }
    sized(file)
}

fn sprite() -> Vec<u8> {
    let layers = [
        ("sky", [1, 0, 0]),
        ("air", [1, 1, 0]),
        ("bird", [1, 0, 1]),
        ("trace", [65, 0, 0]),
    ];
    let first = [(0, 0, &[BLUE; 4][..]), (2, 1, &[RED]), (3, 0, &[GREEN; 4])];
    aseprite(
        &layers,
        &[(300, &first), (100, &[first[0], (2, 2, &[RED])])],
    )
}

#[test]
fn a_photoshop_layer_lies_at_its_place_with_its_mask_and_what_is_clipped_to_it() {
    let wood = [CLEAR, GREEN, RED, CLEAR];
    for (keys, expected) in [
        ("", [BLUE, GREEN, RED, [51, 0, 255, 255]]),
        ("layer = 'wood'", wood),
        ("layer = 'tree'", wood),
        ("layer = 'wood/tree'", wood),
        ("layer = 'sketch'", [RED; 4]),
        ("layer = 'tree #2'", [CLEAR, CLEAR, CLEAR, [51, 0, 0, 51]]),
    ] {
        assert_eq!(
            shown(&image(&photoshop(), keys).unwrap(), 0.0),
            expected,
            "{keys}"
        );
    }
    let cause =
        "it has no layer `Sky`, but has `sky`, `wood`, `tree`, `shade`, `sketch`, `tree #2`";
    assert_refused(image(&photoshop(), "layer = 'Sky'"), cause);
}

#[test]
fn what_a_photoshop_layer_has_that_is_not_drawn_is_named() {
    let mut file = ag_psd::read_psd(&photoshop(), &Default::default()).unwrap();
    file.children.as_mut().unwrap()[0].blend_mode = Some(BlendMode::PinLight);
    let recipe = image(
        &ag_psd::write_psd(&file, &Default::default()),
        "layer = 'sky'",
    )
    .unwrap();
    assert!(doubts(&recipe)[0].contains("its layer `sky` has a blend mode"));
}

#[test]
fn an_aseprite_file_plays_whole_or_by_layer() {
    let at = |keys, time| shown(&image(&sprite(), keys).unwrap(), time);
    assert_eq!(at("", 0.29), [BLUE, RED, BLUE, BLUE]);
    assert_eq!(at("", 0.3), [BLUE, BLUE, RED, BLUE]);
    assert_eq!(at("layer = 'air'", 0.4), [CLEAR, RED, CLEAR, CLEAR]);
    assert_eq!(at("layer = 'sky'", 0.3), [BLUE; 4]);
}

#[test]
fn an_import_points_into_the_file_and_draws_what_the_editor_shows() {
    for (name, file, layers, hidden) in [
        (
            "scene.psd",
            photoshop(),
            &["sky", "wood", "tree #2"][..],
            "sketch",
        ),
        ("scene.aseprite", sprite(), &["sky", "bird"], "trace"),
    ] {
        let (files, options) = (vec![(name.into(), file.clone())], ImportOptions::default());
        let import = Import::from_memory(files, &[name.into()], options, &mut |_, _| {}).unwrap();
        let named = import
            .text
            .lines()
            .filter_map(|line| line.strip_prefix("layer = "));
        assert_eq!(
            Vec::from_iter(named.map(|name| name.trim_matches('"'))),
            layers
        );
        assert_eq!(import.left_out, [format!("`{hidden}`: it is hidden")]);
        let recipe = Recipe::from_memory("a.toml", &import.text, |_| Some(&file)).unwrap();
        assert_eq!(shown(&recipe, 0.3), shown(&image(&file, "").unwrap(), 0.3));
    }
}

#[test]
fn an_import_says_which_layer_blends_only_with_its_group() {
    let mut file = ag_psd::read_psd(&photoshop(), &Default::default()).unwrap();
    let wood = &mut file.children.as_mut().unwrap()[1];
    wood.blend_mode = Some(BlendMode::PassThrough);
    wood.children.as_mut().unwrap().push(psd::Layer {
        blend_mode: Some(BlendMode::Screen),
        ..paint("lamp", 0, &[RED; 4])
    });
    let files = vec![(
        "a.psd".into(),
        ag_psd::write_psd(&file, &Default::default()),
    )];
    let import = Import::from_memory(files, &["a.psd".into()], Default::default(), &mut |_, _| {});
    assert!(import.unwrap().warnings[0].starts_with("`lamp` blends only with the rest of `wood`"));
}

#[test]
fn an_aseprite_file_whose_length_spells_the_mark_of_bmp_is_read() {
    let mut file = sprite();
    file.resize(u16::from_le_bytes(*b"BM").into(), 0);
    file[..2].copy_from_slice(b"BM");
    assert_eq!(shown(&image(&file, "").unwrap(), 0.0)[1], RED);
}

#[test]
fn a_layered_file_is_held_to_the_limits_before_it_is_unpacked() {
    let swollen = aseprite(&[("a", [1, 0, 0])], &[(100, &[(0, 0, &[RED; 9999])])]);
    assert_refused(image(&swollen, ""), "a cel outgrows its size");
    let (mut sprite, mut page) = (sprite(), photoshop());
    assert_refused(image(&sprite[..200], ""), "it is cut short");
    sprite[8..12].fill(0xff);
    assert_refused(image(&sprite, ""), "65535 x 65535 pixels, but the limit");
    page[14..22].copy_from_slice(&[0, 0, 32, 0, 0, 0, 32, 0]);
    assert_refused(
        image(&page, ""),
        "8192 x 8192 pixels, but the limit is 32 Mi",
    );
}
