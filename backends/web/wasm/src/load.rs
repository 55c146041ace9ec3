//! Reading a recipe whose art JavaScript decodes.
//!
//! A browser decodes in the background, and the reader cannot wait. So a reading notes each picture
//! that it lacks and goes on with a stand-in, and JavaScript tries again once it has them.

use multiplane::Error;
use multiplane_reader::limits::MAX_TOTAL_ART_PIXELS;
use multiplane_reader::{Cause, Decode, Picture, Recipe};

use crate::json::Json;
use crate::request::Request;

pub(crate) enum Reading {
    Done(Recipe),
    /// The pictures that it wants, or the recipe's fault.
    Stopped(Json),
}

/// The fields that an error and a warning share.
macro_rules! remark {
    ($remark:expr) => {
        Json::object([
            ("message", $remark.to_string().into()),
            ("reason", $remark.message().into()),
            ("line", $remark.line().into()),
            ("column", $remark.column().into()),
            ("key", $remark.key().into()),
        ])
    };
}

pub(crate) fn read(request: &mut Request<'_>) -> Result<Reading, Error> {
    let (name, text) = (request.text(), request.bytes());
    let mut art = Art {
        given: request.list(Given::read)?,
        wanted: Vec::new(),
        pixels: 0,
    };
    // A file's name stands for its bytes, which stay in JavaScript.
    let recipe = Recipe::from_memory_with(name, text, |file| Some(file.to_owned()), &mut art);
    if !art.wanted.is_empty() {
        let wanted = art.wanted.into_iter();
        let wanted = wanted.map(|(file, side)| [Json::from(file), side.into()]);
        return Ok(Reading::Stopped(Json::object([(
            "wanted",
            Json::list(wanted),
        )])));
    }
    Ok(match recipe {
        Ok(recipe) => Reading::Done(recipe),
        Err(error) => Reading::Stopped(Json::object([("fault", remark!(error))])),
    })
}

pub(crate) fn warnings(recipe: &Recipe) -> Json {
    Json::list(recipe.warnings().iter().map(|warning| remark!(warning)))
}

/// A file at one size. With no pixels, the note says why; with some, it says what they lack.
struct Given<'r> {
    file: &'r str,
    side: Option<f64>,
    pixels: Option<([f64; 2], &'r [u8])>,
    note: Option<&'r str>,
}

impl<'r> Given<'r> {
    fn read(request: &mut Request<'r>) -> Result<Self, Error> {
        Ok(Self {
            file: request.text(),
            side: request.optional(Request::number),
            pixels: request.optional(|request| (request.point(), request.bytes())),
            note: request.optional(Request::text),
        })
    }
}

struct Art<'r> {
    given: Vec<Given<'r>>,
    wanted: Vec<(String, Option<f64>)>,
    pixels: usize,
}

impl Art<'_> {
    fn picture(&mut self, file: &[u8], side: Option<f64>) -> Result<Picture, Cause> {
        let file = str::from_utf8(file)?;
        let Some(given) =
            (self.given.iter()).find(|given| (given.file, given.side) == (file, side))
        else {
            self.wanted.push((file.to_owned(), side));
            return Ok(Picture::new(2, 1, vec![[0; 4], [0, 0, 0, 255]])?);
        };
        let ([width, height], bytes) = given.pixels.ok_or(given.note.unwrap_or_default())?;
        let pixels = bytes.as_chunks().0;
        self.pixels += pixels.len();
        let limits = 0.0..=MAX_TOTAL_ART_PIXELS as f64;
        Error::check(
            "the number of pixels in a recipe's art",
            self.pixels as f64,
            limits,
        )?;
        let picture = Picture::new(width as u32, height as u32, pixels.to_vec())?;
        Ok(given.note.into_iter().fold(picture, Picture::with_omission))
    }
}

impl Decode for Art<'_> {
    fn decode(&mut self, file: &[u8], largest_side: f64) -> Result<Picture, Cause> {
        self.picture(file, Some(Picture::side_for_vectors(largest_side)))
    }

    fn decode_image(&mut self, file: &[u8]) -> Result<Picture, Cause> {
        self.picture(file, None)
    }
}
