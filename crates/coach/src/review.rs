//! A game, graded move by move.

use game_core::{Direction, Game};

use super::level::Budget;
use super::{Grade, Options};

/// Between `quick` and `normal`, so that a thousand moves take under a second.
const BUDGET: Budget = Budget { nodes: 30_000.0, least_chance: 0.001 };

/// The mean cost of a move that halves the accuracy.
const HALVING_COST: f64 = 0.016;
const MOST_TURNING_POINTS: usize = 5;
/// A fault that is repeated within this many moves is one turning point.
const TURNING_POINT_SPAN: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Verdict {
    pub played: Direction,
    pub best: Direction,
    pub is_forced: bool,
    /// The share of the position's promise that the move gave away.
    pub cost: f32,
    /// Of the position before the move: 1 is as good as its tiles allow, and 0 is lost.
    pub health: f32,
}

impl Verdict {
    pub fn grade(&self) -> Grade {
        Grade::of(self.cost)
    }
}

/// One for each move that was played, each worked out when it is asked for.
pub fn verdicts(mut game: Game) -> impl Iterator<Item = Verdict> {
    let line: Vec<_> = game.line().take(game.moves()).collect();
    game.seek(0);
    line.into_iter().map(move |played| {
        let options = Options::within(&game.board(), game.rules(), BUDGET, &|| true);
        game.redo();
        Verdict {
            played,
            best: options.best().unwrap_or(played),
            is_forced: options.is_forced(),
            cost: options.cost(played).unwrap_or(0.0),
            // The engine recovers from most trouble, so a small loss of promise is a large one for a player.
            health: options.promise().powi(4),
        }
    })
}

/// The verdicts so far, and what they add up to.
#[derive(Debug, Clone, Default)]
pub struct Report {
    verdicts: Vec<Verdict>,
    counts: [usize; Grade::ALL.len()],
    /// Near-ties are left out.
    total_cost: f64,
    /// Indices into `verdicts`, in order.
    turning_points: Vec<usize>,
}

impl Report {
    pub fn extend(&mut self, verdicts: impl IntoIterator<Item = Verdict>) {
        verdicts.into_iter().for_each(|verdict| self.push(verdict));
    }

    fn push(&mut self, verdict: Verdict) {
        if !verdict.is_forced {
            self.counts[verdict.grade() as usize] += 1;
            self.total_cost += f64::from((verdict.cost - Grade::NEAR_TIE).max(0.0));
        }
        self.verdicts.push(verdict);
        if verdict.grade().is_fault() {
            self.note_fault(self.verdicts.len() - 1);
        }
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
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

    /// The number of moves before each of the few that cost most.
    pub fn turning_points(&self) -> &[usize] {
        &self.turning_points
    }

    fn note_fault(&mut self, index: usize) {
        let (points, verdicts) = (&mut self.turning_points, &self.verdicts);
        let is_repeat = points.last().is_some_and(|last| index - last <= TURNING_POINT_SPAN);
        points.push(index);
        let first_rival = match points.len() {
            len if is_repeat => len - 2,
            len if len > MOST_TURNING_POINTS => 0,
            _ => return,
        };
        let cost = |place: &usize| verdicts[points[*place]].cost;
        let cheapest = (first_rival..points.len()).rev().min_by(|a, b| cost(a).total_cmp(&cost(b)));
        points.remove(cheapest.unwrap_or(first_rival));
    }
}
