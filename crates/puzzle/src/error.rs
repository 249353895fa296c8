use game_core::{Shape, Tile};
use i18n::{Phrase, tr};

use crate::MOST_POSITIONS;

/// Why something is not a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum Error {
    Board(#[from] game_core::Error),
    /// The text has no goal, or something that does not belong after it.
    Syntax,
    /// The text holds more than one puzzle.
    Several,
    NoSuchCell(String, Shape),
    MarkedWall,
    AlreadyMade(Tile),
    /// The tiles that are small enough add up to less than the goal.
    TooFewTiles(Tile),
    NoSolution,
    /// The search passed [`MOST_POSITIONS`].
    TooLarge,
}

impl Error {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Board(error) => error.into(),
            Self::Syntax => tr!("cause-puzzle-syntax"),
            Self::Several => tr!("cause-several-puzzles"),
            Self::NoSuchCell(text, shape) => {
                tr!("cause-no-such-cell", text = Phrase::quoted(text), shape = shape.to_string())
            }
            Self::MarkedWall => tr!("cause-marked-wall"),
            Self::AlreadyMade(tile) => tr!("cause-already-made", tile = tile.to_string()),
            Self::TooFewTiles(tile) => tr!("cause-too-few-tiles", tile = tile.to_string()),
            Self::NoSolution => tr!("cause-no-solution"),
            Self::TooLarge => tr!("cause-puzzle-too-large", most = MOST_POSITIONS),
        }
    }

    /// Whether the goal is proved to be out of reach.
    pub fn is_unsolvable(&self) -> bool {
        matches!(self, Self::MarkedWall | Self::TooFewTiles(_) | Self::NoSolution)
    }
}
