//! What the canvas needs of macroquad: a tinted quad of coverage, under a blend mode.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude as mq;
use multiplane::{Blend, Color, Rect};

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model, Projection;
varying highp vec2 uv;
varying highp vec4 tint;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
    tint = color0 / 255.0;
}";

const FRAGMENT: &str = "#version 100
uniform sampler2D Texture;
varying highp vec2 uv;
varying highp vec4 tint;
void main() {
    gl_FragColor = vec4(tint.rgb, 1) * tint.a * texture2D(Texture, uv).a;
}";

/// A material for each of the blend modes that every backend has.
pub struct Quads(Vec<(Blend, mq::Material)>);

impl Quads {
    pub fn new() -> Result<Self, macroquad::Error> {
        use BlendFactor::{One, OneMinusValue, Value};
        use BlendValue::{DestinationColor, SourceAlpha, SourceColor};

        let over = OneMinusValue(SourceAlpha);
        let factors = [
            (Blend::SourceOver, One, over),
            (Blend::Lighter, One, One),
            (Blend::Multiply, Value(DestinationColor), over),
            (Blend::Screen, One, OneMinusValue(SourceColor)),
        ];
        let materials = factors.into_iter().map(|(blend, source, behind)| {
            let mut params = mq::MaterialParams::default();
            params.pipeline_params.color_blend =
                Some(BlendState::new(Equation::Add, source, behind));
            let (vertex, fragment) = (VERTEX, FRAGMENT);
            let shader = mq::ShaderSource::Glsl { vertex, fragment };
            Ok((blend, mq::load_material(shader, params)?))
        });
        materials.collect::<Result<_, _>>().map(Self)
    }

    pub fn draw(&self, Quad(mesh): Quad, blend: Blend) {
        let found = self.0.iter().find(|(mode, _)| *mode == blend);
        mq::gl_use_material(&found.expect("the canvas claims no other mode").1);
        mq::draw_mesh(&mesh);
        mq::gl_use_default_material();
    }
}

/// Four corners, clockwise from the top left.
pub struct Quad(mq::Mesh);

impl Quad {
    /// A rectangle with no texture.
    pub fn graded(area: Rect, top: Color, bottom: Color) -> Self {
        Self::new(None, corners(area), [[0.0; 2]; 4], [top, bottom])
    }

    /// All of a texture, stretched over `corners`.
    pub fn whole(texture: &mq::Texture2D, corners: [[f32; 2]; 4], color: Color) -> Self {
        let uvs = self::corners(Rect::new(0, 0, 1, 1));
        Self::new(Some(texture), corners, uvs, [color; 2])
    }

    /// A rectangle whose pixels show the texels that lie `shift` from them.
    pub fn part(texture: &mq::Texture2D, area: Rect, shift: [f32; 2], color: Color) -> Self {
        let size = texture.size();
        let uvs = corners(area).map(|[x, y]| [(x + shift[0]) / size.x, (y + shift[1]) / size.y]);
        Self::new(Some(texture), corners(area), uvs, [color; 2])
    }

    fn new(
        texture: Option<&mq::Texture2D>,
        corners: [[f32; 2]; 4],
        uvs: [[f32; 2]; 4],
        top_and_bottom: [Color; 2],
    ) -> Self {
        let vertex = |at: usize| mq::Vertex {
            position: mq::Vec2::from(corners[at]).extend(0.0),
            uv: uvs[at].into(),
            color: top_and_bottom[at / 2].to_array(),
            normal: mq::Vec4::ZERO,
        };
        Self(mq::Mesh {
            vertices: (0..4).map(vertex).collect(),
            indices: vec![0, 1, 2, 0, 2, 3],
            texture: texture.cloned(),
        })
    }
}

fn corners(area: Rect) -> [[f32; 2]; 4] {
    let [left, top, right, bottom] =
        [area.left, area.top, area.right, area.bottom].map(|at| at as f32);
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}
