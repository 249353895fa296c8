use std::fmt;
use std::str::FromStr;

use super::{Board, Error, Tile};

/// How tiles merge, score and appear. Parse one from its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    name: &'static str,
    #[doc(hidden)]
    pub merges_repeat: bool,
    #[doc(hidden)]
    pub scoring: Scoring,
    #[doc(hidden)]
    pub percent_fours: u8,
    #[doc(hidden)]
    pub blocked_move_spawns: bool,
    #[doc(hidden)]
    pub target_ends_game: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub enum Scoring {
    MergedValue,
    PerMerge(u8),
    TileSum,
}

impl Rules {
    /// The original game: a tile merges once a move, and one new tile in ten is a 4.
    pub const CLASSIC: Self = Self {
        name: "classic",
        merges_repeat: false,
        scoring: Scoring::MergedValue,
        percent_fours: 10,
        blocked_move_spawns: false,
        target_ends_game: false,
    };

    /// Every rule set. New ones go last, because challenge codes hold the index.
    pub const ALL: [Self; 5] = [
        Self::CLASSIC,
        Self { name: "quarter", percent_fours: 25, ..Self::CLASSIC },
        Self { name: "even", percent_fours: 50, ..Self::CLASSIC },
        Self {
            name: "cascade",
            merges_repeat: true,
            scoring: Scoring::PerMerge(4),
            percent_fours: 50,
            ..Self::CLASSIC
        },
        Self {
            name: "tally",
            scoring: Scoring::TileSum,
            percent_fours: 50,
            blocked_move_spawns: true,
            target_ends_game: true,
            ..Self::CLASSIC
        },
    ];

    /// The name that `--rules` takes.
    pub fn name(self) -> &'static str {
        self.name
    }
}

impl Rules {
    /// The tile that two tiles make when they meet, if they merge.
    pub(crate) fn merge(self, one: Tile, other: Tile) -> Option<Tile> {
        (one == other).then(|| one.doubled())
    }

    /// The new tile for a random number below 100.
    pub(crate) fn new_tile(self, roll: usize) -> Tile {
        if roll < self.percent_fours.into() { Tile::FOUR } else { Tile::TWO }
    }

    pub(crate) fn points_for_merged(self, tile: Tile) -> u64 {
        match self.scoring {
            Scoring::MergedValue => tile.value(),
            Scoring::PerMerge(points) => points.into(),
            Scoring::TileSum => 0,
        }
    }

    pub(crate) fn points_for_new(self, tile: Tile) -> u64 {
        if self.scoring == Scoring::TileSum { tile.value() } else { 0 }
    }

    /// The score of a game that starts from a board, with a score that came with it.
    pub(crate) fn starting_score(self, board: &Board, given: u64) -> u64 {
        if self.scoring == Scoring::TileSum { board.values().sum() } else { given }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.name.eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| Error::Rules(Error::excerpt(text)))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
