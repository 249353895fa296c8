//! The names of the puzzles that ship with the game.

use std::fmt;

use jiff::civil::Date;

use crate::{Puzzle, campaign, daily};

/// As text it is `walls-3` or `2027-02-28`. Saved stars are filed under it, so it never changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleId {
    Campaign(campaign::Level),
    Daily(daily::Day),
}

impl PuzzleId {
    /// Ignores letter case, and spaces at either end.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let day = || daily::Day::of(Date::strptime("%Y-%m-%d", text).ok()?);
        campaign::Level::parse(text).map(Self::Campaign).or_else(|| day().map(Self::Daily))
    }

    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Campaign(level) => level.puzzle(),
            Self::Daily(day) => day.puzzle(),
        }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Campaign(level) => write!(f, "{}-{}", level.chapter().name(), level.number()),
            Self::Daily(day) => day.date().fmt(f),
        }
    }
}
