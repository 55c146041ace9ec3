use multiplane::{Biome, Layer, Parallax, Pixels, Plane, Slot, Tint, View};
use multiplane_conformance::Picture;
use multiplane_tests::pictures::flat;
use multiplane_tests::random::{self, Dice};

pub(crate) type Rgba = [u8; 4];

pub(crate) const PLANE: Plane = Plane::new("art", Slot::Mid, 1.0, Tint::NONE);

/// Pixels with straight alpha.
pub(crate) struct Art {
    pub(crate) size: [u32; 2],
    pub(crate) pixels: Vec<Rgba>,
}

impl Art {
    pub(crate) fn new(size: [u32; 2], mut pixel: impl FnMut(u32, u32) -> Rgba) -> Self {
        let places = (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| (x, y)));
        let pixels = places.map(|(x, y)| pixel(x, y)).collect();
        Self { size, pixels }
    }

    pub(crate) fn random(dice: &mut Dice) -> Self {
        let size = [
            dice.pick(&[1, 2, 7, 40, 151, 300]),
            dice.pick(&[1, 3, 16, 45]),
        ];
        let pixels = random::pixels(dice, size);
        Self { size, pixels }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub(crate) fn source(&self) -> Pixels<'_> {
        Pixels::new(self.size[0], self.size[1], self.bytes())
    }

    pub(crate) fn premultiplied(&self, x: usize, y: usize) -> [f64; 4] {
        let [r, g, b, a] = self.pixels[y * self.size[0] as usize + x].map(f64::from);
        [r * a / 255.0, g * a / 255.0, b * a / 255.0, a]
    }
}

pub(crate) fn view(width: u32, height: u32) -> View {
    View::new(width, height).unwrap()
}

pub(crate) fn with_biome<T>(biome: &Biome<'_>, then: impl FnOnce(&Parallax<'_>) -> T) -> T {
    let mut backdrop = Parallax::new();
    backdrop.register(biome).unwrap();
    backdrop.set_biome(biome.id()).unwrap();
    then(&backdrop)
}

pub(crate) fn with_layer<T>(layer: &dyn Layer, then: impl FnOnce(&Parallax<'_>) -> T) -> T {
    with_biome(&Biome::new("alone", &[layer]), then)
}

/// A frame over nothing, so that its pixels are the layers' own.
pub(crate) fn shoot(backdrop: &Parallax<'_>, view: &View) -> Picture {
    let mut picture = Picture::from_fn(view.width(), view.height(), |_, _| [0; 4]);
    picture
        .draw_reference(|canvas| backdrop.draw(canvas, view))
        .unwrap();
    picture
}

pub(crate) fn draw(layer: &dyn Layer, view: &View) -> Picture {
    with_layer(layer, |backdrop| shoot(backdrop, view))
}

pub(crate) fn over(color: Rgba, layer: &dyn Layer, view: &View) -> Picture {
    let mut picture = flat([view.width(), view.height()], color);
    with_layer(layer, |backdrop| {
        picture.draw_reference(|canvas| backdrop.draw(canvas, view))
    })
    .unwrap();
    picture
}
