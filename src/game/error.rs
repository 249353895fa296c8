use game_core::Error as Inner;

/// Why some input is not part of a game. The message says what is allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A cell is neither empty nor a tile.
    #[error("{}", Inner::Tile(.0.clone()))]
    Tile(String),
    /// A side is out of range.
    #[error("{0:?} is not a board size: use 3 to 8")]
    Side(String),
    /// A board has too few or too many rows.
    #[error("a board has 3 to 8 rows, as in 2,2,0/0,4,0/0,0,0, but this one has {0}")]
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
    #[error("{}", Inner::EmptyBoard)]
    EmptyBoard,
    /// A game cannot start with so high a score.
    #[error("{}", Inner::Score(*.0))]
    Score(u64),
    /// No rule set has this name.
    #[error("{}", Inner::Rules(.0.clone()))]
    Rules(String),
    /// No direction has this name.
    #[error("{0:?} is not a direction: use left, right, up or down")]
    Direction(String),
}
