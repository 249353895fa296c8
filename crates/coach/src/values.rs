//! What the engine makes of one position.

use game_core::{Board, Direction, Rules, Tile};

use super::heuristic::Heuristic;
use super::level::Budget;
use super::packed::Packed;
use super::search::{self, PerDirection};
use super::space::{GeneralSpace, PackedSpace};
use super::{Grade, Level, RISK_HORIZON, risk};

/// The value of each legal move. On 4×4 it estimates how many moves the game has left in it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct MoveValues {
    values: PerDirection<Option<f32>>,
    /// The value that the same tiles would have if they were merged and in order.
    par: f32,
}

impl MoveValues {
    pub fn evaluate(board: &Board, rules: Rules, level: Level) -> Self {
        Self::within(board, rules, level.budget(), &|| true)
    }

    pub(super) fn within(
        board: &Board,
        rules: Rules,
        budget: Budget,
        is_wanted: &dyn Fn() -> bool,
    ) -> Self {
        if board.ends_game(rules) {
            return Self::default();
        }
        let tidy = tidied(board);
        let (values, par) = match Packed::new(board).zip(Packed::new(&tidy)) {
            Some((packed, tidy)) => {
                search::deepen(&PackedSpace::new(rules, board), packed, tidy, budget, is_wanted)
            }
            None => search::deepen(&general(board, rules), *board, tidy, budget, is_wanted),
        };
        Self { values, par: values.into_iter().flatten().fold(par, f32::max) }
    }

    /// `None` if that is no move.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction as usize]
    }

    /// The first of the best moves, or `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter_map(|way| Some((way, self.value(way)?)));
        legal.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(direction, _)| direction)
    }

    pub fn is_forced(&self) -> bool {
        self.values.iter().flatten().count() < 2
    }

    /// What the position is worth, as a share of par.
    pub fn promise(&self) -> f32 {
        self.best().and_then(|best| self.value(best)).map_or(0.0, |value| value / self.par)
    }

    /// How much of that a move gives away. So nothing costs much in a game that is already lost.
    pub fn cost(&self, direction: Direction) -> Option<f32> {
        Some(self.promise() - self.value(direction)? / self.par)
    }

    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        self.cost(direction).map(Grade::of)
    }
}

/// The options, and the danger in each.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hint {
    pub values: MoveValues,
    risks: PerDirection<f32>,
}

impl Hint {
    /// Cuts the search short once the answer is no longer wanted.
    pub fn new(board: &Board, rules: Rules, is_wanted: &dyn Fn() -> bool) -> Self {
        let values = MoveValues::within(board, rules, Level::Deep.budget(), is_wanted);
        let space = general(board, rules);
        let risk = |slid| risk::after_slide(&space, slid, RISK_HORIZON).min(1.0);
        let risks = search::legal_moves(&space, *board).map(|slid| slid.map_or(0.0, risk));
        Self { values, risks }
    }

    /// The chance of losing within [`RISK_HORIZON`] moves, with the safest play after this one.
    pub fn risk(&self, direction: Direction) -> f32 {
        self.risks[direction as usize]
    }
}

fn general(board: &Board, rules: Rules) -> GeneralSpace {
    GeneralSpace { rules, shape: board.shape(), heuristic: Heuristic::TUNED }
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
        tidy.set(usize::from(cell), Tile::from_exponent(exponent));
    }
    tidy
}
