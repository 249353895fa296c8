//! A place in a game, which can be stepped through or played back.

use std::time::{Duration, Instant};

use game_core::Game;
use library::record::Record;

use crate::keys::Command;
use crate::play::{GameEvent, Pace};
use crate::ui::board::Motion;

const UNLIMITED_MOVES_PER_TICK: usize = 64;
/// At the real pace, longer pauses between moves are cut to this.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const SHORTEST_WAIT: Duration = Duration::from_millis(4);

#[derive(Debug)]
pub struct Playback {
    /// A copy of the game, rewound to the move that is shown.
    pub game: Game,
    /// Stays at the last move, so it has the score after every move.
    pub record: Record,
    pub length: usize,
    pub is_playing: bool,
    pub motion: Option<Motion>,
    pace: Pace,
    /// At the real pace: when the next move is due, and the wait from the last tick until then.
    due: Option<(Instant, Duration)>,
}

impl Playback {
    /// At the game's last move.
    pub fn new(record: Record) -> Self {
        let (game, length) = (record.game.clone(), record.game.moves());
        Self {
            game,
            record,
            length,
            is_playing: false,
            motion: None,
            pace: Pace::default(),
            due: None,
        }
    }

    /// How many moves are on the board.
    pub fn at(&self) -> usize {
        self.game.moves()
    }

    /// `None` at the real pace.
    pub fn pace(&self) -> Option<Pace> {
        self.due.is_none().then_some(self.pace)
    }

    pub fn tick_interval(&self) -> Option<Duration> {
        self.is_playing.then(|| self.due.map_or(self.pace.tick(), |(_, wait)| wait))
    }

    pub fn on_command(&mut self, command: Command, now: Instant) {
        match command {
            Command::StepBack | Command::Undo => self.stop_at(self.at().saturating_sub(1), now),
            Command::StepOn | Command::Redo => self.stop_at(self.at() + 1, now),
            Command::First => self.stop_at(0, now),
            Command::Last => self.stop_at(self.length, now),
            Command::Pause | Command::Autoplay if self.is_playing => self.is_playing = false,
            Command::Pause | Command::Autoplay => self.play(self.due.is_some(), now),
            Command::RealPace if self.due.is_none() && self.record.clock.has_times() => {
                self.play(true, now)
            }
            Command::RealPace | Command::Faster | Command::Slower if self.due.is_some() => {
                self.due = None
            }
            Command::Faster => self.pace = self.pace.faster().unwrap_or(self.pace),
            Command::Slower => self.pace = self.pace.slower().unwrap_or(self.pace),
            _ => {}
        }
    }

    fn play(&mut self, is_real_pace: bool, now: Instant) {
        if self.at() == self.length {
            self.go_to(0, now);
        }
        (self.due, self.is_playing) =
            (is_real_pace.then(|| self.next_due(now, now)), self.length > 0);
    }

    /// Counts from when the last move was due, so that late ticks do not cause drift.
    fn next_due(&self, last: Instant, now: Instant) -> (Instant, Duration) {
        let took = self.record.clock.duration_of(self.game.moves()).map(Duration::from_millis);
        let due = last + took.unwrap_or(Pace::default().tick()).min(LONGEST_WAIT);
        (due, due.saturating_duration_since(now).max(SHORTEST_WAIT))
    }

    pub fn tick(&mut self, now: Instant) {
        if self.is_playing
            && let Some((mut due, _)) = self.due
        {
            while due <= now + SHORTEST_WAIT && self.game.moves() < self.length {
                self.go_to(self.game.moves() + 1, now);
                (due, _) = self.next_due(due, now);
            }
            self.due = Some((due, due.saturating_duration_since(now).max(SHORTEST_WAIT)));
            self.is_playing = self.game.moves() < self.length;
        } else if self.is_playing {
            self.go_to(
                self.game.moves() + self.pace.per_tick().unwrap_or(UNLIMITED_MOVES_PER_TICK),
                now,
            );
            self.motion.take_if(|_| !self.pace.is_animated());
            self.is_playing = self.game.moves() < self.length;
        }
    }

    pub fn stop_at(&mut self, moves: usize, now: Instant) {
        self.is_playing = false;
        self.go_to(moves, now);
    }

    /// A single step either way is animated; a jump is not.
    fn go_to(&mut self, moves: usize, now: Instant) {
        let (from, to) = (self.game.moves(), moves.min(self.length));
        let undone = self.game.last_step().filter(|_| to + 1 == from).map(GameEvent::Undone);
        self.game.seek(to);
        let played = self.game.last_step().filter(|_| from + 1 == to).map(GameEvent::Played);
        self.motion = played.or(undone).map(|event| Motion { started: now, event });
    }
}
