//! How likely each of a family's variants is, and which shapes it plays.

use crate::digest::Digest;
use crate::limits::{MAX_FPS, MAX_VARIANTS, MAX_WEIGHT};
use crate::linked::Linked;
use crate::world::floor_scaled;
use crate::{Error, Fingerprint, Roll};

/// One variant of a [`Family`](crate::Family): how likely it is, and how many of the family's shapes
/// it plays. See [`Family::with_variants`](crate::Family::with_variants).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    weight: f64,
    /// The weight times 2^16, so that choosing needs no float.
    odds: u32,
    frames: usize,
    fps: f64,
}

impl Variant {
    /// One still shape, of weight 1.
    pub const fn new() -> Self {
        Self {
            weight: 1.0,
            odds: 1 << 16,
            frames: 1,
            fps: 8.0,
        }
    }

    /// Sets how likely it is beside the others. At 0 only a landmark can show it.
    #[must_use]
    pub const fn with_weight(mut self, weight: f64) -> Self {
        self.weight = weight;
        self.odds = (weight * 65_536.0) as u32;
        self
    }

    /// Sets the number of shapes that it plays in a loop. Each stamp is at a phase of its own.
    #[must_use]
    pub const fn with_frames(mut self, frames: usize) -> Self {
        self.frames = frames;
        self
    }

    /// Sets the frames a second. The default is 8.
    #[must_use]
    pub const fn with_fps(mut self, fps: f64) -> Self {
        self.fps = fps;
        self
    }

    /// How likely it is.
    pub const fn weight(&self) -> f64 {
        self.weight
    }

    /// The number of shapes that it plays.
    pub const fn frames(&self) -> usize {
        self.frames
    }

    /// The frames a second.
    pub const fn fps(&self) -> f64 {
        self.fps
    }

    /// Checks its numbers against the [limits](crate::limits).
    pub fn validate(&self) -> Result<(), Error> {
        Error::check("weight", self.weight, 0.0..=MAX_WEIGHT)?;
        Error::check("fps", self.fps, 0.0..=MAX_FPS)?;
        let most = MAX_VARIANTS as f64;
        Error::check("the number of frames", self.frames as f64, 1.0..=most)
            .map_err(|error| error.with_key("frames"))
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::new()
    }
}

/// The variants of a family whose shapes are not all still and equally likely.
#[derive(Clone, Copy, Debug)]
pub(super) struct Variants<'a> {
    pub(super) list: &'a [Variant],
    pub(super) is_animated: bool,
    pub(super) ops: Linked<VariantOps>,
}

pub(super) struct VariantOps {
    pub(super) validate: fn(&[Variant], shapes: usize) -> Result<(), Error>,
    pub(super) digest: fn(&[Variant], Fingerprint) -> Fingerprint,
    pub(super) pick: fn(&[Variant], Roll) -> usize,
    pub(super) shape: fn(&[Variant], variant: usize, time: f64, phase: Roll) -> usize,
}

impl<'a> Variants<'a> {
    pub(super) const fn new(variants: &'a [Variant]) -> Self {
        let (mut is_animated, mut rest) = (false, variants);
        while let [variant, others @ ..] = rest {
            is_animated |= variant.frames > 1 && variant.fps > 0.0;
            rest = others;
        }
        let ops = Linked(&VariantOps {
            validate,
            digest,
            pick,
            shape,
        });
        Self {
            list: variants,
            is_animated,
            ops,
        }
    }
}

fn validate(variants: &[Variant], shapes: usize) -> Result<(), Error> {
    variants.iter().try_for_each(Variant::validate)?;
    if first_shape(variants, variants.len()) != shapes {
        let rule = "have as many frames in all as the family has shapes";
        return Err(Error::invalid("variants", rule));
    }
    if total(variants) == 0 {
        return Err(Error::invalid("variants", "have some weight above 0"));
    }
    Ok(())
}

fn digest(variants: &[Variant], so_far: Fingerprint) -> Fingerprint {
    variants.iter().fold(so_far, |so_far, variant| {
        let Variant {
            odds, frames, fps, ..
        } = variant;
        fps.digest(frames.digest(odds.digest(so_far)))
    })
}

fn odds(variants: &[Variant]) -> impl Iterator<Item = u64> {
    variants.iter().map(|variant| variant.odds.into())
}

fn total(variants: &[Variant]) -> u64 {
    odds(variants).sum()
}

fn part(whole: u64, roll: Roll) -> u64 {
    (whole * u64::from(roll.to_bits())) >> Roll::BITS
}

/// The variant that holds a place, when their odds are laid end to end.
fn holding(variants: &[Variant], place: u64) -> usize {
    let mut end = 0;
    let holds = |odds| {
        end += odds;
        place < end
    };
    odds(variants).position(holds).unwrap_or(0)
}

fn pick(variants: &[Variant], roll: Roll) -> usize {
    holding(variants, part(total(variants), roll))
}

/// Picks a variant other than `last`. Lay the weights round a circle, start at a random point of that
/// variant's arc, and step far enough to leave any arc. The step does not depend on the start, so each
/// variant is still picked as often as its weight says.
pub(super) fn after(variants: &[Variant], last: usize, [from, by]: [Roll; 2]) -> usize {
    let (all, likeliest) = (total(variants), odds(variants).max().unwrap_or(0));
    let least = likeliest.min(all - likeliest);
    let start = total(&variants[..last]) + part(variants[last].odds.into(), from);
    holding(variants, (start + least + part(all - 2 * least, by)) % all)
}

pub(super) fn outweighs_the_rest(variants: &[Variant], variant: usize) -> bool {
    2 * u64::from(variants[variant].odds) > total(variants)
}

pub(super) fn first_shape(variants: &[Variant], variant: usize) -> usize {
    let earlier = variants.iter().take(variant);
    earlier.map(|earlier| earlier.frames).sum()
}

fn shape(variants: &[Variant], variant: usize, time: f64, phase: Roll) -> usize {
    let first = first_shape(variants, variant);
    let Some(&Variant { frames, fps, .. }) = variants.get(variant).filter(|it| it.frames > 1)
    else {
        return first;
    };
    // The phase is not whole frames, so a flock's stamps do not all change on one tick.
    let played = floor_scaled(time * fps, 16) + i64::from(phase.below((frames as u32) << 16));
    first + (played >> 16).rem_euclid(frames as i64) as usize
}
