//! How long a game and each of its moves took, and the splits that it made as a run.

use game_core::{SharedList, Tile};
use serde::{Deserialize, Serialize};
use store::versioned::LARGEST_NUMBER;

/// Later moves go untimed, so that the longest game still fits its file.
pub const MAX_TIMED_MOVES: usize = 1_000_000;
/// Two clocks that are read one after the other may differ by this much.
const TOLERANCE_MS: u64 = 2000;

/// A reading of both of the system's clocks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    /// Since 1970. The player can set this clock.
    pub wall_ms: u64,
    /// Since the machine was started. Nobody can set this one.
    pub uptime_ms: u64,
    /// Identifies the boot: two moments with the same number had no restart between them.
    pub boot: Option<u32>,
}

impl Moment {
    /// Milliseconds since `earlier`, by the uptime. If the machine may have restarted, the longer
    /// of what the two clocks say.
    pub fn since(self, earlier: Self) -> u64 {
        if self.boot.is_some() && self.boot == earlier.boot {
            return self.uptime_ms.saturating_sub(earlier.uptime_ms);
        }
        let by_uptime = self.uptime_ms.checked_sub(earlier.uptime_ms).unwrap_or(self.uptime_ms);
        self.wall_ms.saturating_sub(earlier.wall_ms).max(by_uptime)
    }

    /// Whether the machine restarted and its wall clock was set back, so that the gap is unknown.
    fn is_doubtful_after(self, earlier: Self) -> bool {
        let least = earlier.wall_ms.saturating_add(self.uptime_ms);
        self.uptime_ms < earlier.uptime_ms && self.wall_ms.saturating_add(TOLERANCE_MS) < least
    }
}

/// A new top tile, and the milliseconds after which it was made.
pub type Split = (Tile, u64);

/// A game clock's totals, without the time of each move.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Times {
    /// At the last move, with any time that went into moves that were undone.
    pub elapsed_ms: u64,
    /// `elapsed_ms` without the pauses in which the player was away.
    pub played_ms: u64,
    /// The moves before the first that was timed.
    pub untimed_moves: usize,
    /// The time played at the target, if an untimed move made it.
    pub target_ms: Option<u64>,
    /// When the last move was made. `Some` only while the game is a run.
    pub last_move: Option<Moment>,
}

impl Times {
    /// What the clock of a run shows.
    pub fn reading(&self, now: Moment) -> u64 {
        self.elapsed_ms.saturating_add(self.last_move.map_or(0, |last| now.since(last)))
    }

