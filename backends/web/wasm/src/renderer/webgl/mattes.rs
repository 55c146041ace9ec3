//! Blend modes on a canvas that lies over a game, as `merge_mattes` in `pixels.rs` explains them.

use multiplane::{Biome, Color, Error, Parallax, Shot, Sky, Tint, View};
use multiplane_gpu::{Blending, Factor, GpuRenderer, Shader, Step, TextureId, TextureKind};

use super::Commands;
use crate::frame::Selection;

static BACKGROUNDS: [Biome<'static>; 2] = [
    Biome::new("black", &[]).with_sky(Sky::Solid(Tint::Color(Color::hex(0)))),
    Biome::new("white", &[]).with_sky(Sky::Solid(Tint::Color(Color::hex(0xffffff)))),
];
/// The frame over each background. A renderer's own ids count up from 0, and never come this far.
const PICTURES: [TextureId; 2] = [1 << 29, (1 << 29) + 1];
/// `build.rs` puts `mattes.wgsl` after the renderer's shaders.
const SHADER: u32 = Shader::ALL.len() as u32;
const REPLACE: Blending = Blending {
    color: [Factor::One, Factor::Zero],
    alpha: [Factor::One, Factor::Zero],
};

pub(super) struct Mattes {
    backgrounds: Parallax<'static>,
    /// That of the pictures. While it is empty, there are none.
    size: [u32; 2],
}

impl Mattes {
    pub(super) fn new() -> Self {
        let mut backgrounds = Parallax::empty();
        for biome in &BACKGROUNDS {
            backgrounds.register(biome).expect("a plain sky is valid");
        }
        Self {
            backgrounds,
            size: [0, 0],
        }
    }

    pub(super) fn draw(
        &mut self,
        renderer: &mut GpuRenderer,
        shot: &Shot<'_>,
        part: &Selection,
        commands: &mut Commands,
    ) -> Result<(), Error> {
        let size = [shot.view().width(), shot.view().height()];
        let upright = View::new(size[0], size[1])?;
        renderer.prepare_parts(|adding| {
            BACKGROUNDS.iter().try_for_each(|background| {
                self.backgrounds.set_biome(background.id())?;
                adding.add(shot.view(), |canvas| {
                    self.backgrounds.draw(canvas, &upright)?;
                    part.draw(shot, canvas)
                })
            })
        })?;
        renderer.steps().for_each(|step| commands.step(step));
        self.resize(size, commands);
        for (number, target) in PICTURES.into_iter().enumerate() {
            let draws = renderer.draws(number);
            commands.step(Step::Pass {
                target,
                clears: true,
                draws,
            });
        }
        commands.end_list();
        let [black, white] = PICTURES;
        commands.draw(SHADER, REPLACE, [0, 0, 0, black, white, 0], 0..3);
        commands.end_list();
        Ok(())
    }

    pub(super) fn resize(&mut self, [width, height]: [u32; 2], commands: &mut Commands) {
        let before = std::mem::replace(&mut self.size, [width, height]);
        for texture in PICTURES.into_iter().filter(|_| before != self.size) {
            if !before.contains(&0) {
                commands.step(Step::Free(texture));
            }
            if !self.size.contains(&0) {
                let (kind, size) = (TextureKind::Color, [width, height, 1]);
                commands.step(Step::Create {
                    texture,
                    kind,
                    size,
                });
            }
        }
    }
}
