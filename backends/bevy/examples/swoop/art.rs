//! The bird and the sparks, from Bevy's primitive shapes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// The part of the bird that flaps.
#[derive(Component)]
pub(crate) struct Wing;

#[derive(SystemParam)]
pub(crate) struct Art<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<ColorMaterial>>,
}

impl Art<'_> {
    pub(crate) fn bird(&mut self) -> impl Bundle {
        let triangle = |[a, b, c]: [[f32; 2]; 3]| Triangle2d::new(a.into(), b.into(), c.into());
        let tail = triangle([[0.0, 8.0], [-24.0, 16.0], [-2.0, -10.0]]);
        let beak = triangle([[0.0, 6.0], [0.0, -5.0], [14.0, -1.0]]);
        let wing = Mesh::from(Ellipse::new(15.0, 8.0)).translated_by(Vec3::X * -11.0);
        children![
            self.shape(tail, 0xb8283cff, [-16.0, 0.0, 0.1]),
            self.shape(beak, 0xffc23cff, [19.0, 3.0, 0.2]),
            self.shape(Ellipse::new(23.0, 20.0), 0xf0483cff, [0.0, 0.0, 0.3]),
            self.shape(Ellipse::new(14.0, 10.0), 0xffe8ccff, [5.0, -8.5, 0.4]),
            self.shape(Circle::new(6.0), 0xffffffff, [11.0, 7.0, 0.5]),
            self.shape(Circle::new(3.0), 0x20182cff, [13.0, 7.0, 0.6]),
            (self.shape(wing, 0xb8283cff, [1.0, 0.0, 0.7]), Wing),
        ]
    }

    /// A star, and the halo to put behind it.
    pub(crate) fn spark(&mut self) -> [Shape; 2] {
        [
            self.shape(Rhombus::new(18.0, 26.0), 0xfffbe0ff, [0.0, 0.0, 0.0]),
            self.shape(Circle::new(17.0), 0xff7a1cc0, [0.0, 0.0, -0.1]),
        ]
    }

    pub(crate) fn puff(&mut self) -> Shape {
        self.shape(Circle::new(9.0), 0xffffffb0, [0.0; 3])
    }

    fn shape(&mut self, mesh: impl Into<Mesh>, rgba: u32, position: [f32; 3]) -> Shape {
        let [r, g, b, a] = rgba.to_be_bytes();
        (
            Mesh2d(self.meshes.add(mesh)),
            MeshMaterial2d(self.materials.add(Color::srgba_u8(r, g, b, a))),
            Transform::from_translation(position.into()),
        )
    }
}

pub(crate) type Shape = (Mesh2d, MeshMaterial2d<ColorMaterial>, Transform);
