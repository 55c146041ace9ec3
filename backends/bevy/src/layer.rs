//! Questions about a layer, asked and answered in Bevy's world.

use bevy::math::DVec2;
use bevy::prelude::*;
use multiplane::{Error, LayerShot};

use crate::BackdropShot;
use crate::steering::bevy_color;

/// One layer of a [`BackdropShot`]. Answers hold for places out of view too.
///
/// A position in the world is where a sprite would have to be to cover that spot of the layer. Unless the
/// layer's parallax is 1, that changes as the camera moves.
#[derive(Clone, Copy, Debug)]
pub struct BackdropLayer<'a> {
    pub(crate) shot: &'a BackdropShot,
    pub(crate) id: &'a str,
}

/// A stamp that [`BackdropLayer::stamps`] found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BackdropStamp {
    /// Tells it from the layer's others, wherever the camera is. Its bits are well mixed.
    pub id: u64,
    /// The variant's position in its family.
    pub variant: usize,
    /// Which of the variant's frames it shows.
    pub frame: usize,
    /// The centre of its box, in the world.
    pub center: Vec2,
    /// The side of its box, in the world.
    pub size: f32,
    /// Its turn about the centre.
    pub rotation: Rot2,
    /// Whether it is flipped on each axis, before it is turned.
    pub flip: BVec2,
}

impl BackdropLayer<'_> {
    /// The y of the layer's upper edge at an x: the crest of a ridge, or the top of whatever stands there
    /// in a row of stamps. `None` where there is none.
    pub fn skyline(&self, x: f32) -> Option<f32> {
        self.edge(x, |layer, x| layer.skyline(x))
    }

    /// The y of the lower edge of what hangs from the layer's ceiling at an x, if it has one.
    pub fn roofline(&self, x: f32) -> Option<f32> {
        self.edge(x, |layer, x| layer.roofline(x))
    }

    /// Each stamp that touches a rectangle of the world, in the order drawn.
    ///
    /// # Errors
    /// If the rectangle is not finite, or is past a [limit](multiplane::limits::MAX_QUERY_WORK).
    pub fn stamps(&self, area: Rect) -> Result<Vec<BackdropStamp>, Error> {
        let corners = [vec2(area.min.x, area.max.y), vec2(area.max.x, area.min.y)];
        let mut stamps = Vec::new();
        self.ask(|layer| {
            let pixel = self.shot.lens.world_from_screen.x_axis.length();
            let area = corners.map(|corner| self.layer_point(layer, corner));
            layer.stamps(area, |stamp| {
                stamps.push(BackdropStamp {
                    id: stamp.id,
                    variant: stamp.variant,
                    frame: stamp.frame,
                    center: self.world_point(layer, stamp.center),
                    size: (stamp.side * layer.zoom() * pixel) as f32,
                    rotation: Rot2::radians(-stamp.turn.to_radians() as f32),
                    flip: stamp.flip.into(),
                });
            })
        })?;
        Ok(stamps)
    }

    /// Where a point of the layer is in the world. The point is as the recipe would give it, with y down.
    pub fn to_world(&self, point: DVec2) -> Vec2 {
        self.ask(|layer| self.world_point(layer, point.into()))
    }

    /// The point of the layer that lies at a position in the world. Keep it, and give it to
    /// [`to_world`](Self::to_world) on each frame to hold a sprite on the layer.
    pub fn to_layer(&self, position: Vec2) -> DVec2 {
        self.ask(|layer| self.layer_point(layer, position)).into()
    }

    /// Its tint now, with its opacity in the alpha.
    pub fn color(&self) -> Color {
        bevy_color(self.ask(|layer| layer.color()))
    }

    fn ask<T>(&self, question: impl FnOnce(&LayerShot<'_>) -> T) -> T {
        let answer = (self.shot).with_shot(|shot| Ok(question(&shot.layer(self.id)?)));
        answer.expect("the id and the adjustments were checked")
    }

    fn edge(&self, x: f32, find: fn(&LayerShot<'_>, f64) -> Option<f64>) -> Option<f32> {
        self.ask(|layer| {
            let [x, _] = self.layer_point(layer, vec2(x, 0.0));
            Some(self.world_point(layer, [x, find(layer, x)?]).y)
        })
    }

    fn world_point(&self, layer: &LayerShot<'_>, point: [f64; 2]) -> Vec2 {
        let (lens, on_screen) = (&self.shot.lens, layer.to_screen(point).into());
        lens.world_from_screen.transform_point2(on_screen).as_vec2()
    }

    fn layer_point(&self, layer: &LayerShot<'_>, position: Vec2) -> [f64; 2] {
        let screen_from_world = self.shot.lens.world_from_screen.inverse();
        let on_screen = screen_from_world.transform_point2(position.as_dvec2());
        layer.to_world(on_screen.into())
    }
}
