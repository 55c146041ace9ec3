//! Whether a picture is a cut-out or a drawing on paper, and which tone the paper is.
//!
//! Paper is a filled rectangle with square corners that takes up its page. Seams between traced
//! shapes, a stray pixel and a thin margin all let light through, and leave it paper.

use std::ops::Range;

use super::Picture;

/// The alpha from which a pixel is part of the sheet.
const SOLID: u8 = 128;
/// How far paper strays from its own tone, through grain or compression.
const GRAIN: u8 = 16;
/// Paper whose every channel reaches this is white, which a cut-out seldom is all round its edge.
const WHITE: u8 = 208;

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

/// How a picture is likely to be meant.
pub(super) struct Guess {
    pub(super) ink: Ink,
    /// The darker and the lighter end of the range from paper to full ink.
    pub(super) tones: [u8; 2],
    /// Another ink that is nearly as likely.
    pub(super) rival: Option<Ink>,
}

impl Guess {
    pub(super) const CUT_OUT: Self = Self {
        ink: Ink::Alpha,
        tones: [0, 255],
        rival: None,
    };
}

pub(super) fn guess(picture: &Picture) -> Guess {
    let is_opaque = picture.pixels().iter().all(|pixel| pixel[3] == 255);
    let Some(sheet) = Sheet::of(picture) else {
        return Guess::CUT_OUT;
    };
    let Some(tones) = tone_range(picture, SOLID) else {
        // A filled box is solid, but a white page is blank.
        let is_blank = is_opaque && luma(picture.pixels()[0]) == 255;
        let ink = if is_blank { Ink::Dark } else { Ink::Alpha };
        return Guess {
            ink,
            ..Guess::CUT_OUT
        };
    };
    if is_opaque {
        return sheet.drawing(tones);
    } else if tones[1] - tones[0] <= 2 * GRAIN {
        return Guess::CUT_OUT;
    }

    let (filled, [across, down]) = (sheet.filled(), sheet.share_of_page());
    let inside = sheet.inside_its_rim();
    let (share, is_square, is_white) = (across * down, inside.has_corners(), inside.is_white());
    let is_letterboxed = across.max(down) >= 0.98 && share >= 0.5;
    let is_surely_paper = is_square && filled >= 0.99 && share >= 0.95;
    let is_likely_paper =
        is_square && is_white && filled >= 0.95 && (share >= 0.8 || is_letterboxed);
    let may_be_paper = match is_white {
        true => filled >= 0.9,
        false => is_square && filled >= 0.95 && share >= 0.5,
    };
    if is_surely_paper {
        inside.drawing(tones)
    } else if is_likely_paper {
        let rival = Some(Ink::Alpha);
        Guess {
            rival,
            ..inside.drawing(tones)
        }
    } else {
        let rival = may_be_paper.then(|| inside.drawing(tones).ink);
        Guess {
            rival,
            ..Guess::CUT_OUT
        }
    }
}

/// The darkest and lightest tones with at least this alpha, or black and white if there is only one.
pub(super) fn tones(picture: &Picture, least_alpha: u8) -> [u8; 2] {
    tone_range(picture, least_alpha).unwrap_or([0, 255])
}

fn tone_range(picture: &Picture, least_alpha: u8) -> Option<[u8; 2]> {
    let seen = picture
        .pixels()
        .iter()
        .filter(|pixel| pixel[3] >= least_alpha);
    let widen = |[darkest, lightest]: [u8; 2], tone: u8| [darkest.min(tone), lightest.max(tone)];
    let [darkest, lightest] = seen.copied().map(luma).fold([255, 0], widen);
    (darkest < lightest).then_some([darkest, lightest])
}

