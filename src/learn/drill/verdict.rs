//! What a drill says of one move.

use coach::exact::Solution;
use coach::{Grade, GradedMove};
use game_core::{Board, Direction};
use i18n::{Phrase, tr};

use crate::keys::Command;
use crate::ui::{advice, phrases, verdict};

/// A cost is a share of at least this chance, so that moves in a hopeless place cost little.
const LEAST_STAKE: f32 = 0.1;

#[derive(Debug, Clone)]
pub struct Verdict {
    /// The move's number in its attempt, from 1.
    pub number: usize,
    cost: f32,
    /// What it lost of the whole attempt, which is little on a board that was already ruined.
    pub loss: f32,
    pub grade: Phrase,
    pub remark: Phrase,
}

impl Verdict {
    pub fn searched(number: usize, graded: &GradedMove) -> Self {
        let (grade, remark) = verdict::of(graded, false);
        Self { number, cost: graded.cost, loss: graded.best_safety - graded.safety, grade, remark }
    }

    pub fn exact(number: usize, solution: &Solution, board: &Board, played: Direction) -> Self {
        let left = solution.chances(board)[played as usize].unwrap_or(0.0);
        let (best, had) = solution.best(board).unwrap_or((played, left));
        let cost = (had - left) / had.max(LEAST_STAKE);
        let [own, most] = [left, had].map(phrases::percent);
        let remark = match Grade::of(cost) == Grade::Best || own == most {
            true => tr!("drill-kept-chance", own = own),
            false => {
                let [played, best] = [played, best].map(|way| Command::Move(way).name());
                tr!("drill-lost-chance", most = most, own = own, played = played, best = best)
            }
        };
        Self { number, cost, loss: had - left, grade: advice::grade_name(Grade::of(cost)), remark }
    }

    pub fn is_fault(&self) -> bool {
        Grade::of(self.cost).is_fault()
    }
}
