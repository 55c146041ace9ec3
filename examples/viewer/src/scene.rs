//! From flags to a system that is ready to draw.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use multiplane::limits::MAX_MASK_SIDE;
use multiplane::{Biome, Canvas2d, Error, MaskQuality, Parallax, View};
use multiplane_recipe::Recipe;

use crate::flags::{Point, SceneFlags, ViewFlags};
use crate::output::{note_doubtful_art, printable};
use crate::setting::{self, Setting};

pub(crate) struct Scene {
    pub(crate) backdrop: Parallax<'static>,
    pub(crate) view: View,
    /// The recipe and its art.
    pub(crate) files: Vec<PathBuf>,
    settings: Vec<Setting>,
}

impl Scene {
    pub(crate) fn open(flags: &SceneFlags) -> Result<Self> {
        Self::of(Recipe::open(&flags.recipe)?, flags)
    }

    /// For a picture that a person will look at, which is fitted to the biome's design height.
    pub(crate) fn open_fitted(mut flags: SceneFlags) -> Result<Self> {
        let (recipe, view) = (Recipe::open(&flags.recipe)?, &mut flags.view);
        let fitted = view.fitted_scale(recipe.biome(), view.backend, view.size());
        view.scale = fitted.or(view.scale);
        Self::of(recipe, &flags)
    }

    fn of(recipe: Recipe, flags: &SceneFlags) -> Result<Self> {
        let view = flags.view.to_view()?;
        note_doubtful_art(recipe.warnings());
        let files = recipe.files().to_owned();
        let backdrop = backdrop(recipe, flags)?;
        let settings = flags.view.settings.clone();
        setting::check(&settings, &backdrop, &view).context("--set")?;
        Ok(Self {
            backdrop,
            view,
            files,
            settings,
        })
    }

    pub(crate) fn draw(&self, canvas: &mut dyn Canvas2d, view: &View) -> Result<(), Error> {
        setting::draw(&self.settings, &self.backdrop, canvas, view)
    }

    pub(crate) fn biome(&self) -> &Biome<'_> {
        (self.backdrop.active_biome()).expect("a scene opens with its biome set")
    }

    /// The view on frame number `frame` of a pan.
    pub(crate) fn panned(&self, step: Point, frames_a_second: u16, frame: u32) -> Result<View> {
        let frame = f64::from(frame);
        let [x, y] = [0, 1].map(|axis| self.view.camera()[axis] + step.0[axis] * frame);
        let time = self.view.time() + frame / f64::from(frames_a_second);
        let view = (self.view.with_camera(x, y)).and_then(|view| view.with_time(time));
        view.context("the pan leaves the world")
    }
}

/// A system with the recipe's biome set.
pub(crate) fn backdrop(recipe: Recipe, flags: &SceneFlags) -> Result<Parallax<'static>> {
    check_palette(recipe.biome(), flags.view.palette.as_deref())?;
    prepare(recipe, &flags.view).with_context(|| flags.recipe.display().to_string())
}

fn prepare(recipe: Recipe, flags: &ViewFlags) -> Result<Parallax<'static>, Error> {
    let id = recipe.biome().id().to_owned();
    let mut backdrop = Parallax::new();
    backdrop.set_mask_quality(mask_quality(
        recipe.biome(),
        flags.magnification()?,
        flags.mask_size,
    )?)?;
    backdrop.set_perf_tier(flags.tier);
    backdrop.register_owned(recipe)?;
    backdrop.set_palette(flags.palette())?;
    backdrop.set_biome(&id)?;
    Ok(backdrop)
}

/// The system would take a name that only another biome has, and show this one's default.
pub(crate) fn check_palette(biome: &Biome<'_>, name: Option<&str>) -> Result<()> {
    let known = palette_names(biome);
    if let Some(name) = name.filter(|name| !known.contains(name)) {
        bail!(
            "there is no palette `{name}`; choose from {}",
            printable(&known.join(", "))
        );
    }
    Ok(())
}

pub(crate) fn palette_names<'a>(biome: &Biome<'a>) -> Vec<&'a str> {
    let others = biome.other_palettes().iter().map(|&(name, _)| name);
    ["default"].into_iter().chain(others).collect()
}

/// The library's default masks or, past their zoom, the sharpest that the limits allow.
pub(crate) fn mask_quality(
    biome: &Biome<'_>,
    zoom: f64,
    mask_size: Option<u32>,
) -> Result<MaskQuality, Error> {
    let usual = MaskQuality::new();
    let large = usual.with_largest_side(mask_size.unwrap_or(MAX_MASK_SIDE))?;
    let fits = |quality: &MaskQuality| biome.storage_needed(*quality).is_ok();
    if let Some(sharper) = large.sharper_up_to(zoom).find(fits) {
        return Ok(sharper);
    }
    usual.with_largest_side(mask_size.unwrap_or(usual.largest_side()))
}