/// The rectangle around a picture's solid pixels.
struct Sheet<'p> {
    picture: &'p Picture,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl<'p> Sheet<'p> {
    fn of(picture: &'p Picture) -> Option<Self> {
        let is_solid = |pixel: &[u8; 4]| pixel[3] >= SOLID;
        let rows = picture.pixels().chunks(picture.size()[0]).enumerate();
        let spans = rows.filter_map(|(y, row)| {
            let left = row.iter().position(is_solid)?;
            Some((left..row.iter().rposition(is_solid)? + 1, y..y + 1))
        });
        let (columns, rows) = spans.reduce(|(columns, rows), (span, row)| {
            let columns = columns.start.min(span.start)..columns.end.max(span.end);
            (columns, rows.start..row.end)
        })?;
        Some(Self {
            picture,
            columns,
            rows,
        })
    }

    /// Leaves out the outermost pixels, which tracing and scaling fray.
    fn inside_its_rim(&self) -> Self {
        let inset = |range: &Range<usize>| {
            let rim = range.len().div_ceil(200).min((range.len() - 1) / 2);
            range.start + rim..range.end - rim
        };
        Self {
            picture: self.picture,
            columns: inset(&self.columns),
            rows: inset(&self.rows),
        }
    }

    fn row(&self, y: usize) -> &'p [[u8; 4]] {
        &self.picture.pixels()[y * self.picture.size()[0]..][self.columns.clone()]
    }

    fn pixels(&self) -> impl Iterator<Item = [u8; 4]> {
        self.rows.clone().flat_map(|y| self.row(y)).copied()
    }

    fn ends(&self, y: usize) -> [[u8; 4]; 2] {
        [self.row(y)[0], self.row(y)[self.columns.len() - 1]]
    }

    /// The top and the sides. The bottom is left out: things stand on it.
    fn edges(&self) -> impl Iterator<Item = [u8; 4]> {
        let sides = self.rows.clone().flat_map(|y| self.ends(y));
        self.row(self.rows.start).iter().copied().chain(sides)
    }

    fn filled(&self) -> f64 {
        let alpha: u64 = self.pixels().map(|pixel| u64::from(pixel[3])).sum();
        alpha as f64 / 255.0 / (self.columns.len() * self.rows.len()) as f64
    }

    fn share_of_page(&self) -> [f64; 2] {
        let [width, height] = self.picture.size().map(|side| side as f64);
        [
            self.columns.len() as f64 / width,
            self.rows.len() as f64 / height,
        ]
    }

    /// One corner may be torn off, but a rounded icon has none.
    fn has_corners(&self) -> bool {
        let corners = [self.rows.start, self.rows.end - 1].map(|y| self.ends(y));
        let corners = corners.as_flattened().iter();
        corners.filter(|pixel| pixel[3] >= SOLID).count() >= 3
    }

    fn is_white(&self) -> bool {
        let is_white = |pixel: &[u8; 4]| pixel.iter().all(|&channel| channel >= WHITE);
        2 * self.edges().filter(is_white).count() > self.edges().count()
    }

    /// The ink of a drawing on this sheet, whose tones have this range.
    fn drawing(&self, [darkest, lightest]: [u8; 2]) -> Guess {
        let solid_tone = |pixel: [u8; 4]| (pixel[3] >= SOLID).then(|| luma(pixel));
        let mut edges: Vec<_> = self.edges().filter_map(solid_tone).collect();
        edges.sort_unstable();
        let paper = edges.get(edges.len() / 2).copied().unwrap_or(lightest);
        let is_paper = |tone: &u8| tone.abs_diff(paper) <= GRAIN;
        let even: Vec<_> = edges.iter().copied().filter(is_paper).collect();
        let evenness = even.len() as f64 / edges.len().max(1) as f64;

        let [mut dark, mut light] = [0_u64; 2];
        for tone in self.pixels().filter_map(solid_tone) {
            dark += u64::from(paper.saturating_sub(tone).saturating_sub(GRAIN));
            light += u64::from(tone.saturating_sub(paper).saturating_sub(GRAIN));
        }
        let (is_dark, tones) = if evenness <= 0.5 || dark.max(light) == 0 {
            // With no one tone to clear away, all of them count.
            let middle = i64::from(darkest.midpoint(lightest));
            let paleness: i64 = edges.iter().map(|&tone| i64::from(tone) - middle).sum();
            (paleness >= 0, [darkest, lightest])
        } else {
            // Nearly all of the grain is cleared, but not the few pixels where a shape meets an edge.
            let stray = even.len() / 20;
            match dark >= light {
                true => (true, [darkest, even[stray].max(darkest + 1)]),
                false => (
                    false,
                    [even[even.len() - 1 - stray].min(lightest - 1), lightest],
                ),
            }
        };
        let [ink, other] = match is_dark {
            true => [Ink::Dark, Ink::Light],
            false => [Ink::Light, Ink::Dark],
        };
        let is_close = evenness < 0.6 || 3 * dark.min(light) > dark.max(light);
        Guess {
            ink,
            tones,
            rival: is_close.then_some(other),
        }
    }
}

pub(super) fn luma([r, g, b, _]: [u8; 4]) -> u8 {
    let weighted = 54 * u32::from(r) + 183 * u32::from(g) + 19 * u32::from(b);
    ((weighted + 128) >> 8) as u8
}
