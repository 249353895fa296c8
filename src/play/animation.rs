//! What is moving on the board.

use std::time::{Duration, Instant};

use game_core::{Aid, Board, Step, Tile};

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
    /// The power-up that was earned last, and when.
    pub earned: Option<(Aid, Instant)>,
    /// The move that a drag holds, and the share of the way that it has gone.
    pub held: Option<(Step, f32)>,
    /// The share at which a drag let the last move go.
    pub released_at: f32,
}

impl Animation {
    pub fn follow(&mut self, event: GameEvent, board: &Board, now: Instant) {
        // Drop finished effects, because each costs a layer in every frame.
        self.celebration.take_if(|celebration| now - celebration.started > LONGEST_EVENT);
        self.earned.take_if(|(_, started)| now - *started > LONGEST_EVENT);

        match event {
            GameEvent::Played(ref step) => {
                let held = self.held.take().filter(|(held, _)| held.action == step.action);
                self.released_at = held.map_or(0.0, |(_, share)| share);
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
            GameEvent::Earned(aid) => self.earned = Some((aid, now)),
            GameEvent::TimeUp => self.held = None,
            GameEvent::PassedBest | GameEvent::Lost | GameEvent::Countdown => {}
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
