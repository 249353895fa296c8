use super::{Rules, Setup, Side, Tile};

/// Why some input is not part of a game. The message says what is allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A cell is neither empty nor a tile.
    #[error("{0:?} is not a tile: use 0 for an empty cell, or a power of two from 2 to {max}", max = Tile::MAX_INPUT)]
    Tile(String),
    /// A side is out of range.
    #[error("{0:?} is not a board size: use {min} to {max}", min = Side::MIN, max = Side::MAX)]
    Side(String),
    /// A board has too few or too many rows.
    #[error("a board has {min} to {max} rows, as in 2,2,0/0,4,0/0,0,0, but this one has {0}", min = Side::MIN, max = Side::MAX)]
    Rows(usize),
    /// A row is longer or shorter than the board is high.
    #[error("a board is square, but this one has {rows} rows and row {row} has {cells} cells")]
    NotSquare {
        /// The number of rows.
        rows: usize,
        /// The first row of another length, counted from 1.
        row: usize,
        /// That row's length.
        cells: usize,
    },
    /// A game cannot start with nothing to move.
    #[error("the board is empty: a game needs at least one tile")]
    EmptyBoard,
    /// A game cannot start with so high a score.
    #[error("the score {0} is too high: the limit is {max}", max = Setup::MAX_SCORE)]
    Score(u64),
    /// No rule set has this name.
    #[error("{0:?} is not a rule set: use {names}", names = Rules::ALL.map(Rules::name).join(", "))]
    Rules(String),
    /// No direction has this name.
    #[error("{0:?} is not a direction: use left, right, up or down")]
    Direction(String),
}

impl Error {
    /// Enough of some input to recognise it in a message.
    pub fn excerpt(text: &str) -> String {
        match text.char_indices().nth(32) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        }
    }
}
