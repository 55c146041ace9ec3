//! What a layer is, and what it draws with.

mod carrier;
mod coloring;
mod fill;
mod haze;
mod inks;
mod look;
mod movement;
mod painter;
mod plane;
mod presence;
mod slot;
mod wrap;

pub use carrier::Carrier;
pub use coloring::{Coloring, Glow};
pub(crate) use look::{ColorInputs, Drawing, Look};
pub(crate) use movement::Moment;
pub use painter::Painter;
pub(crate) use painter::{Marks, Output};
pub use plane::Plane;
pub use presence::Presence;
pub use slot::{Slot, Tier};
pub(crate) use wrap::Wrap;

use core::fmt;

use crate::{Artwork, Error, Family, Fingerprint};

/// One sheet of a backdrop, in one colour. The built-in kinds implement this as yours would.
///
/// A layer only describes coverage. The system moves it, tints it, fades it and blits it, as its
/// [`Plane`] says.
///
/// ```
/// use multiplane::{Color, Fingerprint, Layer, Painter, Plane, Rect, Slot, Tint};
///
/// /// A square, two pixels a side, somewhere in each tile.
/// struct Motes(Plane<'static>);
///
/// impl Layer for Motes {
///     fn plane(&self) -> &Plane<'_> {
///         &self.0
///     }
///
///     fn draw(&self, painter: &mut Painter<'_>) {
///         for tile in painter.sheet().tiles(80.0, painter.area().grow(2, 2)) {
///             let dice = tile.dice(7);
///             let (x, y) = (tile.x(dice.roll(1)).floor(), tile.y(dice.roll(2)).floor());
///             painter.solid(Rect::new(x, y, x + 2, y + 2));
///         }
///     }
///
///     fn fingerprint(&self) -> Option<Fingerprint> {
///         Some(Fingerprint::of("motes"))
///     }
///
///     fn work(&self, zoom: f64) -> f64 {
///         2.0 * (1920.0 * 1080.0) / (80.0 * zoom).powi(2)
///     }
/// }
///
/// static MOTES: Motes = Motes(Plane::new("motes", Slot::Fg, 1.2, Tint::Color(Color::hex(0xffffff))));
/// ```
pub trait Layer: Sync {
    /// The layer's id, slot, parallax, depth and the other fields that all kinds share.
    fn plane(&self) -> &Plane<'_>;

    /// Emits what touches [`Painter::area`]. It is called once for each region that the canvas asks
    /// for, and a pixel must come out the same whichever region holds it.
    fn draw(&self, painter: &mut Painter<'_>);

    /// The kind's name, as a recipe spells it. The [low tier](Tier::Low) may choose layers by it.
    fn kind(&self) -> &'static str {
        ""
    }

    /// A digest of the kind's name and every field of its own, so that canvases can keep what it
    /// painted and scroll it. The zoom, the band and the artwork are added for you.
    ///
    /// It is read once, when the layer is prepared. The default, `None`, says that the layer may
    /// change at any time, and has it repainted on every frame.
    fn fingerprint(&self) -> Option<Fingerprint> {
        None
    }

    /// A digest of the kind's name and every field of its own, even if the layer changes with time.
    /// A crossfade leaves alone a layer that has the same identity and plane in both biomes.
    fn identity(&self) -> Option<Fingerprint> {
        self.fingerprint()
    }

