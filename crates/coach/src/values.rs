//! The engine's values for the moves of one position.

use game_core::{Board, Direction, Rules, Tile};

use super::Level;
use super::exact::{Exact, ExactSource, Goal};
use super::heuristic::Heuristic;
use super::level::Budget;
use super::other_tiles::OtherTilesSpace;
use super::packed::Packed;
use super::search::{self, PerDirection};
use super::space::{GeneralSpace, PackedSpace};
use super::three_by_three::ThreeByThree;

/// A cost is relative to at least this share of `par`, so that moves cost little in a game that is
/// nearly over.
const LEAST_STAKE: f32 = 0.1;

/// The share of a heuristic cost that may be noise. Counted in full, such costs would fault one in
/// ten of an expert's moves.
const DOUBTED_TIDINESS: f32 = 0.6;
/// About how far the crowded network may be off between two moves.
const CROWDED_ERROR: f32 = 0.02;
/// With this many empty cells, disorder alone does not endanger a board.
const AMPLE_ROOM: f32 = 10.0;

/// The value of each legal move. A network's values are moves survived on 4×4, and points to come
/// on 3×3.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct MoveValues {
    values: PerDirection<Option<f32>>,
    /// The value that the same tiles would have if they were merged and in order.
    par: f32,
    /// What the values stand for, if a network gave them.
    goal: Option<Goal>,
    is_crowded: bool,
    /// The exact values, if known. They override the search's.
    exact: Option<Exact>,
}

impl MoveValues {
    pub fn evaluate(board: &Board, rules: Rules, level: Level) -> Self {
        Self::within(board, rules, &[], level.budget(board, rules), &|| true)
    }

    /// The move to play: a perfect one where that is known.
    pub fn choose(
        board: &Board,
        rules: Rules,
        level: Level,
        exact: ExactSource<'_>,
    ) -> Option<Direction> {
        match exact(board, rules) {
            None => Self::evaluate(board, rules, level).best(),
            exact => Self { exact, ..Self::default() }.best(),
        }
    }

    /// Takes a share off each legal move's value.
    pub(super) fn marked_down(mut self, share: impl Fn(Direction) -> f32) -> Self {
        for direction in Direction::ALL {
            if let Some(value) = &mut self.values[direction as usize] {
                *value *= 1.0 - share(direction);
            }
        }
        self
    }

    pub(super) fn with_exact(self, exact: Option<Exact>) -> Self {
        Self { exact, ..self }
    }

    pub fn exact(&self) -> Option<&Exact> {
        self.exact.as_ref()
    }

    pub(super) fn goal(&self) -> Option<Goal> {
        self.exact.map(|exact| exact.goal).or(self.goal)
    }

    /// `shown` is what the player sees of the next tile.
    pub(super) fn within(
        board: &Board,
        rules: Rules,
        shown: &[Tile],
        budget: Budget,
        is_wanted: &dyn Fn() -> bool,
    ) -> Self {
        if board.ends_game(rules) {
            return Self::default();
        }
        if !rules.has_classic_tiles() {
            let (space, root) =
                (OtherTilesSpace::new(rules, board.shape(), shown), (*board).into());
            let (values, par) = search::deepen(&space, root, root, budget, is_wanted);
            return Self { values, par, ..Self::default() };
        }
        let tidy = tidied(board);
        let packed = |pack: fn(&Board) -> Option<Packed>| pack(board).zip(pack(&tidy));
        let mut is_crowded = false;
        let ((values, par), goal) = if let Some((root, tidy)) = packed(Packed::new) {
            let space = PackedSpace::new(rules, root);
            is_crowded = space.is_crowded();
            (search::deepen(&space, root, tidy, budget, is_wanted), Some(next_big_tile(board)))
        } else if rules == Rules::CLASSIC
            && let Some((root, tidy)) = packed(ThreeByThree::pack)
        {
            let space = ThreeByThree::default();
            (search::deepen(&space, root, tidy, budget, is_wanted), Some(Goal::Score))
        } else {
            (search::deepen(&general(board, rules), *board, tidy, budget, is_wanted), None)
        };
        // On 3×3 there may be no points left to score, and `par` is a divisor.
        let par = values.into_iter().flatten().fold(par.max(1.0), f32::max);
        Self { values, par, goal, is_crowded, exact: None }
    }

