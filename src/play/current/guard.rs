//! The guard, which holds a blunder back once.

use std::time::{Duration, Instant};

use coach::{Explanation, Grade, Hint};
use game_core::Direction;

use super::{CurrentGame, GameEvent};

/// Moves this soon after a warning are ignored: the player pressed them before seeing the warning,
/// and meant them for a later board.
const REACTION_TIME: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct Warning {
    pub hint: Hint,
    /// The move that was held back last.
    pub direction: Direction,
    pub explanation: Option<Explanation>,
    /// Every move that was held back in this position.
    held_back: Vec<Direction>,
    since: Instant,
}

impl CurrentGame {
    /// Cleared whenever the board changes.
    pub fn warning(&self) -> Option<&Warning> {
        self.warning.as_ref()
    }

    /// Returns whether the move may be played. Marks the game as advised either way, because the
    /// absence of a warning is advice too.
    pub fn passes_guard(&mut self, direction: Direction, hint: Hint, now: Instant) -> bool {
        let Some(grade) = hint.grade(direction) else { return true };
        self.record.note_advice();
        if self.warning.as_ref().is_some_and(|warning| now - warning.since < REACTION_TIME) {
            self.events.push(GameEvent::Blocked(direction));
            return false;
        }
        let mut held_back =
            self.warning.as_ref().map_or(Vec::new(), |warning| warning.held_back.clone());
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
