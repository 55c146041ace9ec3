//! How a failure, or a panic, becomes a status and a message.

use core::ffi::c_char;
use core::fmt::{self, Write};
use core::mem::MaybeUninit;

use multiplane::{Error, ErrorKind};

use multiplane_status::*;

/// The size of an error's message, with its NUL.
pub const MULTIPLANE_MESSAGE_SIZE: usize = 1024;

/// What a call came to. Later versions may add errors.
/// cbindgen:rename-all=None
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum multiplane_status {
    /// The call did its work.
    MULTIPLANE_OK = 0,
    /// The question was sound but has no answer, such as the skyline of a bare column.
    MULTIPLANE_NO_ANSWER = 1,
    /// A pointer that is needed is NULL.
    MULTIPLANE_ERROR_NULL = 2,
    /// A number is out of range, an enum has an unknown value, or text is not UTF-8.
    MULTIPLANE_ERROR_INVALID = 3,
    /// A buffer is too short. The error's `needed` tells what would do.
    MULTIPLANE_ERROR_SHORT_BUFFER = 4,
    /// No biome, layer, palette or colour has this name.
    MULTIPLANE_ERROR_UNKNOWN_NAME = 5,
    /// A recipe or its art cannot be read.
    MULTIPLANE_ERROR_RECIPE = 6,
    /// This build, version or pixel format cannot do what was asked.
    MULTIPLANE_ERROR_UNSUPPORTED = 7,
    /// A bug in the library. Destroy the handles that the call was given.
    MULTIPLANE_ERROR_INTERNAL = 8,
}

/// Why a call did not return MULTIPLANE_OK. It needs no setting up, and success leaves it as it was.
#[repr(C)]
pub struct multiplane_error {
    /// What the call returned.
    pub status: multiplane_status,
    /// The line of a recipe that is at fault, counted from 1, or else 0.
    pub line: u32,
    /// The bytes that would have been enough for a short buffer, or else 0.
    pub needed: usize,
    /// Room for later versions.
    pub reserved: [usize; 4],
    /// What is wrong and what would be right, in UTF-8. A longer message is cut short.
    pub message: [c_char; MULTIPLANE_MESSAGE_SIZE],
}

