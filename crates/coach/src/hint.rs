//! The grade of each move in a position. Hints, reviews and the analysis board all take it from here.

use game_core::{Board, Direction, Rules};

use super::exact::{Exact, ExactSource};
use super::level::Budget;
use super::packed::Packed;
use super::search::{self, PerDirection};
use super::space::GeneralSpace;
use super::values::{first_best, general};
use super::{Grade, MoveValues, RISK_HORIZON, corner, risk};

/// Between `normal` and `deep`, so that a thousand moves are reviewed within five seconds.
const WITHOUT_NETWORK: Budget = Budget { nodes: 160_000.0, least_chance: 0.0006 };
const WITH_NETWORK: Budget = Budget { nodes: 90_000.0, least_chance: 0.0006 };
const SECOND_OPINION: Budget = Budget { nodes: 60_000.0, least_chance: 0.002 };
/// The most that a move costs if only the network finds fault with it.
const DOUBTED: f32 = 0.005;
/// In moves after the first.
const LONGEST_FORCED_WIN: usize = 2;
/// A sum of chances may fall this far short of 1.
const CERTAIN: f32 = 1.0 - 1e-5;

/// The options, and the danger in each.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hint {
    values: MoveValues,
    /// By the tidiness of rows and columns, where a network gives the values. A network misjudges some
    /// tidy boards that it never plays itself, so a fault is only as large as both find it.
    second_opinion: Option<MoveValues>,
    risks: PerDirection<f32>,
    /// The moves that force the target soonest, if any does.
    wins: PerDirection<bool>,
}

impl Hint {
    /// Cuts the search short once the answer is no longer wanted.
    pub fn new(
        board: &Board,
        rules: Rules,
        exact: ExactSource<'_>,
        is_wanted: &dyn Fn() -> bool,
    ) -> Self {
        let space = general(board, rules);
        let moves = search::legal_moves(&space, *board);
        let risk = |slid| risk::after_slide(&space, slid, RISK_HORIZON).min(1.0);
        let wins = soonest_wins(&space, board, &moves);
        let penalties = moves.map(|slid| slid.map_or(0.0, |it| corner::penalty(&space, board, it)));
        let penalty = |direction: Direction| penalties[direction as usize];
        let has_network = Packed::new(board).is_some();
        let second_opinion = has_network.then(|| {
            MoveValues::by_tidiness(board, rules, SECOND_OPINION, is_wanted).marked_down(penalty)
        });
        // A move that leaves the corner also loses as much as the second opinion faults it.
        let doubt = |direction: Direction| {
            let slid = moves[direction as usize]?;
            let second = second_opinion.filter(|_| corner::is_left(board, &slid))?;
            second.shortfall(direction, second.best()?)
        };
        let values = MoveValues::within(
            board,
            rules,
            if has_network { WITH_NETWORK } else { WITHOUT_NETWORK },
            is_wanted,
        )
        .marked_down(|direction| penalty(direction).max(doubt(direction).unwrap_or(0.0)))
        .with_exact(exact(board, rules));
        Self { values, second_opinion, risks: moves.map(|slid| slid.map_or(0.0, risk)), wins }
    }

    /// The best move has the highest. `None` if that is no move.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        let own = self.values.value(direction)?;
        let most =
            Direction::ALL.into_iter().filter_map(|it| self.values.value(it)).fold(0.0, f32::max);
        Some(if self.wins[direction as usize] {
            most * (1.0 + Grade::NEAR_TIE) + own * Grade::NEAR_TIE
        } else {
            own
        })
    }

    /// The first of the best moves, or `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        first_best(|direction| self.value(direction))
    }

    /// The share of the position's promise that a move gives away.
    pub fn cost(&self, direction: Direction) -> Option<f32> {
        let (mut cost, best) = (self.values.cost(direction)?, self.best()?);
        if let Some(second) = self.second_opinion {
            let untidiness = second.shortfall(direction, best)?;
            cost = cost.min(untidiness.max(self.risk(direction) - self.risk(best)).max(DOUBTED));
        }
        Some(match self.wins[best as usize] {
            _ if self.wins[direction as usize] => 0.0,
            _ if self.risk(direction) >= CERTAIN && self.risk(best) < CERTAIN => {
                cost.max(Grade::BLUNDER)
            }
            true => cost.max(Grade::NEAR_TIE),
            false => cost,
        })
    }

    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        self.cost(direction).map(Grade::of)
    }

    /// The chance of losing within [`RISK_HORIZON`] moves, with the safest play after this one.
    pub fn risk(&self, direction: Direction) -> f32 {
        self.risks[direction as usize]
    }

    pub fn exact(&self) -> Option<&Exact> {
        self.values.exact()
    }

    pub fn is_forced(&self) -> bool {
        self.values.is_forced()
    }

    pub(super) fn promise(&self) -> f32 {
        self.values.promise()
    }
}

fn soonest_wins(
    space: &GeneralSpace,
    board: &Board,
    moves: &PerDirection<Option<Board>>,
) -> PerDirection<bool> {
    let target = board.shape().target().value();
    if board.has_target() || board.values().sum::<u64>() + 4 * (LONGEST_FORCED_WIN as u64) < target
    {
        return PerDirection::default();
    }
    (0..=LONGEST_FORCED_WIN)
        .map(|later| moves.map(|slid| slid.is_some_and(|it| risk::wins_by_force(space, it, later))))
        .find(|wins| wins.contains(&true))
        .unwrap_or_default()
}
