//! Autoplay: how fast the engine plays, and the turns that it is asked for.

use std::time::Instant;

use coach::Level;
use coach::exact::ExactSource;
use game_core::{Action, Game};

use super::Pace;

/// On a large board the engine hardly ever loses, and a longer game would be slow to open.
pub const MOST_MOVES: usize = 500_000;

#[derive(Debug, Clone, Copy, Default)]
pub struct Autoplay {
    pub pace: Pace,
    pub is_on: bool,
    /// Whether the engine is computing a turn.
    pub is_thinking: bool,
}

/// A request for one tick's worth of moves.
#[derive(Debug)]
pub struct Turn {
    pub game: Game,
    pub pace: Pace,
}

impl Turn {
    /// Slow: not for the UI thread.
    pub fn play(mut self, exact: ExactSource<'_>, is_wanted: &dyn Fn() -> bool) -> Vec<Action> {
        let level = match self.pace.per_second() {
            Some(..=8) => Level::Deep,
            Some(..=32) => Level::Normal,
            _ => Level::Quick,
        };
        // Finish before the next tick, which would otherwise be skipped.
        let deadline = Instant::now() + self.pace.tick().mul_f32(0.85);
        let mut moves = Vec::new();
        while let Some(best) = coach::next_action(&self.game, level, exact) {
            self.game.append(best);
            moves.push(best);
            let is_enough = self.pace.per_tick() == Some(moves.len()) || Instant::now() >= deadline;
            if is_enough || self.game.moves() >= MOST_MOVES || !is_wanted() {
                break;
            }
        }
        moves
    }
}
