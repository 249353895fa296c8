//! Perfect play on the boards that are small enough to solve.

mod small_board;
mod solve;
mod table;

use game_core::{Board, Direction, Rules, Tile};
pub use small_board::Solvable;
pub use solve::{solve, value_every_board};
pub use table::{Damaged, Table};

use crate::search::PerDirection;

/// With a smaller chance of the target than this, what is left to play for is points.
const LEAST_CHANCE: f32 = 0.001;
/// What a point is worth in chance of the target, so that the score settles near-ties.
const POINT: f32 = 2e-6;
/// Costs are shares of at least this, so that little is lost in a game that is nearly over.
const LEAST_STAKE: Prospects = Prospects { score: 1000.0, target: 0.1 };

/// What the rest of the game gives.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Prospects {
    /// The expected points, when playing for those.
    pub score: f32,
    /// The chance of holding the target, when playing for that.
    pub target: f32,
}

/// What the moves are compared by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Tile(Tile),
    Score,
}

/// The prospects of each legal move, with its own points.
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
        let chance = moves.iter().flatten().map(|it| it.target).reduce(f32::max);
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

    /// A chance or a number of points, as the goal is.
    pub fn toward_goal(&self, direction: Direction) -> Option<f32> {
        self.prospects(direction)
            .map(|it| if self.goal == Goal::Score { it.score } else { it.target })
    }

    /// The best move has the highest.
    pub(crate) fn values(&self) -> PerDirection<Option<f32>> {
        self.moves.map(|prospects| {
            prospects.map(|it| match self.goal {
                Goal::Tile(_) => 100.0 * (it.target + POINT * it.score),
                Goal::Score => it.score,
            })
        })
    }

    /// The share of what `best` gives toward the goal that another move gives up.
    pub(crate) fn cost(&self, direction: Direction, best: Direction) -> Option<f32> {
        let (own, best) = (self.toward_goal(direction)?, self.toward_goal(best)?);
        let least_stake =
            if self.goal == Goal::Score { LEAST_STAKE.score } else { LEAST_STAKE.target };
        Some((best - own).max(0.0) / best.max(least_stake))
    }
}
