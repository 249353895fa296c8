//! Perfect play on the boards and the endgames that are small enough to solve.

mod endgame;
mod moves;
mod small_board;
mod solve;
mod table;

pub use endgame::{Endgame, Size, Solution, Unsolvable};
use game_core::{Board, Direction, Rules, Tile};
pub use small_board::Solvable;
pub use solve::{solve, value_every_board};
pub use table::{Damaged, Table};

use crate::search::PerDirection;

/// Below this chance of the target, the goal is points.
const LEAST_CHANCE: f32 = 0.001;
/// What a point is worth in chance of the target, so that the score settles near-ties.
const POINT: f32 = 2e-6;
/// A cost is relative to at least this, so that moves cost little in a game that is nearly over.
const LEAST_STAKE: Prospects = Prospects { score: 1000.0, target: 0.1 };

/// What perfect play gives over the rest of the game.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Prospects {
    /// The expected points, when playing for points.
    pub score: f32,
    /// The chance of holding the target, when playing for the target.
    pub target: f32,
}

/// What the moves are compared by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Tile(Tile),
    Score,
}

/// The prospects of each legal move, including the points of the move itself.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Exact {
    moves: PerDirection<Option<Prospects>>,
    pub goal: Goal,
}

/// Gives the exact values of a position, where they are known.
pub type ExactSource<'a> = &'a dyn Fn(&Board, Rules) -> Option<Exact>;

impl Exact {
    /// `None` if the game is over, or `after_slide` does not know one of the moves.
    fn new(
        board: &Board,
        mut after_slide: impl FnMut(&Board) -> Result<Option<Prospects>, Damaged>,
    ) -> Result<Option<Self>, Damaged> {
        let mut moves = [None; _];
        for &direction in board.shape().directions() {
            let (slid, points) = board.slide(direction, Rules::CLASSIC);
            if slid != *board {
                let Some(later) = after_slide(&slid)? else { return Ok(None) };
                moves[direction as usize] =
                    Some(Prospects { score: later.score + points as f32, ..later });
            }
        }
        let chance = moves.iter().flatten().map(|prospects| prospects.target).reduce(f32::max);
        Ok(chance.map(|chance| {
            let is_open = !board.has_target() && chance >= LEAST_CHANCE;
            Self {
                moves,
                goal: if is_open { Goal::Tile(board.shape().target()) } else { Goal::Score },
            }
        }))
    }

    pub fn prospects(&self, direction: Direction) -> Option<Prospects> {
        self.moves[direction as usize]
    }

    /// A chance or a number of points, depending on the goal.
    pub fn toward_goal(&self, direction: Direction) -> Option<f32> {
        self.prospects(direction).map(|prospects| {
            if self.goal == Goal::Score { prospects.score } else { prospects.target }
        })
    }

    /// Highest for the best move.
    pub(crate) fn values(&self) -> PerDirection<Option<f32>> {
        self.moves.map(|prospects| {
            prospects.map(|prospects| match self.goal {
                Goal::Tile(_) => 100.0 * (prospects.target + POINT * prospects.score),
                Goal::Score => prospects.score,
            })
        })
    }

    /// The share of `best`'s progress toward the goal that `direction` loses.
    pub(crate) fn cost(&self, direction: Direction, best: Direction) -> Option<f32> {
        let (own, best) = (self.toward_goal(direction)?, self.toward_goal(best)?);
        let least_stake =
            if self.goal == Goal::Score { LEAST_STAKE.score } else { LEAST_STAKE.target };
        Some((best - own).max(0.0) / best.max(least_stake))
    }
}
