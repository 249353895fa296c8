//! The guard, which holds a blunder back once.

use std::time::{Duration, Instant};

use coach::{Explanation, Grade, Hint};
use game_core::Direction;

use super::{CurrentGame, GameEvent};

/// A key that comes sooner after a warning was pressed before it could be seen, and for another board.
const REACTION: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct Warning {
    pub hint: Hint,
    /// The move that was held back last.
    pub direction: Direction,
    pub explanation: Option<Explanation>,
    /// All that were, in this position.
    held_back: Vec<Direction>,
    since: Instant,
}

impl CurrentGame {
    /// Always for the board as it stands.
    pub fn warning(&self) -> Option<&Warning> {
        self.warning.as_ref()
    }

    /// Returns whether the move may be played. The guard's silence is advice too.
    pub fn passes_guard(&mut self, direction: Direction, hint: Hint, now: Instant) -> bool {
        let Some(grade) = hint.grade(direction) else { return true };
        self.record.note_advice();
        if self.warning.as_ref().is_some_and(|warning| now - warning.since < REACTION) {
            self.events.push(GameEvent::Blocked(direction));
            return false;
        }
        let mut held_back = self.warning.as_ref().map_or(Vec::new(), |it| it.held_back.clone());
        if grade < Grade::Blunder || held_back.contains(&direction) {
            return true;
        }
        held_back.push(direction);
        let explanation = hint.explanation(direction);
        self.warning = Some(Warning { hint, direction, explanation, held_back, since: now });
        self.hint = None;
        self.events.push(GameEvent::Blocked(direction));
        false
    }
}