pub(crate) enum Failure {
    /// The name of the argument.
    Null(&'static str),
    /// The name of the argument, and what the library lacks for it.
    Unsupported(&'static str, &'static str),
    Unknown(&'static str),
    NoAnswer(&'static str),
    Core(Error),
    #[cfg(feature = "recipes")]
    Recipe(multiplane_recipe::Error),
    #[cfg(feature = "std")]
    Panic(std::boxed::Box<dyn core::any::Any + Send>),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

/// Runs the body of a function that C calls, and reports how it went.
pub(crate) fn guard(
    error: Option<&mut MaybeUninit<multiplane_error>>,
    body: impl FnOnce() -> Result<(), Failure>,
) -> multiplane_status {
    // A panic may leave a handle half changed, so the header tells the caller to destroy it.
    #[cfg(feature = "std")]
    let body = || {
        std::panic::catch_unwind(core::panic::AssertUnwindSafe(body))
            .unwrap_or_else(|cause| Err(Failure::Panic(cause)))
    };
    match body() {
        Ok(()) => MULTIPLANE_OK,
        Err(failure) => failure.report(error),
    }
}

impl Failure {
    #[cold]
    #[inline(never)]
    fn report(&self, error: Option<&mut MaybeUninit<multiplane_error>>) -> multiplane_status {
        let status = self.status();
        let Some(error) = error else { return status };
        let error = error.write(multiplane_error {
            status,
            line: 0,
            needed: 0,
            reserved: [0; 4],
            message: [0; MULTIPLANE_MESSAGE_SIZE],
        });
        match self {
            Self::Core(cause) => {
                if let ErrorKind::Storage { needed, .. } = *cause.kind() {
                    error.needed = needed;
                }
            }
            #[cfg(feature = "recipes")]
            Self::Recipe(cause) => error.line = cause.line().unwrap_or(0) as u32,
            _ => {}
        }
        let mut message = Message(&mut error.message[..MULTIPLANE_MESSAGE_SIZE - 1]);
        // The only error is that the message is full.
        _ = if cfg!(feature = "messages") {
            write!(message, "{self}")
        } else {
            message.write_str(status.meaning())
        };
        status
    }

    fn status(&self) -> multiplane_status {
        match self {
            Self::Null(_) => MULTIPLANE_ERROR_NULL,
            Self::Unsupported(..) => MULTIPLANE_ERROR_UNSUPPORTED,
            Self::Unknown(_) => MULTIPLANE_ERROR_UNKNOWN_NAME,
            Self::NoAnswer(_) => MULTIPLANE_NO_ANSWER,
            Self::Core(error) => match error.kind() {
                ErrorKind::Storage { .. } => MULTIPLANE_ERROR_SHORT_BUFFER,
                ErrorKind::UnknownBiome(_)
                | ErrorKind::UnknownLayer(_)
                | ErrorKind::UnknownPalette(_)
                | ErrorKind::UnknownTint(_) => MULTIPLANE_ERROR_UNKNOWN_NAME,
                ErrorKind::UnsupportedBlend(_) | ErrorKind::UnsupportedFeature(_) => {
                    MULTIPLANE_ERROR_UNSUPPORTED
                }
                _ => MULTIPLANE_ERROR_INVALID,
            },
            #[cfg(feature = "recipes")]
            Self::Recipe(_) => MULTIPLANE_ERROR_RECIPE,
            #[cfg(feature = "std")]
            Self::Panic(_) => MULTIPLANE_ERROR_INTERNAL,
        }
    }
}

impl multiplane_status {
    const fn meaning(self) -> &'static str {
        match self {
            MULTIPLANE_OK => "there is no error",
            MULTIPLANE_NO_ANSWER => "there is no answer",
            MULTIPLANE_ERROR_NULL => "a pointer is NULL",
            MULTIPLANE_ERROR_INVALID => "a value is invalid",
            MULTIPLANE_ERROR_SHORT_BUFFER => "a buffer is too short",
            MULTIPLANE_ERROR_UNKNOWN_NAME => "a name is unknown",
            MULTIPLANE_ERROR_RECIPE => "the recipe cannot be read",
            MULTIPLANE_ERROR_UNSUPPORTED => "the library lacks a feature",
            MULTIPLANE_ERROR_INTERNAL => "multiplane has a bug",
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null(name) => write!(f, "{name} is NULL"),
            Self::Unsupported(name, lack) => write!(f, "{name} needs {lack}"),
            Self::Unknown(reason) | Self::NoAnswer(reason) => f.write_str(reason),
            Self::Core(error) => error.fmt(f),
            #[cfg(feature = "recipes")]
            Self::Recipe(error) => error.fmt(f),
            #[cfg(feature = "std")]
            Self::Panic(cause) => {
                let formatted = cause.downcast_ref::<std::string::String>();
                let text = formatted.map(|text| &**text);
                let text = text.or(cause.downcast_ref().copied()).unwrap_or("a panic");
                write!(f, "{}: {text}", self.status().meaning())
            }
        }
    }
}

/// The unused part of a message buffer. Text that does not fit is cut between UTF-8 characters.
struct Message<'a>(&'a mut [c_char]);

impl Write for Message<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fits = (0..=text.len().min(self.0.len())).rfind(|&end| text.is_char_boundary(end));
        let (taken, rest) = core::mem::take(&mut self.0).split_at_mut(fits.unwrap_or(0));
        for (to, byte) in taken.iter_mut().zip(text.bytes()) {
            *to = byte as c_char;
        }
        self.0 = rest;
        (taken.len() == text.len()).then_some(()).ok_or(fmt::Error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message_of(
        body: impl FnOnce() -> Result<(), Failure>,
    ) -> (multiplane_status, std::string::String) {
        let mut error = MaybeUninit::uninit();
        let status = guard(Some(&mut error), body);
        // SAFETY: each body fails, so the error is written.
        let bytes = unsafe { error.assume_init() }
            .message
            .map(|byte| byte as u8);
        let text = core::ffi::CStr::from_bytes_until_nul(&bytes).unwrap();
        (status, text.to_str().unwrap().into())
    }

    #[test]
    fn a_panic_becomes_an_error() {
        let expected = (
            MULTIPLANE_ERROR_INTERNAL,
            "multiplane has a bug: lost".into(),
        );
        assert_eq!(message_of(|| panic!("lost")), expected);
        let word = core::hint::black_box("lost");
        assert_eq!(message_of(|| panic!("{word}")), expected);
    }

    #[test]
    fn a_long_message_is_cut_between_letters() {
        let (_, message) = message_of(|| std::panic::panic_any("森".repeat(400)));
        assert_eq!(
            message,
            std::format!("multiplane has a bug: {}", "森".repeat(333))
        );
    }
}
