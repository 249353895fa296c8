//! Time played. It is counted between the player's actions, so it needs no timer.

use std::time::{Duration, Instant};

use crate::format::record::Record;

/// After a longer pause the player was away, not thinking.
const LONGEST_THOUGHT: Duration = Duration::from_secs(60);

#[derive(Debug, Default)]
pub struct PlayClock {
    last_action: Option<Instant>,
}

impl PlayClock {
    /// Adds the time since the last action to a game that has just changed.
    pub fn count(&mut self, record: &mut Record, now: Instant) {
        let pause = self.last_action.replace(now).map(|last| now.saturating_duration_since(last));
        let thought = pause.filter(|&pause| pause <= LONGEST_THOUGHT).unwrap_or_default();
        let metadata = &mut record.metadata;
        metadata.played_ms = metadata.played_ms.saturating_add(thought.as_millis() as u64);
        let is_timed_win = record.game.board().has_target() && !metadata.partly_timed;
        metadata.target_ms = is_timed_win.then(|| metadata.target_ms.unwrap_or(metadata.played_ms));
    }

    pub fn stop(&mut self) {
        self.last_action = None;
    }
}

#[cfg(test)]
mod tests {
    use game_core::{Direction, Game, Rules};

    use super::*;

    #[test]
    fn time_stops_while_the_player_is_away_and_is_noted_at_the_target() {
        let game =
            Game::from_board(Rules::CLASSIC, "256,256,0/0,0,0/0,0,0".parse().unwrap(), 1).unwrap();
        let (mut record, mut clock, start) =
            (Record::from(game), PlayClock::default(), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        [0, 5, 65, 126, 128].into_iter().for_each(|second| clock.count(&mut record, at(second)));
        clock.stop();
        clock.count(&mut record, at(150));
        assert_eq!((record.metadata.played_ms, record.metadata.target_ms), (67_000, None));

        record.game.play(Direction::Left);
        [151, 160].into_iter().for_each(|second| clock.count(&mut record, at(second)));
        assert_eq!((record.metadata.played_ms, record.metadata.target_ms), (77_000, Some(68_000)));
    }
}
