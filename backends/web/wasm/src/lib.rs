//! The module's exports, which only `src/module/engine.ts` calls. Each page has these three, and
//! some [`pieces`].
//!
//! A call's arguments stay in JavaScript, where [`js`] reads them by name. Its answer is [`json`].

mod export;
mod frame;
mod js;
mod json;
mod kit;
mod load;
mod pieces;
mod query;
mod renderer;
mod session;

use js::{CallError, Value};
use json::Json;
use session::Session;

// SAFETY, for each export: no other symbol has its name, and `engine.ts` passes back only the
// pointer that `multiplane_open` gave, in one call at a time.
//
// A build for the host exports nothing, so it links without the imports of `js`.

/// The session lasts as long as the instance.
#[allow(unsafe_code, unused, reason = "an export")]
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn multiplane_open() -> Box<Session> {
    Box::default()
}

/// Runs any call but `draw`.
#[allow(unsafe_code, unused, reason = "an export")]
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn multiplane_call(session: &mut Session) {
    answer(session.call(Value::ARGUMENTS));
}

/// Gives the address of the frame's pixels or commands. It answers only with an error, since
/// parsing an answer would leave garbage on every frame.
#[allow(unsafe_code, unused, reason = "an export")]
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn multiplane_draw(session: &mut Session) -> *const u8 {
    match session.draw(Value::ARGUMENTS) {
        Ok(address) => address,
        Err(error) => {
            answer(Err(error));
            std::ptr::null()
        }
    }
}

#[inline(never)]
fn answer(result: js::Result<Json>) {
    let field = match result {
        Ok(value) => ("value", value),
        Err(CallError::Type(error)) => ("typeError", error.to_string().into()),
        Err(CallError::Refused(error)) => ("error", error.to_string().into()),
    };
    let json = Json::object([field]).to_string();
    js::answer(json.as_ptr(), json.len());
}
