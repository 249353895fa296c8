//! The play screen, which lies under every other. Its buttons give commands, as keys do.

mod footer;
mod layout;
mod overlay;
mod view;

use std::time::Instant;

use crate::play::GameEvent;
use crate::ui::board::Motion;
use crate::ui::gain::Gain;

/// What is being animated. The game itself is the `CurrentGame`.
#[derive(Debug, Default)]
pub struct PlayScreen {
    motion: Option<Motion>,
    gain: Option<Gain>,
}

impl PlayScreen {
    pub fn follow(&mut self, event: GameEvent, started: Instant) {
        self.gain = match &event {
            GameEvent::Played(step) if step.points == 0 => self.gain,
            GameEvent::Played(step) => Some(Gain { points: step.points, started }),
            _ => None,
        };
        self.motion = (!matches!(event, GameEvent::Jumped)).then_some(Motion { started, event });
    }
}
