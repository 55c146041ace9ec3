//! A backdrop and its renderers, and each call that JavaScript can make of them.

use multiplane::limits::{MAX_IMAGE_SIDE, MAX_MASK_SIDE, MAX_ZOOM};
use multiplane::{Biome, Error, MaskQuality, Parallax, Tier};
use multiplane_reader::limits::{MAX_ART_FILE_BYTES, MAX_TOTAL_ART_BYTES, MAX_TOTAL_ART_PIXELS};

use crate::frame::{Selection, with_shot};
use crate::js::{Result, Value};
use crate::json::Json;
use crate::load::{self, Outcome};
use crate::query;
use crate::renderer::Renderer;

pub(crate) struct Session {
    pub(crate) backdrop: Parallax<'static>,
    renderers: Vec<OpenRenderer>,
}

struct OpenRenderer {
    /// JavaScript gives it, and never uses it again.
    id: u32,
    renderer: Box<dyn Renderer>,
    /// JavaScript gives these only when they change.
    parts: Vec<Selection>,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            backdrop: Parallax::empty(),
            renderers: Vec::new(),
        }
    }
}

impl Session {
    pub(crate) fn call(&mut self, call: Value) -> Result<Json> {
        let (backdrop, arguments) = (&mut self.backdrop, call.get("arguments"));
        let text = |name| arguments.get(name).text();
        let number = |name| arguments.get(name).number();
        let whole = |name| arguments.get(name).whole();
        Ok(match call.get("name").text()?.as_str() {
            "query" => {
                let mut answer = ().into();
                with_shot(backdrop, arguments, &mut |shot| {
                    answer = query::answer(shot, arguments)?;
                    Ok(())
                })?;
                answer
            }
            "unregister" => backdrop.unregister(&text("id")?)?.into(),
            "setBiome" => backdrop.set_biome(&text("id")?)?.into(),
            "prepare" => backdrop.prepare(&text("id")?)?.into(),
            "crossfade" => backdrop
                .crossfade(&text("from")?, &text("to")?, number("amount")?)?
                .into(),
            "blendPalettes" => backdrop
                .blend_palettes(&*text("from")?, &*text("to")?, number("amount")?)?
                .into(),
            "setTier" => {
                backdrop.set_perf_tier(arguments.get("tier").parse()?);
                ().into()
            }
            "setWorkBudget" => backdrop.set_work_budget(whole("budget")?)?.into(),
            "setMaskQuality" => backdrop.set_mask_quality(mask_quality(arguments)?)?.into(),
            "sharpenFor" => sharpen(backdrop, number("magnification")?)?.into(),
            "biomes" => Json::list(backdrop.biomes().map(describe)),
            "biome" => backdrop.active_biome().map(describe).into(),
            "maskBytes" => backdrop.mask_bytes().into(),
            "artLimits" => Json::object([
                ("side", f64::from(MAX_IMAGE_SIDE).into()),
                ("fileBytes", MAX_ART_FILE_BYTES.into()),
                ("totalBytes", MAX_TOTAL_ART_BYTES.into()),
                ("totalPixels", MAX_TOTAL_ART_PIXELS.into()),
            ]),
            "closeRenderer" => {
                let closed = whole("renderer")?;
                self.renderers.retain(|open| open.id != closed);
                ().into()
            }
            "bufferBytes" => find(&mut self.renderers, arguments)?
                .renderer
                .buffer_bytes()
                .into(),
            _ => unreachable!("the package makes only these calls"),
        })
    }

    pub(crate) fn open(&mut self, arguments: Value, renderer: Box<dyn Renderer>) -> Result<Json> {
        self.renderers.push(OpenRenderer {
            id: arguments.get("renderer").whole()?,
            renderer,
            parts: Vec::new(),
        });
        Ok(().into())
    }

    pub(crate) fn draw(&mut self, arguments: Value) -> Result<*const u8> {
        let (open, request) = (
            find(&mut self.renderers, arguments)?,
            arguments.get("request"),
        );
        if let Some(parts) = arguments.get("parts").given() {
            open.parts = parts.list(Selection::read)?;
        }
        // A frame can select something in the place of a lone part.
        let own = (open.parts.len() == 1).then(|| Selection::read(request.get("frame")));
        let own = own.transpose()?.filter(|own| !own.is_all());
        let parts = own.as_ref().map_or(&open.parts[..], std::slice::from_ref);
        let mut address = std::ptr::null();
        with_shot(&self.backdrop, request, &mut |shot| {
            address = open.renderer.draw(shot, parts)?;
            Ok(())
        })?;
        Ok(address)
    }

    pub(crate) fn load(&mut self, arguments: Value) -> Result<Json> {
        let recipe = match load::read(arguments)? {
            Outcome::Loaded(recipe) => recipe,
            Outcome::Stopped(answer) => return Ok(answer),
        };
        let answer = Json::object([
            ("biome", describe(recipe.biome())),
            ("warnings", load::warnings(&recipe)),
        ]);
        self.backdrop.register_owned(recipe)?;
        Ok(answer)
    }
}

fn find(renderers: &mut [OpenRenderer], arguments: Value) -> Result<&mut OpenRenderer> {
    let wanted = arguments.get("renderer").whole()?;
    let found = renderers.iter_mut().find(|open| open.id == wanted);
    let disposed = || Error::invalid("a renderer or a screen", "not be used after dispose()");
    Ok(found.ok_or_else(disposed)?)
}

fn mask_quality(arguments: Value) -> Result<MaskQuality> {
    let mut quality = MaskQuality::new();
    if let Some(zoom) = arguments.get("sharpZoom").given() {
        quality = quality.with_sharp_zoom(zoom.number()?)?;
    }
    if let Some(side) = arguments.get("largestSide").given() {
        quality = quality.with_largest_side(side.whole()?)?;
    }
    Ok(quality)
}

/// Bakes the default masks or, past their zoom, the sharpest that the limits allow.
fn sharpen(backdrop: &mut Parallax<'_>, magnification: f64) -> Result<()> {
    Error::check(
        "the magnification",
        magnification,
        0.0..=MAX_ZOOM * MAX_ZOOM,
    )?;
    let usual = MaskQuality::new();
    let large = usual.with_largest_side(MAX_MASK_SIDE)?;
    let mut sharper = large.sharper_up_to(magnification);
    if !sharper.any(|quality| backdrop.set_mask_quality(quality).is_ok()) {
        backdrop.set_mask_quality(usual)?;
    }
    Ok(())
}

fn describe(biome: &Biome<'_>) -> Json {
    let layers = biome.draw_order(Tier::High).map(|index| {
        let plane = biome.layers()[index].plane();
        let is_kept = |tier: &Tier| biome.draw_order(*tier).any(|kept| kept == index);
        let tiers = Tier::ALL.into_iter().filter(is_kept).map(Tier::name);
        Json::object([
            ("id", plane.id().into()),
            ("slot", plane.slot().name().into()),
            ("parallax", plane.parallax().into()),
            ("opacity", plane.opacity().into()),
            ("tiers", Json::list(tiers)),
        ])
    });
    let others = biome.other_palettes().iter().map(|&(name, _)| name);
    let colors = biome.palette().slots().iter();
    Json::object([
        ("id", biome.id().into()),
        ("designHeight", biome.design_height().into()),
        ("layers", Json::list(layers)),
        (
            "palettes",
            Json::list(["default"].into_iter().chain(others)),
        ),
        (
            "colors",
            Json::fields(&mut colors.map(|&(slot, color)| (slot, color.into()))),
        ),
    ])
}