    /// `None` for an illegal move.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.exact.map_or(self.values, |exact| exact.values())[direction as usize]
    }

    /// The first of the best moves, or `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        first_best(|direction| self.value(direction))
    }

    pub fn is_forced(&self) -> bool {
        self.values.iter().flatten().count() < 2
    }

    /// The exact chance of the target, or else an estimate from the move's share of `par`. `room`
    /// is the number of cells that the move leaves empty, and `risk` its chance of losing soon.
    pub(super) fn safety(&self, direction: Direction, room: usize, risk: f32) -> Option<f32> {
        if let Some(exact @ Exact { goal: Goal::Tile(_), .. }) = self.exact {
            return exact.toward_goal(direction);
        }
        // The engine recovers from most trouble, so a small loss for it is a large one for a
        // player.
        let share = (self.values[direction as usize]? / self.par).powi(4);
        Some(match self.goal {
            Some(_) => share,
            // Without a network the value is only tidiness, which is no danger while there is room.
            None => {
                let crowding = (1.0 - room as f32 / AMPLE_ROOM).max(0.0).powi(2);
                (1.0 - crowding * (1.0 - share)) * (1.0 - risk)
            }
        })
    }

    /// How much of a cost may be the engine's own error.
    pub(super) fn doubt(&self, cost: f32) -> f32 {
        match self.goal() {
            None => DOUBTED_TIDINESS * cost,
            Some(_) if self.is_crowded => CROWDED_ERROR.min(cost / 2.0),
            Some(_) => 0.0,
        }
    }

    /// The share of the best move's value that a move gives up.
    pub fn cost(&self, direction: Direction) -> Option<f32> {
        if let Some(exact) = self.exact {
            return exact.cost(direction, self.best()?);
        }
        let best = self.value(self.best()?)?;
        // The heuristic has no natural zero, so a share of the best move's value would mean
        // nothing.
        let stake = if self.goal.is_some() { best.max(LEAST_STAKE * self.par) } else { self.par };
        Some((best - self.value(direction)?) / stake)
    }
}

pub(super) fn first_best(value: impl Fn(Direction) -> Option<f32>) -> Option<Direction> {
    let legal =
        Direction::ALL.into_iter().filter_map(|direction| Some((direction, value(direction)?)));
    legal.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(direction, _)| direction)
}

pub(super) fn general(board: &Board, rules: Rules) -> GeneralSpace {
    GeneralSpace { rules, shape: board.shape(), heuristic: Heuristic::TUNED }
}

/// The target tile or, once that is made, the next top tile.
fn next_big_tile(board: &Board) -> Goal {
    let next = board.top_tile().map(|top| Tile::from_rank(top.rank() + 1));
    Goal::Tile(next.unwrap_or(Tile::TWO).max(board.shape().target()))
}

/// The fewest tiles with the board's sum, largest first, winding down from a corner.
fn tidied(board: &Board) -> Board {
    let (sum, shape) = (board.values().sum::<u64>(), board.shape());
    let mut path = Vec::<u8>::new();
    for (number, row) in shape.lanes(Direction::Left).iter().enumerate() {
        if number % 2 == 0 { path.extend(row) } else { path.extend(row.iter().rev()) }
    }
    let mut tidy = Board::empty(shape);
    let exponents = (1..64).rev().filter(|exponent| sum >> exponent & 1 == 1);
    for (cell, exponent) in path.into_iter().zip(exponents) {
        tidy.set(usize::from(cell), Tile::from_rank(exponent));
    }
    tidy
}
