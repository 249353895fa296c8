//! Spaced repetition: when a practice position comes back, and in which orientation.

use game_core::{Board, Direction, Rules};
use jiff::ToSpan;
use jiff::civil::Date;

use crate::learn::learning::{Learning, PracticePosition};

/// The number of positions in a round.
pub const ROUND: usize = 5;
/// The days until the next showing, after each right first try in a row. One more right answer and
/// the position is learned.
const INTERVALS: [i8; 3] = [1, 3, 7];
/// The first is a plain mirror image, which is the easiest to recognise.
const ORIENTATIONS: [u8; 7] = [1, 7, 2, 5, 3, 6, 4];

impl PracticePosition {
    pub fn new(board: Board, rules: Rules, today: Date) -> Self {
        Self { board, rules, played: None, answers: 0, streak: 0, due: Some(today) }
    }

    /// The board in a new orientation at each showing, so that the player cannot memorise the key.
    pub fn shown(&self) -> Board {
        self.board.oriented(self.orientation())
    }

    /// The player's own move, as it is on the board that is shown.
    pub fn played_as_shown(&self) -> Option<Direction> {
        let slid = self.board.slide(self.played?, self.rules).0.oriented(self.orientation());
        let mut directions = self.board.shape().directions().iter().copied();
        directions.find(|&direction| self.shown().slide(direction, self.rules).0 == slid)
    }

    fn orientation(&self) -> u8 {
        let is_rectangle = self.board.shape().dimensions().is_some();
        let ways = Vec::from_iter(ORIENTATIONS.into_iter().filter(|&way| is_rectangle || way < 4));
        ways[usize::from(self.answers) % ways.len()]
    }

    /// A miss resets the streak, and brings the position back tomorrow.
    pub fn answered(self, is_right: bool, today: Date) -> Self {
        let streak = if is_right { self.streak.saturating_add(1) } else { 0 };
        let interval = INTERVALS.get(usize::from(streak.saturating_sub(1)));
        let due = interval.map(|&days| today.saturating_add(days.days()));
        Self { answers: self.answers.saturating_add(1), streak, due, ..self }
    }

    /// A date further off than any interval came from a wrong clock.
    fn is_due(&self, today: Date) -> bool {
        let furthest = today.saturating_add(INTERVALS[INTERVALS.len() - 1].days());
        self.due.is_some_and(|due| due <= today || due > furthest)
    }
}

/// The positions that are due: any that were answered before come first, and then the newest.
pub fn due(learning: &Learning, today: Date) -> Vec<PracticePosition> {
    let mut due = Vec::from_iter(
        learning.positions.iter().rev().filter(|position| position.is_due(today)).copied(),
    );
    due.sort_by_key(|position| position.answers == 0);
    due
}
