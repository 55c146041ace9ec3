//! The names of warnings, and the `allow` key that silences them one table at a time.

use super::Result;
use super::keys::Value;
use super::table::Table;
use crate::error::Remark;

/// A kind of likely mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lint(&'static str);

impl Lint {
    pub(super) const LOW_TIER: Self = Self("low-tier");
    pub(super) const SHARED_SEED: Self = Self("shared-seed");
    pub(super) const DESKTOP_BLEND: Self = Self("desktop-blend");
    pub(super) const TOO_DENSE: Self = Self("too-dense");
    pub(super) const REPEATS: Self = Self("repeats");
    pub(super) const SEAM: Self = Self("seam");
    pub(super) const EDGES: Self = Self("edges");
    pub(super) const HOLE: Self = Self("hole");
    pub(super) const FRACTION: Self = Self("fraction");
    pub(super) const UNUSED: Self = Self("unused");
    pub(super) const OUTSIDE_BOX: Self = Self("outside-box");
    pub(super) const FULL_BOX: Self = Self("full-box");
    pub(super) const OTHER_COLOR: Self = Self("other-color");
    pub(super) const LEFT_OUT: Self = Self("left-out");

    /// Those that each kind of table can allow.
    pub(super) const OF_A_LAYER: &[Self] = &[
        Self::LOW_TIER,
        Self::SHARED_SEED,
        Self::DESKTOP_BLEND,
        Self::TOO_DENSE,
        Self::REPEATS,
        Self::SEAM,
        Self::EDGES,
        Self::HOLE,
        Self::FRACTION,
        Self::LEFT_OUT,
    ];
    pub(super) const OF_A_FAMILY: &[Self] = &[
        Self::UNUSED,
        Self::OUTSIDE_BOX,
        Self::FULL_BOX,
        Self::OTHER_COLOR,
        Self::LEFT_OUT,
    ];
    pub(super) const OF_A_VARIANT: &[Self] = &[Self::FULL_BOX, Self::OTHER_COLOR, Self::LEFT_OUT];

    /// The value of an `allow` that may name these.
    pub(super) fn describe(known: &[Self]) -> Value {
        Value::Choice(known.iter().map(|lint| lint.0).collect()).one_or_more()
    }
}

/// The warnings that a table says are meant.
#[derive(Clone, Default)]
pub(super) struct Allowed(Vec<Lint>);

impl Allowed {
    /// Adds what a table's `allow` names: one of `known`, or a list of them.
    pub(super) fn and(mut self, table: &Table<'_>, known: &[Lint]) -> Result<Self> {
        let Some(item) = table.get("allow") else {
            return Ok(self);
        };
        for name in item.elements().unwrap_or_else(|| vec![item.clone()]) {
            let lint = name.choice(known.iter().map(|&lint| (lint.0, lint)))?;
            if !self.0.contains(&lint) {
                self.0.push(lint);
            }
        }
        Ok(self)
    }

    /// Passes a warning on, with the way to silence it, unless the table allows it.
    pub(super) fn warn(&self, lint: Lint, warning: Option<Remark>) -> Option<Remark> {
        let mut warning = warning.filter(|_| !self.0.contains(&lint))?;
        warning.message += &format!(" (if it is meant, add `allow = [{:?}]`)", lint.0);
        Some(warning)
    }
}
