//! The blend modes that fixed-function blending can give exactly, over any alpha.
//!
//! `S` and `D` below are the premultiplied source and destination, and `a` and `b` their alphas. Every
//! mode is `S (1 - b) + D (1 - a) + a b mix(D / b, S / a)`, so a GPU has those whose mix is linear in `D`.

use multiplane::Blend;
use wgpu::BlendFactor::{
    Dst, DstAlpha, One, OneMinusDst, OneMinusDstAlpha, OneMinusSrc, Src, Zero,
};
use wgpu::{BlendComponent, BlendFactor, BlendState};

use crate::Target;
use crate::arrays::sum;

/// One draw of a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BlendStep {
    Over,
    Add,
    Screen,
    Exclude,
    /// `S D + D (1 - a)`.
    Multiply,
    /// What hard light leaves of `D`.
    Dim,
    /// What it adds in proportion to `b`.
    Lift,
    /// `S (1 - b)`, and the new alpha. It ends the modes that left `b` alone until then.
    Behind,
}

impl BlendStep {
    pub(super) const ALL: [Self; 8] = [
        Self::Over,
        Self::Add,
        Self::Screen,
        Self::Exclude,
        Self::Multiply,
        Self::Dim,
        Self::Lift,
        Self::Behind,
    ];

    /// The draws of a mode. There are none for a mode that cannot be drawn.
    pub(super) const fn of(blend: Blend) -> &'static [Self] {
        match blend {
            Blend::SourceOver => &[Self::Over],
            Blend::Lighter => &[Self::Add],
            Blend::Screen => &[Self::Screen],
            Blend::Exclusion => &[Self::Exclude],
            Blend::Multiply => &[Self::Multiply, Self::Behind],
            Blend::HardLight => &[Self::Dim, Self::Lift, Self::Behind],
            _ => &[],
        }
    }

    pub(super) const fn fragment(self) -> &'static str {
        match self {
            Self::Dim => "dim",
            Self::Lift => "lift",
            _ => "premultiplied",
        }
    }

    pub(super) fn state(self, target: Target) -> BlendState {
        const OVER: BlendComponent = BlendComponent::OVER;
        const KEEP: BlendComponent = sum(Zero, One);
        let (color, alpha) = match self {
            Self::Over => (OVER, OVER),
            // A float target does not clamp, so its alpha is blended source-over.
            Self::Add if target.is_float() => (sum(One, One), OVER),
            Self::Add => (sum(One, One), sum(One, One)),
            Self::Screen => (sum(One, OneMinusSrc), OVER),
            Self::Exclude => (sum(OneMinusDst, OneMinusSrc), OVER),
            Self::Multiply => (sum(Dst, BlendFactor::OneMinusSrcAlpha), KEEP),
            Self::Dim => (sum(Zero, Src), KEEP),
            Self::Lift => (sum(DstAlpha, One), KEEP),
            Self::Behind => (sum(OneMinusDstAlpha, One), OVER),
        };
        BlendState { color, alpha }
    }
}