    /// Clamps every time to TOML's largest integer.
    pub(super) fn clamped(self) -> Self {
        let clamp = |milliseconds: u64| milliseconds.min(LARGEST_NUMBER);
        let last_move = self.last_move.map(|last| Moment {
            wall_ms: clamp(last.wall_ms),
            uptime_ms: clamp(last.uptime_ms),
            ..last
        });
        let (elapsed_ms, played_ms) = (clamp(self.elapsed_ms), clamp(self.played_ms));
        Self { elapsed_ms, played_ms, target_ms: self.target_ms.map(clamp), last_move, ..self }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameClock {
    pub times: Times,
    /// The splits made while the game was a run. They are kept, whatever happens later.
    pub splits: Vec<Split>,
    /// One mark for each timed move, including undone moves.
    marks: SharedList<Mark>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Mark {
    at_ms: u64,
    is_known: bool,
}

impl GameClock {
    /// From the milliseconds that each move took, where that is known.
    pub fn of_durations(durations: impl IntoIterator<Item = Option<u64>>) -> Self {
        let mut clock = Self::default();
        durations.into_iter().take(MAX_TIMED_MOVES).for_each(|duration| clock.push(duration));
        (clock.times.elapsed_ms, clock.times.played_ms) =
            (clock.last_mark_ms(), clock.last_mark_ms());
        clock
    }

    pub fn durations(&self) -> impl Iterator<Item = Option<u64>> {
        let mut before = 0;
        self.marks.iter().map(move |mark| {
            Some(mark.at_ms - std::mem::replace(&mut before, mark.at_ms)).filter(|_| mark.is_known)
        })
    }

    pub fn has_times(&self) -> bool {
        !self.marks.is_empty()
    }

    /// The time when so many moves had been made, if the clock covers them.
    pub fn time_after(&self, moves: usize) -> Option<u64> {
        match moves.checked_sub(self.times.untimed_moves + 1) {
            Some(index) => self.marks.get(index).map(|mark| mark.at_ms),
            None => (moves == 0 && self.has_times()).then_some(0),
        }
    }

    /// The milliseconds that a move took. Moves are counted from 0.
    pub fn duration_of(&self, index: usize) -> Option<u64> {
        let mark = self.marks.get(index.checked_sub(self.times.untimed_moves)?)?;
        mark.is_known.then(|| mark.at_ms - self.time_after(index).unwrap_or(0))
    }

    /// Whether the clock has run without a pause through just these moves.
    pub fn is_unbroken(&self, moves: usize) -> bool {
        (self.times.untimed_moves, self.marks.len()) == (0, moves)
            && (moves == 0 || self.times.last_move.is_some())
    }

    /// Times move `index` of a run. `made` is the new top tile, if the move made one.
    pub fn note_in_run(&mut self, index: usize, now: Moment, made: Option<Tile>) {
        let is_reliable = !self.times.last_move.is_some_and(|last| now.is_doubtful_after(last));
        self.note(index, self.times.reading(now));
        if is_reliable && self.marks.len() == index + 1 {
            self.times.last_move = Some(now);
            self.splits.extend(made.map(|tile| (tile, self.times.elapsed_ms)));
        }
    }

    /// Times move `index`, and drops the times of any later moves.
    pub fn note(&mut self, index: usize, elapsed_ms: u64) {
        self.truncate(index);
        self.times.elapsed_ms = elapsed_ms;
        if index < MAX_TIMED_MOVES {
            if !self.has_times() {
                self.times.untimed_moves = index;
            }
            (self.times.untimed_moves + self.marks.len()..index).for_each(|_| self.push(None));
            self.push(Some(elapsed_ms.saturating_sub(self.last_mark_ms())));
        }
    }

    /// Keeps the times of only the first `moves`, and ends the run.
    pub fn truncate(&mut self, moves: usize) {
        self.marks.truncate(moves.saturating_sub(self.times.untimed_moves));
        if !self.has_times() {
            self.times.untimed_moves = 0;
        }
        self.end_run();
    }

    /// Drops the time of a move that is gone for good, and lets a run go on. `biggest` is the tile
    /// that the game still has.
    pub fn take_back(&mut self, moves: usize, biggest: Option<Tile>) {
        let last_move = self.times.last_move;
        self.truncate(moves);
        self.times.last_move = last_move.filter(|_| self.has_times());
        self.splits.retain(|&(tile, _)| Some(tile) <= biggest);
    }

    pub fn end_run(&mut self) {
        self.times.last_move = None;
    }

    /// Ends the run and drops the splits, for a game that sets no record.
    pub(super) fn without_records(mut self) -> Self {
        self.end_run();
        Self { splits: Vec::new(), ..self }
    }

    /// A clock with only the times of the first `moves`.
    pub(super) fn up_to(&self, moves: usize) -> Self {
        let mut clock = self.clone();
        clock.truncate(moves);
        let (elapsed_ms, untimed_moves) = (clock.last_mark_ms(), clock.times.untimed_moves);
        Self { times: Times { elapsed_ms, untimed_moves, ..Times::default() }, ..clock }
    }

    fn last_mark_ms(&self) -> u64 {
        let last = self.marks.len().checked_sub(1).and_then(|last| self.marks.get(last));
        last.map_or(0, |mark| mark.at_ms)
    }

    fn push(&mut self, duration: Option<u64>) {
        let at_ms = self.last_mark_ms().saturating_add(duration.unwrap_or(0));
        self.marks.push(Mark { at_ms, is_known: duration.is_some() });
    }
}
