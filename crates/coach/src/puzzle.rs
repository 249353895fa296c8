//! A position to solve, with what follows each move.

use game_core::{Board, Direction, Game, Movement, Rules, Step, Tile};

use super::exact::ExactSource;
use super::home::has_top_in_corner;
use super::search::{PerDirection, SearchSpace};
use super::values::general;
use super::{Explanation, Hint, Level, MoveValues, RISK_HORIZON, risk};

#[derive(Debug, Clone, PartialEq)]
pub struct Puzzle {
    pub hint: Hint,
    outcomes: PerDirection<Option<Outcome>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    /// Any move that is not a fault is right.
    pub is_right: bool,
    pub explanation: Option<Explanation>,
    /// A right move is followed by the coach's moves. A wrong move has only its slide or, if it
    /// invites trouble, also the unluckiest new tile and what follows.
    pub steps: Vec<Step>,
}

impl Puzzle {
    /// A right move gets the game's own new tile, and is followed by `more_moves`.
    pub fn new(game: &Game, more_moves: usize, exact: ExactSource<'_>) -> Self {
        let hint = Hint::new(&game.board(), game.rules(), exact, &|| true);
        let outcomes = Direction::ALL.map(|direction| {
            let (is_right, explanation) =
                (!hint.grade(direction)?.is_fault(), hint.explanation(direction));
            let steps = match is_right {
                true => good_play(game.clone(), direction, more_moves, exact),
                false => bad_luck(&hint, direction, explanation.as_ref()),
            };
            Some(Outcome { is_right, explanation, steps })
        });
        Self { hint, outcomes }
    }

    /// Counts a legal move as right, whatever its grade.
    pub fn accept(&mut self, game: &Game, direction: Direction) {
        let steps = good_play(game.clone(), direction, 0, &|_, _| None);
        self.outcomes[direction as usize] =
            Some(Outcome { is_right: true, explanation: None, steps });
    }

    /// `None` for an illegal move.
    pub fn outcome(&self, direction: Direction) -> Option<&Outcome> {
        self.outcomes[direction as usize].as_ref()
    }

    pub fn moves(&self, are_right: bool) -> impl Iterator<Item = Direction> {
        let is_wanted = move |&direction: &_| {
            self.outcome(direction).is_some_and(|outcome| outcome.is_right == are_right)
        };
        Direction::ALL.into_iter().filter(is_wanted)
    }
}

fn good_play(mut game: Game, first: Direction, more: usize, exact: ExactSource<'_>) -> Vec<Step> {
    let mut first = Some(first);
    let steps = std::iter::from_fn(|| {
        let best = || Hint::new(&game.board(), game.rules(), exact, &|| true).best();
        let direction = first.take().or_else(best)?;
        game.append(direction).then(|| game.last_step())?
    });
    steps.take(1 + more).collect()
}

fn bad_luck(hint: &Hint, fault: Direction, explanation: Option<&Explanation>) -> Vec<Step> {
    let (rules, had_corner) = (hint.rules(), has_top_in_corner(&hint.board()));
    let slide = hint.board().step(fault, rules);
    let landings = explanation.map_or(&[][..], |explanation| &explanation.marks[0].landings);
    let mut is_cornered = had_corner && has_top_in_corner(&slide.after);
    let lost_corner = had_corner && !is_cornered;
    if landings.is_empty() && !lost_corner && hint.risk(fault) == 0.0 {
        // A new tile could only make the explanation untrue of the board.
        return vec![slide];
    }
    let mut dealt = unluckiest_deal(slide.after, landings, rules, RISK_HORIZON - 1);
    let resting = slide.after.tiles().map(|(cell, tile)| Movement {
        tile,
        from: cell,
        to: cell,
        was_pinned: slide.after.is_fixed(cell),
    });
    let landing = Step { movements: resting.collect(), after: dealt, points: 0, ..slide.clone() };
    let mut steps = vec![slide, landing];
    for moves_left in (0..RISK_HORIZON - 1).rev() {
        let (risk, is_shut_out) = trouble(dealt, rules, moves_left + 1);
        let is_in_trouble = risk > 0.0 || (is_cornered && is_shut_out);
        let answer = || Hint::new(&dealt, rules, &|_, _| None, &|| true).best();
        let Some(answer) = is_in_trouble.then(answer).flatten() else { break };
        let step = dealt.step(answer, rules);
        dealt = unluckiest_deal(step.after, &[], rules, moves_left);
        is_cornered &= has_top_in_corner(&dealt);
        steps.push(Step { after: dealt, ..step });
    }
    steps
}

/// The chance of losing within `moves` moves, and whether every move leaves the top tile out of a
/// corner.
fn trouble(dealt: Board, rules: Rules, moves: usize) -> (f32, bool) {
    let space = general(&dealt, rules);
    let is_shut_out = !space.moves(dealt).flatten().any(|slid| has_top_in_corner(&slid));
    (risk::before_move(&space, dealt, moves), is_shut_out)
}

/// Adds the worst new tile, in one of `cells` unless that is empty. The tile is a 4 only where that
/// makes more trouble than a 2.
fn unluckiest_deal(slid: Board, cells: &[usize], rules: Rules, moves: usize) -> Board {
    let cells = slid.empty_cells().filter(|cell| cells.is_empty() || cells.contains(cell));
    let deals = cells.flat_map(|cell| [Tile::TWO, Tile::FOUR].map(|tile| (cell, tile)));
    let harms = deals.map(|(cell, tile)| {
        let mut dealt = slid;
        dealt.set(cell, tile);
        let values = MoveValues::evaluate(&dealt, rules, Level::Quick);
        let best_value = values.best().and_then(|best| values.value(best)).unwrap_or(0.0);
        ((trouble(dealt, rules, moves), tile == Tile::TWO, -best_value), dealt)
    });
    harms.reduce(|a, b| if b.0 > a.0 { b } else { a }).map_or(slid, |(_, dealt)| dealt)
}
