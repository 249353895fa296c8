//! One try at a puzzle: its moves, and whether it had a hint.

use game_core::{Board, Direction, Rules, Step};
use puzzle::{Puzzle, PuzzleId, after_move};

/// Far beyond any par. It bounds the file.
pub const MOST_MOVES: usize = 999;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Shipped(PuzzleId),
    /// Made by the player or a friend.
    Own,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    pub source: Source,
    pub puzzle: Puzzle,
    pub is_hinted: bool,
    /// The moves played, then those that were undone.
    line: Vec<Direction>,
    played: usize,
}

impl Attempt {
    pub fn at_shipped(id: PuzzleId) -> Self {
        Self { source: Source::Shipped(id), ..Self::at_own(id.puzzle()) }
    }

    pub fn at_own(puzzle: Puzzle) -> Self {
        Self { source: Source::Own, puzzle, is_hinted: false, line: Vec::new(), played: 0 }
    }

    pub fn restarted(&self) -> Self {
        Self { source: self.source, ..Self::at_own(self.puzzle) }
    }

    pub fn id(&self) -> Option<PuzzleId> {
        match self.source {
            Source::Shipped(id) => Some(id),
            Source::Own => None,
        }
    }

    pub fn is_at_puzzle_of(&self, other: &Self) -> bool {
        (self.source, self.puzzle) == (other.source, other.puzzle)
    }

    pub fn moves(&self) -> usize {
        self.played
    }

    /// The moves played, and those that can be redone.
    pub fn line(&self) -> (&[Direction], &[Direction]) {
        self.line.split_at(self.played)
    }

    /// The puzzle's board, and that after each move played.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        let mut moves = self.line().0.iter();
        let next = move |board: &Board| Some(board.slide(*moves.next()?, Rules::CLASSIC).0);
        std::iter::successors(Some(self.puzzle.board), next)
    }

    pub fn board(&self) -> Board {
        self.boards().last().unwrap_or(self.puzzle.board)
    }

    pub fn is_solved(&self) -> bool {
        self.played > 0 && self.puzzle.goal.met_at(&self.board()).is_some()
    }

    /// What the solution earns, or while there is none, what it would if the next move made one.
    pub fn stars(&self) -> u8 {
        self.puzzle.stars(self.played + usize::from(!self.is_solved()), self.is_hinted)
    }

    /// `None`, and no change, if the move is not possible.
    pub fn play(&mut self, direction: Direction) -> Option<Step> {
        let board = self.board();
        after_move(&board, direction).filter(|_| self.played < MOST_MOVES && !self.is_solved())?;
        // Repeating the undone move keeps the rest to redo.
        if self.line.get(self.played) != Some(&direction) {
            self.line.truncate(self.played);
            self.line.push(direction);
        }
        self.played += 1;
        Some(board.step(direction, Rules::CLASSIC))
    }

    /// Returns the move that was taken back.
    pub fn undo(&mut self) -> Option<Step> {
        self.played = self.played.checked_sub(1)?;
        Some(self.board().step(self.line[self.played], Rules::CLASSIC))
    }

    pub fn redo(&mut self) -> Option<Step> {
        self.play(*self.line.get(self.played)?)
    }
}
