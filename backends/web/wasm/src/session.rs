//! A system and its renderers, and each call that JavaScript can make of them.

use multiplane::biomes::{CAVERN, DEEP_SPACE, FOREST, OLD_EARTH, REEF, SUNRISE};
use multiplane::limits::{MAX_COVERAGE_SIDE, MAX_MASK_SIDE, MAX_ZOOM, MIN_ZOOM};
use multiplane::{Biome, Error, MaskQuality, Parallax, Tier, families};
use multiplane_reader::limits::{MAX_ART_FILE_BYTES, MAX_TOTAL_ART_BYTES, MAX_TOTAL_ART_PIXELS};

use crate::device::Device;
use crate::frame::{self, Frame, Selection};
use crate::json::Json;
use crate::load::{self, Reading};
use crate::request::Request;

pub(crate) struct Session {
    backdrop: Parallax<'static>,
    /// By the number that JavaScript knows each by, which is never used again.
    devices: Vec<(f64, Device)>,
}

impl Default for Session {
    fn default() -> Self {
        let mut backdrop = Parallax::empty();
        // The others are large, so `biomes.ts` fetches their recipes when they are asked for.
        for biome in [&SUNRISE, &OLD_EARTH, &DEEP_SPACE, &FOREST, &CAVERN, &REEF] {
            backdrop.register(biome).expect("a built-in biome is valid");
        }
        let devices = Vec::new();
        Self { backdrop, devices }
    }
}

impl Session {
    pub(crate) fn run(&mut self, request: &mut Request<'_>) -> Result<Json, Error> {
        let backdrop = &mut self.backdrop;
        Ok(match request.text() {
            "draw" => self.draw(request)?,
            "query" => frame::query(&Frame::read(request)?.shot(backdrop)?, request)?,
            "load" => self.load(request)?,
            "unregister" => backdrop.unregister(request.text())?.into(),
            "setBiome" => backdrop.set_biome(request.text())?.into(),
            "prepare" => backdrop.prepare(request.text())?.into(),
            "crossfade" => backdrop
                .crossfade(request.text(), request.text(), request.number())?
                .into(),
            "blendPalettes" => backdrop
                .blend_palettes(request.text(), request.text(), request.number())?
                .into(),
            "setTier" => {
                backdrop.set_perf_tier(request.parse()?);
                ().into()
            }
            "setWorkBudget" => backdrop
                .set_work_budget(request.whole("the work budget")?)?
                .into(),
            "setMaskQuality" => backdrop.set_mask_quality(mask_quality(request)?)?.into(),
            "sharpenFor" => sharpen(backdrop, request.number())?.into(),
            "biomes" => Json::list(backdrop.biomes().map(describe)),
            "biome" => backdrop.active_biome().map(describe).into(),
            "families" => Json::list(families::ALL.iter().map(|family| family.id())),
            "maskBytes" => backdrop.mask_bytes().into(),
            "artLimits" => Json::object([
                ("side", f64::from(MAX_COVERAGE_SIDE).into()),
                ("fileBytes", MAX_ART_FILE_BYTES.into()),
                ("totalBytes", MAX_TOTAL_ART_BYTES.into()),
                ("totalPixels", MAX_TOTAL_ART_PIXELS.into()),
            ]),
            "openDevice" => {
                let device = (request.number(), Device::new(request.text())?);
                self.devices.push(device);
                ().into()
            }
            "closeDevice" => {
                let number = request.number();
                self.devices.retain(|device| device.0 != number);
                ().into()
            }
            "bufferBytes" => find(&mut self.devices, request)?.buffer_bytes().into(),
            _ => unreachable!("the package makes only these calls"),
        })
    }

    /// Gives the address of the pixels.
    fn draw(&mut self, request: &mut Request<'_>) -> Result<Json, Error> {
        let device = find(&mut self.devices, request)?;
        let (frame, selection) = (Frame::read(request)?, Selection::read(request)?);
        let shot = frame.shot(&self.backdrop)?;
        let size = [shot.view().width(), shot.view().height()];
        let pixels = device.draw(size, &|canvas| selection.draw(&shot, canvas))?;
        Ok(pixels.as_ptr().expose_provenance().into())
    }

    fn load(&mut self, request: &mut Request<'_>) -> Result<Json, Error> {
        let recipe = match load::read(request)? {
            Reading::Done(recipe) => recipe,
            Reading::Stopped(reply) => return Ok(reply),
        };
        let reply = Json::object([
            ("biome", describe(recipe.biome())),
            ("warnings", load::warnings(&recipe)),
        ]);
        self.backdrop.register_owned(recipe)?;
        Ok(reply)
    }
}

fn find<'d>(
    devices: &'d mut [(f64, Device)],
    request: &mut Request<'_>,
) -> Result<&'d mut Device, Error> {
    let number = request.number();
    let found = devices.iter_mut().find(|device| device.0 == number);
    let disposed = || Error::invalid("a renderer or a screen", "not be used after dispose()");
    Ok(&mut found.ok_or_else(disposed)?.1)
}

fn mask_quality(request: &mut Request<'_>) -> Result<MaskQuality, Error> {
    let mut quality = MaskQuality::new();
    if request.flag() {
        quality = quality.with_sharp_zoom(request.number())?;
    }
    if request.flag() {
        quality = quality.with_largest_side(request.whole("the largest mask side")?)?;
    }
    Ok(quality)
}

/// The default masks or, past their zoom, the sharpest that fit.
fn sharpen(backdrop: &mut Parallax<'_>, magnification: f64) -> Result<(), Error> {
    Error::check(
        "the magnification",
        magnification,
        0.0..=MAX_ZOOM * MAX_ZOOM,
    )?;
    let (usual, mut zoom) = (MaskQuality::new(), magnification.clamp(MIN_ZOOM, MAX_ZOOM));
    while zoom > usual.sharp_zoom() {
        let sharper = usual
            .with_largest_side(MAX_MASK_SIDE)?
            .with_sharp_zoom(zoom)?;
        if backdrop.set_mask_quality(sharper).is_ok() {
            return Ok(());
        }
        zoom /= 2.0;
    }
    backdrop.set_mask_quality(usual)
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
