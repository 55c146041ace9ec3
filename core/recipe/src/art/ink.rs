//! Which part of a picture is the silhouette.

use super::Cause;

/// What makes a pixel solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Alpha,
    Dark,
    Light,
}

impl Ink {
    pub(crate) const NAMED: [(&str, Self); 3] = [
        ("alpha", Self::Alpha),
        ("dark", Self::Dark),
        ("light", Self::Light),
    ];
}

/// Coverage, row by row.
pub(crate) struct Image {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) coverage: Vec<u8>,
}

/// A decoded file, row by row.
pub(super) struct Picture {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) pixels: Vec<Pixel>,
}

#[derive(Clone, Copy)]
pub(super) struct Pixel {
    luma: u8,
    alpha: u8,
}

impl Pixel {
    pub(super) fn new([r, g, b, alpha]: [u8; 4]) -> Self {
        let weighted = 54 * u32::from(r) + 183 * u32::from(g) + 19 * u32::from(b);
        let luma = ((weighted + 128) >> 8) as u8;
        Self { luma, alpha }
    }
}

impl Picture {
    pub(super) fn into_image(self, ink: Option<Ink>) -> Result<Image, Cause> {
        let tones = self.tones();
        let [darkest, lightest] = tones.map(u32::from);
        let ink = ink.unwrap_or_else(|| self.likely_ink(tones));
        let cover = |pixel: &Pixel| {
            let luma = u32::from(pixel.luma).clamp(darkest, lightest);
            let strength = match ink {
                Ink::Alpha => return pixel.alpha,
                Ink::Dark => lightest - luma,
                Ink::Light => luma - darkest,
            };
            (strength * u32::from(pixel.alpha) / (lightest - darkest)) as u8
        };
        let coverage: Vec<_> = self.pixels.iter().map(cover).collect();
        if coverage.iter().all(|&ink| ink == 0) {
            return Err("it is blank, so there is nothing to draw".into());
        }
        Ok(Image {
            width: self.width,
            height: self.height,
            coverage,
        })
    }

    /// The darkest and lightest tones to be seen, or black and white if there is only one.
    fn tones(&self) -> [u8; 2] {
        let seen = self.pixels.iter().filter(|pixel| pixel.alpha > 0);
        let seen = seen.map(|pixel| pixel.luma);
        match (seen.clone().min(), seen.max()) {
            (Some(darkest), Some(lightest)) if darkest < lightest => [darkest, lightest],
            _ => [0, 255],
        }
    }

    /// Alpha, if any pixel lets light through. Otherwise the edges are taken to be paper.
    fn likely_ink(&self, [darkest, lightest]: [u8; 2]) -> Ink {
        let first = self.pixels[0].luma;
        if self.pixels.iter().any(|pixel| pixel.alpha < 255) {
            return Ink::Alpha;
        } else if self.pixels.iter().all(|pixel| pixel.luma == first) {
            // A filled box is solid, but a white page is blank.
            return if first == 255 { Ink::Dark } else { Ink::Alpha };
        }
        // The bottom edge is left out: things stand on it.
        let rows = self.pixels.chunks(self.width as usize);
        let sides = rows.flat_map(|row| [&row[0], &row[row.len() - 1]]);
        let edges = self.pixels[..self.width as usize].iter().chain(sides);
        let middle = i64::from(darkest.midpoint(lightest));
        let paleness: i64 = edges.map(|pixel| i64::from(pixel.luma) - middle).sum();
        if paleness >= 0 { Ink::Dark } else { Ink::Light }
    }
}
