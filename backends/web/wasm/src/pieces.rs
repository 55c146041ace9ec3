//! The exports whose code a page fetches only if it calls them. `tools/split.ts` makes a file of all
//! that each can reach, and `src/pieces.ts` lists the files.

use multiplane::biomes::*;
use multiplane::{Biome, families};

use crate::js::{Result, Value};
use crate::json::Json;
use crate::renderer::{panel::Panel, pixels::Pixels, webgl};
use crate::session::Session;

macro_rules! pieces {
    ($($name:ident => $call:expr,)*) => {$(
        // SAFETY: as for the exports of `lib.rs`.
        #[allow(unsafe_code, unused, reason = "an export")]
        #[cfg_attr(target_family = "wasm", unsafe(export_name = concat!("piece_", stringify!($name))))]
        extern "C" fn $name(session: &mut Session) {
            let call: fn(&mut Session, Value) -> Result<Json> = $call;
            crate::answer(call(session, Value::ARGUMENTS));
        }
    )*};
}

pieces! {
    pixels => |session, arguments| session.open(arguments, Box::new(Pixels::new(is_on_canvas(arguments)))),
    panel => |session, arguments| {
        let is_mono = arguments.get("device").text()? == "mono";
        session.open(arguments, Box::new(Panel::new(is_mono)))
    },
    webgl => |session, arguments| {
        let renderer = webgl::WebGl::new(arguments.get("longestSide").whole()?, is_on_canvas(arguments));
        session.open(arguments, Box::new(renderer))?;
        Ok(Json::verbatim(webgl::SHADERS))
    },
    reader => Session::load,
    stock => |session, _| {
        register(session, &[&SUNRISE, &OLD_EARTH, &DEEP_SPACE, &FOREST, &CAVERN, &REEF])?;
        Ok(Json::list(families::ALL.iter().map(|family| family.id())))
    },
    alpine_lake => |session, _| register(session, &[&ALPINE_LAKE]),
    canyon => |session, _| register(session, &[&CANYON]),
    harbor => |session, _| register(session, &[&HARBOR]),
    pocket => |session, _| register(session, &[&POCKET]),
    neon_city => |session, _| register(session, &[&NEON_CITY]),
    ascent => |session, _| register(session, &[&ASCENT]),
    export => |session, arguments| crate::export::export(&session.backdrop, arguments),
    kit => |_, arguments| crate::kit::run(arguments),
}

fn is_on_canvas(arguments: Value) -> bool {
    arguments.get("isOnCanvas").given().is_some()
}

#[inline(never)]
fn register(session: &mut Session, biomes: &[&'static Biome<'static>]) -> Result<Json> {
    for biome in biomes {
        session.backdrop.register(biome)?;
    }
    Ok(().into())
}
