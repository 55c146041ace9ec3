//! The limit that holds only without `alloc`. Run it with `--no-default-features`.

#[test]
#[cfg(not(feature = "alloc"))]
fn the_registry_holds_as_many_biomes_as_its_limit_says() {
    use multiplane::limits::MAX_BIOMES_WITHOUT_ALLOC;
    use multiplane::{Biome, Parallax};

    let ids = Vec::from_iter((0..=MAX_BIOMES_WITHOUT_ALLOC).map(|id| id.to_string()));
    let biomes = Vec::from_iter(ids.iter().map(|id| Biome::new(id, &[])));
    let (extra, most) = biomes.split_last().unwrap();
    let mut backdrop = Parallax::with_storage(&mut []);
    most.iter()
        .for_each(|biome| backdrop.register(biome).unwrap());
    let error = backdrop.register(extra).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the number of biomes is 17, but the limits are 0 to 16"
    );
    backdrop
        .register(&most[0])
        .expect("a replacement takes no room");
}
