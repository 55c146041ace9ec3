//! The module's three exports, which only `src/art/module.ts` calls.
//!
//! A call takes some arrays of bytes, of which the last is its JSON. It answers in the same way.

mod calls;

use multiplane_recipe::Decoder;
use serde_json::json;

// SAFETY: `module.ts` gives both imports these signatures, and only copies the bytes.
#[allow(unsafe_code, reason = "the imports")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn output(bytes: *const u8, length: usize);
    safe fn progress(done: usize, all: usize);
}

/// It lasts as long as the instance, so that a layered file is parsed once for all its layers.
#[derive(Default)]
struct Session {
    inputs: Vec<Vec<u8>>,
    decoder: Decoder,
}

// SAFETY, for each export: no other symbol has its name, and `module.ts` passes back only the
// pointer that `art_open` gave, in one call at a time.
//
// A build for the host exports nothing, so it links without the imports.

#[allow(unsafe_code, unused, reason = "an export")]
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn art_open() -> Box<Session> {
    Box::default()
}

/// Room for the next input.
#[allow(unsafe_code, unused, reason = "an export")]
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn art_input(session: &mut Session, length: usize) -> *mut u8 {
    let mut input = vec![0; length];
    let start = input.as_mut_ptr();
    session.inputs.push(input);
    start
}

#[allow(unsafe_code, unused, reason = "an export")]
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn art_call(session: &mut Session) {
    let answer = match calls::run(std::mem::take(&mut session.inputs), &mut session.decoder) {
        Ok(value) => json!({ "value": value }),
        Err(error) => json!({ "error": error.to_string() }),
    };
    give(answer.to_string().as_bytes());
}

fn give(bytes: &[u8]) {
    output(bytes.as_ptr(), bytes.len());
}
