//! Puzzles: a board with no new tiles, and a tile to make. It uses no clock or file.

pub mod campaign;
pub mod daily;
mod error;
mod id;
mod solve;
mod symmetry;
pub mod text;

#[cfg(test)]
mod tests;

pub use error::Error;
use game_core::{Board, Direction, Rules, Tile};
pub use id::PuzzleId;
pub use solve::{MOST_POSITIONS, solve};
pub use symmetry::canonical;

pub const MOST_STARS: u8 = 3;
/// A solution may be this much longer than par and still earn two stars.
pub const SPARE_MOVES: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Goal {
    pub tile: Tile,
    /// The marked cell, where the tile must come to rest.
    pub cell: Option<usize>,
}

impl Goal {
    /// The cell in which a board has what the goal asks for.
    pub fn met_at(self, board: &Board) -> Option<usize> {
        match self.cell {
            Some(cell) => (board.cells()[cell] == Some(self.tile)).then_some(cell),
            None => board.cells().iter().position(|&tile| tile == Some(self.tile)),
        }
    }
}

/// A board whose goal can be reached.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub goal: Goal,
    /// The length of the shortest solution.
    pub par: usize,
}

impl Puzzle {
    /// Finds the par. Gives up, as past the limit, once the answer is no longer wanted.
    pub fn proved(board: Board, goal: Goal, is_wanted: &dyn Fn() -> bool) -> Result<Self, Error> {
        Ok(Self { board, goal, par: solve(&board, goal, is_wanted)?.len() })
    }

    /// What a solution of this length earns.
    pub fn stars(&self, moves: usize, is_hinted: bool) -> u8 {
        match moves.saturating_sub(self.par) {
            0 if !is_hinted => MOST_STARS,
            0..=SPARE_MOVES => 2,
            _ => 1,
        }
    }
}

/// The board after a move, or `None` if the move changes nothing.
pub fn after_move(board: &Board, direction: Direction) -> Option<Board> {
    Some(board.slide(direction, Rules::CLASSIC).0).filter(|after| after != board)
}
