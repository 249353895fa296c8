use std::fmt;

use super::{Rules, Side};

/// A rule set on a size of board. Scores compare only within one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mode {
    pub rules: Rules,
    pub side: Side,
}

impl Mode {
    /// Challenge codes number the modes in this order, so new ones go last.
    pub fn all() -> impl Iterator<Item = Self> {
        Rules::ALL.into_iter().flat_map(|rules| Side::all().map(move |side| Self { rules, side }))
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {1}×{1}", self.rules, self.side)
    }
}
