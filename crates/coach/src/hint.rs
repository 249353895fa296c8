//! The grade of each move in a position, for hints and reviews alike.

use game_core::{Board, Direction, Game, Rules, Tile};

use super::corner::Harm;
use super::exact::{Exact, ExactSource, Goal};
use super::level::Budget;
use super::player::{can_grade, without_power_ups};
use super::reason::Choice;
use super::search::{self, PerDirection};
use super::space::GeneralSpace;
use super::values::{first_best, general};
use super::{Explanation, Grade, MoveValues, RISK_HORIZON, risk};

/// Added risk explains a fault only if it is at least this share of the move's cost.
const LEAST_RISK_SHARE: f32 = 0.25;
/// Less added risk than this explains nothing, as it would not show in whole percents.
const LEAST_ADDED_RISK: f32 = 0.01;
/// In moves after the first.
const LONGEST_FORCED_WIN: usize = 2;
/// A sum of chances may fall this far short of 1.
const CERTAIN: f32 = 1.0 - 1e-5;

/// The value of each move in a position and, where the coach [`can_grade`], its cost and risk.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hint {
    board: Board,
    rules: Rules,
    values: MoveValues,
    risks: PerDirection<f32>,
    harms: PerDirection<Harm>,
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
        Self::with_next_tile(board, rules, &[], exact, is_wanted)
    }

    /// Also uses what the player sees of the next tile.
    pub fn in_game(game: &Game, exact: ExactSource<'_>, is_wanted: &dyn Fn() -> bool) -> Self {
        Self::with_next_tile(&game.board(), game.rules(), &game.next_tiles(), exact, is_wanted)
    }

    fn with_next_tile(
        board: &Board,
        rules: Rules,
        shown: &[Tile],
        exact: ExactSource<'_>,
        is_wanted: &dyn Fn() -> bool,
    ) -> Self {
        if rules.has_power_ups {
            let classic = Self::new(board, without_power_ups(rules), &|_, _| None, is_wanted);
            return Self { rules, risks: PerDirection::default(), ..classic };
        }
        let values = MoveValues::within(board, rules, shown, Budget::for_grades(board), is_wanted);
        if !can_grade(rules) {
            let (risks, harms, wins) = Default::default();
            return Self { board: *board, rules, values, risks, harms, wins };
        }
        let space = general(board, rules);
        let moves = search::legal_moves(&space, *board);
        let risk = |slid| risk::after_slide(&space, slid, RISK_HORIZON).min(1.0);
        let wins = soonest_wins(&space, board, &moves);
        let harms =
            moves.map(|slid| slid.map(|slid| Harm::of(&space, board, slid)).unwrap_or_default());
        let values = values
            .marked_down(|direction| harms[direction as usize].penalty())
            .with_exact(exact(board, rules));
        let risks = moves.map(|slid| slid.map_or(0.0, risk));
        Self { board: *board, rules, values, risks, harms, wins }
    }

    /// Highest for the best move. `None` for an illegal move.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        let own = self.values.value(direction)?;
        let most = Direction::ALL
            .into_iter()
            .filter_map(|other| self.values.value(other))
            .fold(0.0, f32::max);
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

    /// What a cost is a share of: the chance of a tile, or the points to come. `None` on a board
    /// where the engine can tell only how tidy it is.
    pub fn goal(&self) -> Option<Goal> {
        self.values.goal()
    }

    /// The share of the best move's progress toward the [goal](Self::goal) that this move loses.
    pub fn cost(&self, direction: Direction) -> Option<f32> {
        let (cost, best) =
            (self.values.cost(direction).filter(|_| can_grade(self.rules))?, self.best()?);
        // Discount the engine's possible error, but not risk or harm to the corner: both are exact.
        let [own, least] = [direction, best]
            .map(|direction| self.risk(direction) + self.harm(direction).penalty());
        let cost = (own - least).clamp(cost - self.values.doubt(cost), cost);
        let cost = match self.exact() {
            Some(_) => cost,
            None => self.harm(direction).felt_cost(self.harm(best), cost),
        };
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

    /// `None` if the move is not a fault, or if the coach knows no reason against it.
    pub fn explanation(&self, direction: Direction) -> Option<Explanation> {
        self.explanation_against(direction, self.best()?)
    }

    /// Explains `fault` by comparison with `better`, which may be any move that is not a fault.
    pub fn explanation_against(&self, fault: Direction, better: Direction) -> Option<Explanation> {
        let cost = self.cost(fault).filter(|&cost| Grade::of(cost).is_fault())?;
        let risks = [fault, better].map(|direction| self.risk(direction));
        let is_due_to_risk = risks[0] - risks[1]
            >= (LEAST_RISK_SHARE * cost.min(Grade::BLUNDER)).max(LEAST_ADDED_RISK);
        let risks = is_due_to_risk.then_some(risks);
        let mut choice = Choice::new(self.board, self.rules, [fault, better], risks);
        choice.is_slight = cost < Grade::MISTAKE;
        choice.explain()
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The chance of losing within [`RISK_HORIZON`] moves, with the safest play after this one.
    pub fn risk(&self, direction: Direction) -> f32 {
        self.risks[direction as usize]
    }

    pub(super) fn harm(&self, direction: Direction) -> Harm {
        self.harms[direction as usize]
    }

    /// The legal moves.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.values.value(direction).is_some())
    }

    pub fn exact(&self) -> Option<&Exact> {
        self.values.exact()
    }

    pub fn is_forced(&self) -> bool {
        self.values.is_forced()
    }

    /// From 0 for a lost game to 1 for one that is as safe as its tiles allow, after this move.
    pub(super) fn safety(&self, direction: Direction) -> f32 {
        let room = self.board.slide(direction, self.rules).0.empty_cells().count();
        self.values.safety(direction, room, self.risk(direction)).unwrap_or(0.0)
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
        .map(|later| {
            moves.map(|slid| slid.is_some_and(|slid| risk::wins_by_force(space, slid, later)))
        })
        .find(|wins| wins.contains(&true))
        .unwrap_or_default()
}
