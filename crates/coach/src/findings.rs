//! What a player can learn from one game: its kinds of fault, and a few moments to try again.

use std::collections::BTreeMap;

use game_core::{Board, Direction, Game, Rules, Tile};

use super::exact::ExactSource;
use super::home::{Home, has_top_in_corner};
use super::review::{TURNING_POINT_SPAN, graded_moves_after};
use super::search::legal_moves;
use super::values::general;
use super::{Grade, GradedMove, Reason};

/// Only this many final moves are examined. Earlier ones hardly affect how a game ends.
const LAST_MOVES: usize = 1_000;
const MOST_MOMENTS: usize = 3;
/// A moment's move costs at least this, so it is clearly worse than any accepted answer.
const LEAST_COST: f32 = 0.025;
/// Factors on the weight of a moment that has no reason, repeats another's, or is not fair.
const UNEXPLAINED: f32 = 0.25;
const REPEATED: f32 = 0.3;
const UNFAIR: f32 = 0.2;
/// The factor on the weight of a moment that shows where the corner was lost.
const ABOUT_THE_CORNER: f32 = 3.0;
/// A moment's weight halves with every this many moves before the end.
const HALF_LIFE: f32 = 150.0;
/// The place of a smaller top tile does not matter.
const WORTH_A_CORNER: Tile = Tile::from_rank(5);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Moment {
    /// The move's number, from 1.
    pub number: usize,
    pub board: Board,
    pub played: Direction,
    pub cost: f32,
    pub reason: Option<Reason>,
    /// Whether there are several moves to try, and the lessons do not seem to forbid the best.
    is_fair: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Findings {
    /// The number of moves examined.
    pub moves: usize,
    /// A run of faults of one kind counts once.
    pub faults: BTreeMap<Option<Reason>, u32>,
    /// In the order of play.
    pub moments: Vec<Moment>,
    /// The most instructive of `moments`.
    pub decisive: Option<Moment>,
    /// The share of moves with the top tile in a corner. `None` where that does not matter.
    pub share_in_corner: Option<f32>,
}

impl Findings {
    /// `go_on` gets the progress, from 0 to 1, and returns false to cancel.
    pub fn of(
        game: &Game,
        exact: ExactSource<'_>,
        go_on: &mut dyn FnMut(f32) -> bool,
    ) -> Option<Self> {
        Self::of_graded(game, graded_moves_after(Self::skipped(game), game.clone(), exact), go_on)
    }

    /// How many of a game's first moves are not examined.
    pub fn skipped(game: &Game) -> usize {
        game.moves().saturating_sub(LAST_MOVES)
    }

    /// Like [`Self::of`], from the grades of the moves after the [skipped](Self::skipped) ones.
    pub fn of_graded(
        game: &Game,
        graded_moves: impl Iterator<Item = GradedMove>,
        go_on: &mut dyn FnMut(f32) -> bool,
    ) -> Option<Self> {
        let skipped = Self::skipped(game);
        let mut findings = Self { moves: game.moves() - skipped, ..Self::default() };
        let (mut replay, mut last_faults) = (game.clone(), BTreeMap::new());
        let (mut candidates, mut corners) = (Vec::new(), Vec::new());
        replay.seek(skipped);
        for (graded, number) in graded_moves.zip(skipped + 1..) {
            go_on((number - skipped) as f32 / findings.moves as f32).then_some(())?;
            let (board, reason, cost) = (replay.board(), graded.reason(), graded.cost);
            replay.redo();
            if board.shape().dimensions().is_some() && board.top_tile() >= Some(WORTH_A_CORNER) {
                corners.push(has_top_in_corner(&board));
            }
            if graded.grade().is_fault() {
                let last = last_faults.insert(reason, number);
                let is_new = last.is_none_or(|last| number - last > TURNING_POINT_SPAN);
                *findings.faults.entry(reason).or_default() += u32::from(is_new);
            }
            if cost >= LEAST_COST {
                let (played, is_fair) = (graded.played, is_fair(&board, game.rules(), &graded));
                candidates.push(Moment { number, board, played, cost, reason, is_fair });
            }
        }
        let in_corner = corners.iter().filter(|&&is_in_corner| is_in_corner).count();
        findings.share_in_corner =
            (!corners.is_empty()).then(|| in_corner as f32 / corners.len() as f32);
        candidates.retain(|moment| moment.is_fair || moment.cost >= Grade::BLUNDER);
        findings.moments = most_instructive(candidates, game.moves());
        findings.decisive = findings.moments.first().copied();
        findings.moments.sort_by_key(|moment| moment.number);
        Some(findings)
    }
}

fn is_fair(board: &Board, rules: Rules, graded: &GradedMove) -> bool {
    let has_choice = legal_moves(&general(board, rules), *board).iter().flatten().count() > 2;
    let best = board.slide(graded.best, rules).0;
    let keeps_row = Home::of(board).is_none_or(|home| home.weight(&best) >= home.weight(board));
    let is_crowded =
        matches!(graded.reason(), Some(Reason::DeadEnd | Reason::MustLift | Reason::NoMerge));
    has_choice && (keeps_row || is_crowded)
}

/// Picks the most instructive moments, best first.
fn most_instructive(mut candidates: Vec<Moment>, length: usize) -> Vec<Moment> {
    let mut chosen = Vec::<Moment>::new();
    while chosen.len() < MOST_MOMENTS {
        // Without the cap, every moment would be one of the last, hopeless moves.
        let worth = |moment: &Moment| {
            let cost = moment.cost.min(Grade::BLUNDER) + moment.cost / 10.0;
            let cost = cost * 0.5_f32.powf((length - moment.number) as f32 / HALF_LIFE);
            let cost = if moment.is_fair { cost } else { cost * UNFAIR };
            match moment.reason {
                None => cost * UNEXPLAINED,
                reason if chosen.iter().any(|other| other.reason == reason) => cost * REPEATED,
                Some(Reason::LeavesCorner | Reason::MissedReturn | Reason::BoxedIn) => {
                    cost * ABOUT_THE_CORNER
                }
                _ => cost,
            }
        };
        let Some(&next) = candidates.iter().max_by(|a, b| worth(a).total_cmp(&worth(b))) else {
            break;
        };
        candidates.retain(|moment| moment.number.abs_diff(next.number) > TURNING_POINT_SPAN);
        chosen.push(next);
    }
    chosen
}
