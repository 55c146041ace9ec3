//! Reading a recipe whose art JavaScript decodes.
//!
//! A browser decodes asynchronously, and the reader cannot wait. So the reader gets a placeholder for
//! each picture that is missing. JavaScript is told which they were, decodes them, and calls again.

use multiplane::Error;
use multiplane_reader::limits::MAX_TOTAL_ART_PIXELS;
use multiplane_reader::{Cause, Decode, Picture, Recipe};

use crate::js::{self, Value};
use crate::json::Json;

pub(crate) enum Outcome {
    Loaded(Recipe),
    /// The answer that lists the missing pictures, or gives the recipe's error.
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

pub(crate) fn read(arguments: Value) -> js::Result<Outcome> {
    let name = arguments.get("name").text()?;
    let text = arguments.get("recipe").bytes::<1>()?.into_flattened();
    let mut art = BrowserDecoder {
        decoded: arguments.get("art").list(DecodedFile::read)?,
        wanted: Vec::new(),
        pixels: 0,
    };
    // A file's name stands for its bytes, which stay in JavaScript.
    let recipe = Recipe::from_memory_with(&name, text, |file| Some(file.to_owned()), &mut art);
    if !art.wanted.is_empty() {
        let wanted = art.wanted.into_iter();
        let wanted = wanted
            .map(|(file, side, layer)| Json::list([Json::from(file), side.into(), layer.into()]));
        return Ok(Outcome::Stopped(Json::object([(
            "wanted",
            Json::list(wanted),
        )])));
    }
    Ok(match recipe {
        Ok(recipe) => Outcome::Loaded(recipe),
        Err(error) => Outcome::Stopped(Json::object([("fault", remark!(error))])),
    })
}

pub(crate) fn warnings(recipe: &Recipe) -> Json {
    Json::list(recipe.warnings().iter().map(|warning| remark!(warning)))
}

/// What JavaScript made of one file at one size: a `DecodedFile` of `src/art/library.ts`.
struct DecodedFile {
    name: String,
    side: Option<f64>,
    layer: Option<String>,
    /// The size and the array of pixels, or why the file could not be decoded.
    picture: Result<([u32; 2], Value), String>,
    durations: Option<Vec<u32>>,
    omission: Option<String>,
}

impl DecodedFile {
    fn read(file: Value) -> js::Result<Self> {
        let whole = |key| file.get(key).whole();
        Ok(Self {
            name: file.get("name").text()?,
            side: file.get("side").optional(Value::number)?,
            layer: file.get("layer").optional(Value::text)?,
            durations: file
                .get("durations")
                .optional(|all| all.list(Value::whole))?,
            picture: match file.get("error").given() {
                Some(error) => Err(error.text()?),
                None => Ok(([whole("width")?, whole("height")?], file.get("data"))),
            },
            omission: file.get("omission").optional(Value::text)?,
        })
    }
}

/// Gives the reader the pictures that JavaScript has decoded, and lists those that it has not.
struct BrowserDecoder {
    decoded: Vec<DecodedFile>,
    wanted: Vec<(String, Option<f64>, Option<String>)>,
    /// How many the reader has been given so far.
    pixels: usize,
}

impl BrowserDecoder {
    fn picture(
        &mut self,
        name: &[u8],
        side: Option<f64>,
        layer: Option<&str>,
    ) -> Result<Picture, Cause> {
        let name = str::from_utf8(name)?;
        let is_it = |file: &&DecodedFile| {
            file.name == name && file.side == side && file.layer.as_deref() == layer
        };
        let Some(file) = self.decoded.iter().find(is_it) else {
            self.wanted
                .push((name.to_owned(), side, layer.map(str::to_owned)));
            return Ok(Picture::new(2, 1, vec![[0; 4], [0, 0, 0, 255]])?);
        };
        let ([width, height], data) = file.picture.clone()?;
        let pixels = data.bytes().map_err(|_| "it does not fit in memory")?;
        self.pixels += pixels.len();
        let limits = 0.0..=MAX_TOTAL_ART_PIXELS as f64;
        Error::check(
            "the number of pixels in a recipe's art",
            self.pixels as f64,
            limits,
        )?;
        let picture = Picture::animated(
            width,
            height,
            pixels,
            file.durations.clone().unwrap_or_default(),
        )?;
        Ok((file.omission.as_deref().into_iter()).fold(picture, Picture::with_omission))
    }
}

impl Decode for BrowserDecoder {
    fn decode(&mut self, file: &[u8], largest_side: f64) -> Result<Picture, Cause> {
        self.picture(file, Some(Picture::side_for_vectors(largest_side)), None)
    }

    fn decode_image(&mut self, file: &[u8]) -> Result<Picture, Cause> {
        self.picture(file, None, None)
    }

    fn decode_layer(&mut self, file: &[u8], layer: &str) -> Result<Picture, Cause> {
        self.picture(file, None, Some(layer))
    }
}
