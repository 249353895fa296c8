//! A game, graded move by move.

use game_core::{Direction, Game};

use super::exact::{ExactSource, Goal};
use super::{Explanation, Grade, Hint, Reason};

/// The mean cost of a move that halves the accuracy.
const HALVING_COST: f64 = 0.016;

#[derive(Debug, Clone, PartialEq)]
pub struct GradedMove {
    pub played: Direction,
    pub best: Direction,
    pub is_forced: bool,
    /// See [`Hint::cost`].
    pub cost: f32,
    pub goal: Option<Goal>,
    pub explanation: Option<Box<Explanation>>,
    /// After the move: 1 is as good as its tiles allow, and 0 is lost.
    pub safety: f32,
    /// The safety that the best move would have left.
    pub best_safety: f32,
    pub exact: Option<Comparison>,
}

/// What two moves give toward the goal, with perfect play after each.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Comparison {
    pub played: f32,
    pub best: f32,
}

impl GradedMove {
    pub fn of(hint: &Hint, played: Direction) -> Self {
        let best = hint.best().unwrap_or(played);
        Self {
            played,
            best,
            exact: hint.exact().and_then(|exact| {
                Some(Comparison {
                    played: exact.toward_goal(played)?,
                    best: exact.toward_goal(best)?,
                })
            }),
            is_forced: hint.is_forced(),
            cost: hint.cost(played).unwrap_or(0.0),
            goal: hint.goal(),
            explanation: hint.explanation(played).map(Box::new),
            safety: hint.safety(played),
            best_safety: hint.safety(best),
        }
    }

    pub fn grade(&self) -> Grade {
        Grade::of(self.cost)
    }

    pub fn reason(&self) -> Option<Reason> {
        Some(self.explanation.as_ref()?.reason)
    }
}

/// Grades each played move lazily.
pub fn graded_moves(game: Game, exact: ExactSource<'_>) -> impl Iterator<Item = GradedMove> {
    graded_moves_after(0, game, exact)
}

pub(super) fn graded_moves_after(
    skipped: usize,
    mut game: Game,
    exact: ExactSource<'_>,
) -> impl Iterator<Item = GradedMove> {
    let line: Vec<_> = game.line().take(game.moves()).skip(skipped).collect();
    game.seek(skipped);
    line.into_iter().map(move |played| {
        let hint = Hint::new(&game.board(), game.rules(), exact, &|| true);
        game.redo();
        GradedMove::of(&hint, played)
    })
}

/// The verdicts so far, and what they add up to.
#[derive(Debug, Clone, Default)]
pub struct Review {
    graded_moves: Vec<GradedMove>,
    counts: [usize; Grade::ALL.len()],
    /// Near-ties are left out, and one blunder counts no more than another.
    total_cost: f64,
}

impl Review {
    pub fn extend(&mut self, graded_moves: impl IntoIterator<Item = GradedMove>) {
        graded_moves.into_iter().for_each(|graded_move| self.push(graded_move));
    }

    fn push(&mut self, graded_move: GradedMove) {
        if !graded_move.is_forced {
            self.counts[graded_move.grade() as usize] += 1;
            self.total_cost +=
                f64::from((graded_move.cost - Grade::NEAR_TIE).clamp(0.0, Grade::BLUNDER));
        }
        self.graded_moves.push(graded_move);
    }

    pub fn graded_moves(&self) -> &[GradedMove] {
        &self.graded_moves
    }

    /// Forced moves have no grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    /// From 0 to 100, or `None` while no move has had a choice.
    pub fn accuracy(&self) -> Option<f64> {
        let choices: usize = self.counts.iter().sum();
        (choices > 0).then(|| 100.0 * 0.5_f64.powf(self.total_cost / choices as f64 / HALVING_COST))
    }
}
