//! What is moving on the board.

use std::time::{Duration, Instant};

use game_core::{Board, Tile};

use crate::play::GameEvent;
use crate::ui::board::{Celebration, Motion, NUDGE, Nudge, Occasion};
use crate::ui::gain::Gain;

/// No celebration lasts longer than this, even at the slowest speed.
const LONGEST_EVENT: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub struct Animation {
    pub motion: Option<Motion>,
    pub nudge: Option<Nudge>,
    pub gain: Option<Gain>,
    pub celebration: Option<Celebration>,
    /// A tile of this game that is the player's first of its size.
    pub first_ever: Option<Tile>,
}

impl Animation {
    pub fn follow(&mut self, event: GameEvent, board: &Board, now: Instant) {
        // Drop finished effects, because each costs a layer in every frame.
        self.celebration.take_if(|celebration| now - celebration.started > LONGEST_EVENT);

        match event {
            GameEvent::Played(ref step) => {
                self.gain = (step.points > 0)
                    .then_some(Gain { points: step.points, started: now })
                    .or(self.gain);
                (self.motion, self.nudge) = (Some(Motion { started: now, event }), None);
            }
            GameEvent::Dealt | GameEvent::Undone(_) => {
                *self = Self { motion: Some(Motion { started: now, event }), ..Self::default() }
            }
            GameEvent::Jumped => *self = Self::default(),
            GameEvent::Blocked(direction) => {
                // A held key would otherwise make the board tremble.
                let is_under_way = |nudge: &Nudge| {
                    nudge.direction == direction
                        && (now - nudge.started).as_secs_f32() * 1000.0 < 2.0 * NUDGE.1
                };
                self.nudge =
                    self.nudge.filter(is_under_way).or(Some(Nudge { direction, started: now }));
            }
            GameEvent::TopTile(_) => self.celebrate(Occasion::TopTile, board, now),
            GameEvent::Won => self.celebrate(Occasion::Win, board, now),
            GameEvent::PassedBest | GameEvent::Lost => {}
        }
    }

    /// Celebrates the board's largest tile, unless that tile already has a grander celebration.
    pub fn celebrate(&mut self, occasion: Occasion, board: &Board, now: Instant) {
        let is_grander =
            |other: Celebration| other.occasion > occasion && Some(other.tile) == board.top_tile();
        if !self.celebration.is_some_and(is_grander) {
            self.celebration = Celebration::new(occasion, board, now);
        }
    }
}
