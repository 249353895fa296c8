//! The guard, which holds back once a blunder, or a needless move out of the corner.

use std::time::{Duration, Instant};

use coach::{Explanation, Grade, Hint, Reason};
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
    /// Whether moves that came too soon after the warning were ignored.
    pub has_dropped_keys: bool,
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
        if let Some(warning) = &mut self.warning
            && now - warning.since < REACTION_TIME
        {
            warning.has_dropped_keys = true;
            self.events.push(GameEvent::Blocked(direction));
            return false;
        }
        let mut held_back =
            self.warning.as_ref().map_or(Vec::new(), |warning| warning.held_back.clone());
        let explanation = hint.explanation(direction);
        let leaves_corner =
            explanation.as_ref().is_some_and(|why| why.reason == Reason::LeavesCorner);
        if (grade < Grade::Blunder && !leaves_corner) || held_back.contains(&direction) {
            return true;
        }
        held_back.push(direction);
        self.warning = Some(Warning {
            hint,
            direction,
            explanation,
            has_dropped_keys: false,
            held_back,
            since: now,
        });
        self.hint = None;
        self.events.push(GameEvent::Blocked(direction));
        false
    }
}