    /// The family whose frames the layer [plays](Painter::play), if nothing else in it changes with
    /// time. If it has an [`identity`](Self::identity), canvases then repaint only where a frame changed.
    fn plays(&self) -> Option<&Family<'_>> {
        None
    }

    /// The masks that [`Painter::stamp`] draws with. They are baked as the layer is prepared, and
    /// freed as it is disposed of.
    fn artwork(&self) -> Option<Artwork<'_>> {
        None
    }

    /// What the layer needs if its art is in colour or is pixel art. The default takes that from its
    /// [`artwork`](Self::artwork), so write this only to add haze or a ground to it.
    fn coloring(&self) -> Option<Coloring<'_>> {
        self.artwork()?.coloring()
    }

    /// Checks the layer's own fields, before anything is disposed of to make room for it.
    fn validate(&self) -> Result<(), Error> {
        Ok(())
    }

    /// The part of the world that the layer draws in. A tight one saves time and memory. Leave the
    /// artwork's blur out: it is added for you.
    fn extent(&self) -> Extent {
        Extent::ENDLESS
    }

    /// Whether its coverage is cut sharp at the top of its band, and at the bottom. Under smooth
    /// motion such an edge gets a clear row beside it, so that it glides.
    fn hard_edges(&self) -> [bool; 2] {
        [true; 2]
    }

    /// The layer that this one stands on, which must be in the same biome. This one then follows its
    /// adjustments, and is faded and dropped with it. Its plane should be
    /// [`moving_with`](Plane::moving_with) that layer's.
    fn carrier(&self) -> Option<Carrier<'_>> {
        None
    }

    /// The y of the line that the layer stands on, and of the one that it hangs from, if it has
    /// them. They tell [`skyline`](crate::LayerShot::skyline) where to look.
    fn horizons(&self) -> [Option<f64>; 2] {
        [None; 2]
    }

    /// The width of the widest thing that the layer scatters without artwork, in world units. In a
    /// world that wraps, a layer stands still if it would repeat within a quarter of this.
    fn widest(&self) -> f64 {
        0.0
    }

    /// The tiles and stamps expected in an area of 1920 x 1080 pixels at this zoom. The layer fades
    /// out as that nears the work budget, and past it is not drawn.
    fn work(&self, zoom: f64) -> f64 {
        let _ = zoom;
        0.0
    }

    /// The tiles and stamps expected to reach any one point. A biome's layers may have
    /// [`MAX_BIOME_OVERDRAW`](crate::limits::MAX_BIOME_OVERDRAW) between them.
    fn overdraw(&self) -> f64 {
        1.0
    }

    /// Whether the layer is a field of slow gradients, which shallow displays should dither.
    fn is_soft(&self) -> bool {
        false
    }

    /// Whether [`draw`](Self::draw) can paint a little beyond [`Sheet::window`](crate::Sheet::window),
    /// at negative coordinates too. A pan then calls it less often.
    fn paints_ahead(&self) -> bool {
        false
    }

    /// Called when the layer's biome comes into use, after its masks are baked.
    fn prepare(&self) {}

    /// Called when the layer's biome goes out of use.
    fn dispose(&self) {}
}

/// Has a layer draw itself, under its presence.
pub(crate) fn paint(layer: &dyn Layer, painter: &mut Painter<'_>) {
    if !layer.plane().has_presence() {
        return layer.draw(painter);
    }
    layer.plane().presence_on(painter.sheet(), &mut |presence| {
        let mut painter = painter.reborrow();
        painter.presence = presence;
        layer.draw(&mut painter);
    });
}

impl fmt::Debug for dyn Layer + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Layer").field(self.plane()).finish()
    }
}

/// A rectangle of a layer's world, which may be endless on any side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    /// The lowest and highest coordinate on each axis.
    pub(crate) axes: [[f64; 2]; 2],
}

impl Extent {
    /// The whole world.
    pub const ENDLESS: Self = Self {
        axes: [[f64::NEG_INFINITY, f64::INFINITY]; 2],
    };

    /// Its left and right, either of which may be infinite.
    pub const fn columns(&self) -> [f64; 2] {
        self.axes[0]
    }

    /// Its top and bottom, either of which may be infinite.
    pub const fn rows(&self) -> [f64; 2] {
        self.axes[1]
    }

    /// Confines it from `left` to `right`, either of which may be infinite.
    #[must_use]
    pub const fn with_columns(self, left: f64, right: f64) -> Self {
        Self {
            axes: [[left, right], self.axes[1]],
        }
    }

    /// Confines it from `top` to `bottom`, either of which may be infinite.
    #[must_use]
    pub const fn with_rows(self, top: f64, bottom: f64) -> Self {
        Self {
            axes: [self.axes[0], [top, bottom]],
        }
    }
}
