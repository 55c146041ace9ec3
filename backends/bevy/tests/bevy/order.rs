//! Slots sort among sprites and meshes by z.

use bevy::prelude::*;
use bevy_multiplane::prelude::*;

use crate::harness::{Game, rgb, save};

const SLOTS: [&str; 4] = ["back", "mid", "near", "fg"];
const BLUE: [u8; 3] = [0, 0, 255];
const WHITE: [u8; 3] = [255; 3];

#[test]
fn slots_sort_among_sprites_and_opaque_meshes() {
    // Each slot is a blue stripe, 30 pixels high.
    let stripe = |(slot, top): (&str, i32)| {
        let keys = "kind = 'fill'\nparallax = 0\ntint = '#00f'";
        format!(
            "[[layer]]\nid = '{slot}'\nslot = '{slot}'\nband = [{top}, {}]\n{keys}\n",
            top + 30
        )
    };
    let recipe: String = SLOTS
        .into_iter()
        .zip([-60, -30, 0, 30])
        .map(stripe)
        .collect();
    let mut game = Game::new(&[("stripes.toml", &recipe)]);
    let stripes = Backdrop::new(game.load("stripes.toml"));
    let camera = game.camera((stripes.clone(), Transform::from_xyz(0.0, 0.0, 40.0)));

    // At each z, a white sprite and a white mesh cross all the stripes.
    let depths = [-750.5, -749.5, -499.5, 0.0, 499.5, 500.5];
    let world = game.app.world_mut();
    let mesh = Mesh2d(world.add_asset(Rectangle::new(10.0, 120.0)));
    let material = MeshMaterial2d::<ColorMaterial>(world.add_asset(Color::WHITE));
    for (column, z) in depths.into_iter().enumerate() {
        let at = |x: f32| Transform::from_xyz(x + 20.0 * column as f32, 0.0, z);
        world.spawn((
            Sprite::from_color(Color::WHITE, vec2(10.0, 120.0)),
            at(-75.0),
        ));
        world.spawn((mesh.clone(), material.clone(), at(-65.0)));
    }
    game.until("the meshes", |game| {
        rgb(&game.screenshot(camera), 115, 5) == WHITE
    });

    let shuffled = SlotZ {
        back: 600.0,
        mid: -800.0,
        near: 1.0,
        fg: -1.0,
    };
    for z in [SlotZ::default(), shuffled] {
        (game.entity(camera)).insert(Backdrop {
            z,
            ..stripes.clone()
        });
        let picture = game.screenshot(camera);
        save("order", &picture);
        for (row, slot_z) in (0..).zip([z.back, z.mid, z.near, z.fg]) {
            for (column, z) in (0..).zip(depths) {
                let found = [5, 15].map(|x| rgb(&picture, x + 20 * column, 15 + 30 * row));
                let expected = if z > slot_z { WHITE } else { BLUE };
                assert_eq!(
                    found, [expected; 2],
                    "a slot at {slot_z}, and things at {z}"
                );
            }
        }
    }
}
