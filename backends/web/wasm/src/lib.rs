//! The module's three exports, which only `src/engine.ts` calls.
//!
//! JavaScript writes a [`request`] into a session's inbox and runs it. The reply is [`json`].

mod device;
mod frame;
mod json;
mod load;
mod request;
mod session;

use request::Request;
use session::Session;

/// A session, with the bytes that pass in and out of it.
#[derive(Default)]
struct Port {
    session: Session,
    inbox: Vec<u8>,
    reply: String,
}

// SAFETY, for each export: no other symbol has its name, and `engine.ts` passes back only the
// pointer that `open` gave, in one call at a time.

/// It lasts as long as the instance.
#[expect(unsafe_code, reason = "an export")]
#[unsafe(no_mangle)]
extern "C" fn multiplane_open() -> Box<Port> {
    Box::default()
}

/// Room for a request, or null if memory has run out.
#[expect(unsafe_code, reason = "an export")]
#[unsafe(no_mangle)]
extern "C" fn multiplane_inbox(port: &mut Port, length: usize) -> *mut u8 {
    port.inbox = Vec::new();
    if port.inbox.try_reserve_exact(length).is_err() {
        return std::ptr::null_mut();
    }
    port.inbox.resize(length, 0);
    port.inbox.as_mut_ptr()
}

/// Runs the request. The reply ends at a zero byte.
#[expect(unsafe_code, reason = "an export")]
#[unsafe(no_mangle)]
extern "C" fn multiplane_run(port: &mut Port) -> *const u8 {
    let inbox = std::mem::take(&mut port.inbox);
    let (key, value) = match port.session.run(&mut Request::new(&inbox)) {
        Ok(value) => ("value", value),
        Err(error) => ("error", error.to_string().into()),
    };
    port.reply = format!("{}\0", json::Json::object([(key, value)]));
    port.reply.as_ptr()
}
